# yaml-language-server: $schema=rules.schema.json
# Part 4. Which samples count.
#
# A check that fails takes away the values that it `withholds`, or sets the whole water sample
# aside. A check that does neither only adds a note. Where the survey does not give what a check
# needs, the check is not made, and the audit says so.
#
# If a check with a `cure` takes away a result that a class needs, the class is withheld until an
# officer corrects the result, confirms it, or excludes the sample.

# Kick samples

spring_visit:
  title: The visit is in spring
  source: {cite: wfd60, at: section 5.2, evidence: published}
  check:
    season: {from: 1 February, to: 10 June}
    otherwise: the visit is outside the season
    withholds: [biology_class]

long_enough_kick:
  title: Each kick sample is long enough
  source: {cite: wfd60, at: section 5.2, evidence: published}
  check:
    require: kick_time >= 1
    otherwise: a kick sample has too short a duration
    withholds: [biology_class]

right_habitat:
  title: Each kick sample is from a stony shore
  source: {cite: wfd60, at: section 5.2, evidence: published}
  check:
    require: stony_shore
    otherwise: the habitat is not recorded as a stony shore
    withholds: [biology_class]

mixed_taxon_level:
  title: Animals are identified to mixed taxon level
  source:
    cite: wfd60
    at: section 5.2
    evidence: inferred
    why: The report asks for mixed taxon level, but gives no test. Family lists understate richness.
  check:
    require: macroinvertebrate_taxa < 5 or taxa_below_family >= macroinvertebrate_taxa / 5
    otherwise: this is a family-level sample, with too few taxa identified further
    withholds: [biology_class]

something_caught:
  title: The catch is not empty
  source:
    evidence: inferred
    why: Even very acid lakes hold some animals, so an empty sample is more likely to have been lost.
  check:
    require: individuals > 0
    otherwise: no macroinvertebrates were recorded
    withholds: [biology_class]

fair_catch:
  title: The catch is of a fair size
  source:
    evidence: inferred
    why: The report sets no minimum, and acid lakes give small catches, so this is only a note.
  check:
    require: individuals >= 100
    otherwise: the catch is small, so richness may be understated

# Water samples

ions_agree_with_laboratory:
  title: The ion balance agrees with the laboratory's ANC
  source:
    evidence: inferred
    why: >-
      Where the two conflict, either may be the wrong one: the ICP Waters record of Loch Coire
      Fionnaraich has a case of each. So neither is used. Cantrell ANC is not affected.
  check:
    require: abs(ion_balance_anc - lab_anc) <= 50
    otherwise: the ion balance conflicts with the laboratory's own ANC, so neither is used
    cure: Ask the laboratory which is right, and correct or remove the other.
    withholds: [ion_balance_anc, lab_anc, non_marine_base_cations]

cations:
  title: Sum of cations
  unit: µeq/l
  source: {evidence: inferred, why: The positive side of the charge balance.}
  formula: ca + mg + na + k + hydrogen

anions:
  title: Sum of inorganic anions
  unit: µeq/l
  source:
    evidence: inferred
    why: The negative side. Alkalinity with the hydrogen ions added back stands for bicarbonate.
  formula: so4 + no3 + cl + max(gran_alkalinity + hydrogen, 0)

charge_ratio:
  title: Larger side of the charge balance, over the smaller
  source:
    evidence: inferred
    why: >-
      Water carries no net charge, so this should be near 1. Organic acids are allowed to make up
      a shortfall of anions, so that peaty lakes are not taken for errors.
  formula: max(cations / (anions + first_known(organic_charge * doc, 0)), anions / cations, 1)

conductivity_from_ions:
  title: Conductivity expected from the ions
  unit: µS/cm
  source:
    evidence: inferred
    why: Each ion's conductance in very dilute water at 25 °C, to the nearest whole number.
  formula: >-
    (59 * ca + 53 * mg + 50 * na + 73 * k + 350 * hydrogen + 80 * so4 + 71 * no3 + 76 * cl
    + 44 * max(gran_alkalinity + hydrogen, 0)) / 1000

conductivity_ratio:
  title: Larger of measured and expected conductivity, over the smaller
  source: {evidence: inferred, why: "The ions carry the current, so this should be near 1."}
  formula: max(conductivity / conductivity_from_ions, conductivity_from_ions / conductivity)

charges_balance:
  title: The charges balance
  source: {evidence: inferred, why: "Sound analyses are often this far out, so it is only a note."}
  check:
    require: charge_ratio <= 1.2
    otherwise: the cations and anions do not balance well
    cure: Check the analysis.

conductivity_agrees:
  title: Conductivity agrees with the ions
  source: {evidence: inferred, why: "Sound analyses are often this far out, so it is only a note."}
  check:
    require: conductivity_ratio <= 1.2
    otherwise: conductivity does not agree well with the ions
    cure: Check the analysis.

charges_show_right_units:
  title: The charge balance shows no wrong unit
  source: {evidence: inferred, why: No sample of the US EPA's national lake surveys is this far out.}
  check:
    require: charge_ratio <= 3
    otherwise: the charge balance is so far out that a unit must be wrong
    cure: Check the unit of each ion, and of alkalinity.
    sets_sample_aside: yes

conductivity_shows_right_units:
  title: Conductivity shows no wrong unit
  source: {evidence: inferred, why: No sample of the US EPA's national lake surveys is this far out.}
  check:
    require: conductivity_ratio <= 3
    otherwise: conductivity is so far from what the ions would give that a unit must be wrong
    cure: Check the unit of conductivity, of each ion, and of alkalinity.
    sets_sample_aside: yes

# Whether a water sample is possible. Each limit is a little beyond the extremes of 2,328 samples
# from the US EPA's lakes and 644 from the UK monitoring network. It catches a lost sign, point or
# unit.

alkalinity_ceiling:
  title: Most alkalinity that the pH allows
  unit: µeq/l
  source:
    cite: epa_lakes
    evidence: inferred
    why: Below pH 4.6, 5.5, 6 and 6.5, the most seen is 0, 34, 128 and 376 µeq/l.
  formula: 2 if ph < 4.6 else 45 if ph < 5.5 else 160 if ph < 6 else 470

alkalinity_not_too_high:
  title: Alkalinity is not too high for the pH
  source:
    evidence: inferred
    why: >-
      Acid water cannot hold much alkalinity. A lost minus sign or decimal point gives it some.
  check:
    require: ph >= 6.5 or gran_alkalinity <= alkalinity_ceiling
    otherwise: alkalinity is too high for the pH
    cure: Check the sign, decimal point and unit of alkalinity, and the pH.
    withholds: [gran_alkalinity]

acid_alkalinity_fits_carbon:
  title: Alkalinity below pH 5 is explained by organic carbon
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      Below pH 5 there is next to no bicarbonate, so only organic matter can outweigh the hydrogen
      ions. The most seen is 27 µeq/l of alkalinity, at pH 4.9 with 18 mg/l of DOC.
  check:
    require: ph >= 5 or gran_alkalinity <= max(5, 5 + 2.5 * doc - hydrogen)
    otherwise: alkalinity is too high for such acid water with so little organic carbon
    cure: Check whether alkalinity has lost its minus sign, and check the pH.
    withholds: [gran_alkalinity]

alkalinity_not_too_low:
  title: Alkalinity is not too low for the pH
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      From pH 6 the least seen is 12 µeq/l, and from pH 7 it is 70.
  check:
    require: (ph < 6 or gran_alkalinity >= 5) and (ph < 7 or gran_alkalinity >= 50)
    otherwise: alkalinity is too low for the pH
    cure: Check the sign, decimal point and unit of alkalinity, and the pH.
    withholds: [gran_alkalinity]

acidity_fits_ph:
  title: Alkalinity is not too far below 0 for the pH
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      Negative alkalinity is mostly hydrogen ions, and the most seen is 2.3 times them. The limit
      leaves room for aluminium, and for the error of a titration.
  check:
    require: gran_alkalinity >= -(3 * hydrogen + 30)
    otherwise: alkalinity is too far below 0 for the pH
    cure: Check the sign, decimal point and unit of alkalinity, and the pH.
    withholds: [gran_alkalinity]

acid_water_has_little_anc:
  title: ANC is not too high for the pH
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      Below pH 5, ion-balance ANC reaches 33 µeq/l in the UK lakes, and 81 in all but one of the
      EPA's. With Cantrell ANC, neither is needed.
  check:
    require: known(cantrell_anc) or ph >= 5 or first_known(lab_anc, ion_balance_anc) <= 100
    otherwise: ANC is too high for such acid water
    cure: Check the sign, decimal point and unit of ANC or of each ion, and the pH.
    withholds: [ion_balance_anc, lab_anc, non_marine_base_cations]

neutral_water_has_anc:
  title: ANC is not too low for the pH
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      From pH 7 the least alkalinity seen is 70 µeq/l, and ANC is no less. The limit leaves room for
      the error of an ion balance. With Cantrell ANC, neither is needed.
  check:
    require: known(cantrell_anc) or ph < 7 or first_known(lab_anc, ion_balance_anc) >= 10
    otherwise: ANC is too low for neutral water
    cure: Check the decimal point and unit of ANC or of each ion, and the pH.
    withholds: [ion_balance_anc, lab_anc]

carbon_is_possible:
  title: Organic carbon is possible in soft water
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      With alkalinity under 200 µeq/l, DOC reaches 21 mg/l, but for one lake at 83. Peaty lochs
      may lie between.
  check:
    require: doc <= 90 or gran_alkalinity >= 200
    otherwise: dissolved organic carbon (DOC) is too high for soft water
    cure: Check the decimal point and unit of DOC.
    sets_sample_aside: yes

calcium_not_too_low:
  title: Calcium is not too low for a lake
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      The least seen is 6 µeq/l. Less suggests mg/l under a heading in µeq/l.
  check:
    require: ca >= 5
    otherwise: calcium is too low for any lake
    cure: Check the unit and decimal point of calcium.
    sets_sample_aside: yes

calcium_not_too_high:
  title: Calcium is not too high for soft water
  source:
    cite: epa_lakes
    evidence: inferred
    why: >-
      With alkalinity under 100 µeq/l, calcium reaches 290 µeq/l, but for two lakes rich in
      sulphate. The ICP Waters record reaches 450. More suggests µeq/l under a heading in mg/l.
  check:
    require: first_known(gran_alkalinity, lab_anc) >= 100 or ca <= 600 + first_known(so4, 0)
    otherwise: calcium is too high for such soft water
    cure: Check the unit and decimal point of calcium.
    sets_sample_aside: yes

# The annual means

sampling_year:
  title: The year of water samples
  description: >-
    Each calendar year is assessed on its own samples, and the return takes that result. A visit
    takes the year that ends on its date or, if that fails, the earliest later year that passes. It
    stands in for a calendar year that has too few samples. Samples from one day count as one (d).
  source: {cite: wfd60, at: section 5.2, evidence: published}
  window:
    months: 12
    minimum_sampling_days: 3
    must_pass_for: [sample_anc, ca]
    spread:
      needed_from_days: 5
      period_months: 3 (a)
      periods_needed: 3 (a)
    may_end_months_after_visit: 12 (b)
    annual_means_years_back: 1 (c)
  footnotes:
    a:
      evidence: inferred
      why: The report asks for samples spread about evenly, and gives no test.
    b:
      cite: wfd60
      at: section 5.2
      evidence: inferred
      why: >-
        The report prefers samples from before the visit. A later year is taken to end on a
        sampling day.
    c:
      evidence: inferred
      why: >-
        Chemistry given by year, with no dates, is taken as annual means already. A visit takes its
        own year, or failing that an earlier one.
    d:
      cite: wfd60
      at: section 5.2
      evidence: inferred
      why: >-
        The report counts samples. We average those of one day first, so that no day weighs more.

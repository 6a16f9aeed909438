# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. The rules are in the numbered files beside it.
format: 1
name: wfd60
version: "2007.1"
title: Acidification of UK lakes (SNIFFER WFD60)
status: released
description: >-
  Gives each lake a chemistry class from the damage matrix, and an indicative biology class from
  the first split of the classification tree. The two are set side by side, and never combined.
jurisdiction: United Kingdom
legal_basis: [framework_directive]
# WFD60 is a research report and was never law, so the shipped versions have no dates in force.
derived_from: wfd60@2007
corrects: wfd60@2007
changes: >-
  Adds checks that each water sample is possible, and withholds a class that hangs on a doubtful
  value. Knows more taxa, leaves out land animals, and tries a species that it does not know in
  every way. Marks as inferred some figures that wfd60@2007 calls published.
  No boundary has moved.

reports: [chemistry_class, biology_class]

# Values are rounded to this many decimal places before they are compared with an edge.
precision: 6

# The return for a year takes each lake's latest classified result of each kind.
yearly_return:
  several_in_a_year: latest     # or worst, or best
  carry_forward_years: 6
  source:
    evidence: inferred
    why: The report is silent. The Directive's plans are reviewed every six years.

detection_limits:
  below: 0.5        # "<x" counts as this share of x
  above: 1 (a)      # ">x" counts as this share of x
  source: {cite: monitoring_directive, at: article 5, evidence: published}
  footnotes:
    a:
      evidence: inferred
      why: The Directive is silent. Leaving out the highest results would bias the mean further.

# A class is withheld if a result that it needs fails a check, or if it would differ with a blank
# taken as the lake's mean. It is also withheld in the cases below.
doubtful_values:
  # "<x" could be anything from 0 to x. Those two readings may not be this many classes apart.
  limit_too_coarse_at: 2
  # One result this many times the rest of its year, or as far below, is tried as their mean.
  far_from_the_rest:
    times: 6 (a)
    # Sizes below these count as these, since near 0 a large ratio means nothing.
    smallest: {doc: 1, gran_alkalinity: 20, lab_anc: 20, ca: 5, mg: 5, na: 20, k: 5, cl: 20,
               so4: 10, no3: 20}
  # A year whose results differ, but are all nearer to 0 than these, is tried as meq/l.
  in_another_unit: {times: 1000, all_within: {gran_alkalinity: 0.5, lab_anc: 0.5}}
  # A species that the checklist lacks, in a genus that it has, is counted as that genus. It is also
  # tried as a new species, and as any of the genus that the rules score or group apart.
  try_unlisted_species: yes
  source:
    evidence: inferred
    why: The report is silent. A slip in the data must not decide a class.
  footnotes:
    a:
      evidence: inferred
      why: A lost decimal point is tenfold, and this leaves room for the scatter of the other results.

sources:
  framework_directive: Directive 2000/60/EC (the Water Framework Directive), Annex V.
  wfd60: >-
    Monteith, D. and Simpson, G. L. (2007) Macroinvertebrate classification diagnostic tool
    development. SNIFFER project WFD60, final report.
  monitoring_directive: >-
    Commission Directive 2009/90/EC, on technical specifications for chemical analysis and
    monitoring of water status.
  epa_lakes: >-
    US Environmental Protection Agency, National Lakes Assessment 2007 and 2012: the water
    chemistry of 2,328 visits.
  niva: >-
    Norwegian Institute for Water Research (NIVA), sea-salt ratios as applied to the ICP Waters
    annual chemistry.

# Each list runs from best to worst. A class that `passes` meets the Directive's objective.
classes:
  damage:
    - {name: High, short: H, colour: blue, passes: yes}
    - {name: Good, short: G, colour: green, passes: yes}
    - {name: Moderate, short: M, colour: yellow}
    - {name: Poor, short: P, colour: orange}
    - {name: Bad, short: B, colour: red}
  merged_damage:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate, colour: yellow}
    - {name: Poor-Bad, colour: red}
  first_split:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate-Bad, colour: orange}
  aluminium:
    - {name: Background}
    - {name: Raised}
    - {name: May be toxic to fish}
    - {name: Toxic to fish}

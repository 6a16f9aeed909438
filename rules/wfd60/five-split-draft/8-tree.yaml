# yaml-language-server: $schema=../../rules.schema.json
# Part 8. The biology class.

biology_class:
  title: Biology class (placeholder tree)
  description: >-
    WFD60's summary names the five variables of its tree, but gives only the first threshold. The
    other thresholds, the order of the splits and the classes here are placeholders.
  classes: merged_damage
  better_when: {msr: higher}
  source:
    evidence: provisional
    why: A placeholder until it is checked against WFD60's Figure 7.1.
  tree:
    if: msr < 12.5
    footnote: a
    then:
      if: bivalve_msr < 0.5
      then:
        if: stonefly_msr < 1.5
        then: Poor-Bad
        else: Moderate
      else: Moderate
    else:
      if: non_leptophlebiid_mayfly_msr < 0.5
      then:
        if: ept_share < 0.1
        then: Moderate
        else: High-Good
      else: High-Good
  footnotes:
    a: {cite: wfd60, at: summary, evidence: published}

poor_fauna_fits_chemistry:
  title: A poor fauna is consistent with the chemistry
  source:
    cite: wfd60
    at: section 6.3
    evidence: inferred
    why: The report expects no damage from acidification above this ANC.
  check:
    require: biology_class == "High-Good" or anc <= 60
    otherwise: the fauna is poor but ANC is high, so acidification is an unlikely cause

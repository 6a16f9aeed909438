# yaml-language-server: $schema=rules.schema.json
# Part 8. The biology class.

biology_class:
  title: Biology class (indicative)
  description: >-
    Only the first split of WFD60's tree is used, because our copy of the report ends before the
    whole tree is printed. The report's success rate of 77 to 78% is for the whole tree, which its
    authors did not consider fit for purpose yet. It does not apply to one split.
  classes: first_split
  better_when: {msr: higher}
  source: {cite: wfd60, at: summary, evidence: published}
  tree:
    if: msr < 12.5
    then: Moderate-Bad (a)
    else: High-Good (a)
  footnotes:
    a:
      evidence: inferred
      why: The summary gives the threshold but not the classes on each side. Richness rises with ANC.
  examples:
    - {given: {msr: 2}, expect: Moderate-Bad}
    - {given: {msr: 45}, expect: High-Good}

poor_fauna_fits_chemistry:
  title: Low richness is consistent with the chemistry
  source:
    cite: wfd60
    at: section 6.3
    evidence: inferred
    why: The report expects no damage from acidification above this ANC.
  check:
    require: biology_class == "High-Good" or anc <= 60
    otherwise: richness is low but ANC is high, so acidification is an unlikely cause

trial:
  title: Trial
  source: {evidence: provisional}
  better_when: {richness: higher}  # <- 17: does not turn 'richness' into a class | Choose from: anc
  formula: anc

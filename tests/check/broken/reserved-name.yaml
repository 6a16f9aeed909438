year:  # <- 1: cannot be the name of a value | Use letters
  title: Trial
  source: {evidence: provisional}
  formula: anc

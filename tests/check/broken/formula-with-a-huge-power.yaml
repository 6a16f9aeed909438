trial:
  title: Trial
  source: {evidence: provisional}
  formula: anc ^ 1000000  # <- 3: a power that is too large | more than 100

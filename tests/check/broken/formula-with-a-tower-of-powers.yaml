trial:
  title: Trial
  source: {evidence: provisional}
  formula: 9 ** 9 ** 9  # <- 3: a power that is too large | more than 100

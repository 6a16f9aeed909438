trial:
  title: Trial
  source: {evidence: provisional}
  formula: (9 ^ 99) ^ 99  # <- 3: a power that is too large | more than 100

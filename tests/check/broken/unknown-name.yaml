trial:
  title: Trial
  source: {evidence: provisional}
  formula: 2 * calcum  # <- 3: There is no value called 'calcum' | Did you mean 'calcium'?

trial:
  title: Trial
  source: {evidence: provisional}
  unit: mg/l  # <- 3: result is in µeq/l, but it is declared in mg/l | Correct the 'unit:' line
  formula: anc - calcium

trial:
  title: Trial
  source: {evidence: provisional}
  unit: mg/l  # <- 3: result is in µeq/l, but it is declared in mg/l | Correct the 'unit:' line
  pool: {of: anc, latest_years: 3, within_years: 6}

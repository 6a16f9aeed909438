trial:
  title: Trial
  source: {evidence: provisional}
  input:
    of: lake
    at_least: 10
    at_most: 0  # <- 5: 'at_most' is below 'at_least' | Correct one

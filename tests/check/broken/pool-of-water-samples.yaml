trial:
  title: Trial
  source: {evidence: provisional}
  pool:
    of: lab_anc  # <- 5: 'lab_anc' cannot be pooled | a number of a visit or year
    latest_years: 3
    within_years: 6

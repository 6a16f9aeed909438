trial:  # <- 1: needs exactly one rule | Give it one of
  title: Trial
  source: {evidence: provisional}

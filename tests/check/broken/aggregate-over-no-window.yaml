trial:
  title: Trial
  source: {evidence: provisional}
  aggregate:
    statistic: mean
    of: ca
    over: anc  # <- 5: 'anc' is not a window | Name a window

trial:
  title: Trial
  source: {evidence: provisional}
  aggregate:
    statistic: mean
    of: anc  # <- 5: 'anc' is not a value of a water sample | Name a measurement
    over: sampling_year

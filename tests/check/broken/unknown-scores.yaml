trial:
  title: Trial
  source: {evidence: provisional}
  over_taxa:
    statistic: sum
    of: count
    scores: lam  # <- 5: There are no scores called 'lam' | Did you mean 'lamm'

trial:
  title: Trial
  source: {evidence: provisional}
  over_taxa:
    statistic: sum
    of: cont  # <- 5: A taxon has no 'cont' | Did you mean 'count'

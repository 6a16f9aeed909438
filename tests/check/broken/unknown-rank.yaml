trial:
  title: Trial
  source: {evidence: provisional}
  community:
    count: taxa
    finer_than: famly  # <- 5: 'famly' is not a rank | Did you mean 'family'?

trial:  # <- 1: This rule gives a class | Name their list
  title: Trial
  source: {evidence: provisional}
  ensemble: {trees: [anc<20 1 2]}

trial:
  title: Trial
  source: {evidence: provisional}
  classes: status  # <- 3: 'formula' cannot give a class | Only bands
  formula: anc

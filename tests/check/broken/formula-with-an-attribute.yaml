trial:
  title: Trial
  source: {evidence: provisional}
  formula: anc.__class__  # <- 3: something that is not allowed | A formula may hold

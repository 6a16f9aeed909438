trial:
  title: Trial
  source: {evidence: published}  # <- 3: must cite its source | Add 'cite:'
  formula: anc - 20

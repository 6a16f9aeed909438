trial:  # <- 1: This rule has no source | Add 'source:'
  title: Trial
  formula: anc - 20

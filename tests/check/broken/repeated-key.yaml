trial:
  title: Trial
  source: {evidence: provisional}
  formula: ca
  formula: anc  # <- 3: 'formula' is repeated: it is also on line 4 | Keep only one

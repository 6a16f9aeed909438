trial:
  title: Trial
  source: {cite: reprot, evidence: published}  # <- 12: no source called 'reprot' | Did you mean 'report'?
  formula: anc - 20

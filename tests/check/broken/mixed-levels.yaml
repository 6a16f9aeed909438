trial:
  title: Trial
  source: {evidence: provisional}
  formula: lab_anc - anc  # <- 3: mixes a single water sample's values with 'anc' | from an aggregate

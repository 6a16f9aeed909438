trial:
  title: Trial
  source: {evidence: provisional}
  formula: ca
  unti: µeq/l  # <- 3: 'unti' is not a key that belongs here | Did you mean 'unit'?

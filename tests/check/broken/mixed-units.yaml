trial:
  title: Trial
  source: {evidence: provisional}
  formula: ca + doc  # <- 3: mixes units: ca is in µeq/l, but doc is in mg/l | Convert one

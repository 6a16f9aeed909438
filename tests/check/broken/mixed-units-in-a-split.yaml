trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: doc < ca  # <- 5: mixes units: doc is in mg/l, but ca is in µeq/l | Convert one
    then: Good
    else: Moderate

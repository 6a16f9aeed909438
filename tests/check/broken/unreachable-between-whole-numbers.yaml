trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: richness <= 12
    then: Moderate
    else:
      if: richness < 13
      then: Good  # <- 7: No lake can reach this branch: here, 'richness < 13' is never true | splits above it
      else: High

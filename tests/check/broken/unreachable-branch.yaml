trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: anc < 20
    then:
      if: anc < 40
      then: Moderate
      else: Good  # <- 7: No lake can reach this branch: here, 'anc < 40' is never false | splits above it
    else: High

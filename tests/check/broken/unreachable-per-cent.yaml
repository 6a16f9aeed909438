trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: mayfly_share < 10
    then: Moderate
    else: Good  # <- 5: 'mayfly_share < 10' is never false | A share runs from 0 to 1

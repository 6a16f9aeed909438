trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: anc < 20
    then: Modrate  # <- 5: 'Modrate' is not one of the classes 'status' | Did you mean 'Moderate'?
    else: Good

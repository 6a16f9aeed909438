trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  tree:
    if: anc < 20
    then: Moderate
    else:
      if: anc < 40
      than: Good  # <- 7: 'than' is not a key that belongs here | Did you mean 'then'?
      then: Good
      else: High

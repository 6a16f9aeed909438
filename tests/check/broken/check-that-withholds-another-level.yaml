trial:
  title: Trial
  source: {evidence: provisional}
  check:
    require: ca > 1
    otherwise: too little calcium
    withholds: [anc]  # <- 17: A check of a water sample cannot withhold 'anc' | a value of that level

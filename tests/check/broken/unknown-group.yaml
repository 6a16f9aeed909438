trial:
  title: Trial
  source: {evidence: provisional}
  community: {count: taxa, of: [mayflys]}  # <- 33: no group called 'mayflys' | Did you mean 'mayflies'?

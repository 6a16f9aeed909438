trial:
  title: Trial
  source: {evidence: provisional}
  classes: statis  # <- 3: no classes called | Did you mean
  bands: {of: anc, edges: [20], on_an_edge: band above, cells: [M, G]}

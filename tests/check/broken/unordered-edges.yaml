trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: anc
    edges: [0, 40, 20]  # <- 20: The edges must rise, but 20 follows 40 | Put them in order
    on_an_edge: band above
    cells: [1, 2, 3, 4]

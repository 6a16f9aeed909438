trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: mayfly_share
    edges: [10]  # <- 13: No lake can reach this band: 'mayfly_share' is never above 1 | A share runs from 0 to 1
    on_an_edge: band above
    cells: [0, 1]

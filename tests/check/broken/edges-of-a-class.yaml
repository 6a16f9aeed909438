trial:
  title: Trial
  source: {evidence: provisional}
  bands:
    of: grade
    edges: [1]  # <- 5: 'grade' is a class, so it has no edges | Band a number
    on_an_edge: band above
    cells: [1, 2]

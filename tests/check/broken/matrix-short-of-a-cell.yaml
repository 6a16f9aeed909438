trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {anc: higher}
  matrix:
    rows: {of: calcium, edges: [20]}
    columns: {of: anc, edges: [10, 20]}
    on_an_edge: band above
    cells:
      - [M, G, H]
      - [M, G]  # <- 9: There are 3 bands of anc, but 2 cells | one cell for each band

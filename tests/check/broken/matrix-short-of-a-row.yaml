trial:
  title: Trial
  source: {evidence: provisional}
  classes: status
  better_when: {anc: higher}
  matrix:
    rows: {of: calcium, edges: [20]}
    columns: {of: anc, edges: [10, 20]}
    on_an_edge: band above
    cells:  # <- 5: There are 2 bands of calcium, but 1 row | one row for each band
      - [M, G, H]

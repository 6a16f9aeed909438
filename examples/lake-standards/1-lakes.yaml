# yaml-language-server: $schema=../../rules/rules.schema.json
# What the lakes file says of each lake, and the boundary that follows from it.

lake_type:
  title: Lake type
  classes: lake_types
  input: {of: lake, headings: [Type]}

altitude:
  title: Altitude
  unit: m
  input: {of: lake, headings: [Altitude]}

own_boundary:
  title: Boundary agreed for the lake
  unit: µeq/l
  input: {of: lake, headings: [Agreed boundary]}

type_boundary:
  title: Boundary for the lake's type and altitude
  unit: µeq/l
  source: {evidence: provisional, why: Invented.}
  matrix:
    rows: {of: lake_type, classes: [Clear, Humic]}
    columns: {of: altitude, edges: [200]}
    on_an_edge: band above
    cells:
      - [30, 20]
      - [15, 10]

boundary:
  title: The lake's Good boundary
  short: its own boundary
  unit: µeq/l
  source: {evidence: provisional, why: Invented.}
  formula: first_known(own_boundary, type_boundary)

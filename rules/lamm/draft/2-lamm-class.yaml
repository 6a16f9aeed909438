# yaml-language-server: $schema=../../rules.schema.json
# Part 2. From the metric to a class.

lake_type:
  title: Lake type
  classes: lake_types
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  bands:
    of: mean_doc
    edges: [5]
    on_an_edge: band above
    cells: [Clear, Humic]
  examples:
    - {given: {mean_doc: 4.9}, expect: Clear}
    - {given: {mean_doc: 5}, expect: Humic}

lamm_reference:
  title: LAMM score expected of an undamaged lake
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  bands:
    of: lake_type
    classes: [Clear, Humic]
    cells:   [5.94,  3.61]

lamm_eqr:
  title: LAMM EQR of the visit
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  formula: lamm / lamm_reference
  examples:
    - {given: {lamm: 2.97, mean_doc: 2}, expect: 0.5}

pooled_lamm_eqr:
  title: Pooled LAMM EQR
  short: EQR
  source:
    evidence: provisional
    why: A prototype of the Scottish Environment Protection Agency pools in this way.
  pool: {of: lamm_eqr, latest_years: 3, within_years: 6}

lamm_class:
  title: LAMM class
  classes: lamm_status
  better_when: {pooled_lamm_eqr: higher}
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  matrix:
    rows:    {of: lake_type, classes: [Clear, Humic]}
    columns: {of: pooled_lamm_eqr, edges: [0.38, 0.54, 0.61, 0.70, 0.83, 0.86]}
    on_an_edge: band above
    cells:
      - [B,  P,  M,  M, G, G, H]   # Clear: the edges are 0.38, 0.54, 0.70 and 0.86
      - [MW, MW, MW, G, G, H, H]   # Humic: the edges are 0.61 and 0.83
  examples:
    - {given: {lake_type: Clear, pooled_lamm_eqr: 0.65}, expect: Moderate}
    - {given: {lake_type: Humic, pooled_lamm_eqr: 0.65}, expect: Good}

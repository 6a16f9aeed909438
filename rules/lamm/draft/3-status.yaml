# yaml-language-server: $schema=../../rules.schema.json
# Part 3. The ANC standard, and the status that the two elements give together.

anc_class:
  title: ANC class
  classes: anc_standard
  better_when: {anc: higher}
  source: {cite: directions_2015, evidence: provisional, why: Not checked against the Directions.}
  bands:
    of: anc
    edges: [-20, 0, 20, 40]
    on_an_edge: band below
    cells: [Bad, Poor, Moderate, Good, High]
  examples:
    - {given: {anc: 40}, expect: Good}
    - {given: {anc: 41}, expect: High}

acid_status:
  title: Acidification status
  description: The worse of the two classes, but chemistry alone cannot take it below Moderate.
  classes: lamm_status
  source: {cite: northern_ireland_2015, at: "Schedule 2, Part 1", evidence: published}
  matrix:
    rows:    {of: lamm_class, classes: [High, Good, Moderate, Moderate or worse, Poor, Bad]}
    columns: {of: anc_class, classes: [High, Good, Moderate, Poor, Bad]}
    cells:
      - [H,  G,  M,  M,  M]
      - [G,  G,  M,  M,  M]
      - [M,  M,  M,  M,  M]
      - [MW, MW, MW, MW, MW]
      - [P,  P,  P,  P,  P]
      - [B,  B,  B,  B,  B]
  examples:
    - {given: {lamm_class: High, anc_class: Bad}, expect: Moderate}
    - {given: {lamm_class: Poor, anc_class: High}, expect: Poor}
    - {given: {anc_class: High}, expect: Not classified}

deciding_element:
  title: Deciding element
  description: The element that sets the status.
  classes: elements
  source:
    evidence: inferred
    why: >-
      An element decides if it would give the status by itself. Chemistry counts as no worse than
      Moderate, and a humic lake's "Moderate or worse" is matched by chemistry that is Moderate.
  matrix:
    rows:    {of: lamm_class, classes: [High, Good, Moderate, Moderate or worse, Poor, Bad]}
    columns: {of: anc_class, classes: [High, Good, Moderate, Poor, Bad]}
    cells:
      - [Both,    Chemistry, Chemistry, Chemistry, Chemistry]
      - [Biology, Both,      Chemistry, Chemistry, Chemistry]
      - [Biology, Biology,   Both,      Both,      Both]
      - [Biology, Biology,   Both,      Both,      Both]
      - [Biology, Biology,   Biology,   Biology,   Biology]
      - [Biology, Biology,   Biology,   Biology,   Biology]
  examples:
    - {given: {lamm_class: High, anc_class: Bad}, expect: Chemistry}
    - {given: {lamm_class: Poor, anc_class: Bad}, expect: Biology}

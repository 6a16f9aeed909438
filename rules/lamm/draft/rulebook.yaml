# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. The chemistry and the checks of each sample come from wfd60@2007.1.
format: 1
name: lamm
version: draft
title: Lake Acidification Macroinvertebrate Metric (LAMM)
status: draft
description: >-
  Gives each lake a LAMM class, an ANC class, and a status that combines them. Its figures have not
  been checked against the statutory tables, so it must not be used for decisions.
jurisdiction: United Kingdom
legal_basis: [framework_directive, directions_2015]
changes: The first draft. docs/lamm.md lists what to confirm before it is released.

builds_on: [wfd60@2007.1]

reports: [acid_status, lamm_class, anc_class, deciding_element]

sources:
  directions_2015: >-
    The Water Framework Directive (Standards and Classification) Directions (England and Wales)
    2015, Schedule 3. Not yet consulted.
  northern_ireland_2015: Northern Ireland Statutory Rule 2015/351.

classes:
  lake_types:
    - {name: Clear}
    - {name: Humic}
  # A humic lake has no edges below Good, so its class may be Moderate, Poor or Bad.
  lamm_status:
    - {name: High, short: H, colour: blue, passes: yes}
    - {name: Good, short: G, colour: green, passes: yes}
    - {name: Moderate, short: M, colour: yellow}
    - {name: Moderate or worse, short: MW, colour: orange}
    - {name: Poor, short: P, colour: orange}
    - {name: Bad, short: B, colour: red}
  anc_standard:
    - {name: High, short: H, colour: blue, passes: yes}
    - {name: Good, short: G, colour: green, passes: yes}
    - {name: Moderate, short: M, colour: yellow}
    - {name: Poor, short: P, colour: orange}
    - {name: Bad, short: B, colour: red}
  elements:
    - {name: Both}
    - {name: Biology}
    - {name: Chemistry}

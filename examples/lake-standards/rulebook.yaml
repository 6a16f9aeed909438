# yaml-language-server: $schema=../../rules/rules.schema.json
format: 1
name: lake-standards
version: example
title: Invented standards that differ from lake to lake
status: draft
description: An example of the rule format. Every figure in it is invented, and none is a real standard.

reports: [alkalinity_class, aluminium_class]
precision: 6
detection_limits:
  below: 0.5
  source: {evidence: provisional, why: Invented.}

classes:
  lake_types: [{name: Clear}, {name: Humic}]
  status:
    - {name: High, colour: blue, passes: yes}
    - {name: Good, colour: green, passes: yes}
    - {name: Moderate, colour: yellow}
    - {name: Poor, colour: orange}

# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. The rules are in the numbered files beside it.
format: 1
name: wfd60
version: "2007"
title: Acidification of UK lakes (SNIFFER WFD60)
status: released
description: >-
  Gives each lake a chemistry class from the damage matrix, and an indicative biology class from
  the first split of the classification tree. The two are set side by side, and never combined.
jurisdiction: United Kingdom
legal_basis: [framework_directive]
# WFD60 is a research report and was never law, so this version has no dates in force.
changes: The first version, written from the final report.

reports: [chemistry_class, biology_class]

# Values are rounded to this many decimal places before they are compared with an edge.
precision: 6

# The return for a year takes each lake's latest classified result of each kind.
yearly_return:
  several_in_a_year: latest     # or worst, or best
  carry_forward_years: 6
  source:
    evidence: inferred
    why: The report is silent. The Directive's plans are reviewed every six years.

detection_limits:
  below: 0.5        # "<x" counts as this share of x
  above: 1 (a)      # ">x" counts as this share of x
  source: {cite: monitoring_directive, at: article 5, evidence: published}
  footnotes:
    a:
      evidence: inferred
      why: The Directive is silent. Leaving out the highest results would bias the mean further.

sources:
  framework_directive: Directive 2000/60/EC (the Water Framework Directive), Annex V.
  wfd60: >-
    Monteith, D. and Simpson, G. L. (2007) Macroinvertebrate classification diagnostic tool
    development. SNIFFER project WFD60, final report.
  monitoring_directive: >-
    Commission Directive 2009/90/EC, on technical specifications for chemical analysis and
    monitoring of water status.
  niva: >-
    Norwegian Institute for Water Research (NIVA), sea-salt ratios as applied to the ICP Waters
    annual chemistry.

# Each list runs from best to worst. A class that `passes` meets the Directive's objective.
classes:
  damage:
    - {name: High, short: H, colour: blue, passes: yes}
    - {name: Good, short: G, colour: green, passes: yes}
    - {name: Moderate, short: M, colour: yellow}
    - {name: Poor, short: P, colour: orange}
    - {name: Bad, short: B, colour: red}
  merged_damage:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate, colour: yellow}
    - {name: Poor-Bad, colour: red}
  first_split:
    - {name: High-Good, colour: green, passes: yes}
    - {name: Moderate-Bad, colour: orange}
  aluminium:
    - {name: Background}
    - {name: Raised}
    - {name: May be toxic to fish}
    - {name: Toxic to fish}

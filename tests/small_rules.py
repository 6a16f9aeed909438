"""A small invented rulebook, for tests that need many versions of one."""

import littoral

COVER = """\
format: 1
name: lakes
version: "{version}"
title: Invented rules
status: draft
{more}
reports: [grade]
precision: 6
sources: {{report: An invented report.}}
classes:
  status:
    - {{name: High, short: H, passes: yes}}
    - {{name: Good, short: G, passes: yes}}
    - {{name: Moderate, short: M}}
"""

VALUES = """\
ca: {title: Calcium, unit: µeq/l, input: {of: water sample, headings: [Ca]}}
doc: {title: Organic carbon, unit: mg/l, input: {of: water sample, headings: [DOC]}}
lab_anc: {title: ANC, unit: µeq/l, input: {of: water sample, headings: [ANC]}}

sampling_year:
  title: The year
  source: {cite: report, evidence: published}
  window: {months: 12, minimum_sampling_days: 3, must_pass_for: [lab_anc]}

anc:
  title: Mean ANC
  unit: µeq/l
  source: {cite: report, evidence: published}
  aggregate: {statistic: mean, of: lab_anc, over: sampling_year}

calcium:
  title: Mean calcium
  unit: µeq/l
  source: {cite: report, evidence: published}
  aggregate: {statistic: mean, of: ca, over: sampling_year}

richness:
  title: Richness
  source: {cite: report, evidence: published}
  community: {count: taxa}

mayfly_share:
  title: Share of taxa that are mayflies
  source: {cite: report, evidence: published}
  community: {count: taxa, of: [mayflies], as_share_of: richness}

grade:
  title: Grade
  classes: status
  source: {cite: report, evidence: published}
  bands: {of: anc, edges: [EDGE, 100], on_an_edge: band above, cells: [M, G, H]}
"""


def draft(folder, edge=20, more=""):
    """Write a version, named after its folder, under which a lake is Good from an ANC of `edge`."""
    folder.mkdir(parents=True)
    cover = COVER.format(version=folder.name, more=more)
    (folder / "rulebook.yaml").write_text(cover, encoding="utf-8")
    (folder / "values.yaml").write_text(VALUES.replace("EDGE", str(edge)), encoding="utf-8")
    return folder


def released(folder, edge=20, dates=""):
    littoral.release(draft(folder, edge, dates and f"in_force: {{{dates}}}"), backdate="Invented.")
    return folder


def grade(rules, anc, **options):
    return littoral.load_rulebook(rules, **options).evaluate({"anc": [anc]})["grade"][0]

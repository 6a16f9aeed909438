"""A small invented rulebook whose statistic, window and edges can be chosen."""

MONTHS = [f"2020-{month:02}-01" for month in (2, 5, 8, 11)]

COVER = """\
format: 1
name: {name}
version: "1"
title: Invented rules
status: draft
reports: [{reports}]
precision: 6
yearly_return: {{several_in_a_year: latest, carry_forward_years: 3, SOURCE}}
classes:
  types: {types}
  status: [{{name: High, passes: yes}}, {{name: Good, passes: yes}}, {{name: Moderate}}]
{cover}
"""

VALUES = """\
anc: {{title: ANC, unit: µeq/l, input: {{of: water sample, headings: [ANC]}}}}
days: {{title: The days, SOURCE, window: {{{window}}}}}
level:
  title: Level
  unit: µeq/l
  SOURCE
  aggregate: {{statistic: {statistic}, of: {of}, over: days}}
grade:
  title: Grade
  classes: status
  SOURCE
  bands: {{of: level, edges: [{edges}], on_an_edge: band above, cells: [Moderate, Good, High]}}
{more}
"""

USUAL = {"statistic": "mean", "window": "calendar_years: 1", "edges": "20, 40", "of": "anc"}
USUAL |= {
    "types": "[{name: Clear, short: C}, {name: Humic}]",
    "name": "own",
    "reports": "grade",
    "cover": "",
    "more": "",
}


def rules(folder, **choices):
    folder.mkdir(exist_ok=True)
    for name, text in ("rulebook.yaml", COVER), ("values.yaml", VALUES):
        text = text.format(**USUAL | choices).replace("SOURCE", "source: {evidence: fitted}")
        (folder / name).write_text(text, encoding="utf-8")
    return folder

# yaml-language-server: $schema=../../rules/rules.schema.json
# Statistics of three years of water samples, and the classes that they give.

alkalinity: {title: Gran alkalinity, unit: µeq/l, input: {of: water sample, headings: [Gran alkalinity]}}
aluminium: {title: Labile aluminium, unit: µg/l, input: {of: water sample, headings: [Labile aluminium]}}
doc: {title: Dissolved organic carbon, unit: mg/l, input: {of: water sample, headings: [DOC]}}
ph: {title: pH, input: {of: water sample, headings: [pH]}}

three_years:
  title: The three years
  source: {evidence: provisional, why: Invented.}
  window: {calendar_years: 3, minimum_sampling_days: 4, must_pass_for: [alkalinity]}

mean_alkalinity:
  title: Mean alkalinity
  short: alkalinity
  unit: µeq/l
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: mean, of: alkalinity, over: three_years}

high_aluminium:
  title: 90th percentile of labile aluminium
  short: aluminium
  unit: µg/l
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: percentile, percentile: 90, of: aluminium, over: three_years}

usual_doc:
  title: Geometric mean of dissolved organic carbon
  unit: mg/l
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: geometric mean, of: doc, over: three_years}

median_ph:
  title: Median pH
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: median, of: ph, over: three_years}

lowest_ph:
  title: Lowest pH
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: lowest, of: ph, over: three_years}

highest_ph:
  title: Highest pH
  source: {evidence: provisional, why: Invented.}
  aggregate: {statistic: highest, of: ph, over: three_years}

alkalinity_class:
  title: Alkalinity class
  classes: status
  better_when: {mean_alkalinity: higher}
  source: {evidence: provisional, why: Invented.}
  bands:
    of: mean_alkalinity
    edges: [0, boundary, 60]
    on_an_edge: band above
    cells: [Poor, Moderate, Good, High]
  examples:
    - {given: {mean_alkalinity: 25, lake_type: Clear, altitude: 100}, expect: Moderate}
    - {given: {mean_alkalinity: 25, lake_type: Clear, altitude: 100, own_boundary: 22}, expect: Good}

aluminium_class:
  title: Aluminium class
  classes: status
  better_when: {high_aluminium: lower}
  source: {evidence: provisional, why: Invented.}
  bands:
    of: high_aluminium
    edges: [10, 30, 90]
    on_an_edge: band below
    cells: [High, Good, Moderate, Poor]

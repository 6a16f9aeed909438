# What each heading of the workbook means. A rulebook's own values are explained by their titles.
format: 1
headings:
  lake: The lake's id
  name: The lake's name
  year: The year of the return, or of the result
  date: The day of the visit. It is blank for a year of water samples
  rules: The version of the rules that was used
  classes_disagree: Whether one class meets the objective while another does not
  classes_compared: How many results have more than one class
  classes_agree: In how many of those the classes are on the same side of the objective
  notes: Warnings that take nothing from a result
  reasons: Why a result is missing
  mapped at: The latitude and longitude at which the lake is mapped
  file: The file that has the problem
  row: The row of that file, as Excel numbers it
  column: The column of that file
  value: What the cell holds, or which value this is about
  problem: What is wrong
  effect: What that costs
  cure: What to do about it
  result: Which class this is about
  why: Why the lake should be sampled
  what to sample: What to sample next year
  kind: No class, will lapse, contradicted by later samples, or too close to the objective to call
  more days: How many more sampling days than last time
  chance: The chance, from 0 to 1, that those days would settle the class
  unit: The unit of the value
  years: How many years the trend is from
  first: The first of those years
  last: The last of those years
  slope: Sen's slope, per year
  low: The lower end of the slope's interval
  high: The upper end of the slope's interval
  p: The p of the Mann-Kendall test
  way: Which way the value is going
# These follow the name of a result, as in chemistry_class_year. So may the name of a value behind it.
endings:
  year: the year that it is from
  reason: why there is none, or why it was carried forward
  computed: as worked out, before any override
  override: who overrode it, and why
  margin: the least change that would give another class
  notes: warnings that take nothing from it
  years: how many years have one
  year_pairs: how many pairs of consecutive years have one
  flips: in how many of those pairs it changes
probability: "the probability, from 0 to 1, that it is"
own_column: A column of your lakes file

# What the reports show, and when they call a class sure. These figures are our own choices.
format: 1

# The columns of a lakes file that pages may show, besides any named under `publish`.
groupings: [region, country, nation, catchment, district, river basin district, RBD, type, lake type]

# A lake is too close to call if it is less likely than this to be on its side of the objective,
sure_from: 0.95
# or, with no probability to go by, if this many steps would take it across. A step is the least
# change that a margin quotes: 1 of a count, 0.1 of a unit, or else 0.01.
close_by_count: 1

# A trend needs this many years with a class. It is reported where Mann and Kendall's test gives a p
# below the next figure, which also sets the width of the interval around Sen's slope.
trend_years: 6
trend_p: 0.05

# The plan lists a class that would be too old to carry within this many years.
lapses_within_years: 1
# For a lake that is too close to call, it offers the fewest of these numbers of sampling days
sampling_days: [4, 6, 8, 12, 18, 26, 52]
# that has at least this chance of settling it.
probably: 0.7

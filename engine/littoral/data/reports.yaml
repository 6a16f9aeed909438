# What the reports show, and when they call a class sure. These figures are our own choices.
format: 1

# The columns of a lakes file that pages may show, besides any named under `publish`.
groupings: [region, country, nation, catchment, district, river basin district, type, lake type]

# A lake is too close to call if it is less likely than this to be on its side of the objective,
sure_from: 0.95
# or, where a class is a count with no probability, if this many more or fewer would take it across.
close_by_count: 1

# How animals are recorded when they are not counted. Such a record shows only that its taxon was
# there. It adds to richness, and gives no total, share or index that is weighted by numbers.
format: 1

# In place of any count.
present: [present, pres, P, "yes", "y", "true", "✓", "✔", rare, occasional, frequent, common, abundant,
          dominant, few, several, many, numerous]
# Only in a sample that has no numbers, since among numbers one may be a slip.
categories: [A, B, C, D, E, F, O, R, x, "+", "++", "+++", "*"]
# Each of these means absent, in a sheet that also has one of the marks listed after it. If it
# is also a category, the mark must be in the same sample, unless the sheet has no other categories.
absent_beside:
  A: [P]
  x: ["✓", "✔"]
  O: [x]
  "no": ["yes"]
  "n": ["y"]
  "false": ["true"]
  absent: [present]

# A column with one of these in its heading holds categories, even if they are numbers.
headings: [category, abundance class, abundance code, abundance band, log abundance, DAFOR, ACFOR]

# The Environment Agency enters these for 1 to 9 animals, 10 to 99, and so on. That is inferred from
# its data. The first is a true count too, and some samples give true counts below 10.
stand_ins: [3, 33, 333, 3333, 33333]
true_counts_below: 10

# Numbered categories go up to this. A small catch may have no higher count either: of the US EPA's
# 2,328 lake samples, the richest such has 22 taxa.
highest_category: 5
# So they are taken for categories only if a sample has this many records,
records_in_a_sample: 25
# or if a sheet with no higher count has this many records, in this many categories,
records_in_a_sheet: 10
categories_in_a_sheet: 4
# or if a matrix has this many counts, and all are 1. In a list, that only gets a note.
ones_in_a_sheet: 20

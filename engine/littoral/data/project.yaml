# This project's settings. In this folder, `littoral classify` needs no options.
# An option on the command line takes the place of the setting here.
format: 1

# Every spreadsheet or export in these folders is read. Fill in the blank one, or add your own.
invertebrates: invertebrates
chemistry: chemistry

lakes: lakes.xlsx              # Every lake of the return, and any columns of your own
names: names.csv               # Taxon names that you confirmed: see `littoral taxa check`
exclusions: exclusions.xlsx    # Samples to leave out
overrides: overrides.xlsx      # Classes set by expert judgement
answers: answers.xlsx          # Your answers to the rows of a run's questions.csv

rules: wfd60                   # The released version in force today
libraries: rules               # A folder for your own versions of the rules
runs: runs                     # Each run gets a dated folder here

# To use one of these, take the # off the start of its lines.
# jurisdiction: Scotland
# year: 2027
# publish: [altitude]
# columns:
#   Site no: lake
#   Ca: Ca (mg/l)
# sheets: [Counts, Chemistry]
# leave_out: [chemistry/superseded]
# taxonomy: taxa.yaml
# layouts: our-export.yaml
# templates: our-templates

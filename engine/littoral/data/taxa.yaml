# How this version's taxa differ from littoral's checklist. They are sealed with the rules.
# Write each change under its heading, as these invented examples do.
#
#   added:
#     Nemoura inventa: {rank: species, parent: Nemoura}
#   moved:
#     Ameletus: Siphlonuridae               # a taxon, and its new parent
#   synonyms:
#     Caenis inventa: Caenis horaria        # a name, and the taxon that it means
format: 1

# Taxonomic ranks, from the coarsest to the finest.
format: 1
ranks: [kingdom, phylum, subphylum, superclass, class, subclass, infraclass, superorder, order,
        suborder, infraorder, superfamily, family group, family, subfamily, tribe, genus group,
        genus, subgenus, species group, species, subspecies]

# "Baetis rhodani" is a species, in the genus Baetis.
of_a_binomial: species
of_its_first_word: genus
# A species that the checklist lacks may be placed in a taxon of one of these ranks.
named_as_genera: [genus group, genus, subgenus]

# An imported taxon that is new to the checklist must be traced up to this rank, or to a known
# taxon. Otherwise it would silently be left out of its group.
placed_by: order

# An imported name is another animal altogether if its lineage parts from the checklist's above this.
homonyms_part_above: phylum

# The rank of the names in an agency dictionary's column of families.
of_a_dictionary_family: family

# Agency dictionaries that `littoral taxa import` knows by their headings. They have no column for
# each rank, so a taxon is placed by its name, its family and its Maitland code.
format: 1
dictionaries:
  sepa:
    title: SEPA taxon dictionary
    name: TAXON_NAME
    rank: RANK
    family: FAMILY
    group: TAXON_GROUP_CLASS
    maitland: MAITLAND_CODE
    nbn: NBN_CODE
    furse: CEH_CODE
    furse_name: CEH_NAME
    # In these major groups, the Furse codes and their names are shifted against the other columns.
    furse_is_unsound_in: ["04", "05", "06", "07", "08", "09"]
    other_names: [ALT_TAXONNAME_1, ALT_TAXONNAME_2, ALT_TAXONNAME_3]
    # RANK is unreliable above family, so a family is known by the end of its name.
    family_ends_with: idae

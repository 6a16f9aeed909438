# How `littoral taxa import` reads agencies' tables and dictionaries.
format: 1

# ---- Tables with a column for each rank ----

# What the taxon's own column may be headed, besides the headings of survey files.
taxon_headings: [target taxon, final id, taxon name, scientific name, name]
# Where rows disagree and the checklist is silent, one side wins if it has over half of the rows,
# and this many times as many as any other side. Repeated rows count once.
clear_majority: 3
# A higher taxon with at least this many letters is a slip if the checklist has one of the same rank
# and place that is one letter away. A shorter name needs a member that the checklist knows.
shortest_misspelling: 9

# ---- All dictionaries ----

# NBN keys that mean one taxon in aquaMetrics/rict (MIT or GPL-3) and another in the Environment
# Agency's dictionary (Open Government Licence 3.0). Nobody knows which is right, so none is taken.
disputed_keys: [NBNSYS0100002783, NBNSYS0100004338, NBNSYS0100005419, NBNSYS0100009207,
  NBNSYS0100009274, NBNSYS0100009282, NBNSYS0100009627, NBNSYS0100009733, NBNSYS0100009819,
  NBNSYS0100010010, NBNSYS0100011250, NBNSYS0100011289, NBNSYS0100011475, NBNSYS0100011478,
  NBNSYS0100012076, NBNSYS0100012313, NBNSYS0100012393, NBNSYS0100012396, NBNSYS0100012468,
  NBNSYS0100012809, NBNSYS0100012810, NBNSYS0100013065, NBNSYS0100013282, NBNSYS0100013284,
  NBNSYS0100013285, NBNSYS0100013706, NBNSYS0100014066, NBNSYS0100014173, NBNSYS0100014353,
  NBNSYS0100014354, NBNSYS0100014355, NBNSYS0100014707, NBNSYS0100014745, NBNSYS0100014746,
  NBNSYS0100014747, NBNSYS0100014761, NBNSYS0100014790, NBNSYS0100014824, NBNSYS0100015018,
  NBNSYS0100015033, NBNSYS0100015230, NBNSYS0100015240, NBNSYS0100015273, NBNSYS0100015301,
  NBNSYS0100015372, NBNSYS0100015373, NBNSYS0100015937, NBNSYS0100015938, NBNSYS0100016092,
  NBNSYS0100016093, NBNSYS0100016460, NBNSYS0100016461]

# ---- Dictionaries that place a taxon by its name, its family and its Maitland code ----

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

# ---- Dictionaries that give each name's parent, as the Environment Agency's does ----

with_parents:
  # Only name and parent are needed.
  headings:
    name: [TAXON_NAME, name, taxon, scientific name]
    parent: [PARENT_TAXON_NAME, parent, parent name, parent taxon]
    rank: [TAXON_RANK, rank]
    preferred: [PREFERRED_TAXON_NAME, preferred name, accepted name]
    key: [TAXON_VERSION_KEY, key, TVK]
    list_key: [TAXON_LIST_ITEM_KEY, list item key]
    recommended_key: [NBN_RECOMMENDED_TVK, recommended key]
    group: [TAXON_GROUP_NAME, group, taxon group]
    type: [TAXON_TYPE, type]
  # The taxon that holds each of the agency's groups. The first whose words are in the group's name
  # is taken. A group that is not here, or whose taxon the checklist lacks, is not imported.
  groups:
    acarine: Acari
    alderfly: Megaloptera
    amphibian: Amphibia
    annelid: Annelida
    beetle: Coleoptera
    booklouse: Psocoptera
    bryozoan: Bryozoa
    caddis fly: Trichoptera
    centipede: Chilopoda
    coelenterate: Cnidaria
    crustacean: Crustacea
    dragonfly: Odonata
    earwig: Dermaptera
    fish: Pisces
    flatworm: Platyhelminthes
    hairworm: Nematomorpha
    hymenopteran: Hymenoptera
    lacewing: Neuroptera
    mayfly: Ephemeroptera
    mollusc: Mollusca
    moth: Lepidoptera
    ribbon worm: Nemertea
    rotifer: Rotifera
    roundworm: Nematoda
    spider: Araneae
    sponge: Porifera
    springtail: Collembola
    stonefly: Plecoptera
    thorny-headed worm: Acanthocephala
    thrips: Thysanoptera
    true bug: Hemiptera
    true fly: Diptera
    waterbear: Tardigrada
  # With one of these for its group, a name is placed by its type or its parents alone.
  no_group: [unassigned]
  # A name is not imported if its type, its group or one of its ancestors has any of these words.
  not_animals: [macrophyte, macrophytes, plant, plants, alga, algae, diatom, diatoms, phytoplankton,
                moss, liverwort, stonewort, lichen, fungus, fungi, bacteria, protozoa, protozoan,
                Plantae, Chromista]
  # Nothing new goes straight under these. Each holds animals that are counted and others that are
  # not, or several of the groups that are counted apart.
  too_wide: [Animalia, Arthropoda, Hexapoda, Insecta, Chelicerata, Arachnida, Crustacea,
             Branchiopoda, Maxillopoda, Mollusca, Annelida, Clitellata, Platyhelminthes,
             Turbellaria, Chordata]

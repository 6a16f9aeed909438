# Words that recorders add to a taxon's name. Case and full stops do not matter.
format: 1

# Other ways to write a word of a name.
spellings:
  group: [gp, gr, grp, agg, aggregate, complex]
  including: [incl, inc]
  excluding: [excl, exc]
  and: ["&"]

# These leave the taxon as it is: "Baetis sp.", "Elmis aenea (larvae)".
no_change: [sp, spp, ssp, species, gen, indet, undet, indeterminate, unidentified, unid, other,
            larva, larvae, larval, lv, adult, adults, ad, imago, pupa, pupae, nymph, nymphs,
            juv, juvenile, juveniles, imm, immature, early, instar, instars, small, damaged,
            male, males, female, females]

# These cast doubt on the word after them, so the record is taken at the next level up.
doubtful: [cf, aff, nr, near, "?"]

# A name with one of these may not be a living animal, so someone must decide what it means.
ask_first: [dead, empty, shell, shells, case, cases, exuvia, exuviae, egg, eggs, cocoon, cocoons,
            fragment, fragments, terrestrial, absent, not, "no", none]

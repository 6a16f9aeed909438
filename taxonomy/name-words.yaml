# Words that recorders add to a taxon's name. Case and full stops do not matter.
format: 1

# Other ways to write a word of a name.
spellings:
  group: [gp, gr, grp, agg, aggregate, complex, gruppe, type]
  including: [incl, inc]
  excluding: [excl, exc]
  and: ["&"]

# These leave the taxon as it is: "Baetis sp.", "Elmis aenea (larvae)".
no_change: [sp, spp, spec, ssp, subsp, subspecies, var, forma, species, gen, indet, undet, certain,
            indeterminate, unidentified, unid, other,
            larva, larvae, larval, lv, adult, adults, ad, imago, pupa, pupae, nymph, nymphs,
            juv, juvenile, juveniles, imm, immature, immatures, small, damaged,
            instar, instars, early, late, final, first, second, third, fourth, fifth,
            1st, 2nd, 3rd, 4th, 5th,
            male, males, female, females]

# These cast doubt on the word after them, so the record is taken at the next level up.
doubtful: [cf, aff, nr, near, "?", poss, possible, possibly, prob, probable, probably, likely, maybe,
           uncertain]

# A name with one of these may not be a living animal, so someone must decide what it means.
ask_first: [dead, empty, shell, shells, case, cases, exuvia, exuviae, egg, eggs, cocoon, cocoons,
            fragment, fragments, remains, tube, tubes, valve, valves, skin, skins, capsule, capsules,
            masses, operculum, opercula, terrestrial, absent, not, "no", none, nec]

# After a name, each of these stands for some other words: "Baetis rhodani s.l." is a group.
# A letter in brackets is a life stage: larva, adult, pupa, nymph or juvenile.
endings: {s l: group, s lat: group, sensu lato: group, sens lat: group,
          s s: "", s str: "", sensu stricto: "", sens str: "",
          ( l ): "", ( a ): "", ( p ): "", ( n ): "", ( j ): ""}

# A species that the checklist lacks is told from a slip by these.
unlisted_species:
  # The second word of its name ends in one of these.
  ends_in: [a, ae, e, i, o, as, es, is, os, us, ps, ns, um, on, en, er, or, ur, ar, x, il, ys]
  # Or it is a letter or a number after one of these, as in "Baetis sp. A".
  labelled_by: [sp, spec, species]
  # It may be a slip if it is this much like a name in its genus, or in its family, out of 100.
  like_in_genus: 75
  like_in_family: 85
  # It may be an old name if a species in its order has the same second word, but for one of these.
  gender_endings: [us, a, um, is, e, er, ra, rum]
  # These were never in another family, and share many second words with the rest of their order.
  stay_in_their_family: [Chironomidae]

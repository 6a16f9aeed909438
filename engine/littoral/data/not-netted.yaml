# Records that are no part of a kick sample. A row of a list is set aside if a column with one of
# the `headings` has one of the `words`. If it also has one under `unless`, it is used, with a note.
# The lists are model-compiled.
format: 1
columns:
  - headings: [life stage, life stage processed, stage]
    words: [exuvia, exuviae, exuvium, exuvial, cast skin, egg, eggs, ovum, ova, spawn, cocoon,
            cocoons, empty, dead]
    unless: [larva, larvae, nymph, nymphs, adult, adults, juvenile, juveniles, female, females, live]
    because: it is an egg or the remains of an animal

  - headings: [vitality]
    words: [dead]
    unless: [alive, live]
    because: the animal was found dead

  # A bare "sweep" or "field observation" may have been made with a pond net, so it is not here.
  - headings: [sampling protocol, sampling protocol processed, sampling method, sample method]
    words: [light trap, light traps, light trapping, lighttrap, at light, to light, moth trap, MV,
            mercury vapour, actinic, malaise, pitfall, pitfalls, emergence trap, emergence traps,
            pan trap, sticky trap, suction, flight interception, beating, aerial, butterfly net,
            bank vegetation, bankside vegetation, bank side vegetation, riparian vegetation,
            terrestrial, sighting, sightings, in flight, exuviae, CPET, eDNA]
    unless: [kick, kicks, kicking, kicknet, kicksample, pond net, pond nets, pond netting, pondnet,
             dip net, dipnet, pond dipping]
    because: it was not netted from the water

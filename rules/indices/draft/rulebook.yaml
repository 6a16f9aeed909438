# yaml-language-server: $schema=../../rules.schema.json
# The cover sheet of this rulebook. The other indices come from indices@2007.
format: 1
name: indices
version: draft
title: Diversity and acidification indices, with Raddum II and Henriksson and Medin
status: draft
description: >-
  Adds two indices for which the WFD60 report does not give every figure. The missing figures are
  provisional, so these two must not be used for decisions.
derived_from: indices@2007
changes: Adds Raddum II, and the Henriksson and Medin index with its five parts.

builds_on: [indices@2007]

reports: [shannon, hill_n1, margalef, raddum_1, raddum_2, henriksson_medin, awic_family, wfd_awic]

groups:
  baetis:
    title: Baetis, in its broad sense
    taxa: [Baetis]
    source:
      evidence: inferred
      why: Alainites, Labiobaetis and Nigrobaetis were in Baetis when these indices were made.
  acid_tolerant_stoneflies:
    title: Acid-tolerant stoneflies
    taxa: [Brachyptera, Taeniopteryx, Amphinemura, Nemoura avicularis, Nemoura cinerea, Nemurella,
           Protonemura meyeri, Leuctra, Siphonoperla]
    source: {evidence: inferred, why: These are the stoneflies whose Raddum score is 0.}

scores:
  henriksson_medin_presence:
    title: Henriksson and Medin points for presence
    credit: >-
      Section 4.2 of the WFD60 report. Its amphipods are read as Gammaridae, and its four points
      for sensitive groups as one for each.
    evidence: inferred
    columns: [amphipod_points, group_points]
    taxa:
      Gastropoda: {scores: [0, 1]}
      Bivalvia: {scores: [0, 1]}
      Hirudinea: {scores: [0, 1]}
      Gammaridae: {scores: [3, 0]}
      Elmidae: {scores: [0, 1]}

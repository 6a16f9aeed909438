format: 1
title: Leeches
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Hirudinea: {rank: subclass, parent: Clitellata, code: "22000000", maitland: "22000000", nbn: ["NBNSYS0000040178"], synonyms: [Hirudinida]}
  Rhynchobdellida: {rank: order, parent: Hirudinea, checked: EA, code: "22100000", maitland: "22100000", nbn: ["NBNSYS0100015029", "NBNSYS0000160899", "NHMSYS0021048740"], synonyms: [Rhynchobdellae]}
  Piscicolidae: {rank: family, parent: Rhynchobdellida, checked: EA, code: "22110000", maitland: "22110000", nbn: ["NBNSYS0000160725", "NHMSYS0021048746"]}
  Piscicola: {rank: genus, parent: Piscicolidae, checked: EA, code: "22110100", maitland: "22110100", nbn: ["NBNSYS0000185707", "NHMSYS0021048755"]}
  Piscicola geometra: {rank: species, parent: Piscicola, checked: EA, code: "22110101", maitland: "22110101", nbn: ["NHMSYS0000068867"], synonyms: [Piscicola geometrica]}
  Piscicola siddalli: {rank: species, parent: Piscicola, checked: EA, nbn: ["NHMSYS0021130737"], synonyms: [Piscicola siddallii]}
  Glossiphoniidae: {rank: family, parent: Rhynchobdellida, checked: EA, code: "22120000", maitland: "22120000", nbn: ["NHMSYS0000068846", "NHMSYS0021048741"], synonyms: [Glossosiphonidae, Glossosiphoniidae, Glossiphonidae]}
  Glossiphonia: {rank: genus group, parent: Glossiphoniidae, checked: EA, code: "22120400", maitland: "22120400", nbn: ["NBNSYS0000042266", "NBNSYS0000042249", "NBNSYS0000130939", "NHMSYS0020930623", "NHMSYS0020930630"], synonyms: [Glossiphonia group, Batracobdella, Boreobdella]}
  Glossiphonia complanata: {rank: species, parent: Glossiphonia, checked: EA, code: "22120401", maitland: "22120401", nbn: ["NBNSYS0000013205"]}
  Glossiphonia paludosa: {rank: species, parent: Glossiphonia, checked: EA, code: "22120404", maitland: "22120501", nbn: ["NBNSYS0000013206", "NHMSYS0000068873"], synonyms: [Batracobdella paludosa]}
  Glossiphonia verrucata: {rank: species, parent: Glossiphonia, checked: EA, code: "22120403", maitland: "22120601", nbn: ["NBNSYS0000013207", "NHMSYS0000068874"], synonyms: [Boreobdella verrucata]}
  Alboglossiphonia: {rank: genus, parent: Glossiphonia, checked: EA, code: "22120800", maitland: "22120800", nbn: ["NHMSYS0000068855"]}
  Alboglossiphonia heteroclita: {rank: species, parent: Alboglossiphonia, checked: EA, code: "22120801", maitland: "22120402", nbn: ["NBNSYS0000013204", "NHMSYS0000068872"], synonyms: [Glossiphonia heteroclita]}
  Helobdella: {rank: genus, parent: Glossiphoniidae, checked: EA, code: "22120700", maitland: "22120700", nbn: ["NBNSYS0000133712", "NHMSYS0021048743"]}
  Helobdella stagnalis: {rank: species, parent: Helobdella, checked: EA, code: "22120701", maitland: "22120701", nbn: ["NBNSYS0000013208", "NHMSYS0021048744"]}
  Hemiclepsis: {rank: genus, parent: Glossiphoniidae, checked: EA, code: "22120300", maitland: "22120300", nbn: ["NBNSYS0000133735"]}
  Hemiclepsis marginata: {rank: species, parent: Hemiclepsis, checked: EA, code: "22120301", maitland: "22120301", nbn: ["NHMSYS0000068875", "NHMSYS0021048745"]}
  Placobdella: {rank: genus, parent: Glossiphoniidae, checked: EA, code: "22120900", maitland: "22120900", nbn: ["NBNSYS0000136607", "NBNSYS0100012360", "NHMSYS0020930710"], synonyms: [Haementeria]}
  Placobdella costata: {rank: species, parent: Placobdella, checked: EA, code: "22120901", maitland: "22120901", nbn: ["NBNSYS0100012361", "NHMSYS0000068876"], synonyms: [Haementeria costata]}
  Theromyzon: {rank: genus, parent: Glossiphoniidae, checked: EA, code: "22120200", maitland: "22120200", nbn: ["NBNSYS0000138401"]}
  Theromyzon tessulatum: {rank: species, parent: Theromyzon, checked: EA, code: "22120201", maitland: "22120201", nbn: ["NHMSYS0000068877"], synonyms: [Theromyzon tesselatum, Theromyzon tessellatum]}
  Arhynchobdellida: {rank: order, parent: Hirudinea, code: "22200000"}
  Gnathobdellae: {rank: suborder, parent: Arhynchobdellida, checked: EA, maitland: "22200000", nbn: ["NBNSYS0100012142"]}
  Hirudinidae: {rank: family, parent: Gnathobdellae, checked: EA, code: "22210000", maitland: "22210000", nbn: ["NBNSYS0000160169"], synonyms: [Hirudidae]}
  Hirudo: {rank: genus, parent: Hirudinidae, checked: EA, code: "22210200", maitland: "22210200", nbn: ["NBNSYS0000133849"]}
  Hirudo medicinalis: {rank: species, parent: Hirudo, checked: EA, code: "22210201", maitland: "22210201", nbn: ["NBNSYS0000022372"]}
  Haemopinae: {rank: subfamily, parent: Hirudinidae, synonyms: [Haemopidae]}
  Haemopis: {rank: genus, parent: Haemopinae, checked: EA, maitland: "22210100", nbn: ["NBNSYS0000133584"]}
  Haemopis sanguisuga: {rank: species, parent: Haemopis, checked: EA, code: "22210101", maitland: "22210101", nbn: ["NBNSYS0000022371"]}
  Pharyngobdellae: {rank: suborder, parent: Arhynchobdellida, checked: EA, maitland: "22300000", nbn: ["NBNSYS0100014306"]}
  Erpobdellidae: {rank: family, parent: Pharyngobdellae, checked: EA, code: "22310000", maitland: "22310000", nbn: ["NBNSYS0000042263"], synonyms: [Herpobdellidae]}
  Erpobdella: {rank: genus, parent: Erpobdellidae, checked: EA, maitland: "22310100", nbn: ["NBNSYS0000037015"]}
  Erpobdella octoculata: {rank: species, parent: Erpobdella, checked: EA, code: "22310101", maitland: "22310101", nbn: ["NBNSYS0000022374"], synonyms: [Herpobdella octoculata]}
  Erpobdella testacea: {rank: species, parent: Erpobdella, checked: EA, code: "22310102", maitland: "22310102", nbn: ["NHMSYS0000068879"]}
  Dina: {rank: genus, parent: Erpobdellidae, checked: EA, maitland: "22310200", nbn: ["NBNSYS0000132477"]}
  Dina lineata: {rank: species, parent: Dina, checked: EA, code: "22310201", maitland: "22310201", nbn: ["NHMSYS0000068878"], synonyms: [Erpobdella lineata]}
  Trocheta: {rank: genus, parent: Erpobdellidae, checked: EA, maitland: "22310300", nbn: ["NBNSYS0000041578", "NHMSYS0020930540"]}
  Trocheta subviridis: {rank: species, parent: Trocheta, checked: EA, code: "22310302", maitland: "22310302", nbn: ["NBNSYS0000022376"]}
  Trocheta bykowskii group: {rank: species group, parent: Trocheta, synonyms: [Trocheta bykowskii/pseudodina]}
  Trocheta pseudodina: {rank: species, parent: Trocheta bykowskii group, checked: EA, code: "22310301", maitland: "22310301", nbn: ["NBNSYS0000022377", "NHMSYS0021130755", "NHMSYS0021048739"], synonyms: [Trocheta bykowskii, Trocheta bykowski]}
  Salifidae: {rank: family, parent: Pharyngobdellae}
  Barbronia: {rank: genus, parent: Salifidae}
  Barbronia weberi: {rank: species, parent: Barbronia, synonyms: [Barbronia weberii]}

format: 1
title: Leeches
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Hirudinea: {rank: subclass, parent: Clitellata, code: "22000000", maitland: "22000000", nbn: ["NBNSYS0000040178"], synonyms: [Hirudinida]}
  Rhynchobdellida: {rank: order, parent: Hirudinea, code: "22100000", maitland: "22100000", nbn: ["NBNSYS0100015029"], synonyms: [Rhynchobdellae]}
  Piscicolidae: {rank: family, parent: Rhynchobdellida, code: "22110000", maitland: "22110000", nbn: ["NBNSYS0000160725"]}
  Piscicola: {rank: genus, parent: Piscicolidae, code: "22110100", maitland: "22110100", nbn: ["NBNSYS0000185707"]}
  Piscicola geometra: {rank: species, parent: Piscicola, code: "22110101", maitland: "22110101", nbn: ["NHMSYS0000068867"]}
  Piscicola siddalli: {rank: species, parent: Piscicola}
  Glossiphoniidae: {rank: family, parent: Rhynchobdellida, code: "22120000", maitland: "22120000", nbn: ["NHMSYS0000068846"]}
  Glossiphonia: {rank: genus group, parent: Glossiphoniidae, code: "22120400", maitland: "22120400", nbn: ["NBNSYS0000042266"], synonyms: [Glossiphonia group]}
  Glossiphonia complanata: {rank: species, parent: Glossiphonia, code: "22120401", maitland: "22120401", nbn: ["NBNSYS0000013205"]}
  Glossiphonia paludosa: {rank: species, parent: Glossiphonia, code: "22120404", maitland: "22120501", nbn: ["NBNSYS0000013206"], synonyms: [Batracobdella paludosa]}
  Glossiphonia verrucata: {rank: species, parent: Glossiphonia, code: "22120403", maitland: "22120601", nbn: ["NBNSYS0000013207"], synonyms: [Boreobdella verrucata]}
  Alboglossiphonia: {rank: genus, parent: Glossiphonia, code: "22120800", maitland: "22120800", nbn: ["NHMSYS0000068855"]}
  Alboglossiphonia heteroclita: {rank: species, parent: Alboglossiphonia, code: "22120801", maitland: "22120402", nbn: ["NBNSYS0000013204"], synonyms: [Glossiphonia heteroclita]}
  Helobdella: {rank: genus, parent: Glossiphoniidae, code: "22120700", maitland: "22120700", nbn: ["NBNSYS0000133712"]}
  Helobdella stagnalis: {rank: species, parent: Helobdella, code: "22120701", maitland: "22120701", nbn: ["NBNSYS0000013208"]}
  Hemiclepsis: {rank: genus, parent: Glossiphoniidae, code: "22120300", maitland: "22120300", nbn: ["NBNSYS0000133735"]}
  Hemiclepsis marginata: {rank: species, parent: Hemiclepsis, code: "22120301", maitland: "22120301", nbn: ["NHMSYS0000068875"]}
  Placobdella: {rank: genus, parent: Glossiphoniidae, code: "22120900", maitland: "22120900", nbn: ["NBNSYS0000136607"]}
  Placobdella costata: {rank: species, parent: Placobdella, code: "22120901", maitland: "22120901", nbn: ["NBNSYS0100012361", "NHMSYS0000068876"], synonyms: [Haementeria costata]}
  Theromyzon: {rank: genus, parent: Glossiphoniidae, code: "22120200", maitland: "22120200", nbn: ["NBNSYS0000138401"]}
  Theromyzon tessulatum: {rank: species, parent: Theromyzon, code: "22120201", maitland: "22120201", nbn: ["NHMSYS0000068877"]}
  Arhynchobdellida: {rank: order, parent: Hirudinea, code: "22200000"}
  Hirudinidae: {rank: family, parent: Arhynchobdellida, code: "22210000", maitland: "22210000", nbn: ["NBNSYS0000160169"]}
  Hirudo: {rank: genus, parent: Hirudinidae, code: "22210200", maitland: "22210200", nbn: ["NBNSYS0000133849"]}
  Hirudo medicinalis: {rank: species, parent: Hirudo, code: "22210201", maitland: "22210201", nbn: ["NBNSYS0000022372"]}
  Haemopinae: {rank: subfamily, parent: Hirudinidae, synonyms: [Haemopidae]}
  Haemopis: {rank: genus, parent: Haemopinae, maitland: "22210100", nbn: ["NBNSYS0000133584"]}
  Haemopis sanguisuga: {rank: species, parent: Haemopis, code: "22210101", maitland: "22210101", nbn: ["NBNSYS0000022371"]}
  Erpobdellidae: {rank: family, parent: Arhynchobdellida, code: "22310000", maitland: "22310000", nbn: ["NBNSYS0000042263"]}
  Erpobdella: {rank: genus, parent: Erpobdellidae, maitland: "22310100", nbn: ["NBNSYS0000037015"]}
  Erpobdella octoculata: {rank: species, parent: Erpobdella, code: "22310101", maitland: "22310101", nbn: ["NBNSYS0000022374"]}
  Erpobdella testacea: {rank: species, parent: Erpobdella, code: "22310102", maitland: "22310102", nbn: ["NHMSYS0000068879"]}
  Dina: {rank: genus, parent: Erpobdellidae, maitland: "22310200", nbn: ["NBNSYS0000132477"]}
  Dina lineata: {rank: species, parent: Dina, code: "22310201", maitland: "22310201", nbn: ["NHMSYS0000068878"], synonyms: [Erpobdella lineata]}
  Trocheta: {rank: genus, parent: Erpobdellidae, maitland: "22310300", nbn: ["NBNSYS0000041578"]}
  Trocheta subviridis: {rank: species, parent: Trocheta, code: "22310302", maitland: "22310302", nbn: ["NBNSYS0000022376"]}
  Trocheta bykowskii group: {rank: species group, parent: Trocheta, synonyms: [Trocheta bykowskii/pseudodina]}
  Trocheta bykowskii: {rank: species, parent: Trocheta bykowskii group, code: "22310301", maitland: "22310301", nbn: ["NBNSYS0000022377"]}
  Trocheta pseudodina: {rank: species, parent: Trocheta bykowskii group}
  Salifidae: {rank: family, parent: Arhynchobdellida}
  Barbronia: {rank: genus, parent: Salifidae}
  Barbronia weberi: {rank: species, parent: Barbronia}

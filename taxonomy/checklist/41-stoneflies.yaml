format: 1
title: Stoneflies
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Plecoptera: {rank: order, parent: Insecta, code: "41000000", maitland: "41000000", nbn: ["NBNSYS0000040172", "NBNSYS0100011969", "NBNSYS0100015224", "NHMSYS0000841058"], synonyms: [Filipalpia, Setipalpia]}
  Taeniopterygidae: {rank: family, parent: Plecoptera, checked: EA, code: "41110000", maitland: "41110000", nbn: ["NBNSYS0000161088"]}
  Brachyptera: {rank: genus, parent: Taeniopterygidae, checked: EA, code: "41110300", maitland: "41110300", nbn: ["NBNSYS0000130990", "NHMSYS0020316243"]}
  Brachyptera putata: {rank: species, parent: Brachyptera, checked: EA, code: "41110301", maitland: "41110301", nbn: ["NBNSYS0000022413"]}
  Brachyptera risi: {rank: species, parent: Brachyptera, checked: EA, code: "41110302", maitland: "41110302", nbn: ["NBNSYS0000022414"], synonyms: [Brachyptera risii, Taeniopteryx risi]}
  Rhabdiopteryx: {rank: genus, parent: Taeniopterygidae, checked: EA, code: "41110200", maitland: "41110200", nbn: ["NBNSYS0000137282", "NHMSYS0020316290"]}
  Rhabdiopteryx acuminata: {rank: species, parent: Rhabdiopteryx, checked: EA, code: "41110201", maitland: "41110201", nbn: ["NBNSYS0000022415", "NHMSYS0020316291"], synonyms: [Rhabdiopteryx anglica]}
  Taeniopteryx: {rank: genus, parent: Taeniopterygidae, checked: EA, code: "41110100", maitland: "41110100", nbn: ["NBNSYS0000138216", "NHMSYS0020316294"]}
  Taeniopteryx nebulosa: {rank: species, parent: Taeniopteryx, checked: EA, code: "41110101", maitland: "41110101", nbn: ["NBNSYS0000022416", "NHMSYS0000629066", "NHMSYS0020784625"], synonyms: [Taeniopteryx nebulosa subsp. brittanica]}
  Nemouridae: {rank: family, parent: Plecoptera, checked: EA, code: "41120000", maitland: "41120000", nbn: ["NBNSYS0000042302"]}
  Amphinemura: {rank: genus, parent: Nemouridae, checked: EA, code: "41120200", maitland: "41120200", nbn: ["NBNSYS0000042239", "NHMSYS0020316238"]}
  Amphinemura standfussi: {rank: species, parent: Amphinemura, checked: EA, code: "41120201", maitland: "41120201", nbn: ["NBNSYS0000022417", "NHMSYS0020316239"], synonyms: [Amphinemura standfussii]}
  Amphinemura sulcicollis: {rank: species, parent: Amphinemura, checked: EA, code: "41120202", maitland: "41120202", nbn: ["NBNSYS0000022418", "NHMSYS0020316240"], synonyms: [Amphinemura cinerea]}
  Nemoura: {rank: genus, parent: Nemouridae, checked: EA, code: "41120400", maitland: "41120400", nbn: ["NBNSYS0000042301", "NHMSYS0020316262"]}
  Nemoura avicularis: {rank: species, parent: Nemoura, checked: EA, code: "41120401", maitland: "41120401", nbn: ["NBNSYS0000022419"]}
  Nemoura cinerea: {rank: species, parent: Nemoura, checked: EA, code: "41120403", maitland: "41120403", nbn: ["NBNSYS0000022421"], synonyms: [Nemoura variegata]}
  Nemoura dubitans: {rank: species, parent: Nemoura, checked: EA, code: "41120404", maitland: "41120404", nbn: ["NBNSYS0000022422"]}
  Nemoura lacustris: {rank: species, parent: Nemoura, checked: EA, nbn: ["NHMSYS0021006644"]}
  Nemoura cambrica group: {rank: species group, parent: Nemoura, checked: SEPA, code: "4112040Z", maitland: "4112040Z", synonyms: [Nemoura cambrica/erratica]}
  Nemoura cambrica: {rank: species, parent: Nemoura cambrica group, checked: EA, code: "41120402", maitland: "41120402", nbn: ["NBNSYS0000022420"]}
  Nemoura erratica: {rank: species, parent: Nemoura cambrica group, checked: EA, code: "41120405", maitland: "41120405", nbn: ["NBNSYS0000022423"]}
  Nemurella: {rank: genus, parent: Nemouridae, checked: EA, code: "41120300", maitland: "41120300", nbn: ["NBNSYS0000135525", "NHMSYS0020316271"]}
  Nemurella pictetii: {rank: species, parent: Nemurella, checked: SEPA, code: "41120301", maitland: "41120301", nbn: ["NBNSYS0100013713", "NHMSYS0020316272"], synonyms: [Nemurella picteti, Nemurella inconspicua]}
  Protonemura: {rank: genus, parent: Nemouridae, checked: EA, code: "41120100", maitland: "41120100", nbn: ["NBNSYS0000042323", "NHMSYS0020316289"]}
  Protonemura meyeri: {rank: species, parent: Protonemura, checked: EA, code: "41120101", maitland: "41120101", nbn: ["NBNSYS0000022425"], synonyms: [Protonemura meyerii, Nemoura meyeri]}
  Protonemura montana: {rank: species, parent: Protonemura, checked: EA, code: "41120102", maitland: "41120102", nbn: ["NBNSYS0000022426"]}
  Protonemura praecox: {rank: species, parent: Protonemura, checked: EA, code: "41120103", maitland: "41120103", nbn: ["NBNSYS0000022427"]}
  Leuctridae: {rank: family, parent: Plecoptera, checked: EA, code: "41130000", maitland: "41130000", nbn: ["NBNSYS0000160305"]}
  Leuctra: {rank: genus, parent: Leuctridae, checked: EA, code: "41130100", maitland: "41130100", nbn: ["NBNSYS0000042291", "NHMSYS0020316258"]}
  Leuctra fusca: {rank: species, parent: Leuctra, checked: EA, code: "41130101", maitland: "41130101", nbn: ["NBNSYS0000022428"], synonyms: [Leuctra fusciventris]}
  Leuctra geniculata: {rank: species, parent: Leuctra, checked: EA, code: "41130102", maitland: "41130102", nbn: ["NBNSYS0000022429"], synonyms: [Euleuctra geniculata]}
  Leuctra hippopus: {rank: species, parent: Leuctra, checked: EA, code: "41130103", maitland: "41130103", nbn: ["NBNSYS0000022430", "NHMSYS0020316259"]}
  Leuctra inermis: {rank: species, parent: Leuctra, checked: EA, code: "41130104", maitland: "41130104", nbn: ["NBNSYS0000022431", "NHMSYS0020316260"]}
  Leuctra moselyi: {rank: species, parent: Leuctra, checked: EA, code: "41130105", maitland: "41130105", nbn: ["NBNSYS0000022432"], synonyms: [Leuctra moselyii]}
  Leuctra nigra: {rank: species, parent: Leuctra, checked: EA, code: "41130106", maitland: "41130106", nbn: ["NBNSYS0000022433"]}
  Capniidae: {rank: family, parent: Plecoptera, checked: EA, code: "41140000", maitland: "41140000", nbn: ["NBNSYS0000159582"], synonyms: [Capnidae]}
  Capnia: {rank: genus group, parent: Capniidae, checked: EA, code: "41140100", maitland: "41140100", nbn: ["NBNSYS0000131242", "NHMSYS0020316245"]}
  Capnia atra: {rank: species, parent: Capnia, checked: EA, code: "41140101", maitland: "41140101", nbn: ["NBNSYS0000022434"]}
  Capnia vidua: {rank: species, parent: Capnia, checked: EA, code: "41140103", maitland: "41140103", nbn: ["NBNSYS0000100072", "NHMSYS0000629047", "NBNSYS0000022436", "NHMSYS0020316247"], synonyms: [Capnia vidua subsp. anglica]}
  Zwicknia: {rank: genus, parent: Capnia}
  Zwicknia bifrons: {rank: species, parent: Zwicknia, code: "41140102", maitland: "41140102", nbn: ["NBNSYS0000022435", "NHMSYS0021167569"], synonyms: [Capnia bifrons]}
  Perlodidae: {rank: family, parent: Plecoptera, checked: EA, code: "41210000", maitland: "41210000", nbn: ["NBNSYS0000042311"]}
  Diura: {rank: genus, parent: Perlodidae, checked: EA, code: "41210300", maitland: "41210300", nbn: ["NBNSYS0000132568", "NHMSYS0020316253"]}
  Diura bicaudata: {rank: species, parent: Diura, checked: EA, code: "41210301", maitland: "41210301", nbn: ["NBNSYS0000022437", "NHMSYS0020316254"]}
  Isogenus: {rank: genus, parent: Perlodidae, checked: EA, code: "41210100", maitland: "41210100", nbn: ["NBNSYS0000134158", "NHMSYS0020316255"]}
  Isogenus nubecula: {rank: species, parent: Isogenus, checked: EA, code: "41210101", maitland: "41210101", nbn: ["NBNSYS0000022438"]}
  Isoperla: {rank: genus, parent: Perlodidae, checked: EA, code: "41210400", maitland: "41210400", nbn: ["NBNSYS0000134163", "NHMSYS0020316256"]}
  Isoperla grammatica: {rank: species, parent: Isoperla, checked: EA, code: "41210401", maitland: "41210401", nbn: ["NBNSYS0000022439"], synonyms: [Chloroperla grammatica]}
  Isoperla obscura: {rank: species, parent: Isoperla, checked: EA, code: "41210402", maitland: "41210402", nbn: ["NBNSYS0000022440"]}
  Perlodes: {rank: genus, parent: Perlodidae, checked: EA, code: "41210200", maitland: "41210200", nbn: ["NBNSYS0000136286", "NHMSYS0020316280"]}
  Perlodes microcephalus: {rank: species, parent: Perlodes, code: "41210201", maitland: "41210201", nbn: ["NBNSYS0000022441"], synonyms: [Perlodes microcephala]}
  Perlodes mortoni: {rank: subspecies, parent: Perlodes microcephalus, checked: EA, nbn: ["NHMSYS0021168023"], synonyms: [Perlodes mortonii]}
  Perlidae: {rank: family, parent: Plecoptera, checked: EA, code: "41220000", maitland: "41220000", nbn: ["NBNSYS0000160662"]}
  Dinocras: {rank: genus, parent: Perlidae, checked: EA, code: "41220100", maitland: "41220100", nbn: ["NBNSYS0000132486", "NHMSYS0020316252"]}
  Dinocras cephalotes: {rank: species, parent: Dinocras, checked: EA, code: "41220101", maitland: "41220101", nbn: ["NBNSYS0000022442"], synonyms: [Perla cephalotes]}
  Perla: {rank: genus, parent: Perlidae, checked: EA, code: "41220200", maitland: "41220200", nbn: ["NBNSYS0000136285", "NHMSYS0020316273"]}
  Perla bipunctata: {rank: species, parent: Perla, checked: EA, code: "41220201", maitland: "41220201", nbn: ["NBNSYS0000022443"]}
  Perla carlukiana: {rank: subspecies, parent: Perla bipunctata}
  Chloroperlidae: {rank: family, parent: Plecoptera, checked: EA, code: "41230000", maitland: "41230000", nbn: ["NBNSYS0000159672"]}
  Chloroperla: {rank: genus group, parent: Chloroperlidae, checked: EA, code: "41230100", maitland: "41230100", nbn: ["NBNSYS0000042253", "NHMSYS0020316249"], synonyms: [Chloroperla group]}
  Chloroperla tripunctata: {rank: species, parent: Chloroperla, checked: EA, code: "41230103", maitland: "41230103", nbn: ["NBNSYS0000022446"], synonyms: [Isopteryx tripunctata]}
  Siphonoperla: {rank: genus, parent: Chloroperla, checked: SEPA, code: "41230300", maitland: "41230300", nbn: ["NHMSYS0020316292"]}
  Siphonoperla torrentium: {rank: species, parent: Siphonoperla, code: "41230301", maitland: "41230102", nbn: ["NBNSYS0000022445", "NBNSYS0000156799"], synonyms: [Chloroperla torrentium, Isopteryx torrentium]}
  Xanthoperla: {rank: genus, parent: Chloroperla, checked: SEPA, code: "41230200", maitland: "41230200", nbn: ["NHMSYS0020316296"]}
  Xanthoperla apicalis: {rank: species, parent: Xanthoperla, code: "41230101", maitland: "41230101", nbn: ["NBNSYS0000022444", "NBNSYS0000159130"], synonyms: [Chloroperla apicalis]}

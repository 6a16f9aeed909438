format: 1
title: Stoneflies
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Plecoptera: {rank: order, parent: Insecta, code: "41000000", maitland: "41000000", nbn: ["NBNSYS0000040172"]}
  Taeniopterygidae: {rank: family, parent: Plecoptera, code: "41110000", maitland: "41110000", nbn: ["NBNSYS0000161088"]}
  Brachyptera: {rank: genus, parent: Taeniopterygidae, code: "41110300", maitland: "41110300", nbn: ["NBNSYS0000130990"]}
  Brachyptera putata: {rank: species, parent: Brachyptera, code: "41110301", maitland: "41110301", nbn: ["NBNSYS0000022413"]}
  Brachyptera risi: {rank: species, parent: Brachyptera, code: "41110302", maitland: "41110302", nbn: ["NBNSYS0000022414"]}
  Rhabdiopteryx: {rank: genus, parent: Taeniopterygidae, code: "41110200", maitland: "41110200", nbn: ["NBNSYS0000137282"]}
  Rhabdiopteryx acuminata: {rank: species, parent: Rhabdiopteryx, code: "41110201", maitland: "41110201", nbn: ["NBNSYS0000022415"], synonyms: [Rhabdiopteryx anglica]}
  Taeniopteryx: {rank: genus, parent: Taeniopterygidae, code: "41110100", maitland: "41110100", nbn: ["NBNSYS0000138216"]}
  Taeniopteryx nebulosa: {rank: species, parent: Taeniopteryx, code: "41110101", maitland: "41110101", nbn: ["NBNSYS0000022416"]}
  Nemouridae: {rank: family, parent: Plecoptera, code: "41120000", maitland: "41120000", nbn: ["NBNSYS0000042302"]}
  Amphinemura: {rank: genus, parent: Nemouridae, code: "41120200", maitland: "41120200", nbn: ["NBNSYS0000042239"]}
  Amphinemura standfussi: {rank: species, parent: Amphinemura, code: "41120201", maitland: "41120201", nbn: ["NBNSYS0000022417"]}
  Amphinemura sulcicollis: {rank: species, parent: Amphinemura, code: "41120202", maitland: "41120202", nbn: ["NBNSYS0000022418"]}
  Nemoura: {rank: genus, parent: Nemouridae, code: "41120400", maitland: "41120400", nbn: ["NBNSYS0000042301"]}
  Nemoura avicularis: {rank: species, parent: Nemoura, code: "41120401", maitland: "41120401", nbn: ["NBNSYS0000022419"]}
  Nemoura cinerea: {rank: species, parent: Nemoura, code: "41120403", maitland: "41120403", nbn: ["NBNSYS0000022421"], synonyms: [Nemoura variegata]}
  Nemoura dubitans: {rank: species, parent: Nemoura, code: "41120404", maitland: "41120404", nbn: ["NBNSYS0000022422"]}
  Nemoura lacustris: {rank: species, parent: Nemoura}
  Nemoura cambrica group: {rank: species group, parent: Nemoura, code: "4112040Z", maitland: "4112040Z", synonyms: [Nemoura cambrica/erratica]}
  Nemoura cambrica: {rank: species, parent: Nemoura cambrica group, code: "41120402", maitland: "41120402", nbn: ["NBNSYS0000022420"]}
  Nemoura erratica: {rank: species, parent: Nemoura cambrica group, code: "41120405", maitland: "41120405", nbn: ["NBNSYS0000022423"]}
  Nemurella: {rank: genus, parent: Nemouridae, code: "41120300", maitland: "41120300", nbn: ["NBNSYS0000135525"]}
  Nemurella pictetii: {rank: species, parent: Nemurella, code: "41120301", maitland: "41120301", nbn: ["NBNSYS0100013706", "NBNSYS0100013713", "NHMSYS0020316272"], synonyms: [Nemurella picteti, Nemurella inconspicua]}
  Protonemura: {rank: genus, parent: Nemouridae, code: "41120100", maitland: "41120100", nbn: ["NBNSYS0000042323"]}
  Protonemura meyeri: {rank: species, parent: Protonemura, code: "41120101", maitland: "41120101", nbn: ["NBNSYS0000022425"]}
  Protonemura montana: {rank: species, parent: Protonemura, code: "41120102", maitland: "41120102", nbn: ["NBNSYS0000022426"]}
  Protonemura praecox: {rank: species, parent: Protonemura, code: "41120103", maitland: "41120103", nbn: ["NBNSYS0000022427"]}
  Leuctridae: {rank: family, parent: Plecoptera, code: "41130000", maitland: "41130000", nbn: ["NBNSYS0000160305"]}
  Leuctra: {rank: genus, parent: Leuctridae, code: "41130100", maitland: "41130100", nbn: ["NBNSYS0000042291"]}
  Leuctra fusca: {rank: species, parent: Leuctra, code: "41130101", maitland: "41130101", nbn: ["NBNSYS0000022428"], synonyms: [Leuctra fusciventris]}
  Leuctra geniculata: {rank: species, parent: Leuctra, code: "41130102", maitland: "41130102", nbn: ["NBNSYS0000022429"], synonyms: [Euleuctra geniculata]}
  Leuctra hippopus: {rank: species, parent: Leuctra, code: "41130103", maitland: "41130103", nbn: ["NBNSYS0000022430"]}
  Leuctra inermis: {rank: species, parent: Leuctra, code: "41130104", maitland: "41130104", nbn: ["NBNSYS0000022431"]}
  Leuctra moselyi: {rank: species, parent: Leuctra, code: "41130105", maitland: "41130105", nbn: ["NBNSYS0000022432"]}
  Leuctra nigra: {rank: species, parent: Leuctra, code: "41130106", maitland: "41130106", nbn: ["NBNSYS0000022433"]}
  Capniidae: {rank: family, parent: Plecoptera, code: "41140000", maitland: "41140000", nbn: ["NBNSYS0000159582"]}
  Capnia: {rank: genus group, parent: Capniidae, code: "41140100", maitland: "41140100", nbn: ["NBNSYS0000131242"]}
  Capnia atra: {rank: species, parent: Capnia, code: "41140101", maitland: "41140101", nbn: ["NBNSYS0000022434"]}
  Capnia vidua: {rank: species, parent: Capnia, code: "41140103", maitland: "41140103", nbn: ["NBNSYS0000100072"]}
  Zwicknia: {rank: genus, parent: Capnia}
  Zwicknia bifrons: {rank: species, parent: Zwicknia, code: "41140102", maitland: "41140102", nbn: ["NBNSYS0000022435"], synonyms: [Capnia bifrons]}
  Perlodidae: {rank: family, parent: Plecoptera, code: "41210000", maitland: "41210000", nbn: ["NBNSYS0000042311"]}
  Diura: {rank: genus, parent: Perlodidae, code: "41210300", maitland: "41210300", nbn: ["NBNSYS0000132568"]}
  Diura bicaudata: {rank: species, parent: Diura, code: "41210301", maitland: "41210301", nbn: ["NBNSYS0000022437"]}
  Isogenus: {rank: genus, parent: Perlodidae, code: "41210100", maitland: "41210100", nbn: ["NBNSYS0000134158"]}
  Isogenus nubecula: {rank: species, parent: Isogenus, code: "41210101", maitland: "41210101", nbn: ["NBNSYS0000022438"]}
  Isoperla: {rank: genus, parent: Perlodidae, code: "41210400", maitland: "41210400", nbn: ["NBNSYS0000134163"]}
  Isoperla grammatica: {rank: species, parent: Isoperla, code: "41210401", maitland: "41210401", nbn: ["NBNSYS0000022439"]}
  Isoperla obscura: {rank: species, parent: Isoperla, code: "41210402", maitland: "41210402", nbn: ["NBNSYS0000022440"]}
  Perlodes: {rank: genus, parent: Perlodidae, code: "41210200", maitland: "41210200", nbn: ["NBNSYS0000136286"]}
  Perlodes microcephalus: {rank: species, parent: Perlodes, code: "41210201", maitland: "41210201", nbn: ["NBNSYS0000022441"], synonyms: [Perlodes microcephala]}
  Perlodes mortoni: {rank: subspecies, parent: Perlodes microcephalus}
  Perlidae: {rank: family, parent: Plecoptera, code: "41220000", maitland: "41220000", nbn: ["NBNSYS0000160662"]}
  Dinocras: {rank: genus, parent: Perlidae, code: "41220100", maitland: "41220100", nbn: ["NBNSYS0000132486"]}
  Dinocras cephalotes: {rank: species, parent: Dinocras, code: "41220101", maitland: "41220101", nbn: ["NBNSYS0000022442"], synonyms: [Perla cephalotes]}
  Perla: {rank: genus, parent: Perlidae, code: "41220200", maitland: "41220200", nbn: ["NBNSYS0000136285"]}
  Perla bipunctata: {rank: species, parent: Perla, code: "41220201", maitland: "41220201", nbn: ["NBNSYS0000022443"]}
  Perla carlukiana: {rank: subspecies, parent: Perla bipunctata}
  Chloroperlidae: {rank: family, parent: Plecoptera, code: "41230000", maitland: "41230000", nbn: ["NBNSYS0000159672"]}
  Chloroperla: {rank: genus group, parent: Chloroperlidae, code: "41230100", maitland: "41230100", nbn: ["NBNSYS0000042253"], synonyms: [Chloroperla group]}
  Chloroperla tripunctata: {rank: species, parent: Chloroperla, code: "41230103", maitland: "41230103", nbn: ["NBNSYS0000022446"]}
  Siphonoperla: {rank: genus, parent: Chloroperla, code: "41230300", maitland: "41230300", nbn: ["NHMSYS0020316292"]}
  Siphonoperla torrentium: {rank: species, parent: Siphonoperla, code: "41230301", maitland: "41230102", nbn: ["NBNSYS0000022445"], synonyms: [Chloroperla torrentium]}
  Xanthoperla: {rank: genus, parent: Chloroperla, code: "41230200", maitland: "41230200", nbn: ["NHMSYS0020316296"]}
  Xanthoperla apicalis: {rank: species, parent: Xanthoperla, code: "41230101", maitland: "41230101", nbn: ["NBNSYS0000022444"], synonyms: [Chloroperla apicalis]}

format: 1
title: Water fleas, copepods and other small crustaceans
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Branchiopoda: {rank: class, parent: Crustacea, checked: EA, nbn: ["NBNSYS0000159534", "NHMSYS0021049509"]}
  Anostraca: {rank: order, parent: Branchiopoda, code: "27000000", maitland: "27000000", nbn: ["NBNSYS0000159374"]}
  Chirocephalidae: {rank: family, parent: Anostraca, checked: EA, maitland: "27020000", nbn: ["NBNSYS0000159667"]}
  Chirocephalus: {rank: genus, parent: Chirocephalidae, checked: EA, code: "27020100", maitland: "27020100", nbn: ["NBNSYS0000131552", "NHMSYS0001593329"]}
  Chirocephalus diaphanus: {rank: species, parent: Chirocephalus, checked: EA, code: "27020101", maitland: "27020101", nbn: ["NBNSYS0000032968"]}
  Artemiidae: {rank: family, parent: Anostraca, checked: EA, maitland: "27010000", nbn: ["NBNSYS0000159435"], synonyms: [Artemidae]}
  Artemia: {rank: genus, parent: Artemiidae, checked: EA, code: "27010100", maitland: "27010100", nbn: ["NBNSYS0000130558", "NHMSYS0001593214"]}
  Artemia salina: {rank: species, parent: Artemia, checked: EA, code: "27010101", maitland: "27010101", nbn: ["NBNSYS0000032967"]}
  Notostraca: {rank: order, parent: Branchiopoda, code: "28000000", maitland: "28000000", nbn: ["NBNSYS0000160536"]}
  Triopsidae: {rank: family, parent: Notostraca, checked: EA, maitland: "28010000", nbn: ["NBNSYS0000161199"]}
  Triops: {rank: genus, parent: Triopsidae, checked: EA, code: "28010100", maitland: "28010100", nbn: ["NBNSYS0000138659", "NHMSYS0001593934"]}
  Triops cancriformis: {rank: species, parent: Triops, checked: EA, code: "28010101", maitland: "28010101", nbn: ["NBNSYS0000032970"]}
  Diplostraca: {rank: order, parent: Branchiopoda}
  Cladocera: {rank: suborder, parent: Diplostraca, code: "29000000", maitland: "29000000", nbn: ["NBNSYS0000042567"]}
  Leptodoridae: {rank: family, parent: Cladocera, checked: EA, code: "29210000", maitland: "29210000", nbn: ["NBNSYS0000160295"]}
  Leptodora: {rank: genus, parent: Leptodoridae, checked: EA, code: "29210100", maitland: "29210100", nbn: ["NBNSYS0000134479", "NHMSYS0001593659"]}
  Leptodora kindtii: {rank: species, parent: Leptodora, code: "29210101", maitland: "29210101", nbn: ["NBNSYS0000013791", "NHMSYS0001593660"], synonyms: [Leptodora kindti]}
  Sididae: {rank: family, parent: Cladocera, checked: EA, code: "29310000", maitland: "29310000", nbn: ["NBNSYS0000160994"]}
  Diaphanosoma: {rank: genus, parent: Sididae, checked: EA, code: "29310100", maitland: "29310100", nbn: ["NBNSYS0000132374", "NHMSYS0001593517"]}
  Diaphanosoma brachyurum: {rank: species, parent: Diaphanosoma, checked: EA, code: "29310101", maitland: "29310101", nbn: ["NBNSYS0000013704", "NHMSYS0001593518"]}
  Diaphanosoma leuchtenbergianum: {rank: species, parent: Diaphanosoma, checked: EA, maitland: "29310102", nbn: ["NBNSYS0000145927"]}
  Latona: {rank: genus, parent: Sididae, checked: EA, code: "29310200", maitland: "29310200", nbn: ["NBNSYS0000134388", "NHMSYS0001593655"]}
  Latona setifera: {rank: species, parent: Latona, checked: EA, code: "29310201", maitland: "29310201", nbn: ["NHMSYS0001593656", "NBNSYS0000013705"]}
  Sida: {rank: genus, parent: Sididae, checked: EA, code: "29310300", maitland: "29310300", nbn: ["NHMSYS0000570859", "NHMSYS0001593876"]}
  Sida crystallina: {rank: species, parent: Sida, checked: EA, code: "29310301", maitland: "29310301", nbn: ["NBNSYS0000013706", "NHMSYS0001593878"]}
  Holopediidae: {rank: family, parent: Cladocera, code: "29320000", maitland: "29320000", nbn: ["NBNSYS0000160174", "NHMSYS0001593622"], synonyms: [Holopedidae]}
  Holopedium: {rank: genus, parent: Holopediidae, checked: SEPA, code: "29320100", maitland: "29320100", nbn: ["NBNSYS0000133866", "NHMSYS0020234174"]}
  Holopedium gibberum: {rank: species, parent: Holopedium, checked: EA, code: "29320101", maitland: "29320101", nbn: ["NBNSYS0000013707", "NHMSYS0001593624"]}
  Daphniidae: {rank: family, parent: Cladocera, checked: EA, code: "29410000", maitland: "29410000", nbn: ["NBNSYS0000159823"]}
  Ceriodaphnia: {rank: genus, parent: Daphniidae, checked: EA, code: "29410100", maitland: "29410100", nbn: ["NBNSYS0000131424", "NHMSYS0001593319"]}
  Ceriodaphnia dubia: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410101", maitland: "29410101", nbn: ["NBNSYS0000013708", "NHMSYS0001593320"]}
  Ceriodaphnia laticaudata: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410102", maitland: "29410102", nbn: ["NBNSYS0000013709", "NHMSYS0001593321"]}
  Ceriodaphnia megops: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410103", maitland: "29410103", nbn: ["NBNSYS0000013710", "NHMSYS0001593322"]}
  Ceriodaphnia pulchella: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410104", maitland: "29410104", nbn: ["NBNSYS0000013711", "NHMSYS0001593323"]}
  Ceriodaphnia quadrangula: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410105", maitland: "29410105", nbn: ["NBNSYS0000013712", "NHMSYS0001593324"]}
  Ceriodaphnia reticulata: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410107", maitland: "29410107", nbn: ["NBNSYS0000013713", "NHMSYS0001593325"]}
  Ceriodaphnia setosa: {rank: species, parent: Ceriodaphnia, checked: EA, code: "29410108", maitland: "29410108", nbn: ["NBNSYS0000013714", "NHMSYS0001593327"]}
  Daphnia: {rank: genus, parent: Daphniidae, checked: EA, code: "29410200", maitland: "29410200", nbn: ["NBNSYS0000037039", "NHMSYS0001593474"]}
  Daphnia galeata: {rank: species, parent: Daphnia, checked: EA, code: "29410205", maitland: "29410205", nbn: ["NBNSYS0000013720", "NHMSYS0001593484"]}
  Daphnia hyalina: {rank: species, parent: Daphnia, checked: EA, code: "29410206", maitland: "29410206", nbn: ["NBNSYS0000013719", "NHMSYS0001593485"]}
  Daphnia longispina: {rank: species, parent: Daphnia, checked: EA, code: "29410207", maitland: "29410207", nbn: ["NBNSYS0000013721", "NHMSYS0001593486"]}
  Daphnia magna: {rank: species, parent: Daphnia, checked: EA, code: "29410208", maitland: "29410208", nbn: ["NBNSYS0000013722", "NHMSYS0001593477"]}
  Daphnia obtusa: {rank: species, parent: Daphnia, checked: EA, code: "29410209", maitland: "29410209", nbn: ["NBNSYS0000013723", "NHMSYS0001593487"]}
  Daphnia pulex: {rank: species, parent: Daphnia, checked: EA, code: "29410211", maitland: "29410211", nbn: ["NBNSYS0000013724", "NHMSYS0001593488"]}
  Daphnia ambigua: {rank: species, parent: Daphnia, checked: EA, code: "29410201", maitland: "29410201", nbn: ["NBNSYS0000013715", "NHMSYS0001593480"]}
  Daphnia atkinsoni: {rank: species, parent: Daphnia, checked: EA, code: "29410202", maitland: "29410202", nbn: ["NBNSYS0000013716", "NHMSYS0001593476"]}
  Daphnia cucullata: {rank: species, parent: Daphnia, checked: EA, code: "29410203", maitland: "29410203", nbn: ["NBNSYS0000013717", "NHMSYS0001593482"]}
  Daphnia curvirostris: {rank: species, parent: Daphnia, checked: EA, code: "29410204", maitland: "29410204", nbn: ["NBNSYS0000013718", "NHMSYS0001593483"]}
  Daphnia parvula: {rank: species, parent: Daphnia, checked: SEPA, code: "29410210", maitland: "29410210"}
  Daphnia rosea: {rank: species, parent: Daphnia, checked: SEPA, code: "29410212", maitland: "29410212"}
  Scapholeberis: {rank: genus group, parent: Daphniidae, checked: EA, code: "29410400", maitland: "29410400", nbn: ["NBNSYS0000137545", "NHMSYS0001593871"]}
  Scapholeberis mucronata: {rank: species, parent: Scapholeberis, checked: EA, code: "29410401", maitland: "29410401", nbn: ["NBNSYS0000013729", "NHMSYS0001593872"]}
  Megafenestra: {rank: genus, parent: Scapholeberis, checked: SEPA, code: "29410300", maitland: "29410300"}
  Megafenestra aurita: {rank: species, parent: Megafenestra, checked: SEPA, code: "29410301", maitland: "29410301", nbn: ["NBNSYS0000013728", "NHMSYS0001593714"], synonyms: [Scapholeberis aurita]}
  Simocephalus: {rank: genus, parent: Daphniidae, checked: EA, code: "29410500", maitland: "29410500", nbn: ["NBNSYS0000137775", "NHMSYS0001593879"]}
  Simocephalus vetulus: {rank: species, parent: Simocephalus, checked: EA, code: "29410503", maitland: "29410503", nbn: ["NBNSYS0000013732", "NHMSYS0001593882"]}
  Simocephalus exspinosus: {rank: species, parent: Simocephalus, checked: EA, code: "29410501", maitland: "29410501", nbn: ["NBNSYS0000013730", "NHMSYS0001593880"]}
  Simocephalus serrulatus: {rank: species, parent: Simocephalus, checked: EA, code: "29410502", maitland: "29410502", nbn: ["NBNSYS0000013731", "NHMSYS0001593881"]}
  Moinidae: {rank: family, parent: Cladocera, checked: EA, code: "29420000", maitland: "29420000", nbn: ["NBNSYS0100013208"]}
  Moina: {rank: genus, parent: Moinidae, checked: EA, code: "29420100", maitland: "29420100", nbn: ["NBNSYS0000135261", "NHMSYS0001593735"]}
  Moina brachiata: {rank: species, parent: Moina, checked: EA, code: "29420101", maitland: "29420101", nbn: ["NBNSYS0000013726", "NHMSYS0001593736"]}
  Moina macrocopa: {rank: species, parent: Moina, checked: EA, code: "29420102", maitland: "29420102", nbn: ["NBNSYS0000013727", "NHMSYS0001593737"]}
  Moina micrura: {rank: species, parent: Moina, checked: EA, code: "29420103", maitland: "29420103", nbn: ["NBNSYS0100013207"]}
  Bosminidae: {rank: family, parent: Cladocera, checked: EA, code: "29430000", maitland: "29430000", nbn: ["NBNSYS0100009676"]}
  Bosmina: {rank: genus, parent: Bosminidae, checked: EA, code: "29430100", maitland: "29430100", nbn: ["NBNSYS0000130946", "NHMSYS0001593230"]}
  Bosmina coregoni: {rank: species, parent: Bosmina, checked: EA, code: "29430101", maitland: "29430101", nbn: ["NBNSYS0000013734", "NHMSYS0001593234"]}
  Bosmina longirostris: {rank: species, parent: Bosmina, checked: EA, code: "29430102", maitland: "29430102", nbn: ["NBNSYS0000013733", "NHMSYS0001593232"]}
  Bosmina longispina: {rank: species, parent: Bosmina, checked: EA, code: "29430104", maitland: "29430104", nbn: ["NBNSYS0100009675", "NHMSYS0020110440"]}
  Ilyocryptidae: {rank: family, parent: Cladocera, code: "29440000", maitland: "29440000"}
  Ilyocryptus: {rank: genus, parent: Ilyocryptidae, checked: SEPA, code: "29440100", maitland: "29440100", nbn: ["NBNSYS0000134106", "NHMSYS0001593626"]}
  Ilyocryptus acutifrons: {rank: species, parent: Ilyocryptus, maitland: "29440101", nbn: ["NBNSYS0100012584", "NHMSYS0001593627"], synonyms: [Ilyocryptus acutifrcns]}
  Ilyocryptus agilis: {rank: species, parent: Ilyocryptus, checked: EA, code: "29440102", maitland: "29440102", nbn: ["NBNSYS0000013738", "NHMSYS0001593628"]}
  Ilyocryptus sordidus: {rank: species, parent: Ilyocryptus, checked: EA, code: "29440103", maitland: "29440103", nbn: ["NBNSYS0000013739", "NHMSYS0001593629"]}
  Acantholeberidae: {rank: family, parent: Cladocera, code: "29480000", maitland: "29480000"}
  Acantholeberis: {rank: genus, parent: Acantholeberidae, checked: SEPA, code: "29480100", maitland: "29480100", nbn: ["NBNSYS0000139253", "NHMSYS0001593155"]}
  Acantholeberis curvirostris: {rank: species, parent: Acantholeberis, checked: EA, code: "29480101", maitland: "29480101", nbn: ["NBNSYS0000013735", "NHMSYS0001593156"]}
  Macrothricidae: {rank: family, parent: Cladocera, checked: EA, code: "29490000", maitland: "29490000", nbn: ["NBNSYS0000160371"], synonyms: [Ophryoxidae]}
  Macrothrix: {rank: genus, parent: Macrothricidae, checked: EA, code: "29490300", maitland: "29490300", nbn: ["NBNSYS0000134846", "NHMSYS0001593699"]}
  Macrothrix rosea: {rank: species, parent: Macrothrix, checked: SEPA, code: "29490303", maitland: "29490303", nbn: ["NBNSYS0000146529", "NHMSYS0001593702"], synonyms: [Echinisca rosea]}
  Macrothrix hirsuticornis: {rank: species, parent: Macrothrix, checked: EA, code: "29490301", maitland: "29490301", nbn: ["NBNSYS0000013741", "NHMSYS0001593700"]}
  Macrothrix laticornis: {rank: species, parent: Macrothrix, checked: EA, code: "29490302", maitland: "29490302", nbn: ["NBNSYS0000013742", "NHMSYS0001593701"]}
  Drepanothrix: {rank: genus, parent: Macrothricidae, checked: EA, code: "29490100", maitland: "29490100", nbn: ["NBNSYS0000132625", "NHMSYS0001593532"]}
  Drepanothrix dentata: {rank: species, parent: Drepanothrix, checked: EA, code: "29490101", maitland: "29490101", nbn: ["NBNSYS0000013736", "NHMSYS0001593533"]}
  Echinisca: {rank: genus, parent: Macrothricidae, checked: EA, nbn: ["NBNSYS0000132697"]}
  Lathonura: {rank: genus, parent: Macrothricidae, checked: EA, code: "29490200", maitland: "29490200", nbn: ["NBNSYS0000134379", "NHMSYS0001593653"]}
  Lathonura rectirostris: {rank: species, parent: Lathonura, checked: EA, code: "29490201", maitland: "29490201", nbn: ["NBNSYS0000013740", "NHMSYS0001593654"]}
  Ophryoxus: {rank: genus, parent: Macrothricidae, checked: EA, maitland: "29470100", nbn: ["NBNSYS0000135837", "NHMSYS0001593783"]}
  Ophryoxus gracilis: {rank: species, parent: Ophryoxus, checked: EA, maitland: "29470101", nbn: ["NBNSYS0000013744", "NHMSYS0001593784"]}
  Streblocerus: {rank: genus, parent: Macrothricidae, checked: EA, code: "29490400", maitland: "29490400", nbn: ["NBNSYS0000138075", "NHMSYS0001593893"]}
  Streblocerus serricaudatus: {rank: species, parent: Streblocerus, checked: EA, code: "29490401", maitland: "29490401", nbn: ["NBNSYS0000013745", "NHMSYS0001593894"]}
  Chydoridae: {rank: family, parent: Cladocera, checked: EA, code: "29460000", maitland: "29460000", nbn: ["NBNSYS0000159689"]}
  Acroperus: {rank: genus, parent: Chydoridae, checked: EA, code: "29460100", maitland: "29460100", nbn: ["NBNSYS0000139330", "NHMSYS0001593164"]}
  Acroperus harpae: {rank: species, parent: Acroperus, checked: EA, code: "29460101", maitland: "29460101", nbn: ["NBNSYS0000013746", "NHMSYS0001593167"]}
  Acroperus angustatus: {rank: species, parent: Acroperus, checked: SEPA, code: "29460102", maitland: "29460102"}
  Alona: {rank: genus group, parent: Chydoridae, checked: EA, code: "29460200", maitland: "29460200", nbn: ["NBNSYS0000130130", "NHMSYS0001593170"]}
  Alona affinis: {rank: species, parent: Alona, checked: EA, code: "29460201", maitland: "29460201", nbn: ["NBNSYS0000013749", "NHMSYS0020703712"]}
  Alona costata: {rank: species, parent: Alona, checked: EA, code: "29460202", maitland: "29460202", nbn: ["NBNSYS0000013750", "NHMSYS0020703713"]}
  Alona elegans: {rank: species, parent: Alona, checked: EA, code: "29460203", maitland: "29460203", nbn: ["NBNSYS0000013758", "NHMSYS0020703714"]}
  Alona guttata: {rank: species, parent: Alona, checked: EA, code: "29460204", maitland: "29460204", nbn: ["NBNSYS0000013751", "NHMSYS0020703715"]}
  Alona intermedia: {rank: species, parent: Alona, checked: EA, code: "29460205", maitland: "29460205", nbn: ["NBNSYS0000013752", "NHMSYS0001593173"]}
  Phreatalona: {rank: genus, parent: Alona, checked: SEPA, code: "29461700", maitland: "29461700"}
  Phreatalona protzi: {rank: species, parent: Phreatalona, checked: SEPA, code: "29461701", maitland: "29461701", nbn: ["NBNSYS0000013753", "NHMSYS0021118377"], synonyms: [Alona protzi]}
  Alona quadrangularis: {rank: species, parent: Alona, checked: EA, code: "29460207", maitland: "29460207", nbn: ["NBNSYS0000013754", "NHMSYS0001593175"]}
  Coronatella: {rank: genus, parent: Alona, checked: SEPA, code: "29460800", maitland: "29460800"}
  Coronatella rectangula: {rank: species, parent: Coronatella, checked: SEPA, code: "29460801", maitland: "29460801", nbn: ["NBNSYS0000013755", "NHMSYS0021118401"], synonyms: [Alona rectangula]}
  Alona rustica: {rank: species, parent: Alona, checked: EA, code: "29460208", maitland: "29460208", nbn: ["NBNSYS0000013756", "NHMSYS0001593176"]}
  Alona weltneri: {rank: species, parent: Alona, checked: EA, code: "29460209", maitland: "29460209", nbn: ["NBNSYS0000013757", "NHMSYS0020703717"]}
  Alona karelica: {rank: species, parent: Alona, checked: SEPA, code: "29460206", maitland: "29460206"}
  Alonella: {rank: genus, parent: Chydoridae, checked: EA, code: "29460300", maitland: "29460300", nbn: ["NBNSYS0000130131", "NHMSYS0001593177"]}
  Alonella excisa: {rank: species, parent: Alonella, checked: EA, code: "29460301", maitland: "29460301", nbn: ["NBNSYS0000013759", "NHMSYS0001593178"]}
  Alonella exigua: {rank: species, parent: Alonella, checked: EA, code: "29460302", maitland: "29460302", nbn: ["NBNSYS0000013760", "NHMSYS0001593179"]}
  Alonella nana: {rank: species, parent: Alonella, checked: EA, code: "29460303", maitland: "29460303", nbn: ["NBNSYS0000013761", "NHMSYS0001593180"]}
  Alonopsis: {rank: genus, parent: Chydoridae, checked: EA, code: "29460400", maitland: "29460400", nbn: ["NBNSYS0100009300", "NHMSYS0020703718"]}
  Alonopsis elongata: {rank: species, parent: Alonopsis, checked: EA, code: "29460401", maitland: "29460401", nbn: ["NBNSYS0100009301"]}
  Chydorus: {rank: genus group, parent: Chydoridae, checked: EA, code: "29460700", maitland: "29460700", nbn: ["NBNSYS0000131635", "NHMSYS0001593330"]}
  Chydorus sphaericus: {rank: species, parent: Chydorus, checked: EA, code: "29460704", maitland: "29460704", nbn: ["NHMSYS0001593336", "NBNSYS0000013771"]}
  Chydorus gibbus: {rank: species, parent: Chydorus, checked: EA, code: "29460701", maitland: "29460701", nbn: ["NBNSYS0000013767", "NHMSYS0001593331"]}
  Chydorus latus: {rank: species, parent: Chydorus, checked: EA, code: "29460702", maitland: "29460702", nbn: ["NBNSYS0000013768", "NHMSYS0001593333"]}
  Chydorus ovalis: {rank: species, parent: Chydorus, checked: EA, code: "29460703", maitland: "29460703", nbn: ["NBNSYS0000013769", "NHMSYS0001593334"]}
  Paralona: {rank: genus, parent: Chydorus, checked: SEPA, code: "29461600", maitland: "29461600"}
  Paralona pigra: {rank: species, parent: Paralona, checked: SEPA, code: "29461601", maitland: "29461601", nbn: ["NBNSYS0000013770", "NHMSYS0021118419"], synonyms: [Chydorus piger]}
  Graptoleberis: {rank: genus, parent: Chydoridae, checked: EA, code: "29461100", maitland: "29461100", nbn: ["NBNSYS0000133497", "NHMSYS0001593589"]}
  Graptoleberis testudinaria: {rank: species, parent: Graptoleberis, checked: EA, code: "29461101", maitland: "29461101", nbn: ["NBNSYS0000013775", "NHMSYS0001593590"]}
  Pleuroxus: {rank: genus, parent: Chydoridae, checked: EA, code: "29461800", maitland: "29461800", nbn: ["NBNSYS0000136722", "NHMSYS0001593820"]}
  Pleuroxus aduncus: {rank: species, parent: Pleuroxus, checked: EA, code: "29461801", maitland: "29461801", nbn: ["NBNSYS0000013782", "NHMSYS0001593830"]}
  Pleuroxus denticulatus: {rank: species, parent: Pleuroxus, checked: EA, code: "29461802", maitland: "29461802", nbn: ["NBNSYS0000013786", "NHMSYS0001593824"]}
  Pleuroxus laevis: {rank: species, parent: Pleuroxus, checked: EA, code: "29461803", maitland: "29461803", nbn: ["NBNSYS0000013783", "NHMSYS0001593825"]}
  Pleuroxus trigonellus: {rank: species, parent: Pleuroxus, checked: EA, code: "29461804", maitland: "29461804", nbn: ["NBNSYS0000013784", "NHMSYS0001593827"]}
  Pleuroxus truncatus: {rank: species, parent: Pleuroxus, checked: EA, code: "29461805", maitland: "29461805", nbn: ["NBNSYS0100014696", "NHMSYS0001593822"]}
  Pleuroxus uncinatus: {rank: species, parent: Pleuroxus, checked: EA, code: "29461806", maitland: "29461806", nbn: ["NBNSYS0000013785", "NHMSYS0001593828"]}
  Eurycercinae: {rank: subfamily, parent: Chydoridae, synonyms: [Eurycercidae]}
  Eurycercus: {rank: genus, parent: Eurycercinae, checked: EA, code: "29450100", maitland: "29450100", nbn: ["NBNSYS0000133117", "NHMSYS0001593565"]}
  Eurycercus lamellatus: {rank: species, parent: Eurycercus, checked: EA, code: "29450102", maitland: "29450102", nbn: ["NBNSYS0000013774", "NHMSYS0001593567"]}
  Eurycercus glacialis: {rank: species, parent: Eurycercus, checked: EA, code: "29450101", maitland: "29450101", nbn: ["NBNSYS0100011915", "NHMSYS0001593569"]}
  Anchistropus: {rank: genus, parent: Chydoridae, checked: EA, code: "29460500", maitland: "29460500", nbn: ["NBNSYS0000130236", "NHMSYS0001593184"]}
  Anchistropus emarginatus: {rank: species, parent: Anchistropus, checked: EA, code: "29460501", maitland: "29460501", nbn: ["NBNSYS0000013764", "NHMSYS0001593185"]}
  Camptocercus: {rank: genus, parent: Chydoridae, checked: EA, code: "29460600", maitland: "29460600", nbn: ["NBNSYS0000131212", "NHMSYS0001593257"]}
  Camptocercus lilljeborgi: {rank: species, parent: Camptocercus, checked: EA, code: "29460601", maitland: "29460601", nbn: ["NBNSYS0000013765", "NHMSYS0001593258"]}
  Camptocercus rectirostris: {rank: species, parent: Camptocercus, checked: EA, code: "29460602", maitland: "29460602", nbn: ["NBNSYS0000013766", "NHMSYS0001593259"]}
  Disparalona: {rank: genus, parent: Chydoridae, checked: EA, code: "29460900", maitland: "29460900", nbn: ["NBNSYS0000132556", "NHMSYS0020703890"]}
  Disparalona rostrata: {rank: species, parent: Disparalona, checked: EA, code: "29460901", maitland: "29460901", nbn: ["NBNSYS0000013762", "NHMSYS0000377483"]}
  Dunhevedia: {rank: genus, parent: Chydoridae, checked: EA, code: "29461000", maitland: "29461000", nbn: ["NBNSYS0000132665", "NHMSYS0020703897"]}
  Dunhevedia crassa: {rank: species, parent: Dunhevedia, checked: EA, code: "29461001", maitland: "29461001", nbn: ["NBNSYS0000013787", "NHMSYS0020703898"]}
  Kurzia: {rank: genus, parent: Chydoridae, checked: EA, code: "29461200", maitland: "29461200", nbn: ["NHMSYS0000570858", "NHMSYS0001593644"]}
  Kurzia latissima: {rank: species, parent: Kurzia, checked: EA, code: "29461201", maitland: "29461201", nbn: ["NBNSYS0000013776", "NHMSYS0001593645"]}
  Leydigia: {rank: genus, parent: Chydoridae, checked: EA, code: "29461300", maitland: "29461300", nbn: ["NBNSYS0000134560", "NHMSYS0001593666"]}
  Leydigia acanthocercoides: {rank: species, parent: Leydigia, checked: EA, code: "29461301", maitland: "29461301", nbn: ["NBNSYS0000013777", "NHMSYS0001593667"]}
  Leydigia leydigi: {rank: species, parent: Leydigia, checked: EA, maitland: "29461302", nbn: ["NBNSYS0000150538", "NHMSYS0001593668"]}
  Monospilus: {rank: genus, parent: Chydoridae, checked: EA, code: "29461400", maitland: "29461400", nbn: ["NBNSYS0000135307", "NHMSYS0001593756"]}
  Monospilus dispar: {rank: species, parent: Monospilus, checked: EA, code: "29461401", maitland: "29461401", nbn: ["NBNSYS0000013779", "NHMSYS0001593757"]}
  Oxyurella: {rank: genus, parent: Chydoridae, checked: EA, code: "29461500", maitland: "29461500", nbn: ["NBNSYS0000135983", "NHMSYS0020704381"]}
  Oxyurella tenuicaudis: {rank: species, parent: Oxyurella, checked: EA, code: "29461501", maitland: "29461501", nbn: ["NBNSYS0000013780", "NHMSYS0020704382"]}
  Pseudochydorus: {rank: genus, parent: Chydoridae, checked: EA, code: "29461900", maitland: "29461900", nbn: ["NBNSYS0000136999", "NHMSYS0001593856"]}
  Pseudochydorus globosus: {rank: species, parent: Pseudochydorus, checked: EA, code: "29461901", maitland: "29461901", nbn: ["NBNSYS0000013772", "NHMSYS0001593857"]}
  Rhynchotalona: {rank: genus, parent: Chydoridae, checked: EA, code: "29462000", maitland: "29462000", nbn: ["NBNSYS0000137371", "NHMSYS0020704523"]}
  Rhynchotalona falcata: {rank: species, parent: Rhynchotalona, checked: EA, code: "29462001", maitland: "29462001", nbn: ["NBNSYS0000013788", "NHMSYS0020704524"]}
  Tretocephala: {rank: genus, parent: Chydoridae, checked: EA, code: "29462100", maitland: "29462100", nbn: ["NBNSYS0000138553", "NHMSYS0001593921"]}
  Tretocephala ambigua: {rank: species, parent: Tretocephala, checked: EA, code: "29462101", maitland: "29462101", nbn: ["NBNSYS0000013763", "NHMSYS0001593922"]}
  Polyphemidae: {rank: family, parent: Cladocera, checked: EA, code: "29510000", maitland: "29510000", nbn: ["NBNSYS0000160769"]}
  Polyphemus: {rank: genus, parent: Polyphemidae, checked: EA, code: "29510100", maitland: "29510100", nbn: ["NBNSYS0000136811", "NHMSYS0001593834"]}
  Polyphemus pediculus: {rank: species, parent: Polyphemus, checked: EA, code: "29510101", maitland: "29510101", nbn: ["NBNSYS0000013789", "NHMSYS0001593836"]}
  Cercopagididae: {rank: family, parent: Cladocera, code: "29520000", maitland: "29520000", nbn: ["NBNSYS0100009948"], synonyms: [Cercopagidae]}
  Bythotrephes: {rank: genus, parent: Cercopagididae, checked: EA, code: "29520100", maitland: "29520100", nbn: ["NBNSYS0000131095", "NHMSYS0001593251"]}
  Bythotrephes longimanus: {rank: species, parent: Bythotrephes, checked: EA, code: "29520101", maitland: "29520101", nbn: ["NBNSYS0000013790", "NBNSYS0100009775", "NHMSYS0001593253"], synonyms: [Bythotrephes cederstroemii]}
  Ostracoda: {rank: class, parent: Crustacea, code: "30000000", maitland: "30000000", nbn: ["NBNSYS0000037040", "NHMSYS0021052730"]}
  Podocopida: {rank: order, parent: Ostracoda, checked: EA, nbn: ["NBNSYS0000185832", "NHMSYS0021052800"]}
  Cypridacea: {rank: superfamily, parent: Podocopida, checked: EA, code: "30300000", maitland: "30300000", nbn: ["NBNSYS0100011201"]}
  Candonidae: {rank: family, parent: Cypridacea, checked: EA, code: "30320000", maitland: "30320000", nbn: ["NBNSYS0000159575", "NHMSYS0021052810"]}
  Candona: {rank: genus, parent: Candonidae, checked: EA, code: "30320400", maitland: "30320400", nbn: ["NBNSYS0000131231", "NBNSYS0100009856", "NBNSYS0100009855", "NBNSYS0100009859", "NBNSYS0100009858", "NBNSYS0100009857", "NHMSYS0001593263"]}
  Candona reducta: {rank: species, parent: Candona, checked: EA, code: "30320411", maitland: "30320411", nbn: ["NBNSYS0100009861", "NHMSYS0000322303"]}
  Candona vavrai: {rank: species, parent: Candona, checked: EA, code: "30320412", maitland: "30320412", nbn: ["NBNSYS0100009862"]}
  Candona angulata: {rank: species, parent: Candona, checked: EA, code: "30320421", maitland: "30320421", nbn: ["NBNSYS0000033097", "NHMSYS0001593265"]}
  Candona candida: {rank: species, parent: Candona, checked: EA, code: "30320422", maitland: "30320422", nbn: ["NBNSYS0000033198", "NHMSYS0001593267"]}
  Candona neglecta: {rank: species, parent: Candona, checked: EA, code: "30320423", maitland: "30320423", nbn: ["NBNSYS0000033255", "NHMSYS0000322248"]}
  Candona weltneri: {rank: species, parent: Candona, checked: EA, code: "30320424", maitland: "30320424", nbn: ["NBNSYS0100009863", "NHMSYS0000322249"]}
  Candona compressa: {rank: species, parent: Candona, checked: EA, code: "30320431", maitland: "30320431", nbn: ["NBNSYS0000033200"]}
  Candona insculpta: {rank: species, parent: Candona, checked: EA, code: "30320432", maitland: "30320432", nbn: ["NBNSYS0000033080", "NHMSYS0001593855"]}
  Candona lobipes: {rank: species, parent: Candona, checked: EA, code: "30320433", maitland: "30320433", nbn: ["NBNSYS0000033174"]}
  Candona marchica: {rank: species, parent: Candona, checked: EA, code: "30320434", maitland: "30320434", nbn: ["NBNSYS0100009860", "NHMSYS0000322451"]}
  Candona parallela: {rank: species, parent: Candona, checked: EA, code: "30320435", maitland: "30320435", nbn: ["NBNSYS0000143616"]}
  Candona pratensis: {rank: species, parent: Candona, checked: EA, code: "30320436", maitland: "30320436", nbn: ["NBNSYS0000033098"]}
  Candona rostrata: {rank: species, parent: Candona, checked: EA, code: "30320437", maitland: "30320437", nbn: ["NBNSYS0000033247", "NHMSYS0000322453"]}
  Candona sarsi: {rank: species, parent: Candona, checked: EA, code: "30320438", maitland: "30320438", nbn: ["NBNSYS0000033166", "NHMSYS0000322454"]}
  Candona stagnalis: {rank: species, parent: Candona, checked: EA, code: "30320439", maitland: "30320439", nbn: ["NBNSYS0000033152", "NHMSYS0000322455"]}
  Candona fabaeformis: {rank: species, parent: Candona, checked: EA, code: "30320451", maitland: "30320451", nbn: ["NBNSYS0000033204"]}
  Candona acuminata: {rank: species, parent: Candona, checked: EA, code: "30320461", maitland: "30320461", nbn: ["NBNSYS0000033145"]}
  Candona caudata: {rank: species, parent: Candona, checked: EA, code: "30320462", maitland: "30320462", nbn: ["NBNSYS0000033244", "NHMSYS0000322352"]}
  Candona hyalina: {rank: species, parent: Candona, checked: EA, code: "30320463", maitland: "30320463", nbn: ["NBNSYS0000033079", "NHMSYS0000322355"]}
  Candona protzi: {rank: species, parent: Candona, checked: EA, code: "30320464", maitland: "30320464", nbn: ["NBNSYS0000033211"]}
  Cypria: {rank: genus, parent: Candonidae, checked: EA, code: "30320600", maitland: "30320600", nbn: ["NBNSYS0000132191", "NHMSYS0001593404"]}
  Cypria exsculpta: {rank: species, parent: Cypria, checked: EA, code: "30320601", maitland: "30320601", nbn: ["NBNSYS0000033251"]}
  Cypria ophthalmica: {rank: species, parent: Cypria, checked: EA, code: "30320602", maitland: "30320602", nbn: ["NBNSYS0000033248", "NHMSYS0000322309"]}
  Candonopsis: {rank: genus, parent: Candonidae, checked: EA, code: "30320100", maitland: "30320100", nbn: ["NBNSYS0000131232", "NHMSYS0001593295"]}
  Candonopsis kingsleii: {rank: species, parent: Candonopsis, maitland: "30320101", nbn: ["NBNSYS0100009864", "NBNSYS0000033167"], synonyms: [Candonopsis kingsleyi]}
  Paracandona: {rank: genus, parent: Candonidae, checked: EA, code: "30320200", maitland: "30320200", nbn: ["NBNSYS0000136062", "NHMSYS0001593797"]}
  Paracandona euplectella: {rank: species, parent: Paracandona, checked: EA, code: "30320201", maitland: "30320201", nbn: ["NBNSYS0000033082", "NHMSYS0000322415"]}
  Pseudocandona: {rank: genus, parent: Candonidae, checked: EA, code: "30320300", maitland: "30320300", nbn: ["NBNSYS0100014875", "NHMSYS0001593854"]}
  Pseudocandona elongata: {rank: species, parent: Pseudocandona, checked: EA, code: "30320301", maitland: "30320301", nbn: ["NBNSYS0100014876"]}
  Cyclocypris: {rank: genus, parent: Candonidae, checked: EA, code: "30320500", maitland: "30320500", nbn: ["NBNSYS0000132148", "NHMSYS0001593347"]}
  Cyclocypris globosa: {rank: species, parent: Cyclocypris, checked: EA, code: "30320501", maitland: "30320501", nbn: ["NBNSYS0000033093"]}
  Cyclocypris laevis: {rank: species, parent: Cyclocypris, checked: EA, code: "30320502", maitland: "30320502", nbn: ["NBNSYS0000033209", "NHMSYS0001593350"]}
  Cyclocypris ovum: {rank: species, parent: Cyclocypris, checked: EA, code: "30320503", maitland: "30320503", nbn: ["NBNSYS0000033246"]}
  Cyclocypris serena: {rank: species, parent: Cyclocypris, checked: EA, code: "30320504", maitland: "30320504", nbn: ["NBNSYS0000033210", "NHMSYS0000322306"]}
  Cyprididae: {rank: family, parent: Cypridacea, checked: EA, code: "30340000", maitland: "30340000", nbn: ["NBNSYS0000159813", "NHMSYS0021052813"]}
  Cypridopsidae: {rank: subfamily, parent: Cyprididae, checked: EA, maitland: "30350000", nbn: ["NBNSYS0000159814"]}
  Cypridopsis: {rank: genus group, parent: Cypridopsidae, checked: EA, code: "30350200", maitland: "30350200", nbn: ["NBNSYS0000188473"]}
  Cypridopsis aculeata: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350201", nbn: ["NBNSYS0000032975"]}
  Cypridopsis hartwigi: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350202", nbn: ["NBNSYS0000033256", "NHMSYS0000322314"]}
  Cypridopsis helvetica: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350203", nbn: ["NBNSYS0100011202"]}
  Cypridopsis newtoni: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350204", nbn: ["NBNSYS0100011203", "NBNSYS0000033237"]}
  Cypridopsis vidua: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350207", nbn: ["NBNSYS0000033199", "NBNSYS0000033234", "NHMSYS0001593423"], synonyms: [Cypridopsis obesa]}
  Cavernocypris: {rank: genus, parent: Cypridopsis, checked: SEPA, maitland: "30349090"}
  Cavernocypris subterranea: {rank: species, parent: Cavernocypris, checked: SEPA, maitland: "30349091", nbn: ["NBNSYS0100011204", "NHMSYS0000322252"], synonyms: [Cypridopsis subterranea]}
  Cypridopsis bamberi: {rank: species, parent: Cypridopsis, checked: EA, maitland: "30350208", nbn: ["NBNSYS0000033164", "NHMSYS0001593416"]}
  Potamocypris: {rank: genus, parent: Cypridopsidae, checked: EA, maitland: "30350100", nbn: ["NBNSYS0000136867", "NHMSYS0001593846"]}
  Potamocypris dianae: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350101", nbn: ["NBNSYS0000033232", "NHMSYS0000322441"]}
  Potamocypris fallax: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350102", nbn: ["NBNSYS0000033240", "NBNSYS0000154766"], synonyms: [Potamocypris wolfi]}
  Potamocypris fulva: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350103", nbn: ["NBNSYS0000033153"]}
  Potamocypris pallida: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350104", nbn: ["NBNSYS0000033102"]}
  Potamocypris similis: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350105", nbn: ["NBNSYS0000033070", "NHMSYS0000322440"]}
  Potamocypris variegata: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350106", nbn: ["NBNSYS0000032976"]}
  Potamocypris villosa: {rank: species, parent: Potamocypris, checked: EA, maitland: "30350107", nbn: ["NBNSYS0000033225"]}
  Herpetocypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340600", maitland: "30340600", nbn: ["NBNSYS0000133781", "NHMSYS0001593607"]}
  Herpetocypris chevreuxi: {rank: species, parent: Herpetocypris, checked: EA, code: "30340603", maitland: "30340603", nbn: ["NBNSYS0000148455", "NBNSYS0000033184"], synonyms: [Herpetocypris agilis]}
  Herpetocypris brevicaudata: {rank: species, parent: Herpetocypris, checked: EA, code: "30340602", maitland: "30340602", nbn: ["NBNSYS0000033075"]}
  Herpetocypris intermedia: {rank: species, parent: Herpetocypris, checked: EA, code: "30340604", maitland: "30340604", nbn: ["NBNSYS0100012430", "NHMSYS0000322375"]}
  Herpetocypris palpiger: {rank: species, parent: Herpetocypris, checked: EA, code: "30340605", maitland: "30340605", nbn: ["NBNSYS0100012431", "NHMSYS0001593611"]}
  Herpetocypris reptans: {rank: species, parent: Herpetocypris, checked: EA, code: "30340606", maitland: "30340606", nbn: ["NBNSYS0000033147"]}
  Scottia: {rank: genus, parent: Cyprididae, checked: EA, code: "30340100", maitland: "30340100", nbn: ["NBNSYS0000137656", "NHMSYS0001593874"]}
  Scottia pseudobrowniana: {rank: species, parent: Scottia, checked: EA, code: "30340101", maitland: "30340101", nbn: ["NBNSYS0000033084"]}
  Heterocypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340200", maitland: "30340200", nbn: ["NBNSYS0000133801", "NHMSYS0021052815"]}
  Heterocypris incongruens: {rank: species, parent: Heterocypris, checked: EA, code: "30340201", maitland: "30340201", nbn: ["NBNSYS0000032974"]}
  Heterocypris salina: {rank: species, parent: Heterocypris, checked: EA, code: "30340202", maitland: "30340202", nbn: ["NBNSYS0000182746"]}
  Eucypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340300", maitland: "30340300", nbn: ["NBNSYS0000133042", "NHMSYS0001593559"]}
  Eucypris anglica: {rank: species, parent: Eucypris, checked: EA, code: "30340301", maitland: "30340301", nbn: ["NBNSYS0000033250"]}
  Eucypris clavata: {rank: species, parent: Eucypris, checked: EA, code: "30340302", maitland: "30340302", nbn: ["NBNSYS0000033201", "NHMSYS0000322489"]}
  Eucypris crassa: {rank: species, parent: Eucypris, checked: EA, code: "30340303", maitland: "30340303", nbn: ["NBNSYS0000033104", "NHMSYS0001593560"]}
  Eucypris elliptica: {rank: species, parent: Eucypris, checked: EA, code: "30340304", maitland: "30340304", nbn: ["NBNSYS0100011744", "NHMSYS0000322342"]}
  Eucypris lilljeborgi: {rank: species, parent: Eucypris, checked: EA, code: "30340305", maitland: "30340305", nbn: ["NBNSYS0000033121", "NHMSYS0000322343"]}
  Eucypris lutaria: {rank: species, parent: Eucypris, checked: EA, code: "30340306", maitland: "30340306", nbn: ["NBNSYS0000033155", "NHMSYS0000322487"]}
  Eucypris ornata: {rank: species, parent: Eucypris, checked: EA, code: "30340307", maitland: "30340307", nbn: ["NBNSYS0000033171", "NHMSYS0001593643"]}
  Eucypris pigra: {rank: species, parent: Eucypris, checked: EA, code: "30340308", maitland: "30340308", nbn: ["NBNSYS0000033144"]}
  Eucypris virens: {rank: species, parent: Eucypris, checked: EA, code: "30340309", maitland: "30340309", nbn: ["NBNSYS0000033206"]}
  Eucypris zenkeri: {rank: species, parent: Eucypris, checked: EA, code: "30340311", maitland: "30340311", nbn: ["NBNSYS0000033239", "NHMSYS0000322443"]}
  Bradleycypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340400", maitland: "30340400", nbn: ["NBNSYS0100009729", "NHMSYS0001593235"]}
  Bradleycypris affinis: {rank: species, parent: Bradleycypris, checked: EA, code: "30340401", maitland: "30340401", nbn: ["NBNSYS0100009730"]}
  Bradleycypris fuscatus: {rank: species, parent: Bradleycypris, checked: EA, code: "30340402", maitland: "30340402", nbn: ["NBNSYS0100009731"]}
  Bradleycypris hirsutus: {rank: species, parent: Bradleycypris, checked: EA, code: "30340403", maitland: "30340403", nbn: ["NBNSYS0100009732"]}
  Bradleycypris obliquus: {rank: species, parent: Bradleycypris, checked: EA, code: "30340404", maitland: "30340404", nbn: ["NHMSYS0000322235"]}
  Isocypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340500", maitland: "30340500", nbn: ["NBNSYS0000134154", "NHMSYS0001593637"]}
  Isocypris beauchampi: {rank: species, parent: Isocypris, checked: EA, code: "30340501", maitland: "30340501", nbn: ["NBNSYS0000033193", "NHMSYS0000322382"]}
  Psychrodromus: {rank: genus, parent: Cyprididae, checked: EA, code: "30340700", maitland: "30340700", nbn: ["NBNSYS0000137109", "NHMSYS0001593860"]}
  Psychrodromus olivaceus: {rank: species, parent: Psychrodromus, checked: EA, code: "30340701", maitland: "30340701", nbn: ["NBNSYS0000033130"]}
  Psychrodromus robertsoni: {rank: species, parent: Psychrodromus, checked: EA, code: "30340702", maitland: "30340702", nbn: ["NBNSYS0000033071"]}
  Cypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340800", maitland: "30340800", nbn: ["NBNSYS0000132196", "NHMSYS0001593427"]}
  Cypris bispinosa: {rank: species, parent: Cypris, checked: EA, code: "30340801", maitland: "30340801", nbn: ["NBNSYS0000032973", "NHMSYS0000322317"]}
  Cypris pubera: {rank: species, parent: Cypris, checked: EA, code: "30340802", maitland: "30340802", nbn: ["NBNSYS0000033072", "NHMSYS0001593452"]}
  Dolerocypris: {rank: genus, parent: Cyprididae, checked: EA, code: "30340900", maitland: "30340900", nbn: ["NBNSYS0000132577", "NHMSYS0020703892"]}
  Dolerocypris fasciata: {rank: species, parent: Dolerocypris, checked: EA, code: "30340901", maitland: "30340901", nbn: ["NBNSYS0000033173", "NHMSYS0000322335"]}
  Ilyocyprididae: {rank: family, parent: Cypridacea, checked: EA, code: "30310000", maitland: "30310000", nbn: ["NBNSYS0000160226"]}
  Ilyocypris: {rank: genus, parent: Ilyocyprididae, checked: EA, code: "30310100", maitland: "30310100", nbn: ["NBNSYS0000134107", "NHMSYS0001593632"]}
  Ilyocypris biplicata: {rank: species, parent: Ilyocypris, checked: EA, code: "30310101", maitland: "30310101", nbn: ["NBNSYS0000149497"]}
  Ilyocypris bradyi: {rank: species, parent: Ilyocypris, checked: EA, code: "30310102", maitland: "30310102", nbn: ["NBNSYS0000033227"]}
  Ilyocypris decipiens: {rank: species, parent: Ilyocypris, checked: EA, code: "30310103", maitland: "30310103", nbn: ["NBNSYS0000033182"]}
  Ilyocypris getica: {rank: species, parent: Ilyocypris, checked: EA, code: "30310104", maitland: "30310104", nbn: ["NBNSYS0000033135"]}
  Ilyocypris gibba: {rank: species, parent: Ilyocypris, checked: EA, code: "30310105", maitland: "30310105", nbn: ["NBNSYS0000032971"]}
  Ilyocypris inermis: {rank: species, parent: Ilyocypris, checked: EA, code: "30310106", maitland: "30310106", nbn: ["NBNSYS0000032972"]}
  Ilyocypris monstrifica: {rank: species, parent: Ilyocypris, checked: EA, code: "30310107", maitland: "30310107", nbn: ["NBNSYS0000033223"]}
  Notodromatidae: {rank: family, parent: Cypridacea, checked: EA, code: "30330000", maitland: "30330000", nbn: ["NBNSYS0100013979"]}
  Notodromas: {rank: genus, parent: Notodromatidae, checked: EA, code: "30330100", maitland: "30330100", nbn: ["NBNSYS0000135649", "NHMSYS0001593781"]}
  Notodromas monacha: {rank: species, parent: Notodromas, checked: EA, code: "30330101", maitland: "30330101", nbn: ["NBNSYS0000033151", "NHMSYS0001593782"]}
  Cyprois: {rank: genus, parent: Notodromatidae, checked: EA, code: "30330200", maitland: "30330200", nbn: ["NBNSYS0000132197", "NHMSYS0001593462"]}
  Cyprois marginata: {rank: species, parent: Cyprois, checked: EA, code: "30330201", maitland: "30330201", nbn: ["NBNSYS0000033214", "NHMSYS0000322319"]}
  Darwinulacea: {rank: superfamily, parent: Podocopida, checked: EA, code: "30200000", maitland: "30200000", nbn: ["NBNSYS0100011222"]}
  Darwinulidae: {rank: family, parent: Darwinulacea, checked: EA, code: "30210000", maitland: "30210000", nbn: ["NBNSYS0000159824"]}
  Darwinula: {rank: genus, parent: Darwinulidae, checked: EA, code: "30210100", maitland: "30210100", nbn: ["NBNSYS0000132257", "NHMSYS0001593499"]}
  Darwinula stevensoni: {rank: species, parent: Darwinula, checked: EA, code: "30210101", maitland: "30210101", nbn: ["NBNSYS0000033228"]}
  Cytheracea: {rank: superfamily, parent: Podocopida, checked: EA, code: "30100000", maitland: "30100000", nbn: ["NBNSYS0100011209"]}
  Limnocytheridae: {rank: family, parent: Cytheracea, checked: EA, code: "30110000", maitland: "30110000", nbn: ["NBNSYS0100012815"]}
  Limnocythere: {rank: genus, parent: Limnocytheridae, checked: EA, code: "30110100", maitland: "30110100", nbn: ["NBNSYS0000134601", "NHMSYS0001593674"]}
  Limnocythere inopinata: {rank: species, parent: Limnocythere, checked: EA, code: "30110101", maitland: "30110101", nbn: ["NBNSYS0000033123"]}
  Limnocythere sancti-patricii: {rank: species, parent: Limnocythere, checked: EA, nbn: ["NBNSYS0000032978", "NHMSYS0000322394"]}
  Metacypris: {rank: genus, parent: Limnocytheridae, checked: EA, code: "30110200", maitland: "30110200", nbn: ["NBNSYS0000135083", "NHMSYS0001593726"]}
  Metacypris cordata: {rank: species, parent: Metacypris, checked: EA, code: "30110201", maitland: "30110201", nbn: ["NBNSYS0000033196"]}
  Cytherideidae: {rank: family, parent: Cytheracea, checked: EA, code: "30120000", maitland: "30120000", nbn: ["NBNSYS0000181069", "NHMSYS0021052846"]}
  Cytherissa: {rank: genus, parent: Cytherideidae, checked: EA, code: "30120100", maitland: "30120100", nbn: ["NBNSYS0000132209", "NHMSYS0001593467"]}
  Cytherissa lacustris: {rank: species, parent: Cytherissa, checked: EA, code: "30120101", maitland: "30120101", nbn: ["NBNSYS0000032977", "NHMSYS0000322324"]}
  Cyprideis: {rank: genus, parent: Cytherideidae, checked: EA, code: "30120200", maitland: "30120200", nbn: ["NBNSYS0000181040", "NHMSYS0021052847"]}
  Cyprideis torosa: {rank: species, parent: Cyprideis, checked: EA, code: "30120201", maitland: "30120201", nbn: ["NBNSYS0000181041", "NHMSYS0000322312"]}
  Maxillopoda: {rank: superclass, parent: Crustacea, checked: EA, nbn: ["NBNSYS0000183958", "NHMSYS0021050838"]}
  Copepoda: {rank: class, parent: Maxillopoda, code: "31000000", maitland: "31000000", nbn: ["NBNSYS0000040179"]}
  Calanoida: {rank: order, parent: Copepoda, checked: EA, code: "31100000", maitland: "31100000", nbn: ["NBNSYS0000174254", "NHMSYS0021050847"]}
  Diaptomidae: {rank: family, parent: Calanoida, checked: EA, code: "31130000", maitland: "31130000", nbn: ["NBNSYS0000159847"]}
  Diaptomus: {rank: genus group, parent: Diaptomidae, checked: EA, code: "31130100", maitland: "31130100", nbn: ["NBNSYS0000132381", "NHMSYS0001593520"]}
  Eudiaptomus: {rank: genus, parent: Diaptomus, checked: EA, code: "31130200", maitland: "31130200", nbn: ["NBNSYS0100011745", "NHMSYS0001593561"]}
  Eudiaptomus gracilis: {rank: species, parent: Eudiaptomus, checked: EA, code: "31130201", maitland: "31130201", nbn: ["NBNSYS0100011746", "NHMSYS0001593562"], synonyms: [Diaptomus gracilis]}
  Eudiaptomus vulgaris: {rank: species, parent: Eudiaptomus, checked: EA, code: "31130202", maitland: "31130202", nbn: ["NBNSYS0100011747", "NHMSYS0001593563"]}
  Diaptomus castor: {rank: species, parent: Diaptomus, checked: EA, code: "31130101", maitland: "31130101", nbn: ["NBNSYS0000032981", "NHMSYS0020703884"]}
  Diaptomus cyaneus: {rank: species, parent: Diaptomus, checked: SEPA, code: "31130102", maitland: "31130102"}
  Arctodiaptomus: {rank: genus, parent: Diaptomidae, checked: EA, code: "31130300", maitland: "31130300", nbn: ["NBNSYS0100009460", "NHMSYS0001593192"]}
  Arctodiaptomus laticeps: {rank: species, parent: Arctodiaptomus, checked: EA, code: "31130311", maitland: "31130301", nbn: ["NBNSYS0100009461", "NHMSYS0001593194"]}
  Arctodiaptomus wierzejskii: {rank: species, parent: Arctodiaptomus, checked: EA, code: "31130312", maitland: "31130302", nbn: ["NBNSYS0100009462", "NHMSYS0001593195"]}
  Arctodiaptomus alpinus: {rank: species, parent: Arctodiaptomus, checked: SEPA, code: "31130321", maitland: "31130321"}
  Mixodiaptomus: {rank: genus, parent: Diaptomidae, checked: EA, code: "31130400", maitland: "31130400", nbn: ["NBNSYS0100013196", "NHMSYS0001593732"]}
  Mixodiaptomus laciniatus: {rank: species, parent: Mixodiaptomus, checked: EA, code: "31130401", maitland: "31130401", nbn: ["NBNSYS0100013197", "NHMSYS0001593733"]}
  Temoridae: {rank: family, parent: Calanoida, checked: EA, code: "31140000", maitland: "31140000", nbn: ["NBNSYS0000161103", "NHMSYS0021051208"]}
  Eurytemora: {rank: genus, parent: Temoridae, checked: EA, code: "31140100", maitland: "31140100", nbn: ["NBNSYS0000188465"]}
  Eurytemora affinis: {rank: species, parent: Eurytemora, checked: EA, code: "31140101", maitland: "31140101", nbn: ["NBNSYS0000032988"]}
  Eurytemora americana: {rank: species, parent: Eurytemora, checked: EA, code: "31140102", maitland: "31140102", nbn: ["NBNSYS0000032989", "NHMSYS0001593570"]}
  Eurytemora velox: {rank: species, parent: Eurytemora, checked: EA, code: "31140103", maitland: "31140103", nbn: ["NBNSYS0000032987", "NHMSYS0001593571"]}
  Centropagidae: {rank: family, parent: Calanoida, checked: EA, code: "31110000", maitland: "31110000", nbn: ["NBNSYS0000159613", "NHMSYS0021051003"]}
  Centropages: {rank: genus, parent: Centropagidae, checked: EA, code: "31110100", maitland: "31110100", nbn: ["NBNSYS0000188463", "NHMSYS0021051004"]}
  Centropages hamatus: {rank: species, parent: Centropages, checked: EA, code: "31110101", maitland: "31110101", nbn: ["NBNSYS0000032979", "NHMSYS0021051007"]}
  Limnocalanus: {rank: genus, parent: Centropagidae, checked: EA, code: "31110200", maitland: "31110200", nbn: ["NBNSYS0000188464", "NHMSYS0021051012"]}
  Limnocalanus macrurus: {rank: species, parent: Limnocalanus, checked: EA, code: "31110201", maitland: "31110201", nbn: ["NBNSYS0000032980"]}
  Acartiidae: {rank: family, parent: Calanoida, checked: EA, code: "31120000", maitland: "31120000", nbn: ["NBNSYS0000178769", "NHMSYS0021050848"]}
  Acartia: {rank: genus, parent: Acartiidae, checked: EA, code: "31120100", maitland: "31120100", nbn: ["NBNSYS0000178762"]}
  Acartia bifilosa: {rank: species, parent: Acartia, checked: EA, code: "31120101", maitland: "31120101", nbn: ["NBNSYS0000178763", "NHMSYS0001593159"]}
  Acartia clausi: {rank: species, parent: Acartia, checked: EA, code: "31120102", maitland: "31120102", nbn: ["NBNSYS0000173561", "NHMSYS0021050853"]}
  Acartia discaudata: {rank: species, parent: Acartia, checked: EA, code: "31120103", maitland: "31120103", nbn: ["NBNSYS0000173563", "NHMSYS0001593162"]}
  Cyclopoida: {rank: order, parent: Copepoda, checked: EA, code: "31200000", maitland: "31200000", nbn: ["NBNSYS0000159803", "NHMSYS0021051221"]}
  Cyclopidae: {rank: family, parent: Cyclopoida, checked: EA, code: "31220000", maitland: "31220000", nbn: ["NBNSYS0000159801", "NHMSYS0021051246"]}
  Cyclops: {rank: genus group, parent: Cyclopidae, checked: EA, code: "31220700", maitland: "31220700", nbn: ["NBNSYS0000180989", "NHMSYS0021051247"]}
  Acanthocyclops: {rank: genus, parent: Cyclops, checked: EA, code: "31220900", maitland: "31220900", nbn: ["NBNSYS0000139251", "NBNSYS0100009099", "NBNSYS0100009100", "NHMSYS0001593148"]}
  Acanthocyclops americanus: {rank: species, parent: Acanthocyclops, checked: EA, maitland: "31220921", nbn: ["NBNSYS0100009102"]}
  Acanthocyclops sensitivus: {rank: species, parent: Acanthocyclops, checked: EA, code: "31220922", maitland: "31220922", nbn: ["NBNSYS0000032991", "NHMSYS0001593151"]}
  Acanthocyclops venustus: {rank: species, parent: Acanthocyclops, checked: EA, code: "31220923", maitland: "31220923", nbn: ["NBNSYS0100009109", "NHMSYS0001593152"]}
  Acanthocyclops vernalis: {rank: species, parent: Acanthocyclops, checked: EA, code: "31220924", maitland: "31220924", nbn: ["NBNSYS0100009110", "NHMSYS0001593154"]}
  Acanthocyclops robustus: {rank: species, parent: Acanthocyclops, checked: SEPA, code: "31220925", maitland: "31220925"}
  Eucyclops: {rank: genus, parent: Cyclops, checked: EA, code: "31220300", maitland: "31220300", nbn: ["NBNSYS0100011739", "NHMSYS0001593551"]}
  Eucyclops serrulatus: {rank: species, parent: Eucyclops, checked: SEPA, code: "31220305", maitland: "31220305", nbn: ["NBNSYS0100011740"], synonyms: [Eucyclops agilis]}
  Eucyclops denticulatus: {rank: species, parent: Eucyclops, checked: EA, maitland: "31220302", nbn: ["NBNSYS0100011741"]}
  Eucyclops macruroides: {rank: species, parent: Eucyclops, checked: EA, code: "31220303", maitland: "31220303", nbn: ["NBNSYS0100011742", "NHMSYS0001593553"]}
  Eucyclops macrurus: {rank: species, parent: Eucyclops, checked: EA, code: "31220304", maitland: "31220304", nbn: ["NBNSYS0100011743", "NHMSYS0001593554"]}
  Eucyclops speratus: {rank: species, parent: Eucyclops, checked: SEPA, code: "31220306", maitland: "31220306"}
  Macrocyclops: {rank: genus, parent: Cyclops, checked: EA, code: "31220200", maitland: "31220200", nbn: ["NBNSYS0100012902", "NHMSYS0001593694"]}
  Macrocyclops albidus: {rank: species, parent: Macrocyclops, checked: EA, code: "31220201", maitland: "31220201", nbn: ["NBNSYS0100012903", "NHMSYS0001593695"]}
  Macrocyclops distinctus: {rank: species, parent: Macrocyclops, checked: EA, code: "31220202", maitland: "31220202", nbn: ["NBNSYS0100012904", "NHMSYS0001593697"]}
  Macrocyclops fuscus: {rank: species, parent: Macrocyclops, checked: EA, code: "31220203", maitland: "31220203", nbn: ["NBNSYS0100012905", "NHMSYS0001593698"]}
  Megacyclops: {rank: genus, parent: Cyclops, checked: SEPA, code: "31221900", nbn: ["NBNSYS0100009101", "NHMSYS0001593708"], synonyms: [Acanthocyclops (Megacyclops)]}
  Megacyclops gigas: {rank: species, parent: Megacyclops, checked: SEPA, code: "31221901", maitland: "31221901", nbn: ["NBNSYS0000032990", "NHMSYS0001593709"], synonyms: [Acanthocyclops gigas]}
  Megacyclops latipes: {rank: species, parent: Megacyclops, checked: SEPA, code: "31221902", maitland: "31221902", nbn: ["NBNSYS0100009107", "NHMSYS0001593710"], synonyms: [Acanthocyclops latipes]}
  Megacyclops viridis: {rank: species, parent: Megacyclops, checked: SEPA, code: "31221903", maitland: "31221903", nbn: ["NBNSYS0100009111", "NHMSYS0001593711"], synonyms: [Acanthocyclops viridis]}
  Cyclops abyssorum: {rank: species, parent: Cyclops, checked: EA, code: "31220701", maitland: "31220701", nbn: ["NBNSYS0100010997", "NHMSYS0001593354"]}
  Cyclops furcifer: {rank: species, parent: Cyclops, checked: EA, code: "31220702", maitland: "31220702", nbn: ["NBNSYS0100010998", "NHMSYS0001593370"]}
  Cyclops strenuus: {rank: species, parent: Cyclops, checked: EA, code: "31220703", maitland: "31220703", nbn: ["NBNSYS0100010999", "NHMSYS0001593392"]}
  Cyclops vicinus: {rank: species, parent: Cyclops, checked: EA, code: "31220704", maitland: "31220704", nbn: ["NBNSYS0100011000", "NHMSYS0001593399"]}
  Diacyclops: {rank: genus, parent: Cyclops, checked: SEPA, code: "31222100", maitland: "31222100"}
  Diacyclops bicuspidatus: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222101", maitland: "31222101", nbn: ["NBNSYS0100009103", "NHMSYS0001593503"], synonyms: [Acanthocyclops bicuspidatus]}
  Diacyclops bisetosus: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222102", maitland: "31222102", nbn: ["NBNSYS0100009104", "NHMSYS0001593506"], synonyms: [Acanthocyclops bisetosus]}
  Diacyclops crassicaudis: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222103", maitland: "31222103", nbn: ["NBNSYS0000032992", "NHMSYS0001593507"], synonyms: [Acanthocyclops crassicaudis]}
  Diacyclops languidoides: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222104", maitland: "31222104", nbn: ["NBNSYS0100009105", "NHMSYS0001593510"], synonyms: [Acanthocyclops languidoides]}
  Diacyclops languidus: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222105", maitland: "31222105", nbn: ["NBNSYS0100009106", "NHMSYS0001593513"], synonyms: [Acanthocyclops languidus]}
  Diacyclops nanus: {rank: species, parent: Diacyclops, checked: SEPA, code: "31222106", maitland: "31222106", nbn: ["NBNSYS0100009108", "NHMSYS0021051249"], synonyms: [Acanthocyclops nanus]}
  Cyclops singularis: {rank: species, parent: Cyclops, checked: SEPA, code: "31220705", maitland: "31220705"}
  Halicyclops: {rank: genus, parent: Cyclopidae, checked: EA, code: "31220100", maitland: "31220100", nbn: ["NBNSYS0000175634"]}
  Halicyclops magniceps: {rank: species, parent: Halicyclops, maitland: "31220101", nbn: ["NBNSYS0100012366"], synonyms: [Halicyclops aequoreus]}
  Halicyclops neglectus: {rank: species, parent: Halicyclops, checked: EA, code: "31220102", maitland: "31220102", nbn: ["NBNSYS0000182481"]}
  Tropocyclops: {rank: genus, parent: Cyclopidae, checked: EA, code: "31220400", maitland: "31220400", nbn: ["NBNSYS0100016362", "NHMSYS0001593935"]}
  Tropocyclops prasinus: {rank: species, parent: Tropocyclops, checked: EA, code: "31220401", maitland: "31220401", nbn: ["NBNSYS0100016363", "NHMSYS0001593936"]}
  Paracyclops: {rank: genus, parent: Cyclopidae, checked: EA, code: "31220500", maitland: "31220500", nbn: ["NBNSYS0100014164", "NHMSYS0001593798"]}
  Paracyclops affinis: {rank: species, parent: Paracyclops, checked: EA, code: "31220501", maitland: "31220501", nbn: ["NBNSYS0100014165", "NHMSYS0001593799"]}
  Paracyclops fimbriatus: {rank: species, parent: Paracyclops, checked: EA, code: "31220502", maitland: "31220502", nbn: ["NBNSYS0100014166", "NHMSYS0001593801"]}
  Paracyclops poppei: {rank: species, parent: Paracyclops, checked: EA, code: "31220503", maitland: "31220503", nbn: ["NBNSYS0100014167", "NHMSYS0001593802"]}
  Paracyclops chiltoni: {rank: species, parent: Paracyclops, checked: SEPA, code: "31220504", maitland: "31220504"}
  Ectocyclops: {rank: genus, parent: Cyclopidae, checked: EA, code: "31220600", maitland: "31220600", nbn: ["NBNSYS0100011483", "NHMSYS0001593535"]}
  Ectocyclops phaleratus: {rank: species, parent: Ectocyclops, checked: EA, code: "31220601", maitland: "31220601", nbn: ["NBNSYS0100011484", "NHMSYS0001593536"]}
  Graeteriella: {rank: genus, parent: Cyclopidae, checked: EA, code: "31221100", maitland: "31221100", nbn: ["NBNSYS0100012267", "NHMSYS0001593586"]}
  Graeteriella unisetigera: {rank: species, parent: Graeteriella, checked: EA, code: "31221101", maitland: "31221101", nbn: ["NBNSYS0100012268", "NHMSYS0001593588"]}
  Mesocyclops: {rank: genus group, parent: Cyclopidae, checked: EA, code: "31221200", maitland: "31221200", nbn: ["NBNSYS0100013042", "NBNSYS0100013043", "NHMSYS0001593718"]}
  Mesocyclops leuckarti: {rank: species, parent: Mesocyclops, checked: EA, code: "31221211", maitland: "31221211", nbn: ["NBNSYS0100013047", "NHMSYS0001593719"]}
  Thermocyclops: {rank: genus, parent: Mesocyclops, checked: SEPA, code: "31222200", maitland: "31222200", nbn: ["NBNSYS0100013044"]}
  Thermocyclops crassus: {rank: species, parent: Thermocyclops, checked: SEPA, code: "31222201", maitland: "31222201", nbn: ["NBNSYS0100013045", "NHMSYS0001593906"], synonyms: [Mesocyclops crassus]}
  Thermocyclops dybowskii: {rank: species, parent: Thermocyclops, checked: SEPA, code: "31222202", maitland: "31222202", nbn: ["NBNSYS0100013046", "NHMSYS0001593907"], synonyms: [Mesocyclops dybowskii]}
  Microcyclops: {rank: genus group, parent: Cyclopidae, checked: EA, code: "31221500", maitland: "31221500", nbn: ["NBNSYS0000135141", "NBNSYS0100013142", "NHMSYS0001593727"]}
  Metacyclops: {rank: genus, parent: Microcyclops, nbn: ["NBNSYS0100013141"]}
  Metacyclops gracilis: {rank: species, parent: Metacyclops, maitland: "31221511", nbn: ["NBNSYS0000032994", "NHMSYS0001593724"], synonyms: [Microcyclops gracilis]}
  Metacyclops minutus: {rank: species, parent: Metacyclops, maitland: "31221512", nbn: ["NBNSYS0000032993", "NHMSYS0001593725"], synonyms: [Microcyclops minutus]}
  Microcyclops rubellus: {rank: species, parent: Microcyclops, checked: EA, code: "31221521", maitland: "31221521", nbn: ["NBNSYS0100013144", "NHMSYS0001593728"]}
  Microcyclops varicans: {rank: species, parent: Microcyclops, checked: EA, code: "31221522", maitland: "31221522", nbn: ["NBNSYS0100013145", "NHMSYS0001593729"]}
  Cryptocyclops: {rank: genus, parent: Microcyclops, checked: SEPA, code: "31222400", maitland: "31222400", nbn: ["NBNSYS0100013140"]}
  Cryptocyclops bicolor: {rank: species, parent: Cryptocyclops, checked: SEPA, code: "31222401", maitland: "31222401", nbn: ["NBNSYS0100013143"], synonyms: [Microcyclops bicolor]}
  Speocyclops: {rank: genus, parent: Cyclopidae, checked: EA, code: "31221700", maitland: "31221700", nbn: ["NBNSYS0100015281", "NHMSYS0001593883"]}
  Speocyclops demetiensis: {rank: species, parent: Speocyclops, checked: EA, code: "31221701", maitland: "31221701", nbn: ["NBNSYS0100015282", "NHMSYS0001593884"]}
  Cyclopinidae: {rank: family, parent: Cyclopoida, checked: EA, code: "31210000", maitland: "31210000", nbn: ["NBNSYS0000159802", "NHMSYS0021051256"]}
  Cyclopina: {rank: genus, parent: Cyclopinidae, checked: EA, code: "31210100", maitland: "31210100", nbn: ["NBNSYS0000174823"]}
  Cyclopina norvegica: {rank: species, parent: Cyclopina, checked: EA, code: "31210101", maitland: "31210101", nbn: ["NBNSYS0000180975", "NHMSYS0021051241"]}
  Cyclopina esilis: {rank: species, parent: Cyclopina, checked: SEPA, code: "31210102", maitland: "31210102"}
  Muceddina: {rank: genus, parent: Cyclopinidae, checked: SEPA, code: "31210200", maitland: "31210200"}
  Muceddina multispinosa: {rank: species, parent: Muceddina, checked: SEPA, code: "31210201", maitland: "31210201"}
  Lernaeidae: {rank: family, parent: Cyclopoida, checked: EA, code: "31230000", maitland: "31230000", nbn: ["NBNSYS0100012794"]}
  Lernaea: {rank: genus, parent: Lernaeidae, checked: EA, code: "31230100", maitland: "31230100", nbn: ["NBNSYS0100012792", "NHMSYS0001593661"]}
  Lernaea cyprinacea: {rank: species, parent: Lernaea, checked: EA, code: "31230101", maitland: "31230101", nbn: ["NBNSYS0100012793", "NHMSYS0001593662"]}
  Harpacticoida: {rank: order, parent: Copepoda, checked: EA, code: "31300000", maitland: "31300000", nbn: ["NBNSYS0000175695", "NHMSYS0021051318"]}
  Canthocamptidae: {rank: family, parent: Harpacticoida, checked: EA, code: "31340000", maitland: "31340000", nbn: ["NBNSYS0000180140", "NHMSYS0000338179"]}
  Canthocamptus: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340100", maitland: "31340100", nbn: ["NBNSYS0100009865", "NHMSYS0001593298"]}
  Canthocamptus staphylinus: {rank: species, parent: Canthocamptus, checked: EA, code: "31340101", maitland: "31340101", nbn: ["NBNSYS0100009867", "NHMSYS0000338183"]}
  Canthocamptus microstaphylinus: {rank: species, parent: Canthocamptus, checked: EA, code: "31340102", maitland: "31340102", nbn: ["NBNSYS0100009866", "NHMSYS0000338182"]}
  Mesochra: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340200", maitland: "31340200", nbn: ["NBNSYS0000184039", "NHMSYS0021051495"]}
  Mesochra aestuarii: {rank: species, parent: Mesochra, checked: EA, code: "31340201", maitland: "31340201", nbn: ["NBNSYS0000184040"]}
  Mesochra lilljeborgi: {rank: species, parent: Mesochra, checked: EA, code: "31340202", maitland: "31340202", nbn: ["NBNSYS0000184045", "NHMSYS0021051498"]}
  Mesochra rapiens: {rank: species, parent: Mesochra, checked: EA, code: "31340203", maitland: "31340203", nbn: ["NBNSYS0000184048"]}
  Attheyella: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340300", maitland: "31340300", nbn: ["NBNSYS0100009583", "NBNSYS0100009584", "NBNSYS0100009585", "NBNSYS0100009586", "NHMSYS0001593220", "NHMSYS0000338141"]}
  Attheyella crassa: {rank: species, parent: Attheyella, checked: EA, code: "31340311", maitland: "31340311", nbn: ["NBNSYS0100009588", "NHMSYS0000338142"]}
  Attheyella dentata: {rank: species, parent: Attheyella, checked: EA, code: "31340321", maitland: "31340321", nbn: ["NBNSYS0100009589", "NHMSYS0000338144"]}
  Attheyella trispinosa: {rank: species, parent: Attheyella, checked: EA, code: "31340322", maitland: "31340322", nbn: ["NBNSYS0100009591", "NHMSYS0000338145"]}
  Attheyella wulmeri: {rank: species, parent: Attheyella, checked: EA, code: "31340323", maitland: "31340323", nbn: ["NBNSYS0100009592", "NHMSYS0000338146"]}
  Attheyella bidens: {rank: species, parent: Attheyella, checked: EA, code: "31340331", maitland: "31340331", nbn: ["NBNSYS0100009587", "NHMSYS0000338263"]}
  Attheyella gracilis: {rank: species, parent: Attheyella, checked: EA, code: "31340332", maitland: "31340332", nbn: ["NBNSYS0100009590"]}
  Maraenobiotus: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340500", maitland: "31340500", nbn: ["NBNSYS0100012984", "NHMSYS0001593703"]}
  Maraenobiotus vejdovskyi: {rank: species, parent: Maraenobiotus, checked: EA, code: "31340501", maitland: "31340501", nbn: ["NBNSYS0100012985", "NHMSYS0000338452"]}
  Epactophanes: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340600", maitland: "31340600", nbn: ["NBNSYS0100011570", "NHMSYS0021051501"]}
  Epactophanes richardi: {rank: species, parent: Epactophanes, checked: EA, code: "31340601", maitland: "31340601", nbn: ["NBNSYS0100011571", "NHMSYS0000338276"]}
  Moraria: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340700", maitland: "31340700", nbn: ["NBNSYS0000135316", "NHMSYS0001593758"]}
  Moraria arboricola: {rank: species, parent: Moraria, checked: EA, code: "31340701", maitland: "31340701", nbn: ["NBNSYS0100013255", "NHMSYS0000338479"]}
  Moraria brevipes: {rank: species, parent: Moraria, checked: EA, code: "31340702", maitland: "31340702", nbn: ["NBNSYS0100013256", "NHMSYS0001593760"]}
  Moraria duthiei: {rank: species, parent: Moraria, checked: EA, code: "31340703", maitland: "31340703", nbn: ["NBNSYS0100013257", "NHMSYS0001593761"]}
  Moraria mrazeki: {rank: species, parent: Moraria, checked: EA, code: "31340704", maitland: "31340704", nbn: ["NBNSYS0000033001", "NHMSYS0001593762"]}
  Moraria poppei: {rank: species, parent: Moraria, checked: EA, code: "31340705", maitland: "31340705", nbn: ["NBNSYS0100013258", "NHMSYS0000338483"]}
  Moraria sphagnicola: {rank: species, parent: Moraria, checked: EA, code: "31340706", maitland: "31340706", nbn: ["NBNSYS0100013259", "NHMSYS0000338484"]}
  Moraria varica: {rank: species, parent: Moraria, checked: EA, code: "31340707", maitland: "31340707", nbn: ["NBNSYS0100013260", "NHMSYS0000338485"]}
  Bryocamptus: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31340800", maitland: "31340800", nbn: ["NBNSYS0000131035", "NBNSYS0100009747", "NBNSYS0100009749", "NBNSYS0100009746", "NBNSYS0100009748", "NHMSYS0001593237", "NHMSYS0001593241", "NHMSYS0001593244", "NHMSYS0001593238", "NHMSYS0001593242"]}
  Bryocamptus minutus: {rank: species, parent: Bryocamptus, checked: EA, code: "31340811", maitland: "31340811", nbn: ["NBNSYS0100009752", "NHMSYS0000338168"]}
  Bryocamptus pygmaeus: {rank: species, parent: Bryocamptus, checked: EA, code: "31340821", maitland: "31340821", nbn: ["NBNSYS0100009754", "NHMSYS0000338173"]}
  Bryocamptus typhlops: {rank: species, parent: Bryocamptus, checked: EA, code: "31340822", maitland: "31340822", nbn: ["NBNSYS0100009755", "NHMSYS0000338174"]}
  Bryocamptus weberi: {rank: species, parent: Bryocamptus, checked: EA, code: "31340823", maitland: "31340823", nbn: ["NBNSYS0100009756", "NHMSYS0000338175"]}
  Bryocamptus zschokkei: {rank: species, parent: Bryocamptus, checked: EA, code: "31340824", maitland: "31340824", nbn: ["NBNSYS0100009757", "NHMSYS0000338176"]}
  Bryocamptus cuspidatus: {rank: species, parent: Bryocamptus, checked: EA, code: "31340831", maitland: "31340831", nbn: ["NBNSYS0100009750", "NHMSYS0000338165"]}
  Bryocamptus rhaeticus: {rank: species, parent: Bryocamptus, checked: EA, code: "31340832", maitland: "31340832", nbn: ["NBNSYS0000033000", "NHMSYS0000338166"]}
  Bryocamptus echinatus: {rank: species, parent: Bryocamptus, checked: EA, code: "31340841", maitland: "31340841", nbn: ["NBNSYS0100009751", "NHMSYS0000338170"]}
  Bryocamptus praegeri: {rank: species, parent: Bryocamptus, checked: EA, code: "31340842", maitland: "31340842", nbn: ["NBNSYS0100009753", "NHMSYS0000338171"]}
  Paracamptus: {rank: genus, parent: Canthocamptidae, checked: EA, code: "31341300", maitland: "31341300", nbn: ["NBNSYS0100014159", "NHMSYS0001593795"]}
  Paracamptus schmeili: {rank: species, parent: Paracamptus, checked: EA, code: "31341301", maitland: "31341301", nbn: ["NBNSYS0100014160", "NHMSYS0020704390"]}
  Phyllognathopodidae: {rank: family, parent: Harpacticoida, checked: EA, code: "31310000", maitland: "31310000", nbn: ["NBNSYS0100014351", "NHMSYS0000338574"]}
  Phyllognathopus: {rank: genus, parent: Phyllognathopodidae, checked: EA, code: "31310100", maitland: "31310100", nbn: ["NBNSYS0100014352", "NHMSYS0001593816"]}
  Phyllognathopus viguieri: {rank: species, parent: Phyllognathopus, checked: EA, code: "31310101", maitland: "31310101", nbn: ["NHMSYS0000338576"]}
  D'arcythompsoniidae: {rank: family, parent: Harpacticoida, checked: EA, nbn: ["NBNSYS0100011210", "NHMSYS0000338231"]}
  Leptocaris: {rank: genus, parent: D'arcythompsoniidae, checked: EA, code: "31320100", maitland: "31320100", nbn: ["NBNSYS0000176067", "NHMSYS0021051572"]}
  Leptocaris brevicornis: {rank: species, parent: Leptocaris, checked: EA, code: "31320101", maitland: "31320101", nbn: ["NBNSYS0000183412"]}
  Parastenocarididae: {rank: family, parent: Harpacticoida, maitland: "31350000", nbn: ["NBNSYS0100014181"], synonyms: [Parastenocaridae]}
  Parastenocaris: {rank: genus, parent: Parastenocarididae, checked: EA, code: "31350100", maitland: "31350100", nbn: ["NBNSYS0000185338"]}
  Parastenocaris phyllura: {rank: species, parent: Parastenocaris, checked: EA, code: "31350101", maitland: "31350101", nbn: ["NBNSYS0000185339", "NHMSYS0021052020"]}
  Parastenocaris vicesima: {rank: species, parent: Parastenocaris, checked: SEPA, code: "31350102", maitland: "31350102"}
  Cletodidae: {rank: family, parent: Harpacticoida, checked: EA, code: "31370000", maitland: "31370000", nbn: ["NBNSYS0000180589", "NHMSYS0021051527"]}
  Nannopus: {rank: genus, parent: Cletodidae, checked: EA, code: "31370100", maitland: "31370100", nbn: ["NBNSYS0000184502"]}
  Nannopus palustris: {rank: species, parent: Nannopus, checked: EA, code: "31370101", maitland: "31370101", nbn: ["NBNSYS0000184503"]}
  Ameiridae: {rank: family, parent: Harpacticoida, checked: EA, code: "31330000", maitland: "31330000", nbn: ["NBNSYS0000179036", "NHMSYS0021051336"]}
  Nitokra: {rank: genus, parent: Ameiridae, maitland: "31330100", nbn: ["NBNSYS0100013756", "NHMSYS0021051380"], synonyms: [Nitocra]}
  Nitokra hibernica: {rank: species, parent: Nitokra, maitland: "31330101", nbn: ["NBNSYS0100013757", "NBNSYS0000184673"], synonyms: [Nitocra hibernica]}
  Nitokra lacustris: {rank: species, parent: Nitokra, maitland: "31330102", nbn: ["NBNSYS0100013758", "NHMSYS0000338495"], synonyms: [Nitocra lacustris]}
  Nitokra spinipes: {rank: species, parent: Nitokra, maitland: "31330103", nbn: ["NBNSYS0100013759", "NHMSYS0000338498"], synonyms: [Nitocra spinipes]}
  Nitokra typica: {rank: species, parent: Nitokra, maitland: "31330104", nbn: ["NBNSYS0100013760", "NHMSYS0000338499"], synonyms: [Nitocra typica]}
  Laophontidae: {rank: family, parent: Harpacticoida, checked: EA, code: "31360000", maitland: "31360000", nbn: ["NBNSYS0000183288", "NHMSYS0021051697"]}
  Onychocamptus: {rank: genus, parent: Laophontidae, maitland: "31360100", nbn: ["NBNSYS0100014032", "NBNSYS0000184925"], synonyms: [Onchycamptus]}
  Onychocamptus mohammed: {rank: species, parent: Onychocamptus, maitland: "31360101", nbn: ["NBNSYS0100014033", "NBNSYS0000184926"], synonyms: [Onchycamptus mohammed]}
  Tachidiidae: {rank: family, parent: Harpacticoida, checked: EA, code: "31380000", maitland: "31380000", nbn: ["NBNSYS0000187552", "NHMSYS0021052101"]}
  Microarthridion: {rank: genus, parent: Tachidiidae, maitland: "31380200", nbn: ["NBNSYS0100013124", "NHMSYS0021052103"], synonyms: [Microarthidion]}
  Microarthridion littorale: {rank: species, parent: Microarthridion, maitland: "31380201", nbn: ["NBNSYS0100013125", "NBNSYS0000184155"], synonyms: [Microarthidion littorale]}
  Tachidius: {rank: genus, parent: Tachidiidae, checked: EA, code: "31380100", maitland: "31380100", nbn: ["NBNSYS0000187555", "NHMSYS0001593897"]}
  Tachidius discipes: {rank: species, parent: Tachidius, checked: EA, code: "31380101", maitland: "31380101", nbn: ["NBNSYS0000187556", "NHMSYS0000338754"]}
  Tachidius incisipes: {rank: species, parent: Tachidius, checked: EA, code: "31380102", maitland: "31380102", nbn: ["NBNSYS0100016098", "NHMSYS0001593900"]}
  Poecilostomatoida: {rank: order, parent: Copepoda, checked: EA, code: "31400000", maitland: "31400000", nbn: ["NBNSYS0000185846", "NHMSYS0021052237"]}
  Ergasilidae: {rank: family, parent: Poecilostomatoida, checked: EA, code: "31410000", maitland: "31410000", nbn: ["NBNSYS0000159963", "NHMSYS0021052305"]}
  Ergasilus: {rank: genus, parent: Ergasilidae, checked: EA, code: "31410100", maitland: "31410100", nbn: ["NBNSYS0000188467", "NHMSYS0021052306"]}
  Ergasilus briani: {rank: species, parent: Ergasilus, checked: EA, code: "31410101", maitland: "31410101", nbn: ["NBNSYS0100011630", "NHMSYS0001593543"]}
  Ergasilus gibbus: {rank: species, parent: Ergasilus, checked: EA, code: "31410102", maitland: "31410102", nbn: ["NBNSYS0000032996", "NHMSYS0021052307"]}
  Ergasilus sieboldi: {rank: species, parent: Ergasilus, checked: EA, code: "31410103", maitland: "31410103", nbn: ["NBNSYS0100011631", "NHMSYS0001593546"]}
  Ergasilus lizae: {rank: species, parent: Ergasilus, checked: SEPA, code: "31410104", maitland: "31410104"}
  Neoergasilus: {rank: genus, parent: Ergasilidae, checked: EA, maitland: "31410200", nbn: ["NBNSYS0100013652", "NHMSYS0020475553", "NHMSYS0001593768"], synonyms: [Nedergasilus]}
  Neoergasilus japonicus: {rank: species, parent: Neoergasilus, checked: EA, maitland: "31410201", nbn: ["NBNSYS0100013653", "NHMSYS0001593769"], synonyms: [Nedergasilus japonicus]}
  Thersitina: {rank: genus, parent: Ergasilidae, checked: EA, code: "31410300", maitland: "31410300", nbn: ["NBNSYS0000187781"]}
  Thersitina gasterostei: {rank: species, parent: Thersitina, checked: EA, code: "31410301", maitland: "31410301", nbn: ["NBNSYS0000187782"]}
  Paraergasilus: {rank: genus, parent: Ergasilidae, checked: SEPA, code: "31410400", maitland: "31410400"}
  Paraergasilus longidigitus: {rank: species, parent: Paraergasilus, checked: SEPA, code: "31410401", maitland: "31410401"}
  Siphonostomatoida: {rank: order, parent: Copepoda, checked: EA, code: "31500000", maitland: "31500000", nbn: ["NBNSYS0000187093", "NHMSYS0021052446"]}
  Dichelesthiidae: {rank: family, parent: Siphonostomatoida, checked: EA, code: "31520000", maitland: "31520000", nbn: ["NBNSYS0000159852", "NHMSYS0021052499"]}
  Dichelesthium: {rank: genus, parent: Dichelesthiidae, checked: EA, code: "31520100", maitland: "31520100", nbn: ["NBNSYS0000181281"]}
  Dichelesthium oblongum: {rank: species, parent: Dichelesthium, checked: EA, code: "31520101", maitland: "31520101", nbn: ["NBNSYS0000181282"]}
  Lernaeopodidae: {rank: family, parent: Siphonostomatoida, checked: EA, code: "31530000", maitland: "31530000", nbn: ["NBNSYS0000160299", "NHMSYS0021052519"]}
  Tracheliastes: {rank: genus, parent: Lernaeopodidae, checked: EA, code: "31530100", maitland: "31530100", nbn: ["NBNSYS0000138515", "NHMSYS0001593913"]}
  Tracheliastes polycolpus: {rank: species, parent: Tracheliastes, checked: EA, code: "31530101", maitland: "31530101", nbn: ["NBNSYS0000032999", "NHMSYS0001593915"]}
  Tracheliastes maculatus: {rank: species, parent: Tracheliastes, checked: SEPA, code: "31530102", maitland: "31530102"}
  Achtheres: {rank: genus, parent: Lernaeopodidae, checked: EA, code: "31530200", maitland: "31530200", nbn: ["NBNSYS0000178782", "NHMSYS0021052520"]}
  Achtheres percarum: {rank: species, parent: Achtheres, checked: EA, code: "31530201", maitland: "31530201", nbn: ["NBNSYS0000178783", "NHMSYS0021052521"]}
  Salmincola: {rank: genus, parent: Lernaeopodidae, checked: EA, code: "31530300", maitland: "31530300", nbn: ["NBNSYS0000188469", "NHMSYS0021052552"]}
  Salmincola edwardsii: {rank: species, parent: Salmincola, checked: EA, code: "31530301", maitland: "31530301", nbn: ["NBNSYS0000032998"]}
  Salmincola gordoni: {rank: species, parent: Salmincola, checked: EA, code: "31530302", maitland: "31530302", nbn: ["NBNSYS0000186761"]}
  Salmincola salmoneus: {rank: species, parent: Salmincola, checked: EA, code: "31530303", maitland: "31530303", nbn: ["NBNSYS0000186762"]}
  Salmincola thymalli: {rank: species, parent: Salmincola, checked: EA, code: "31530304", maitland: "31530304", nbn: ["NBNSYS0000032997"]}
  Clavellisa: {rank: genus, parent: Lernaeopodidae, checked: EA, code: "31530400", maitland: "31530400", nbn: ["NBNSYS0000180573"]}
  Clavellisa emarginata: {rank: species, parent: Clavellisa, checked: EA, code: "31530401", maitland: "31530401", nbn: ["NBNSYS0000180574", "NHMSYS0001593337"]}
  Caligidae: {rank: family, parent: Siphonostomatoida, checked: EA, code: "31510000", maitland: "31510000", nbn: ["NBNSYS0000159560", "NHMSYS0021052474"]}
  Lepeophtheirus: {rank: genus, parent: Caligidae, checked: EA, code: "31510100", maitland: "31510100", nbn: ["NBNSYS0000183349"]}
  Lepeophtheirus salmonis: {rank: species, parent: Lepeophtheirus, checked: EA, code: "31510101", maitland: "31510101", nbn: ["NBNSYS0000183354", "NHMSYS0021052490"]}
  Caligus: {rank: genus, parent: Caligidae, checked: SEPA, code: "31510200", maitland: "31510200"}
  Caligus pageti: {rank: species, parent: Caligus, checked: SEPA, code: "31510201", maitland: "31510201"}
  Arguloida: {rank: order, parent: Maxillopoda, nbn: ["NHMSYS0020063349"], synonyms: [Branchiura (fish louse)]}
  Argulidae: {rank: family, parent: Arguloida, checked: EA, maitland: "32010000", nbn: ["NBNSYS0000040173", "NHMSYS0021050840"]}
  Argulus: {rank: genus, parent: Argulidae, checked: EA, code: "32010100", maitland: "32010100", nbn: ["NBNSYS0000130525", "NHMSYS0021050841"]}
  Argulus coregoni: {rank: species, parent: Argulus, checked: EA, code: "32010101", maitland: "32010101", nbn: ["NBNSYS0000033202", "NHMSYS0001593202"], synonyms: [Argulus coregonii]}
  Argulus foliaceus: {rank: species, parent: Argulus, checked: EA, code: "32010102", maitland: "32010102", nbn: ["NBNSYS0000033235", "NHMSYS0001593203"]}
  Argulus japonicus: {rank: species, parent: Argulus}

format: 1
title: Water fleas, copepods and other small crustaceans
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Branchiopoda: {rank: class, parent: Crustacea}
  Anostraca: {rank: order, parent: Branchiopoda, code: "27000000", maitland: "27000000", nbn: ["NBNSYS0000159374"]}
  Chirocephalidae: {rank: family, parent: Anostraca, maitland: "27020000", nbn: ["NBNSYS0000159667"]}
  Chirocephalus: {rank: genus, parent: Chirocephalidae, code: "27020100", maitland: "27020100", nbn: ["NBNSYS0000131552"]}
  Chirocephalus diaphanus: {rank: species, parent: Chirocephalus, code: "27020101", maitland: "27020101", nbn: ["NBNSYS0000032968"]}
  Notostraca: {rank: order, parent: Branchiopoda, code: "28000000", maitland: "28000000", nbn: ["NBNSYS0000160536"]}
  Triopsidae: {rank: family, parent: Notostraca, maitland: "28010000", nbn: ["NBNSYS0000161199"]}
  Triops: {rank: genus, parent: Triopsidae, code: "28010100", maitland: "28010100", nbn: ["NBNSYS0000138659"]}
  Triops cancriformis: {rank: species, parent: Triops, code: "28010101", maitland: "28010101", nbn: ["NBNSYS0000032970"]}
  Diplostraca: {rank: order, parent: Branchiopoda}
  Cladocera: {rank: suborder, parent: Diplostraca, code: "29000000", maitland: "29000000", nbn: ["NBNSYS0000042567"]}
  Leptodoridae: {rank: family, parent: Cladocera, code: "29210000", maitland: "29210000", nbn: ["NBNSYS0000160295"]}
  Leptodora: {rank: genus, parent: Leptodoridae, code: "29210100", maitland: "29210100", nbn: ["NBNSYS0000134479"]}
  Leptodora kindtii: {rank: species, parent: Leptodora, code: "29210101", maitland: "29210101", nbn: ["NBNSYS0000013791"], synonyms: [Leptodora kindti]}
  Sididae: {rank: family, parent: Cladocera, code: "29310000", maitland: "29310000", nbn: ["NBNSYS0000160994"]}
  Diaphanosoma: {rank: genus, parent: Sididae, code: "29310100", maitland: "29310100", nbn: ["NBNSYS0000132374"]}
  Diaphanosoma brachyurum: {rank: species, parent: Diaphanosoma, code: "29310101", maitland: "29310101", nbn: ["NBNSYS0000013704"]}
  Latona: {rank: genus, parent: Sididae, code: "29310200", maitland: "29310200", nbn: ["NBNSYS0000134388"]}
  Latona setifera: {rank: species, parent: Latona, code: "29310201", maitland: "29310201", nbn: ["NHMSYS0001593656"]}
  Sida: {rank: genus, parent: Sididae, code: "29310300", maitland: "29310300", nbn: ["NHMSYS0000570859"]}
  Sida crystallina: {rank: species, parent: Sida, code: "29310301", maitland: "29310301", nbn: ["NBNSYS0000013706"]}
  Holopediidae: {rank: family, parent: Cladocera, code: "29320000", maitland: "29320000", nbn: ["NBNSYS0000160174"], synonyms: [Holopedidae]}
  Holopedium: {rank: genus, parent: Holopediidae, code: "29320100", maitland: "29320100", nbn: ["NBNSYS0000133866"]}
  Holopedium gibberum: {rank: species, parent: Holopedium, code: "29320101", maitland: "29320101", nbn: ["NBNSYS0000013707"]}
  Daphniidae: {rank: family, parent: Cladocera, code: "29410000", maitland: "29410000", nbn: ["NBNSYS0000159823"]}
  Ceriodaphnia: {rank: genus, parent: Daphniidae, code: "29410100", maitland: "29410100", nbn: ["NBNSYS0000131424"]}
  Daphnia: {rank: genus, parent: Daphniidae, code: "29410200", maitland: "29410200", nbn: ["NBNSYS0000037039"]}
  Daphnia galeata: {rank: species, parent: Daphnia, code: "29410205", maitland: "29410205", nbn: ["NBNSYS0000013720"]}
  Daphnia hyalina: {rank: species, parent: Daphnia, code: "29410206", maitland: "29410206", nbn: ["NBNSYS0000013719"]}
  Daphnia longispina: {rank: species, parent: Daphnia, code: "29410207", maitland: "29410207", nbn: ["NBNSYS0000013721"]}
  Daphnia magna: {rank: species, parent: Daphnia, code: "29410208", maitland: "29410208", nbn: ["NBNSYS0000013722"]}
  Daphnia obtusa: {rank: species, parent: Daphnia, code: "29410209", maitland: "29410209", nbn: ["NBNSYS0000013723"]}
  Daphnia pulex: {rank: species, parent: Daphnia, code: "29410211", maitland: "29410211", nbn: ["NBNSYS0000013724"]}
  Scapholeberis: {rank: genus, parent: Daphniidae, code: "29410400", maitland: "29410400", nbn: ["NBNSYS0000137545"]}
  Scapholeberis mucronata: {rank: species, parent: Scapholeberis, code: "29410401", maitland: "29410401", nbn: ["NBNSYS0000013729"]}
  Simocephalus: {rank: genus, parent: Daphniidae, code: "29410500", maitland: "29410500", nbn: ["NBNSYS0000137775"]}
  Simocephalus vetulus: {rank: species, parent: Simocephalus, code: "29410503", maitland: "29410503", nbn: ["NBNSYS0000013732"]}
  Moinidae: {rank: family, parent: Cladocera, code: "29420000", maitland: "29420000", nbn: ["NBNSYS0100013208"]}
  Moina: {rank: genus, parent: Moinidae, code: "29420100", maitland: "29420100", nbn: ["NBNSYS0000135261"]}
  Bosminidae: {rank: family, parent: Cladocera, code: "29430000", maitland: "29430000", nbn: ["NBNSYS0100009676"]}
  Bosmina: {rank: genus, parent: Bosminidae, code: "29430100", maitland: "29430100", nbn: ["NBNSYS0000130946"]}
  Bosmina coregoni: {rank: species, parent: Bosmina, code: "29430101", maitland: "29430101", nbn: ["NBNSYS0000013734"]}
  Bosmina longirostris: {rank: species, parent: Bosmina, code: "29430102", maitland: "29430102", nbn: ["NBNSYS0000013733"]}
  Ilyocryptidae: {rank: family, parent: Cladocera, code: "29440000", maitland: "29440000"}
  Ilyocryptus: {rank: genus, parent: Ilyocryptidae, code: "29440100", maitland: "29440100", nbn: ["NBNSYS0000134106"]}
  Acantholeberidae: {rank: family, parent: Cladocera, code: "29480000", maitland: "29480000"}
  Acantholeberis: {rank: genus, parent: Acantholeberidae, code: "29480100", maitland: "29480100", nbn: ["NBNSYS0000139253"]}
  Acantholeberis curvirostris: {rank: species, parent: Acantholeberis, code: "29480101", maitland: "29480101", nbn: ["NBNSYS0000013735"]}
  Macrothricidae: {rank: family, parent: Cladocera, code: "29490000", maitland: "29490000", nbn: ["NBNSYS0000160371"]}
  Macrothrix: {rank: genus, parent: Macrothricidae, code: "29490300", maitland: "29490300", nbn: ["NBNSYS0000134846"]}
  Chydoridae: {rank: family, parent: Cladocera, code: "29460000", maitland: "29460000", nbn: ["NBNSYS0000159689"]}
  Acroperus: {rank: genus, parent: Chydoridae, code: "29460100", maitland: "29460100", nbn: ["NBNSYS0000139330"]}
  Alona: {rank: genus, parent: Chydoridae, code: "29460200", maitland: "29460200", nbn: ["NBNSYS0000130130"]}
  Alonella: {rank: genus, parent: Chydoridae, code: "29460300", maitland: "29460300", nbn: ["NBNSYS0000130131"]}
  Alonopsis: {rank: genus, parent: Chydoridae, code: "29460400", maitland: "29460400", nbn: ["NBNSYS0100009300"]}
  Alonopsis elongata: {rank: species, parent: Alonopsis, code: "29460401", maitland: "29460401", nbn: ["NBNSYS0100009301"]}
  Chydorus: {rank: genus, parent: Chydoridae, code: "29460700", maitland: "29460700", nbn: ["NBNSYS0000131635"]}
  Chydorus sphaericus: {rank: species, parent: Chydorus, code: "29460704", maitland: "29460704", nbn: ["NHMSYS0001593336"]}
  Graptoleberis: {rank: genus, parent: Chydoridae, code: "29461100", maitland: "29461100", nbn: ["NBNSYS0000133497"]}
  Pleuroxus: {rank: genus, parent: Chydoridae, code: "29461800", maitland: "29461800", nbn: ["NBNSYS0000136722"]}
  Eurycercinae: {rank: subfamily, parent: Chydoridae, synonyms: [Eurycercidae]}
  Eurycercus: {rank: genus, parent: Eurycercinae, code: "29450100", maitland: "29450100", nbn: ["NBNSYS0000133117"]}
  Eurycercus lamellatus: {rank: species, parent: Eurycercus, code: "29450102", maitland: "29450102", nbn: ["NBNSYS0000013774"]}
  Polyphemidae: {rank: family, parent: Cladocera, code: "29510000", maitland: "29510000", nbn: ["NBNSYS0000160769"]}
  Polyphemus: {rank: genus, parent: Polyphemidae, code: "29510100", maitland: "29510100", nbn: ["NBNSYS0000136811"]}
  Polyphemus pediculus: {rank: species, parent: Polyphemus, code: "29510101", maitland: "29510101", nbn: ["NBNSYS0000013789"]}
  Cercopagididae: {rank: family, parent: Cladocera, code: "29520000", maitland: "29520000", nbn: ["NBNSYS0100009948"], synonyms: [Cercopagidae]}
  Bythotrephes: {rank: genus, parent: Cercopagididae, code: "29520100", maitland: "29520100", nbn: ["NBNSYS0000131095"]}
  Bythotrephes longimanus: {rank: species, parent: Bythotrephes, code: "29520101", maitland: "29520101", nbn: ["NBNSYS0000013790"]}
  Ostracoda: {rank: class, parent: Crustacea, code: "30000000", maitland: "30000000", nbn: ["NBNSYS0000037040"]}
  Podocopida: {rank: order, parent: Ostracoda}
  Candonidae: {rank: family, parent: Podocopida, code: "30320000", maitland: "30320000", nbn: ["NBNSYS0000159575"]}
  Candona: {rank: genus, parent: Candonidae, code: "30320400", maitland: "30320400", nbn: ["NBNSYS0000131231"]}
  Cypria: {rank: genus, parent: Candonidae, code: "30320600", maitland: "30320600", nbn: ["NBNSYS0000132191"]}
  Cyprididae: {rank: family, parent: Podocopida, code: "30340000", maitland: "30340000", nbn: ["NBNSYS0000159813"]}
  Cypridopsis: {rank: genus, parent: Cyprididae, code: "30350200", maitland: "30350200", nbn: ["NBNSYS0000188473"]}
  Herpetocypris: {rank: genus, parent: Cyprididae, code: "30340600", maitland: "30340600", nbn: ["NBNSYS0000133781"]}
  Darwinulidae: {rank: family, parent: Podocopida, code: "30210000", maitland: "30210000", nbn: ["NBNSYS0000159824"]}
  Ilyocyprididae: {rank: family, parent: Podocopida, code: "30310000", maitland: "30310000", nbn: ["NBNSYS0000160226"]}
  Limnocytheridae: {rank: family, parent: Podocopida, code: "30110000", maitland: "30110000", nbn: ["NBNSYS0100012815"]}
  Copepoda: {rank: class, parent: Crustacea, code: "31000000", maitland: "31000000", nbn: ["NBNSYS0000040179"]}
  Calanoida: {rank: order, parent: Copepoda, code: "31100000", maitland: "31100000", nbn: ["NBNSYS0000174254"]}
  Diaptomidae: {rank: family, parent: Calanoida, code: "31130000", maitland: "31130000", nbn: ["NBNSYS0000159847"]}
  Diaptomus: {rank: genus group, parent: Diaptomidae, code: "31130100", maitland: "31130100", nbn: ["NBNSYS0000132381"]}
  Eudiaptomus: {rank: genus, parent: Diaptomus, code: "31130200", maitland: "31130200", nbn: ["NBNSYS0100011745"]}
  Eudiaptomus gracilis: {rank: species, parent: Eudiaptomus, code: "31130201", maitland: "31130201", nbn: ["NBNSYS0100011746"], synonyms: [Diaptomus gracilis]}
  Temoridae: {rank: family, parent: Calanoida, code: "31140000", maitland: "31140000", nbn: ["NBNSYS0000161103"]}
  Eurytemora: {rank: genus, parent: Temoridae, code: "31140100", maitland: "31140100", nbn: ["NBNSYS0000188465"]}
  Cyclopoida: {rank: order, parent: Copepoda, code: "31200000", maitland: "31200000", nbn: ["NBNSYS0000159803"]}
  Cyclopidae: {rank: family, parent: Cyclopoida, code: "31220000", maitland: "31220000", nbn: ["NBNSYS0000159801"]}
  Cyclops: {rank: genus group, parent: Cyclopidae, code: "31220700", maitland: "31220700", nbn: ["NBNSYS0000180989"]}
  Acanthocyclops: {rank: genus, parent: Cyclops, code: "31220900", maitland: "31220900", nbn: ["NBNSYS0000139251"]}
  Eucyclops: {rank: genus, parent: Cyclops, code: "31220300", maitland: "31220300", nbn: ["NBNSYS0100011739"]}
  Macrocyclops: {rank: genus, parent: Cyclops, code: "31220200", maitland: "31220200", nbn: ["NBNSYS0100012902"]}
  Megacyclops: {rank: genus, parent: Cyclops, code: "31221900", nbn: ["NBNSYS0100009101", "NHMSYS0001593708"]}
  Harpacticoida: {rank: order, parent: Copepoda, code: "31300000", maitland: "31300000", nbn: ["NBNSYS0000175695"]}
  Canthocamptidae: {rank: family, parent: Harpacticoida, code: "31340000", maitland: "31340000", nbn: ["NBNSYS0000180140"]}
  Canthocamptus: {rank: genus, parent: Canthocamptidae, code: "31340100", maitland: "31340100", nbn: ["NBNSYS0100009865"]}
  Arguloida: {rank: order, parent: Crustacea}
  Argulidae: {rank: family, parent: Arguloida, maitland: "32010000", nbn: ["NBNSYS0000040173"]}
  Argulus: {rank: genus, parent: Argulidae, code: "32010100", maitland: "32010100", nbn: ["NBNSYS0000130525"]}
  Argulus coregoni: {rank: species, parent: Argulus, code: "32010101", maitland: "32010101", nbn: ["NBNSYS0000033202"]}
  Argulus foliaceus: {rank: species, parent: Argulus, code: "32010102", maitland: "32010102", nbn: ["NBNSYS0000033235"]}
  Argulus japonicus: {rank: species, parent: Argulus}

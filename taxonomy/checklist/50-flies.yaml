format: 1
title: True flies
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Diptera: {rank: order, parent: Insecta, code: "50000000", maitland: "50000000", nbn: ["NBNSYS0000042256"]}
  Nematocera: {rank: suborder, parent: Diptera}
  "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)": {rank: superfamily, parent: Nematocera, code: "501Z0000", maitland: "501Z0000", synonyms: [Tipuloidea]}
  Tipulidae: {rank: family, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)", code: "50110000", maitland: "50110000", nbn: ["NBNSYS0000037145", "NBNSYS0100016219"], synonyms: [Tipulinae]}
  Dolichopeza: {rank: genus, parent: Tipulidae, code: "50110200", maitland: "50110200", nbn: ["NBNSYS0000132583"]}
  Dolichopeza albipes: {rank: species, parent: Dolichopeza, code: "50110201", maitland: "50110201", nbn: ["NBNSYS0000007963"]}
  Nephrotoma: {rank: genus, parent: Tipulidae, code: "50110500", maitland: "50110500", nbn: ["NBNSYS0000135577"]}
  Nigrotipula: {rank: genus, parent: Tipulidae, code: "50110600", nbn: ["NBNSYS0000139127", "NHMSYS0000079194"]}
  Prionocera: {rank: genus, parent: Tipulidae, code: "50110100", maitland: "50110100", nbn: ["NBNSYS0000136891"]}
  Prionocera turcica: {rank: species, parent: Prionocera, code: "50110103", maitland: "50110103", nbn: ["NBNSYS0000007962"]}
  Tipula: {rank: genus, parent: Tipulidae, code: "50110300", maitland: "50110300", nbn: ["NBNSYS0000037309"]}
  Tipula fulvipennis: {rank: species, parent: Tipula, code: "501103C1", maitland: "50110431", nbn: ["NBNSYS0000008042"]}
  Tipula luna: {rank: species, parent: Tipula, code: "501103C2", maitland: "50110432", nbn: ["NBNSYS0000008043"]}
  Tipula luteipennis: {rank: species, parent: Tipula, code: "50110391", maitland: "50110391", nbn: ["NBNSYS0000008030"]}
  Tipula maxima: {rank: species, parent: Tipula, code: "501103C3", maitland: "50110433", nbn: ["NBNSYS0000008044"]}
  Tipula melanoceros: {rank: species, parent: Tipula, code: "50110392", maitland: "50110392", nbn: ["NBNSYS0000008031"]}
  Tipula oleracea: {rank: species, parent: Tipula, code: "501103B2", maitland: "50110422", nbn: ["NBNSYS0000008040"]}
  Tipula paludosa: {rank: species, parent: Tipula, code: "501103B3", maitland: "50110423", nbn: ["NBNSYS0000008041"]}
  Tipula pierrei: {rank: species, parent: Tipula, code: "501103A7", maitland: "50110417", nbn: ["NBNSYS0000008038", "NBNSYS0100005839"], synonyms: [Tipula solstitialis]}
  Tipula pruinosa: {rank: species, parent: Tipula, code: "501103A6", maitland: "50110416", nbn: ["NBNSYS0000008037"]}
  Tipula rufina: {rank: species, parent: Tipula, code: "50110339", maitland: "50110339", nbn: ["NBNSYS0000007997"]}
  Tipula unca: {rank: species, parent: Tipula, code: "50110361", maitland: "50110361", nbn: ["NBNSYS0000008010"]}
  Tipula vittata: {rank: species, parent: Tipula, code: "501103C4", maitland: "50110434", nbn: ["NBNSYS0000008045"]}
  Tipula montium group: {rank: species group, parent: Tipula, code: "501103AZ", maitland: "5011041Z", nbn: ["NBNSYS0000037332"]}
  Tipula couckei: {rank: species, parent: Tipula montium group, code: "501103A2", maitland: "50110412", nbn: ["NBNSYS0000008033"]}
  Tipula lateralis: {rank: species, parent: Tipula montium group, code: "501103A3", maitland: "50110413", nbn: ["NBNSYS0000008034"]}
  Tipula montium: {rank: species, parent: Tipula montium group, code: "501103A5", maitland: "50110415", nbn: ["NBNSYS0000008036"]}
  Tipula signata group: {rank: species group, parent: Tipula, code: "5011033Z", maitland: "5011034Z"}
  Tipula signata: {rank: species, parent: Tipula signata group, code: "5011033B", maitland: "50110342", nbn: ["NBNSYS0000007999"]}
  Tipula staegeri: {rank: species, parent: Tipula signata group, code: "5011033C", maitland: "50110343", nbn: ["NBNSYS0000008000"]}
  Cylindrotomidae: {rank: family, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)", code: "50120000", maitland: "50120000", nbn: ["NBNSYS0100002714"]}
  Cylindrotoma: {rank: genus, parent: Cylindrotomidae}
  Diogma: {rank: genus, parent: Cylindrotomidae}
  Phalacrocera: {rank: genus, parent: Cylindrotomidae, code: "50120200", maitland: "50120200", nbn: ["NBNSYS0000136359"]}
  Phalacrocera replicata: {rank: species, parent: Phalacrocera, code: "50120201", maitland: "50120201", nbn: ["NBNSYS0000008050"]}
  Triogma: {rank: genus, parent: Cylindrotomidae, code: "50120100", maitland: "50120100", nbn: ["NBNSYS0000138658"]}
  Triogma trisulcata: {rank: species, parent: Triogma, code: "50120101", maitland: "50120101", nbn: ["NBNSYS0000008049"]}
  Limoniidae/Pediciidae: {rank: family group, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)"}
  Limoniidae: {rank: family, parent: Limoniidae/Pediciidae, code: "50130000", maitland: "50130000", nbn: ["NBNSYS0100003656", "NBNSYS0100003763"]}
  Antocha: {rank: genus, parent: Limoniidae, code: "50130500", maitland: "50130500", nbn: ["NBNSYS0000130353"]}
  Antocha vitripennis: {rank: species, parent: Antocha, code: "50130511", maitland: "50130501", nbn: ["NBNSYS0000008106"]}
  Austrolimnophila: {rank: genus, parent: Limoniidae, code: "50131700", maitland: "50131700", nbn: ["NBNSYS0000130721"]}
  Austrolimnophila ochracea: {rank: species, parent: Austrolimnophila, code: "50131711", maitland: "50131701", nbn: ["NBNSYS0000008140"]}
  Cheilotrichia: {rank: genus, parent: Limoniidae, code: "50133900", maitland: "50133900", nbn: ["NBNSYS0000131515"]}
  Crypteria: {rank: genus, parent: Limoniidae, code: "50133000", maitland: "50133000", nbn: ["NBNSYS0000132058"]}
  Dactylolabis: {rank: genus, parent: Limoniidae, code: "50131800", maitland: "50131800", nbn: ["NBNSYS0000132229"]}
  Dicranoptycha: {rank: genus, parent: Limoniidae, code: "50130400", maitland: "50130400", nbn: ["NBNSYS0000132425"]}
  Gnophomyia: {rank: genus, parent: Limoniidae, code: "50135600", maitland: "50135600", nbn: ["NBNSYS0000133436"]}
  Idiocera: {rank: genus, parent: Limoniidae, code: "50133300", maitland: "50133300", nbn: ["NHMSYS0000079007"]}
  Neolimnophila: {rank: genus, parent: Limoniidae, code: "50132900", maitland: "50132900", nbn: ["NBNSYS0000135546"]}
  Orimarga: {rank: genus, parent: Limoniidae, code: "50130700", maitland: "50130700", nbn: ["NBNSYS0000135867"]}
  Ellipteroides: {rank: genus, parent: Limoniidae, code: "50133200", maitland: "50133200", nbn: ["NHMSYS0000078881"]}
  Epiphragma: {rank: genus, parent: Limoniidae, code: "50135700", maitland: "50135700", nbn: ["NBNSYS0000132901"]}
  Erioptera: {rank: genus group, parent: Limoniidae, code: "50134100", maitland: "50134100", nbn: ["NBNSYS0000132967"], synonyms: [Erioptera group]}
  Arctoconopa: {rank: genus, parent: Erioptera, code: "50135500", maitland: "50134700", nbn: ["NBNSYS0000130494"]}
  Erioconopa: {rank: genus, parent: Erioptera, code: "50134500", maitland: "50134500", nbn: ["NHMSYS0000078904"]}
  Hoplolabis: {rank: genus, parent: Erioptera, code: "50133400", maitland: "50133400", nbn: ["NBNSYS0000133898"]}
  Ilisia: {rank: genus, parent: Erioptera, code: "50134400", nbn: ["NBNSYS0000139060", "NHMSYS0000079011"]}
  Symplecta: {rank: genus, parent: Erioptera, code: "50134300", nbn: ["NBNSYS0000139063", "NHMSYS0000842260"]}
  Trimicra: {rank: genus, parent: Erioptera, code: "50134200", nbn: ["NBNSYS0000139064", "NHMSYS0000079496"]}
  Gonempeda: {rank: genus, parent: Limoniidae, code: "50133800", maitland: "50133800", nbn: ["NBNSYS0000133454"]}
  Gonomyia: {rank: genus, parent: Limoniidae, code: "50133100", maitland: "50133100", nbn: ["NBNSYS0000133467"]}
  Helius: {rank: genus, parent: Limoniidae, code: "50130900", maitland: "50130900", nbn: ["NBNSYS0000133707"]}
  Hexatoma: {rank: genus, parent: Limoniidae, code: "50132800", maitland: "50132800", nbn: ["NBNSYS0000133824"]}
  Limnophila: {rank: genus group, parent: Limoniidae, code: "50132000", maitland: "50132000", nbn: ["NBNSYS0000039902"], synonyms: [Limnophila group]}
  Eloeophila: {rank: genus, parent: Limnophila, code: "50132100", maitland: "50132010", nbn: ["NBNSYS0000139082", "NHMSYS0000078883"]}
  Euphylidorea: {rank: genus, parent: Limnophila, code: "50132200", maitland: "50132040", nbn: ["NBNSYS0000139083", "NHMSYS0000078916"]}
  Idioptera: {rank: genus, parent: Limnophila, code: "50132300", maitland: "50132300", nbn: ["NHMSYS0000079009"]}
  Phylidorea: {rank: genus, parent: Limnophila, code: "50132400", maitland: "50132030", nbn: ["NBNSYS0000139085", "NHMSYS0000842258"]}
  Limonia: {rank: genus group, parent: Limoniidae, code: "50130100", maitland: "50130100", nbn: ["NBNSYS0000134615"], synonyms: [Limonia group]}
  Achyrolimonia: {rank: genus, parent: Limonia, code: "50131100", maitland: "50131100", nbn: ["NHMSYS0000078657"]}
  Atypophthalmus: {rank: genus, parent: Limonia, code: "50131200", maitland: "50131200", nbn: ["NHMSYS0000078705"]}
  Dicranomyia: {rank: genus, parent: Limonia, code: "50130200", maitland: "50130200", nbn: ["NBNSYS0000132423"]}
  Discobola: {rank: genus, parent: Limonia, code: "50135800", maitland: "50135800", nbn: ["NHMSYS0000078863"]}
  Metalimnobia: {rank: genus, parent: Limonia, code: "50131300", maitland: "50131300", nbn: ["NHMSYS0000079114"]}
  Neolimonia: {rank: genus, parent: Limonia, code: "50131400", maitland: "50131400", nbn: ["NHMSYS0000079168"]}
  Geranomyia: {rank: genus, parent: Limonia, code: "50130300", maitland: "50130300", nbn: ["NHMSYS0000066125"]}
  Rhipidia: {rank: genus, parent: Limonia, code: "50132700", maitland: "50132700", nbn: ["NHMSYS0000079372"]}
  Lipsothrix: {rank: genus, parent: Limoniidae, code: "50133700", maitland: "50133700", nbn: ["NBNSYS0000134657"]}
  Molophilus: {rank: genus, parent: Limoniidae, code: "50135300", maitland: "50135300", nbn: ["NBNSYS0000135269"]}
  Ormosia: {rank: genus group, parent: Limoniidae, code: "50134800", maitland: "50134800", nbn: ["NBNSYS0000135872"], synonyms: [Ormosia group]}
  Rhypholophus: {rank: genus, parent: Ormosia, code: "50134900", maitland: "50135500", nbn: ["NBNSYS0000139103", "NHMSYS0000079376"]}
  Paradelphomyia: {rank: genus, parent: Limoniidae, code: "50135400", maitland: "50131600", nbn: ["NBNSYS0000136078", "NBNSYS0100014136"], synonyms: [Oxydiscus]}
  Pilaria: {rank: genus group, parent: Limoniidae, code: "50132600", maitland: "50132620", nbn: ["NBNSYS0000136558", "NBNSYS0100014355"], synonyms: [Pilaria group]}
  Neolimnomyia: {rank: genus, parent: Pilaria, code: "50132500", maitland: "50132610", nbn: ["NBNSYS0100014354", "NHMSYS0000079166"]}
  Pseudolimnophila: {rank: genus, parent: Limoniidae, code: "50131900", maitland: "50131900", nbn: ["NBNSYS0000137020"]}
  Rhabdomastix: {rank: genus, parent: Limoniidae, code: "50133600", maitland: "50133600", nbn: ["NBNSYS0000137284"]}
  Scleroprocta: {rank: genus, parent: Limoniidae, code: "50135000", maitland: "50135000", nbn: ["NBNSYS0000137625"]}
  Tasiocera: {rank: genus, parent: Limoniidae, code: "50135100", maitland: "50135100", nbn: ["NBNSYS0000138254"]}
  Thaumastoptera: {rank: genus, parent: Limoniidae, code: "50130600", maitland: "50130600", nbn: ["NBNSYS0000138363"]}
  Thaumastoptera calceata: {rank: species, parent: Thaumastoptera, code: "50130601", maitland: "50130601", nbn: ["NBNSYS0000008107"]}
  Pediciidae: {rank: family, parent: Limoniidae/Pediciidae, code: "50140000", maitland: "50140000", nbn: ["NBNSYS0100004494", "NHMSYS0000524741"]}
  Dicranota: {rank: genus, parent: Pediciidae, code: "50140500", maitland: "50131500", nbn: ["NBNSYS0000008123"]}
  Dicranota bimaculata: {rank: species, parent: Dicranota, code: "50140511", maitland: "50140511", nbn: ["NBNSYS0000008124"]}
  Dicranota guerini: {rank: species, parent: Dicranota, code: "50140512", maitland: "50140512", nbn: ["NBNSYS0000008125"]}
  Dicranota pavida: {rank: species, parent: Dicranota, code: "50140523", maitland: "50140523", nbn: ["NBNSYS0000008128"]}
  Dicranota robusta: {rank: species, parent: Dicranota, code: "50140524", maitland: "50140524", nbn: ["NBNSYS0000008129"]}
  Dicranota subtilis: {rank: species, parent: Dicranota, code: "50140525", maitland: "50140525", nbn: ["NBNSYS0000008130"]}
  Pedicia: {rank: genus group, parent: Pediciidae, code: "50140100", maitland: "50140100", nbn: ["NBNSYS0000042310"], synonyms: [Pedicia group]}
  Pedicia littoralis: {rank: species, parent: Pedicia, code: "50140121", maitland: "50140121", nbn: ["NBNSYS0000008115"]}
  Pedicia rivosa: {rank: species, parent: Pedicia, code: "50140111", maitland: "50140111", nbn: ["NBNSYS0000008114"]}
  Pedicia straminea: {rank: species, parent: Pedicia, code: "50140122", maitland: "50140122", nbn: ["NBNSYS0000008116"]}
  Tricyphona: {rank: genus, parent: Pedicia, code: "50140600", maitland: "50131040", nbn: ["NBNSYS0000139107", "NHMSYS0000079494"]}
  Tricyphona immaculata: {rank: species, parent: Tricyphona, code: "50140611", maitland: "50140611", synonyms: [Pedicia immaculata]}
  Trichoceridae: {rank: family, parent: Nematocera}
  Psychodidae: {rank: family, parent: Nematocera, code: "50210000", maitland: "50210000", nbn: ["NBNSYS0000042324"]}
  Pericoma: {rank: genus group, parent: Psychodidae, code: "50210200", maitland: "50210200", nbn: ["NBNSYS0000037111"], synonyms: [Pericoma group]}
  Pericoma blandula: {rank: species, parent: Pericoma, code: "50210231", maitland: "50210202", nbn: ["NBNSYS0000027064"]}
  Pericoma calcilega: {rank: species, parent: Pericoma, code: "50210232", maitland: "50210203", nbn: ["NBNSYS0000027065"]}
  Pericoma canescens: {rank: species, parent: Pericoma, code: "50210251", maitland: "50210204", nbn: ["NBNSYS0000027066"]}
  Pericoma cognata: {rank: species, parent: Pericoma, code: "50210271", maitland: "50210205", nbn: ["NBNSYS0000027067"]}
  Pericoma diversa: {rank: species, parent: Pericoma, code: "50210233", maitland: "50210208", nbn: ["NBNSYS0000027070"]}
  Pericoma exquisita: {rank: species, parent: Pericoma, code: "50210234", maitland: "50210209", nbn: ["NBNSYS0000027071"]}
  Pericoma fallax: {rank: species, parent: Pericoma, code: "50210235", maitland: "50210212", nbn: ["NBNSYS0000027073"]}
  Pericoma fuliginosa: {rank: species, parent: Pericoma, code: "50210272", maitland: "50210213", nbn: ["NBNSYS0000027074"], synonyms: [Ulomyia fuliginosa]}
  Pericoma pseudoexquisita: {rank: species, parent: Pericoma, code: "50210237", maitland: "50210223", nbn: ["NBNSYS0000027083"]}
  Pericoma trifasciata: {rank: species, parent: Pericoma, code: "5021023A", maitland: "50210225", nbn: ["NBNSYS0000027085"]}
  Pericoma trivialis group: {rank: species group, parent: Pericoma, code: "5021025Z", maitland: "5021022Z"}
  Pericoma trivialis: {rank: species, parent: Pericoma trivialis group, code: "5021025B", maitland: "50210226", nbn: ["NBNSYS0000027086"], synonyms: [Pneumia trivialis]}
  Bazarella: {rank: genus, parent: Pericoma, code: "50211100", maitland: "50211100", nbn: ["NHMSYS0000078713"]}
  Bazarella neglecta: {rank: species, parent: Bazarella, code: "50211101", maitland: "50210217", nbn: ["NBNSYS0000027078", "NBNSYS0100001920"], synonyms: [Pericoma neglecta]}
  Tonnoiriella: {rank: genus, parent: Pericoma, code: "50211300", maitland: "50211300", nbn: ["NHMSYS0000079486"]}
  Tonnoiriella pulchra: {rank: species, parent: Tonnoiriella, code: "50211303", maitland: "50210224", nbn: ["NBNSYS0000027084", "NBNSYS0100005847"], synonyms: [Pericoma pulchra]}
  Peripsychoda: {rank: genus, parent: Psychodidae, code: "50210400", maitland: "50210400", nbn: ["NBNSYS0000136277"]}
  Peripsychoda fusca: {rank: species, parent: Peripsychoda, code: "50210402", maitland: "50210402", nbn: ["NBNSYS0000027105"]}
  Psychoda: {rank: genus group, parent: Psychodidae, code: "50210900", maitland: "50210900", nbn: ["NBNSYS0000137104"], synonyms: [Psychoda group]}
  Psychoda albipennis: {rank: species, parent: Psychoda, code: "50210908", maitland: "50210908", nbn: ["NBNSYS0000027136"], synonyms: [Psychoda severini]}
  Psychoda gemina: {rank: species, parent: Psychoda, code: "50210904", maitland: "50210904", nbn: ["NBNSYS0000027127"]}
  Psychoda phalaenoides: {rank: species, parent: Psychoda, code: "50210907", maitland: "50210907", nbn: ["NBNSYS0000027133"]}
  Psychoda surcoufi: {rank: species, parent: Psychoda, code: "50210909", maitland: "50210909", nbn: ["NBNSYS0000027137"]}
  Tinearia: {rank: genus, parent: Psychoda, code: "50211800", maitland: "50211800", nbn: ["NHMSYS0000079482"]}
  Tinearia alternata: {rank: species, parent: Tinearia, code: "50211801", maitland: "50210901", nbn: ["NBNSYS0000027122", "NBNSYS0100005835"], synonyms: [Psychoda alternata]}
  Telmatoscopus: {rank: genus, parent: Psychodidae, code: "50210300", maitland: "50210300", nbn: ["NBNSYS0000138278"]}
  Ptychopteridae: {rank: family, parent: Nematocera, code: "50220000", maitland: "50220000", nbn: ["NBNSYS0000160848"]}
  Ptychoptera: {rank: genus, parent: Ptychopteridae, code: "50220100", maitland: "50220100", nbn: ["NBNSYS0000137159"]}
  Ptychoptera albimana: {rank: species, parent: Ptychoptera, code: "50220101", maitland: "50220101", nbn: ["NBNSYS0000008276"]}
  Ptychoptera contaminata: {rank: species, parent: Ptychoptera, code: "50220102", maitland: "50220102", nbn: ["NBNSYS0000008277"]}
  Ptychoptera lacustris: {rank: species, parent: Ptychoptera, code: "50220103", maitland: "50220103", nbn: ["NBNSYS0000008278"]}
  Ptychoptera paludosa: {rank: species, parent: Ptychoptera, code: "50220106", maitland: "50220106", nbn: ["NBNSYS0000008281"]}
  Dixidae: {rank: family, parent: Nematocera, code: "50310000", maitland: "50310000", nbn: ["NBNSYS0000037200"]}
  Dixa: {rank: genus, parent: Dixidae, code: "50310100", maitland: "50310100", nbn: ["NBNSYS0000132570"]}
  Dixa dilatata: {rank: species, parent: Dixa, code: "50310101", maitland: "50310101", nbn: ["NBNSYS0000011553"]}
  Dixa nebulosa: {rank: species, parent: Dixa, code: "50310103", maitland: "50310103", nbn: ["NBNSYS0000011555"]}
  Dixa puberula: {rank: species, parent: Dixa, code: "50310105", maitland: "50310105", nbn: ["NBNSYS0000011557"]}
  Dixa maculata group: {rank: species group, parent: Dixa, code: "5031010Z", maitland: "5031010Z", synonyms: [Dixa maculata complex]}
  Dixa maculata: {rank: species, parent: Dixa maculata group, code: "50310102", maitland: "50310102", nbn: ["NBNSYS0000011554"]}
  Dixa nubilipennis: {rank: species, parent: Dixa maculata group, code: "50310104", maitland: "50310104", nbn: ["NBNSYS0000011556"]}
  Dixa submaculata: {rank: species, parent: Dixa maculata group, code: "50310106", maitland: "50310106", nbn: ["NBNSYS0000011558"]}
  Dixella: {rank: genus, parent: Dixidae, code: "50310200", maitland: "50310200", nbn: ["NBNSYS0000132571"]}
  Dixella aestivalis: {rank: species, parent: Dixella, code: "50310201", maitland: "50310201", nbn: ["NBNSYS0000011559"]}
  Dixella amphibia: {rank: species, parent: Dixella, code: "50310202", maitland: "50310202", nbn: ["NBNSYS0000011560"]}
  Dixella autumnalis: {rank: species, parent: Dixella, code: "50310204", maitland: "50310204", nbn: ["NBNSYS0000011562"]}
  Dixella filicornis: {rank: species, parent: Dixella, code: "50310205", maitland: "50310205", nbn: ["NBNSYS0000011563"]}
  Dixella martinii: {rank: species, parent: Dixella, code: "50310206", maitland: "50310206", nbn: ["NBNSYS0000011564"]}
  Chaoboridae: {rank: family, parent: Nematocera, code: "50320000", maitland: "50320000", nbn: ["NBNSYS0000040186"]}
  Chaoborus: {rank: genus, parent: Chaoboridae, code: "50320100", maitland: "50320100", nbn: ["NBNSYS0000131502"]}
  Chaoborus crystallinus: {rank: species, parent: Chaoborus, code: "50320111", maitland: "50320111", nbn: ["NBNSYS0000027139"]}
  Chaoborus flavicans: {rank: species, parent: Chaoborus, code: "50320112", maitland: "50320112", nbn: ["NBNSYS0000027140"]}
  Chaoborus obscuripes: {rank: species, parent: Chaoborus, code: "50320113", maitland: "50320113", nbn: ["NBNSYS0000027141"]}
  Chaoborus pallidus: {rank: species, parent: Chaoborus, code: "50320121", maitland: "50320121", nbn: ["NBNSYS0000027142"]}
  Mochlonyx: {rank: genus, parent: Chaoboridae, code: "50320300", maitland: "50320300", nbn: ["NBNSYS0000135249"]}
  Culicidae: {rank: family, parent: Nematocera, code: "50330000", maitland: "50330000", nbn: ["NBNSYS0000040182"]}
  Aedes: {rank: genus, parent: Culicidae, code: "50330600", maitland: "50330600", nbn: ["NBNSYS0000139374"]}
  Anopheles: {rank: genus, parent: Culicidae, code: "50330100", maitland: "50330100", nbn: ["NBNSYS0000039883"]}
  Anopheles claviger: {rank: species, parent: Anopheles, code: "50330113", maitland: "50330113", nbn: ["NBNSYS0000011569"]}
  Coquillettidia: {rank: genus, parent: Culicidae, code: "50330300", maitland: "50330300", nbn: ["NHMSYS0000078807"]}
  Coquillettidia richiardii: {rank: species, parent: Coquillettidia, code: "50330321", maitland: "50330321", nbn: ["NBNSYS0100002574"]}
  Culex: {rank: genus, parent: Culicidae, code: "50331400", maitland: "50331400", nbn: ["NBNSYS0000039890"]}
  Culex pipiens: {rank: species, parent: Culex, code: "50331431", maitland: "50331431", nbn: ["NBNSYS0000011599"]}
  Culiseta: {rank: genus, parent: Culicidae, code: "50331100", maitland: "50331100", nbn: ["NBNSYS0000039889"]}
  Culiseta annulata: {rank: species, parent: Culiseta, code: "50331112", maitland: "50331112", nbn: ["NBNSYS0000011591"]}
  Thaumaleidae: {rank: family, parent: Nematocera, code: "50340000", maitland: "50340000", nbn: ["NBNSYS0000161135"]}
  Thaumalea: {rank: genus, parent: Thaumaleidae, code: "50340100", maitland: "50340100", nbn: ["NBNSYS0000138362"]}
  Ceratopogonidae: {rank: family, parent: Nematocera, code: "50350000", maitland: "50350000", nbn: ["NBNSYS0000037064"], synonyms: [Heleidae]}
  Ceratopogoninae: {rank: subfamily, parent: Ceratopogonidae, nbn: ["NBNSYS0100019431"]}
  Bezzia: {rank: genus, parent: Ceratopogoninae, code: "50354600", maitland: "50354600", nbn: ["NBNSYS0000130853"]}
  Ceratopogon: {rank: genus, parent: Ceratopogoninae, code: "50353000", maitland: "50353000", nbn: ["NBNSYS0000131409"]}
  Culicoides: {rank: genus, parent: Ceratopogoninae, code: "50352100", maitland: "50352100", nbn: ["NBNSYS0000132121"]}
  Palpomyia: {rank: genus, parent: Ceratopogoninae, code: "50354500", maitland: "50354500", nbn: ["NBNSYS0000136025"]}
  Probezzia: {rank: genus, parent: Ceratopogoninae, code: "50354300", maitland: "50354300", nbn: ["NBNSYS0000136901"]}
  Sphaeromias: {rank: genus, parent: Ceratopogoninae, code: "50354400", maitland: "50354400", nbn: ["NBNSYS0000137890"]}
  Stilobezzia: {rank: genus, parent: Ceratopogoninae, code: "50353800", maitland: "50353800", nbn: ["NBNSYS0000138057"]}
  Dasyheleinae: {rank: subfamily, parent: Ceratopogonidae}
  Dasyhelea: {rank: genus, parent: Dasyheleinae, code: "50351600", maitland: "50351600", nbn: ["NBNSYS0000132261"]}
  Forcipomyiinae: {rank: subfamily, parent: Ceratopogonidae}
  Atrichopogon: {rank: genus, parent: Forcipomyiinae, code: "50351300", maitland: "50351300", nbn: ["NBNSYS0000130681"]}
  Forcipomyia: {rank: genus, parent: Forcipomyiinae, code: "50350100", maitland: "50350100", nbn: ["NBNSYS0000133252"]}
  Simuliidae: {rank: family, parent: Nematocera, code: "50360000", maitland: "50360000", nbn: ["NBNSYS0000040183"]}
  Metacnephia: {rank: genus, parent: Simuliidae, code: "50360200", maitland: "50360200", nbn: ["NBNSYS0000135080"]}
  Metacnephia amphora: {rank: species, parent: Metacnephia, code: "50360201", maitland: "50360201", nbn: ["NBNSYS0000027747"]}
  Prosimulium: {rank: genus, parent: Simuliidae, code: "50360100", maitland: "50360100", nbn: ["NBNSYS0000136919"]}
  Prosimulium hirtipes: {rank: species, parent: Prosimulium, code: "50360101", maitland: "50360101", nbn: ["NBNSYS0000027744"]}
  Prosimulium latimucro: {rank: species, parent: Prosimulium, code: "50360102", maitland: "50360102", nbn: ["NBNSYS0000027745"], synonyms: [Prosimulium inflatum]}
  Prosimulium tomosvaryi: {rank: species, parent: Prosimulium, code: "50360103", maitland: "50360103", nbn: ["NBNSYS0000027746"], synonyms: [Prosimulium arvernense]}
  Simulium: {rank: genus, parent: Simuliidae, code: "50360300", nbn: ["NBNSYS0000137777"]}
  Simulium costatum: {rank: species, parent: Simulium, code: "50360323", maitland: "50360323", nbn: ["NBNSYS0000005334"]}
  Simulium erythrocephalum: {rank: species, parent: Simulium, code: "50360361", maitland: "50360361", nbn: ["NBNSYS0000027766"]}
  Simulium latipes: {rank: species, parent: Simulium, code: "50360311", maitland: "50360311", nbn: ["NBNSYS0000027756"]}
  Simulium morsitans: {rank: species, parent: Simulium, code: "50360384", maitland: "50360384", nbn: ["NBNSYS0000027772"]}
  Simulium noelleri: {rank: species, parent: Simulium, code: "50360385", maitland: "50360385", nbn: ["NBNSYS0100005418", "NBNSYS0100005525"]}
  Simulium posticatum: {rank: species, parent: Simulium, code: "50360387", maitland: "50360387", nbn: ["NBNSYS0100005419", "NBNSYS0100005526"], synonyms: [Simulium austeni]}
  Simulium reptans: {rank: species, parent: Simulium, code: "50360388", maitland: "50360388", nbn: ["NBNSYS0000027773"]}
  Simulium rostratum: {rank: species, parent: Simulium, code: "50360382", maitland: "50360382", nbn: ["NBNSYS0100005420", "NBNSYS0100005527"], synonyms: [Simulium sublacustre]}
  Simulium tuberosum: {rank: species, parent: Simulium, code: "5036038A", maitland: "50360391", nbn: ["NBNSYS0000027776"]}
  Simulium angustitarse group: {rank: species group, parent: Simulium, code: "5036032Y", maitland: "5036032Y", synonyms: [Simulium angustitarse/lundstromi]}
  Simulium angustitarse: {rank: species, parent: Simulium angustitarse group, code: "50360321", maitland: "50360321", nbn: ["NBNSYS0000027750"]}
  Simulium lundstromi: {rank: species, parent: Simulium angustitarse group, code: "50360327", maitland: "50360327", nbn: ["NBNSYS0000027755", "NBNSYS0000027757"], synonyms: [Simulium latigonium]}
  Simulium argyreatum group: {rank: species group, parent: Simulium, code: "5036038Y", maitland: "5036038Y", nbn: ["NHMSYS0020475592"], synonyms: [Simulium argyreatum/variegatum]}
  Simulium argyreatum: {rank: species, parent: Simulium argyreatum group, code: "50360381", maitland: "50360381", nbn: ["NBNSYS0000027770"]}
  Simulium variegatum: {rank: species, parent: Simulium argyreatum group, code: "5036038B", maitland: "50360392", nbn: ["NBNSYS0000027777"]}
  Simulium aureum group: {rank: subgenus, parent: Simulium, code: "5036034Z", maitland: "5036034Z", nbn: ["NBNSYS0100015243"], synonyms: [Eusimulium]}
  Simulium aureum: {rank: species, parent: Simulium aureum group, code: "50360342", maitland: "50360342", nbn: ["NBNSYS0000027752"]}
  Simulium angustipes/velutinum: {rank: species group, parent: Simulium aureum group, nbn: ["NHMSYS0020475591"]}
  Simulium angustipes: {rank: species, parent: Simulium angustipes/velutinum, code: "50360341", maitland: "50360341", nbn: ["NBNSYS0000027749"]}
  Simulium velutinum: {rank: species, parent: Simulium angustipes/velutinum, code: "50360343", maitland: "50360343"}
  Simulium cryophilum group: {rank: species group, parent: Simulium, code: "5036032Z", maitland: "5036032Z"}
  Simulium armoricanum: {rank: species, parent: Simulium cryophilum group, code: "50360322", maitland: "50360322", nbn: ["NBNSYS0000027751"]}
  Simulium cryophilum: {rank: species, parent: Simulium cryophilum group, code: "50360324", maitland: "50360324", nbn: ["NBNSYS0100005522"], synonyms: [Simulium brevicaule]}
  Simulium ornatum group: {rank: species group, parent: Simulium, code: "5036038Z", maitland: "5036038Z", nbn: ["NBNSYS0000037217", "NBNSYS0100019407", "NHMSYS0020475595"], synonyms: [Simulium ornatum/intermedium/trifasciatum]}
  Simulium intermedium: {rank: species, parent: Simulium ornatum group, code: "50360383", maitland: "50360383", nbn: ["NBNSYS0100005523"]}
  Simulium ornatum: {rank: species, parent: Simulium ornatum group, code: "50360386", maitland: "50360386", nbn: ["NBNSYS0000027768"]}
  Simulium trifasciatum: {rank: species, parent: Simulium ornatum group, code: "50360389", maitland: "50360389", nbn: ["NBNSYS0100005528"], synonyms: [Simulium spinosum]}
  Simulium vernum group: {rank: species group, parent: Simulium, code: "5036032X", maitland: "5036033Z", nbn: ["NBNSYS0100019389"]}
  Simulium dunfellense: {rank: species, parent: Simulium vernum group, code: "50360325", maitland: "50360325", nbn: ["NBNSYS0000027754"]}
  Simulium juxtacrenobium: {rank: species, parent: Simulium vernum group, code: "5036032A", maitland: "50360332", nbn: ["NBNSYS0100005524"]}
  Simulium naturale: {rank: species, parent: Simulium vernum group, code: "50360328", maitland: "50360328", nbn: ["NBNSYS0000027758"]}
  Simulium urbanum: {rank: species, parent: Simulium vernum group, code: "50360329", maitland: "50360329", nbn: ["NBNSYS0000027759"]}
  Simulium vernum: {rank: species, parent: Simulium vernum group, code: "5036032B", maitland: "50360331", nbn: ["NBNSYS0000027760"]}
  Wilhelmia: {rank: subgenus, parent: Simulium, code: "50360350", maitland: "50360350", nbn: ["NBNSYS0100015240", "NBNSYS0100015247", "NHMSYS0020475594"], synonyms: [Simulium equinum/lineatum/pseudequinum]}
  Simulium equinum: {rank: species, parent: Wilhelmia, code: "50360351", maitland: "50360351", nbn: ["NBNSYS0000027762"]}
  Simulium lineatum: {rank: species, parent: Wilhelmia, code: "50360352", maitland: "50360352", nbn: ["NBNSYS0000027763"], synonyms: [Simulium salopiense]}
  Simulium pseudequinum: {rank: species, parent: Wilhelmia, code: "50360353", maitland: "50360353", nbn: ["NBNSYS0000027764"]}
  Chironomidae: {rank: family, parent: Nematocera, code: "50400000", maitland: "50400000", nbn: ["NBNSYS0000027300"]}
  Buchonomyiinae: {rank: subfamily, parent: Chironomidae, code: "50410000", maitland: "50410000", nbn: ["NBNSYS0100009760"]}
  Podonominae: {rank: subfamily, parent: Chironomidae, code: "50430000", maitland: "50430000", nbn: ["NBNSYS0100014709"]}
  Tanypodinae: {rank: subfamily, parent: Chironomidae, code: "50420000", maitland: "50420000", nbn: ["NBNSYS0100016092", "NBNSYS0100016099"]}
  Coelotanypodini: {rank: tribe, parent: Tanypodinae}
  Clinotanypus: {rank: genus, parent: Coelotanypodini, code: "50420100", maitland: "50420100", nbn: ["NBNSYS0000131744"]}
  Clinotanypus nervosus: {rank: species, parent: Clinotanypus, code: "50420101", maitland: "50420101", nbn: ["NBNSYS0000027316"]}
  Macropelopiini: {rank: tribe, parent: Tanypodinae}
  Apsectrotanypus: {rank: genus, parent: Macropelopiini, code: "50420200", maitland: "50420200", nbn: ["NBNSYS0000130449"]}
  Apsectrotanypus trifascipennis: {rank: species, parent: Apsectrotanypus, code: "50420201", maitland: "50420201", nbn: ["NBNSYS0000027303"]}
  Macropelopia: {rank: genus, parent: Macropelopiini, code: "50420400", maitland: "50420400", nbn: ["NBNSYS0000134835"]}
  Psectrotanypus: {rank: genus, parent: Macropelopiini, code: "50420600", maitland: "50420600", nbn: ["NHMSYS0000079556"]}
  Psectrotanypus varius: {rank: species, parent: Psectrotanypus, code: "50420601", maitland: "50420601", nbn: ["NBNSYS0100004795", "NBNSYS0100004902"]}
  Natarsiini: {rank: tribe, parent: Tanypodinae}
  Natarsia: {rank: genus, parent: Natarsiini, code: "50421600", maitland: "50421600", nbn: ["NBNSYS0000135473"]}
  Procladiini: {rank: tribe, parent: Tanypodinae}
  Procladius: {rank: genus, parent: Procladiini, code: "50420500", maitland: "50420500", nbn: ["NBNSYS0000037316"]}
  Tanypodini: {rank: tribe, parent: Tanypodinae}
  Tanypus: {rank: genus, parent: Tanypodini, code: "50422500", maitland: "50422500", nbn: ["NBNSYS0000138230"]}
  Pentaneurini: {rank: tribe, parent: Tanypodinae}
  Ablabesmyia: {rank: genus, parent: Pentaneurini, code: "50420800", maitland: "50420800", nbn: ["NBNSYS0000139225"]}
  Guttipelopia: {rank: genus, parent: Pentaneurini, code: "50421100", maitland: "50421100", nbn: ["NBNSYS0000133522"]}
  Krenopelopia: {rank: genus, parent: Pentaneurini, code: "50421200", maitland: "50421200", nbn: ["NHMSYS0000079029"]}
  Larsia: {rank: genus, parent: Pentaneurini, code: "50421400", maitland: "50421400", nbn: ["NHMSYS0000079041"]}
  Larsia curticalcar: {rank: species, parent: Larsia, code: "50421402", maitland: "50421402", nbn: ["NBNSYS0100003555", "NBNSYS0100003662"]}
  Monopelopia: {rank: genus, parent: Pentaneurini, code: "50421500", maitland: "50421500", nbn: ["NBNSYS0000135302"]}
  Monopelopia tenuicalcar: {rank: species, parent: Monopelopia, code: "50421501", maitland: "50421501", nbn: ["NBNSYS0000027330"]}
  Nilotanypus: {rank: genus, parent: Pentaneurini, code: "50421700", maitland: "50421700", nbn: ["NBNSYS0000135606"]}
  Nilotanypus dubius: {rank: species, parent: Nilotanypus, code: "50421701", maitland: "50421701", nbn: ["NBNSYS0000027333"]}
  Thienemannimyia group: {rank: genus group, parent: Pentaneurini, code: "50420Y00", maitland: "50420Y00"}
  Arctopelopia: {rank: genus, parent: Thienemannimyia group, code: "50420900", maitland: "50420900", nbn: ["NBNSYS0000130497"]}
  Conchapelopia: {rank: genus, parent: Thienemannimyia group, code: "50421000", maitland: "50421000", nbn: ["NBNSYS0000131857"]}
  Conchapelopia melanops: {rank: species, parent: Conchapelopia, code: "50421001", maitland: "50421001", nbn: ["NBNSYS0000027322"]}
  Rheopelopia: {rank: genus, parent: Thienemannimyia group, code: "50421900", maitland: "50421900", nbn: ["NBNSYS0000137313"]}
  Thienemannimyia: {rank: genus, parent: Thienemannimyia group, code: "50422100", maitland: "50422100", nbn: ["NBNSYS0000138411"]}
  Trissopelopia: {rank: genus, parent: Pentaneurini, code: "50422200", maitland: "50422200", nbn: ["NBNSYS0000138675"]}
  Trissopelopia longimana: {rank: species, parent: Trissopelopia, code: "50422201", maitland: "50422201", nbn: ["NBNSYS0000027346"]}
  Xenopelopia: {rank: genus, parent: Pentaneurini, code: "50422300", maitland: "50422300", nbn: ["NBNSYS0000138930"]}
  Zavrelimyia group: {rank: genus group, parent: Pentaneurini, code: "50420Z00", maitland: "50420Z00"}
  Paramerina: {rank: genus, parent: Zavrelimyia group, code: "50421800", maitland: "50421800", nbn: ["NBNSYS0000136102"]}
  Zavrelimyia: {rank: genus, parent: Zavrelimyia group, code: "50422400", maitland: "50422400", nbn: ["NBNSYS0000138997"]}
  Diamesinae: {rank: subfamily, parent: Chironomidae, code: "50440000", maitland: "50440000", nbn: ["NBNSYS0100011289", "NBNSYS0100011296"]}
  Diamesa: {rank: genus, parent: Diamesinae, code: "50440200", maitland: "50440200", nbn: ["NBNSYS0000132366"]}
  Potthastia: {rank: genus, parent: Diamesinae, code: "50440300", maitland: "50440300", nbn: ["NBNSYS0000136875"]}
  Potthastia gaedii group: {rank: species group, parent: Potthastia, code: "5044030Y", maitland: "5044030Y", nbn: ["NHMSYS0020475580"]}
  Potthastia gaedii: {rank: species, parent: Potthastia gaedii group, code: "50440301", maitland: "50440301", nbn: ["NBNSYS0000027364"]}
  Potthastia longimanus group: {rank: species group, parent: Potthastia, code: "5044030Z", maitland: "5044030Z", synonyms: [Potthastia longimana group]}
  Potthastia longimanus: {rank: species, parent: Potthastia longimanus group, code: "50440302", maitland: "50440302", nbn: ["NBNSYS0000027365"], synonyms: [Potthastia longimana]}
  Protanypus: {rank: genus, parent: Diamesinae, code: "50440100", maitland: "50440100", nbn: ["NBNSYS0000136926"]}
  Protanypus morio: {rank: species, parent: Protanypus, code: "50440101", maitland: "50440101", nbn: ["NBNSYS0000027355"]}
  Pseudodiamesa: {rank: genus, parent: Diamesinae, code: "50440400", maitland: "50440400", nbn: ["NBNSYS0000137006"]}
  Sympotthastia: {rank: genus, parent: Diamesinae, code: "50440600", maitland: "50440600", nbn: ["NBNSYS0000138152"]}
  Prodiamesinae: {rank: subfamily, parent: Chironomidae, code: "50450000", maitland: "50450000", nbn: ["NBNSYS0100014790", "NBNSYS0100014797"]}
  Monodiamesa: {rank: genus, parent: Prodiamesinae, code: "50450100", maitland: "50450100", nbn: ["NBNSYS0000135292"]}
  Odontomesa: {rank: genus, parent: Prodiamesinae, code: "50450200", maitland: "50450200", nbn: ["NBNSYS0000135727"]}
  Odontomesa fulva: {rank: species, parent: Odontomesa, code: "50450201", maitland: "50450201", nbn: ["NBNSYS0000027429"]}
  Prodiamesa: {rank: genus, parent: Prodiamesinae, code: "50450300", maitland: "50450300", nbn: ["NBNSYS0000136909"]}
  Prodiamesa olivacea: {rank: species, parent: Prodiamesa, code: "50450301", maitland: "50450301", nbn: ["NBNSYS0000027444"]}
  Orthocladiinae: {rank: subfamily, parent: Chironomidae, code: "50460000", maitland: "50460000", nbn: ["NBNSYS0100014066", "NBNSYS0100014073"]}
  Acamptocladius: {rank: genus, parent: Orthocladiinae, code: "50463400", maitland: "50463400", nbn: ["NBNSYS0000139242"]}
  Acricotopus: {rank: genus, parent: Orthocladiinae, code: "50460100", maitland: "50460100", nbn: ["NBNSYS0000139312"]}
  Acricotopus lucens: {rank: species, parent: Acricotopus, code: "50460101", maitland: "50460101", nbn: ["NBNSYS0000027374"]}
  Brillia: {rank: genus, parent: Orthocladiinae, code: "50460300", maitland: "50460300", nbn: ["NBNSYS0000131016"]}
  Brillia bifida: {rank: species, parent: Brillia, code: "50460302", maitland: "50460302", nbn: ["NBNSYS0000027376", "NBNSYS0100002114"], synonyms: [Brillia modesta]}
  Brillia flavifrons: {rank: species, parent: Brillia, code: "50460301", nbn: ["NBNSYS0100002008", "NBNSYS0100002115"]}
  Brillia longifurca: {rank: species, parent: Brillia, maitland: "50460301", nbn: ["NBNSYS0000027375"]}
  Bryophaenocladius: {rank: genus, parent: Orthocladiinae, code: "50463500", maitland: "50463500", nbn: ["NBNSYS0000131043"]}
  Cardiocladius: {rank: genus, parent: Orthocladiinae, code: "50460400", maitland: "50460400", nbn: ["NBNSYS0000131266"]}
  Chaetocladius: {rank: genus, parent: Orthocladiinae, code: "50463700", maitland: "50463700", nbn: ["NBNSYS0000131468"]}
  Corynoneura: {rank: genus, parent: Orthocladiinae, code: "50463800", maitland: "50463800", nbn: ["NBNSYS0000131959"]}
  Cricotopus group: {rank: genus group, parent: Orthocladiinae, code: "50460Z00", maitland: "50460Z00", synonyms: [Cricotopus/Orthocladius, Orthocladius/Cricotopus]}
  Cricotopus: {rank: genus, parent: Cricotopus group, code: "50460500", maitland: "50460500", nbn: ["NBNSYS0000037022"]}
  Orthocladius: {rank: genus, parent: Cricotopus group, code: "50462000", maitland: "50462000", nbn: ["NBNSYS0000135896"]}
  Orthocladius lignicola: {rank: species, parent: Orthocladius, code: "50462051", maitland: "50462051", nbn: ["NBNSYS0100004234", "NBNSYS0100004341", "NBNSYS0100016030"], synonyms: [Symposiocladius lignicola]}
  Paratrichocladius: {rank: genus, parent: Cricotopus group, code: "50462300", maitland: "50462300", nbn: ["NHMSYS0000079554"]}
  Diplocladius: {rank: genus, parent: Orthocladiinae, code: "50460600", maitland: "50460600", nbn: ["NBNSYS0000132513"]}
  Diplocladius cultriger: {rank: species, parent: Diplocladius, code: "50460601", maitland: "50460601", nbn: ["NBNSYS0000027406"]}
  Epoicocladius: {rank: genus, parent: Orthocladiinae, code: "50463900", maitland: "50463900", nbn: ["NBNSYS0000132920"]}
  Epoicocladius ephemerae: {rank: species, parent: Epoicocladius, code: "50463901", maitland: "50463901", nbn: ["NBNSYS0000027493", "NBNSYS0100003058"], synonyms: [Epoicocladius flavens]}
  Eukiefferiella group: {rank: genus group, parent: Orthocladiinae, code: "50460Y00", maitland: "50460Y00", synonyms: [Eukiefferiella/Tvetenia]}
  Eukiefferiella: {rank: genus, parent: Eukiefferiella group, code: "50460800", maitland: "50460800", nbn: ["NBNSYS0000133063"]}
  Tvetenia: {rank: genus, parent: Eukiefferiella group, code: "50463200", maitland: "50463200", nbn: ["NHMSYS0000079502"]}
  Eurycnemus: {rank: genus, parent: Orthocladiinae, code: "50461000", maitland: "50461000", nbn: ["NBNSYS0000133120"]}
  Eurycnemus crassipes: {rank: species, parent: Eurycnemus, code: "50461001", maitland: "50461001", nbn: ["NBNSYS0000027418"]}
  Gymnometriocnemus: {rank: genus, parent: Orthocladiinae, code: "50464000", maitland: "50464000", nbn: ["NBNSYS0000133538"]}
  Heleniella: {rank: genus, parent: Orthocladiinae, code: "50464100", maitland: "50464100", nbn: ["NBNSYS0000133678"]}
  Heleniella ornaticollis: {rank: species, parent: Heleniella, code: "50464101", maitland: "50464101", nbn: ["NBNSYS0000027497"]}
  Heterotanytarsus: {rank: genus, parent: Orthocladiinae, code: "50461200", maitland: "50461200", nbn: ["NBNSYS0000133818"]}
  Heterotanytarsus apicalis: {rank: species, parent: Heterotanytarsus, code: "50461201", maitland: "50461201", nbn: ["NBNSYS0000027423"]}
  Heterotrissocladius: {rank: genus, parent: Orthocladiinae, code: "50461300", maitland: "50461300", nbn: ["NBNSYS0000133821"]}
  Heterotrissocladius grimshawi: {rank: species, parent: Heterotrissocladius, code: "50461301", maitland: "50461301", nbn: ["NBNSYS0000027424"]}
  Heterotrissocladius marcidus: {rank: species, parent: Heterotrissocladius, code: "50461302", maitland: "50461302", nbn: ["NBNSYS0000027425"]}
  Hydrobaenus group: {rank: genus group, parent: Orthocladiinae, code: "50461Z00", maitland: "50461400"}
  Hydrobaenus: {rank: genus, parent: Hydrobaenus group}
  Krenosmittia: {rank: genus, parent: Orthocladiinae, code: "50464200", maitland: "50464200", nbn: ["NBNSYS0000134259"]}
  Limnophyes: {rank: genus, parent: Orthocladiinae, code: "50464300", maitland: "50464300", nbn: ["NBNSYS0000134609"]}
  Metriocnemus: {rank: genus, parent: Orthocladiinae, code: "50464500", maitland: "50464500", nbn: ["NBNSYS0000135110"]}
  Nanocladius: {rank: genus, parent: Orthocladiinae, code: "50461800", maitland: "50461800", nbn: ["NHMSYS0000079156"]}
  Paracladius: {rank: genus, parent: Orthocladiinae, code: "50462100", maitland: "50462100", nbn: ["NBNSYS0000136067"]}
  Paracladius conversus: {rank: species, parent: Paracladius, code: "50462101", maitland: "50462101", nbn: ["NBNSYS0000027441"]}
  Parakiefferiella: {rank: genus, parent: Orthocladiinae, code: "50464700", maitland: "50464700", nbn: ["NBNSYS0000136086"]}
  Parametriocnemus: {rank: genus, parent: Orthocladiinae, code: "50464900", maitland: "50464900", nbn: ["NBNSYS0000136106"]}
  Parametriocnemus boreoalpinus: {rank: species, parent: Parametriocnemus, code: "50464901", maitland: "50464901", nbn: ["NBNSYS0100004338", "NBNSYS0100004445"]}
  Parametriocnemus stylatus: {rank: species, parent: Parametriocnemus, code: "50464902", maitland: "50464902", nbn: ["NBNSYS0000027523"]}
  Paraphaenocladius: {rank: genus, parent: Orthocladiinae, code: "50465000", maitland: "50465000", nbn: ["NBNSYS0000136113"]}
  Parasmittia: {rank: genus, parent: Orthocladiinae, code: "50465100", maitland: "50465100", nbn: ["NBNSYS0100014179"]}
  Parasmittia carinata: {rank: species, parent: Parasmittia, code: "50465101", maitland: "50465101", nbn: ["NBNSYS0100014173", "NBNSYS0100014180"]}
  Paratrissocladius: {rank: genus, parent: Orthocladiinae, code: "50465200", maitland: "50465200", nbn: ["NBNSYS0000136141"]}
  Paratrissocladius excerptus: {rank: species, parent: Paratrissocladius, code: "50465201", maitland: "50465201", nbn: ["NBNSYS0100004365", "NBNSYS0100004472"]}
  Psectrocladius: {rank: genus, parent: Orthocladiinae, code: "50462700", maitland: "50462700", nbn: ["NBNSYS0000136966"]}
  Pseudorthocladius: {rank: genus, parent: Orthocladiinae, code: "50465300", maitland: "50465300", nbn: ["NBNSYS0000137052"]}
  Pseudosmittia: {rank: genus, parent: Orthocladiinae, code: "50465400", maitland: "50465400", nbn: ["NBNSYS0000137059"]}
  Rheocricotopus: {rank: genus, parent: Orthocladiinae, code: "50462800", maitland: "50462800", nbn: ["NBNSYS0000050291"]}
  Smittia: {rank: genus, parent: Orthocladiinae, code: "50465600", maitland: "50465600", nbn: ["NBNSYS0000137817"]}
  Synorthocladius: {rank: genus, parent: Orthocladiinae, code: "50462900", maitland: "50462900", nbn: ["NBNSYS0000138176"]}
  Synorthocladius semivirens: {rank: species, parent: Synorthocladius, code: "50462901", maitland: "50462901", nbn: ["NBNSYS0000027461"]}
  Thienemannia: {rank: genus, parent: Orthocladiinae, code: "50465800", maitland: "50465800", nbn: ["NBNSYS0000138409"]}
  Thienemannia gracilis: {rank: species, parent: Thienemannia, code: "50465801", maitland: "50465801", nbn: ["NBNSYS0000027549"]}
  Thienemanniella: {rank: genus, parent: Orthocladiinae, code: "50465900", maitland: "50465900", nbn: ["NBNSYS0000138410"]}
  Zalutschia: {rank: genus, parent: Orthocladiinae, code: "50463300", maitland: "50463300", nbn: ["NBNSYS0000138989"]}
  Chironominae: {rank: subfamily, parent: Chironomidae}
  Chironomini: {rank: tribe, parent: Chironominae, code: "50470000", maitland: "50470000", nbn: ["NBNSYS0100010010", "NBNSYS0100010017"]}
  Chironomus: {rank: genus, parent: Chironomini, code: "50470300", maitland: "50470300", nbn: ["NBNSYS0000037247"]}
  Chironomus anthracinus: {rank: species, parent: Chironomus, code: "50470332", maitland: "50470332", nbn: ["NBNSYS0000027559"]}
  Chironomus plumosus: {rank: species, parent: Chironomus, code: "5047033E", maitland: "50470345", nbn: ["NBNSYS0000027570"]}
  Chironomus riparius: {rank: species, parent: Chironomus, code: "5047033H", maitland: "50470348", nbn: ["NBNSYS0000027573"]}
  Cladopelma: {rank: genus, parent: Chironomini, code: "50470400", maitland: "50470400", nbn: ["NHMSYS0000078787"]}
  Cryptochironomus: {rank: genus, parent: Chironomini, code: "50470500", maitland: "50470500", nbn: ["NBNSYS0000132064"]}
  Cryptotendipes: {rank: genus, parent: Chironomini, code: "50470600", maitland: "50470600", nbn: ["NBNSYS0000132090"]}
  Demicryptochironomus: {rank: genus, parent: Chironomini, code: "50470800", maitland: "50470800", nbn: ["NBNSYS0000132303"]}
  Demicryptochironomus vulneratus: {rank: species, parent: Demicryptochironomus, code: "50470811", maitland: "50470801", nbn: ["NBNSYS0000027591"]}
  Dicrotendipes: {rank: genus, parent: Chironomini, code: "50470900", maitland: "50470900", nbn: ["NBNSYS0100011347", "NHMSYS0000078853"], synonyms: [Limnochironomus]}
  Einfeldia group: {rank: genus group, parent: Chironomini, code: "50471Z00", maitland: "50471Z00"}
  Einfeldia: {rank: genus, parent: Einfeldia group, code: "50471000", maitland: "50471000", nbn: ["NBNSYS0000132738"]}
  Endochironomus group: {rank: genus group, parent: Chironomini, code: "50471Y00", maitland: "50471Y00"}
  Endochironomus: {rank: genus, parent: Endochironomus group, code: "50471100", maitland: "50471100", nbn: ["NHMSYS0000079545"]}
  Synendotendipes: {rank: genus, parent: Endochironomus group, code: "50473600", maitland: "50473600", nbn: ["NHMSYS0000079456"]}
  Tribelos: {rank: genus, parent: Endochironomus group, code: "50473700", maitland: "50473700", nbn: ["NHMSYS0000079490"]}
  Glyptotendipes: {rank: genus, parent: Chironomini, code: "50471200", maitland: "50471200", nbn: ["NBNSYS0000133427"]}
  Harnischia: {rank: genus, parent: Chironomini, code: "50471400", maitland: "50471400", nbn: ["NBNSYS0000133649"]}
  Kiefferulus: {rank: genus, parent: Chironomini, code: "50471500", maitland: "50471500", nbn: ["NBNSYS0000134234"]}
  Kiefferulus tendipediformis: {rank: species, parent: Kiefferulus, code: "50471501", maitland: "50471501", nbn: ["NBNSYS0000027614"]}
  Lauterborniella: {rank: genus, parent: Chironomini, code: "50471600", maitland: "50471600", nbn: ["NBNSYS0000134392"]}
  Microchironomus: {rank: genus, parent: Chironomini, code: "50471800", maitland: "50471800", nbn: ["NHMSYS0000079124"]}
  Microtendipes: {rank: genus, parent: Chironomini, code: "50471900", maitland: "50471900", nbn: ["NBNSYS0000135188"]}
  Nilothauma: {rank: genus, parent: Chironomini, code: "50472000", maitland: "50472000", nbn: ["NBNSYS0000135607"]}
  Nilothauma brayi: {rank: species, parent: Nilothauma, code: "50472001", maitland: "50472001", nbn: ["NBNSYS0000027632"]}
  Pagastiella: {rank: genus, parent: Chironomini, code: "50472200", maitland: "50472200", nbn: ["NBNSYS0000136011"]}
  Pagastiella orophila: {rank: species, parent: Pagastiella, code: "50472201", maitland: "50472201", nbn: ["NBNSYS0000027633"]}
  Parachironomus: {rank: genus, parent: Chironomini, code: "50472300", maitland: "50472300", nbn: ["NHMSYS0000079553"]}
  Paracladopelma: {rank: genus, parent: Chironomini, code: "50472400", maitland: "50472400", nbn: ["NBNSYS0000136068"]}
  Paralauterborniella: {rank: genus, parent: Chironomini, code: "50472500", maitland: "50472500", nbn: ["NBNSYS0000136087"]}
  Paralauterborniella nigrohalteralis: {rank: species, parent: Paralauterborniella, code: "50472501", maitland: "50472501", nbn: ["NBNSYS0000027646"]}
  Paratendipes: {rank: genus, parent: Chironomini, code: "50472600", maitland: "50472600", nbn: ["NBNSYS0000136135"]}
  Phaenopsectra: {rank: genus, parent: Chironomini, code: "50472800", maitland: "50472800", nbn: ["NBNSYS0000136335"]}
  Polypedilum: {rank: genus, parent: Chironomini, code: "50472900", maitland: "50472900", nbn: ["NBNSYS0000037187"]}
  Sergentia: {rank: genus, parent: Chironomini, code: "50473000", maitland: "50473000", nbn: ["NBNSYS0000137719"]}
  Stenochironomus: {rank: genus, parent: Chironomini, code: "50473100", maitland: "50473100", nbn: ["NBNSYS0000137999"]}
  Stictochironomus: {rank: genus, parent: Chironomini, code: "50473200", maitland: "50473200", nbn: ["NBNSYS0000138041"]}
  Xenochironomus: {rank: genus, parent: Chironomini, code: "50473300", maitland: "50473300", nbn: ["NHMSYS0000079532"]}
  Xenochironomus xenolabis: {rank: species, parent: Xenochironomus, code: "50473301", maitland: "50473301", nbn: ["NBNSYS0100005907", "NBNSYS0100006014"]}
  Pseudochironomini: {rank: tribe, parent: Chironominae, code: "50480000", maitland: "50480000", nbn: ["NBNSYS0100014882"]}
  Pseudochironomus: {rank: genus, parent: Pseudochironomini, code: "50480100", maitland: "50480100", nbn: ["NHMSYS0000079557"]}
  Pseudochironomus prasinatus: {rank: species, parent: Pseudochironomus, code: "50480101", maitland: "50480101", nbn: ["NBNSYS0100004907"]}
  Tanytarsini: {rank: tribe, parent: Chironominae, code: "50490000", maitland: "50490000", nbn: ["NBNSYS0100016093", "NBNSYS0100016100"]}
  Cladotanytarsus: {rank: genus, parent: Tanytarsini, code: "50490100", maitland: "50490100", nbn: ["NBNSYS0000131693"]}
  Corynocera: {rank: genus, parent: Tanytarsini, code: "50491200", maitland: "50491200", nbn: ["NHMSYS0000078813"]}
  Micropsectra group: {rank: genus group, parent: Tanytarsini, code: "50490W00", maitland: "50490W00"}
  Micropsectra: {rank: genus, parent: Micropsectra group, code: "50490200", maitland: "50490200", nbn: ["NBNSYS0000135172"]}
  Neozavrelia: {rank: genus, parent: Tanytarsini, code: "50490300", maitland: "50490300", nbn: ["NHMSYS0000079182"]}
  Paratanytarsus group: {rank: genus group, parent: Tanytarsini, code: "50490X00", maitland: "50490X00"}
  Paratanytarsus: {rank: genus, parent: Paratanytarsus group, code: "50490500", maitland: "50490500", nbn: ["NBNSYS0000136134"]}
  Rheotanytarsus: {rank: genus, parent: Tanytarsini, code: "50490600", maitland: "50490600", nbn: ["NBNSYS0000137314"]}
  Stempellina: {rank: genus, parent: Tanytarsini, code: "50490700", maitland: "50490700", nbn: ["NBNSYS0000137987"]}
  Stempellina bausei: {rank: species, parent: Stempellina, code: "50490701", maitland: "50490701", nbn: ["NBNSYS0000027738"]}
  Stempellinella group: {rank: genus group, parent: Tanytarsini, code: "50490Y00", maitland: "50490Y00"}
  Stempellinella: {rank: genus, parent: Stempellinella group, code: "50490800", maitland: "50490800", nbn: ["NBNSYS0000137988"]}
  Zavrelia: {rank: genus, parent: Stempellinella group, code: "50491100", maitland: "50491100", nbn: ["NBNSYS0000138995"]}
  Tanytarsus: {rank: genus, parent: Tanytarsini, code: "50490900", maitland: "50490900", nbn: ["NBNSYS0000138232"]}
  Virgatanytarsus: {rank: genus, parent: Tanytarsini, code: "50491000", maitland: "50491000", nbn: ["NHMSYS0000079514"]}
  Brachycera: {rank: suborder, parent: Diptera}
  Tabanoidea: {rank: superfamily, parent: Brachycera, code: "50600000", maitland: "50600000", nbn: ["NBNSYS0100016088"]}
  Stratiomyidae: {rank: family, parent: Tabanoidea, code: "50610000", maitland: "50610000", nbn: ["NBNSYS0000161064"]}
  Beris: {rank: genus, parent: Stratiomyidae, code: "50610100", maitland: "50610100", nbn: ["NBNSYS0000130839"]}
  Nemotelus: {rank: genus, parent: Stratiomyidae, code: "50610200", maitland: "50610200", nbn: ["NBNSYS0000135522"]}
  Odontomyia: {rank: genus, parent: Stratiomyidae, code: "50610500", maitland: "50610500", nbn: ["NBNSYS0000135728"]}
  Oplodontha: {rank: genus, parent: Stratiomyidae, code: "50610700", maitland: "50610700", nbn: ["NBNSYS0000135843"]}
  Oplodontha viridula: {rank: species, parent: Oplodontha, code: "50610701", maitland: "50610701", nbn: ["NBNSYS0000007838", "NBNSYS0100014004"], synonyms: [Odontomyia viridula]}
  Oxycera: {rank: genus, parent: Stratiomyidae, code: "50610300", maitland: "50610300", nbn: ["NBNSYS0000135962"]}
  Oxycera morrisii: {rank: species, parent: Oxycera, code: "50610305", maitland: "50610305", nbn: ["NBNSYS0000007813"]}
  Oxycera nigricornis: {rank: species, parent: Oxycera, code: "50610304", maitland: "50610304", nbn: ["NBNSYS0000007811", "NBNSYS0000153009"]}
  Oxycera pardalina: {rank: species, parent: Oxycera, code: "50610307", maitland: "50610307", nbn: ["NBNSYS0000007814"]}
  Oxycera rara: {rank: species, parent: Oxycera, code: "50610308", maitland: "50610308", nbn: ["NBNSYS0000153011"]}
  Oxycera trilineata: {rank: species, parent: Oxycera, code: "50610312", maitland: "50610312", nbn: ["NBNSYS0000007818"]}
  Stratiomys: {rank: genus, parent: Stratiomyidae, code: "50610600", maitland: "50610600", nbn: ["NBNSYS0000138072"]}
  Rhagionidae (including Athericidae): {rank: family group, parent: Tabanoidea}
  Rhagionidae: {rank: family, parent: Rhagionidae (including Athericidae), code: "50620000", maitland: "50620000", nbn: ["NBNSYS0000042327"]}
  Chrysopilus: {rank: genus, parent: Rhagionidae}
  Athericidae: {rank: family, parent: Rhagionidae (including Athericidae), code: "50640000", maitland: "50640000", nbn: ["NBNSYS0100001562", "NBNSYS0100001669"]}
  Atherix: {rank: genus, parent: Athericidae, code: "50640100", maitland: "50640100", nbn: ["NBNSYS0000042243"]}
  Atherix ibis: {rank: species, parent: Atherix, code: "50640101", maitland: "50620101", nbn: ["NBNSYS0000007858"]}
  Atrichops: {rank: genus, parent: Athericidae, code: "50640200", maitland: "50640200", nbn: ["NBNSYS0000130682"]}
  Atrichops crassipes: {rank: species, parent: Atrichops, code: "50640201", maitland: "50620201", nbn: ["NBNSYS0000007860"], synonyms: [Atherix crassipes]}
  Ibisia: {rank: genus, parent: Athericidae, code: "50640300", maitland: "50640300", nbn: ["NHMSYS0000079003"]}
  Ibisia marginata: {rank: species, parent: Ibisia, code: "50640301", maitland: "50620102", nbn: ["NBNSYS0000007859"], synonyms: [Atherix marginata]}
  Tabanidae: {rank: family, parent: Tabanoidea, code: "50630000", maitland: "50630000", nbn: ["NBNSYS0000050594"]}
  Chrysops: {rank: genus, parent: Tabanidae, code: "50630100", maitland: "50630100", nbn: ["NBNSYS0000041854"]}
  Haematopota: {rank: genus, parent: Tabanidae, code: "50630200", maitland: "50630200", nbn: ["NBNSYS0000133581"]}
  Tabanus group: {rank: genus group, parent: Tabanidae, code: "50630Z00", maitland: "50630Z00"}
  Atylotus: {rank: genus, parent: Tabanus group, code: "50630300", maitland: "50630300", nbn: ["NBNSYS0000130695"]}
  Hybomitra: {rank: genus, parent: Tabanus group, code: "50630400", maitland: "50630400", nbn: ["NBNSYS0000133930"]}
  Tabanus: {rank: genus, parent: Tabanus group, code: "50630500", maitland: "50630500", nbn: ["NBNSYS0000041861"]}
  Empidoidea: {rank: superfamily, parent: Brachycera, code: "50700000"}
  Empididae: {rank: family, parent: Empidoidea, code: "50710000", maitland: "50710000", nbn: ["NBNSYS0000042259"]}
  Clinocerinae: {rank: subfamily, parent: Empididae, code: "5071X000", maitland: "507X0000", nbn: ["NBNSYS0100021167"]}
  Clinocera: {rank: genus, parent: Clinocerinae, code: "50711700", maitland: "50711700", nbn: ["NBNSYS0000037080"]}
  Dolichocephala: {rank: genus, parent: Clinocerinae, code: "50711500", maitland: "50711500", nbn: ["NBNSYS0000132580"]}
  Kowarzia: {rank: genus, parent: Clinocerinae, code: "50711800", nbn: ["NBNSYS0000139048", "NHMSYS0000079027"]}
  Wiedemannia: {rank: genus, parent: Clinocerinae, code: "50712000", maitland: "50712000", nbn: ["NBNSYS0000138895"]}
  Hemerodromiinae: {rank: subfamily, parent: Empididae}
  Chelifera group: {rank: genus group, parent: Hemerodromiinae, code: "5071YW00", maitland: "50710W00"}
  Chelifera: {rank: genus, parent: Chelifera group, code: "50711200", maitland: "50711200", nbn: ["NBNSYS0000131523"]}
  Chelipoda: {rank: genus, parent: Hemerodromiinae, code: "50711000", maitland: "50711000", nbn: ["NBNSYS0000131524"]}
  Hemerodromia group: {rank: genus group, parent: Hemerodromiinae, code: "5071YX00", maitland: "50710X00"}
  Hemerodromia: {rank: genus, parent: Hemerodromia group, code: "50711300", maitland: "50711300", nbn: ["NBNSYS0000012533"]}
  Phyllodromia: {rank: genus, parent: Hemerodromiinae, code: "50711100", maitland: "50711100", nbn: ["NBNSYS0000136497"]}
  Heleodromia: {rank: genus, parent: Empididae, code: "50710900", maitland: "50710900", nbn: ["NBNSYS0000133681"]}
  Hilara: {rank: genus, parent: Empididae, code: "50713000", maitland: "50713000", nbn: ["NBNSYS0000133832"]}
  Rhamphomyia: {rank: genus, parent: Empididae, code: "50710200", maitland: "50710200", nbn: ["NBNSYS0000137302"]}
  Trichopeza: {rank: genus, parent: Empididae, code: "50711600", maitland: "50711600", nbn: ["NBNSYS0000138604"]}
  Dolichopodidae: {rank: family, parent: Empidoidea, code: "50720000", maitland: "50720000", nbn: ["NBNSYS0000159881"]}
  Dolichopus: {rank: genus, parent: Dolichopodidae, code: "50720100", maitland: "50720100", nbn: ["NBNSYS0000132585"]}
  Hydrophorus: {rank: genus, parent: Dolichopodidae, code: "50720900", maitland: "50720900", nbn: ["NBNSYS0000133965"]}
  Cyclorrhapha: {rank: infraorder, parent: Brachycera, code: "50800000", maitland: "50800000", nbn: ["NBNSYS0100011001"]}
  Lonchopteridae: {rank: family, parent: Cyclorrhapha}
  Lonchoptera: {rank: genus, parent: Lonchopteridae}
  Phoridae: {rank: family, parent: Cyclorrhapha}
  Syrphidae: {rank: family, parent: Cyclorrhapha, code: "50810000", maitland: "50810000", nbn: ["NBNSYS0000040188"]}
  Chrysogaster: {rank: genus, parent: Syrphidae, code: "50810100", maitland: "50810100", nbn: ["NBNSYS0000042519"]}
  Eristalis: {rank: genus, parent: Syrphidae, code: "50811000", maitland: "50811000", nbn: ["NBNSYS0000006208"]}
  Helophilus: {rank: genus, parent: Syrphidae, code: "50810500", maitland: "50810500", nbn: ["NBNSYS0000006258"]}
  Sciomyzidae: {rank: family, parent: Cyclorrhapha, code: "50820000", maitland: "50820000", nbn: ["NBNSYS0000160954"]}
  Sepedon: {rank: genus, parent: Sciomyzidae, code: "50821400", maitland: "50821400", nbn: ["NBNSYS0000137710"]}
  Tetanocera: {rank: genus, parent: Sciomyzidae, code: "50821500", maitland: "50821500", nbn: ["NBNSYS0000138309"]}
  Ephydridae: {rank: family, parent: Cyclorrhapha, code: "50830000", maitland: "50830000", nbn: ["NBNSYS0000159951"]}
  Ephydra: {rank: genus, parent: Ephydridae, code: "50830600", maitland: "50830600", nbn: ["NBNSYS0000042262"]}
  Hydrellia: {rank: genus, parent: Ephydridae, code: "50830400", maitland: "50830400", nbn: ["NBNSYS0000133946"]}
  Notiphila: {rank: genus, parent: Ephydridae, code: "50830100", maitland: "50830100", nbn: ["NBNSYS0000135647"]}
  Scatella: {rank: genus, parent: Ephydridae, code: "50830800", maitland: "50830800", nbn: ["NBNSYS0000137549"]}
  Scathophagidae: {rank: family, parent: Cyclorrhapha, code: "50840000", maitland: "50840000", nbn: ["NBNSYS0000160941"]}
  Muscidae: {rank: family, parent: Cyclorrhapha, code: "50850000", maitland: "50850000", nbn: ["NBNSYS0000160470"]}
  Limnophora: {rank: genus, parent: Muscidae, code: "50850200", maitland: "50850200", nbn: ["NBNSYS0000037023"]}
  Limnophora riparia: {rank: species, parent: Limnophora, code: "50850212", maitland: "50850212", nbn: ["NBNSYS0000030917"]}
  Lispe: {rank: genus, parent: Muscidae, code: "50850500", maitland: "50850500", nbn: ["NBNSYS0000134661"]}
  Phaonia: {rank: genus, parent: Muscidae, code: "50850100", maitland: "50850100", nbn: ["NBNSYS0000136373"]}

format: 1
title: True flies
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Diptera: {rank: order, parent: Insecta, code: "50000000", maitland: "50000000", nbn: ["NBNSYS0000042256"]}
  Nematocera: {rank: suborder, parent: Diptera}
  "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)": {rank: superfamily, parent: Nematocera, code: "501Z0000", maitland: "501Z0000", synonyms: [Tipuloidea]}
  Tipulidae: {rank: family, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)", checked: EA, code: "50110000", maitland: "50110000", nbn: ["NBNSYS0000037145", "NBNSYS0100016219"], synonyms: [Tipulinae]}
  Dolichopeza: {rank: genus, parent: Tipulidae, checked: EA, code: "50110200", maitland: "50110200", nbn: ["NBNSYS0000132583"]}
  Dolichopeza albipes: {rank: species, parent: Dolichopeza, checked: EA, code: "50110201", maitland: "50110201", nbn: ["NBNSYS0000007963"]}
  Nephrotoma: {rank: genus, parent: Tipulidae, checked: EA, code: "50110500", maitland: "50110500", nbn: ["NBNSYS0000135577"]}
  Nephrotoma analis: {rank: species, parent: Nephrotoma, checked: EA, code: "50110501", maitland: "50110501", nbn: ["NBNSYS0000007971"]}
  Nephrotoma cornicina: {rank: species, parent: Nephrotoma, checked: EA, code: "50110504", maitland: "50110504", nbn: ["NBNSYS0000007973"]}
  Nephrotoma crocata: {rank: species, parent: Nephrotoma, checked: EA, code: "50110505", maitland: "50110505", nbn: ["NBNSYS0000007974"]}
  Nephrotoma flavipalpis: {rank: species, parent: Nephrotoma, checked: EA, nbn: ["NBNSYS0000007977"]}
  Nephrotoma quadrifaria: {rank: species, parent: Nephrotoma, checked: EA, code: "50110511", maitland: "50110511", nbn: ["NBNSYS0000007980"]}
  Nigrotipula: {rank: genus, parent: Tipulidae, checked: SEPA, code: "50110600", nbn: ["NBNSYS0000139127", "NHMSYS0000079194"], synonyms: [Tipula (Nigrotipula)]}
  Nigrotipula nigra: {rank: species, parent: Nigrotipula, checked: SEPA, code: "50110601", maitland: "50110601", nbn: ["NBNSYS0000007985", "NBNSYS0100004261"], synonyms: [Tipula nigra]}
  Prionocera: {rank: genus, parent: Tipulidae, checked: EA, code: "50110100", maitland: "50110100", nbn: ["NBNSYS0000136891"]}
  Prionocera turcica: {rank: species, parent: Prionocera, checked: EA, code: "50110103", maitland: "50110103", nbn: ["NBNSYS0000007962"]}
  Prionocera pubescens: {rank: species, parent: Prionocera, checked: EA, code: "50110101", maitland: "50110101", nbn: ["NBNSYS0000007960"]}
  Prionocera subserricornis: {rank: species, parent: Prionocera, checked: EA, code: "50110102", maitland: "50110102", nbn: ["NBNSYS0000007961"]}
  Tipula: {rank: genus, parent: Tipulidae, checked: EA, code: "50110300", maitland: "50110300", nbn: ["NBNSYS0000037309", "NBNSYS0000139133", "NBNSYS0000139132", "NBNSYS0000139129", "NBNSYS0000139123", "NBNSYS0000139126", "NBNSYS0000139125", "NBNSYS0000139130", "NBNSYS0100016218", "NBNSYS0100016217", "NBNSYS0000139122", "NBNSYS0100017145", "NBNSYS0100017124", "NBNSYS0100017134", "NBNSYS0100017128", "NBNSYS0100017136", "NBNSYS0100017149", "NHMSYS0000841040", "NBNSYS0100017120"]}
  Tipula fulvipennis: {rank: species, parent: Tipula, checked: EA, code: "501103C1", maitland: "50110431", nbn: ["NBNSYS0000008042"]}
  Tipula luna: {rank: species, parent: Tipula, checked: EA, code: "501103C2", maitland: "50110432", nbn: ["NBNSYS0000008043"]}
  Tipula luteipennis: {rank: species, parent: Tipula, checked: EA, code: "50110391", maitland: "50110391", nbn: ["NBNSYS0000008030"]}
  Tipula maxima group: {rank: species group, parent: Tipula, checked: SEPA}
  Tipula maxima: {rank: species, parent: Tipula maxima group, checked: EA, code: "501103C3", maitland: "50110433", nbn: ["NBNSYS0000008044"]}
  Tipula melanoceros: {rank: species, parent: Tipula, checked: EA, code: "50110392", maitland: "50110392", nbn: ["NBNSYS0000008031"]}
  Tipula oleracea: {rank: species, parent: Tipula, checked: EA, code: "501103B2", maitland: "50110422", nbn: ["NBNSYS0000008040"]}
  Tipula paludosa: {rank: species, parent: Tipula, checked: EA, code: "501103B3", maitland: "50110423", nbn: ["NBNSYS0000008041"]}
  Tipula pierrei: {rank: species, parent: Tipula, checked: SEPA, code: "501103A7", maitland: "50110417", nbn: ["NBNSYS0000008038", "NBNSYS0100005839"], synonyms: [Tipula solstitialis]}
  Tipula pruinosa: {rank: species, parent: Tipula, checked: EA, code: "501103A6", maitland: "50110416", nbn: ["NBNSYS0000008037"]}
  Tipula rufina: {rank: species, parent: Tipula, checked: EA, code: "50110339", maitland: "50110339", nbn: ["NBNSYS0000007997"]}
  Tipula unca: {rank: species, parent: Tipula, checked: EA, code: "50110361", maitland: "50110361", nbn: ["NBNSYS0000008010"]}
  Tipula vittata: {rank: species, parent: Tipula, checked: EA, code: "501103C4", maitland: "50110434", nbn: ["NBNSYS0000008045"]}
  Tipula montium group: {rank: species group, parent: Tipula, checked: SEPA, code: "501103AZ", maitland: "5011041Z", nbn: ["NBNSYS0000037332"]}
  Tipula couckei: {rank: species, parent: Tipula montium group, checked: EA, code: "501103A2", maitland: "50110412", nbn: ["NBNSYS0000008033"]}
  Tipula lateralis: {rank: species, parent: Tipula montium group, checked: EA, code: "501103A3", maitland: "50110413", nbn: ["NBNSYS0000008034"]}
  Tipula montium: {rank: species, parent: Tipula montium group, checked: EA, code: "501103A5", maitland: "50110415", nbn: ["NBNSYS0000008036"]}
  Tipula signata group: {rank: species group, parent: Tipula, checked: SEPA, code: "5011033Z", maitland: "5011034Z"}
  Tipula signata: {rank: species, parent: Tipula signata group, checked: EA, code: "5011033B", maitland: "50110342", nbn: ["NBNSYS0000007999"]}
  Tipula staegeri: {rank: species, parent: Tipula signata group, checked: EA, code: "5011033C", maitland: "50110343", nbn: ["NBNSYS0000008000"]}
  Tipula variicornis: {rank: species, parent: Tipula, checked: EA, code: "50110321", maitland: "50110321", nbn: ["NBNSYS0000007986"]}
  Tipula yerburyi: {rank: species, parent: Tipula, checked: EA, code: "50110322", maitland: "50110322", nbn: ["NBNSYS0000007987"]}
  Tipula alpium: {rank: species, parent: Tipula, checked: EA, code: "50110331", maitland: "50110331", nbn: ["NBNSYS0000007988"]}
  Tipula cheethami: {rank: species, parent: Tipula, checked: EA, code: "50110332", maitland: "50110332", nbn: ["NBNSYS0000007989"]}
  Tipula gimmerthali: {rank: species, parent: Tipula, checked: EA, code: "50110333", maitland: "50110333", nbn: ["NBNSYS0000007990"]}
  Tipula grisescens: {rank: species, parent: Tipula, checked: EA, code: "50110334", maitland: "50110334", nbn: ["NBNSYS0000007991"]}
  Tipula limbata: {rank: species, parent: Tipula, checked: EA, code: "50110335", maitland: "50110335", nbn: ["NBNSYS0000007993"]}
  Tipula confusa: {rank: species, parent: Tipula, maitland: "50110336", nbn: ["NBNSYS0000007994", "NBNSYS0000158023"], synonyms: [Tipula marmorata]}
  Tipula obsoleta: {rank: species, parent: Tipula, checked: EA, code: "50110337", maitland: "50110337", nbn: ["NBNSYS0000007995"]}
  Tipula pagana: {rank: species, parent: Tipula, checked: EA, code: "50110338", maitland: "50110338", nbn: ["NBNSYS0000007996"]}
  Tipula serrulifera: {rank: species, parent: Tipula, checked: EA, code: "5011033A", maitland: "50110341", nbn: ["NBNSYS0000007998"]}
  Tipula subnodicornis: {rank: species, parent: Tipula, checked: EA, code: "5011033D", maitland: "50110344", nbn: ["NBNSYS0000008001"]}
  Tipula pabulina: {rank: species, parent: Tipula, checked: EA, code: "50110351", maitland: "50110351", nbn: ["NBNSYS0000008002"]}
  Tipula truncorum: {rank: species, parent: Tipula, checked: EA, code: "50110352", maitland: "50110352", nbn: ["NBNSYS0000008003"]}
  Tipula sarajevensis: {rank: species, parent: Tipula, checked: EA, code: "50110371", maitland: "50110371", nbn: ["NBNSYS0000008012"]}
  Tipula siebkei: {rank: species, parent: Tipula, checked: EA, code: "50110372", maitland: "50110372", nbn: ["NBNSYS0000008013"]}
  Tipula bistilata: {rank: species, parent: Tipula, checked: EA, code: "50110381", maitland: "50110381", nbn: ["NBNSYS0000008018"]}
  Tipula coerulescens: {rank: species, parent: Tipula, checked: EA, code: "501103A1", maitland: "50110411", nbn: ["NBNSYS0000008032"]}
  Tipula marginella: {rank: species, parent: Tipula, maitland: "50110414", nbn: ["NBNSYS0000008035", "NBNSYS0100005838"], synonyms: [Tipula marginata]}
  Tipula subcunctans: {rank: species, parent: Tipula, checked: SEPA, code: "501103B1", maitland: "50110421", nbn: ["NBNSYS0000008039", "NBNSYS0000158038"], synonyms: [Tipula czizeki]}
  Cylindrotomidae: {rank: family, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)", checked: EA, code: "50120000", maitland: "50120000", nbn: ["NBNSYS0100002714"]}
  Cylindrotoma: {rank: genus, parent: Cylindrotomidae}
  Diogma: {rank: genus, parent: Cylindrotomidae}
  Phalacrocera: {rank: genus, parent: Cylindrotomidae, checked: EA, code: "50120200", maitland: "50120200", nbn: ["NBNSYS0000136359"]}
  Phalacrocera replicata: {rank: species, parent: Phalacrocera, checked: EA, code: "50120201", maitland: "50120201", nbn: ["NBNSYS0000008050"]}
  Triogma: {rank: genus, parent: Cylindrotomidae, checked: EA, code: "50120100", maitland: "50120100", nbn: ["NBNSYS0000138658"]}
  Triogma trisulcata: {rank: species, parent: Triogma, checked: EA, code: "50120101", maitland: "50120101", nbn: ["NBNSYS0000008049"]}
  Limoniidae/Pediciidae: {rank: family group, parent: "Tipulidae (including Limoniidae, Cylindrotomidae and Pediciidae)"}
  Limoniidae: {rank: family, parent: Limoniidae/Pediciidae, checked: EA, code: "50130000", maitland: "50130000", nbn: ["NBNSYS0100003656", "NBNSYS0100003763"], synonyms: [Limonidae]}
  Antocha: {rank: genus, parent: Limoniidae, checked: EA, code: "50130500", maitland: "50130500", nbn: ["NBNSYS0000130353"]}
  Antocha vitripennis: {rank: species, parent: Antocha, checked: EA, code: "50130511", maitland: "50130501", nbn: ["NBNSYS0000008106"]}
  Austrolimnophila: {rank: genus, parent: Limoniidae, checked: EA, code: "50131700", maitland: "50131700", nbn: ["NBNSYS0000130721"]}
  Austrolimnophila ochracea: {rank: species, parent: Austrolimnophila, checked: EA, code: "50131711", maitland: "50131701", nbn: ["NBNSYS0000008140"]}
  Cheilotrichia: {rank: genus, parent: Limoniidae, checked: EA, code: "50133900", maitland: "50133900", nbn: ["NBNSYS0000131515", "NBNSYS0100010013", "NBNSYS0000139044", "NHMSYS0000841177"]}
  Cheilotrichia imbuta: {rank: species, parent: Cheilotrichia, checked: EA, code: "50133911", maitland: "50133911", nbn: ["NBNSYS0000008205"]}
  Cheilotrichia cinerascens: {rank: species, parent: Cheilotrichia, checked: EA, code: "50133921", maitland: "50133921", nbn: ["NBNSYS0000008206"]}
  Crypteria: {rank: genus, parent: Limoniidae, checked: EA, code: "50133000", maitland: "50133000", nbn: ["NBNSYS0000132058"]}
  Crypteria limnophiloides: {rank: species, parent: Crypteria, checked: EA, code: "50133001", maitland: "50133001", nbn: ["NBNSYS0000008178"]}
  Dactylolabis: {rank: genus, parent: Limoniidae, checked: EA, code: "50131800", maitland: "50131800", nbn: ["NBNSYS0000132229"]}
  Dactylolabis sexmaculata: {rank: species, parent: Dactylolabis, checked: EA, code: "50131811", maitland: "50131801", nbn: ["NBNSYS0000008141"]}
  Dactylolabis transversa: {rank: species, parent: Dactylolabis, checked: EA, code: "50131812", maitland: "50131802", nbn: ["NBNSYS0000008142"]}
  Dicranoptycha: {rank: genus, parent: Limoniidae, checked: EA, code: "50130400", maitland: "50130400", nbn: ["NBNSYS0000132425"]}
  Dicranoptycha fuscescens: {rank: species, parent: Dicranoptycha, checked: SEPA, code: "50130401", maitland: "50130401"}
  Gnophomyia: {rank: genus, parent: Limoniidae, checked: SEPA, code: "50135600", maitland: "50135600", nbn: ["NBNSYS0000133436"]}
  Gnophomyia elsneri: {rank: species, parent: Gnophomyia, checked: SEPA, code: "50135601", maitland: "50135601"}
  Gnophomyia viridipennis: {rank: species, parent: Gnophomyia, checked: SEPA, code: "50135602", maitland: "50135602"}
  Gnophomyia lugubris: {rank: species, parent: Gnophomyia, checked: SEPA, code: "50135603", maitland: "50135603"}
  Idiocera: {rank: genus, parent: Limoniidae, checked: SEPA, code: "50133300", maitland: "50133300", nbn: ["NHMSYS0000079007", "NBNSYS0000139068", "NHMSYS0000842253"], synonyms: [Gonomyia (Idiocera)]}
  Idiocera bradleyi: {rank: species, parent: Idiocera, checked: SEPA, code: "50133311", maitland: "50133311", nbn: ["NBNSYS0000008183", "NBNSYS0100003580"], synonyms: [Gonomyia bradleyi]}
  Idiocera sziladyi: {rank: species, parent: Idiocera, checked: SEPA, code: "50133315", maitland: "50133315", nbn: ["NBNSYS0000008184", "NBNSYS0100003584"], synonyms: [Gonomyia connexa]}
  Idiocera punctata: {rank: species, parent: Idiocera, checked: SEPA, code: "50133313", maitland: "50133313", nbn: ["NBNSYS0000008185", "NBNSYS0100003582"], synonyms: [Gonomyia punctata]}
  Idiocera sexguttata: {rank: species, parent: Idiocera, checked: SEPA, code: "50133314", maitland: "50133314", nbn: ["NBNSYS0000008186", "NBNSYS0100003583"], synonyms: [Gonomyia sexguttata]}
  Neolimnophila: {rank: genus, parent: Limoniidae, checked: EA, code: "50132900", maitland: "50132900", nbn: ["NBNSYS0000135546"]}
  Neolimnophila carteri: {rank: species, parent: Neolimnophila, checked: EA, code: "50132901", maitland: "50132901", nbn: ["NBNSYS0000008176"]}
  Neolimnophila placida: {rank: species, parent: Neolimnophila, checked: EA, code: "50132902", maitland: "50132902", nbn: ["NBNSYS0000008177"]}
  Orimarga: {rank: genus, parent: Limoniidae, checked: EA, code: "50130700", maitland: "50130700", nbn: ["NBNSYS0000135867"]}
  Orimarga juvenilis: {rank: species, parent: Orimarga, checked: EA, code: "50130701", maitland: "50130701", nbn: ["NBNSYS0000008108"]}
  Orimarga virgo: {rank: species, parent: Orimarga, checked: EA, code: "50130702", maitland: "50130702", nbn: ["NBNSYS0000008109"]}
  Orimarga attenuata: {rank: species, parent: Orimarga, checked: SEPA, code: "50130703", maitland: "50130703"}
  Ellipteroides: {rank: genus, parent: Limoniidae, checked: SEPA, code: "50133200", maitland: "50133200", nbn: ["NHMSYS0000078881", "NBNSYS0000139067", "NBNSYS0000139070", "NBNSYS0100017209"], synonyms: [Gonomyia (Ellipteroides), Gonomyia (Protogonomyia)]}
  Ellipteroides lateralis: {rank: species, parent: Ellipteroides, checked: SEPA, code: "50133211", maitland: "50133211", nbn: ["NBNSYS0000008181", "NBNSYS0100002947"], synonyms: [Gonomyia lateralis]}
  Ellipteroides alboscutellatus: {rank: species, parent: Ellipteroides, checked: SEPA, code: "50133221", maitland: "50133221", nbn: ["NBNSYS0000008182", "NBNSYS0100002946"], synonyms: [Gonomyia alboscutellata]}
  Ellipteroides limbatus: {rank: species, parent: Ellipteroides, checked: SEPA, code: "50133222", maitland: "50133222"}
  Epiphragma: {rank: genus, parent: Limoniidae, checked: SEPA, code: "50135700", maitland: "50135700", nbn: ["NBNSYS0000132901"]}
  Epiphragma ocellare: {rank: species, parent: Epiphragma, checked: SEPA, code: "50135711", maitland: "50135711"}
  Erioptera: {rank: genus group, parent: Limoniidae, checked: EA, code: "50134100", maitland: "50134100", nbn: ["NBNSYS0000132967", "NBNSYS0100011634", "NBNSYS0000139061", "NBNSYS0000139062", "NHMSYS0000841205", "NBNSYS0100017220", "NBNSYS0100017277"], synonyms: [Erioptera group]}
  Arctoconopa: {rank: genus, parent: Erioptera, checked: EA, code: "50135500", maitland: "50134700", nbn: ["NBNSYS0000130494"]}
  Arctoconopa melampodia: {rank: species, parent: Arctoconopa, checked: EA, code: "50135501", maitland: "50134701", nbn: ["NBNSYS0000008233"]}
  Erioconopa: {rank: genus, parent: Erioptera, checked: SEPA, code: "50134500", maitland: "50134500", nbn: ["NHMSYS0000078904"]}
  Erioconopa diuturna: {rank: species, parent: Erioconopa, checked: SEPA, code: "50134501", maitland: "50134501", nbn: ["NBNSYS0000008211", "NBNSYS0100003065"], synonyms: [Erioptera diuturna]}
  Erioconopa trivialis: {rank: species, parent: Erioconopa, checked: SEPA, code: "50134502", maitland: "50134502", nbn: ["NBNSYS0000008224", "NBNSYS0100003066"], synonyms: [Erioptera trivialis]}
  Hoplolabis: {rank: genus, parent: Erioptera, checked: SEPA, code: "50133400", maitland: "50133400", nbn: ["NBNSYS0000133898"]}
  Hoplolabis areolata: {rank: species, parent: Hoplolabis, checked: SEPA, code: "50133411", maitland: "50133411", nbn: ["NBNSYS0000008225", "NBNSYS0100003497"], synonyms: [Erioptera areolata]}
  Hoplolabis vicina: {rank: species, parent: Hoplolabis, checked: SEPA, code: "50133412", maitland: "50133412", nbn: ["NBNSYS0000008228", "NBNSYS0100003498"], synonyms: [Erioptera vicina]}
  Hoplolabis yezoana: {rank: species, parent: Hoplolabis, checked: SEPA, code: "50133413", maitland: "50133413"}
  Ilisia: {rank: genus, parent: Erioptera, checked: SEPA, code: "50134400", nbn: ["NBNSYS0000139060", "NHMSYS0000079011"]}
  Ilisia maculata: {rank: species, parent: Ilisia, checked: SEPA, code: "50134401", maitland: "50134401", nbn: ["NBNSYS0000008226", "NBNSYS0100003589"], synonyms: [Erioptera maculata]}
  Ilisia occoecata: {rank: species, parent: Ilisia, checked: SEPA, code: "50134402", maitland: "50134402", nbn: ["NBNSYS0000008227", "NBNSYS0100003590"], synonyms: [Erioptera occoecata]}
  Symplecta: {rank: genus, parent: Erioptera, checked: SEPA, code: "50134300", nbn: ["NBNSYS0000139063", "NHMSYS0000842260"]}
  Symplecta hybrida: {rank: species, parent: Symplecta, checked: SEPA, code: "50134311", maitland: "50134311", nbn: ["NBNSYS0000008208", "NBNSYS0100005652"], synonyms: [Erioptera hybrida]}
  Symplecta scotica: {rank: species, parent: Symplecta, maitland: "50134122", nbn: ["NBNSYS0000008209", "NHMSYS0021199958"], synonyms: [Erioptera scotica]}
  Symplecta stictica: {rank: species, parent: Symplecta, checked: SEPA, code: "50134323", maitland: "50134323", nbn: ["NBNSYS0000008210", "NBNSYS0100005656"], synonyms: [Erioptera stictica]}
  Symplecta meigeni: {rank: species, parent: Symplecta, checked: SEPA, code: "50134321", maitland: "50134321", nbn: ["NBNSYS0000008230", "NBNSYS0100005653"], synonyms: [Erioptera meigeni]}
  Symplecta pusilla: {rank: species, parent: Symplecta, checked: SEPA, code: "50134322", maitland: "50134322", nbn: ["NBNSYS0000008231", "NBNSYS0100005655"], synonyms: [Erioptera pusilla]}
  Symplecta novaezemblae: {rank: species, parent: Symplecta, checked: SEPA, code: "50134312", maitland: "50134312"}
  Symplecta chosenensis: {rank: species, parent: Symplecta, checked: SEPA, code: "50134313", maitland: "50134313"}
  Trimicra: {rank: genus, parent: Erioptera, checked: SEPA, code: "50134200", nbn: ["NBNSYS0000139064", "NHMSYS0000079496"]}
  Trimicra pilipes: {rank: species, parent: Trimicra, checked: SEPA, code: "50134201", maitland: "50134201", nbn: ["NBNSYS0000008207", "NHMSYS0021266007"], synonyms: [Erioptera pilipes]}
  Erioptera divisa: {rank: species, parent: Erioptera, checked: EA, code: "50134132", maitland: "50134132", nbn: ["NBNSYS0000008212"]}
  Erioptera fuscipennis: {rank: species, parent: Erioptera, checked: EA, code: "50134133", maitland: "50134133", nbn: ["NBNSYS0000008213"]}
  Erioptera fusculenta: {rank: species, parent: Erioptera, checked: EA, code: "50134134", maitland: "50134134", nbn: ["NBNSYS0000008214"]}
  Erioptera flavata: {rank: species, parent: Erioptera, maitland: "50134135", nbn: ["NBNSYS0000008215", "NBNSYS0100003069"], synonyms: [Erioptera gemina]}
  Erioptera griseipennis: {rank: species, parent: Erioptera, checked: EA, code: "50134136", maitland: "50134136", nbn: ["NBNSYS0000008216"]}
  Erioptera limbata: {rank: species, parent: Erioptera, checked: EA, code: "50134137", maitland: "50134137", nbn: ["NBNSYS0000008217"]}
  Erioptera lutea: {rank: species, parent: Erioptera, checked: EA, code: "50134138", maitland: "50134138", nbn: ["NBNSYS0000100033"]}
  Erioptera meijerei: {rank: species, parent: Erioptera, checked: EA, code: "50134139", maitland: "50134139", nbn: ["NBNSYS0000008219"]}
  Erioptera nielseni: {rank: species, parent: Erioptera, checked: EA, code: "5013413A", maitland: "50134141", nbn: ["NBNSYS0000008220"]}
  Erioptera nigripalpis: {rank: species, parent: Erioptera, checked: EA, code: "50134142", maitland: "50134142", nbn: ["NBNSYS0000008221", "NBNSYS0000146971"]}
  Erioptera sordida: {rank: species, parent: Erioptera, checked: EA, code: "5013413C", maitland: "50134143", nbn: ["NBNSYS0000008222"]}
  Erioptera squalida: {rank: species, parent: Erioptera, checked: EA, code: "5013413D", maitland: "50134144", nbn: ["NBNSYS0000008223"]}
  Erioptera bivittata: {rank: species, parent: Erioptera, checked: EA, code: "50134161", maitland: "50134161", nbn: ["NBNSYS0000008229"]}
  Erioptera flavissima: {rank: species, parent: Erioptera, checked: SEPA, code: "5013413E", maitland: "50134191"}
  Gonempeda: {rank: genus, parent: Limoniidae, checked: EA, code: "50133800", maitland: "50133800", nbn: ["NBNSYS0000133454"]}
  Gonempeda flava: {rank: species, parent: Gonempeda, checked: EA, code: "50133801", maitland: "50133801", nbn: ["NBNSYS0000008204"]}
  Gonomyia: {rank: genus, parent: Limoniidae, checked: EA, code: "50133100", maitland: "50133100", nbn: ["NBNSYS0000133467", "NBNSYS0100012263", "NBNSYS0000139069", "NHMSYS0000841213", "NBNSYS0100017225"]}
  Gonomyia bifida: {rank: species, parent: Gonomyia, checked: EA, code: "50133141", maitland: "50133141", nbn: ["NBNSYS0000008187"]}
  Gonomyia conoviensis: {rank: species, parent: Gonomyia, checked: EA, code: "50133142", maitland: "50133142", nbn: ["NBNSYS0000008188"]}
  Gonomyia dentata: {rank: species, parent: Gonomyia, checked: EA, code: "50133143", maitland: "50133143", nbn: ["NBNSYS0000008189"]}
  Gonomyia lucidula: {rank: species, parent: Gonomyia, checked: EA, code: "50133144", maitland: "50133144", nbn: ["NBNSYS0000008190"]}
  Gonomyia recta: {rank: species, parent: Gonomyia, checked: EA, code: "50133145", maitland: "50133145", nbn: ["NBNSYS0000008191"]}
  Gonomyia simplex: {rank: species, parent: Gonomyia, checked: EA, code: "50133146", maitland: "50133146", nbn: ["NBNSYS0000008192"]}
  Gonomyia tenella: {rank: species, parent: Gonomyia, checked: EA, code: "50133147", maitland: "50133147", nbn: ["NBNSYS0000008193"]}
  Gonomyia abbreviata: {rank: species, parent: Gonomyia, checked: EA, code: "50133151", maitland: "50133151", nbn: ["NBNSYS0000008194"]}
  Gonomyia hippocampi: {rank: species, parent: Gonomyia, checked: SEPA, code: "50133148", maitland: "50133148"}
  Gonomyia edwardsi: {rank: species, parent: Gonomyia, checked: SEPA, code: "50133171", maitland: "50133171"}
  Helius: {rank: genus, parent: Limoniidae, checked: EA, code: "50130900", maitland: "50130900", nbn: ["NBNSYS0000133707"]}
  Helius flavus: {rank: species, parent: Helius, checked: EA, code: "50130912", maitland: "50130901", nbn: ["NBNSYS0000008111"]}
  Helius longirostris: {rank: species, parent: Helius, checked: EA, code: "50130914", maitland: "50130902", nbn: ["NBNSYS0000008112"]}
  Helius pallirostris: {rank: species, parent: Helius, checked: EA, code: "50130915", maitland: "50130903", nbn: ["NBNSYS0000008113"]}
  Helius hispanicus: {rank: species, parent: Helius, checked: SEPA, code: "50130913", maitland: "50130913"}
  Hexatoma: {rank: genus, parent: Limoniidae, checked: EA, code: "50132800", maitland: "50132800", nbn: ["NBNSYS0000133824"]}
  Hexatoma bicolor: {rank: species, parent: Hexatoma, checked: EA, code: "50132811", maitland: "50132801", nbn: ["NBNSYS0000008174"]}
  Hexatoma fuscipennis: {rank: species, parent: Hexatoma, checked: EA, code: "50132812", maitland: "50132802", nbn: ["NBNSYS0000008175"]}
  Hexatoma vittata: {rank: species, parent: Hexatoma, checked: EA, maitland: "50132803", nbn: ["NBNSYS0100012439"]}
  Limnophila: {rank: genus group, parent: Limoniidae, checked: EA, code: "50132000", maitland: "50132000", nbn: ["NBNSYS0000039902", "NBNSYS0100012820", "NHMSYS0000841054"], synonyms: [Limnophila group]}
  Eloeophila: {rank: genus, parent: Limnophila, checked: EA, code: "50132100", maitland: "50132010", nbn: ["NBNSYS0000139082", "NHMSYS0000078883"]}
  Eloeophila apicata: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132101", maitland: "50132101", nbn: ["NBNSYS0000008145", "NBNSYS0100002949"], synonyms: [Limnophila apicata]}
  Eloeophila maculata: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132102", maitland: "50132102", nbn: ["NBNSYS0000008146", "NBNSYS0100002950"], synonyms: [Limnophila maculata]}
  Eloeophila mundata: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132103", maitland: "50132103", nbn: ["NBNSYS0000008147", "NBNSYS0100002951"], synonyms: [Limnophila mundata]}
  Eloeophila submarmorata: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132104", maitland: "50132104", nbn: ["NBNSYS0000008148", "NBNSYS0100002952"], synonyms: [Limnophila submarmorata]}
  Eloeophila trimaculata: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132105", maitland: "50132105", nbn: ["NBNSYS0000008149", "NBNSYS0100002953"], synonyms: [Limnophila trimaculata]}
  Eloeophila verralli: {rank: species, parent: Eloeophila, checked: SEPA, code: "50132106", maitland: "50132106", nbn: ["NBNSYS0000008150", "NBNSYS0100002954"], synonyms: [Limnophila verralli]}
  Euphylidorea: {rank: genus, parent: Limnophila, checked: EA, code: "50132200", maitland: "50132040", nbn: ["NBNSYS0000139083", "NHMSYS0000078916"]}
  Euphylidorea aperta: {rank: species, parent: Euphylidorea, checked: SEPA, code: "50132201", maitland: "50132201", nbn: ["NBNSYS0000008158", "NBNSYS0100003140"], synonyms: [Limnophila aperta]}
  Euphylidorea dispar: {rank: species, parent: Euphylidorea, checked: SEPA, code: "50132202", maitland: "50132202", nbn: ["NBNSYS0000008159", "NBNSYS0100003141"], synonyms: [Limnophila dispar]}
  Euphylidorea lineola: {rank: species, parent: Euphylidorea, checked: SEPA, code: "50132203", maitland: "50132203", nbn: ["NBNSYS0000008161", "NBNSYS0100003142"], synonyms: [Limnophila lineola]}
  Euphylidorea meigeni: {rank: species, parent: Euphylidorea, checked: SEPA, code: "50132204", maitland: "50132204", nbn: ["NBNSYS0000008162", "NBNSYS0100003143"], synonyms: [Limnophila meigeni]}
  Euphylidorea phaeostigma: {rank: species, parent: Euphylidorea, checked: SEPA, code: "50132205", maitland: "50132205", nbn: ["NBNSYS0000008163", "NBNSYS0100003144"], synonyms: [Limnophila phaeostigma]}
  Idioptera: {rank: genus, parent: Limnophila, checked: EA, code: "50132300", maitland: "50132300", nbn: ["NHMSYS0000079009", "NBNSYS0000139084"]}
  Idioptera linnei: {rank: species, parent: Idioptera, checked: SEPA, code: "50132301", maitland: "50132301", nbn: ["NBNSYS0000008151", "NBNSYS0100003587"], synonyms: [Limnophila fasciata]}
  Idioptera pulchella: {rank: species, parent: Idioptera, checked: SEPA, code: "50132302", maitland: "50132302", nbn: ["NBNSYS0000008152", "NBNSYS0100003588"], synonyms: [Limnophila pulchella]}
  Phylidorea: {rank: genus, parent: Limnophila, checked: EA, code: "50132400", maitland: "50132030", nbn: ["NBNSYS0000139085", "NHMSYS0000842258", "NHMSYS0000079286"]}
  Phylidorea abdominalis: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132411", maitland: "50132411", nbn: ["NBNSYS0000008153", "NBNSYS0100004598"], synonyms: [Limnophila abdominalis]}
  Phylidorea ferruginea: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132412", maitland: "50132412", nbn: ["NBNSYS0000008154", "NBNSYS0100004599"], synonyms: [Limnophila ferruginea]}
  Phylidorea longicornis: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132414", maitland: "50132414", nbn: ["NBNSYS0000008155", "NBNSYS0100004603"], synonyms: [Limnophila glabricula]}
  Phylidorea heterogyna: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132413", maitland: "50132413", nbn: ["NBNSYS0000008156", "NBNSYS0100004602"], synonyms: [Limnophila heterogyna]}
  Phylidorea squalens: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132415", maitland: "50132415", nbn: ["NBNSYS0000008157", "NBNSYS0100004604"], synonyms: [Limnophila squalens]}
  Phylidorea fulvonervosa: {rank: species, parent: Phylidorea, checked: SEPA, code: "50132421", maitland: "50132421", nbn: ["NBNSYS0000008160", "NBNSYS0100004600"], synonyms: [Limnophila fulvonervosa]}
  Limnophila pictipennis: {rank: species, parent: Limnophila, checked: EA, code: "50132051", maitland: "50132051", nbn: ["NBNSYS0000008164"]}
  Limnophila schranki: {rank: species, parent: Limnophila, maitland: "50132052", nbn: ["NBNSYS0000008165", "NBNSYS0100003751"], synonyms: [Limnophila punctata]}
  Limonia: {rank: genus group, parent: Limoniidae, checked: EA, code: "50130100", maitland: "50130100", nbn: ["NBNSYS0000134615", "NBNSYS0000139091"], synonyms: [Limonia group]}
  Achyrolimonia: {rank: genus, parent: Limonia, checked: SEPA, code: "50131100", maitland: "50131100", nbn: ["NHMSYS0000078657"]}
  Achyrolimonia decemmaculata: {rank: species, parent: Achyrolimonia, checked: SEPA, code: "50131101", maitland: "50131101"}
  Atypophthalmus: {rank: genus, parent: Limonia, checked: SEPA, code: "50131200", maitland: "50131200", nbn: ["NHMSYS0000078705"]}
  Atypophthalmus inustus: {rank: species, parent: Atypophthalmus, checked: SEPA, code: "50131201", maitland: "50131201"}
  Dicranomyia: {rank: genus, parent: Limonia, checked: SEPA, code: "50130200", maitland: "50130200", nbn: ["NBNSYS0000132423", "NBNSYS0000139088"]}
  Dicranomyia aperta: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130211", maitland: "50130211", nbn: ["NBNSYS0000008068", "NBNSYS0100002800"], synonyms: [Limonia aperta]}
  Dicranomyia aquosa: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130271", maitland: "50130271", nbn: ["NBNSYS0000008069", "NBNSYS0100002801"], synonyms: [Limonia aquosa]}
  Dicranomyia autumnalis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130212", maitland: "50130212", nbn: ["NBNSYS0000008070", "NBNSYS0100002802"], synonyms: [Limonia autumnalis]}
  Dicranomyia chorea: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130213", maitland: "50130213", nbn: ["NBNSYS0000008071"], synonyms: [Limonia chorea]}
  Dicranomyia melleicauda: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130244", maitland: "50130244", nbn: ["NBNSYS0000008073", "NBNSYS0100002817"], synonyms: [Limonia complicata]}
  Dicranomyia consimilis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130214", maitland: "50130214", nbn: ["NBNSYS0000008074"], synonyms: [Limonia consimilis]}
  Dicranomyia danica: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130241", maitland: "50130241", nbn: ["NBNSYS0000008075", "NBNSYS0100002806"], synonyms: [Limonia danica]}
  Dicranomyia didyma: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130215", maitland: "50130215", nbn: ["NBNSYS0000008076", "NBNSYS0100002807"], synonyms: [Limonia didyma]}
  Dicranomyia distendens: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130216", maitland: "50130216", nbn: ["NBNSYS0000008077", "NBNSYS0100002808"], synonyms: [Limonia distendens]}
  Dicranomyia frontalis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130217", maitland: "50130217", nbn: ["NBNSYS0000008078", "NBNSYS0100002809"], synonyms: [Limonia frontalis]}
  Dicranomyia fusca: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130261", maitland: "50130261", nbn: ["NBNSYS0000008079", "NBNSYS0100002810"], synonyms: [Limonia fusca]}
  Dicranomyia goritiensis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130218", maitland: "50130218", nbn: ["NBNSYS0000008080", "NBNSYS0100002811"], synonyms: [Limonia goritiensis]}
  Dicranomyia halterella: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130242", maitland: "50130242", nbn: ["NBNSYS0000008081", "NBNSYS0100002813"], synonyms: [Limonia halterella]}
  Dicranomyia lucida: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021A", maitland: "50130280", nbn: ["NBNSYS0000008082", "NBNSYS0100002815"], synonyms: [Limonia lucida]}
  Dicranomyia mitis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021B", maitland: "50130281", nbn: ["NBNSYS0000033203", "NHMSYS0021259817"], synonyms: [Limonia mitis]}
  Dicranomyia omissinervis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021D", maitland: "50130283", nbn: ["NBNSYS0000008088", "NBNSYS0100002823"], synonyms: [Limonia omissinervis]}
  Dicranomyia ornata: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021E", maitland: "50130284", nbn: ["NBNSYS0000008089", "NBNSYS0100002824"], synonyms: [Limonia ornata]}
  Dicranomyia sera: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021F", maitland: "50130285", nbn: ["NBNSYS0000008090", "NBNSYS0100002828"], synonyms: [Limonia sera]}
  Dicranomyia stigmatica: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130246", maitland: "50130246", nbn: ["NBNSYS0000008092", "NBNSYS0100002830"], synonyms: [Limonia stigmatica]}
  Dicranomyia ventralis: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021G", maitland: "50130286", nbn: ["NBNSYS0000008093", "NBNSYS0100002832"], synonyms: [Limonia ventralis]}
  Dicranomyia caledonica: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130251", maitland: "50130251", nbn: ["NBNSYS0000008094", "NBNSYS0100002803"], synonyms: [Limonia caledonica]}
  Dicranomyia morio: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130252", maitland: "50130252", nbn: ["NBNSYS0000008095", "NBNSYS0100002820"], synonyms: [Limonia morio]}
  Dicranomyia occidua: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130253", maitland: "50130253", nbn: ["NBNSYS0000008096", "NBNSYS0100002822"], synonyms: [Limonia occidua]}
  Dicranomyia rufiventris: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130254", maitland: "50130254", nbn: ["NBNSYS0000008097", "NBNSYS0100002827"], synonyms: [Limonia rufiventris]}
  Dicranomyia stylifera: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130255", maitland: "50130255", nbn: ["NBNSYS0000008098", "NBNSYS0100002831"], synonyms: [Limonia stylifera]}
  Dicranomyia halterata: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130219", maitland: "50130219"}
  Dicranomyia pauli: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130231", maitland: "50130231"}
  Dicranomyia sericata: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130232", maitland: "50130232"}
  Dicranomyia magnicauda: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130243", maitland: "50130243"}
  Dicranomyia nigristigma: {rank: species, parent: Dicranomyia, checked: SEPA, code: "50130245", maitland: "50130245"}
  Dicranomyia modesta: {rank: species, parent: Dicranomyia, checked: SEPA, code: "5013021C", maitland: "50130282"}
  Discobola: {rank: genus, parent: Limonia, checked: SEPA, code: "50135800", maitland: "50135800", nbn: ["NHMSYS0000078863"]}
  Discobola annulata: {rank: species, parent: Discobola, checked: SEPA, code: "50135801", maitland: "50135801"}
  Metalimnobia: {rank: genus, parent: Limonia, checked: SEPA, code: "50131300", maitland: "50131300", nbn: ["NHMSYS0000079114"]}
  Metalimnobia bifasciata: {rank: species, parent: Metalimnobia, checked: SEPA, code: "50131311", maitland: "50131311"}
  Metalimnobia quadrimaculata: {rank: species, parent: Metalimnobia, checked: SEPA, code: "50131312", maitland: "50131312"}
  Metalimnobia quadrinotata: {rank: species, parent: Metalimnobia, checked: SEPA, code: "50131313", maitland: "50131313"}
  Neolimonia: {rank: genus, parent: Limonia, checked: SEPA, code: "50131400", maitland: "50131400", nbn: ["NHMSYS0000079168"]}
  Neolimonia dumetorum: {rank: species, parent: Neolimonia, checked: SEPA, code: "50131401", maitland: "50131401"}
  Geranomyia: {rank: genus, parent: Limonia, checked: SEPA, code: "50130300", maitland: "50130300", nbn: ["NHMSYS0000066125", "NBNSYS0000139090"]}
  Geranomyia bezzii: {rank: species, parent: Geranomyia, checked: SEPA, code: "50130301", maitland: "50130301", nbn: ["NBNSYS0000162173", "NBNSYS0100003258"], synonyms: [Limonia bezzii, Geranomyia bezzi, Limonia bezzi]}
  Geranomyia unicolor: {rank: species, parent: Geranomyia, checked: SEPA, code: "50130302", maitland: "50130302", nbn: ["NBNSYS0000008100", "NBNSYS0100003259"], synonyms: [Limonia unicolor]}
  Rhipidia: {rank: genus, parent: Limonia, checked: SEPA, code: "50132700", maitland: "50132700", nbn: ["NHMSYS0000079372"]}
  Rhipidia ctenophora: {rank: species, parent: Rhipidia, checked: SEPA, code: "50132711", maitland: "50132711"}
  Rhipidia maculata: {rank: species, parent: Rhipidia, checked: SEPA, code: "50132712", maitland: "50132712"}
  Rhipidia uniseriata: {rank: species, parent: Rhipidia, checked: SEPA, code: "50132713", maitland: "50132713"}
  Limonia dilutior: {rank: species, parent: Limonia, checked: SEPA, code: "50130101", maitland: "50130101"}
  Limonia flavipes: {rank: species, parent: Limonia, checked: SEPA, code: "50130102", maitland: "50130102"}
  Limonia macrostigma: {rank: species, parent: Limonia, checked: SEPA, code: "50130103", maitland: "50130103"}
  Limonia maculipennis: {rank: species, parent: Limonia, checked: SEPA, code: "50130104", maitland: "50130104"}
  Limonia masoni: {rank: species, parent: Limonia, checked: SEPA, code: "50130105", maitland: "50130105"}
  Limonia nigropunctata: {rank: species, parent: Limonia, checked: SEPA, code: "50130106", maitland: "50130106"}
  Limonia nubeculosa: {rank: species, parent: Limonia, checked: SEPA, code: "50130107", maitland: "50130107"}
  Limonia phragmitidis: {rank: species, parent: Limonia, checked: SEPA, code: "50130108", maitland: "50130108"}
  Limonia stigma: {rank: species, parent: Limonia, checked: SEPA, code: "50130109", maitland: "50130109"}
  Limonia trivittata: {rank: species, parent: Limonia, checked: SEPA, code: "5013010A", maitland: "50130191"}
  Lipsothrix: {rank: genus, parent: Limoniidae, checked: EA, code: "50133700", maitland: "50133700", nbn: ["NBNSYS0000134657"]}
  Lipsothrix nervosa: {rank: species, parent: Lipsothrix, checked: EA, code: "50133703", maitland: "50133703", nbn: ["NBNSYS0000008201"]}
  Lipsothrix nobilis: {rank: species, parent: Lipsothrix, checked: SEPA, code: "50133704", maitland: "50133704", nbn: ["NBNSYS0000008202", "NBNSYS0100017485"], synonyms: [Lipsothrix nigristigma]}
  Lipsothrix ecucullata: {rank: species, parent: Lipsothrix, checked: SEPA, code: "50133701", maitland: "50133701"}
  Lipsothrix errans: {rank: species, parent: Lipsothrix, checked: SEPA, code: "50133702", maitland: "50133702"}
  Lipsothrix remota: {rank: species, parent: Lipsothrix, checked: SEPA, code: "50133705", maitland: "50133705"}
  Molophilus: {rank: genus, parent: Limoniidae, checked: EA, code: "50135300", maitland: "50135300", nbn: ["NBNSYS0000135269"]}
  Molophilus appendiculatus: {rank: species, parent: Molophilus, checked: EA, code: "50135331", maitland: "50135301", nbn: ["NBNSYS0000008253"]}
  Molophilus ater: {rank: species, parent: Molophilus, checked: EA, code: "50135332", maitland: "50135302", nbn: ["NBNSYS0000008254"]}
  Molophilus bifidus: {rank: species, parent: Molophilus, checked: EA, code: "50135333", maitland: "50135303", nbn: ["NBNSYS0000008255"]}
  Molophilus bihamatus: {rank: species, parent: Molophilus, checked: EA, code: "50135334", maitland: "50135304", nbn: ["NBNSYS0000008256"]}
  Molophilus cinereifrons: {rank: species, parent: Molophilus, checked: EA, code: "50135335", maitland: "50135305", nbn: ["NBNSYS0000008257"]}
  Molophilus corniger: {rank: species, parent: Molophilus, checked: EA, code: "50135336", maitland: "50135306", nbn: ["NBNSYS0000008258"]}
  Molophilus curvatus: {rank: species, parent: Molophilus, checked: EA, code: "50135337", maitland: "50135307", nbn: ["NBNSYS0000008259"]}
  Molophilus czizeki: {rank: species, parent: Molophilus, checked: EA, code: "50135338", maitland: "50135308", nbn: ["NBNSYS0000008260"]}
  Molophilus flavus: {rank: species, parent: Molophilus, checked: EA, code: "50135339", maitland: "50135309", nbn: ["NBNSYS0000008261"]}
  Molophilus griseus: {rank: species, parent: Molophilus, checked: EA, code: "5013533A", maitland: "50135311", nbn: ["NBNSYS0000008262"]}
  Molophilus lackschewitzianus: {rank: species, parent: Molophilus, checked: EA, code: "5013533B", maitland: "50135312", nbn: ["NBNSYS0000008263"]}
  Molophilus medius: {rank: species, parent: Molophilus, checked: EA, code: "5013533C", maitland: "50135313", nbn: ["NBNSYS0000008264"]}
  Molophilus niger: {rank: species, parent: Molophilus, checked: EA, code: "5013533D", maitland: "50135314", nbn: ["NBNSYS0000008265"]}
  Molophilus obscurus: {rank: species, parent: Molophilus, checked: EA, code: "5013533E", maitland: "50135315", nbn: ["NBNSYS0000008266"]}
  Molophilus occultus: {rank: species, parent: Molophilus, checked: EA, code: "5013533F", maitland: "50135316", nbn: ["NBNSYS0000008267"]}
  Molophilus ochraceus: {rank: species, parent: Molophilus, checked: EA, code: "5013533G", maitland: "50135317", nbn: ["NBNSYS0000008268"]}
  Molophilus ochrescens: {rank: species, parent: Molophilus, checked: EA, code: "50135318", maitland: "50135318", nbn: ["NBNSYS0000008269", "NBNSYS0100004098"]}
  Molophilus pleuralis: {rank: species, parent: Molophilus, checked: EA, code: "5013533J", maitland: "50135319", nbn: ["NBNSYS0000008270"]}
  Molophilus propinquus: {rank: species, parent: Molophilus, checked: EA, code: "5013533K", maitland: "50135321", nbn: ["NBNSYS0000008271"]}
  Molophilus pusillus: {rank: species, parent: Molophilus, checked: EA, code: "5013533L", maitland: "50135322", nbn: ["NBNSYS0000008272"]}
  Molophilus serpentiger: {rank: species, parent: Molophilus, checked: EA, code: "5013533M", maitland: "50135323", nbn: ["NBNSYS0000008273"]}
  Molophilus undulatus: {rank: species, parent: Molophilus, checked: EA, code: "5013533N", maitland: "50135324", nbn: ["NBNSYS0000008274"]}
  Molophilus variispinus: {rank: species, parent: Molophilus, checked: SEPA, code: "5013533P", maitland: "50135391"}
  Ormosia: {rank: genus group, parent: Limoniidae, checked: EA, code: "50134800", maitland: "50134800", nbn: ["NBNSYS0000135872", "NBNSYS0100014072", "NHMSYS0000841247"], synonyms: [Ormosia group]}
  Rhypholophus: {rank: genus, parent: Ormosia, checked: SEPA, code: "50134900", maitland: "50135500", nbn: ["NBNSYS0000139103", "NHMSYS0000079376"]}
  Rhypholophus bifurcatus: {rank: species, parent: Rhypholophus, checked: SEPA, code: "50134901", maitland: "50134901", nbn: ["NBNSYS0000008243", "NBNSYS0100005165"], synonyms: [Ormosia bifurcata]}
  Rhypholophus haemorrhoidalis: {rank: species, parent: Rhypholophus, checked: SEPA, code: "50134902", maitland: "50134902", nbn: ["NBNSYS0000008244", "NBNSYS0100005166"], synonyms: [Ormosia haemorrhoidalis]}
  Rhypholophus varius: {rank: species, parent: Rhypholophus, maitland: "50134833", nbn: ["NBNSYS0000008245", "NBNSYS0100005167"], synonyms: [Ormosia varia, Rhypholophus varia]}
  Ormosia aciculata: {rank: species, parent: Ormosia, checked: EA, code: "50134811", maitland: "50134811", nbn: ["NBNSYS0000008234"]}
  Ormosia albitibia: {rank: species, parent: Ormosia, checked: EA, code: "50134812", maitland: "50134812", nbn: ["NBNSYS0000008235"]}
  Ormosia bicornis: {rank: species, parent: Ormosia, checked: EA, code: "50134813", maitland: "50134813", nbn: ["NBNSYS0000008236"]}
  Ormosia depilata: {rank: species, parent: Ormosia, checked: EA, code: "50134814", maitland: "50134814", nbn: ["NBNSYS0000008237"]}
  Ormosia hederae: {rank: species, parent: Ormosia, checked: EA, code: "50134815", maitland: "50134815", nbn: ["NBNSYS0000008238", "NBNSYS0100027609"]}
  Ormosia lineata: {rank: species, parent: Ormosia, checked: EA, code: "50134816", maitland: "50134816", nbn: ["NBNSYS0000008239"]}
  Ormosia nodulosa: {rank: species, parent: Ormosia, checked: EA, code: "50134817", maitland: "50134817", nbn: ["NBNSYS0000008240"]}
  Ormosia pseudosimilis: {rank: species, parent: Ormosia, checked: EA, code: "50134818", maitland: "50134818", nbn: ["NBNSYS0000008241"]}
  Ormosia staegeriana: {rank: species, parent: Ormosia, checked: EA, code: "50134819", maitland: "50134819", nbn: ["NBNSYS0000008242"]}
  Ormosia fascipennis: {rank: species, parent: Ormosia, checked: SEPA, code: "5013481A", maitland: "50134891"}
  Paradelphomyia: {rank: genus, parent: Limoniidae, checked: EA, code: "50135400", maitland: "50131600", nbn: ["NBNSYS0000136078", "NBNSYS0100014136", "NBNSYS0100014171", "NBNSYS0100017381"], synonyms: [Oxydiscus]}
  Paradelphomyia dalei: {rank: species, parent: Paradelphomyia, checked: EA, code: "50135411", maitland: "50131621", nbn: ["NBNSYS0000008134"]}
  Paradelphomyia ecalcarata: {rank: species, parent: Paradelphomyia, checked: EA, code: "50135412", maitland: "50131622", nbn: ["NBNSYS0000008135"]}
  Paradelphomyia fuscula: {rank: species, parent: Paradelphomyia, checked: EA, code: "50135413", maitland: "50131623", nbn: ["NBNSYS0000008136"]}
  Paradelphomyia nielseni: {rank: species, parent: Paradelphomyia, checked: EA, code: "50135414", maitland: "50131624", nbn: ["NBNSYS0000008137"]}
  Paradelphomyia senilis: {rank: species, parent: Paradelphomyia, checked: EA, code: "50135415", maitland: "50131625", nbn: ["NBNSYS0000008138"]}
  Pilaria: {rank: genus group, parent: Limoniidae, checked: EA, code: "50132600", maitland: "50132620", nbn: ["NBNSYS0000136558", "NBNSYS0100014362"], synonyms: [Pilaria group]}
  Neolimnomyia: {rank: genus, parent: Pilaria, checked: EA, code: "50132500", maitland: "50132610", nbn: ["NHMSYS0000079166", "NHMSYS0021167769", "NHMSYS0020063212", "NHMSYS0021167775", "NBNSYS0000139081", "NBNSYS0100014361", "NHMSYS0021266273", "NHMSYS0000842257"], synonyms: [Limnophila nemorale/adjuncta, Limnophila (Brachylimnophila)]}
  Neolimnomyia adjuncta: {rank: species, parent: Neolimnomyia, checked: SEPA, code: "50132511", maitland: "50132511", nbn: ["NBNSYS0000008166", "NHMSYS0020977247"], synonyms: [Limnophila adjuncta]}
  Neolimnomyia nemoralis: {rank: species, parent: Neolimnomyia, checked: SEPA, code: "50132512", maitland: "50132512", nbn: ["NHMSYS0000066291", "NHMSYS0020977253"], synonyms: [Limnophila nemoralis]}
  Neolimnomyia batava: {rank: species, parent: Neolimnomyia, checked: EA, code: "50132521", maitland: "50132521", nbn: ["NBNSYS0100004208", "NBNSYS0000008168"], synonyms: [Pilaria batava]}
  Neolimnomyia filata: {rank: species, parent: Neolimnomyia, checked: EA, code: "50132522", maitland: "50132522", nbn: ["NBNSYS0100004209", "NBNSYS0000008169"], synonyms: [Pilaria filata]}
  Pilaria discicollis group: {rank: species group, parent: Pilaria, checked: EA, nbn: ["NHMSYS0021167795"]}
  Pilaria discicollis: {rank: species, parent: Pilaria discicollis group, checked: EA, code: "50132621", maitland: "50132621", nbn: ["NBNSYS0000008170"]}
  Pilaria fuscipennis: {rank: species, parent: Pilaria, checked: EA, code: "50132622", maitland: "50132622", nbn: ["NBNSYS0000008171"]}
  Pilaria meridiana: {rank: species, parent: Pilaria, checked: EA, code: "50132623", maitland: "50132623", nbn: ["NBNSYS0000008172"]}
  Pilaria scutellata: {rank: species, parent: Pilaria, checked: EA, code: "50132624", maitland: "50132624", nbn: ["NBNSYS0000008173"]}
  Pilaria decolor: {rank: species, parent: Pilaria, checked: SEPA, code: "50132625", maitland: "50132625"}
  Pseudolimnophila: {rank: genus, parent: Limoniidae, checked: EA, code: "50131900", maitland: "50131900", nbn: ["NBNSYS0000137020"]}
  Pseudolimnophila lucorum: {rank: species, parent: Pseudolimnophila, checked: EA, code: "50131901", maitland: "50131901", nbn: ["NBNSYS0000008143"]}
  Pseudolimnophila sepium: {rank: species, parent: Pseudolimnophila, checked: EA, code: "50131902", maitland: "50131902", nbn: ["NBNSYS0000008144"]}
  Rhabdomastix: {rank: genus, parent: Limoniidae, checked: EA, code: "50133600", maitland: "50133600", nbn: ["NBNSYS0000137284", "NBNSYS0100014989", "NBNSYS0100017267"]}
  Rhabdomastix edwardsi: {rank: species, parent: Rhabdomastix, checked: EA, code: "50133621", maitland: "50133621", nbn: ["NBNSYS0000008196"]}
  Rhabdomastix laeta: {rank: species, parent: Rhabdomastix, checked: SEPA, code: "50133622", maitland: "50133622", nbn: ["NBNSYS0000008197", "NHMSYS0020193668"], synonyms: [Rhabdomastix hilaris]}
  Rhabdomastix inclinata: {rank: species, parent: Rhabdomastix, checked: EA, code: "50133631", maitland: "50133623", nbn: ["NBNSYS0000008198"]}
  Scleroprocta: {rank: genus, parent: Limoniidae, checked: EA, code: "50135000", maitland: "50135000", nbn: ["NBNSYS0000137625"]}
  Scleroprocta pentagonalis: {rank: species, parent: Scleroprocta, checked: EA, code: "50135001", maitland: "50135001", nbn: ["NBNSYS0000008246"]}
  Scleroprocta sororcula: {rank: species, parent: Scleroprocta, checked: EA, code: "50135002", maitland: "50135002", nbn: ["NBNSYS0000008247"]}
  Tasiocera: {rank: genus, parent: Limoniidae, checked: EA, code: "50135100", maitland: "50135100", nbn: ["NBNSYS0000138254", "NBNSYS0100016105", "NBNSYS0100017286"]}
  Tasiocera collini: {rank: species, parent: Tasiocera, checked: EA, code: "50135121", maitland: "50135121", nbn: ["NBNSYS0000008248", "NHMSYS0020488414"]}
  Tasiocera fuscescens: {rank: species, parent: Tasiocera, checked: EA, code: "50135122", maitland: "50135122", nbn: ["NBNSYS0000008249"]}
  Tasiocera jenkinsoni: {rank: species, parent: Tasiocera, checked: EA, code: "50135123", maitland: "50135123", nbn: ["NBNSYS0000008250"]}
  Tasiocera laminata: {rank: species, parent: Tasiocera, checked: EA, maitland: "50135124", nbn: ["NBNSYS0000157723", "NBNSYS0000008251"]}
  Tasiocera murina: {rank: species, parent: Tasiocera, checked: EA, code: "50135125", maitland: "50135125", nbn: ["NBNSYS0000008252"]}
  Tasiocera muscula: {rank: species, parent: Tasiocera, checked: SEPA, code: "50135126", maitland: "50135126"}
  Tasiocera robusta: {rank: species, parent: Tasiocera, checked: SEPA, code: "50135127", maitland: "50135127"}
  Thaumastoptera: {rank: genus, parent: Limoniidae, checked: EA, code: "50130600", maitland: "50130600", nbn: ["NBNSYS0000138363"]}
  Thaumastoptera calceata: {rank: species, parent: Thaumastoptera, checked: EA, code: "50130601", maitland: "50130601", nbn: ["NBNSYS0000008107"]}
  Elliptera: {rank: genus, parent: Limoniidae, checked: EA, maitland: "50130800", nbn: ["NBNSYS0000132769", "NHMSYS0020706016"]}
  Elliptera omissa: {rank: species, parent: Elliptera, checked: EA, maitland: "50130801", nbn: ["NBNSYS0000008110", "NHMSYS0020442327"]}
  Pediciidae: {rank: family, parent: Limoniidae/Pediciidae, checked: EA, code: "50140000", maitland: "50140000", nbn: ["NBNSYS0100004494", "NHMSYS0000524741"], synonyms: [Pedicidae]}
  Dicranota: {rank: genus, parent: Pediciidae, checked: EA, code: "50140500", maitland: "50131500", nbn: ["NBNSYS0000008123", "NBNSYS0100011345", "NBNSYS0000139050", "NHMSYS0000840699"]}
  Dicranota bimaculata: {rank: species, parent: Dicranota, checked: EA, code: "50140511", maitland: "50140511", nbn: ["NBNSYS0000008124"]}
  Dicranota guerini: {rank: species, parent: Dicranota, checked: EA, code: "50140512", maitland: "50140512", nbn: ["NBNSYS0000008125"]}
  Dicranota pavida: {rank: species, parent: Dicranota, checked: EA, code: "50140523", maitland: "50140523", nbn: ["NBNSYS0000008128"]}
  Dicranota robusta: {rank: species, parent: Dicranota, checked: EA, code: "50140524", maitland: "50140524", nbn: ["NBNSYS0000008129"]}
  Dicranota subtilis: {rank: species, parent: Dicranota, checked: EA, code: "50140525", maitland: "50140525", nbn: ["NBNSYS0000008130"]}
  Dicranota claripennis: {rank: species, parent: Dicranota, checked: SEPA, code: "50140531", maitland: "50140531", nbn: ["NBNSYS0000008121", "NBNSYS0100002833"], synonyms: [Pedicia claripennis]}
  Dicranota lucidipennis: {rank: species, parent: Dicranota, checked: SEPA, code: "50140532", maitland: "50140532", nbn: ["NBNSYS0000008122", "NBNSYS0100002834"], synonyms: [Pedicia lucidipennis]}
  Dicranota exclusa: {rank: species, parent: Dicranota, checked: EA, maitland: "50140521", nbn: ["NBNSYS0000008126"]}
  Dicranota gracilipes: {rank: species, parent: Dicranota, checked: EA, code: "50140522", maitland: "50140522", nbn: ["NBNSYS0000008127"]}
  Dicranota simulans: {rank: species, parent: Dicranota, checked: EA, code: "50140526", maitland: "50140526", nbn: ["NBNSYS0000008131"]}
  Pedicia: {rank: genus group, parent: Pediciidae, checked: EA, code: "50140100", maitland: "50140100", nbn: ["NBNSYS0000042310", "NBNSYS0100014207", "NBNSYS0000139105", "NBNSYS0100014206", "NBNSYS0000139106", "NHMSYS0000841077", "NBNSYS0100017171", "NBNSYS0100017161"], synonyms: [Pedicia group]}
  Pedicia littoralis: {rank: species, parent: Pedicia, checked: EA, code: "50140121", maitland: "50140121", nbn: ["NBNSYS0000008115"]}
  Pedicia rivosa: {rank: species, parent: Pedicia, checked: EA, code: "50140111", maitland: "50140111", nbn: ["NBNSYS0000008114"]}
  Pedicia straminea: {rank: species, parent: Pedicia, checked: EA, code: "50140122", maitland: "50140122", nbn: ["NBNSYS0000008116"]}
  Tricyphona: {rank: genus, parent: Pedicia, checked: SEPA, code: "50140600", maitland: "50131040", nbn: ["NBNSYS0000139107", "NHMSYS0000079494", "NHMSYS0000842262"]}
  Tricyphona immaculata: {rank: species, parent: Tricyphona, checked: SEPA, code: "50140611", maitland: "50140611", nbn: ["NBNSYS0000008118", "NBNSYS0100005893"], synonyms: [Pedicia immaculata]}
  Tricyphona schummeli: {rank: species, parent: Tricyphona, checked: SEPA, code: "50140612", maitland: "50140612", nbn: ["NBNSYS0000008119", "NBNSYS0100005894"], synonyms: [Pedicia schummeli]}
  Tricyphona unicolor: {rank: species, parent: Tricyphona, checked: SEPA, code: "50140613", maitland: "50140613", nbn: ["NBNSYS0000008120", "NBNSYS0100005895"], synonyms: [Pedicia unicolor]}
  Pedicia occulta: {rank: species, parent: Pedicia, maitland: "50140131", nbn: ["NBNSYS0000008117", "NBNSYS0100004493"], synonyms: [Pedicia occulata]}
  Ula: {rank: genus, parent: Pediciidae, checked: EA, nbn: ["NBNSYS0000138763"]}
  Ula mollissima: {rank: species, parent: Ula, checked: EA, nbn: ["NBNSYS0000008132"]}
  Ula sylvatica: {rank: species, parent: Ula, checked: EA, nbn: ["NBNSYS0000008133"]}
  Trichoceridae: {rank: family, parent: Nematocera}
  Psychodoidea: {rank: superfamily, parent: Nematocera, checked: EA, code: "50200000", maitland: "50200000", nbn: ["NBNSYS0100014917"]}
  Psychodidae: {rank: family, parent: Psychodoidea, checked: EA, code: "50210000", maitland: "50210000", nbn: ["NBNSYS0000042324"]}
  Pericoma: {rank: genus group, parent: Psychodidae, checked: EA, code: "50210200", maitland: "50210200", nbn: ["NBNSYS0000037111"], synonyms: [Pericoma group]}
  Pericoma blandula: {rank: species, parent: Pericoma, checked: EA, code: "50210231", maitland: "50210202", nbn: ["NBNSYS0000027064"]}
  Pericoma calcilega: {rank: species, parent: Pericoma, checked: EA, code: "50210232", maitland: "50210203", nbn: ["NBNSYS0000027065"]}
  Pericoma canescens: {rank: species, parent: Pericoma, checked: EA, code: "50210251", maitland: "50210204", nbn: ["NBNSYS0000027066"]}
  Pericoma cognata: {rank: species, parent: Pericoma, checked: EA, code: "50210271", maitland: "50210205", nbn: ["NBNSYS0000027067"]}
  Pericoma diversa: {rank: species, parent: Pericoma, checked: EA, code: "50210233", maitland: "50210208", nbn: ["NBNSYS0000027070"]}
  Pericoma exquisita: {rank: species, parent: Pericoma, checked: EA, code: "50210234", maitland: "50210209", nbn: ["NBNSYS0000027071"]}
  Pericoma fallax: {rank: species, parent: Pericoma, checked: EA, code: "50210235", maitland: "50210212", nbn: ["NBNSYS0000027073"]}
  Pericoma fuliginosa: {rank: species, parent: Pericoma, checked: EA, code: "50210272", maitland: "50210213", nbn: ["NBNSYS0000027074"], synonyms: [Ulomyia fuliginosa]}
  Pericoma pseudoexquisita: {rank: species, parent: Pericoma, checked: EA, code: "50210237", maitland: "50210223", nbn: ["NBNSYS0000027083", "NBNSYS0000027063"], synonyms: [Pericoma avicularia]}
  Pericoma trifasciata: {rank: species, parent: Pericoma, checked: EA, code: "5021023A", maitland: "50210225", nbn: ["NBNSYS0000027085"]}
  Pericoma trivialis group: {rank: species group, parent: Pericoma, checked: SEPA, code: "5021025Z", maitland: "5021022Z"}
  Pericoma trivialis: {rank: species, parent: Pericoma trivialis group, checked: EA, code: "5021025B", maitland: "50210226", nbn: ["NBNSYS0000027086"], synonyms: [Pneumia trivialis]}
  Bazarella: {rank: genus, parent: Pericoma, checked: EA, code: "50211100", maitland: "50211100", nbn: ["NHMSYS0000078713"]}
  Bazarella neglecta: {rank: species, parent: Bazarella, checked: EA, code: "50211101", maitland: "50210217", nbn: ["NBNSYS0000027078", "NBNSYS0100001920"], synonyms: [Pericoma neglecta]}
  Tonnoiriella: {rank: genus, parent: Pericoma, checked: EA, code: "50211300", maitland: "50211300", nbn: ["NHMSYS0000079486", "NHMSYS0000719217"]}
  Tonnoiriella pulchra: {rank: species, parent: Tonnoiriella, checked: EA, code: "50211303", maitland: "50210224", nbn: ["NBNSYS0000027084", "NBNSYS0100005847"], synonyms: [Pericoma pulchra]}
  Tonnoiriella anderssoni: {rank: species, parent: Tonnoiriella, checked: EA, nbn: ["NHMSYS0000719218"]}
  Tonnoiriella nigricauda: {rank: species, parent: Tonnoiriella, checked: EA, code: "50211302", maitland: "50211302", nbn: ["NBNSYS0100005846"]}
  Tonnoiriella anchoriformis: {rank: species, parent: Tonnoiriella, checked: SEPA, code: "50211301", maitland: "50211301"}
  Pericoma compta: {rank: species, parent: Pericoma, checked: EA, code: "50210252", maitland: "50210206", nbn: ["NBNSYS0000027068"]}
  Pericoma crispi: {rank: species, parent: Pericoma, checked: EA, code: "50210253", maitland: "50210207", nbn: ["NBNSYS0000027069"]}
  Pericoma extricata: {rank: species, parent: Pericoma, checked: EA, code: "50210254", maitland: "50210211", nbn: ["NBNSYS0000027072"]}
  Pericoma gracilis: {rank: species, parent: Pericoma, checked: EA, code: "50210255", maitland: "50210214", nbn: ["NBNSYS0000027075"]}
  Szaboiella: {rank: genus, parent: Pericoma, checked: SEPA, code: "50211200", maitland: "50211200"}
  Szaboiella hibernica: {rank: species, parent: Szaboiella, checked: SEPA, code: "50211201", maitland: "50211201", nbn: ["NBNSYS0000027076", "NBNSYS0100005688"], synonyms: [Pericoma hibernica]}
  Pericoma mutua: {rank: species, parent: Pericoma, checked: EA, code: "50210256", maitland: "50210216", nbn: ["NBNSYS0000027077"]}
  Pericoma neoblandula: {rank: species, parent: Pericoma, checked: EA, code: "50210236", maitland: "50210218", nbn: ["NBNSYS0000027079"]}
  Pericoma nubila: {rank: species, parent: Pericoma, checked: EA, code: "50210257", maitland: "50210219", nbn: ["NBNSYS0000027080"]}
  Pericoma palustris: {rank: species, parent: Pericoma, checked: EA, code: "50210258", maitland: "50210221", nbn: ["NBNSYS0000027081"]}
  Pericoma pilularia: {rank: species, parent: Pericoma, checked: EA, code: "50210259", maitland: "50210222", nbn: ["NBNSYS0000027082"]}
  Pericoma rivularis: {rank: species, parent: Pericoma, checked: SEPA, code: "50210238", maitland: "50210238"}
  Pericoma tonnoiri: {rank: species, parent: Pericoma, checked: SEPA, code: "50210239", maitland: "50210239"}
  Pericoma sziladyi: {rank: species, parent: Pericoma, checked: SEPA, code: "5021025A", maitland: "50210289"}
  Peripsychoda: {rank: genus, parent: Psychodidae, checked: EA, code: "50210400", maitland: "50210400", nbn: ["NBNSYS0000136277"]}
  Peripsychoda fusca: {rank: species, parent: Peripsychoda, checked: EA, code: "50210402", maitland: "50210402", nbn: ["NBNSYS0000027105"]}
  Peripsychoda auriculata: {rank: species, parent: Peripsychoda, checked: EA, code: "50210401", maitland: "50210401", nbn: ["NBNSYS0000027104", "NBNSYS0100019076"]}
  Psychoda: {rank: genus group, parent: Psychodidae, checked: EA, code: "50210900", maitland: "50210900", nbn: ["NBNSYS0000137104"], synonyms: [Psychoda group]}
  Psychoda albipennis: {rank: species, parent: Psychoda, code: "50210908", maitland: "50210908", nbn: ["NBNSYS0000027136", "NBNSYS0100014916", "NBNSYS0000027121"], synonyms: [Psychoda severini, Psychoda parthenogenetica]}
  Psychoda gemina: {rank: species, parent: Psychoda, checked: EA, code: "50210904", maitland: "50210904", nbn: ["NBNSYS0000027127"]}
  Psychoda phalaenoides: {rank: species, parent: Psychoda, checked: EA, code: "50210907", maitland: "50210907", nbn: ["NBNSYS0000027133"]}
  Psychoda surcoufi: {rank: species, parent: Psychoda, checked: EA, code: "50210909", maitland: "50210909", nbn: ["NBNSYS0000027137", "NHMSYS0021263780"]}
  Tinearia: {rank: genus, parent: Psychoda, checked: SEPA, code: "50211800", maitland: "50211800", nbn: ["NHMSYS0000079482"]}
  Tinearia alternata: {rank: species, parent: Tinearia, checked: SEPA, code: "50211801", maitland: "50210901", nbn: ["NBNSYS0000027122", "NBNSYS0100005835"], synonyms: [Psychoda alternata]}
  Tinearia lativentris: {rank: species, parent: Tinearia, checked: SEPA, code: "50211802", maitland: "50211802"}
  Psychoda brevicornis: {rank: species, parent: Psychoda, checked: EA, code: "50210902", maitland: "50210902", nbn: ["NBNSYS0000027123"]}
  Psychoda cinerea: {rank: species, parent: Psychoda, checked: EA, code: "50210903", maitland: "50210903", nbn: ["NBNSYS0000027124"]}
  Feuerborniella: {rank: genus, parent: Psychoda, checked: SEPA, code: "50211700", maitland: "50211700"}
  Feuerborniella obscura: {rank: species, parent: Feuerborniella, checked: SEPA, code: "50211701", maitland: "50211701", nbn: ["NBNSYS0000027131", "NBNSYS0100003192"], synonyms: [Psychoda obscura]}
  Psychoda buxtoni: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090A", maitland: "50210991"}
  Psychoda crassipenis: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090B", maitland: "50210992"}
  Psychoda erminia: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090C", maitland: "50210993"}
  Psychoda grisescens: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090D", maitland: "50210994"}
  Psychoda lobata: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090E", maitland: "50210995"}
  Psychoda minuta: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090F", maitland: "50210996"}
  Psychoda setigera: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090G", maitland: "50210997"}
  Psychoda trinodulosa: {rank: species, parent: Psychoda, checked: SEPA, code: "5021090H", maitland: "50210998"}
  Telmatoscopus: {rank: genus group, parent: Psychodidae, checked: EA, code: "50210300", maitland: "50210300", nbn: ["NBNSYS0000138278"]}
  Telmatoscopus advenus: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210301", maitland: "50210301", nbn: ["NBNSYS0000027087"]}
  Telmatoscopus ambiguus: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210302", maitland: "50210302", nbn: ["NBNSYS0000027088"]}
  Atrichobrunettia: {rank: genus, parent: Telmatoscopus, checked: SEPA, code: "50211500", maitland: "50211500"}
  Atrichobrunettia angustipennis: {rank: species, parent: Atrichobrunettia, checked: SEPA, code: "50211511", maitland: "50211511", nbn: ["NBNSYS0100016113", "NBNSYS0000027100"], synonyms: [Telmatoscopus angustipennis]}
  Telmatoscopus britteni: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210304", maitland: "50210304", nbn: ["NBNSYS0000027089"]}
  Telmatoscopus consors: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210305", maitland: "50210305", nbn: ["NBNSYS0000027090"]}
  Paramormia: {rank: genus, parent: Telmatoscopus, checked: SEPA, code: "50211600", maitland: "50211600"}
  Paramormia decipiens: {rank: species, parent: Paramormia, checked: SEPA, code: "50211601", maitland: "50211601", nbn: ["NBNSYS0000027091", "NBNSYS0100004446"], synonyms: [Telmatoscopus decipiens]}
  Paramormia fratercula: {rank: species, parent: Paramormia, checked: SEPA, code: "50211602", maitland: "50211602", nbn: ["NBNSYS0000027092", "NBNSYS0100004447"], synonyms: [Telmatoscopus fratercula]}
  Paramormia ustulata: {rank: species, parent: Paramormia, checked: SEPA, code: "50211604", maitland: "50211604", nbn: ["NBNSYS0000027103"], synonyms: [Telmatoscopus ustulata]}
  Paramormia polyascoidea: {rank: species, parent: Paramormia, checked: SEPA, code: "50211603", maitland: "50211603"}
  Telmatoscopus labeculosus: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210308", maitland: "50210308", nbn: ["NBNSYS0000027093"]}
  Telmatoscopus laurencei: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210309", maitland: "50210309", nbn: ["NBNSYS0000027094"]}
  Telmatoscopus longicornis: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210311", maitland: "50210311", nbn: ["NBNSYS0000027095"]}
  Telmatoscopus mooni: {rank: species, parent: Telmatoscopus, checked: EA, maitland: "50210312", nbn: ["NBNSYS0000027096", "NBNSYS0100005755"]}
  Telmatoscopus morulus: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210313", maitland: "50210313", nbn: ["NBNSYS0000027097"]}
  Telmatoscopus rothschildii: {rank: species, parent: Telmatoscopus, maitland: "50210314", nbn: ["NBNSYS0000027101", "NBNSYS0100005759"], synonyms: [Telmatoscopus rothschildi]}
  Telmatoscopus soleatus: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210315", maitland: "50210315", nbn: ["NBNSYS0000027098", "NBNSYS0100019096"]}
  Telmatoscopus parvulus: {rank: species, parent: Telmatoscopus, maitland: "50210316", nbn: ["NBNSYS0000027099", "NBNSYS0100005757"], synonyms: [Telmatoscopus sylviae]}
  Telmatoscopus tristis: {rank: species, parent: Telmatoscopus, checked: EA, code: "50210317", maitland: "50210317", nbn: ["NBNSYS0000027102"]}
  Telmatoscopus ellisi: {rank: species, parent: Telmatoscopus, checked: SEPA, code: "50210319", maitland: "50210319"}
  Telmatoscopus pseudolongicornis: {rank: species, parent: Telmatoscopus, checked: SEPA, code: "50210321", maitland: "50210321"}
  Telmatoscopus similis: {rank: species, parent: Telmatoscopus, checked: SEPA, code: "50210322", maitland: "50210322"}
  Telmatoscopus vaillanti: {rank: species, parent: Telmatoscopus, checked: SEPA, code: "50210323", maitland: "50210323"}
  Telmatoscopus valachicus: {rank: species, parent: Telmatoscopus, checked: SEPA, code: "50210324", maitland: "50210324"}
  Sycorax: {rank: genus, parent: Psychodidae, checked: EA, code: "50210100", maitland: "50210100", nbn: ["NBNSYS0000138131"]}
  Sycorax silacea: {rank: species, parent: Sycorax, checked: EA, code: "50210101", maitland: "50210101", nbn: ["NBNSYS0000027062", "NBNSYS0100019104"]}
  Sycorax similis: {rank: species, parent: Sycorax, checked: SEPA, code: "50210102", maitland: "50210102"}
  Sycorax feuerborni: {rank: species, parent: Sycorax, checked: SEPA, code: "50210103", maitland: "50210103"}
  Mormia: {rank: genus, parent: Psychodidae, checked: EA, code: "50210500", maitland: "50210500", nbn: ["NBNSYS0000135323"]}
  Mormia andrenipes: {rank: species, parent: Mormia, checked: EA, code: "50210501", maitland: "50210501", nbn: ["NBNSYS0000027106"]}
  Mormia caliginosa: {rank: species, parent: Mormia, checked: EA, code: "50210502", maitland: "50210502", nbn: ["NBNSYS0000027107"]}
  Mormia eatoni: {rank: species, parent: Mormia, checked: EA, code: "50210503", maitland: "50210503", nbn: ["NBNSYS0000027108"]}
  Mormia furva: {rank: species, parent: Mormia, checked: EA, code: "50210504", maitland: "50210504", nbn: ["NBNSYS0000027109"]}
  Mormia incerta: {rank: species, parent: Mormia, checked: EA, code: "50210505", maitland: "50210505", nbn: ["NBNSYS0000027110"]}
  Mormia palposa: {rank: species, parent: Mormia, checked: EA, code: "50210506", maitland: "50210506", nbn: ["NBNSYS0000027111"]}
  Mormia revisenda: {rank: species, parent: Mormia, checked: EA, code: "50210507", maitland: "50210507", nbn: ["NBNSYS0000027112"]}
  Mormia satchelli: {rank: species, parent: Mormia, checked: SEPA, code: "50210508", maitland: "50210508"}
  Panimerus: {rank: genus, parent: Psychodidae, checked: EA, code: "50210600", maitland: "50210600", nbn: ["NBNSYS0000136044"]}
  Panimerus albifacies: {rank: species, parent: Panimerus, checked: EA, code: "50210601", maitland: "50210601", nbn: ["NBNSYS0000027113"]}
  Panimerus goetghebueri: {rank: species, parent: Panimerus, checked: EA, code: "50210602", maitland: "50210602", nbn: ["NBNSYS0000027114"]}
  Panimerus notabilis: {rank: species, parent: Panimerus, checked: EA, code: "50210603", maitland: "50210603", nbn: ["NBNSYS0000027115"]}
  Panimerus goodi: {rank: species, parent: Panimerus, checked: SEPA, code: "50210604", maitland: "50210604"}
  Panimerus denticulatus: {rank: species, parent: Panimerus, checked: SEPA, code: "50210605", maitland: "50210605"}
  Panimerus maynei: {rank: species, parent: Panimerus, checked: SEPA, code: "50210606", maitland: "50210606"}
  Threticus: {rank: genus, parent: Psychodidae, checked: EA, code: "50210700", maitland: "50210700", nbn: ["NBNSYS0000138423"]}
  Threticus lucifugus: {rank: species, parent: Threticus, checked: EA, code: "50210701", maitland: "50210701", nbn: ["NBNSYS0000027118", "NBNSYS0100019099"]}
  Threticus balkaneoalpinus: {rank: species, parent: Threticus, checked: SEPA, code: "50210702", maitland: "50210702"}
  Clytocerus: {rank: genus, parent: Psychodidae, checked: EA, maitland: "50210800", nbn: ["NBNSYS0000131765", "NHMSYS0020706002"], synonyms: [Boreoclytocerus]}
  Clytocerus dalii: {rank: species, parent: Clytocerus, checked: EA, maitland: "50210801", nbn: ["NBNSYS0000027119"], synonyms: [Boreoclytocerus dalii, Clytocerus dali, Boreoclytocerus dali]}
  Clytocerus ocellaris: {rank: species, parent: Clytocerus, checked: EA, maitland: "50210802", nbn: ["NBNSYS0000027120"], synonyms: [Boreoclytocerus ocellaris]}
  Clytocerus rivosus: {rank: species, parent: Clytocerus, code: "50211403", maitland: "50211403", synonyms: [Boreoclytocerus rivosus]}
  Saraiella: {rank: genus, parent: Psychodidae, checked: SEPA, code: "50211900", maitland: "50211900"}
  Saraiella consigliana: {rank: species, parent: Saraiella, checked: SEPA, code: "50211901", maitland: "50211901"}
  Ptychopteridae: {rank: family, parent: Psychodoidea, checked: EA, code: "50220000", maitland: "50220000", nbn: ["NBNSYS0000160848"]}
  Ptychoptera: {rank: genus, parent: Ptychopteridae, checked: EA, code: "50220100", maitland: "50220100", nbn: ["NBNSYS0000137159"]}
  Ptychoptera albimana: {rank: species, parent: Ptychoptera, checked: EA, code: "50220101", maitland: "50220101", nbn: ["NBNSYS0000008276"]}
  Ptychoptera contaminata: {rank: species, parent: Ptychoptera, checked: EA, code: "50220102", maitland: "50220102", nbn: ["NBNSYS0000008277"]}
  Ptychoptera lacustris: {rank: species, parent: Ptychoptera, checked: EA, code: "50220103", maitland: "50220103", nbn: ["NBNSYS0000008278"]}
  Ptychoptera paludosa: {rank: species, parent: Ptychoptera, checked: EA, code: "50220106", maitland: "50220106", nbn: ["NBNSYS0000008281"]}
  Ptychoptera longicauda: {rank: species, parent: Ptychoptera, checked: EA, code: "50220104", maitland: "50220104", nbn: ["NBNSYS0000008279"]}
  Ptychoptera minuta: {rank: species, parent: Ptychoptera, checked: EA, code: "50220105", maitland: "50220105", nbn: ["NBNSYS0000008280"]}
  Ptychoptera scutellaris: {rank: species, parent: Ptychoptera, checked: EA, code: "50220107", maitland: "50220107", nbn: ["NBNSYS0000008282"]}
  Culicoidea (excluding Chironomidae): {rank: superfamily, parent: Nematocera, nbn: ["NBNSYS0100010970"]}
  Dixidae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50310000", maitland: "50310000", nbn: ["NBNSYS0000037200"]}
  Dixa: {rank: genus, parent: Dixidae, checked: EA, code: "50310100", maitland: "50310100", nbn: ["NBNSYS0000132570"]}
  Dixa dilatata: {rank: species, parent: Dixa, checked: EA, code: "50310101", maitland: "50310101", nbn: ["NBNSYS0000011553"]}
  Dixa nebulosa: {rank: species, parent: Dixa, checked: EA, code: "50310103", maitland: "50310103", nbn: ["NBNSYS0000011555"]}
  Dixa puberula: {rank: species, parent: Dixa, checked: EA, code: "50310105", maitland: "50310105", nbn: ["NBNSYS0000011557"]}
  Dixa maculata group: {rank: species group, parent: Dixa, code: "5031010Z", maitland: "5031010Z", synonyms: [Dixa maculata complex]}
  Dixa maculata: {rank: species, parent: Dixa maculata group, checked: EA, code: "50310102", maitland: "50310102", nbn: ["NBNSYS0000011554"]}
  Dixa nubilipennis: {rank: species, parent: Dixa maculata group, checked: EA, code: "50310104", maitland: "50310104", nbn: ["NBNSYS0000011556", "NBNSYS0100027617"]}
  Dixa submaculata: {rank: species, parent: Dixa maculata group, checked: EA, code: "50310106", maitland: "50310106", nbn: ["NBNSYS0000011558"]}
  Dixella: {rank: genus, parent: Dixidae, checked: EA, code: "50310200", maitland: "50310200", nbn: ["NBNSYS0000132571"]}
  Dixella aestivalis: {rank: species, parent: Dixella, checked: EA, code: "50310201", maitland: "50310201", nbn: ["NBNSYS0000011559"]}
  Dixella amphibia: {rank: species, parent: Dixella, checked: EA, code: "50310202", maitland: "50310202", nbn: ["NBNSYS0000011560"]}
  Dixella autumnalis: {rank: species, parent: Dixella, checked: EA, code: "50310204", maitland: "50310204", nbn: ["NBNSYS0000011562"]}
  Dixella filicornis: {rank: species, parent: Dixella, checked: EA, code: "50310205", maitland: "50310205", nbn: ["NBNSYS0000011563"]}
  Dixella martinii: {rank: species, parent: Dixella, checked: EA, code: "50310206", maitland: "50310206", nbn: ["NBNSYS0000011564"], synonyms: [Dixella martini]}
  Dixella attica: {rank: species, parent: Dixella, checked: EA, code: "50310203", maitland: "50310203", nbn: ["NBNSYS0000011561"]}
  Dixella obscura: {rank: species, parent: Dixella, checked: EA, code: "50310207", maitland: "50310207", nbn: ["NBNSYS0000011565"]}
  Dixella serotina: {rank: species, parent: Dixella, checked: EA, code: "50310208", maitland: "50310208", nbn: ["NBNSYS0000011566"]}
  Dixella graeca: {rank: species, parent: Dixella, checked: EA, code: "50310209", maitland: "50310209", nbn: ["NBNSYS0000033165"]}
  Chaoboridae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50320000", maitland: "50320000", nbn: ["NBNSYS0000040186"]}
  Chaoborus: {rank: genus, parent: Chaoboridae, checked: EA, code: "50320100", maitland: "50320100", nbn: ["NBNSYS0000131502", "NBNSYS0100009990", "NBNSYS0100009991", "NHMSYS0000841176", "NBNSYS0100019250"]}
  Chaoborus crystallinus: {rank: species, parent: Chaoborus, checked: EA, code: "50320111", maitland: "50320111", nbn: ["NBNSYS0000027139"]}
  Chaoborus flavicans: {rank: species, parent: Chaoborus, checked: EA, code: "50320112", maitland: "50320112", nbn: ["NBNSYS0000027140"]}
  Chaoborus obscuripes: {rank: species, parent: Chaoborus, checked: EA, code: "50320113", maitland: "50320113", nbn: ["NBNSYS0000027141"]}
  Chaoborus pallidus: {rank: species, parent: Chaoborus, checked: EA, code: "50320121", maitland: "50320121", nbn: ["NBNSYS0000027142"]}
  Mochlonyx: {rank: genus, parent: Chaoboridae, checked: EA, code: "50320300", maitland: "50320300", nbn: ["NBNSYS0000135249"]}
  Mochlonyx velutinus: {rank: species, parent: Mochlonyx, maitland: "50320301", nbn: ["NBNSYS0000027143", "NBNSYS0100004096"], synonyms: [Mochlonyx culiciformis]}
  Mochlonyx fuliginosus: {rank: species, parent: Mochlonyx, checked: EA, code: "50320302", maitland: "50320302", nbn: ["NBNSYS0000027144"]}
  Culicidae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50330000", maitland: "50330000", nbn: ["NBNSYS0000040182"]}
  Aedes: {rank: genus group, parent: Culicidae, checked: EA, code: "50330600", maitland: "50330600", nbn: ["NBNSYS0000139374", "NBNSYS0100009278", "NBNSYS0100009280", "NBNSYS0100009277", "NBNSYS0100009276", "NBNSYS0100019265", "NBNSYS0100027589", "NBNSYS0100019263", "NHMSYS0000841299"]}
  Ochlerotatus: {rank: genus, parent: Aedes, checked: SEPA, code: "50330700", maitland: "50330700", nbn: ["NBNSYS0100009279", "NBNSYS0100019273"]}
  Ochlerotatus annulipes: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330731", maitland: "50330731", nbn: ["NBNSYS0000011575", "NHMSYS0020326919"], synonyms: [Aedes annulipes]}
  Ochlerotatus cantans: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330732", maitland: "50330732", nbn: ["NBNSYS0000011576", "NHMSYS0021264275"], synonyms: [Aedes cantans]}
  Ochlerotatus caspius: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330733", maitland: "50330733", nbn: ["NBNSYS0000011577", "NHMSYS0021264280"], synonyms: [Aedes caspius]}
  Ochlerotatus communis: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330734", maitland: "50330734", nbn: ["NBNSYS0000011578", "NHMSYS0021264285"], synonyms: [Aedes communis]}
  Ochlerotatus detritus: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330735", maitland: "50330735", nbn: ["NBNSYS0000011579", "NHMSYS0021264290"], synonyms: [Aedes detritus]}
  Ochlerotatus dorsalis: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330736", maitland: "50330736", nbn: ["NBNSYS0000011580", "NHMSYS0021264295"], synonyms: [Aedes dorsalis]}
  Ochlerotatus flavescens: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330737", maitland: "50330737", nbn: ["NBNSYS0000011581", "NHMSYS0021264300"], synonyms: [Aedes flavescens]}
  Ochlerotatus leucomelas: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330738", maitland: "50330738", nbn: ["NBNSYS0000011582", "NHMSYS0021264305"], synonyms: [Aedes leucomelas]}
  Ochlerotatus punctor: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330739", maitland: "50330739", nbn: ["NBNSYS0000011583", "NHMSYS0021264315"], synonyms: [Aedes punctor]}
  Ochlerotatus rusticus: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330721", maitland: "50330721", nbn: ["NBNSYS0000011584", "NHMSYS0020326921"], synonyms: [Aedes rusticus]}
  Ochlerotatus sticticus: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "5033073A", maitland: "50330790", nbn: ["NBNSYS0000011585", "NHMSYS0021264320"], synonyms: [Aedes sticticus]}
  Ochlerotatus geniculatus: {rank: species, parent: Ochlerotatus, checked: SEPA, code: "50330711", maitland: "50330711", nbn: ["NBNSYS0000011586", "NHMSYS0021264270"], synonyms: [Aedes geniculatus]}
  Aedes aegypti: {rank: species, parent: Aedes, checked: EA, maitland: "50330641", nbn: ["NBNSYS0000011587"]}
  Aedes vexans: {rank: species, parent: Aedes, checked: EA, code: "50330651", maitland: "50330651", nbn: ["NBNSYS0000011588"]}
  Aedes cinereus: {rank: species, parent: Aedes, checked: EA, code: "50330661", maitland: "50330661", nbn: ["NBNSYS0000011589"]}
  Anopheles: {rank: genus, parent: Culicidae, checked: EA, code: "50330100", maitland: "50330100", nbn: ["NBNSYS0000039883", "NBNSYS0100009424", "NHMSYS0000841050"]}
  Anopheles claviger: {rank: species, parent: Anopheles, checked: EA, code: "50330113", maitland: "50330113", nbn: ["NBNSYS0000011569"]}
  Anopheles messeae: {rank: species, parent: Anopheles, checked: EA, code: "50330114", maitland: "50330114", nbn: ["NBNSYS0000011571"]}
  Anopheles plumbeus: {rank: species, parent: Anopheles, checked: EA, code: "50330115", maitland: "50330115", nbn: ["NBNSYS0000011572"]}
  Anopheles daciae: {rank: species, parent: Anopheles, checked: SEPA, code: "50330116", maitland: "50330116"}
  Anopheles algeriensis group: {rank: species group, parent: Anopheles, checked: SEPA}
  Anopheles algeriensis: {rank: species, parent: Anopheles algeriensis group, checked: EA, code: "50330111", maitland: "50330111", nbn: ["NBNSYS0000011567"]}
  Anopheles atroparvus group: {rank: species group, parent: Anopheles, checked: SEPA}
  Anopheles atroparvus: {rank: species, parent: Anopheles atroparvus group, checked: EA, code: "50330112", maitland: "50330112", nbn: ["NBNSYS0000011568"]}
  Coquillettidia: {rank: genus, parent: Culicidae, checked: EA, code: "50330300", maitland: "50330300", nbn: ["NHMSYS0000078807", "NBNSYS0100010443"]}
  Coquillettidia richiardii: {rank: species, parent: Coquillettidia, checked: EA, code: "50330321", maitland: "50330321", nbn: ["NBNSYS0100002574"], synonyms: [Coquillettidia richiardi]}
  Culex: {rank: genus, parent: Culicidae, checked: EA, code: "50331400", maitland: "50331400", nbn: ["NBNSYS0000039890", "NBNSYS0100010967", "NBNSYS0100010969", "NBNSYS0100010968", "NBNSYS0100019310", "NBNSYS0100019318", "NHMSYS0000841053"]}
  Culex pipiens: {rank: species, parent: Culex, checked: EA, code: "50331431", maitland: "50331431", nbn: ["NBNSYS0000011599"]}
  Culex modestus: {rank: species, parent: Culex, checked: EA, code: "50331411", maitland: "50331411", nbn: ["NBNSYS0000011597"]}
  Culex territans: {rank: species, parent: Culex, checked: EA, code: "50331421", maitland: "50331421", nbn: ["NBNSYS0000011598"]}
  Culex torrentium: {rank: species, parent: Culex, checked: EA, code: "50331432", maitland: "50331432", nbn: ["NBNSYS0000011602"]}
  Culiseta: {rank: genus, parent: Culicidae, checked: EA, code: "50331100", maitland: "50331100", nbn: ["NBNSYS0000039889", "NBNSYS0100010980", "NBNSYS0100010979", "NBNSYS0100010978", "NHMSYS0000841052", "NBNSYS0100019324", "NBNSYS0100019322"]}
  Culiseta annulata: {rank: species, parent: Culiseta, checked: EA, code: "50331112", maitland: "50331112", nbn: ["NBNSYS0000011591"]}
  Culiseta alaskaensis: {rank: species, parent: Culiseta, checked: EA, code: "50331111", maitland: "50331111", nbn: ["NBNSYS0000011590"]}
  Culiseta subochrea: {rank: species, parent: Culiseta, checked: EA, code: "50331113", maitland: "50331113", nbn: ["NBNSYS0000011592"]}
  Culiseta fumipennis: {rank: species, parent: Culiseta, checked: EA, code: "50331121", maitland: "50331121", nbn: ["NBNSYS0000011593"]}
  Culiseta litorea: {rank: species, parent: Culiseta, checked: EA, code: "50331122", maitland: "50331122", nbn: ["NBNSYS0000011594"]}
  Culiseta morsitans: {rank: species, parent: Culiseta, checked: EA, code: "50331123", maitland: "50331123", nbn: ["NBNSYS0000011595"]}
  Culiseta longiareolata: {rank: species, parent: Culiseta, checked: EA, code: "50331131", maitland: "50331131", nbn: ["NBNSYS0000011596"]}
  Orthopodomyia: {rank: genus, parent: Culicidae, checked: EA, code: "50330500", maitland: "50330500", nbn: ["NBNSYS0000135905"]}
  Orthopodomyia pulcripalpis: {rank: species, parent: Orthopodomyia, checked: EA, code: "50330501", maitland: "50330501", nbn: ["NBNSYS0000011574"]}
  Thaumaleidae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50340000", maitland: "50340000", nbn: ["NBNSYS0000161135"], synonyms: [Thaumalidae]}
  Thaumalea: {rank: genus, parent: Thaumaleidae, checked: EA, code: "50340100", maitland: "50340100", nbn: ["NBNSYS0000138362"]}
  Thaumalea testacea: {rank: species, parent: Thaumalea, checked: EA, code: "50340101", maitland: "50340101", nbn: ["NBNSYS0000027145"]}
  Thaumalea truncata: {rank: species, parent: Thaumalea, checked: EA, code: "50340102", maitland: "50340102", nbn: ["NBNSYS0000027146"]}
  Thaumalea verralli: {rank: species, parent: Thaumalea, checked: EA, code: "50340103", maitland: "50340103", nbn: ["NBNSYS0000027147"]}
  Ceratopogonidae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50350000", maitland: "50350000", nbn: ["NBNSYS0000037064"], synonyms: [Heleidae, Ceratopogoniidae]}
  Ceratopogoninae: {rank: subfamily, parent: Ceratopogonidae, nbn: ["NBNSYS0100019431"]}
  Bezzia: {rank: genus group, parent: Ceratopogoninae, checked: EA, code: "50354600", maitland: "50354600", nbn: ["NBNSYS0000130853"]}
  Bezzia albipes: {rank: species, parent: Bezzia, checked: EA, maitland: "50354601", nbn: ["NBNSYS0000027288", "NBNSYS0100001993"]}
  Bezzia annulipes: {rank: species, parent: Bezzia, checked: EA, code: "50354631", maitland: "50354602", nbn: ["NBNSYS0000027289"]}
  Bezzia bicolor: {rank: species, parent: Bezzia, checked: EA, code: "50354632", maitland: "50354603", nbn: ["NBNSYS0100001990"]}
  Bezzia calceata: {rank: species, parent: Bezzia, checked: EA, code: "50354641", maitland: "50354604", nbn: ["NBNSYS0100001991"]}
  Bezzia decincta: {rank: species, parent: Bezzia, checked: EA, code: "50354622", maitland: "50354605", nbn: ["NBNSYS0000027290"]}
  Bezzia flavicornis: {rank: species, parent: Bezzia, checked: EA, code: "50354623", maitland: "50354606", nbn: ["NBNSYS0000027291"]}
  Bezzia gracilipes: {rank: species, parent: Bezzia, checked: EA, maitland: "50354607", nbn: ["NBNSYS0100009666"]}
  Bezzia gracilis: {rank: species, parent: Bezzia, checked: EA, maitland: "50354608", nbn: ["NBNSYS0000027292", "NBNSYS0100001998"]}
  Bezzia multiannulata: {rank: species, parent: Bezzia, checked: EA, code: "50354636", maitland: "50354609", nbn: ["NBNSYS0100001996"]}
  Bezzia nigritula: {rank: species, parent: Bezzia, checked: EA, code: "50354624", maitland: "50354611", nbn: ["NBNSYS0100001997"]}
  Bezzia nobilis: {rank: species, parent: Bezzia, checked: EA, code: "50354625", maitland: "50354612", nbn: ["NBNSYS0000027293"]}
  Bezzia ornata: {rank: species, parent: Bezzia, checked: EA, code: "50354626", maitland: "50354613", nbn: ["NBNSYS0000027294"]}
  Bezzia pygmaea: {rank: species, parent: Bezzia, checked: EA, code: "50354627", maitland: "50354614", nbn: ["NBNSYS0000027295"]}
  Phaenobezzia: {rank: genus, parent: Bezzia, checked: SEPA, code: "50355100", maitland: "50355100"}
  Phaenobezzia rubiginosa: {rank: species, parent: Phaenobezzia, checked: SEPA, code: "50355101", maitland: "50355101", nbn: ["NBNSYS0000027296", "NBNSYS0100004549"], synonyms: [Bezzia rubiginosa]}
  Bezzia signata: {rank: species, parent: Bezzia, checked: EA, maitland: "50354616", nbn: ["NBNSYS0100009667"]}
  Bezzia solstitalis: {rank: species, parent: Bezzia, checked: EA, maitland: "50354617", nbn: ["NBNSYS0000027297", "NBNSYS0100001992"]}
  Bezzia taeniata: {rank: species, parent: Bezzia, checked: EA, code: "50354637", maitland: "50354618", nbn: ["NBNSYS0000027298", "NBNSYS0100019534"]}
  Bezzia xanthocephala: {rank: species, parent: Bezzia, checked: EA, maitland: "50354619", nbn: ["NBNSYS0000027299", "NBNSYS0100001995"]}
  Bezzia coracina: {rank: species, parent: Bezzia, checked: SEPA, code: "50354621", maitland: "50354621"}
  Bezzia winnertziana: {rank: species, parent: Bezzia, checked: SEPA, code: "50354628", maitland: "50354628"}
  Bezzia circumdata: {rank: species, parent: Bezzia, checked: SEPA, code: "50354633", maitland: "50354633"}
  Bezzia fascispinosa: {rank: species, parent: Bezzia, checked: SEPA, code: "50354634", maitland: "50354634"}
  Bezzia leucogaster: {rank: species, parent: Bezzia, checked: SEPA, code: "50354635", maitland: "50354635"}
  Ceratopogon: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50353000", maitland: "50353000", nbn: ["NBNSYS0000131409"]}
  Ceratopogon communis: {rank: species, parent: Ceratopogon, checked: EA, code: "50353001", maitland: "50353001", nbn: ["NBNSYS0000027245"]}
  Ceratopogon grandiforceps: {rank: species, parent: Ceratopogon, checked: SEPA, code: "50353002", maitland: "50353002", nbn: ["NBNSYS0000027246", "NHMSYS0020706001"], synonyms: [Ceratopogon crassinervis]}
  Ceratopogon lacteipennis: {rank: species, parent: Ceratopogon, checked: EA, code: "50353003", maitland: "50353003", nbn: ["NBNSYS0000027247"]}
  Ceratopogon niveipennis: {rank: species, parent: Ceratopogon, checked: EA, code: "50353004", maitland: "50353004", nbn: ["NBNSYS0000027248"]}
  Ceratopogon denticulatus: {rank: species, parent: Ceratopogon, checked: SEPA, code: "50353005", maitland: "50353005"}
  Culicoides: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50352100", maitland: "50352100", nbn: ["NBNSYS0000132121", "NBNSYS0100010971", "NBNSYS0100010972", "NBNSYS0100010973", "NBNSYS0100010974", "NBNSYS0100010975", "NBNSYS0100010976", "NBNSYS0100019473", "NBNSYS0100019482", "NHMSYS0000841186", "NBNSYS0100019488", "NBNSYS0100019494"]}
  Culicoides cameroni: {rank: species, parent: Culicoides, checked: EA, code: "5035216K", maitland: "50352101", nbn: ["NBNSYS0000027244"]}
  Culicoides neglectus: {rank: species, parent: Culicoides, checked: EA, maitland: "50352102", nbn: ["NBNSYS0100010977"]}
  Culicoides chiopterus: {rank: species, parent: Culicoides, checked: EA, code: "50352111", maitland: "50352111", nbn: ["NBNSYS0000027199"]}
  Culicoides dewulfi: {rank: species, parent: Culicoides, checked: EA, code: "50352112", maitland: "50352112", nbn: ["NBNSYS0000027200"]}
  Culicoides obsoletus: {rank: species, parent: Culicoides, checked: EA, code: "50352113", maitland: "50352113", nbn: ["NBNSYS0000027202"]}
  Culicoides scoticus: {rank: species, parent: Culicoides, checked: EA, code: "50352114", maitland: "50352114", nbn: ["NBNSYS0000027203"]}
  Culicoides circumscriptus: {rank: species, parent: Culicoides, checked: EA, code: "50352121", maitland: "50352121", nbn: ["NBNSYS0000027204"]}
  Culicoides manchuriensis: {rank: species, parent: Culicoides, checked: EA, code: "50352122", maitland: "50352122", nbn: ["NBNSYS0000027205"]}
  Culicoides salinarius: {rank: species, parent: Culicoides, checked: EA, code: "50352123", maitland: "50352123", nbn: ["NBNSYS0000027206"]}
  Culicoides delta: {rank: species, parent: Culicoides, checked: EA, code: "50352131", maitland: "50352131", nbn: ["NBNSYS0000027207", "NBNSYS0000027212"], synonyms: [Culicoides lupicaris]}
  Culicoides fagineus: {rank: species, parent: Culicoides, checked: EA, code: "50352132", maitland: "50352132", nbn: ["NBNSYS0000027208"]}
  Culicoides grisescens: {rank: species, parent: Culicoides, checked: EA, code: "50352133", maitland: "50352133", nbn: ["NBNSYS0000027209"]}
  Culicoides newsteadi: {rank: species, parent: Culicoides, maitland: "50352134", nbn: ["NBNSYS0000027210", "NBNSYS0100002698"], synonyms: [Culicoides halophilus]}
  Culicoides impunctatus: {rank: species, parent: Culicoides, checked: EA, code: "50352135", maitland: "50352135", nbn: ["NBNSYS0000027211"]}
  Culicoides pulicaris: {rank: species, parent: Culicoides, checked: EA, code: "50352137", maitland: "50352137", nbn: ["NBNSYS0000027213"]}
  Culicoides punctatus: {rank: species, parent: Culicoides, checked: EA, code: "50352138", maitland: "50352138", nbn: ["NBNSYS0000027214"]}
  Culicoides nubeculosus: {rank: species, parent: Culicoides, checked: EA, code: "50352151", maitland: "50352151", nbn: ["NBNSYS0000027215"]}
  Culicoides parroti: {rank: species, parent: Culicoides, checked: EA, code: "50352152", maitland: "50352152", nbn: ["NBNSYS0000027216"]}
  Culicoides puncticollis: {rank: species, parent: Culicoides, checked: EA, code: "50352153", maitland: "50352153", nbn: ["NBNSYS0000027217"]}
  Culicoides riethi: {rank: species, parent: Culicoides, checked: EA, code: "50352154", maitland: "50352154", nbn: ["NBNSYS0000027218"]}
  Culicoides stigma: {rank: species, parent: Culicoides, checked: EA, code: "50352155", maitland: "50352155", nbn: ["NBNSYS0000027219"]}
  Culicoides achrayi: {rank: species, parent: Culicoides, checked: EA, code: "50352141", maitland: "50352161", nbn: ["NBNSYS0000027220"]}
  Culicoides albicans: {rank: species, parent: Culicoides, checked: EA, code: "50352162", maitland: "50352162", nbn: ["NBNSYS0000027221"]}
  Culicoides brunnicans: {rank: species, parent: Culicoides, checked: EA, code: "50352163", maitland: "50352163", nbn: ["NBNSYS0000027222"]}
  Culicoides cataneii: {rank: species, parent: Culicoides, checked: EA, code: "50352164", maitland: "50352164", nbn: ["NBNSYS0000027223"], synonyms: [Culicoides catanei]}
  Culicoides duddingstoni: {rank: species, parent: Culicoides, checked: EA, code: "50352165", maitland: "50352165", nbn: ["NBNSYS0000027224"]}
  Culicoides fascipennis: {rank: species, parent: Culicoides, checked: EA, code: "50352142", maitland: "50352166", nbn: ["NBNSYS0000027225"]}
  Culicoides furcillatus: {rank: species, parent: Culicoides, checked: EA, code: "50352167", maitland: "50352167", nbn: ["NBNSYS0000027226"]}
  Culicoides heliophilus: {rank: species, parent: Culicoides, checked: EA, code: "50352168", maitland: "50352168", nbn: ["NBNSYS0000027227"]}
  Culicoides kibunensis: {rank: species, parent: Culicoides, checked: EA, code: "50352169", maitland: "50352169", nbn: ["NBNSYS0000027228"]}
  Culicoides maritimus: {rank: species, parent: Culicoides, checked: EA, code: "5035216A", maitland: "50352171", nbn: ["NBNSYS0000027229"]}
  Culicoides minutissimus: {rank: species, parent: Culicoides, checked: EA, code: "5035216B", maitland: "50352172", nbn: ["NBNSYS0000027230"]}
  Culicoides musilator: {rank: species, parent: Culicoides, checked: EA, maitland: "50352173", nbn: ["NBNSYS0000027231", "NBNSYS0100002693"]}
  Culicoides festivipennis: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216D", maitland: "50352196", nbn: ["NBNSYS0000027232", "NBNSYS0100002696"], synonyms: [Culicoides odibilis]}
  Culicoides pallidicornis: {rank: species, parent: Culicoides, checked: EA, code: "50352143", maitland: "50352175", nbn: ["NBNSYS0000027233"]}
  Culicoides pictipennis: {rank: species, parent: Culicoides, checked: EA, maitland: "50352176", nbn: ["NBNSYS0000027234"]}
  Culicoides picturatus: {rank: species, parent: Culicoides, checked: EA, code: "50352144", maitland: "50352177", nbn: ["NBNSYS0000027235"]}
  Culicoides poperinghensis: {rank: species, parent: Culicoides, checked: EA, code: "5035216E", maitland: "50352178", nbn: ["NBNSYS0000027236"]}
  Culicoides saevanicus: {rank: species, parent: Culicoides, checked: EA, maitland: "50352179", nbn: ["NBNSYS0000027237", "NBNSYS0100002697"]}
  Culicoides simulator: {rank: species, parent: Culicoides, checked: EA, code: "5035216G", maitland: "50352181", nbn: ["NBNSYS0000027238"]}
  Culicoides subfasciipennis: {rank: species, parent: Culicoides, checked: EA, code: "50352145", maitland: "50352182", nbn: ["NBNSYS0000027239"]}
  Culicoides truncorum: {rank: species, parent: Culicoides, checked: EA, maitland: "50352183", nbn: ["NBNSYS0000027240"]}
  Culicoides vexans: {rank: species, parent: Culicoides, checked: EA, code: "5035216J", maitland: "50352184", nbn: ["NBNSYS0000027241"]}
  Culicoides reconditus: {rank: species, parent: Culicoides, checked: EA, code: "5035216L", maitland: "50352191", nbn: ["NBNSYS0000027242"]}
  Culicoides segnis: {rank: species, parent: Culicoides, checked: EA, code: "5035216M", maitland: "50352192", nbn: ["NBNSYS0000027243"]}
  Culicoides alazanicus: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216C", maitland: "50352193"}
  Culicoides clastrieri: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216P", maitland: "50352194"}
  Culicoides clintoni: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216H", maitland: "50352195"}
  Culicoides griseidorsum: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216F", maitland: "50352197"}
  Culicoides tbilisicus: {rank: species, parent: Culicoides, checked: SEPA, code: "5035216N", maitland: "50352198"}
  Palpomyia: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354500", maitland: "50354500", nbn: ["NBNSYS0000136025"]}
  Palpomyia armata: {rank: species, parent: Palpomyia, checked: EA, maitland: "50354501", nbn: ["NBNSYS0100014145"]}
  Palpomyia armipes: {rank: species, parent: Palpomyia, checked: EA, code: "50354502", maitland: "50354502", nbn: ["NBNSYS0000027272"]}
  Palpomyia brevicornis: {rank: species, parent: Palpomyia, checked: EA, code: "50354503", maitland: "50354503", nbn: ["NBNSYS0000027273"]}
  Palpomyia distincta: {rank: species, parent: Palpomyia, checked: EA, code: "50354504", maitland: "50354504", nbn: ["NBNSYS0000027274", "NBNSYS0000027275"], synonyms: [Palpomyia ephippium]}
  Palpomyia flavipes: {rank: species, parent: Palpomyia, checked: EA, code: "50354506", maitland: "50354506", nbn: ["NBNSYS0000027276"]}
  Palpomyia spinipes: {rank: species, parent: Palpomyia, checked: EA, code: "50354519", maitland: "50354519", nbn: ["NBNSYS0000027277", "NBNSYS0000027287"], synonyms: [Palpomyia fulva]}
  Palpomyia grossipes: {rank: species, parent: Palpomyia, checked: EA, code: "50354508", maitland: "50354508", nbn: ["NBNSYS0000027278"]}
  Palpomyia lineata: {rank: species, parent: Palpomyia, checked: EA, code: "50354509", maitland: "50354509", nbn: ["NBNSYS0000027279"]}
  Palpomyia luteifemorata: {rank: species, parent: Palpomyia, checked: EA, code: "50354511", maitland: "50354511", nbn: ["NBNSYS0000027280"]}
  Palpomyia brachialis: {rank: species, parent: Palpomyia, maitland: "50354512", nbn: ["NBNSYS0000027281", "NBNSYS0100004387"], synonyms: [Palpomyia nemorivaga]}
  Palpomyia nigripes: {rank: species, parent: Palpomyia, checked: EA, code: "50354513", maitland: "50354513", nbn: ["NBNSYS0000027282"]}
  Palpomyia praeusta: {rank: species, parent: Palpomyia, checked: EA, code: "50354514", maitland: "50354514", nbn: ["NBNSYS0000027283"]}
  Palpomyia quadrispinosa: {rank: species, parent: Palpomyia, checked: EA, code: "50354515", maitland: "50354515", nbn: ["NBNSYS0000027284"]}
  Palpomyia rufipes: {rank: species, parent: Palpomyia, checked: EA, maitland: "50354516", nbn: ["NBNSYS0100014146"]}
  Palpomyia semifumosa: {rank: species, parent: Palpomyia, checked: EA, code: "50354517", maitland: "50354517", nbn: ["NBNSYS0000027285"]}
  Palpomyia serripes: {rank: species, parent: Palpomyia, checked: EA, code: "50354518", maitland: "50354518", nbn: ["NBNSYS0000027286"]}
  Palpomyia tibialis: {rank: species, parent: Palpomyia, checked: EA, code: "50354521", maitland: "50354521", nbn: ["NBNSYS0100014147"]}
  Palpomyia pubescens: {rank: species, parent: Palpomyia, checked: SEPA, code: "50354522", maitland: "50354522"}
  Probezzia: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354300", maitland: "50354300", nbn: ["NBNSYS0000136901"]}
  Probezzia seminigra: {rank: species, parent: Probezzia, checked: EA, code: "50354301", maitland: "50354301", nbn: ["NBNSYS0000027269"]}
  Probezzia concinna: {rank: species, parent: Probezzia, checked: SEPA, code: "50354302", maitland: "50354302"}
  Sphaeromias: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354400", maitland: "50354400", nbn: ["NBNSYS0000137890"]}
  Sphaeromias pictus: {rank: species, parent: Sphaeromias, checked: EA, code: "50354403", maitland: "50354403", nbn: ["NBNSYS0100015319", "NBNSYS0100005561"], synonyms: [Sphaeromias candidatus]}
  Sphaeromias fasciatus: {rank: species, parent: Sphaeromias, checked: EA, code: "50354402", maitland: "50354402", nbn: ["NBNSYS0000027271"]}
  Stilobezzia: {rank: genus group, parent: Ceratopogoninae, checked: EA, code: "50353800", maitland: "50353800", nbn: ["NBNSYS0000138057", "NBNSYS0100015924", "NBNSYS0100015925", "NHMSYS0000841280"]}
  Kolenohelea: {rank: genus, parent: Stilobezzia, checked: SEPA, code: "50355000", maitland: "50355000"}
  Kolenohelea calcarata: {rank: species, parent: Kolenohelea, checked: SEPA, code: "50355001", maitland: "50355001", nbn: ["NBNSYS0000027257", "NBNSYS0000027261", "NBNSYS0100019449"], synonyms: [Stilobezzia calcarata, Stilobezzia sharpi]}
  Stilobezzia gracilis: {rank: species, parent: Stilobezzia, checked: EA, code: "50353812", maitland: "50353812", nbn: ["NBNSYS0000027258"]}
  Stilobezzia lutacea: {rank: species, parent: Stilobezzia, checked: EA, code: "50353813", maitland: "50353813", nbn: ["NBNSYS0000027259"]}
  Stilobezzia ochracea: {rank: species, parent: Stilobezzia, checked: EA, code: "50353814", maitland: "50353814", nbn: ["NBNSYS0000027260"]}
  Stilobezzia flavirostris: {rank: species, parent: Stilobezzia, checked: EA, code: "50353821", maitland: "50353821", nbn: ["NBNSYS0000027262"]}
  Brachypogon: {rank: genus, parent: Ceratopogoninae, checked: SEPA, code: "50354900", maitland: "50354900", nbn: ["NBNSYS0000134159"], synonyms: [Isohelea]}
  Brachypogon nitidula: {rank: species, parent: Brachypogon, checked: SEPA, code: "50354911", maitland: "50354911", nbn: ["NBNSYS0000027249", "NBNSYS0100002072"], synonyms: [Isohelea nitidula]}
  Brachypogon perpusilla: {rank: species, parent: Brachypogon, checked: SEPA, code: "50354912", maitland: "50354912", nbn: ["NBNSYS0000027250", "NBNSYS0100002073"], synonyms: [Isohelea perpusilla]}
  Brachypogon sociabilis: {rank: species, parent: Brachypogon, checked: SEPA, code: "50354913", maitland: "50354913", nbn: ["NBNSYS0000027251"], synonyms: [Isohelea sociabilis]}
  Alluaudomyia: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50352000", maitland: "50352000", nbn: ["NHMSYS0000078673"]}
  Alluaudomyia splendida: {rank: species, parent: Alluaudomyia, checked: EA, maitland: "50352001", nbn: ["NBNSYS0100009299"]}
  Monohelea: {rank: genus group, parent: Ceratopogoninae, checked: EA, maitland: "50353500", nbn: ["NBNSYS0000135298", "NBNSYS0100013227", "NHMSYS0020706051"]}
  Allohelea: {rank: genus, parent: Monohelea, checked: SEPA, code: "50354700", maitland: "50354700"}
  Allohelea tessellata: {rank: species, parent: Allohelea, checked: SEPA, code: "50354701", maitland: "50354701", nbn: ["NBNSYS0000027252", "NHMSYS0020706052"], synonyms: [Monohelea tessellata]}
  Schizohelea: {rank: genus, parent: Monohelea, checked: SEPA, code: "50354800", maitland: "50354800", nbn: ["NBNSYS0100013228"]}
  Schizohelea leucopeza: {rank: species, parent: Schizohelea, checked: SEPA, code: "50354801", maitland: "50354801", nbn: ["NBNSYS0000027253", "NBNSYS0100005441"], synonyms: [Monohelea leucopeza]}
  Serromyia: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50353700", maitland: "50353700", nbn: ["NBNSYS0000137733"]}
  Serromyia atra: {rank: species, parent: Serromyia, checked: EA, code: "50353701", maitland: "50353701", nbn: ["NBNSYS0100005497", "NBNSYS0000027256"], synonyms: [Serromyia nitens]}
  Serromyia femorata: {rank: species, parent: Serromyia, checked: EA, code: "50353702", maitland: "50353702", nbn: ["NBNSYS0000027254"]}
  Serromyia morio: {rank: species, parent: Serromyia, checked: EA, code: "50353703", maitland: "50353703", nbn: ["NBNSYS0000027255"]}
  Serromyia ledicola: {rank: species, parent: Serromyia, checked: SEPA, code: "50353705", maitland: "50353705"}
  Serromyia rufitarsis: {rank: species, parent: Serromyia, checked: SEPA, code: "50353706", maitland: "50353706"}
  Serromyia subinermis: {rank: species, parent: Serromyia, checked: SEPA, code: "50353707", maitland: "50353707"}
  Clinohelea: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354000", maitland: "50354000", nbn: ["NBNSYS0000131740"]}
  Clinohelea unimaculata: {rank: species, parent: Clinohelea, checked: EA, code: "50354001", maitland: "50354001", nbn: ["NBNSYS0000027263"]}
  Neurohelea: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354100", maitland: "50354100", nbn: ["NBNSYS0000135593"]}
  Neurohelea luteitarsis: {rank: species, parent: Neurohelea, checked: EA, code: "50354101", maitland: "50354101", nbn: ["NBNSYS0000027264", "NBNSYS0100019450"]}
  Mallochohelea: {rank: genus, parent: Ceratopogoninae, checked: EA, code: "50354200", maitland: "50354200", nbn: ["NBNSYS0000134865"]}
  Mallochohelea inermis: {rank: species, parent: Mallochohelea, checked: EA, code: "50354201", maitland: "50354201", nbn: ["NBNSYS0000027265"]}
  Mallochohelea munda: {rank: species, parent: Mallochohelea, checked: EA, code: "50354202", maitland: "50354202", nbn: ["NBNSYS0000027266"]}
  Mallochohelea nitida: {rank: species, parent: Mallochohelea, checked: EA, code: "50354203", maitland: "50354203", nbn: ["NBNSYS0000027267"]}
  Mallochohelea setigera: {rank: species, parent: Mallochohelea, maitland: "50354204", nbn: ["NBNSYS0100012936", "NBNSYS0000027268"], synonyms: [Mallochohelea setiger]}
  Dasyheleinae: {rank: subfamily, parent: Ceratopogonidae}
  Dasyhelea: {rank: genus, parent: Dasyheleinae, checked: EA, code: "50351600", maitland: "50351600", nbn: ["NBNSYS0000132261"]}
  Dasyhelea aestiva: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351601", nbn: ["NBNSYS0100011226", "NBNSYS0100002753"]}
  Dasyhelea bensoni: {rank: species, parent: Dasyhelea, checked: EA, code: "50351621", maitland: "50351602", nbn: ["NBNSYS0000027186"]}
  Dasyhelea flavifrons: {rank: species, parent: Dasyhelea, checked: EA, code: "50351623", maitland: "50351604", nbn: ["NBNSYS0000027188", "NBNSYS0000027189", "NBNSYS0000027198"], synonyms: [Dasyhelea dufouri, Dasyhelea versicolor]}
  Dasyhelea flaviventris: {rank: species, parent: Dasyhelea, checked: EA, code: "50351641", maitland: "50351605", nbn: ["NBNSYS0000027190"]}
  Dasyhelea flavoscutellata: {rank: species, parent: Dasyhelea, checked: EA, code: "50351652", maitland: "50351606", nbn: ["NBNSYS0000027191", "NHMSYS0021264325"]}
  Dasyhelea holosericea: {rank: species, parent: Dasyhelea, checked: EA, code: "50351662", maitland: "50351607", nbn: ["NBNSYS0000027192", "NHMSYS0020706013"]}
  Dasyhelea saxicola: {rank: species, parent: Dasyhelea, checked: EA, code: "50351624", maitland: "50351613", nbn: ["NBNSYS0000145704", "NBNSYS0000027193", "NBNSYS0000027187"], synonyms: [Dasyhelea lithotelmatica]}
  Dasyhelea notata: {rank: species, parent: Dasyhelea, checked: EA, code: "50351633", maitland: "50351609", nbn: ["NBNSYS0000027194"]}
  Dasyhelea palustris: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351611", nbn: ["NBNSYS0100011227", "NBNSYS0100003198"]}
  Dasyhelea polita: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351612", nbn: ["NBNSYS0000027195", "NBNSYS0100002751"]}
  Dasyhelea scutellaris: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351614", nbn: ["NBNSYS0100011228"]}
  Dasyhelea scutellata: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351615", nbn: ["NBNSYS0000027197", "NBNSYS0100002752"]}
  Dasyhelea semistriata: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351616", nbn: ["NBNSYS0100011229"]}
  Dasyhelea sericata: {rank: species, parent: Dasyhelea, checked: EA, maitland: "50351617", nbn: ["NBNSYS0100011230"]}
  Dasyhelea modesta: {rank: species, parent: Dasyhelea, checked: SEPA, code: "50351632", maitland: "50351632"}
  Dasyhelea biunguis: {rank: species, parent: Dasyhelea, checked: SEPA, code: "50351642", maitland: "50351642"}
  Dasyhelea corinneae: {rank: species, parent: Dasyhelea, checked: SEPA, code: "50351651", maitland: "50351651"}
  Dasyhelea acuminata: {rank: species, parent: Dasyhelea, checked: SEPA, code: "50351661", maitland: "50351661"}
  Forcipomyiinae: {rank: subfamily, parent: Ceratopogonidae}
  Atrichopogon: {rank: genus, parent: Forcipomyiinae, checked: EA, code: "50351300", maitland: "50351300", nbn: ["NBNSYS0000130681", "NBNSYS0100009578", "NBNSYS0100009579", "NHMSYS0000841159", "NBNSYS0100019609"]}
  Atrichopogon forcipatus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351362", maitland: "50351301", nbn: ["NBNSYS0100001859", "NBNSYS0000027176"], synonyms: [Atrichopogon hamifer]}
  Atrichopogon aethiops: {rank: species, parent: Atrichopogon, checked: EA, code: "50351311", maitland: "50351311", nbn: ["NBNSYS0000027172"]}
  Atrichopogon appendiculatus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351361", maitland: "50351312", nbn: ["NBNSYS0000027173"]}
  Atrichopogon brunnipes: {rank: species, parent: Atrichopogon, checked: EA, code: "50351313", maitland: "50351313", nbn: ["NBNSYS0000027174"]}
  Atrichopogon fuscus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351314", maitland: "50351314", nbn: ["NBNSYS0000027175"]}
  Atrichopogon lucorum: {rank: species, parent: Atrichopogon, checked: EA, code: "50351333", maitland: "50351316", nbn: ["NBNSYS0000027177"]}
  Atrichopogon minutus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351317", maitland: "50351317", nbn: ["NBNSYS0000027178"]}
  Atrichopogon pavidus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351318", maitland: "50351318", nbn: ["NBNSYS0000027179", "NBNSYS0000027180"], synonyms: [Atrichopogon pollinivorus]}
  Atrichopogon rostratus: {rank: species, parent: Atrichopogon, checked: EA, code: "50351341", maitland: "50351321", nbn: ["NBNSYS0000027181", "NHMSYS0021264330"]}
  Atrichopogon trifasciatus: {rank: species, parent: Atrichopogon, checked: EA, maitland: "50351322", nbn: ["NBNSYS0000027182", "NHMSYS0020705986"]}
  Atrichopogon winnertzi: {rank: species, parent: Atrichopogon, checked: EA, code: "50351331", maitland: "50351323", nbn: ["NBNSYS0000027183", "NBNSYS0000027184"], synonyms: [Atrichopogon meloesugans]}
  Atrichopogon oedemerarum: {rank: species, parent: Atrichopogon, checked: EA, code: "50351332", maitland: "50351332", nbn: ["NBNSYS0000027185"]}
  Atrichopogon muelleri: {rank: species, parent: Atrichopogon, checked: SEPA, code: "50351352", maitland: "50351352"}
  Forcipomyia: {rank: genus, parent: Forcipomyiinae, checked: EA, code: "50350100", maitland: "50350100", nbn: ["NBNSYS0000133252", "NBNSYS0100011979", "NBNSYS0100011978", "NBNSYS0100011980", "NBNSYS0100011981", "NBNSYS0100011982", "NBNSYS0100011983", "NBNSYS0100011984", "NBNSYS0100011985", "NBNSYS0100019619", "NHMSYS0000841211", "NBNSYS0100019640", "NBNSYS0100019646", "NBNSYS0100019649", "NBNSYS0100019651", "NBNSYS0100019656"]}
  Forcipomyia alacris: {rank: species, parent: Forcipomyia, checked: EA, code: "503501B1", maitland: "50350101", nbn: ["NBNSYS0100003195"]}
  Forcipomyia titillans: {rank: species, parent: Forcipomyia, checked: EA, code: "503501B4", maitland: "50350112", nbn: ["NBNSYS0100011986", "NBNSYS0000027149"], synonyms: [Forcipomyia divaricata]}
  Forcipomyia halterata: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350103", nbn: ["NBNSYS0100011987"]}
  Forcipomyia lepida: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350104", nbn: ["NBNSYS0100011988"]}
  Forcipomyia saltans: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350105", nbn: ["NBNSYS0100011989"]}
  Forcipomyia sociabilis: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350106", nbn: ["NBNSYS0100011990"]}
  Forcipomyia tenuis: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350107", nbn: ["NBNSYS0100011991"]}
  Forcipomyia tonnoiri: {rank: species, parent: Forcipomyia, checked: EA, code: "50350192", maitland: "50350108", nbn: ["NBNSYS0100003201", "NBNSYS0000027171"], synonyms: [Forcipomyia papilionivora]}
  Forcipomyia velox: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350109", nbn: ["NBNSYS0100011992"]}
  Forcipomyia crassipes: {rank: species, parent: Forcipomyia, checked: EA, code: "5035013D", maitland: "50350111", nbn: ["NBNSYS0000027148"]}
  Forcipomyia glauca: {rank: species, parent: Forcipomyia, checked: EA, code: "50350121", maitland: "50350121", nbn: ["NBNSYS0000027150"]}
  Forcipomyia bipunctata: {rank: species, parent: Forcipomyia, checked: EA, code: "50350131", maitland: "50350131", nbn: ["NBNSYS0000027151"]}
  Forcipomyia braueri: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350132", nbn: ["NBNSYS0000027152", "NHMSYS0020706017"]}
  Forcipomyia brevipennis: {rank: species, parent: Forcipomyia, checked: EA, code: "50350133", maitland: "50350133", nbn: ["NBNSYS0000027153"]}
  Forcipomyia ciliata: {rank: species, parent: Forcipomyia, checked: EA, code: "50350134", maitland: "50350134", nbn: ["NBNSYS0000027154"]}
  Forcipomyia kaltenbachii: {rank: species, parent: Forcipomyia, checked: EA, code: "50350135", maitland: "50350135", nbn: ["NBNSYS0000027155"], synonyms: [Forcipomyia kaltenbachi]}
  Forcipomyia myrmecophila: {rank: species, parent: Forcipomyia, checked: EA, code: "50350136", maitland: "50350136", nbn: ["NBNSYS0000027156"]}
  Forcipomyia nigra: {rank: species, parent: Forcipomyia, checked: EA, code: "50350137", maitland: "50350137", nbn: ["NBNSYS0000027157"]}
  Forcipomyia costata: {rank: species, parent: Forcipomyia, maitland: "50350138", nbn: ["NBNSYS0000027158", "NBNSYS0100003197"], synonyms: [Forcipomyia picea]}
  Forcipomyia pulchrithorax: {rank: species, parent: Forcipomyia, checked: EA, code: "50350139", maitland: "50350139", nbn: ["NBNSYS0000027159"]}
  Forcipomyia radicicola: {rank: species, parent: Forcipomyia, checked: EA, code: "5035013A", maitland: "50350141", nbn: ["NBNSYS0000027160"]}
  Forcipomyia regulus: {rank: species, parent: Forcipomyia, checked: EA, maitland: "50350142", nbn: ["NBNSYS0000027161", "NHMSYS0020706018"]}
  Forcipomyia sphagnophila: {rank: species, parent: Forcipomyia, maitland: "50350143", nbn: ["NBNSYS0000027162", "NBNSYS0100003200"], synonyms: [Forcipomyia solonensis]}
  Forcipomyia tenuisquama: {rank: species, parent: Forcipomyia, checked: EA, code: "5035013C", maitland: "50350144", nbn: ["NBNSYS0000027163", "NHMSYS0021264335"]}
  Forcipomyia fuliginosa: {rank: species, parent: Forcipomyia, checked: EA, code: "50350151", maitland: "50350151", nbn: ["NBNSYS0000027164"]}
  Forcipomyia paludis: {rank: species, parent: Forcipomyia, checked: EA, code: "50350161", maitland: "50350161", nbn: ["NBNSYS0000027165"]}
  Forcipomyia murina: {rank: species, parent: Forcipomyia, checked: EA, code: "50350171", maitland: "50350171", nbn: ["NBNSYS0000027166"]}
  Forcipomyia frutetorum: {rank: species, parent: Forcipomyia, checked: EA, code: "50350181", maitland: "50350181", nbn: ["NBNSYS0000027167"]}
  Forcipomyia monilicornis: {rank: species, parent: Forcipomyia, checked: EA, code: "50350182", maitland: "50350182", nbn: ["NBNSYS0000027168"]}
  Forcipomyia rugosa: {rank: species, parent: Forcipomyia, checked: EA, code: "50350183", maitland: "50350183", nbn: ["NBNSYS0000027169"]}
  Forcipomyia eques: {rank: species, parent: Forcipomyia, checked: EA, code: "50350191", maitland: "50350191", nbn: ["NBNSYS0000027170"]}
  Forcipomyia brevicubitus: {rank: species, parent: Forcipomyia, checked: SEPA, code: "503501A1", maitland: "50350194"}
  Forcipomyia palustris: {rank: species, parent: Forcipomyia, checked: SEPA, code: "503501B2", maitland: "50350196"}
  Forcipomyia phlebotomoides: {rank: species, parent: Forcipomyia, checked: SEPA, code: "503501B3", maitland: "50350197"}
  Paradasyhelea: {rank: genus, parent: Ceratopogonidae, checked: EA, maitland: "50351900", nbn: ["NBNSYS0100014168", "NHMSYS0020930809"]}
  Paradasyhelea albipunctata: {rank: species, parent: Paradasyhelea, checked: EA, maitland: "50351901", nbn: ["NBNSYS0100014169"]}
  Paradasyhelea minuta: {rank: species, parent: Paradasyhelea, checked: EA, maitland: "50351902", nbn: ["NBNSYS0100014170"]}
  Simuliidae: {rank: family, parent: Culicoidea (excluding Chironomidae), checked: EA, code: "50360000", maitland: "50360000", nbn: ["NBNSYS0000040183"], synonyms: [Simulidae]}
  Metacnephia: {rank: genus, parent: Simuliidae, checked: EA, code: "50360200", maitland: "50360200", nbn: ["NBNSYS0000135080"]}
  Metacnephia amphora: {rank: species, parent: Metacnephia, checked: EA, code: "50360201", maitland: "50360201", nbn: ["NBNSYS0000027747"]}
  Metacnephia tredecimata: {rank: species, parent: Metacnephia, checked: EA, maitland: "50360202", nbn: ["NBNSYS0000027748", "NHMSYS0020706048"]}
  Prosimulium: {rank: genus, parent: Simuliidae, checked: EA, code: "50360100", maitland: "50360100", nbn: ["NBNSYS0000136919"]}
  Prosimulium hirtipes: {rank: species, parent: Prosimulium, checked: EA, code: "50360101", maitland: "50360101", nbn: ["NBNSYS0000027744"]}
  Prosimulium latimucro: {rank: species, parent: Prosimulium, checked: EA, code: "50360102", maitland: "50360102", nbn: ["NBNSYS0000027745"], synonyms: [Prosimulium inflatum]}
  Prosimulium tomosvaryi: {rank: species, parent: Prosimulium, checked: EA, code: "50360103", maitland: "50360103", nbn: ["NBNSYS0000027746"], synonyms: [Prosimulium arvernense]}
  Simulium: {rank: genus, parent: Simuliidae, checked: EA, code: "50360300", nbn: ["NBNSYS0000137777", "NBNSYS0100015244", "NBNSYS0100015245", "NBNSYS0100015242", "NBNSYS0100015246", "NBNSYS0100019374", "NBNSYS0100019377", "NBNSYS0100019358", "NHMSYS0000841276"]}
  Simulium costatum: {rank: species, parent: Simulium, checked: EA, code: "50360323", maitland: "50360323", nbn: ["NBNSYS0000005334"]}
  Simulium erythrocephalum: {rank: species, parent: Simulium, checked: EA, code: "50360361", maitland: "50360361", nbn: ["NBNSYS0000027766"]}
  Simulium latipes: {rank: species, parent: Simulium, checked: EA, code: "50360311", maitland: "50360311", nbn: ["NBNSYS0000027756"]}
  Simulium morsitans: {rank: species, parent: Simulium, checked: EA, code: "50360384", maitland: "50360384", nbn: ["NBNSYS0000027772"]}
  Simulium noelleri: {rank: species, parent: Simulium, checked: EA, code: "50360385", maitland: "50360385", nbn: ["NBNSYS0100005418", "NBNSYS0100005525"]}
  Simulium posticatum: {rank: species, parent: Simulium, checked: EA, code: "50360387", maitland: "50360387", nbn: ["NBNSYS0100005526"], synonyms: [Simulium austeni]}
  Simulium reptans: {rank: species, parent: Simulium, checked: EA, code: "50360388", maitland: "50360388", nbn: ["NBNSYS0000027773"]}
  Simulium rostratum: {rank: species, parent: Simulium, checked: EA, code: "50360382", maitland: "50360382", nbn: ["NBNSYS0100005420", "NBNSYS0100005527"], synonyms: [Simulium sublacustre]}
  Simulium tuberosum: {rank: species, parent: Simulium, checked: EA, code: "5036038A", maitland: "50360391", nbn: ["NBNSYS0000027776", "NBNSYS0100019414"]}
  Simulium angustitarse group: {rank: species group, parent: Simulium, checked: SEPA, code: "5036032Y", maitland: "5036032Y", synonyms: [Simulium angustitarse/lundstromi]}
  Simulium angustitarse: {rank: species, parent: Simulium angustitarse group, checked: EA, code: "50360321", maitland: "50360321", nbn: ["NBNSYS0000027750"]}
  Simulium lundstromi: {rank: species, parent: Simulium angustitarse group, checked: EA, code: "50360327", maitland: "50360327", nbn: ["NBNSYS0000027755", "NBNSYS0000027757"], synonyms: [Simulium latigonium]}
  Simulium argyreatum group: {rank: species group, parent: Simulium, checked: SEPA, code: "5036038Y", maitland: "5036038Y", nbn: ["NHMSYS0020475592"], synonyms: [Simulium argyreatum/variegatum]}
  Simulium argyreatum: {rank: species, parent: Simulium argyreatum group, checked: EA, code: "50360381", maitland: "50360381", nbn: ["NBNSYS0000027770"]}
  Simulium variegatum: {rank: species, parent: Simulium argyreatum group, checked: EA, code: "5036038B", maitland: "50360392", nbn: ["NBNSYS0000027777"]}
  Simulium aureum group: {rank: subgenus, parent: Simulium, checked: SEPA, code: "5036034Z", maitland: "5036034Z", nbn: ["NBNSYS0100015243"], synonyms: [Eusimulium]}
  Simulium aureum: {rank: species, parent: Simulium aureum group, checked: EA, code: "50360342", maitland: "50360342", nbn: ["NBNSYS0000027752"]}
  Simulium angustipes/velutinum: {rank: species group, parent: Simulium aureum group, checked: EA, nbn: ["NHMSYS0020475591"]}
  Simulium angustipes: {rank: species, parent: Simulium angustipes/velutinum, checked: EA, code: "50360341", maitland: "50360341", nbn: ["NBNSYS0000027749"]}
  Simulium velutinum: {rank: species, parent: Simulium angustipes/velutinum, checked: EA, code: "50360343", maitland: "50360343"}
  Simulium cryophilum group: {rank: species group, parent: Simulium, checked: SEPA, code: "5036032Z", maitland: "5036032Z"}
  Simulium armoricanum: {rank: species, parent: Simulium cryophilum group, checked: EA, code: "50360322", maitland: "50360322", nbn: ["NBNSYS0000027751"]}
  Simulium cryophilum: {rank: species, parent: Simulium cryophilum group, checked: EA, code: "50360324", maitland: "50360324", nbn: ["NBNSYS0100005522"], synonyms: [Simulium brevicaule]}
  Simulium ornatum group: {rank: species group, parent: Simulium, checked: SEPA, code: "5036038Z", maitland: "5036038Z", nbn: ["NBNSYS0000037217", "NBNSYS0100019407", "NHMSYS0020475595"], synonyms: [Simulium ornatum/intermedium/trifasciatum]}
  Simulium intermedium: {rank: species, parent: Simulium ornatum group, checked: EA, code: "50360383", maitland: "50360383", nbn: ["NBNSYS0100005523"]}
  Simulium ornatum: {rank: species, parent: Simulium ornatum group, checked: EA, code: "50360386", maitland: "50360386", nbn: ["NBNSYS0000027768"]}
  Simulium trifasciatum: {rank: species, parent: Simulium ornatum group, checked: EA, code: "50360389", maitland: "50360389", nbn: ["NBNSYS0100005528"], synonyms: [Simulium spinosum]}
  Simulium vernum group: {rank: species group, parent: Simulium, checked: SEPA, code: "5036032X", maitland: "5036033Z", nbn: ["NBNSYS0100019389"]}
  Simulium dunfellense: {rank: species, parent: Simulium vernum group, checked: EA, code: "50360325", maitland: "50360325", nbn: ["NBNSYS0000027754"]}
  Simulium juxtacrenobium: {rank: species, parent: Simulium vernum group, checked: EA, code: "5036032A", maitland: "50360332", nbn: ["NBNSYS0100005524"]}
  Simulium naturale: {rank: species, parent: Simulium vernum group, checked: EA, code: "50360328", maitland: "50360328", nbn: ["NBNSYS0000027758"]}
  Simulium urbanum: {rank: species, parent: Simulium vernum group, checked: EA, code: "50360329", maitland: "50360329", nbn: ["NBNSYS0000027759"]}
  Simulium vernum: {rank: species, parent: Simulium vernum group, checked: EA, code: "5036032B", maitland: "50360331", nbn: ["NBNSYS0000027760"]}
  Wilhelmia: {rank: subgenus, parent: Simulium, code: "50360350", maitland: "50360350", nbn: ["NBNSYS0100015247", "NHMSYS0020475594", "NBNSYS0100019419"], synonyms: [Simulium equinum/lineatum/pseudequinum]}
  Simulium equinum: {rank: species, parent: Wilhelmia, checked: EA, code: "50360351", maitland: "50360351", nbn: ["NBNSYS0000027762"]}
  Simulium lineatum: {rank: species, parent: Wilhelmia, checked: EA, code: "50360352", maitland: "50360352", nbn: ["NBNSYS0000027763"], synonyms: [Simulium salopiense]}
  Simulium pseudequinum: {rank: species, parent: Wilhelmia, checked: EA, code: "50360353", maitland: "50360353", nbn: ["NBNSYS0000027764"]}
  Chironomidae: {rank: family, parent: Nematocera, checked: EA, code: "50400000", maitland: "50400000", nbn: ["NBNSYS0000027300"], synonyms: [Chironomiidae]}
  Buchonomyiinae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50410000", maitland: "50410000", nbn: ["NBNSYS0100009760"]}
  Buchonomyia: {rank: genus, parent: Buchonomyiinae, checked: EA, code: "50410100", maitland: "50410100", nbn: ["NHMSYS0000078731"]}
  Buchonomyia thienemanni: {rank: species, parent: Buchonomyia, checked: EA, code: "50410101", maitland: "50410101", nbn: ["NBNSYS0100002136"]}
  Podonominae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50430000", maitland: "50430000", nbn: ["NBNSYS0100014709"]}
  Lasiodiamesa: {rank: genus, parent: Podonominae, checked: EA, code: "50430100", maitland: "50430100", nbn: ["NBNSYS0000134366"]}
  Lasiodiamesa sphagnicola: {rank: species, parent: Lasiodiamesa, checked: EA, code: "50430101", maitland: "50430101", nbn: ["NBNSYS0000027353"]}
  Paraboreochlus: {rank: genus, parent: Podonominae, checked: EA, code: "50430200", maitland: "50430200", nbn: ["NHMSYS0000079232"]}
  Paraboreochlus minutissimus: {rank: species, parent: Paraboreochlus, checked: EA, code: "50430201", maitland: "50430201", nbn: ["NBNSYS0100004416"]}
  Parochlus: {rank: genus, parent: Podonominae, checked: EA, code: "50430300", maitland: "50430300", nbn: ["NBNSYS0000136162"]}
  Parochlus kiefferi: {rank: species, parent: Parochlus, checked: EA, code: "50430301", maitland: "50430301", nbn: ["NBNSYS0000027354"]}
  Tanypodinae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50420000", maitland: "50420000", nbn: ["NBNSYS0100016099"], synonyms: [Tanypodiinae]}
  Coelotanypodini: {rank: tribe, parent: Tanypodinae}
  Clinotanypus: {rank: genus, parent: Coelotanypodini, checked: EA, code: "50420100", maitland: "50420100", nbn: ["NBNSYS0000131744"]}
  Clinotanypus nervosus: {rank: species, parent: Clinotanypus, checked: EA, code: "50420101", maitland: "50420101", nbn: ["NBNSYS0000027316"]}
  Macropelopiini: {rank: tribe, parent: Tanypodinae}
  Apsectrotanypus: {rank: genus, parent: Macropelopiini, checked: EA, code: "50420200", maitland: "50420200", nbn: ["NBNSYS0000130449"]}
  Apsectrotanypus trifascipennis: {rank: species, parent: Apsectrotanypus, checked: EA, code: "50420201", maitland: "50420201", nbn: ["NBNSYS0000027303"]}
  Macropelopia: {rank: genus, parent: Macropelopiini, checked: EA, code: "50420400", maitland: "50420400", nbn: ["NBNSYS0000134835"]}
  Macropelopia adaucta: {rank: species, parent: Macropelopia, checked: EA, code: "50420401", maitland: "50420401", nbn: ["NBNSYS0100003866"]}
  Macropelopia nebulosa: {rank: species, parent: Macropelopia, checked: EA, code: "50420402", maitland: "50420402", nbn: ["NBNSYS0000027305"]}
  Macropelopia notata: {rank: species, parent: Macropelopia, checked: EA, code: "50420403", maitland: "50420403", nbn: ["NBNSYS0000027306"]}
  Psectrotanypus: {rank: genus, parent: Macropelopiini, checked: EA, code: "50420600", maitland: "50420600", nbn: ["NHMSYS0000079556"]}
  Psectrotanypus varius: {rank: species, parent: Psectrotanypus, checked: EA, code: "50420601", maitland: "50420601", nbn: ["NBNSYS0100004795", "NBNSYS0100004902"]}
  Natarsiini: {rank: tribe, parent: Tanypodinae}
  Natarsia: {rank: genus, parent: Natarsiini, checked: EA, code: "50421600", maitland: "50421600", nbn: ["NBNSYS0000135473"]}
  Natarsia nugax: {rank: species, parent: Natarsia, checked: EA, code: "50421601", maitland: "50421601", nbn: ["NBNSYS0000027331"]}
  Natarsia punctata: {rank: species, parent: Natarsia, checked: EA, code: "50421602", maitland: "50421602", nbn: ["NBNSYS0000027332", "NHMSYS0021262080"]}
  Procladiini: {rank: tribe, parent: Tanypodinae}
  Procladius: {rank: genus, parent: Procladiini, checked: EA, code: "50420500", maitland: "50420500", nbn: ["NBNSYS0000037316", "NHMSYS0001388921", "NHMSYS0000551686", "NHMSYS0000352677", "NBNSYS0100014795", "NBNSYS0100014796", "NBNSYS0100020455", "NHMSYS0000841266"], synonyms: [Procladius (Holotanypus) Pe4, Procladius Pe2]}
  Procladius simplicistylis: {rank: species, parent: Procladius, checked: EA, maitland: "50420516", nbn: ["NHMSYS0000352676", "NBNSYS0100004880", "NBNSYS0000027310"], synonyms: [Procladius Pe1, Procladius simplicistilus]}
  Procladius choreus: {rank: species, parent: Procladius, checked: EA, code: "50420511", maitland: "50420511", nbn: ["NBNSYS0000027307"]}
  Procladius crassinervis: {rank: species, parent: Procladius, checked: EA, code: "50420512", maitland: "50420512", nbn: ["NBNSYS0000027308"]}
  Procladius culiciformis: {rank: species, parent: Procladius, checked: EA, code: "50420513", maitland: "50420513", nbn: ["NBNSYS0100004875"]}
  Procladius sagittalis: {rank: species, parent: Procladius, checked: EA, code: "50420514", maitland: "50420514", nbn: ["NBNSYS0000027309"]}
  Procladius signatus: {rank: species, parent: Procladius, checked: EA, code: "50420515", maitland: "50420515", nbn: ["NBNSYS0100004879"]}
  Procladius flavifrons: {rank: species, parent: Procladius, checked: EA, code: "50420521", maitland: "50420521", nbn: ["NBNSYS0100004876"]}
  Procladius lugens: {rank: species, parent: Procladius, checked: EA, code: "50420522", maitland: "50420522", nbn: ["NBNSYS0100004877"]}
  Procladius rufovittatus: {rank: species, parent: Procladius, checked: EA, code: "50420523", maitland: "50420523", nbn: ["NBNSYS0100004878"]}
  Tanypodini: {rank: tribe, parent: Tanypodinae}
  Tanypus: {rank: genus, parent: Tanypodini, checked: EA, code: "50422500", maitland: "50422500", nbn: ["NBNSYS0000138230", "NHMSYS0020475596"]}
  Tanypus kraatzi: {rank: species, parent: Tanypus, checked: EA, code: "50422503", maitland: "50422503", nbn: ["NBNSYS0100005705"]}
  Tanypus punctipennis: {rank: species, parent: Tanypus, checked: EA, code: "50422501", maitland: "50422501", nbn: ["NBNSYS0000027301"]}
  Tanypus vilipennis: {rank: species, parent: Tanypus, checked: EA, code: "50422502", maitland: "50422502", nbn: ["NBNSYS0000027302"]}
  Pentaneurini: {rank: tribe, parent: Tanypodinae, checked: EA, nbn: ["NBNSYS0100020389"]}
  Ablabesmyia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50420800", maitland: "50420800", nbn: ["NBNSYS0000139225"]}
  Ablabesmyia longistyla: {rank: species, parent: Ablabesmyia, checked: EA, code: "50420801", maitland: "50420801", nbn: ["NBNSYS0000027317"]}
  Ablabesmyia monilis: {rank: species, parent: Ablabesmyia, checked: EA, code: "50420802", maitland: "50420802", nbn: ["NBNSYS0000027318"]}
  Ablabesmyia phatta: {rank: species, parent: Ablabesmyia, checked: EA, code: "50420803", maitland: "50420803", nbn: ["NBNSYS0000027319"]}
  Guttipelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421100", maitland: "50421100", nbn: ["NBNSYS0000133522"]}
  Guttipelopia guttipennis: {rank: species, parent: Guttipelopia, checked: EA, code: "50421101", maitland: "50421101", nbn: ["NBNSYS0000027325"]}
  Krenopelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421200", maitland: "50421200", nbn: ["NHMSYS0000079029"]}
  Krenopelopia binotata: {rank: species, parent: Krenopelopia, checked: EA, code: "50421201", maitland: "50421201", nbn: ["NBNSYS0100003642"]}
  Krenopelopia nigropunctata: {rank: species, parent: Krenopelopia, checked: EA, code: "50421202", maitland: "50421202", nbn: ["NBNSYS0100003643"]}
  Larsia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421400", maitland: "50421400", nbn: ["NHMSYS0000079041"]}
  Larsia curticalcar: {rank: species, parent: Larsia, checked: EA, code: "50421402", maitland: "50421402", nbn: ["NBNSYS0100003555", "NBNSYS0100003662"]}
  Larsia atrocincta: {rank: species, parent: Larsia, checked: EA, code: "50421401", maitland: "50421401", nbn: ["NBNSYS0100003661"]}
  Monopelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421500", maitland: "50421500", nbn: ["NBNSYS0000135302"]}
  Monopelopia tenuicalcar: {rank: species, parent: Monopelopia, checked: EA, code: "50421501", maitland: "50421501", nbn: ["NBNSYS0000027330"]}
  Nilotanypus: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421700", maitland: "50421700", nbn: ["NBNSYS0000135606"]}
  Nilotanypus dubius: {rank: species, parent: Nilotanypus, checked: EA, code: "50421701", maitland: "50421701", nbn: ["NBNSYS0000027333", "NBNSYS0100020418"]}
  Thienemannimyia group: {rank: genus group, parent: Pentaneurini, checked: SEPA, code: "50420Y00", maitland: "50420Y00"}
  Arctopelopia: {rank: genus, parent: Thienemannimyia group, checked: EA, code: "50420900", maitland: "50420900", nbn: ["NBNSYS0000130497"]}
  Arctopelopia barbitarsis: {rank: species, parent: Arctopelopia, checked: EA, code: "50420901", maitland: "50420901", nbn: ["NBNSYS0000027320"]}
  Arctopelopia griseipennis: {rank: species, parent: Arctopelopia, checked: EA, code: "50420902", maitland: "50420902", nbn: ["NBNSYS0000027321"]}
  Arctopelopia melanosoma: {rank: species, parent: Arctopelopia, checked: EA, code: "50420903", maitland: "50420903", nbn: ["NBNSYS0100001632"]}
  Conchapelopia: {rank: genus, parent: Thienemannimyia group, checked: EA, code: "50421000", maitland: "50421000", nbn: ["NBNSYS0000131857", "NHMSYS0020475501"]}
  Conchapelopia melanops: {rank: species, parent: Conchapelopia, checked: EA, code: "50421001", maitland: "50421001", nbn: ["NBNSYS0000027322"]}
  Conchapelopia pallidula: {rank: species, parent: Conchapelopia, checked: EA, code: "50421002", maitland: "50421002", nbn: ["NBNSYS0000027323"]}
  Conchapelopia viator: {rank: species, parent: Conchapelopia, checked: EA, code: "50421003", maitland: "50421003", nbn: ["NBNSYS0000027324"]}
  Conchapelopia aagardi: {rank: species, parent: Conchapelopia, checked: EA, code: "50421004", maitland: "50421004", nbn: ["NBNSYS0100002546"]}
  Conchapelopia hittmairorum: {rank: species, parent: Conchapelopia, checked: SEPA, code: "50421005", maitland: "50421005"}
  Conchapelopia triannulata: {rank: species, parent: Conchapelopia, checked: SEPA, code: "50421006", maitland: "50421006"}
  Rheopelopia: {rank: genus, parent: Thienemannimyia group, checked: EA, code: "50421900", maitland: "50421900", nbn: ["NBNSYS0000137313"]}
  Rheopelopia eximia: {rank: species, parent: Rheopelopia, checked: EA, code: "50421901", maitland: "50421901", nbn: ["NBNSYS0000027336"]}
  Rheopelopia maculipennis: {rank: species, parent: Rheopelopia, checked: EA, code: "50421902", maitland: "50421902", nbn: ["NBNSYS0000027337"]}
  Rheopelopia ornata: {rank: species, parent: Rheopelopia, checked: EA, code: "50421903", maitland: "50421903", nbn: ["NBNSYS0000027338"]}
  Thienemannimyia: {rank: genus, parent: Thienemannimyia group, checked: EA, code: "50422100", maitland: "50422100", nbn: ["NBNSYS0000138411"]}
  Thienemannimyia pseudocarnea: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422108", maitland: "50422108", nbn: ["NHMSYS0000352706", "NBNSYS0100005807"], synonyms: [Thienemanniella pseudocarnea]}
  Thienemannimyia carnea: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422101", maitland: "50422101", nbn: ["NBNSYS0000027340"]}
  Thienemannimyia fusciceps: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422102", maitland: "50422102", nbn: ["NBNSYS0000027341"]}
  Thienemannimyia geijskesi: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422103", maitland: "50422103", nbn: ["NBNSYS0100016193", "NBNSYS0100005805"]}
  Thienemannimyia laeta: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422104", maitland: "50422104", nbn: ["NBNSYS0000027342"]}
  Thienemannimyia lentiginosa: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422105", maitland: "50422105", nbn: ["NBNSYS0000027343"]}
  Thienemannimyia northumbrica: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422106", maitland: "50422106", nbn: ["NBNSYS0100005806"]}
  Thienemannimyia woodi: {rank: species, parent: Thienemannimyia, checked: EA, code: "50422107", maitland: "50422107", nbn: ["NBNSYS0000027345"]}
  Thienemannimyia festiva: {rank: species, parent: Thienemannimyia, checked: SEPA, code: "50422109", maitland: "50422109"}
  Hayesomyia: {rank: genus, parent: Thienemannimyia group, checked: EA, code: "50422700", maitland: "50422700", nbn: ["NHMSYS0000078973"]}
  Hayesomyia tripunctata: {rank: species, parent: Hayesomyia, checked: EA, code: "50422701", maitland: "50422701", nbn: ["NBNSYS0100003371", "NHMSYS0021262085"]}
  Trissopelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50422200", maitland: "50422200", nbn: ["NBNSYS0000138675"]}
  Trissopelopia longimana: {rank: species, parent: Trissopelopia, checked: EA, code: "50422201", maitland: "50422201", nbn: ["NBNSYS0000027346"]}
  Xenopelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50422300", maitland: "50422300", nbn: ["NBNSYS0000138930"]}
  Xenopelopia falcigera: {rank: species, parent: Xenopelopia, checked: EA, code: "50422301", maitland: "50422301", nbn: ["NBNSYS0000027347"]}
  Xenopelopia nigricans: {rank: species, parent: Xenopelopia, checked: EA, code: "50422302", maitland: "50422302", nbn: ["NBNSYS0000027348"]}
  Zavrelimyia group: {rank: genus group, parent: Pentaneurini, checked: SEPA, code: "50420Z00", maitland: "50420Z00"}
  Paramerina: {rank: genus, parent: Zavrelimyia group, checked: EA, code: "50421800", maitland: "50421800", nbn: ["NBNSYS0000136102", "NHMSYS0000352663", "NHMSYS0021262100"], synonyms: [Paramerina Pe1]}
  Paramerina cingulata: {rank: species, parent: Paramerina, checked: EA, code: "50421801", maitland: "50421801", nbn: ["NBNSYS0100020426", "NBNSYS0000027334", "NHMSYS0021262090"], synonyms: [Paramerina pygmaea]}
  Paramerina divisa: {rank: species, parent: Paramerina, checked: EA, code: "50421802", maitland: "50421802", nbn: ["NBNSYS0000027335", "NHMSYS0021262095"]}
  Zavrelimyia: {rank: genus, parent: Zavrelimyia group, checked: EA, code: "50422400", maitland: "50422400", nbn: ["NBNSYS0000138997", "NHMSYS0020475607"], synonyms: [Zavrelimyia Pe 3]}
  Zavrelimyia barbatipes: {rank: species, parent: Zavrelimyia, checked: EA, code: "50422401", maitland: "50422401", nbn: ["NBNSYS0000027349"]}
  Zavrelimyia hirtimana: {rank: species, parent: Zavrelimyia, checked: EA, code: "50422402", maitland: "50422402", nbn: ["NBNSYS0000027350"]}
  Zavrelimyia melanura: {rank: species, parent: Zavrelimyia, checked: EA, code: "50422403", maitland: "50422403", nbn: ["NBNSYS0000027351"]}
  Zavrelimyia nubila: {rank: species, parent: Zavrelimyia, checked: EA, code: "50422404", maitland: "50422404", nbn: ["NBNSYS0000027352"]}
  Labrundinia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50421300", maitland: "50421300", nbn: ["NBNSYS0000134272"]}
  Labrundinia longipalpis: {rank: species, parent: Labrundinia, checked: EA, code: "50421301", maitland: "50421301", nbn: ["NBNSYS0000027329"]}
  Telmatopelopia: {rank: genus, parent: Pentaneurini, checked: EA, code: "50422000", maitland: "50422000", nbn: ["NBNSYS0000138276"]}
  Telmatopelopia nemorum: {rank: species, parent: Telmatopelopia, checked: EA, code: "50422001", maitland: "50422001", nbn: ["NBNSYS0000027339"]}
  Schineriella: {rank: genus, parent: Pentaneurini, checked: EA, code: "50422600", maitland: "50422600", nbn: ["NHMSYS0000079390"]}
  Schineriella schineri: {rank: species, parent: Schineriella, checked: EA, code: "50422601", maitland: "50422601", nbn: ["NBNSYS0100012657", "NBNSYS0100005427"], synonyms: [Krenopelopia schineri]}
  Anatopynia: {rank: genus, parent: Tanypodinae, checked: SEPA, code: "50422800", maitland: "50422800"}
  Anatopynia plumipes: {rank: species, parent: Anatopynia, checked: SEPA, code: "50422801", maitland: "50422801"}
  Diamesinae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50440000", maitland: "50440000", nbn: ["NBNSYS0100011296"]}
  Diamesa: {rank: genus, parent: Diamesinae, checked: EA, code: "50440200", maitland: "50440200", nbn: ["NBNSYS0000132366", "NBNSYS0100027393"]}
  Diamesa bohemani: {rank: species, parent: Diamesa, checked: EA, code: "50440201", maitland: "50440201", nbn: ["NBNSYS0000027356"]}
  Diamesa incallida: {rank: species, parent: Diamesa, checked: EA, code: "50440202", maitland: "50440202", nbn: ["NBNSYS0000027357"]}
  Diamesa insignipes: {rank: species, parent: Diamesa, checked: EA, code: "50440203", maitland: "50440203", nbn: ["NBNSYS0000027358"]}
  Diamesa latitarsis: {rank: species, parent: Diamesa, checked: EA, code: "50440204", maitland: "50440204", nbn: ["NBNSYS0000027359"]}
  Diamesa permacra: {rank: species, parent: Diamesa, checked: SEPA, code: "50440206", maitland: "50440206", nbn: ["NBNSYS0000027361", "NBNSYS0100002790"], synonyms: [Diamesa permacer]}
  Diamesa tonsa: {rank: species, parent: Diamesa, checked: EA, code: "50440208", maitland: "50440208", nbn: ["NBNSYS0000027362", "NBNSYS0000027363", "NBNSYS0100020001"], synonyms: [Diamesa thienemanni]}
  Diamesa cinerella: {rank: species, parent: Diamesa, checked: SEPA, code: "50440209", maitland: "50440209"}
  Potthastia: {rank: genus, parent: Diamesinae, checked: EA, code: "50440300", maitland: "50440300", nbn: ["NBNSYS0000136875", "NHMSYS0001388920", "NHMSYS0000352675"], synonyms: [Potthastia Pe1, Potthastia Pe2]}
  Potthastia gaedii group: {rank: species group, parent: Potthastia, checked: EA, code: "5044030Y", maitland: "5044030Y", nbn: ["NHMSYS0020475580"]}
  Potthastia gaedii: {rank: species, parent: Potthastia gaedii group, checked: EA, code: "50440301", maitland: "50440301", nbn: ["NBNSYS0000027364"], synonyms: [Potthastia gaedi]}
  Potthastia montium: {rank: species, parent: Potthastia gaedii group, checked: EA, code: "50440303", maitland: "50440303", nbn: ["NBNSYS0000027366"]}
  Potthastia pastoris: {rank: species, parent: Potthastia gaedii group, checked: EA, code: "50440304", maitland: "50440304", nbn: ["NBNSYS0000027367"]}
  Potthastia longimanus group: {rank: species group, parent: Potthastia, checked: SEPA, code: "5044030Z", maitland: "5044030Z", nbn: ["NHMSYS0020475581"], synonyms: [Potthastia longimana group]}
  Potthastia longimanus: {rank: species, parent: Potthastia longimanus group, checked: EA, code: "50440302", maitland: "50440302", nbn: ["NBNSYS0000027365", "NHMSYS0000719209"], synonyms: [Potthastia longimana]}
  Protanypus: {rank: genus, parent: Diamesinae, checked: EA, code: "50440100", maitland: "50440100", nbn: ["NBNSYS0000136926"]}
  Protanypus morio: {rank: species, parent: Protanypus, checked: EA, code: "50440101", maitland: "50440101", nbn: ["NBNSYS0000027355"]}
  Pseudodiamesa: {rank: genus, parent: Diamesinae, checked: EA, code: "50440400", maitland: "50440400", nbn: ["NBNSYS0000137006"]}
  Pseudodiamesa branickii: {rank: species, parent: Pseudodiamesa, checked: EA, code: "50440401", maitland: "50440401", nbn: ["NBNSYS0000027368"], synonyms: [Pseudodiamesa branicki]}
  Pseudodiamesa nivosa: {rank: species, parent: Pseudodiamesa, checked: EA, code: "50440402", maitland: "50440402", nbn: ["NBNSYS0000027369"]}
  Sympotthastia: {rank: genus, parent: Diamesinae, checked: EA, code: "50440600", maitland: "50440600", nbn: ["NBNSYS0000138152"]}
  Sympotthastia zavreli: {rank: species, parent: Sympotthastia, checked: EA, code: "50440601", maitland: "50440601", nbn: ["NBNSYS0000027370"]}
  Pseudokiefferiella: {rank: genus, parent: Diamesinae, checked: EA, code: "50440500", maitland: "50440500", nbn: ["NHMSYS0000079342"]}
  Pseudokiefferiella parva: {rank: species, parent: Pseudokiefferiella, checked: EA, code: "50440501", maitland: "50440501", nbn: ["NBNSYS0100004914", "NBNSYS0000027360"], synonyms: [Diamesa parva]}
  Syndiamesa: {rank: genus, parent: Diamesinae, checked: EA, code: "50440700", maitland: "50440700", nbn: ["NBNSYS0000138169"]}
  Syndiamesa edwardsi: {rank: species, parent: Syndiamesa, checked: EA, code: "50440701", maitland: "50440701", nbn: ["NBNSYS0000027371"]}
  Prodiamesinae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50450000", maitland: "50450000", nbn: ["NBNSYS0100014797"]}
  Monodiamesa: {rank: genus, parent: Prodiamesinae, checked: EA, code: "50450100", maitland: "50450100", nbn: ["NBNSYS0000135292"]}
  Monodiamesa bathyphila: {rank: species, parent: Monodiamesa, checked: EA, code: "50450101", maitland: "50450101", nbn: ["NBNSYS0000027428"]}
  Monodiamesa ekmani: {rank: species, parent: Monodiamesa, checked: SEPA, code: "50450102", maitland: "50450102"}
  Odontomesa: {rank: genus, parent: Prodiamesinae, checked: EA, code: "50450200", maitland: "50450200", nbn: ["NBNSYS0000135727"]}
  Odontomesa fulva: {rank: species, parent: Odontomesa, checked: EA, code: "50450201", maitland: "50450201", nbn: ["NBNSYS0000027429"]}
  Prodiamesa: {rank: genus, parent: Prodiamesinae, checked: EA, code: "50450300", maitland: "50450300", nbn: ["NBNSYS0000136909"]}
  Prodiamesa olivacea: {rank: species, parent: Prodiamesa, checked: EA, code: "50450301", maitland: "50450301", nbn: ["NBNSYS0000027444"]}
  Prodiamesa rufovittata: {rank: species, parent: Prodiamesa, checked: EA, code: "50450302", maitland: "50450302", nbn: ["NBNSYS0000027445"]}
  Orthocladiinae: {rank: subfamily, parent: Chironomidae, checked: EA, code: "50460000", maitland: "50460000", nbn: ["NBNSYS0100014073"], synonyms: [Orthocladinae]}
  Acamptocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463400", maitland: "50463400", nbn: ["NBNSYS0000139242"]}
  Acamptocladius reissi: {rank: species, parent: Acamptocladius, checked: EA, code: "50463402", maitland: "50463402", nbn: ["NBNSYS0100001393"]}
  Acamptocladius submontanus: {rank: species, parent: Acamptocladius, checked: EA, code: "50463401", maitland: "50463401", nbn: ["NBNSYS0000027463"]}
  Acricotopus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50460100", maitland: "50460100", nbn: ["NBNSYS0000139312"]}
  Acricotopus lucens: {rank: species, parent: Acricotopus, checked: EA, code: "50460101", maitland: "50460101", nbn: ["NBNSYS0000027374"]}
  Brillia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50460300", maitland: "50460300", nbn: ["NBNSYS0000131016"]}
  Brillia bifida: {rank: species, parent: Brillia, checked: EA, code: "50460302", maitland: "50460302", nbn: ["NBNSYS0000027376", "NBNSYS0100002114"], synonyms: [Brillia modesta]}
  Brillia flavifrons: {rank: species, parent: Brillia, checked: EA, code: "50460301", maitland: "50460301", nbn: ["NBNSYS0100002008", "NBNSYS0100002115", "NBNSYS0000027375"], synonyms: [Brillia longifurca]}
  Bryophaenocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463500", maitland: "50463500", nbn: ["NBNSYS0000131043"]}
  Bryophaenocladius aestivus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463501", maitland: "50463501", nbn: ["NBNSYS0000027464"]}
  Bryophaenocladius femineus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463502", maitland: "50463502", nbn: ["NBNSYS0000027465"]}
  Bryophaenocladius furcatus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463503", maitland: "50463503", nbn: ["NBNSYS0100002125"]}
  Bryophaenocladius ictericus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463504", maitland: "50463504", nbn: ["NBNSYS0000027466"]}
  Bryophaenocladius illimbatus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463505", maitland: "50463505", nbn: ["NBNSYS0000027467"]}
  Bryophaenocladius muscicola: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463506", maitland: "50463506", nbn: ["NBNSYS0100002126"]}
  Bryophaenocladius nidorum: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463507", maitland: "50463507", nbn: ["NBNSYS0000027468"]}
  Bryophaenocladius nitidicollis: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463508", maitland: "50463508", nbn: ["NBNSYS0000027469"]}
  Bryophaenocladius scanicus: {rank: species, parent: Bryophaenocladius, checked: EA, maitland: "50463509", nbn: ["NBNSYS0000027470", "NHMSYS0020705993"]}
  Bryophaenocladius simus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463511", maitland: "50463511", nbn: ["NBNSYS0000027471"]}
  Bryophaenocladius subvernalis: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463512", maitland: "50463512", nbn: ["NBNSYS0000027472"]}
  Bryophaenocladius tuberculatus: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463513", maitland: "50463513", nbn: ["NBNSYS0000027473", "NBNSYS0000027496"], synonyms: [Gymnometriocnemus subnudus]}
  Bryophaenocladius vernalis: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463514", maitland: "50463514", nbn: ["NBNSYS0000027474"]}
  Bryophaenocladius xanthogyne: {rank: species, parent: Bryophaenocladius, checked: EA, code: "50463515", maitland: "50463515", nbn: ["NBNSYS0000027475"]}
  Bryophaenocladius flexidens: {rank: species, parent: Bryophaenocladius, checked: SEPA, code: "50463516", maitland: "50463516"}
  Bryophaenocladius inconstans: {rank: species, parent: Bryophaenocladius, checked: SEPA, code: "50463517", maitland: "50463517"}
  Cardiocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50460400", maitland: "50460400", nbn: ["NBNSYS0000131266"]}
  Cardiocladius capucinus: {rank: species, parent: Cardiocladius, checked: EA, code: "50460401", maitland: "50460401", nbn: ["NBNSYS0000027377"]}
  Cardiocladius fuscus: {rank: species, parent: Cardiocladius, checked: EA, code: "50460402", maitland: "50460402", nbn: ["NBNSYS0000027378"]}
  Chaetocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463700", maitland: "50463700", nbn: ["NBNSYS0000131468", "NHMSYS0020063193"], synonyms: [Chaetocladius Pe1a]}
  Chaetocladius algericus: {rank: species, parent: Chaetocladius, checked: EA, nbn: ["NHMSYS0021239281"]}
  Chaetocladius dentiforceps: {rank: species, parent: Chaetocladius, checked: EA, code: "50463701", maitland: "50463701", nbn: ["NBNSYS0000027477"]}
  Chaetocladius dissipatus: {rank: species, parent: Chaetocladius, checked: EA, code: "50463702", maitland: "50463702", nbn: ["NBNSYS0000027478"]}
  Chaetocladius melaleucus: {rank: species, parent: Chaetocladius, checked: EA, code: "50463703", maitland: "50463703", nbn: ["NBNSYS0000027479"]}
  Chaetocladius perennis: {rank: species, parent: Chaetocladius, checked: EA, code: "50463704", maitland: "50463704", nbn: ["NBNSYS0000027480"]}
  Chaetocladius piger: {rank: species, parent: Chaetocladius, checked: EA, code: "50463705", maitland: "50463705", nbn: ["NBNSYS0000027481"]}
  Chaetocladius suecicus: {rank: species, parent: Chaetocladius, checked: EA, code: "50463706", maitland: "50463706", nbn: ["NBNSYS0000027482"]}
  Chaetocladius insolitus: {rank: species, parent: Chaetocladius, checked: SEPA, code: "50463707", maitland: "50463707"}
  Corynoneura: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463800", maitland: "50463800", nbn: ["NBNSYS0000131959", "NHMSYS0000352611"], synonyms: [Corynoneura Pe2a]}
  Corynoneura arctica group: {rank: species group, parent: Corynoneura, checked: EA, nbn: ["NHMSYS0020475504"]}
  Corynoneura arctica: {rank: species, parent: Corynoneura arctica group, checked: EA, code: "50463816", maitland: "50463816", nbn: ["NBNSYS0100002585"]}
  Corynoneura scutellata group: {rank: species group, parent: Corynoneura, checked: EA, nbn: ["NHMSYS0020475505"]}
  Corynoneura scutellata: {rank: species, parent: Corynoneura scutellata group, checked: EA, code: "50463815", maitland: "50463815", nbn: ["NBNSYS0100010447", "NBNSYS0000027492"], synonyms: [Corynoneura innupta]}
  Corynoneura carriana: {rank: species, parent: Corynoneura, checked: EA, code: "50463801", maitland: "50463801", nbn: ["NBNSYS0000027484"]}
  Corynoneura celeripes: {rank: species, parent: Corynoneura, checked: EA, code: "50463802", maitland: "50463802", nbn: ["NBNSYS0000027485"]}
  Corynoneura celtica: {rank: species, parent: Corynoneura, checked: EA, code: "50463803", maitland: "50463803", nbn: ["NBNSYS0000027486"]}
  Corynoneura coronata: {rank: species, parent: Corynoneura, checked: EA, code: "50463804", maitland: "50463804", nbn: ["NBNSYS0000027487"]}
  Corynoneura edwardsi: {rank: species, parent: Corynoneura, checked: EA, code: "50463805", maitland: "50463805", nbn: ["NBNSYS0000027488"]}
  Corynoneura fittkaui: {rank: species, parent: Corynoneura, checked: EA, code: "50463806", maitland: "50463806", nbn: ["NBNSYS0100002586"]}
  Corynoneura fuscihalter: {rank: species, parent: Corynoneura, checked: EA, maitland: "50463807", nbn: ["NBNSYS0000027489", "NHMSYS0020706005"]}
  Corynoneura gratias: {rank: species, parent: Corynoneura, checked: EA, code: "50463809", maitland: "50463809", nbn: ["NBNSYS0100002587"]}
  Corynoneura lacustris: {rank: species, parent: Corynoneura, checked: EA, code: "50463812", maitland: "50463812", nbn: ["NBNSYS0000027490"]}
  Corynoneura lobata: {rank: species, parent: Corynoneura, checked: EA, code: "50463813", maitland: "50463813", nbn: ["NBNSYS0000027491"]}
  Corynoneura minutissimus: {rank: species, parent: Corynoneura, checked: EA, maitland: "50463814", nbn: ["NBNSYS0100010448"]}
  Cricotopus group: {rank: genus group, parent: Orthocladiinae, checked: SEPA, code: "50460Z00", maitland: "50460Z00", synonyms: [Cricotopus/Orthocladius, Orthocladius/Cricotopus]}
  Cricotopus: {rank: genus, parent: Cricotopus group, checked: EA, code: "50460500", maitland: "50460500", nbn: ["NBNSYS0000037022", "NHMSYS0000352615", "NHMSYS0000352623", "NHMSYS0000352618", "NHMSYS0000551659", "NHMSYS0000352620", "NHMSYS0000352622", "NHMSYS0000352621", "NHMSYS0001388922", "NHMSYS0020233902", "NBNSYS0100010938", "NHMSYS0020475506", "NBNSYS0100010940", "NBNSYS0100020118", "NHMSYS0000841030", "NBNSYS0100020136"], synonyms: [Cricotopus (Cricotopus) Pe5, Cricotopus (Cricotopus) sp. nov. near flavocinctus, Cricotopus (Isocladius) Pe, Cricotopus (Isocladius) Pe2, Cricotopus (Isocladius) Pe4, Cricotopus (Isocladius) Pe5, Cricotopus Pe9, Cricotopus iso_spec2]}
  Cricotopus annulator: {rank: species, parent: Cricotopus, checked: EA, code: "50460512", maitland: "50460512", nbn: ["NHMSYS0000551645", "NBNSYS0000027380"]}
  Cricotopus bicinctus: {rank: species, parent: Cricotopus, checked: EA, code: "50460513", maitland: "50460513", nbn: ["NHMSYS0000551646", "NBNSYS0000027381"]}
  Cricotopus caducus: {rank: species, parent: Cricotopus, checked: EA, code: "5046051G", maitland: "50460592", nbn: ["NHMSYS0000352612", "NBNSYS0100002662"]}
  Cricotopus curtus: {rank: species, parent: Cricotopus, checked: EA, code: "5046051H", maitland: "50460593", nbn: ["NHMSYS0000352613", "NBNSYS0100002663"]}
  Cricotopus cylindraceus: {rank: species, parent: Cricotopus, checked: EA, code: "5046051J", maitland: "50460594", nbn: ["NHMSYS0000352614", "NBNSYS0100002664"]}
  Cricotopus ephippium: {rank: species, parent: Cricotopus, checked: EA, code: "50460514", maitland: "50460514", nbn: ["NHMSYS0000551647", "NBNSYS0000027382"]}
  Cricotopus festivellus: {rank: species, parent: Cricotopus, checked: EA, code: "50460515", maitland: "50460515", nbn: ["NHMSYS0000551648", "NBNSYS0000027383"]}
  Cricotopus flavocinctus: {rank: species, parent: Cricotopus, checked: EA, code: "50460516", maitland: "50460516", nbn: ["NHMSYS0000551649", "NBNSYS0000027384"]}
  Cricotopus fuscus: {rank: species, parent: Cricotopus, checked: EA, code: "50460517", maitland: "50460517", nbn: ["NHMSYS0000551650", "NBNSYS0000027385"]}
  Cricotopus pallidipes: {rank: species, parent: Cricotopus, checked: EA, code: "50460518", maitland: "50460518", nbn: ["NHMSYS0000551651", "NBNSYS0000027387"]}
  Cricotopus pilosellus: {rank: species, parent: Cricotopus, checked: EA, code: "50460519", maitland: "50460519", nbn: ["NHMSYS0000551652", "NBNSYS0000027388"]}
  Cricotopus polaris: {rank: species, parent: Cricotopus, checked: EA, code: "5046051A", maitland: "50460521", nbn: ["NHMSYS0000551653", "NBNSYS0000027389"]}
  Cricotopus pulchripes: {rank: species, parent: Cricotopus, checked: EA, code: "5046051B", maitland: "50460522", nbn: ["NHMSYS0000551654", "NBNSYS0000027390"]}
  Cricotopus similis: {rank: species, parent: Cricotopus, checked: EA, code: "5046051C", maitland: "50460523", nbn: ["NHMSYS0000551655", "NBNSYS0000027391"]}
  Cricotopus tibialis: {rank: species, parent: Cricotopus, checked: EA, code: "5046051K", maitland: "50460595", nbn: ["NHMSYS0000352616", "NBNSYS0100002665"]}
  Cricotopus tremulus: {rank: species, parent: Cricotopus, checked: EA, code: "5046051D", maitland: "50460524", nbn: ["NHMSYS0000551656", "NBNSYS0000027392"]}
  Cricotopus triannulatus: {rank: species, parent: Cricotopus, checked: EA, code: "5046051E", maitland: "50460525", nbn: ["NHMSYS0000551657", "NBNSYS0000027393"]}
  Cricotopus trifascia: {rank: species, parent: Cricotopus, checked: EA, code: "5046051F", maitland: "50460526", nbn: ["NHMSYS0000551658", "NBNSYS0000027394"]}
  Cricotopus tristis: {rank: species, parent: Cricotopus, checked: EA, code: "5046051L", maitland: "50460596", nbn: ["NHMSYS0000352617", "NBNSYS0100002666"]}
  Cricotopus arcuatus: {rank: species, parent: Cricotopus, checked: EA, code: "5046054C", maitland: "50460591", nbn: ["NHMSYS0000352619", "NBNSYS0100002661"]}
  Cricotopus brevipalpis: {rank: species, parent: Cricotopus, checked: EA, code: "50460541", maitland: "50460541", nbn: ["NHMSYS0000551660", "NBNSYS0000027395"]}
  Cricotopus laricomalis: {rank: species, parent: Cricotopus, checked: EA, code: "50460543", maitland: "50460543", nbn: ["NHMSYS0000551662", "NBNSYS0000027397"]}
  Cricotopus obnixus: {rank: species, parent: Cricotopus, checked: EA, code: "50460544", maitland: "50460544", nbn: ["NHMSYS0000551663", "NBNSYS0000027398"]}
  Cricotopus ornatus: {rank: species, parent: Cricotopus, checked: EA, code: "50460545", maitland: "50460545", nbn: ["NHMSYS0000551664", "NBNSYS0000027399"]}
  Cricotopus pilitarsis: {rank: species, parent: Cricotopus, checked: EA, code: "50460546", maitland: "50460546", nbn: ["NHMSYS0000551665", "NBNSYS0000027400"]}
  Cricotopus reversus: {rank: species, parent: Cricotopus, checked: EA, code: "50460547", maitland: "50460547", nbn: ["NHMSYS0000551666", "NBNSYS0000027401"]}
  Cricotopus speciosus: {rank: species, parent: Cricotopus, checked: EA, code: "50460548", maitland: "50460548", nbn: ["NHMSYS0000551667", "NBNSYS0000027402"]}
  Cricotopus sylvestris: {rank: species, parent: Cricotopus, checked: EA, code: "50460549", maitland: "50460549", nbn: ["NHMSYS0000551668", "NBNSYS0000027403"]}
  Cricotopus tricinctus: {rank: species, parent: Cricotopus, checked: EA, code: "5046054A", maitland: "50460551", nbn: ["NHMSYS0000551669", "NBNSYS0000027404"]}
  Cricotopus trifasciatus: {rank: species, parent: Cricotopus, checked: EA, code: "5046054B", maitland: "50460552", nbn: ["NHMSYS0000551670", "NBNSYS0000027405", "NBNSYS0100020134"]}
  Cricotopus lygropis: {rank: species, parent: Cricotopus, checked: EA, code: "50460561", maitland: "50460561", nbn: ["NHMSYS0000551671", "NBNSYS0000027386"]}
  Cricotopus albiforceps: {rank: species, parent: Cricotopus, checked: EA, code: "50460511", maitland: "50460511", nbn: ["NBNSYS0100002660"]}
  Cricotopus vierriensis: {rank: species, parent: Cricotopus, checked: EA, code: "5046051M", maitland: "50460597", nbn: ["NHMSYS0020475507", "NBNSYS0100002667"]}
  Cricotopus intersectus group: {rank: species group, parent: Cricotopus, checked: EA, nbn: ["NHMSYS0020475509"]}
  Cricotopus intersectus: {rank: species, parent: Cricotopus intersectus group, checked: EA, code: "50460542", maitland: "50460542", nbn: ["NHMSYS0000551661", "NBNSYS0000027396"]}
  Orthocladius: {rank: genus, parent: Cricotopus group, checked: EA, code: "50462000", maitland: "50462000", nbn: ["NBNSYS0000135896", "NBNSYS0100014074", "NBNSYS0100014077", "NBNSYS0100014075", "NBNSYS0100014076", "NHMSYS0020475561", "NBNSYS0100014078", "NBNSYS0100016029", "NBNSYS0100020230", "NBNSYS0100020246", "NBNSYS0100020235", "NHMSYS0000841248", "NHMSYS0000842197"], synonyms: [Symposiocladius]}
  Orthocladius lignicola: {rank: species, parent: Orthocladius, checked: EA, code: "50462051", maitland: "50462051", nbn: ["NBNSYS0100004234", "NBNSYS0100004341", "NBNSYS0100016030"], synonyms: [Symposiocladius lignicola]}
  Orthocladius fuscimanus: {rank: species, parent: Orthocladius, checked: EA, code: "50462011", maitland: "50462011", nbn: ["NHMSYS0000551677", "NBNSYS0100004339"]}
  Orthocladius gelidus: {rank: species, parent: Orthocladius, checked: EA, code: "50462012", maitland: "50462012", nbn: ["NHMSYS0000551673", "NBNSYS0000027430"]}
  Orthocladius olivaceus: {rank: species, parent: Orthocladius, checked: EA, code: "50462014", maitland: "50462014", nbn: ["NHMSYS0020063219", "NBNSYS0100004344"]}
  Orthocladius luteipes: {rank: species, parent: Orthocladius, checked: EA, maitland: "50462032", nbn: ["NHMSYS0000551678", "NBNSYS0100014079"]}
  Orthocladius rivicola: {rank: species, parent: Orthocladius, checked: EA, code: "50462033", maitland: "50462033", nbn: ["NHMSYS0000551679", "NBNSYS0100004346"]}
  Orthocladius rivulorum: {rank: species, parent: Orthocladius, checked: EA, code: "50462034", maitland: "50462034", nbn: ["NHMSYS0000551680", "NBNSYS0000027434"]}
  Orthocladius thienemanni: {rank: species, parent: Orthocladius, checked: EA, code: "50462035", maitland: "50462035", nbn: ["NHMSYS0000551681", "NBNSYS0000027435"]}
  Orthocladius dentifer: {rank: species, parent: Orthocladius, checked: EA, code: "50462048", maitland: "50462048", nbn: ["NHMSYS0000352653"]}
  Orthocladius frigidus: {rank: species, parent: Orthocladius, checked: EA, maitland: "50462031", nbn: ["NHMSYS0000551682", "NBNSYS0000027433"]}
  Orthocladius glabripennis: {rank: species, parent: Orthocladius, checked: EA, code: "50462041", maitland: "50462041", nbn: ["NHMSYS0000551683", "NBNSYS0000027436"]}
  Orthocladius maius: {rank: species, parent: Orthocladius, checked: EA, code: "50462049", maitland: "50462049", nbn: ["NHMSYS0000352654", "NBNSYS0100004342"]}
  Orthocladius oblidens: {rank: species, parent: Orthocladius, checked: EA, code: "50462043", maitland: "50462043", nbn: ["NHMSYS0000551674", "NBNSYS0000027437"]}
  Orthocladius rhyacobius: {rank: species, parent: Orthocladius, checked: EA, maitland: "50462044", nbn: ["NHMSYS0000352655", "NBNSYS0000027438"], synonyms: [Orthocladius obumbratus]}
  Orthocladius pedestris: {rank: species, parent: Orthocladius, checked: EA, code: "5046204A", maitland: "50462090", nbn: ["NHMSYS0000352656", "NBNSYS0100004345"]}
  Orthocladius rivinus: {rank: species, parent: Orthocladius, checked: EA, code: "5046204B", maitland: "50462091", nbn: ["NHMSYS0000352657", "NHMSYS0021262055"]}
  Orthocladius rubicundus: {rank: species, parent: Orthocladius, checked: EA, code: "50462045", maitland: "50462045", nbn: ["NHMSYS0000551675", "NBNSYS0000027439"]}
  Orthocladius ruffoi: {rank: species, parent: Orthocladius, checked: EA, code: "5046204C", maitland: "50462092", nbn: ["NHMSYS0000352658", "NBNSYS0100004348"]}
  Orthocladius wetterensis: {rank: species, parent: Orthocladius, checked: EA, code: "50462046", maitland: "50462046", nbn: ["NHMSYS0000551676", "NBNSYS0100004349"]}
  Orthocladius consobrinus: {rank: species, parent: Orthocladius, checked: EA, code: "50462021", maitland: "50462021", nbn: ["NHMSYS0000551684", "NBNSYS0000027432"]}
  Orthocladius holsatus: {rank: species, parent: Orthocladius, checked: EA, code: "50462042", maitland: "50462042", nbn: ["NHMSYS0000551685", "NBNSYS0100004340"]}
  Orthocladius ashei: {rank: species, parent: Orthocladius, checked: EA, code: "50462037", maitland: "50462037", nbn: ["NHMSYS0020475560", "NBNSYS0100004336"]}
  Orthocladius calvus: {rank: species, parent: Orthocladius, checked: EA, code: "50462036", maitland: "50462036", nbn: ["NBNSYS0100004337"]}
  Paratrichocladius: {rank: genus, parent: Cricotopus group, checked: EA, code: "50462300", maitland: "50462300", nbn: ["NHMSYS0000079554", "NHMSYS0020475567", "NHMSYS0021261995"]}
  Paratrichocladius nigritus: {rank: species, parent: Paratrichocladius, checked: SEPA, code: "50462303", maitland: "50462303", nbn: ["NHMSYS0000352665", "NHMSYS0021261990"], synonyms: [Paratrichocladius nigrita]}
  Paratrichocladius rufiventris: {rank: species, parent: Paratrichocladius, checked: EA, code: "50462301", maitland: "50462301", nbn: ["NBNSYS0100004470", "NHMSYS0021261980"]}
  Paratrichocladius skirwithensis: {rank: species, parent: Paratrichocladius, checked: EA, code: "50462302", maitland: "50462302", nbn: ["NBNSYS0100004471", "NHMSYS0021261985"]}
  Diplocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50460600", maitland: "50460600", nbn: ["NBNSYS0000132513"]}
  Diplocladius cultriger: {rank: species, parent: Diplocladius, checked: EA, code: "50460601", maitland: "50460601", nbn: ["NBNSYS0000027406"]}
  Epoicocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463900", maitland: "50463900", nbn: ["NBNSYS0000132920"]}
  Epoicocladius ephemerae: {rank: species, parent: Epoicocladius, code: "50463901", maitland: "50463901", nbn: ["NBNSYS0000027493", "NBNSYS0100003058"], synonyms: [Epoicocladius flavens]}
  Eukiefferiella group: {rank: genus group, parent: Orthocladiinae, checked: SEPA, code: "50460Y00", maitland: "50460Y00", synonyms: [Eukiefferiella/Tvetenia]}
  Eukiefferiella: {rank: genus, parent: Eukiefferiella group, checked: EA, code: "50460800", maitland: "50460800", nbn: ["NBNSYS0000133063", "NHMSYS0020475526"]}
  Eukiefferiella ancyla: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460813", maitland: "50460813", nbn: ["NHMSYS0020475527", "NBNSYS0100003096"]}
  Eukiefferiella brevicalcar: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460801", maitland: "50460801", nbn: ["NBNSYS0000027407"]}
  Eukiefferiella claripennis: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460802", maitland: "50460802", nbn: ["NBNSYS0000027409"]}
  Eukiefferiella clypeata: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460803", maitland: "50460803", nbn: ["NBNSYS0000027410"]}
  Eukiefferiella coerulescens: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460804", maitland: "50460804", nbn: ["NBNSYS0000027411"]}
  Eukiefferiella devonica: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460805", maitland: "50460805", nbn: ["NBNSYS0000027412"]}
  Eukiefferiella dittmari: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460806", maitland: "50460806", nbn: ["NBNSYS0100003097"]}
  Eukiefferiella fuldensis: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460807", maitland: "50460807", nbn: ["NBNSYS0100003099"]}
  Eukiefferiella gracei: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460808", maitland: "50460808", nbn: ["NBNSYS0000027414"]}
  Eukiefferiella ilkleyensis: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460809", maitland: "50460809", nbn: ["NBNSYS0000027415"]}
  Eukiefferiella minor: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460811", maitland: "50460811", nbn: ["NBNSYS0000027416"]}
  Eukiefferiella tirolensis: {rank: species, parent: Eukiefferiella, checked: EA, code: "50460812", maitland: "50460812", nbn: ["NBNSYS0100003100"]}
  Eukiefferiella fittkaui: {rank: species, parent: Eukiefferiella, checked: SEPA, code: "50460814", maitland: "50460814"}
  Tvetenia: {rank: genus, parent: Eukiefferiella group, checked: EA, code: "50463200", maitland: "50463200", nbn: ["NHMSYS0000079502", "NHMSYS0020475604"]}
  Tvetenia bavarica: {rank: species, parent: Tvetenia, checked: EA, code: "50463201", maitland: "50463201", nbn: ["NBNSYS0100005923"]}
  Tvetenia calvescens: {rank: species, parent: Tvetenia, checked: EA, code: "50463202", maitland: "50463202", nbn: ["NBNSYS0100005924"]}
  Tvetenia verralli: {rank: species, parent: Tvetenia, checked: EA, code: "50463204", maitland: "50463204", nbn: ["NBNSYS0100005926"]}
  Tvetenia discoloripes group: {rank: species group, parent: Tvetenia, checked: SEPA}
  Tvetenia discoloripes: {rank: species, parent: Tvetenia discoloripes group, checked: EA, code: "50463203", maitland: "50463203", nbn: ["NBNSYS0100005925"]}
  Eurycnemus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50461000", maitland: "50461000", nbn: ["NBNSYS0000133120"]}
  Eurycnemus crassipes: {rank: species, parent: Eurycnemus, checked: EA, code: "50461001", maitland: "50461001", nbn: ["NBNSYS0000027418"]}
  Gymnometriocnemus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464000", maitland: "50464000", nbn: ["NBNSYS0000133538", "NBNSYS0100012289", "NBNSYS0100012290"]}
  Gymnometriocnemus brevitarsis: {rank: species, parent: Gymnometriocnemus, checked: EA, code: "50464001", maitland: "50464001", nbn: ["NBNSYS0000027494"]}
  Gymnometriocnemus brumalis: {rank: species, parent: Gymnometriocnemus, checked: EA, code: "50464012", maitland: "50464021", nbn: ["NBNSYS0000027495"]}
  Heleniella: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464100", maitland: "50464100", nbn: ["NBNSYS0000133678"]}
  Heleniella ornaticollis: {rank: species, parent: Heleniella, checked: EA, code: "50464101", maitland: "50464101", nbn: ["NBNSYS0000027497"]}
  Heterotanytarsus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50461200", maitland: "50461200", nbn: ["NBNSYS0000133818"]}
  Heterotanytarsus apicalis: {rank: species, parent: Heterotanytarsus, checked: EA, code: "50461201", maitland: "50461201", nbn: ["NBNSYS0000027423"]}
  Heterotrissocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50461300", maitland: "50461300", nbn: ["NBNSYS0000133821"]}
  Heterotrissocladius grimshawi: {rank: species, parent: Heterotrissocladius, checked: EA, code: "50461301", maitland: "50461301", nbn: ["NBNSYS0000027424"]}
  Heterotrissocladius marcidus: {rank: species, parent: Heterotrissocladius, checked: EA, code: "50461302", maitland: "50461302", nbn: ["NBNSYS0000027425"]}
  Heterotrissocladius brundini: {rank: species, parent: Heterotrissocladius, checked: EA, code: "50461303", maitland: "50461303", nbn: ["NBNSYS0100003458"]}
  Heterotrissocladius subpilosus: {rank: species, parent: Heterotrissocladius, checked: EA, nbn: ["NHMSYS0001697252"]}
  Hydrobaenus group: {rank: genus group, parent: Orthocladiinae, checked: SEPA, code: "50461Z00", maitland: "50461400"}
  Hydrobaenus: {rank: genus, parent: Hydrobaenus group, checked: EA, nbn: ["NHMSYS0020063207", "NHMSYS0020930726"]}
  Hydrobaenus distylus: {rank: species, parent: Hydrobaenus, checked: EA, nbn: ["NHMSYS0020063208", "NHMSYS0021262005"]}
  Krenosmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464200", maitland: "50464200", nbn: ["NBNSYS0000134259"]}
  Krenosmittia boreoalpina: {rank: species, parent: Krenosmittia, checked: EA, code: "50464201", maitland: "50464201", nbn: ["NBNSYS0100003644"]}
  Krenosmittia camptophleps: {rank: species, parent: Krenosmittia, maitland: "50464202", nbn: ["NBNSYS0100012658", "NBNSYS0000027498"], synonyms: [Krenosmittia camptophelps]}
  Limnophyes: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464300", maitland: "50464300", nbn: ["NBNSYS0000134609", "NHMSYS0000719216", "NHMSYS0000352645"], synonyms: [Limnophyes PE1a, Lymnophyes]}
  Limnophyes spinigus: {rank: species, parent: Limnophyes, checked: EA, code: "50464319", maitland: "50464319", nbn: ["NHMSYS0020063210", "NHMSYS0000352646"], synonyms: [Lymnophyes spinigus]}
  Limnophyes minimus: {rank: species, parent: Limnophyes, checked: EA, code: "50464305", maitland: "50464305", nbn: ["NBNSYS0000027499", "NBNSYS0000027502"], synonyms: [Limnophyes exiguus]}
  Limnophyes pumilio: {rank: species, parent: Limnophyes, checked: EA, code: "50464302", maitland: "50464302", nbn: ["NBNSYS0000027504"]}
  Limnophyes gurgicola: {rank: species, parent: Limnophyes, checked: EA, code: "50464303", maitland: "50464303", nbn: ["NBNSYS0000027500"]}
  Limnophyes habilis: {rank: species, parent: Limnophyes, checked: EA, code: "50464304", maitland: "50464304", nbn: ["NBNSYS0000027501", "NBNSYS0000027505"], synonyms: [Limnophyes truncorum]}
  Limnophyes paludis: {rank: species, parent: Limnophyes, checked: EA, code: "50464306", maitland: "50464306", nbn: ["NBNSYS0100003759"]}
  Limnophyes pentaplastus: {rank: species, parent: Limnophyes, checked: EA, code: "50464307", maitland: "50464307", nbn: ["NBNSYS0100003760"]}
  Limnophyes edwardsi: {rank: species, parent: Limnophyes, checked: EA, code: "50464308", maitland: "50464308", nbn: ["NBNSYS0100003756"]}
  Limnophyes scalpellatus: {rank: species, parent: Limnophyes, checked: EA, maitland: "50464309", nbn: ["NBNSYS0100012822"]}
  Limnophyes asquamatus: {rank: species, parent: Limnophyes, checked: EA, code: "50464311", maitland: "50464311", nbn: ["NBNSYS0100003753", "NBNSYS0100020178"]}
  Limnophyes angelicae: {rank: species, parent: Limnophyes, checked: EA, code: "50464313", maitland: "50464313", nbn: ["NBNSYS0100003752"]}
  Limnophyes brachytomus: {rank: species, parent: Limnophyes, checked: EA, code: "50464314", maitland: "50464314", nbn: ["NBNSYS0100003754"]}
  Limnophyes difficilis: {rank: species, parent: Limnophyes, checked: EA, code: "50464315", maitland: "50464315", nbn: ["NBNSYS0100003755"]}
  Limnophyes natalensis: {rank: species, parent: Limnophyes, checked: EA, code: "50464316", maitland: "50464316", nbn: ["NBNSYS0100003757"]}
  Limnophyes ninae: {rank: species, parent: Limnophyes, checked: EA, code: "50464317", maitland: "50464317", nbn: ["NBNSYS0100003758"]}
  Limnophyes punctipennis: {rank: species, parent: Limnophyes, checked: EA, code: "50464318", maitland: "50464318", nbn: ["NBNSYS0100003761"]}
  Metriocnemus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464500", maitland: "50464500", nbn: ["NBNSYS0000135110"]}
  Metriocnemus eurynotus: {rank: species, parent: Metriocnemus, checked: EA, maitland: "50464506", nbn: ["NBNSYS0100004033", "NBNSYS0100013079", "NBNSYS0000027514"], synonyms: [Metriocnemus obscuripes, Metriocnemus hygropetricus]}
  Metriocnemus albolineatus: {rank: species, parent: Metriocnemus, maitland: "50464501", nbn: ["NBNSYS0000027508", "NBNSYS0100004031"], synonyms: [Metriocnemus atratulus]}
  Metriocnemus atriclavus: {rank: species, parent: Metriocnemus, checked: EA, code: "50464502", maitland: "50464502", nbn: ["NBNSYS0000027509"]}
  Metriocnemus cavicola: {rank: species, parent: Metriocnemus, checked: EA, code: "50464503", maitland: "50464503", nbn: ["NBNSYS0000027510"]}
  Metriocnemus fuscipes: {rank: species, parent: Metriocnemus, checked: EA, code: "50464504", maitland: "50464504", nbn: ["NBNSYS0000027511"]}
  Metriocnemus picipes: {rank: species, parent: Metriocnemus, checked: EA, code: "50464508", maitland: "50464508", nbn: ["NBNSYS0000027515"]}
  Metriocnemus terrester: {rank: species, parent: Metriocnemus, checked: EA, code: "50464509", maitland: "50464509", nbn: ["NBNSYS0100004035"]}
  Metriocnemus tristellus: {rank: species, parent: Metriocnemus, checked: EA, code: "50464511", maitland: "50464511", nbn: ["NBNSYS0000027516"]}
  Metriocnemus ursinus: {rank: species, parent: Metriocnemus, checked: EA, code: "50464512", maitland: "50464512", nbn: ["NBNSYS0100004036"]}
  Metriocnemus beringiensis: {rank: species, parent: Metriocnemus, checked: SEPA, code: "50464513", maitland: "50464513"}
  Nanocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50461800", maitland: "50461800", nbn: ["NHMSYS0000079156", "NHMSYS0020475550"]}
  Nanocladius dichromus: {rank: species, parent: Nanocladius, checked: EA, maitland: "50461802", nbn: ["NHMSYS0000719225", "NBNSYS0100004182"], synonyms: [Nanocladius bicolor]}
  Nanocladius balticus: {rank: species, parent: Nanocladius, checked: EA, code: "50461801", maitland: "50461801", nbn: ["NBNSYS0100004181"]}
  Nanocladius rectinervis: {rank: species, parent: Nanocladius, checked: EA, code: "50461803", maitland: "50461803", nbn: ["NBNSYS0100004183"]}
  Paracladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50462100", maitland: "50462100", nbn: ["NBNSYS0000136067"]}
  Paracladius conversus: {rank: species, parent: Paracladius, checked: EA, code: "50462101", maitland: "50462101", nbn: ["NBNSYS0000027441"]}
  Parakiefferiella: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464700", maitland: "50464700", nbn: ["NBNSYS0000136086", "NHMSYS0000352661", "NHMSYS0020475565"], synonyms: [Parakiefferiella Pe1]}
  Parakiefferiella fennica: {rank: species, parent: Parakiefferiella, checked: EA, code: "50464703", maitland: "50464703", nbn: ["NBNSYS0100004441"]}
  Parakiefferiella scandica: {rank: species, parent: Parakiefferiella, checked: EA, code: "50464706", maitland: "50464706", nbn: ["NBNSYS0100027551"]}
  Parakiefferiella smolandica: {rank: species, parent: Parakiefferiella, checked: EA, code: "50464704", maitland: "50464704", nbn: ["NHMSYS0000524738", "NBNSYS0100004442"]}
  Parakiefferiella bathophila: {rank: species, parent: Parakiefferiella, checked: EA, code: "50464701", maitland: "50464701", nbn: ["NBNSYS0000027520"]}
  Parakiefferiella coronata: {rank: species, parent: Parakiefferiella, checked: EA, code: "50464702", maitland: "50464702", nbn: ["NBNSYS0000027521"]}
  Parakiefferiella wuelkeri: {rank: species, parent: Parakiefferiella, checked: SEPA, code: "50464705", maitland: "50464705"}
  Parametriocnemus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464900", maitland: "50464900", nbn: ["NBNSYS0000136106"]}
  Parametriocnemus boreoalpinus: {rank: species, parent: Parametriocnemus, checked: EA, code: "50464901", maitland: "50464901", nbn: ["NBNSYS0100004445"]}
  Parametriocnemus stylatus: {rank: species, parent: Parametriocnemus, checked: EA, code: "50464902", maitland: "50464902", nbn: ["NBNSYS0000027523"]}
  Paraphaenocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465000", maitland: "50465000", nbn: ["NBNSYS0000136113", "NHMSYS0020234004"]}
  Paraphaenocladius exagitans: {rank: species, parent: Paraphaenocladius, checked: EA, nbn: ["NHMSYS0000079246", "NBNSYS0100004451"], synonyms: [Paraphaenocladius exagitans subsp. monticola]}
  Paraphaenocladius impensus: {rank: species, parent: Paraphaenocladius, checked: EA, code: "50465002", maitland: "50465002", nbn: ["NHMSYS0000352664", "NBNSYS0000027525"], synonyms: [Paraphaenocladius impensis]}
  Paraphaenocladius pseudirritus: {rank: species, parent: Paraphaenocladius, checked: EA, code: "50465005", maitland: "50465005", nbn: ["NBNSYS0100004452"], synonyms: [Paraphaenocladius pseudirritis]}
  Paraphaenocladius cuneatus: {rank: species, parent: Paraphaenocladius, checked: EA, code: "50465001", maitland: "50465001", nbn: ["NBNSYS0000027524"]}
  Paraphaenocladius irritus: {rank: species, parent: Paraphaenocladius, checked: EA, code: "50465003", maitland: "50465003", nbn: ["NBNSYS0000027526"]}
  Paraphaenocladius penerasus: {rank: species, parent: Paraphaenocladius, checked: EA, code: "50465004", maitland: "50465004", nbn: ["NBNSYS0000027527"]}
  Parasmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465100", maitland: "50465100", nbn: ["NBNSYS0100014179", "NHMSYS0020930813"]}
  Parasmittia carinata: {rank: species, parent: Parasmittia, checked: EA, code: "50465101", maitland: "50465101", nbn: ["NBNSYS0100014180"]}
  Paratrissocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465200", maitland: "50465200", nbn: ["NBNSYS0000136141"]}
  Paratrissocladius excerptus: {rank: species, parent: Paratrissocladius, checked: EA, code: "50465201", maitland: "50465201", nbn: ["NBNSYS0100004365", "NBNSYS0100004472"]}
  Psectrocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50462700", maitland: "50462700", nbn: ["NBNSYS0000136966", "NHMSYS0000352679", "NHMSYS0020475583", "NBNSYS0100014862", "NBNSYS0100014860", "NBNSYS0100014861", "NBNSYS0100014863", "NBNSYS0100020279", "NBNSYS0100020284", "NHMSYS0000841265"], synonyms: [Psectrocladius sp A]}
  Psectrocladius brehmi: {rank: species, parent: Psectrocladius, checked: EA, nbn: ["NHMSYS0020063224", "NHMSYS0000352678"]}
  Psectrocladius oxyura: {rank: species, parent: Psectrocladius, checked: EA, code: "5046274B", maitland: "50462790", nbn: ["NHMSYS0020063225", "NBNSYS0100004899"]}
  Psectrocladius calcaratus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462711", maitland: "50462711", nbn: ["NBNSYS0000027446"]}
  Psectrocladius obvius: {rank: species, parent: Psectrocladius, checked: EA, code: "50462721", maitland: "50462721", nbn: ["NBNSYS0000027447"]}
  Psectrocladius platypus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462722", maitland: "50462722", nbn: ["NBNSYS0000027448"]}
  Psectrocladius barbatipes: {rank: species, parent: Psectrocladius, checked: EA, code: "50462731", maitland: "50462731", nbn: ["NBNSYS0100004895"]}
  Psectrocladius barbimanus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462741", maitland: "50462741", nbn: ["NBNSYS0000027449"]}
  Psectrocladius bisetus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462742", maitland: "50462742", nbn: ["NBNSYS0100004896"]}
  Psectrocladius fennicus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462743", maitland: "50462743", nbn: ["NBNSYS0000027451"]}
  Psectrocladius limbatellus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462744", maitland: "50462744", nbn: ["NBNSYS0000027452"]}
  Psectrocladius octomaculatus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462745", maitland: "50462745", nbn: ["NBNSYS0100004897"]}
  Psectrocladius oligosetus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462746", maitland: "50462746", nbn: ["NBNSYS0100004898"]}
  Psectrocladius psilopterus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462747", maitland: "50462747", nbn: ["NBNSYS0000027453"]}
  Psectrocladius schlienzi: {rank: species, parent: Psectrocladius, checked: EA, code: "50462748", maitland: "50462748", nbn: ["NBNSYS0100004900"]}
  Psectrocladius sordidellus: {rank: species, parent: Psectrocladius, checked: EA, code: "50462749", maitland: "50462749", nbn: ["NBNSYS0000027454"]}
  Psectrocladius ventricosus: {rank: species, parent: Psectrocladius, checked: EA, code: "5046274A", maitland: "50462751", nbn: ["NBNSYS0100004901"]}
  Pseudorthocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465300", maitland: "50465300", nbn: ["NBNSYS0000137052", "NHMSYS0000352682"], synonyms: [Pseudorthocladius Pe3]}
  Pseudorthocladius cranstoni: {rank: species, parent: Pseudorthocladius, checked: EA, code: "50465301", maitland: "50465301", nbn: ["NBNSYS0100004929", "NHMSYS0021262060"]}
  Pseudorthocladius curtistylus: {rank: species, parent: Pseudorthocladius, checked: EA, code: "50465302", maitland: "50465302", nbn: ["NBNSYS0000027530"]}
  Pseudorthocladius filiformis: {rank: species, parent: Pseudorthocladius, checked: EA, code: "50465303", maitland: "50465303", nbn: ["NBNSYS0000027531"]}
  Pseudorthocladius pilosipennis: {rank: species, parent: Pseudorthocladius, checked: EA, code: "50465304", maitland: "50465304", nbn: ["NBNSYS0000027532"]}
  Pseudorthocladius rectangilobus: {rank: species, parent: Pseudorthocladius, checked: SEPA, code: "50465305", maitland: "50465305"}
  Pseudosmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465400", maitland: "50465400", nbn: ["NBNSYS0000137059", "NHMSYS0000551687", "NBNSYS0100027622"], synonyms: [Pseudosmittia Pe2]}
  Pseudosmittia arenaria: {rank: species, parent: Pseudosmittia, checked: EA, nbn: ["NHMSYS0000352683", "NHMSYS0021261970"]}
  Pseudosmittia baueri: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465409", maitland: "50465409", nbn: ["NBNSYS0100004932"]}
  Pseudosmittia oxoniana: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465413", maitland: "50465413", nbn: ["NBNSYS0100004935", "NBNSYS0000027538", "NHMSYS0021262015"], synonyms: [Pseudosmittia recta]}
  Pseudosmittia ruttneri: {rank: species, parent: Pseudosmittia, checked: EA, nbn: ["NHMSYS0000352684", "NHMSYS0021262020"]}
  Pseudosmittia albipennis: {rank: species, parent: Pseudosmittia, checked: SEPA, code: "50465403", maitland: "50465491", nbn: ["NBNSYS0000027518", "NBNSYS0000027535", "NHMSYS0020706057"], synonyms: [Orthosmittia albipennis, Pseudosmittia curticosta]}
  Pseudosmittia angusta: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465401", maitland: "50465401", nbn: ["NBNSYS0000027533"]}
  Pseudosmittia conjuncta: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465402", maitland: "50465402", nbn: ["NBNSYS0000027534"]}
  Pseudosmittia forcipata: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465404", maitland: "50465404", nbn: ["NBNSYS0000027536"]}
  Pseudosmittia gracilis: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465405", maitland: "50465405", nbn: ["NBNSYS0000027537"]}
  Pseudosmittia trilobata: {rank: species, parent: Pseudosmittia, checked: EA, code: "50465408", maitland: "50465408", nbn: ["NBNSYS0000027540"]}
  Pseudosmittia holsata: {rank: species, parent: Pseudosmittia, checked: SEPA, code: "50465411", maitland: "50465411"}
  Pseudosmittia obtusa: {rank: species, parent: Pseudosmittia, checked: SEPA, code: "50465412", maitland: "50465412"}
  Rheocricotopus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50462800", maitland: "50462800", nbn: ["NBNSYS0000050291", "NHMSYS0020475587", "NHMSYS0020475588", "NBNSYS0100027606", "NHMSYS0000841084"]}
  Rheocricotopus atripes: {rank: species, parent: Rheocricotopus, checked: EA, code: "50462811", maitland: "50462801", nbn: ["NBNSYS0100005116"]}
  Rheocricotopus chalybeatus: {rank: species, parent: Rheocricotopus, checked: EA, code: "50462812", maitland: "50462802", nbn: ["NBNSYS0000027456"]}
  Rheocricotopus effusus: {rank: species, parent: Rheocricotopus, checked: EA, code: "50462821", maitland: "50462803", nbn: ["NBNSYS0000027458"]}
  Rheocricotopus fuscipes: {rank: species, parent: Rheocricotopus, checked: EA, code: "50462822", maitland: "50462804", nbn: ["NBNSYS0100005117"]}
  Rheocricotopus glabricollis: {rank: species, parent: Rheocricotopus, checked: EA, code: "50462813", maitland: "50462805", nbn: ["NBNSYS0000027460"]}
  Rheocricotopus tirolus: {rank: species, parent: Rheocricotopus, checked: SEPA, code: "50462814", maitland: "50462814", nbn: ["NBNSYS0100014993", "NBNSYS0100005118"], synonyms: [Rheocricotopus tirolensis]}
  Smittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465600", maitland: "50465600", nbn: ["NBNSYS0000137817", "NBNSYS0000135909"], synonyms: [Orthosmittia]}
  Smittia brevifurcata: {rank: species, parent: Smittia, checked: SEPA, code: "50465609", maitland: "50465609", nbn: ["NBNSYS0000027519", "NHMSYS0020706058"], synonyms: [Orthosmittia brevifurcata]}
  Smittia aterrima: {rank: species, parent: Smittia, checked: EA, code: "50465601", maitland: "50465601", nbn: ["NBNSYS0000027541"]}
  Smittia contingens: {rank: species, parent: Smittia, checked: EA, code: "50465602", maitland: "50465602", nbn: ["NBNSYS0000027542"]}
  Smittia edwardsi: {rank: species, parent: Smittia, checked: EA, code: "50465603", maitland: "50465603", nbn: ["NBNSYS0000027543"]}
  Smittia foliacea: {rank: species, parent: Smittia, checked: EA, code: "50465604", maitland: "50465604", nbn: ["NBNSYS0000027544", "NHMSYS0021262065"]}
  Smittia leucopogon: {rank: species, parent: Smittia, checked: EA, code: "50465605", maitland: "50465605", nbn: ["NBNSYS0000027545"]}
  Smittia nudipennis: {rank: species, parent: Smittia, checked: EA, code: "50465606", maitland: "50465606", nbn: ["NBNSYS0000027546"]}
  Smittia pratorum: {rank: species, parent: Smittia, checked: EA, code: "50465607", maitland: "50465607", nbn: ["NBNSYS0000027547"]}
  Smittia amoena: {rank: species, parent: Smittia, checked: SEPA, code: "50465611", maitland: "50465611"}
  Smittia superata: {rank: species, parent: Smittia, checked: SEPA, code: "50465612", maitland: "50465612"}
  Synorthocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50462900", maitland: "50462900", nbn: ["NBNSYS0000138176"]}
  Synorthocladius semivirens: {rank: species, parent: Synorthocladius, checked: EA, code: "50462901", maitland: "50462901", nbn: ["NBNSYS0000027461"]}
  Thienemannia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465800", maitland: "50465800", nbn: ["NBNSYS0000138409"]}
  Thienemannia gracilis: {rank: species, parent: Thienemannia, checked: EA, code: "50465801", maitland: "50465801", nbn: ["NBNSYS0000027549"]}
  Thienemannia gracei: {rank: species, parent: Thienemannia, checked: SEPA, code: "50465802", maitland: "50465802", nbn: ["NBNSYS0000027512", "NBNSYS0100005801"], synonyms: [Metriocnemus gracei]}
  Thienemannia fulvofasciata: {rank: species, parent: Thienemannia, checked: SEPA, code: "50465803", maitland: "50465803"}
  Thienemanniella: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465900", maitland: "50465900", nbn: ["NBNSYS0000138410", "NHMSYS0000352705", "NHMSYS0000352704"], synonyms: [Thienemanniella Pe2a]}
  Thienemanniella acuticornis: {rank: species, parent: Thienemanniella, checked: EA, code: "50465901", maitland: "50465901", nbn: ["NBNSYS0100005802"]}
  Thienemanniella clavicornis: {rank: species, parent: Thienemanniella, checked: EA, code: "50465902", maitland: "50465902", nbn: ["NBNSYS0000027550"]}
  Thienemanniella flavescens: {rank: species, parent: Thienemanniella, checked: EA, code: "50465903", maitland: "50465903", nbn: ["NBNSYS0000027551"]}
  Thienemanniella lutea: {rank: species, parent: Thienemanniella, checked: EA, code: "50465904", maitland: "50465904", nbn: ["NBNSYS0000027552"]}
  Thienemanniella majuscula: {rank: species, parent: Thienemanniella, checked: EA, code: "50465905", maitland: "50465905", nbn: ["NBNSYS0000027553"]}
  Thienemanniella obscura: {rank: species, parent: Thienemanniella, checked: EA, code: "50465906", maitland: "50465906", nbn: ["NBNSYS0100005803"]}
  Thienemanniella vittata: {rank: species, parent: Thienemanniella, checked: EA, code: "50465907", maitland: "50465907", nbn: ["NBNSYS0000027555"]}
  Zalutschia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463300", maitland: "50463300", nbn: ["NBNSYS0000138989"]}
  Zalutschia humphriesiae: {rank: species, parent: Zalutschia, maitland: "50463301", nbn: ["NBNSYS0100016549", "NBNSYS0000027678"], synonyms: [Zalutschia humphresiae]}
  Tokunagaia: {rank: genus, parent: Orthocladiinae, checked: SEPA, code: "50466400", maitland: "50466400"}
  Tokunagaia tonolli: {rank: species, parent: Tokunagaia, checked: SEPA, code: "50466401", maitland: "50466401"}
  Clunio: {rank: genus, parent: Orthocladiinae, checked: EA, nbn: ["NBNSYS0000131759"]}
  Clunio marinus: {rank: species, parent: Clunio, checked: EA, nbn: ["NBNSYS0000027483"]}
  Corynoneurella: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50466500", maitland: "50466500", nbn: ["NHMSYS0000078815"]}
  Corynoneurella paludosa: {rank: species, parent: Corynoneurella, checked: EA, code: "50466501", maitland: "50466501", nbn: ["NBNSYS0100002588"]}
  Euryhapsis: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50466100", maitland: "50466100", nbn: ["NHMSYS0000078924"]}
  Georthocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50466000", maitland: "50466000", nbn: ["NHMSYS0000078944"]}
  Georthocladius luteicornis: {rank: species, parent: Georthocladius, checked: EA, code: "50466001", maitland: "50466001", nbn: ["NBNSYS0100003253"]}
  Paracricotopus: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50466200", maitland: "50466200", nbn: ["NHMSYS0000079236"]}
  Paracricotopus niger: {rank: species, parent: Paracricotopus, checked: EA, code: "50466201", maitland: "50466201", nbn: ["NBNSYS0100004433"]}
  Paralimnophyes: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464800", maitland: "50464800", nbn: ["NBNSYS0000136093"]}
  Paralimnophyes longiseta: {rank: species, parent: Paralimnophyes, checked: EA, maitland: "50464801", nbn: ["NHMSYS0000719226", "NBNSYS0000027522"], synonyms: [Paralimnophyes hydrophilus]}
  Halocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50461100", maitland: "50461100", nbn: ["NBNSYS0000133609", "NBNSYS0100012369", "NBNSYS0100012370", "NHMSYS0000841214", "NBNSYS0100020170"]}
  Halocladius fucicola: {rank: species, parent: Halocladius, checked: EA, code: "50461111", maitland: "50461111", nbn: ["NBNSYS0000027420"]}
  Halocladius variabilis: {rank: species, parent: Halocladius, checked: EA, code: "50461112", maitland: "50461112", nbn: ["NBNSYS0000027421"]}
  Halocladius varians: {rank: species, parent: Halocladius, checked: EA, code: "50461113", maitland: "50461113", nbn: ["NBNSYS0000027422"]}
  Halocladius braunsi: {rank: species, parent: Halocladius, checked: EA, code: "50461121", maitland: "50461121", nbn: ["NBNSYS0100003324"]}
  Trissocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463100", maitland: "50463100", nbn: ["NBNSYS0000138674"]}
  Trissocladius brevipalpis: {rank: species, parent: Trissocladius, checked: EA, code: "50463101", maitland: "50463101", nbn: ["NBNSYS0100005913"]}
  Camptocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50463600", maitland: "50463600", nbn: ["NBNSYS0000131214"]}
  Camptocladius stercorarius: {rank: species, parent: Camptocladius, checked: EA, code: "50463601", maitland: "50463601", nbn: ["NBNSYS0000027476", "NBNSYS0000027539"], synonyms: [Pseudosmittia scotica]}
  Mesosmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50464400", maitland: "50464400", nbn: ["NBNSYS0000135073"]}
  Mesosmittia flexuella: {rank: species, parent: Mesosmittia, checked: EA, code: "50464401", maitland: "50464401", nbn: ["NBNSYS0000027507"]}
  Rheosmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465500", maitland: "50465500", nbn: ["NHMSYS0000079370"]}
  Rheosmittia spinicornis: {rank: species, parent: Rheosmittia, checked: EA, code: "50465501", maitland: "50465501", nbn: ["NBNSYS0100005119"]}
  Thalassosmittia: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50465700", maitland: "50465700", nbn: ["NBNSYS0000138346"]}
  Thalassosmittia thalassophila: {rank: species, parent: Thalassosmittia, checked: EA, code: "50465701", maitland: "50465701", nbn: ["NBNSYS0100005788"]}
  Parorthocladius: {rank: genus, parent: Orthocladiinae, checked: EA, code: "50466300", maitland: "50466300", nbn: ["NHMSYS0020475568", "NHMSYS0000079256"], synonyms: [Parothocladius]}
  Parorthocladius nudipennis: {rank: species, parent: Parorthocladius, checked: EA, code: "50466301", maitland: "50466301", nbn: ["NHMSYS0020475569", "NBNSYS0100004482"], synonyms: [Parothocladius nudipennis]}
  Chironominae: {rank: subfamily, parent: Chironomidae}
  Chironomini: {rank: tribe, parent: Chironominae, checked: EA, code: "50470000", maitland: "50470000", nbn: ["NBNSYS0100010017", "NHMSYS0000704347"]}
  Chironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50470300", maitland: "50470300", nbn: ["NBNSYS0000037247", "NHMSYS0000352605", "NHMSYS0000551642", "NHMSYS0020233893", "NHMSYS0000524302", "NHMSYS0020475494", "NBNSYS0100010018", "NBNSYS0100010019", "NBNSYS0100010020", "NBNSYS0100019686", "NHMSYS0000841170", "NBNSYS0100019664", "NHMSYS0000841038"], synonyms: [Chironomus Pe 24, Chironomus Pe 28, Chironomus Pe 32]}
  Chironomus anthracinus: {rank: species, parent: Chironomus, checked: EA, code: "50470332", maitland: "50470332", nbn: ["NBNSYS0000027559"]}
  Chironomus plumosus group: {rank: species group, parent: Chironomus, checked: EA, nbn: ["NHMSYS0020475495"]}
  Chironomus plumosus: {rank: species, parent: Chironomus plumosus group, checked: EA, code: "5047033E", maitland: "50470345", nbn: ["NBNSYS0000027570"]}
  Chironomus riparius: {rank: species, parent: Chironomus, checked: EA, code: "5047033H", maitland: "50470348", nbn: ["NBNSYS0000027573"]}
  Chironomus macani: {rank: species, parent: Chironomus, checked: EA, code: "50470321", maitland: "50470321", nbn: ["NHMSYS0020063195", "NBNSYS0100002347"]}
  Chironomus prasinus: {rank: species, parent: Chironomus, checked: EA, code: "5047033F", maitland: "50470346", nbn: ["NHMSYS0000719260", "NBNSYS0000027571"]}
  Chironomus venustus: {rank: species, parent: Chironomus, checked: EA, code: "5047033L", maitland: "50470352", nbn: ["NHMSYS0000719261", "NBNSYS0000027563", "NHMSYS0000704343"]}
  Chironomus carbonarius: {rank: species, parent: Chironomus, checked: EA, code: "50470363", maitland: "50470396", nbn: ["NHMSYS0000551643", "NHMSYS0000352634", "NHMSYS0021261815"], synonyms: [Enfeldia carbonaria]}
  Chironomus dissidens: {rank: species, parent: Chironomus, checked: EA, code: "50470361", maitland: "50470397", nbn: ["NHMSYS0000352606", "NBNSYS0000027592", "NBNSYS0100002344"], synonyms: [Einfeldia dissidens]}
  Chironomus dorsalis: {rank: species, parent: Chironomus, checked: EA, code: "50470335", maitland: "50470335", nbn: ["NHMSYS0000719259", "NBNSYS0000027562", "NBNSYS0100002346", "NHMSYS0021261825", "NHMSYS0021261845"], synonyms: [Chironomus longipes]}
  Chironomus bernensis: {rank: species, parent: Chironomus, checked: EA, nbn: ["NBNSYS0100002342"]}
  Chironomus commutatus: {rank: species, parent: Chironomus, checked: EA, nbn: ["NBNSYS0100002343"]}
  Chironomus crassimanus: {rank: species, parent: Chironomus, checked: EA, code: "5047033R", maitland: "50470388", nbn: ["NHMSYS0020063196"]}
  Chironomus entis: {rank: species, parent: Chironomus, checked: EA, code: "5047033S", maitland: "50470389", nbn: ["NHMSYS0001388923"]}
  Chironomus aprilinus: {rank: species, parent: Chironomus, checked: EA, code: "50470333", maitland: "50470333", nbn: ["NHMSYS0001696780", "NBNSYS0000027560", "NHMSYS0021052932"], synonyms: [Chironomus halophilus]}
  Chironomus holomelas: {rank: species, parent: Chironomus, checked: EA, code: "5047033T", maitland: "50470390", nbn: ["NHMSYS0000524301"]}
  Chironomus lacunarius: {rank: species, parent: Chironomus, checked: EA, code: "5047033M", maitland: "50470391", nbn: ["NBNSYS0100002345"], synonyms: [Chironomus lacunaris]}
  Chironomus nudiventris: {rank: species, parent: Chironomus, checked: EA, code: "5047033Q", maitland: "50470392", nbn: ["NHMSYS0000352607"]}
  Chironomus piger: {rank: species, parent: Chironomus, checked: EA, code: "5047033N", maitland: "50470393", nbn: ["NBNSYS0100002350"]}
  Chironomus pallidivittatus: {rank: species, parent: Chironomus, checked: EA, code: "50470311", maitland: "50470311", nbn: ["NBNSYS0100002349"]}
  Chironomus tentans: {rank: species, parent: Chironomus, checked: EA, code: "50470312", maitland: "50470312", nbn: ["NBNSYS0100002353"]}
  Chironomus annularius: {rank: species, parent: Chironomus, checked: EA, code: "50470331", maitland: "50470331", nbn: ["NBNSYS0100002341"]}
  Chironomus cingulatus: {rank: species, parent: Chironomus, checked: EA, code: "50470334", maitland: "50470334", nbn: ["NBNSYS0000027561"]}
  Chironomus inermifrons: {rank: species, parent: Chironomus, checked: EA, code: "50470336", maitland: "50470336", nbn: ["NBNSYS0000027564"]}
  Chironomus longistylus: {rank: species, parent: Chironomus, checked: EA, code: "50470338", maitland: "50470338", nbn: ["NBNSYS0000027565"]}
  Chironomus lugubris: {rank: species, parent: Chironomus, checked: EA, code: "50470339", maitland: "50470339", nbn: ["NBNSYS0000027566"]}
  Chironomus luridus: {rank: species, parent: Chironomus, checked: EA, code: "5047033A", maitland: "50470341", nbn: ["NBNSYS0000027567"]}
  Chironomus nuditarsis: {rank: species, parent: Chironomus, checked: EA, code: "5047033B", maitland: "50470342", nbn: ["NBNSYS0100010021", "NBNSYS0100002348"]}
  Chironomus obtusidens: {rank: species, parent: Chironomus, checked: EA, code: "5047033C", maitland: "50470343", nbn: ["NBNSYS0000027568"]}
  Chironomus pilicornis: {rank: species, parent: Chironomus, checked: EA, code: "5047033D", maitland: "50470344", nbn: ["NBNSYS0000027569"]}
  Chironomus pseudothummi: {rank: species, parent: Chironomus, checked: EA, code: "5047033G", maitland: "50470347", nbn: ["NBNSYS0000027572"]}
  Chironomus salinarius: {rank: species, parent: Chironomus, checked: EA, code: "5047033J", maitland: "50470349", nbn: ["NBNSYS0000027574", "NHMSYS0021052933"]}
  Chironomus striatus: {rank: species, parent: Chironomus, checked: EA, code: "5047033K", maitland: "50470351", nbn: ["NBNSYS0100002352"]}
  Chironomus strenzkei: {rank: species, parent: Chironomus, checked: SEPA, code: "5047033P", maitland: "50470394"}
  Cladopelma: {rank: genus, parent: Chironomini, checked: EA, code: "50470400", maitland: "50470400", nbn: ["NHMSYS0000078787"]}
  Cladopelma goetghebueri: {rank: species, parent: Cladopelma, checked: EA, code: "50470403", maitland: "50470403", nbn: ["NBNSYS0100010176", "NHMSYS0000719220", "NBNSYS0100002467"], synonyms: [Chironomus lateralis, Cladopelma laterale]}
  Cladopelma bicarinatum: {rank: species, parent: Cladopelma, checked: SEPA, code: "50470406", maitland: "50470406", nbn: ["NHMSYS0000524433"], synonyms: [Cladopelma bicarinata]}
  Cladopelma edwardsi: {rank: species, parent: Cladopelma, checked: EA, code: "50470401", maitland: "50470401", nbn: ["NBNSYS0100002465"]}
  Cladopelma krusemani: {rank: species, parent: Cladopelma, checked: EA, code: "50470402", maitland: "50470402", nbn: ["NBNSYS0100002466"]}
  Cladopelma virescens: {rank: species, parent: Cladopelma, checked: EA, code: "50470404", maitland: "50470404", nbn: ["NBNSYS0100002468"]}
  Cladopelma viridulum: {rank: species, parent: Cladopelma, checked: EA, code: "50470405", maitland: "50470405", nbn: ["NBNSYS0100002469"]}
  Cryptochironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50470500", maitland: "50470500", nbn: ["NBNSYS0000132064"]}
  Cryptochironomus defectus: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470508", maitland: "50470508", nbn: ["NBNSYS0100027552"]}
  Cryptochironomus obreptans group: {rank: species group, parent: Cryptochironomus, checked: EA, nbn: ["NHMSYS0020475510"]}
  Cryptochironomus obreptans: {rank: species, parent: Cryptochironomus obreptans group, checked: EA, code: "50470503", maitland: "50470503", nbn: ["NBNSYS0000027578"]}
  Cryptochironomus redekei group: {rank: species group, parent: Cryptochironomus, checked: EA, nbn: ["NHMSYS0020475511"]}
  Cryptochironomus redekei: {rank: species, parent: Cryptochironomus redekei group, checked: EA, code: "50470505", maitland: "50470505", nbn: ["NBNSYS0000027580"]}
  Cryptochironomus albofasciatus: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470501", maitland: "50470501", nbn: ["NBNSYS0000027576"]}
  Cryptochironomus denticulatus: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470502", maitland: "50470502", nbn: ["NBNSYS0000027577"]}
  Cryptochironomus psittacinus: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470504", maitland: "50470504", nbn: ["NBNSYS0000027579"]}
  Cryptochironomus rostratus: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470506", maitland: "50470506", nbn: ["NBNSYS0000027581"]}
  Cryptochironomus supplicans: {rank: species, parent: Cryptochironomus, checked: EA, code: "50470507", maitland: "50470507", nbn: ["NBNSYS0000027582"]}
  Cryptotendipes: {rank: genus, parent: Chironomini, checked: EA, code: "50470600", maitland: "50470600", nbn: ["NBNSYS0000132090"]}
  Cryptotendipes holsatus: {rank: species, parent: Cryptotendipes, maitland: "50470601", nbn: ["NBNSYS0100010963", "NBNSYS0100002690"], synonyms: [Cryptotendipes holstatus]}
  Cryptotendipes nigronitens: {rank: species, parent: Cryptotendipes, checked: EA, code: "50470602", maitland: "50470602", nbn: ["NBNSYS0000027588"]}
  Cryptotendipes pflugfelderi: {rank: species, parent: Cryptotendipes, checked: EA, code: "50470603", maitland: "50470603", nbn: ["NBNSYS0100002691"]}
  Cryptotendipes pseudotener: {rank: species, parent: Cryptotendipes, maitland: "50470604", nbn: ["NBNSYS0100010964", "NBNSYS0000027589"], synonyms: [Cryptotendipes psuedotener]}
  Cryptotendipes usmaensis: {rank: species, parent: Cryptotendipes, checked: EA, code: "50470605", maitland: "50470605", nbn: ["NBNSYS0100002692"]}
  Demicryptochironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50470800", maitland: "50470800", nbn: ["NBNSYS0000132303"]}
  Demicryptochironomus vulneratus: {rank: species, parent: Demicryptochironomus, checked: EA, code: "50470811", maitland: "50470801", nbn: ["NBNSYS0000027591"]}
  Demicryptochironomus neglectus: {rank: species, parent: Demicryptochironomus, checked: SEPA, code: "50470821", maitland: "50470821"}
  Dicrotendipes: {rank: genus, parent: Chironomini, checked: EA, code: "50470900", maitland: "50470900", nbn: ["NBNSYS0100011347", "NHMSYS0000078853", "NHMSYS0020475520", "NBNSYS0100011346"], synonyms: [Limnochironomus]}
  Dicrotendipes pulsus: {rank: species, parent: Dicrotendipes, checked: EA, maitland: "50470924", nbn: ["NBNSYS0100011348", "NBNSYS0100002839"], synonyms: [Dicrotendipes objectans]}
  Dicrotendipes pallidicornis: {rank: species, parent: Dicrotendipes, checked: EA, code: "50470911", maitland: "50470911", nbn: ["NBNSYS0100002840", "NHMSYS0000704346"]}
  Dicrotendipes lobiger: {rank: species, parent: Dicrotendipes, checked: EA, code: "50470921", maitland: "50470921", nbn: ["NBNSYS0100002836"]}
  Dicrotendipes nervosus: {rank: species, parent: Dicrotendipes, checked: EA, code: "50470922", maitland: "50470922", nbn: ["NBNSYS0100002837"]}
  Dicrotendipes notatus: {rank: species, parent: Dicrotendipes, checked: EA, code: "50470923", maitland: "50470923", nbn: ["NBNSYS0100002838"]}
  Dicrotendipes tritomus: {rank: species, parent: Dicrotendipes, checked: EA, code: "50470925", maitland: "50470925", nbn: ["NBNSYS0100002841"]}
  Einfeldia group: {rank: genus group, parent: Chironomini, checked: SEPA, code: "50471Z00", maitland: "50471Z00"}
  Einfeldia: {rank: genus, parent: Einfeldia group, checked: EA, code: "50471000", maitland: "50471000", nbn: ["NBNSYS0000132738"]}
  Einfeldia pagana: {rank: species, parent: Einfeldia, checked: EA, code: "50471002", maitland: "50471002", nbn: ["NBNSYS0000027595"]}
  Einfeldia palaearctica: {rank: species, parent: Einfeldia, checked: SEPA, code: "50471003", maitland: "50471003"}
  Endochironomus group: {rank: genus group, parent: Chironomini, checked: SEPA, code: "50471Y00", maitland: "50471Y00"}
  Endochironomus: {rank: genus, parent: Endochironomus group, checked: EA, code: "50471100", maitland: "50471100", nbn: ["NHMSYS0000079545"]}
  Endochironomus albipennis: {rank: species, parent: Endochironomus, checked: EA, code: "50471101", maitland: "50471101", nbn: ["NBNSYS0100003012"]}
  Endochironomus tendens: {rank: species, parent: Endochironomus, checked: EA, code: "50471106", maitland: "50471106", nbn: ["NBNSYS0100003013"]}
  Synendotendipes: {rank: genus, parent: Endochironomus group, checked: EA, code: "50473600", maitland: "50473600", nbn: ["NHMSYS0000079456", "NHMSYS0000352698"], synonyms: [Synendotendipes Pe1]}
  Synendotendipes dispar: {rank: species, parent: Synendotendipes, checked: EA, code: "50473601", maitland: "50473601", nbn: ["NBNSYS0100005662", "NBNSYS0100011548"], synonyms: [Endochironomus dispar]}
  Synendotendipes impar: {rank: species, parent: Synendotendipes, checked: EA, code: "50473602", maitland: "50473602", nbn: ["NBNSYS0100005663", "NBNSYS0100011549"], synonyms: [Endochironomus impar]}
  Synendotendipes lepidus: {rank: species, parent: Synendotendipes, checked: EA, code: "50473603", maitland: "50473603", nbn: ["NBNSYS0100005664", "NBNSYS0100011551"], synonyms: [Endochironomus lepidus]}
  Tribelos: {rank: genus, parent: Endochironomus group, checked: EA, code: "50473700", maitland: "50473700", nbn: ["NHMSYS0000079490"]}
  Tribelos intextus: {rank: species, parent: Tribelos, checked: EA, code: "50473701", maitland: "50473701", nbn: ["NBNSYS0100005877", "NBNSYS0100011550"], synonyms: [Endochironomus intextus]}
  Glyptotendipes: {rank: genus, parent: Chironomini, checked: EA, code: "50471200", maitland: "50471200", nbn: ["NBNSYS0000133427", "NHMSYS0000719264"]}
  Glyptotendipes foliicola: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471221", maitland: "50471202", nbn: ["NHMSYS0000719262", "NBNSYS0100003270", "NHMSYS0021261865"]}
  Glyptotendipes viridis: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471224", maitland: "50471208", nbn: ["NHMSYS0000719263", "NBNSYS0000027610", "NHMSYS0021261870"]}
  Glyptotendipes cauliginellus: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471212", maitland: "50471212", nbn: ["NHMSYS0000719221", "NBNSYS0000027604"], synonyms: [Glyptotendipes gripekoveni]}
  Glyptotendipes glaucus: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471215", maitland: "50471215", nbn: ["NHMSYS0001388919", "NBNSYS0100003271"]}
  Glyptotendipes salinus: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471216", maitland: "50471216", nbn: ["NHMSYS0000524538"]}
  Glyptotendipes scirpi: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471223", maitland: "50471223", nbn: ["NBNSYS0100027449", "NBNSYS0000027605"], synonyms: [Glyptotendipes mancunianus]}
  Glyptotendipes signatus: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471231", maitland: "50471231", nbn: ["NBNSYS0100003273"]}
  Glyptotendipes barbipes: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471211", maitland: "50471201", nbn: ["NBNSYS0000027602"]}
  Glyptotendipes imbecilis: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471222", maitland: "50471204", nbn: ["NBNSYS0000027609", "NBNSYS0100003272"]}
  Glyptotendipes pallens: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471213", maitland: "50471206", nbn: ["NBNSYS0000027606"]}
  Glyptotendipes paripes: {rank: species, parent: Glyptotendipes, checked: EA, code: "50471214", maitland: "50471207", nbn: ["NBNSYS0000027607", "NHMSYS0020917179"]}
  Harnischia: {rank: genus, parent: Chironomini, checked: EA, code: "50471400", maitland: "50471400", nbn: ["NBNSYS0000133649"]}
  Harnischia curtilamellata: {rank: species, parent: Harnischia, checked: EA, code: "50471401", maitland: "50471401", nbn: ["NBNSYS0000027612"]}
  Harnischia fuscimana: {rank: species, parent: Harnischia, checked: EA, code: "50471402", maitland: "50471402", nbn: ["NBNSYS0000027613", "NHMSYS0021261880"]}
  Kiefferulus: {rank: genus, parent: Chironomini, checked: EA, code: "50471500", maitland: "50471500", nbn: ["NBNSYS0000134234"]}
  Kiefferulus tendipediformis: {rank: species, parent: Kiefferulus, checked: EA, code: "50471501", maitland: "50471501", nbn: ["NBNSYS0000027614"]}
  Lauterborniella: {rank: genus, parent: Chironomini, checked: EA, code: "50471600", maitland: "50471600", nbn: ["NBNSYS0000134392"]}
  Lauterborniella agrayloides: {rank: species, parent: Lauterborniella, checked: EA, code: "50471601", maitland: "50471601", nbn: ["NBNSYS0000027615"]}
  Microchironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50471800", maitland: "50471800", nbn: ["NHMSYS0000079124"]}
  Microchironomus deribae: {rank: species, parent: Microchironomus, checked: EA, code: "50471801", maitland: "50471801", nbn: ["NBNSYS0100004050"]}
  Microchironomus tener: {rank: species, parent: Microchironomus, checked: EA, code: "50471802", maitland: "50471802", nbn: ["NBNSYS0100004051"]}
  Microtendipes: {rank: genus, parent: Chironomini, checked: EA, code: "50471900", maitland: "50471900", nbn: ["NBNSYS0000135188"]}
  Microtendipes britteni: {rank: species, parent: Microtendipes, checked: EA, code: "50471901", maitland: "50471901", nbn: ["NBNSYS0000027623"]}
  Microtendipes chloris: {rank: species, parent: Microtendipes, checked: EA, code: "50471902", maitland: "50471902", nbn: ["NBNSYS0000027625"]}
  Microtendipes confinis: {rank: species, parent: Microtendipes, checked: EA, code: "50471903", maitland: "50471903", nbn: ["NBNSYS0000027626"]}
  Microtendipes diffinis: {rank: species, parent: Microtendipes, checked: EA, code: "50471904", maitland: "50471904", nbn: ["NBNSYS0000027627"]}
  Microtendipes lugubris: {rank: species, parent: Microtendipes, checked: EA, maitland: "50471905", nbn: ["NBNSYS0100013181"]}
  Microtendipes nitidus: {rank: species, parent: Microtendipes, checked: EA, code: "50471906", maitland: "50471906", nbn: ["NBNSYS0000027628"]}
  Microtendipes pedellus: {rank: species, parent: Microtendipes, checked: EA, code: "50471907", maitland: "50471907", nbn: ["NBNSYS0000027629"]}
  Microtendipes tarsalis: {rank: species, parent: Microtendipes, checked: EA, code: "50471909", maitland: "50471909", nbn: ["NBNSYS0000027631", "NBNSYS0100019790"]}
  Microtendipes rydalensis group: {rank: species group, parent: Microtendipes, checked: SEPA}
  Microtendipes rydalensis: {rank: species, parent: Microtendipes rydalensis group, checked: EA, code: "50471908", maitland: "50471908", nbn: ["NBNSYS0000027630"]}
  Nilothauma: {rank: genus, parent: Chironomini, checked: EA, code: "50472000", maitland: "50472000", nbn: ["NBNSYS0000135607"]}
  Nilothauma brayi: {rank: species, parent: Nilothauma, checked: EA, code: "50472001", maitland: "50472001", nbn: ["NBNSYS0000027632"]}
  Pagastiella: {rank: genus, parent: Chironomini, checked: EA, code: "50472200", maitland: "50472200", nbn: ["NBNSYS0000136011"]}
  Pagastiella orophila: {rank: species, parent: Pagastiella, checked: EA, code: "50472201", maitland: "50472201", nbn: ["NBNSYS0000027633", "NHMSYS0020233999"], synonyms: [Pagastiella orophilia]}
  Parachironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50472300", maitland: "50472300", nbn: ["NHMSYS0000079553", "NHMSYS0020063221", "NHMSYS0000352659", "NHMSYS0000352660", "NHMSYS0020475562"], synonyms: [Parachironomus Pe 2a, Parachironomus Pe2, Parachironomus Pe3]}
  Parachironomus danicus: {rank: species, parent: Parachironomus, checked: EA, nbn: ["NHMSYS0020475563", "NBNSYS0100004420"]}
  Parachironomus arcuatus: {rank: species, parent: Parachironomus, checked: EA, code: "50472301", maitland: "50472301", nbn: ["NBNSYS0100004418", "NHMSYS0021261885"]}
  Parachironomus biannulatus: {rank: species, parent: Parachironomus, checked: EA, code: "50472302", maitland: "50472302", nbn: ["NBNSYS0100004419"]}
  Parachironomus digitalis: {rank: species, parent: Parachironomus, checked: EA, code: "50472303", maitland: "50472303", nbn: ["NBNSYS0100004421"]}
  Parachironomus frequens: {rank: species, parent: Parachironomus, checked: EA, code: "50472304", maitland: "50472304", nbn: ["NBNSYS0100004422"]}
  Parachironomus mauricii: {rank: species, parent: Parachironomus, checked: EA, code: "50472305", maitland: "50472305", nbn: ["NBNSYS0100004423"], synonyms: [Parachironomus maurici]}
  Parachironomus monochromus: {rank: species, parent: Parachironomus, checked: EA, code: "50472306", maitland: "50472306", nbn: ["NBNSYS0100004424"]}
  Parachironomus parilis: {rank: species, parent: Parachironomus, checked: EA, code: "50472307", maitland: "50472307", nbn: ["NBNSYS0100004425"]}
  Parachironomus tenuicaudatus: {rank: species, parent: Parachironomus, checked: EA, code: "50472308", maitland: "50472308", nbn: ["NBNSYS0100004428"]}
  Parachironomus varus: {rank: species, parent: Parachironomus, checked: EA, code: "50472309", maitland: "50472309", nbn: ["NBNSYS0100004429"]}
  Parachironomus vitiosus: {rank: species, parent: Parachironomus, checked: EA, code: "50472311", maitland: "50472311", nbn: ["NBNSYS0100004430"]}
  Parachironomus subalpinus: {rank: species, parent: Parachironomus, checked: SEPA, code: "50472312", maitland: "50472312"}
  Parachironomus swammerdami: {rank: species, parent: Parachironomus, checked: SEPA, code: "50472313", maitland: "50472313"}
  Paracladopelma: {rank: genus, parent: Chironomini, checked: EA, code: "50472400", maitland: "50472400", nbn: ["NBNSYS0000136068"]}
  Paracladopelma laminatum: {rank: species, parent: Paracladopelma, checked: EA, maitland: "50472402", nbn: ["NBNSYS0100004431", "NBNSYS0000027645"], synonyms: [Paracladopelma laminata]}
  Paracladopelma camptolabis group: {rank: species group, parent: Paracladopelma, checked: EA, nbn: ["NHMSYS0020475564"]}
  Paracladopelma camptolabis: {rank: species, parent: Paracladopelma camptolabis group, checked: EA, code: "50472401", maitland: "50472401", nbn: ["NBNSYS0000027643"]}
  Paracladopelma nigritulum: {rank: species, parent: Paracladopelma, maitland: "50472403", nbn: ["NBNSYS0100014161", "NBNSYS0000027644", "NBNSYS0100004432"], synonyms: [Paracladopelma nigritula, Paracladopelma obscura]}
  Paralauterborniella: {rank: genus, parent: Chironomini, checked: EA, code: "50472500", maitland: "50472500", nbn: ["NBNSYS0000136087"]}
  Paralauterborniella nigrohalteralis: {rank: species, parent: Paralauterborniella, checked: EA, code: "50472501", maitland: "50472501", nbn: ["NBNSYS0000027646"]}
  Paratendipes: {rank: genus, parent: Chironomini, checked: EA, code: "50472600", maitland: "50472600", nbn: ["NBNSYS0000136135"]}
  Paratendipes albimanus: {rank: species, parent: Paratendipes, checked: EA, code: "50472601", maitland: "50472601", nbn: ["NBNSYS0000027647"]}
  Paratendipes nudisquama: {rank: species, parent: Paratendipes, checked: EA, code: "50472602", maitland: "50472602", nbn: ["NBNSYS0000027648"]}
  Paratendipes plebeius: {rank: species, parent: Paratendipes, checked: SEPA, code: "50472603", maitland: "50472603"}
  Phaenopsectra: {rank: genus, parent: Chironomini, checked: EA, code: "50472800", maitland: "50472800", nbn: ["NBNSYS0000136335", "NHMSYS0000352667"], synonyms: [Phaenopsectra Pe 'Bala']}
  Phaenopsectra flavipes: {rank: species, parent: Phaenopsectra, checked: EA, code: "50472801", maitland: "50472801", nbn: ["NBNSYS0000027653"]}
  Phaenopsectra punctipes: {rank: species, parent: Phaenopsectra, checked: EA, code: "50472802", maitland: "50472802", nbn: ["NBNSYS0000027654"]}
  Polypedilum: {rank: genus, parent: Chironomini, checked: EA, code: "50472900", maitland: "50472900", nbn: ["NBNSYS0000037187", "NHMSYS0020063223", "NHMSYS0020475576", "NBNSYS0100014728", "NBNSYS0100014729", "NBNSYS0100014730", "NHMSYS0000841258", "NHMSYS0000841037", "NBNSYS0100019866"], synonyms: [Polypedilum Pe 11]}
  Polypedilum laetum group: {rank: species group, parent: Polypedilum, nbn: ["NHMSYS0000352670"], synonyms: [Polypedilum lateum agg.]}
  Polypedilum laetum: {rank: species, parent: Polypedilum laetum group, checked: EA, code: "50472926", maitland: "50472926", nbn: ["NBNSYS0000027662"]}
  Polypedilum acifer: {rank: species, parent: Polypedilum, checked: EA, nbn: ["NHMSYS0000352673", "NHMSYS0021261900"]}
  Polypedilum arundineti: {rank: species, parent: Polypedilum, checked: EA, maitland: "50472923", nbn: ["NBNSYS0100004800", "NBNSYS0000027658"], synonyms: [Polypedilum arundinetum]}
  Polypedilum tshernovski: {rank: species, parent: Polypedilum, checked: EA, nbn: ["NHMSYS0000352671"]}
  Polypedilum nubens: {rank: species, parent: Polypedilum, checked: EA, code: "50472911", maitland: "50472911", nbn: ["NBNSYS0100004801", "NHMSYS0021131798"]}
  Polypedilum sordens group: {rank: species group, parent: Polypedilum, checked: EA, nbn: ["NHMSYS0020475579"]}
  Polypedilum sordens: {rank: species, parent: Polypedilum sordens group, checked: EA, code: "50472912", maitland: "50472912", nbn: ["NBNSYS0100004802"]}
  Polypedilum tritum: {rank: species, parent: Polypedilum, checked: EA, code: "50472913", maitland: "50472913", nbn: ["NBNSYS0100004804"]}
  Polypedilum uncinatum: {rank: species, parent: Polypedilum, checked: EA, code: "50472914", maitland: "50472914", nbn: ["NBNSYS0100004805"]}
  Polypedilum acutum: {rank: species, parent: Polypedilum, checked: EA, code: "50472921", maitland: "50472921", nbn: ["NBNSYS0000027655"]}
  Polypedilum albicorne: {rank: species, parent: Polypedilum, checked: EA, code: "50472922", maitland: "50472922", nbn: ["NBNSYS0100004799"]}
  Polypedilum convictum: {rank: species, parent: Polypedilum, checked: EA, code: "50472951", maitland: "50472924", nbn: ["NBNSYS0000027660"]}
  Polypedilum cultellatum: {rank: species, parent: Polypedilum, checked: EA, code: "50472952", maitland: "50472925", nbn: ["NBNSYS0000027661"]}
  Polypedilum nubeculosum group: {rank: species group, parent: Polypedilum, checked: EA, nbn: ["NHMSYS0020475577"]}
  Polypedilum nubeculosum: {rank: species, parent: Polypedilum nubeculosum group, checked: EA, code: "50472928", maitland: "50472928", nbn: ["NBNSYS0000027663", "NBNSYS0000027664"], synonyms: [Polypedilum leucopum]}
  Polypedilum pedestre: {rank: species, parent: Polypedilum, checked: EA, code: "50472929", maitland: "50472929", nbn: ["NBNSYS0000027665"]}
  Polypedilum apfelbecki: {rank: species, parent: Polypedilum, checked: EA, code: "50472941", maitland: "50472941", nbn: ["NBNSYS0000027657"]}
  Polypedilum bicrenatum: {rank: species, parent: Polypedilum, checked: EA, code: "50472942", maitland: "50472942", nbn: ["NBNSYS0000027659"]}
  Polypedilum pullum group: {rank: species group, parent: Polypedilum, checked: EA, nbn: ["NHMSYS0020475578"]}
  Polypedilum pullum: {rank: species, parent: Polypedilum pullum group, checked: EA, code: "50472943", maitland: "50472943", nbn: ["NBNSYS0000027666"]}
  Polypedilum quadriguttatum: {rank: species, parent: Polypedilum, checked: EA, code: "50472944", maitland: "50472944", nbn: ["NBNSYS0000027667"]}
  Polypedilum scalaenum: {rank: species, parent: Polypedilum, checked: EA, code: "50472945", maitland: "50472945", nbn: ["NBNSYS0000027668"]}
  Polypedilum tetracrenatum: {rank: species, parent: Polypedilum, checked: EA, code: "50472946", maitland: "50472946", nbn: ["NBNSYS0100004803"]}
  Polypedilum aegyptium: {rank: species, parent: Polypedilum, checked: SEPA, code: "50472947", maitland: "50472947"}
  Sergentia: {rank: genus, parent: Chironomini, checked: EA, code: "50473000", maitland: "50473000", nbn: ["NBNSYS0000137719"]}
  Sergentia psiloptera: {rank: species, parent: Sergentia, checked: EA, code: "50473003", maitland: "50473003", nbn: ["NBNSYS0100005495", "NHMSYS0021261905"]}
  Sergentia coracina: {rank: species, parent: Sergentia, checked: EA, code: "50473001", maitland: "50473001", nbn: ["NBNSYS0000027670"]}
  Sergentia baueri: {rank: species, parent: Sergentia, checked: SEPA, code: "50473004", maitland: "50473004"}
  Sergentia prima: {rank: species, parent: Sergentia, checked: SEPA, code: "50473005", maitland: "50473005"}
  Stenochironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50473100", maitland: "50473100", nbn: ["NBNSYS0000137999", "NHMSYS0000352695"], synonyms: [Stenochironomus Pe2]}
  Stenochironomus fascipennis: {rank: species, parent: Stenochironomus, checked: EA, code: "50473111", maitland: "50473101", nbn: ["NBNSYS0000027671"]}
  Stenochironomus gibbus: {rank: species, parent: Stenochironomus, checked: EA, code: "50473121", maitland: "50473102", nbn: ["NBNSYS0000027672"]}
  Stenochironomus hibernicus: {rank: species, parent: Stenochironomus, checked: EA, code: "50473103", maitland: "50473103", nbn: ["NBNSYS0000027673"]}
  Stictochironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50473200", maitland: "50473200", nbn: ["NBNSYS0000138041"]}
  Stictochironomus maculipennis: {rank: species, parent: Stictochironomus, checked: EA, code: "50473201", maitland: "50473201", nbn: ["NBNSYS0000027674"]}
  Stictochironomus pictulus: {rank: species, parent: Stictochironomus, checked: EA, code: "50473202", maitland: "50473202", nbn: ["NBNSYS0000027675"]}
  Stictochironomus rosenschoeldi: {rank: species, parent: Stictochironomus, checked: EA, code: "50473203", maitland: "50473203", nbn: ["NBNSYS0000027676"]}
  Stictochironomus sticticus: {rank: species, parent: Stictochironomus, checked: EA, code: "50473204", maitland: "50473204", nbn: ["NBNSYS0000027677"]}
  Xenochironomus: {rank: genus, parent: Chironomini, checked: EA, code: "50473300", maitland: "50473300", nbn: ["NHMSYS0000079532"]}
  Xenochironomus xenolabis: {rank: species, parent: Xenochironomus, checked: EA, code: "50473301", maitland: "50473301", nbn: ["NBNSYS0100006014"]}
  Fleuria: {rank: genus, parent: Chironomini, checked: EA, code: "50473800", maitland: "50473800", nbn: ["NHMSYS0000719215"]}
  Fleuria lacustris: {rank: species, parent: Fleuria, checked: EA, code: "50473801", maitland: "50473801", nbn: ["NHMSYS0000719214"]}
  Saetheria: {rank: genus, parent: Chironomini, checked: EA, code: "50473500", maitland: "50473500", nbn: ["NHMSYS0000079384"]}
  Saetheria reissi: {rank: species, parent: Saetheria, checked: EA, code: "50473501", maitland: "50473501", nbn: ["NBNSYS0100005356"]}
  Demeijerea: {rank: genus, parent: Chironomini, checked: EA, code: "50470700", maitland: "50470700", nbn: ["NBNSYS0000132301"]}
  Demeijerea rufipes: {rank: species, parent: Demeijerea, checked: EA, code: "50470701", maitland: "50470701", nbn: ["NBNSYS0000027590"]}
  Graceus: {rank: genus, parent: Chironomini, checked: EA, code: "50471300", maitland: "50471300", nbn: ["NBNSYS0000133474"]}
  Graceus ambiguus: {rank: species, parent: Graceus, checked: EA, code: "50471301", maitland: "50471301", nbn: ["NBNSYS0000027611"]}
  Omisus: {rank: genus, parent: Chironomini, checked: EA, code: "50472100", maitland: "50472100", nbn: ["NHMSYS0000079206"]}
  Omisus caledonicus: {rank: species, parent: Omisus, checked: EA, code: "50472101", maitland: "50472101", nbn: ["NBNSYS0100004307"]}
  Zavreliella: {rank: genus, parent: Chironomini, checked: EA, code: "50473400", maitland: "50473400", nbn: ["NBNSYS0000138996"]}
  Zavreliella marmorata: {rank: species, parent: Zavreliella, checked: EA, code: "50473401", maitland: "50473401", nbn: ["NBNSYS0000027679"]}
  Pseudochironomini: {rank: tribe, parent: Chironominae, checked: EA, code: "50480000", maitland: "50480000", nbn: ["NBNSYS0100014882"]}
  Pseudochironomus: {rank: genus, parent: Pseudochironomini, checked: EA, code: "50480100", maitland: "50480100", nbn: ["NHMSYS0000079557"]}
  Pseudochironomus prasinatus: {rank: species, parent: Pseudochironomus, checked: EA, code: "50480101", maitland: "50480101", nbn: ["NBNSYS0100004907"]}
  Tanytarsini: {rank: tribe, parent: Chironominae, checked: EA, code: "50490000", maitland: "50490000", nbn: ["NBNSYS0100016100"]}
  Cladotanytarsus: {rank: genus, parent: Tanytarsini, checked: EA, code: "50490100", maitland: "50490100", nbn: ["NBNSYS0000131693", "NHMSYS0000352609", "NHMSYS0000352610", "NHMSYS0021006645", "NHMSYS0000551644", "NHMSYS0020475499"], synonyms: [Cladotanytarsus Pe7, Cladotanytarsus Pe9, Cladotanytarsus new pupal Sp, Cladotanytarsus nov. sp]}
  Cladotanytarsus lepidocalcar: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490108", maitland: "50490108", nbn: ["NBNSYS0100002473"]}
  Cladotanytarsus pallidus: {rank: species, parent: Cladotanytarsus, checked: EA, nbn: ["NBNSYS0100002476"]}
  Cladotanytarsus atridorsum: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490101", maitland: "50490101", nbn: ["NBNSYS0000027680"]}
  Cladotanytarsus difficilis: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490102", maitland: "50490102", nbn: ["NBNSYS0100002470"]}
  Cladotanytarsus dispersopilosus: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490103", maitland: "50490103", nbn: ["NBNSYS0100002471"]}
  Cladotanytarsus iucundus: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490104", maitland: "50490104", nbn: ["NBNSYS0100002472"]}
  Cladotanytarsus mancus: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490105", maitland: "50490105", nbn: ["NBNSYS0100002474"]}
  Cladotanytarsus nigrovittatus: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490106", maitland: "50490106", nbn: ["NBNSYS0000027681"]}
  Cladotanytarsus vanderwulpi: {rank: species, parent: Cladotanytarsus, checked: EA, code: "50490107", maitland: "50490107", nbn: ["NBNSYS0000027682"]}
  Cladotanytarsus molestus: {rank: species, parent: Cladotanytarsus, checked: SEPA, code: "50490109", maitland: "50490109"}
  Corynocera: {rank: genus, parent: Tanytarsini, checked: SEPA, code: "50491200", maitland: "50491200", nbn: ["NHMSYS0000078813"]}
  Corynocera ambigua: {rank: species, parent: Corynocera, checked: SEPA, code: "50491201", maitland: "50491201"}
  Micropsectra group: {rank: genus group, parent: Tanytarsini, checked: SEPA, code: "50490W00", maitland: "50490W00"}
  Micropsectra: {rank: genus, parent: Micropsectra group, checked: EA, code: "50490200", maitland: "50490200", nbn: ["NBNSYS0000135172", "NHMSYS0000352648", "NHMSYS0000551672", "NHMSYS0000352649", "NHMSYS0020475549"], synonyms: [Micropsectra Pe1, Micropsectra Pe2, Microspectra Pe2]}
  Micropsectra apposita: {rank: species, parent: Micropsectra, checked: EA, code: "50490201", maitland: "50490201", nbn: ["NBNSYS0100004063", "NBNSYS0000027683"], synonyms: [Micropsectra contracta]}
  Micropsectra aristata: {rank: species, parent: Micropsectra, checked: EA, code: "50490202", maitland: "50490202", nbn: ["NBNSYS0000027684"]}
  Micropsectra atrofasciata: {rank: species, parent: Micropsectra, checked: EA, code: "50490203", maitland: "50490203", nbn: ["NBNSYS0000027685", "NBNSYS0000027687"], synonyms: [Micropsectra bidentata]}
  Micropsectra attenuata: {rank: species, parent: Micropsectra, checked: EA, code: "50490204", maitland: "50490204", nbn: ["NBNSYS0000027686"]}
  Micropsectra fusca: {rank: species, parent: Micropsectra, checked: EA, code: "50490206", maitland: "50490206", nbn: ["NBNSYS0000027688", "NHMSYS0021261925"]}
  Micropsectra groenlandica: {rank: species, parent: Micropsectra, checked: EA, code: "50490207", maitland: "50490207", nbn: ["NBNSYS0100004064", "NHMSYS0021261920"]}
  Micropsectra junci: {rank: species, parent: Micropsectra, checked: EA, code: "50490208", maitland: "50490208", nbn: ["NBNSYS0000027689", "NBNSYS0100019915"]}
  Micropsectra lindebergi: {rank: species, parent: Micropsectra, checked: EA, code: "50490209", maitland: "50490209", nbn: ["NBNSYS0100004065"]}
  Micropsectra lindrothi: {rank: species, parent: Micropsectra, checked: EA, code: "50490211", maitland: "50490211", nbn: ["NBNSYS0000027690", "NBNSYS0100019923"]}
  Micropsectra notescens: {rank: species, parent: Micropsectra, checked: EA, code: "50490212", maitland: "50490212", nbn: ["NBNSYS0100004066"]}
  Micropsectra recurvata: {rank: species, parent: Micropsectra, checked: EA, code: "50490213", maitland: "50490213", nbn: ["NBNSYS0000027691"]}
  Micropsectra subnitens: {rank: species, parent: Micropsectra, checked: EA, code: "50490214", maitland: "50490214", nbn: ["NBNSYS0100004068"]}
  Micropsectra radialis: {rank: species, parent: Micropsectra, checked: SEPA, code: "50490216", maitland: "50490216"}
  Parapsectra: {rank: genus, parent: Micropsectra group, checked: EA, code: "50490400", maitland: "50490400", nbn: ["NBNSYS0000136121"]}
  Parapsectra chionophila: {rank: species, parent: Parapsectra, checked: EA, code: "50490401", maitland: "50490401", nbn: ["NBNSYS0000027693", "NHMSYS0021261915"]}
  Parapsectra nana: {rank: species, parent: Parapsectra, checked: EA, code: "50490402", maitland: "50490402", nbn: ["NBNSYS0000027694", "NHMSYS0021261930"]}
  Parapsectra uliginosa: {rank: species, parent: Parapsectra, checked: SEPA, code: "50490403", maitland: "50490403"}
  Neozavrelia: {rank: genus, parent: Tanytarsini, checked: EA, code: "50490300", maitland: "50490300", nbn: ["NHMSYS0000079182", "NHMSYS0020063213", "NHMSYS0000352652", "NHMSYS0020475554"], synonyms: [Neozavrelia Pe1, Neozavrelia fuldensis/luteola]}
  Neozavrelia fuldensis: {rank: species, parent: Neozavrelia, checked: EA, code: "50490301", maitland: "50490301", nbn: ["NBNSYS0100004223"]}
  Neozavrelia cuneipennis: {rank: species, parent: Neozavrelia, code: "50490302", maitland: "50490302", nbn: ["NBNSYS0100004224", "NBNSYS0000027740", "NHMSYS0021261945"], synonyms: [Neozavrelia longappendiculata, Stempellinella cuneipennis]}
  Neozavrelia luteola: {rank: species, parent: Neozavrelia, checked: EA, code: "50490303", maitland: "50490303", nbn: ["NBNSYS0100004225"]}
  Paratanytarsus group: {rank: genus group, parent: Tanytarsini, checked: SEPA, code: "50490X00", maitland: "50490X00"}
  Paratanytarsus: {rank: genus, parent: Paratanytarsus group, checked: EA, code: "50490500", maitland: "50490500", nbn: ["NBNSYS0000136134", "NHMSYS0020475566"]}
  Paratanytarsus dimorphis: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490514", maitland: "50490514", nbn: ["NBNSYS0100004461"]}
  Paratanytarsus dissimilis: {rank: species, parent: Paratanytarsus, checked: EA, maitland: "50490503", nbn: ["NBNSYS0100004462", "NBNSYS0100014182"], synonyms: [Paratanytarsus confusus]}
  Paratanytarsus grimmii: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490515", maitland: "50490515", nbn: ["NBNSYS0100004463"], synonyms: [Paratanytarsus grimmi]}
  Paratanytarsus austriacus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490501", maitland: "50490501", nbn: ["NBNSYS0000027695"]}
  Paratanytarsus bituberculatus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490502", maitland: "50490502", nbn: ["NBNSYS0000027696"]}
  Paratanytarsus inopertus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490504", maitland: "50490504", nbn: ["NBNSYS0000027697"]}
  Paratanytarsus intricatus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490505", maitland: "50490505", nbn: ["NBNSYS0000027698"]}
  Paratanytarsus laccophilus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490506", maitland: "50490506", nbn: ["NBNSYS0000027699"]}
  Paratanytarsus laetipes: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490507", maitland: "50490507", nbn: ["NBNSYS0000027700"]}
  Paratanytarsus lauterborni: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490508", maitland: "50490508", nbn: ["NBNSYS0100004464"]}
  Paratanytarsus natvigi: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490509", maitland: "50490509", nbn: ["NBNSYS0000027701"]}
  Paratanytarsus penicillatus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490511", maitland: "50490511", nbn: ["NBNSYS0000027702"]}
  Paratanytarsus tenellulus: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490512", maitland: "50490512", nbn: ["NBNSYS0100004465"]}
  Paratanytarsus tenuis: {rank: species, parent: Paratanytarsus, checked: EA, code: "50490513", maitland: "50490513", nbn: ["NBNSYS0000027703"]}
  Rheotanytarsus: {rank: genus, parent: Tanytarsini, checked: EA, code: "50490600", maitland: "50490600", nbn: ["NBNSYS0000137314"]}
  Rheotanytarsus pellucidus: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490602", maitland: "50490602", nbn: ["NBNSYS0100027414", "NBNSYS0100005120"], synonyms: [Rheotanytarsus distinctissimus]}
  Rheotanytarsus rioensis: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490611", maitland: "50490611", nbn: ["NHMSYS0000524801"]}
  Rheotanytarsus curtistylus: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490601", maitland: "50490601", nbn: ["NBNSYS0000027732"]}
  Rheotanytarsus muscicola: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490603", maitland: "50490603", nbn: ["NBNSYS0000027733", "NBNSYS0100019960"]}
  Rheotanytarsus pentapoda: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490604", maitland: "50490604", nbn: ["NBNSYS0000027734"]}
  Rheotanytarsus photophilus: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490605", maitland: "50490605", nbn: ["NBNSYS0100005122"]}
  Rheotanytarsus reissi: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490606", maitland: "50490606", nbn: ["NBNSYS0000027736"]}
  Rheotanytarsus rhenanus: {rank: species, parent: Rheotanytarsus, checked: EA, code: "50490607", maitland: "50490607", nbn: ["NBNSYS0100005123"]}
  Rheotanytarsus nigricauda: {rank: species, parent: Rheotanytarsus, checked: SEPA, code: "50490608", maitland: "50490608"}
  Rheotanytarsus ringei: {rank: species, parent: Rheotanytarsus, checked: SEPA, code: "50490609", maitland: "50490609"}
  Stempellina: {rank: genus, parent: Tanytarsini, checked: EA, code: "50490700", maitland: "50490700", nbn: ["NBNSYS0000137987"]}
  Stempellina bausei: {rank: species, parent: Stempellina, checked: EA, code: "50490701", maitland: "50490701", nbn: ["NBNSYS0000027738"]}
  Stempellina almi: {rank: species, parent: Stempellina, checked: EA, code: "50490702", maitland: "50490702", nbn: ["NBNSYS0100005584"]}
  Stempellinella group: {rank: genus group, parent: Tanytarsini, checked: SEPA, code: "50490Y00", maitland: "50490Y00"}
  Stempellinella: {rank: genus, parent: Stempellinella group, checked: EA, code: "50490800", maitland: "50490800", nbn: ["NBNSYS0000137988"]}
  Stempellinella edwardsi: {rank: species, parent: Stempellinella, checked: EA, maitland: "50490804", nbn: ["NHMSYS0000719222", "NBNSYS0000027742"], synonyms: [Stempellinella minor]}
  Stempellinella brevis: {rank: species, parent: Stempellinella, checked: EA, code: "50490801", maitland: "50490801", nbn: ["NBNSYS0000027739"]}
  Stempellinella flavidula: {rank: species, parent: Stempellinella, checked: EA, code: "50490803", maitland: "50490803", nbn: ["NBNSYS0000027741"]}
  Zavrelia: {rank: genus, parent: Stempellinella group, checked: EA, code: "50491100", maitland: "50491100", nbn: ["NBNSYS0000138995"]}
  Zavrelia pentatoma: {rank: species, parent: Zavrelia, checked: EA, code: "50491101", maitland: "50491101", nbn: ["NBNSYS0000027743"]}
  Tanytarsus: {rank: genus, parent: Tanytarsini, checked: EA, code: "50490900", maitland: "50490900", nbn: ["NBNSYS0000138232", "NHMSYS0020234071", "NHMSYS0000352701", "NHMSYS0020475598", "NHMSYS0020475599", "NHMSYS0020475600"], synonyms: [Tanytarsus Pe 5a, Tanytarsus Pe15, Tanytarsus part 1, Tanytarsus part 2, Tanytarsus part 3]}
  Tanytarsus innarensis: {rank: species, parent: Tanytarsus, checked: EA, nbn: ["NHMSYS0000352702", "NHMSYS0020063228"], synonyms: [Tanytarsus Pe4C]}
  Tanytarsus anderseni: {rank: species, parent: Tanytarsus, checked: EA, code: "50490944", maitland: "50490944", nbn: ["NHMSYS0000352699"]}
  Tanytarsus longitarsis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490942", maitland: "50490942", nbn: ["NBNSYS0100005711"]}
  Tanytarsus mancospinosus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490945", maitland: "50490945", nbn: ["NHMSYS0000352700"]}
  Tanytarsus telmaticus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490943", maitland: "50490943", nbn: ["NHMSYS0000719224", "NBNSYS0100005718"], synonyms: [Tanytarsus simulans]}
  Tanytarsus volgensis: {rank: species, parent: Tanytarsus, checked: EA, maitland: "50490911", nbn: ["NHMSYS0000719223", "NBNSYS0000027712"], synonyms: [Tanytarsus fimbriatus]}
  Tanytarsus ejuncidus group: {rank: species group, parent: Tanytarsus, checked: EA, nbn: ["NHMSYS0020475597"]}
  Tanytarsus ejuncidus: {rank: species, parent: Tanytarsus ejuncidus group, checked: EA, code: "50490907", maitland: "50490907", nbn: ["NBNSYS0000027709"]}
  Tanytarsus bathophilus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490901", maitland: "50490901", nbn: ["NBNSYS0000027705"]}
  Tanytarsus brundini: {rank: species, parent: Tanytarsus, checked: EA, code: "50490902", maitland: "50490902", nbn: ["NBNSYS0000027706"]}
  Tanytarsus buchonius: {rank: species, parent: Tanytarsus, checked: EA, code: "50490903", maitland: "50490903", nbn: ["NBNSYS0000027707"]}
  Tanytarsus chinyensis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490904", maitland: "50490904", nbn: ["NBNSYS0100005707"]}
  Tanytarsus curticornis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490905", maitland: "50490905", nbn: ["NBNSYS0100005708"]}
  Tanytarsus debilis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490906", maitland: "50490906", nbn: ["NBNSYS0000027708"]}
  Tanytarsus eminulus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490908", maitland: "50490908", nbn: ["NBNSYS0000027710"]}
  Tanytarsus excavatus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490909", maitland: "50490909", nbn: ["NBNSYS0000027711"]}
  Tanytarsus glabrescens: {rank: species, parent: Tanytarsus, checked: EA, code: "50490912", maitland: "50490912", nbn: ["NBNSYS0000027713"]}
  Tanytarsus gracilentus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490913", maitland: "50490913", nbn: ["NBNSYS0000027714"]}
  Tanytarsus gregarius: {rank: species, parent: Tanytarsus, checked: EA, code: "50490914", maitland: "50490914", nbn: ["NBNSYS0000027715"]}
  Tanytarsus heusdensis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490915", maitland: "50490915", nbn: ["NBNSYS0000027716"]}
  Tanytarsus inaequalis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490916", maitland: "50490916", nbn: ["NBNSYS0000027718"]}
  Tanytarsus lactescens: {rank: species, parent: Tanytarsus, checked: EA, code: "50490917", maitland: "50490917", nbn: ["NBNSYS0000027719"]}
  Tanytarsus lestagei: {rank: species, parent: Tanytarsus, checked: EA, code: "50490918", maitland: "50490918", nbn: ["NBNSYS0000027720"]}
  Tanytarsus lugens: {rank: species, parent: Tanytarsus, checked: EA, code: "50490919", maitland: "50490919", nbn: ["NBNSYS0100005712"]}
  Tanytarsus medius: {rank: species, parent: Tanytarsus, checked: EA, code: "50490921", maitland: "50490921", nbn: ["NBNSYS0100005713"]}
  Tanytarsus mendax: {rank: species, parent: Tanytarsus, checked: EA, code: "50490922", maitland: "50490922", nbn: ["NBNSYS0100005714"]}
  Tanytarsus miriforceps: {rank: species, parent: Tanytarsus, checked: EA, code: "50490923", maitland: "50490923", nbn: ["NBNSYS0000027721"]}
  Tanytarsus nemorosus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490924", maitland: "50490924", nbn: ["NBNSYS0000027722"]}
  Tanytarsus niger: {rank: species, parent: Tanytarsus, checked: EA, code: "50490925", maitland: "50490925", nbn: ["NBNSYS0000027723"]}
  Tanytarsus occultus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490926", maitland: "50490926", nbn: ["NBNSYS0100005715"]}
  Tanytarsus palettaris: {rank: species, parent: Tanytarsus, checked: EA, code: "50490927", maitland: "50490927", nbn: ["NBNSYS0000027724"]}
  Tanytarsus pallidicornis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490928", maitland: "50490928", nbn: ["NBNSYS0000027725", "NBNSYS0100019982"]}
  Tanytarsus palmeni: {rank: species, parent: Tanytarsus, checked: EA, code: "50490929", maitland: "50490929", nbn: ["NBNSYS0100005716"]}
  Tanytarsus quadridentatus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490931", maitland: "50490931", nbn: ["NBNSYS0000027726"]}
  Tanytarsus recurvatus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490932", maitland: "50490932", nbn: ["NBNSYS0100005717"]}
  Tanytarsus signatus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490933", maitland: "50490933", nbn: ["NBNSYS0000027727"]}
  Tanytarsus striatulus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490934", maitland: "50490934", nbn: ["NBNSYS0100005719"]}
  Tanytarsus sylvaticus: {rank: species, parent: Tanytarsus, checked: EA, code: "50490935", maitland: "50490935", nbn: ["NBNSYS0000027728"]}
  Tanytarsus usmaensis: {rank: species, parent: Tanytarsus, checked: EA, code: "50490936", maitland: "50490936", nbn: ["NBNSYS0000027730"]}
  Tanytarsus verralli: {rank: species, parent: Tanytarsus, checked: EA, code: "50490937", maitland: "50490937", nbn: ["NBNSYS0000027731"]}
  Tanytarsus aculeatus: {rank: species, parent: Tanytarsus, checked: SEPA, code: "50490938", maitland: "50490938"}
  Tanytarsus dispar: {rank: species, parent: Tanytarsus, checked: SEPA, code: "50490939", maitland: "50490939"}
  Tanytarsus gibbosiceps: {rank: species, parent: Tanytarsus, checked: SEPA, code: "50490941", maitland: "50490941"}
  Virgatanytarsus: {rank: genus, parent: Tanytarsini, checked: EA, code: "50491000", maitland: "50491000", nbn: ["NHMSYS0000079514", "NHMSYS0000352711"], synonyms: [Virgatanytarsus Pe1]}
  Virgatanytarsus arduennensis: {rank: species, parent: Virgatanytarsus, checked: EA, code: "50491001", maitland: "50491001", nbn: ["NBNSYS0100005974"]}
  Virgatanytarsus triangularis: {rank: species, parent: Virgatanytarsus, checked: EA, code: "50491002", maitland: "50491002", nbn: ["NBNSYS0100005975"]}
  Telmatogetoninae: {rank: subfamily, parent: Chironomidae, checked: EA, nbn: ["NBNSYS0100020472"]}
  Thalassomya: {rank: genus, parent: Telmatogetoninae, checked: SEPA, code: "504A0200", maitland: "50499100"}
  Thalassomya frauenfeldi: {rank: species, parent: Thalassomya, checked: SEPA, code: "504A0201", maitland: "50499101"}
  Telmatogeton: {rank: genus, parent: Telmatogetoninae, checked: EA, code: "504A0100", maitland: "50499000", nbn: ["NHMSYS0000079470"]}
  Telmatogeton pectinatus: {rank: species, parent: Telmatogeton, checked: EA, code: "504A0101", maitland: "50499001", nbn: ["NBNSYS0100005754"]}
  Telmatogeton japonicus: {rank: species, parent: Telmatogeton, checked: SEPA, code: "504A0102", maitland: "50499002"}
  Bibionidae: {rank: family, parent: Nematocera, checked: EA, nbn: ["NBNSYS0000050922"]}
  Bibio: {rank: genus, parent: Bibionidae, checked: EA, nbn: ["NBNSYS0000041852"]}
  Scatopsidae: {rank: family, parent: Nematocera, checked: EA, nbn: ["NBNSYS0000160942"]}
  Brachycera: {rank: suborder, parent: Diptera}
  Tabanoidea: {rank: superfamily, parent: Brachycera, checked: EA, code: "50600000", maitland: "50600000", nbn: ["NBNSYS0100016088"]}
  Stratiomyidae: {rank: family, parent: Tabanoidea, checked: EA, code: "50610000", maitland: "50610000", nbn: ["NBNSYS0000161064", "NHMSYS0021167801"], synonyms: [Stratiomyid Larval Species C, Stratiomyiidae, Stratiomidae]}
  Beris: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610100", maitland: "50610100", nbn: ["NBNSYS0000130839"]}
  Beris geniculata: {rank: species, parent: Beris, checked: EA, nbn: ["NBNSYS0000007798", "NBNSYS0100020660"]}
  Beris clavipes: {rank: species, parent: Beris, checked: EA, code: "50610101", maitland: "50610101", nbn: ["NBNSYS0000007796"]}
  Beris fuscipes: {rank: species, parent: Beris, checked: EA, code: "50610102", maitland: "50610102", nbn: ["NBNSYS0000007797"]}
  Beris vallata: {rank: species, parent: Beris, checked: EA, code: "50610103", maitland: "50610103", nbn: ["NBNSYS0000007800"]}
  Nemotelus: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610200", maitland: "50610200", nbn: ["NBNSYS0000135522"]}
  Nemotelus pantherinus: {rank: species, parent: Nemotelus, checked: EA, code: "50610222", maitland: "50610204", nbn: ["NBNSYS0000152278", "NBNSYS0000007806"], synonyms: [Nemotelus fraternus]}
  Nemotelus nigrinus: {rank: species, parent: Nemotelus, checked: EA, code: "50610211", maitland: "50610202", nbn: ["NBNSYS0000007804"]}
  Nemotelus notatus: {rank: species, parent: Nemotelus, checked: EA, code: "50610221", maitland: "50610203", nbn: ["NBNSYS0000007805"]}
  Nemotelus uliginosus: {rank: species, parent: Nemotelus, checked: EA, code: "50610223", maitland: "50610205", nbn: ["NBNSYS0000007807"]}
  Odontomyia: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610500", maitland: "50610500", nbn: ["NBNSYS0000135728", "NHMSYS0021167781", "NHMSYS0021167789"], synonyms: [Odontomyia Larval Species A, Odontomyia Larval Species B]}
  Odontomyia angulata: {rank: species, parent: Odontomyia, checked: EA, code: "50610501", maitland: "50610501", nbn: ["NBNSYS0000007833"]}
  Odontomyia argentata: {rank: species, parent: Odontomyia, checked: EA, code: "50610502", maitland: "50610502", nbn: ["NBNSYS0000007834"]}
  Odontomyia hydroleon: {rank: species, parent: Odontomyia, checked: EA, code: "50610503", maitland: "50610503", nbn: ["NBNSYS0000007835"]}
  Odontomyia ornata: {rank: species, parent: Odontomyia, checked: EA, code: "50610504", maitland: "50610504", nbn: ["NBNSYS0000007836", "NBNSYS0100020744"]}
  Odontomyia tigrina: {rank: species, parent: Odontomyia, checked: EA, code: "50610505", maitland: "50610505", nbn: ["NBNSYS0000007837"]}
  Oplodontha: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610700", maitland: "50610700", nbn: ["NBNSYS0000135843"]}
  Oplodontha viridula: {rank: species, parent: Oplodontha, checked: EA, code: "50610701", maitland: "50610701", nbn: ["NBNSYS0000007838", "NBNSYS0100014004"], synonyms: [Odontomyia viridula]}
  Oxycera: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610300", maitland: "50610300", nbn: ["NBNSYS0000135962"]}
  Oxycera morrisii: {rank: species, parent: Oxycera, checked: EA, code: "50610305", maitland: "50610305", nbn: ["NBNSYS0000007813"], synonyms: [Oxycera morrisi]}
  Oxycera nigricornis: {rank: species, parent: Oxycera, checked: EA, code: "50610304", maitland: "50610304", nbn: ["NBNSYS0000007811", "NBNSYS0000153009", "NHMSYS0020734187"], synonyms: [Oxycera formosa]}
  Oxycera pardalina: {rank: species, parent: Oxycera, checked: EA, code: "50610307", maitland: "50610307", nbn: ["NBNSYS0000007814"]}
  Oxycera rara: {rank: species, parent: Oxycera, checked: EA, code: "50610308", maitland: "50610308", nbn: ["NBNSYS0000153011", "NBNSYS0000007816"], synonyms: [Oxycera pulchella]}
  Oxycera trilineata: {rank: species, parent: Oxycera, checked: EA, code: "50610312", maitland: "50610312", nbn: ["NBNSYS0000007818"]}
  Oxycera analis: {rank: species, parent: Oxycera, checked: EA, code: "50610301", maitland: "50610301", nbn: ["NBNSYS0000007808"]}
  Oxycera dives: {rank: species, parent: Oxycera, checked: EA, code: "50610302", maitland: "50610302", nbn: ["NBNSYS0000007809"]}
  Oxycera fallenii: {rank: species, parent: Oxycera, checked: EA, code: "50610303", maitland: "50610303", nbn: ["NBNSYS0000007810"], synonyms: [Oxycera falleni]}
  Oxycera pygmaea: {rank: species, parent: Oxycera, checked: EA, code: "50610309", maitland: "50610309", nbn: ["NBNSYS0000153010", "NBNSYS0000007815"], synonyms: [Oxycera nigripes]}
  Oxycera terminata: {rank: species, parent: Oxycera, checked: EA, code: "50610311", maitland: "50610311", nbn: ["NBNSYS0000007817"]}
  Oxycera leonina: {rank: species, parent: Oxycera, checked: SEPA, code: "50610313", maitland: "50610313"}
  Stratiomys: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610600", maitland: "50610600", nbn: ["NBNSYS0000138072"]}
  Stratiomys chamaeleon: {rank: species, parent: Stratiomys, checked: EA, code: "50610601", maitland: "50610601", nbn: ["NBNSYS0000007839"]}
  Stratiomys singularior: {rank: species, parent: Stratiomys, checked: EA, maitland: "50610602", nbn: ["NBNSYS0000157384", "NHMSYS0020734192", "NBNSYS0000007840"], synonyms: [Stratiomys furcata]}
  Stratiomys longicornis: {rank: species, parent: Stratiomys, checked: EA, code: "50610603", maitland: "50610603", nbn: ["NBNSYS0000007841"]}
  Stratiomys potamida: {rank: species, parent: Stratiomys, checked: EA, code: "50610604", maitland: "50610604", nbn: ["NBNSYS0000007842"]}
  Pachygastrinae: {rank: subfamily, parent: Stratiomyidae, checked: EA, nbn: ["NBNSYS0100027390"]}
  Neopachygaster: {rank: genus, parent: Pachygastrinae, checked: EA, nbn: ["NBNSYS0000135553"]}
  Pachygaster: {rank: genus, parent: Pachygastrinae, checked: EA, nbn: ["NBNSYS0000135993"]}
  Pachygaster atra: {rank: species, parent: Pachygaster, checked: EA, nbn: ["NBNSYS0000007820"]}
  Pachygaster leachii: {rank: species, parent: Pachygaster, checked: EA, nbn: ["NHMSYS0020063220", "NBNSYS0100020703"], synonyms: [Pachygaster leachi]}
  Sargus: {rank: genus, parent: Stratiomyidae, checked: EA, nbn: ["NBNSYS0000137520"]}
  Vanoyia: {rank: genus, parent: Stratiomyidae, checked: EA, code: "50610400", maitland: "50610400", nbn: ["NBNSYS0000138821"]}
  Vanoyia tenuicornis: {rank: species, parent: Vanoyia, checked: EA, code: "50610401", maitland: "50610401", nbn: ["NBNSYS0000007819"]}
  Rhagionidae (including Athericidae): {rank: family group, parent: Tabanoidea}
  Rhagionidae: {rank: family, parent: Rhagionidae (including Athericidae), checked: EA, code: "50620000", maitland: "50620000", nbn: ["NBNSYS0000042327"]}
  Chrysopilus: {rank: genus, parent: Rhagionidae, checked: EA, nbn: ["NBNSYS0000131624"], synonyms: [Chrysophilus]}
  Chrysopilus cristatus: {rank: species, parent: Chrysopilus, code: "50620301", maitland: "50620301", nbn: ["NBNSYS0100020508", "NBNSYS0000007850"], synonyms: [Chrysopilus auratus, Chrysophilus cristatus]}
  Chrysopilus erythrophthalmus: {rank: species, parent: Chrysopilus, code: "50620302", maitland: "50620302", synonyms: [Chrysophilus erythrophthalmus]}
  Athericidae: {rank: family, parent: Rhagionidae (including Athericidae), checked: EA, code: "50640000", maitland: "50640000", nbn: ["NBNSYS0100001562", "NBNSYS0100001669"]}
  Atherix: {rank: genus, parent: Athericidae, checked: EA, code: "50640100", maitland: "50640100", nbn: ["NBNSYS0000042243"]}
  Atherix ibis: {rank: species, parent: Atherix, checked: EA, code: "50640101", maitland: "50620101", nbn: ["NBNSYS0000007858"]}
  Atrichops: {rank: genus, parent: Athericidae, checked: EA, code: "50640200", maitland: "50640200", nbn: ["NBNSYS0000130682"]}
  Atrichops crassipes: {rank: species, parent: Atrichops, checked: EA, code: "50640201", maitland: "50620201", nbn: ["NBNSYS0000007860"], synonyms: [Atherix crassipes]}
  Ibisia: {rank: genus, parent: Athericidae, checked: EA, code: "50640300", maitland: "50640300", nbn: ["NHMSYS0000079003", "NHMSYS0000629056"]}
  Ibisia marginata: {rank: species, parent: Ibisia, checked: EA, code: "50640301", maitland: "50620102", nbn: ["NBNSYS0000007859", "NBNSYS0100003576"], synonyms: [Atherix marginata]}
  Tabanidae: {rank: family, parent: Tabanoidea, checked: EA, code: "50630000", maitland: "50630000", nbn: ["NBNSYS0000050594"]}
  Chrysops: {rank: genus, parent: Tabanidae, checked: EA, code: "50630100", maitland: "50630100", nbn: ["NBNSYS0000041854"]}
  Chrysops caecutiens: {rank: species, parent: Chrysops, checked: EA, code: "50630101", maitland: "50630101", nbn: ["NBNSYS0000007867"]}
  Chrysops relictus: {rank: species, parent: Chrysops, checked: EA, code: "50630102", maitland: "50630102", nbn: ["NBNSYS0000007868"]}
  Chrysops sepulcralis: {rank: species, parent: Chrysops, checked: EA, code: "50630103", maitland: "50630103", nbn: ["NBNSYS0000007869"]}
  Chrysops viduatus: {rank: species, parent: Chrysops, checked: EA, code: "50630104", maitland: "50630104", nbn: ["NBNSYS0000007870"]}
  Haematopota: {rank: genus, parent: Tabanidae, checked: EA, code: "50630200", maitland: "50630200", nbn: ["NBNSYS0000133581"]}
  Haematopota crassicornis: {rank: species, parent: Haematopota, checked: EA, code: "50630202", maitland: "50630202", nbn: ["NBNSYS0000007872"]}
  Haematopota grandis: {rank: species, parent: Haematopota, checked: EA, code: "50630203", maitland: "50630203", nbn: ["NBNSYS0000007873"]}
  Haematopota pluvialis: {rank: species, parent: Haematopota, checked: EA, maitland: "50630204", nbn: ["NBNSYS0000007874"]}
  Haematopota bigoti: {rank: species, parent: Haematopota, checked: SEPA, code: "50630201", maitland: "50630201"}
  Haematopota subcylindrica: {rank: species, parent: Haematopota, checked: SEPA, code: "50630205", maitland: "50630205"}
  Tabanus group: {rank: genus group, parent: Tabanidae, checked: SEPA, code: "50630Z00", maitland: "50630Z00"}
  Atylotus: {rank: genus, parent: Tabanus group, checked: EA, code: "50630300", maitland: "50630300", nbn: ["NBNSYS0000130695"]}
  Atylotus plebeius: {rank: species, parent: Atylotus, checked: EA, code: "50630303", maitland: "50630303", nbn: ["NBNSYS0000007877"]}
  Atylotus fulvus: {rank: species, parent: Atylotus, checked: SEPA, code: "50630301", maitland: "50630301"}
  Atylotus latistriatus: {rank: species, parent: Atylotus, maitland: "50630302", synonyms: [Atylotus latistrioatus]}
  Atylotus rusticus: {rank: species, parent: Atylotus, checked: SEPA, code: "50630304", maitland: "50630304"}
  Hybomitra: {rank: genus, parent: Tabanus group, checked: EA, code: "50630400", maitland: "50630400", nbn: ["NBNSYS0000133930"]}
  Hybomitra bimaculata: {rank: species, parent: Hybomitra, checked: EA, code: "50630401", maitland: "50630401", nbn: ["NBNSYS0000007879"]}
  Hybomitra montana: {rank: species, parent: Hybomitra, checked: EA, code: "50630406", maitland: "50630406", nbn: ["NBNSYS0000007885"]}
  Hybomitra muehlfeldi: {rank: species, parent: Hybomitra, maitland: "50630407", nbn: ["NBNSYS0000007886", "NBNSYS0100003522"], synonyms: [Hybomitra muhlfeldi]}
  Hybomitra ciureai: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630402", maitland: "50630402"}
  Hybomitra distinguenda: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630403", maitland: "50630403"}
  Hybomitra expollicata: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630404", maitland: "50630404"}
  Hybomitra lurida: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630405", maitland: "50630405"}
  Hybomitra micans: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630408", maitland: "50630408"}
  Hybomitra solstitialis: {rank: species, parent: Hybomitra, checked: SEPA, code: "50630409", maitland: "50630409"}
  Tabanus: {rank: genus, parent: Tabanus group, checked: EA, code: "50630500", maitland: "50630500", nbn: ["NBNSYS0000041861"]}
  Tabanus autumnalis: {rank: species, parent: Tabanus, checked: EA, code: "50630501", maitland: "50630501", nbn: ["NBNSYS0000007887"]}
  Tabanus bovinus: {rank: species, parent: Tabanus, checked: EA, code: "50630502", maitland: "50630502", nbn: ["NBNSYS0000007888"]}
  Tabanus bromius: {rank: species, parent: Tabanus, checked: EA, code: "50630503", maitland: "50630503", nbn: ["NBNSYS0000007890"]}
  Tabanus cordiger: {rank: species, parent: Tabanus, checked: EA, code: "50630504", maitland: "50630504", nbn: ["NBNSYS0000007893"]}
  Tabanus glaucopis: {rank: species, parent: Tabanus, checked: EA, code: "50630505", maitland: "50630505", nbn: ["NBNSYS0000007894"]}
  Tabanus maculicornis: {rank: species, parent: Tabanus, checked: EA, code: "50630506", maitland: "50630506", nbn: ["NBNSYS0000007891"]}
  Tabanus sudeticus: {rank: species, parent: Tabanus, checked: EA, code: "50630508", maitland: "50630508", nbn: ["NBNSYS0000007889"]}
  Tabanus miki: {rank: species, parent: Tabanus, checked: SEPA, code: "50630507", maitland: "50630507"}
  Empidoidea: {rank: superfamily, parent: Brachycera, code: "50700000", nbn: ["NBNSYS0100011502", "NBNSYS0100020920"], synonyms: [Empoidea]}
  Empididae: {rank: family, parent: Empidoidea, checked: EA, code: "50710000", maitland: "50710000", nbn: ["NBNSYS0000042259"], synonyms: [Empidae]}
  Clinocerinae: {rank: subfamily, parent: Empididae, checked: SEPA, code: "5071X000", maitland: "507X0000", nbn: ["NBNSYS0100021167"]}
  Clinocera: {rank: genus, parent: Clinocerinae, checked: EA, code: "50711700", maitland: "50711700", nbn: ["NBNSYS0000037080", "NBNSYS0100010182", "NBNSYS0000139047"]}
  Clinocera nigra: {rank: species, parent: Clinocera, checked: EA, code: "50711711", maitland: "50711711", nbn: ["NBNSYS0000012547"]}
  Clinocera fontinalis: {rank: species, parent: Clinocera, checked: EA, code: "50711721", maitland: "50711721", nbn: ["NBNSYS0000012548"]}
  Clinocera nivalis: {rank: species, parent: Clinocera, checked: EA, code: "50711722", maitland: "50711722", nbn: ["NBNSYS0000012549"]}
  Clinocera stagnalis: {rank: species, parent: Clinocera, checked: EA, code: "50711723", maitland: "50711723", nbn: ["NBNSYS0000012550"]}
  Clinocera wesmaeli: {rank: species, parent: Clinocera, maitland: "50711724", nbn: ["NBNSYS0000012551", "NBNSYS0100002485"], synonyms: [Clinocera wesmaelii]}
  Dolichocephala: {rank: genus, parent: Clinocerinae, checked: EA, code: "50711500", maitland: "50711500", nbn: ["NBNSYS0000132580"]}
  Dolichocephala guttata: {rank: species, parent: Dolichocephala, checked: EA, code: "50711501", maitland: "50711501", nbn: ["NBNSYS0000012543"]}
  Dolichocephala irrorata: {rank: species, parent: Dolichocephala, checked: EA, code: "50711502", maitland: "50711502", nbn: ["NBNSYS0000012544"]}
  Dolichocephala ocellata: {rank: species, parent: Dolichocephala, checked: EA, code: "50711503", maitland: "50711503", nbn: ["NBNSYS0000012545"]}
  Dolichocephala thomasi: {rank: species, parent: Dolichocephala, checked: SEPA, code: "50711504", maitland: "50711504"}
  Kowarzia: {rank: genus, parent: Clinocerinae, checked: SEPA, code: "50711800", nbn: ["NBNSYS0000139048", "NHMSYS0000079027"], synonyms: [Clinocera (Kowarzia)]}
  Kowarzia bipunctata: {rank: species, parent: Kowarzia, checked: SEPA, code: "50711801", maitland: "50711801", nbn: ["NBNSYS0000012552"], synonyms: [Clinocera bipunctata]}
  Kowarzia tenella: {rank: species, parent: Kowarzia, checked: SEPA, code: "50711802", maitland: "50711802", nbn: ["NBNSYS0000012553", "NBNSYS0100003641"], synonyms: [Clinocera tenella]}
  Kowarzia madicola: {rank: species, parent: Kowarzia, checked: SEPA, code: "50711803", maitland: "50711803"}
  Wiedemannia: {rank: genus, parent: Clinocerinae, checked: EA, code: "50712000", maitland: "50712000", nbn: ["NBNSYS0000138895", "NBNSYS0100016490", "NBNSYS0000139141", "NBNSYS0000139138", "NBNSYS0000139140", "NHMSYS0000841293", "NBNSYS0100021204", "NBNSYS0100021195", "NBNSYS0100021199"]}
  Wiedemannia bistigma: {rank: species, parent: Wiedemannia, checked: EA, code: "50712011", maitland: "50712011", nbn: ["NBNSYS0100006081", "NBNSYS0000012554"]}
  Wiedemannia rhynchops: {rank: species, parent: Wiedemannia, checked: EA, code: "50712012", maitland: "50712012", nbn: ["NBNSYS0100016492", "NBNSYS0000159099"]}
  Wiedemannia lamellata: {rank: species, parent: Wiedemannia, checked: EA, code: "50712021", maitland: "50712021", nbn: ["NBNSYS0100006082"]}
  Wiedemannia lota: {rank: species, parent: Wiedemannia, checked: EA, code: "50712031", maitland: "50712031", nbn: ["NBNSYS0100006083"]}
  Wiedemannia simplex: {rank: species, parent: Wiedemannia, checked: SEPA, code: "50712041", maitland: "50712041", nbn: ["NBNSYS0100016491", "NBNSYS0100006085"], synonyms: [Wiedemannia impudica]}
  Wiedemannia phantasma: {rank: species, parent: Wiedemannia, checked: EA, code: "50712042", maitland: "50712042", nbn: ["NBNSYS0100006084"]}
  Hemerodromiinae: {rank: subfamily, parent: Empididae}
  Chelifera group: {rank: genus group, parent: Hemerodromiinae, checked: SEPA, code: "5071YW00", maitland: "50710W00"}
  Chelifera: {rank: genus, parent: Chelifera group, checked: EA, code: "50711200", maitland: "50711200", nbn: ["NBNSYS0000131523"]}
  Chelifera angusta: {rank: species, parent: Chelifera, checked: EA, code: "50711201", maitland: "50711201", nbn: ["NBNSYS0000012520"]}
  Chelifera aperticauda: {rank: species, parent: Chelifera, checked: EA, code: "50711202", maitland: "50711202", nbn: ["NBNSYS0000012521"]}
  Chelifera astigma: {rank: species, parent: Chelifera, checked: EA, code: "50711203", maitland: "50711203", nbn: ["NBNSYS0000012522"]}
  Chelifera concinnicauda: {rank: species, parent: Chelifera, checked: EA, code: "50711204", maitland: "50711204", nbn: ["NBNSYS0000012523"]}
  Chelifera diversicauda: {rank: species, parent: Chelifera, checked: EA, code: "50711205", maitland: "50711205", nbn: ["NBNSYS0000012524"]}
  Chelifera flavella: {rank: species, parent: Chelifera, checked: EA, code: "50711206", maitland: "50711206", nbn: ["NBNSYS0000012525"]}
  Chelifera monostigma: {rank: species, parent: Chelifera, checked: EA, code: "50711207", maitland: "50711207", nbn: ["NBNSYS0000012526"]}
  Chelifera pectinicauda: {rank: species, parent: Chelifera, checked: EA, code: "50711208", maitland: "50711208", nbn: ["NBNSYS0000012527"]}
  Chelifera precabunda: {rank: species, parent: Chelifera, checked: EA, code: "50711209", maitland: "50711209", nbn: ["NBNSYS0000012528"]}
  Chelifera precatoria: {rank: species, parent: Chelifera, checked: EA, code: "50711211", maitland: "50711211", nbn: ["NBNSYS0000012529"]}
  Chelifera stigmatica: {rank: species, parent: Chelifera, checked: EA, code: "50711212", maitland: "50711212", nbn: ["NBNSYS0000012530"]}
  Chelifera subangusta: {rank: species, parent: Chelifera, checked: EA, code: "50711213", maitland: "50711213", nbn: ["NBNSYS0000012531"]}
  Chelifera trapezina: {rank: species, parent: Chelifera, checked: EA, code: "50711214", maitland: "50711214", nbn: ["NBNSYS0000012532"]}
  Chelipoda: {rank: genus, parent: Hemerodromiinae, checked: EA, code: "50711000", maitland: "50711000", nbn: ["NBNSYS0000131524"]}
  Chelipoda albiseta: {rank: species, parent: Chelipoda, checked: EA, code: "50711001", maitland: "50711001", nbn: ["NBNSYS0000012517"]}
  Chelipoda vocatoria: {rank: species, parent: Chelipoda, checked: EA, code: "50711002", maitland: "50711002", nbn: ["NBNSYS0000012518"]}
  Hemerodromia group: {rank: genus group, parent: Hemerodromiinae, checked: SEPA, code: "5071YX00", maitland: "50710X00"}
  Hemerodromia: {rank: genus, parent: Hemerodromia group, checked: EA, code: "50711300", maitland: "50711300", nbn: ["NBNSYS0000012533"]}
  Hemerodromia adulatoria: {rank: species, parent: Hemerodromia, checked: EA, code: "50711301", maitland: "50711301", nbn: ["NBNSYS0000012534"]}
  Hemerodromia baetica: {rank: species, parent: Hemerodromia, checked: EA, code: "50711302", maitland: "50711302", nbn: ["NBNSYS0000012535"]}
  Hemerodromia laudatoria: {rank: species, parent: Hemerodromia, checked: EA, code: "50711303", maitland: "50711303", nbn: ["NBNSYS0000012536"]}
  Hemerodromia melangyna: {rank: species, parent: Hemerodromia, checked: EA, code: "50711304", maitland: "50711304", nbn: ["NBNSYS0000012537"]}
  Hemerodromia oratoria: {rank: species, parent: Hemerodromia, checked: EA, code: "50711305", maitland: "50711305", nbn: ["NBNSYS0000012538"]}
  Hemerodromia raptoria: {rank: species, parent: Hemerodromia, checked: EA, code: "50711306", maitland: "50711306", nbn: ["NBNSYS0000012539"]}
  Hemerodromia unilineata: {rank: species, parent: Hemerodromia, checked: EA, code: "50711307", maitland: "50711307", nbn: ["NBNSYS0000012540"]}
  Phyllodromia: {rank: genus, parent: Hemerodromiinae, checked: EA, code: "50711100", maitland: "50711100", nbn: ["NBNSYS0000136497"]}
  Phyllodromia melanocephala: {rank: species, parent: Phyllodromia, checked: EA, code: "50711101", maitland: "50711101", nbn: ["NBNSYS0000012519"]}
  Heleodromia: {rank: genus, parent: Empididae, checked: EA, code: "50710900", maitland: "50710900", nbn: ["NBNSYS0000133681"]}
  Heleodromia immaculata: {rank: species, parent: Heleodromia, checked: EA, code: "50710901", maitland: "50710901", nbn: ["NBNSYS0000012515"]}
  Hilara: {rank: genus, parent: Empididae, checked: SEPA, code: "50713000", maitland: "50713000", nbn: ["NBNSYS0000133832"]}
  Hilara anglodanica: {rank: species, parent: Hilara, checked: SEPA, code: "50713006", maitland: "50713006"}
  Hilara beckeri: {rank: species, parent: Hilara, checked: SEPA, code: "50713011", maitland: "50713011"}
  Hilara brevistyla: {rank: species, parent: Hilara, checked: SEPA, code: "50713014", maitland: "50713014"}
  Hilara chorica: {rank: species, parent: Hilara, checked: SEPA, code: "50713017", maitland: "50713017"}
  Hilara cornicula: {rank: species, parent: Hilara, checked: SEPA, code: "50713021", maitland: "50713021"}
  Hilara flavipes: {rank: species, parent: Hilara, checked: SEPA, code: "50713025", maitland: "50713025"}
  Hilara galactoptera: {rank: species, parent: Hilara, checked: SEPA, code: "50713028", maitland: "50713028"}
  Hilara intermedia: {rank: species, parent: Hilara, checked: SEPA, code: "50713037", maitland: "50713037"}
  Hilara interstincta: {rank: species, parent: Hilara, checked: SEPA, code: "50713038", maitland: "50713038"}
  Hilara litorea: {rank: species, parent: Hilara, checked: SEPA, code: "50713039", maitland: "50713039"}
  Hilara longivittata: {rank: species, parent: Hilara, checked: SEPA, code: "50713041", maitland: "50713041"}
  Hilara lundbecki: {rank: species, parent: Hilara, checked: SEPA, code: "50713043", maitland: "50713043"}
  Hilara manicata: {rank: species, parent: Hilara, checked: SEPA, code: "50713046", maitland: "50713046"}
  Hilara maura: {rank: species, parent: Hilara, checked: SEPA, code: "50713047", maitland: "50713047"}
  Hilara longifurca: {rank: species, parent: Hilara, checked: SEPA, code: "50713052", maitland: "50713052"}
  Hilara morata: {rank: species, parent: Hilara, checked: SEPA, code: "50713053", maitland: "50713053"}
  Hilara nigrina: {rank: species, parent: Hilara, checked: SEPA, code: "50713054", maitland: "50713054"}
  Hilara obscura: {rank: species, parent: Hilara, checked: SEPA, code: "50713057", maitland: "50713057"}
  Hilara quadriseta: {rank: species, parent: Hilara, checked: SEPA, code: "50713065", maitland: "50713065"}
  Hilara quadrifasciata: {rank: species, parent: Hilara, checked: SEPA, code: "50713066", maitland: "50713066"}
  Hilara rejecta: {rank: species, parent: Hilara, checked: SEPA, code: "50713068", maitland: "50713068"}
  Hilara subpollinosa: {rank: species, parent: Hilara, checked: SEPA, code: "50713069", maitland: "50713069"}
  Hilara thoracica: {rank: species, parent: Hilara, checked: SEPA, code: "50713075", maitland: "50713075"}
  Rhamphomyia: {rank: genus, parent: Empididae, checked: EA, code: "50710200", maitland: "50710200", nbn: ["NBNSYS0000137302", "NBNSYS0000139113", "NBNSYS0000139110", "NBNSYS0100021303", "NBNSYS0100021284"]}
  Rhamphomyia barbata: {rank: species, parent: Rhamphomyia, checked: EA, code: "50710221", maitland: "50710221", nbn: ["NBNSYS0000012365"]}
  Rhamphomyia flava: {rank: species, parent: Rhamphomyia, checked: EA, code: "50710271", maitland: "50710271", nbn: ["NBNSYS0000012399"]}
  Trichopeza: {rank: genus, parent: Empididae, checked: EA, code: "50711600", maitland: "50711600", nbn: ["NBNSYS0000138604"]}
  Trichopeza longicornis: {rank: species, parent: Trichopeza, checked: EA, code: "50711601", maitland: "50711601", nbn: ["NBNSYS0000012546"]}
  Dryodromia: {rank: genus, parent: Empididae, checked: EA, code: "50711400", maitland: "50711400", nbn: ["NBNSYS0000132647", "NBNSYS0100021348"]}
  Dryodromia testacea: {rank: species, parent: Dryodromia, checked: EA, code: "50711401", maitland: "50711401", nbn: ["NBNSYS0000012541", "NBNSYS0100002898"]}
  Dolichopodidae: {rank: family, parent: Empidoidea, checked: EA, code: "50720000", maitland: "50720000", nbn: ["NBNSYS0000159881"], synonyms: [Dolichopidae]}
  Dolichopus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50720100", maitland: "50720100", nbn: ["NBNSYS0000132585", "NBNSYS0100011449", "NHMSYS0000841199"]}
  Dolichopus arbustorum: {rank: species, parent: Dolichopus, checked: EA, code: "50720111", maitland: "50720111", nbn: ["NBNSYS0000012563"]}
  Dolichopus atratus: {rank: species, parent: Dolichopus, checked: EA, code: "50720112", maitland: "50720112", nbn: ["NBNSYS0000012565"]}
  Dolichopus cilifemoratus: {rank: species, parent: Dolichopus, checked: EA, code: "50720113", maitland: "50720113", nbn: ["NBNSYS0000012570"]}
  Dolichopus griseipennis: {rank: species, parent: Dolichopus, checked: EA, code: "50720114", maitland: "50720114", nbn: ["NBNSYS0000012575"]}
  Dolichopus nubilus: {rank: species, parent: Dolichopus, checked: EA, code: "50720115", maitland: "50720115", nbn: ["NBNSYS0000012590"]}
  Dolichopus pennatus: {rank: species, parent: Dolichopus, checked: EA, code: "50720116", maitland: "50720116", nbn: ["NBNSYS0000012591"]}
  Dolichopus phaeopus: {rank: species, parent: Dolichopus, checked: EA, code: "50720117", maitland: "50720117", nbn: ["NBNSYS0000012592"]}
  Dolichopus plumipes: {rank: species, parent: Dolichopus, checked: EA, code: "50720118", maitland: "50720118", nbn: ["NBNSYS0000012595"]}
  Dolichopus popularis: {rank: species, parent: Dolichopus, checked: EA, code: "50720119", maitland: "50720119", nbn: ["NBNSYS0000012597"]}
  Dolichopus signatus: {rank: species, parent: Dolichopus, checked: EA, code: "5072011A", maitland: "50720121", nbn: ["NBNSYS0000012600"]}
  Dolichopus ungulatus: {rank: species, parent: Dolichopus, checked: EA, code: "5072011B", maitland: "50720122", nbn: ["NBNSYS0000012606"]}
  Dolichopus urbanus: {rank: species, parent: Dolichopus, checked: EA, code: "5072011C", maitland: "50720123", nbn: ["NBNSYS0000012607"]}
  Dolichopus trivialis: {rank: species, parent: Dolichopus, checked: SEPA, code: "5072011D", maitland: "50720180"}
  Dolichopus excisus: {rank: species, parent: Dolichopus, checked: SEPA, code: "5072011E", maitland: "50720181"}
  Hydrophorus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50720900", maitland: "50720900", nbn: ["NBNSYS0000133965"]}
  Hydrophorus albiceps: {rank: species, parent: Hydrophorus, checked: EA, code: "50720901", maitland: "50720901", nbn: ["NBNSYS0000012646"]}
  Hydrophorus balticus: {rank: species, parent: Hydrophorus, checked: EA, code: "50720902", maitland: "50720902", nbn: ["NBNSYS0000012647"]}
  Hydrophorus bipunctatus: {rank: species, parent: Hydrophorus, checked: EA, code: "50720903", maitland: "50720903", nbn: ["NBNSYS0000012648"]}
  Hydrophorus litoreus: {rank: species, parent: Hydrophorus, checked: EA, code: "50720904", maitland: "50720904", nbn: ["NBNSYS0000012649"]}
  Hydrophorus nebulosus: {rank: species, parent: Hydrophorus, checked: EA, code: "50720905", maitland: "50720905", nbn: ["NBNSYS0000012650"]}
  Hydrophorus oceanus: {rank: species, parent: Hydrophorus, checked: EA, code: "50720906", maitland: "50720906", nbn: ["NBNSYS0000012651"]}
  Hydrophorus praecox: {rank: species, parent: Hydrophorus, checked: EA, code: "50720907", maitland: "50720907", nbn: ["NBNSYS0000012652"]}
  Hydrophorus viridis: {rank: species, parent: Hydrophorus, checked: EA, code: "50720908", maitland: "50720908", nbn: ["NBNSYS0000012654"]}
  Sybistroma: {rank: genus, parent: Dolichopodidae, checked: SEPA, code: "50722700", maitland: "50722700", nbn: ["NBNSYS0000134063", "NHMSYS0000079444"], synonyms: [Hypophyllus]}
  Sybistroma obscurellum: {rank: species, parent: Sybistroma, checked: SEPA, code: "50722701", maitland: "50722701", nbn: ["NBNSYS0000012637", "NBNSYS0100005636"], synonyms: [Hypophyllus obscurellus]}
  Hercostomus: {rank: genus group, parent: Dolichopodidae, checked: EA, code: "50720400", maitland: "50720400", nbn: ["NBNSYS0000133767", "NBNSYS0100012427", "NHMSYS0000841219"]}
  Gymnopternus: {rank: genus, parent: Hercostomus, checked: SEPA, code: "50720500", maitland: "50720500"}
  Gymnopternus aerosus: {rank: species, parent: Gymnopternus, checked: SEPA, code: "50720501", maitland: "50720501", nbn: ["NBNSYS0000012613", "NHMSYS0021169065"], synonyms: [Hercostomus aerosus]}
  Gymnopternus assimilis: {rank: species, parent: Gymnopternus, checked: SEPA, code: "50720502", maitland: "50720502", nbn: ["NBNSYS0000012615", "NHMSYS0021169071"], synonyms: [Hercostomus assimilis]}
  Hercostomus chetifer: {rank: species, parent: Hercostomus, checked: EA, code: "50720413", maitland: "50720413", nbn: ["NBNSYS0000012619"]}
  Hercostomus nigripennis: {rank: species, parent: Hercostomus, checked: EA, code: "50720414", maitland: "50720414", nbn: ["NBNSYS0000012628"]}
  Tachytrechus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50720800", maitland: "50720800", nbn: ["NBNSYS0000138211"]}
  Tachytrechus insignis: {rank: species, parent: Tachytrechus, checked: EA, code: "50720801", maitland: "50720801", nbn: ["NBNSYS0000012643"]}
  Tachytrechus notatus: {rank: species, parent: Tachytrechus, checked: EA, code: "50720802", maitland: "50720802", nbn: ["NBNSYS0000012644"]}
  Liancalus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721000", maitland: "50721000", nbn: ["NBNSYS0000134562"]}
  Liancalus virens: {rank: species, parent: Liancalus, checked: EA, code: "50721001", maitland: "50721001", nbn: ["NBNSYS0000012656"]}
  Aphrosylus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721100", maitland: "50721100", nbn: ["NBNSYS0000130398"]}
  Aphrosylus mitis: {rank: species, parent: Aphrosylus, checked: EA, code: "50721101", maitland: "50721101", nbn: ["NBNSYS0000012663"]}
  Rhaphium: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721200", maitland: "50721200", nbn: ["NBNSYS0000137310"]}
  Rhaphium albomaculatum: {rank: species, parent: Rhaphium, checked: EA, code: "50721201", maitland: "50721201", nbn: ["NBNSYS0000012703"]}
  Rhaphium brevicorne: {rank: species, parent: Rhaphium, checked: EA, code: "50721202", maitland: "50721202", nbn: ["NBNSYS0000012708", "NBNSYS0100027631"]}
  Rhaphium consobrinum: {rank: species, parent: Rhaphium, checked: EA, code: "50721203", maitland: "50721203", nbn: ["NBNSYS0000012711"]}
  Rhaphium elegantulum: {rank: species, parent: Rhaphium, checked: EA, code: "50721204", maitland: "50721204", nbn: ["NBNSYS0000012713"]}
  Rhaphium fractum: {rank: species, parent: Rhaphium, checked: EA, code: "50721205", maitland: "50721205", nbn: ["NBNSYS0000012716"]}
  Rhaphium riparium: {rank: species, parent: Rhaphium, checked: EA, code: "50721206", maitland: "50721206", nbn: ["NBNSYS0000012727"]}
  Syntormon: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721300", maitland: "50721300", nbn: ["NBNSYS0000138182", "NBNSYS0100016080", "NBNSYS0100016079"]}
  Syntormon filiger: {rank: species, parent: Syntormon, checked: EA, code: "50721311", maitland: "50721311", nbn: ["NBNSYS0000012730"]}
  Syntormon macula: {rank: species, parent: Syntormon, checked: EA, code: "50721312", maitland: "50721312", nbn: ["NBNSYS0000012731"]}
  Syntormon mikii: {rank: species, parent: Syntormon, checked: EA, code: "50721313", maitland: "50721313", nbn: ["NBNSYS0000012732"], synonyms: [Syntormon miki]}
  Syntormon monile: {rank: species, parent: Syntormon, maitland: "50721314", nbn: ["NBNSYS0000012733", "NBNSYS0100005673"], synonyms: [Syntormon monilis]}
  Syntormon pallipes: {rank: species, parent: Syntormon, checked: EA, code: "50721315", maitland: "50721315", nbn: ["NBNSYS0000012734"]}
  Syntormon pumilum: {rank: species, parent: Syntormon, maitland: "50721316", nbn: ["NBNSYS0000012735", "NHMSYS0021265387"], synonyms: [Syntormon pumilus]}
  Syntormon sulcipes: {rank: species, parent: Syntormon, checked: EA, code: "50721317", maitland: "50721317", nbn: ["NBNSYS0000012737"]}
  Syntormon tarsatum: {rank: species, parent: Syntormon, maitland: "50721318", nbn: ["NBNSYS0000012738", "NHMSYS0021265397"], synonyms: [Syntormon tarsatus]}
  Syntormon zelleri: {rank: species, parent: Syntormon, checked: EA, code: "50721319", maitland: "50721319", nbn: ["NBNSYS0000012739"]}
  Syntormon aulicum: {rank: species, parent: Syntormon, maitland: "50721331", nbn: ["NBNSYS0000012740", "NBNSYS0100005668"], synonyms: [Syntormon aulicus]}
  Syntormon setosum: {rank: species, parent: Syntormon, checked: SEPA, code: "50721321", maitland: "50721321"}
  Machaerium: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721500", maitland: "50721500", nbn: ["NBNSYS0000134816"]}
  Machaerium maritimae: {rank: species, parent: Machaerium, checked: EA, code: "50721501", maitland: "50721501", nbn: ["NBNSYS0000012741"]}
  Systenus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721600", maitland: "50721600", nbn: ["NBNSYS0000138195"]}
  Systenus bipartitus: {rank: species, parent: Systenus, checked: EA, code: "50721601", maitland: "50721601", nbn: ["NBNSYS0000012742"]}
  Systenus leucurus: {rank: species, parent: Systenus, checked: EA, code: "50721602", maitland: "50721602", nbn: ["NBNSYS0000012743"]}
  Systenus pallipes: {rank: species, parent: Systenus, checked: EA, code: "50721603", maitland: "50721603", nbn: ["NBNSYS0000012744"]}
  Systenus scholtzii: {rank: species, parent: Systenus, checked: EA, code: "50721604", maitland: "50721604", nbn: ["NBNSYS0000012745"], synonyms: [Systenus scholtzi]}
  Systenus tener: {rank: species, parent: Systenus, checked: EA, code: "50721605", maitland: "50721605", nbn: ["NBNSYS0000012746"]}
  Achalcus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721700", maitland: "50721700", nbn: ["NBNSYS0000139280"]}
  Achalcus flavicollis: {rank: species, parent: Achalcus, checked: EA, code: "50721701", maitland: "50721701", nbn: ["NBNSYS0000012748"]}
  Chrysotus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721800", maitland: "50721800", nbn: ["NBNSYS0000131632"]}
  Chrysotus cilipes: {rank: species, parent: Chrysotus, checked: EA, code: "50721801", maitland: "50721801", nbn: ["NBNSYS0000006600"]}
  Chrysotus gramineus: {rank: species, parent: Chrysotus, checked: EA, code: "50721802", maitland: "50721802", nbn: ["NBNSYS0000012765"]}
  Chrysotus monochaetus: {rank: species, parent: Chrysotus, checked: EA, code: "50721803", maitland: "50721803", nbn: ["NBNSYS0000012770"]}
  Chrysotus suavis: {rank: species, parent: Chrysotus, checked: EA, code: "50721804", maitland: "50721804", nbn: ["NBNSYS0000012775"]}
  Chrysotus angulicornis: {rank: species, parent: Chrysotus, checked: SEPA, code: "50721805", maitland: "50721805"}
  Argyra: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50721900", maitland: "50721900", nbn: ["NBNSYS0000130527"]}
  Argyra argyria: {rank: species, parent: Argyra, checked: EA, code: "50721901", maitland: "50721901", nbn: ["NBNSYS0000012781"]}
  Argyra ilonae: {rank: species, parent: Argyra, maitland: "50721902", nbn: ["NBNSYS0000012784", "NBNSYS0100001639"], synonyms: [Argyra confinis]}
  Argyra diaphana: {rank: species, parent: Argyra, checked: EA, code: "50721903", maitland: "50721903", nbn: ["NBNSYS0000012785"]}
  Argyra leucocephala: {rank: species, parent: Argyra, checked: EA, code: "50721904", maitland: "50721904", nbn: ["NBNSYS0000012788"]}
  Argyra vestita: {rank: species, parent: Argyra, checked: EA, code: "50721905", maitland: "50721905", nbn: ["NBNSYS0000012790"]}
  Argyra argentina: {rank: species, parent: Argyra, checked: SEPA, code: "50721906", maitland: "50721906"}
  Argyra elongata: {rank: species, parent: Argyra, checked: SEPA, code: "50721907", maitland: "50721907"}
  Argyra perplexa: {rank: species, parent: Argyra, checked: SEPA, code: "50721908", maitland: "50721908"}
  Campsicnemus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50722000", maitland: "50722000", nbn: ["NBNSYS0000131211", "NBNSYS0100009840"]}
  Campsicnemus armatus: {rank: species, parent: Campsicnemus, checked: EA, code: "50722011", maitland: "50722011", nbn: ["NBNSYS0000012791"]}
  Campsicnemus compeditus: {rank: species, parent: Campsicnemus, checked: EA, code: "50722012", maitland: "50722012", nbn: ["NBNSYS0000012792"]}
  Campsicnemus curvipes: {rank: species, parent: Campsicnemus, checked: EA, code: "50722013", maitland: "50722013", nbn: ["NBNSYS0000012793"]}
  Campsicnemus loripes: {rank: species, parent: Campsicnemus, checked: EA, code: "50722014", maitland: "50722014", nbn: ["NBNSYS0000012794"]}
  Campsicnemus magius: {rank: species, parent: Campsicnemus, checked: EA, code: "50722015", maitland: "50722015", nbn: ["NBNSYS0000012795"]}
  Campsicnemus marginatus: {rank: species, parent: Campsicnemus, checked: EA, code: "50722016", maitland: "50722016", nbn: ["NBNSYS0000012796"]}
  Campsicnemus pumilio: {rank: species, parent: Campsicnemus, checked: SEPA, code: "50722017", maitland: "50722017", nbn: ["NBNSYS0000012797", "NBNSYS0100002169"], synonyms: [Campsicnemus pectinulatus]}
  Campsicnemus picticornis: {rank: species, parent: Campsicnemus, checked: EA, code: "50722018", maitland: "50722018", nbn: ["NBNSYS0000012798"]}
  Campsicnemus pusillus: {rank: species, parent: Campsicnemus, checked: EA, code: "50722019", maitland: "50722019", nbn: ["NBNSYS0000012799"]}
  Campsicnemus scambus: {rank: species, parent: Campsicnemus, checked: EA, code: "50722021", maitland: "50722021", nbn: ["NBNSYS0000012800"]}
  Campsicnemus dasycnemus: {rank: species, parent: Campsicnemus, checked: SEPA, code: "50722022", maitland: "50722022"}
  Campsicnemus umbripennis: {rank: species, parent: Campsicnemus, checked: SEPA, code: "50722023", maitland: "50722023"}
  Acropsilus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50722200", maitland: "50722200", nbn: ["NBNSYS0000139333"]}
  Acropsilus niger: {rank: species, parent: Acropsilus, checked: EA, code: "50722201", maitland: "50722201", nbn: ["NBNSYS0000012806"]}
  Teuchophorus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50722300", maitland: "50722300", nbn: ["NBNSYS0000138339"]}
  Teuchophorus calcaratus: {rank: species, parent: Teuchophorus, checked: EA, code: "50722301", maitland: "50722301", nbn: ["NBNSYS0000012807"]}
  Teuchophorus monacanthus: {rank: species, parent: Teuchophorus, checked: EA, code: "50722302", maitland: "50722302", nbn: ["NBNSYS0000012808"]}
  Teuchophorus nigricosta: {rank: species, parent: Teuchophorus, maitland: "50722303", nbn: ["NBNSYS0000012809", "NBNSYS0100005787"], synonyms: [Teuchophorus signatus]}
  Teuchophorus simplex: {rank: species, parent: Teuchophorus, checked: EA, code: "50722304", maitland: "50722304", nbn: ["NBNSYS0000012810"]}
  Teuchophorus spinigerellus: {rank: species, parent: Teuchophorus, checked: EA, code: "50722305", maitland: "50722305", nbn: ["NBNSYS0000012811"]}
  Telmaturgus: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50722400", maitland: "50722400", nbn: ["NBNSYS0000138279"]}
  Telmaturgus tumidulus: {rank: species, parent: Telmaturgus, checked: EA, code: "50722401", maitland: "50722401", nbn: ["NBNSYS0000012812"]}
  Anepsiomyia: {rank: genus, parent: Dolichopodidae, checked: EA, code: "50722500", maitland: "50722500", nbn: ["NBNSYS0000130253"]}
  Anepsiomyia flaviventris: {rank: species, parent: Anepsiomyia, checked: EA, code: "50722501", maitland: "50722501", nbn: ["NBNSYS0000012813"]}
  Poecilobothrus: {rank: genus, parent: Dolichopodidae, checked: SEPA, code: "50722600", maitland: "50722600"}
  Poecilobothrus nobilitatus: {rank: species, parent: Poecilobothrus, checked: SEPA, code: "50722601", maitland: "50722601"}
  Orthoceratium: {rank: genus, parent: Dolichopodidae, checked: SEPA, code: "50722800", maitland: "50722800"}
  Orthoceratium lacustre: {rank: species, parent: Orthoceratium, checked: SEPA, code: "50722801", maitland: "50722801"}
  Dolichophorus: {rank: genus, parent: Dolichopodidae, checked: SEPA, code: "50722900", maitland: "50722900"}
  Dolichophorus kerteszii: {rank: species, parent: Dolichophorus, checked: SEPA, code: "50722901", maitland: "50722901", synonyms: [Dolichophorus kerteszi]}
  Ethiromyia: {rank: genus, parent: Dolichopodidae, checked: SEPA, code: "50723000", maitland: "50723000"}
  Ethiromyia chalybeata: {rank: species, parent: Ethiromyia, checked: SEPA, code: "50723001", maitland: "50723001"}
  Hybotidae: {rank: family, parent: Empidoidea}
  Stilpon: {rank: genus, parent: Hybotidae, checked: SEPA, code: "50730100", maitland: "50730100", nbn: ["NBNSYS0000138058"]}
  Stilpon graminum: {rank: species, parent: Stilpon, checked: EA, code: "50730101", maitland: "50730101", nbn: ["NBNSYS0000012195"]}
  Stilpon lunatus: {rank: species, parent: Stilpon, checked: SEPA, code: "50730102", maitland: "50730102", nbn: ["NBNSYS0000012196", "NBNSYS0100005613"], synonyms: [Stilpon lunata]}
  Stilpon nubilus: {rank: species, parent: Stilpon, checked: SEPA, code: "50730103", maitland: "50730103", nbn: ["NBNSYS0000157372", "NBNSYS0000012197"], synonyms: [Stilpon nubila]}
  Stilpon sublunatus: {rank: species, parent: Stilpon, checked: SEPA, code: "50730104", maitland: "50730104", nbn: ["NBNSYS0000012198", "NBNSYS0100005614"], synonyms: [Stilpon sublunata]}
  Stilpon subnubilis: {rank: species, parent: Stilpon, checked: SEPA, code: "50730105", maitland: "50730105"}
  Cyclorrhapha: {rank: infraorder, parent: Brachycera, checked: EA, code: "50800000", maitland: "50800000", nbn: ["NBNSYS0100011001"]}
  Lonchopteridae: {rank: family, parent: Cyclorrhapha, checked: EA, nbn: ["NBNSYS0000160340"]}
  Lonchoptera: {rank: genus, parent: Lonchopteridae}
  Phoridae: {rank: family, parent: Cyclorrhapha}
  Syrphidae: {rank: family, parent: Cyclorrhapha, checked: EA, code: "50810000", maitland: "50810000", nbn: ["NBNSYS0000040188"]}
  Chrysogaster: {rank: genus group, parent: Syrphidae, checked: EA, code: "50810100", maitland: "50810100", nbn: ["NBNSYS0000042519"]}
  Chrysogaster cemiteriorum: {rank: species, parent: Chrysogaster, checked: SEPA, code: "50810101", maitland: "50810101", nbn: ["NBNSYS0000007016", "NBNSYS0000144380"], synonyms: [Chrysogaster chalybeata]}
  Melanogaster: {rank: genus, parent: Chrysogaster, checked: SEPA, code: "50811400", maitland: "50811400"}
  Melanogaster hirtella: {rank: species, parent: Melanogaster, checked: SEPA, code: "50811402", maitland: "50811402", nbn: ["NBNSYS0000007017", "NBNSYS0100003969"], synonyms: [Chrysogaster hirtella]}
  Melanogaster aerosa: {rank: species, parent: Melanogaster, checked: SEPA, code: "50811401", maitland: "50811401", nbn: ["NHMSYS0000523380", "NBNSYS0100003968"], synonyms: [Chrysogaster macquarti]}
  Chrysogaster solstitialis: {rank: species, parent: Chrysogaster, checked: EA, code: "50810104", maitland: "50810104", nbn: ["NBNSYS0000007019"]}
  Chrysogaster virescens: {rank: species, parent: Chrysogaster, checked: EA, code: "50810105", maitland: "50810105", nbn: ["NBNSYS0000007020"]}
  Eristalis: {rank: genus, parent: Syrphidae, checked: EA, code: "50811000", maitland: "50811000", nbn: ["NBNSYS0000006208", "NBNSYS0100011637", "NBNSYS0100011638", "NBNSYS0100022513", "NHMSYS0000840697"]}
  Eristalis abusiva: {rank: species, parent: Eristalis, maitland: "50811011", nbn: ["NBNSYS0000007046"], synonyms: [Eristalis abusivus]}
  Eristalis arbustorum: {rank: species, parent: Eristalis, checked: EA, code: "50811012", maitland: "50811012", nbn: ["NBNSYS0000007047"]}
  Eristalis cryptarum: {rank: species, parent: Eristalis, checked: EA, code: "50811013", maitland: "50811013", nbn: ["NBNSYS0000007048"]}
  Eristalis horticola: {rank: species, parent: Eristalis, checked: EA, code: "50811014", maitland: "50811014", nbn: ["NBNSYS0000007049"]}
  Eristalis intricaria: {rank: species, parent: Eristalis, maitland: "50811015", nbn: ["NBNSYS0000007050"], synonyms: [Eristalis intricarius]}
  Eristalis nemorum: {rank: species, parent: Eristalis, checked: EA, code: "50811016", maitland: "50811016", nbn: ["NBNSYS0000007051"]}
  Eristalis pertinax: {rank: species, parent: Eristalis, checked: EA, code: "50811017", maitland: "50811017", nbn: ["NBNSYS0000007052"]}
  Eristalis rupium: {rank: species, parent: Eristalis, checked: EA, code: "50811018", maitland: "50811018", nbn: ["NBNSYS0000007053"]}
  Eristalis tenax: {rank: species, parent: Eristalis, checked: EA, code: "50811031", maitland: "50811031", nbn: ["NBNSYS0000007054"]}
  Eristalis similis: {rank: species, parent: Eristalis, checked: SEPA, code: "50811019", maitland: "50811019"}
  Helophilus: {rank: genus, parent: Syrphidae, checked: EA, code: "50810500", maitland: "50810500", nbn: ["NBNSYS0000006258"]}
  Helophilus groenlandicus: {rank: species, parent: Helophilus, checked: EA, code: "50810501", maitland: "50810501", nbn: ["NBNSYS0000007055"]}
  Helophilus hybridus: {rank: species, parent: Helophilus, checked: EA, code: "50810502", maitland: "50810502", nbn: ["NBNSYS0000007056"]}
  Helophilus trivittatus: {rank: species, parent: Helophilus, maitland: "50810503", nbn: ["NBNSYS0000148271", "NBNSYS0000007058"], synonyms: [Helophilus parallelus]}
  Helophilus pendulus: {rank: species, parent: Helophilus, checked: EA, code: "50810504", maitland: "50810504", nbn: ["NBNSYS0000007057"]}
  Helophilus affinis: {rank: species, parent: Helophilus, checked: SEPA, code: "50810505", maitland: "50810505"}
  Lejogaster: {rank: genus, parent: Syrphidae, checked: EA, code: "50810200", maitland: "50810200", nbn: ["NBNSYS0000134426"]}
  Lejogaster metallina: {rank: species, parent: Lejogaster, checked: EA, code: "50810201", maitland: "50810201", nbn: ["NBNSYS0000007022"]}
  Lejogaster tarsata: {rank: species, parent: Lejogaster, maitland: "50810202", nbn: ["NBNSYS0000007023", "NBNSYS0000150120"], synonyms: [Lejogaster splendida]}
  Orthonevra: {rank: genus group, parent: Syrphidae, checked: EA, code: "50810300", maitland: "50810300", nbn: ["NBNSYS0000135901"]}
  Orthonevra brevicornis: {rank: species, parent: Orthonevra, checked: EA, code: "50810301", maitland: "50810301", nbn: ["NBNSYS0000007032"]}
  Orthonevra geniculata: {rank: species, parent: Orthonevra, checked: EA, code: "50810302", maitland: "50810302", nbn: ["NBNSYS0000007033"]}
  Orthonevra nobilis: {rank: species, parent: Orthonevra, checked: EA, code: "50810303", maitland: "50810303", nbn: ["NBNSYS0000007034"]}
  Riponnensia: {rank: genus, parent: Orthonevra, checked: SEPA, code: "50811500", maitland: "50811500"}
  Riponnensia splendens: {rank: species, parent: Riponnensia, checked: SEPA, code: "50811501", maitland: "50811501", nbn: ["NBNSYS0000007035", "NBNSYS0100005170"], synonyms: [Orthonevra splendens]}
  Sericomyia: {rank: genus, parent: Syrphidae, checked: EA, code: "50810400", maitland: "50810400", nbn: ["NBNSYS0000137723"]}
  Sericomyia lappona: {rank: species, parent: Sericomyia, checked: EA, code: "50810401", maitland: "50810401", nbn: ["NBNSYS0000007092"]}
  Sericomyia silentis: {rank: species, parent: Sericomyia, checked: EA, code: "50810402", maitland: "50810402", nbn: ["NBNSYS0000007093"]}
  Anasimyia: {rank: genus, parent: Syrphidae, checked: EA, code: "50810600", maitland: "50810600", nbn: ["NBNSYS0000130228"]}
  Anasimyia contracta: {rank: species, parent: Anasimyia, checked: EA, code: "50810601", maitland: "50810601", nbn: ["NBNSYS0000007039"]}
  Anasimyia interpuncta: {rank: species, parent: Anasimyia, checked: EA, code: "50810602", maitland: "50810602", nbn: ["NBNSYS0000007040"]}
  Anasimyia lineata: {rank: species, parent: Anasimyia, checked: EA, code: "50810603", maitland: "50810603", nbn: ["NBNSYS0000007041"]}
  Anasimyia lunulata: {rank: species, parent: Anasimyia, checked: EA, code: "50810604", maitland: "50810604", nbn: ["NBNSYS0000007042"]}
  Anasimyia transfuga: {rank: species, parent: Anasimyia, checked: EA, code: "50810605", maitland: "50810605", nbn: ["NBNSYS0000007043"]}
  Lejops: {rank: genus, parent: Syrphidae, checked: EA, code: "50810700", maitland: "50810700", nbn: ["NBNSYS0000134427"]}
  Lejops vittata: {rank: species, parent: Lejops, checked: EA, code: "50810701", maitland: "50810701", nbn: ["NBNSYS0000007059", "NBNSYS0100003702"]}
  Parhelophilus: {rank: genus, parent: Syrphidae, checked: EA, code: "50810800", maitland: "50810800", nbn: ["NBNSYS0000136151"]}
  Parhelophilus consimilis: {rank: species, parent: Parhelophilus, checked: EA, code: "50810801", maitland: "50810801", nbn: ["NBNSYS0000007062"]}
  Parhelophilus frutetorum: {rank: species, parent: Parhelophilus, checked: EA, code: "50810802", maitland: "50810802", nbn: ["NBNSYS0000007063"]}
  Parhelophilus versicolor: {rank: species, parent: Parhelophilus, checked: EA, code: "50810803", maitland: "50810803", nbn: ["NBNSYS0000007064"]}
  Mallota: {rank: genus, parent: Syrphidae, checked: EA, code: "50810900", maitland: "50810900", nbn: ["NBNSYS0000134866"]}
  Mallota cimbiciformis: {rank: species, parent: Mallota, checked: EA, code: "50810901", maitland: "50810901", nbn: ["NBNSYS0000007060"]}
  Eristalinus: {rank: genus, parent: Syrphidae, checked: EA, code: "50811200", maitland: "50811200", nbn: ["NBNSYS0000132974"]}
  Eristalinus aeneus: {rank: species, parent: Eristalinus, checked: EA, maitland: "50811201", nbn: ["NBNSYS0000007044"]}
  Eristalinus sepulchralis: {rank: species, parent: Eristalinus, checked: EA, code: "50811211", maitland: "50811202", nbn: ["NBNSYS0000007045"]}
  Myathropa: {rank: genus, parent: Syrphidae, checked: EA, code: "50811300", maitland: "50811300", nbn: ["NBNSYS0000135358"]}
  Myathropa florea: {rank: species, parent: Myathropa, checked: EA, code: "50811301", maitland: "50811301", nbn: ["NBNSYS0000007061"]}
  Arctophila: {rank: genus, parent: Syrphidae, checked: SEPA, code: "50811600", maitland: "50811600"}
  Arctophila superbiens: {rank: species, parent: Arctophila, checked: SEPA, code: "50811601", maitland: "50811601"}
  Neoascia: {rank: genus, parent: Syrphidae, checked: SEPA, code: "50811700", maitland: "50811700"}
  Neoascia podagrica: {rank: species, parent: Neoascia, checked: SEPA, code: "50811711", maitland: "50811711"}
  Neoascia tenur: {rank: species, parent: Neoascia, checked: SEPA, code: "50811712", maitland: "50811712"}
  Neoascia geniculata: {rank: species, parent: Neoascia, checked: SEPA, code: "50811721", maitland: "50811721"}
  Neoascia interrupta: {rank: species, parent: Neoascia, checked: SEPA, code: "50811722", maitland: "50811722"}
  Neoascia meticulosa: {rank: species, parent: Neoascia, checked: SEPA, code: "50811723", maitland: "50811723"}
  Neoascia obliqua: {rank: species, parent: Neoascia, checked: SEPA, code: "50811724", maitland: "50811724"}
  Sphegina: {rank: genus, parent: Syrphidae, checked: SEPA, code: "50811800", maitland: "50811800"}
  Sphegina clunipes: {rank: species, parent: Sphegina, checked: SEPA, code: "50811811", maitland: "50811811"}
  Sphegina elegans: {rank: species, parent: Sphegina, checked: SEPA, code: "50811812", maitland: "50811812"}
  Sciomyzidae: {rank: family, parent: Cyclorrhapha, checked: EA, code: "50820000", maitland: "50820000", nbn: ["NBNSYS0000160954"], synonyms: [Tetanoceridae]}
  Sepedon: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821400", maitland: "50821400", nbn: ["NBNSYS0000137710"]}
  Sepedon sphegea: {rank: species, parent: Sepedon, checked: EA, code: "50821401", maitland: "50821401", nbn: ["NBNSYS0000013013"]}
  Sepedon spinipes: {rank: species, parent: Sepedon, checked: EA, code: "50821402", maitland: "50821402", nbn: ["NBNSYS0000013014"]}
  Tetanocera: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821500", maitland: "50821500", nbn: ["NBNSYS0000138309"]}
  Tetanocera arrogans: {rank: species, parent: Tetanocera, checked: EA, code: "50821501", maitland: "50821501", nbn: ["NBNSYS0000013015"]}
  Tetanocera ferruginea: {rank: species, parent: Tetanocera, checked: EA, code: "50821503", maitland: "50821503", nbn: ["NBNSYS0000013017"]}
  Tetanocera freyi: {rank: species, parent: Tetanocera, checked: EA, code: "50821504", maitland: "50821504", nbn: ["NBNSYS0000013018"]}
  Tetanocera hyalipennis: {rank: species, parent: Tetanocera, checked: EA, code: "50821505", maitland: "50821505", nbn: ["NBNSYS0000013019"]}
  Tetanocera robusta: {rank: species, parent: Tetanocera, checked: EA, code: "50821508", maitland: "50821508", nbn: ["NBNSYS0000013022"]}
  Tetanocera silvatica: {rank: species, parent: Tetanocera, checked: EA, code: "50821509", maitland: "50821509", nbn: ["NBNSYS0000013023"]}
  Tetanocera fuscinervis: {rank: species, parent: Tetanocera, maitland: "50821511", nbn: ["NBNSYS0000157792", "NBNSYS0000013024"], synonyms: [Tetanocera unicolor]}
  Ilione: {rank: genus, parent: Sciomyzidae, maitland: "50820900", nbn: ["NBNSYS0100012639", "NBNSYS0000134101"], synonyms: [Knutsonia]}
  Ilione albiseta: {rank: species, parent: Ilione, maitland: "50820901", nbn: ["NBNSYS0100012640", "NBNSYS0000013001"], synonyms: [Knutsonia albiseta]}
  Ilione lineata: {rank: species, parent: Ilione, maitland: "50820902", nbn: ["NBNSYS0100012641", "NBNSYS0000013002"], synonyms: [Knutsonia lineata]}
  Colobaea: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820100", maitland: "50820100", nbn: ["NBNSYS0000131831"]}
  Colobaea bifasciella: {rank: species, parent: Colobaea, checked: EA, code: "50820101", maitland: "50820101", nbn: ["NBNSYS0000012962"]}
  Colobaea distincta: {rank: species, parent: Colobaea, checked: EA, code: "50820102", maitland: "50820102", nbn: ["NBNSYS0000012963"]}
  Colobaea pectoralis: {rank: species, parent: Colobaea, checked: EA, code: "50820103", maitland: "50820103", nbn: ["NBNSYS0000012964"]}
  Colobaea punctata: {rank: species, parent: Colobaea, checked: EA, code: "50820104", maitland: "50820104", nbn: ["NBNSYS0000012965"]}
  Pherbellia: {rank: genus group, parent: Sciomyzidae, checked: EA, code: "50820200", maitland: "50820200", nbn: ["NBNSYS0000136388"]}
  Pherbellia argyra: {rank: species, parent: Pherbellia, checked: EA, code: "50820203", maitland: "50820203", nbn: ["NBNSYS0000012968"]}
  Pherbellia brunnipes: {rank: species, parent: Pherbellia, checked: EA, code: "50820204", maitland: "50820204", nbn: ["NBNSYS0000012969"]}
  Pherbellia cinerella: {rank: species, parent: Pherbellia, checked: EA, code: "50820205", maitland: "50820205", nbn: ["NBNSYS0000012970"]}
  Pherbellia griseola: {rank: species, parent: Pherbellia, checked: EA, code: "50820209", maitland: "50820209", nbn: ["NBNSYS0000012974"]}
  Ditaeniella: {rank: genus, parent: Pherbellia, checked: SEPA, code: "50821600", maitland: "50821600"}
  Ditaeniella grisescens: {rank: species, parent: Ditaeniella, checked: SEPA, code: "50821601", maitland: "50821601", nbn: ["NBNSYS0000012975", "NBNSYS0100002869"], synonyms: [Pherbellia grisescens]}
  Pherbellia nana: {rank: species, parent: Pherbellia, checked: EA, code: "50820213", maitland: "50820213", nbn: ["NBNSYS0000012977"]}
  Pherbellia schoenherri: {rank: species, parent: Pherbellia, maitland: "50820215", nbn: ["NBNSYS0100014307"], synonyms: [Pherbellia punctata]}
  Pherbellia ventralis: {rank: species, parent: Pherbellia, checked: EA, code: "50820218", maitland: "50820218", nbn: ["NBNSYS0000012981"]}
  Pherbellia stylifera: {rank: species, parent: Pherbellia, checked: SEPA, code: "50820219", maitland: "50820219"}
  Pteromicra: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820300", maitland: "50820300", nbn: ["NBNSYS0000137128"]}
  Pteromicra angustipennis: {rank: species, parent: Pteromicra, checked: EA, code: "50820301", maitland: "50820301", nbn: ["NBNSYS0000012982"]}
  Pteromicra glabricula: {rank: species, parent: Pteromicra, checked: EA, code: "50820302", maitland: "50820302", nbn: ["NBNSYS0000012983"]}
  Pteromicra leucopeza: {rank: species, parent: Pteromicra, checked: EA, code: "50820303", maitland: "50820303", nbn: ["NBNSYS0000012984"]}
  Pteromicra pectorosa: {rank: species, parent: Pteromicra, checked: EA, code: "50820304", maitland: "50820304", nbn: ["NBNSYS0000012985"]}
  Sciomyza: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820400", maitland: "50820400", nbn: ["NBNSYS0000137606"]}
  Sciomyza dryomyzina: {rank: species, parent: Sciomyza, checked: EA, code: "50820401", maitland: "50820401", nbn: ["NBNSYS0000012986"]}
  Sciomyza simplex: {rank: species, parent: Sciomyza, checked: EA, code: "50820402", maitland: "50820402", nbn: ["NBNSYS0000012987"]}
  Sciomyza testacea: {rank: species, parent: Sciomyza, checked: SEPA, code: "50820403", maitland: "50820403"}
  Antichaeta: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820500", maitland: "50820500", nbn: ["NBNSYS0000130341", "NBNSYS0100023595"]}
  Antichaeta analis: {rank: species, parent: Antichaeta, checked: EA, code: "50820501", maitland: "50820501", nbn: ["NBNSYS0000012989", "NBNSYS0100001593"]}
  Antichaeta brevipennis: {rank: species, parent: Antichaeta, checked: EA, code: "50820502", maitland: "50820502", nbn: ["NBNSYS0000012990", "NBNSYS0100001595"]}
  Antichaeta atriseta: {rank: species, parent: Antichaeta, checked: SEPA, code: "50820503", maitland: "50820503"}
  Antichaeta obliviosa: {rank: species, parent: Antichaeta, checked: SEPA, code: "50820504", maitland: "50820504"}
  Dictya: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820600", maitland: "50820600", nbn: ["NBNSYS0000132433"]}
  Dictya umbrarum: {rank: species, parent: Dictya, checked: EA, code: "50820601", maitland: "50820601", nbn: ["NBNSYS0000012995"]}
  Elgiva: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820700", maitland: "50820700", nbn: ["NBNSYS0000132763"]}
  Elgiva cucularia: {rank: species, parent: Elgiva, checked: EA, code: "50820701", maitland: "50820701", nbn: ["NBNSYS0000012997"]}
  Elgiva solicita: {rank: species, parent: Elgiva, maitland: "50820702", nbn: ["NBNSYS0000146610", "NBNSYS0000012998"], synonyms: [Elgiva sundewalli]}
  Hydromya: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50820800", maitland: "50820800", nbn: ["NBNSYS0000133960"]}
  Hydromya dorsalis: {rank: species, parent: Hydromya, checked: EA, code: "50820801", maitland: "50820801", nbn: ["NBNSYS0000013000"]}
  Limnia: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821000", maitland: "50821000", nbn: ["NBNSYS0000013003"]}
  Limnia paludicola: {rank: species, parent: Limnia, checked: EA, code: "50821001", maitland: "50821001", nbn: ["NBNSYS0000013004"]}
  Limnia unguicornis: {rank: species, parent: Limnia, checked: EA, code: "50821002", maitland: "50821002", nbn: ["NBNSYS0000013005"]}
  Pherbina: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821100", maitland: "50821100", nbn: ["NBNSYS0000136389"]}
  Pherbina coryleti: {rank: species, parent: Pherbina, checked: EA, code: "50821101", maitland: "50821101", nbn: ["NBNSYS0000013006"]}
  Psacadina: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821200", maitland: "50821200", nbn: ["NBNSYS0000136955"]}
  Psacadina verbekei: {rank: species, parent: Psacadina, checked: SEPA, code: "50821201", maitland: "50821201", nbn: ["NBNSYS0000154911", "NBNSYS0000013007"], synonyms: [Psacadina punctata]}
  Psacadina vittigera: {rank: species, parent: Psacadina, checked: EA, code: "50821202", maitland: "50821202", nbn: ["NBNSYS0000013008"]}
  Psacadina zernyi: {rank: species, parent: Psacadina, checked: EA, code: "50821203", maitland: "50821203", nbn: ["NBNSYS0000013009"]}
  Renocera: {rank: genus, parent: Sciomyzidae, checked: EA, code: "50821300", maitland: "50821300", nbn: ["NBNSYS0000137273"]}
  Renocera stroblii: {rank: species, parent: Renocera, maitland: "50821301", nbn: ["NBNSYS0000155673", "NBNSYS0100005057"], synonyms: [Renocera fuscinervis, Renocera strobli]}
  Renocera pallida: {rank: species, parent: Renocera, checked: EA, code: "50821302", maitland: "50821302", nbn: ["NBNSYS0000013011"]}
  Renocera striata: {rank: species, parent: Renocera, checked: EA, code: "50821303", maitland: "50821303", nbn: ["NBNSYS0000013012"]}
  Ephydridae: {rank: family, parent: Cyclorrhapha, checked: EA, code: "50830000", maitland: "50830000", nbn: ["NBNSYS0000159951"]}
  Ephydra: {rank: genus, parent: Ephydridae, checked: EA, code: "50830600", maitland: "50830600", nbn: ["NBNSYS0000042262"]}
  Ephydra macellaria: {rank: species, parent: Ephydra, checked: EA, code: "50830601", maitland: "50830601", nbn: ["NBNSYS0000029462"]}
  Ephydra riparia: {rank: species, parent: Ephydra, checked: EA, code: "50830602", maitland: "50830602", nbn: ["NBNSYS0000029461"]}
  Hydrellia: {rank: genus, parent: Ephydridae, checked: EA, code: "50830400", maitland: "50830400", nbn: ["NBNSYS0000133946"]}
  Hydrellia subalbiceps: {rank: species, parent: Hydrellia, maitland: "50830401", nbn: ["NBNSYS0000029404", "NBNSYS0100003535"], synonyms: [Hydrellia albiceps]}
  Hydrellia maura: {rank: species, parent: Hydrellia, code: "50830402", maitland: "50830402", nbn: ["NBNSYS0000029405", "NBNSYS0000029417", "NBNSYS0100003534"], synonyms: [Hydrellia albilabris, Hydrellia modesta]}
  Hydrellia cardamines: {rank: species, parent: Hydrellia, checked: EA, code: "50830403", maitland: "50830403", nbn: ["NBNSYS0000029409"]}
  Hydrellia griseola: {rank: species, parent: Hydrellia, checked: EA, code: "50830407", maitland: "50830407", nbn: ["NBNSYS0000029410", "NBNSYS0000029415"], synonyms: [Hydrellia chrysostoma]}
  Hydrellia cochleariae: {rank: species, parent: Hydrellia, checked: EA, code: "50830405", maitland: "50830405", nbn: ["NBNSYS0000029411"]}
  Hydrellia flavicornis: {rank: species, parent: Hydrellia, checked: EA, code: "50830406", maitland: "50830406", nbn: ["NBNSYS0000029414"]}
  Hydrellia mutata: {rank: species, parent: Hydrellia, checked: EA, code: "50830409", maitland: "50830409", nbn: ["NBNSYS0000029418"]}
  Hydrellia ranunculi: {rank: species, parent: Hydrellia, checked: EA, code: "50830411", maitland: "50830411", nbn: ["NBNSYS0000029422"]}
  Hydrellia nigricans: {rank: species, parent: Hydrellia, checked: SEPA, code: "50830412", maitland: "50830412"}
  Notiphila: {rank: genus, parent: Ephydridae, checked: EA, code: "50830100", maitland: "50830100", nbn: ["NBNSYS0000135647", "NBNSYS0100013978", "NBNSYS0100013977", "NBNSYS0000132403", "NHMSYS0000841243"], synonyms: [Dichaeta]}
  Notiphila annulipes: {rank: species, parent: Notiphila, checked: EA, code: "50830111", maitland: "50830111", nbn: ["NBNSYS0000029393"]}
  Notiphila subnigra: {rank: species, parent: Notiphila, checked: SEPA, code: "5083011B", maitland: "50830190", nbn: ["NBNSYS0100004281"], synonyms: [Notiphila aquatica]}
  Notiphila brunipes: {rank: species, parent: Notiphila, maitland: "50830113", nbn: ["NBNSYS0000029394", "NBNSYS0100004282"], synonyms: [Notiphila brunnipes]}
  Notiphila cinerea: {rank: species, parent: Notiphila, checked: EA, code: "50830114", maitland: "50830114", nbn: ["NBNSYS0000029395"]}
  Notiphila dorsata: {rank: species, parent: Notiphila, checked: EA, code: "50830115", maitland: "50830115", nbn: ["NBNSYS0000029396"]}
  Notiphila maculata: {rank: species, parent: Notiphila, checked: EA, code: "50830116", maitland: "50830116", nbn: ["NBNSYS0000029397"]}
  Notiphila nigricornis: {rank: species, parent: Notiphila, checked: EA, code: "50830117", maitland: "50830117", nbn: ["NBNSYS0000029398"]}
  Notiphila riparia: {rank: species, parent: Notiphila, checked: EA, code: "50830118", maitland: "50830118", nbn: ["NBNSYS0000029399"]}
  Notiphila uliginosa: {rank: species, parent: Notiphila, checked: EA, code: "50830131", maitland: "50830131", nbn: ["NBNSYS0100004288", "NHMSYS0021264917"]}
  Notiphila venusta: {rank: species, parent: Notiphila, checked: EA, code: "50830132", maitland: "50830132", nbn: ["NBNSYS0100004289"]}
  Notiphila caudata: {rank: species, parent: Notiphila, checked: SEPA, code: "50830141", maitland: "50830141", nbn: ["NBNSYS0000029403", "NBNSYS0100004283"], synonyms: [Dichaeta caudata]}
  Notiphila stagnicola: {rank: species, parent: Notiphila, checked: SEPA, code: "50830119", maitland: "50830119"}
  Notiphila guttiventris: {rank: species, parent: Notiphila, checked: SEPA, code: "5083011C", maitland: "50830191"}
  Notiphila nubila: {rank: species, parent: Notiphila, checked: SEPA, code: "5083011D", maitland: "50830192"}
  Notiphila umbrosa: {rank: species, parent: Notiphila, checked: SEPA, code: "5083011E", maitland: "50830193"}
  Scatella: {rank: genus, parent: Ephydridae, checked: EA, code: "50830800", maitland: "50830800", nbn: ["NBNSYS0000137549"]}
  Scatella paludum: {rank: species, parent: Scatella, checked: EA, code: "50830801", maitland: "50830801", nbn: ["NBNSYS0000029478"]}
  Scatella stagnalis: {rank: species, parent: Scatella, checked: EA, code: "50830802", maitland: "50830802", nbn: ["NBNSYS0000029480"]}
  Ochthera: {rank: genus, parent: Ephydridae, checked: EA, code: "50830500", maitland: "50830500", nbn: ["NBNSYS0000135704"]}
  Ochthera mantis: {rank: species, parent: Ochthera, checked: EA, code: "50830501", maitland: "50830501", nbn: ["NBNSYS0000029458"]}
  Ochthera schembrii: {rank: species, parent: Ochthera, maitland: "50830502", nbn: ["NBNSYS0000029459", "NBNSYS0000029460"], synonyms: [Ochthera mantispa, Ochthera schembri]}
  Ochthera manicata: {rank: species, parent: Ochthera, checked: SEPA, code: "50830503", maitland: "50830503"}
  Setacera: {rank: genus, parent: Ephydridae, checked: EA, code: "50830700", maitland: "50830700", nbn: ["NBNSYS0000137740"]}
  Setacera aurata: {rank: species, parent: Setacera, checked: EA, code: "50830701", maitland: "50830701", nbn: ["NBNSYS0000029463"]}
  Setacera micans: {rank: species, parent: Setacera, checked: EA, code: "50830702", maitland: "50830702", nbn: ["NBNSYS0000029464"]}
  Setacera trina: {rank: species, parent: Setacera, checked: EA, code: "50830703", maitland: "50830703", nbn: ["NBNSYS0000029465"]}
  Coenia: {rank: genus, parent: Ephydridae, checked: EA, code: "50830900", maitland: "50830900", nbn: ["NBNSYS0000131806"]}
  Coenia curvicauda: {rank: species, parent: Coenia, checked: EA, code: "50830901", maitland: "50830901", nbn: ["NBNSYS0000029491"]}
  Coenia palustris: {rank: species, parent: Coenia, checked: EA, code: "50830902", maitland: "50830902", nbn: ["NBNSYS0000029492"]}
  Paracoenia: {rank: genus, parent: Ephydridae, checked: EA, code: "50831000", maitland: "50831000", nbn: ["NBNSYS0000136071"]}
  Paracoenia fumosa: {rank: species, parent: Paracoenia, checked: EA, code: "50831001", maitland: "50831001", nbn: ["NBNSYS0000029493"]}
  Halmopota: {rank: genus, parent: Ephydridae, checked: EA, maitland: "50831100", nbn: ["NBNSYS0000133607", "NHMSYS0020706020"]}
  Halmopota salinarum: {rank: species, parent: Halmopota, checked: EA, maitland: "50831101", nbn: ["NBNSYS0000029494", "NHMSYS0020706021"]}
  Parydra: {rank: genus, parent: Ephydridae, checked: SEPA, code: "50831200", maitland: "50831200"}
  Parydra pusilla: {rank: species, parent: Parydra, checked: SEPA, code: "50831211", maitland: "50831211"}
  Pelina: {rank: genus, parent: Ephydridae, checked: SEPA, code: "50831300", maitland: "50831300"}
  Pelina aenescens: {rank: species, parent: Pelina, checked: SEPA, code: "50831301", maitland: "50831301"}
  Scathophagidae: {rank: family, parent: Cyclorrhapha, checked: EA, code: "50840000", maitland: "50840000", nbn: ["NBNSYS0000160941"], synonyms: [Scatophagidae]}
  Acanthocnema: {rank: genus, parent: Scathophagidae, checked: EA, code: "50840100", maitland: "50840100", nbn: ["NBNSYS0000139250"]}
  Acanthocnema glaucescens: {rank: species, parent: Acanthocnema, checked: EA, code: "50840121", maitland: "50840101", nbn: ["NBNSYS0000030395"]}
  Acanthocnema nigrimana: {rank: species, parent: Acanthocnema, checked: EA, code: "50840112", maitland: "50840102", nbn: ["NBNSYS0000030394"]}
  Spaziphora: {rank: genus, parent: Scathophagidae, checked: EA, code: "50840200", maitland: "50840200", nbn: ["NBNSYS0000137865"]}
  Spaziphora hydromyzina: {rank: species, parent: Spaziphora, checked: EA, code: "50840201", maitland: "50840201", nbn: ["NBNSYS0000030396"]}
  Hydromyza: {rank: genus, parent: Scathophagidae, checked: EA, code: "50840300", maitland: "50840300", nbn: ["NBNSYS0000133961"]}
  Hydromyza livens: {rank: species, parent: Hydromyza, checked: EA, code: "50840301", maitland: "50840301", nbn: ["NBNSYS0000030415"]}
  Chaetosa: {rank: genus, parent: Scathophagidae, checked: SEPA, code: "50840400", maitland: "50840400"}
  Chaetosa punctipes: {rank: species, parent: Chaetosa, checked: SEPA, code: "50840401", maitland: "50840401"}
  Conisternum: {rank: genus, parent: Scathophagidae, checked: SEPA, code: "50840500", maitland: "50840500"}
  Conisternum obscurum: {rank: species, parent: Conisternum, checked: SEPA, code: "50840501", maitland: "50840501"}
  Microprosopa: {rank: genus, parent: Scathophagidae, checked: SEPA, code: "50840600", maitland: "50840600"}
  Microprosopa pallidicauda: {rank: species, parent: Microprosopa, checked: SEPA, code: "50840601", maitland: "50840601"}
  Pogonota: {rank: genus, parent: Scathophagidae, checked: SEPA, code: "50840700", maitland: "50840700"}
  Pogonota barbata: {rank: species, parent: Pogonota, checked: SEPA, code: "50840701", maitland: "50840701"}
  Trichopalpus: {rank: genus, parent: Scathophagidae, checked: SEPA, code: "50840800", maitland: "50840800"}
  Trichopalpus fraternus: {rank: species, parent: Trichopalpus, checked: SEPA, code: "50840801", maitland: "50840801"}
  Muscidae: {rank: family, parent: Cyclorrhapha, checked: EA, code: "50850000", maitland: "50850000", nbn: ["NBNSYS0000160470"]}
  Limnophora: {rank: genus, parent: Muscidae, checked: EA, code: "50850200", maitland: "50850200", nbn: ["NBNSYS0000037023", "NBNSYS0100012821"]}
  Limnophora riparia: {rank: species, parent: Limnophora, checked: EA, code: "50850212", maitland: "50850212", nbn: ["NBNSYS0000030917"]}
  Lispe: {rank: genus, parent: Muscidae, checked: EA, code: "50850500", maitland: "50850500", nbn: ["NBNSYS0000134661"]}
  Lispe caesia: {rank: species, parent: Lispe, checked: EA, code: "50850501", maitland: "50850501", nbn: ["NBNSYS0000030925"]}
  Lispe consanguinea: {rank: species, parent: Lispe, checked: EA, code: "50850502", maitland: "50850502", nbn: ["NBNSYS0000030926"]}
  Lispe pygmaea: {rank: species, parent: Lispe, checked: EA, code: "50850507", maitland: "50850507", nbn: ["NBNSYS0000030931"]}
  Lispe superciliosa: {rank: species, parent: Lispe, checked: EA, maitland: "50850508", nbn: ["NBNSYS0100012827"]}
  Lispe tentaculata: {rank: species, parent: Lispe, checked: EA, code: "50850509", maitland: "50850509", nbn: ["NBNSYS0000030932"]}
  Lispe uliginosa: {rank: species, parent: Lispe, checked: EA, code: "50850511", maitland: "50850511", nbn: ["NBNSYS0000030933"]}
  Phaonia: {rank: genus, parent: Muscidae, checked: EA, code: "50850100", maitland: "50850100", nbn: ["NBNSYS0000136373"]}
  Phaonia exoleta: {rank: species, parent: Phaonia, checked: EA, code: "50850101", maitland: "50850101", nbn: ["NBNSYS0000030795"]}
  Phaonia longicornis: {rank: species, parent: Phaonia, checked: SEPA, code: "50850102", maitland: "50850102"}
  Anthomyiidae: {rank: family, parent: Cyclorrhapha, checked: EA, nbn: ["NBNSYS0000159382"], synonyms: [Anthomyidae]}
  Coelopidae: {rank: family, parent: Cyclorrhapha, checked: EA, nbn: ["NBNSYS0000159732"]}
  Sphaeroceridae: {rank: family, parent: Cyclorrhapha, checked: EA, nbn: ["NBNSYS0000161027"]}

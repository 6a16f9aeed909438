format: 1
title: Water beetles
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Coleoptera: {rank: order, parent: Insecta, code: "45000000", maitland: "45000000", nbn: ["NBNSYS0000039887"]}
  Adephaga: {rank: suborder, parent: Coleoptera}
  Caraboidea: {rank: superfamily, parent: Adephaga, checked: EA, code: "45100000", maitland: "45100000", nbn: ["NBNSYS0100009870"]}
  Haliplidae: {rank: family, parent: Caraboidea, checked: EA, code: "45110000", maitland: "45110000", nbn: ["NBNSYS0000007492", "NHMSYS0001718302"]}
  Brychius: {rank: genus, parent: Haliplidae, checked: EA, code: "45110100", maitland: "45110100", nbn: ["NBNSYS0000131034", "NHMSYS0001717405"]}
  Brychius elevatus: {rank: species, parent: Brychius, checked: EA, code: "45110101", maitland: "45110101", nbn: ["NBNSYS0000007493"]}
  Peltodytes: {rank: genus, parent: Haliplidae, checked: EA, code: "45110200", maitland: "45110200", nbn: ["NBNSYS0000136232", "NHMSYS0001719485"]}
  Peltodytes caesus: {rank: species, parent: Peltodytes, checked: EA, code: "45110201", maitland: "45110201", nbn: ["NBNSYS0000007494"]}
  Haliplus: {rank: genus, parent: Haliplidae, checked: EA, code: "45110300", maitland: "45110300", nbn: ["NBNSYS0000042271", "NHMSYS0001718303"]}
  Haliplus confinis: {rank: species, parent: Haliplus, checked: EA, code: "45110302", maitland: "45110302", nbn: ["NBNSYS0000007496"]}
  Haliplus flavicollis: {rank: species, parent: Haliplus, checked: EA, code: "45110303", maitland: "45110303", nbn: ["NBNSYS0000007497"]}
  Haliplus fulvus: {rank: species, parent: Haliplus, checked: EA, code: "45110352", maitland: "45110305", nbn: ["NBNSYS0000007499"]}
  Haliplus laminatus: {rank: species, parent: Haliplus, checked: EA, code: "45110309", maitland: "45110309", nbn: ["NBNSYS0000007503"]}
  Haliplus lineatocollis: {rank: species, parent: Haliplus, checked: EA, code: "45110311", maitland: "45110311", nbn: ["NBNSYS0000007504"]}
  Haliplus mucronatus: {rank: species, parent: Haliplus, checked: EA, code: "45110354", maitland: "45110313", nbn: ["NBNSYS0000007506"]}
  Haliplus obliquus: {rank: species, parent: Haliplus, checked: EA, code: "45110322", maitland: "45110314", nbn: ["NBNSYS0000007507"]}
  Haliplus variegatus: {rank: species, parent: Haliplus, checked: EA, code: "45110355", maitland: "45110316", nbn: ["NBNSYS0000007509"]}
  Haliplus varius: {rank: species, parent: Haliplus, checked: EA, code: "45110323", maitland: "45110317", nbn: ["NBNSYS0000007510"]}
  Haliplus ruficollis group: {rank: species group, parent: Haliplus, checked: EA, code: "4511034Z", maitland: "45110391", nbn: ["NHMSYS0020475534"]}
  Haliplus apicalis: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110341", maitland: "45110301", nbn: ["NBNSYS0000007495"]}
  Haliplus fluviatilis: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110304", maitland: "45110304", nbn: ["NBNSYS0000007498"]}
  Haliplus furcatus: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110343", maitland: "45110306", nbn: ["NBNSYS0000007500"]}
  Haliplus heydeni: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110307", maitland: "45110307", nbn: ["NBNSYS0000007501"], synonyms: [Haliplus heydenii]}
  Haliplus immaculatus: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110308", maitland: "45110308", nbn: ["NBNSYS0000007502"]}
  Haliplus lineolatus: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110312", maitland: "45110312", nbn: ["NBNSYS0000007505"]}
  Haliplus ruficollis: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110315", maitland: "45110315", nbn: ["NBNSYS0000007508"]}
  Haliplus sibiricus: {rank: species, parent: Haliplus ruficollis group, checked: EA, code: "45110318", maitland: "45110318", nbn: ["NBNSYS0000007511", "NHMSYS0001718312", "NHMSYS0020919976"], synonyms: [Haliplus wehnckei, Haliplus sibericus]}
  Hygrobiidae: {rank: family, parent: Caraboidea, checked: EA, code: "45120000", maitland: "45120000", nbn: ["NBNSYS0000160197", "NHMSYS0001719438"], synonyms: [Paelobiidae, Hygrobidae, Paelobidae]}
  Hygrobia: {rank: genus, parent: Hygrobiidae, checked: EA, code: "45120100", maitland: "45120100", nbn: ["NBNSYS0000133982", "NHMSYS0001718549"]}
  Hygrobia hermanni: {rank: species, parent: Hygrobia, checked: EA, code: "45120101", maitland: "45120101", nbn: ["NBNSYS0000007512", "NHMSYS0001718550"], synonyms: [Hygrobia tarda, Hygrobia hermannii]}
  Dytiscidae (including Noteridae): {rank: family group, parent: Caraboidea, code: "451Z0000", maitland: "451Z0000", synonyms: [Dytiscidae/Noteridae]}
  Noteridae: {rank: family, parent: Dytiscidae (including Noteridae), checked: EA, code: "45130000", maitland: "45130000", nbn: ["NBNSYS0000160531", "NHMSYS0001719168"]}
  Noterus: {rank: genus, parent: Noteridae, checked: EA, code: "45130100", maitland: "45130100", nbn: ["NBNSYS0000135639", "NHMSYS0001719171"]}
  Noterus clavicornis: {rank: species, parent: Noterus, checked: EA, code: "45130101", maitland: "45130101", nbn: ["NBNSYS0000007513", "NHMSYS0001719173"]}
  Noterus crassicornis: {rank: species, parent: Noterus, checked: EA, code: "45130102", maitland: "45130102", nbn: ["NBNSYS0000007514", "NHMSYS0001719174"]}
  Dytiscidae: {rank: family, parent: Dytiscidae (including Noteridae), checked: EA, code: "45140000", maitland: "45140000", nbn: ["NBNSYS0000007515", "NHMSYS0001718020"]}
  Laccophilinae: {rank: subfamily, parent: Dytiscidae}
  Laccophilus: {rank: genus, parent: Laccophilinae, checked: EA, code: "45140100", maitland: "45140100", nbn: ["NBNSYS0000134278", "NHMSYS0001718664"]}
  Laccophilus hyalinus: {rank: species, parent: Laccophilus, checked: EA, code: "45140101", maitland: "45140101", nbn: ["NBNSYS0000007516", "NHMSYS0001718665"]}
  Laccophilus minutus: {rank: species, parent: Laccophilus, checked: EA, code: "45140102", maitland: "45140102", nbn: ["NBNSYS0000007517"]}
  Laccophilus poecilus: {rank: species, parent: Laccophilus, checked: EA, code: "45140103", nbn: ["NHMSYS0001718667", "NBNSYS0000149773"], synonyms: [Laccophilus variegatus]}
  Hydroporinae: {rank: subfamily, parent: Dytiscidae, checked: EA, nbn: ["NHMSYS0001718510"]}
  Hyphydrus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140300", maitland: "45140300", nbn: ["NBNSYS0000134037", "NHMSYS0001718578"]}
  Hyphydrus ovatus: {rank: species, parent: Hyphydrus, checked: EA, code: "45140301", maitland: "45140301", nbn: ["NBNSYS0000007521"]}
  Hyphydrus aubei: {rank: species, parent: Hyphydrus, checked: SEPA, code: "45140302", maitland: "45140302"}
  Hydrovatus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140200", maitland: "45140200", nbn: ["NBNSYS0000133979", "NHMSYS0001718547"]}
  Hydrovatus clypealis: {rank: species, parent: Hydrovatus, checked: EA, code: "45140201", maitland: "45140201", nbn: ["NBNSYS0000007519"]}
  Hydrovatus cuspidatus: {rank: species, parent: Hydrovatus, checked: SEPA, code: "45140202", maitland: "45140202"}
  Bidessus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140500", maitland: "45140500", nbn: ["NBNSYS0000130865", "NHMSYS0001717265"]}
  Bidessus minutissimus: {rank: species, parent: Bidessus, checked: EA, code: "45140501", maitland: "45140501", nbn: ["NBNSYS0000007523"]}
  Bidessus unistriatus: {rank: species, parent: Bidessus, checked: EA, code: "45140502", maitland: "45140502", nbn: ["NBNSYS0000007524", "NHMSYS0001717266"]}
  Hydroglyphus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140400", maitland: "45140400", nbn: ["NBNSYS0000133957", "NHMSYS0001718502"]}
  Hydroglyphus geminus: {rank: species, parent: Hydroglyphus, code: "45140401", maitland: "45140401", nbn: ["NBNSYS0000007522", "NHMSYS0001718503"], synonyms: [Hydroglyphus pusillus, Guignotus pusillus]}
  Hygrotus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140600", maitland: "45140600", nbn: ["NBNSYS0000133993"]}
  Hygrotus decoratus: {rank: species, parent: Hygrotus, checked: EA, code: "45140611", maitland: "45140601", nbn: ["NBNSYS0000007525"], synonyms: [Clemnius decoratus]}
  Hygrotus inaequalis: {rank: species, parent: Hygrotus, checked: EA, code: "45140612", maitland: "45140602", nbn: ["NBNSYS0000007526"]}
  Hygrotus quinquelineatus: {rank: species, parent: Hygrotus, checked: EA, code: "45140613", maitland: "45140603", nbn: ["NBNSYS0000007527"]}
  Hygrotus versicolor: {rank: species, parent: Hygrotus, checked: EA, code: "45140614", maitland: "45140604", nbn: ["NBNSYS0000007528"]}
  Coelambus: {rank: subgenus, parent: Hygrotus, checked: EA, code: "45140620", nbn: ["NBNSYS0000131793", "NHMSYS0001718558"]}
  Hygrotus confluens: {rank: species, parent: Coelambus, checked: EA, code: "45140621", maitland: "45140621", nbn: ["NBNSYS0000007529", "NHMSYS0001718559", "NBNSYS0000149189"], synonyms: [Coelambus confluens]}
  Hygrotus impressopunctatus: {rank: species, parent: Coelambus, checked: EA, code: "45140622", maitland: "45140622", nbn: ["NBNSYS0000007530", "NHMSYS0001718560", "NBNSYS0000149190"], synonyms: [Coelambus impressopunctatus]}
  Hygrotus novemlineatus: {rank: species, parent: Coelambus, checked: EA, code: "45140624", maitland: "45140624", nbn: ["NBNSYS0000007532", "NHMSYS0001718562", "NBNSYS0000149191"], synonyms: [Coelambus novemlineatus]}
  Hygrotus parallelogrammus: {rank: species, parent: Coelambus, maitland: "45140705", nbn: ["NBNSYS0000007533", "NBNSYS0000149192", "NHMSYS0021232957"], synonyms: [Coelambus parallelogrammus, Hygrotus parallellogrammus, Coelambus parallellogrammus]}
  Hygrotus nigrolineatus: {rank: species, parent: Coelambus, checked: EA, code: "45140623", maitland: "45140623", nbn: ["NHMSYS0001718569", "NHMSYS0001718561", "NBNSYS0000144785", "NHMSYS0021232951"], synonyms: [Hygrotus lautus, Coelambus lautus, Coelambus nigrolineatus]}
  Hydroporus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140800", maitland: "45140800", nbn: ["NBNSYS0000042278", "NBNSYS0000138122", "NHMSYS0001718512", "NHMSYS0001720267"], synonyms: [Suphrodytes]}
  Hydroporus angustatus: {rank: species, parent: Hydroporus, checked: EA, code: "45140801", maitland: "45140801", nbn: ["NBNSYS0000007534"]}
  Hydroporus discretus: {rank: species, parent: Hydroporus, checked: EA, code: "45140803", maitland: "45140803", nbn: ["NBNSYS0000007536", "NHMSYS0001718515"]}
  Hydroporus erythrocephalus: {rank: species, parent: Hydroporus, checked: EA, code: "45140806", maitland: "45140806", nbn: ["NBNSYS0000007538"]}
  Hydroporus ferrugineus: {rank: species, parent: Hydroporus, checked: EA, code: "45140807", maitland: "45140807", nbn: ["NBNSYS0000007539"]}
  Hydroporus gyllenhalii: {rank: species, parent: Hydroporus, checked: EA, code: "45140811", maitland: "45140811", nbn: ["NBNSYS0000149060", "NHMSYS0001718519"], synonyms: [Hydroporus gyllenhali]}
  Hydroporus incognitus: {rank: species, parent: Hydroporus, checked: EA, code: "45140812", maitland: "45140812", nbn: ["NBNSYS0000007543"]}
  Hydroporus longicornis: {rank: species, parent: Hydroporus, checked: EA, code: "45140813", maitland: "45140813", nbn: ["NBNSYS0000007544"]}
  Hydroporus longulus: {rank: species, parent: Hydroporus, checked: EA, code: "45140814", maitland: "45140814", nbn: ["NBNSYS0000007545", "NHMSYS0001718521"]}
  Hydroporus melanarius: {rank: species, parent: Hydroporus, checked: EA, code: "45140816", maitland: "45140816", nbn: ["NBNSYS0000007547"]}
  Hydroporus memnonius: {rank: species, parent: Hydroporus, checked: EA, code: "45140817", maitland: "45140817", nbn: ["NBNSYS0000007548"]}
  Hydroporus morio: {rank: species, parent: Hydroporus, checked: EA, code: "45140818", maitland: "45140818", nbn: ["NBNSYS0000007549", "NHMSYS0001718524"]}
  Hydroporus neglectus: {rank: species, parent: Hydroporus, checked: EA, code: "45140819", maitland: "45140819", nbn: ["NBNSYS0000007550"]}
  Hydroporus nigrita: {rank: species, parent: Hydroporus, checked: EA, code: "45140821", maitland: "45140821", nbn: ["NBNSYS0000007551", "NHMSYS0001718528"]}
  Hydroporus obscurus: {rank: species, parent: Hydroporus, checked: EA, code: "45140822", maitland: "45140822", nbn: ["NBNSYS0000007552"]}
  Hydroporus obsoletus: {rank: species, parent: Hydroporus, checked: EA, code: "45140823", maitland: "45140823", nbn: ["NBNSYS0000007553", "NHMSYS0001718529"]}
  Hydroporus palustris: {rank: species, parent: Hydroporus, checked: EA, code: "45140824", maitland: "45140824", nbn: ["NBNSYS0000007554"]}
  Hydroporus planus: {rank: species, parent: Hydroporus, checked: EA, code: "45140825", maitland: "45140825", nbn: ["NBNSYS0000007555", "NHMSYS0001718533"]}
  Hydroporus pubescens: {rank: species, parent: Hydroporus, checked: EA, code: "45140826", maitland: "45140826", nbn: ["NBNSYS0000007556"]}
  Hydroporus rufifrons: {rank: species, parent: Hydroporus, checked: EA, code: "45140827", maitland: "45140827", nbn: ["NBNSYS0000007557", "NHMSYS0001718535"]}
  Hydroporus striola: {rank: species, parent: Hydroporus, checked: EA, code: "45140829", maitland: "45140829", nbn: ["NBNSYS0000007559", "NHMSYS0001718536"]}
  Hydroporus tessellatus: {rank: species, parent: Hydroporus, checked: EA, code: "45140831", maitland: "45140831", nbn: ["NBNSYS0000007560", "NHMSYS0001718537"]}
  Hydroporus tristis: {rank: species, parent: Hydroporus, checked: EA, code: "45140832", maitland: "45140832", nbn: ["NBNSYS0000007561"]}
  Hydroporus umbrosus: {rank: species, parent: Hydroporus, checked: EA, code: "45140833", maitland: "45140833", nbn: ["NBNSYS0000007562"]}
  Hydroporus dorsalis: {rank: species, parent: Hydroporus, code: "45142901", maitland: "45142801", nbn: ["NBNSYS0000007563", "NHMSYS0020977368"], synonyms: [Suphrodytes dorsalis]}
  Hydroporus figuratus: {rank: species, parent: Hydroporus, nbn: ["NHMSYS0020977360"], synonyms: [Suphrodytes figuratus]}
  Hydroporus necopinatus: {rank: species, parent: Hydroporus, maitland: "45140802", nbn: ["NBNSYS0000007535"], synonyms: [Hydroporus cantabricus]}
  Hydroporus elongatulus: {rank: species, parent: Hydroporus, checked: EA, code: "45140805", maitland: "45140805", nbn: ["NBNSYS0000007537"]}
  Hydroporus foveolatus: {rank: species, parent: Hydroporus, checked: EA, maitland: "45140808", nbn: ["NBNSYS0000007540"]}
  Hydroporus glabriusculus: {rank: species, parent: Hydroporus, checked: EA, code: "45140809", maitland: "45140809", nbn: ["NBNSYS0000007541", "NHMSYS0001718517"]}
  Hydroporus marginatus: {rank: species, parent: Hydroporus, checked: EA, code: "45140815", maitland: "45140815", nbn: ["NBNSYS0000007546"]}
  Hydroporus scalesianus: {rank: species, parent: Hydroporus, checked: EA, code: "45140828", maitland: "45140828", nbn: ["NBNSYS0000007558"]}
  Stictonectes: {rank: genus, parent: Hydroporinae, checked: EA, code: "45140900", maitland: "45140900", nbn: ["NBNSYS0000138043", "NHMSYS0001720257"]}
  Stictonectes lepidus: {rank: species, parent: Stictonectes, checked: EA, code: "45140901", maitland: "45140901", nbn: ["NBNSYS0000007564"]}
  Graptodytes: {rank: genus, parent: Hydroporinae, checked: EA, code: "45141000", maitland: "45141000", nbn: ["NBNSYS0000133496", "NHMSYS0001718248"]}
  Graptodytes flavipes: {rank: species, parent: Graptodytes, checked: EA, code: "45141002", maitland: "45141002", nbn: ["NBNSYS0000007566"]}
  Graptodytes granularis: {rank: species, parent: Graptodytes, checked: EA, code: "45141003", maitland: "45141003", nbn: ["NBNSYS0000007567"]}
  Graptodytes pictus: {rank: species, parent: Graptodytes, checked: EA, code: "45141004", maitland: "45141004", nbn: ["NBNSYS0000007568", "NHMSYS0001718251"]}
  Graptodytes bilineatus: {rank: species, parent: Graptodytes, checked: EA, code: "45141001", maitland: "45141001", nbn: ["NBNSYS0000007565"]}
  Porhydrus: {rank: genus, parent: Hydroporinae, checked: EA, code: "45141100", maitland: "45141100", nbn: ["NBNSYS0000136847", "NHMSYS0001719673"]}
  Porhydrus lineatus: {rank: species, parent: Porhydrus, checked: EA, code: "45141101", maitland: "45141101", nbn: ["NBNSYS0000007569", "NHMSYS0001719674"]}
  Deronectes: {rank: genus group, parent: Hydroporinae, checked: EA, code: "45141200", maitland: "45141200", nbn: ["NBNSYS0000132338", "NHMSYS0001717901"]}
  Deronectes latus: {rank: species, parent: Deronectes, checked: EA, code: "45141201", maitland: "45141201", nbn: ["NBNSYS0000007570"]}
  Nebrioporus: {rank: genus, parent: Deronectes, checked: EA, code: "45141300", maitland: "45141300", nbn: ["NHMSYS0001719114", "NHMSYS0001719679", "NBNSYS0000135483"], synonyms: [Potamonectes]}
  Nebrioporus assimilis: {rank: species, parent: Nebrioporus, checked: EA, code: "45141301", maitland: "45141301", nbn: ["NBNSYS0000007571", "NBNSYS0100004083", "NBNSYS0100004190"], synonyms: [Potamonectes assimilis, Deronectes assimilis]}
  Nebrioporus depressus group: {rank: species group, parent: Nebrioporus, checked: SEPA, code: "4514131Z", maitland: "45141390", synonyms: [Nebrioporus depressus/elegans, Potamonectes depressus/elegans]}
  Nebrioporus depressus: {rank: species, parent: Nebrioporus depressus group, checked: EA, code: "45141303", maitland: "45141303", nbn: ["NBNSYS0000007572", "NBNSYS0000102540"], synonyms: [Potamonectes depressus, Deronectes depressus]}
  Nebrioporus elegans: {rank: species, parent: Nebrioporus depressus group, checked: EA, code: "45141313", maitland: "45141305", nbn: ["NBNSYS0100004192", "NHMSYS0020955223"], synonyms: [Potamonectes elegans, Deronectes elegans, Potamonectes depressus elegans, Nebrioporus depressus elegans]}
  Nebrioporus canaliculatus: {rank: species, parent: Nebrioporus, checked: EA, code: "45141321", maitland: "45141321", nbn: ["NBNSYS0100004191", "NHMSYS0021232993"]}
  Stictotarsus: {rank: genus, parent: Deronectes, checked: EA, code: "45141400", maitland: "45141400", nbn: ["NBNSYS0000138045", "NHMSYS0001720259"]}
  Stictotarsus duodecimpustulatus: {rank: species, parent: Stictotarsus, checked: EA, code: "45141401", maitland: "45141401", nbn: ["NBNSYS0000007576", "NHMSYS0001720260"], synonyms: [Deronectes duodecimpustulatus]}
  Boreonectes: {rank: genus, parent: Deronectes}
  Boreonectes griseostriatus group: {rank: species group, parent: Boreonectes, maitland: "45141304", nbn: ["NHMSYS0000523369"], synonyms: [Deronectes griseostriatus, Potamonectes griseostriatus, Nebrioporus griseostriatus, Stictotarsus griseostriatus]}
  Boreonectes multilineatus: {rank: species, parent: Boreonectes griseostriatus group, code: "45141402", maitland: "45141402", nbn: ["NHMSYS0001720262"], synonyms: [Stictotarsus multilineatus]}
  Oreodytes: {rank: genus, parent: Hydroporinae, checked: EA, code: "45141500", maitland: "45141500", nbn: ["NBNSYS0000042306", "NHMSYS0001719365"]}
  Oreodytes alpinus: {rank: species, parent: Oreodytes, checked: EA, code: "45141504", maitland: "45141504", nbn: ["NBNSYS0000007577"]}
  Oreodytes davisii: {rank: species, parent: Oreodytes, checked: EA, code: "45141501", maitland: "45141501", nbn: ["NBNSYS0000152835", "NHMSYS0001719368"], synonyms: [Oreodytes borealis, Oreodytes davisi]}
  Oreodytes sanmarkii: {rank: species, parent: Oreodytes, checked: EA, code: "45141502", maitland: "45141502", nbn: ["NBNSYS0000152838", "NHMSYS0001719371"], synonyms: [Oreodytes rivalis, Nectoporus sanmarkii, Oreodytes sanmarki, Nectoporus sanmarki]}
  Oreodytes septentrionalis: {rank: species, parent: Oreodytes, checked: EA, code: "45141503", maitland: "45141503", nbn: ["NBNSYS0000007580", "NHMSYS0001719372"]}
  Scarodytes: {rank: genus, parent: Hydroporinae, checked: EA, code: "45141600", maitland: "45141600", nbn: ["NBNSYS0000137548", "NHMSYS0001720038"]}
  Scarodytes halensis: {rank: species, parent: Scarodytes, checked: EA, code: "45141601", maitland: "45141601", nbn: ["NBNSYS0000007581", "NHMSYS0001720039"]}
  Laccornis: {rank: genus, parent: Hydroporinae, checked: EA, code: "45141700", maitland: "45141700", nbn: ["NBNSYS0000134279", "NHMSYS0001718672"]}
  Laccornis oblongus: {rank: species, parent: Laccornis, checked: EA, code: "45141701", maitland: "45141701", nbn: ["NBNSYS0000007582"]}
  Copelatinae: {rank: subfamily, parent: Dytiscidae}
  Liopterus: {rank: genus, parent: Copelatinae, checked: EA, code: "45141800", maitland: "45141800", nbn: ["NHMSYS0001718855", "NBNSYS0000131891"], synonyms: [Copelatus]}
  Liopterus haemorrhoidalis: {rank: species, parent: Liopterus, checked: EA, code: "45141801", maitland: "45141801", nbn: ["NHMSYS0001718857", "NBNSYS0000007583"], synonyms: [Copelatus haemorrhoidalis]}
  Colymbetinae: {rank: subfamily, parent: Dytiscidae, checked: EA, nbn: ["NHMSYS0001717731"]}
  Platambus: {rank: genus, parent: Colymbetinae, checked: EA, code: "45141900", maitland: "45141900", nbn: ["NBNSYS0000136638", "NHMSYS0001719607"]}
  Platambus maculatus: {rank: species, parent: Platambus, checked: EA, code: "45141901", maitland: "45141901", nbn: ["NBNSYS0000007584"]}
  Agabus group: {rank: genus group, parent: Colymbetinae, checked: SEPA, code: "45142Z00", maitland: "45142091", synonyms: [Agabus/Ilybius]}
  Agabus: {rank: genus, parent: Agabus group, checked: EA, code: "45142000", maitland: "45142000", nbn: ["NBNSYS0000039881", "NHMSYS0001716528"]}
  Agabus affinis: {rank: species, parent: Agabus, checked: EA, code: "45142051", maitland: "45142051", nbn: ["NBNSYS0000007585"]}
  Agabus arcticus: {rank: species, parent: Agabus, checked: EA, code: "45142031", maitland: "45142002", nbn: ["NBNSYS0000007586"]}
  Agabus biguttatus: {rank: species, parent: Agabus, checked: EA, code: "45142052", maitland: "45142003", nbn: ["NBNSYS0000007587"]}
  Agabus bipustulatus: {rank: species, parent: Agabus, checked: EA, code: "45142004", maitland: "45142004", nbn: ["NBNSYS0000007588"]}
  Agabus congener: {rank: species, parent: Agabus, checked: EA, code: "45142032", maitland: "45142007", nbn: ["NBNSYS0000007591"]}
  Agabus conspersus: {rank: species, parent: Agabus, checked: EA, code: "45142055", maitland: "45142008", nbn: ["NBNSYS0000007592"]}
  Agabus didymus: {rank: species, parent: Agabus, checked: EA, code: "45142009", maitland: "45142009", nbn: ["NBNSYS0000007593"]}
  Agabus guttatus: {rank: species, parent: Agabus, checked: EA, code: "45142011", maitland: "45142011", nbn: ["NBNSYS0000007594"]}
  Agabus labiatus: {rank: species, parent: Agabus, checked: EA, nbn: ["NBNSYS0000007595", "NHMSYS0001716534"]}
  Agabus melanarius: {rank: species, parent: Agabus, checked: EA, code: "45142058", maitland: "45142013", nbn: ["NBNSYS0000007596"]}
  Agabus nebulosus: {rank: species, parent: Agabus, checked: EA, code: "45142059", maitland: "45142015", nbn: ["NBNSYS0000007598"]}
  Agabus paludosus: {rank: species, parent: Agabus, checked: EA, code: "45142016", maitland: "45142016", nbn: ["NBNSYS0000007599"]}
  Agabus sturmii: {rank: species, parent: Agabus, checked: EA, code: "45142018", maitland: "45142018", nbn: ["NBNSYS0000007601"], synonyms: [Agabus sturmi]}
  Agabus uliginosus: {rank: species, parent: Agabus, checked: EA, code: "45142042", maitland: "45142019", nbn: ["NBNSYS0000007602"]}
  Agabus unguicularis: {rank: species, parent: Agabus, checked: EA, code: "4514205C", maitland: "45142022", nbn: ["NBNSYS0000007604"]}
  Agabus brunneus: {rank: species, parent: Agabus, checked: EA, code: "45142054", maitland: "45142005", nbn: ["NBNSYS0000007589"]}
  Agabus striolatus: {rank: species, parent: Agabus, checked: EA, code: "4514205B", maitland: "45142017", nbn: ["NBNSYS0000007600"]}
  Agabus undulatus: {rank: species, parent: Agabus, checked: EA, code: "45142043", maitland: "45142021", nbn: ["NBNSYS0000007603"]}
  Ilybius: {rank: genus, parent: Agabus group, checked: EA, code: "45142100", maitland: "45142100", nbn: ["NBNSYS0000134103", "NHMSYS0001718603"]}
  Ilybius aenescens: {rank: species, parent: Ilybius, checked: EA, code: "45142101", maitland: "45142101", nbn: ["NBNSYS0000007605", "NHMSYS0001718604"]}
  Ilybius ater: {rank: species, parent: Ilybius, checked: EA, code: "45142102", maitland: "45142102", nbn: ["NBNSYS0000007606", "NHMSYS0001718606"]}
  Ilybius fenestratus: {rank: species, parent: Ilybius, checked: EA, code: "45142103", maitland: "45142103", nbn: ["NBNSYS0000007607", "NHMSYS0001718608"]}
  Ilybius fuliginosus: {rank: species, parent: Ilybius, checked: EA, code: "45142104", maitland: "45142104", nbn: ["NBNSYS0000007608", "NHMSYS0001718609"]}
  Ilybius guttiger: {rank: species, parent: Ilybius, checked: EA, code: "45142105", maitland: "45142105", nbn: ["NBNSYS0000007609"]}
  Ilybius quadriguttatus: {rank: species, parent: Ilybius, checked: EA, code: "45142106", maitland: "45142106", nbn: ["NBNSYS0000007610", "NHMSYS0001718612"]}
  Ilybius subaeneus: {rank: species, parent: Ilybius, checked: EA, code: "45142107", maitland: "45142107", nbn: ["NBNSYS0000007611"]}
  Ilybius chalconatus group: {rank: species group, parent: Ilybius, checked: SEPA, code: "4514210Z", maitland: "45142190", synonyms: [Ilybius chalconatus/montanus]}
  Ilybius chalconatus: {rank: species, parent: Ilybius chalconatus group, checked: EA, code: "45142108", maitland: "45142006", nbn: ["NBNSYS0000007590", "NHMSYS0001718607"], synonyms: [Agabus chalconatus]}
  Ilybius montanus: {rank: species, parent: Ilybius chalconatus group, checked: EA, code: "45142109", maitland: "45142109", nbn: ["NBNSYS0000141045", "NHMSYS0001718611"], synonyms: [Agabus montanus, Agabus melanocornis]}
  Ilybius wasastjernae: {rank: species, parent: Ilybius, checked: SEPA, code: "45142111", maitland: "45142111"}
  Rhantus: {rank: genus, parent: Colymbetinae, checked: EA, code: "45142200", maitland: "45142200", nbn: ["NBNSYS0000137305", "NHMSYS0001719991"]}
  Rhantus bistriatus: {rank: species, parent: Rhantus, checked: EA, code: "45142221", maitland: "45142202", nbn: ["NBNSYS0000155719", "NBNSYS0000007612"], synonyms: [Rhantus aberratus]}
  Rhantus exsoletus: {rank: species, parent: Rhantus, checked: EA, code: "45142222", maitland: "45142203", nbn: ["NBNSYS0000007614"]}
  Rhantus frontalis: {rank: species, parent: Rhantus, checked: EA, code: "45142223", maitland: "45142204", nbn: ["NBNSYS0000007615"]}
  Rhantus grapii: {rank: species, parent: Rhantus, checked: EA, code: "45142211", maitland: "45142205", nbn: ["NBNSYS0000007616"], synonyms: [Rhantus grapi]}
  Rhantus suturalis: {rank: species, parent: Rhantus, checked: EA, code: "45142224", maitland: "45142206", nbn: ["NBNSYS0000007617"]}
  Rhantus suturellus: {rank: species, parent: Rhantus, checked: SEPA, code: "45142225", maitland: "45142225", nbn: ["NHMSYS0001719999"]}
  Colymbetes: {rank: genus, parent: Colymbetinae, checked: EA, code: "45142300", maitland: "45142300", nbn: ["NBNSYS0000131850", "NHMSYS0001717730"]}
  Colymbetes fuscus: {rank: species, parent: Colymbetes, checked: EA, code: "45142301", maitland: "45142301", nbn: ["NBNSYS0000007618"]}
  Dytiscinae: {rank: subfamily, parent: Dytiscidae}
  Acilius: {rank: genus, parent: Dytiscinae, checked: EA, code: "45142600", maitland: "45142600", nbn: ["NBNSYS0000139293", "NHMSYS0001716362"]}
  Acilius canaliculatus: {rank: species, parent: Acilius, checked: EA, code: "45142601", maitland: "45142601", nbn: ["NBNSYS0000007625"]}
  Acilius sulcatus: {rank: species, parent: Acilius, checked: EA, code: "45142602", maitland: "45142602", nbn: ["NBNSYS0000007626"]}
  Dytiscus: {rank: genus, parent: Dytiscinae, checked: EA, code: "45142700", maitland: "45142700", nbn: ["NBNSYS0000132682", "NHMSYS0001718023"]}
  Dytiscus circumcinctus: {rank: species, parent: Dytiscus, checked: EA, code: "45142701", maitland: "45142701", nbn: ["NBNSYS0000007628"]}
  Dytiscus circumflexus: {rank: species, parent: Dytiscus, checked: EA, code: "45142702", maitland: "45142702", nbn: ["NBNSYS0000007629", "NHMSYS0001718024"]}
  Dytiscus dimidiatus: {rank: species, parent: Dytiscus, checked: EA, code: "45142703", maitland: "45142703", nbn: ["NBNSYS0000007630", "NHMSYS0001718025"]}
  Dytiscus lapponicus: {rank: species, parent: Dytiscus, checked: EA, code: "45142704", maitland: "45142704", nbn: ["NBNSYS0000007631"]}
  Dytiscus marginalis: {rank: species, parent: Dytiscus, checked: EA, code: "45142705", maitland: "45142705", nbn: ["NBNSYS0000007632"]}
  Dytiscus semisulcatus: {rank: species, parent: Dytiscus, checked: EA, code: "45142706", maitland: "45142706", nbn: ["NBNSYS0000007633", "NHMSYS0001718027"]}
  Graphoderus: {rank: genus, parent: Dytiscinae, checked: EA, code: "45142500", maitland: "45142500", nbn: ["NBNSYS0000133491", "NHMSYS0001718246"]}
  Graphoderus bilineatus: {rank: species, parent: Graphoderus, checked: EA, code: "45142501", maitland: "45142501", nbn: ["NBNSYS0000007622", "NHMSYS0001718247"]}
  Graphoderus cinereus: {rank: species, parent: Graphoderus, checked: EA, code: "45142502", maitland: "45142502", nbn: ["NBNSYS0000007623"]}
  Graphoderus zonatus: {rank: species, parent: Graphoderus, checked: EA, code: "45142503", maitland: "45142503", nbn: ["NBNSYS0000007624"]}
  Hydaticus: {rank: genus, parent: Dytiscinae, checked: EA, code: "45142400", maitland: "45142400", nbn: ["NBNSYS0000133932", "NHMSYS0001718476"]}
  Hydaticus seminiger: {rank: species, parent: Hydaticus, checked: EA, code: "45142402", maitland: "45142402", nbn: ["NBNSYS0000007620", "NHMSYS0001718477"]}
  Hydaticus transversalis: {rank: species, parent: Hydaticus, checked: EA, code: "45142403", maitland: "45142403", nbn: ["NBNSYS0000007621"]}
  Hydaticus continentalis: {rank: species, parent: Hydaticus, checked: EA, maitland: "45142401", nbn: ["NBNSYS0000007619"]}
  Cybister: {rank: genus, parent: Dytiscidae, checked: EA, nbn: ["NHMSYS0001717780"]}
  Cybister lateralimarginalis: {rank: species, parent: Cybister, checked: EA, nbn: ["NHMSYS0001717781"]}
  Gyrinidae: {rank: family, parent: Caraboidea, checked: EA, code: "45150000", maitland: "45150000", nbn: ["NBNSYS0000040169", "NHMSYS0001718260"]}
  Gyrinus: {rank: genus, parent: Gyrinidae, checked: EA, code: "45150200", maitland: "45150200", nbn: ["NBNSYS0000039895", "NHMSYS0001718263"]}
  Gyrinus aeratus: {rank: species, parent: Gyrinus, checked: EA, code: "45150201", maitland: "45150201", nbn: ["NBNSYS0000007635"]}
  Gyrinus caspius: {rank: species, parent: Gyrinus, checked: EA, code: "45150203", maitland: "45150203", nbn: ["NBNSYS0000007637", "NHMSYS0001718266"]}
  Gyrinus distinctus: {rank: species, parent: Gyrinus, checked: EA, code: "45150204", maitland: "45150204", nbn: ["NBNSYS0000007638", "NHMSYS0001718268"]}
  Gyrinus marinus: {rank: species, parent: Gyrinus, checked: EA, code: "45150205", maitland: "45150205", nbn: ["NBNSYS0000007639"]}
  Gyrinus minutus: {rank: species, parent: Gyrinus, checked: EA, code: "45150206", maitland: "45150206", nbn: ["NBNSYS0000007640", "NHMSYS0001718272"]}
  Gyrinus opacus: {rank: species, parent: Gyrinus, checked: EA, code: "45150208", maitland: "45150208", nbn: ["NBNSYS0000007642", "NHMSYS0001718275"]}
  Gyrinus paykulli: {rank: species, parent: Gyrinus, code: "45150202", nbn: ["NBNSYS0000148004"], synonyms: [Gyrinus bicolor, Gyrinus paykullii]}
  Gyrinus suffriani: {rank: species, parent: Gyrinus, checked: EA, code: "45150211", maitland: "45150211", nbn: ["NBNSYS0000007644"], synonyms: [Gyrinus suffrianii]}
  Gyrinus urinator: {rank: species, parent: Gyrinus, checked: EA, code: "45150212", maitland: "45150212", nbn: ["NBNSYS0000007645"]}
  Gyrinus natator group: {rank: species group, parent: Gyrinus, checked: SEPA, code: "4515020Z", maitland: "4515020Z", synonyms: [Gyrinus natator/substriatus]}
  Gyrinus natator: {rank: species, parent: Gyrinus natator group, checked: EA, code: "45150207", maitland: "45150207", nbn: ["NBNSYS0000007641"]}
  Gyrinus substriatus: {rank: species, parent: Gyrinus natator group, checked: EA, code: "45150209", maitland: "45150209", nbn: ["NBNSYS0000007643"]}
  Orectochilus: {rank: genus, parent: Gyrinidae, checked: EA, code: "45150400", maitland: "45150400", nbn: ["NBNSYS0000135858", "NHMSYS0001719363"]}
  Orectochilus villosus: {rank: species, parent: Orectochilus, checked: EA, code: "45150401", maitland: "45150401", nbn: ["NBNSYS0000007646", "NHMSYS0001719364"]}
  Aulonogyrus: {rank: genus, parent: Gyrinidae, checked: EA, maitland: "45150100", nbn: ["NBNSYS0000130711", "NHMSYS0020704707"]}
  Aulonogyrus striatus: {rank: species, parent: Aulonogyrus, checked: EA, maitland: "45150101", nbn: ["NBNSYS0000007634", "NHMSYS0020704708"]}
  Carabidae: {rank: family, parent: Caraboidea, checked: EA, nbn: ["NHMSYS0001717497"]}
  Bembidion: {rank: genus, parent: Carabidae, checked: EA, nbn: ["NHMSYS0001717141", "NHMSYS0021006641"]}
  Bembidion laterale: {rank: species, parent: Bembidion, checked: EA, nbn: ["NHMSYS0021006642", "NHMSYS0021006643", "NHMSYS0001717612"], synonyms: [Cillenus laterale]}
  Polyphaga: {rank: suborder, parent: Coleoptera}
  "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)": {rank: superfamily, parent: Polyphaga, code: "453Z0000", maitland: "453Z0000", nbn: ["NBNSYS0100012524", "NHMSYS0001718507"], synonyms: [Hydrophilidae (including Hydraenidae), Hydrophiloidea]}
  "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)": {rank: family group, parent: "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)", code: "453Y0000", maitland: "453Y0000"}
  Helophoridae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", checked: EA, code: "45330000", maitland: "45330000", nbn: ["NHMSYS0001718387"]}
  Helophorus: {rank: genus, parent: Helophoridae, checked: EA, code: "45330100", maitland: "45330100", nbn: ["NBNSYS0000039897", "NBNSYS0100012415", "NBNSYS0100012414", "NBNSYS0100012418", "NBNSYS0100012417", "NBNSYS0100012413", "NBNSYS0100012416", "NHMSYS0001718388", "NHMSYS0001718394", "NHMSYS0001718392", "NHMSYS0001718413", "NHMSYS0001718410", "NHMSYS0001718389", "NHMSYS0001718398"]}
  Helophorus aequalis: {rank: species, parent: Helophorus, checked: EA, code: "45330141", maitland: "45310341", nbn: ["NBNSYS0000007655"]}
  Helophorus arvernicus: {rank: species, parent: Helophorus, checked: EA, code: "45330151", maitland: "45310351", nbn: ["NBNSYS0000007657"]}
  Helophorus brevipalpis: {rank: species, parent: Helophorus, checked: EA, code: "45330152", maitland: "45310352", nbn: ["NBNSYS0000007658"]}
  Helophorus flavipes: {rank: species, parent: Helophorus, checked: EA, code: "45330162", maitland: "45310362", nbn: ["NBNSYS0000007660"]}
  Helophorus grandis: {rank: species, parent: Helophorus, checked: EA, code: "45330142", maitland: "45310342", nbn: ["NBNSYS0000007662"]}
  Helophorus granularis: {rank: species, parent: Helophorus, checked: EA, code: "45330164", maitland: "45330164", nbn: ["NBNSYS0000007663"]}
  Helophorus griseus: {rank: species, parent: Helophorus, checked: EA, code: "45330165", maitland: "45330165", nbn: ["NBNSYS0000007664"]}
  Helophorus minutus: {rank: species, parent: Helophorus, checked: EA, code: "45330168", maitland: "45310368", nbn: ["NBNSYS0000007667"]}
  Helophorus obscurus: {rank: species, parent: Helophorus, checked: EA, code: "4533016A", maitland: "45310371", nbn: ["NBNSYS0000007670"]}
  Helophorus strigifrons: {rank: species, parent: Helophorus, checked: EA, code: "4533016B", maitland: "45310372", nbn: ["NBNSYS0000007673"]}
  Helophorus nubilus: {rank: species, parent: Helophorus, checked: EA, code: "45330111", maitland: "45330111", nbn: ["NBNSYS0000007669"]}
  Helophorus porculus: {rank: species, parent: Helophorus, checked: EA, code: "45330112", maitland: "45330112", nbn: ["NBNSYS0000007671"]}
  Helophorus rufipes: {rank: species, parent: Helophorus, checked: EA, code: "45330113", maitland: "45330113", nbn: ["NBNSYS0000007672"]}
  Helophorus tuberculatus: {rank: species, parent: Helophorus, checked: EA, code: "45330121", maitland: "45330121", nbn: ["NBNSYS0000007674"]}
  Helophorus alternans: {rank: species, parent: Helophorus, checked: EA, code: "45330131", maitland: "45330131", nbn: ["NBNSYS0000007656"]}
  Helophorus dorsalis: {rank: species, parent: Helophorus, checked: EA, code: "45330161", maitland: "45330161", nbn: ["NBNSYS0000007659"]}
  Helophorus fulgidicollis: {rank: species, parent: Helophorus, checked: EA, code: "45330163", maitland: "45330163", nbn: ["NBNSYS0000007661"]}
  Helophorus laticollis: {rank: species, parent: Helophorus, checked: EA, code: "45330166", maitland: "45330166", nbn: ["NBNSYS0000007665"]}
  Helophorus longitarsis: {rank: species, parent: Helophorus, checked: EA, code: "45330167", maitland: "45330167", nbn: ["NBNSYS0000007666"]}
  Helophorus nanus: {rank: species, parent: Helophorus, checked: EA, code: "45330169", maitland: "45330169", nbn: ["NBNSYS0000007668"]}
  Georissidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", checked: EA, code: "45340000", maitland: "45340000", nbn: ["NHMSYS0001718214"]}
  Georissus: {rank: genus, parent: Georissidae, checked: EA, code: "45340100", maitland: "45340100", nbn: ["NHMSYS0001718215", "NBNSYS0000133362"]}
  Georissus crenulatus: {rank: species, parent: Georissus, checked: EA, code: "45340101", maitland: "45340101", nbn: ["NBNSYS0000007648"]}
  Hydrochidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", checked: EA, code: "45360000", maitland: "45360000", nbn: ["NHMSYS0001718494"]}
  Hydrochus: {rank: genus, parent: Hydrochidae, checked: EA, code: "45360100", maitland: "45360100", nbn: ["NBNSYS0000133954", "NHMSYS0001718495"]}
  Hydrochus angustatus: {rank: species, parent: Hydrochus, checked: EA, code: "45360101", maitland: "45310201", nbn: ["NBNSYS0000007649"]}
  Hydrochus brevis: {rank: species, parent: Hydrochus, checked: EA, code: "45360102", maitland: "45360102", nbn: ["NBNSYS0000007650"]}
  Hydrochus elongatus: {rank: species, parent: Hydrochus, checked: EA, code: "45360104", maitland: "45360104", nbn: ["NBNSYS0000007652"]}
  Hydrochus megaphallus: {rank: species, parent: Hydrochus, checked: EA, code: "45360107", maitland: "45360107", nbn: ["NBNSYS0000033138", "NHMSYS0001718499"]}
  Hydrochus crenatus: {rank: species, parent: Hydrochus, checked: EA, maitland: "45360103", nbn: ["NBNSYS0000007651", "NHMSYS0001718496"], synonyms: [Hydrochus carinatus]}
  Hydrochus ignicollis: {rank: species, parent: Hydrochus, checked: EA, code: "45360105", maitland: "45360105", nbn: ["NBNSYS0000007653"]}
  Hydrochus nitidicollis: {rank: species, parent: Hydrochus, checked: EA, code: "45360106", maitland: "45360106", nbn: ["NBNSYS0000007654"]}
  Hydrophilidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", checked: EA, code: "45350000", maitland: "45350000", nbn: ["NBNSYS0000037258", "NHMSYS0001718505"]}
  Anacaena: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351300", maitland: "45351300", nbn: ["NBNSYS0000042240", "NHMSYS0001716790"]}
  Anacaena bipustulata: {rank: species, parent: Anacaena, checked: EA, code: "45351301", maitland: "45311301", nbn: ["NBNSYS0000007707"]}
  Anacaena globulus: {rank: species, parent: Anacaena, checked: EA, code: "45351302", maitland: "45311302", nbn: ["NBNSYS0000007708"], synonyms: [Anacaena globula]}
  Anacaena limbata: {rank: species, parent: Anacaena, checked: EA, code: "45351303", maitland: "45311303", nbn: ["NBNSYS0000033265", "NHMSYS0001716791"]}
  Anacaena lutescens: {rank: species, parent: Anacaena, checked: EA, code: "45351304", maitland: "45311304", nbn: ["NBNSYS0000007710", "NHMSYS0001716792"]}
  Berosus: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45352400", maitland: "45352400", nbn: ["NBNSYS0000130841", "NHMSYS0001717235"]}
  Berosus affinis: {rank: species, parent: Berosus, checked: EA, code: "45352411", maitland: "45352411", nbn: ["NBNSYS0000007738"]}
  Berosus luridus: {rank: species, parent: Berosus, checked: EA, code: "45352412", maitland: "45352412", nbn: ["NBNSYS0000007739"]}
  Berosus signaticollis: {rank: species, parent: Berosus, checked: EA, code: "45352413", maitland: "45352413", nbn: ["NBNSYS0000007740"]}
  Berosus fulvus: {rank: species, parent: Berosus, checked: SEPA, code: "45352421", maitland: "45352421", nbn: ["NBNSYS0000007741"], synonyms: [Berosus spinosus]}
  Chaetarthria: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45352100", maitland: "45352100", nbn: ["NBNSYS0000131466", "NHMSYS0001717656"]}
  Chaetarthria seminulum: {rank: species, parent: Chaetarthria, checked: EA, code: "45352101", maitland: "45352101", nbn: ["NBNSYS0000007735"]}
  Chaetarthria simillima: {rank: species, parent: Chaetarthria, checked: SEPA, code: "45352103", maitland: "45352103"}
  Cymbiodyta: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45352000", maitland: "45352000", nbn: ["NBNSYS0000132172", "NHMSYS0001717788"]}
  Cymbiodyta marginellus: {rank: species, parent: Cymbiodyta, code: "45352001", maitland: "45352001", nbn: ["NBNSYS0000145485", "NHMSYS0001717789"], synonyms: [Cymbiodyta marginella]}
  Enochrus: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351700", maitland: "45351700", nbn: ["NBNSYS0000132841", "NHMSYS0001718073"]}
  Enochrus affinis: {rank: species, parent: Enochrus, checked: EA, code: "45351701", maitland: "45351701", nbn: ["NBNSYS0000146699"]}
  Enochrus coarctatus: {rank: species, parent: Enochrus, checked: EA, code: "45351703", maitland: "45351703", nbn: ["NBNSYS0000007725"]}
  Enochrus fuscipennis: {rank: species, parent: Enochrus, checked: EA, code: "45351709", maitland: "45351709", nbn: ["NHMSYS0001718079", "NHMSYS0000524505"]}
  Enochrus melanocephalus: {rank: species, parent: Enochrus, checked: EA, code: "45351705", maitland: "45351705", nbn: ["NBNSYS0000007727"]}
  Enochrus ochropterus: {rank: species, parent: Enochrus, checked: EA, code: "45351706", maitland: "45351706", nbn: ["NBNSYS0000007728"]}
  Enochrus testaceus: {rank: species, parent: Enochrus, checked: EA, code: "45351708", maitland: "45311708", nbn: ["NBNSYS0000007733", "NHMSYS0001718086"]}
  Enochrus halophilus: {rank: species, parent: Enochrus, checked: EA, code: "45351711", maitland: "45351711", nbn: ["NBNSYS0000007731"]}
  Enochrus bicolor: {rank: species, parent: Enochrus, checked: EA, code: "45351702", maitland: "45351702", nbn: ["NBNSYS0000007724", "NHMSYS0001718076"]}
  Enochrus nigritus: {rank: species, parent: Enochrus, checked: EA, code: "45351712", maitland: "45351712", nbn: ["NBNSYS0000007726", "NHMSYS0001718083"], synonyms: [Enochrus isotae]}
  Enochrus quadripunctatus: {rank: species, parent: Enochrus, checked: EA, code: "45351707", maitland: "45351707", nbn: ["NBNSYS0000033178", "NHMSYS0001718084"]}
  Helochares: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351600", maitland: "45351600", nbn: ["NBNSYS0000133713", "NHMSYS0001718381"]}
  Helochares lividus: {rank: species, parent: Helochares, checked: EA, code: "45351601", maitland: "45351601", nbn: ["NBNSYS0000007720"]}
  Helochares punctatus: {rank: species, parent: Helochares, checked: EA, code: "45351603", maitland: "45351603", nbn: ["NBNSYS0000007722"]}
  Helochares obscurus: {rank: species, parent: Helochares, checked: EA, maitland: "45351602", nbn: ["NBNSYS0000007721", "NHMSYS0001718384"]}
  Hydrobius: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351100", maitland: "45351100", nbn: ["NBNSYS0000133951", "NHMSYS0001718489"]}
  Hydrobius fuscipes: {rank: species, parent: Hydrobius, checked: EA, code: "45351101", maitland: "45311101", nbn: ["NBNSYS0000010907"]}
  Hydrochara: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45352200", maitland: "45352200", nbn: ["NBNSYS0000133952", "NHMSYS0001718493"]}
  Hydrochara caraboides: {rank: species, parent: Hydrochara, checked: EA, code: "45352201", maitland: "45352201", nbn: ["NBNSYS0000007736"]}
  Hydrophilus: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45352300", maitland: "45352300", nbn: ["NBNSYS0000133963", "NHMSYS0001718508"]}
  Hydrophilus piceus: {rank: species, parent: Hydrophilus, checked: EA, code: "45352301", maitland: "45352301", nbn: ["NBNSYS0000007737"], synonyms: [Hydrous piceus]}
  Laccobius: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351400", maitland: "45351400", nbn: ["NBNSYS0000134277", "NBNSYS0100012659", "NBNSYS0100012660", "NHMSYS0001718647"]}
  Laccobius atratus: {rank: species, parent: Laccobius, checked: EA, code: "45351421", maitland: "45311421", nbn: ["NBNSYS0000007711", "NHMSYS0001718650"]}
  Laccobius bipunctatus: {rank: species, parent: Laccobius, checked: EA, code: "45351423", maitland: "45351423", nbn: ["NBNSYS0000007714", "NHMSYS0001718653"]}
  Laccobius colon: {rank: species, parent: Laccobius, checked: EA, code: "45351411", maitland: "45311411", nbn: ["NBNSYS0000007713", "NHMSYS0001718654"], synonyms: [Laccobius biguttatus]}
  Laccobius minutus: {rank: species, parent: Laccobius, checked: EA, code: "45351412", maitland: "45311412", nbn: ["NBNSYS0000007715"]}
  Laccobius sinuatus: {rank: species, parent: Laccobius, checked: EA, code: "45351426", maitland: "45311426", nbn: ["NBNSYS0000007718"]}
  Laccobius striatulus: {rank: species, parent: Laccobius, checked: EA, code: "45351427", maitland: "45311427", nbn: ["NBNSYS0000007719", "NHMSYS0001718661"]}
  Laccobius ytenensis: {rank: species, parent: Laccobius, checked: EA, code: "45351422", maitland: "45311422", nbn: ["NBNSYS0000007712", "NBNSYS0000149770"], synonyms: [Laccobius atrocephalus ytenensis, Laccobius atrocephalus]}
  Laccobius obscuratus: {rank: species, parent: Laccobius, checked: EA, maitland: "45351424", nbn: ["NBNSYS0000007716", "NHMSYS0001718648"]}
  Laccobius simulatrix: {rank: species, parent: Laccobius, checked: EA, maitland: "45351425", nbn: ["NBNSYS0000149769", "NBNSYS0000007717"], synonyms: [Laccobius simulator]}
  Paracymus: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351000", maitland: "45351000", nbn: ["NBNSYS0000136074", "NHMSYS0001719449"]}
  Paracymus scutellaris: {rank: species, parent: Paracymus, checked: EA, code: "45351002", maitland: "45311002", nbn: ["NBNSYS0000007705"]}
  Paracymus aeneus: {rank: species, parent: Paracymus, checked: EA, code: "45351001", maitland: "45351001", nbn: ["NBNSYS0000007704"]}
  Sphaeridiinae: {rank: subfamily, parent: Hydrophilidae, checked: EA, maitland: "45320000", nbn: ["NHMSYS0001720116"], synonyms: [Sphaeridiidae]}
  Cercyon: {rank: genus, parent: Sphaeridiinae, checked: EA, code: "45353100", maitland: "45353100", nbn: ["NBNSYS0000131422", "NHMSYS0001717575"]}
  Cercyon convexiusculus: {rank: species, parent: Cercyon, checked: EA, code: "45353144", maitland: "45353144", nbn: ["NHMSYS0001717579", "NBNSYS0000007683", "NHMSYS0000524289"], synonyms: [Cercyon lugubris]}
  Cercyon impressus: {rank: species, parent: Cercyon, checked: EA, code: "45353148", maitland: "45353148", nbn: ["NBNSYS0000143994", "NHMSYS0001717615"]}
  Cercyon marinus: {rank: species, parent: Cercyon, checked: EA, code: "4535314C", maitland: "45353191", nbn: ["NHMSYS0001717619", "NBNSYS0000007691"]}
  Cercyon tristis: {rank: species, parent: Cercyon, checked: EA, code: "4535314K", maitland: "45353198", nbn: ["NHMSYS0001717627", "NBNSYS0000007697"]}
  Cercyon ustulatus: {rank: species, parent: Cercyon, checked: EA, code: "45353151", maitland: "45353151", nbn: ["NHMSYS0001717630", "NBNSYS0000007699"]}
  Cercyon bifenestratus: {rank: species, parent: Cercyon, checked: EA, code: "45353143", maitland: "45353143", nbn: ["NHMSYS0000524288"]}
  Cercyon depressus: {rank: species, parent: Cercyon, checked: EA, code: "45353145", maitland: "45353145", nbn: ["NBNSYS0000007684"]}
  Cercyon granarius: {rank: species, parent: Cercyon, checked: EA, code: "45353146", maitland: "45353146", nbn: ["NBNSYS0000007685"]}
  Cercyon lateralis: {rank: species, parent: Cercyon, checked: EA, code: "4535314A", maitland: "45353189", nbn: ["NBNSYS0000007688"]}
  Cercyon littoralis: {rank: species, parent: Cercyon, checked: EA, code: "4535314B", maitland: "45353190", nbn: ["NBNSYS0000007689"]}
  Cercyon melanocephalus: {rank: species, parent: Cercyon, checked: EA, code: "4535314D", maitland: "45353192", nbn: ["NBNSYS0000007692"]}
  Cercyon sternalis: {rank: species, parent: Cercyon, checked: EA, code: "4535314H", maitland: "45353196", nbn: ["NBNSYS0000007695"]}
  Cercyon analis: {rank: species, parent: Cercyon, checked: SEPA, code: "45353131", maitland: "45353131"}
  Cercyon alpinus: {rank: species, parent: Cercyon, checked: SEPA, code: "45353141", maitland: "45353141"}
  Cercyon nigriceps: {rank: species, parent: Cercyon, checked: SEPA, code: "45353142", maitland: "45353142"}
  Cercyon haemorrhoidalis: {rank: species, parent: Cercyon, checked: SEPA, code: "45353147", maitland: "45353147"}
  Cercyon laminatus: {rank: species, parent: Cercyon, checked: SEPA, code: "45353149", maitland: "45353149"}
  Cercyon obsoletus: {rank: species, parent: Cercyon, checked: SEPA, code: "4535314E", maitland: "45353193"}
  Cercyon pygmaeus: {rank: species, parent: Cercyon, checked: SEPA, code: "4535314F", maitland: "45353194"}
  Cercyon quisquilius: {rank: species, parent: Cercyon, checked: SEPA, code: "4535314G", maitland: "45353195"}
  Cercyon terminatus: {rank: species, parent: Cercyon, checked: SEPA, code: "4535314J", maitland: "45353197"}
  Cercyon unipunctatus: {rank: species, parent: Cercyon, checked: SEPA, code: "4535314L", maitland: "45353199"}
  Coelostoma: {rank: genus, parent: Sphaeridiinae, checked: EA, code: "45353000", maitland: "45353000", nbn: ["NBNSYS0000131803", "NHMSYS0001717706"]}
  Coelostoma orbiculare: {rank: species, parent: Coelostoma, checked: EA, code: "45353001", maitland: "45353001", nbn: ["NBNSYS0000007675", "NHMSYS0001717707"]}
  Megasternum: {rank: genus, parent: Sphaeridiinae, checked: EA, code: "45353300", maitland: "45353300", nbn: ["NBNSYS0000134953", "NHMSYS0001718951"]}
  Megasternum concinnum: {rank: species, parent: Megasternum, checked: EA, code: "45353301", maitland: "45353301", nbn: ["NBNSYS0000007700", "NHMSYS0001718953"], synonyms: [Megasternum obscurum]}
  Megasternum immaculatum: {rank: species, parent: Megasternum, checked: EA, nbn: ["NHMSYS0021194195"]}
  Cryptopleurum: {rank: genus, parent: Sphaeridiinae, checked: SEPA, code: "45353200", maitland: "45353200"}
  Cryptopleurum crenatum: {rank: species, parent: Cryptopleurum, checked: SEPA, code: "45353201", maitland: "45353201"}
  Cryptopleurum minutum: {rank: species, parent: Cryptopleurum, checked: SEPA, code: "45353202", maitland: "45353202"}
  Cryptopleurum subtile: {rank: species, parent: Cryptopleurum, checked: SEPA, code: "45353203", maitland: "45353203"}
  Dactylosternum: {rank: genus, parent: Sphaeridiinae, checked: SEPA, code: "45353500", maitland: "45353500"}
  Dactylosternum abdominale: {rank: species, parent: Dactylosternum, checked: SEPA, code: "45353501", maitland: "45353501"}
  Sphaeridium: {rank: genus, parent: Sphaeridiinae, checked: EA, code: "45353400", maitland: "45353400", nbn: ["NBNSYS0000137879", "NHMSYS0001720117"]}
  Sphaeridium bipustulatum: {rank: species, parent: Sphaeridium, checked: SEPA, code: "45353401", maitland: "45353401"}
  Sphaeridium lunatum: {rank: species, parent: Sphaeridium, checked: SEPA, code: "45353402", maitland: "45353402"}
  Sphaeridium marginatum: {rank: species, parent: Sphaeridium, checked: SEPA, code: "45353403", maitland: "45353403"}
  Sphaeridium scarabaeoides: {rank: species, parent: Sphaeridium, checked: SEPA, code: "45353404", maitland: "45353404"}
  Spercheidae: {rank: subfamily, parent: Hydrophilidae, maitland: "45370000"}
  Spercheus: {rank: genus, parent: Spercheidae, checked: EA, maitland: "45370100", nbn: ["NBNSYS0000137870", "NHMSYS0001720114"]}
  Spercheus emarginatus: {rank: species, parent: Spercheus, checked: EA, maitland: "45370101", nbn: ["NBNSYS0000007647"]}
  Limnoxenus: {rank: genus, parent: Hydrophilidae, checked: EA, code: "45351200", maitland: "45351200", nbn: ["NBNSYS0000134613", "NHMSYS0001718839"]}
  Limnoxenus niger: {rank: species, parent: Limnoxenus, checked: EA, code: "45351201", maitland: "45351201", nbn: ["NBNSYS0000007706"]}
  Hydraenidae: {rank: family, parent: "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)", checked: EA, code: "45410000", maitland: "45410000", nbn: ["NBNSYS0000160184", "NHMSYS0001718486"]}
  Hydraena: {rank: genus, parent: Hydraenidae, checked: EA, code: "45410200", maitland: "45410200", nbn: ["NBNSYS0000042276", "NHMSYS0001718481"]}
  Hydraena britteni: {rank: species, parent: Hydraena, checked: EA, code: "45410201", maitland: "45410201", nbn: ["NBNSYS0000007758"], synonyms: [Hydraena brittenii]}
  Hydraena flavipes: {rank: species, parent: Hydraena, code: "45410203", maitland: "45410203", nbn: ["NBNSYS0000007760", "NHMSYS0001718483"], synonyms: [Hydraena minutissima]}
  Hydraena gracilis: {rank: species, parent: Hydraena, checked: EA, code: "45410202", maitland: "45410202", nbn: ["NBNSYS0000007759"]}
  Hydraena nigrita: {rank: species, parent: Hydraena, checked: EA, code: "45410204", maitland: "45410204", nbn: ["NBNSYS0000007761"]}
  Hydraena palustris: {rank: species, parent: Hydraena, checked: EA, code: "45410205", maitland: "45410205", nbn: ["NBNSYS0000007762"]}
  Hydraena pulchella: {rank: species, parent: Hydraena, checked: EA, code: "45410206", maitland: "45410206", nbn: ["NBNSYS0000007763"]}
  Hydraena pygmaea: {rank: species, parent: Hydraena, checked: EA, code: "45410207", maitland: "45410207", nbn: ["NBNSYS0000007764", "NHMSYS0001718485"]}
  Hydraena riparia: {rank: species, parent: Hydraena, checked: EA, code: "45410208", maitland: "45410208", nbn: ["NBNSYS0000007765"]}
  Hydraena rufipes: {rank: species, parent: Hydraena, checked: EA, code: "45410209", maitland: "45410209", nbn: ["NBNSYS0000007766"]}
  Hydraena testacea: {rank: species, parent: Hydraena, checked: EA, code: "45410211", maitland: "45410211", nbn: ["NBNSYS0000007767"]}
  Limnebius: {rank: genus, parent: Hydraenidae, checked: EA, code: "45410300", maitland: "45410300", nbn: ["NBNSYS0000134591", "NHMSYS0001718830"]}
  Limnebius nitidus: {rank: species, parent: Limnebius, checked: EA, code: "45410303", maitland: "45410303", nbn: ["NBNSYS0000007770"]}
  Limnebius papposus: {rank: species, parent: Limnebius, checked: EA, code: "45410304", maitland: "45410304", nbn: ["NBNSYS0000007771"]}
  Limnebius truncatellus: {rank: species, parent: Limnebius, checked: EA, code: "45410305", maitland: "45410305", nbn: ["NBNSYS0000007772"]}
  Limnebius aluta: {rank: species, parent: Limnebius, checked: EA, code: "45410301", maitland: "45410301", nbn: ["NBNSYS0000007768", "NHMSYS0001718831"]}
  Limnebius crinifer: {rank: species, parent: Limnebius, checked: EA, code: "45410302", maitland: "45410302", nbn: ["NBNSYS0000007769"]}
  Ochthebius: {rank: genus group, parent: Hydraenidae, checked: EA, code: "45410100", maitland: "45410100", nbn: ["NBNSYS0000135701", "NHMSYS0001719195"], synonyms: [Enicocerus]}
  Ochthebius bicolon: {rank: species, parent: Ochthebius, checked: EA, code: "45410103", maitland: "45410103", nbn: ["NBNSYS0000007744"]}
  Ochthebius dilatatus: {rank: species, parent: Ochthebius, checked: EA, code: "45410104", maitland: "45410104", nbn: ["NBNSYS0000007746"]}
  Ochthebius exsculptus: {rank: species, parent: Ochthebius, checked: EA, code: "45410106", maitland: "45410106", nbn: ["NBNSYS0000007748", "NHMSYS0001718067"], synonyms: [Enicocerus exsculptus]}
  Ochthebius marinus: {rank: species, parent: Ochthebius, checked: EA, code: "45410152", maitland: "45410108", nbn: ["NBNSYS0000007750"]}
  Ochthebius minimus: {rank: species, parent: Ochthebius, checked: EA, code: "45410109", maitland: "45410109", nbn: ["NBNSYS0000007751"]}
  Ochthebius aeneus: {rank: species, parent: Ochthebius, checked: EA, code: "45410131", maitland: "45410101", nbn: ["NBNSYS0000007742"]}
  Ochthebius auriculatus: {rank: species, parent: Ochthebius, checked: EA, code: "45410121", maitland: "45410102", nbn: ["NBNSYS0000007743"]}
  Aulacochthebius: {rank: genus, parent: Ochthebius, checked: SEPA, code: "45410400", maitland: "45410400"}
  Aulacochthebius exaratus: {rank: species, parent: Aulacochthebius, checked: SEPA, code: "45410401", maitland: "45410401", nbn: ["NBNSYS0000007747", "NHMSYS0001717100"], synonyms: [Ochthebius exaratus]}
  Ochthebius lenensis: {rank: species, parent: Ochthebius, checked: EA, code: "45410151", maitland: "45410107", nbn: ["NBNSYS0000007749"]}
  Ochthebius nanus: {rank: species, parent: Ochthebius, checked: EA, code: "45410141", maitland: "45410111", nbn: ["NBNSYS0000007752"]}
  Ochthebius poweri: {rank: species, parent: Ochthebius, checked: EA, code: "45410142", maitland: "45410112", nbn: ["NBNSYS0000007753"]}
  Ochthebius punctatus: {rank: species, parent: Ochthebius, checked: EA, code: "45410143", maitland: "45410113", nbn: ["NBNSYS0000007754"]}
  Ochthebius pusillus: {rank: species, parent: Ochthebius, checked: EA, maitland: "45410114", nbn: ["NBNSYS0000007755"]}
  Ochthebius lejolisii: {rank: species, parent: Ochthebius, maitland: "45410115", nbn: ["NBNSYS0000007756", "NBNSYS0100004297"], synonyms: [Ochthebius subinteger, Ochthebius lejolisi]}
  Ochthebius viridis: {rank: species, parent: Ochthebius, checked: EA, code: "45410154", maitland: "45410116", nbn: ["NBNSYS0000007757"]}
  Scirtoidea: {rank: superfamily, parent: Polyphaga, maitland: "45500000", nbn: ["NBNSYS0100011735"], synonyms: [Eucinetoidea]}
  Scirtidae: {rank: family, parent: Scirtoidea, checked: EA, code: "45510000", maitland: "45510000", nbn: ["NBNSYS0000160955", "NHMSYS0001720046"], synonyms: [Helodidae]}
  Elodes: {rank: genus group, parent: Scirtidae, checked: EA, code: "45510100", maitland: "45510100", nbn: ["NBNSYS0000132774", "NHMSYS0001718054"], synonyms: [Helodes, Elodes group]}
  Elodes minuta: {rank: species, parent: Elodes, checked: EA, code: "45510102", maitland: "45510102", nbn: ["NBNSYS0000024171"], synonyms: [Helodes minuta]}
  Odeles: {rank: genus, parent: Elodes, checked: SEPA, code: "45510700", maitland: "45510700", nbn: ["NHMSYS0001719253"]}
  Odeles marginata: {rank: species, parent: Odeles, checked: SEPA, code: "45510701", maitland: "45510701", nbn: ["NBNSYS0000024170", "NHMSYS0001719254"], synonyms: [Elodes marginata, Helodes marginata]}
  Elodes tricuspis: {rank: species, parent: Elodes, checked: EA, code: "45510105", maitland: "45510105", nbn: ["NHMSYS0000524502"]}
  Elodes elongata: {rank: species, parent: Elodes, checked: SEPA, code: "45510103", maitland: "45510103"}
  Elodes pseudominuta: {rank: species, parent: Elodes, checked: SEPA, code: "45510104", maitland: "45510104"}
  Contacyphon: {rank: genus, parent: Scirtidae, code: "45510300", maitland: "45510300", nbn: ["NBNSYS0000132190", "NHMSYS0001717802"], synonyms: [Cyphon]}
  Contacyphon coarctatus: {rank: species, parent: Contacyphon, code: "45510301", maitland: "45510301", nbn: ["NBNSYS0000024174"], synonyms: [Cyphon coarctatus]}
  Contacyphon hilaris: {rank: species, parent: Contacyphon, code: "45510302", maitland: "45510302", nbn: ["NBNSYS0000024176", "NHMSYS0001717804"], synonyms: [Cyphon hilaris]}
  Contacyphon ochraceus: {rank: species, parent: Contacyphon, code: "45510303", maitland: "45510303", nbn: ["NBNSYS0000024177"], synonyms: [Cyphon ochraceus]}
  Contacyphon padi: {rank: species, parent: Contacyphon, code: "45510304", maitland: "45510304", nbn: ["NBNSYS0000024178"], synonyms: [Cyphon padi]}
  Contacyphon palustris: {rank: species, parent: Contacyphon, code: "45510305", maitland: "45510305", nbn: ["NBNSYS0000024179", "NHMSYS0001717808"], synonyms: [Cyphon palustris]}
  Contacyphon laevipennis: {rank: species, parent: Contacyphon, code: "45510306", maitland: "45510306", nbn: ["NBNSYS0000024180", "NHMSYS0001717805"], synonyms: [Cyphon laevipennis, Cyphon phragmiteticola]}
  Contacyphon pubescens: {rank: species, parent: Contacyphon, code: "45510307", maitland: "45510307", nbn: ["NBNSYS0000024181", "NHMSYS0001596571"], synonyms: [Cyphon pubescens]}
  Contacyphon punctipennis: {rank: species, parent: Contacyphon, code: "45510308", maitland: "45510308", nbn: ["NBNSYS0000024182", "NHMSYS0001717811"], synonyms: [Cyphon punctipennis]}
  Contacyphon variabilis: {rank: species, parent: Contacyphon, code: "45510309", maitland: "45510309", nbn: ["NBNSYS0000024183"], synonyms: [Cyphon variabilis]}
  Contacyphon kongsbergensis: {rank: species, parent: Contacyphon, code: "45510311", maitland: "45510311", synonyms: [Cyphon kongsbergensis]}
  Hydrocyphon: {rank: genus, parent: Scirtidae, checked: EA, code: "45510500", maitland: "45510500", nbn: ["NBNSYS0000133956", "NHMSYS0001718500"]}
  Hydrocyphon deflexicollis: {rank: species, parent: Hydrocyphon, checked: EA, code: "45510501", maitland: "45510501", nbn: ["NBNSYS0000024185", "NHMSYS0001718501"]}
  Microcara: {rank: genus, parent: Scirtidae, checked: EA, code: "45510200", maitland: "45510200", nbn: ["NBNSYS0000135136", "NHMSYS0001718999"]}
  Microcara testacea: {rank: species, parent: Microcara, checked: EA, code: "45510201", maitland: "45510201", nbn: ["NBNSYS0000024173"]}
  Prionocyphon: {rank: genus, parent: Scirtidae, checked: EA, code: "45510400", maitland: "45510400", nbn: ["NBNSYS0000136892", "NHMSYS0001719682"]}
  Prionocyphon serricornis: {rank: species, parent: Prionocyphon, checked: EA, code: "45510401", maitland: "45510401", nbn: ["NBNSYS0000024184", "NHMSYS0001719683"]}
  Scirtes: {rank: genus, parent: Scirtidae, checked: EA, code: "45510600", maitland: "45510600", nbn: ["NBNSYS0000137612", "NHMSYS0001720045"]}
  Scirtes hemisphaericus: {rank: species, parent: Scirtes, checked: EA, code: "45510601", maitland: "45510601", nbn: ["NBNSYS0000024186"]}
  Scirtes orbicularis: {rank: species, parent: Scirtes, checked: EA, code: "45510602", maitland: "45510602", nbn: ["NBNSYS0000024187"]}
  Dryopoidea: {rank: superfamily, parent: Polyphaga, checked: EA, maitland: "45600000", nbn: ["NBNSYS0100011462"], synonyms: [Byrrhoidea]}
  Psephenidae: {rank: family, parent: Dryopoidea, checked: EA, code: "45610000", maitland: "45610000", nbn: ["NBNSYS0000160814", "NHMSYS0001719714"]}
  Eubria: {rank: genus, parent: Psephenidae, checked: EA, code: "45610100", maitland: "45610100", nbn: ["NBNSYS0000133019", "NHMSYS0001718107"]}
  Eubria palustris: {rank: species, parent: Eubria, checked: EA, code: "45610101", maitland: "45610101", nbn: ["NBNSYS0000024201"]}
  Dryopidae: {rank: family, parent: Dryopoidea, checked: EA, code: "45620000", maitland: "45620000", nbn: ["NBNSYS0000159891", "NHMSYS0001717980"]}
  Dryops: {rank: genus, parent: Dryopidae, checked: EA, code: "45620200", maitland: "45620200", nbn: ["NBNSYS0000132652", "NHMSYS0001717981"]}
  Dryops ernesti: {rank: species, parent: Dryops, checked: EA, code: "45620213", maitland: "45620203", nbn: ["NBNSYS0000007776"], synonyms: [Dryops ernestii]}
  Dryops luridus: {rank: species, parent: Dryops, checked: EA, code: "45620215", maitland: "45620205", nbn: ["NBNSYS0000007778"]}
  Dryops similaris: {rank: species, parent: Dryops, checked: EA, code: "45620217", maitland: "45620217", nbn: ["NBNSYS0000007780"]}
  Dryops anglicanus: {rank: species, parent: Dryops, checked: EA, code: "45620211", maitland: "45620201", nbn: ["NBNSYS0000007774"]}
  Dryops auriculatus: {rank: species, parent: Dryops, checked: EA, code: "45620212", maitland: "45620202", nbn: ["NBNSYS0000007775"]}
  Dryops griseus: {rank: species, parent: Dryops, checked: EA, code: "45620214", maitland: "45620204", nbn: ["NBNSYS0000007777"]}
  Dryops nitidulus: {rank: species, parent: Dryops, checked: EA, code: "45620221", maitland: "45620206", nbn: ["NBNSYS0000007779"]}
  Dryops striatellus: {rank: species, parent: Dryops, checked: EA, code: "45620216", maitland: "45620207", nbn: ["NBNSYS0000007781"]}
  Pomatinus: {rank: genus, parent: Dryopidae, checked: SEPA, code: "45620100", maitland: "45620100", nbn: ["NHMSYS0001719667", "NBNSYS0100012412"], synonyms: [Helichus]}
  Pomatinus substriatus: {rank: species, parent: Pomatinus, checked: SEPA, code: "45620101", maitland: "45620101", nbn: ["NBNSYS0000148219", "NHMSYS0001719668"], synonyms: [Helichus substriatus]}
  Elmidae: {rank: family, parent: Dryopoidea, checked: EA, code: "45630000", maitland: "45630000", nbn: ["NBNSYS0000007782", "NHMSYS0001718048"], synonyms: [Elminthidae, Elminidae, Helmidae]}
  Elmis: {rank: genus, parent: Elmidae, checked: EA, code: "45630100", maitland: "45630100", nbn: ["NBNSYS0000132770", "NHMSYS0001718050"], synonyms: [Helmis]}
  Elmis aenea: {rank: species, parent: Elmis, checked: EA, code: "45630101", maitland: "45630101", nbn: ["NBNSYS0000007783", "NHMSYS0001718051"], synonyms: [Elmis maugei, Helmis maugei]}
  Esolus: {rank: genus, parent: Elmidae, checked: EA, code: "45630200", maitland: "45630200", nbn: ["NBNSYS0000133009", "NHMSYS0001718101"]}
  Esolus parallelepipedus: {rank: species, parent: Esolus, checked: EA, code: "45630201", maitland: "45630201", nbn: ["NBNSYS0000007784", "NHMSYS0001718102"], synonyms: [Esolus parallelopipedus, Esolus parallelipipedus]}
  Limnius: {rank: genus, parent: Elmidae, checked: EA, code: "45630300", maitland: "45630300", nbn: ["NBNSYS0000134597", "NHMSYS0001718838"]}
  Limnius volckmari: {rank: species, parent: Limnius, checked: EA, code: "45630301", maitland: "45630301", nbn: ["NBNSYS0000007785"], synonyms: [Latelmis volckmari, Limnius volkmari, Limnius volckmarii, Latelmis volckmarii, Limnius volkmarii]}
  Macronychus: {rank: genus, parent: Elmidae, checked: EA, code: "45630400", maitland: "45630400", nbn: ["NBNSYS0000134834", "NHMSYS0001718893"]}
  Macronychus quadrituberculatus: {rank: species, parent: Macronychus, checked: EA, code: "45630401", maitland: "45630401", nbn: ["NBNSYS0000007786", "NHMSYS0001718894"]}
  Oulimnius: {rank: genus, parent: Elmidae, checked: EA, code: "45630600", maitland: "45630600", nbn: ["NBNSYS0000042307", "NHMSYS0001719384"]}
  Oulimnius major: {rank: species, parent: Oulimnius, checked: EA, code: "45630601", maitland: "45630601", nbn: ["NBNSYS0000007788"]}
  Oulimnius rivularis: {rank: species, parent: Oulimnius, checked: EA, code: "45630602", maitland: "45630602", nbn: ["NBNSYS0000007789"]}
  Oulimnius troglodytes: {rank: species, parent: Oulimnius, checked: EA, code: "45630603", maitland: "45630603", nbn: ["NBNSYS0000007790"]}
  Oulimnius tuberculatus: {rank: species, parent: Oulimnius, checked: EA, code: "45630604", maitland: "45630604", nbn: ["NBNSYS0000007791", "NHMSYS0001719385"], synonyms: [Limnius tuberculatus]}
  Riolus: {rank: genus group, parent: Elmidae, checked: EA, code: "45630700", maitland: "45630700", nbn: ["NBNSYS0000137400", "NHMSYS0001720012"]}
  Riolus cupreus: {rank: species, parent: Riolus, checked: EA, code: "45630701", maitland: "45630701", nbn: ["NBNSYS0000007792", "NHMSYS0001720013"]}
  Riolus subviolaceus: {rank: species, parent: Riolus, checked: EA, code: "45630702", maitland: "45630702", nbn: ["NBNSYS0000007793", "NHMSYS0001720014"]}
  Normandia: {rank: genus, parent: Riolus, checked: EA, code: "45630500", maitland: "45630500", nbn: ["NBNSYS0000135633", "NHMSYS0001719162"]}
  Normandia nitens: {rank: species, parent: Normandia, checked: EA, code: "45630501", maitland: "45630501", nbn: ["NBNSYS0000007787", "NHMSYS0001719163"], synonyms: [Riolus nitens]}
  Stenelmis: {rank: genus, parent: Elmidae, checked: EA, code: "45630800", maitland: "45630800", nbn: ["NBNSYS0000137992", "NHMSYS0001720148"]}
  Stenelmis canaliculata: {rank: species, parent: Stenelmis, checked: EA, code: "45630801", maitland: "45630801", nbn: ["NBNSYS0000007794"]}
  Heteroceridae: {rank: family, parent: Dryopoidea, checked: EA, code: "45650000", maitland: "45650000", nbn: ["NHMSYS0001718442", "NBNSYS0000160150"]}
  Heterocerus: {rank: genus group, parent: Heteroceridae, checked: EA, code: "45650100", maitland: "45650100", nbn: ["NHMSYS0001718444", "NBNSYS0000133796"]}
  Heterocerus fenestratus: {rank: species, parent: Heterocerus, checked: EA, code: "45650108", maitland: "45650108", nbn: ["NBNSYS0000024202"]}
  Heterocerus flexuosus: {rank: species, parent: Heterocerus, checked: EA, code: "45650101", maitland: "45650101", nbn: ["NBNSYS0000024203"]}
  Augyles: {rank: genus, parent: Heterocerus, checked: SEPA, code: "45650200", maitland: "45650200"}
  Augyles hispidulus: {rank: species, parent: Augyles, checked: SEPA, code: "45650201", maitland: "45650201", nbn: ["NBNSYS0000024206", "NHMSYS0001717096"], synonyms: [Heterocerus hispidulus]}
  Augyles maritimus: {rank: species, parent: Augyles, checked: SEPA, code: "45650202", maitland: "45650202"}
  Heterocerus obsoletus: {rank: species, parent: Heterocerus, checked: EA, code: "45650107", maitland: "45650107", nbn: ["NHMSYS0000524552", "NBNSYS0000024209"]}
  Heterocerus fossor: {rank: species, parent: Heterocerus, checked: SEPA, code: "45650102", maitland: "45650102"}
  Heterocerus fusculus: {rank: species, parent: Heterocerus, checked: SEPA, code: "45650103", maitland: "45650103"}
  Heterocerus marginatus: {rank: species, parent: Heterocerus, checked: SEPA, code: "45650105", maitland: "45650105"}
  Limnichidae: {rank: family, parent: Dryopoidea, checked: EA, code: "45640000", maitland: "45640000", nbn: ["NHMSYS0001718835"]}
  Limnichus: {rank: genus, parent: Limnichidae, checked: EA, code: "45640100", maitland: "45640100", nbn: ["NHMSYS0001718837"]}
  Limnichus pygmaeus: {rank: species, parent: Limnichus, checked: EA, code: "45640101", maitland: "45640101", nbn: ["NBNSYS0000024210"]}
  Staphylinoidea: {rank: superfamily, parent: Polyphaga, checked: EA, code: "45400000", maitland: "45400000", nbn: ["NBNSYS0100015430", "NHMSYS0001720142"]}
  Staphylinidae: {rank: family, parent: Staphylinoidea, checked: EA, nbn: ["NBNSYS0000050061", "NHMSYS0001720138"]}
  Bledius: {rank: genus, parent: Staphylinidae, checked: EA, nbn: ["NHMSYS0001717282"]}
  Chrysomeloidea: {rank: superfamily, parent: Polyphaga, checked: EA, code: "45700000", maitland: "45700000", nbn: ["NBNSYS0100010164", "NHMSYS0020148412"]}
  Chrysomelidae: {rank: family, parent: Chrysomeloidea, checked: EA, code: "45710000", maitland: "45710000", nbn: ["NBNSYS0000050890", "NHMSYS0020151707"]}
  Donaciinae: {rank: subfamily, parent: Chrysomelidae}
  Donacia: {rank: genus, parent: Donaciinae, checked: EA, code: "45710200", maitland: "45710200", nbn: ["NBNSYS0000132591", "NHMSYS0020152029"]}
  Donacia simplex: {rank: species, parent: Donacia, checked: EA, code: "45710212", maitland: "45710212", nbn: ["NBNSYS0000011095", "NHMSYS0020152036"]}
  Donacia versicolorea: {rank: species, parent: Donacia, checked: EA, code: "45710215", maitland: "45710215", nbn: ["NBNSYS0000011098"]}
  Donacia vulgaris: {rank: species, parent: Donacia, checked: EA, code: "45710216", maitland: "45710216", nbn: ["NBNSYS0000011099"]}
  Donacia aquatica: {rank: species, parent: Donacia, checked: EA, code: "45710201", maitland: "45710201", nbn: ["NBNSYS0000011085"]}
  Donacia bicolora: {rank: species, parent: Donacia, checked: EA, code: "45710202", maitland: "45710202", nbn: ["NBNSYS0000011086"]}
  Donacia cinerea: {rank: species, parent: Donacia, checked: EA, code: "45710203", maitland: "45710203", nbn: ["NBNSYS0000011087"]}
  Donacia clavipes: {rank: species, parent: Donacia, checked: EA, code: "45710204", maitland: "45710204", nbn: ["NBNSYS0000011088"]}
  Donacia crassipes: {rank: species, parent: Donacia, checked: EA, code: "45710205", maitland: "45710205", nbn: ["NBNSYS0000011089", "NHMSYS0020152031"]}
  Donacia dentata: {rank: species, parent: Donacia, checked: EA, code: "45710206", maitland: "45710206", nbn: ["NBNSYS0000011090"]}
  Donacia impressa: {rank: species, parent: Donacia, checked: EA, code: "45710207", maitland: "45710207", nbn: ["NBNSYS0000011091"]}
  Donacia marginata: {rank: species, parent: Donacia, checked: EA, code: "45710208", maitland: "45710208", nbn: ["NBNSYS0000011092"]}
  Donacia obscura: {rank: species, parent: Donacia, checked: EA, code: "45710209", maitland: "45710209", nbn: ["NBNSYS0000011093"]}
  Donacia semicuprea: {rank: species, parent: Donacia, checked: EA, code: "45710211", maitland: "45710211", nbn: ["NBNSYS0000011094"]}
  Donacia sparganii: {rank: species, parent: Donacia, checked: EA, code: "45710213", maitland: "45710213", nbn: ["NBNSYS0000011096"], synonyms: [Donacia spargani]}
  Donacia thalassina: {rank: species, parent: Donacia, checked: EA, code: "45710214", maitland: "45710214", nbn: ["NBNSYS0000011097"]}
  Macroplea: {rank: genus, parent: Donaciinae, checked: EA, code: "45710100", maitland: "45710100", nbn: ["NBNSYS0000134839", "NHMSYS0020152505"]}
  Macroplea appendiculata: {rank: species, parent: Macroplea, checked: EA, code: "45710101", maitland: "45710101", nbn: ["NBNSYS0000011083"]}
  Macroplea mutica: {rank: species, parent: Macroplea, checked: EA, code: "45710102", maitland: "45710102", nbn: ["NBNSYS0000011084", "NHMSYS0020152508"]}
  Plateumaris: {rank: genus, parent: Donaciinae, checked: EA, code: "45710300", maitland: "45710300", nbn: ["NBNSYS0000136642", "NHMSYS0020153122"]}
  Plateumaris discolor: {rank: species, parent: Plateumaris, checked: EA, code: "45710303", maitland: "45710303", nbn: ["NBNSYS0000011102"]}
  Plateumaris sericea: {rank: species, parent: Plateumaris, checked: EA, code: "45710304", maitland: "45710304", nbn: ["NBNSYS0000011103"]}
  Plateumaris affinis: {rank: species, parent: Plateumaris, checked: EA, code: "45710305", maitland: "45710301", nbn: ["NBNSYS0000011100", "NHMSYS0001596573"]}
  Plateumaris braccata: {rank: species, parent: Plateumaris, checked: EA, code: "45710302", maitland: "45710302", nbn: ["NBNSYS0000011101", "NHMSYS0021125724"]}
  Galerucella: {rank: genus, parent: Chrysomelidae}
  Galerucella nymphaeae: {rank: species, parent: Galerucella}
  Phaedon: {rank: genus, parent: Chrysomelidae, checked: EA, code: "45710400", maitland: "45710400", nbn: ["NBNSYS0000136329", "NHMSYS0020153023"]}
  Phaedon armoraciae: {rank: species, parent: Phaedon, checked: EA, code: "45710401", maitland: "45710401", nbn: ["NBNSYS0000011168"]}
  Phaedon cochleariae: {rank: species, parent: Phaedon}
  Prasocuris: {rank: genus, parent: Chrysomelidae, checked: EA, nbn: ["NBNSYS0000136881", "NHMSYS0020153184"]}
  Prasocuris junci: {rank: species, parent: Prasocuris, checked: EA, nbn: ["NBNSYS0000011175"], synonyms: [Prasocuris juncii]}
  Prasocuris phellandrii: {rank: species, parent: Prasocuris, checked: EA, nbn: ["NBNSYS0000011176"], synonyms: [Prasocuris phellandri]}
  Cryptocephalus: {rank: genus, parent: Chrysomelidae, checked: EA, nbn: ["NHMSYS0020063201", "NHMSYS0020151864"]}
  Cryptocephalus exiguus: {rank: species, parent: Cryptocephalus, checked: EA, nbn: ["NBNSYS0000011127"]}
  Curculionoidea: {rank: superfamily, parent: Polyphaga, checked: EA, code: "45800000", maitland: "45800000", nbn: ["NBNSYS0100010983", "NHMSYS0020151949"]}
  Curculionidae: {rank: family, parent: Curculionoidea, checked: EA, code: "45810000", maitland: "45810000", nbn: ["NBNSYS0000042254", "NHMSYS0020151946"]}
  Bagous: {rank: genus, parent: Curculionidae, checked: EA, code: "45810600", maitland: "45810600", nbn: ["NBNSYS0000130757", "NBNSYS0000133962", "NHMSYS0020151440", "NHMSYS0020151465"], synonyms: [Hydronomus]}
  Bagous longitarsis: {rank: species, parent: Bagous, checked: EA, code: "45810639", maitland: "45810639", nbn: ["NBNSYS0000025288", "NBNSYS0000025297"], synonyms: [Bagous arduus]}
  Bagous brevis: {rank: species, parent: Bagous, checked: EA, code: "45810633", maitland: "45810633", nbn: ["NBNSYS0000025291"]}
  Bagous collignensis: {rank: species, parent: Bagous, checked: EA, code: "45810634", maitland: "45810634", nbn: ["NBNSYS0000025292"]}
  Bagous czwalinae: {rank: species, parent: Bagous, checked: SEPA, code: "45810635", maitland: "45810635", nbn: ["NBNSYS0000025293", "NHMSYS0020919943"], synonyms: [Bagous czwalinai]}
  Bagous diglyptus: {rank: species, parent: Bagous, checked: EA, code: "45810636", maitland: "45810636", nbn: ["NBNSYS0000025294"]}
  Bagous frit: {rank: species, parent: Bagous, checked: EA, code: "45810637", maitland: "45810637", nbn: ["NBNSYS0000025295"]}
  Bagous limosus: {rank: species, parent: Bagous, checked: EA, code: "45810638", maitland: "45810638", nbn: ["NBNSYS0000025296"]}
  Bagous lutosus: {rank: species, parent: Bagous, checked: EA, code: "45810642", maitland: "45810642", nbn: ["NBNSYS0000025303"]}
  Bagous lutulosus: {rank: species, parent: Bagous, checked: EA, nbn: ["NBNSYS0000025298"]}
  Bagous puncticollis: {rank: species, parent: Bagous, checked: EA, code: "45810644", maitland: "45810644", nbn: ["NBNSYS0000025305"]}
  Bagous subcarinatus: {rank: species, parent: Bagous, checked: EA, code: "4581063C", maitland: "45810691", nbn: ["NBNSYS0000025300"]}
  Bagous tempestivus: {rank: species, parent: Bagous, checked: EA, code: "4581063D", maitland: "45810692", nbn: ["NBNSYS0000025301"]}
  Bagous argillaceus: {rank: species, parent: Bagous, checked: EA, code: "45810631", maitland: "45810601", nbn: ["NBNSYS0000025289"]}
  Bagous binodulus: {rank: species, parent: Bagous, checked: EA, code: "45810632", maitland: "45810602", nbn: ["NBNSYS0000025290"]}
  Bagous tubulus: {rank: species, parent: Bagous, checked: SEPA, code: "45810651", maitland: "45810651", nbn: ["NBNSYS0000025287", "NHMSYS0020919944"], synonyms: [Bagous cylindrus]}
  Bagous glabrirostris: {rank: species, parent: Bagous, checked: EA, code: "45810641", maitland: "45810604", nbn: ["NBNSYS0000025302"]}
  Bagous lutulentus: {rank: species, parent: Bagous, checked: EA, code: "45810643", maitland: "45810605", nbn: ["NBNSYS0000025304"]}
  Bagous nodulosus: {rank: species, parent: Bagous, checked: EA, code: "4581063B", maitland: "45810606", nbn: ["NBNSYS0000025299"]}
  Bagous petro: {rank: species, parent: Bagous, checked: EA, code: "45810661", maitland: "45810607", nbn: ["NBNSYS0000025286"]}
  Bagous alismatis: {rank: species, parent: Bagous, checked: SEPA, code: "45810671", maitland: "45810671", nbn: ["NBNSYS0000025307", "NBNSYS0000142722"], synonyms: [Hydronomus alismatis]}
  Bagous robustus: {rank: species, parent: Bagous, checked: SEPA, code: "45810645", maitland: "45810645"}
  Eubrychius: {rank: genus, parent: Curculionidae, checked: EA, code: "45811300", maitland: "45811300", nbn: ["NBNSYS0000133020", "NHMSYS0020152141"]}
  Eubrychius velutus: {rank: species, parent: Eubrychius, checked: EA, code: "45811301", maitland: "45811301", nbn: ["NBNSYS0000025410"]}
  Phytobius: {rank: genus group, parent: Curculionidae, checked: EA, code: "45811600", maitland: "45811600", nbn: ["NBNSYS0000136531", "NBNSYS0000134678", "NHMSYS0020153097"], synonyms: [Litodactylus]}
  Pelenomus: {rank: genus, parent: Phytobius, checked: SEPA, code: "45812600", maitland: "45812600"}
  Pelenomus canaliculatus: {rank: species, parent: Pelenomus, checked: SEPA, code: "45812601", maitland: "45812601", nbn: ["NBNSYS0000025418", "NHMSYS0020152998"], synonyms: [Phytobius canaliculatus]}
  Pelenomus comari: {rank: species, parent: Pelenomus, checked: SEPA, code: "45812602", maitland: "45812602", nbn: ["NBNSYS0000025419", "NHMSYS0020152999"], synonyms: [Phytobius comari]}
  Pelenomus olssoni: {rank: species, parent: Pelenomus, checked: SEPA, code: "45812603", maitland: "45812603", nbn: ["NBNSYS0000025421", "NHMSYS0020153000"], synonyms: [Phytobius olssoni]}
  Pelenomus quadricorniger: {rank: species, parent: Pelenomus, checked: SEPA, code: "45812604", maitland: "45812604", nbn: ["NHMSYS0000524762", "NBNSYS0000154016", "NHMSYS0020153001"], synonyms: [Phytobius quadricorniger, Phytobius quadricornis]}
  Pelenomus waltoni: {rank: species, parent: Pelenomus, checked: SEPA, code: "45812605", maitland: "45812605", nbn: ["NBNSYS0000025425", "NHMSYS0020153004"], synonyms: [Phytobius waltoni]}
  Neophytobius: {rank: genus, parent: Phytobius, checked: SEPA, code: "45812700", maitland: "45812700"}
  Neophytobius muricatus: {rank: species, parent: Neophytobius, checked: SEPA, code: "45812701", maitland: "45812701", nbn: ["NHMSYS0000524761", "NHMSYS0020152795"], synonyms: [Phytobius muricans]}
  Neophytobius quadrinodosus: {rank: species, parent: Neophytobius, checked: SEPA, code: "45812702", maitland: "45812702", nbn: ["NBNSYS0000025423", "NHMSYS0020152796"], synonyms: [Phytobius quadrinodosus]}
  Phytobius quadrituberculatus: {rank: species, parent: Phytobius, checked: EA, nbn: ["NHMSYS0000524763", "NHMSYS0020153003"]}
  Phytobius leucogaster: {rank: species, parent: Phytobius, maitland: "45811401", nbn: ["NBNSYS0000025411", "NHMSYS0020153098"], synonyms: [Litodactylus leucogaster]}
  Tapeinotus: {rank: genus, parent: Curculionidae, maitland: "45811900", nbn: ["NBNSYS0000138244", "NHMSYS0020153576"], synonyms: [Tapinotus]}
  Tapeinotus sellatus: {rank: species, parent: Tapeinotus, maitland: "45811901", nbn: ["NBNSYS0000025429", "NHMSYS0020153577"], synonyms: [Tapinotus sellatus]}
  Lixus: {rank: genus, parent: Curculionidae, checked: EA, code: "45810100", maitland: "45810100", nbn: ["NBNSYS0000134683", "NHMSYS0020152440"]}
  Lixus paraplecticus: {rank: species, parent: Lixus, checked: EA, code: "45810111", maitland: "45810101", nbn: ["NBNSYS0000025206"]}
  Hypera: {rank: genus, parent: Curculionidae, checked: EA, code: "45810200", maitland: "45810200", nbn: ["NBNSYS0000134024", "NHMSYS0020152306"]}
  Hypera pollux: {rank: species, parent: Hypera, checked: SEPA, code: "45810221", maitland: "45810221", nbn: ["NBNSYS0000149240", "NBNSYS0000025220"], synonyms: [Hypera adspersa]}
  Hypera arundinis: {rank: species, parent: Hypera, checked: EA, code: "45810222", maitland: "45810202", nbn: ["NBNSYS0000025211"]}
  Hypera rumicis: {rank: species, parent: Hypera, checked: EA, code: "45810223", maitland: "45810203", nbn: ["NBNSYS0000025223"]}
  Hypera suspiciosa: {rank: species, parent: Hypera, checked: EA, code: "45810211", maitland: "45810204", nbn: ["NBNSYS0000025224"]}
  Cionus: {rank: genus, parent: Curculionidae, checked: EA, code: "45810300", maitland: "45810300", nbn: ["NBNSYS0000131671", "NHMSYS0020151718"]}
  Cionus alauda: {rank: species, parent: Cionus, checked: EA, code: "45810301", maitland: "45810301", nbn: ["NBNSYS0000025228"]}
  Cionus hortulanus: {rank: species, parent: Cionus, checked: EA, code: "45810302", maitland: "45810302", nbn: ["NBNSYS0000025229"]}
  Cionus scrophulariae: {rank: species, parent: Cionus, checked: EA, code: "45810303", maitland: "45810303", nbn: ["NBNSYS0000025232"]}
  Cleopus: {rank: genus, parent: Curculionidae, checked: EA, code: "45810400", maitland: "45810400", nbn: ["NBNSYS0000131729", "NHMSYS0020151752"]}
  Cleopus pulchellus: {rank: species, parent: Cleopus, checked: EA, code: "45810401", maitland: "45810401", nbn: ["NBNSYS0000025234"]}
  Mononychus: {rank: genus, parent: Curculionidae, checked: EA, code: "45811100", maitland: "45811100", nbn: ["NBNSYS0000135301", "NHMSYS0020152668"]}
  Mononychus punctumalbum: {rank: species, parent: Mononychus, nbn: ["NBNSYS0100013239", "NBNSYS0000025339"], synonyms: [Mononychus punctum-album]}
  Ceutorhynchus: {rank: genus group, parent: Curculionidae, checked: EA, code: "45811200", maitland: "45811200", nbn: ["NBNSYS0000131457", "NHMSYS0020151647"]}
  Datonychus: {rank: genus, parent: Ceutorhynchus, checked: SEPA, code: "45812800", maitland: "45812800"}
  Datonychus melanostictus: {rank: species, parent: Datonychus, checked: SEPA, code: "45812801", maitland: "45812801", nbn: ["NBNSYS0000025377", "NHMSYS0020151989"], synonyms: [Ceutorhynchus melanostictus]}
  Rhinoncus: {rank: genus, parent: Curculionidae, checked: EA, code: "45811500", maitland: "45811500", nbn: ["NBNSYS0000137325", "NHMSYS0020153287"]}
  Rhinoncus albicinctus: {rank: species, parent: Rhinoncus, checked: EA, code: "45811501", maitland: "45811501", nbn: ["NBNSYS0000025412"]}
  Amalorrhynchus: {rank: genus, parent: Curculionidae, checked: EA, code: "45811700", maitland: "45811700", nbn: ["NBNSYS0000130152", "NHMSYS0020151199"]}
  Amalorrhynchus melanarius: {rank: species, parent: Amalorrhynchus, checked: EA, code: "45811701", maitland: "45811701", nbn: ["NBNSYS0000025427"]}
  Drupenatus: {rank: genus, parent: Curculionidae, checked: EA, code: "45811800", maitland: "45811800", nbn: ["NBNSYS0000132634", "NHMSYS0020152053"]}
  Drupenatus nasturtii: {rank: species, parent: Drupenatus, checked: EA, code: "45811801", maitland: "45811801", nbn: ["NBNSYS0000025428"], synonyms: [Drupenatus nasturti]}
  Poophagus: {rank: genus, parent: Curculionidae, checked: EA, code: "45812000", maitland: "45812000", nbn: ["NBNSYS0000136841", "NHMSYS0020153182"]}
  Poophagus sisymbrii: {rank: species, parent: Poophagus, checked: EA, code: "45812001", maitland: "45812001", nbn: ["NBNSYS0000025430", "NHMSYS0020153183"], synonyms: [Poophagus sisymbri]}
  Limnobaris: {rank: genus, parent: Curculionidae, checked: EA, code: "45812100", maitland: "45812100", nbn: ["NBNSYS0000134598", "NHMSYS0020152419"]}
  Limnobaris dolorosa: {rank: species, parent: Limnobaris, maitland: "45812101", nbn: ["NBNSYS0000025438", "NHMSYS0020152420"], synonyms: [Limnobaris pilistriata]}
  Limnobaris t-album: {rank: species, parent: Limnobaris, checked: EA, nbn: ["NBNSYS0000025439"]}
  Mecinus: {rank: genus, parent: Curculionidae, checked: EA, code: "45812200", maitland: "45812200", nbn: ["NBNSYS0000134915", "NHMSYS0020152535"]}
  Mecinus collaris: {rank: species, parent: Mecinus, checked: EA, code: "45812201", maitland: "45812201", nbn: ["NBNSYS0000025491"]}
  Gymnetron: {rank: genus, parent: Curculionidae, checked: EA, code: "45812300", maitland: "45812300", nbn: ["NBNSYS0000133529", "NHMSYS0020152227"]}
  Gymnetron beccabungae: {rank: species, parent: Gymnetron, checked: EA, code: "45812301", maitland: "45812301", nbn: ["NBNSYS0000025495"]}
  Gymnetron veronicae: {rank: species, parent: Gymnetron, checked: EA, code: "45812302", maitland: "45812302", nbn: ["NBNSYS0000025503"]}
  Gymnetron villosulum: {rank: species, parent: Gymnetron, checked: EA, code: "45812303", maitland: "45812303", nbn: ["NBNSYS0000025504"]}
  Erirhinidae: {rank: family, parent: Curculionoidea, code: "45830000", maitland: "45830000", nbn: ["NHMSYS0020152127"]}
  Notaris: {rank: genus group, parent: Erirhinidae, code: "45830200", maitland: "45810800", nbn: ["NBNSYS0000135638", "NHMSYS0020152808"]}
  Notaris acridulus: {rank: species, parent: Notaris, checked: EA, code: "45830201", maitland: "45810801", nbn: ["NBNSYS0000025324"]}
  Tournotaris: {rank: genus, parent: Notaris, checked: SEPA, code: "45830400", maitland: "45830400"}
  Tournotaris bimaculatus: {rank: species, parent: Tournotaris, checked: SEPA, code: "45830401", maitland: "45830401", nbn: ["NBNSYS0000025326", "NHMSYS0020153634"], synonyms: [Notaris bimaculatus]}
  Notaris scirpi: {rank: species, parent: Notaris, checked: EA, code: "45830203", maitland: "45810803", nbn: ["NBNSYS0000025327", "NHMSYS0020152811"]}
  Stenopelmus: {rank: genus, parent: Erirhinidae, checked: SEPA, code: "45830500", maitland: "45830500", nbn: ["NHMSYS0020153504"]}
  Stenopelmus rufinasus: {rank: species, parent: Stenopelmus, checked: SEPA, code: "45830501", maitland: "45830501", nbn: ["NBNSYS0000025285"]}
  Tanysphyrus: {rank: genus, parent: Erirhinidae, code: "45810500", maitland: "45810500", nbn: ["NBNSYS0000138231", "NHMSYS0020153575"]}
  Tanysphyrus lemnae: {rank: species, parent: Tanysphyrus, checked: EA, code: "45810501", maitland: "45810501", nbn: ["NBNSYS0000025262"]}
  Thryogenes: {rank: genus, parent: Erirhinidae, code: "45830300", maitland: "45810900", nbn: ["NBNSYS0000138427", "NHMSYS0020153621"]}
  Thryogenes festucae: {rank: species, parent: Thryogenes, checked: EA, code: "45830301", maitland: "45810901", nbn: ["NBNSYS0000025328"]}
  Thryogenes nereis: {rank: species, parent: Thryogenes, checked: EA, code: "45830302", maitland: "45810902", nbn: ["NBNSYS0000025329"]}
  Grypus: {rank: genus, parent: Erirhinidae, code: "45830100", maitland: "45811000", nbn: ["NBNSYS0000133515", "NHMSYS0020152225"]}
  Grypus equiseti: {rank: species, parent: Grypus, checked: EA, code: "45830101", maitland: "45811001", nbn: ["NBNSYS0000025331", "NHMSYS0020152226"]}
  Apionidae: {rank: family, parent: Curculionoidea, checked: EA, code: "45820000", maitland: "45820000", nbn: ["NBNSYS0000159397", "NHMSYS0020151320"]}
  Apion: {rank: genus, parent: Apionidae, checked: EA, code: "45820100", maitland: "45820100", nbn: ["NBNSYS0000130405", "NHMSYS0020151315"]}
  Sphaeriusoidea: {rank: superfamily, parent: Coleoptera, code: "45200000", maitland: "45200000", nbn: ["NBNSYS0100015309"], synonyms: [Sphaerioidea]}
  Sphaeriusidae: {rank: family, parent: Sphaeriusoidea, checked: EA, code: "45210000", maitland: "45210000", nbn: ["NHMSYS0001720129"]}
  Sphaerius: {rank: genus, parent: Sphaeriusidae, checked: EA, code: "45210100", maitland: "45210100", nbn: ["NBNSYS0000137883", "NHMSYS0001720127"]}
  Sphaerius acaroides: {rank: species, parent: Sphaerius, checked: EA, code: "45210101", maitland: "45210101", nbn: ["NBNSYS0000022814"]}

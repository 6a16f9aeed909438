format: 1
title: Water beetles
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Coleoptera: {rank: order, parent: Insecta, code: "45000000", maitland: "45000000", nbn: ["NBNSYS0000039887"]}
  Adephaga: {rank: suborder, parent: Coleoptera}
  Haliplidae: {rank: family, parent: Adephaga, code: "45110000", maitland: "45110000", nbn: ["NBNSYS0000007492"]}
  Brychius: {rank: genus, parent: Haliplidae, code: "45110100", maitland: "45110100", nbn: ["NBNSYS0000131034"]}
  Brychius elevatus: {rank: species, parent: Brychius, code: "45110101", maitland: "45110101", nbn: ["NBNSYS0000007493"]}
  Peltodytes: {rank: genus, parent: Haliplidae, code: "45110200", maitland: "45110200", nbn: ["NBNSYS0000136232"]}
  Peltodytes caesus: {rank: species, parent: Peltodytes, code: "45110201", maitland: "45110201", nbn: ["NBNSYS0000007494"]}
  Haliplus: {rank: genus, parent: Haliplidae, code: "45110300", maitland: "45110300", nbn: ["NBNSYS0000042271"]}
  Haliplus confinis: {rank: species, parent: Haliplus, code: "45110302", maitland: "45110302", nbn: ["NBNSYS0000007496"]}
  Haliplus flavicollis: {rank: species, parent: Haliplus, code: "45110303", maitland: "45110303", nbn: ["NBNSYS0000007497"]}
  Haliplus fulvus: {rank: species, parent: Haliplus, code: "45110352", maitland: "45110305", nbn: ["NBNSYS0000007499"]}
  Haliplus laminatus: {rank: species, parent: Haliplus, code: "45110309", maitland: "45110309", nbn: ["NBNSYS0000007503"]}
  Haliplus lineatocollis: {rank: species, parent: Haliplus, code: "45110311", maitland: "45110311", nbn: ["NBNSYS0000007504"]}
  Haliplus mucronatus: {rank: species, parent: Haliplus, code: "45110354", maitland: "45110313", nbn: ["NBNSYS0000007506"]}
  Haliplus obliquus: {rank: species, parent: Haliplus, code: "45110322", maitland: "45110314", nbn: ["NBNSYS0000007507"]}
  Haliplus variegatus: {rank: species, parent: Haliplus, code: "45110355", maitland: "45110316", nbn: ["NBNSYS0000007509"]}
  Haliplus varius: {rank: species, parent: Haliplus, code: "45110323", maitland: "45110317", nbn: ["NBNSYS0000007510"]}
  Haliplus ruficollis group: {rank: species group, parent: Haliplus, code: "4511034Z", maitland: "45110391", nbn: ["NHMSYS0020475534"]}
  Haliplus apicalis: {rank: species, parent: Haliplus ruficollis group, code: "45110341", maitland: "45110301", nbn: ["NBNSYS0000007495"]}
  Haliplus fluviatilis: {rank: species, parent: Haliplus ruficollis group, code: "45110304", maitland: "45110304", nbn: ["NBNSYS0000007498"]}
  Haliplus furcatus: {rank: species, parent: Haliplus ruficollis group, code: "45110343", maitland: "45110306", nbn: ["NBNSYS0000007500"]}
  Haliplus heydeni: {rank: species, parent: Haliplus ruficollis group, code: "45110307", maitland: "45110307", nbn: ["NBNSYS0000007501"]}
  Haliplus immaculatus: {rank: species, parent: Haliplus ruficollis group, code: "45110308", maitland: "45110308", nbn: ["NBNSYS0000007502"]}
  Haliplus lineolatus: {rank: species, parent: Haliplus ruficollis group, code: "45110312", maitland: "45110312", nbn: ["NBNSYS0000007505"]}
  Haliplus ruficollis: {rank: species, parent: Haliplus ruficollis group, code: "45110315", maitland: "45110315", nbn: ["NBNSYS0000007508"]}
  Haliplus sibiricus: {rank: species, parent: Haliplus ruficollis group, code: "45110318", maitland: "45110318", nbn: ["NBNSYS0000007511", "NHMSYS0001718312", "NHMSYS0020919976"], synonyms: [Haliplus wehnckei]}
  Hygrobiidae: {rank: family, parent: Adephaga, code: "45120000", maitland: "45120000", nbn: ["NBNSYS0000160197"], synonyms: [Paelobiidae]}
  Hygrobia: {rank: genus, parent: Hygrobiidae, code: "45120100", maitland: "45120100", nbn: ["NBNSYS0000133982"]}
  Hygrobia hermanni: {rank: species, parent: Hygrobia, code: "45120101", maitland: "45120101", nbn: ["NBNSYS0000007512"]}
  Dytiscidae (including Noteridae): {rank: family group, parent: Adephaga, code: "451Z0000", maitland: "451Z0000", synonyms: [Dytiscidae/Noteridae]}
  Noteridae: {rank: family, parent: Dytiscidae (including Noteridae), code: "45130000", maitland: "45130000", nbn: ["NBNSYS0000160531"]}
  Noterus: {rank: genus, parent: Noteridae, code: "45130100", maitland: "45130100", nbn: ["NBNSYS0000135639"]}
  Noterus clavicornis: {rank: species, parent: Noterus, code: "45130101", maitland: "45130101", nbn: ["NBNSYS0000007513"]}
  Noterus crassicornis: {rank: species, parent: Noterus, code: "45130102", maitland: "45130102", nbn: ["NBNSYS0000007514"]}
  Dytiscidae: {rank: family, parent: Dytiscidae (including Noteridae), code: "45140000", maitland: "45140000", nbn: ["NBNSYS0000007515"]}
  Laccophilinae: {rank: subfamily, parent: Dytiscidae}
  Laccophilus: {rank: genus, parent: Laccophilinae, code: "45140100", maitland: "45140100", nbn: ["NBNSYS0000134278"]}
  Laccophilus hyalinus: {rank: species, parent: Laccophilus, code: "45140101", maitland: "45140101", nbn: ["NBNSYS0000007516"]}
  Laccophilus minutus: {rank: species, parent: Laccophilus, code: "45140102", maitland: "45140102", nbn: ["NBNSYS0000007517"]}
  Laccophilus poecilus: {rank: species, parent: Laccophilus, code: "45140103"}
  Hydroporinae: {rank: subfamily, parent: Dytiscidae}
  Hyphydrus: {rank: genus, parent: Hydroporinae, code: "45140300", maitland: "45140300", nbn: ["NBNSYS0000134037"]}
  Hyphydrus ovatus: {rank: species, parent: Hyphydrus, code: "45140301", maitland: "45140301", nbn: ["NBNSYS0000007521"]}
  Hydrovatus: {rank: genus, parent: Hydroporinae, code: "45140200", maitland: "45140200", nbn: ["NBNSYS0000133979"]}
  Hydrovatus clypealis: {rank: species, parent: Hydrovatus, code: "45140201", maitland: "45140201", nbn: ["NBNSYS0000007519"]}
  Bidessus: {rank: genus, parent: Hydroporinae, code: "45140500", maitland: "45140500", nbn: ["NBNSYS0000130865"]}
  Bidessus minutissimus: {rank: species, parent: Bidessus, code: "45140501", maitland: "45140501", nbn: ["NBNSYS0000007523"]}
  Bidessus unistriatus: {rank: species, parent: Bidessus, code: "45140502", maitland: "45140502", nbn: ["NBNSYS0000007524"]}
  Hydroglyphus: {rank: genus, parent: Hydroporinae, code: "45140400", maitland: "45140400", nbn: ["NBNSYS0000133957"]}
  Hydroglyphus geminus: {rank: species, parent: Hydroglyphus, code: "45140401", maitland: "45140401", nbn: ["NBNSYS0000007522"], synonyms: [Hydroglyphus pusillus, Guignotus pusillus]}
  Hygrotus: {rank: genus, parent: Hydroporinae, code: "45140600", maitland: "45140600", nbn: ["NBNSYS0000133993"]}
  Hygrotus decoratus: {rank: species, parent: Hygrotus, code: "45140611", maitland: "45140601", nbn: ["NBNSYS0000007525"]}
  Hygrotus inaequalis: {rank: species, parent: Hygrotus, code: "45140612", maitland: "45140602", nbn: ["NBNSYS0000007526"]}
  Hygrotus quinquelineatus: {rank: species, parent: Hygrotus, code: "45140613", maitland: "45140603", nbn: ["NBNSYS0000007527"]}
  Hygrotus versicolor: {rank: species, parent: Hygrotus, code: "45140614", maitland: "45140604", nbn: ["NBNSYS0000007528"]}
  Coelambus: {rank: subgenus, parent: Hygrotus, code: "45140620", nbn: ["NBNSYS0000131793", "NHMSYS0001718558"]}
  Hygrotus confluens: {rank: species, parent: Coelambus, code: "45140621", maitland: "45140621", nbn: ["NBNSYS0000007529", "NHMSYS0001718559"], synonyms: [Coelambus confluens]}
  Hygrotus impressopunctatus: {rank: species, parent: Coelambus, code: "45140622", maitland: "45140622", nbn: ["NBNSYS0000007530", "NHMSYS0001718560"], synonyms: [Coelambus impressopunctatus]}
  Hygrotus novemlineatus: {rank: species, parent: Coelambus, code: "45140624", maitland: "45140624", nbn: ["NBNSYS0000007532", "NHMSYS0001718562"], synonyms: [Coelambus novemlineatus]}
  Hygrotus parallelogrammus: {rank: species, parent: Coelambus, maitland: "45140705", nbn: ["NBNSYS0000007533"], synonyms: [Coelambus parallelogrammus]}
  Hydroporus: {rank: genus, parent: Hydroporinae, code: "45140800", maitland: "45140800", nbn: ["NBNSYS0000042278"]}
  Hydroporus angustatus: {rank: species, parent: Hydroporus, code: "45140801", maitland: "45140801", nbn: ["NBNSYS0000007534"]}
  Hydroporus discretus: {rank: species, parent: Hydroporus, code: "45140803", maitland: "45140803", nbn: ["NBNSYS0000007536"]}
  Hydroporus erythrocephalus: {rank: species, parent: Hydroporus, code: "45140806", maitland: "45140806", nbn: ["NBNSYS0000007538"]}
  Hydroporus ferrugineus: {rank: species, parent: Hydroporus, code: "45140807", maitland: "45140807", nbn: ["NBNSYS0000007539"]}
  Hydroporus gyllenhalii: {rank: species, parent: Hydroporus, code: "45140811", maitland: "45140811", nbn: ["NBNSYS0000149060"]}
  Hydroporus incognitus: {rank: species, parent: Hydroporus, code: "45140812", maitland: "45140812", nbn: ["NBNSYS0000007543"]}
  Hydroporus longicornis: {rank: species, parent: Hydroporus, code: "45140813", maitland: "45140813", nbn: ["NBNSYS0000007544"]}
  Hydroporus longulus: {rank: species, parent: Hydroporus, code: "45140814", maitland: "45140814", nbn: ["NBNSYS0000007545"]}
  Hydroporus melanarius: {rank: species, parent: Hydroporus, code: "45140816", maitland: "45140816", nbn: ["NBNSYS0000007547"]}
  Hydroporus memnonius: {rank: species, parent: Hydroporus, code: "45140817", maitland: "45140817", nbn: ["NBNSYS0000007548"]}
  Hydroporus morio: {rank: species, parent: Hydroporus, code: "45140818", maitland: "45140818", nbn: ["NBNSYS0000007549"]}
  Hydroporus neglectus: {rank: species, parent: Hydroporus, code: "45140819", maitland: "45140819", nbn: ["NBNSYS0000007550"]}
  Hydroporus nigrita: {rank: species, parent: Hydroporus, code: "45140821", maitland: "45140821", nbn: ["NBNSYS0000007551"]}
  Hydroporus obscurus: {rank: species, parent: Hydroporus, code: "45140822", maitland: "45140822", nbn: ["NBNSYS0000007552"]}
  Hydroporus obsoletus: {rank: species, parent: Hydroporus, code: "45140823", maitland: "45140823", nbn: ["NBNSYS0000007553"]}
  Hydroporus palustris: {rank: species, parent: Hydroporus, code: "45140824", maitland: "45140824", nbn: ["NBNSYS0000007554"]}
  Hydroporus planus: {rank: species, parent: Hydroporus, code: "45140825", maitland: "45140825", nbn: ["NBNSYS0000007555"]}
  Hydroporus pubescens: {rank: species, parent: Hydroporus, code: "45140826", maitland: "45140826", nbn: ["NBNSYS0000007556"]}
  Hydroporus rufifrons: {rank: species, parent: Hydroporus, code: "45140827", maitland: "45140827", nbn: ["NBNSYS0000007557"]}
  Hydroporus striola: {rank: species, parent: Hydroporus, code: "45140829", maitland: "45140829", nbn: ["NBNSYS0000007559"]}
  Hydroporus tessellatus: {rank: species, parent: Hydroporus, code: "45140831", maitland: "45140831", nbn: ["NBNSYS0000007560"]}
  Hydroporus tristis: {rank: species, parent: Hydroporus, code: "45140832", maitland: "45140832", nbn: ["NBNSYS0000007561"]}
  Hydroporus umbrosus: {rank: species, parent: Hydroporus, code: "45140833", maitland: "45140833", nbn: ["NBNSYS0000007562"]}
  Hydroporus dorsalis: {rank: species, parent: Hydroporus, code: "45142901", maitland: "45142801", nbn: ["NBNSYS0000007563"], synonyms: [Suphrodytes dorsalis]}
  Stictonectes: {rank: genus, parent: Hydroporinae, code: "45140900", maitland: "45140900", nbn: ["NBNSYS0000138043"]}
  Stictonectes lepidus: {rank: species, parent: Stictonectes, code: "45140901", maitland: "45140901", nbn: ["NBNSYS0000007564"]}
  Graptodytes: {rank: genus, parent: Hydroporinae, code: "45141000", maitland: "45141000", nbn: ["NBNSYS0000133496"]}
  Graptodytes flavipes: {rank: species, parent: Graptodytes, code: "45141002", maitland: "45141002", nbn: ["NBNSYS0000007566"]}
  Graptodytes granularis: {rank: species, parent: Graptodytes, code: "45141003", maitland: "45141003", nbn: ["NBNSYS0000007567"]}
  Graptodytes pictus: {rank: species, parent: Graptodytes, code: "45141004", maitland: "45141004", nbn: ["NBNSYS0000007568"]}
  Porhydrus: {rank: genus, parent: Hydroporinae, code: "45141100", maitland: "45141100", nbn: ["NBNSYS0000136847"]}
  Porhydrus lineatus: {rank: species, parent: Porhydrus, code: "45141101", maitland: "45141101", nbn: ["NBNSYS0000007569"]}
  Deronectes: {rank: genus group, parent: Hydroporinae, code: "45141200", maitland: "45141200", nbn: ["NBNSYS0000132338"]}
  Deronectes latus: {rank: species, parent: Deronectes, code: "45141201", maitland: "45141201", nbn: ["NBNSYS0000007570"]}
  Nebrioporus: {rank: genus, parent: Deronectes, code: "45141300", maitland: "45141300", nbn: ["NHMSYS0001719114", "NHMSYS0001719679"], synonyms: [Potamonectes]}
  Nebrioporus assimilis: {rank: species, parent: Nebrioporus, code: "45141301", maitland: "45141301", nbn: ["NBNSYS0000007571", "NBNSYS0100004083", "NBNSYS0100004190"], synonyms: [Potamonectes assimilis, Deronectes assimilis]}
  Nebrioporus depressus group: {rank: species group, parent: Nebrioporus, code: "4514131Z", maitland: "45141390", synonyms: [Nebrioporus depressus/elegans, Potamonectes depressus/elegans]}
  Nebrioporus depressus: {rank: species, parent: Nebrioporus depressus group, code: "45141303", maitland: "45141303", nbn: ["NBNSYS0000007572", "NBNSYS0000102540"], synonyms: [Potamonectes depressus, Deronectes depressus]}
  Nebrioporus elegans: {rank: species, parent: Nebrioporus depressus group, code: "45141313", maitland: "45141305", nbn: ["NBNSYS0100004192"], synonyms: [Potamonectes elegans, Deronectes elegans, Potamonectes depressus elegans, Nebrioporus depressus elegans]}
  Stictotarsus: {rank: genus, parent: Deronectes, code: "45141400", maitland: "45141400", nbn: ["NBNSYS0000138045"]}
  Stictotarsus duodecimpustulatus: {rank: species, parent: Stictotarsus, code: "45141401", maitland: "45141401", nbn: ["NBNSYS0000007576"], synonyms: [Deronectes duodecimpustulatus]}
  Boreonectes: {rank: genus, parent: Deronectes}
  Boreonectes griseostriatus group: {rank: species group, parent: Boreonectes, maitland: "45141304", nbn: ["NHMSYS0000523369"], synonyms: [Deronectes griseostriatus, Potamonectes griseostriatus, Nebrioporus griseostriatus, Stictotarsus griseostriatus]}
  Boreonectes multilineatus: {rank: species, parent: Boreonectes griseostriatus group, code: "45141402", maitland: "45141402", nbn: ["NHMSYS0001720262"], synonyms: [Stictotarsus multilineatus]}
  Oreodytes: {rank: genus, parent: Hydroporinae, code: "45141500", maitland: "45141500", nbn: ["NBNSYS0000042306"]}
  Oreodytes alpinus: {rank: species, parent: Oreodytes, code: "45141504", maitland: "45141504", nbn: ["NBNSYS0000007577"]}
  Oreodytes davisii: {rank: species, parent: Oreodytes, code: "45141501", maitland: "45141501", nbn: ["NBNSYS0000152835"]}
  Oreodytes sanmarkii: {rank: species, parent: Oreodytes, code: "45141502", maitland: "45141502", nbn: ["NBNSYS0000152838"], synonyms: [Oreodytes rivalis, Nectoporus sanmarkii]}
  Oreodytes septentrionalis: {rank: species, parent: Oreodytes, code: "45141503", maitland: "45141503", nbn: ["NBNSYS0000007580"]}
  Scarodytes: {rank: genus, parent: Hydroporinae, code: "45141600", maitland: "45141600", nbn: ["NBNSYS0000137548"]}
  Scarodytes halensis: {rank: species, parent: Scarodytes, code: "45141601", maitland: "45141601", nbn: ["NBNSYS0000007581"]}
  Laccornis: {rank: genus, parent: Hydroporinae, code: "45141700", maitland: "45141700", nbn: ["NBNSYS0000134279"]}
  Laccornis oblongus: {rank: species, parent: Laccornis, code: "45141701", maitland: "45141701", nbn: ["NBNSYS0000007582"]}
  Copelatinae: {rank: subfamily, parent: Dytiscidae}
  Liopterus: {rank: genus, parent: Copelatinae, code: "45141800", maitland: "45141800", nbn: ["NHMSYS0001718855"]}
  Liopterus haemorrhoidalis: {rank: species, parent: Liopterus, code: "45141801", maitland: "45141801", nbn: ["NHMSYS0001718857"], synonyms: [Copelatus haemorrhoidalis]}
  Colymbetinae: {rank: subfamily, parent: Dytiscidae}
  Platambus: {rank: genus, parent: Colymbetinae, code: "45141900", maitland: "45141900", nbn: ["NBNSYS0000136638"]}
  Platambus maculatus: {rank: species, parent: Platambus, code: "45141901", maitland: "45141901", nbn: ["NBNSYS0000007584"]}
  Agabus group: {rank: genus group, parent: Colymbetinae, code: "45142Z00", maitland: "45142091", synonyms: [Agabus/Ilybius]}
  Agabus: {rank: genus, parent: Agabus group, code: "45142000", maitland: "45142000", nbn: ["NBNSYS0000039881"]}
  Agabus affinis: {rank: species, parent: Agabus, code: "45142051", maitland: "45142051", nbn: ["NBNSYS0000007585"]}
  Agabus arcticus: {rank: species, parent: Agabus, code: "45142031", maitland: "45142002", nbn: ["NBNSYS0000007586"]}
  Agabus biguttatus: {rank: species, parent: Agabus, code: "45142052", maitland: "45142003", nbn: ["NBNSYS0000007587"]}
  Agabus bipustulatus: {rank: species, parent: Agabus, code: "45142004", maitland: "45142004", nbn: ["NBNSYS0000007588"]}
  Agabus congener: {rank: species, parent: Agabus, code: "45142032", maitland: "45142007", nbn: ["NBNSYS0000007591"]}
  Agabus conspersus: {rank: species, parent: Agabus, code: "45142055", maitland: "45142008", nbn: ["NBNSYS0000007592"]}
  Agabus didymus: {rank: species, parent: Agabus, code: "45142009", maitland: "45142009", nbn: ["NBNSYS0000007593"]}
  Agabus guttatus: {rank: species, parent: Agabus, code: "45142011", maitland: "45142011", nbn: ["NBNSYS0000007594"]}
  Agabus labiatus: {rank: species, parent: Agabus, nbn: ["NBNSYS0000007595", "NHMSYS0001716534"]}
  Agabus melanarius: {rank: species, parent: Agabus, code: "45142058", maitland: "45142013", nbn: ["NBNSYS0000007596"]}
  Agabus nebulosus: {rank: species, parent: Agabus, code: "45142059", maitland: "45142015", nbn: ["NBNSYS0000007598"]}
  Agabus paludosus: {rank: species, parent: Agabus, code: "45142016", maitland: "45142016", nbn: ["NBNSYS0000007599"]}
  Agabus sturmii: {rank: species, parent: Agabus, code: "45142018", maitland: "45142018", nbn: ["NBNSYS0000007601"]}
  Agabus uliginosus: {rank: species, parent: Agabus, code: "45142042", maitland: "45142019", nbn: ["NBNSYS0000007602"]}
  Agabus unguicularis: {rank: species, parent: Agabus, code: "4514205C", maitland: "45142022", nbn: ["NBNSYS0000007604"]}
  Ilybius: {rank: genus, parent: Agabus group, code: "45142100", maitland: "45142100", nbn: ["NBNSYS0000134103"]}
  Ilybius aenescens: {rank: species, parent: Ilybius, code: "45142101", maitland: "45142101", nbn: ["NBNSYS0000007605"]}
  Ilybius ater: {rank: species, parent: Ilybius, code: "45142102", maitland: "45142102", nbn: ["NBNSYS0000007606"]}
  Ilybius fenestratus: {rank: species, parent: Ilybius, code: "45142103", maitland: "45142103", nbn: ["NBNSYS0000007607"]}
  Ilybius fuliginosus: {rank: species, parent: Ilybius, code: "45142104", maitland: "45142104", nbn: ["NBNSYS0000007608"]}
  Ilybius guttiger: {rank: species, parent: Ilybius, code: "45142105", maitland: "45142105", nbn: ["NBNSYS0000007609"]}
  Ilybius quadriguttatus: {rank: species, parent: Ilybius, code: "45142106", maitland: "45142106", nbn: ["NBNSYS0000007610"]}
  Ilybius subaeneus: {rank: species, parent: Ilybius, code: "45142107", maitland: "45142107", nbn: ["NBNSYS0000007611"]}
  Ilybius chalconatus group: {rank: species group, parent: Ilybius, code: "4514210Z", maitland: "45142190", synonyms: [Ilybius chalconatus/montanus]}
  Ilybius chalconatus: {rank: species, parent: Ilybius chalconatus group, code: "45142108", maitland: "45142006", nbn: ["NBNSYS0000007590", "NHMSYS0001718607"], synonyms: [Agabus chalconatus]}
  Ilybius montanus: {rank: species, parent: Ilybius chalconatus group, code: "45142109", maitland: "45142109", nbn: ["NBNSYS0000141045", "NHMSYS0001718611"], synonyms: [Agabus montanus, Agabus melanocornis]}
  Rhantus: {rank: genus, parent: Colymbetinae, code: "45142200", maitland: "45142200", nbn: ["NBNSYS0000137305"]}
  Rhantus bistriatus: {rank: species, parent: Rhantus, code: "45142221", maitland: "45142202", nbn: ["NBNSYS0000155719"]}
  Rhantus exsoletus: {rank: species, parent: Rhantus, code: "45142222", maitland: "45142203", nbn: ["NBNSYS0000007614"]}
  Rhantus frontalis: {rank: species, parent: Rhantus, code: "45142223", maitland: "45142204", nbn: ["NBNSYS0000007615"]}
  Rhantus grapii: {rank: species, parent: Rhantus, code: "45142211", maitland: "45142205", nbn: ["NBNSYS0000007616"]}
  Rhantus suturalis: {rank: species, parent: Rhantus, code: "45142224", maitland: "45142206", nbn: ["NBNSYS0000007617"]}
  Rhantus suturellus: {rank: species, parent: Rhantus, code: "45142225", maitland: "45142225", nbn: ["NHMSYS0001719999"]}
  Colymbetes: {rank: genus, parent: Colymbetinae, code: "45142300", maitland: "45142300", nbn: ["NBNSYS0000131850"]}
  Colymbetes fuscus: {rank: species, parent: Colymbetes, code: "45142301", maitland: "45142301", nbn: ["NBNSYS0000007618"]}
  Dytiscinae: {rank: subfamily, parent: Dytiscidae}
  Acilius: {rank: genus, parent: Dytiscinae, code: "45142600", maitland: "45142600", nbn: ["NBNSYS0000139293"]}
  Acilius canaliculatus: {rank: species, parent: Acilius, code: "45142601", maitland: "45142601", nbn: ["NBNSYS0000007625"]}
  Acilius sulcatus: {rank: species, parent: Acilius, code: "45142602", maitland: "45142602", nbn: ["NBNSYS0000007626"]}
  Dytiscus: {rank: genus, parent: Dytiscinae, code: "45142700", maitland: "45142700", nbn: ["NBNSYS0000132682"]}
  Dytiscus circumcinctus: {rank: species, parent: Dytiscus, code: "45142701", maitland: "45142701", nbn: ["NBNSYS0000007628"]}
  Dytiscus circumflexus: {rank: species, parent: Dytiscus, code: "45142702", maitland: "45142702", nbn: ["NBNSYS0000007629"]}
  Dytiscus dimidiatus: {rank: species, parent: Dytiscus, code: "45142703", maitland: "45142703", nbn: ["NBNSYS0000007630"]}
  Dytiscus lapponicus: {rank: species, parent: Dytiscus, code: "45142704", maitland: "45142704", nbn: ["NBNSYS0000007631"]}
  Dytiscus marginalis: {rank: species, parent: Dytiscus, code: "45142705", maitland: "45142705", nbn: ["NBNSYS0000007632"]}
  Dytiscus semisulcatus: {rank: species, parent: Dytiscus, code: "45142706", maitland: "45142706", nbn: ["NBNSYS0000007633"]}
  Graphoderus: {rank: genus, parent: Dytiscinae, code: "45142500", maitland: "45142500", nbn: ["NBNSYS0000133491"]}
  Hydaticus: {rank: genus, parent: Dytiscinae, code: "45142400", maitland: "45142400", nbn: ["NBNSYS0000133932"]}
  Hydaticus seminiger: {rank: species, parent: Hydaticus, code: "45142402", maitland: "45142402", nbn: ["NBNSYS0000007620"]}
  Hydaticus transversalis: {rank: species, parent: Hydaticus, code: "45142403", maitland: "45142403", nbn: ["NBNSYS0000007621"]}
  Gyrinidae: {rank: family, parent: Adephaga, code: "45150000", maitland: "45150000", nbn: ["NBNSYS0000040169"]}
  Gyrinus: {rank: genus, parent: Gyrinidae, code: "45150200", maitland: "45150200", nbn: ["NBNSYS0000039895"]}
  Gyrinus aeratus: {rank: species, parent: Gyrinus, code: "45150201", maitland: "45150201", nbn: ["NBNSYS0000007635"]}
  Gyrinus caspius: {rank: species, parent: Gyrinus, code: "45150203", maitland: "45150203", nbn: ["NBNSYS0000007637"]}
  Gyrinus distinctus: {rank: species, parent: Gyrinus, code: "45150204", maitland: "45150204", nbn: ["NBNSYS0000007638"]}
  Gyrinus marinus: {rank: species, parent: Gyrinus, code: "45150205", maitland: "45150205", nbn: ["NBNSYS0000007639"]}
  Gyrinus minutus: {rank: species, parent: Gyrinus, code: "45150206", maitland: "45150206", nbn: ["NBNSYS0000007640"]}
  Gyrinus opacus: {rank: species, parent: Gyrinus, code: "45150208", maitland: "45150208", nbn: ["NBNSYS0000007642"]}
  Gyrinus paykulli: {rank: species, parent: Gyrinus, code: "45150202"}
  Gyrinus suffriani: {rank: species, parent: Gyrinus, code: "45150211", maitland: "45150211", nbn: ["NBNSYS0000007644"]}
  Gyrinus urinator: {rank: species, parent: Gyrinus, code: "45150212", maitland: "45150212", nbn: ["NBNSYS0000007645"]}
  Gyrinus natator group: {rank: species group, parent: Gyrinus, code: "4515020Z", maitland: "4515020Z", synonyms: [Gyrinus natator/substriatus]}
  Gyrinus natator: {rank: species, parent: Gyrinus natator group, code: "45150207", maitland: "45150207", nbn: ["NBNSYS0000007641"]}
  Gyrinus substriatus: {rank: species, parent: Gyrinus natator group, code: "45150209", maitland: "45150209", nbn: ["NBNSYS0000007643"]}
  Orectochilus: {rank: genus, parent: Gyrinidae, code: "45150400", maitland: "45150400", nbn: ["NBNSYS0000135858"]}
  Orectochilus villosus: {rank: species, parent: Orectochilus, code: "45150401", maitland: "45150401", nbn: ["NBNSYS0000007646"]}
  Polyphaga: {rank: suborder, parent: Coleoptera}
  "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)": {rank: superfamily, parent: Polyphaga, code: "453Z0000", maitland: "453Z0000", synonyms: [Hydrophilidae (including Hydraenidae)]}
  "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)": {rank: family group, parent: "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)", code: "453Y0000", maitland: "453Y0000"}
  Helophoridae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", code: "45330000", maitland: "45330000", nbn: ["NHMSYS0001718387"]}
  Helophorus: {rank: genus, parent: Helophoridae, code: "45330100", maitland: "45330100", nbn: ["NBNSYS0000039897"]}
  Helophorus aequalis: {rank: species, parent: Helophorus, code: "45330141", maitland: "45310341", nbn: ["NBNSYS0000007655"]}
  Helophorus arvernicus: {rank: species, parent: Helophorus, code: "45330151", maitland: "45310351", nbn: ["NBNSYS0000007657"]}
  Helophorus brevipalpis: {rank: species, parent: Helophorus, code: "45330152", maitland: "45310352", nbn: ["NBNSYS0000007658"]}
  Helophorus flavipes: {rank: species, parent: Helophorus, code: "45330162", maitland: "45310362", nbn: ["NBNSYS0000007660"]}
  Helophorus grandis: {rank: species, parent: Helophorus, code: "45330142", maitland: "45310342", nbn: ["NBNSYS0000007662"]}
  Helophorus granularis: {rank: species, parent: Helophorus, code: "45330164", maitland: "45330164", nbn: ["NBNSYS0000007663"]}
  Helophorus griseus: {rank: species, parent: Helophorus, code: "45330165", maitland: "45330165", nbn: ["NBNSYS0000007664"]}
  Helophorus minutus: {rank: species, parent: Helophorus, code: "45330168", maitland: "45310368", nbn: ["NBNSYS0000007667"]}
  Helophorus obscurus: {rank: species, parent: Helophorus, code: "4533016A", maitland: "45310371", nbn: ["NBNSYS0000007670"]}
  Helophorus strigifrons: {rank: species, parent: Helophorus, code: "4533016B", maitland: "45310372", nbn: ["NBNSYS0000007673"]}
  Georissidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", code: "45340000", maitland: "45340000", nbn: ["NHMSYS0001718214"]}
  Georissus: {rank: genus, parent: Georissidae, code: "45340100", maitland: "45340100", nbn: ["NHMSYS0001718215"]}
  Georissus crenulatus: {rank: species, parent: Georissus, code: "45340101", maitland: "45340101", nbn: ["NBNSYS0000007648"]}
  Hydrochidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", code: "45360000", maitland: "45360000", nbn: ["NHMSYS0001718494"]}
  Hydrochus: {rank: genus, parent: Hydrochidae, code: "45360100", maitland: "45360100", nbn: ["NBNSYS0000133954"]}
  Hydrochus angustatus: {rank: species, parent: Hydrochus, code: "45360101", maitland: "45310201", nbn: ["NBNSYS0000007649"]}
  Hydrochus brevis: {rank: species, parent: Hydrochus, code: "45360102", maitland: "45360102", nbn: ["NBNSYS0000007650"]}
  Hydrochus elongatus: {rank: species, parent: Hydrochus, code: "45360104", maitland: "45360104", nbn: ["NBNSYS0000007652"]}
  Hydrophilidae: {rank: family, parent: "Hydrophilidae (including Helophoridae, Georissidae and Hydrochidae)", code: "45350000", maitland: "45350000", nbn: ["NBNSYS0000037258"]}
  Anacaena: {rank: genus, parent: Hydrophilidae, code: "45351300", maitland: "45351300", nbn: ["NBNSYS0000042240"]}
  Anacaena bipustulata: {rank: species, parent: Anacaena, code: "45351301", maitland: "45311301", nbn: ["NBNSYS0000007707"]}
  Anacaena globulus: {rank: species, parent: Anacaena, code: "45351302", maitland: "45311302", nbn: ["NBNSYS0000007708"]}
  Anacaena limbata: {rank: species, parent: Anacaena, code: "45351303", maitland: "45311303", nbn: ["NBNSYS0000033265"]}
  Anacaena lutescens: {rank: species, parent: Anacaena, code: "45351304", maitland: "45311304", nbn: ["NBNSYS0000007710"]}
  Berosus: {rank: genus, parent: Hydrophilidae, code: "45352400", maitland: "45352400", nbn: ["NBNSYS0000130841"]}
  Berosus affinis: {rank: species, parent: Berosus, code: "45352411", maitland: "45352411", nbn: ["NBNSYS0000007738"]}
  Berosus luridus: {rank: species, parent: Berosus, code: "45352412", maitland: "45352412", nbn: ["NBNSYS0000007739"]}
  Berosus signaticollis: {rank: species, parent: Berosus, code: "45352413", maitland: "45352413", nbn: ["NBNSYS0000007740"]}
  Chaetarthria: {rank: genus, parent: Hydrophilidae, code: "45352100", maitland: "45352100", nbn: ["NBNSYS0000131466"]}
  Chaetarthria seminulum: {rank: species, parent: Chaetarthria, code: "45352101", maitland: "45352101", nbn: ["NBNSYS0000007735"]}
  Cymbiodyta: {rank: genus, parent: Hydrophilidae, code: "45352000", maitland: "45352000", nbn: ["NBNSYS0000132172"]}
  Cymbiodyta marginellus: {rank: species, parent: Cymbiodyta, code: "45352001", maitland: "45352001", nbn: ["NBNSYS0000145485"], synonyms: [Cymbiodyta marginella]}
  Enochrus: {rank: genus, parent: Hydrophilidae, code: "45351700", maitland: "45351700", nbn: ["NBNSYS0000132841"]}
  Enochrus affinis: {rank: species, parent: Enochrus, code: "45351701", maitland: "45351701", nbn: ["NBNSYS0000146699"]}
  Enochrus coarctatus: {rank: species, parent: Enochrus, code: "45351703", maitland: "45351703", nbn: ["NBNSYS0000007725"]}
  Enochrus fuscipennis: {rank: species, parent: Enochrus, code: "45351709", maitland: "45351709", nbn: ["NHMSYS0001718079"]}
  Enochrus melanocephalus: {rank: species, parent: Enochrus, code: "45351705", maitland: "45351705", nbn: ["NBNSYS0000007727"]}
  Enochrus ochropterus: {rank: species, parent: Enochrus, code: "45351706", maitland: "45351706", nbn: ["NBNSYS0000007728"]}
  Enochrus testaceus: {rank: species, parent: Enochrus, code: "45351708", maitland: "45311708", nbn: ["NBNSYS0000007733"]}
  Helochares: {rank: genus, parent: Hydrophilidae, code: "45351600", maitland: "45351600", nbn: ["NBNSYS0000133713"]}
  Helochares lividus: {rank: species, parent: Helochares, code: "45351601", maitland: "45351601", nbn: ["NBNSYS0000007720"]}
  Helochares punctatus: {rank: species, parent: Helochares, code: "45351603", maitland: "45351603", nbn: ["NBNSYS0000007722"]}
  Hydrobius: {rank: genus, parent: Hydrophilidae, code: "45351100", maitland: "45351100", nbn: ["NBNSYS0000133951"]}
  Hydrobius fuscipes: {rank: species, parent: Hydrobius, code: "45351101", maitland: "45311101", nbn: ["NBNSYS0000010907"]}
  Hydrochara: {rank: genus, parent: Hydrophilidae, code: "45352200", maitland: "45352200", nbn: ["NBNSYS0000133952"]}
  Hydrochara caraboides: {rank: species, parent: Hydrochara, code: "45352201", maitland: "45352201", nbn: ["NBNSYS0000007736"]}
  Hydrophilus: {rank: genus, parent: Hydrophilidae, code: "45352300", maitland: "45352300", nbn: ["NBNSYS0000133963"]}
  Hydrophilus piceus: {rank: species, parent: Hydrophilus, code: "45352301", maitland: "45352301", nbn: ["NBNSYS0000007737"]}
  Laccobius: {rank: genus, parent: Hydrophilidae, code: "45351400", maitland: "45351400", nbn: ["NBNSYS0000134277"]}
  Laccobius atratus: {rank: species, parent: Laccobius, code: "45351421", maitland: "45311421", nbn: ["NBNSYS0000007711"]}
  Laccobius bipunctatus: {rank: species, parent: Laccobius, code: "45351423", maitland: "45351423", nbn: ["NBNSYS0000007714"]}
  Laccobius colon: {rank: species, parent: Laccobius, code: "45351411", maitland: "45311411", nbn: ["NBNSYS0000007713"], synonyms: [Laccobius biguttatus]}
  Laccobius minutus: {rank: species, parent: Laccobius, code: "45351412", maitland: "45311412", nbn: ["NBNSYS0000007715"]}
  Laccobius sinuatus: {rank: species, parent: Laccobius, code: "45351426", maitland: "45311426", nbn: ["NBNSYS0000007718"]}
  Laccobius striatulus: {rank: species, parent: Laccobius, code: "45351427", maitland: "45311427", nbn: ["NBNSYS0000007719"]}
  Laccobius ytenensis: {rank: species, parent: Laccobius, code: "45351422", maitland: "45311422", nbn: ["NBNSYS0000007712"], synonyms: [Laccobius atrocephalus ytenensis]}
  Paracymus: {rank: genus, parent: Hydrophilidae, code: "45351000", maitland: "45351000", nbn: ["NBNSYS0000136074"]}
  Paracymus scutellaris: {rank: species, parent: Paracymus, code: "45351002", maitland: "45311002", nbn: ["NBNSYS0000007705"]}
  Sphaeridiinae: {rank: subfamily, parent: Hydrophilidae, maitland: "45320000", nbn: ["NHMSYS0001720116"]}
  Cercyon: {rank: genus, parent: Sphaeridiinae, code: "45353100", maitland: "45353100", nbn: ["NBNSYS0000131422"]}
  Cercyon convexiusculus: {rank: species, parent: Cercyon, code: "45353144", maitland: "45353144", nbn: ["NHMSYS0001717579"]}
  Cercyon impressus: {rank: species, parent: Cercyon, code: "45353148", maitland: "45353148", nbn: ["NBNSYS0000143994", "NHMSYS0001717615"]}
  Cercyon marinus: {rank: species, parent: Cercyon, code: "4535314C", maitland: "45353191", nbn: ["NHMSYS0001717619"]}
  Cercyon tristis: {rank: species, parent: Cercyon, code: "4535314K", maitland: "45353198", nbn: ["NHMSYS0001717627"]}
  Cercyon ustulatus: {rank: species, parent: Cercyon, code: "45353151", maitland: "45353151", nbn: ["NHMSYS0001717630"]}
  Coelostoma: {rank: genus, parent: Sphaeridiinae, code: "45353000", maitland: "45353000", nbn: ["NBNSYS0000131803"]}
  Coelostoma orbiculare: {rank: species, parent: Coelostoma, code: "45353001", maitland: "45353001", nbn: ["NBNSYS0000007675"]}
  Megasternum: {rank: genus, parent: Sphaeridiinae, code: "45353300", maitland: "45353300", nbn: ["NBNSYS0000134953"]}
  Hydraenidae: {rank: family, parent: "Hydrophilidae (including Hydraenidae, Helophoridae, Georissidae and Hydrochidae)", code: "45410000", maitland: "45410000", nbn: ["NBNSYS0000160184"]}
  Hydraena: {rank: genus, parent: Hydraenidae, code: "45410200", maitland: "45410200", nbn: ["NBNSYS0000042276"]}
  Hydraena britteni: {rank: species, parent: Hydraena, code: "45410201", maitland: "45410201", nbn: ["NBNSYS0000007758"]}
  Hydraena flavipes: {rank: species, parent: Hydraena, code: "45410203", maitland: "45410203", nbn: ["NBNSYS0000007760"], synonyms: [Hydraena minutissima]}
  Hydraena gracilis: {rank: species, parent: Hydraena, code: "45410202", maitland: "45410202", nbn: ["NBNSYS0000007759"]}
  Hydraena nigrita: {rank: species, parent: Hydraena, code: "45410204", maitland: "45410204", nbn: ["NBNSYS0000007761"]}
  Hydraena palustris: {rank: species, parent: Hydraena, code: "45410205", maitland: "45410205", nbn: ["NBNSYS0000007762"]}
  Hydraena pulchella: {rank: species, parent: Hydraena, code: "45410206", maitland: "45410206", nbn: ["NBNSYS0000007763"]}
  Hydraena pygmaea: {rank: species, parent: Hydraena, code: "45410207", maitland: "45410207", nbn: ["NBNSYS0000007764"]}
  Hydraena riparia: {rank: species, parent: Hydraena, code: "45410208", maitland: "45410208", nbn: ["NBNSYS0000007765"]}
  Hydraena rufipes: {rank: species, parent: Hydraena, code: "45410209", maitland: "45410209", nbn: ["NBNSYS0000007766"]}
  Hydraena testacea: {rank: species, parent: Hydraena, code: "45410211", maitland: "45410211", nbn: ["NBNSYS0000007767"]}
  Limnebius: {rank: genus, parent: Hydraenidae, code: "45410300", maitland: "45410300", nbn: ["NBNSYS0000134591"]}
  Limnebius nitidus: {rank: species, parent: Limnebius, code: "45410303", maitland: "45410303", nbn: ["NBNSYS0000007770"]}
  Limnebius papposus: {rank: species, parent: Limnebius, code: "45410304", maitland: "45410304", nbn: ["NBNSYS0000007771"]}
  Limnebius truncatellus: {rank: species, parent: Limnebius, code: "45410305", maitland: "45410305", nbn: ["NBNSYS0000007772"]}
  Ochthebius: {rank: genus, parent: Hydraenidae, code: "45410100", maitland: "45410100", nbn: ["NBNSYS0000135701"]}
  Ochthebius bicolon: {rank: species, parent: Ochthebius, code: "45410103", maitland: "45410103", nbn: ["NBNSYS0000007744"]}
  Ochthebius dilatatus: {rank: species, parent: Ochthebius, code: "45410104", maitland: "45410104", nbn: ["NBNSYS0000007746"]}
  Ochthebius exsculptus: {rank: species, parent: Ochthebius, code: "45410106", maitland: "45410106", nbn: ["NBNSYS0000007748", "NHMSYS0001718067"], synonyms: [Enicocerus exsculptus]}
  Ochthebius marinus: {rank: species, parent: Ochthebius, code: "45410152", maitland: "45410108", nbn: ["NBNSYS0000007750"]}
  Ochthebius minimus: {rank: species, parent: Ochthebius, code: "45410109", maitland: "45410109", nbn: ["NBNSYS0000007751"]}
  Scirtidae: {rank: family, parent: Polyphaga, code: "45510000", maitland: "45510000", nbn: ["NBNSYS0000160955"], synonyms: [Helodidae]}
  Elodes: {rank: genus group, parent: Scirtidae, code: "45510100", maitland: "45510100", nbn: ["NBNSYS0000132774"], synonyms: [Helodes, Elodes group]}
  Elodes minuta: {rank: species, parent: Elodes, code: "45510102", maitland: "45510102", nbn: ["NBNSYS0000024171"], synonyms: [Helodes minuta]}
  Odeles: {rank: genus, parent: Elodes, code: "45510700", maitland: "45510700", nbn: ["NHMSYS0001719253"]}
  Odeles marginata: {rank: species, parent: Odeles, code: "45510701", maitland: "45510701", nbn: ["NBNSYS0000024170", "NHMSYS0001719254"], synonyms: [Elodes marginata, Helodes marginata]}
  Contacyphon: {rank: genus, parent: Scirtidae, code: "45510300", maitland: "45510300", nbn: ["NBNSYS0000132190"], synonyms: [Cyphon]}
  Hydrocyphon: {rank: genus, parent: Scirtidae, code: "45510500", maitland: "45510500", nbn: ["NBNSYS0000133956"]}
  Hydrocyphon deflexicollis: {rank: species, parent: Hydrocyphon, code: "45510501", maitland: "45510501", nbn: ["NBNSYS0000024185"]}
  Microcara: {rank: genus, parent: Scirtidae, code: "45510200", maitland: "45510200", nbn: ["NBNSYS0000135136"]}
  Microcara testacea: {rank: species, parent: Microcara, code: "45510201", maitland: "45510201", nbn: ["NBNSYS0000024173"]}
  Prionocyphon: {rank: genus, parent: Scirtidae, code: "45510400", maitland: "45510400", nbn: ["NBNSYS0000136892"]}
  Prionocyphon serricornis: {rank: species, parent: Prionocyphon, code: "45510401", maitland: "45510401", nbn: ["NBNSYS0000024184"]}
  Scirtes: {rank: genus, parent: Scirtidae, code: "45510600", maitland: "45510600", nbn: ["NBNSYS0000137612"]}
  Scirtes hemisphaericus: {rank: species, parent: Scirtes, code: "45510601", maitland: "45510601", nbn: ["NBNSYS0000024186"]}
  Psephenidae: {rank: family, parent: Polyphaga, code: "45610000", maitland: "45610000", nbn: ["NBNSYS0000160814"]}
  Eubria: {rank: genus, parent: Psephenidae, code: "45610100", maitland: "45610100", nbn: ["NBNSYS0000133019"]}
  Eubria palustris: {rank: species, parent: Eubria, code: "45610101", maitland: "45610101", nbn: ["NBNSYS0000024201"]}
  Dryopidae: {rank: family, parent: Polyphaga, code: "45620000", maitland: "45620000", nbn: ["NBNSYS0000159891"]}
  Dryops: {rank: genus, parent: Dryopidae, code: "45620200", maitland: "45620200", nbn: ["NBNSYS0000132652", "NHMSYS0001717981"]}
  Dryops ernesti: {rank: species, parent: Dryops, code: "45620213", maitland: "45620203", nbn: ["NBNSYS0000007776"]}
  Dryops luridus: {rank: species, parent: Dryops, code: "45620215", maitland: "45620205", nbn: ["NBNSYS0000007778"]}
  Pomatinus: {rank: genus, parent: Dryopidae, code: "45620100", maitland: "45620100", nbn: ["NHMSYS0001719667"], synonyms: [Helichus]}
  Pomatinus substriatus: {rank: species, parent: Pomatinus, code: "45620101", maitland: "45620101", nbn: ["NBNSYS0000148219", "NHMSYS0001719668"], synonyms: [Helichus substriatus]}
  Elmidae: {rank: family, parent: Polyphaga, code: "45630000", maitland: "45630000", nbn: ["NBNSYS0000007782"], synonyms: [Elminthidae]}
  Elmis: {rank: genus, parent: Elmidae, code: "45630100", maitland: "45630100", nbn: ["NBNSYS0000132770"], synonyms: [Helmis]}
  Elmis aenea: {rank: species, parent: Elmis, code: "45630101", maitland: "45630101", nbn: ["NBNSYS0000007783"]}
  Esolus: {rank: genus, parent: Elmidae, code: "45630200", maitland: "45630200", nbn: ["NBNSYS0000133009"]}
  Esolus parallelepipedus: {rank: species, parent: Esolus, code: "45630201", maitland: "45630201", nbn: ["NBNSYS0000007784"]}
  Limnius: {rank: genus, parent: Elmidae, code: "45630300", maitland: "45630300", nbn: ["NBNSYS0000134597"]}
  Limnius volckmari: {rank: species, parent: Limnius, code: "45630301", maitland: "45630301", nbn: ["NBNSYS0000007785"], synonyms: [Latelmis volckmari]}
  Macronychus: {rank: genus, parent: Elmidae, code: "45630400", maitland: "45630400", nbn: ["NBNSYS0000134834"]}
  Macronychus quadrituberculatus: {rank: species, parent: Macronychus, code: "45630401", maitland: "45630401", nbn: ["NBNSYS0000007786"]}
  Oulimnius: {rank: genus, parent: Elmidae, code: "45630600", maitland: "45630600", nbn: ["NBNSYS0000042307"]}
  Oulimnius major: {rank: species, parent: Oulimnius, code: "45630601", maitland: "45630601", nbn: ["NBNSYS0000007788"]}
  Oulimnius rivularis: {rank: species, parent: Oulimnius, code: "45630602", maitland: "45630602", nbn: ["NBNSYS0000007789"]}
  Oulimnius troglodytes: {rank: species, parent: Oulimnius, code: "45630603", maitland: "45630603", nbn: ["NBNSYS0000007790"]}
  Oulimnius tuberculatus: {rank: species, parent: Oulimnius, code: "45630604", maitland: "45630604", nbn: ["NBNSYS0000007791"], synonyms: [Limnius tuberculatus]}
  Riolus: {rank: genus group, parent: Elmidae, code: "45630700", maitland: "45630700", nbn: ["NBNSYS0000137400"]}
  Riolus cupreus: {rank: species, parent: Riolus, code: "45630701", maitland: "45630701", nbn: ["NBNSYS0000007792"]}
  Riolus subviolaceus: {rank: species, parent: Riolus, code: "45630702", maitland: "45630702", nbn: ["NBNSYS0000007793"]}
  Normandia: {rank: genus, parent: Riolus, code: "45630500", maitland: "45630500", nbn: ["NBNSYS0000135633"]}
  Normandia nitens: {rank: species, parent: Normandia, code: "45630501", maitland: "45630501", nbn: ["NBNSYS0000007787"], synonyms: [Riolus nitens]}
  Stenelmis: {rank: genus, parent: Elmidae, code: "45630800", maitland: "45630800", nbn: ["NBNSYS0000137992"]}
  Stenelmis canaliculata: {rank: species, parent: Stenelmis, code: "45630801", maitland: "45630801", nbn: ["NBNSYS0000007794"]}
  Heteroceridae: {rank: family, parent: Polyphaga, code: "45650000", maitland: "45650000", nbn: ["NHMSYS0001718442"]}
  Heterocerus: {rank: genus, parent: Heteroceridae, code: "45650100", maitland: "45650100", nbn: ["NHMSYS0001718444"]}
  Limnichidae: {rank: family, parent: Polyphaga, code: "45640000", maitland: "45640000", nbn: ["NHMSYS0001718835"]}
  Staphylinidae: {rank: family, parent: Polyphaga}
  Chrysomelidae: {rank: family, parent: Polyphaga, code: "45710000", maitland: "45710000", nbn: ["NBNSYS0000050890"]}
  Donaciinae: {rank: subfamily, parent: Chrysomelidae}
  Donacia: {rank: genus, parent: Donaciinae, code: "45710200", maitland: "45710200", nbn: ["NBNSYS0000132591"]}
  Donacia simplex: {rank: species, parent: Donacia, code: "45710212", maitland: "45710212", nbn: ["NBNSYS0000011095"]}
  Donacia versicolorea: {rank: species, parent: Donacia, code: "45710215", maitland: "45710215", nbn: ["NBNSYS0000011098"]}
  Donacia vulgaris: {rank: species, parent: Donacia, code: "45710216", maitland: "45710216", nbn: ["NBNSYS0000011099"]}
  Macroplea: {rank: genus, parent: Donaciinae, code: "45710100", maitland: "45710100", nbn: ["NBNSYS0000134839"]}
  Macroplea appendiculata: {rank: species, parent: Macroplea, code: "45710101", maitland: "45710101", nbn: ["NBNSYS0000011083"]}
  Plateumaris: {rank: genus, parent: Donaciinae, code: "45710300", maitland: "45710300", nbn: ["NBNSYS0000136642"]}
  Plateumaris discolor: {rank: species, parent: Plateumaris, code: "45710303", maitland: "45710303", nbn: ["NBNSYS0000011102"]}
  Plateumaris sericea: {rank: species, parent: Plateumaris, code: "45710304", maitland: "45710304", nbn: ["NBNSYS0000011103"]}
  Galerucella: {rank: genus, parent: Chrysomelidae}
  Galerucella nymphaeae: {rank: species, parent: Galerucella}
  Phaedon: {rank: genus, parent: Chrysomelidae, code: "45710400", maitland: "45710400", nbn: ["NBNSYS0000136329"]}
  Phaedon armoraciae: {rank: species, parent: Phaedon, code: "45710401", maitland: "45710401", nbn: ["NBNSYS0000011168"]}
  Phaedon cochleariae: {rank: species, parent: Phaedon}
  Prasocuris: {rank: genus, parent: Chrysomelidae}
  Prasocuris junci: {rank: species, parent: Prasocuris}
  Prasocuris phellandrii: {rank: species, parent: Prasocuris}
  Curculionoidea: {rank: superfamily, parent: Polyphaga, code: "45800000", maitland: "45800000", nbn: ["NBNSYS0100010983"]}
  Curculionidae: {rank: family, parent: Curculionoidea, code: "45810000", maitland: "45810000", nbn: ["NBNSYS0000042254"]}
  Bagous: {rank: genus, parent: Curculionidae, code: "45810600", maitland: "45810600", nbn: ["NBNSYS0000130757"]}
  Eubrychius: {rank: genus, parent: Curculionidae, code: "45811300", maitland: "45811300", nbn: ["NBNSYS0000133020"]}
  Eubrychius velutus: {rank: species, parent: Eubrychius, code: "45811301", maitland: "45811301", nbn: ["NBNSYS0000025410"]}
  Phytobius: {rank: genus, parent: Curculionidae, code: "45811600", maitland: "45811600", nbn: ["NBNSYS0000136531"]}
  Erirhinidae: {rank: family, parent: Curculionoidea, code: "45830000", maitland: "45830000", nbn: ["NHMSYS0020152127"]}
  Notaris: {rank: genus, parent: Erirhinidae, code: "45830200", maitland: "45810800", nbn: ["NBNSYS0000135638"]}
  Stenopelmus: {rank: genus, parent: Erirhinidae, code: "45830500", maitland: "45830500", nbn: ["NHMSYS0020153504"]}
  Stenopelmus rufinasus: {rank: species, parent: Stenopelmus, code: "45830501", maitland: "45830501", nbn: ["NBNSYS0000025285"]}
  Tanysphyrus: {rank: genus, parent: Erirhinidae, code: "45810500", maitland: "45810500", nbn: ["NBNSYS0000138231"]}
  Tanysphyrus lemnae: {rank: species, parent: Tanysphyrus, code: "45810501", maitland: "45810501", nbn: ["NBNSYS0000025262"]}

format: 1
title: Flatworms
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Turbellaria: {rank: class, parent: Platyhelminthes, checked: EA, nbn: ["NBNSYS0000161219"]}
  Microturbellaria: {rank: subclass, parent: Turbellaria, code: "04000000", maitland: "04000000", nbn: ["NBNSYS0100013184"]}
  Catenulida: {rank: order, parent: Microturbellaria, checked: EA, maitland: "04100000", nbn: ["NHMSYS0000842193", "NBNSYS0100009896"]}
  Catenulidae: {rank: family, parent: Catenulida, checked: EA, code: "04110000", maitland: "04110000", nbn: ["NBNSYS0100009897"]}
  Catenula: {rank: genus, parent: Catenulidae, checked: EA, maitland: "04110100", nbn: ["NBNSYS0100009894", "NHMSYS0000546559"]}
  Catenula lemnae: {rank: species, parent: Catenula, checked: EA, maitland: "04110101", nbn: ["NBNSYS0100009895", "NHMSYS0000546560"]}
  Stenostomidae: {rank: family, parent: Catenulida, checked: EA, code: "04120000", maitland: "04120000", nbn: ["NBNSYS0100015852"]}
  Rhynchoscolex: {rank: genus, parent: Stenostomidae, checked: EA, maitland: "04120100", nbn: ["NBNSYS0100015032", "NHMSYS0000546625"]}
  Rhynchoscolex simplex: {rank: species, parent: Rhynchoscolex, checked: EA, maitland: "04120101", nbn: ["NHMSYS0000546626"]}
  Stenostomum: {rank: genus, parent: Stenostomidae, checked: EA, maitland: "04120200", nbn: ["NBNSYS0100015853", "NHMSYS0000546627"]}
  Stenostomum anatirostrum: {rank: species, parent: Stenostomum, checked: EA, maitland: "04120201", nbn: ["NBNSYS0100015854", "NHMSYS0000546628"]}
  Stenostomum grabbskogense: {rank: species, parent: Stenostomum, checked: EA, maitland: "04120202", nbn: ["NBNSYS0100015855", "NHMSYS0000546630"]}
  Stenostomum leucops: {rank: species, parent: Stenostomum, checked: EA, maitland: "04120203", nbn: ["NBNSYS0100015856", "NHMSYS0000546631"]}
  Stenostomum unicolor: {rank: species, parent: Stenostomum, checked: EA, maitland: "04120204", nbn: ["NBNSYS0100015857", "NHMSYS0000546632"]}
  Macrostomida: {rank: order, parent: Microturbellaria, checked: EA, maitland: "04200000", nbn: ["NBNSYS0100012906"]}
  Microstomidae: {rank: family, parent: Macrostomida, checked: EA, code: "04210000", maitland: "04210000", nbn: ["NBNSYS0100013178"]}
  Microstomum: {rank: genus, parent: Microstomidae, checked: EA, maitland: "04210100", nbn: ["NBNSYS0100013179", "NHMSYS0000546596"]}
  Microstomum lineare: {rank: species, parent: Microstomum, checked: EA, maitland: "04210101", nbn: ["NBNSYS0100013180", "NHMSYS0000546597"]}
  Macrostomidae: {rank: family, parent: Macrostomida, checked: EA, code: "04220000", maitland: "04220000", nbn: ["NBNSYS0100012907"]}
  Macrostomum: {rank: genus, parent: Macrostomidae, checked: EA, maitland: "04220100", nbn: ["NBNSYS0100012908", "NHMSYS0000546578"]}
  Macrostomum distinguendum: {rank: species, parent: Macrostomum, checked: EA, maitland: "04220101", nbn: ["NBNSYS0100012909", "NHMSYS0000546579"]}
  Macrostomum johni: {rank: species, parent: Macrostomum, checked: EA, maitland: "04220102", nbn: ["NBNSYS0100012910", "NHMSYS0000546580"]}
  Macrostomum rostratum: {rank: species, parent: Macrostomum, checked: EA, maitland: "04220103", nbn: ["NBNSYS0100012911", "NHMSYS0000546581"]}
  Rhabdocoela: {rank: order, parent: Microturbellaria, code: "04300000", maitland: "04300000", nbn: ["NBNSYS0100013717"], synonyms: [Neorhabdocoela]}
  Dalyelliidae: {rank: family, parent: Rhabdocoela, checked: EA, code: "04310000", maitland: "04310000", nbn: ["NBNSYS0100011218"]}
  Microdalyellia: {rank: genus, parent: Dalyelliidae, checked: EA, maitland: "04310100", nbn: ["NBNSYS0100013150", "NHMSYS0000546590"]}
  Microdalyellia armigera: {rank: species, parent: Microdalyellia, checked: EA, maitland: "04310101", nbn: ["NBNSYS0100013151", "NHMSYS0000546591"]}
  Microdalyellia brevimana: {rank: species, parent: Microdalyellia, checked: EA, maitland: "04310102", nbn: ["NBNSYS0100013152", "NHMSYS0000546592"]}
  Microdalyellia fairchildi: {rank: species, parent: Microdalyellia, checked: EA, maitland: "04310103", nbn: ["NBNSYS0100013153", "NHMSYS0000546593"]}
  Microdalyellia schmidtii: {rank: species, parent: Microdalyellia, checked: EA, maitland: "04310104", nbn: ["NBNSYS0100013154", "NBNSYS0100013155", "NHMSYS0000546595"], synonyms: [Microdalyellia kupelwieseri, Microdalyellia schmidti]}
  Gieysztoria: {rank: genus, parent: Dalyelliidae, checked: EA, maitland: "04310200", nbn: ["NBNSYS0100012087", "NHMSYS0000546567"]}
  Gieysztoria diadema: {rank: species, parent: Gieysztoria, checked: EA, maitland: "04310201", nbn: ["NBNSYS0100012088", "NHMSYS0000546568"]}
  Gieysztoria infundibuliformis: {rank: species, parent: Gieysztoria, checked: EA, maitland: "04310202", nbn: ["NBNSYS0100012089", "NHMSYS0000546570"]}
  Gieysztoria rubra: {rank: species, parent: Gieysztoria, checked: EA, maitland: "04310203", nbn: ["NBNSYS0100012090", "NHMSYS0000546571"]}
  Castrella: {rank: genus, parent: Dalyelliidae, checked: EA, maitland: "04310300", nbn: ["NBNSYS0100009890", "NHMSYS0000546557"]}
  Castrella truncata: {rank: species, parent: Castrella, checked: EA, maitland: "04310301", nbn: ["NBNSYS0100009891", "NHMSYS0000546558"]}
  Dalyellia: {rank: genus, parent: Dalyelliidae, checked: EA, maitland: "04310400", nbn: ["NBNSYS0100011216", "NHMSYS0000546561"]}
  Dalyellia viridis: {rank: species, parent: Dalyellia, checked: EA, maitland: "04310401", nbn: ["NBNSYS0100011217", "NHMSYS0000546562"]}
  Typhloplanidae: {rank: family, parent: Rhabdocoela, checked: EA, code: "04320000", maitland: "04320000", nbn: ["NBNSYS0100016390"]}
  Mesostoma: {rank: genus, parent: Typhloplanidae, checked: EA, code: "04320700", maitland: "04320700", nbn: ["NBNSYS0100013052", "NHMSYS0000546583"]}
  Mesostoma ehrenbergii: {rank: species, parent: Mesostoma, checked: EA, maitland: "04320701", nbn: ["NBNSYS0100013053", "NHMSYS0000546584"]}
  Mesostoma lingua: {rank: species, parent: Mesostoma, checked: EA, maitland: "04320702", nbn: ["NBNSYS0100013054", "NHMSYS0000546585"]}
  Mesostoma productum: {rank: species, parent: Mesostoma, checked: EA, maitland: "04320703", nbn: ["NBNSYS0100013055", "NHMSYS0000546587"]}
  Mesostoma tetragonum: {rank: species, parent: Mesostoma, checked: EA, maitland: "04320704", nbn: ["NBNSYS0100013056", "NHMSYS0000546588"]}
  Typhloplana: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320100", nbn: ["NBNSYS0100016388", "NHMSYS0000546640"]}
  Typhloplana viridata: {rank: species, parent: Typhloplana, checked: EA, maitland: "04320101", nbn: ["NBNSYS0100016389", "NHMSYS0000546641"]}
  Castrada: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320200", nbn: ["NBNSYS0100009884", "NHMSYS0000546549"]}
  Castrada armata: {rank: species, parent: Castrada, checked: EA, maitland: "04320201", nbn: ["NBNSYS0100009885", "NHMSYS0000546550"]}
  Castrada lanceola: {rank: species, parent: Castrada, checked: EA, maitland: "04320202", nbn: ["NBNSYS0100009886", "NHMSYS0000546552"]}
  Castrada luteola: {rank: species, parent: Castrada, checked: EA, maitland: "04320203", nbn: ["NBNSYS0100009887", "NHMSYS0000546553"]}
  Castrada neocomensis: {rank: species, parent: Castrada, checked: EA, maitland: "04320204", nbn: ["NBNSYS0100009888", "NHMSYS0000546554"]}
  Castrada viridis: {rank: species, parent: Castrada, checked: EA, maitland: "04320205", nbn: ["NBNSYS0100009889", "NHMSYS0000546556"]}
  Tetracelis: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320300", nbn: ["NBNSYS0100016132", "NHMSYS0000546638"]}
  Tetracelis marmorosa: {rank: species, parent: Tetracelis, checked: EA, maitland: "04320301", nbn: ["NBNSYS0100016133", "NHMSYS0000546639"]}
  Strongylostoma: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320400", nbn: ["NBNSYS0100015934", "NHMSYS0000546633"]}
  Strongylostoma elongatum: {rank: species, parent: Strongylostoma, checked: EA, maitland: "04320401", nbn: ["NBNSYS0100015935", "NHMSYS0000546634"]}
  Strongylostoma radiatum: {rank: species, parent: Strongylostoma, checked: EA, maitland: "04320402", nbn: ["NBNSYS0100015936", "NHMSYS0000546635"]}
  Olisthanella: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320500", nbn: ["NBNSYS0100014030", "NHMSYS0000546598"]}
  Olisthanella obtusa: {rank: species, parent: Olisthanella, checked: EA, maitland: "04320501", nbn: ["NBNSYS0100014031", "NHMSYS0000546599"]}
  Rhynchomesostoma: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320600", nbn: ["NBNSYS0100015030", "NHMSYS0000546622"]}
  Rhynchomesostoma rostratum: {rank: species, parent: Rhynchomesostoma, checked: EA, maitland: "04320601", nbn: ["NBNSYS0100015031", "NHMSYS0000546623"]}
  Bothromesostoma: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320800", nbn: ["NBNSYS0100009682", "NHMSYS0000546547"]}
  Bothromesostoma personatum: {rank: species, parent: Bothromesostoma, checked: EA, maitland: "04320801", nbn: ["NBNSYS0100009683", "NHMSYS0000546548"]}
  Phaenocora: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04320900", nbn: ["NBNSYS0100014293", "NHMSYS0000546610"]}
  Phaenocora typhlops: {rank: species, parent: Phaenocora, checked: EA, maitland: "04320901", nbn: ["NBNSYS0100014294", "NHMSYS0000546611"]}
  Phaenocora unipunctata: {rank: species, parent: Phaenocora, checked: EA, maitland: "04320902", nbn: ["NBNSYS0100014295", "NHMSYS0000546612"]}
  Opistomum: {rank: genus, parent: Typhloplanidae, checked: EA, maitland: "04321000", nbn: ["NHMSYS0000546605"]}
  Opistomum pallidum: {rank: species, parent: Opistomum, checked: EA, maitland: "04321001", nbn: ["NBNSYS0100014067", "NHMSYS0000546606"]}
  Polycystididae: {rank: family, parent: Rhabdocoela, checked: EA, maitland: "04330000", nbn: ["NBNSYS0100014717"]}
  Gyratrix: {rank: genus, parent: Polycystididae, checked: EA, maitland: "04330100", nbn: ["NBNSYS0100012292", "NHMSYS0000546573"]}
  Gyratrix hermaphroditus: {rank: species, parent: Gyratrix, checked: EA, maitland: "04330101", nbn: ["NBNSYS0100012293", "NHMSYS0000546574"]}
  Opisthocystis: {rank: genus, parent: Polycystididae, checked: EA, maitland: "04330200", nbn: ["NBNSYS0100014064", "NHMSYS0000546602"]}
  Opisthocystis goettei: {rank: species, parent: Opisthocystis, checked: EA, maitland: "04330201", nbn: ["NHMSYS0000546603"]}
  Seriata: {rank: order, parent: Microturbellaria, checked: EA, maitland: "04600000", nbn: ["NBNSYS0100015222", "NHMSYS0021057064"]}
  Otomesostomidae: {rank: family, parent: Seriata, code: "04620000", maitland: "04620000", nbn: ["NBNSYS0100014124", "NHMSYS0000546609"], synonyms: [Otomesostomatidae]}
  Otomesostoma: {rank: genus, parent: Otomesostomidae, checked: EA, code: "04620100", maitland: "04620100", nbn: ["NBNSYS0100014122", "NHMSYS0000546607"]}
  Otomesostoma auditivum: {rank: species, parent: Otomesostoma, checked: EA, code: "04620101", maitland: "04620101", nbn: ["NBNSYS0100014123", "NHMSYS0000546608"]}
  Bothrioplanidae: {rank: family, parent: Seriata, checked: EA, maitland: "04610000", nbn: ["NBNSYS0100009681"]}
  Bothrioplana: {rank: genus, parent: Bothrioplanidae, checked: EA, maitland: "04610100", nbn: ["NBNSYS0100009679", "NHMSYS0000546545"]}
  Bothrioplana semperi: {rank: species, parent: Bothrioplana, checked: EA, maitland: "04610101", nbn: ["NBNSYS0100009680", "NHMSYS0000546546"]}
  Lecithoepitheliata: {rank: order, parent: Microturbellaria, checked: EA, maitland: "04400000", nbn: ["NBNSYS0100012761"]}
  Prorhynchidae: {rank: family, parent: Lecithoepitheliata, maitland: "04410000", nbn: ["NBNSYS0100014809"], synonyms: [Prorynchidae]}
  Prorhynchus: {rank: genus, parent: Prorhynchidae, checked: EA, maitland: "04410100", nbn: ["NBNSYS0100014807", "NHMSYS0000546618"]}
  Prorhynchus stagnalis: {rank: species, parent: Prorhynchus, checked: EA, maitland: "04410101", nbn: ["NBNSYS0100014808", "NHMSYS0000546619"]}
  Geocentrophora: {rank: genus, parent: Prorhynchidae, checked: EA, maitland: "04410200", nbn: ["NBNSYS0100012077", "NHMSYS0000546564"]}
  Geocentrophora baltica: {rank: species, parent: Geocentrophora, checked: EA, maitland: "04410201", nbn: ["NBNSYS0100012078", "NHMSYS0000546565"]}
  Geocentrophora sphyrocephala: {rank: species, parent: Geocentrophora, checked: EA, maitland: "04410202", nbn: ["NBNSYS0100012079", "NHMSYS0000546566"]}
  Prolecithophora: {rank: order, parent: Microturbellaria, checked: EA, maitland: "04500000", nbn: ["NBNSYS0100014804"]}
  Plagiostomidae: {rank: family, parent: Prolecithophora, checked: EA, maitland: "04510000", nbn: ["NBNSYS0100014605"]}
  Plagiostomum: {rank: genus, parent: Plagiostomidae, checked: EA, maitland: "04510100", nbn: ["NBNSYS0100014606", "NHMSYS0000546614"]}
  Plagiostomum lemani: {rank: species, parent: Plagiostomum, checked: EA, maitland: "04510101", nbn: ["NBNSYS0100014607", "NHMSYS0000546615"]}
  Tricladida: {rank: order, parent: Turbellaria, code: "05000000", maitland: "05000000", nbn: ["NBNSYS0000040181"]}
  Paludicola: {rank: suborder, parent: Tricladida, checked: EA, code: "05100000", maitland: "05100000", nbn: ["NBNSYS0100014148", "NHMSYS0021057078"]}
  Planariidae (including Dugesiidae): {rank: family group, parent: Paludicola, code: "051Z0000", maitland: "051Z0000", synonyms: [Planariidae/Dugesiidae, "Planariidae #"]}
  Planariidae: {rank: family, parent: Planariidae (including Dugesiidae), checked: EA, code: "05110000", maitland: "05110000", nbn: ["NBNSYS0000042315"], synonyms: [Planaridae]}
  Planaria: {rank: genus, parent: Planariidae, checked: EA, code: "05110100", maitland: "05110100", nbn: ["NBNSYS0000188432", "NHMSYS0021057087"]}
  Planaria torva: {rank: species, parent: Planaria, checked: EA, code: "05110101", maitland: "05110101", nbn: ["NBNSYS0000013180", "NHMSYS0021057088"]}
  Polycelis: {rank: genus, parent: Planariidae, checked: EA, code: "05110200", maitland: "05110200", nbn: ["NBNSYS0000188433"]}
  Polycelis felina: {rank: species, parent: Polycelis, checked: EA, code: "05110201", maitland: "05110201", nbn: ["NBNSYS0000013183"], synonyms: [Polycelis cornuta]}
  Polycelis nigra group: {rank: species group, parent: Polycelis, checked: SEPA, code: "0511020Z", maitland: "0511020Z", nbn: ["NHMSYS0000354832"], synonyms: [Polycelis nigra/tenuis, Polycelis nigra or tenuis]}
  Polycelis nigra: {rank: species, parent: Polycelis nigra group, checked: EA, code: "05110202", maitland: "05110202", nbn: ["NBNSYS0000013181", "NHMSYS0021057089"]}
  Polycelis tenuis: {rank: species, parent: Polycelis nigra group, checked: EA, code: "05110203", maitland: "05110203", nbn: ["NBNSYS0000013182"]}
  Phagocata: {rank: genus, parent: Planariidae, checked: EA, code: "05110300", maitland: "05110300", nbn: ["NBNSYS0000188434"]}
  Phagocata vitta: {rank: species, parent: Phagocata, checked: EA, code: "05110301", maitland: "05110301", nbn: ["NBNSYS0000013186"], synonyms: [Fonticola vitta, Planaria vitta]}
  Phagocata woodworthi: {rank: species, parent: Phagocata, checked: EA, code: "05110302", maitland: "05110302", nbn: ["NBNSYS0000013187"], synonyms: [Phagocata woodworthii]}
  Crenobia: {rank: genus, parent: Planariidae, checked: EA, code: "05110400", maitland: "05110400", nbn: ["NBNSYS0000188435"]}
  Crenobia alpina: {rank: species, parent: Crenobia, checked: EA, code: "05110401", maitland: "05110401", nbn: ["NBNSYS0000013188"], synonyms: [Planaria alpina]}
  Dugesiidae: {rank: family, parent: Planariidae (including Dugesiidae), checked: EA, code: "05120000", maitland: "05120000", nbn: ["NBNSYS0000159893"], synonyms: [Dugesidae]}
  Dugesia: {rank: genus group, parent: Dugesiidae, checked: EA, code: "05120100", maitland: "05120100", nbn: ["NBNSYS0000188430", "NHMSYS0021057083"]}
  Dugesia gonocephala group: {rank: species group, parent: Dugesia, checked: SEPA}
  Dugesia gonocephala: {rank: species, parent: Dugesia gonocephala group, checked: SEPA, code: "05120104", maitland: "05120104", nbn: ["NBNSYS0000181476"]}
  Girardia: {rank: genus, parent: Dugesia}
  Girardia tigrina: {rank: species, parent: Girardia, code: "05120103", maitland: "05120103", nbn: ["NBNSYS0000188431", "NHMSYS0021057085"], synonyms: [Dugesia tigrina, Planaria tigrina]}
  Schmidtea: {rank: genus, parent: Dugesia}
  Dugesia polychroa group: {rank: species group, parent: Schmidtea, checked: SEPA, code: "0512010Z", maitland: "0512010Z", nbn: ["NHMSYS0000354829", "NHMSYS0021587055"], synonyms: [Schmidtea polychroa group, Dugesia lugubris/polychroa, Dugesia polychroa/lugubris, Dugesia lugubris or polychroa, Schmidtea lugubris/polychroa]}
  Schmidtea lugubris: {rank: species, parent: Dugesia polychroa group, code: "05120101", maitland: "05120101", nbn: ["NBNSYS0000013189", "NHMSYS0021200946"], synonyms: [Dugesia lugubris, Planaria lugubris]}
  Schmidtea polychroa: {rank: species, parent: Dugesia polychroa group, code: "05120102", maitland: "05120102", nbn: ["NBNSYS0000013185", "NHMSYS0021200952"], synonyms: [Dugesia polychroa, Planaria polychroa]}
  Dendrocoelidae: {rank: family, parent: Paludicola, checked: EA, code: "05130000", maitland: "05130000", nbn: ["NBNSYS0000042255", "NHMSYS0021057079"]}
  Bdellocephala: {rank: genus, parent: Dendrocoelidae, checked: EA, code: "05130100", maitland: "05130100", nbn: ["NBNSYS0000188437"]}
  Bdellocephala punctata: {rank: species, parent: Bdellocephala, checked: EA, code: "05130101", maitland: "05130101", nbn: ["NBNSYS0000013191"]}
  Dendrocoelum: {rank: genus, parent: Dendrocoelidae, checked: EA, code: "05130200", maitland: "05130200", nbn: ["NBNSYS0000188436", "NHMSYS0021057081"]}
  Dendrocoelum lacteum: {rank: species, parent: Dendrocoelum, checked: EA, code: "05130201", maitland: "05130201", nbn: ["NBNSYS0000013190", "NHMSYS0021057082"], synonyms: [Dendrocoelum lacteus, Planaria lactea]}
  Cestoda: {rank: class, parent: Platyhelminthes, maitland: "07000000", nbn: ["NBNSYS0100009950"], synonyms: [Cestoidea]}
  Trematoda: {rank: class, parent: Platyhelminthes, nbn: ["NHMSYS0000067216"]}

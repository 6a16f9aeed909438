format: 1
title: Mayflies
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Ephemeroptera: {rank: order, parent: Insecta, code: "40000000", maitland: "40000000", nbn: ["NBNSYS0000040166", "NHMSYS0000841056"]}
  Baetoidea: {rank: superfamily, parent: Ephemeroptera, checked: EA, code: "40100000", maitland: "40100000", nbn: ["NBNSYS0100009644"]}
  Siphlonuridae (including Ameletidae): {rank: family group, parent: Baetoidea, code: "401Z0000", maitland: "401Z0000"}
  Siphlonuridae: {rank: family, parent: Siphlonuridae (including Ameletidae), checked: EA, code: "40110000", maitland: "40110000", nbn: ["NHMSYS0000066936"]}
  Siphlonurus: {rank: genus, parent: Siphlonuridae, checked: EA, code: "40110100", maitland: "40110100", nbn: ["NHMSYS0000066960"]}
  Siphlonurus aestivalis: {rank: species, parent: Siphlonurus, checked: EA, nbn: ["NHMSYS0021239372"]}
  Siphlonurus alternatus: {rank: species, parent: Siphlonurus, checked: EA, code: "40110101", maitland: "40110101", nbn: ["NBNSYS0000010860"], synonyms: [Siphlonurus linnaeanus]}
  Siphlonurus armatus: {rank: species, parent: Siphlonurus, checked: EA, code: "40110102", maitland: "40110102", nbn: ["NBNSYS0000010861"]}
  Siphlonurus lacustris: {rank: species, parent: Siphlonurus, checked: EA, code: "40110103", maitland: "40110103", nbn: ["NBNSYS0000010862"]}
  Ameletidae: {rank: family, parent: Siphlonuridae (including Ameletidae), checked: EA, code: "40140000", maitland: "40140000", nbn: ["NBNSYS0100001494"]}
  Ameletus: {rank: genus, parent: Ameletidae, checked: EA, code: "40140100", maitland: "40110200", nbn: ["NHMSYS0000066937"]}
  Ameletus inopinatus: {rank: species, parent: Ameletus, checked: EA, code: "40140101", maitland: "40110201", nbn: ["NBNSYS0000010859"]}
  Baetidae: {rank: family, parent: Baetoidea, checked: EA, code: "40120000", maitland: "40120000", nbn: ["NHMSYS0000066929"]}
  Baetis: {rank: genus group, parent: Baetidae, checked: EA, code: "40120100", maitland: "40120100", nbn: ["NHMSYS0000066940"], synonyms: [Baetis group]}
  Baetis rhodani group: {rank: species group, parent: Baetis, nbn: ["NHMSYS0021233523"], synonyms: [Baetis rhodani/atlanticus]}
  Baetis rhodani: {rank: species, parent: Baetis rhodani group, checked: EA, code: "40120107", maitland: "40120107", nbn: ["NHMSYS0000066962", "NHMSYS0021233529"]}
  Baetis atlanticus: {rank: species, parent: Baetis rhodani group, checked: EA, nbn: ["NHMSYS0021233517"]}
  Baetis scambus group: {rank: species group, parent: Baetis, checked: SEPA, code: "4012011Z", maitland: "4012011Z", nbn: ["NHMSYS0021165392"], synonyms: [Baetis scambus/fuscatus, Baetis fuscatus/scambus]}
  Baetis scambus: {rank: species, parent: Baetis scambus group, checked: EA, code: "40120108", maitland: "40120108", nbn: ["NBNSYS0000010870"]}
  Baetis fuscatus: {rank: species, parent: Baetis scambus group, checked: EA, code: "40120104", maitland: "40120104", nbn: ["NHMSYS0000066961"], synonyms: [Baetis bioculatus]}
  Baetis vernus group: {rank: species group, parent: Baetis}
  Baetis vernus: {rank: species, parent: Baetis vernus group, checked: EA, code: "40120111", maitland: "40120111", nbn: ["NBNSYS0000010871", "NBNSYS0000142721"], synonyms: [Baetis tenax]}
  Baetis buceratus: {rank: species, parent: Baetis, checked: EA, code: "40120102", maitland: "40120102", nbn: ["NBNSYS0000010864"]}
  Alainites: {rank: genus, parent: Baetis, checked: EA, code: "40120500", maitland: "40120500", nbn: ["NHMSYS0000066939"]}
  Alainites muticus: {rank: species, parent: Alainites, checked: EA, code: "40120501", maitland: "40120105", nbn: ["NBNSYS0000010867", "NBNSYS0100001341", "NBNSYS0100001448"], synonyms: [Baetis muticus, Baetis pumilus, Takobia muticus, Nigrobaetis muticus]}
  Labiobaetis: {rank: genus, parent: Baetis, checked: EA, code: "40120600", maitland: "40120600", nbn: ["NHMSYS0000066943"]}
  Labiobaetis atrebatinus: {rank: species, parent: Labiobaetis, checked: EA, code: "40120601", maitland: "40120101", nbn: ["NBNSYS0000010863", "NBNSYS0100003541", "NBNSYS0100003648"], synonyms: [Baetis atrebatinus]}
  Nigrobaetis: {rank: genus, parent: Baetis, checked: EA, code: "40120700", maitland: "40120700", nbn: ["NHMSYS0000066944"]}
  Nigrobaetis digitatus: {rank: species, parent: Nigrobaetis, checked: EA, code: "40120701", maitland: "40120103", nbn: ["NBNSYS0000010865", "NBNSYS0100004152", "NBNSYS0100004259"], synonyms: [Baetis digitatus]}
  Nigrobaetis niger: {rank: species, parent: Nigrobaetis, checked: EA, code: "40120702", maitland: "40120106", nbn: ["NBNSYS0000010868", "NBNSYS0100004153", "NBNSYS0100004260"], synonyms: [Baetis niger]}
  Centroptilum: {rank: genus group, parent: Baetidae, checked: EA, code: "40120200", maitland: "40120200", nbn: ["NHMSYS0000066941"], synonyms: [Centroptilum group]}
  Centroptilum luteolum: {rank: species, parent: Centroptilum, checked: EA, code: "40120201", maitland: "40120201", nbn: ["NHMSYS0000066963"]}
  Procloeon: {rank: genus, parent: Centroptilum, checked: EA, code: "40120400", maitland: "40120400", nbn: ["NHMSYS0000066945"]}
  Procloeon bifidum: {rank: species, parent: Procloeon, checked: EA, code: "40120401", maitland: "40120401", nbn: ["NBNSYS0000010876"], synonyms: [Procloeon pseudorufulum]}
  Procloeon pennulatum: {rank: species, parent: Procloeon, checked: EA, code: "40120402", maitland: "40120202", nbn: ["NBNSYS0000010873", "NHMSYS0000066965"], synonyms: [Centroptilum pennulatum, Pseudocentroptilum pennulatum]}
  Cloeon: {rank: genus, parent: Baetidae, checked: EA, code: "40120300", maitland: "40120300", nbn: ["NHMSYS0000066942"], synonyms: [Chloeon]}
  Cloeon dipterum: {rank: species, parent: Cloeon, checked: EA, code: "40120301", maitland: "40120301", nbn: ["NHMSYS0000066964"], synonyms: [Chloeon dipterum]}
  Cloeon simile: {rank: species, parent: Cloeon, checked: EA, code: "40120302", maitland: "40120302", nbn: ["NBNSYS0000010875"], synonyms: [Chloeon simile]}
  Heptageniidae: {rank: family, parent: Baetoidea, checked: EA, code: "40130000", maitland: "40130000", nbn: ["NHMSYS0000066933"], synonyms: [Ecdyonuridae, Heptagenidae]}
  Ecdyonurus: {rank: genus, parent: Heptageniidae, checked: EA, code: "40130400", maitland: "40130400", nbn: ["NHMSYS0000066951"]}
  Ecdyonurus dispar: {rank: species, parent: Ecdyonurus, checked: EA, code: "40130401", maitland: "40130401", nbn: ["NBNSYS0000010878"]}
  Ecdyonurus insignis: {rank: species, parent: Ecdyonurus, checked: EA, code: "40130402", maitland: "40130402", nbn: ["NBNSYS0000010879"]}
  Ecdyonurus torrentis: {rank: species, parent: Ecdyonurus, checked: EA, code: "40130403", maitland: "40130403", nbn: ["NBNSYS0000010880"]}
  Ecdyonurus venosus: {rank: species, parent: Ecdyonurus, checked: EA, code: "40130404", maitland: "40130404", nbn: ["NHMSYS0000066971", "NBNSYS0000010881"]}
  Heptagenia: {rank: genus group, parent: Heptageniidae, checked: EA, code: "40130200", maitland: "40130200", nbn: ["NHMSYS0000066953"], synonyms: [Heptagenia group]}
  Heptagenia longicauda: {rank: species, parent: Heptagenia, checked: EA, code: "40130203", maitland: "40130203", nbn: ["NHMSYS0000066972"]}
  Heptagenia sulphurea: {rank: species, parent: Heptagenia, checked: EA, code: "40130204", maitland: "40130204", nbn: ["NHMSYS0000066973"], synonyms: [Heptagenia sulfurea]}
  Electrogena: {rank: genus, parent: Heptagenia, checked: EA, code: "40130500", maitland: "40130500", nbn: ["NHMSYS0000066952"]}
  Electrogena affinis: {rank: species, parent: Electrogena, checked: EA, code: "40130501", maitland: "40130501", nbn: ["NBNSYS0100002943"], synonyms: [Heptagenia affinis]}
  Electrogena lateralis: {rank: species, parent: Electrogena, checked: EA, code: "40130502", maitland: "40130202", nbn: ["NBNSYS0000010883", "NBNSYS0100002944"], synonyms: [Heptagenia lateralis, Ecdyonurus lateralis]}
  Kageronia: {rank: genus, parent: Heptagenia, checked: EA, code: "40130600", maitland: "40130600", nbn: ["NHMSYS0000066954"]}
  Kageronia fuscogrisea: {rank: species, parent: Kageronia, checked: EA, code: "40130601", maitland: "40130201", nbn: ["NBNSYS0000010882", "NBNSYS0100003524", "NBNSYS0100003631"], synonyms: [Heptagenia fuscogrisea]}
  Rhithrogena: {rank: genus, parent: Heptageniidae, checked: EA, code: "40130100", maitland: "40130100", nbn: ["NHMSYS0000066955"], synonyms: [Rithrogena]}
  Rhithrogena germanica: {rank: species, parent: Rhithrogena, checked: EA, code: "40130101", maitland: "40130101", nbn: ["NBNSYS0000010886"], synonyms: [Rhithrogena haarupi, Rhithrogena haarupii]}
  Rhithrogena semicolorata: {rank: species, parent: Rhithrogena, checked: EA, code: "40130102", maitland: "40130102", nbn: ["NBNSYS0000010887"], synonyms: [Rithrogena semicolorata]}
  Arthropleinae: {rank: subfamily, parent: Heptageniidae, synonyms: [Arthropleidae]}
  Arthroplea: {rank: genus, parent: Arthropleinae, checked: EA, code: "40150100", maitland: "40130300", nbn: ["NHMSYS0000066938"]}
  Arthroplea congener: {rank: species, parent: Arthroplea, checked: EA, code: "40150101", maitland: "40130301", nbn: ["NBNSYS0000010877"]}
  Leptophlebioidea: {rank: superfamily, parent: Ephemeroptera, checked: EA, code: "40200000", maitland: "40200000", nbn: ["NBNSYS0100012788"]}
  Leptophlebiidae: {rank: family, parent: Leptophlebioidea, checked: EA, code: "40210000", maitland: "40210000", nbn: ["NHMSYS0000066934"], synonyms: [Leptophlebidae]}
  Habrophlebia: {rank: genus, parent: Leptophlebiidae, checked: EA, code: "40210300", maitland: "40210300", nbn: ["NHMSYS0000066956"]}
  Habrophlebia fusca: {rank: species, parent: Habrophlebia, checked: EA, code: "40210301", maitland: "40210301", nbn: ["NBNSYS0000010888"]}
  Leptophlebia: {rank: genus, parent: Leptophlebiidae, checked: EA, code: "40210100", maitland: "40210100", nbn: ["NHMSYS0000066957"]}
  Leptophlebia marginata: {rank: species, parent: Leptophlebia, checked: EA, code: "40210101", maitland: "40210101", nbn: ["NHMSYS0000066974"]}
  Leptophlebia vespertina: {rank: species, parent: Leptophlebia, checked: EA, code: "40210102", maitland: "40210102", nbn: ["NBNSYS0000010890"]}
  Paraleptophlebia: {rank: genus, parent: Leptophlebiidae, checked: EA, code: "40210200", maitland: "40210200", nbn: ["NHMSYS0000066958"]}
  Paraleptophlebia cincta: {rank: species, parent: Paraleptophlebia, checked: EA, code: "40210201", maitland: "40210201", nbn: ["NBNSYS0000010891"]}
  Paraleptophlebia submarginata: {rank: species, parent: Paraleptophlebia, checked: EA, code: "40210202", maitland: "40210202", nbn: ["NBNSYS0000010892"]}
  Paraleptophlebia werneri: {rank: species, parent: Paraleptophlebia, checked: EA, code: "40210203", maitland: "40210203", nbn: ["NBNSYS0000010893"], synonyms: [Paraleptophlebia tumida, Paraleptophlebia wernerii]}
  Ephemeroidea: {rank: superfamily, parent: Ephemeroptera, checked: EA, code: "40300000", maitland: "40300000", nbn: ["NBNSYS0100011573"]}
  Potamanthidae: {rank: family, parent: Ephemeroidea, checked: EA, code: "40310000", maitland: "40310000", nbn: ["NHMSYS0000066935"]}
  Potamanthus: {rank: genus, parent: Potamanthidae, checked: EA, code: "40310100", maitland: "40310100", nbn: ["NHMSYS0000066959"]}
  Potamanthus luteus: {rank: species, parent: Potamanthus, checked: EA, code: "40310101", maitland: "40310101", nbn: ["NHMSYS0000066975", "NBNSYS0000010896"]}
  Ephemeridae: {rank: family, parent: Ephemeroidea, checked: EA, code: "40320000", maitland: "40320000", nbn: ["NHMSYS0000066932"]}
  Ephemera: {rank: genus, parent: Ephemeridae, checked: EA, code: "40320100", maitland: "40320100", nbn: ["NHMSYS0000066950", "NHMSYS0000629045"]}
  Ephemera danica: {rank: species, parent: Ephemera, checked: EA, code: "40320101", maitland: "40320101", nbn: ["NHMSYS0000066970"]}
  Ephemera lineata: {rank: species, parent: Ephemera, checked: EA, code: "40320102", maitland: "40320102", nbn: ["NBNSYS0000010898"]}
  Ephemera vulgata: {rank: species, parent: Ephemera, checked: EA, code: "40320103", maitland: "40320103", nbn: ["NBNSYS0000010899"]}
  Ephemerelloidea: {rank: superfamily, parent: Ephemeroptera, checked: EA, code: "40400000", maitland: "40400000", nbn: ["NBNSYS0100011572"]}
  Ephemerellidae: {rank: family, parent: Ephemerelloidea, checked: EA, code: "40410000", maitland: "40410000", nbn: ["NHMSYS0000066931"]}
  Ephemerella: {rank: genus group, parent: Ephemerellidae, checked: EA, code: "40410100", maitland: "40410100", nbn: ["NHMSYS0000066948"]}
  Ephemerella notata: {rank: species, parent: Ephemerella, checked: EA, code: "40410102", maitland: "40410102", nbn: ["NBNSYS0000010895"]}
  Serratella: {rank: genus, parent: Ephemerella, checked: EA, code: "40410200", maitland: "40410200", nbn: ["NHMSYS0000066949"]}
  Serratella ignita: {rank: species, parent: Serratella, checked: EA, code: "40410201", maitland: "40410101", nbn: ["NBNSYS0000010894", "NBNSYS0100005389", "NBNSYS0100005496"], synonyms: [Ephemerella ignita]}
  Caenoidea: {rank: superfamily, parent: Ephemeroptera, checked: EA, code: "40500000", maitland: "40500000", nbn: ["NBNSYS0100009777"]}
  Caenidae: {rank: family, parent: Caenoidea, checked: EA, code: "40510000", maitland: "40510000", nbn: ["NHMSYS0000066930"]}
  Brachycercus: {rank: genus, parent: Caenidae, checked: EA, code: "40510100", maitland: "40510100", nbn: ["NHMSYS0000066946"]}
  Brachycercus harrisellus: {rank: species, parent: Brachycercus, code: "40510101", maitland: "40510101", nbn: ["NBNSYS0000010900"], synonyms: [Brachycercus harrisella]}
  Caenis: {rank: genus, parent: Caenidae, checked: EA, code: "40510200", maitland: "40510200", nbn: ["NHMSYS0000066947"]}
  Caenis horaria: {rank: species, parent: Caenis, checked: EA, code: "40510201", maitland: "40510201", nbn: ["NHMSYS0000066966"]}
  Caenis pusilla: {rank: species, parent: Caenis, checked: EA, code: "40510208", maitland: "40510208", nbn: ["NHMSYS0000066969"]}
  Caenis rivulorum: {rank: species, parent: Caenis, checked: EA, code: "40510204", maitland: "40510204", nbn: ["NBNSYS0000010904"]}
  Caenis robusta: {rank: species, parent: Caenis, checked: EA, code: "40510205", maitland: "40510205", nbn: ["NBNSYS0000010905"]}
  Caenis luctuosa group: {rank: species group, parent: Caenis, checked: SEPA, code: "4051020Z", maitland: "4051020Z", nbn: ["NHMSYS0021167762"], synonyms: [Caenis luctuosa/macrura, Caenis macrura/luctuosa]}
  Caenis luctuosa: {rank: species, parent: Caenis luctuosa group, checked: EA, code: "40510202", maitland: "40510202", nbn: ["NHMSYS0000066967", "NBNSYS0000143378"], synonyms: [Caenis moesta]}
  Caenis macrura: {rank: species, parent: Caenis luctuosa group, checked: EA, code: "40510203", maitland: "40510203", nbn: ["NBNSYS0000010903"]}
  Caenis pseudorivulorum group: {rank: species group, parent: Caenis, checked: SEPA, code: "4051020X", maitland: "4051020X", synonyms: [Caenis pseudorivulorum/beskidensis]}
  Caenis pseudorivulorum: {rank: species, parent: Caenis pseudorivulorum group, checked: EA, code: "40510207", maitland: "40510207", nbn: ["NHMSYS0000066968"]}
  Caenis beskidensis: {rank: species, parent: Caenis pseudorivulorum group, checked: EA, code: "40510206", maitland: "40510206", nbn: ["NBNSYS0100002144"]}

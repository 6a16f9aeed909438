format: 1
title: Crayfish, shrimps and hoglice
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Malacostraca: {rank: class, parent: Crustacea, checked: EA, nbn: ["NBNSYS0000176357", "NHMSYS0021049526"]}
  Bathynellacea: {rank: order, parent: Malacostraca, code: "33000000", maitland: "33000000", nbn: ["NBNSYS0000159488"]}
  Bathynellidae: {rank: family, parent: Bathynellacea, checked: EA, maitland: "33010000", nbn: ["NBNSYS0000159489"]}
  Antrobathynella: {rank: genus, parent: Bathynellidae, checked: SEPA, code: "33010200", maitland: "33010200", nbn: ["NHMSYS0001593189"]}
  Antrobathynella stammeri: {rank: species, parent: Antrobathynella, checked: SEPA, code: "33010201", maitland: "33010201", nbn: ["NHMSYS0000377456", "NBNSYS0000033004"], synonyms: [Bathynella stammeri, Antrobathynella stammerii, Bathynella stammerii]}
  Bathynella: {rank: genus, parent: Bathynellidae, checked: EA, code: "33010100", maitland: "33010100", nbn: ["NBNSYS0000130798", "NHMSYS0001593225"]}
  Bathynella natans: {rank: species, parent: Bathynella, checked: EA, code: "33010101", maitland: "33010101", nbn: ["NBNSYS0000033003", "NHMSYS0001593226"]}
  Decapoda: {rank: order, parent: Malacostraca, code: "34000000", maitland: "34000000", nbn: ["NBNSYS0000159828"]}
  Astacidea: {rank: infraorder, parent: Decapoda, code: "34300000", maitland: "34300000", nbn: ["NBNSYS0100009558"], synonyms: [Astacura]}
  Astacidae: {rank: family, parent: Astacidea, checked: EA, code: "34310000", maitland: "34310000", nbn: ["NBNSYS0000159453"]}
  Astacus: {rank: genus group, parent: Astacidae, checked: EA, code: "34310200", maitland: "34310200", nbn: ["NBNSYS0000130627", "NHMSYS0001593216"]}
  Astacus astacus: {rank: species, parent: Astacus, checked: EA, code: "34310201", maitland: "34310201", nbn: ["NBNSYS0000036961", "NHMSYS0000377491"]}
  Pontastacus: {rank: genus, parent: Astacus}
  Pontastacus leptodactylus: {rank: species, parent: Pontastacus, code: "34310202", maitland: "34310202", nbn: ["NBNSYS0000036963", "NHMSYS0000377492"], synonyms: [Astacus leptodactylus]}
  Austropotamobius: {rank: genus, parent: Astacidae, checked: EA, code: "34310100", maitland: "34310100", nbn: ["NBNSYS0000130722", "NHMSYS0001593223"]}
  Austropotamobius pallipes: {rank: species, parent: Austropotamobius, checked: EA, code: "34310101", maitland: "34310101", nbn: ["NBNSYS0000033009"], synonyms: [Astacus pallipes]}
  Pacifastacus: {rank: genus, parent: Astacidae, checked: EA, code: "34310300", maitland: "34310300", nbn: ["NBNSYS0000136007", "NHMSYS0001593794"]}
  Pacifastacus leniusculus: {rank: species, parent: Pacifastacus, checked: EA, code: "34310301", maitland: "34310301", nbn: ["NBNSYS0000036962", "NHMSYS0000377494"]}
  Cambaridae: {rank: family, parent: Astacidea, code: "34320000", maitland: "34320000", nbn: ["NHMSYS0000065852"]}
  Faxonius: {rank: genus, parent: Cambaridae, code: "34320200", maitland: "34320200", nbn: ["NHMSYS0001593791"], synonyms: [Orconectes]}
  Faxonius limosus: {rank: species, parent: Faxonius, code: "34320201", maitland: "34320201", nbn: ["NHMSYS0001593792"], synonyms: [Orconectes limosus]}
  Faxonius virilis: {rank: species, parent: Faxonius, nbn: ["NHMSYS0020499911"], synonyms: [Orconectes virilis]}
  Procambarus: {rank: genus, parent: Cambaridae, checked: EA, code: "34320100", maitland: "34310400", nbn: ["NHMSYS0000066606", "NHMSYS0001593853"]}
  Procambarus acutus: {rank: species, parent: Procambarus}
  Procambarus clarkii: {rank: species, parent: Procambarus, checked: EA, code: "34320101", maitland: "34310401", nbn: ["NBNSYS0000189276", "NHMSYS0000377495"], synonyms: [Procambarus clarki]}
  Caridea: {rank: infraorder, parent: Decapoda, checked: EA, code: "34100000", maitland: "34100000", nbn: ["NBNSYS0000174369", "NBNSYS0100013296", "NHMSYS0021049693"], synonyms: [Natantia]}
  Palaemonidae: {rank: family, parent: Caridea, checked: EA, code: "34110000", maitland: "34110000", nbn: ["NBNSYS0000160611"]}
  Palaemon: {rank: genus, parent: Palaemonidae, checked: EA, code: "34110200", maitland: "34110200", nbn: ["NBNSYS0000188512", "NBNSYS0000188513"], synonyms: [Palaemonetes]}
  Palaemon longirostris: {rank: species, parent: Palaemon, checked: EA, code: "34110201", maitland: "34110201", nbn: ["NBNSYS0000033008", "NHMSYS0021049743"]}
  Palaemon varians: {rank: species, parent: Palaemon, code: "34110101", maitland: "34110101", nbn: ["NBNSYS0000033007", "NHMSYS0021049745"], synonyms: [Palaemonetes varians]}
  Crangonidae: {rank: family, parent: Caridea, checked: EA, code: "34120000", maitland: "34120000", nbn: ["NBNSYS0000174734"]}
  Crangon: {rank: genus, parent: Crangonidae, checked: EA, code: "34120100", maitland: "34120100", nbn: ["NBNSYS0000174730"]}
  Crangon crangon: {rank: species, parent: Crangon, checked: EA, code: "34120101", maitland: "34120101", nbn: ["NBNSYS0000174732", "NBNSYS0000174733"], synonyms: [Crangon vulgaris]}
  Brachyura: {rank: infraorder, parent: Decapoda, checked: EA, code: "34200000", maitland: "34200000", nbn: ["NHMSYS0000842064"]}
  Grapsidae: {rank: family group, parent: Brachyura, checked: EA, code: "34210000", maitland: "34210000", nbn: ["NBNSYS0000160084"]}
  Varunidae: {rank: family, parent: Grapsidae}
  Eriocheir: {rank: genus, parent: Varunidae, checked: EA, code: "34210100", maitland: "34210100", nbn: ["NBNSYS0000188521"]}
  Eriocheir sinensis: {rank: species, parent: Eriocheir, checked: EA, code: "34210101", maitland: "34210101", nbn: ["NBNSYS0000033010", "NHMSYS0001593547"]}
  Mysida: {rank: order, parent: Malacostraca, code: "35100000", maitland: "35100000", nbn: ["NBNSYS0000160486", "NBNSYS0000176592", "NHMSYS0000841364"], synonyms: [Mysidacea]}
  Mysidae: {rank: family, parent: Mysida, checked: EA, code: "35110000", maitland: "35110000", nbn: ["NBNSYS0000160487", "NHMSYS0021050665"]}
  Hemimysis: {rank: genus, parent: Mysidae, checked: EA, code: "35110300", maitland: "35110300", nbn: ["NHMSYS0020704201", "NBNSYS0000182690"]}
  Hemimysis anomala: {rank: species, parent: Hemimysis, checked: EA, code: "35110301", maitland: "35110301", nbn: ["NHMSYS0000561394", "NHMSYS0021050694"]}
  Mysis: {rank: genus, parent: Mysidae, checked: EA, code: "35110100", maitland: "35110100", nbn: ["NBNSYS0000135433", "NHMSYS0021050695"]}
  Mysis relicta group: {rank: species group, parent: Mysis}
  Mysis relicta: {rank: species, parent: Mysis relicta group, checked: EA, code: "35110101", maitland: "35110101", nbn: ["NBNSYS0000033005", "NHMSYS0001593766"]}
  Mysis salemaai: {rank: species, parent: Mysis relicta group}
  Neomysis: {rank: genus, parent: Mysidae, checked: EA, code: "35110200", maitland: "35110200", nbn: ["NBNSYS0000188474", "NHMSYS0001593770"]}
  Neomysis integer: {rank: species, parent: Neomysis, checked: EA, code: "35110201", maitland: "35110201", nbn: ["NBNSYS0000033006"]}
  Isopoda: {rank: order, parent: Malacostraca, code: "36000000", maitland: "36000000", nbn: ["NBNSYS0000050962"]}
  Aselloidea: {rank: superfamily, parent: Isopoda, checked: EA, code: "36100000", maitland: "36100000", nbn: ["NHMSYS0000842105", "NHMSYS0021050400"]}
  Asellidae: {rank: family, parent: Aselloidea, checked: EA, code: "36110000", maitland: "36110000", nbn: ["NBNSYS0000040168", "NHMSYS0021050401"]}
  Asellus: {rank: genus group, parent: Asellidae, checked: EA, code: "36110100", maitland: "36110100", nbn: ["NBNSYS0000188495", "NHMSYS0021050402"]}
  Asellus aquaticus: {rank: species, parent: Asellus, checked: EA, code: "36110101", maitland: "36110101", nbn: ["NBNSYS0000008589", "NHMSYS0021050404"]}
  Proasellus: {rank: genus, parent: Asellus, checked: EA, code: "36110200", maitland: "36110200", nbn: ["NBNSYS0000186053"]}
  Proasellus cavaticus: {rank: species, parent: Proasellus, code: "36110102", maitland: "36110102", nbn: ["NBNSYS0000008588", "NBNSYS0000188496"], synonyms: [Asellus cavaticus]}
  Proasellus meridianus: {rank: species, parent: Proasellus, checked: EA, code: "36110202", maitland: "36110104", nbn: ["NBNSYS0000008591", "NBNSYS0000186055"], synonyms: [Asellus meridianus]}
  Caecidotea: {rank: genus, parent: Asellus, checked: SEPA, code: "36110300", maitland: "36110300", nbn: ["NHMSYS0020930042"]}
  Caecidotea communis: {rank: species, parent: Caecidotea, code: "36110103", maitland: "36110103", nbn: ["NBNSYS0000008590", "NHMSYS0020302559"], synonyms: [Asellus communis]}
  Paraselloidea: {rank: superfamily, parent: Isopoda, checked: EA, code: "36200000", maitland: "36200000", nbn: ["NBNSYS0100014178"]}
  Janiridae: {rank: family, parent: Paraselloidea, checked: EA, code: "36210000", maitland: "36210000", nbn: ["NBNSYS0000160242", "NHMSYS0021050432"]}
  Jaera: {rank: genus, parent: Janiridae, checked: EA, code: "36210100", maitland: "36210100", nbn: ["NBNSYS0000188497", "NHMSYS0021050434"]}
  Jaera istri: {rank: species, parent: Jaera, nbn: ["NHMSYS0020955071", "NHMSYS0021050440"], synonyms: [Jaera istrii]}
  Jaera nordmanni: {rank: species, parent: Jaera, checked: EA, code: "36210101", maitland: "36210101", nbn: ["NBNSYS0000008607", "NHMSYS0021050441"], synonyms: [Jaera nordmannii]}
  Sphaeromatidae: {rank: family, parent: Isopoda, checked: EA, code: "36220000", maitland: "36220000", nbn: ["NBNSYS0000161028", "NHMSYS0021050630"]}
  Sphaeroma: {rank: genus group, parent: Sphaeromatidae, checked: EA, code: "36220100", maitland: "36220100", nbn: ["NBNSYS0000188494", "NHMSYS0021050637"]}
  Lekanesphaera: {rank: genus, parent: Sphaeroma, checked: EA, nbn: ["NHMSYS0000561527", "NHMSYS0020930749"]}
  Lekanesphaera hookeri: {rank: species, parent: Lekanesphaera, checked: EA, code: "36220101", maitland: "36220101", nbn: ["NBNSYS0000008602", "NHMSYS0000629057", "NHMSYS0021050633"], synonyms: [Sphaeroma hookeri, Lekanesphaera hookerii, Sphaeroma hookerii]}
  Lekanesphaera rugicauda: {rank: species, parent: Lekanesphaera, checked: EA, code: "36220102", maitland: "36220102", nbn: ["NBNSYS0000008603", "NHMSYS0000629059", "NHMSYS0021050636"], synonyms: [Sphaeroma rugicauda]}
  Amphipoda: {rank: order, parent: Malacostraca, code: "37000000", maitland: "37000000", nbn: ["NBNSYS0000042265"]}
  Corophiidae: {rank: family, parent: Amphipoda, checked: EA, code: "37110000", maitland: "37110000", nbn: ["NBNSYS0000159759", "NHMSYS0021050193"], synonyms: [Corophidae]}
  Corophium: {rank: genus group, parent: Corophiidae, checked: EA, code: "37110100", maitland: "37110100", nbn: ["NBNSYS0000188483"]}
  Corophium multisetosum group: {rank: species group, parent: Corophium, checked: SEPA}
  Corophium multisetosum: {rank: species, parent: Corophium multisetosum group, checked: EA, code: "37110104", maitland: "37110104", nbn: ["NBNSYS0000013795"]}
  Corophium volutator: {rank: species, parent: Corophium, checked: EA, code: "37110105", maitland: "37110105", nbn: ["NBNSYS0000174705"]}
  Apocorophium: {rank: genus, parent: Corophium, checked: EA, nbn: ["NHMSYS0020233847"]}
  Apocorophium lacustre: {rank: species, parent: Apocorophium, checked: EA, code: "37110103", maitland: "37110103", nbn: ["NBNSYS0000013794", "NHMSYS0020233849"], synonyms: [Corophium lacustre]}
  Chelicorophium: {rank: genus, parent: Corophium, checked: EA, nbn: ["NHMSYS0020936775"]}
  Chelicorophium curvispinum: {rank: species, parent: Chelicorophium, checked: EA, code: "37110101", maitland: "37110101", nbn: ["NBNSYS0000013792", "NHMSYS0020936787"], synonyms: [Corophium curvispinum]}
  Monocorophium: {rank: genus, parent: Corophium, checked: EA, nbn: ["NHMSYS0020233975"]}
  Monocorophium insidiosum: {rank: species, parent: Monocorophium, checked: EA, code: "37110102", maitland: "37110102", nbn: ["NBNSYS0000013793", "NHMSYS0020233977"], synonyms: [Corophium insidiosum]}
  Talitridae: {rank: family, parent: Amphipoda, checked: EA, code: "37120000", maitland: "37120000", nbn: ["NBNSYS0000161089", "NHMSYS0021050333"]}
  Orchestia: {rank: genus group, parent: Talitridae, checked: EA, code: "37120100", maitland: "37120100", nbn: ["NBNSYS0000188476"]}
  Cryptorchestia: {rank: genus, parent: Orchestia}
  Cryptorchestia cavimana: {rank: species, parent: Cryptorchestia, code: "37120101", maitland: "37120101", nbn: ["NBNSYS0000013803", "NHMSYS0021050337"], synonyms: [Orchestia cavimana]}
  Gammaroidea: {rank: superfamily, parent: Amphipoda, checked: EA, code: "37100000", maitland: "37100000", nbn: ["NHMSYS0000842116"]}
  Gammaridae (including Crangonyctidae and Niphargidae): {rank: family group, parent: Gammaroidea, code: "371Z0000", maitland: "371Z0000", synonyms: [Gammaridae (including Crangonyctidae), Gammaridae/Crangonyctidae, "Gammaridae #"]}
  Crangonyctidae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), checked: EA, code: "37130000", maitland: "37130000", nbn: ["NBNSYS0000159766", "NHMSYS0021050211"], synonyms: [Crangonycidae]}
  Crangonyx: {rank: genus, parent: Crangonyctidae, checked: EA, code: "37130100", maitland: "37130100", nbn: ["NBNSYS0000131989", "NHMSYS0001593341"]}
  Crangonyx subterraneus: {rank: species, parent: Crangonyx, checked: EA, code: "37130102", maitland: "37130102", nbn: ["NBNSYS0000013809"]}
  Crangonyx pseudogracilis group: {rank: species group, parent: Crangonyx, nbn: ["NHMSYS0021199932"], synonyms: [Crangonyx pseudogracilis/floridanus]}
  Crangonyx pseudogracilis: {rank: species, parent: Crangonyx pseudogracilis group, checked: EA, code: "37130101", maitland: "37130101", nbn: ["NBNSYS0000013808", "NHMSYS0021199938"], synonyms: [Eucrangonyx gracilis]}
  Crangonyx floridanus: {rank: species, parent: Crangonyx pseudogracilis group, checked: EA, nbn: ["NHMSYS0021199926"]}
  Gammaridae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), checked: EA, code: "37140000", maitland: "37140000", nbn: ["NBNSYS0000160038", "NHMSYS0021050233"]}
  Gammarus: {rank: genus, parent: Gammaridae, checked: EA, code: "37140200", maitland: "37140200", nbn: ["NBNSYS0000188478", "NHMSYS0001593577"]}
  Gammarus chevreuxi: {rank: species, parent: Gammarus, checked: EA, code: "37140201", maitland: "37140201", nbn: ["NBNSYS0000013797"], synonyms: [Gammarus chevreuxii]}
  Gammarus duebeni: {rank: species, parent: Gammarus, checked: EA, code: "37140202", maitland: "37140202", nbn: ["NBNSYS0000013798"], synonyms: [Gammarus duebenii]}
  Gammarus lacustris: {rank: species, parent: Gammarus, checked: EA, code: "37140203", maitland: "37140203", nbn: ["NBNSYS0000013799", "NHMSYS0021050257"]}
  Gammarus locusta: {rank: species, parent: Gammarus, checked: EA, code: "37140204", maitland: "37140204", nbn: ["NBNSYS0000175419"]}
  Gammarus oceanicus: {rank: species, parent: Gammarus, checked: EA, code: "37140205", maitland: "37140205", nbn: ["NBNSYS0000175420"]}
  Gammarus salinus: {rank: species, parent: Gammarus, checked: EA, code: "37140207", maitland: "37140207", nbn: ["NBNSYS0000175421"]}
  Gammarus tigrinus: {rank: species, parent: Gammarus, checked: EA, code: "37140208", maitland: "37140208", nbn: ["NBNSYS0000033149"]}
  Gammarus zaddachi: {rank: species, parent: Gammarus, checked: EA, code: "37140209", maitland: "37140209", nbn: ["NBNSYS0000013801"], synonyms: [Gammarus zaddachii]}
  Gammarus pulex group: {rank: species group, parent: Gammarus, nbn: ["NBNSYS0000013800", "NHMSYS0021164662"], synonyms: [Gammarus pulex/fossarum, Gammarus pulex/fossarum group, Gammarus pulex sens. lat.]}
  Gammarus pulex: {rank: species, parent: Gammarus pulex group, checked: EA, code: "37140206", maitland: "37140206", nbn: ["NHMSYS0021164668"], synonyms: [Rivulogammarus pulex]}
  Gammarus fossarum: {rank: species, parent: Gammarus pulex group, checked: EA, nbn: ["NHMSYS0021164674"]}
  Dikerogammarus: {rank: genus, parent: Gammaridae, checked: SEPA, code: "37140300", maitland: "37140300", nbn: ["NHMSYS0020930668", "NHMSYS0000560856"]}
  Dikerogammarus haemobaphes: {rank: species, parent: Dikerogammarus, checked: EA, nbn: ["NHMSYS0000560859", "NHMSYS0021050246"]}
  Dikerogammarus villosus: {rank: species, parent: Dikerogammarus, checked: EA, code: "37140301", maitland: "37140301", nbn: ["NHMSYS0020475521"]}
  Echinogammarus: {rank: genus, parent: Gammaridae, checked: EA, code: "37140100", maitland: "37140100", nbn: ["NBNSYS0000175064"]}
  Echinogammarus berilloni: {rank: species, parent: Echinogammarus, checked: EA, code: "37140101", maitland: "37140101", nbn: ["NBNSYS0100011480"]}
  Niphargidae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), checked: EA, code: "37150000", maitland: "37150000", nbn: ["NBNSYS0000160523", "NHMSYS0021050212"]}
  Microniphargus: {rank: genus, parent: Niphargidae, checked: EA, code: "37150300", maitland: "37150300", nbn: ["NHMSYS0020748825"]}
  Microniphargus leruthi: {rank: species, parent: Microniphargus, checked: EA, code: "37150301", maitland: "37150301", nbn: ["NHMSYS0020748826"], synonyms: [Microniphargus leruthii]}
  Niphargus: {rank: genus, parent: Niphargidae, checked: EA, code: "37150200", maitland: "37150200", nbn: ["NBNSYS0000135611", "NHMSYS0001593773"]}
  Niphargus aquilex: {rank: species, parent: Niphargus, checked: EA, code: "37150201", maitland: "37150201", nbn: ["NBNSYS0000013811", "NHMSYS0001593774"]}
  Niphargus fontanus: {rank: species, parent: Niphargus, checked: EA, code: "37150202", maitland: "37150202", nbn: ["NBNSYS0000013812"]}
  Niphargus glenniei: {rank: species, parent: Niphargus, checked: EA, code: "37150205", maitland: "37150205", nbn: ["NBNSYS0000013810", "NHMSYS0000377457", "NHMSYS0000524657"], synonyms: [Niphargellus glenniei]}
  Niphargus irlandicus: {rank: species, parent: Niphargus}
  Niphargus kochianus: {rank: species, parent: Niphargus, checked: EA, code: "37150203", maitland: "37150203", nbn: ["NBNSYS0000100055", "NHMSYS0001593776"]}
  Niphargus wexfordensis: {rank: species, parent: Niphargus, checked: SEPA, code: "37150204", maitland: "37150204", nbn: ["NHMSYS0000377459"]}
  Niphargellus: {rank: genus, parent: Niphargidae, checked: EA, maitland: "37150100", nbn: ["NBNSYS0000135610", "NHMSYS0001593771"]}

format: 1
title: Crayfish, shrimps and hoglice
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Malacostraca: {rank: class, parent: Crustacea}
  Bathynellacea: {rank: order, parent: Malacostraca, code: "33000000", maitland: "33000000", nbn: ["NBNSYS0000159488"]}
  Bathynellidae: {rank: family, parent: Bathynellacea, maitland: "33010000", nbn: ["NBNSYS0000159489"]}
  Antrobathynella: {rank: genus, parent: Bathynellidae, code: "33010200", maitland: "33010200", nbn: ["NHMSYS0001593189"]}
  Antrobathynella stammeri: {rank: species, parent: Antrobathynella, code: "33010201", maitland: "33010201", nbn: ["NHMSYS0000377456"]}
  Decapoda: {rank: order, parent: Malacostraca, code: "34000000", maitland: "34000000", nbn: ["NBNSYS0000159828"]}
  Astacidea: {rank: infraorder, parent: Decapoda, code: "34300000", maitland: "34300000", nbn: ["NBNSYS0100009558"], synonyms: [Astacura]}
  Astacidae: {rank: family, parent: Astacidea, code: "34310000", maitland: "34310000", nbn: ["NBNSYS0000159453"]}
  Astacus: {rank: genus group, parent: Astacidae, code: "34310200", maitland: "34310200", nbn: ["NBNSYS0000130627"]}
  Astacus astacus: {rank: species, parent: Astacus, code: "34310201", maitland: "34310201", nbn: ["NBNSYS0000036961"]}
  Pontastacus: {rank: genus, parent: Astacus}
  Pontastacus leptodactylus: {rank: species, parent: Pontastacus, code: "34310202", maitland: "34310202", nbn: ["NBNSYS0000036963"], synonyms: [Astacus leptodactylus]}
  Austropotamobius: {rank: genus, parent: Astacidae, code: "34310100", maitland: "34310100", nbn: ["NBNSYS0000130722"]}
  Austropotamobius pallipes: {rank: species, parent: Austropotamobius, code: "34310101", maitland: "34310101", nbn: ["NBNSYS0000033009"], synonyms: [Astacus pallipes]}
  Pacifastacus: {rank: genus, parent: Astacidae, code: "34310300", maitland: "34310300", nbn: ["NBNSYS0000136007"]}
  Pacifastacus leniusculus: {rank: species, parent: Pacifastacus, code: "34310301", maitland: "34310301", nbn: ["NBNSYS0000036962"]}
  Cambaridae: {rank: family, parent: Astacidea, code: "34320000", maitland: "34320000", nbn: ["NHMSYS0000065852"]}
  Faxonius: {rank: genus, parent: Cambaridae, code: "34320200", maitland: "34320200", nbn: ["NHMSYS0001593791"], synonyms: [Orconectes]}
  Faxonius limosus: {rank: species, parent: Faxonius, code: "34320201", maitland: "34320201", nbn: ["NHMSYS0001593792"], synonyms: [Orconectes limosus]}
  Faxonius virilis: {rank: species, parent: Faxonius, synonyms: [Orconectes virilis]}
  Procambarus: {rank: genus, parent: Cambaridae, code: "34320100", maitland: "34310400", nbn: ["NHMSYS0000066606"]}
  Procambarus acutus: {rank: species, parent: Procambarus}
  Procambarus clarkii: {rank: species, parent: Procambarus, code: "34320101", maitland: "34310401", nbn: ["NBNSYS0000189276"]}
  Palaemonidae: {rank: family, parent: Decapoda, code: "34110000", maitland: "34110000", nbn: ["NBNSYS0000160611"]}
  Palaemon: {rank: genus, parent: Palaemonidae, code: "34110200", maitland: "34110200", nbn: ["NBNSYS0000188512"]}
  Palaemon longirostris: {rank: species, parent: Palaemon, code: "34110201", maitland: "34110201", nbn: ["NBNSYS0000033008"]}
  Palaemon varians: {rank: species, parent: Palaemon, code: "34110101", maitland: "34110101", nbn: ["NBNSYS0000033007"], synonyms: [Palaemonetes varians]}
  Crangonidae: {rank: family, parent: Decapoda, code: "34120000", maitland: "34120000", nbn: ["NBNSYS0000174734"]}
  Crangon: {rank: genus, parent: Crangonidae, code: "34120100", maitland: "34120100", nbn: ["NBNSYS0000174730"]}
  Crangon crangon: {rank: species, parent: Crangon, code: "34120101", maitland: "34120101", nbn: ["NBNSYS0000174732", "NBNSYS0000174733"], synonyms: [Crangon vulgaris]}
  Varunidae: {rank: family, parent: Decapoda}
  Eriocheir: {rank: genus, parent: Varunidae, code: "34210100", maitland: "34210100", nbn: ["NBNSYS0000188521"]}
  Eriocheir sinensis: {rank: species, parent: Eriocheir, code: "34210101", maitland: "34210101", nbn: ["NBNSYS0000033010"]}
  Mysida: {rank: order, parent: Malacostraca, code: "35100000", maitland: "35100000", nbn: ["NBNSYS0000160486", "NBNSYS0000176592"], synonyms: [Mysidacea]}
  Mysidae: {rank: family, parent: Mysida, code: "35110000", maitland: "35110000", nbn: ["NBNSYS0000160487"]}
  Hemimysis: {rank: genus, parent: Mysidae, code: "35110300", maitland: "35110300", nbn: ["NHMSYS0020704201"]}
  Hemimysis anomala: {rank: species, parent: Hemimysis, code: "35110301", maitland: "35110301", nbn: ["NHMSYS0000561394"]}
  Mysis: {rank: genus, parent: Mysidae, code: "35110100", maitland: "35110100", nbn: ["NBNSYS0000135433"]}
  Mysis relicta group: {rank: species group, parent: Mysis}
  Mysis relicta: {rank: species, parent: Mysis relicta group, code: "35110101", maitland: "35110101", nbn: ["NBNSYS0000033005"]}
  Mysis salemaai: {rank: species, parent: Mysis relicta group}
  Neomysis: {rank: genus, parent: Mysidae, code: "35110200", maitland: "35110200", nbn: ["NBNSYS0000188474"]}
  Neomysis integer: {rank: species, parent: Neomysis, code: "35110201", maitland: "35110201", nbn: ["NBNSYS0000033006"]}
  Isopoda: {rank: order, parent: Malacostraca, code: "36000000", maitland: "36000000", nbn: ["NBNSYS0000050962"]}
  Asellidae: {rank: family, parent: Isopoda, code: "36110000", maitland: "36110000", nbn: ["NBNSYS0000040168"]}
  Asellus: {rank: genus group, parent: Asellidae, code: "36110100", maitland: "36110100", nbn: ["NBNSYS0000188495"]}
  Asellus aquaticus: {rank: species, parent: Asellus, code: "36110101", maitland: "36110101", nbn: ["NBNSYS0000008589"]}
  Proasellus: {rank: genus, parent: Asellus, code: "36110200", maitland: "36110200", nbn: ["NBNSYS0000186053"]}
  Proasellus cavaticus: {rank: species, parent: Proasellus, code: "36110102", maitland: "36110102", nbn: ["NBNSYS0000008588"], synonyms: [Asellus cavaticus]}
  Proasellus meridianus: {rank: species, parent: Proasellus, code: "36110202", maitland: "36110104", nbn: ["NBNSYS0000008591"], synonyms: [Asellus meridianus]}
  Caecidotea: {rank: genus, parent: Asellus, code: "36110300", maitland: "36110300", nbn: ["NHMSYS0020930042"]}
  Caecidotea communis: {rank: species, parent: Caecidotea, code: "36110103", maitland: "36110103", nbn: ["NBNSYS0000008590"], synonyms: [Asellus communis]}
  Janiridae: {rank: family, parent: Isopoda, code: "36210000", maitland: "36210000", nbn: ["NBNSYS0000160242"]}
  Jaera: {rank: genus, parent: Janiridae, code: "36210100", maitland: "36210100", nbn: ["NBNSYS0000188497"]}
  Jaera istri: {rank: species, parent: Jaera}
  Jaera nordmanni: {rank: species, parent: Jaera, code: "36210101", maitland: "36210101", nbn: ["NBNSYS0000008607"]}
  Sphaeromatidae: {rank: family, parent: Isopoda, code: "36220000", maitland: "36220000", nbn: ["NBNSYS0000161028"]}
  Lekanesphaera: {rank: genus, parent: Sphaeromatidae}
  Lekanesphaera hookeri: {rank: species, parent: Lekanesphaera, code: "36220101", maitland: "36220101", nbn: ["NBNSYS0000008602"], synonyms: [Sphaeroma hookeri]}
  Lekanesphaera rugicauda: {rank: species, parent: Lekanesphaera, code: "36220102", maitland: "36220102", nbn: ["NBNSYS0000008603"], synonyms: [Sphaeroma rugicauda]}
  Amphipoda: {rank: order, parent: Malacostraca, code: "37000000", maitland: "37000000", nbn: ["NBNSYS0000042265"]}
  Corophiidae: {rank: family, parent: Amphipoda, code: "37110000", maitland: "37110000", nbn: ["NBNSYS0000159759"]}
  Corophium: {rank: genus group, parent: Corophiidae, code: "37110100", maitland: "37110100", nbn: ["NBNSYS0000188483"]}
  Corophium multisetosum: {rank: species, parent: Corophium, code: "37110104", maitland: "37110104", nbn: ["NBNSYS0000013795"]}
  Corophium volutator: {rank: species, parent: Corophium, code: "37110105", maitland: "37110105", nbn: ["NBNSYS0000174705"]}
  Apocorophium: {rank: genus, parent: Corophium}
  Apocorophium lacustre: {rank: species, parent: Apocorophium, code: "37110103", maitland: "37110103", nbn: ["NBNSYS0000013794"], synonyms: [Corophium lacustre]}
  Chelicorophium: {rank: genus, parent: Corophium}
  Chelicorophium curvispinum: {rank: species, parent: Chelicorophium, code: "37110101", maitland: "37110101", nbn: ["NBNSYS0000013792"], synonyms: [Corophium curvispinum]}
  Monocorophium: {rank: genus, parent: Corophium}
  Monocorophium insidiosum: {rank: species, parent: Monocorophium, code: "37110102", maitland: "37110102", nbn: ["NBNSYS0000013793"], synonyms: [Corophium insidiosum]}
  Talitridae: {rank: family, parent: Amphipoda, code: "37120000", maitland: "37120000", nbn: ["NBNSYS0000161089"]}
  Cryptorchestia: {rank: genus, parent: Talitridae}
  Cryptorchestia cavimana: {rank: species, parent: Cryptorchestia, code: "37120101", maitland: "37120101", nbn: ["NBNSYS0000013803"], synonyms: [Orchestia cavimana]}
  Gammaridae (including Crangonyctidae and Niphargidae): {rank: family group, parent: Amphipoda, code: "371Z0000", maitland: "371Z0000", synonyms: [Gammaridae (including Crangonyctidae), Gammaridae/Crangonyctidae, "Gammaridae #"]}
  Crangonyctidae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), code: "37130000", maitland: "37130000", nbn: ["NBNSYS0000159766"]}
  Crangonyx: {rank: genus, parent: Crangonyctidae, code: "37130100", maitland: "37130100", nbn: ["NBNSYS0000131989"]}
  Crangonyx subterraneus: {rank: species, parent: Crangonyx, code: "37130102", maitland: "37130102", nbn: ["NBNSYS0000013809"]}
  Crangonyx pseudogracilis group: {rank: species group, parent: Crangonyx, synonyms: [Crangonyx pseudogracilis/floridanus]}
  Crangonyx pseudogracilis: {rank: species, parent: Crangonyx pseudogracilis group, code: "37130101", maitland: "37130101", nbn: ["NBNSYS0000013808"]}
  Crangonyx floridanus: {rank: species, parent: Crangonyx pseudogracilis group}
  Gammaridae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), code: "37140000", maitland: "37140000", nbn: ["NBNSYS0000160038"]}
  Gammarus: {rank: genus, parent: Gammaridae, code: "37140200", maitland: "37140200", nbn: ["NBNSYS0000188478"]}
  Gammarus chevreuxi: {rank: species, parent: Gammarus, code: "37140201", maitland: "37140201", nbn: ["NBNSYS0000013797"]}
  Gammarus duebeni: {rank: species, parent: Gammarus, code: "37140202", maitland: "37140202", nbn: ["NBNSYS0000013798"]}
  Gammarus lacustris: {rank: species, parent: Gammarus, code: "37140203", maitland: "37140203", nbn: ["NBNSYS0000013799"]}
  Gammarus locusta: {rank: species, parent: Gammarus, code: "37140204", maitland: "37140204", nbn: ["NBNSYS0000175419"]}
  Gammarus oceanicus: {rank: species, parent: Gammarus, code: "37140205", maitland: "37140205", nbn: ["NBNSYS0000175420"]}
  Gammarus salinus: {rank: species, parent: Gammarus, code: "37140207", maitland: "37140207", nbn: ["NBNSYS0000175421"]}
  Gammarus tigrinus: {rank: species, parent: Gammarus, code: "37140208", maitland: "37140208", nbn: ["NBNSYS0000033149"]}
  Gammarus zaddachi: {rank: species, parent: Gammarus, code: "37140209", maitland: "37140209", nbn: ["NBNSYS0000013801"]}
  Gammarus pulex group: {rank: species group, parent: Gammarus, synonyms: [Gammarus pulex/fossarum, Gammarus pulex/fossarum group, Gammarus pulex sens. lat.]}
  Gammarus pulex: {rank: species, parent: Gammarus pulex group, code: "37140206", maitland: "37140206", nbn: ["NBNSYS0000013800", "NHMSYS0021164668"]}
  Gammarus fossarum: {rank: species, parent: Gammarus pulex group, nbn: ["NHMSYS0021164674"]}
  Dikerogammarus: {rank: genus, parent: Gammaridae, code: "37140300", maitland: "37140300", nbn: ["NHMSYS0020930668"]}
  Dikerogammarus haemobaphes: {rank: species, parent: Dikerogammarus}
  Dikerogammarus villosus: {rank: species, parent: Dikerogammarus, code: "37140301", maitland: "37140301", nbn: ["NHMSYS0020475521"]}
  Echinogammarus: {rank: genus, parent: Gammaridae, code: "37140100", maitland: "37140100", nbn: ["NBNSYS0000175064"]}
  Niphargidae: {rank: family, parent: Gammaridae (including Crangonyctidae and Niphargidae), code: "37150000", maitland: "37150000", nbn: ["NBNSYS0000160523"]}
  Microniphargus: {rank: genus, parent: Niphargidae, code: "37150300", maitland: "37150300", nbn: ["NHMSYS0020748825"]}
  Microniphargus leruthi: {rank: species, parent: Microniphargus, code: "37150301", maitland: "37150301", nbn: ["NHMSYS0020748826"]}
  Niphargus: {rank: genus, parent: Niphargidae, code: "37150200", maitland: "37150200", nbn: ["NBNSYS0000135611"]}
  Niphargus aquilex: {rank: species, parent: Niphargus, code: "37150201", maitland: "37150201", nbn: ["NBNSYS0000013811"]}
  Niphargus fontanus: {rank: species, parent: Niphargus, code: "37150202", maitland: "37150202", nbn: ["NBNSYS0000013812"]}
  Niphargus glenniei: {rank: species, parent: Niphargus, code: "37150205", maitland: "37150205", nbn: ["NBNSYS0000013810", "NHMSYS0000377457"], synonyms: [Niphargellus glenniei]}
  Niphargus irlandicus: {rank: species, parent: Niphargus}
  Niphargus kochianus: {rank: species, parent: Niphargus, code: "37150203", maitland: "37150203", nbn: ["NBNSYS0000100055"]}
  Niphargus wexfordensis: {rank: species, parent: Niphargus, code: "37150204", maitland: "37150204", nbn: ["NHMSYS0000377459"]}

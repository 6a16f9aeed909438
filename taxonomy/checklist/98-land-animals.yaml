format: 1
title: More land animals that fall into nets
credit: >-
  `checked` names the agency whose dictionary has this name, within a taxon that holds it here too.
  Other names and places, and the ranks, are model-compiled. Names, synonyms and NBN keys draw on
  the Environment Agency's dictionary and data (Open Government Licence 3.0). Names, synonyms and
  codes draw on SEPA's dictionary (MIT) and aquaMetrics/rict (MIT or GPL-3). See docs/sources.md.
taxa:
  Arionidae: {rank: family, parent: Stylommatophora}
  Arion: {rank: genus, parent: Arionidae}
  Agriolimacidae: {rank: family, parent: Stylommatophora}
  Deroceras: {rank: genus, parent: Agriolimacidae}
  Limacidae: {rank: family, parent: Stylommatophora}
  Milacidae: {rank: family, parent: Stylommatophora}
  Cochlicopidae: {rank: family, parent: Stylommatophora}
  Discidae: {rank: family, parent: Stylommatophora}
  Oxychilidae: {rank: family, parent: Stylommatophora}
  Valloniidae: {rank: family, parent: Stylommatophora}
  Vitrinidae: {rank: family, parent: Stylommatophora}
  Oniscidea: {rank: suborder, parent: Isopoda, synonyms: [Oniscoidea]}
  Armadillidiidae: {rank: family, parent: Oniscidea}
  Armadillidium: {rank: genus, parent: Armadillidiidae}
  Ligiidae: {rank: family, parent: Oniscidea}
  Oniscidae: {rank: family, parent: Oniscidea}
  Oniscus: {rank: genus, parent: Oniscidae}
  Oniscus asellus: {rank: species, parent: Oniscus}
  Philosciidae: {rank: family, parent: Oniscidea}
  Philoscia: {rank: genus, parent: Philosciidae}
  Philoscia muscorum: {rank: species, parent: Philoscia}
  Porcellionidae: {rank: family, parent: Oniscidea}
  Porcellio: {rank: genus, parent: Porcellionidae}
  Porcellio scaber: {rank: species, parent: Porcellio}
  Trichoniscidae: {rank: family, parent: Oniscidea}
  Trichoniscus: {rank: genus, parent: Trichoniscidae}
  Ixodidae: {rank: family, parent: Acari}
  Pardosa: {rank: genus, parent: Lycosidae}
  Agelenidae: {rank: family, parent: Araneae, checked: EA, maitland: "26010000", nbn: ["NBNSYS0000159319"]}
  Araneidae: {rank: family, parent: Araneae}
  Clubionidae: {rank: family, parent: Araneae}
  Cybaeidae: {rank: family, parent: Araneae}
  Linyphiidae: {rank: family, parent: Araneae}
  Salticidae: {rank: family, parent: Araneae}
  Tetragnathidae: {rank: family, parent: Araneae}
  Tetragnatha: {rank: genus, parent: Tetragnathidae}
  Theridiidae: {rank: family, parent: Araneae}
  Thomisidae: {rank: family, parent: Araneae}
  Opiliones: {rank: order, parent: Arachnida, synonyms: [Phalangida]}
  Phalangiidae: {rank: family, parent: Opiliones}
  Pseudoscorpiones: {rank: order, parent: Arachnida, synonyms: [Pseudoscorpionida]}
  Aphis: {rank: genus, parent: Aphididae}
  Psylloidea: {rank: superfamily, parent: Sternorrhyncha}
  Psyllidae: {rank: family, parent: Psylloidea}
  Coccoidea: {rank: superfamily, parent: Sternorrhyncha}
  Aleyrodidae: {rank: family, parent: Sternorrhyncha}
  Cimicomorpha: {rank: infraorder, parent: Heteroptera}
  Anthocoridae: {rank: family, parent: Cimicomorpha}
  Miridae: {rank: family, parent: Cimicomorpha}
  Nabidae: {rank: family, parent: Cimicomorpha}
  Reduviidae: {rank: family, parent: Cimicomorpha}
  Tingidae: {rank: family, parent: Cimicomorpha}
  Pentatomomorpha: {rank: infraorder, parent: Heteroptera}
  Acanthosomatidae: {rank: family, parent: Pentatomomorpha}
  Coreidae: {rank: family, parent: Pentatomomorpha}
  Lygaeidae: {rank: family, parent: Pentatomomorpha}
  Pentatomidae: {rank: family, parent: Pentatomomorpha}
  Homoptera: {rank: suborder, parent: Hemiptera}
  Auchenorrhyncha: {rank: suborder, parent: Hemiptera}
  Aphrophoridae: {rank: family, parent: Auchenorrhyncha}
  Cercopidae: {rank: family, parent: Auchenorrhyncha}
  Cicadellidae: {rank: family, parent: Auchenorrhyncha, checked: EA, nbn: ["NHMSYS0020475498"]}
  Cixiidae: {rank: family, parent: Auchenorrhyncha}
  Delphacidae: {rank: family, parent: Auchenorrhyncha}
  Stenus: {rank: genus, parent: Staphylinidae}
  Ptiliidae: {rank: family, parent: Staphylinoidea}
  Silphidae: {rank: family, parent: Staphylinoidea}
  Cerambycidae: {rank: family, parent: Chrysomeloidea}
  Cantharidae: {rank: family, parent: Polyphaga}
  Coccinellidae: {rank: family, parent: Polyphaga}
  Cryptophagidae: {rank: family, parent: Polyphaga}
  Elateridae: {rank: family, parent: Polyphaga}
  Latridiidae: {rank: family, parent: Polyphaga}
  Nitidulidae: {rank: family, parent: Polyphaga}
  Scarabaeidae: {rank: family, parent: Polyphaga}
  Tenebrionidae: {rank: family, parent: Polyphaga}
  Chrysopidae: {rank: family, parent: Neuroptera, checked: EA, nbn: ["NBNSYS0000159687"]}
  Hemerobiidae: {rank: family, parent: Neuroptera, checked: EA, nbn: ["NBNSYS0000160140"]}
  Geometridae: {rank: family, parent: Lepidoptera}
  Noctuidae: {rank: family, parent: Lepidoptera}
  Tortricidae: {rank: family, parent: Lepidoptera}
  Formicidae: {rank: family, parent: Hymenoptera, checked: EA, nbn: ["NBNSYS0000037030"]}
  Formica: {rank: genus, parent: Formicidae}
  Lasius: {rank: genus, parent: Formicidae}
  Lasius niger: {rank: species, parent: Lasius}
  Myrmica: {rank: genus, parent: Formicidae}
  Apoidea: {rank: superfamily, parent: Hymenoptera}
  Apidae: {rank: family, parent: Apoidea}
  Apis: {rank: genus, parent: Apidae}
  Apis mellifera: {rank: species, parent: Apis}
  Bombus: {rank: genus, parent: Apidae}
  Vespidae: {rank: family, parent: Hymenoptera}
  Vespula: {rank: genus, parent: Vespidae}
  Cynipidae: {rank: family, parent: Hymenoptera}
  Symphyta: {rank: suborder, parent: Hymenoptera}
  Tenthredinidae: {rank: family, parent: Symphyta}
  Cecidomyiidae: {rank: family, parent: Nematocera}
  Mycetophilidae: {rank: family, parent: Nematocera}
  Sciaridae: {rank: family, parent: Nematocera}
  Calliphoridae: {rank: family, parent: Cyclorrhapha}
  Drosophilidae: {rank: family, parent: Cyclorrhapha}
  Dermaptera: {rank: order, parent: Insecta, checked: EA, nbn: ["NBNSYS0000159836"]}
  Forficulidae: {rank: family, parent: Dermaptera}
  Forficula: {rank: genus, parent: Forficulidae}
  Forficula auricularia: {rank: species, parent: Forficula}
  Psocoptera: {rank: order, parent: Insecta, checked: EA, nbn: ["NBNSYS0000160825"]}
  Thysanoptera: {rank: order, parent: Insecta, checked: EA, nbn: ["NBNSYS0000161161"]}
  Thripidae: {rank: family, parent: Thysanoptera}
  Orthoptera: {rank: order, parent: Insecta}
  Acrididae: {rank: family, parent: Orthoptera}
  Tetrigidae: {rank: family, parent: Orthoptera}
  Mecoptera: {rank: order, parent: Insecta}
  Siphonaptera: {rank: order, parent: Insecta}
  Myriapoda: {rank: subphylum, parent: Arthropoda}
  Chilopoda: {rank: class, parent: Myriapoda, code: "38000000", maitland: "38000000", nbn: ["NBNSYS0000159664"]}
  Geophilomorpha: {rank: order, parent: Chilopoda, checked: EA, code: "38100000", maitland: "38100000", nbn: ["NBNSYS0100003251"]}
  Geophilidae: {rank: family, parent: Geophilomorpha, checked: EA, code: "38110000", maitland: "38110000", nbn: ["NBNSYS0000160055"]}
  Strigamia: {rank: genus, parent: Geophilidae, checked: EA, code: "38110100", maitland: "38110100", nbn: ["NBNSYS0000138078", "NHMSYS0021052935"]}
  Strigamia maritima: {rank: species, parent: Strigamia, checked: EA, code: "38110101", maitland: "38110101", nbn: ["NBNSYS0000011405"]}
  Lithobiidae: {rank: family, parent: Chilopoda}
  Diplopoda: {rank: class, parent: Myriapoda}
  Julidae: {rank: family, parent: Diplopoda}
  Polydesmidae: {rank: family, parent: Diplopoda}
  Glomeridae: {rank: family, parent: Diplopoda}
  Symphyla: {rank: class, parent: Myriapoda}
  Cepaea: {rank: genus, parent: Helicidae}
  Cepaea nemoralis: {rank: species, parent: Cepaea}
  Cepaea hortensis: {rank: species, parent: Cepaea}
  Arianta: {rank: genus, parent: Helicidae}
  Arianta arbustorum: {rank: species, parent: Arianta}
  Cornu: {rank: genus, parent: Helicidae}
  Cornu aspersum: {rank: species, parent: Cornu, synonyms: [Helix aspersa]}
  Discus: {rank: genus, parent: Discidae}
  Discus rotundatus: {rank: species, parent: Discus}
  Oxychilus: {rank: genus, parent: Oxychilidae}
  Oxychilus alliarius: {rank: species, parent: Oxychilus}
  Oxychilus cellarius: {rank: species, parent: Oxychilus}
  Oxychilus draparnaudi: {rank: species, parent: Oxychilus}
  Aegopinella: {rank: genus, parent: Oxychilidae}
  Aegopinella nitidula: {rank: species, parent: Aegopinella}
  Aegopinella pura: {rank: species, parent: Aegopinella}
  Nesovitrea: {rank: genus, parent: Oxychilidae}
  Nesovitrea hammonis: {rank: species, parent: Nesovitrea}
  Cochlicopa: {rank: genus, parent: Cochlicopidae}
  Cochlicopa lubrica: {rank: species, parent: Cochlicopa}
  Cochlicopa lubricella: {rank: species, parent: Cochlicopa}
  Vallonia: {rank: genus, parent: Valloniidae}
  Vallonia costata: {rank: species, parent: Vallonia}
  Vallonia pulchella: {rank: species, parent: Vallonia}
  Vitrina: {rank: genus, parent: Vitrinidae}
  Vitrina pellucida: {rank: species, parent: Vitrina}
  Vitrea: {rank: genus, parent: Zonitidae}
  Vitrea crystallina: {rank: species, parent: Vitrea}
  Clausilia: {rank: genus, parent: Clausiliidae}
  Clausilia bidentata: {rank: species, parent: Clausilia}
  Lauria: {rank: genus, parent: Pupillidae}
  Lauria cylindracea: {rank: species, parent: Lauria}
  Pupilla: {rank: genus, parent: Pupillidae}
  Pupilla muscorum: {rank: species, parent: Pupilla}
  Limax: {rank: genus, parent: Limacidae}
  Limax maximus: {rank: species, parent: Limax}
  Lehmannia: {rank: genus, parent: Limacidae}
  Lehmannia marginata: {rank: species, parent: Lehmannia}
  Arion ater: {rank: species, parent: Arion}
  Arion hortensis: {rank: species, parent: Arion}
  Arion subfuscus: {rank: species, parent: Arion}
  Deroceras laeve: {rank: species, parent: Deroceras}
  Deroceras reticulatum: {rank: species, parent: Deroceras}
  Ixodes: {rank: genus, parent: Ixodidae}
  Ixodes ricinus: {rank: species, parent: Ixodes}
  Armadillidium vulgare: {rank: species, parent: Armadillidium}
  Trichoniscus pusillus: {rank: species, parent: Trichoniscus}
  Araneus: {rank: genus, parent: Araneidae}
  Larinioides: {rank: genus, parent: Araneidae}
  Clubiona: {rank: genus, parent: Clubionidae}
  Erigone: {rank: genus, parent: Linyphiidae}
  Linyphia: {rank: genus, parent: Linyphiidae}
  Trochosa: {rank: genus, parent: Lycosidae}
  Pachygnatha: {rank: genus, parent: Tetragnathidae}
  Philaenus: {rank: genus, parent: Aphrophoridae}
  Philaenus spumarius: {rank: species, parent: Philaenus}
  Cicadella: {rank: genus, parent: Cicadellidae}
  Cicadella viridis: {rank: species, parent: Cicadella}
  Anthocoris: {rank: genus, parent: Anthocoridae}
  Coccinella: {rank: genus, parent: Coccinellidae}
  Coccinella septempunctata: {rank: species, parent: Coccinella}
  Adalia: {rank: genus, parent: Coccinellidae}
  Harmonia: {rank: genus, parent: Coccinellidae}
  Harmonia axyridis: {rank: species, parent: Harmonia}
  Cantharis: {rank: genus, parent: Cantharidae}
  Rhagonycha: {rank: genus, parent: Cantharidae}
  Aphodius: {rank: genus, parent: Scarabaeidae}
  Lithobius: {rank: genus, parent: Lithobiidae}
  Polydesmus: {rank: genus, parent: Polydesmidae}
  Glomeris: {rank: genus, parent: Glomeridae}
  Cylindroiulus: {rank: genus, parent: Julidae}
  Tachypodoiulus: {rank: genus, parent: Julidae}
  Zonitoides excavatus: {rank: species, parent: Zonitoides}

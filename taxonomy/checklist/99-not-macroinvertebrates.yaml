format: 1
title: Vertebrates and rotifers that turn up in nets
credit: >-
  Names and hierarchy are model-compiled. Furse codes, Maitland codes and NBN keys are from
  aquaMetrics/rict (MIT or GPL-3) and SEPA's taxon dictionary in
  aquaMetrics/macroinvertebrateMetrics (MIT, Scottish Environment Protection Agency). Further NBN
  keys are from Environment Agency data in APEM-LTD/hetoolkit (Open Government Licence 3.0).
taxa:
  Rotifera: {rank: phylum, parent: Animalia, code: "12000000", maitland: "12000000", nbn: ["NHMSYS0000841387"]}
  Chordata: {rank: phylum, parent: Animalia}
  Vertebrata: {rank: subphylum, parent: Chordata}
  Pisces: {rank: superclass, parent: Vertebrata}
  Petromyzontidae: {rank: family, parent: Pisces}
  Lampetra: {rank: genus, parent: Petromyzontidae}
  Lampetra fluviatilis: {rank: species, parent: Lampetra}
  Lampetra planeri: {rank: species, parent: Lampetra}
  Petromyzon: {rank: genus, parent: Petromyzontidae}
  Petromyzon marinus: {rank: species, parent: Petromyzon}
  Anguillidae: {rank: family, parent: Pisces}
  Anguilla: {rank: genus, parent: Anguillidae}
  Anguilla anguilla: {rank: species, parent: Anguilla}
  Salmonidae: {rank: family, parent: Pisces}
  Oncorhynchus: {rank: genus, parent: Salmonidae}
  Oncorhynchus mykiss: {rank: species, parent: Oncorhynchus}
  Salmo: {rank: genus, parent: Salmonidae}
  Salmo salar: {rank: species, parent: Salmo}
  Salmo trutta: {rank: species, parent: Salmo}
  Salvelinus: {rank: genus, parent: Salmonidae}
  Salvelinus alpinus: {rank: species, parent: Salvelinus}
  Thymallus: {rank: genus, parent: Salmonidae}
  Thymallus thymallus: {rank: species, parent: Thymallus}
  Esocidae: {rank: family, parent: Pisces}
  Esox: {rank: genus, parent: Esocidae}
  Esox lucius: {rank: species, parent: Esox}
  Cyprinidae: {rank: family, parent: Pisces}
  Abramis: {rank: genus, parent: Cyprinidae}
  Abramis brama: {rank: species, parent: Abramis}
  Cyprinus: {rank: genus, parent: Cyprinidae}
  Cyprinus carpio: {rank: species, parent: Cyprinus}
  Gobio: {rank: genus, parent: Cyprinidae}
  Gobio gobio: {rank: species, parent: Gobio}
  Leuciscus: {rank: genus, parent: Cyprinidae}
  Leuciscus leuciscus: {rank: species, parent: Leuciscus}
  Phoxinus: {rank: genus, parent: Cyprinidae}
  Phoxinus phoxinus: {rank: species, parent: Phoxinus}
  Rutilus: {rank: genus, parent: Cyprinidae}
  Rutilus rutilus: {rank: species, parent: Rutilus}
  Scardinius: {rank: genus, parent: Cyprinidae}
  Scardinius erythrophthalmus: {rank: species, parent: Scardinius}
  Squalius: {rank: genus, parent: Cyprinidae}
  Squalius cephalus: {rank: species, parent: Squalius, synonyms: [Leuciscus cephalus]}
  Tinca: {rank: genus, parent: Cyprinidae}
  Tinca tinca: {rank: species, parent: Tinca}
  Cobitidae: {rank: family, parent: Pisces}
  Cobitis: {rank: genus, parent: Cobitidae}
  Cobitis taenia: {rank: species, parent: Cobitis}
  Nemacheilidae: {rank: family, parent: Pisces}
  Barbatula: {rank: genus, parent: Nemacheilidae}
  Barbatula barbatula: {rank: species, parent: Barbatula, synonyms: [Noemacheilus barbatulus, Nemacheilus barbatulus]}
  Gasterosteidae: {rank: family, parent: Pisces}
  Gasterosteus: {rank: genus, parent: Gasterosteidae}
  Gasterosteus aculeatus: {rank: species, parent: Gasterosteus, nbn: ["NBNSYS0000188612"]}
  Pungitius: {rank: genus, parent: Gasterosteidae}
  Pungitius pungitius: {rank: species, parent: Pungitius}
  Cottidae: {rank: family, parent: Pisces}
  Cottus: {rank: genus, parent: Cottidae}
  Cottus gobio: {rank: species, parent: Cottus, nbn: ["NBNSYS0000005049"]}
  Cottus perifretum: {rank: species, parent: Cottus}
  Percidae: {rank: family, parent: Pisces}
  Gymnocephalus: {rank: genus, parent: Percidae}
  Gymnocephalus cernua: {rank: species, parent: Gymnocephalus, synonyms: [Gymnocephalus cernuus]}
  Perca: {rank: genus, parent: Percidae}
  Perca fluviatilis: {rank: species, parent: Perca}
  Pleuronectidae: {rank: family, parent: Pisces}
  Platichthys: {rank: genus, parent: Pleuronectidae}
  Platichthys flesus: {rank: species, parent: Platichthys}
  Amphibia: {rank: class, parent: Vertebrata}
  Caudata: {rank: order, parent: Amphibia, synonyms: [Urodela]}
  Salamandridae: {rank: family, parent: Caudata}
  Triturus: {rank: genus group, parent: Salamandridae}
  Triturus cristatus: {rank: species, parent: Triturus}
  Ichthyosaura: {rank: genus, parent: Triturus}
  Ichthyosaura alpestris: {rank: species, parent: Ichthyosaura, synonyms: [Triturus alpestris]}
  Lissotriton: {rank: genus, parent: Triturus}
  Lissotriton helveticus: {rank: species, parent: Lissotriton, synonyms: [Triturus helveticus]}
  Lissotriton vulgaris: {rank: species, parent: Lissotriton, synonyms: [Triturus vulgaris]}
  Anura: {rank: order, parent: Amphibia}
  Bufonidae: {rank: family, parent: Anura}
  Bufo: {rank: genus group, parent: Bufonidae}
  Bufo bufo: {rank: species, parent: Bufo}
  Epidalea: {rank: genus, parent: Bufo}
  Epidalea calamita: {rank: species, parent: Epidalea, synonyms: [Bufo calamita]}
  Ranidae: {rank: family, parent: Anura}
  Rana: {rank: genus, parent: Ranidae}
  Rana temporaria: {rank: species, parent: Rana}
  Pelophylax: {rank: genus, parent: Ranidae}

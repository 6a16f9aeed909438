# 1 is for taxa that need a pH above 5.5, 0.5 above 5.0, 0.25 above 4.7, and 0 for those that
# tolerate less. A species that shares the score of its genus has no entry of its own.
format: 1
scores:
  raddum:
    title: Raddum scores
    credit: >-
      Raddum et al. (1988), as extended by Fjellheim and Raddum (1990). The figures are from the R
      package naiad (shunkism/naiad-package, GPL-3), and were not checked against the paper. Taxa
      that are not British are left out, misspelt names are corrected, and no British taxon is
      added.
    evidence: inferred
    columns: [score]
    taxa:
      # Flatworms
      Otomesostoma auditivum: {scores: [0.5]}
      Crenobia alpina: {scores: [0.5]}
      # Snails and limpets
      Potamopyrgus: {scores: [1]}
      Lymnaea: {scores: [1], why: "The broad genus. The list gives Galba and Radix the same score."}
      Planorbis: {scores: [1], why: "The broad genus. The list gives Bathyomphalus and Gyraulus the same score."}
      Hippeutis complanatus: {scores: [1]}
      Ancylus fluviatilis: {scores: [1]}
      Acroloxus lacustris: {scores: [1]}
      # Mussels
      Margaritifera margaritifera: {scores: [1]}
      Anodonta: {scores: [1]}
      Sphaerium corneum: {scores: [0.25]}
      Pisidium: {scores: [0.25]}
      # Leeches
      Glossiphonia complanata: {scores: [1]}
      Helobdella: {scores: [0.5]}
      Theromyzon tessulatum: {scores: [1]}
      Haemopis: {scores: [1]}
      Erpobdella: {scores: [0.5]}
      # Crustaceans
      Daphnia: {scores: [0.5]}
      Astacus astacus: {scores: [1]}
      Asellus aquaticus: {scores: [0.5]}
      Gammarus lacustris: {scores: [1]}
      # Mayflies
      Siphlonurus: {scores: [0.5]}
      Ameletus: {scores: [0.5]}
      Baetis: {scores: [1], why: "The broad genus. The list gives Alainites and Nigrobaetis the same score."}
      Centroptilum: {scores: [1], also: [Procloeon pennulatum], except: [Procloeon], why: "Procloeon has no score, but P. pennulatum was long placed in Centroptilum."}
      Cloeon: {scores: [1]}
      Heptagenia sulphurea: {scores: [0.5]}
      Kageronia fuscogrisea: {scores: [0]}
      Leptophlebia marginata: {scores: [0]}
      Leptophlebia vespertina: {scores: [0]}
      Ephemera danica: {scores: [1]}
      Ephemera vulgata: {scores: [1]}
      Serratella ignita: {scores: [1]}
      Caenis: {scores: [1]}
      # Stoneflies
      Brachyptera: {scores: [0]}
      Taeniopteryx: {scores: [0]}
      Amphinemura: {scores: [0]}
      Nemoura avicularis: {scores: [0]}
      Nemoura cinerea: {scores: [0]}
      Nemurella: {scores: [0]}
      Protonemura meyeri: {scores: [0]}
      Leuctra: {scores: [0]}
      Capnia: {scores: [0.5]}
      Diura: {scores: [0.5]}
      Isoperla: {scores: [0.5]}
      Dinocras: {scores: [1]}
      Siphonoperla: {scores: [0]}
      # Water bugs
      Callicorixa wollastoni: {scores: [0]}
      # Caddis flies
      Glossosoma: {scores: [1]}
      Hydroptila: {scores: [0.5]}
      Ithytrichia: {scores: [0.5]}
      Oxyethira: {scores: [0]}
      Philopotamus: {scores: [0.5]}
      Wormaldia: {scores: [0.5]}
      Tinodes: {scores: [0.5]}
      Cyrnus flavidus: {scores: [0]}
      Cyrnus trimaculatus: {scores: [0]}
      Holocentropus dubius: {scores: [0]}
      Neureclipsis: {scores: [0]}
      Plectrocnemia: {scores: [0]}
      Polycentropus: {scores: [0]}
      Hydropsyche: {scores: [0.5]}
      Agrypnia pagetana: {scores: [0]}
      Agrypnia obsoleta: {scores: [0]}
      Agrypnia varia: {scores: [0]}
      Phryganea grandis: {scores: [0]}
      Lepidostoma: {scores: [0.5]}
      Apatania: {scores: [0.5]}
      Chaetopteryx: {scores: [0]}
      Potamophylax cingulatus: {scores: [0]}
      Potamophylax latipennis: {scores: [0]}
      Halesus radiatus: {scores: [0]}
      Micropterna lateralis: {scores: [0]}
      Stenophylax permistus: {scores: [0]}
      Limnephilus centralis: {scores: [0]}
      Limnephilus extricatus: {scores: [0]}
      Limnephilus lunatus: {scores: [0]}
      Limnephilus rhombicus: {scores: [0]}
      Limnephilus stigma: {scores: [0]}
      Limnephilus vittatus: {scores: [0]}
      Limnephilus flavicornis: {scores: [0]}
      Nemotaulius: {scores: [0]}
      Sericostoma: {scores: [0.5]}
      Molanna angustata: {scores: [0]}
      Adicella: {scores: [0]}
      Athripsodes aterrimus: {scores: [0]}
      Athripsodes cinereus: {scores: [0]}
      Mystacides azurea: {scores: [0]}
      Oecetis: {scores: [0.5]}

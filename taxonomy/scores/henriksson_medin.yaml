# Mayflies, stoneflies and caddis flies, from 0 for the most tolerant of acid to 3 for the most
# sensitive.
format: 1
scores:
  henriksson_medin:
    title: Henriksson and Medin indicator scores
    credit: >-
      Henriksson and Medin (1986). The figures are from the R package naiad (shunkism/naiad-package,
      GPL-3), and were not checked against the paper. Taxa that are not British are left out,
      misspelt names are corrected, and no British taxon is added.
    evidence: inferred
    columns: [score]
    taxa:
      # Mayflies
      Siphlonurus aestivalis: {scores: [2]}
      Siphlonurus alternatus: {scores: [2]}
      Baetis scambus: {scores: [3]}
      Baetis fuscatus: {scores: [3]}
      Alainites muticus: {scores: [3]}
      Nigrobaetis digitatus: {scores: [3]}
      Nigrobaetis niger: {scores: [1]}
      Procloeon bifidum: {scores: [3]}
      Kageronia fuscogrisea: {scores: [0]}
      Leptophlebia marginata: {scores: [0]}
      Leptophlebia vespertina: {scores: [0]}
      Ephemera danica: {scores: [3]}
      Ephemera vulgata: {scores: [2]}
      Serratella ignita: {scores: [3]}
      Caenis horaria: {scores: [2]}
      Caenis rivulorum: {scores: [3]}
      Caenis robusta: {scores: [3]}
      Caenis luctuosa: {scores: [3]}
      # Stoneflies
      Taeniopteryx nebulosa: {scores: [0]}
      Amphinemura sulcicollis: {scores: [0]}
      Nemoura avicularis: {scores: [1]}
      Nemoura cinerea: {scores: [0]}
      Nemurella pictetii: {scores: [0]}
      Protonemura meyeri: {scores: [0]}
      Leuctra hippopus: {scores: [0]}
      Leuctra nigra: {scores: [0]}
      Capnia atra: {scores: [2]}
      Dinocras cephalotes: {scores: [3]}
      # Caddis flies
      Rhyacophila fasciata: {scores: [1]}
      Agapetus ochripes: {scores: [2]}
      Glossosoma: {scores: [3]}
      Hydroptila: {scores: [2]}
      Ithytrichia: {scores: [2]}
      Oxyethira: {scores: [1]}
      Chimarra marginata: {scores: [3]}
      Philopotamus montanus: {scores: [3]}
      Wormaldia: {scores: [3]}
      Cyrnus flavidus: {scores: [0]}
      Cyrnus trimaculatus: {scores: [0]}
      Holocentropus dubius: {scores: [0]}
      Neureclipsis bimaculata: {scores: [0]}
      Plectrocnemia conspersa: {scores: [0]}
      Polycentropus flavomaculatus: {scores: [0]}
      Polycentropus irroratus: {scores: [0]}
      Cheumatopsyche lepida: {scores: [3]}
      Goera pilosa: {scores: [1]}
      Molanna angustata: {scores: [1]}
      Athripsodes aterrimus: {scores: [0]}
      Ceraclea annulicornis: {scores: [3]}
      Mystacides azurea: {scores: [2]}
      Oecetis testacea: {scores: [2]}
      Triaenodes bicolor: {scores: [2]}

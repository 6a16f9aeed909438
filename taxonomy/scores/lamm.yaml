# Sensitivity (S) runs from 2 for the taxa most tolerant of acid to 8 for the most sensitive. Weight
# (W) is how good an indicator the taxon is. docs/lamm.md lists what to confirm.
format: 1
scores:
  lamm:
    title: LAMM scores
    credit: >-
      The figures are from the Scottish Environment Protection Agency's taxon dictionary
      (aquaMetrics/macroinvertebrateMetrics, MIT). They have not been checked against the statutory
      tables, and a second transcription differs for five taxa.
    evidence: provisional
    columns: [sensitivity, weight]
    taxa:
      # Flatworms
      Polycelis felina: {scores: [4, 0.183]}
      Phagocata vitta: {scores: [2, 0.057]}
      Crenobia alpina: {scores: [5, 0.057], why: "A second transcription has W 0.57, which looks like a lost zero. SEPA's 0.057 is kept: the flatworm Phagocata vitta has the same weight."}
      # Snails and limpets
      Potamopyrgus antipodarum: {scores: [7.33, 0.34]}
      Physa fontinalis: {scores: [6, 0.396]}
      Galba truncatula: {scores: [7.33, 0.386]}
      Radix balthica: {scores: [7, 0.627]}
      Planorbis carinatus: {scores: [8, 0.413]}
      Planorbis planorbis: {scores: [8, 0.413]}
      Bathyomphalus contortus: {scores: [7.33, 0.67]}
      Gyraulus albus: {scores: [6.67, 0.637]}
      Ancylus fluviatilis: {scores: [7, 0.529]}
      # Mussels
      Anodonta: {scores: [7, 0.268], also: [Sinanodonta woodiana], why: "SEPA scores it under its old genus."}
      Sphaerium corneum: {scores: [4.67, 0.537]}
      Pisidium: {scores: [5, 0.504]}
      # Leeches
      Glossiphonia complanata: {scores: [7, 0.304]}
      Helobdella stagnalis: {scores: [6.5, 0.288]}
      Hemiclepsis marginata: {scores: [7, 0.308]}
      Theromyzon tessulatum: {scores: [7, 0.541]}
      Erpobdella octoculata: {scores: [6, 0.31]}
      Erpobdella testacea: {scores: [6, 0.365]}
      # Crustaceans
      Asellus aquaticus: {scores: [4, 0.284]}
      Proasellus meridianus: {scores: [8, 0.287]}
      Crangonyx pseudogracilis: {scores: [6, 0.585]}
      Gammarus lacustris: {scores: [7.33, 0.517]}
      Gammarus pulex: {scores: [7, 0.464], also: [Gammarus duebeni], why: "SEPA scores the two as one taxon."}
      # Mayflies
      Siphlonurus: {scores: [4.67, 0.502]}
      Siphlonurus alternatus: {scores: [6, 0.502]}
      Siphlonurus lacustris: {scores: [4.67, 0.502]}
      Ameletus inopinatus: {scores: [5, 0.648]}
      Baetis rhodani: {scores: [6, 0.685]}
      Baetis scambus group: {scores: [7.33, 0.581]}
      Baetis vernus group: {scores: [6, 0.581], also: [Baetis buceratus], why: "SEPA gives B. vernus and B. buceratus the same figures, each under the name of B. vernus or its group. They are taken as one taxon."}
      Alainites muticus: {scores: [8, 0.432]}
      Nigrobaetis digitatus: {scores: [8, 0.432]}
      Nigrobaetis niger: {scores: [5, 0.432]}
      Centroptilum luteolum: {scores: [5.33, 0.45]}
      Procloeon bifidum: {scores: [8, 0.432]}
      Cloeon dipterum: {scores: [6, 0.411]}
      Cloeon simile: {scores: [6, 0.366]}
      Ecdyonurus: {scores: [8, 0.577]}
      Heptagenia sulphurea: {scores: [5.5, 0.608]}
      Electrogena lateralis: {scores: [8, 0.577]}
      Kageronia fuscogrisea: {scores: [2, 0.577]}
      Rhithrogena: {scores: [8, 0.577]}
      Arthroplea congener: {scores: [2, 0.577]}
      Habrophlebia fusca: {scores: [8, 0.353]}
      Leptophlebia: {scores: [2, 0.133]}
      Leptophlebia marginata: {scores: [2, 0.321]}
      Leptophlebia vespertina: {scores: [2, 0.133]}
      Paraleptophlebia: {scores: [8, 0.353]}
      Paraleptophlebia submarginata: {scores: [8, 0.353]}
      Ephemera danica: {scores: [8, 0.544]}
      Ephemera vulgata: {scores: [6.67, 0.631]}
      Serratella ignita: {scores: [7, 0.475], why: "SEPA gives this score to Centroptilum pennulatum, and none to the old name Ephemerella ignita, for which it was meant. Here E. ignita scores and C. pennulatum does not."}
      Caenis horaria: {scores: [6.67, 0.455]}
      Caenis rivulorum: {scores: [8, 0.413]}
      Caenis robusta: {scores: [8, 0.413]}
      Caenis luctuosa group: {scores: [8, 0.617]}
      # Stoneflies
      Brachyptera risi: {scores: [3, 0.55]}
      Taeniopteryx nebulosa: {scores: [2.67, 0.55]}
      Amphinemura standfussi: {scores: [4, 0.384]}
      Amphinemura sulcicollis: {scores: [2, 0.384], why: "A second transcription has S 2.5. SEPA's 2 is kept: it is the regulator's working figure, and this stonefly is in the most tolerant class of both Nordic lists."}
      Nemoura: {scores: [2, 0.399]}
      Nemoura avicularis: {scores: [3, 0.526]}
      Nemoura cinerea: {scores: [2, 0.323]}
      Nemoura cambrica: {scores: [2, 0.399]}
      Nemurella pictetii: {scores: [2, 0.384]}
      Protonemura meyeri: {scores: [2, 0.384]}
      Protonemura praecox: {scores: [8, 0.384]}
      Leuctra fusca: {scores: [4, 0.438]}
      Leuctra geniculata: {scores: [8, 0.438]}
      Leuctra hippopus: {scores: [2, 0.438]}
      Leuctra inermis: {scores: [4, 0.438]}
      Leuctra nigra: {scores: [2, 0.438]}
      Capnia atra: {scores: [6, 0.661]}
      Capnia vidua: {scores: [2, 0.661]}
      Zwicknia bifrons: {scores: [4, 0.661]}
      Diura bicaudata: {scores: [4.67, 0.587]}
      Isoperla grammatica: {scores: [8, 0.618]}
      Isoperla obscura: {scores: [4, 0.618]}
      Perlodes microcephalus: {scores: [8, 0.618]}
      Chloroperla tripunctata: {scores: [8, 0.261]}
      Siphonoperla torrentium: {scores: [2, 0.261]}
      # Dragonflies and damselflies
      Calopteryx virgo: {scores: [6, 0.387]}
      # Water bugs
      Callicorixa wollastoni: {scores: [2, 0.6], why: "A second transcription has W 0.5. Nothing else tells the two apart, so SEPA's 0.6 is kept as the regulator's working figure."}
      # Beetles
      Hydraena gracilis: {scores: [8, 0.096]}
      Limnebius truncatellus: {scores: [8, 0.096]}
      Elmis aenea: {scores: [6, 0.307]}
      Esolus parallelepipedus: {scores: [7, 0.307]}
      Limnius volckmari: {scores: [6, 0.39]}
      Oulimnius: {scores: [4, 0.329]}
      # Alderflies
      Sialis fuliginosa: {scores: [5, 0.289]}
      Sialis lutaria: {scores: [4, 0.25]}
      # Caddis flies
      Rhyacophila munda: {scores: [4, 0.62]}
      Rhyacophila dorsalis: {scores: [4, 0.62]}
      Agapetus: {scores: [8, 0.469], why: "SEPA merges a record of this genus with Glossosoma, which has the same figures. Here it stays with its own species."}
      Agapetus ochripes: {scores: [6.67, 0.469]}
      Glossosoma: {scores: [8, 0.469]}
      Hydroptila: {scores: [7, 0.465]}
      Ithytrichia: {scores: [6.67, 0.457]}
      Oxyethira: {scores: [3.33, 0.512]}
      Wormaldia: {scores: [8, 0.57]}
      Lype: {scores: [6, 0.546]}
      Tinodes waeneri: {scores: [6, 0.256]}
      Cyrnus: {scores: [2.67, 0.392]}
      Cyrnus flavidus: {scores: [2.67, 0.391]}
      Cyrnus insolutus: {scores: [2, 0.316]}
      Cyrnus trimaculatus: {scores: [2.67, 0.529]}
      Holocentropus dubius: {scores: [2.67, 0.281]}
      Neureclipsis bimaculata: {scores: [2, 0.29]}
      Plectrocnemia conspersa: {scores: [2, 0.008]}
      Plectrocnemia geniculata: {scores: [2, 0.103]}
      Polycentropus: {scores: [2, 0.333], why: "SEPA leaves P. kingi unscored. Here it takes the score of its genus."}
      Polycentropus flavomaculatus: {scores: [2, 0.409]}
      Polycentropus irroratus: {scores: [2, 0.369]}
      Cheumatopsyche lepida: {scores: [8, 0.58]}
      Diplectrona felix: {scores: [8, 0.58]}
      Hydropsyche angustipennis: {scores: [3.33, 0.58]}
      Hydropsyche instabilis: {scores: [8, 0.58]}
      Hydropsyche pellucidula: {scores: [5.5, 0.58]}
      Hydropsyche siltalai: {scores: [4.5, 0.58]}
      Agrypnia: {scores: [2, 0.32], except: [Agrypnetes], why: "SEPA does not score Agrypnetes."}
      Agrypnia obsoleta: {scores: [2, 0.328]}
      Phryganea grandis: {scores: [2, 0.255]}
      Brachycentrus subnubilus: {scores: [8, 0.604]}
      Lepidostoma hirtum: {scores: [6, 0.538]}
      Chaetopteryx villosa: {scores: [2, 0.659]}
      Potamophylax cingulatus: {scores: [2, 0.222]}
      Potamophylax latipennis: {scores: [2, 0.222]}
      Halesus radiatus: {scores: [2, 0.325]}
      Micropterna lateralis: {scores: [2, 0.325]}
      Stenophylax permistus: {scores: [2, 0.325]}
      Glyphotaelius pellucidus: {scores: [2, 0.344]}
      Limnephilus: {scores: [2, 0.325]}
      Limnephilus centralis: {scores: [2, 0.325]}
      Limnephilus extricatus: {scores: [2, 0.325]}
      Limnephilus lunatus: {scores: [2, 0.325]}
      Limnephilus rhombicus: {scores: [2, 0.325]}
      Limnephilus stigma: {scores: [2, 0.325]}
      Limnephilus vittatus: {scores: [2, 0.325]}
      Limnephilus flavicornis: {scores: [2, 0.325]}
      Nemotaulius punctatolineatus: {scores: [2, 0.175]}
      Goera pilosa: {scores: [4, 0.324]}
      Silo pallipes: {scores: [5.33, 0.324]}
      Notidobia ciliaris: {scores: [6, 0.192]}
      Sericostoma personatum: {scores: [5.5, 0.204]}
      Molanna angustata: {scores: [3, 0.569]}
      Adicella reducta: {scores: [2, 0.352]}
      Athripsodes aterrimus: {scores: [2.67, 0.378]}
      Athripsodes bilineatus: {scores: [8, 0.378]}
      Athripsodes cinereus: {scores: [5.33, 0.306]}
      Ceraclea annulicornis: {scores: [8, 0.566]}
      Mystacides: {scores: [5.5, 0.394]}
      Mystacides azurea: {scores: [5.5, 0.48], why: "A second transcription has 6 and 0.69, which are the figures of M. longicornis/nigra and look copied from that row. SEPA's are kept."}
      Mystacides longicornis/nigra: {scores: [6, 0.69]}
      Oecetis testacea: {scores: [5.5, 0.304]}
      Triaenodes bicolor: {scores: [6, 0.3]}
      # True flies
      Tipulidae: {scores: [4, 0.472], also: [Cylindrotomidae], why: "SEPA scores the two as one taxon."}
      Limoniidae/Pediciidae: {scores: [4, 0.472], why: "A second transcription gives Pediciidae S 2, which is the figure of its genus Dicranota. SEPA's 4 is kept for the rest, and Dicranota has its own entry."}
      Dicranota: {scores: [2, 0.472]}
      Dixa: {scores: [7, 0.408]}
      Simuliidae: {scores: [4, 0.494]}
      Tabanus group: {scores: [4, 0.289], why: "SEPA leaves Atylotus and Hybomitra unscored. Here they take the score of their group."}
      Empididae: {scores: [6, 0.608], why: "SEPA leaves the Hemerodromia group unscored. Here it takes the score of its family."}

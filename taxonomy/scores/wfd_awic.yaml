# The score of each taxon at a count of 1 to 9 (few), 10 to 99 (some), and 100 or more (many). A
# score of 0 in SEPA's dictionary means unscored, so such taxa have no entry: as zeros they would
# drag the mean down.
format: 1
scores:
  wfd_awic:
    title: WFD-AWIC scores
    credit: >-
      The figures are from the Scottish Environment Protection Agency's taxon dictionary
      (aquaMetrics/macroinvertebrateMetrics, MIT).
    evidence: published
    columns: [few, some, many]
    taxa:
      # Flatworms
      Phagocata vitta: {scores: [5, 4, 3]}
      Crenobia alpina: {scores: [8, 9, 10]}
      # Snails and limpets
      Potamopyrgus antipodarum: {scores: [12, 13, 14]}
      Ancylus fluviatilis: {scores: [12, 13, 14]}
      # Crustaceans
      Gammarus pulex: {scores: [12, 13, 14]}
      # Mayflies
      Baetis rhodani: {scores: [10, 11, 12]}
      Alainites muticus: {scores: [12, 13, 14]}
      Nigrobaetis niger: {scores: [8, 9, 10]}
      Ecdyonurus: {scores: [10, 11, 12]}
      Heptagenia sulphurea: {scores: [10, 11, 12]}
      Electrogena lateralis: {scores: [8, 9, 10]}
      Rhithrogena: {scores: [10, 11, 12]}
      Leptophlebia marginata: {scores: [5, 4, 3]}
      Caenis: {scores: [12, 13, 14]}
      # Stoneflies
      Brachyptera risi: {scores: [7, 6, 5]}
      Amphinemura sulcicollis: {scores: [5, 4, 3]}
      Nemoura: {scores: [3, 2, 1]}
      Nemurella pictetii: {scores: [3, 2, 1]}
      Protonemura: {scores: [5, 4, 3]}
      Leuctra hippopus: {scores: [5, 4, 3]}
      Leuctra inermis: {scores: [5, 4, 3]}
      Leuctra nigra: {scores: [5, 4, 3]}
      Diura bicaudata: {scores: [5, 4, 3]}
      Isoperla grammatica: {scores: [7, 6, 5]}
      Perlodes microcephalus: {scores: [8, 9, 10]}
      Perla bipunctata: {scores: [12, 13, 14]}
      Chloroperla tripunctata: {scores: [8, 9, 10]}
      Siphonoperla torrentium: {scores: [5, 4, 3]}
      # Dragonflies and damselflies
      Cordulegaster boltonii: {scores: [7, 6, 5]}
      # Beetles
      Hydraena gracilis: {scores: [10, 11, 12]}
      Elmis aenea: {scores: [8, 9, 10]}
      Esolus parallelepipedus: {scores: [10, 11, 12]}
      Limnius volckmari: {scores: [8, 9, 10]}
      Oulimnius: {scores: [5, 4, 3]}
      # Alderflies
      Sialis: {scores: [5, 4, 3]}
      # Caddis flies
      Rhyacophila dorsalis: {scores: [7, 6, 5]}
      Agapetus: {scores: [12, 13, 14]}
      Glossosoma: {scores: [12, 13, 14]}
      Philopotamus montanus: {scores: [10, 11, 12]}
      Wormaldia: {scores: [10, 11, 12]}
      Diplectrona felix: {scores: [8, 9, 10]}
      Hydropsyche instabilis: {scores: [10, 11, 12]}
      Hydropsyche pellucidula: {scores: [8, 9, 10]}
      Hydropsyche siltalai: {scores: [8, 9, 10]}
      Lepidostoma hirtum: {scores: [8, 9, 10]}
      Silo pallipes: {scores: [10, 11, 12]}
      Sericostoma personatum: {scores: [10, 11, 12]}
      # True flies
      Atherix: {scores: [10, 11, 12], also: [Athericidae], except: [Atrichops, Ibisia], why: "SEPA counts a record of the family as Atherix, and does not score its other genera."}

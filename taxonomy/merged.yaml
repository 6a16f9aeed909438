# Species that the checklist once listed apart from another, with the codes that were theirs. Each
# is now a synonym. A rulebook that was sealed while they were apart still reads them as it did.
format: 1
title: Species since merged
credit: Codes and keys are from the same sources as the checklist's.
taxa:
  Brillia longifurca: {maitland: "50460301", nbn: ["NBNSYS0000027375"]}
  Ecclisopteryx guttulata: {code: "48340401", maitland: "48340401", nbn: ["NBNSYS0000008443"]}
  Trocheta bykowskii: {code: "22310301", maitland: "22310301", nbn: ["NBNSYS0000022377"]}

format: 1
title: Imported from invented-taxa.csv
taxa:
  Plecoptera: {rank: order}
  Nemouridae: {rank: family, parent: Plecoptera}
  Nemoura: {rank: genus, parent: Nemouridae}
  Nemoura inventa: {rank: species, parent: Nemoura}

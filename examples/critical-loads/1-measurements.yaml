# yaml-language-server: $schema=../../rules/rules.schema.json
# What is measured. A column in mg/l is divided by `grams_per_equivalent`.

ca:
  title: Calcium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [Ca], grams_per_equivalent: 20.04, at_least: 0}

mg:
  title: Magnesium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [Mg], grams_per_equivalent: 12.155, at_least: 0}

na:
  title: Sodium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [Na], grams_per_equivalent: 22.99, at_least: 0}

k:
  title: Potassium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [K], grams_per_equivalent: 39.10, at_least: 0}

cl:
  title: Chloride
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [Cl], grams_per_equivalent: 35.45, at_least: 0}

so4:
  title: Sulphate
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [SO4], grams_per_equivalent: 48.03, at_least: 0}

no3:
  title: Nitrate
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input: {of: water sample, headings: [NO3N], grams_per_equivalent: 14.01, at_least: 0}

toc:
  title: Total organic carbon
  unit: mg/l
  input: {of: water sample, headings: [TOC], at_least: 0}

runoff:
  title: Runoff, in mm a year
  input: {of: water sample, headings: [Runoff], at_least: 0}

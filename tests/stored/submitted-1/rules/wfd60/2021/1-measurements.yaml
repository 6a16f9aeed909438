# yaml-language-server: $schema=rules.schema.json
# Part 1. What is measured.
#
# `headings` are the names that a column may have in a survey file. Each column must also state its
# unit. A result in mg/l is divided by `grams_per_equivalent` to give meq/l.

ph:
  title: pH
  source: {evidence: inferred, why: No lake lies outside these limits.}
  input: {of: water sample, headings: [pH, pH lab, lab pH, pH value], at_least: 1, at_most: 13}

conductivity:
  title: Conductivity
  unit: µS/cm
  source: {evidence: inferred, why: "It is used only to check the ions, and cannot be 0 or less."}
  input:
    of: water sample
    headings: [Conductivity, Cond, EC, Electrical conductivity, Specific conductance,
               Conductivity at 25 C, Conductivity at 20 C, Cond 25C, Cond 20C]
    at_least: 0
    zero_is_missing: yes

gran_alkalinity:
  title: Alkalinity by Gran titration
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [Gran alkalinity, Gran alk, Alkalinity Gran, Alk Gran, Dual endpoint alkalinity]
    expressed_as: {CaCO3: 50.04, HCO3: 61.02}
    not_the_same_as:
      headings: [Alkalinity, Alk, Total alkalinity]
      because: Alkalinity to a fixed end point, such as pH 4.5, is not Gran alkalinity.

doc:
  title: Dissolved organic carbon
  unit: mg/l
  source: {cite: wfd60, at: section 3.2, evidence: published}
  input:
    of: water sample
    headings: [DOC, Dissolved organic carbon, Carbon organic dissolved,
               Carbon organic dissolved as C DOC]
    usually_as: C
    at_least: 0

ca:
  title: Calcium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [Ca, Ca2+, Calcium]
    grams_per_equivalent: 20.04
    charge: 2
    at_least: 0
    zero_is_missing: yes

mg:
  title: Magnesium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [Mg, Mg2+, Magnesium]
    grams_per_equivalent: 12.155
    charge: 2
    at_least: 0
    zero_is_missing: yes

na:
  title: Sodium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [Na, Sodium]
    grams_per_equivalent: 22.99
    charge: 1
    at_least: 0
    zero_is_missing: yes

k:
  title: Potassium
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [K, Potassium]
    grams_per_equivalent: 39.10
    charge: 1
    at_least: 0

cl:
  title: Chloride
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [Cl, Chloride, Chloride ion]
    grams_per_equivalent: 35.45
    charge: 1
    at_least: 0
    zero_is_missing: yes

so4:
  title: Sulphate
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [SO4, SO4 2-, Sulphate, Sulfate]
    expressed_as: {SO4: 48.03, S: 16.03}
    usually_as: SO4
    charge: 2
    at_least: 0

# Nitrate has no `usually_as`: a result in mg/l must say which form it is.
no3:
  title: Nitrate
  unit: µeq/l
  source: {evidence: inferred, why: Molar mass divided by charge.}
  input:
    of: water sample
    headings: [NO3, Nitrate]
    expressed_as: {N: 14.01, NO3: 62.00}
    charge: 1
    at_least: 0

labile_aluminium:
  title: Labile aluminium
  unit: µg/l
  source: {cite: wfd60, at: section 3.3, evidence: published}
  input:
    of: water sample
    headings: [Labile aluminium, Labile aluminum, Labile Al, Al labile, Aluminium labile, Al lab,
               LAl, Labile inorganic aluminium]
    at_least: 0
    not_the_same_as:
      headings: [Al, Aluminium, Total aluminium]
      because: Total aluminium includes forms that are not labile.

lab_anc:
  title: The laboratory's own ANC
  unit: µeq/l
  source: {evidence: inferred, why: Some monitoring networks publish ANC without all that it is made from.}
  input:
    of: water sample
    headings: [ANC, Lab ANC, Laboratory ANC, Acid neutralising capacity, Acid neutralizing capacity]

# Where a visit has several kick samples, it takes the shortest time and the least suitable shore.
kick_time:
  title: Length of the kick sample
  unit: minutes
  source: {cite: wfd60, at: section 5.2, evidence: published}
  input:
    of: visit
    headings: [Duration, Kick time, Kick duration, Sample duration]
    at_least: 0

stony_shore:
  title: Stony shore
  source:
    cite: wfd60
    at: section 5.2
    evidence: inferred
    why: The report asks for a stony shore. The words that mean one are ours.
  input:
    of: visit
    headings: [Habitat, Substrate, Substratum, Shore type]
    yes_for: [stony, stony shore, stony littoral, stoney, stone, stones, rocky, rocky shore,
              cobble, cobbles, pebble, pebbles, boulder, boulders, gravel, shingle]

# yaml-language-server: $schema=rules.schema.json
# Part 2. Chemistry, worked out for each water sample.

ion_balance_anc:
  title: ANC by ion balance
  unit: µeq/l
  source: {cite: wfd60, at: section 3.2, evidence: published}
  formula: ca + mg + na + k - so4 - no3 - cl
  examples:
    - {given: {ca: 40, mg: 50, na: 200, k: 10, so4: 70, no3: 5, cl: 210}, expect: 15}
    - {given: {ca: 40, mg: 50, na: 200, so4: 70, no3: 5, cl: 210}, expect: missing}

organic_charge:
  title: Charge on organic carbon
  unit: µeq/mg
  source: {cite: wfd60, at: sections 3.2 and 5.2, evidence: published}
  bands:
    of: ph
    edges: [5.5]
    on_an_edge: band above
    cells: [4.5, 5.0]

cantrell_anc:
  title: ANC by Cantrell's method
  unit: µeq/l
  source: {cite: wfd60, at: sections 3.2 and 5.2, evidence: published}
  formula: gran_alkalinity + organic_charge * doc
  examples:
    - {given: {gran_alkalinity: -10, organic_charge: 4, doc: 3}, expect: 2}

sample_anc:
  title: ANC
  short: ANC
  unit: µeq/l
  source:
    cite: wfd60
    at: section 5.2
    evidence: inferred
    why: >-
      The report uses whichever method the data allow, and gives no order. Cantrell's comes first
      because an ion balance adds up the errors of seven measurements.
  formula: first_known(cantrell_anc, ion_balance_anc, lab_anc)

aluminium_corrected_anc:
  title: Cantrell ANC, corrected for aluminium
  unit: µeq/l
  source:
    cite: wfd60
    at: section 3.2
    evidence: inferred
    why: >-
      The report prints the charge per microgram. Trivalent aluminium carries that charge per
      micromole, so the formula divides by its atomic mass.
  formula: cantrell_anc - 3 * labile_aluminium / 26.98

base_cation_surplus:
  title: Base cation surplus
  unit: µeq/l
  source: {cite: wfd60, at: section 3.3, evidence: published}
  formula: ion_balance_anc - 6 * doc

hydrogen:
  title: Hydrogen ions
  unit: µeq/l
  source: {evidence: inferred, why: The definition of pH.}
  formula: 10 ^ (6 - ph)

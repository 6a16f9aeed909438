# yaml-language-server: $schema=../../rules/rules.schema.json
# The model. Non-marine ions are what is left once sea salt is taken away, and are never negative.

flow:
  title: Runoff
  unit: m/yr
  source: {cite: niva, evidence: published}
  formula: runoff / 1000

base_cations:
  title: Non-marine base cations
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: >-
    max(ca - 0.037 * cl, 0) + max(mg - 0.196 * cl, 0) + max(na - 0.859 * cl, 0)
    + max(k - 0.018 * cl, 0)

sulphate:
  title: Non-marine sulphate
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: max(so4 - 0.103 * cl, 0)

original_sulphate:
  title: Pre-industrial sulphate
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: 3 + 0.17 * base_cations

f_factor:
  title: F-factor
  source: {cite: niva, evidence: published}
  formula: sin_degrees(90 * min(flow * base_cations / 400, 1))
  examples:
    - {given: {flow: 2, base_cations: 100}, expect: 0.707107, why: The sine of 45 degrees.}

original_base_cations:
  title: Pre-industrial base cations
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: base_cations - f_factor * (no3 + sulphate - original_sulphate)

buffer:
  title: Pre-industrial base cations, less strong organic acids
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: original_base_cations - 3.4 * toc

anc_limit:
  title: Lowest ANC that protects fish
  unit: µeq/l
  source: {cite: niva, evidence: published}
  formula: min(40, 0.2 * flow * buffer / (1 + 0.2 * flow))

critical_load:
  title: Critical load of acidity, in meq/m2 a year
  source: {cite: niva, evidence: published}
  formula: flow * (buffer - anc_limit)
  examples:
    - {given: {flow: 5, buffer: 60}, expect: 150, why: "The limit is 30, and 5 × 30 is 150."}

nitrate_flux:
  title: Nitrate leached, in meq/m2 a year
  source: {cite: niva, evidence: published}
  formula: flow * no3

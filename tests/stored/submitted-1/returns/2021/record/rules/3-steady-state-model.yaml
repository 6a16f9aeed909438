# yaml-language-server: $schema=rules.schema.json
# Part 3. The Steady State Water Chemistry model, for each water sample.
#
# It estimates the ANC that a lake had before industry. It informs the audit and decides no class.

non_marine_base_cations:
  title: Non-marine base cations
  unit: µeq/l
  source:
    cite: niva
    evidence: inferred
    why: WFD60 takes away sea salt in proportion to chloride, but gives no ratios. These are NIVA's.
  formula: (ca - 0.037 * cl) + (mg - 0.196 * cl) + (na - 0.859 * cl) + (k - 0.018 * cl)

non_marine_sulphate:
  title: Non-marine sulphate
  unit: µeq/l
  source:
    cite: niva
    evidence: inferred
    why: WFD60 takes away sea salt in proportion to chloride, but gives no ratios. This is NIVA's.
  formula: so4 - 0.103 * cl

model_has_base_cations:
  title: The model needs non-marine base cations
  source: {evidence: inferred, why: The F-factor has no meaning without them.}
  check:
    require: non_marine_base_cations > 0
    otherwise: sea salt accounts for all the base cations, so the steady state model has no result
    withholds: [f_factor, pre_industrial_sulphate]

f_factor:
  title: F-factor
  source: {cite: wfd60, at: section 3.2.1, evidence: published}
  formula: sin_degrees(90 * min(non_marine_base_cations / 400, 1))

pre_industrial_sulphate:
  title: Pre-industrial sulphate
  unit: µeq/l
  source: {cite: wfd60, at: section 3.2.1, evidence: published}
  formula: 15 + 0.16 * non_marine_base_cations

pre_industrial_base_cations:
  title: Pre-industrial base cations
  unit: µeq/l
  source: {cite: wfd60, at: section 3.2.1, evidence: published}
  formula: >-
    non_marine_base_cations if non_marine_sulphate > 500 else
    non_marine_base_cations - f_factor * (no3 + non_marine_sulphate - pre_industrial_sulphate)

pre_industrial_anc:
  title: Pre-industrial ANC
  unit: µeq/l
  source: {cite: wfd60, at: section 3.2.1, evidence: published}
  formula: pre_industrial_base_cations - pre_industrial_sulphate

anc_change:
  title: Change in ANC since pre-industrial times
  unit: µeq/l
  source: {cite: wfd60, at: section 3.2.1, evidence: published}
  formula: sample_anc - pre_industrial_anc

model_assumptions_hold:
  title: The model's assumptions hold
  source:
    evidence: inferred
    why: The model assumes that a lake began with a positive ANC, and has gained sulphate since.
  check:
    require: pre_industrial_anc >= 0 and non_marine_sulphate >= pre_industrial_sulphate
    otherwise: the steady state model, which decides no class, is outside its assumptions

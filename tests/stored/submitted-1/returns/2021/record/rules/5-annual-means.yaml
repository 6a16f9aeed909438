# yaml-language-server: $schema=rules.schema.json
# Part 5. Annual means of the water samples.

anc:
  title: Annual mean ANC
  short: ANC
  unit: µeq/l
  source: {cite: wfd60, at: section 5.2, evidence: published}
  aggregate: {statistic: mean, of: sample_anc, over: sampling_year}

calcium:
  title: Annual mean calcium
  unit: µeq/l
  source: {cite: wfd60, at: section 5.2, evidence: published}
  aggregate: {statistic: mean, of: ca, over: sampling_year}

mean_cantrell_anc:
  title: Mean ANC by Cantrell's method
  unit: µeq/l
  source: {cite: wfd60, at: section 5.2, evidence: published}
  aggregate: {statistic: mean, of: cantrell_anc, over: sampling_year}

mean_ion_balance_anc:
  title: Mean ANC by ion balance
  unit: µeq/l
  source: {cite: wfd60, at: section 5.2, evidence: published}
  aggregate: {statistic: mean, of: ion_balance_anc, over: sampling_year}

mean_aluminium_corrected_anc:
  title: Mean Cantrell ANC, corrected for aluminium
  unit: µeq/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: aluminium_corrected_anc, over: sampling_year}

mean_base_cation_surplus:
  title: Mean base cation surplus
  unit: µeq/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: base_cation_surplus, over: sampling_year}

mean_pre_industrial_anc:
  title: Mean pre-industrial ANC
  unit: µeq/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: pre_industrial_anc, over: sampling_year}

mean_anc_change:
  title: Mean change in ANC since pre-industrial times
  unit: µeq/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: anc_change, over: sampling_year}

mean_doc:
  title: Mean dissolved organic carbon
  unit: mg/l
  source: {cite: wfd60, at: section 5.2, evidence: published}
  aggregate: {statistic: mean, of: doc, over: sampling_year}

mean_labile_aluminium:
  title: Mean labile aluminium
  unit: µg/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: labile_aluminium, over: sampling_year}

mean_hydrogen:
  title: Mean hydrogen ions
  unit: µeq/l
  source: {evidence: inferred, why: Section 5.2 does not name this mean. It is taken as for ANC.}
  aggregate: {statistic: mean, of: hydrogen, over: sampling_year}

mean_ph:
  title: Mean pH
  source: {evidence: inferred, why: "pH is a logarithm, so its mean is taken through hydrogen ions."}
  formula: 6 - log10(mean_hydrogen)
  examples:
    - {given: {mean_hydrogen: 10}, expect: 5}

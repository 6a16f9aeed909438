# yaml-language-server: $schema=rules.schema.json
# Part 6. The chemistry class.

chemistry_class:
  title: Chemistry class
  description: The likely damage from acidification, judged from annual mean ANC and calcium.
  classes: damage
  better_when: {anc: higher}
  source: {cite: wfd60, at: Table 6.1, evidence: published}
  matrix:
    rows:    {of: calcium, edges: [20, 40, 60, 80]}
    columns: {of: anc, edges: [-20, -10, 0, 10, 25 (c), 40, 60, 80]}
    on_an_edge: band above (b)
    cells:
      # The lowest ANC is on the left, and the lowest calcium at the top.
      - [B,     B,     P,     M,     G,     H, H, H, H]
      - [B,     B,     B,     P,     M,     G, H, H, H]
      - [B,     B,     B,     P,     M,     G, H, H, H]
      - [B (a), B (a), B (a), P (a), M (a), M, H, H, H]
      - [B (a), B (a), B (a), P (a), M (a), M, G, H, H]
  footnotes:
    c: {cite: order_25, evidence: published}
    a:
      evidence: inferred
      why: Blank in our copy of the table. It holds the best class that its neighbours allow.
    b:
      evidence: inferred
      why: >-
        The table does not say which band holds a value that is exactly on an edge. It ends at a
        calcium of 100, but Figure 6.1 goes on to 250, so the outer bands are left open.
  examples:
    - {given: {calcium: 150, anc: 120}, expect: High, why: Section 6.3 expects no damage here.}
    - {given: {calcium: 30, anc: -55}, expect: Bad, why: Section 6.3 expects the worst damage here.}
    - {given: {anc: 120}, expect: Not classified}

merged_chemistry_class:
  title: Chemistry class, merged to three
  classes: merged_damage
  source: {cite: wfd60, at: section 6.3.1, evidence: published}
  bands:
    of: chemistry_class
    classes: [High,      Good,      Moderate, Poor,     Bad]
    cells:   [High-Good, High-Good, Moderate, Poor-Bad, Poor-Bad]

chemistry_eqr:
  title: Nominal EQR of the chemistry class
  source: {cite: wfd60, at: section 6.3, evidence: published}
  bands:
    of: chemistry_class
    classes: [High,    Good,    Moderate, Poor,    Bad]
    cells:   [0.9 (b), 0.7 (a), 0.5 (a),  0.3 (a), 0.1 (b)]
  footnotes:
    a: {evidence: inferred, why: The report gives High and Bad. The rest are evenly spaced between.}
    b:
      evidence: inferred
      why: The report gives 0.9 for ANC above 60 and 0.1 for ANC below −50, not for whole classes.

class_by_cantrell:
  title: Chemistry class by Cantrell ANC alone
  classes: damage
  source: {cite: wfd60, at: Table 6.1, evidence: published}
  same_rule: {as: chemistry_class, with: {anc: mean_cantrell_anc}}

class_by_ion_balance:
  title: Chemistry class by ion balance alone
  classes: damage
  source: {cite: wfd60, at: Table 6.1, evidence: published}
  same_rule: {as: chemistry_class, with: {anc: mean_ion_balance_anc}}

anc_methods_agree:
  title: The two ANC methods give one class
  source: {cite: wfd60, at: section 3.2, evidence: inferred, why: The report warns that they can differ.}
  check:
    require: class_by_cantrell == class_by_ion_balance
    otherwise: the two ways to work out ANC would give different classes

aluminium_band:
  title: Labile aluminium band
  description: For information. It decides no class.
  classes: aluminium
  better_when: {mean_labile_aluminium: lower}
  source: {cite: wfd60, at: section 3.3, evidence: published}
  bands:
    of: mean_labile_aluminium
    edges: [10, 25, 75]
    on_an_edge: band above (a)
    cells: [Background, Raised, May be toxic to fish, Toxic to fish]
  footnotes:
    a: {evidence: inferred, why: The report does not say which band holds a value on an edge.}

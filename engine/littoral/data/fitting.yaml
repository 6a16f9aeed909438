# How `littoral fit` and `littoral compare` work. To change something, put just that key in a file
# of your own, and give it to --settings.
format: 1

seed: 60

# With fewer lakes than this in any class, nothing is fitted. Inferred: WFD60 gives no number, and
# ten-fold cross-validation needs one lake of each class in each fold.
fewest_lakes_in_a_class: 10

# Scores have intervals at this level, and a model is not to be used if that of kappa reaches 0.
# Inferred: a cross-validated score varies more than its interval allows for, so the usual 0.95
# lets too much noise pass, and so does 0.99.
confidence: 0.999

# For survey files. Each name is a value of the rulebook.
survey:
  labels: merged_chemistry_class
  replaces: biology_class
  # Published: WFD60, section 6.3.2.
  predictors: [msr, caddis_msr, mayfly_msr, non_leptophlebiid_mayfly_msr, stonefly_msr,
               dragonfly_msr, bug_msr, beetle_msr, bivalve_msr, caddis_share, mayfly_share,
               stonefly_share, ept_share, dragonfly_share, bug_share, beetle_share, flatworm_share,
               midge_share]
  # --single-taxa adds each taxon that this many lakes have, as a share of this count.
  single_taxa: {fewest_lakes: 10, share_of: individuals}

# For a table.
table:
  # The order of the classes, best first. Without it, that of the rulebook, or else alphabetical.
  classes: []
  # Of two classes, the one whose detection is called sensitivity. Failing these, the rarer.
  positive: [present, presence, p, "yes", "y", "true", "1", "+"]
  # Elsewhere these stand for a missing result, but in the target they are classes.
  not_missing: [none, "-"]
  # A column of distinct whole numbers is no predictor if its heading has one of these words.
  row_numbers: [id, uid, fid, objectid, "no", number, row, index, record, code, ref, unnamed]

# The nominal EQR of each class. Published for High and Bad (WFD60, section 6.3), and inferred
# between them. A model gets a sliding EQR if all its classes are here.
eqr:
  High: 0.9
  High-Good: 0.8
  Good: 0.7
  Moderate: 0.5
  Poor: 0.3
  Poor-Bad: 0.2
  Bad: 0.1

# Published: WFD60, section 6.3.3. The two sizes and the depth are rpart's defaults.
tree:
  priors: equal        # or observed, or one for each class: {High-Good: 0.5, Moderate: 0.3, ...}
  # The cost of calling a lake of one class (on the left) by another. It is used when the classes
  # are these. Otherwise all mistakes cost the same.
  loss:
    High-Good: {Moderate: 3, Poor-Bad: 3}
    Moderate: {High-Good: 3, Poor-Bad: 3}
    Poor-Bad: {High-Good: 3, Moderate: 1}
  min_split: 20
  min_leaf: 7
  max_depth: 30
  folds: 10
  standard_errors: 1

# Bagged trees take the loss and depth above, and are not pruned. The priors set how many lakes
# of each class are drawn for each tree. Inferred: the sizes, which keep one odd lake from
# having a leaf to itself.
bagging:
  min_split: 4
  min_leaf: 2

# Published, except where it says: the crayfish paper, sections 2.3 and 2.4.
compare:
  repeats: 10
  folds: 10
  holdout_one_in: 5     # with --holdout
  keep: 15              # the best predictors, chosen again in each fold
  # Inferred. The paper's classes were nearly even, and a rare class is otherwise seldom predicted.
  # The priors of the regression and the network run from those observed (0) to equal (1).
  balance: 0.5
  logistic: {min_eigenvalue: 1, stepwise: yes, enter: 0.05}     # inferred: the usual level
  c45: {confidence: [0.15, 0.25], min_leaf: 2}
  # Inferred: the sizes, which double up to the 8 that the paper chose.
  network: {sizes: [2, 4, 8], rates: [0.1, 0.3, 0.5], momenta: [0.1, 0.3, 0.5]}
  bagged_trees: 100     # inferred: fewer than in `fit`, as they are grown in every fold
  # The lowest score that earns each word.
  kappa: {poor: -1, fair: 0.2, moderate: 0.4, substantial: 0.6, excellent: 0.8}
  auc: {unsatisfactory: 0, satisfactory: 0.7, good: 0.8, very good: 0.9}
  # Inferred: no model is recommended for use unless its kappa is at least "fair", and differs from
  # 0 at this level.
  useful_kappa: 0.2
  significance: 0.05

"""A network with one hidden layer, trained by back-propagation with momentum.

The arrays are so small that NumPy's cost is mostly per call, so a search trains every candidate
on every inner fold at once. With scikit-learn's MLPClassifier, `compare` takes 20 times as long.
Stacked arrays have the axes fold, candidate, unit, then row or input.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from numbers import Integral
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import expit, log_softmax
from sklearn.utils import check_random_state

from littoral.arrays import Floats, Ints
from littoral.learn.base import LayeredClassifier
from littoral.learn.folds import assign_folds, number_groups

# Training is twice as fast in single precision, and far noisier than the rounding.
Singles = NDArray[np.float32]

INNER_FOLDS = 3
# A small table gets smaller batches, or it would have too few updates to learn from.
FEWEST_BATCHES = 16


class _Candidate(NamedTuple):
    """One mix of settings that the search tries."""

    size: int
    rate: float
    momentum: float


class _NetworkStack:
    """Networks that are trained side by side, each padded with idle units to the largest size."""

    def __init__(
        self,
        candidates: list[_Candidate],
        folds: int,
        inputs: int,
        shares: Floats,
        random: np.random.RandomState,
    ) -> None:
        sizes, self.rates, self.momenta = np.array(candidates, dtype=np.float32).T[..., None, None]
        width = int(sizes.max())
        self.live = (np.arange(width) < sizes).astype(np.float32)
        # Candidates start alike, so that their losses differ by their settings and not by luck.
        inner = random.normal(0, inputs**-0.5, (folds, 1, width, inputs))
        outer = random.uniform(-0.5, 0.5, (folds, 1, len(shares), width))
        # The inputs end with a column of ones, so the inner constants are the last inner weights.
        self.inner = np.repeat(inner, len(candidates), axis=1).astype(np.float32)
        self.outer = (outer * self.live).astype(np.float32)
        # Units start near one half, so this makes the first probabilities the classes' shares.
        constants = np.log(shares)[:, None] - self.outer.sum(axis=3, keepdims=True) / 2
        self.constants = constants.astype(np.float32)
        self.weights = (self.inner, self.outer, self.constants)
        self.speeds = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, inputs: Singles) -> tuple[Singles, Singles]:
        """Give the hidden units and the classes' log odds, for inputs of fold by row by column."""
        folds, candidates, width, columns = self.inner.shape
        # The logistic function by way of tanh, which is quicker and cannot overflow.
        hidden = self.inner.reshape(folds, -1, columns) @ np.ascontiguousarray(inputs.mT / 2)
        np.tanh(hidden, out=hidden)
        hidden += 1
        hidden *= 0.5
        hidden = hidden.reshape(folds, candidates, width, -1)
        return hidden, self.outer @ hidden + self.constants

    def slopes(self, inputs: Singles, targets: Singles) -> tuple[Singles, Singles, Singles]:
        """Give the gradient of a batch's mean cross-entropy for each array of weights.

        A row's target is its importance for its own class, and zero for the others.
        """
        folds, rows, _ = inputs.shape
        hidden, odds = self.forward(inputs)
        error = np.exp(odds - odds.max(axis=2, keepdims=True))
        wanted = np.ascontiguousarray(targets.mT)[:, None]
        error *= wanted.sum(axis=2, keepdims=True) / error.sum(axis=2, keepdims=True)
        error -= wanted
        error /= rows
        blame = self.outer.mT @ error
        blame *= hidden
        blame *= 1 - hidden
        inner = (blame.reshape(folds, -1, rows) @ inputs).reshape(self.inner.shape)
        return inner, (error @ hidden.mT) * self.live, error.sum(axis=3, keepdims=True)

    def learn(self, inputs: Singles, targets: Singles) -> None:
        slopes = self.slopes(inputs, targets)
        for weights, speed, slope in zip(self.weights, self.speeds, slopes, strict=True):
            speed *= self.momenta
            speed -= self.rates * slope
            weights += speed


@dataclass(eq=False, repr=False)
class Network(LayeredClassifier):
    """Tries each mix of `sizes`, `rates` and `momenta`, and keeps the simplest of the best.

    Training makes `epochs` passes over the rows, in batches of at most `batch`. In `search_`,
    `loss` is the mean cross-entropy of rows held out by inner cross-validation. It is NaN if
    there was only one candidate, or only one group, in which case the smallest is taken.

    In training and in `loss`, a row counts as its class's share to the power of -`balance`: at 0
    every row counts the same, and at 1 every class does. Above 0, a rare class is predicted
    more readily, and its probability is higher than its true frequency.
    """

    sizes: Sequence[int] = (2, 4, 8)
    rates: Sequence[float] = (0.1, 0.3, 0.5)
    momenta: Sequence[float] = (0.1, 0.3, 0.5)
    epochs: int = 60
    batch: int = 32
    balance: float = 0.5
    random_state: Any = 0

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        candidates = self._candidates()
        table, codes = self._training(X, y, groups)
        inputs = np.column_stack([self._fit_scaling(table), np.ones(len(table))]).astype(np.float32)
        trainer = _Trainer(inputs, codes, self)
        losses, chosen = trainer.search(candidates, groups)
        self.search_ = pd.DataFrame(candidates).assign(
            loss=losses, chosen=np.arange(len(candidates)) == chosen
        )
        self.size_, self.rate_, self.momentum_ = candidates[chosen]
        stack = trainer.train([candidates[chosen]], [np.arange(len(codes))])
        inner, outer, constants = (each[0, 0].T.astype(np.float64) for each in stack.weights)
        # A column that never varied has kept its random start, and must not sway new rows.
        varied = np.ptp(inputs[:, :-1], axis=0) > 0
        self.inner_weights_ = np.where(varied[:, None], inner[:-1], 0.0)
        self.inner_constants_ = inner[-1]
        self.outer_weights_, self.outer_constants_ = outer, constants[0]
        return self

    def _activate(self, sums: Floats) -> Any:
        return expit(sums)

    def _candidates(self) -> list[_Candidate]:
        """Check the settings, and list their combinations with the smallest first."""
        counts = (*self.sizes, self.epochs, self.batch)
        if not all(isinstance(count, Integral) for count in counts) or min(counts) < 1:
            raise ValueError("sizes, epochs and batch must be whole numbers of at least 1")
        if not all(0 < rate < np.inf for rate in self.rates):
            raise ValueError("rates must be above 0")
        if not all(0 <= momentum < 1 for momentum in self.momenta):
            raise ValueError("momenta must be at least 0 and below 1")
        if not 0 <= self.balance <= 1:
            raise ValueError("balance must be from 0 to 1")
        mixes = sorted(set(product(self.sizes, self.rates, self.momenta)))
        if not mixes:
            raise ValueError("sizes, rates and momenta each need at least one value")
        return [_Candidate(int(size), float(rate), float(carry)) for size, rate, carry in mixes]


class _Trainer:
    """Trains networks on one table, by the parameters of `model`."""

    def __init__(self, inputs: Singles, codes: Ints, model: Network) -> None:
        self.inputs, self.codes, self.model = inputs, codes, model
        self.random = check_random_state(model.random_state)
        # What a row of each class counts for, such that the average row counts for one.
        self.importance = np.bincount(codes).astype(np.float64) ** -model.balance
        self.importance /= self.importance[codes].mean()

    def search(self, candidates: list[_Candidate], groups: Any) -> tuple[Floats, int]:
        """Give each candidate's held-out loss, and the place of the one to keep."""
        codes = self.codes
        group, _ = number_groups(codes, groups)
        if len(candidates) == 1 or group.max() == 0:
            return np.full(len(candidates), np.nan), 0
        fold = assign_folds(codes, groups, INNER_FOLDS, self.random)
        training = [np.flatnonzero(fold != held) for held in range(fold.max() + 1)]
        stack = self.train(candidates, training)
        losses = np.empty((len(codes), len(candidates)))
        # In pieces, since the hidden units of every candidate for every row may not fit in memory.
        for rows in np.array_split(np.arange(len(codes)), len(codes) // 2048 + 1):
            _, odds = stack.forward(self.inputs[None, rows])
            logs = log_softmax(odds, axis=2)
            losses[rows] = -logs[fold[rows], :, codes[rows], np.arange(len(rows))]
        losses *= self.importance[codes, None]
        sizes = np.array([candidate.size for candidate in candidates])
        return losses.mean(axis=0), simplest_of_best(losses, group, sizes)

    def train(self, candidates: list[_Candidate], training: list[Ints]) -> _NetworkStack:
        """Train every candidate on each set of rows."""
        inputs, random, epochs = self.inputs, self.random, self.model.epochs
        shares = self.importance * np.bincount(self.codes) / len(self.codes)
        targets = np.diag(self.importance).astype(np.float32)[self.codes]
        stack = _NetworkStack(candidates, len(training), inputs.shape[1], shares, random)
        longest = max(map(len, training))
        batch = min(self.model.batch, -(-longest // FEWEST_BATCHES))
        shape = (-(-longest // batch), batch)
        # A steady rate leaves the weights jittering, so the last quarter of epochs is averaged.
        averaged = -(-epochs // 4)
        means = [np.zeros_like(weights) for weights in stack.weights]
        for epoch in range(epochs):
            # A few rows come round twice, so that every fold has the same full batches.
            order = np.stack([np.resize(random.permutation(rows), shape) for rows in training], 1)
            for some_inputs, some_targets in zip(inputs[order], targets[order], strict=True):
                stack.learn(some_inputs, some_targets)
            if epoch >= epochs - averaged:
                for mean, weights in zip(means, stack.weights, strict=True):
                    mean += weights / averaged
        for mean, weights in zip(means, stack.weights, strict=True):
            weights[...] = mean
        return stack


def simplest_of_best(losses: Floats, group: Ints, sizes: Ints) -> int:
    """Choose the smallest candidate whose loss is within a standard error of the lowest.

    `losses` is row by candidate. The error is that of the paired difference, and it counts the
    rows of one `group` as one observation, since they are not independent.
    """
    means = losses.mean(axis=0)
    excess = losses - losses[:, [means.argmin()]]
    totals = np.zeros((group.max() + 1, len(sizes)))
    np.add.at(totals, group, excess - excess.mean(axis=0))
    errors = np.sqrt(len(totals)) * totals.std(axis=0, ddof=1) / len(losses)
    equals = np.flatnonzero(excess.mean(axis=0) <= errors)
    return int(min(equals, key=lambda place: (sizes[place], means[place])))

"""A network with one hidden layer, trained by back-propagation with momentum.

The arrays are so small that NumPy's cost is mostly per call, so a search trains every candidate
on every inner fold at once. With scikit-learn's MLPClassifier, `compare` takes 20 times as long.
Stacked arrays have the axes fold, candidate, unit, then row or input.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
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
# A sum whose tanh is 1, and log odds whose exponential cannot overflow. NumPy takes longer to
# convert a Python number than to work on a batch.
SATURATED, HIGHEST_ODDS, ONE = (np.array(figure, np.float32) for figure in (20, 60, 1))


class _Candidate(NamedTuple):
    """One mix of settings that the search tries."""

    size: int
    rate: float
    momentum: float


class _NetworkStack:
    """Networks that are trained side by side, each padded with idle units to the largest size.

    A logistic unit is trained as tanh, which is the same curve but centred on 0, and quicker.
    The last input is always 1 and so is the last unit, so their weights are the constants.
    """

    def __init__(
        self,
        candidates: list[_Candidate],
        folds: int,
        inputs: int,
        shares: Floats,
        random: np.random.RandomState,
    ) -> None:
        sizes, rates, momenta = np.array(candidates).T[..., None, None]
        width, stacked = int(sizes.max()), (folds, len(candidates))
        self.shapes = (*stacked, width + 1, inputs), (*stacked, len(shares), width + 1)
        # Both layers lie in one flat array, so that one call updates them.
        size = sum(map(prod, self.shapes))
        self.weights, self.slopes, self.speeds, self.rates, self.momenta = np.zeros((5, size), "f4")
        self.inner, self.outer = self.layers(self.weights)
        inner_slopes, self.outer_slopes = self.layers(self.slopes)
        # A fold's candidates share their inputs, so its units are taken as one layer.
        self.units = self.inner.reshape(folds, -1, inputs)
        self.unit_slopes = inner_slopes.reshape(self.units.shape)
        # Candidates start alike, so that their losses differ by their settings and not by luck.
        live = np.arange(width) < sizes
        self.inner[..., :-1, :] = random.normal(0, inputs**-0.5 / 2, (folds, 1, width, inputs))
        self.inner[..., -1, -1] = SATURATED
        self.outer[..., :-1] = random.uniform(-0.25, 0.25, (folds, 1, len(shares), width)) * live
        self.outer[..., -1] = np.log(shares)
        # tanh is twice as steep and twice as tall as the logistic, so it takes a quarter the rate.
        inner, outer = self.layers(self.rates)
        inner[..., :-1, :], outer[..., :-1], outer[..., -1:] = rates / 4, rates / 4 * live, rates
        for layer in self.layers(self.momenta):
            layer[...] = momenta

    def layers(self, flat: Singles) -> tuple[Singles, Singles]:
        """Give views of the inner and outer parts of an array that has a figure for each weight."""
        inner, outer = self.shapes
        return flat[: prod(inner)].reshape(inner), flat[prod(inner) :].reshape(outer)

    def forward(self, inputs: Singles) -> tuple[Singles, Singles]:
        """Give the hidden units and the classes' log odds, for inputs of fold by column by row."""
        hidden = self.units @ inputs
        hidden = np.tanh(hidden, out=hidden).reshape(*self.inner.shape[:3], -1)
        return hidden, self.outer @ hidden

    def find_slopes(self, inputs: Singles, targets: Singles, importance: Singles) -> None:
        """Set `slopes` to the gradient of a batch's cross-entropy.

        A row's target is its `importance` for its own class, and zero for the others.
        """
        hidden, error = self.forward(inputs)
        np.exp(np.minimum(error, HIGHEST_ODDS, out=error), out=error)
        error *= importance / np.add.reduce(error, axis=2, keepdims=True)
        error -= targets
        np.matmul(error, hidden.mT, out=self.outer_slopes)
        blame = self.outer.mT @ error
        hidden *= hidden
        blame *= np.subtract(ONE, hidden, out=hidden)
        np.matmul(blame.reshape(*self.units.shape[:2], -1), inputs.mT, out=self.unit_slopes)

    def descend(self) -> None:
        self.speeds *= self.momenta
        self.speeds += self.rates * self.slopes
        self.weights -= self.speeds

    def as_logistic(self) -> tuple[Floats, Floats, Floats]:
        """Give the first network's inner weights, outer weights and outer constants."""
        inner, outer = (layer[0, 0].T.astype(np.float64) for layer in (self.inner, self.outer))
        # tanh(x) is 2 logistic(2x) - 1.
        return 2 * inner[:, :-1], 2 * outer[:-1], outer[-1] - outer[:-1].sum(axis=0)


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
        inner, outer, constants = stack.as_logistic()
        # A column that never varied has kept its random start, and must not sway new rows.
        varied = np.ptp(inputs[:, :-1], axis=0) > 0
        self.inner_weights_ = np.where(varied[:, None], inner[:-1], 0.0)
        self.inner_constants_ = inner[-1]
        self.outer_weights_, self.outer_constants_ = outer, constants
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
            _, odds = stack.forward(self.inputs[rows].T)
            logs = log_softmax(odds, axis=2)
            losses[rows] = -logs[fold[rows], :, codes[rows], np.arange(len(rows))]
        losses *= self.importance[codes, None]
        sizes = np.array([candidate.size for candidate in candidates])
        return losses.mean(axis=0), simplest_of_best(losses, group, sizes)

    def train(self, candidates: list[_Candidate], training: list[Ints]) -> _NetworkStack:
        """Train every candidate on each set of rows."""
        inputs, random, epochs = self.inputs, self.random, self.model.epochs
        shares = self.importance * np.bincount(self.codes) / len(self.codes)
        stack = _NetworkStack(candidates, len(training), inputs.shape[1], shares, random)
        longest = max(map(len, training))
        batch = min(self.model.batch, -(-longest // FEWEST_BATCHES))
        shape = (-(-longest // batch), batch)
        # Each row's inputs, targets and importance, scaled so that a batch gives a mean slope.
        targets = np.diag(self.importance / batch)[self.codes]
        table = np.column_stack([inputs, targets, targets.sum(axis=1)]).astype(np.float32)
        width = inputs.shape[1]
        # A steady rate leaves the weights jittering, so the last quarter of epochs is averaged.
        averaged, mean = -(-epochs // 4), np.zeros_like(stack.weights)
        for epoch in range(epochs):
            # A few rows come round twice, so that every fold has the same full batches.
            order = np.stack([np.resize(random.permutation(rows), shape) for rows in training], 1)
            batches = np.ascontiguousarray(table.take(order, axis=0).mT)
            parts = batches[:, :, :width], batches[:, :, None, width:-1], batches[:, :, None, -1:]
            for part in zip(*parts, strict=True):
                stack.find_slopes(*part)
                stack.descend()
            if epoch >= epochs - averaged:
                mean += stack.weights / averaged
        stack.weights[:] = mean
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

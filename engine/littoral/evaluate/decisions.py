"""Finding each row's cell in a table, and its leaf in a tree."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from littoral.arrays import Floats
from littoral.evaluate.formulas import Scope, round_figure
from littoral.rulebook.formula import Name
from littoral.rulebook.kinds import Table, Tree

Positions = NDArray[np.signedinteger[Any]]


def _narrowest(most: int) -> Any:
    """Narrow integers are several times faster."""
    return np.int8 if most < 2**7 else np.int32


def find_cells(table: Table, scope: Scope, size: int) -> Positions:
    """Give each row's cell, counted row by row through the table, or -1 where it has none."""
    axes, precision = [axis for axis, _ in table.axes()], scope.book.precision
    cells = np.zeros(size, _narrowest(math.prod(axis.size for axis in axes)))
    missing: Any = False
    for axis in axes:
        column = scope.rounded(Name(axis.of))
        missing = missing | np.isnan(column)
        reaches = np.greater_equal if table.edge_goes_up or axis.classes else np.greater
        passed = reaches(column, _steps(axis.edges, axis.size, precision)).view(np.int8)
        cells *= axis.size
        cells += np.add.reduce(passed, dtype=cells.dtype)
    cells[missing] = -1
    return cells


@lru_cache(maxsize=2**10)
def _steps(edges: tuple[float, ...], bands: int, precision: int) -> Floats:
    """Give, as a column, the value at which each band but the first begins."""
    return np.array([round_figure(at, precision) for at in edges or range(1, bands)])[:, None]


def find_nodes(tree: Tree, scope: Scope, size: int) -> Positions:
    """Give the node at which each row stops: a leaf, or a split that it cannot answer."""
    step = _narrowest(len(tree.nodes))

    def descend(split: Tree) -> tuple[Any, int]:
        """Give how far past a split each row stops, and the number of nodes at and under it."""
        met, unmet = scope.verdict(split.test.term)
        if split.if_missing:
            met, unmet = (~unmet, unmet) if split.if_missing == "then" else (met, ~met)
        moves, under = [], 1
        for branch, taken in ((split.then, met), (split.otherwise, unmet)):
            further, nodes = descend(branch) if isinstance(branch, Tree) else (step(0), 1)
            moves.append(taken.view(np.int8) * (further + under))
            under += nodes
        return moves[0] + moves[1], under

    found: Positions = descend(tree)[0]
    return found if found.shape == (size,) else np.broadcast_to(found, size)

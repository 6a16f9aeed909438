"""Finding each row's cell in a table, and its leaf in a tree."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from littoral.evaluate.formulas import Scope, round_figure
from littoral.rulebook.formula import Name
from littoral.rulebook.kinds import Table, Tree

Positions = NDArray[np.signedinteger[Any]]


def _positions(size: int, most: int) -> Positions:
    """Use the narrowest integers that will do: they are several times faster."""
    return np.zeros(size, dtype=np.min_scalar_type(-most - 1))


def find_cells(table: Table, scope: Scope, size: int) -> Positions:
    """Give each row's cell, counted row by row through the table, or -1 where it has none."""
    axes = [axis for axis, _ in table.axes()]
    cells = _positions(size, int(np.prod([axis.size for axis in axes])))
    missing = np.zeros(size, dtype=bool)
    reaches = np.greater_equal if table.edge_goes_up else np.greater
    for axis in axes:
        column = scope.rounded(Name(axis.of))
        missing |= np.isnan(column)
        cells *= axis.size
        for edge in axis.edges:
            cells += reaches(column, round_figure(edge, scope.book.precision))
        for code in range(1, len(axis.classes)):
            cells += column >= code
    cells[missing] = -1
    return cells


def find_nodes(tree: Tree, scope: Scope, size: int) -> Positions:
    """Give the node at which each row stops: a leaf, or a split that it cannot answer."""
    nodes = _positions(size, len(tree.nodes))
    step = nodes.dtype.type

    def descend(split: Tree, reached: Any) -> int:
        """Move rows on from a split, and give the number of nodes at and under it."""
        met, unmet = scope.verdict(split.test.term)
        if split.if_missing:
            met, unmet = (~unmet, unmet) if split.if_missing == "then" else (met, ~met)
        under = 1
        for branch, taken in ((split.then, reached & met), (split.otherwise, reached & unmet)):
            np.add(nodes, taken * step(under), out=nodes)
            under += descend(branch, taken) if isinstance(branch, Tree) else 1
        return under

    descend(tree, True)
    return nodes

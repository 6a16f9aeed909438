"""One side of a table: a number cut into bands, or a class."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Self

from pydantic import model_validator

from littoral.arrays import Floats
from littoral.kinds.common.evidence import Edge, noted_as, plain_number, unnoted
from littoral.yaml import Fault, Model


def edge_label(edge: float | str, short: Callable[[str], str]) -> str:
    """Write an edge for a reader. `short` gives the words for a value's name."""
    return short(edge) if isinstance(edge, str) else unnoted(edge)


class Axis(Model):
    """A number cut into bands at its edges, or a class with a band for each of its classes."""

    of: str
    # An edge is a figure, or the name of a value, which may differ from lake to lake.
    edges: tuple[Edge, ...] = ()
    classes: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if bool(self.edges) == bool(self.classes):
            raise Fault("Give either 'edges' or 'classes'.", "Use 'edges' to band a number.")
        for (_, low), (i, high) in pairwise(self.figures.items()):
            if high <= low:
                what = f"The edges must rise, but {plain_number(high)} follows {plain_number(low)}."
                cure = "Put them in order, each once, with a point for decimals."
                raise Fault(what, cure, "edges", i)
        for i, name in self.names.items():
            if name in (self.of, *self.edges[:i]):
                raise Fault(f"'{name}' is used twice here.", "Name another value.", "edges", i)
        return self

    @property
    def figures(self) -> dict[int, float]:
        """The edges that are fixed, by their places."""
        return {i: edge for i, edge in enumerate(self.edges) if isinstance(edge, float)}

    @property
    def names(self) -> dict[int, str]:
        """The edges that are values, by their places."""
        return {i: str(edge) for i, edge in enumerate(self.edges) if isinstance(edge, str)}

    @property
    def size(self) -> int:
        return len(self.classes) or len(self.edges) + 1

    def renamed(self, swaps: Mapping[str, str]) -> Self:
        edges = list(self.edges)
        for i, name in self.names.items():
            edges[i] = noted_as(swaps.get(name, name), edges[i].footnote)
        return self.model_copy(update={"of": swaps.get(self.of, self.of), "edges": tuple(edges)})

    def edge_labels(self, short: Callable[[str], str] = str) -> list[str]:
        return [edge_label(edge, short) for edge in self.edges]

    def labels(self, edge_goes_up: bool, short: Callable[[str], str] = str) -> list[str]:
        if self.classes:
            return list(self.classes)
        edges = self.edge_labels(short)
        inner = [f"{low} to {high}" for low, high in pairwise(edges)]
        if edge_goes_up:
            return [f"below {edges[0]}", *inner, f"{edges[-1]} and above"]
        return [f"{edges[0]} and below", *inner, f"above {edges[-1]}"]

    def along(self, read: Callable[[str], Floats], row: int, edge_goes_up: bool) -> float:
        """Give a row's place from 0 to 1, if the bands are all drawn the same size."""
        value: float = read(self.of).item(row)
        if self.classes:
            return (value + 0.5) / self.size
        edges: list[float] = [
            read(e).take(row, mode="clip") if isinstance(e, str) else e for e in self.edges
        ]
        band = (bisect_right if edge_goes_up else bisect_left)(edges, value)
        if 0 < band < len(edges):
            return (band + (value - edges[band - 1]) / (edges[band] - edges[band - 1])) / self.size
        # An outer band is open, so it is squeezed to hold any value.
        usual = (edges[-1] - edges[0]) / (len(edges) - 1) if len(edges) > 1 else abs(edges[0])
        beyond = abs(value - edges[0 if band == 0 else -1])
        reach = 0.85 * beyond / (beyond + (usual or 1.0))
        return (1 - reach if band == 0 else band + reach) / self.size

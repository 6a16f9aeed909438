"""One side of a table: a number cut into bands, or a class."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import pairwise
from typing import Self

from pydantic import (
    model_validator,
)

from littoral.kinds.common.evidence import (
    Figure,
    plain_number,
)
from littoral.yaml import Fault, Model


class Axis(Model):
    """A number cut into bands at its edges, or a class with a band for each of its classes."""

    of: str
    edges: tuple[Figure, ...] = ()
    classes: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if bool(self.edges) == bool(self.classes):
            raise Fault("Give either 'edges' or 'classes'.", "Use 'edges' to band a number.")
        for i, (low, high) in enumerate(pairwise(self.edges), 1):
            if high <= low:
                what = f"The edges must rise, but {plain_number(high)} follows {plain_number(low)}."
                raise Fault(
                    what, "Put them in order, each once, with a point for decimals.", "edges", i
                )
        return self

    @property
    def size(self) -> int:
        return len(self.classes) or len(self.edges) + 1

    def renamed(self, swaps: Mapping[str, str]) -> Self:
        return self.model_copy(update={"of": swaps.get(self.of, self.of)})

    def labels(self, edge_goes_up: bool) -> list[str]:
        if self.classes:
            return list(self.classes)
        edges = [plain_number(edge).replace("-", "−") for edge in self.edges]
        inner = [f"{low} to {high}" for low, high in pairwise(edges)]
        if edge_goes_up:
            return [f"below {edges[0]}", *inner, f"{edges[-1]} and above"]
        return [f"{edges[0]} and below", *inner, f"above {edges[-1]}"]

    def along(self, value: float, edge_goes_up: bool) -> float:
        """Give a value's place from 0 to 1, if the bands are all drawn the same size."""
        edges = self.edges
        if not edges:
            return (value + 0.5) / self.size
        band = (bisect_right if edge_goes_up else bisect_left)(edges, value)
        if 0 < band < len(edges):
            return (band + (value - edges[band - 1]) / (edges[band] - edges[band - 1])) / self.size
        # An outer band is open, so it is squeezed to hold any value.
        usual = (
            (edges[-1] - edges[0]) / (len(edges) - 1) if len(edges) > 1 else abs(edges[0]) or 1.0
        )
        beyond = abs(value - edges[0 if band == 0 else -1])
        reach = 0.85 * beyond / (beyond + usual)
        return (1 - reach if band == 0 else band + reach) / self.size

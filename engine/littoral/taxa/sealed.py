"""The checklist of a released rulebook."""

from littoral.taxa.checklist import as_sealed, hierarchy_of

__all__ = ["as_sealed", "hierarchy_of"]

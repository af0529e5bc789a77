"""The word graph, and the two solvers that walk it. `compiled` says whether the C one is in use."""

from wordtrail.words.solver.solver import compiled

__all__ = ["compiled"]

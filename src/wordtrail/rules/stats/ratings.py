"""Ratings, by openskill's Plackett-Luce model, shown on a scale that starts at 1500."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_POINTS_A_MU = 40
PROVISIONAL_MATCHES = 10


class Strength(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(1500 + (self.mu - _MODEL.mu) * _POINTS_A_MU)


def rating_change(mu_change: float) -> int:
    return round(mu_change * _POINTS_A_MU)


def rate(before: Mapping[str, Strength], ranks: Mapping[str, int]) -> dict[str, Strength]:
    teams = [[_MODEL.rating(*strength)] for strength in before.values()]
    after = _MODEL.rate(teams, ranks=[ranks[player] for player in before])
    return {p: Strength(new.mu, new.sigma) for p, (new,) in zip(before, after, strict=True)}

"""The arithmetic of ratings, without a database. docs/ratings.md explains it."""

import itertools
import math
from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull, ThurstoneMostellerFullRating

FORM = 200.0
"""How far one performance strays from a player's strength. As in Elo's scale."""
DRIFT = 15.0
"""How far a strength may have moved since the last result. It keeps old ratings from setting."""
SURE = 175.0


class Skill(NamedTuple):
    """A belief about a strength: its mean and its standard deviation. `Skill()` is a newcomer."""

    mu: float = 1500.0
    sigma: float = 350.0

    @property
    def rounded(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.sigma > SURE


# The default `gamma` damps the gain in certainty, for games of many teams. These are all duels.
_MODEL = ThurstoneMostellerFull(beta=FORM, tau=DRIFT, gamma=lambda *_: 1.0)


def chance(skill: Skill, opponent: Skill) -> float:
    """Returns the chance of beating that player, or solving that puzzle."""
    return _MODEL.predict_win(_teams(skill, opponent))[0]


def opponent_for(skill: Skill, wanted_chance: float) -> float:
    """Returns the strength of a well-known opponent who is beaten that often."""
    return skill.mu - NormalDist().inv_cdf(wanted_chance) * math.hypot(skill.sigma, FORM, FORM)


def after(skill: Skill, opponent: Skill, share: float) -> Skill:
    """`share` is 1 for a win and 0 for a loss. Anything between is that much of a win."""
    teams = _teams(skill, opponent)
    won, lost = (_MODEL.rate(teams, ranks=ranks)[0][0] for ranks in ([1.0, 2.0], [2.0, 1.0]))
    return Skill(
        share * won.mu + (1 - share) * lost.mu, share * won.sigma + (1 - share) * lost.sigma
    )


def shares(places: Sequence[int]) -> Iterator[float]:
    """Returns how much of the rest of a field each one beat, with a tie as half.

    Give the least first.
    """
    behind = len(places)
    for _, group in itertools.groupby(places):
        tied = len(list(group))
        behind -= tied
        yield from [(behind + (tied - 1) / 2) / (len(places) - 1)] * tied


def opponents(field: Sequence[Skill]) -> Iterator[Skill]:
    """Returns, for each player, the rest of the field as one opponent drawn at random from it."""
    rest = len(field) - 1
    total = sum(skill.mu for skill in field)
    squares = sum(skill.mu**2 + skill.sigma**2 for skill in field)
    for skill in field:
        mean = (total - skill.mu) / rest
        yield Skill(mean, math.sqrt((squares - skill.mu**2 - skill.sigma**2) / rest - mean**2))


def _teams(*skills: Skill) -> list[list[ThurstoneMostellerFullRating]]:
    return [[_MODEL.rating(*skill)] for skill in skills]

"""The arithmetic of ratings, without a database. docs/ratings.md explains it.

A field counts as one opponent. Comparing every pair would take time that grows with the square of
the field, and would treat one lucky morning as thousands of separate wins.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from statistics import NormalDist
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull
from openskill.models.weng_lin.common import v, w

FORM = 200.0
"""How far one performance strays from a player's strength. As in Elo's scale."""
DRIFT = 15.0
"""How far a strength may have moved since the last result. It keeps old ratings from setting."""
SURE = 175.0
MOST_FROM_A_FIELD = 150
"""All the races among the same players move a rating by at most this much, up or down."""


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

    def best_with(self, best: int | None) -> int | None:
        """Returns the best rating so far, which a provisional one does not raise."""
        if self.is_provisional:
            return best
        return self.rounded if best is None else max(best, self.rounded)


_MODEL = ThurstoneMostellerFull(beta=FORM)


def chance(skill: Skill, opponent: Skill) -> float:
    """Returns the chance of beating that player, or solving that puzzle."""
    return _MODEL.predict_win([[_MODEL.rating(*skill)], [_MODEL.rating(*opponent)]])[0]


def opponent_for(skill: Skill, wanted_chance: float) -> float:
    """Returns the strength of a well-known opponent who is beaten that often."""
    return skill.mu - NormalDist().inv_cdf(wanted_chance) * math.hypot(skill.sigma, FORM, FORM)


def after(skill: Skill, opponent: Skill, share: float) -> Skill:
    """`share` is 1 for a win and 0 for a loss. Anything between is that much of a win.

    This is the model's duel, from its own `v` and `w`. Its `rate` takes ten times as long.
    """
    variance = skill.sigma**2 + DRIFT**2
    spread = math.sqrt(variance + opponent.sigma**2 + DRIFT**2 + 2 * FORM**2)
    lead, margin = (skill.mu - opponent.mu) / spread, _MODEL.epsilon / spread
    step = share * v(lead, margin) - (1 - share) * v(-lead, margin)
    won, lost = (math.sqrt(1 - variance / spread**2 * w(x, margin)) for x in (lead, -lead))
    sigma = math.sqrt(variance) * (share * won + (1 - share) * lost)
    return Skill(skill.mu + variance / spread * step, sigma)


def limited(old: Skill, new: Skill, gained: int) -> Skill:
    """Holds a change within the limit, given what was `gained` against this field before."""
    start = old.rounded - gained
    return new._replace(
        mu=float(min(max(new.mu, start - MOST_FROM_A_FIELD), start + MOST_FROM_A_FIELD))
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

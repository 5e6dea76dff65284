"""Simulated players of known strength, to see whether their ratings find it."""

import math
import random
import statistics
from typing import NamedTuple

from snowberry.rankings.skill import FORM, Skill, after, opponents, shares

SPREAD = 250
TURNOUT = 0.7
CALLED_AWAY = 0.05


class Recovery(NamedTuple):
    correlation: float
    error: float
    """The root mean square, once ratings and strengths have the same mean."""
    within_two_sigma: float
    provisional: float
    mean: float


class Club:
    def __init__(self, size, seed):
        self._chance = random.Random(seed)
        self.strengths = [self._chance.gauss(1500, SPREAD) for _ in range(size)]

    def play_day(self):
        """The place of each who came. A performance below the deal's bar does not finish."""
        bar, places = self._chance.gauss(1200, 150), {}
        for player, strength in enumerate(self.strengths):
            if self._chance.random() < TURNOUT:
                performance = self._chance.gauss(strength, FORM)
                finishes = performance > bar and self._chance.random() > CALLED_AWAY
                places[player] = -round(performance) if finishes else 0
        return places

    def recovery(self, skills):
        misses = [skill.mu - true for skill, true in zip(skills, self.strengths, strict=True)]
        offset = statistics.fmean(misses)
        return Recovery(
            correlation=statistics.correlation([skill.mu for skill in skills], self.strengths),
            error=math.sqrt(statistics.pvariance(misses)),
            within_two_sigma=statistics.fmean(
                abs(miss - offset) < 2 * skill.sigma
                for miss, skill in zip(misses, skills, strict=True)
            ),
            provisional=statistics.fmean(skill.is_provisional for skill in skills),
            mean=statistics.fmean(skill.mu for skill in skills),
        )

    def ratings_by_day(self):
        """Everyone's, after each further day, by the arithmetic alone."""
        skills = [Skill()] * len(self.strengths)
        while True:
            places = self.play_day()
            order = sorted(places, key=places.get)
            if len(set(places.values())) > 1:
                field = [skills[player] for player in order]
                beaten = shares([places[player] for player in order])
                for player, share, rest in zip(order, beaten, opponents(field), strict=True):
                    skills[player] = after(skills[player], rest, share)
            yield list(skills)

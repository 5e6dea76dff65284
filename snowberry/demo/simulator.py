"""Playing at a chosen moment. The process's clock is moved, so every action is the usual one."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

import time_machine
from django.db import transaction
from django.utils import timezone

from game.log import RESTART
from snowberry.daily.models import Day
from snowberry.daily.starting import start_attempt
from snowberry.deals import actions as deals
from snowberry.deals.drawing import unused_deal
from snowberry.deals.studying import study
from snowberry.demo.own_wins import own_win
from snowberry.demo.playing import Step, briskly, simulate
from snowberry.games.casual import start_casual
from snowberry.play import moves, shapes
from snowberry.play.ending import resign
from snowberry.play.models import Game
from snowberry.players.models import Player

_BATCH = {"race": 1, "daily": 4}
"""Replays of races, and the daily's ghosts, go by when each action arrived. Others need not."""
_OPENING = 9
_BEGINNERS_MS = 3200
"""A beginner takes this long over a move that is already planned, and the best a third of it."""


class Learner(NamedTuple):
    skill: float
    """It runs from 0 to 1, and is the one reached by the present."""
    gain_a_week: float


@dataclass
class Simulator:
    clock: time_machine.Traveller
    present: datetime
    """The real time, at which the simulation ends."""
    chance: random.Random
    learners: dict[Player, Learner]

    def skill_of(self, player: Player) -> float:
        skill, gain_a_week = self.learners[player]
        return max(skill - gain_a_week * ((self.present - timezone.now()) / timedelta(weeks=1)), 0)

    def go_to(self, day: date, hour: float) -> datetime:
        """Some time in that hour. Today's hours are squeezed into the part that has passed."""
        midnight = datetime.combine(day, time(), UTC)
        passed = min(self.present - midnight, timedelta(days=1))
        self.clock.move_to(midnight + passed * (hour + self.chance.random()) / 24)
        return timezone.now()

    def wait(self, seconds: float) -> datetime:
        self.clock.shift(seconds)
        return timezone.now()

    def start_daily(self, player: Player, day: Day, *, relaxed: bool = False) -> Game:
        return start_attempt(player, day, self.go_to(day.date, 7), relaxed=relaxed)[0]

    def play(self, game: Game, skill: float | None = None) -> Game:
        """Plays to a win, or until its player walks away."""
        return self.send(game, self.choose_steps(game, skill))

    def choose_steps(self, game: Game, skill: float | None = None) -> Sequence[Step]:
        skill = self.skill_of(game.player) if skill is None else skill
        if not game.undo:
            skill = (1 + skill) / 2  # Everyone takes more care.
        steps = simulate(game.start, self.chance, skill, undo=game.undo)
        # They see no way to begin a very hard deal, and then find one by luck.
        return steps or (briskly(self._own_win(game)) if game.deal.line else [])

    def win(self, game: Game) -> Game:
        """Wins a studied deal that is winnable. Whoever gets stuck starts again."""
        game = self.play(game)
        return game if game.is_won else self.send(game, briskly([RESTART, *self._own_win(game)]))

    def play_out(self, game: Game, skill: float | None = None) -> Game:
        """Plays to a win or a resignation."""
        game = self.play(game, skill)
        return game if game.is_over else resign(game.player, game.pk, self.wait(20))

    def begin(self, game: Game) -> Game:
        return self.send(game, briskly(self._own_win(game)[:_OPENING]))

    def play_casual(self, player: Player, skill: float | None = None) -> Game:
        deal = deals.offer(unused_deal())
        game = self.play_out(start_casual(player, deal), skill)
        study(deal.pk)
        return game

    @transaction.atomic
    def send(self, game: Game, steps: Sequence[Step]) -> Game:
        """Sends the steps at their player's pace. The clock is left at the last of them."""
        for moment, batch in self.paced(game, steps):
            self.clock.move_to(moment)
            if game.is_final_at(moment):
                break
            game = moves.submit(game.player, game.pk, batch, moment)
        return game

    def paced(self, game: Game, steps: Sequence[Step]) -> Iterator[tuple[datetime, shapes.Batch]]:
        """Yields the steps in batches, each with the moment at which its player sends it."""
        form = self.chance.lognormvariate(0, 0.1)
        pace = _BEGINNERS_MS * form * math.pow(3, -self.skill_of(game.player))
        at, size = game.played_ms, _BATCH.get(game.kind, shapes.MOST_IN_A_BATCH)
        for first in range(0, len(steps), size):
            timed = []
            for do, thought in steps[first : first + size]:
                at += 300 + int(pace * thought * self.chance.lognormvariate(0, 0.5))
                timed.append(shapes.Action(do=do, at=at))
            moment = game.started_at + timedelta(milliseconds=at)
            yield moment, shapes.Batch(seq=game.seq + first, actions=timed)

    def _own_win(self, game: Game) -> list[str]:
        return own_win(game.start, self.chance.getrandbits(32), self.skill_of(game.player))

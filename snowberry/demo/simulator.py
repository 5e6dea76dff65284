"""Playing at a chosen moment. The process's clock is moved, so every action is the usual one."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

import time_machine
from django.db import transaction
from django.utils import timezone

from game.log import RESTART
from snowberry.daily.models import Day
from snowberry.daily.starting import start_attempt
from snowberry.deals import actions as deals
from snowberry.deals.drawing import unused_deal
from snowberry.deals.studying import study
from snowberry.demo.playing import simulate
from snowberry.games.casual import start_casual
from snowberry.play import moves, shapes
from snowberry.play.ending import resign
from snowberry.play.models import Game
from snowberry.players.models import Player

_BATCH = {"race": 1, "daily": 4}
"""Replays of races, and the daily's ghosts, go by when each action arrived. Others need not."""
_OPENING = 9


@dataclass
class Simulator:
    clock: time_machine.Traveller
    present: datetime
    """The real time, at which the simulation ends."""
    chance: random.Random
    skills: dict[Player, float]

    def go_to(self, day: date, hour: float) -> datetime:
        """Some time in that hour. Today's hours are squeezed into the part that has passed."""
        midnight = datetime.combine(day, time(), UTC)
        passed = min(self.present - midnight, timedelta(days=1))
        self.clock.move_to(midnight + passed * (hour + self.chance.random()) / 24)
        return timezone.now()

    def wait(self, seconds: float) -> datetime:
        self.clock.shift(seconds)
        return timezone.now()

    def start_daily(self, player: Player, day: Day) -> Game:
        return start_attempt(player, day, self.go_to(day.date, 7))[0]

    def play(self, game: Game, skill: float | None = None) -> Game:
        """Plays to a win, or until its player walks away."""
        return self.send(game, self.choose_actions(game, skill))

    def choose_actions(self, game: Game, skill: float | None = None) -> Sequence[str]:
        skill = self.skills[game.player] if skill is None else skill
        if not game.undo:
            skill = (1 + skill) / 2  # Everyone takes more care.
        actions = simulate(game.start, self.chance, skill, undo=game.undo)
        # A deal that is too hard for them to begin is played by its known line.
        return actions or game.deal.line.split()

    def win(self, game: Game) -> Game:
        """Wins a studied deal that is winnable. Whoever gets stuck starts again, and plays par."""
        game = self.play(game)
        return game if game.is_won else self.send(game, [RESTART, *game.deal.line.split()])

    def play_out(self, game: Game) -> Game:
        """Plays to a win or a resignation."""
        game = self.play(game)
        return game if game.is_over else resign(game.player, game.pk, self.wait(20))

    def begin(self, game: Game) -> Game:
        return self.send(game, game.deal.line.split()[:_OPENING])

    def play_casual(self, player: Player, skill: float | None = None) -> Game:
        deal = deals.offer(unused_deal())
        game = self.play(start_casual(player, deal), skill)
        study(deal.pk)
        return game

    @transaction.atomic
    def send(self, game: Game, actions: Sequence[str]) -> Game:
        """Sends the actions at their player's pace. The clock is left at the last of them."""
        for moment, batch in self.paced(game, actions):
            self.clock.move_to(moment)
            if game.is_final_at(moment):
                break
            game = moves.submit(game.player, game.pk, batch, moment)
        return game

    def paced(self, game: Game, actions: Sequence[str]) -> Iterator[tuple[datetime, shapes.Batch]]:
        """Yields the actions in batches, each with the moment at which its player sends it."""
        at = game.played_ms + self.chance.randint(2_000, 15_000)
        size = _BATCH.get(game.kind, shapes.MOST_IN_A_BATCH)
        for first in range(0, len(actions), size):
            timed = []
            for do in actions[first : first + size]:
                at += 400 + int(self.chance.lognormvariate(7.9 - self.skills[game.player], 0.9))
                timed.append(shapes.Action(do=do, at=at))
            moment = game.started_at + timedelta(milliseconds=at)
            yield moment, shapes.Batch(seq=game.seq + first, actions=timed)

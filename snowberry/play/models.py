import uuid
from datetime import datetime, timedelta
from typing import NewType

from django.db import models
from django.db.models import Q
from django.utils import timezone

import game as engine
from game.log import Play
from snowberry.deals.models import USUAL_CELLS, Deal
from snowberry.play.terms import Clock, Help
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player

FASTEST_MS_A_MOVE = 250


class Status(models.TextChoices):
    PLAYING = "playing"
    WON = "won"
    ABANDONED = "abandoned"


class Standing(models.TextChoices):
    RANKED = "ranked"
    ASSISTED = "assisted"
    UNRANKED = "unranked"
    HELD = "held"
    LATE = "late"
    REMOVED = "removed"


SET_ASIDE = (Standing.HELD, Standing.UNRANKED)
"""Such a win keeps a streak, and is neither ranked nor rated."""


class Game(models.Model):
    """The log is the record. `seq` to `acted_at` follow from it, and save reading it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=8)
    """The label of the way to play that started it."""
    status = models.CharField(max_length=9, choices=Status, default=Status.PLAYING)
    started_at = models.DateTimeField(default=timezone.now)
    final = models.BooleanField(default=False)
    """Resigned, out of time, or stuck without undo. Any other abandoned game can be resumed."""
    timed_out = models.BooleanField(default=False)
    """Whether it was the time limit that made it final."""
    assisted = models.BooleanField(default=False)
    shared = models.BooleanField(default=False)

    # Its `Terms`.
    clock = models.CharField(max_length=6, choices=Clock, default=Clock.PLAYER.value)
    help = models.CharField(max_length=7, choices=Help, default=Help.FREE.value)
    undo = models.BooleanField(default=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    kept_secret = models.BooleanField(default=False)
    secret_until = models.DateTimeField(null=True, blank=True)
    in_statistics = models.BooleanField(default=True)
    refereed = models.BooleanField(default=False)

    # Set by the way to play, and here because a game's answer has them.
    daily = models.DateField(null=True, blank=True)
    standing = models.CharField(max_length=8, choices=Standing, blank=True)
    accuracy = models.PositiveSmallIntegerField(null=True, blank=True)
    """The coach copies this from the game's grade, once knowing it is no longer help."""

    seq = models.PositiveIntegerField(default=0)
    line = models.TextField(blank=True)
    position = models.JSONField()
    moves = models.PositiveIntegerField(default=0)
    played_ms = models.PositiveBigIntegerField(default=0)
    """The last action's `at`: the player's own clock."""
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    """Up to the last action, on the clock that counts."""
    acted_at = models.DateTimeField(default=timezone.now)
    """When the last action arrived, or else the start. It never goes back, though clocks may."""

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status"),
            models.CheckConstraint(
                condition=Q(final=False) | Q(status=Status.ABANDONED), name="final_is_abandoned"
            ),
            models.CheckConstraint(
                condition=Q(moves__lte=models.F("seq")), name="moves_are_logged"
            ),
        ]
        # No index holds a value that a routine move changes, so PostgreSQL updates it in place.
        indexes = [
            models.Index(fields=["player", "started_at", "id"], name="history"),
            models.Index(fields=["player"], condition=Q(status=Status.PLAYING), name="in_play"),
            # Without the start, SQLite looks for an earlier game of a deal in the whole history.
            models.Index(fields=["deal", "player", "started_at"], name="games_of_a_deal"),
            models.Index(
                fields=["player", "secret_until"],
                condition=Q(kept_secret=True),
                name="secret_games",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} game {self.pk}"

    @property
    def start(self) -> engine.Position:
        return self.deal.layout

    @property
    def is_won(self) -> bool:
        return self.status == Status.WON

    @property
    def is_perfect(self) -> bool:
        """Won in a proved par without help. Undone moves count, so it had no undo either."""
        is_own_win = self.is_won and not self.assisted
        return is_own_win and self.deal.is_fewest(self.moves) and self.standing != Standing.REMOVED

    @property
    def has_undone_moves(self) -> bool:
        return self.moves > len(self.line.split())

    @property
    def server_ms(self) -> int:
        """Returns the time from its start to its last action, on the server's clock."""
        return (self.acted_at - self.started_at) // timedelta(milliseconds=1)

    @property
    def is_implausibly_quick(self) -> bool:
        return self.elapsed_ms < FASTEST_MS_A_MOVE * len(self.line.split())

    def is_final_at(self, moment: datetime) -> bool:
        """A game is final from `ends_at`, even before a worker has stored that."""
        is_late = self.ends_at is not None and moment >= self.ends_at
        return self.final or (is_late and not self.is_won)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.is_final_at(timezone.now())

    def resume(self) -> Play:
        return Play(self.start, self.line.split(), engine.Position.from_json(self.position))


LockedGame = NewType("LockedGame", Game)
"""A game that this transaction has locked, after its player."""


def player_of_locked(game: LockedGame) -> LockedPlayer:
    return LockedPlayer(game.player)


class Action(models.Model):
    """One entry of a game's log. A trigger refuses any change to it."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="actions", db_index=False)
    seq = models.PositiveIntegerField()
    """How many actions were logged before it."""
    do = models.CharField(max_length=7)
    at = models.PositiveBigIntegerField()
    received_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.do


class Result(models.Model):
    """A counted game was won, or was left without a win. Resuming it takes nothing back."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    at = models.DateTimeField()
    won = models.BooleanField()
    elapsed_ms = models.PositiveBigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["player", "cells", "at", "id"], name="results_in_order"),
            models.Index(
                fields=["player", "cells", "elapsed_ms"], condition=Q(won=True), name="win_times"
            ),
        ]

    def __str__(self) -> str:
        return "won" if self.won else "left"


class Totals(models.Model):
    """What a recount of a player's games and results gives, for one count of cells."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    unassisted_wins = models.PositiveIntegerField(default=0)
    best_ms = models.PositiveBigIntegerField(null=True, blank=True)
    """The fastest win without help."""
    times = models.JSONField(default=list)
    """The counts of a histogram of the wins."""
    wins_with_par = models.PositiveIntegerField(default=0)
    moves_over_par = models.BigIntegerField(default=0)
    """In all of those."""
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    last_result_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "statistics"
        constraints = [
            models.UniqueConstraint(fields=["player", "cells"], name="totals_by_cells"),
            models.CheckConstraint(
                condition=Q(won__lte=models.F("played"), unassisted_wins__lte=models.F("won")),
                name="wins_were_played",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.won} of {self.played} won"

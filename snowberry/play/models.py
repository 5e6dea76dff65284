import functools
import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

import game as engine
from game.log import Play
from snowberry.deals.models import Deal
from snowberry.players.models import Player


class Kind(models.TextChoices):
    CASUAL = "casual"
    DAILY = "daily"
    PRACTICE = "practice"


class Status(models.TextChoices):
    PLAYING = "playing"
    WON = "won"
    ABANDONED = "abandoned"


class Standing(models.TextChoices):
    RANKED = "ranked"
    ASSISTED = "assisted"
    HELD = "held"
    LATE = "late"
    REMOVED = "removed"


@functools.lru_cache(maxsize=4096)
def layout_of(deal_id: str) -> engine.Position:
    return engine.Deal.parse(deal_id).layout()


class Game(models.Model):
    """The log is the record. `seq` to `played_ms` follow from it, and save reading it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=8, choices=Kind)
    status = models.CharField(max_length=9, choices=Status, default=Status.PLAYING)
    started_at = models.DateTimeField(default=timezone.now)
    assisted = models.BooleanField(default=False)
    shared = models.BooleanField(default=False)

    daily = models.DateField(null=True, blank=True)
    standing = models.CharField(max_length=8, choices=Standing, blank=True)
    secret_until = models.DateTimeField(null=True, blank=True)
    """Until then its deal has no number, and only its player sees it."""

    seq = models.PositiveIntegerField(default=0)
    line = models.TextField(blank=True)
    position = models.JSONField()
    moves = models.PositiveIntegerField(default=0)
    played_ms = models.PositiveBigIntegerField(default=0)
    """The last action's `at`: the player's own clock."""
    elapsed_ms = models.PositiveBigIntegerField(default=0)
    """The time that counts: the server's for a daily, and otherwise the player's."""

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(kind__in=Kind.values), name="game_kind"),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status"),
            models.CheckConstraint(
                condition=Q(
                    kind=Kind.DAILY, daily__isnull=False, standing__in=["", *Standing.values]
                )
                | (~Q(kind=Kind.DAILY) & Q(daily=None, standing="")),
                name="only_a_daily_has_a_day_and_standing",
            ),
            models.CheckConstraint(
                condition=Q(moves__lte=models.F("seq")), name="moves_are_logged"
            ),
        ]
        # No index holds a column that a move changes, so PostgreSQL updates the row in place.
        indexes = [models.Index(fields=["player", "started_at", "id"], name="history")]

    def __str__(self) -> str:
        return f"{self.kind} game {self.pk}"

    @property
    def start(self) -> engine.Position:
        return layout_of(self.deal_id)

    @property
    def is_won(self) -> bool:
        return self.status == Status.WON

    @property
    def is_counted(self) -> bool:
        """A daily counts from its start, a casual game from its first move, and practice never."""
        return self.kind == Kind.DAILY or (self.kind == Kind.CASUAL and self.moves > 0)

    @property
    def is_secret(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    def resume(self) -> Play:
        return Play(self.start, self.line.split(), engine.Position.from_json(self.position))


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


class Totals(models.Model):
    """What a recount of a player's games gives. Figures that depend on a verdict are not here."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    unassisted_wins = models.PositiveIntegerField(default=0)
    best_ms = models.PositiveBigIntegerField(null=True, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "statistics"
        constraints = [
            models.CheckConstraint(
                condition=Q(won__lte=models.F("played"), unassisted_wins__lte=models.F("won")),
                name="wins_were_played",
            )
        ]

    def __str__(self) -> str:
        return f"{self.won} of {self.played} won"

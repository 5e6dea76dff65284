from django.db import models
from django.db.models import Q

from snowberry.play.models import Game
from snowberry.players.models import Player

ORDER = ("tier", "ms", "tie", "player")


class Score(models.Model):
    """A player's place on one board. The least `tier` leads, then the least `ms`, then `tie`."""

    board = models.CharField(max_length=60)
    player = models.ForeignKey(Player, models.CASCADE, related_name="scores", db_index=False)
    tier = models.IntegerField()
    ms = models.PositiveBigIntegerField()
    tie = models.BigIntegerField()
    listed = models.BooleanField()
    """Its player is neither hidden nor banned, so it is on the public board."""
    # A game goes only with its player, whose scores go first.
    game = models.ForeignKey(
        Game, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_score_a_board")
        ]
        indexes = [
            models.Index(fields=["board", *ORDER], condition=Q(listed=True), name="public_boards")
        ]

    def __str__(self) -> str:
        return f"a score on {self.board}"


class Tally(models.Model):
    """How many listed scores lie in one span of a tier's times. See `tallies`."""

    pk = models.CompositePrimaryKey("board", "width", "tier", "slot", "shard")
    board = models.CharField(max_length=60)
    width = models.PositiveBigIntegerField()
    tier = models.IntegerField()
    slot = models.PositiveBigIntegerField()
    """The span starts at `slot * width` ms."""
    shard = models.PositiveSmallIntegerField()
    count = models.IntegerField()

    def __str__(self) -> str:
        return f"{self.count} on {self.board}"

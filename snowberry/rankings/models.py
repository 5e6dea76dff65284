from django.db import models
from django.db.models import Q

from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.rankings.skill import Skill

ORDER = ("tier", "ms", "tie", "player")


class Score(models.Model):
    """A player's place on one ranking. The least `tier` leads, then the least `ms`, then `tie`."""

    board = models.CharField(max_length=60)
    player = models.ForeignKey(Player, models.CASCADE, related_name="scores", db_index=False)
    tier = models.IntegerField()
    ms = models.PositiveBigIntegerField()
    tie = models.BigIntegerField()
    listed = models.BooleanField()
    """Its player is neither hidden nor banned, so it is on the public ranking."""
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


class RatingKind(models.TextChoices):
    PLAY = "play"
    """From finishing ahead of other players."""
    PUZZLE = "puzzle"


class Rating(models.Model):
    """Only a player with a rated result has one. It changes with its player locked."""

    pk = models.CompositePrimaryKey("player", "kind")
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    kind = models.CharField(max_length=6, choices=RatingKind)
    mu = models.FloatField()
    sigma = models.FloatField()
    results = models.PositiveIntegerField()
    best = models.IntegerField(null=True)
    """The highest that it has been while not provisional."""

    def __str__(self) -> str:
        return f"a {self.kind} rating of {self.skill.rounded}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class RatingChange(models.Model):
    """What one event did to a rating, in the numbers that were shown."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="rating_changes", db_index=False
    )
    kind = models.CharField(max_length=6, choices=RatingKind)
    event = models.CharField(max_length=60)
    at = models.DateTimeField()
    before = models.IntegerField()
    after = models.IntegerField()
    provisional = models.BooleanField()
    share = models.FloatField()
    """How much of the field the player beat. For a puzzle, 1 or 0."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "event"], name="rated_once")]
        indexes = [models.Index(fields=["player", "kind", "id"], name="rating_history")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+} for {self.event}"


class RatedEvent(models.Model):
    """A finishing order that has been handed in. It is rated once it has no batches left."""

    name = models.CharField(max_length=60, unique=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Batch(models.Model):
    """Some of an event's players, still to be rated. It goes in the transaction that rates them."""

    event = models.ForeignKey(RatedEvent, models.CASCADE, related_name="batches")
    entries = models.JSONField()
    """For each: the player's id, their share, and the rest of the field's mu and sigma."""

    def __str__(self) -> str:
        return f"a batch of {self.event}"

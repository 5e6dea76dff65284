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
    is_regular = models.BooleanField(db_default=False, default=False)
    """Its ranking can show only regulars, and its player was one on earning it."""
    # A game goes only with its player, whose scores go first.
    game = models.ForeignKey(
        Game, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board"], name="one_score_a_board")
        ]
        indexes = [
            models.Index(fields=["board", *ORDER], condition=Q(listed=True), name="public_boards"),
            models.Index(
                fields=["board", *ORDER],
                condition=Q(listed=True, is_regular=True),
                name="regulars_boards",
            ),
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
    turn = models.BigIntegerField(db_default=0)
    """The id of its `RatedEvent`, or 0 for a puzzle. A history goes by this, and then by id."""
    at = models.DateTimeField()
    before = models.IntegerField()
    after = models.IntegerField()
    provisional = models.BooleanField()
    share = models.FloatField()
    """How much of the field the player beat. For a puzzle, 1 or 0."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "event"], name="rated_once")]
        indexes = [models.Index(fields=["player", "kind", "turn", "id"], name="rating_history")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+} for {self.event}"


class RatedEvent(models.Model):
    """A finishing order that has been handed in. Events are rated in the order of their ids."""

    name = models.CharField(max_length=60, unique=True)
    at = models.DateTimeField()
    is_limited = models.BooleanField(default=False)
    """Its players could meet as often as they liked, so `skill.limited` applies."""
    field = models.CharField(max_length=64, blank=True, db_index=True)
    """For a limited event, a digest of who was rated in it."""
    places = models.JSONField(null=True)
    """Pairs of a player's id and place. Release 2.0 stored none."""

    def __str__(self) -> str:
        return self.name


class DueEvent(models.Model):
    """A reason to rate an event. Rows are only added, so a ruling waits for no worker's lock."""

    name = models.CharField(max_length=60)
    is_new = models.BooleanField(default=False)
    places = models.JSONField(default=list)
    """What a ruling changed, in case the account is deleted before a worker comes."""

    def __str__(self) -> str:
        return f"{self.name} is due"


class Estimate(models.Model):
    """A rating from play, exactly as one event left it. `Rating` is a copy of the latest.

    It outlives its account, under an id that then leads to nobody. Without it, a correction would
    also move everyone who had met that player.
    """

    pk = models.CompositePrimaryKey("player_id", "turn")
    player_id = models.BigIntegerField()
    turn = models.BigIntegerField()
    """The id of its `RatedEvent`."""
    mu = models.FloatField()
    sigma = models.FloatField()
    results = models.PositiveIntegerField()
    best = models.IntegerField(null=True)
    gain = models.IntegerField()

    def __str__(self) -> str:
        return f"{self.mu:.0f} after event {self.turn}"


class Batch(models.Model):
    """Some of an event's players, still to be rated. It goes in the transaction that rates them."""

    event = models.ForeignKey(RatedEvent, models.CASCADE, related_name="batches")
    entries = models.JSONField()
    """For each: the player's id and, unless they are left out, their share and their opponent."""

    def __str__(self) -> str:
        return f"a batch of {self.event}"

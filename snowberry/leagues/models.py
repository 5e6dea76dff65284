from django.db import models

from snowberry.membership.models import LONGEST_NAME, League, Membership, new_token
from snowberry.play.models import Game
from snowberry.players.models import Player

__all__ = ["Champion", "Reaction", "Weight", "new_token"]  # A migration names the last.


class Reaction(models.Model):
    """A reaction to a member's result on a day. It goes when either of them leaves the league."""

    giver = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Membership, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    kind = models.CharField(max_length=10)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["receiver", "day", "giver"], name="one_reaction_each")
        ]

    def __str__(self) -> str:
        return f"{self.kind} on {self.day}"


class Champion(models.Model):
    """Who led a league's standings when a week closed. It outlives the league and the account."""

    league = models.ForeignKey(
        League, models.SET_NULL, null=True, related_name="champions", db_index=False
    )
    league_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    """Set when the league is deleted."""
    monday = models.DateField()
    rivals = models.ManyToManyField(Player, related_name="titles_contested")
    """The members at the close, the champion among them."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """Null if the account was deleted, or while no win of the week is ranked."""
    wins = models.PositiveSmallIntegerField()
    total_ms = models.PositiveBigIntegerField()
    gone_wins = models.PositiveSmallIntegerField(default=0)
    gone_ms = models.PositiveBigIntegerField(default=0)
    """These are the best result among the rivals whose accounts have been deleted."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "monday"], name="one_champion_a_week")
        ]

    def __str__(self) -> str:
        return f"champion of the week of {self.monday}"


class Weight(models.Model):
    """What accuracy divides by, for a win with undone moves. Unlike par, it never changes.

    A game's grade has the same figure, but grading stops in a rush, when a league's day is read.
    """

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    moves = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.moves} moves"

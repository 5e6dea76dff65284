"""Leagues and their members. Both are stored under the label of the `leagues` app."""

import secrets
import uuid

from django.db import models
from django.utils import timezone

from snowberry.players.models import Player

LONGEST_NAME = 60
INVITE_LENGTH = 22


def new_token() -> str:
    return secrets.token_urlsafe(16)


class League(models.Model):
    """Its properties expect the members to be prefetched, as `membership.queries` gives them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    owner = models.ForeignKey(Player, models.PROTECT, related_name="+")
    invite = models.CharField(max_length=INVITE_LENGTH, unique=True, default=new_token)
    is_pair = models.BooleanField(default=False, editable=False)
    """It was made to compare with one person, and is not called a league until a third joins."""
    open_week = models.DateField(null=True, blank=True, editable=False, db_index=True)
    """The Monday of its first week that is not decided yet. Null until a worker has looked."""

    class Meta:
        app_label = "leagues"

    def __str__(self) -> str:
        return self.name

    @property
    def member_ids(self) -> frozenset[int]:
        return frozenset(each.player_id for each in self.memberships.all())

    @property
    def active_ids(self) -> list[int]:
        """The members who are not banned, longest-standing first."""
        return [each.player_id for each in self.memberships.all() if each.player.is_active]

    @property
    def acting_owner_id(self) -> int:
        """While the owner is banned, the longest-standing member stands in."""
        active = self.active_ids
        return self.owner_id if self.owner_id in active or not active else active[0]


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "leagues"
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="joined_once")]

    def __str__(self) -> str:
        return f"{self.player} in {self.league}"

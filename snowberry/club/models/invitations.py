import secrets
import uuid
from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.membership.models import League
from snowberry.players.models import Player

LONGEST_NOTE = 60
SHEET_LIFETIME = timedelta(days=1)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def has_admin() -> bool:
    return Player.objects.filter(Q(is_staff=True) | Q(is_superuser=True)).exists()


def _is_usable() -> Q:
    return Q(Q(is_for_many=True) | Q(uses=0), ends_at__gt=timezone.now())


class Invitations(models.QuerySet["Invitation"]):
    def usable(self) -> "Invitations":
        return self.filter(_is_usable())

    def usable_first(self) -> "Invitations":
        return self.alias(is_open=_is_usable()).order_by("-is_open", "-made_at", "pk")


class Invitation(models.Model):
    """A link with which someone signs up. Withdrawing it brings its end forward."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    token = models.CharField(max_length=22, unique=True, default=new_token)
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    """It reminds the host whom the link was for. Nobody else sees it."""
    is_for_many = models.BooleanField(default=False)
    league = models.ForeignKey(League, models.SET_NULL, null=True, related_name="+")
    makes_admin = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField()
    uses = models.PositiveIntegerField(default=0)
    """This also counts the accounts that have since been deleted."""
    used_by = models.ManyToManyField(Player, related_name="+")

    objects = Invitations.as_manager()

    def __str__(self) -> str:
        return f"an invitation until {self.ends_at}"

    @property
    def path(self) -> str:
        return f"/invitation/{self.token}/"

    @property
    def is_used_up(self) -> bool:
        return self.uses > 0 and not self.is_for_many

    @property
    def is_usable(self) -> bool:
        is_over = self.is_used_up or self.ends_at <= timezone.now()
        return not (is_over or (self.makes_admin and has_admin()))


class CardSheet(models.Model):
    """The cards of one list of names. They are kept for a day, in case the printing goes wrong."""

    id = models.UUIDField(primary_key=True)
    made_at = models.DateTimeField(default=timezone.now)
    codes = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"cards of {self.made_at}"

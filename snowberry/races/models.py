import uuid
from datetime import datetime, timedelta
from typing import Literal, NamedTuple, NewType

from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS, Deal
from snowberry.membership.models import League
from snowberry.platform.wording import t
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.players.names import LONGEST_NAME
from snowberry.timetable import LONGEST_TITLE

COUNTDOWN = timedelta(seconds=5)
EVENT_PREFIX = "race "
"""With its id, this names a race in the ratings."""
GUEST_SUFFIX = " (guest)"
"""It is stored after a nickname that an account in the race has too. No account's has brackets."""

State = Literal["lobby", "countdown", "running", "finished"]
Pace = Literal["gentle", "steady", "brisk"]


class Race(models.Model):
    """Its state follows from its times, so it starts and ends with no worker's help."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    public = models.BooleanField(default=False)
    league = models.ForeignKey(
        League, models.SET_NULL, null=True, blank=True, related_name="races", db_index=False
    )
    former_league = models.UUIDField(null=True, blank=True)
    """The id of its league, once that is deleted. The race stays private to those who raced."""
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(null=True, blank=True)
    """When its settings were last changed, if they have been."""

    deals = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=6, blank=True)
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    undo = models.BooleanField(default=True)
    visitors = models.BooleanField(default=False, db_default=False)
    """On a site for members, anyone with the link can join it or watch."""

    scheduled = models.BooleanField(default=False)
    """A tournament: it starts by itself, and can be joined late."""
    starts_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    """Set when its results are stored."""
    host_seen_at = models.DateTimeField(default=timezone.now)

    rematch_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    evening = models.UUIDField(default=uuid.uuid4, db_index=True)
    """The same for a race and all its rematches."""
    round = models.PositiveIntegerField(default=1)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(starts_at=None, ends_at=None, scheduled=False, finished_at=None)
                | Q(starts_at__isnull=False, ends_at__isnull=False),
                name="race_has_both_times",
            )
        ]
        indexes = [
            models.Index(fields=["starts_at"], condition=Q(finished_at=None), name="open_races"),
            models.Index(fields=["ends_at"], condition=Q(scheduled=True), name="tournament_ends"),
            models.Index(fields=["league", "starts_at"], name="races_of_a_league"),
            models.Index(
                fields=["league", "starts_at"],
                condition=Q(finished_at=None),
                name="open_races_of_a_league",
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"Race {self.pk.hex[:8]}"

    @property
    def topic(self) -> str:
        return f"race.{self.pk}"

    @property
    def event(self) -> str:
        return f"{EVENT_PREFIX}{self.pk}"

    @property
    def is_for_league(self) -> bool:
        """Whether it was made for a league, even one that has since been deleted."""
        return bool(self.league_id or self.former_league)

    @property
    def is_league_tournament(self) -> bool:
        return self.scheduled and self.is_for_league

    @property
    def runs_to_limit(self) -> bool:
        """The site's tournaments and a league's stay open for latecomers, whoever is done."""
        return self.is_league_tournament or (self.scheduled and self.public)

    @property
    def needs_host(self) -> bool:
        """The site runs its own races, and a league's owner runs its tournaments."""
        return not self.runs_to_limit and (self.scheduled or self.starts_at is None)

    @property
    def span(self) -> tuple[datetime, datetime]:
        """Its start and its time limit, once it has them."""
        assert self.starts_at
        assert self.ends_at
        return self.starts_at, self.ends_at

    def start_at(self, moment: datetime) -> None:
        self.starts_at, self.ends_at = moment, moment + timedelta(minutes=self.minutes)

    def state_at(self, now: datetime) -> State:
        if self.starts_at is None or self.ends_at is None:
            return "lobby"
        if self.finished_at or now >= self.ends_at:
            return "finished"
        if now >= self.starts_at:
            return "running"
        return "lobby" if self.scheduled and now < self.starts_at - COUNTDOWN else "countdown"

    def is_open_at(self, now: datetime) -> bool:
        """Says whether it can be joined."""
        state = self.state_at(now)
        return state != "finished" and (self.scheduled or state != "running")


LockedRace = NewType("LockedRace", Race)
"""A race that this transaction has locked, or has just made."""


class RaceDeal(models.Model):
    """One of a race's deals, for one count of cells. A handicap gives the same cards several."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="drawn", db_index=False)
    index = models.PositiveSmallIntegerField()
    cells = models.PositiveSmallIntegerField()
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "index", "cells"], name="race_deal_drawn_once")
        ]

    def __str__(self) -> str:
        return f"Deal {self.index + 1}"


class Who(NamedTuple):
    """What an entrant is called by."""

    nickname: str
    pace: str
    username: str | None = None
    is_guest: bool | None = None
    is_active: bool | None = None
    hidden: bool | None = None

    @property
    def kind(self) -> Literal["account", "guest", "computer", "gone"]:
        if self.pace:
            return "computer"
        return "gone" if not self.is_active else "guest" if self.is_guest else "account"

    def name_in(self, race: Race) -> str:
        """Returns the name in the reader's language."""
        if self.kind == "computer":
            return t("Computer {number}", number=self.nickname)
        if self.kind == "gone":
            return t("Former player")
        if self.kind == "account":
            return t("Hidden player") if self.hidden and race.public else str(self.username)
        if self.nickname.endswith(GUEST_SUFFIX):
            return t("{name} (guest)", name=self.nickname.removesuffix(GUEST_SUFFIX))
        return self.nickname or t("Guest")


class EntryStatus(models.TextChoices):
    ENTERED = "entered"
    """They have deals left to play, or had when the time ran out."""
    DONE = "done"
    """They have won or resigned every deal."""
    LEFT = "left"
    """They have left, and keep their result. A rematch does not bring them along."""
    LEFT_LATE = "left_late"
    """They left after the time had run out on them, so they never were done."""
    WITHDRAWN = "withdrawn"
    """They left before they had cards. The row keeps their handicap, should they come back."""
    REMOVED = "removed"
    """The host has removed them. The row keeps them from coming back."""


DONE = (EntryStatus.DONE, EntryStatus.LEFT)
"""Nobody waits for these entrants."""
IN_FIELD = (EntryStatus.ENTERED, *DONE, EntryStatus.LEFT_LATE)


class Entry(models.Model):
    """Someone's place in a race. It stays, without a name, when their account goes."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="race_entries", db_index=False
    )
    nickname = models.CharField(max_length=LONGEST_NAME, blank=True)
    """A guest's name, or a computer's number."""
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    """When they last had the running race open, or else when they joined."""
    began_as_guest = models.BooleanField(default=False)
    """They signed in after they were dealt cards, which is too late to be rated."""
    cells = models.PositiveSmallIntegerField(null=True, blank=True)
    """A handicap: fewer than the race's."""
    is_host = models.BooleanField(default=False)
    status = models.CharField(max_length=9, choices=EntryStatus, default=EntryStatus.ENTERED)

    pace = models.CharField(max_length=12, blank=True)
    """Set for a computer only."""
    script = models.JSONField(default=list, blank=True)
    """A computer's moves in each deal, as `[ms since the race began, move, cards home]`."""

    # These follow from its games that are over.
    played = models.PositiveSmallIntegerField(default=0)
    won = models.PositiveSmallIntegerField(default=0)
    held = models.PositiveSmallIntegerField(default=0)
    elapsed_ms = models.PositiveIntegerField(default=0)
    cards_home = models.PositiveSmallIntegerField(default=0)
    acted_at = models.DateTimeField(null=True, blank=True)
    """When the last of them ended, or the player left."""

    # Stored at the finish, for those who took part.
    rank = models.PositiveIntegerField(null=True, blank=True)
    beaten = models.PositiveIntegerField(default=0)
    """How many finished behind."""

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["race", "player"], name="race_entered_once"),
            models.UniqueConstraint(fields=["race"], condition=Q(is_host=True), name="one_host"),
            models.CheckConstraint(
                condition=Q(pace="") | Q(player=None), name="computer_is_no_player"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "id"], name="entries_in_order"),
            models.Index(fields=["player"], condition=Q(rank=None), name="unranked_entries"),
        ]

    def __str__(self) -> str:
        return self.who.name_in(self.race)

    @property
    def who(self) -> Who:
        known = [getattr(self.player, name) for name in Who._fields[2:]] if self.player else []
        return Who(self.nickname, self.pace, *known)


class Leg(models.Model):
    """An entrant's game of one of the deals."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="legs", db_index=False)
    index = models.PositiveSmallIntegerField()
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        verbose_name = "race game"
        constraints = [models.UniqueConstraint(fields=["entry", "index"], name="leg_dealt_once")]

    def __str__(self) -> str:
        return f"Deal {self.index + 1}"


class Seeker(models.Model):
    """Someone who asked to race now, and the race that was found for them."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    since = models.DateTimeField()
    seen_at = models.DateTimeField()
    race = models.ForeignKey(Race, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"waiting since {self.since}"

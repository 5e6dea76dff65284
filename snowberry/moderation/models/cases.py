from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.play.models import Game
from snowberry.players.models import Player


class Case(models.Model):
    """A win, or a player, for a moderator to look at. It changes with its player locked."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="cases")
    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="+")
    """This is the win. A case without one is about its player, such as their name."""
    strength = models.PositiveSmallIntegerField(default=0)
    """This is the sum of its evidence's strengths. Reports add nothing to it."""
    is_open = models.BooleanField(default=True)
    since = models.DateTimeField(default=timezone.now)
    """This is when it was last opened or closed."""
    look_asked_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=Q(game=None, is_open=True), name="one_case_a_player"
            )
        ]
        indexes = [
            models.Index(fields=["strength", "id"], condition=Q(is_open=True), name="queue"),
            models.Index(fields=["is_open", "since"], name="cases_by_age"),
        ]

    def __str__(self) -> str:
        return f"case {self.pk}"

    @property
    def awaits_look(self) -> bool:
        """A request ends when its case closes, so one that nobody saw can be made again."""
        return self.is_open and self.look_asked_at is not None

    @property
    def last_decision(self) -> "Decision | None":
        """Returns the latest one that has not been undone."""
        return self.decisions.filter(undone_at=None).last()


class Code(models.TextChoices):
    """The kinds of evidence. Each one's note names its arguments."""

    LIKE_SOLVER = "like_solver"
    """`percent` of its moves are in a line from `source`: hint, review, analysis or command."""
    LIKE_WIN = "like_win"
    """`percent` of its moves are in the earlier win that is the evidence's `other_game`."""
    TOO_QUICK = "too_quick"
    """Its moves took `ms` each."""
    NO_FIRST_LOOK = "no_first_look"
    """The first move came `ms` after the cards."""
    EVEN_PACE = "even_pace"
    LEAP = "leap"
    """The player usually takes `usual_ms`."""
    NEW_ACCOUNT = "new_account"
    """The account was `hours` old."""
    SAME_BROWSER = "same_browser"
    """The browser had opened this deal under another name, perhaps in `other_game`."""


class Evidence(models.Model):
    """One thing that the site noticed about a win, as a code and its arguments."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="evidence", db_index=False)
    code = models.CharField(max_length=20, choices=Code)
    arguments = models.JSONField(default=dict)
    strength = models.PositiveSmallIntegerField()
    """From 1, which is common in honest wins, to 100, which chance does not explain."""
    line = models.TextField(blank=True)
    """This is the solver's line that the win resembles, from the deal."""
    other_game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    """Another player's moves are not copied here, so that they go with that player."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "code"], name="noticed_once")]

    def __str__(self) -> str:
        return self.code


class Report(models.Model):
    """A player's word about a case. Nobody is shown who made it."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    reason = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["case", "reporter"], name="reported_once")]

    def __str__(self) -> str:
        return f"a report in {self.case_id}"


class Verdict(models.TextChoices):
    RELEASE = "release"
    """Nothing is wrong: a win has the standing that it earned, and a name stays."""
    REMOVE = "remove"
    BAR = "bar"
    """The player is barred from ranked play, and the case's win is removed."""
    RENAME = "rename"
    UNRANK = "unrank"
    """Only the site gives this, to a held win that nobody looked at."""


class Decision(models.Model):
    """One entry of the log. Undoing it marks it, and does not delete it."""

    case = models.ForeignKey(Case, models.CASCADE, related_name="decisions")
    verdict = models.CharField(max_length=7, choices=Verdict)
    moderator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    is_automatic = models.BooleanField(default=False)
    """The site decided, since no moderator did in time."""
    at = models.DateTimeField(default=timezone.now)
    standing_before = models.CharField(max_length=8, blank=True)
    name_before = models.TextField(blank=True)
    undone_at = models.DateTimeField(null=True)
    undone_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.verdict} in case {self.case_id}"

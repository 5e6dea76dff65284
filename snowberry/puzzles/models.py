from django.db import models
from django.db.models import Q
from django.utils import timezone

from game import Line, Position, parse_line
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.rankings.skill import Skill
from solver import Budget, Verdict, solve
from solver.analysis import puzzles
from solver.analysis.puzzles import Kind, Theme

QUICKLY = Budget(nodes=20_000)


class Purpose(models.TextChoices):
    RATED = "rated"
    DRILL = "drill"
    RETRY = "retry"
    """Of a puzzle or a drill. It changes nothing."""


class PuzzleResult(models.TextChoices):
    SOLVED = "solved"
    FAILED = "failed"


class Exercise(models.Model):
    """What a puzzle and a drill have in common."""

    kind = models.CharField(max_length=6, choices={each.value: each.value for each in Kind})
    board = models.JSONField()
    goal = models.PositiveSmallIntegerField()
    solution = models.TextField()
    themes = models.CharField(max_length=60, blank=True)
    """With spaces between them, and the main one first."""

    class Meta:
        abstract = True

    @property
    def value(self) -> puzzles.Puzzle:
        themes = tuple(map(Theme, self.themes.split()))
        position, solution = Position.from_json(self.board), parse_line(self.solution)
        return puzzles.Puzzle(Kind(self.kind), position, self.goal, solution, themes)


class Puzzle(Exercise):
    rating = models.FloatField()
    sigma = models.FloatField()
    """How far the rating may be from the truth."""

    class Meta:
        # With the themes in it, looking for a rare one reads no rows in vain.
        indexes = [models.Index(fields=["kind", "rating", "themes"], name="puzzles_by_rating")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    @property
    def skill(self) -> Skill:
        return Skill(self.rating, self.sigma)


class _Unproved(puzzles.Puzzle):
    """Unlike a mined position, a player's own may be too hard to judge while a move waits."""

    def win_from(self, position: Position, moves: int) -> Line | None:
        found = solve(position, QUICKLY)
        return None if found.verdict == Verdict.LOST else found.line


class Drill(Exercise):
    """A position in which its player threw a win away. Nobody else is given it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills", db_index=False)
    source = models.ForeignKey(Game, models.CASCADE, related_name="+")
    seq = models.PositiveIntegerField()
    """Of `source`, just after the losing move."""
    key = models.CharField(max_length=13)
    """A digest of `board`."""
    streak = models.PositiveSmallIntegerField(default=0)
    """How often it has been solved since it was last failed."""
    due_at = models.DateTimeField(null=True, blank=True)
    """Null once it is learned."""
    dead_end_seq = models.PositiveIntegerField(null=True, blank=True)
    """Of `source`, if it was last looked at while still in play, with no win left."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="drilled_once")]
        indexes = [models.Index(fields=["player", "due_at", "source"], name="drills_due")]

    def __str__(self) -> str:
        return f"drill {self.pk}"

    @property
    def value(self) -> puzzles.Puzzle:
        proved = super().value
        return _Unproved(proved.kind, proved.position, proved.goal, proved.solution)


class PuzzleAttempt(models.Model):
    """One try at a puzzle or a drill. It has the id of the game that it is played as."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, null=True, related_name="attempts")
    drill = models.ForeignKey(Drill, models.CASCADE, null=True, related_name="attempts")
    purpose = models.CharField(max_length=5, choices=Purpose, default=Purpose.RATED.value)
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    result = models.CharField(max_length=6, choices=PuzzleResult, blank=True)
    """Empty while it is open."""
    decided_at = models.PositiveIntegerField(null=True, blank=True)
    """The move that solved or failed it, counted from 1. Null if it was given up."""

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(puzzle__isnull=False, drill__isnull=True)
                | Q(puzzle__isnull=True, drill__isnull=False),
                name="puzzle_or_drill",
            ),
            models.UniqueConstraint(
                fields=["player", "puzzle"], condition=Q(purpose="rated"), name="never_a_repeat"
            ),
            models.UniqueConstraint(
                fields=["player"], condition=Q(purpose="rated", result=""), name="one_open_puzzle"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "started_at"], name="puzzle_attempts_in_order"),
            # With the result in it, a player's record is counted without reading a row.
            models.Index(
                fields=["player", "purpose", "started_at", "result"], name="puzzle_record"
            ),
        ]

    def __str__(self) -> str:
        return f"a {self.purpose} attempt"

    @property
    def event(self) -> str:
        """Its name among the changes of a rating."""
        return f"puzzle {self.pk}"

    @property
    def exercise(self) -> Puzzle | Drill:
        found = self.puzzle or self.drill
        assert found, "`puzzle_or_drill` sees to that."
        return found

import base64
import functools
import hashlib
import json
from dataclasses import replace

from django.db import models
from django.db.models import Q

import game
from solver import Verdict
from solver.analysis.difficulty import Level

USUAL_CELLS = 4
FEWER_CELLS = range(USUAL_CELLS)
TYPED = Q(board__isnull=False, dealt_from="")
"""The deals that have no number."""


@functools.lru_cache(maxsize=4096)
def _dealt(number: str) -> game.Position:
    return game.Deal.parse(number).layout()


def layout_of(number: game.Deal, cells: int) -> game.Position:
    return replace(number.layout(), cells=(None,) * cells)


def numbered(number: str) -> Q:
    """Returns the deals with that number's cards, whatever their cells."""
    return Q(pk=number) | Q(cells__in=FEWER_CELLS, dealt_from=number)


class Deal(models.Model):
    """What a game starts from, cells included, and what the solver knows of it."""

    id = models.CharField(primary_key=True, max_length=13)
    """Its number, or a digest if it has a `board`."""
    board = models.JSONField(null=True, blank=True)
    """The position, for a start that is not a number's usual one."""
    dealt_from = models.CharField(max_length=13, blank=True)
    """The number whose cards `board` has, with fewer cells."""
    cells = models.PositiveSmallIntegerField(default=USUAL_CELLS)
    verdict = models.CharField(
        max_length=8, choices={v.value: v.value for v in Verdict}, default=Verdict.UNKNOWN.value
    )
    line = models.TextField("shortest line found", blank=True)
    at_least = models.PositiveSmallIntegerField(default=0)
    """No win has fewer moves."""
    level = models.CharField(max_length=6, blank=True, choices={v.value: v.value for v in Level})
    is_studied = models.BooleanField(default=False)
    proof_asked_at = models.DateTimeField(null=True, blank=True)
    """Set while it waits for its par to be proved."""
    proof_seconds = models.FloatField(default=0)
    """Of CPU time, in all its tries."""
    is_par_final = models.BooleanField(default=False)
    """Proved, or given up."""
    in_pool = models.BooleanField(default=False)
    reserved = models.BooleanField(default=False)
    """It was drawn for a ranking, and `fairplay` keeps it secret."""
    reserved_until = models.DateTimeField(null=True, blank=True)
    """When that ends by itself. Without it, whoever reserved the deal releases it."""

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(in_pool=False) | Q(verdict="winnable", reserved=False),
                name="pool_is_winnable_and_free",
            )
        ]
        indexes = [
            models.Index(fields=["cells", "level"], condition=Q(in_pool=True), name="pool"),
            models.Index(fields=["cells", "dealt_from"], name="numbers_by_cells"),
            models.Index(fields=["id"], condition=Q(is_studied=False), name="deals_to_study"),
            models.Index(
                fields=["proof_asked_at"],
                condition=Q(proof_asked_at__isnull=False),
                name="deals_to_prove",
            ),
            models.Index(
                fields=["reserved_until"],
                condition=Q(reserved_until__isnull=False),
                name="reserved_deals",
            ),
        ]

    def __str__(self) -> str:
        return "a reserved deal" if self.reserved else self.id

    @classmethod
    def of_position(cls, position: game.Position, dealt_from: str = "") -> "Deal":
        """Returns the deal of a position, not yet saved."""
        board = position.to_json()
        digest = hashlib.blake2b(json.dumps([board, dealt_from]).encode(), digest_size=9).digest()
        key = "+" + base64.urlsafe_b64encode(digest).decode()  # No number starts with a plus.
        return cls(id=key, board=board, dealt_from=dealt_from, cells=len(position.cells))

    @property
    def number(self) -> str | None:
        return self.dealt_from or None if self.board else self.id

    @property
    def is_typed(self) -> bool:
        return self.number is None

    @property
    def layout(self) -> game.Position:
        """Returns the cards as dealt, before settling."""
        return game.Position.from_json(self.board) if self.board else _dealt(self.id)

    @property
    def par(self) -> int | None:
        return len(self.line.split()) or None

    @property
    def is_par_proved(self) -> bool:
        return self.par == self.at_least

    def is_fewest(self, moves: int | None) -> bool:
        """Says whether that many moves are proved to be the fewest that win it."""
        return self.is_par_proved and moves == self.par


class ReservedColumn(models.Model):
    """One column of a reserved deal, by which a typed copy of the deal is found."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="+")
    ranks = models.CharField(max_length=3)
    """Those of its most buried cards."""

    class Meta:
        indexes = [models.Index(fields=["ranks", "deal"], name="reserved_columns")]

    def __str__(self) -> str:
        return "a column of a reserved deal"

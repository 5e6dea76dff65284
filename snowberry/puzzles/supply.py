"""Keeping puzzles in stock: for a newcomer, and for each player as they use them up.

A puzzle's first rating comes from the share of the solver's fallible players who fail it. That
scale has not been fitted to people, and each rated attempt corrects it.
"""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game import format_line
from snowberry.fairplay.likeness import comes_from
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.jobs.giving_way import PlayerWatch
from snowberry.puzzles.models import Purpose, Puzzle, PuzzleAttempt
from snowberry.rankings import models as rankings
from snowberry.rankings.ratings import skills_of
from snowberry.rankings.skill import Skill, opponent_for
from solver.analysis import puzzles
from solver.analysis.mining import mine
from solver.analysis.puzzles import THEMES_OF, Kind, Theme

NEWCOMER = 0
"""No player has this id, so it has the first rating and has seen nothing."""
SOLVED_SHARE = 0.75

AHEAD = 12
"""Unseen puzzles of each kind, within `NEAR` of the rating that suits a player."""
NEAR = 150
AHEAD_IN_A_THEME = 4
NEAR_IN_A_THEME = 300
MINED_RATINGS = {Kind.FINISH: (900, 1700), Kind.ESCAPE: (1100, 1700)}
"""Few first ratings lie beyond these, so a player beyond them is stocked with the nearest."""
_CHECKED_EVERY = 4
STILL_PLAYING = timedelta(minutes=3)
"""Nothing says that a puzzle of some rating will ever be found, so the search for one has an end:
this long after a player took their last puzzle, or for newcomers once there are `PLENTY`."""
PLENTY = 1000
GAMES_A_TURN = {Kind.FINISH: 40, Kind.ESCAPE: 10}
"""About a quarter of a second of each, after which the stock is counted again."""

_FALLIBLE_PLAYER = {Kind.FINISH: Skill(1250, 0), Kind.ESCAPE: Skill(1600, 0)}
"""A tight position has few lines, which helps a search far more than a person."""
_USUAL_MOVES = 6
_POINTS_A_MOVE = 60
"""A longer line is harder for a person to hold in mind, and no harder for a search."""
_FIRST_SIGMA = 200.0

_REST = timedelta(seconds=2)


@dataclass(frozen=True)
class Stock:
    """The puzzles of a kind, and perhaps a theme, that a player has yet to see."""

    player_id: int
    kind: Kind
    theme: Theme | None = None

    @property
    def puzzles(self) -> QuerySet[Puzzle]:
        seen = PuzzleAttempt.objects.filter(
            player=self.player_id, puzzle=OuterRef("pk"), purpose=Purpose.RATED
        )
        unseen = Puzzle.objects.filter(~Exists(seen), kind=self.kind)
        return unseen.filter(themes__contains=self.theme) if self.theme else unseen

    def is_short(self, rating: float | None) -> bool:
        """Says whether too few puzzles are near that rating, or without one, too few in all."""
        wanted, near = (AHEAD_IN_A_THEME, NEAR_IN_A_THEME) if self.theme else (AHEAD, NEAR)
        suitable = self.puzzles
        if rating is not None:
            lowest, highest = MINED_RATINGS[self.kind]
            middle = min(max(rating, lowest), highest)
            suitable = suitable.filter(rating__range=(middle - near, middle + near))
        return suitable[:wanted].count() < wanted


def stocks_for(player_id: int, kind: Kind | None, theme: Theme | None) -> list[Stock]:
    """Without a kind, this returns one stock for each kind that has the theme."""
    kinds = [kind] if kind else [each for each in Kind if theme in (None, *THEMES_OF[each])]
    return [Stock(player_id, each, theme) for each in kinds]


def rating_for(player_id: int) -> float:
    """Returns the rating of the puzzles that suit a player."""
    return opponent_for(skills_of([player_id], rankings.RatingKind.PUZZLE)[player_id], SOLVED_SHARE)


def first_rating(puzzle: puzzles.Puzzle) -> Skill:
    solved_share = min(max(1 - puzzle.difficulty, 0.05), 0.95)
    for_length = _POINTS_A_MOVE * (len(puzzle.solution) - _USUAL_MOVES)
    rating = opponent_for(_FALLIBLE_PLAYER[puzzle.kind], solved_share)
    return Skill(rating + for_length, _FIRST_SIGMA)


def store(puzzle: puzzles.Puzzle) -> Puzzle:
    rating, sigma = first_rating(puzzle)
    return Puzzle.objects.create(
        kind=puzzle.kind,
        board=puzzle.position.to_json(),
        goal=puzzle.goal,
        solution=format_line(puzzle.solution),
        themes=" ".join(puzzle.themes),
        rating=rating,
        sigma=sigma,
    )


def keep_ahead_of(player_id: int, *, is_low: bool) -> None:
    """Has a player's stock looked over after every few puzzles that they take."""
    taken = PuzzleAttempt.objects.filter(player=player_id, purpose=Purpose.RATED)
    if is_low or taken.count() % _CHECKED_EVERY == 0:
        restock.ask(player_id, owner=player_id)


@job(Lane.STOCK, every=timedelta(minutes=10))
def keep_for_newcomers() -> None:
    restock.ask(NEWCOMER)


@job(Lane.STOCK)
def restock(player_id: int) -> bool:
    """Mines the kinds of which the player is short. It rests while anyone waits for the coach."""
    watch = PlayerWatch()
    for _ in piece():
        kinds = _short_kinds(player_id)
        if not kinds:
            return False
        for kind in kinds:
            _mine_some(kind, watch)
        if watch.has_seen_one:
            restock.ask(player_id, due_at=timezone.now() + _REST)
            return False
    return True


def _mine_some(kind: Kind, must_give_way: PlayerWatch) -> None:
    for _ in range(GAMES_A_TURN[kind]):
        if must_give_way():
            return
        found = mine(secrets.randbits(64), kind, must_give_way)
        # Whatever its rating and themes, it will suit somebody. But a copy of it, typed in for the
        # solver, must be recognised.
        if found and comes_from(found.position, found.position):
            store(found)


def _short_kinds(player_id: int) -> list[Kind]:
    """Returns the kinds of which the player has too few ahead, in all or in one of their themes."""
    rating = rating_for(player_id) if _is_rating_sought(player_id) else None
    return [
        kind
        for kind in Kind
        if any(Stock(player_id, kind, theme).is_short(rating) for theme in (None, *THEMES_OF[kind]))
    ]


def _is_rating_sought(player_id: int) -> bool:
    if player_id == NEWCOMER:
        return Puzzle.objects.all()[:PLENTY].count() < PLENTY
    lately = timezone.now() - STILL_PLAYING
    return PuzzleAttempt.objects.filter(player=player_id, started_at__gt=lately).exists()

"""How a day went. Who won is counted when it is read, since results can still change."""

import statistics
from collections.abc import Mapping, Sequence
from datetime import date

from django.core.cache import cache
from django.db.models import Count, Q, QuerySet
from django.utils.translation import get_language

from game import Move, Position, parse_line
from game.words import CardMove, the_move
from snowberry.daily import shapes
from snowberry.daily.models import Attempt, Day
from snowberry.daily.own_games import games_on
from snowberry.daily.shared_moves import (
    SAMPLE,
    SAMPLE_SO_FAR,
    SharedMove,
    SharedMoves,
    Tallies,
    played,
)
from snowberry.fairplay import watching
from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import SITE, Lane, job, piece
from snowberry.platform.wording import fragment, t
from snowberry.play.models import Standing, Status
from snowberry.play.terms import Clock
from snowberry.players.models import Player

OPENINGS = 5
CROWD = 500
CROWD_SECONDS = 60
DRAFT_SECONDS = 3600

_Times = Mapping[int, int | None]
"""This has the time of each attempt that was won, or None if it was relaxed."""
_WON = Q(
    game__status=Status.WON,
    game__standing__in=[Standing.RANKED, Standing.ASSISTED, Standing.UNRANKED],
    player__is_active=True,
)


@job(Lane.STOCK)
def write(closed: date) -> bool:
    day = Day.objects.filter(date=closed, post_mortem__isnull=True).first()
    return day is not None and _write_piece(day, "post_mortem", day.attempts.all(), SAMPLE)


@job(Lane.STOCK)
def write_so_far(open_day: date) -> bool:
    day = Day.objects.get(date=open_day)
    return _write_piece(day, "post_mortem_so_far", _finished(day), SAMPLE_SO_FAR)


def _write_piece(day: Day, column: str, attempts: QuerySet[Attempt], most: int) -> bool:
    """Between pieces the draft is in the cache. If it is lost there, the work starts again."""
    key = f"{column}-draft:{day.date}"
    tallies: Tallies = cache.get(key) or Tallies(attempts, most)
    if all(tallies.add_next(day) for _ in piece()):
        cache.set(key, tallies, DRAFT_SECONDS)
        return True
    written = tallies.shared_moves().model_dump(mode="json")
    Day.objects.filter(date=day.date).update(**{column: written})
    cache.delete(key)
    return False


def post_mortem_of(day: Day, viewer: Player | None) -> shapes.PostMortem:
    own = games_on(viewer.pk, [day.date]).get(day.date) if viewer else None
    if not watching.is_revealed(day.deal, own):
        detail = t("The post-mortem is for those who have finished, until the day closes.")
        raise Refusal(409, "day_open", detail)
    if day.is_closed:
        moves = None if day.post_mortem is None else SharedMoves.model_validate(day.post_mortem)
        is_done = moves is not None
    else:
        moves, is_done = _so_far(day)
    fields = {
        "status": "done" if is_done else "pending",
        "findings": moves and _findings(day, moves),
        "start": day.deal.layout.to_json(),
        "par_line": day.deal.line.split(),
        "par_proved": day.deal.is_par_proved,
    }
    return shapes.PostMortem.model_validate(fields)


def _finished(day: Day) -> QuerySet[Attempt]:
    """A game that is still in play is its player's secret."""
    return day.attempts.filter(Q(game__status=Status.WON) | Q(game__final=True))


def _so_far(day: Day) -> tuple[SharedMoves, bool]:
    """Returns what is stored, and whether it is current. A tenth more games ask for a new count."""
    stored = Day.objects.values_list("post_mortem_so_far", flat=True).get(date=day.date)
    moves = SharedMoves.model_validate(stored) if stored else SharedMoves(openings=[], traps=[])
    enough = moves.counted + moves.counted // 10
    is_current = enough >= SAMPLE_SO_FAR or not played(_finished(day))[enough:].exists()
    if not is_current:
        write_so_far.ask(day.date, owner=SITE)
    return moves, is_current


def _findings(day: Day, moves: SharedMoves) -> shapes.Findings:
    key = f"post-mortem:{day.date}:{day.is_closed}:{moves.counted}:{get_language()}"
    findings: shapes.Findings | None = cache.get(key)
    if findings is None:
        findings = _count(day, moves)
        if findings.started > CROWD:
            cache.set(key, findings, CROWD_SECONDS)
    return findings


def _count(day: Day, moves: SharedMoves) -> shapes.Findings:
    sample = day.attempts.filter(pk__in=[pk for move in moves.openings for pk in move.attempts])
    remaining = set(sample.values_list("pk", flat=True))
    wins = sample.filter(_WON).values_list("pk", "game__elapsed_ms", "game__clock")
    times = {pk: ms if clock == Clock.SERVER else None for pk, ms, clock in wins}
    start = day.deal.layout.settled()
    openings, traps = _commonest(moves.openings, remaining), _commonest(moves.traps, remaining)
    return shapes.Findings(
        **day.attempts.aggregate(started=Count("pk"), won=Count("pk", filter=_WON)),
        sampled=len(remaining),
        openings=[_opening(start, move, times) for move in openings[:OPENINGS]],
        trap=_trap(start, traps[0], times) if traps else None,
    )


def _commonest(moves: Sequence[SharedMove], remaining: set[int]) -> list[SharedMove]:
    kept = (SharedMove(line=move.line, attempts=move.attempts & remaining) for move in moves)
    return sorted((move for move in kept if move.attempts), key=lambda move: -len(move.attempts))


def _opening(start: Position, move: SharedMove, times: _Times) -> shapes.Opening:
    wins = [times[pk] for pk in move.attempts if pk in times]
    timed = [ms for ms in wins if ms is not None]
    return shapes.Opening(
        move=move.line[0],
        text=_words(start, move),
        played=len(move.attempts),
        won=len(wins),
        median_ms=round(statistics.median(timed)) if timed else None,
    )


def _trap(start: Position, move: SharedMove, times: _Times) -> shapes.Trap:
    return shapes.Trap(
        text=_words(start, move),
        caught=len(move.attempts),
        won=len(move.attempts & times.keys()),
        line=move.line,
    )


def _words(start: Position, move: SharedMove) -> str:
    *earlier, last = move.line
    position = start.after(parse_line(" ".join(earlier)))
    return fragment(the_move(CardMove.of(position, Move.parse(last))))

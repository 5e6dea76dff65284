"""How a closed day went. Who won is counted when it is read, since results can still change."""

import statistics
from collections.abc import Mapping, Sequence
from datetime import date

from django.core.cache import cache
from django.db.models import Count, Q
from django.utils.translation import get_language

from game import Move, Position, parse_line
from game.words import CardMove, the_move
from snowberry.daily import shapes
from snowberry.daily.models import Day
from snowberry.daily.shared_moves import SharedMove, SharedMoves, Tallies
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.wording import fragment
from snowberry.play.models import Standing, Status

OPENINGS = 5
CROWD = 500
CROWD_SECONDS = 60
DRAFT_SECONDS = 3600

_WON = Q(
    game__status=Status.WON,
    game__standing__in=[Standing.RANKED, Standing.ASSISTED],
    player__is_active=True,
)


@job(Lane.STOCK)
def write(closed: date) -> bool:
    """Between pieces the draft is in the cache. If it is lost there, the work starts again."""
    row = Day.objects.filter(date=closed, post_mortem__isnull=True)
    if (day := row.first()) is None:
        return False
    key = f"post-mortem-draft:{closed}"
    tallies: Tallies = cache.get(key) or Tallies(day)
    if all(tallies.add_next(day) for _ in piece()):
        cache.set(key, tallies, DRAFT_SECONDS)
        return True
    row.update(post_mortem=tallies.shared_moves().model_dump(mode="json"))
    cache.delete(key)
    return False


def post_mortem_of(day: Day) -> shapes.PostMortem:
    fields = {
        "status": "pending" if day.post_mortem is None else "done",
        "findings": _findings(day),
        "start": day.deal.layout.to_json(),
        "par_line": day.deal.line.split(),
        "par_proved": day.deal.is_par_proved,
    }
    return shapes.PostMortem.model_validate(fields)


def _findings(day: Day) -> shapes.Findings | None:
    if day.post_mortem is None:
        return None
    key = f"post-mortem:{day.date}:{get_language()}"
    findings: shapes.Findings | None = cache.get(key)
    if findings is None:
        findings = _count(day, SharedMoves.model_validate(day.post_mortem))
        if findings.started > CROWD:
            cache.set(key, findings, CROWD_SECONDS)
    return findings


def _count(day: Day, moves: SharedMoves) -> shapes.Findings:
    sample = day.attempts.filter(pk__in=[pk for move in moves.openings for pk in move.attempts])
    remaining = set(sample.values_list("pk", flat=True))
    times = dict(sample.filter(_WON).values_list("pk", "game__elapsed_ms"))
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


def _opening(start: Position, move: SharedMove, times: Mapping[int, int]) -> shapes.Opening:
    wins = [times[pk] for pk in move.attempts if pk in times]
    return shapes.Opening(
        move=move.line[0],
        text=_words(start, move),
        played=len(move.attempts),
        won=len(wins),
        median_ms=round(statistics.median(wins)) if wins else None,
    )


def _trap(start: Position, move: SharedMove, times: Mapping[int, int]) -> shapes.Trap:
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

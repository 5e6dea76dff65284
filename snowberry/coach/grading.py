"""Grading a game, and keeping its grade true."""

import functools
import logging
from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from snowberry.coach import grades, hints, stored
from snowberry.coach.models import Grade, Ungraded
from snowberry.deals.models import Deal
from snowberry.platform.jobs.giving_way import in_idle_time
from snowberry.platform.transactions import spaced
from snowberry.play import queries, timing
from snowberry.play.models import Game, LockedGame, Status
from solver import Verdict
from solver.analysis import faults
from solver.analysis import grade as analysis
from solver.analysis.accuracy import accuracy
from solver.analysis.remarks import Code
from solver.analysis.stretches import Stretch
from solver.search import Stop

log = logging.getLogger(__name__)


def grade(game: Game, *, gives_way: bool = False) -> bool:
    """Grades a stopped game, unless its review has. Returns False if it gave way to other work."""
    found, graded = None, Grade.objects.filter(game=game, seq=game.seq)
    if game.status != Status.PLAYING and not graded.exists():
        given = game.pk, game.deal, queries.log_of(game), hints.given(game)
        search = functools.partial(_search, *given)
        if gives_way:
            found, gave_way = in_idle_time(lambda stop: (search(stop), stop()))
            if gave_way:
                return False
        else:
            found = search(None)
    with transaction.atomic():
        if locked := queries.locked_game(game.pk):
            if found and not graded.exists():
                _store(locked, found)
            _finish(locked, game.seq)
    return True


def keep(game: LockedGame, found: analysis.Grade) -> None:
    """Stores a review's grade, which is the closer one."""
    if game.in_statistics and found.accuracy is not None:
        _store(game, found)
        _finish(game, len(found.turns))


def follow_par(deal: Deal) -> None:
    """Mends the grades of a deal whose par was found or shortened since they were given."""
    of_the_deal = Grade.objects.filter(game__deal=deal, seq__isnull=False)
    for game_id in spaced(list(of_the_deal.values_list("pk", flat=True))):
        with transaction.atomic():
            game = queries.locked_game(game_id)
            if game and (row := Grade.objects.filter(game=game).first()):
                _save_by_par(row, game)
                _show_accuracy(game)


def needed_of(found: analysis.Grade) -> list[stored.Needed]:
    names: dict[Verdict, stored.Needed] = {Verdict.LOST: "lost", Verdict.UNKNOWN: "unknown"}
    return [names.get(each.verdict, each.length) for each in found.needed]


def time_of(win: Game, stretches: Sequence[Stretch]) -> timing.TimeSplit:
    losses = [(each.start, each.end, each.lost) for each in stretches]
    return timing.split(timing.timed_log(win), losses, win.elapsed_ms)


def _search(
    game_id: UUID, deal: Deal, actions: list[tuple[str, int]], advised: dict[int, str], stop: Stop
) -> analysis.Grade | None:
    try:
        return analysis.grade(deal.layout, actions, deal.line, advised, deal.at_least, stop=stop)
    except Exception:  # Or this game would hold up all that wait behind it.
        log.exception("Could not grade the game %s.", game_id)
        return None


def _store(game: LockedGame, found: analysis.Grade) -> None:
    seq, outcome = len(found.turns), found.outcome
    if Grade.objects.filter(game=game, seq__gt=seq).exists():
        return
    if found.accuracy is None or outcome.summary.code == Code.WON_ON_HINTS:
        Grade.objects.filter(game=game, seq__lt=seq).delete()
        return
    examples = {kind: slip.seq for kind, slip in faults.worst_by_kind(found.slips).items()}
    lost_by = found.loss.mistake.fault if found.loss else None
    if lost_by and outcome.losing_seq:
        examples[lost_by] = outcome.losing_seq
    is_won = bool(found.stretches)
    row = Grade(
        game=game,
        player_id=game.player_id,
        cells=game.deal.cells,
        started_at=game.started_at,
        seq=seq,
        accuracy=found.accuracy,
        weight=found.weight,
        moves_left=found.moves_left,
        is_never_lost_win=is_won and bool(found.never_lost),
        losing_moves=found.losing_moves,
        faults=examples,
        costs=faults.costs_by_kind(found.slips) if is_won else {},
        lost_by=lost_by or "",
        stretches=found.stretches,
        needed=needed_of(found),
    )
    _save_by_par(row, game)


def _save_by_par(row: Grade, game: LockedGame) -> None:
    par = game.deal.par
    if par:
        row.accuracy = accuracy(par - row.moves_left, row.weight) or 0
    if row.stretches:
        row.moves_over_par = game.moves - par if par else None
        stretches = grades.by_par(row.stretches, game)
        row.playing_ms, row.thinking_ms, row.wasted_ms = time_of(game, stretches)
    row.save()


def _finish(game: LockedGame, seq: int) -> None:
    """A game that has moved on and stopped again waits for another grade."""
    if game.seq == seq or game.status == Status.PLAYING:
        Ungraded.objects.filter(game=game).delete()
    _show_accuracy(game)


def _show_accuracy(game: LockedGame) -> None:
    row = grades.current(game)
    if game.accuracy != (shown := row.accuracy if row else None):
        game.accuracy = shown
        game.save(update_fields=["accuracy"])

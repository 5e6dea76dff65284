"""Which games count, and a player's totals for each count of cells."""

from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Count, F, QuerySet, Sum, Value
from django.db.models.functions import Length, Replace
from django.forms.models import model_to_dict

from snowberry.platform.api import histograms
from snowberry.platform.sql import execute, insert, insert_copies
from snowberry.play.models import Game, LockedGame, Result, Standing, Status, Totals
from snowberry.play.terms import Clock
from snowberry.players.locks import LockedId, LockedPlayer, lock_if_there
from solver import Verdict

_ADD_START = "UPDATE play_totals SET played = played + 1 WHERE player_id = %s AND cells = %s"


class _Facts(NamedTuple):
    """All that counting asks of a game. A recount reads thousands, too many to make models of."""

    in_statistics: bool
    clock: str
    moves: int
    status: str
    standing: str
    assisted: bool
    elapsed_ms: int
    deal__verdict: str
    deal__line: str
    deal__cells: int

    @classmethod
    def of(cls, game: Game) -> "_Facts":
        own = (getattr(game, name) for name in cls._fields[:-3])
        return cls._make([*own, game.deal.verdict, game.deal.line, game.deal.cells])

    @property
    def counts(self) -> bool:
        has_begun = self.moves > 0 or self.clock == Clock.SERVER
        return self.in_statistics and has_begun and self.deal__verdict != Verdict.LOST

    @property
    def is_a_win(self) -> bool:
        return self.counts and self.status == Status.WON and self.standing != Standing.REMOVED


def counts(game: Game) -> bool:
    return _Facts.of(game).counts


def count_start(game: LockedGame) -> None:
    if not execute(_ADD_START, [game.player_id, game.deal.cells]):
        insert(Totals(player_id=game.player_id, cells=game.deal.cells, played=1))


def count_starts(player_ids: Sequence[LockedId], cells: int) -> None:
    totals = Totals.objects.filter(player__in=player_ids, cells=cells)
    if totals.update(played=F("played") + 1) < len(player_ids):
        new = set(player_ids).difference(totals.values_list("player", flat=True))
        insert_copies(Totals(cells=cells, played=1), player_id=list(new))


def count_result(game: LockedGame, at: datetime) -> None:
    """Counts a game that has just been won, or left."""
    facts = _Facts.of(game)
    if not facts.counts:
        return
    totals = Totals.objects.get(player=game.player_id, cells=game.deal.cells)
    # A request can arrive before another and be served after it. Results keep the order counted.
    at = max(at, totals.last_result_at or at)
    won = facts.is_a_win
    insert(_result(totals, game.pk, at, won, game.elapsed_ms))
    totals.last_result_at = at
    _add_to_streak(totals, won)
    if won:
        _add_win(totals, facts)
    totals.save()


@transaction.atomic
def recount(player_id: int) -> bool:
    """Rebuilds a player's totals, and says whether they were wrong. It takes the lock itself."""
    if lock_if_there(player_id) is None:
        return False
    stored = {each.cells: each for each in Totals.objects.filter(player=player_id)}
    facts: dict[int, dict[UUID, _Facts]] = {cells: {} for cells in stored}
    for key, *rest in Game.objects.filter(player=player_id).values_list("pk", *_Facts._fields):
        game = _Facts._make(rest)
        facts.setdefault(game.deal__cells, {})[key] = game
    was_wrong = False
    for cells, games in facts.items():
        before = stored.get(cells) or Totals(player_id=player_id, cells=cells)
        totals = Totals(id=before.pk, player_id=player_id, cells=cells)
        _count_afresh(totals, games)
        if model_to_dict(before) != model_to_dict(totals):
            totals.save()
            was_wrong = True
    return was_wrong


def _count_afresh(totals: Totals, facts: dict[UUID, _Facts]) -> None:
    for game in facts.values():
        totals.played += game.counts
        if game.is_a_win:
            _add_win(totals, game)

    # A deal proved lost, or a win that was removed or restored, changes the results.
    results = _results(totals)
    void, unrecorded = [], {key for key, game in facts.items() if game.is_a_win}
    for result_id, key, won in results.values_list("pk", "game", "won"):
        if won:
            unrecorded.discard(key)
        if not (facts[key].is_a_win if won else facts[key].counts):
            void.append(result_id)
    results.filter(pk__in=void).delete()
    if unrecorded:
        wins = Game.objects.filter(player=totals.player_id, status=Status.WON)
        Result.objects.bulk_create(
            _result(totals, key, at, True, elapsed_ms)
            for key, at, elapsed_ms in wins.values_list("pk", "acted_at", "elapsed_ms")
            if key in unrecorded
        )
    _count_streaks(totals)


def recount_par(player: LockedPlayer, cells: int) -> None:
    """Recounts only the figures that a new par changes, which is far quicker than `recount`."""
    line = F("game__deal__line")
    par = Length(line) - Length(Replace(line, Value(" "))) + 1
    wins = Result.objects.filter(player=player, cells=cells, won=True, game__deal__line__gt="")
    figures = wins.aggregate(
        wins_with_par=Count("pk"), moves_over_par=Sum(F("game__moves") - par, default=0)
    )
    Totals.objects.filter(player=player, cells=cells).update(**figures)


def merge(guest: LockedPlayer, player: LockedPlayer) -> None:
    """Adds a guest's results and totals to an account's."""
    Result.objects.filter(player=guest).update(player=player)
    for gained in Totals.objects.filter(player=guest):
        totals, _ = Totals.objects.get_or_create(player=player, cells=gained.cells)
        _add_totals(totals, gained)


def _add_totals(totals: Totals, gained: Totals) -> None:
    for name in ("played", "won", "unassisted_wins", "wins_with_par", "moves_over_par"):
        setattr(totals, name, getattr(totals, name) + getattr(gained, name))
    best_times = (each.best_ms for each in (totals, gained) if each.best_ms is not None)
    totals.best_ms = min(best_times, default=None)
    totals.times = list(map(sum, zip_longest(totals.times, gained.times, fillvalue=0)))
    _count_streaks(totals)
    totals.save()


def _results(totals: Totals) -> QuerySet[Result]:
    return Result.objects.filter(player=totals.player_id, cells=totals.cells)


def _result(totals: Totals, game_id: UUID, at: datetime, won: bool, elapsed_ms: int) -> Result:
    whose = {"player_id": totals.player_id, "cells": totals.cells}
    return Result(**whose, game_id=game_id, at=at, won=won, elapsed_ms=elapsed_ms)


def _count_streaks(totals: Totals) -> None:
    results = _results(totals).order_by("at", "id")
    totals.streak = totals.best_streak = 0
    for won in results.values_list("won", flat=True):
        _add_to_streak(totals, won)
    totals.last_result_at = results.values_list("at", flat=True).last()


def _add_to_streak(totals: Totals, won: bool) -> None:
    totals.streak = totals.streak + 1 if won else 0
    totals.best_streak = max(totals.best_streak, totals.streak)


def _add_win(totals: Totals, win: _Facts) -> None:
    totals.won += 1
    if not win.assisted:
        totals.unassisted_wins += 1
        if totals.best_ms is None or win.elapsed_ms < totals.best_ms:
            totals.best_ms = win.elapsed_ms
    histograms.add_to(totals.times, win.elapsed_ms)
    if win.deal__line:
        totals.wins_with_par += 1
        totals.moves_over_par += win.moves - len(win.deal__line.split())

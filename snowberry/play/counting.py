"""Which games count, and keeping each player's totals. Call these with the player locked."""

from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, F, Sum, Value
from django.db.models.functions import Length, Replace
from django.forms.models import model_to_dict

from snowberry.platform.api import histograms
from snowberry.platform.sql import execute, insert
from snowberry.play.models import Game, Result, Standing, Status, Totals
from snowberry.play.terms import Clock
from snowberry.players.locks import lock_if_there
from solver import Verdict

_ADD_START = "UPDATE play_totals SET played = played + 1 WHERE player_id = %s"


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

    @classmethod
    def of(cls, game: Game) -> "_Facts":
        own = (getattr(game, name) for name in cls._fields[:-2])
        return cls._make([*own, game.deal.verdict, game.deal.line])

    @property
    def counts(self) -> bool:
        has_begun = self.moves > 0 or self.clock == Clock.SERVER
        return self.in_statistics and has_begun and self.deal__verdict != Verdict.LOST

    @property
    def is_a_win(self) -> bool:
        return self.counts and self.status == Status.WON and self.standing != Standing.REMOVED


def counts(game: Game) -> bool:
    return _Facts.of(game).counts


def count_start(game: Game) -> None:
    if not execute(_ADD_START, [game.player_id]):
        insert(Totals(player_id=game.player_id, played=1))


def count_result(game: Game, at: datetime) -> None:
    """For a game that has just been won, or left."""
    facts = _Facts.of(game)
    if not facts.counts:
        return
    totals = Totals.objects.get(pk=game.player_id)
    # A request can arrive before another and be served after it. Results keep the order counted.
    at = max(at, totals.last_result_at or at)
    won, elapsed_ms = facts.is_a_win, game.elapsed_ms
    insert(Result(player_id=game.player_id, game=game, at=at, won=won, elapsed_ms=elapsed_ms))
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
    totals, games = Totals(player_id=player_id), Game.objects.filter(player=player_id)
    facts = {key: _Facts._make(rest) for key, *rest in games.values_list("pk", *_Facts._fields)}
    for game in facts.values():
        totals.played += game.counts
        if game.is_a_win:
            _add_win(totals, game)

    # A deal proved lost, or a win that an admin removed or restored, changes the results.
    results = Result.objects.filter(player=player_id)
    void, unrecorded = [], {key for key, game in facts.items() if game.is_a_win}
    for result_id, key, won in results.values_list("pk", "game", "won"):
        if won:
            unrecorded.discard(key)
        if not (facts[key].is_a_win if won else facts[key].counts):
            void.append(result_id)
    results.filter(pk__in=void).delete()
    if unrecorded:
        wins = games.filter(status=Status.WON).values_list("pk", "acted_at", "elapsed_ms")
        Result.objects.bulk_create(
            Result(player_id=player_id, game_id=key, at=at, won=True, elapsed_ms=elapsed_ms)
            for key, at, elapsed_ms in wins
            if key in unrecorded
        )
    _count_streaks(totals)

    stored = Totals.objects.filter(pk=player_id).first() or Totals(player_id=player_id)
    was_wrong = model_to_dict(stored) != model_to_dict(totals)
    if was_wrong:
        totals.save()
    return was_wrong


def recount_par(player_id: int) -> None:
    """Only the figures that a new par changes, which is far quicker than `recount`."""
    line = F("game__deal__line")
    par = Length(line) - Length(Replace(line, Value(" "))) + 1
    wins = Result.objects.filter(player=player_id, won=True, game__deal__line__gt="")
    figures = wins.aggregate(
        wins_with_par=Count("pk"), moves_over_par=Sum(F("game__moves") - par, default=0)
    )
    Totals.objects.filter(pk=player_id).update(**figures)


def merge(guest_id: int, player_id: int) -> None:
    """Adds a guest's results and totals to an account's."""
    gained = Totals.objects.filter(pk=guest_id).first()
    if gained is None:
        return
    Result.objects.filter(player=guest_id).update(player=player_id)
    totals, _ = Totals.objects.get_or_create(player_id=player_id)
    for name in ("played", "won", "unassisted_wins", "wins_with_par", "moves_over_par"):
        setattr(totals, name, getattr(totals, name) + getattr(gained, name))
    best_times = (each.best_ms for each in (totals, gained) if each.best_ms is not None)
    totals.best_ms = min(best_times, default=None)
    totals.times = list(map(sum, zip_longest(totals.times, gained.times, fillvalue=0)))
    _count_streaks(totals)
    totals.save()


def _count_streaks(totals: Totals) -> None:
    results = Result.objects.filter(player=totals.player_id).order_by("at", "id")
    totals.streak = totals.best_streak = 0
    for won in results.values_list("won", flat=True):
        _add_to_streak(totals, won)
    totals.last_result_at = results.values_list("at", flat=True).last()


def _add_to_streak(totals: Totals, won: bool) -> None:
    totals.streak = totals.streak + 1 if won else 0
    totals.best_streak = max(totals.best_streak, totals.streak)


def _add_win(totals: Totals, win: _Facts) -> None:
    totals.won += 1
    totals.unassisted_wins += not win.assisted
    if totals.best_ms is None or win.elapsed_ms < totals.best_ms:
        totals.best_ms = win.elapsed_ms
    histograms.add_to(totals.times, win.elapsed_ms)
    if win.deal__line:
        totals.wins_with_par += 1
        totals.moves_over_par += win.moves - len(win.deal__line.split())

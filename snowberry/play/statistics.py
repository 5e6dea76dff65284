"""A player's statistics: stored totals, and the figures that are worked out when read."""

import itertools
import statistics
from typing import Any

from django.db import transaction
from django.db.models import BigIntegerField, Count, ExpressionWrapper, F, Min, Q, QuerySet
from django.db.models.functions import Coalesce, Least

from snowberry.platform.api.histograms import histogram_of_times
from snowberry.platform.sql import Update, prepared_update
from snowberry.play import shapes
from snowberry.play.models import Game, Kind, Status, Totals
from snowberry.players.models import Player
from solver import Verdict

TREND_LENGTH = 100


def counted_games(player: Player) -> QuerySet[Game]:
    """Those of which `Game.is_counted` holds."""
    return player.games.filter(Q(kind=Kind.DAILY) | Q(kind=Kind.CASUAL, moves__gt=0))


@prepared_update
def _add_start(player_id: int) -> Update:
    return Totals.objects.filter(pk=player_id), {"played": F("played") + 1}


@prepared_update
def _add_win(player_id: int, elapsed_ms: int, unassisted: int) -> Update:
    whole: BigIntegerField[int, int] = BigIntegerField()
    return Totals.objects.filter(pk=player_id), {
        "won": F("won") + 1,
        "unassisted_wins": ExpressionWrapper(F("unassisted_wins") + unassisted, whole),
        "best_ms": Least(Coalesce("best_ms", elapsed_ms), elapsed_ms, output_field=whole),
    }


def count_start(game: Game) -> None:
    while not _add_start(game.player_id):
        Totals.objects.bulk_create([Totals(player=game.player)], ignore_conflicts=True)


def count_win(game: Game) -> None:
    _add_win(game.player_id, game.elapsed_ms, int(not game.assisted))


def totals_from_games(player: Player) -> dict[str, Any]:
    won = Q(status=Status.WON)
    return counted_games(player).aggregate(
        played=Count("pk"),
        won=Count("pk", filter=won),
        unassisted_wins=Count("pk", filter=won & Q(assisted=False)),
        best_ms=Min("elapsed_ms", filter=won),
    )


@transaction.atomic
def recount(player: Player) -> bool:
    """Rebuilds the stored totals. Says whether they were wrong."""
    # Locked first, so that a win in flight is added after the count and not lost under it.
    Totals.objects.select_for_update().get_or_create(player=player)
    totals = totals_from_games(player)
    return bool(Totals.objects.filter(player=player).exclude(**totals).update(**totals))


def statistics_of(player: Player) -> shapes.Statistics:
    totals = Totals.objects.filter(player=player).first() or Totals()
    columns = ("status", "started_at", "elapsed_ms", "moves", "deal__verdict", "deal__line")
    games = list(
        counted_games(player).order_by("started_at", "id").values_list(*columns, named=True)
    )
    fair = [game for game in games if game.deal__verdict != Verdict.LOST]
    played = totals.played - (len(games) - len(fair))
    # A game still being played neither lengthens a streak nor ends it.
    decided = [game for game in fair if game.status != Status.PLAYING]
    wins = [game for game in decided if game.status == Status.WON]
    runs = itertools.groupby(game.status for game in decided)
    streaks = [len(list(run)) if status == Status.WON else 0 for status, run in runs] or [0]
    over_par = [win.moves - len(win.deal__line.split()) for win in wins if win.deal__line]
    return shapes.Statistics(
        played=played,
        won=totals.won,
        win_rate=totals.won / played if played else None,
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_ms=totals.best_ms,
        median_ms=round(statistics.median(win.elapsed_ms for win in wins)) if wins else None,
        moves_over_par=round(statistics.fmean(over_par), 1) if over_par else None,
        unassisted_wins=totals.unassisted_wins,
        trend=[
            shapes.TrendPoint(
                started_at=game.started_at,
                won=game.status == Status.WON,
                elapsed_ms=game.elapsed_ms,
            )
            for game in decided[-TREND_LENGTH:]
        ],
        times=histogram_of_times(counted_games(player).filter(status=Status.WON)),
    )

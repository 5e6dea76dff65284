"""Whom a player can race in a daily: the day's median, or a league mate."""

from django.core.cache import cache

from snowberry.daily.boards import Board, public_results
from snowberry.daily.models import Attempt, Day
from snowberry.daily.queries import CROWD
from snowberry.leagues import shapes
from snowberry.leagues.models import Membership
from snowberry.leagues.queries import league_ids_of, results_of
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.play import queries as games
from snowberry.play.shapes import Ghost
from snowberry.players.models import Player

MEDIAN = "median"
MEDIAN_NAME = "The day's median"
MEDIAN_SECONDS = 60
MOST_MATES = 50


def rivals(day: Day, player: Player) -> list[shapes.Rival]:
    found = [
        shapes.Rival(
            id=str(mate.player_id),
            name=mate.player.name,
            elapsed_ms=mate.elapsed_ms,
            simulated=mate.player.simulated,
        )
        for mate in _mates(day, player)
    ]
    if median := _median(day):
        time = median.elapsed_ms
        found.insert(0, shapes.Rival(id=MEDIAN, name=MEDIAN_NAME, elapsed_ms=time, simulated=False))
    return found


def ghost(day: Day, player: Player, rival_id: str) -> Ghost:
    # Even a count of cards home says something of the deal.
    if not day.attempts.filter(player=player).exists():
        raise Refusal(409, "not_started", "Start the day's deal to race a ghost.")
    if rival_id == MEDIAN and (median := _median(day)):
        return games.ghost(median.game, MEDIAN_NAME)
    for mate in _mates(day, player):
        if str(mate.player_id) == rival_id:
            return games.ghost(mate.game, mate.player.name)
    raise not_found("ghost")


def _mates(day: Day, player: Player) -> list[Attempt]:
    if not (leagues := league_ids_of(player.pk)):
        return []
    mates = Membership.objects.filter(league__in=leagues).exclude(player=player)
    results = Board(results_of(mates), day, "time").results
    return list(results.select_related("player")[:MOST_MATES])


def _median(day: Day) -> Attempt | None:
    """Finding it reads the whole board, so in a crowd it is kept for a minute."""
    results, key = Board(public_results(), day, "time").results, f"median:{day.date}"
    if (known := cache.get(key)) and (median := results.filter(pk=known).first()):
        return median
    count = results.count()
    median = results[count // 2 :].first() if count else None
    if median and count > CROWD:
        cache.set(key, median.pk, MEDIAN_SECONDS)
    return median

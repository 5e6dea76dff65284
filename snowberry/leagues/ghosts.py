"""Whom a player can race in a daily: the day's median, or a league mate."""

from snowberry.daily.crowd import shared
from snowberry.daily.leaderboards import DayLeaderboard
from snowberry.daily.models import Day
from snowberry.fairplay.watching import check_ghost
from snowberry.games.ghosts import ghost_of
from snowberry.games.shapes import Ghost
from snowberry.leagues import shapes
from snowberry.leagues.queries import ranked_among
from snowberry.membership.models import Membership
from snowberry.membership.queries import league_ids_of
from snowberry.platform.api.errors import not_found
from snowberry.platform.wording import phrase, t
from snowberry.play import queries as games
from snowberry.players.models import Player
from snowberry.rankings.queries import Place

MEDIAN = "median"
MEDIAN_NAME = phrase("The day's median")
MOST_MATES = 50


def rivals(day: Day, player: Player) -> shapes.Rivals:
    found = [
        shapes.Rival(
            id=str(mate.player_id),
            name=mate.name,
            elapsed_ms=mate.ms,
            simulated=mate.simulated,
        )
        for mate in _mates(day, player)
    ]
    if median := _median(day):
        name, ms = t(MEDIAN_NAME), median.ms
        found.insert(0, shapes.Rival(id=MEDIAN, name=name, elapsed_ms=ms, simulated=False))
    return shapes.Rivals(results=found)


def ghost(day: Day, player: Player, rival_id: str) -> Ghost:
    check_ghost(player.games.filter(pk__in=day.attempts.filter(player=player).values("game")))
    if rival_id == MEDIAN and (median := _median(day)):
        return _ghost_of(median, t(MEDIAN_NAME))
    for mate in _mates(day, player):
        if str(mate.player_id) == rival_id:
            return _ghost_of(mate, mate.name)
    raise not_found(phrase("ghost"))


def _ghost_of(place: Place, name: str) -> Ghost:
    if place.game_id and (game := games.games().filter(pk=place.game_id).first()):
        return ghost_of(game, name)
    raise not_found(phrase("ghost"))


def _mates(day: Day, player: Player) -> list[Place]:
    if not (leagues := league_ids_of(player.pk)):
        return []
    mates = Membership.objects.filter(league__in=leagues).exclude(player=player)
    return DayLeaderboard(day, "time", ranked_among(mates)).ranking.page(None, MOST_MATES)[0]


def _median(day: Day) -> Place | None:
    def read() -> Place | None:
        ranking = DayLeaderboard(day, "time").ranking
        return ranking.place_of(ranking.middle())

    return shared(day, "median", read)

"""Today at a glance: all that the start screen shows, in one request."""

from datetime import date, datetime

from django.db.models import QuerySet
from django.utils import timezone

from snowberry.climbs.queries import under_way
from snowberry.daily.queries import summary
from snowberry.daily.schedule import day_named
from snowberry.leagues.queries import league_ids_of
from snowberry.leagues.today import mates_today
from snowberry.platform.api.paging import PAGE_SIZE
from snowberry.platform.sql import prepared
from snowberry.play import shapes as play
from snowberry.play.models import CASUAL, Game
from snowberry.play.queries import IN_PLAY, MOVED
from snowberry.players.models import Player
from snowberry.profiles import shapes
from snowberry.puzzles.queries import drills_due
from snowberry.races.models import Race
from snowberry.races.queries import next_race
from snowberry.races.schedule import next_public

MATES_NAMED = 5


def glance_of(player: Player | None) -> shapes.Glance:
    day, now = day_named("today"), timezone.now()
    daily = summary(day, player)
    tournament = _race(next_public(player, now), now)
    if player is None:
        return shapes.Glance(daily=daily, tournament=tournament)
    games, climb, league_ids = _in_play(player.pk), under_way(player), league_ids_of(player.pk)
    for game in games:
        game.player = player
    race, is_joined = next_race(player, now, league_ids)
    return shapes.Glance(
        daily=daily,
        games=list(map(play.game, games)),
        leagues=_leagues(player, day.date) if league_ids else [],
        climb=shapes.ClimbUnderWay(id=climb.pk, length=climb.length) if climb else None,
        race=_race(race, now, is_joined),
        tournament=tournament,
        drills_due=drills_due(player, now),
    )


@prepared
def _in_play(player_id: int) -> QuerySet[Game]:
    games = Game.objects.filter(IN_PLAY, MOVED, player=player_id, kind=CASUAL)
    return games.select_related("deal").order_by("-acted_at")[:PAGE_SIZE]


def _leagues(player: Player, day: date) -> list[shapes.LeagueToday]:
    return [
        shapes.LeagueToday(
            id=turnout.league_id,
            name=turnout.name,
            others=turnout.size - 1,
            started=len(turnout.mates),
            latest=[shapes.MateToday(**mate._asdict()) for mate in turnout.mates[:MATES_NAMED]],
        )
        for turnout in mates_today(player, day)
    ]


def _race(race: Race | None, now: datetime, joined: bool = False) -> shapes.NextRace | None:
    if race is None:
        return None
    return shapes.NextRace.model_validate(
        vars(race) | {"state": race.state_at(now), "joined": joined}
    )

"""Today at a glance: all that the start screen shows, in one request."""

from datetime import date, datetime

from django.utils import timezone

from snowberry.climbs.queries import under_way
from snowberry.daily.queries import summary
from snowberry.daily.schedule import day_named
from snowberry.leagues.queries import league_ids_of
from snowberry.leagues.today import mates_today
from snowberry.platform.api.paging import PAGE_SIZE
from snowberry.play import shapes as play
from snowberry.play.models import CASUAL, Status
from snowberry.play.queries import MOVED, games_of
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
    in_play = games_of(player).filter(MOVED, kind=CASUAL, status=Status.PLAYING)
    climb, leagues = under_way(player), _leagues(player, day.date)
    return shapes.Glance(
        daily=daily,
        games=list(map(play.game, in_play.order_by("-acted_at")[:PAGE_SIZE])),
        leagues=leagues,
        climb=shapes.ClimbUnderWay(id=climb.pk, length=climb.length) if climb else None,
        race=_race(next_race(player, now, league_ids_of(player.pk) if leagues else []), now),
        tournament=tournament,
        drills_due=drills_due(player, now),
    )


def _leagues(player: Player, day: date) -> list[shapes.LeagueToday]:
    return [
        shapes.LeagueToday(
            id=turnout.league_id,
            name=turnout.name,
            others=turnout.size - 1,
            started=len(turnout.mates),
            latest=[shapes.MateToday(**mate._asdict()) for mate in turnout.mates[:MATES_NAMED]],
        )
        for turnout in ([] if player.is_guest else mates_today(player, day))
    ]


def _race(race: Race | None, now: datetime) -> shapes.NextRace | None:
    if race is None:
        return None
    return shapes.NextRace.model_validate(vars(race) | {"state": race.state_at(now)})

"""Who in one's leagues has played a day. It takes two queries, however many they are."""

from datetime import date
from uuid import UUID

from django.db.models import Count, QuerySet

from snowberry.leagues.shapes import LeagueToday, MateToday
from snowberry.membership.models import League, Membership
from snowberry.play.models import Standing, Status
from snowberry.players.models import Player

MATES_NAMED = 5


def starters(player: Player, day: date) -> dict[UUID, int]:
    """Counts those who have started it, in each of the player's leagues where anyone has."""
    started = _started(day).filter(league__in=player.memberships.values("league"))
    return dict(started.values_list("league").annotate(Count("pk")))


def _started(day: date) -> QuerySet[Membership]:
    return Membership.objects.filter(player__is_active=True, player__attempts__day=day)


def mates_today(player: Player, day: date, most_leagues: int = 3) -> list[LeagueToday]:
    """Covers the leagues that the player joined first."""
    own = player.memberships.order_by("joined_at", "pk").values("league")[:most_leagues]
    leagues = League.objects.filter(pk__in=own).annotate(size=Count("memberships"))
    found = {
        league_id: LeagueToday(id=league_id, name=name, others=size - 1, started=0, latest=[])
        for league_id, name, size in leagues.order_by("name").values_list("pk", "name", "size")
    }
    started = _started(day).filter(league__in=list(found)).exclude(player=player)
    game = "player__attempts__game"
    columns = (
        "league",
        "player__username",
        "player__simulated",
        f"{game}__status",
        f"{game}__standing",
        f"{game}__final",
        f"{game}__elapsed_ms",
    )
    rows = started.order_by(f"-{game}__started_at").values_list(*columns)
    for league_id, name, simulated, status, standing, final, ms in rows:
        has_won = status == Status.WON and standing != Standing.REMOVED
        league = found[league_id]
        league.started += 1
        if league.started <= MATES_NAMED:
            mate = MateToday(
                name=name,
                simulated=simulated,
                has_won=has_won,
                has_resigned=final,
                elapsed_ms=ms if has_won and standing == Standing.RANKED else None,
            )
            league.latest.append(mate)
    return list(found.values())

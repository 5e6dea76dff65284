"""Each week's champion: whoever leads the league's standings when Sunday's daily closes."""

from datetime import date, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from snowberry.daily.scores import period_around
from snowberry.leagues import shapes, titles
from snowberry.leagues.actions import topic_of
from snowberry.leagues.models import Champion
from snowberry.membership.models import League
from snowberry.platform.jobs import Lane, job
from snowberry.platform.sockets.hub import push
from snowberry.platform.transactions import spaced
from snowberry.players.locks import LockedPlayer

PIECE_LEAGUES = 25


def champions_of(league: League) -> QuerySet[Champion]:
    """Returns the titles whose holders are still there, the latest first."""
    kept = league.champions.filter(player__is_active=True)
    return kept.select_related("player").order_by("-monday")


def latest_of(league: League) -> shapes.WeekChampion | None:
    return next(map(week_champion, champions_of(league)[:1]), None)


def week_champion(champion: Champion) -> shapes.WeekChampion:
    assert champion.player, "`champions_of` gives only titles that have a holder."
    since, until = period_around(champion.monday, "week")
    return shapes.WeekChampion(
        since=since,
        until=until,
        player=champion.player.name,
        simulated=champion.player.simulated,
        wins=champion.wins,
        total_ms=champion.total_ms,
    )


@job(Lane.RESULTS, every=timedelta(minutes=1))
def decide_weeks() -> bool:
    """Decides one week for each of some leagues, and says whether more is left."""
    for league_id in spaced(list(_behind().values_list("pk", flat=True)[:PIECE_LEAGUES])):
        _decide_next_week(league_id)
    return _behind().exists()


def ask_to_redecide(player_id: int, day: date) -> None:
    """Follows a ruling on a win, or a win that came in time and was stored late."""
    if (monday := titles.monday_of(day)) < titles.open_week():
        redecide.ask(player_id, monday)


@job(Lane.RESULTS)
def redecide(player_id: int, monday: date) -> None:
    for title in spaced(Champion.objects.filter(rivals=player_id, monday=monday)):
        _decide_again(title)
    # A week that had no ranked win has no title yet.
    decided = League.objects.filter(memberships__player=player_id, open_week__gt=monday)
    for league_id in spaced(decided.exclude(champions__monday=monday).values_list("pk", flat=True)):
        _decide_late(league_id, monday)


def recount(player: LockedPlayer) -> bool:
    """Checks the titles that the player holds, or that they contested and nobody holds."""
    contested = player.titles_contested.filter(Q(player=player) | Q(player=None))
    wrong = list(filter(titles.is_wrong, contested.order_by("league", "monday")))
    for title in wrong:
        _decide_again(title)
    return bool(wrong)


def forget(player: LockedPlayer) -> None:
    """The titles of a deleted account stay without a holder, so that nobody inherits them."""
    held = Champion.objects.filter(player=player)
    for league_id in filter(None, set(held.values_list("league", flat=True))):
        push(topic_of(league_id), {})
    titles.keep_results_of(player)
    player.titles_contested.clear()
    for title in held.order_by("pk"):
        titles.vacate(title)


def _behind() -> QuerySet[League]:
    return League.objects.filter(Q(open_week__isnull=True) | Q(open_week__lt=titles.open_week()))


@transaction.atomic
def _decide_next_week(league_id: UUID) -> None:
    for league in _behind().filter(pk=league_id).select_for_update(no_key=True):
        if titles.decide_next_week(league):
            push(topic_of(league_id), {})


@transaction.atomic
def _decide_late(league_id: UUID, monday: date) -> None:
    for league in League.objects.filter(pk=league_id).select_for_update(no_key=True):
        if not league.champions.filter(monday=monday).exists():
            titles.decide(league, monday)
            push(topic_of(league_id), {})


@transaction.atomic
def _decide_again(title: Champion) -> None:
    for league in League.objects.filter(champions=title).select_for_update(
        no_key=True, of=["self"]
    ):
        push(topic_of(league.pk), {})
    titles.decide_again(Champion.objects.select_for_update().get(pk=title.pk))

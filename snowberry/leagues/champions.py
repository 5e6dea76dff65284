"""Each week's champion: whoever leads the league's standings when Sunday's daily closes."""

from datetime import date, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from snowberry.daily.models import closing_time, first_open_day
from snowberry.daily.scores import period_around, period_board
from snowberry.leagues import notices, shapes
from snowberry.leagues.actions import topic_of
from snowberry.leagues.models import Champion, League
from snowberry.platform.jobs import JobType
from snowberry.platform.sockets.hub import push
from snowberry.platform.transactions import spaced
from snowberry.players.models import Player
from snowberry.rankings.queries import Ranking

DECIDE = JobType("snowberry.leagues.tasks.decide_weeks", lease=timedelta(minutes=1))
REDECIDE = JobType("snowberry.leagues.tasks.redecide_week", lease=timedelta(minutes=1))
PIECE_LEAGUES = 25
WEEK = timedelta(days=7)


def champions_of(league: League) -> QuerySet[Champion]:
    """The latest first."""
    kept = league.champions.filter(player__is_active=True)
    return kept.select_related("player").order_by("-monday")


def latest_of(league: League) -> shapes.WeekChampion | None:
    return next(map(shown, champions_of(league)[:1]), None)


def shown(champion: Champion) -> shapes.WeekChampion:
    since, until = period_around(champion.monday, "week")
    return shapes.WeekChampion(
        since=since,
        until=until,
        player=champion.player.name,
        simulated=champion.player.simulated,
        wins=champion.wins,
        total_ms=champion.total_ms,
    )


def ask_to_decide_weeks() -> None:
    if _behind().exists():
        DECIDE.ask("weeks")


def decide_piece() -> bool:
    """One week for each of some leagues. Says whether more is left."""
    for league_id in spaced(list(_behind().values_list("pk", flat=True)[:PIECE_LEAGUES])):
        _decide_next_week(league_id)
    return _behind().exists()


def ask_to_redecide(player_id: int, day: date) -> None:
    """For a win that was released or removed, or that arrived in time and was stored late."""
    if (monday := _monday_of(day)) < _open_week():
        REDECIDE.ask(f"{player_id} {monday}")


def redecide(player_id: int, monday: date) -> None:
    won = Champion.objects.filter(player=player_id, monday=monday).values("league")
    theirs = League.objects.filter(Q(memberships__player=player_id) | Q(pk__in=won))
    for league_id in spaced(set(theirs.values_list("pk", flat=True))):
        with transaction.atomic():
            decided = League.objects.filter(pk=league_id, open_week__gt=monday)
            for league in decided.select_for_update():
                _decide(league, monday)


def forget(player: Player) -> None:
    titles = Champion.objects.filter(player=player)
    for league_id in set(titles.values_list("league", flat=True)):
        push(topic_of(league_id), {})
    titles.delete()


def _monday_of(day: date) -> date:
    return period_around(day, "week")[0]


def _open_week() -> date:
    return _monday_of(first_open_day())


def _behind() -> QuerySet[League]:
    return League.objects.filter(Q(open_week__isnull=True) | Q(open_week__lt=_open_week()))


@transaction.atomic
def _decide_next_week(league_id: UUID) -> None:
    for league in _behind().filter(pk=league_id).select_for_update():
        if league.open_week is None:
            began = league.memberships.aggregate(at=Min("joined_at"))["at"] or timezone.now()
            league.open_week = _monday_of(began.date())
        if league.open_week < _open_week():
            _decide(league, league.open_week)
            league.open_week += WEEK
        league.save(update_fields=["open_week"])


def _decide(league: League, monday: date) -> None:
    """Call with the league locked."""
    closed_at = closing_time(period_around(monday, "week")[1])
    members = league.memberships.filter(joined_at__lt=closed_at).values("player")
    title = league.champions.filter(monday=monday)
    before = list(title.values_list("player", "wins", "total_ms"))
    rivals = Player.objects.filter(Q(pk__in=members) | Q(pk__in=title.values("player")))
    ranking = Ranking(period_board(monday, "week"), rivals.filter(is_active=True).values("pk"))
    leaders = [(each.player_id, -each.tier, each.ms) for each in ranking.page(None, 1)[0]]
    if leaders == before:
        return
    subject = f"{league.pk} {monday}"
    title.delete()
    notices.WEEK_WON.withdraw(subject)
    notices.WEEK_DECIDED.withdraw(subject)
    for player_id, wins, ms in leaders:
        league.champions.create(monday=monday, player_id=player_id, wins=wins, total_ms=ms)
        if monday + WEEK == _open_week():  # An older week is no news.
            told = {"wins": wins, **notices.about(league, monday)}
            readers = members.values_list("player", flat=True)
            notices.WEEK_WON.tell([player_id], subject, **told)
            notices.WEEK_DECIDED.tell(readers, subject, player_id, **told)
    push(topic_of(league.pk), {})

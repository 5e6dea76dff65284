import re
from uuid import UUID

from django.conf import settings
from django.core import signing
from django.db.models import Exists, OuterRef
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import get_language
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.membership.models import Membership
from snowberry.membership.queries import league_ids_of, no_league
from snowberry.platform.api import rates
from snowberry.platform.api.errors import not_found
from snowberry.platform.api.views import address_of, arrival_of, body, documented, query, reply
from snowberry.platform.languages import switch_to
from snowberry.platform.wording import phrase, t
from snowberry.players.access import player_of, required_account
from snowberry.players.languages import worded_for
from snowberry.players.models import Player
from snowberry.players.sessions import active_player
from snowberry.races.models import Entry
from snowberry.races.queries import tournaments_of
from snowberry.tournaments import calendars, league, lists, public, shapes

_FEED = {(200, "text/calendar"): OpenApiTypes.STR}
_FINISHED = 3


class TournamentsView(APIView):
    @documented("tournaments", shapes.Tournaments, rate=rates.RACE_PAGES)
    def get(self, request: Request) -> Response:
        """The site's tournaments for the next week, and those of one's leagues."""
        player, now = player_of(request), timezone.now()
        leagues = league_ids_of(player.pk) if player else []
        races = public.public_tournaments() | tournaments_of(*leagues)
        feed = address_of(request, _feed_of(player))
        return reply(shapes.Tournaments(results=lists.coming(races, player, now), calendar=feed))


def _feed_of(player: Player | None) -> str:
    """A calendar program sends no cookie, so the address has its reader's language and key."""
    asked = {} if get_language() == "en" else {"language": get_language()}
    if player and settings.SNOWBERRY.members_only:
        asked["key"] = f"{player.pk}.{_members_mark(player)}"
    return reverse("tournament_calendar", query=asked)


def _members_mark(player: Player) -> str:
    # The date is part of it, since an id can be given out again after a restore.
    return salted_hmac("calendar", f"{player.pk} {player.date_joined.timestamp()}").hexdigest()


def _is_members_key(key: str) -> bool:
    player_id, _, mark = key.partition(".")
    member = active_player(int(player_id)) if re.fullmatch("[0-9]{1,15}", player_id) else None
    return bool(
        member and not member.is_guest and constant_time_compare(mark, _members_mark(member))
    )


class CalendarView(APIView):
    @documented("tournament_calendar", _FEED, asks=shapes.CalendarQuery, rate=rates.CALENDARS)
    def get(self, request: Request) -> HttpResponse:
        """The site's tournaments, for a calendar program. A site for members asks for a key."""
        asked = query(request, shapes.CalendarQuery)
        switch_to(asked.language)
        if settings.SNOWBERRY.members_only and not _is_members_key(asked.key):
            required_account(request)
        return calendars.feed(request, t("Snowberry tournaments"), public.public_tournaments())


class LeagueTournamentsView(APIView):
    @documented("league_tournaments", shapes.LeagueTournaments, rate=rates.RACE_PAGES)
    def get(self, request: Request, league_id: UUID) -> Response:
        player, now = required_account(request), timezone.now()
        membership = player.memberships.filter(league=league_id).first()
        if membership is None:
            raise no_league()
        races = tournaments_of(league_id)
        coming = lists.coming(races, player, now)
        key = _signer(league_id).sign(str(membership.pk))
        winners = Entry.objects.filter(race=OuterRef("pk"), rank=1)
        played = races.filter(Exists(winners)).order_by("-starts_at")
        return reply(
            shapes.LeagueTournaments(
                results=coming,
                later=lists.later_weeks(races, coming, player, now),
                finished=lists.summaries(played[:_FINISHED], player, now),
                calendar=address_of(request, f"/api/v1/leagues/{league_id}/calendar.ics?key={key}"),
            )
        )

    @documented(
        "schedule_tournament",
        {200: shapes.Tournament, 201: shapes.Tournament},
        takes=shapes.NewTournament,
        rate=rates.NEW_RACES,
    )
    def post(self, request: Request, league_id: UUID) -> Response:
        """Schedule one, as the league's owner. Sent again, it gives the same one."""
        player, now = required_account(request), arrival_of(request)
        asked = body(request, shapes.NewTournament)
        race, is_new = league.schedule(player, league_id, asked, now)
        return reply(lists.summaries([race], player, now)[0], 201 if is_new else 200)


class LeagueTournamentView(APIView):
    @documented(
        "change_tournament",
        shapes.Tournament,
        takes=shapes.TournamentChanges,
        rate=rates.LEAGUE_CHANGES,
    )
    def patch(self, request: Request, league_id: UUID, race_id: UUID) -> Response:
        """Change one that has not begun, as the league's owner. Its entrants stay."""
        player, now = required_account(request), arrival_of(request)
        asked = body(request, shapes.TournamentChanges)
        race = league.change(player, league_id, race_id, asked, now)
        return reply(lists.summaries([race], player, now)[0])

    @documented("cancel_tournament", None, asks=shapes.Cancelling, rate=rates.LEAGUE_CHANGES)
    def delete(self, request: Request, league_id: UUID, race_id: UUID) -> Response:
        """Cancel one that has not begun, as the league's owner. Sending it again is harmless."""
        player, asked = required_account(request), query(request, shapes.Cancelling)
        league.cancel(player, league_id, race_id, timezone.now(), weekly=asked.weekly)
        return Response(status=204)


class LeagueCalendarView(APIView):
    @documented("league_calendar", _FEED, asks=shapes.CalendarKey, rate=rates.CALENDARS)
    def get(self, request: Request, league_id: UUID) -> HttpResponse:
        """A league's tournaments, for a calendar program. A key ends with its membership."""
        try:
            membership_id = _signer(league_id).unsign(query(request, shapes.CalendarKey).key)
        except signing.BadSignature:
            raise not_found(phrase("calendar")) from None
        members = Membership.objects.filter(player__is_active=True).select_related(
            "league", "player"
        )
        if membership := members.filter(pk=int(membership_id)).first():
            races = tournaments_of(league_id)
            with worded_for(membership.player):
                return calendars.feed(request, membership.league.name, races)
        raise not_found(phrase("calendar"))


def _signer(league_id: UUID) -> signing.Signer:
    return signing.Signer(salt=f"calendar of {league_id}", sep=".")

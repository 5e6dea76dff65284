import functools
import io
from uuid import UUID

import segno
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import address_of, arrival_of, body, documented, query, reply
from snowberry.players.access import player_of, player_or_new_guest, required_player
from snowberry.players.models import Player
from snowberry.races import (
    entering,
    finishing,
    history,
    lobby,
    pairing,
    queries,
    rematches,
    replays,
    shapes,
)
from snowberry.races.advancing import advance
from snowberry.races.models import Race
from snowberry.races.reading import RaceReading


def _visible_race(request: Request, race_id: UUID) -> Race:
    return queries.visible_race(player_of(request), race_id)


def _player_who_sees(request: Request, race_id: UUID) -> Player:
    _visible_race(request, race_id)
    return required_player(request)


def _read(race_id: UUID, viewer: Player | None = None) -> RaceReading:
    """Moves the race on first, which deals the viewer any cards that are due."""
    now = timezone.now()
    return RaceReading(advance(race_id, now, [viewer.pk] if viewer else []), now)


def _answer(race_id: UUID, viewer: Player | None, status: int = 200) -> Response:
    return reply(_read(race_id, viewer).for_viewer(viewer), status)


class RacesView(APIView):
    @documented("races", shapes.Races, asks=shapes.RacesQuery, rate=rates.RACE_PAGES)
    def get(self, request: Request) -> Response:
        """The races that one is or was in, the latest joined first."""
        asked, player, now = query(request, shapes.RacesQuery), player_of(request), timezone.now()
        if player is None:
            return reply(shapes.Races(results=[], next=None))
        history.finish_overdue(player, now)
        rows = history.listed(player)
        rows = rows.filter(legs__game=asked.game) if asked.game else rows
        page, link = paging.newest_first(request, asked, "races", rows, ["id"])
        return reply(shapes.Races(results=history.summaries(player, page, now), next=link))

    @documented("make_race", {201: shapes.Race}, takes=shapes.NewRace, rate=rates.NEW_RACES)
    def post(self, request: Request) -> Response:
        """Make a race, and be its host. A first visit makes a guest."""
        asked = body(request, shapes.NewRace)
        player = player_or_new_guest(request)
        return _answer(lobby.make(player, asked, arrival_of(request)).pk, player, 201)


class RaceNowView(APIView):
    @documented("race_now", shapes.Pairing, takes=shapes.Seeking, rate=rates.PAIRINGS)
    def post(self, request: Request) -> Response:
        """Wait for a rival, or race computers. A first visit makes a guest."""
        asked = body(request, shapes.Seeking)
        race = pairing.seek(player_or_new_guest(request), asked.nickname, asked.pace)
        is_under_way = race is not None and race.state_at(arrival_of(request)) == "running"
        return reply(shapes.Pairing(race=race.pk if race else None, is_under_way=is_under_way))

    @documented("stop_waiting", None, rate=rates.PAIRINGS)
    def delete(self, request: Request) -> Response:
        """Stop waiting, at once rather than after three seconds of silence."""
        if player := player_of(request):
            pairing.stop_seeking(player)
        return Response(status=204)


class RaceView(APIView):
    @documented("race", shapes.Race, rate=rates.RACE_PAGES)
    def get(self, request: Request, race_id: UUID) -> Response:
        """A race as it stands. An entrant who is between deals is dealt the next."""
        return _answer(_visible_race(request, race_id).pk, player_of(request))

    @documented("change_race", shapes.Race, takes=shapes.RaceChanges, rate=rates.RACE_CHANGES)
    def patch(self, request: Request, race_id: UUID) -> Response:
        """Change its settings before the countdown, as its host or its league's owner.

        Visitors can be shut out at any time.
        """
        player = _player_who_sees(request, race_id)
        lobby.change(player, race_id, body(request, shapes.RaceChanges), arrival_of(request))
        return _answer(race_id, player)


class JoinView(APIView):
    @documented("join_race", shapes.Race, takes=shapes.Joining, rate=rates.RACE_CHANGES)
    def post(self, request: Request, race_id: UUID) -> Response:
        """Join, or change a guest's nickname. A first visit makes a guest."""
        race, asked = _visible_race(request, race_id), body(request, shapes.Joining)
        if player_of(request) is None:
            entering.refuse_if_closed(race, timezone.now())  # Before a guest is made for nothing.
        player = player_or_new_guest(request)
        entering.join(player, race_id, asked.nickname)
        return _answer(race_id, player)


class LeaveView(APIView):
    @documented("leave_race", None, rate=rates.RACE_CHANGES)
    def post(self, request: Request, race_id: UUID) -> Response:
        """Leave. Once dealt, that resigns the rest and keeps the result. An empty lobby goes."""
        entering.leave(_player_who_sees(request, race_id), race_id, arrival_of(request))
        return Response(status=204)


class StartView(APIView):
    @documented("start_race", shapes.Race, rate=rates.RACE_CHANGES)
    def post(self, request: Request, race_id: UUID) -> Response:
        """Begin the countdown, as the host. Sending it again is harmless."""
        player = _player_who_sees(request, race_id)
        lobby.start(player, race_id)
        return _answer(race_id, player)


class FinishView(APIView):
    @documented("finish_race", shapes.Race, rate=rates.RACE_CHANGES)
    def post(self, request: Request, race_id: UUID) -> Response:
        """Stop waiting for those who have gone, once one is done. Sending it again is harmless."""
        player = _player_who_sees(request, race_id)
        finishing.stop_waiting(player, queries.race_named(race_id))
        return _answer(race_id, player)


class RematchView(APIView):
    @documented("rematch", {200: shapes.Race, 201: shapes.Race}, rate=rates.RACE_CHANGES)
    def post(self, request: Request, race_id: UUID) -> Response:
        """The next race of the evening, with all who took part in its lobby. There is one."""
        player = _player_who_sees(request, race_id)
        again, is_new = rematches.rematch(player, advance(race_id, timezone.now()))
        if not is_new and queries.race_named(again).is_open_at(timezone.now()):
            before = player.race_entries.filter(race=race_id)
            entering.join(player, again, before.values_list("nickname", flat=True).first())
        return _answer(again, player, 201 if is_new else 200)


class RacersView(APIView):
    @documented("racers", shapes.Racers, asks=paging.PageQuery, rate=rates.RACE_PAGES)
    def get(self, request: Request, race_id: UUID) -> Response:
        """The whole field, best first. While the race runs, places can move between pages."""
        asked, reading = query(request, paging.PageQuery), _read(_visible_race(request, race_id).pk)
        (first,) = paging.read_cursor(asked, "racers") or [0]
        end = first + asked.limit
        link = paging.next_link(request, "racers", [end]) if end < len(reading.places) else None
        page = list(map(reading.racer, reading.places[first:end]))
        return reply(shapes.Racers(results=page, next=link))


class RacerView(APIView):
    @documented("set_handicap", shapes.Race, takes=shapes.Handicap, rate=rates.RACE_CHANGES)
    def patch(self, request: Request, race_id: UUID, racer_id: int) -> Response:
        """Give someone fewer cells, as the host. The race is then unrated."""
        player = _player_who_sees(request, race_id)
        lobby.set_handicap(player, race_id, racer_id, body(request, shapes.Handicap).cells)
        return _answer(race_id, player)

    @documented("remove_racer", None, rate=rates.RACE_CHANGES)
    def delete(self, request: Request, race_id: UUID, racer_id: int) -> Response:
        """Remove someone who has not been dealt cards, as the host. They cannot come back."""
        lobby.remove(_player_who_sees(request, race_id), race_id, racer_id)
        return Response(status=204)


class ReplayView(APIView):
    @documented("race_replay", shapes.RaceReplay, rate=rates.RACE_PAGES)
    def get(self, request: Request, race_id: UUID, racer_id: int, index: int) -> Response:
        """An entrant's game of a deal, counted from 0, once the race is over.

        Having it analysed counts towards the rate of reviews.
        """
        reading = _read(_visible_race(request, race_id).pk)
        pay = functools.partial(rates.spend, request, rates.REVIEWS)
        viewer = player_of(request)
        return reply(replays.replay(reading.race, racer_id, index, reading.now, pay, viewer))


class CodeView(APIView):
    @documented(
        "race_qr_code", {(200, "image/svg+xml"): OpenApiTypes.BINARY}, rate=rates.RACE_PAGES
    )
    def get(self, request: Request, race_id: UUID) -> HttpResponse:
        """A QR code of the race's page."""
        page = f"/races/{_visible_race(request, race_id).pk}"
        code, image = segno.make_qr(address_of(request, page), error="m"), io.BytesIO()
        code.save(image, kind="svg", light="#fff", omitsize=True)
        return HttpResponse(image.getvalue(), content_type="image/svg+xml")

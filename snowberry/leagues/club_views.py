"""A league's life: its day with everyone in it, reactions, and champions."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.daily.schedule import day_named
from snowberry.leagues import champions, days, queries, reactions, shapes, weighing
from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.players.access import required_account


class LeagueDayView(APIView):
    @documented("league_day", shapes.LeagueDay)
    def get(self, request: Request, league_id: UUID, date: str) -> Response:
        """Where every member is with a day's deal, and the reactions to each result."""
        player = required_account(request)
        rates.spend(request, rates.STATISTICS)
        day = days.Results(queries.own_league(player, league_id), day_named(date))
        revealed = day.is_revealed_to(player.pk)
        if revealed:  # For wins from before their player joined a league.
            weighing.ask_to_weigh(day.unweighed)
        return reply(day.shown(revealed=revealed))


class ReactionView(APIView):
    @documented("react", None, takes=shapes.Reacting)
    def put(self, request: Request, league_id: UUID, date: str, member_id: int) -> Response:
        """Give, change or take back one's reaction to a member's win or resignation."""
        player = required_account(request)
        rates.spend(request, rates.REACTIONS)
        kind = body(request, shapes.Reacting).reaction
        reactions.react(player, league_id, day_named(date), member_id, kind)
        return Response(status=204)


class ChampionsView(APIView):
    @documented("champions", shapes.Champions, asks=paging.PageQuery)
    def get(self, request: Request, league_id: UUID) -> Response:
        """Each week's champion, the latest first. A week without a ranked win has none."""
        league = queries.own_league(required_account(request), league_id)
        rates.spend(request, rates.STATISTICS)
        asked, rows = query(request, paging.PageQuery), champions.champions_of(league)
        page, link = paging.newest_first(request, asked, "champions", rows, ["monday"])
        return reply(shapes.Champions(results=list(map(champions.shown, page)), next=link))

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.daily import leaderboards
from snowberry.daily import shapes as daily
from snowberry.daily.schedule import day_asked
from snowberry.games.shapes import Ghost
from snowberry.leagues import accuracy, actions, champions, days, ghosts, queries, reactions, shapes
from snowberry.leagues.mates import mates_on
from snowberry.leagues.today import starters
from snowberry.membership.invitations import invitation_with
from snowberry.membership.queries import joined_league, leagues_of
from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.players.access import player_of, required_account, today_for
from snowberry.players.models import Player


def _league(player: Player, league_id: UUID, status: int = 200) -> Response:
    return reply(queries.league_with_members(joined_league(player, league_id), player.pk), status)


class LeaguesView(APIView):
    @documented("leagues", shapes.Leagues)
    def get(self, request: Request) -> Response:
        """The leagues that one is in."""
        player = required_account(request)
        leagues = leagues_of(player).order_by("name", "pk")
        started = starters(player, today_for(request))
        results = [
            shapes.ListedLeague(
                **dict(queries.league_with_members(each, player.pk)),
                started_today=started.get(each.pk, 0),
            )
            for each in leagues
        ]
        return reply(shapes.Leagues(results=results))

    @documented(
        "found_league", {201: shapes.League}, takes=shapes.NewLeague, rate=rates.LEAGUE_CHANGES
    )
    def post(self, request: Request) -> Response:
        """Make a private league."""
        player, asked = required_account(request), body(request, shapes.NewLeague)
        return _league(player, actions.create(player, asked.name, asked.id).pk, 201)


class LeagueView(APIView):
    @documented("league", shapes.League)
    def get(self, request: Request, league_id: UUID) -> Response:
        """A league and its members. To outsiders it does not exist."""
        return _league(required_account(request), league_id)

    @documented(
        "change_league", shapes.League, takes=shapes.LeagueChanges, rate=rates.LEAGUE_CHANGES
    )
    def patch(self, request: Request, league_id: UUID) -> Response:
        """Rename it or hand it over, as its owner."""
        player = required_account(request)
        actions.change(player, league_id, body(request, shapes.LeagueChanges))
        return _league(player, league_id)

    @documented("delete_league", None, rate=rates.LEAGUE_CHANGES)
    def delete(self, request: Request, league_id: UUID) -> Response:
        """Delete it, as its owner or as one of a pair."""
        actions.disband(required_account(request), league_id)
        return Response(status=204)


class InviteView(APIView):
    @documented("replace_invite", shapes.League, rate=rates.LEAGUE_CHANGES)
    def post(self, request: Request, league_id: UUID) -> Response:
        """Make a new invitation, as the owner. The old one stops working."""
        player = required_account(request)
        actions.replace_invite(player, league_id)
        return _league(player, league_id)


class MemberView(APIView):
    @documented("remove_member", None, rate=rates.LEAGUE_CHANGES)
    def delete(self, request: Request, league_id: UUID, member_id: int) -> Response:
        """Leave, or as the owner remove someone."""
        actions.remove_member(required_account(request), league_id, member_id)
        return Response(status=204)


class InvitationsView(APIView):
    @documented(
        "invite", shapes.OwnInvitation, takes=shapes.NewInvitation, rate=rates.LEAGUE_CHANGES
    )
    def post(self, request: Request) -> Response:
        """Get an invitation in one's own name. Asking again gives the same, while it has room."""
        player, asked = required_account(request), body(request, shapes.NewInvitation)
        return reply(shapes.OwnInvitation(token=actions.invite(player, asked.league)))


class InvitationView(APIView):
    @documented("invitation", shapes.Invitation)
    def get(self, request: Request, token: str) -> Response:
        """What an invitation is to, and who sent it."""
        league, members, sender = invitation_with(token)
        invitation = shapes.Invitation(
            name=league.name,
            size=len(members),
            is_pair=league.is_pair,
            sender=shapes.Sender(name=sender.name, simulated=sender.simulated) if sender else None,
            league=league.pk if player_of(request) in members else None,
        )
        return reply(invitation)

    @documented("join_league", shapes.League, rate=rates.LEAGUE_CHANGES)
    def post(self, request: Request, token: str) -> Response:
        """Accept an invitation."""
        player = required_account(request)
        return _league(player, actions.join(player, token).pk)


class LeagueStandingsView(APIView):
    @documented("league_standings", daily.Standings, asks=daily.StandingsQuery)
    def get(self, request: Request, league_id: UUID) -> Response:
        """The members' standings for a week or a month."""
        player = required_account(request)
        among = queries.ranked_among(joined_league(player, league_id).memberships.all())
        asked = query(request, daily.StandingsQuery)
        asked.on = asked.on or today_for(request)
        return reply(leaderboards.standings(asked, player, among))


class MatesView(APIView):
    @documented("mates", shapes.Mates, rate=rates.GLANCES)
    def get(self, request: Request, date: str) -> Response:
        """How one's mates, in all one's leagues, did on a day."""
        return reply(mates_on(day_asked(request, date), required_account(request)))


class RivalsView(APIView):
    @documented("rivals", shapes.Rivals)
    def get(self, request: Request, date: str) -> Response:
        """The ghosts that one can race: the day's median, and league mates who have finished."""
        player = required_account(request)
        return reply(ghosts.rivals(day_asked(request, date), player))


class GhostView(APIView):
    @documented("ghost", Ghost)
    def get(self, request: Request, date: str, rival_id: str) -> Response:
        """A rival's cards home over time, once one's own attempt has begun."""
        player = required_account(request)
        return reply(ghosts.ghost(day_asked(request, date), player, rival_id))


class LeagueDayView(APIView):
    @documented("league_day", shapes.LeagueDay, rate=rates.STATISTICS)
    def get(self, request: Request, league_id: UUID, date: str) -> Response:
        """Where every member is with a day's deal, and the reactions to each result."""
        player = required_account(request)
        day = days.DayReading(joined_league(player, league_id), day_asked(request, date))
        revealed = day.is_revealed_to(player.pk)
        if revealed:  # A win from before its player joined a league has none yet.
            accuracy.ask_for_accuracy(day.without_accuracy)
        return reply(day.league_day(revealed=revealed))


class ReactionView(APIView):
    @documented("react", None, takes=shapes.Reacting, rate=rates.REACTIONS)
    def put(self, request: Request, league_id: UUID, date: str, member_id: int) -> Response:
        """Give, change or take back one's reaction to a member's win or resignation."""
        player = required_account(request)
        kind = body(request, shapes.Reacting).reaction
        reactions.react(player, league_id, day_asked(request, date), member_id, kind)
        return Response(status=204)


class ChampionsView(APIView):
    @documented("champions", shapes.Champions, asks=paging.PageQuery, rate=rates.STATISTICS)
    def get(self, request: Request, league_id: UUID) -> Response:
        """Each week's champion, the latest first. A week without a ranked win has none."""
        league = joined_league(required_account(request), league_id)
        asked, rows = query(request, paging.PageQuery), champions.champions_of(league)
        page, link = paging.newest_first(request, asked, "champions", rows, ["monday"])
        return reply(shapes.Champions(results=list(map(champions.week_champion, page)), next=link))

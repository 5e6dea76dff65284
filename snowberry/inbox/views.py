from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.inbox import actions, queries, shapes
from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.players.access import player_of, required_player


class InboxView(APIView):
    @documented("inbox", shapes.Inbox, asks=paging.PageQuery, rate=rates.INBOX)
    def get(self, request: Request) -> Response:
        """What happened in the last 90 days, newest first."""
        asked, player = query(request, paging.PageQuery), player_of(request)
        if player is None:
            return reply(shapes.Inbox(results=[], next=None))
        notices = queries.notices_of(player)
        page, link = paging.newest_first(request, asked, "inbox", notices, ["id"])
        return reply(shapes.Inbox(results=list(map(queries.as_notice, page)), next=link))


class UnreadView(APIView):
    @documented("unread", shapes.Unread, rate=rates.INBOX)
    def get(self, request: Request) -> Response:
        """Whether any notice is unread."""
        return reply(shapes.Unread(unread=queries.has_unread(player_of(request))))


class ReadView(APIView):
    @documented("mark_read", shapes.Unread, takes=shapes.NoticesRead, rate=rates.INBOX)
    def post(self, request: Request) -> Response:
        """Mark notices as read, up to one that was seen."""
        player = required_player(request)
        actions.mark_read(player, body(request, shapes.NoticesRead).until)
        return reply(shapes.Unread(unread=queries.has_unread(player)))

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import documented, query, reply
from snowberry.players.access import player_of
from snowberry.players.zones import zone_for
from snowberry.progress import habits, history, shapes
from snowberry.progress.entries import entries_of
from snowberry.progress.next_step import next_step_for
from snowberry.progress.report import report_of


class HistoryView(APIView):
    @documented(
        "history_entries", shapes.HistoryEntries, asks=shapes.EntriesQuery, rate=rates.STATISTICS
    )
    def get(self, request: Request) -> Response:
        """One's own games in a chosen order, each with its rank, its race or its challenge."""
        asked, player = query(request, shapes.EntriesQuery), player_of(request)
        if player is None:
            return reply(shapes.HistoryEntries(results=[], next=None))
        worth = habits.worth_reviewing(player, habits.latest_grades(player))
        games, cursor = history.page_of(player, asked, worth)
        link = paging.next_link(request, history.listing_of(asked), cursor) if cursor else None
        entries = entries_of(player, games, {each.game for each in worth})
        return reply(shapes.HistoryEntries(results=entries, next=link))


class ProgressView(APIView):
    @documented("progress", shapes.ProgressReport, asks=shapes.ProgressQuery, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """One's figures by week or month, one's costliest habits, and what to do next."""
        asked, player = query(request, shapes.ProgressQuery), player_of(request)
        if player is None:
            return reply(shapes.ProgressReport())
        return reply(report_of(player, zone_for(request._request, player), asked))


class NextStepView(APIView):
    @documented("next_step", shapes.Advice, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """The one thing to do next: a lesson, a game to review, a drill or a theme of puzzles."""
        player = player_of(request)
        return reply(shapes.Advice(next_step=next_step_for(player) if player else None))

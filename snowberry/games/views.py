from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game import Deal, parse_board
from snowberry.deals import actions as deals
from snowberry.deals.drawing import unused_deal
from snowberry.deals.models import USUAL_CELLS
from snowberry.fairplay import positions, watching
from snowberry.games import casual, history, moving, practice, shapes, unsent
from snowberry.games.numbers import numbers_of
from snowberry.games.offline_deals import offline_deals_for, proved_with
from snowberry.games.statistics import statistics_of
from snowberry.platform.api import paging, rates
from snowberry.platform.api.views import arrival_of, body, documented, query, reply
from snowberry.play import ending
from snowberry.play.shapes import Batch
from snowberry.players.access import (
    guest_to_ask_about,
    player_of,
    player_or_new_guest,
    required_account,
)


class GamesView(APIView):
    @documented("history", shapes.Games, asks=shapes.HistoryQuery)
    def get(self, request: Request) -> Response:
        """One's own games, newest first.

        `moved` leaves out deals that were only looked at. Games outside the statistics are listed
        only by `kind`, and practice also by `with_practice`.
        """
        asked, player = query(request, shapes.HistoryQuery), player_of(request)
        rows = history.history(player, asked)
        page, link = paging.newest_first(request, asked, "history", rows, ["started_at", "id"])
        return reply(shapes.Games(results=[shapes.game(game) for game in page], next=link))

    @documented("start_game", {201: shapes.Game}, takes=shapes.NewGame, rate=rates.NEW_GAMES)
    def post(self, request: Request) -> Response:
        """Start a casual game and abandon the last, or practise from a board.

        A first game makes a guest.
        """
        asked = body(request, shapes.NewGame)
        if asked.offline:
            casual.refuse_another_player(player_of(request), asked.offline)
        number = None if asked.deal is None else Deal.parse(str(asked.deal))
        position = None if asked.board is None else parse_board(asked.board)
        if position:
            positions.check_position(player_of(request), position)
            rates.spend(request, rates.NEW_POSITIONS)
        player = player_or_new_guest(request, first_game=asked.id)
        if position:
            game = practice.start_typed(player, position, asked.id)
        else:
            if asked.pick != "winnable":
                deal = casual.deal_numbered(number or unused_deal(), asked.cells)
            elif asked.cells == USUAL_CELLS:
                deal = deals.offer_winnable(asked.level)
            else:
                deal = deals.offer_winnable_with(asked.cells, proved_with(player, asked.cells))
            game = casual.start_casual(player, deal, game_id=asked.id, offline=asked.offline)
        return reply(shapes.game(game), 201)


class GameView(APIView):
    @documented("game", shapes.Game)
    def get(self, request: Request, game_id: UUID) -> Response:
        """One's own game, or one that its player has put on show."""
        viewer = player_of(request)
        game = watching.visible_game(viewer, game_id)
        return reply(shapes.game(game, mine=game.player == viewer))

    @documented("share_game", shapes.Game, takes=shapes.Sharing, rate=rates.SETTINGS)
    def patch(self, request: Request, game_id: UUID) -> Response:
        """Let anyone with the game's id watch it, or withdraw that."""
        shared = body(request, shapes.Sharing).shared
        return reply(shapes.game(watching.share(player_of(request), game_id, shared)))


class ActionsView(APIView):
    @documented("log", shapes.Log)
    def get(self, request: Request, game_id: UUID) -> Response:
        """The whole log."""
        log = watching.visible_game(player_of(request), game_id).actions.order_by("seq")
        return reply(shapes.Log.model_validate({"results": list(log.values())}))

    @documented("act", {200: shapes.Game, 409: shapes.OutOfSync}, takes=Batch, rate=rates.ACTIONS)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Log a batch of actions, all or nothing. Sending it again is harmless."""
        batch = body(request, Batch)
        game = moving.submit(player_of(request), game_id, batch, arrival_of(request))
        return reply(shapes.game(game))


class ResignView(APIView):
    @documented("resign", shapes.Game, rate=rates.ACTIONS)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Give a game up for good. Sending it again is harmless."""
        return reply(shapes.game(ending.resign(player_of(request), game_id, arrival_of(request))))


class PracticeView(APIView):
    @documented("practise", {201: shapes.Game}, takes=shapes.PracticeFrom, rate=rates.NEW_GAMES)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Play on from a point of a game, outside the record and the statistics."""
        source = watching.visible_game(player_of(request), game_id)
        line = practice.line_to_practise(source, body(request, shapes.PracticeFrom).seq)
        game = practice.start_practice(player_or_new_guest(request), source.deal, line)
        return reply(shapes.game(game), 201)


class UnsentView(APIView):
    @documented(
        "keep_unsent", {200: shapes.Game, 201: shapes.Game}, takes=Batch, rate=rates.NEW_GAMES
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        """Keep a batch that the game no longer takes, as practice. Sending it again is harmless.

        If the batch is in the game's log after all, the answer is a 200 with that game.
        """
        game = unsent.keep_as_practice(player_of(request), game_id, body(request, Batch))
        return reply(shapes.game(game), 200 if game.pk == game_id else 201)


class StatisticsView(APIView):
    @documented("statistics", shapes.Statistics, asks=shapes.CellsQuery, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """One's own statistics with that many cells. A deal proved unwinnable counts in none."""
        cells, player = query(request, shapes.CellsQuery).cells, player_of(request)
        return reply(statistics_of(player, cells) if player else shapes.Statistics())


class NumbersView(APIView):
    @documented("numbers", shapes.Numbers, asks=shapes.NumbersQuery, rate=rates.STATISTICS)
    def get(self, request: Request) -> Response:
        """The hundred numbers that include the deal `at`, and how one did with those cells."""
        asked = query(request, shapes.NumbersQuery)
        return reply(numbers_of(player_of(request), asked))


class OfflineDealsView(APIView):
    @documented("pocket", shapes.Pocket, rate=rates.OFFLINE_DEALS)
    def get(self, request: Request) -> Response:
        """Unplayed winnable deals: up to ten of each level, and of each count of fewer cells."""
        return reply(offline_deals_for(player_of(request)))


class LatestGuestGamesView(APIView):
    @documented(
        "latest_guest_games",
        shapes.LatestGuestGames,
        asks=shapes.GuestGamesQuery,
        rate=rates.STATISTICS,
    )
    def get(self, request: Request) -> Response:
        """The newest games of the guest on this device, while `guest_games` is true."""
        required_account(request)
        asked = query(request, shapes.GuestGamesQuery)
        return reply(history.latest_of_guest(guest_to_ask_about(request), asked.unsent_ids))

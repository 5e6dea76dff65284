from uuid import UUID

from django.db.models import Exists, OuterRef
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.moderation import asking, deciding, queries, shapes
from snowberry.moderation.access import case_for, cases_for, required_moderator
from snowberry.moderation.models import Case, Decision, Verdict
from snowberry.platform.api import paging, rates
from snowberry.platform.api.errors import not_found
from snowberry.platform.api.views import body, documented, query, reply
from snowberry.platform.wording import phrase
from snowberry.play.models import Game
from snowberry.play.queries import own_game
from snowberry.players.access import player_of, required_account
from snowberry.players.models import Player
from snowberry.profiles.queries import player_named


class ReportsView(APIView):
    @documented("report", {201: shapes.Reported}, takes=shapes.NewReport, rate=rates.REPORTS)
    def post(self, request: Request) -> Response:
        """Report a win, or a name. The outcome comes to one's inbox."""
        reporter, asked = required_account(request), body(request, shapes.NewReport)
        player = player_named(asked.player, reporter)
        asking.report(reporter, player, asked.reason, asked.game)
        return reply(shapes.Reported(player=player.name, game=asked.game), 201)


class CheckView(APIView):
    @documented("check", shapes.Check)
    def get(self, request: Request, game_id: UUID) -> Response:
        """Where the check on one's own win stands."""
        return reply(queries.check_of(*_own_win(request, game_id)))

    @documented("ask_for_look", shapes.Check, rate=rates.CASES)
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask a moderator to look at one's own held win."""
        asking.ask_for_look(_own_win(request, game_id)[1])
        return reply(queries.check_of(*_own_win(request, game_id)))


class CasesView(APIView):
    @documented("cases", shapes.Cases, asks=shapes.CasesQuery, rate=rates.CASES)
    def get(self, request: Request) -> Response:
        """The open cases, the strongest evidence first, or the decided ones, the latest first."""
        cases = queries.with_details(cases_for(required_moderator(request)))
        asked = query(request, shapes.CasesQuery)
        if asked.show == "open":
            cases, order = cases.filter(is_open=True), ["strength", "id"]
        else:
            is_decided = Exists(Decision.objects.filter(case=OuterRef("pk")))
            # Django writes `is_open=False` as a NOT, for which SQLite uses no index.
            cases, order = cases.filter(is_decided, is_open__in=[False]), ["since", "id"]
        page, link = paging.newest_first(request, asked, f"{asked.show} cases", cases, order)
        return reply(shapes.Cases(results=queries.as_listed(page), next=link))

    @documented("take_up_win", shapes.CaseInFull, takes=shapes.NewCase, rate=rates.CASES)
    def post(self, request: Request) -> Response:
        """Get the case of any win in a daily, a race or a climb, opening one if it has none."""
        moderator = required_moderator(request)
        case = deciding.take_up(moderator, body(request, shapes.NewCase).game)
        return _reply(moderator, case.pk)


class CaseView(APIView):
    @documented("case", shapes.CaseInFull, rate=rates.CASES)
    def get(self, request: Request, case_id: int) -> Response:
        """A case with its evidence, its replays and the player's usual results."""
        return _reply(required_moderator(request), case_id)

    @documented("decide", shapes.CaseInFull, takes=shapes.NewDecision, rate=rates.CASES)
    def post(self, request: Request, case_id: int) -> Response:
        """Decide an open case."""
        moderator = required_moderator(request)
        verdict = Verdict(body(request, shapes.NewDecision).verdict)
        deciding.decide(moderator, case_for(moderator, pk=case_id), verdict)
        return _reply(moderator, case_id)


class UndoView(APIView):
    @documented("undo_decision", shapes.CaseInFull, rate=rates.CASES)
    def post(self, request: Request, decision_id: int) -> Response:
        """Undo a case's latest decision, which opens the case again."""
        moderator = required_moderator(request)
        case = case_for(moderator, decisions__id=decision_id)
        deciding.undo(moderator, case, decision_id)
        return _reply(moderator, case.pk)


def _own_win(request: Request, game_id: UUID) -> tuple[Game, Case | None]:
    win = own_game(player_of(request), game_id)
    if not (win.is_won and win.standing):
        raise not_found(phrase("win"))
    return win, Case.objects.filter(game=win).first()


def _reply(moderator: Player, case_id: int) -> Response:
    return reply(queries.in_full(case_for(moderator, pk=case_id), moderator))

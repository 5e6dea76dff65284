from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from snowberry.platform.api import rates
from snowberry.platform.api.views import body, documented, reply
from snowberry.players import actions, languages, shapes
from snowberry.players.access import DECLINED_KEY, player_of, required_account
from snowberry.players.cookies import guest_of
from snowberry.players.sessions import GUEST_KEY


class MeView(APIView):
    @documented("me", shapes.Me)
    def get(self, request: Request) -> Response:
        """Who is asking."""
        return reply(shapes.me(request, player_of(request)))

    @documented("change_me", shapes.Me, takes=shapes.MeChanges, rate=rates.SETTINGS)
    def patch(self, request: Request) -> Response:
        """Change settings, record lessons, hide from boards, or let ranked games be watched.

        A guest can only record lessons, and give a zone and a language.
        """
        player = player_of(request) or required_account(request)
        asked = body(request, shapes.MeChanges)
        if not asked.model_fields_set or asked.model_fields_set - {"lessons", "zone", "language"}:
            required_account(request)
        if asked.preferences:
            player = actions.prefer(player, asked.preferences)
        if asked.lessons:
            player = actions.record_lessons(player, asked.lessons)
        if asked.zone:
            actions.set_zone(player, asked.zone)
        if asked.language is not None:
            languages.set_language(player, asked.language)
        if changes := asked.model_dump(exclude_none=True, include={"hidden", "allow_watching"}):
            actions.change_player(player, **changes)
        return reply(shapes.me(request, player))


class GuestGamesView(APIView):
    @documented("answer_guest_games", shapes.Me, takes=shapes.GuestGames, rate=rates.SETTINGS)
    def post(self, request: Request) -> Response:
        """After a sign-in: take over the games that a guest played on this device, or not."""
        player = required_account(request)
        if not body(request, shapes.GuestGames).keep:
            request.session[DECLINED_KEY] = True
        elif guest := guest_of(request):
            actions.adopt_guest(guest, player)
            del request.session[GUEST_KEY]
        return reply(shapes.me(request, player))

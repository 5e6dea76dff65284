"""A socket that acts for a player, for only as long as their sign-in holds."""

from datetime import date

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.rates import SOCKETS_A_PLAYER, too_many
from snowberry.platform.languages import switch_to
from snowberry.platform.sockets.batching import Batcher
from snowberry.platform.sockets.consumer import Consumer
from snowberry.platform.sockets.groups import CATCH_UP, Message
from snowberry.platform.sockets.hub import hub, spawn
from snowberry.platform.sockets.threads import READING, on
from snowberry.platform.wording import phrase, t
from snowberry.players.cookies import guest_of, session_of
from snowberry.players.models import Player
from snowberry.players.pushes import RECHECK, SIGNED_OUT, pages_topic_of, topics_of
from snowberry.players.sessions import SessionStore, SignIn, are_signed_in
from snowberry.players.zones import now_for

_checks = Batcher(READING, are_signed_in)


def signed_out() -> Refusal:
    return Refusal(401, "signed_out", t("You are signed out. Reload the page."))


class _KeptSession(SessionStore):
    def delete(self, session_key: str | None = None) -> None:
        """Leaves that to the next request, whose answer can carry a guest on to a new cookie."""


def _request_with(cookies: str) -> tuple[HttpRequest, Player | None]:
    request = HttpRequest()
    request.COOKIES = parse_cookie(cookies)
    request.session = session_of(request, _KeptSession)
    user = get_user(request)
    return request, user if isinstance(user, Player) else guest_of(request)


def player_from(cookies: str) -> Player | None:
    return _request_with(cookies)[1]


def today_from(cookies: str) -> date:
    """Returns the date of whoever opened a socket, signed in or not."""
    return now_for(*_request_with(cookies)).date()


def _sign_in_from(cookies: str) -> SignIn:
    request, player = _request_with(cookies)
    if player is None:
        raise signed_out()
    return SignIn(player, request.session.session_key or "")


class PlayerConsumer(Consumer):
    sign_in: SignIn
    topic_of = staticmethod(pages_topic_of)

    async def admit(self) -> None:
        self.sign_in = await on(READING, _sign_in_from, self.headers.get("cookie", ""))
        switch_to(self.sign_in.player.language)

    async def begin(self) -> None:
        player_id = self.sign_in.player.pk
        already_open = sum(map(hub().count_listeners, topics_of(player_id)))
        if settings.SNOWBERRY.throttle and already_open >= SOCKETS_A_PLAYER:
            raise too_many(phrase("open windows"), 60)
        await self.listen(self.topic_of(player_id), self.hear)

    def hear(self, message: Message) -> None:
        """Gets everything that is pushed to its topic."""
        if message in (RECHECK, CATCH_UP):
            spawn(self.say_if_signed_in(None))
        elif message == SIGNED_OUT:
            spawn(self.refuse(signed_out()))

    async def say_if_signed_in(self, text: str | None) -> None:
        try:
            if not await _checks.join(self.sign_in):
                raise signed_out()
        except Exception as error:
            await self.refuse(error, close=True)
        else:
            if text:
                await self.say(text)

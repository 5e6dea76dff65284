"""A socket that acts for a player, for only as long as their sign-in holds."""

from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import HttpRequest, parse_cookie
from django.utils import timezone

from snowberry.api.errors import Refusal
from snowberry.players.access import guest_in
from snowberry.players.actions import RECHECK, topic_of
from snowberry.players.models import Player
from snowberry.sockets.consumer import Consumer
from snowberry.sockets.hub import Message, spawn
from snowberry.sockets.threads import READING, on
from snowberry.sql import fetch_one

# Plain SQL, since it runs for every move and the ORM would take longer than the database does.
_STILL_HOLDS = """
    SELECT 1 FROM players_player, django_session
    WHERE id = %s AND password = %s AND is_active AND session_key = %s AND expire_date > %s
"""


def _signed_out() -> Refusal:
    return Refusal(401, "signed_out", "You are signed out. Reload the page.")


class SignIn(NamedTuple):
    player: Player
    session_key: str

    @staticmethod
    def from_cookies(header: str) -> "SignIn":
        key = parse_cookie(header).get(settings.SESSION_COOKIE_NAME, "")
        request = HttpRequest()
        request.session = SessionStore(key)
        user = get_user(request)
        player = user if isinstance(user, Player) else guest_in(request.session)
        if player is None:
            raise _signed_out()
        return SignIn(player, key)

    def check(self) -> None:
        """Refuses after a sign-out, a ban, a new password or a deletion."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        if not fetch_one(
            _STILL_HOLDS, [self.player.pk, self.player.password, self.session_key, now]
        ):
            raise _signed_out()


class PlayerConsumer(Consumer):
    sign_in: SignIn

    async def admit(self) -> None:
        self.sign_in = await on(READING, SignIn.from_cookies, self.headers.get("cookie", ""))

    async def begin(self) -> None:
        await self.listen(topic_of(self.sign_in.player.pk), self.hear)

    def hear(self, message: Message) -> None:
        """Gets everything that is pushed to the player."""
        if message == RECHECK:
            spawn(self.say_if_signed_in(None))

    async def say_if_signed_in(self, text: str | None) -> None:
        try:
            await on(READING, self.sign_in.check)
        except Exception as error:
            await self.refuse(error, close=True)
        else:
            if text:
                await self.say(text)

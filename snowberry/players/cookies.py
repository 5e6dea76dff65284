"""The cookies that say who a browser is.

Every site on a host name shares `sessionid`, whatever its port, and Django ends a session along
with its account. So a guest, who has no other way back in, also has a cookie of this site's own.
"""

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from snowberry.players import known_browsers
from snowberry.players.models import Player
from snowberry.players.sessions import GUEST_KEY, SessionStore, active_player

SESSION = settings.SESSION_COOKIE_NAME
DISPLACED = f"displaced_{SESSION}"
"""A session key that one site did not know and replaced. The site that knows it takes it back."""
GUEST = f"guest_{salted_hmac('guest cookie', '').hexdigest()[:8]}"
"""A guest's random name, signed. Unlike an id, it is not given out again after a restore."""

_GONE = ""


def session_of(request: HttpRequest, store: type[SessionStore] = SessionStore) -> SessionStore:
    return store(request.COOKIES.get(SESSION), request.COOKIES.get(DISPLACED))


def guest_of(request: HttpRequest) -> Player | None:
    """It stays after a sign-in, until the account says that the games are theirs."""
    session = request.session
    if GUEST_KEY in session and (guest := active_player(session[GUEST_KEY])) and guest.is_guest:
        return guest
    if name := request.get_signed_cookie(GUEST, None):
        if guest := Player.objects.filter(username=name, is_guest=True, is_active=True).first():
            assert isinstance(session, SessionStore)
            session.return_to_guest(guest.pk)
            return guest
        request.COOKIES[GUEST] = _GONE
    return None


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_of(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        assert isinstance(session, SessionStore)
        if session.accessed and response.status_code < 500:
            _keep_guest(request, session, response)
        if marks := known_browsers.cookie_to_send(request):
            _set(response, known_browsers.COOKIE, marks)
        response = super().process_response(request, response)
        sent = request.COOKIES.get(SESSION)
        if sent in session.unknown_keys and SESSION in response.cookies:
            if response.cookies[SESSION].value:
                _set(response, DISPLACED, sent or "")
            else:
                del response.cookies[SESSION]  # Not ours to delete.
        return response


def _keep_guest(request: HttpRequest, session: SessionStore, response: HttpResponse) -> None:
    """The guest's cookie is renewed whenever the session's is."""
    if GUEST_KEY in session and (session.modified or GUEST not in request.COOKIES):
        if guest := guest_of(request):
            _set(response, GUEST, guest.username, signed=True)
        elif session.modified:
            # Not otherwise: a late answer would put this session back over a newer sign-in's.
            session.forget_guest()
    if request.COOKIES.get(GUEST) == _GONE:
        response.delete_cookie(GUEST, samesite="Lax")


def _set(response: HttpResponse, name: str, value: str, *, signed: bool = False) -> None:
    (response.set_signed_cookie if signed else response.set_cookie)(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )

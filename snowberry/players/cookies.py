"""The cookies that say who a browser is.

Every site on a host name shares `sessionid`, whatever its port. Django's answer is to give each
site's cookie its own name, but programs and the browsers that are signed in know only this one.
So a site that must replace a key that it does not know moves it to `displaced_sessionid`, and the
site that knows it takes it back. Django's middleware would overwrite or delete it.

Django also ends a session along with its account. So a guest, who has no other way back in, has a
cookie of this site's own as well.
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
"""This cookie holds a session key that one site did not know and replaced."""
GUEST = f"guest_{salted_hmac('guest cookie', '').hexdigest()[:8]}"
"""This holds a guest's random name, signed. Unlike an id, a name is not reused after a restore."""

_GONE = ""


def session_of(request: HttpRequest, store: type[SessionStore] = SessionStore) -> SessionStore:
    return store(request.COOKIES.get(SESSION), request.COOKIES.get(DISPLACED))


def guest_of(request: HttpRequest) -> Player | None:
    """Returns the browser's guest, who stays after a sign-in until the account adopts them."""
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
                del response.cookies[SESSION]  # It is another site's.
        return response


def _keep_guest(request: HttpRequest, session: SessionStore, response: HttpResponse) -> None:
    """The guest's cookie is renewed whenever the session's is."""
    if GUEST_KEY in session and (session.modified or GUEST not in request.COOKIES):
        if guest := guest_of(request):
            _set(response, GUEST, guest.username, signed=True)
        elif session.modified:
            # Saving an unchanged session could put it back over a newer sign-in's.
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

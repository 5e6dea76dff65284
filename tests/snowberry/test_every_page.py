"""Walks every page that the server draws, so that a new one cannot be left out of the audit."""

from uuid import uuid4

import pytest

from snowberry.club.models import Invitation
from snowberry.entry import links
from snowberry.pages.views import shell
from snowberry.players.models import Player
from tests.support.routes import address_of, every_route

SIGN_IN, HOME, WAYS_IN = "/accounts/login/", "/", "/accounts/ways-in/"
ANYONE, NOBODY = (200, 200, 200), (404, 404, 404)
SIGNED_OUT, MEMBERS, ADMINS = (HOME, HOME, 200), (200, 200, SIGN_IN), (200, 403, SIGN_IN)
_RESET = "accounts/password/reset/"


def members_led_to(page):
    return page, page, SIGN_IN


# Page: the status that an admin, a member and a guest get, or where each is sent. Those whose form
# ends an account or a sign-in come last.
PAGES = {
    **dict.fromkeys(["healthz", "robots.txt", "privacy", "accounts/language/"], ANYONE),
    **dict.fromkeys(["service-worker.js", "offline.html", "accounts/inactive/"], ANYONE),
    "metrics": NOBODY,
    "favicon.ico": ("/static/icons/mark.svg",) * 3,
    "invitation/<slug:token>/": ANYONE,
    "accounts/signup/": SIGNED_OUT,
    "accounts/signup/passkey/": SIGNED_OUT,
    "accounts/login/": SIGNED_OUT,
    "accounts/login/passkey/": (HOME, HOME, SIGN_IN),
    "accounts/code/": SIGNED_OUT,
    "accounts/code/type/": (HOME, HOME, "/accounts/code/"),
    **dict.fromkeys(["accounts/pair/", "accounts/pair/<code>/", "accounts/link/<code>/"], ANYONE),
    **dict.fromkeys([_RESET, f"{_RESET}done/", f"{_RESET}key/done/"], ANYONE),
    "accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$": ANYONE,
    # This site has no provider of OpenID Connect, and no HTTPS.
    "accounts/openid/": (404, 404, SIGN_IN),
    "accounts/openid/start/": (HOME, HOME, SIGN_IN),
    "accounts/openid/callback/": NOBODY,
    "accounts/openid/name/": (HOME, HOME, SIGN_IN),
    "accounts/app/": members_led_to(WAYS_IN),
    "accounts/recovery-codes/": members_led_to(WAYS_IN),
    "accounts/ways-in/": MEMBERS,
    "accounts/password/change/": MEMBERS,
    "accounts/password/set/": MEMBERS,
    "accounts/passkeys/add/": MEMBERS,
    "accounts/passkeys/<int:key_id>/": members_led_to(WAYS_IN),
    "accounts/email/": MEMBERS,
    "accounts/email/confirm/": members_led_to("/accounts/email/"),
    "accounts/prove/": members_led_to(WAYS_IN),
    "accounts/prove/mail/": members_led_to("/accounts/prove/"),
    "accounts/prove/mail/type/": members_led_to("/accounts/prove/mail/"),
    "accounts/prove/openid/": members_led_to("/accounts/prove/"),
    "accounts/staff/": (WAYS_IN, 403, SIGN_IN),
    "host/": ("/host/members/",) * 3,
    "host/members/": ADMINS,
    "host/members/<int:key>/": ADMINS,
    "host/members/<int:key>/data/": ADMINS,
    "host/invitations/": ADMINS,
    "host/invitations/<uuid:key>/": ADMINS,
    "host/invitations/<uuid:key>/withdraw/": (405, 403, SIGN_IN),
    "host/invitations/cards/": ADMINS,
    "host/invitations/cards/<uuid:key>/": ADMINS,
    "host/announcements/": ADMINS,
    "host/timetable/": ADMINS,
    "host/club/": ADMINS,
    "host/health/": ADMINS,
    "host/health/backups/": ADMINS,
    "host/health/backups/<str:name>": (404, 403, SIGN_IN),
    "host/members/<int:key>/delete/": ADMINS,
    "accounts/logout/": (200, 200, HOME),
}


@pytest.fixture
def people(admin, owner, guest, mails, configure, tmp_path):
    configure(backups_dir=tmp_path)
    guest.deal()
    return admin, owner, guest


@pytest.fixture
def addresses(people, admin):
    """Gives each page's address. One that is not named here has ids that name nothing."""
    last_day = {"people": "many", "last_day": "2027-04-01"}
    admin.form("/host/invitations/", key=str(uuid4()), **last_day)
    invitation, member = Invitation.objects.get(), Player.objects.named("owner")
    real = {
        "<int:key>": member.pk,
        "<uuid:key>": invitation.pk,
        "<slug:token>": invitation.token,
        "<code>": links.make(member).code,
    }

    def filled(page):
        for part, value in real.items():
            page = page.replace(part, str(value))
        return address_of(page)

    return {page: filled(page) for page in PAGES}


def outcome(answer):
    return answer.headers["location"].split("?")[0] if answer.is_redirect else answer.status_code


def test_the_walk_covers_every_page():
    elsewhere = ("api/v1/", "admin/")
    drawn = {route for route, each in every_route() if each.callback is not shell}
    assert {route for route in drawn if not route.startswith(elsewhere)} == set(PAGES)


def test_each_page_as_admin_member_and_guest(people, addresses):
    found = {
        page: tuple(outcome(person.get(address)) for person in people)
        for page, address in addresses.items()
    }
    assert found == PAGES


def test_no_page_takes_a_form_without_its_token(addresses, admin, guest):
    for page, address in addresses.items():
        # A way in only sends home whoever is signed in already.
        expected = HOME if PAGES[page][0] == HOME else 403
        assert (outcome(admin.post(address)), outcome(guest.post(address))) == (expected, 403), page


def test_no_page_fails_on_a_form_that_is_empty_or_odd(people, addresses):
    fields = ("key", "name", "code", "email", "credential", "role", "column", "next", "language")
    odd = dict.fromkeys(fields, "\0²")
    for page, address in addresses.items():
        for person in people:
            assert person.form(address).status_code < 500, page
            assert person.form(address, **odd).status_code < 500, page

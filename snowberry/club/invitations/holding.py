"""A browser holds the invitation that it last opened, whichever way it then signs up.

It is in a cookie of its own, which outlasts the session that a sign-up replaces. So a sign-up
whose answer was lost can be sent again.
"""

from datetime import timedelta

from django.conf import settings
from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from snowberry.club.models.invitations import Invitation
from snowberry.players.known_browsers import browser_of

COOKIE = "invitation"
HELD_FOR = timedelta(days=1)


def hold(response: HttpResponse, invitation: Invitation) -> None:
    response.set_cookie(
        COOKIE,
        invitation.token,
        max_age=HELD_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def held_by(request: HttpRequest) -> Invitation | None:
    token = request.COOKIES.get(COOKIE, "")
    return Invitation.objects.filter(token=token).first() if slug_re.match(token) else None


def may_sign_up(request: HttpRequest) -> bool:
    if not settings.SNOWBERRY.members_only:
        return True
    invitation = held_by(request)
    if invitation is None:
        return False
    is_sent_again = invitation.used_by.filter(signed_up_from=browser_of(request))
    return invitation.is_usable or is_sent_again.exists()


def ended_page(request: HttpRequest) -> HttpResponse:
    """All causes get one answer, so it tells a stranger nothing of an invitation."""
    return render(request, "club/invitations/ended.html", status=404)

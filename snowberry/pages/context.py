"""What every template is told of this site."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string

from snowberry.club.invitations.holding import may_sign_up
from snowberry.club.tabs import tabs_at
from snowberry.entry import ways_in
from snowberry.pages.previews import plain_preview
from snowberry.platform.api.views import address_of
from snowberry.platform.club import the_club
from snowberry.players.models import Player


def origin_of(request: HttpRequest) -> str:
    return address_of(request, "/").removesuffix("/")


class ShellSite(NamedTuple):
    """What the shell says of the site. A shell that is kept is kept under this."""

    address: str
    club_name: str
    members_only: bool

    @classmethod
    def now(cls) -> "ShellSite":
        return cls(settings.SNOWBERRY.url, the_club().name, settings.SNOWBERRY.members_only)

    def render(self, **told: object) -> str:
        own = {"address": self.address, "members_only": self.members_only}
        return render_to_string("pages/shell.html", own | {"club": {"name": self.club_name}} | told)


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "sends_mail": bool(settings.SNOWBERRY.email_url),
        "openid_label": settings.SNOWBERRY.oidc and settings.SNOWBERRY.oidc.label,
        "club": the_club,
        "members_only": settings.SNOWBERRY.members_only,
        "own_ways": lambda: ways_in.of(request.user) if isinstance(request.user, Player) else [],
        "may_sign_up": lambda: may_sign_up(request),
        "host_tabs": lambda: tabs_at(request.path),
        "origin": origin_of(request),
        "path": request.get_full_path(),
        "preview": plain_preview(),
    }

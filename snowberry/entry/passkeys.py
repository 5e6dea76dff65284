"""An account's passkeys, and where they can be used."""

import ipaddress
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit

from allauth.mfa.models import Authenticator
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.platform.api.views import address_of
from snowberry.players.models import Player

MOST = 20
LONGEST_NAME = 50


def can_work_at(origin: str) -> bool:
    """Browsers make passkeys only for a host name, and only over HTTPS unless it is localhost."""
    address = urlsplit(origin)
    host = address.hostname or ""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return address.scheme == "https" or host.rpartition(".")[2] == "localhost"
    return False


def origin_for(request: HttpRequest) -> str | None:
    """Returns the one origin whose pages may use this site's passkeys, if any can."""
    origin = address_of(request, "/").removesuffix("/")
    return origin if can_work_at(origin) else None


def of(player: Player) -> QuerySet[Any]:
    found: QuerySet[Any] = Authenticator.objects.filter(
        user=player, type=Authenticator.Type.WEBAUTHN
    )
    return found.order_by("pk")


def working(player: Player) -> list[Authenticator]:
    """A passkey is bound to the host name under which it was made, and a site can move."""
    url = settings.SNOWBERRY.url
    if url and not can_work_at(url):
        return []
    hosts = [urlsplit(url).hostname or ""] if url else settings.ALLOWED_HOSTS
    hashes = {sha256(host.encode()).digest() for host in hosts}
    return [key for key in of(player) if key.wrap().authenticator_data.rp_id_hash in hashes]

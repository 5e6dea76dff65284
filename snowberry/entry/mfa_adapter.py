"""Where allauth's passkeys and authenticator codes meet our accounts."""

import secrets
from typing import Any
from urllib.parse import urlsplit

from allauth.core import context
from allauth.mfa.adapter import DefaultMFAAdapter
from fido2.utils import websafe_decode

from snowberry.entry import passkeys
from snowberry.entry.models import UserHandle
from snowberry.platform.club import the_club
from snowberry.players.models import Player


class MfaAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def is_mfa_enabled(self, user: Player, types: Any = None) -> bool:
        """No sign-in has a second step. `entry.staff` asks for one where rights are used."""
        return False

    def get_totp_label(self, user: Player) -> str:
        return user.name

    def get_totp_issuer(self) -> str:
        return the_club().title

    def get_public_key_credential_rp_entity(self) -> dict[str, Any]:
        """A proxy may not pass the host name on, so the site's own address comes first."""
        host = urlsplit(passkeys.origin_for(context.request) or "").hostname
        return {"id": host, "name": the_club().title}

    def get_public_key_credential_user_entity(self, user: Player) -> dict[str, Any]:
        handle = secrets.token_urlsafe(32)
        if user.pk:
            own, _ = UserHandle.objects.get_or_create(player=user, defaults={"handle": handle})
            handle = own.handle
        return {"id": websafe_decode(handle), "name": user.name, "display_name": user.name}

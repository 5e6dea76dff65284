"""Asking a browser for a passkey, and checking its answer. allauth does the cryptography.

allauth keeps a challenge in the session, with no end, until it is answered. Here it goes to the
browser as a signed *ticket*, for one page, one browser and a few minutes. So asking stores nothing,
two tabs do not undo each other, and a browser that missed the answer can send its form again.
Signing in changes what the browser is known by, which ends all of its tickets.
"""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.internal import auth
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from fido2.cose import UnsupportedKey
from fido2.utils import websafe_encode

from snowberry.entry import passkeys
from snowberry.entry.models import UserHandle
from snowberry.platform.wording import t
from snowberry.players.known_browsers import browser_of
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player

LIFETIME = timedelta(minutes=10)
LONGEST_ANSWER = 20_000

_MALFORMED = (
    *(ValueError, TypeError, LookupError, AttributeError),
    *(RecursionError, NotImplementedError, struct.error),
)
"""These are what `json` and `fido2` raise for bytes that no authenticator made."""


class NewPasskey(NamedTuple):
    """A passkey that the browser has proved it holds, and that is not stored yet."""

    credential: dict[str, Any]
    handle: str

    def stored_for(self, player: Player) -> Authenticator | None:
        keys = passkeys.of(player)
        return next((key for key in keys if key.data["credential"] == self.credential), None)

    def store(self, player: LockedPlayer, name: str) -> Authenticator:
        """Storing it a second time changes nothing."""
        if stored := self.stored_for(player):
            return stored
        if passkeys.of(player).count() >= passkeys.MOST:
            raise ValidationError(t("An account has at most {most} passkeys.", most=passkeys.MOST))
        UserHandle.objects.get_or_create(player=player, defaults={"handle": self.handle})
        return auth.WebAuthn.add(player, name, self.credential).instance


def is_beginning(request: HttpRequest) -> bool:
    """A page's script sends its form with `begin` for a challenge, and again with the answer."""
    return "begin" in request.POST and passkeys.origin_for(request) is not None


def ask_for_new(request: HttpRequest, player: Player) -> JsonResponse:
    """`player` need not be saved yet."""
    options = auth.begin_registration(player, passwordless=True)["publicKey"]
    return _challenge(request, "create", options, handle=options["user"]["id"])


def ask_for_known(request: HttpRequest, player: Player | None = None) -> JsonResponse:
    """Without `player`, the browser offers all its passkeys for the site."""
    return _challenge(request, "get", auth.begin_authentication(player)["publicKey"])


def check_new(request: HttpRequest) -> NewPasskey:
    """Raises `ValidationError` unless the form answers `ask_for_new`."""
    with _answer(request) as (credential, ticket):
        made = auth.parse_registration_response(credential)
        _check_origin(request, made.response.client_data.origin)
        public_key = auth.complete_registration(credential).credential_data.public_key
        if isinstance(public_key, UnsupportedKey):
            raise ValueError("The key's algorithm is not one that was asked for.")
        # What else the browser sent is of no use, and need not be fit to store.
        response = {
            "clientDataJSON": websafe_encode(made.response.client_data),
            "attestationObject": websafe_encode(made.response.attestation_object),
        }
        own_id = websafe_encode(made.raw_id)
        return NewPasskey({"id": own_id, "rawId": own_id, "response": response}, ticket["handle"])


def check_known(request: HttpRequest, player: Player | None = None) -> Authenticator:
    """Returns the passkey that answered `ask_for_known`, or raises `ValidationError`."""
    with _answer(request) as (credential, _):
        shown = auth.parse_authentication_response(credential)
        _check_origin(request, shown.response.client_data.origin)
        owner = player or _owner_of(shown.response.user_handle)
        is_known = owner and auth.get_authenticator_by_credential_id(owner, shown.raw_id)
        key = auth.complete_authentication(owner, credential) if is_known else None
    if key is None:
        raise ValidationError(t("That passkey was removed, or is for another account."))
    passkeys.of(key.user).filter(pk=key.pk).update(last_used_at=timezone.now())
    return key


def _owner_of(handle: bytes | None) -> Player | None:
    found = UserHandle.objects.filter(handle=websafe_encode(handle or b"")).first()
    return found.player if found else None


def _check_origin(request: HttpRequest, origin: str) -> None:
    """`fido2` would also take another port, or a subdomain, which can be someone else's site."""
    if origin != passkeys.origin_for(request):
        raise ValueError("The answer was given to another site.")


def _challenge(
    request: HttpRequest, action: str, options: dict[str, Any], **kept: str
) -> JsonResponse:
    ticket = signing.dumps({"state": auth.get_state(), **kept}, salt=_scope(request))
    auth.clear_state()
    return JsonResponse({"action": action, "options": options, "ticket": ticket})


@contextmanager
def _answer(request: HttpRequest) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Gives the form's answer and its ticket, and lends allauth the ticket's challenge."""
    try:
        ticket = signing.loads(
            request.POST.get("ticket", ""), salt=_scope(request), max_age=LIFETIME
        )
        if len(answer := request.POST.get("credential", "")) > LONGEST_ANSWER:
            raise ValueError("No authenticator says so much.")
        auth.set_state(ticket["state"])
        yield json.loads(answer), ticket
    except signing.SignatureExpired:
        raise ValidationError(t("That took too long. Try again.")) from None
    except (signing.BadSignature, ValidationError, *_MALFORMED):
        raise ValidationError(t("The passkey did not work. Try again.")) from None
    finally:
        auth.clear_state()


def _scope(request: HttpRequest) -> str:
    return f"passkey {request.path} {request.user.pk} {browser_of(request)}"

"""Guessing a name's password is held to a rate, in a way that does not lock its owner out.

A guesser first uses up the tries of their own browser, then those of their address. One with many
addresses uses up the name's. Browsers that were signed in to the account before are counted apart
from all others, so no stranger can use up theirs.

The tries are rows, since a cache can be filled or emptied, and can differ between processes.
"""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from snowberry.players import known_browsers, names
from snowberry.players.models import Player, SignInTry

WINDOW = timedelta(minutes=5)
TRIES_A_BROWSER = 10
TRIES_AN_ADDRESS = 30
TRIES_A_NAME = 100


def begin_try(request: HttpRequest, name: str) -> SignInTry | None:
    """Returns None if the sender has no tries left. A try counts as failed until it is deleted."""
    return _begin(request, _name_hash(request, name), TRIES_A_NAME)


def begin_guess(request: HttpRequest) -> SignInTry | None:
    """Begins a try at a pairing's code. A limit for the whole site would let one stop them all."""
    return _begin(request, "pairing", most_in_all=None)


def forget_old_tries() -> None:
    SignInTry.objects.filter(at__lte=timezone.now() - WINDOW).delete()


def _begin(request: HttpRequest, name_hash: str, most_in_all: int | None) -> SignInTry | None:
    """A try is stored before the others are counted, so those sent together cannot all slip in."""
    forget_old_tries()
    this = SignInTry.objects.create(
        name_hash=name_hash,
        address_hash=_hashed(request.META.get("REMOTE_ADDR")),
        browser_hash=known_browsers.browser_of(request),
    )
    tries = SignInTry.objects.filter(name_hash=this.name_hash)
    if (
        tries.filter(browser_hash=this.browser_hash).count() <= TRIES_A_BROWSER
        and tries.filter(address_hash=this.address_hash).count() <= TRIES_AN_ADDRESS
        and (most_in_all is None or tries.count() <= most_in_all)
    ):
        return this
    this.delete()
    return None


def _name_hash(request: HttpRequest, name: str) -> str:
    """The stored password is part of it, so a new one starts afresh, however it was set."""
    player = Player.objects.signing_in_as(name)
    is_known = known_browsers.was_signed_in(request, player)
    return _hashed(names.key(name), player and player.password, is_known)


def _hashed(*parts: object) -> str:
    # People type passwords into the name's field.
    return salted_hmac("sign-in try", repr(parts)).hexdigest()

"""Guessing a name's password locks that name for a while.

The tries are rows, since a cache can be filled or emptied, and can differ between processes.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from snowberry.platform.api.rates import PASSWORD_TRIES
from snowberry.players import names
from snowberry.players.models import SignInTry


def begin_try(name: str) -> SignInTry | None:
    """None while the name is locked. A try counts as failed until it is deleted.

    It is stored before the others are counted, so guesses sent together cannot all slip in.
    """
    cutoff = timezone.now() - timedelta(seconds=PASSWORD_TRIES.seconds)
    SignInTry.objects.filter(at__lte=cutoff).delete()
    this = SignInTry.objects.create(name_hash=_hashed(name))
    if _tries(name).count() <= PASSWORD_TRIES.per_player:
        return this
    this.delete()
    return None


def lift(name: str) -> None:
    _tries(name).delete()


def _tries(name: str) -> QuerySet[SignInTry]:
    return SignInTry.objects.filter(name_hash=_hashed(name))


def _hashed(name: str) -> str:
    # People type passwords into the name's field.
    return salted_hmac("sign-in try", names.key(name)).hexdigest()

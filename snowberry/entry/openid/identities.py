"""Which account each of the provider's people has. Addresses play no part in that.

An identity is the provider's `sub`, which means something only beside its issuer. So the issuer is
stored with it, and a site that changes providers gives no newcomer somebody else's account.
"""

from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


def of(player: Player) -> QuerySet[Any]:
    return _at_provider().filter(user=player)


def account_of(subject: str) -> Player | None:
    return Player.objects.filter(pk__in=_at_provider().filter(uid=subject).values("user")).first()


@transaction.atomic
def join(player: Player, subject: str) -> None:
    """Gives the account this identity in place of any other, unless another account has it."""
    oidc = settings.SNOWBERRY.oidc
    assert oidc
    locked = lock_player(player)
    identity, _ = SocialAccount.objects.get_or_create(
        provider=oidc.issuer, uid=subject, defaults={"user": locked}
    )
    if identity.user_id != locked.pk:
        detail = t("That sign-in already belongs to another account here.")
        raise Refusal(409, "identity_taken", detail)
    of(locked).exclude(pk=identity.pk).delete()


def _at_provider() -> QuerySet[Any]:
    oidc = settings.SNOWBERRY.oidc
    found: QuerySet[Any] = SocialAccount.objects.all()
    return found.filter(provider=oidc.issuer) if oidc else found.none()

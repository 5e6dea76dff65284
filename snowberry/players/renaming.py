"""Giving an account another name. The old one goes on signing in, and nobody else can take it."""

from django.db import IntegrityError, transaction

from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.players import names, signals
from snowberry.players.actions import announce_change
from snowberry.players.locks import lock_account
from snowberry.players.models import FormerName, Player


@transaction.atomic
def rename(player: Player, name: str) -> None:
    """Tells the player too. Raises `ValidationError` for a name that they cannot have."""
    locked, name = lock_account(player), names.normalize(name)
    if name != locked.username:
        Player._meta.get_field("username").clean(name, locked)
        locked.check_name_is_free(name)
        replace_name(locked, name)
        signals.player_renamed.send(Player, player=locked)
    player.refresh_from_db()


def replace_name(player: Player, name: str) -> None:
    """Takes a locked account, and a name that is free. The caller tells the player."""
    old, player.username = player.username, name
    try:
        player.save(update_fields=["username", "name_key", "skeleton", "outline"])
    except IntegrityError:
        raise Refusal(409, "name_taken", t("That name was taken just now.")) from None
    player.former_names.filter(key_hash=names.fingerprint(names.key(name))).delete()
    if names.key(old) != names.key(name):
        FormerName.of(player, old).save()
    announce_change(player)

import secrets
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from snowberry.platform.sockets.hub import push
from snowberry.players import signals
from snowberry.players.models import Player
from snowberry.players.sessions import SessionStore

RECHECK = {"recheck": True}


def topic_of(player_id: int) -> str:
    return f"player.{player_id}"


def recheck_sockets(player: Player) -> None:
    """Has each of the player's sockets close if its sign-in no longer holds."""
    push(topic_of(player.pk), RECHECK)


def make_guest() -> Player:
    # No account can take this name, since `#` is not allowed in one.
    guest = Player(username=f"#{secrets.token_hex(16)}", is_guest=True)
    guest.set_unusable_password()
    guest.save()
    return guest


@transaction.atomic
def adopt_guest(guest: Player, player: Player) -> None:
    signals.guest_adopted.send(Player, guest=guest, player=player)
    delete_player(guest)


@transaction.atomic
def change_player(player: Player, **changes: object) -> None:
    Player.objects.filter(pk=player.pk).update(**changes)
    player.refresh_from_db()
    announce_change(player)


def announce_change(player: Player) -> None:
    signals.player_changed.send(Player, player=player)
    recheck_sockets(player)


@transaction.atomic
def delete_player(player: Player) -> None:
    signals.player_leaving.send(Player, player=player)
    recheck_sockets(player)
    player.delete()


def clean_up() -> None:
    """Forgets expired sign-ins, and guests whose cookie has run out."""
    SessionStore.clear_expired()
    cutoff = timezone.localdate() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    for guest in Player.objects.filter(is_guest=True, last_seen__lt=cutoff)[:5000]:
        delete_player(guest)


@transaction.atomic
def set_email(player: Player, email: str) -> None:
    """allauth looks in its own table first, and then at the player."""
    EmailAddress.objects.filter(user=player).delete()
    Player.objects.filter(pk=player.pk).update(email=email)

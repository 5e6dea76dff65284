import contextlib
import secrets
from collections.abc import Mapping
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from snowberry.platform.api.errors import Refusal
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.platform.wording import t
from snowberry.players import lockouts, signals
from snowberry.players.data import REGISTERED
from snowberry.players.locks import lock_account, lock_if_there, lock_player, lock_players
from snowberry.players.models import Player
from snowberry.players.pushes import RECHECK, tell_sockets
from snowberry.players.sessions import SessionStore

MOST_PREFERENCES = 50
MOST_LESSONS = 50


def recheck_sockets(player: Player) -> None:
    """Has each of the player's sockets close if its sign-in no longer holds."""
    tell_sockets(player.pk, RECHECK)


def make_guest(signed_up_from: str = "") -> Player:
    guest = Player(signed_up_from=signed_up_from)
    _make_nameless(guest)
    return guest


def _make_nameless(player: Player) -> None:
    # No account can take this name, since `#` is not allowed in one.
    player.username, player.email = f"#{secrets.token_hex(16)}", ""
    player.is_guest, player.is_staff, player.is_superuser = True, False, False
    player.is_moderator = False
    player.set_unusable_password()
    player.save()


@transaction.atomic
def adopt_guest(guest: Player, player: Player) -> None:
    """Gives the guest's games to the account. Doing it again changes nothing."""
    locked = {each: lock_if_there(each) for each in sorted([guest.pk, player.pk])}
    account = lock_player(player)
    if (found := locked[guest.pk]) and found.is_active:
        for data in REGISTERED:
            data.adopt(found, account)
        with contextlib.suppress(Refusal):  # Too many lessons must not hold the games back.
            record_lessons(player, found.lessons)
        delete_player(found)


@transaction.atomic
def change_player(player: Player, **changes: object) -> None:
    if not all(changes.get(right, True) for right in ("is_active", "is_staff", "is_superuser")):
        _refuse_if_last_admin(player)
    lock_account(player)
    Player.objects.filter(pk=player.pk).update(**changes)
    player.refresh_from_db()
    announce_change(player)


def _refuse_if_last_admin(player: Player) -> None:
    """Locks every admin, so that two cannot each remove the other at once."""
    admins = Player.objects.admins()
    if admins.filter(pk=player.pk).exists():
        lock_players(list(admins.values_list("pk", flat=True)))
        if not admins.exclude(pk=player.pk).exists():
            detail = t("The site would have no admin left. Make another member an admin first.")
            raise Refusal(409, "last_admin", detail)


@transaction.atomic
def prefer(player: Player, changes: Mapping[str, object]) -> Player:
    player = lock_player(player)
    player.preferences |= changes
    if len(player.preferences) > MOST_PREFERENCES:
        detail = t("An account keeps at most {most} preferences.", most=MOST_PREFERENCES)
        raise Refusal(400, "invalid", detail)
    Player.objects.filter(pk=player.pk).update(preferences=player.preferences)
    return player


@transaction.atomic
def record_lessons(player: Player, done: Mapping[str, int]) -> Player:
    player = lock_player(player)
    player.lessons |= {name: n for name, n in done.items() if n > player.lessons.get(name, 0)}
    if len(player.lessons) > MOST_LESSONS:
        detail = t("An account keeps at most {most} lessons.", most=MOST_LESSONS)
        raise Refusal(400, "invalid", detail)
    Player.objects.filter(pk=player.pk).update(lessons=player.lessons)
    return player


def set_zone(player: Player, zone: str) -> None:
    player.zone = zone
    Player.objects.filter(pk=player.pk).update(zone=zone)


def announce_change(player: Player) -> None:
    signals.player_changed.send(Player, player=player)
    recheck_sockets(player)


@transaction.atomic
def delete_player(player: Player) -> None:
    """The name, the sign-ins and all that others see go at once. A long history follows."""
    if not player.is_guest:
        _refuse_if_last_admin(player)
    leaving = lock_if_there(player.pk)
    if leaving is None:
        return
    # This comes before the change of name, which waits for whoever is handing this player a league.
    for data in REGISTERED:
        data.withdraw(leaving)
    leaving.is_active = False
    _make_nameless(leaving)
    leaving.former_names.update(player=None, name="")
    EmailAddress.objects.filter(user=leaving).delete()
    recheck_sockets(leaving)
    if _erase_piece(player.pk):
        erase_some.ask(player.pk, owner=player.pk)


@job(Lane.STOCK)
def erase_some(player_id: int) -> bool:
    return all(_erase_piece(player_id) for _ in spaced(piece()))


@transaction.atomic
def _erase_piece(player_id: int) -> bool:
    player = lock_if_there(player_id)
    if player is None:
        return False
    if sum(data.erase_some(player) for data in REGISTERED):
        return True
    player.delete()
    return False


@job(Lane.STOCK, every=timedelta(hours=1))
def clean_up() -> bool:
    """Forgets expired sign-ins, old tries at one, and guests whose cookie has run out."""
    SessionStore.clear_expired()
    lockouts.forget_old_tries()
    cutoff = timezone.localdate() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    # A guest that is not active was being erased, by a job that may have been given up.
    gone = Player.objects.filter(Q(last_seen__lt=cutoff) | Q(is_active=False), is_guest=True)
    for _, guest in zip(piece(), spaced(gone[:500]), strict=False):
        delete_player(guest)
    return gone.filter(is_active=True).exists()


@transaction.atomic
def set_email(player: Player, email: str) -> None:
    """allauth's copy of the old address goes, and with it any mark that it was confirmed."""
    EmailAddress.objects.filter(user=player).delete()
    Player.objects.filter(pk=player.pk).update(email=email)

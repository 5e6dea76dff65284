"""Choosing reminders, and subscribing a browser to them."""

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from snowberry.reminders import shapes
from snowberry.reminders.models import Choices, Subscription

MOST_BROWSERS = 5


@transaction.atomic
def choose(player: Player, changes: shapes.ChangedChoices) -> None:
    locked = lock_player(player)
    Choices.objects.update_or_create(player=locked, defaults=changes.model_dump(exclude_none=True))


@transaction.atomic
def subscribe(player: Player, session_key: str, browser: shapes.Subscription) -> None:
    """A browser that another account left subscribed becomes this one's."""
    locked = lock_player(player)
    Choices.objects.get_or_create(player=locked)
    Subscription.objects.filter(session_key=session_key).delete()
    Subscription.objects.update_or_create(
        endpoint=browser.endpoint,
        defaults={
            "player": locked,
            "session_key": session_key,
            "session_auth_hash": player.get_session_auth_hash(),
            **browser.keys.model_dump(),
        },
    )
    others = locked.subscriptions.exclude(session_key=session_key).order_by("-pk")
    Subscription.objects.filter(pk__in=others.values("pk")[MOST_BROWSERS - 1 :]).delete()


def unsubscribe(session_key: str) -> None:
    Subscription.objects.filter(session_key=session_key).delete()


def follow_sign_in(player: Player, old_key: str, new_key: str) -> None:
    """Keeps a browser subscribed when its sign-in gets a new key, as a new password gives it."""
    player.subscriptions.filter(session_key=old_key).update(
        session_key=new_key, session_auth_hash=player.get_session_auth_hash()
    )


def has_session() -> Exists:
    """Returns the filter for the subscriptions whose session is still there."""
    sessions = Session.objects.filter(pk=OuterRef("session_key"), expire_date__gt=timezone.now())
    return Exists(sessions)

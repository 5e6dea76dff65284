"""Sending the reminders that are queued, each at most once."""

from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.db.models import Min
from django.utils import timezone

from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.players.languages import worded_for
from snowberry.reminders.actions import has_session
from snowberry.reminders.kinds import KINDS, USEFUL_FOR
from snowberry.reminders.models import Reminder, Subscription
from snowberry.reminders.posting import Outcome, Post, Poster

BATCH = 20
KEPT_FOR = timedelta(days=3)
"""By then a reminder's day is over in every zone."""


@job(Lane.STOCK)
def send() -> bool:
    with Poster() as poster:
        for _ in spaced(piece()):
            if not (batch := _take()):
                break
            _send(batch, poster)
    waiting = Reminder.objects.filter(due_at__isnull=False)
    if waiting.filter(due_at__lte=timezone.now()).exists():
        return True
    if next_at := waiting.aggregate(at=Min("due_at"))["at"]:
        send.ask(due_at=next_at)
    return False


@transaction.atomic
def _take() -> list[Reminder]:
    due = Reminder.objects.filter(due_at__lte=timezone.now()).order_by("-is_urgent", "due_at")
    unlocked = due.select_related("player__reminded").select_for_update(
        skip_locked=True, of=["self"]
    )
    batch = list(unlocked[:BATCH])
    Reminder.objects.filter(pk__in=[each.pk for each in batch]).update(due_at=None)
    return batch


def _send(batch: list[Reminder], poster: Poster) -> None:
    browsers, now = defaultdict(list), timezone.now()
    player_ids = [reminder.player_id for reminder in batch]
    for each in Subscription.objects.filter(has_session(), player__in=player_ids):
        browsers[each.player_id].append(each)
    posts = [
        (reminder, post)
        for reminder in batch
        if reminder.queued_at + USEFUL_FOR > now
        for post in _posts_of(reminder, browsers[reminder.player_id])
    ]
    put_off = defaultdict(list)
    for (reminder, post), answer in zip(posts, poster.post([it for _, it in posts]), strict=True):
        if answer.outcome is Outcome.GONE:
            Subscription.objects.filter(pk=post.to.pk).delete()
        elif answer.outcome is Outcome.PUT_OFF:
            put_off[reminder.pk].append((post.to.pk, answer.wait))
    for key, tries in put_off.items():
        subscriptions, waits = zip(*tries, strict=True)
        Reminder.objects.filter(pk=key).update(only_to=subscriptions, due_at=now + max(waits))


def _posts_of(reminder: Reminder, browsers: list[Subscription]) -> list[Post]:
    """Words it only now, since it may have become untrue or unwanted while it waited."""
    player, mark = reminder.player, reminder.player.get_session_auth_hash()
    to = [
        each
        for each in browsers
        if each.session_auth_hash == mark and (not reminder.only_to or each.pk in reminder.only_to)
    ]
    if not (to and player.is_active and getattr(player.reminded, reminder.kind)):
        return []
    with worded_for(player):
        message = KINDS[reminder.kind].message(player, reminder.day)
    return [Post(each, reminder.kind, message) for each in to] if message else []


@job(Lane.STOCK, every=timedelta(hours=1))
def clean_up() -> bool:
    Subscription.objects.filter(~has_session()).delete()
    old = Reminder.objects.filter(queued_at__lt=timezone.now() - KEPT_FOR)
    some = Reminder.objects.filter(pk__in=old.values("pk")[:500])
    return all(some.delete()[0] for _ in spaced(piece()))

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from snowberry.inbox.models import Notice
from snowberry.inbox.notices import remove, topic_of
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.sockets.hub import push
from snowberry.platform.transactions import spaced
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

KEPT_FOR = timedelta(days=90)
PIECE_NOTICES = 500


@transaction.atomic
def mark_read(player: Player, until: int) -> None:
    lock_player(player)
    if player.notices.filter(is_read=False, pk__lte=until).update(is_read=True):
        push(topic_of(player.pk), {})


def hand_over(guest: Player, player: Player) -> None:
    """What the two told each other is dropped, and so is what both were told."""
    same = player.notices.filter(code=OuterRef("code"), subject=OuterRef("subject"))
    remove(guest.notices.filter(Q(actor=player) | Exists(same)))
    remove(player.notices.filter(actor=guest))
    guest.notices.update(player=player)
    Notice.objects.filter(actor=guest).update(actor=player)
    push(topic_of(player.pk), {})


def forget(player: Player) -> None:
    remove(Notice.objects.filter(Q(player=player) | Q(actor=player)))


@job(Lane.STOCK, every=timedelta(hours=1))
def clean_up() -> bool:
    old = Notice.objects.filter(at__lt=timezone.now() - KEPT_FOR)
    some = Notice.objects.filter(pk__in=old.values("pk")[:PIECE_NOTICES])
    return all(some.delete()[0] for _ in spaced(piece()))

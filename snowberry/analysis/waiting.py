"""Hard positions wait their turn for one worker, so that no number of them keeps a hint waiting."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game import Position, format_board, parse_board
from snowberry.analysis.judging import IN_A_WORKER, Findings, judge
from snowberry.analysis.models import HardPosition
from snowberry.deals.models import TYPED, Deal
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.play.models import Game
from solver import Verdict

MOST_WAITING = 10
"""Of the positions that one player, or the visitors at one address, asked about."""
KEPT_FOR = timedelta(hours=6)


def find(position: Position, every_move: bool) -> HardPosition | None:
    return HardPosition.objects.filter(board=format_board(position), every_move=every_move).first()


def has_room_for(asker: str) -> bool:
    return judge_at_length.waiting.filter(owner=asker).count() < MOST_WAITING


@transaction.atomic
def add(position: Position, every_move: bool, asker: str) -> None:
    row, _ = HardPosition.objects.get_or_create(board=format_board(position), every_move=every_move)
    judge_at_length.ask(row.pk, owner=asker)


def _give_up(position_id: int) -> None:
    _store(position_id, Findings(verdict=Verdict.UNKNOWN))


@job(Lane.PLAYER, lease=timedelta(seconds=40), is_long=True, give_up=_give_up)
def judge_at_length(position_id: int) -> None:
    if row := _unjudged(position_id).first():
        _store(position_id, judge(parse_board(row.board), row.every_move, IN_A_WORKER))


@job(Lane.STOCK, every=timedelta(hours=1))
def clean_up() -> bool:
    """Forgets old answers, and typed positions whose games are all gone."""
    HardPosition.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR).delete()
    typed = Deal.objects.filter(TYPED, reserved=False)
    unused = typed.filter(~Exists(Game.objects.filter(deal=OuterRef("pk"))))
    keys = list(unused.values_list("pk", flat=True)[:500])
    for _, key in zip(piece(), spaced(keys), strict=False):
        with transaction.atomic():
            # A game that is being started holds its deal, and shows only once it lets go.
            if typed.select_for_update(skip_locked=True).filter(pk=key).first():
                unused.filter(pk=key).delete()
    return bool(keys)


def _unjudged(position_id: int) -> QuerySet[HardPosition]:
    return HardPosition.objects.filter(pk=position_id, findings__isnull=True)


def _store(position_id: int, findings: Findings) -> None:
    _unjudged(position_id).update(findings=findings.model_dump(mode="json"))

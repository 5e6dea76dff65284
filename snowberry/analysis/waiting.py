"""Hard positions wait their turn for one worker, so that no number of them keeps a hint waiting."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game import Position, format_board, parse_board
from snowberry.analysis.judging import IN_A_WORKER, Findings, judge
from snowberry.analysis.models import HardPosition
from snowberry.deals.models import TYPED, Deal
from snowberry.platform.jobs import TYPED_POSITIONS, JobType
from snowberry.platform.transactions import spaced
from snowberry.play.models import Game
from solver import Verdict

JUDGE = JobType("snowberry.analysis.tasks.judge", lease=timedelta(seconds=40))
MOST_WAITING = 10
KEPT_FOR = timedelta(hours=6)


def find(position: Position, every_move: bool) -> HardPosition | None:
    return HardPosition.objects.filter(board=format_board(position), every_move=every_move).first()


def has_room() -> bool:
    return _waiting().count() < MOST_WAITING


def add(position: Position, every_move: bool) -> None:
    row = HardPosition(board=format_board(position), every_move=every_move)
    HardPosition.objects.bulk_create([row], ignore_conflicts=True)
    ask_for_a_worker()


def ask_for_a_worker() -> None:
    JUDGE.ask("all", owner=TYPED_POSITIONS)


def judge_next() -> bool:
    """Whether more are waiting."""
    if row := _waiting().first():
        _store(row, judge(parse_board(row.board), row.every_move, IN_A_WORKER))
    return _waiting().exists()


def give_up_on_next() -> None:
    if row := _waiting().first():
        _store(row, Findings(verdict=Verdict.UNKNOWN))


def clean_up() -> None:
    """Forgets old answers, and typed positions whose games are all gone."""
    HardPosition.objects.filter(asked_at__lt=timezone.now() - KEPT_FOR).delete()
    typed = Deal.objects.filter(TYPED, reserved_until=None)
    unused = typed.filter(~Exists(Game.objects.filter(deal=OuterRef("pk"))))
    for key in spaced(unused.values_list("pk", flat=True)[:5000]):
        with transaction.atomic():
            # A game that is being started holds its deal, and shows only once it lets go.
            if typed.select_for_update(skip_locked=True).filter(pk=key).first():
                unused.filter(pk=key).delete()


def _waiting() -> QuerySet[HardPosition]:
    return HardPosition.objects.filter(findings__isnull=True).order_by("pk")


def _store(row: HardPosition, findings: Findings) -> None:
    _waiting().filter(pk=row.pk).update(findings=findings.model_dump(mode="json"))

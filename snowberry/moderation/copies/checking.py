"""The check of each ranked win, which also enters a deal's lines in its index."""

import logging
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game import GameError, parse_line
from snowberry.deals.models import Deal
from snowberry.fairplay.secrecy import is_reserved
from snowberry.moderation.copies import likeness
from snowberry.moderation.copies.endings import endings_followed
from snowberry.moderation.copies.index import Mark, greatest
from snowberry.moderation.copies.likeness import Likeness
from snowberry.moderation.copies.openings import solved_after_opening
from snowberry.moderation.copies.printed import AT_FIRST, AT_LENGTH, printed_lines
from snowberry.moderation.copies.steps import steps_of
from snowberry.moderation.copies.stored import StoredLines, keep_lines
from snowberry.moderation.copies.trials import trial_wins
from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Code, Evidence, KnownLine, Origin
from snowberry.moderation.signs.finding import WORTH_A_LOOK, signs_of
from snowberry.platform.jobs import SITE, Lane, job, piece
from snowberry.platform.jobs.giving_way import in_idle_time
from snowberry.play.models import Game, Standing

log = logging.getLogger(__name__)

_REST = timedelta(seconds=10)
_LINES_IN_A_PIECE = 200
_CHECKED_AGAIN = 50
_SITE_MADE = [Origin.COMMAND, Origin.PAR, Origin.TRIAL]
_MARKS: dict[str, list[Mark]] = {
    Origin.TRIAL: [Mark.INDEPENDENT],
    Origin.COMMAND: [Mark.SOURCE, Mark.TIMELESS],
    Origin.PAR: [Mark.SOURCE, Mark.TIMELESS],
}


def ask_for_check(number: str) -> None:
    """Wakes no worker, so that a rush of wins is checked a few at a time and costs no messages."""
    check_wins.ask(number, owner=number, due_at=timezone.now())


@job(Lane.RESULTS)
def check_wins(number: str) -> bool:
    """Takes the deal's waiting lines in the order that they came, so that the earlier stands."""
    waiting = KnownLine.objects.filter(number=number, is_waiting=True).order_by("pk")
    in_turn = waiting.exclude(origin__in=_SITE_MADE).select_related("deal", "game__deal")
    played = list(in_turn.select_related("game__player")[:_LINES_IN_A_PIECE])
    for deal in {line.deal for line in played if line.origin == Origin.WIN}:
        _prepare(deal)
    lines = StoredLines(number)
    for line in waiting.filter(origin__in=_SITE_MADE).select_related("deal"):
        _enter(line, lines)
    for _, line in zip(piece(), played, strict=False):
        _enter(line, lines)
    lines.save()
    return waiting.exists()


@job(Lane.RESULTS)
@transaction.atomic
def check_again(game_id: UUID) -> None:
    line = KnownLine.objects.filter(game=game_id)
    if number := line.values_list("number", flat=True).first():
        line.update(is_waiting=True)
        ask_for_check(number)


@job(Lane.STOCK, lease=timedelta(minutes=4), is_long=True)
def search_at_length(deal_id: str) -> None:
    """Finds what the command prints when it is given many seconds."""
    deal, wins = (
        Deal.objects.filter(pk=deal_id).first(),
        KnownLine.objects.filter(origin=Origin.WIN),
    )
    if deal is None or not (is_reserved(deal) or wins.filter(deal=deal).exists()):
        return
    (found, _), gave_way = in_idle_time(
        lambda stop: (printed_lines(deal.layout, AT_LENGTH, stop), stop())
    )
    with transaction.atomic():
        keep_lines(deal, Origin.COMMAND, found)
        ask_for_check(deal.number or deal.pk)
    if gave_way:
        search_at_length.ask(deal_id, owner=SITE, due_at=timezone.now() + _REST)


def _prepare(deal: Deal) -> None:
    """Makes sure that the deal has the site's own lines. Its first check does the searching."""
    if not KnownLine.objects.filter(deal=deal, origin=Origin.TRIAL).exists():
        printed, is_complete = printed_lines(deal.layout, AT_FIRST)
        trials = trial_wins(deal.layout) or {deal.line}
        with transaction.atomic():
            keep_lines(deal, Origin.COMMAND, printed)
            keep_lines(deal, Origin.TRIAL, trials)
            if not is_complete:
                search_at_length.ask(deal.pk, owner=SITE)
    keep_lines(deal, Origin.PAR, {deal.line} - {""})


def _enter(line: KnownLine, lines: StoredLines) -> None:
    try:
        if line.place is None:
            line.steps = steps_of(line.deal.layout, parse_line(line.moves))
    except GameError:  # Otherwise it would stop every later check of its deal.
        log.exception("A %s gave a line that cannot be played.", line.origin)
    marks = _MARKS.get(line.origin, [Mark.SOURCE])
    if line.origin == Origin.WIN:
        line.moves = ""
        if _is_own_work(line, lines):
            marks = [*marks, Mark.INDEPENDENT]
    elif Mark.TIMELESS in marks:
        _check_the_nearest_again(line, lines)
    lines.enter(line, marks)


def _is_own_work(line: KnownLine, lines: StoredLines) -> bool:
    """Checks a win, and files whatever a person should see of it."""
    win = line.game
    if not (win and win.player.is_active and win.standing in (Standing.RANKED, Standing.HELD)):
        return False
    nearest = min(_likenesses(win, line, lines), key=lambda found: found[0], default=None)
    signs = signs_of(win)
    if nearest and nearest[0].is_suspect:
        file_evidence(win.pk, [nearest[1], *signs], hold=nearest[0].is_a_copy)
        return False
    if win.standing == Standing.HELD or sum(each.strength for each in signs) >= WORTH_A_LOOK:
        file_evidence(win.pk, signs)
    return True


def _likenesses(
    win: Game, line: KnownLine, lines: StoredLines
) -> Iterator[tuple[Likeness, Evidence]]:
    in_field = (bytes(line.steps), lines.index, lines.steps_at, line.place)
    if nearest := likeness.nearest_source(*in_field):
        alike, place = nearest
        source = lines.at([place])[place]
        yield alike, _evidence(alike, source.origin, source.moves, source.game_id)
    independent = likeness.nearest_independent(*in_field)
    if solved := solved_after_opening(win.start, parse_line(win.line), independent):
        alike, moves = solved
        yield alike, _evidence(alike, Origin.COMMAND, moves)
    for alike, origin, moves in endings_followed(win):
        yield alike, _evidence(alike, origin, moves)


def _evidence(alike: Likeness, origin: str, moves: str, game_id: UUID | None = None) -> Evidence:
    strength = 100 if alike.is_a_copy else 50
    evidence = Evidence(arguments={"percent": alike.percent}, strength=strength)
    if origin == Origin.WIN:
        evidence.code, evidence.other_game_id = Code.LIKE_WIN, game_id
    else:
        evidence.code, evidence.line = Code.LIKE_SOLVER, moves
        evidence.arguments["source"] = "review" if origin == Origin.PAR else str(origin)
    return evidence


def _check_the_nearest_again(line: KnownLine, lines: StoredLines) -> None:
    """A long search can find a line after a copy of it has been checked."""
    index = lines.index
    played = index.marked(Mark.SOURCE) & ~index.marked(Mark.TIMELESS)
    if places := list(islice(greatest(index.nearness(bytes(line.steps)), played), _CHECKED_AGAIN)):
        wins = KnownLine.objects.filter(number=line.number, place__in=places, origin=Origin.WIN)
        wins.update(is_waiting=True)

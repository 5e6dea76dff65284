"""Asking for an analysis."""

from game import Position
from snowberry.analysis import reading, shapes, waiting
from snowberry.analysis.judging import IN_THE_REQUEST, Findings, judge
from snowberry.coach.reviews import why_lost
from snowberry.coach.signals import lines_given
from snowberry.deals.models import Deal
from snowberry.fairplay import assistance
from snowberry.platform.api import rates
from snowberry.platform.wording import phrase
from snowberry.players.models import Player
from solver import Verdict


def analyse(player: Player | None, asked: shapes.ToAnalyse, address: str) -> shapes.Analysis:
    given = reading.start_of(player, asked)
    position = reading.after(given.position, asked.line)
    number = str(given.deal) if given.deal else None
    helped = assistance.helped_by_analysis(player, given.position, number, asked.accept_assisted)
    found = _findings(position, asked.every_move, str(player.pk) if player else address)
    if found is None:
        return shapes.Analysis(status="pending")
    if player and found.verdict != Verdict.UNKNOWN:
        assistance.assist_all(player, helped)
    if number is None and found.line:  # A number is analysed only once it is no longer secret.
        lines = [found.line, *([each.move, *each.line] for each in found.moves or [] if each.line)]
        given_lines = list(dict.fromkeys(map(" ".join, lines)))
        deal = Deal.of_position(position)
        lines_given.send(Findings, deal=deal, origin="analysis", lines=given_lines)
    return shapes.Analysis(
        verdict=found.verdict,
        line=found.line,
        why=why_lost(found.dead_end, has_losing_move=False),
        moves=found.moves,
    )


def _findings(position: Position, every_move: bool, asker: str) -> Findings | None:
    """Returns None while a worker is to look."""
    row = waiting.find(position, every_move)
    if row and row.findings is not None:
        return Findings.model_validate(row.findings)
    if row is None:
        found = judge(position, every_move, IN_THE_REQUEST)
        if found.is_complete:
            return found
        if not waiting.has_room_for(asker):
            if found.verdict == Verdict.UNKNOWN:
                raise rates.too_many(phrase("hard positions"), 30)
            return found  # A verdict without all its details is better than none.
    waiting.add(position, every_move, asker)
    return None

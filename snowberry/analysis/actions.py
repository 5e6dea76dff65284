"""Asking for an analysis."""

from django.db import transaction
from django.db.models import QuerySet

from game import Position
from game.text.pasted import Pasted
from snowberry.analysis import reading, shapes, waiting
from snowberry.analysis.judging import IN_THE_REQUEST, Findings, judge
from snowberry.coach.reviews import why_lost
from snowberry.platform.api import rates
from snowberry.platform.api.errors import Refusal
from snowberry.play import copies, queries
from snowberry.play.actions import mark_all_assisted, still_unassisted
from snowberry.play.models import PRACTICE, Game
from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from solver import Verdict


def analyse(player: Player | None, asked: shapes.ToAnalyse, address: str) -> shapes.Analysis:
    given = reading.start_of(player, asked)
    position = reading.after(given.position, asked.line)
    helped = _helped(player, given) if player else Game.objects.none()
    if not asked.accept_assisted and helped.exists():
        detail = "You have a game of these cards unfinished. An analysis marks it as assisted."
        raise Refusal(409, "would_assist", detail)
    found = _findings(position, asked.every_move, str(player.pk) if player else address)
    if found is None:
        return shapes.Analysis(status="pending")
    if player and found.verdict != Verdict.UNKNOWN and helped.exists():
        with transaction.atomic():
            lock_player(player)
            mark_all_assisted(helped)
    return shapes.Analysis(
        verdict=found.verdict,
        line=found.line,
        why=why_lost(found.dead_end, has_losing_move=False),
        moves=found.moves,
    )


def _helped(player: Player, given: Pasted) -> QuerySet[Game]:
    games = copies.originals_in_play(player, given.position)
    if given.deal:
        games |= queries.with_the_cards_of(player, str(given.deal))
    return still_unassisted(games).exclude(kind=PRACTICE)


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
                raise rates.too_many("hard positions", 30)
            return found  # A verdict without all its details is better than none.
    waiting.add(position, every_move, asker)
    return None

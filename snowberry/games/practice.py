"""Practice: playing on from a point of a game or from a typed position, outside the record."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from game import Position
from game.log import Play, standing_moves
from snowberry.deals.actions import offer_position
from snowberry.deals.models import Deal
from snowberry.fairplay.secrecy import refuse_while_secret
from snowberry.games.chosen_ids import start_with_id, started_before
from snowberry.platform.api.errors import Refusal
from snowberry.platform.sql import insert_copies
from snowberry.platform.wording import move_count, t
from snowberry.play.models import Action, Game
from snowberry.play.terms import Terms
from snowberry.play.ways import Way
from snowberry.players.data import register
from snowberry.players.locks import lock_player
from snowberry.players.models import Player

LONGEST_PRACTISED = 500
"""The moves that stand are copied into a practice game, at a cost to everyone who is playing."""


@register
class Practice(Way):
    kind, title, terms = "practice", "Practice", Terms(in_statistics=False)
    can_be_perfect = False  # Its first moves were copied from another game.


@transaction.atomic
def start_practice(
    player: Player, deal: Deal, line: list[str], game_id: UUID | None = None
) -> Game:
    """The moves so far are logged as the game's own, so that undo goes back to the deal."""
    locked, now = lock_player(player), timezone.now()
    if game_id and (earlier := started_before(locked, game_id)):
        return earlier
    game = start_with_id(Practice, locked, deal, now, game_id)
    game.line, game.seq, game.moves = " ".join(line), len(line), len(line)
    game.position = Play(deal.layout, line).position.to_json()
    game.save()
    insert_copies(Action(game=game, at=0, received_at=now), seq=range(len(line)), do=line)
    return game


@transaction.atomic
def start_typed(player: Player, position: Position, game_id: UUID | None) -> Game:
    lock_player(player)  # Before the deal, in the order of a win.
    return start_practice(player, offer_position(position), [], game_id)


def line_to_practise(source: Game, seq: int) -> list[str]:
    """Returns the moves that stood in a game at `seq`, if one can play on from there."""
    detail = t("This game can be practised once its deal is open to all.")
    refuse_while_secret(source, detail)
    if seq > source.seq - source.is_won:
        raise Refusal(
            400, "bad_seq", t("There is no unfinished position at that point of the game.")
        )
    log = source.actions.filter(seq__lt=seq).order_by("seq").values_list("do", flat=True)
    line = standing_moves(log)
    if len(line) > LONGEST_PRACTISED:
        detail = t(
            "Practice starts at most {moves} into a game.", moves=move_count(LONGEST_PRACTISED)
        )
        raise Refusal(400, "game_too_long", detail)
    return line

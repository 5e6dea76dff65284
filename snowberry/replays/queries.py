"""Reading a replay starts no search: the solver's part of it comes from the game's grade."""

from uuid import UUID

from snowberry.coach.grades import course_of
from snowberry.fairplay.comparing import may_see_solvers_word
from snowberry.fairplay.watching import visible_game
from snowberry.games.replays import replay_of, replay_of_line
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.wording import phrase, t
from snowberry.play.models import Game
from snowberry.play.ways import way_of
from snowberry.players.models import Player
from snowberry.replays import comparisons, shapes

SHORTEST = "shortest"
_SHORTEST_NAME = phrase("The shortest win")


def replay(viewer: Player | None, game: Game) -> shapes.GradedReplay:
    course = course_of(game) if may_see_solvers_word(viewer, game.deal) else None
    graded = course._asdict() if course else {}
    return shapes.GradedReplay(**vars(replay_of(game)), **graded, mine=game.player == viewer)


def comparisons_for(viewer: Player | None, game: Game) -> shapes.Comparisons:
    found = [
        shapes.Comparison(
            id=str(other.game.pk),
            role=other.role,
            player=other.name,
            rank=other.rank,
            won=other.game.is_won,
            elapsed_ms=None
            if way_of(other.game).hides_clock(other.game)
            else other.game.elapsed_ms,
            moves=other.game.moves,
        )
        for other in comparisons.others(viewer, game)
    ]
    if line := _shortest_win(viewer, game):
        name, moves = t(_SHORTEST_NAME), len(line)
        found.append(
            shapes.Comparison(
                id=SHORTEST, role="shortest", player=name, won=True, elapsed_ms=None, moves=moves
            )
        )
    return shapes.Comparisons(results=found)


def replay_beside(viewer: Player | None, game: Game, other_id: str) -> shapes.GradedReplay:
    if other_id == SHORTEST and (line := _shortest_win(viewer, game)):
        bare = replay_of_line(game.start, line, t(_SHORTEST_NAME))
        return shapes.GradedReplay(**vars(bare), mine=False, needed=[*range(len(line), -1, -1)])
    for opponent in comparisons.opponents(viewer, game):
        if str(opponent.game.pk) == other_id:
            return replay(viewer, opponent.game).model_copy(update={"player": opponent.name})
    other = visible_game(viewer, _as_game_id(other_id))
    if other.deal != game.deal:
        raise Refusal(409, "other_deal", t("Those two games are of different deals."))
    return replay(viewer, other)


def _shortest_win(viewer: Player | None, game: Game) -> list[str]:
    return game.deal.line.split() if may_see_solvers_word(viewer, game.deal) else []


def _as_game_id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise not_found(phrase("game")) from None

from game.log import replay
from snowberry.games import shapes
from snowberry.play.models import Game
from snowberry.play.timing import timed_log


def ghost_of(game: Game, name: str) -> shapes.Ghost:
    """Returns a win's progress on the clock that counts, without its moves."""
    home = [shapes.Progress(at=0, cards=game.start.settled().cards_home)]
    for turn in replay(game.start, timed_log(game)):
        if turn.after.cards_home != home[-1].cards:
            home.append(shapes.Progress(at=turn.at, cards=turn.after.cards_home))
    return shapes.Ghost(name=name, elapsed_ms=home[-1].at, home=home)

from datetime import timedelta

from game.log import replay
from snowberry.games import shapes
from snowberry.play.models import Game
from snowberry.play.terms import Clock


def ghost_of(game: Game, name: str) -> shapes.Ghost:
    """A finished game's progress on the clock that counts, without its moves."""
    by_server = game.clock == Clock.SERVER
    log = [
        (do, (received - game.started_at) // timedelta(milliseconds=1) if by_server else at)
        for do, at, received in game.actions.order_by("seq").values_list("do", "at", "received_at")
    ]
    home = [shapes.Progress(at=0, cards=game.start.settled().cards_home)]
    for turn in replay(game.start, log):
        if turn.after.cards_home != home[-1].cards:
            home.append(shapes.Progress(at=turn.at, cards=turn.after.cards_home))
    return shapes.Ghost(name=name, elapsed_ms=game.elapsed_ms, home=home)

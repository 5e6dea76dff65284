"""Downloads, written piece by piece so that a long history takes little memory and holds nobody up.

Between two pieces a download may wait for its reader, or change threads, so it keeps no cursor.
"""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from snowberry.games import shapes
from snowberry.games.statistics import statistics_of
from snowberry.membership.queries import leagues_of
from snowberry.platform.api.paging import each_of
from snowberry.play.models import Game, Totals
from snowberry.play.queries import games
from snowberry.players.data import REGISTERED, Sections
from snowberry.players.models import Player

CSV_COLUMNS = (
    *("id", "player", "started_at", "kind", "deal", "daily", "status", "standing", "assisted"),
    *("moves", "par", "elapsed_ms", "line", "par_proved", "perfect", "cells"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
GAMES_A_READ = 50
ACTIONS_A_READ = 500


def as_json(player: Player) -> Iterator[str]:
    account = {
        "name": player.name,
        "former_names": [each.name for each in player.former_names.order_by("pk")],
        "email": player.email,
        "joined_at": player.date_joined.isoformat(),
        "last_login": player.last_login and player.last_login.isoformat(),
        "last_seen": player.last_seen.isoformat(),
        "hidden": player.hidden,
        "allow_watching": player.allow_watching,
        "barred_at": player.barred_at and player.barred_at.isoformat(),
        "zone": player.zone or None,
        "language": player.language or None,
        "browser_language": player.browser_language,
        "preferences": player.preferences,
        "lessons": player.lessons,
        "leagues": [league.name for league in leagues_of(player)],
    }
    yield f'{{"player": {json.dumps(account)}, "games": ['
    for index, game in enumerate(_games_of(player)):
        fields = shapes.game(game).model_dump_json().removesuffix("}")
        yield f'{"," if index else ""}\n{fields},"actions":['
        yield from _log_of(game)
        yield "]}"
    yield "\n]"
    for sections in [_statistics_of(player), *(data.download(player) for data in REGISTERED)]:
        for name, items in sections.items():
            yield f", {json.dumps(name)}: ["
            for index, item in enumerate(items):
                yield f"{',' if index else ''}\n{to_json(item).decode()}"
            yield "\n]"
    yield "}\n"


def as_csv(player: Player) -> Iterator[str]:
    yield "\N{BYTE ORDER MARK}" + _row(CSV_COLUMNS)  # Without it, Excel does not read UTF-8.
    for game in _games_of(player):
        fields = shapes.game(game).model_dump(mode="json")
        fields |= {"line": game.line, "cells": game.deal.cells}
        yield _row(fields[column] for column in CSV_COLUMNS)


def _games_of(player: Player) -> Iterator[Game]:
    return each_of(games().filter(player=player), "started_at", "id", at_once=GAMES_A_READ)


def _statistics_of(player: Player) -> Sections:
    counts = Totals.objects.filter(player=player).order_by("cells").values_list("cells", flat=True)
    return {
        "results": (
            {"game": each.game_id, "at": each.at, "won": each.won, "elapsed_ms": each.elapsed_ms}
            for each in each_of(player.results.all(), "cells", "at", "id")
        ),
        "statistics": (
            {"cells": cells, **statistics_of(player, cells).model_dump(exclude={"cells_played"})}
            for cells in counts
        ),
    }


def _log_of(game: Game) -> Iterator[str]:
    """Yields the items of a JSON array, up to where the game was when it was read."""
    for first in range(0, game.seq, ACTIONS_A_READ):
        rows = game.actions.filter(seq__gte=first, seq__lt=min(first + ACTIONS_A_READ, game.seq))
        actions = [
            {"do": do, "at": at, "received_at": received.isoformat()}
            for do, at, received in rows.order_by("seq").values_list("do", "at", "received_at")
        ]
        yield (", " if first else "") + json.dumps(actions)[1:-1]


def _row(values: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(
        f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
        for value in values
    )
    return text.getvalue()

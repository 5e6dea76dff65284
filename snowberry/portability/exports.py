"""Downloads, written piece by piece so that a long history takes little memory."""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from django.db.models import Prefetch, QuerySet

from snowberry.leagues.queries import leagues_of
from snowberry.play import shapes
from snowberry.play.models import Action, Game
from snowberry.play.queries import games
from snowberry.players.models import Player

CSV_COLUMNS = (
    *("id", "player", "started_at", "kind", "deal", "daily", "status", "standing", "assisted"),
    *("moves", "par", "elapsed_ms", "line"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_json(player: Player) -> Iterator[str]:
    account = {
        "name": player.name,
        "email": player.email,
        "joined_at": player.date_joined.isoformat(),
        "hidden": player.hidden,
        "allow_watching": player.allow_watching,
        "leagues": [league.name for league in leagues_of(player)],
    }
    yield f'{{"player": {json.dumps(account)}, "games": ['
    logs = Prefetch("actions", Action.objects.order_by("seq"))
    for index, game in enumerate(_games_of(player).prefetch_related(logs).iterator(100)):
        log = [
            {"do": action.do, "at": action.at, "received_at": action.received_at.isoformat()}
            for action in game.actions.all()
        ]
        entry = shapes.game(game).model_dump(mode="json") | {"actions": log}
        yield ("," if index else "") + "\n" + json.dumps(entry)
    yield "\n]}\n"


def as_csv(player: Player) -> Iterator[str]:
    yield _row(CSV_COLUMNS)
    for game in _games_of(player).iterator(500):
        fields = shapes.game(game).model_dump(mode="json") | {"line": game.line}
        yield _row(fields[column] for column in CSV_COLUMNS)


def _games_of(player: Player) -> QuerySet[Game]:
    return games().filter(player=player).order_by("started_at", "id")


def _row(values: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(
        f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
        for value in values
    )
    return text.getvalue()

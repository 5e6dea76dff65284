"""What a game can start from, and starting it twice."""

import csv
import random
import uuid
from dataclasses import replace

import pytest

from game import Card, Deal, Position, format_board, parse_line
from snowberry.fairplay.likeness import comes_from
from snowberry.play.models import Game
from solver import solve
from tests.support.positions import endgame, wander
from tests.support.visitors import batch, winning_line


def start(player, **body):
    return player.ok("POST", "games/", body)


def test_verdict_and_par_belong_to_the_deal_and_the_cells_together(guest, workers):
    games = {cells: start(guest, deal="ms-1", cells=cells) for cells in (0, 3, 4)}
    workers("study")
    for cells, game in games.items():
        assert (game["deal"], len(game["position"]["cells"])) == ("ms-1", cells)
    assert guest.ok("POST", f"games/{games[0]['id']}/hint/")["verdict"] == "lost"
    path = f"games/{games[3]['id']}/actions/"
    assert guest.refused("POST", path, batch(games[3], ["1d"])) == (400, "illegal_move")
    assert guest.win(games[3])["par"] > guest.win(games[4])["par"]
    assert guest.read("me/stats/")["played"] == 1


@pytest.mark.parametrize("cells", range(5))
def test_a_board_is_played_to_its_end_on_hints_and_reviewed(guest, workers, cells):
    position = endgame(1, ranks=6, cells=cells, columns=6)
    game = start(guest, board=format_board(position))
    assert (game["kind"], game["deal"], game["start"]) == ("practice", None, position.to_json())
    game = guest.act(game, winning_line(game)[0], "restart")
    while game["status"] != "won":
        game = guest.act(game, guest.ok("POST", f"games/{game['id']}/hint/")["move"])
    guest.ok("POST", f"games/{game['id']}/review/")
    workers()
    assert guest.read(f"games/{game['id']}/review/")["par"] <= len(game["line"])
    copy = guest.ok("POST", f"games/{game['id']}/practice/", {"seq": 0})
    assert (copy["start"], guest.read("me/stats/")["played"]) == (game["start"], 0)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"board": "AS AS"}, "bad_board"),
        ({"board": format_board(Position(((),) * 8, home=(13,) * 4))}, "bad_board"),
        ({"board": "AS", "deal": "1"}, "invalid"),
        ({"deal": "1", "cells": 5}, "invalid"),
        ({"pick": "winnable", "cells": 2, "level": "easy"}, "invalid"),
    ],
)
def test_a_start_that_cannot_be_played_is_refused(guest, body, code):
    assert guest.refused("POST", "games/", body) == (400, code)
    assert not Game.objects.exists()


def test_the_open_daily_is_refused_however_it_is_put(owner, guest, clock):
    daily = owner.start_daily()
    moved = Position.from_json(daily["position"]).after(
        parse_line(" ".join(winning_line(daily)[:3]))
    )
    swap = str.maketrans("CS", "SC")
    columns = [
        tuple(Card.parse(str(card).translate(swap)) for card in each) for each in moved.columns
    ]
    cells = tuple(card and Card.parse(str(card).translate(swap)) for card in moved.cells)
    home = (moved.home[3], *moved.home[1:3], moved.home[0])
    disguised = replace(moved, columns=tuple(reversed(columns)), cells=cells, home=home)
    for body in (
        {"board": format_board(disguised)},
        {"deal": Game.objects.get().deal_id, "cells": 3},
    ):
        assert guest.refused("POST", "games/", body) == (409, "deal_reserved")
    clock.wait(days=1, hours=1)
    assert start(guest, board=format_board(disguised))["status"] == "playing"


def test_ordinary_positions_are_not_taken_for_another_deal():
    chance = random.Random(1)
    positions = [wander(str(number), 1, chance.randrange(20))[0] for number in range(1, 60)]
    layouts = [Deal(number).layout() for number in range(100, 140)]
    assert not any(comes_from(position, layout) for position in positions for layout in layouts)


def test_a_start_sent_again_with_its_id_changes_nothing(owner, stranger):
    body = {"id": str(uuid.uuid4()), "pick": "random"}
    game = owner.act(start(owner, **body), "1a")
    assert (game["id"], start(owner, **body)) == (body["id"], game)
    assert stranger.refused("POST", "games/", body) == (409, "id_taken")


def test_a_first_start_whose_answer_and_cookie_were_lost_is_found_again(visitor):
    body = {"id": str(uuid.uuid4()), "pick": "random"}
    lost, again = visitor(), visitor()
    game = start(lost, **body)
    assert start(again, **body) == game
    again.act(game, "1a")
    assert visitor().refused("POST", "games/", body) == (409, "id_taken")


def test_no_other_game_changes_hands_by_its_id(visitor, owner):
    newcomer, regular = visitor(), visitor()
    first, _, second = newcomer.deal(), regular.deal(), regular.deal()
    for taker, game in [(owner, first), (regular, first), (visitor(), second)]:
        body = {"id": game["id"], "pick": "random"}
        assert taker.refused("POST", "games/", body) == (409, "id_taken")


def test_a_challenge_and_a_spreadsheet_say_how_many_cells_a_game_had(owner, stranger):
    game = start(owner, deal="ms-2", cells=3)
    owner.act(game, *solve(Position.from_json(game["start"])).notation.split())
    challenge = owner.challenge(game)
    assert stranger.read(f"challenges/{challenge['id']}/")["cells"] == 3
    (row,) = csv.DictReader(owner.get("/api/v1/me/games.csv").text.splitlines())
    assert row["cells"] == "3"

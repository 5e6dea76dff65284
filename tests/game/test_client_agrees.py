"""The client's rules in TypeScript against the engine, over seeded random play."""

import itertools
import json
import os
import random
import subprocess
from dataclasses import replace

from game import BadDeal, Deal, IllegalMove, Move
from game.log import Play
from solver import solve
from tests.support.sites import ROOT

REDRAWS = 5_488_994
"""A rare deal, whose shuffle meets a word above its bound and has to draw again."""


def random_game(seed):
    chance = random.Random(seed)
    dealt = Deal(seed, microsoft=seed % 2 == 0).layout()
    start = replace(dealt, cells=(None,) * (seed % 5))
    # Half of the games begin near their end, where columns are empty and runs are long.
    if seed % 4 < 2:
        trail = dealt.settled().trail(solve(dealt).line)[:-1]
        fitting = [position for position in trail if not any(position.cells[seed % 5 :])]
        late = min(fitting, key=lambda position: abs(position.cards_home - 12))
        start = replace(late, cells=late.cells[: seed % 5])
    play, turns = Play(start), []
    while len(turns) < 150 and not play.position.is_won:
        legal = sorted(map(str, play.position.legal_moves()))
        tried = Move(
            chance.choice("12345678abcd"),
            chance.choice("12345678abcdh"),
            chance.choice([1, 1, 2, 5]),
        )
        try:
            outcome = list(map(str, play.position.cards_moved(tried)))
        except IllegalMove as error:
            outcome = str(error)
        choices = legal * 3 + ["undo"] * bool(play.line) + ["restart"] * (chance.random() < 0.1)
        action = chance.choice(choices or ["restart"])
        play.do(action)
        turn = {"legal": legal, "tried": str(tried), "outcome": outcome, "action": action}
        turns.append(turn | {"position": play.position.to_json()})
    return {"start": start.to_json(), "turns": turns}


def dealt(deal):
    try:
        return Deal.parse(deal).layout().to_json()
    except BadDeal as error:
        return str(error)


def some_deals():
    chance = random.Random(1)
    ends = [0, 1, 999_999_999, 10**9, 2**31 - 1, 2**31]
    numbers = [
        *ends,
        REDRAWS,
        *(chance.randrange(2**size) for size in range(1, 32) for _ in range(8)),
    ]
    return [f"{family}{number}" for family in ("", "ms-") for number in numbers]


def test_both_rules_agree_on_every_deal_move_position_and_refusal(tmp_path):
    games = [random_game(seed) for seed in range(1, 41)]
    for count in range(5):
        turns = [game["turns"] for game in games if len(game["start"]["cells"]) == count]
        assert sum(bool(turn["legal"]) for turn in itertools.chain(*turns)) > 400
    deals = {deal: dealt(deal) for deal in some_deals()}
    (tmp_path / "games.json").write_text(json.dumps({"games": games, "deals": deals}))
    done = subprocess.run(
        ["npx", "vitest", "run", "--mode", "differential"],
        cwd=ROOT / "frontend",
        env=os.environ | {"ENGINE_GAMES": str(tmp_path / "games.json")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr

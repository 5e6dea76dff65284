import json
from datetime import date

import pytest

from game import Deal, Move
from game.words import describe
from snowberry.daily import post_mortem
from snowberry.daily.models import Attempt, Day
from snowberry.deals.models import Deal as Studied
from snowberry.deals.studying import study
from snowberry.fairplay.reservations import reserve
from snowberry.players.actions import delete_player
from snowberry.players.models import Player
from tests.support.jobs import finish

CLOSED = "2027-03-25T13:00"


@pytest.fixture
def day(db, lost_game):
    day = Day(date=date(2027, 3, 24))
    day.deal = reserve(Studied(id=lost_game["deal"], level="hard"), day.closes_at)
    day.save()
    study(day.deal_id)
    return day


@pytest.fixture
def into_the_trap(lost_game):
    return lost_game["moves"][: lost_game["last_winnable"] + 1]


@pytest.fixture
def findings(day, guest):
    return lambda: guest.read(f"daily/{day.date}/post-mortem/")["findings"]


def test_every_figure_counts_the_same_wins_whatever_becomes_of_them(
    day, findings, into_the_trap, account, admin, clock
):
    def figures():
        found = findings()
        (row,), trap = found["openings"], found["trap"]
        assert found["started"] == found["sampled"] == row["played"] == trap["caught"]
        assert found["won"] == row["won"] == trap["won"]
        return found["started"], found["won"], row["median_ms"] / 1000

    def rule(action, name):
        attempt = Attempt.objects.get(player__username=name)
        admin.proved().form("/admin/daily/attempt/", action=action, _selected_action=attempt.pk)

    players = {name: account(name) for name in ("held", "ranked", "helped", "late")}
    games = {
        name: player.act(player.start_daily(), *into_the_trap, "undo")
        for name, player in players.items()
    }
    players["helped"].ok("POST", f"games/{games['helped']['id']}/hint/", {"accept_assisted": True})
    for name, seconds in {"held": 2, "ranked": 98, "helped": 200, "late": 90_000}.items():
        clock.wait(seconds=seconds)
        players[name].win(games[name])
    finish(post_mortem.write, day.date)
    assert figures() == (4, 2, 200)
    rule("release", "held")
    assert figures() == (4, 3, 100)
    rule("remove", "ranked")
    assert figures() == (4, 2, 151)
    delete_player(Player.objects.get(username="helped"))
    assert figures() == (3, 1, 2)
    Player.objects.filter(username="held").update(is_active=False)
    assert findings()["won"] == 0


def test_what_only_a_deleted_player_did_is_no_longer_told(
    day, findings, into_the_trap, owner, clock
):
    owner.act(owner.start_daily(), *into_the_trap)
    clock.set(CLOSED)
    finish(post_mortem.write, day.date)
    assert findings()["trap"]["won"] == 0
    delete_player(Player.objects.get(username="owner"))
    assert [findings()[part] for part in ("started", "openings", "trap")] == [0, [], None]


def test_moves_made_after_the_close_are_no_part_of_the_day(
    day, findings, into_the_trap, owner, clock
):
    game = owner.start_daily()
    clock.set(CLOSED)
    owner.act(game, *into_the_trap)
    finish(post_mortem.write, day.date)
    assert [findings()[part] for part in ("started", "sampled", "trap")] == [1, 0, None]


def test_any_free_cell_makes_the_same_opening_and_its_words_are_not_stored(
    day, findings, account, clock
):
    for name, move in {"a": "1a", "b": "2a", "c": "2d"}.items():
        player = account(name)
        player.act(player.start_daily(), move)
    clock.set(CLOSED)
    finish(post_mortem.write, day.date)
    start = Deal.parse(day.deal_id).layout().settled()
    assert [(row["text"], row["played"]) for row in findings()["openings"]] == [
        (describe(start, Move.parse("2a")), 2),
        (describe(start, Move.parse("1a")), 1),
    ]
    assert "free cell" not in json.dumps(Day.objects.get(pk=day.pk).post_mortem)

"""Help is charged to whoever receives it, and a win with help is nobody's best time."""

import pytest
from django.core.management import call_command

from tests.support.racing import Race
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("seeded_deals")


def win_with_a_hint(player, pace):
    game = player.deal()
    player.ok("POST", f"games/{game['id']}/hint/")
    return player.win(game, pace)


def best_ms(player):
    return player.read("me/stats/")["best_ms"]


def test_a_win_with_help_is_no_best_time_however_it_is_counted(owner, guest, capsys):
    win_with_a_hint(owner, pace=300)
    assert (owner.read("me/stats/")["won"], best_ms(owner)) == (1, None)
    own = owner.win(owner.deal("ms-2"), pace=2000)
    win_with_a_hint(guest, pace=300)
    guest.sign_in("owner", PASSWORD).ok("POST", "me/guest-games/", {"keep": True})
    assert (owner.read("me/stats/")["won"], best_ms(owner)) == (3, own["elapsed_ms"])
    call_command("recount")
    assert "corrected 0" in capsys.readouterr().out


@pytest.fixture
def replay(owner, stranger, clock):
    """The address of the owner's game in a race that is over, and that game."""
    race = Race(owner, stranger, level="easy")
    race.send(owner, "start")
    clock.wait(seconds=5)
    game = owner.act(race.game(owner), "1a")
    for player in (owner, stranger):
        race.resign(player)
    assert race.read()["state"] == "finished"
    return f"{race.place_of(owner)}deals/0/", owner.game(game)


def test_a_replay_assists_its_viewer_and_not_its_player(owner, stranger, replay, coach_works):
    address, raced = replay
    mine, theirs = owner.deal(raced["deal"]), stranger.deal(raced["deal"])
    assert stranger.read(address)["status"] == "pending"
    coach_works()
    assert not stranger.game(theirs)["assisted"]
    assert stranger.read(address)["status"] == "done"
    assert (owner.game(mine)["assisted"], stranger.game(theirs)["assisted"]) == (False, True)


@pytest.mark.parametrize("way", ["replay", "review"])
def test_a_player_who_reads_what_a_viewer_asked_for_is_assisted(
    owner, stranger, replay, coach_works, way
):
    address, raced = replay
    stranger.read(address)
    coach_works()
    mine = owner.deal(raced["deal"])
    owner.read(address if way == "replay" else f"games/{raced['id']}/review/")
    assert owner.game(mine)["assisted"]


def test_a_shared_games_review_assists_whoever_reads_it(owner, stranger, coach_works):
    game = owner.act(owner.deal(), "1a")
    owner.ok("PATCH", f"games/{game['id']}/", {"shared": True})
    owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    theirs = stranger.deal()
    stranger.read(f"games/{game['id']}/review/")
    assert stranger.game(theirs)["assisted"]


def test_a_computers_replay_is_a_solvers_line_and_assists_its_viewer(owner, clock):
    race = Race.named(owner.ok("POST", "races/now/", {"pace": "brisk"})["race"], owner)
    clock.wait(seconds=10)
    raced = race.resign(owner)
    computer = next(each for each in race.read()["players"] if each["kind"] == "computer")
    mine = owner.deal(owner.game(raced)["deal"])
    owner.read(f"{race.path}players/{computer['id']}/deals/0/")
    assert owner.game(mine)["assisted"]

"""Moves that a device could not send in time are kept as practice."""

import pytest

from tests.support.visitors import batch, winning_line


def keep(player, game, unsent):
    return player.api("POST", f"games/{game['id']}/unsent/", unsent)


def practice_of(player):
    return player.read("games/?kind=practice")["results"]


@pytest.fixture
def game(owner):
    return owner.act(owner.deal(), "1a", "2b", "undo")


@pytest.mark.parametrize("elsewhere", ["moved", "won", "resigned"])
def test_they_go_on_from_where_the_device_was_and_are_kept_once(owner, game, elsewhere):
    unsent = batch(game, ["undo", "3a", "4b"])
    meanwhile = {"moved": lambda it: owner.act(it, "2c"), "won": owner.win}
    after = meanwhile.get(elsewhere, owner.resign)(game)
    statistics = owner.read("me/stats/")

    kept = keep(owner, game, unsent).json()
    assert (kept["kind"], kept["deal"], kept["line"]) == ("practice", "ms-1", ["3a", "4b"])
    assert kept["played_ms"] == unsent["actions"][-1]["at"]
    played_on = owner.act(kept, "5c")
    assert keep(owner, game, unsent).json() == played_on
    assert practice_of(owner) == [played_on]
    assert (owner.game(game), owner.read("me/stats/")) == (after, statistics)


def test_actions_that_did_arrive_make_no_practice(owner, game):
    after = owner.act(owner.act(game, "3b"), "4c")
    answer = keep(owner, game, batch(game, ["3b"]))
    assert (answer.status_code, answer.json(), practice_of(owner)) == (200, after, [])


def test_a_secret_games_wait_until_its_deal_is_open_and_win_nothing(owner, clock):
    daily = owner.start_daily()
    unsent = batch(daily, winning_line(daily))
    owner.resign(daily)
    assert (keep(owner, daily, unsent).json()["code"], practice_of(owner)) == ("game_secret", [])
    clock.wait(days=2)
    assert keep(owner, daily, unsent).json()["status"] == "won"
    assert owner.read("me/stats/")["won"] == 0


def test_a_refused_batch_leaves_no_game_behind(owner, stranger, game):
    owner.ok("PATCH", f"games/{game['id']}/", {"shared": True})
    for player, unsent, code in [
        (owner, batch(game, ["2b", "3a"]), "illegal_move"),
        (owner, batch(game | {"seq": 9}, ["2b"]), "bad_seq"),
        (stranger, batch(game, ["2b"]), "not_found"),
    ]:
        assert (keep(player, game, unsent).json()["code"], practice_of(player)) == (code, [])


def test_a_guests_game_whose_moves_are_all_unsent_is_listed_at_sign_in(guest, owner, stranger):
    moved, looked_at, unsent = guest.act(guest.deal(), "1a"), guest.deal("2"), guest.deal("3")
    ids = ",".join(each["id"] for each in (unsent, stranger.deal()))
    listed = guest.sign_in("owner").read(f"me/guest-games/latest/?unsent={ids}")
    assert {each["id"] for each in listed["results"]} == {moved["id"], unsent["id"]}
    assert guest.refused("GET", f"me/guest-games/latest/?unsent={looked_at['id']}x")[0] == 400

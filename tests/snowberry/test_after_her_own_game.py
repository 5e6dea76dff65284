"""What a player is given once her own daily is over, while its day is still open."""

import pytest

from snowberry.daily import post_mortem
from tests.support.visitors import winning_line

POST_MORTEM = "daily/today/post-mortem/"


@pytest.fixture
def written(workers):
    def read(player):
        while (report := player.read(POST_MORTEM))["status"] == "pending":
            workers("write_so_far")
        return report

    return read


@pytest.mark.parametrize("ending", ["win", "resign"])
def test_she_has_par_and_the_leaders_games_but_not_the_number(account, owner, win_daily, ending):
    leader, private = account("leader"), account("private")
    leader.ok("PATCH", "me/", {"allow_watching": True})
    shown, kept = win_daily(leader), win_daily(private)
    game = owner.start_daily()
    assert owner.refused("GET", f"games/{shown['id']}/") == (404, "not_found")
    assert owner.refused("GET", POST_MORTEM) == (409, "day_open")

    getattr(owner, ending)(game)
    day, watched = owner.read("daily/today/"), owner.game(shown)
    assert (day["deal"], watched["deal"], watched["line"]) == (None, None, shown["line"])
    assert len(owner.read(POST_MORTEM)["par_line"]) == day["par"]
    assert owner.refused("GET", f"games/{kept['id']}/") == (404, "not_found")
    assert owner.refused("POST", f"games/{shown['id']}/practice/", {"seq": 0})[0] in (404, 409)


def test_the_post_mortem_so_far_counts_finished_games_and_keeps_up(account, win_daily, written):
    first, second, playing = map(account, ["first", "second", "playing"])
    game = playing.start_daily()
    playing.act(game, winning_line(game)[0])
    win_daily(first)
    waiting = first.read(POST_MORTEM)
    assert (waiting["status"], waiting["findings"]["won"]) == ("pending", 1)
    findings = written(first)["findings"]
    assert (findings["started"], findings["sampled"]) == (2, 1)
    win_daily(second)
    assert sum(each["played"] for each in written(first)["findings"]["openings"]) == 2


def test_a_full_sample_is_not_counted_again(owner, stranger, win_daily, written, monkeypatch):
    monkeypatch.setattr(post_mortem, "SAMPLE_SO_FAR", 1)
    win_daily(owner)
    written(owner)
    win_daily(stranger)
    report = owner.read(POST_MORTEM)
    assert (report["status"], report["findings"]["won"]) == ("done", 2)

import itertools
from collections import Counter
from types import SimpleNamespace

import game
from snowberry.deals import actions, drawing
from snowberry.deals.models import Deal
from snowberry.deals.studying import study
from solver.analysis.difficulty import Level, estimate_difficulty
from tests.support.jobs import finish


def test_every_played_deal_is_studied_for_its_verdict_par_and_level(guest):
    won = guest.win(guest.deal("ms-1"))
    study("ms-1")
    deal = Deal.objects.get()
    assert game.Deal.parse("ms-1").layout().settled().after(game.parse_line(deal.line)).is_won
    assert guest.game(won)["par"] == deal.par < won["moves"]
    assert guest.deal("ms-1")["par"] is None
    assert guest.game(won)["level"] in list(Level)


def test_the_pool_fills_every_level_and_never_gives_a_deal_twice(guest, monkeypatch):
    monkeypatch.setattr(actions, "POOL_SIZE", 3)
    finish(actions.keep_pool)
    pool = dict(Deal.objects.filter(in_pool=True, cells=4).values_list("id", "level"))
    assert Counter(pool.values()) == dict.fromkeys(Level, 3)
    assert Deal.objects.filter(in_pool=True, cells=0).count() == 3

    seen, *rest = (number for number, level in pool.items() if level == "hard")
    guest.deal(seen)
    picks = [guest.ok("POST", "games/", {"pick": "winnable", "level": "hard"}) for _ in rest]
    assert sorted(pick["deal"] for pick in picks) == sorted(rest)


def test_a_level_is_given_up_for_the_nearest_when_the_time_runs_out(db, monkeypatch):
    drawn = iter(Deal(level=level) for level in ["easy", "hard", "medium", "expert"])
    monkeypatch.setattr(drawing, "winnable_deal", drawn.__next__)
    monkeypatch.setattr(drawing, "time", SimpleNamespace(monotonic=itertools.count().__next__))
    assert drawing.winnable_at(Level.EXPERT, seconds=3).level == "hard"


def test_a_winnable_deal_does_not_wait_for_an_empty_pool(guest, monkeypatch):
    monkeypatch.setattr(drawing, "time", SimpleNamespace(monotonic=lambda: 0))
    dealt = guest.ok("POST", "games/", {"pick": "winnable", "level": "medium"})
    level = estimate_difficulty(game.Deal.parse(dealt["deal"]).layout()).level
    assert level == dealt["level"] == "medium"
    assert guest.win(dealt)["status"] == "won"

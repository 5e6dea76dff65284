"""A deal with fewer cells is proved with that many, and has statistics of its own."""

from collections import Counter

import pytest
from django.utils import timezone

import game
from snowberry.deals import actions, drawing
from snowberry.deals.models import Deal
from snowberry.deals.studying import ask_for_studies
from snowberry.play import counting
from snowberry.play.models import Game, Totals
from tests.snowberry.test_starts import start
from tests.support.jobs import finish


def figures(player, cells):
    stats = player.read(f"me/stats/?cells={cells}")
    return stats["played"], stats["won"], stats["current_streak"], stats["best_streak"]


def is_counted_right():
    players = Game.objects.values_list("player", flat=True).distinct()
    return not any(map(counting.recount, players))


@pytest.mark.parametrize("cells", range(4))
def test_a_winnable_deal_is_won_with_that_many_cells_and_its_number_deals_it_again(guest, cells):
    dealt = start(guest, pick="winnable", cells=cells)
    assert (len(dealt["start"]["cells"]), dealt["level"]) == (cells, None)
    deal = Deal.objects.get()
    assert deal.layout.settled().after(game.parse_line(deal.line)).is_won
    assert guest.win(dealt)["par"] == deal.par
    assert start(guest, deal=dealt["deal"], cells=cells)["start"] == dealt["start"]
    assert Deal.objects.count() == 1


def test_an_empty_pool_gives_what_others_have_played_before_anyone_waits(
    owner, stranger, monkeypatch
):
    monkeypatch.setattr(actions, "POOL_SIZE", 2)
    monkeypatch.setattr(actions, "_POOL_PARTS", [(1, ""), (2, "")])
    finish(actions.keep_pool)
    pocket = owner.read("me/pocket/")["results"]
    assert Counter((each["cells"], each["level"]) for each in pocket) == {
        (1, None): 2,
        (2, None): 2,
    }
    pooled = {each["deal"] for each in pocket if each["cells"] == 1}

    def two_picks(player):
        return {start(player, pick="winnable", cells=1)["deal"] for _ in range(2)}

    assert two_picks(owner) == pooled
    assert {each["cells"] for each in owner.read("me/pocket/")["results"]} == {2}
    assert two_picks(stranger) == pooled
    assert len(two_picks(stranger) - pooled) == 2


def test_the_pocket_holds_no_typed_position_and_no_dailys_cards(guest, workers):
    for number in ("1", "2"):
        actions.offer(game.Deal.parse(number), 3)
    actions.offer_position(Deal.objects.get(dealt_from="1").layout)
    Deal.objects.create(id="2", reserved=True, reserved_until=timezone.now())
    ask_for_studies()
    workers("study")
    assert Deal.objects.filter(cells=3, verdict="winnable").count() == 3
    assert guest.read("me/pocket/")["results"] == [{"deal": "1", "cells": 3, "level": None}]


def test_a_number_that_was_dealt_with_fewer_cells_is_never_drawn_for_a_daily(db, monkeypatch):
    actions.offer(game.Deal(1), 2)
    monkeypatch.setattr(drawing, "_any_deal", map(game.Deal, [1, 2]).__next__)
    assert drawing.unused_deal() == game.Deal(2)


def test_each_count_has_its_own_figures_and_the_released_ones_are_for_four(guest, workers):
    usual = guest.win(guest.deal(), pace=2000)
    guest.act(start(guest, deal="ms-2", cells=3), "1a")
    wins = [guest.win(start(guest, deal=f"ms-{n}", cells=3), pace=500 * n) for n in (1, 2, 3)]
    guest.act(start(guest, deal="ms-2", cells=2), "1a")
    guest.act(start(guest, deal="ms-11982", cells=1), "1a")
    guest.deal()
    assert figures(guest, 1) == (1, 0, 0, 0)
    workers("study")

    by_cells = [figures(guest, cells) for cells in (1, 2, 3, 4)]
    assert by_cells == [(0, 0, 0, 0), (1, 0, 0, 0), (4, 3, 3, 3), (1, 1, 1, 1)]
    four, three = guest.read("me/stats/"), guest.read("me/stats/?cells=3")
    assert four["cells_played"] == [2, 3, 4]
    assert four["best_ms"] == four["median_ms"] == usual["elapsed_ms"]
    assert [three["best_ms"], three["median_ms"]] == sorted(win["elapsed_ms"] for win in wins)[:2]
    assert [point["won"] for point in three["trend"]] == [False, True, True, True]
    over_par = [win["moves"] - guest.game(win)["par"] for win in wins]
    assert three["moves_over_par"] == round(sum(over_par) / 3, 1)
    outcomes = {n: guest.read(f"me/numbers/?at=ms-1&cells={n}")["results"][1] for n in (2, 3, 4)}
    assert [each["outcome"] for each in outcomes.values()] == ["tried", "won", None]

    assert is_counted_right()
    Totals.objects.filter(cells=3).delete()
    assert not is_counted_right()
    assert guest.read("me/stats/?cells=3") == three
    assert guest.refused("GET", "me/stats/?cells=5") == (400, "invalid")


def test_a_guests_figures_join_the_accounts_count_by_count(owner, guest):
    for player, cells in [(owner, 3), (owner, 4), (guest, 3), (guest, 2)]:
        player.win(start(player, deal="ms-2", cells=cells))
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert [figures(owner, cells) for cells in (2, 3, 4)] == [(1,) * 4, (2,) * 4, (1,) * 4]
    assert is_counted_right()


def test_a_lost_deal_that_was_only_looked_at_costs_no_recount(guest, workers, monkeypatch):
    recounted = []
    monkeypatch.setattr(counting, "recount", recounted.append)
    start(guest, deal="ms-1", cells=0)
    workers("study")
    assert (Deal.objects.get().verdict, recounted) == ("lost", [])


def test_a_hint_with_one_count_marks_the_game_with_another(guest):
    three = guest.act(start(guest, deal="ms-2", cells=3), "1a")
    two = start(guest, deal="ms-2", cells=2)
    assert guest.ok("POST", f"games/{two['id']}/hint/")["verdict"] == "winnable"
    assert guest.game(three)["assisted"]


def test_the_coach_sums_up_each_count_apart(guest, coach_works):
    won = guest.win(start(guest, deal="ms-2", cells=2))
    guest.ok("POST", f"games/{won['id']}/review/")
    coach_works()
    assert [guest.read(f"me/coaching/{ask}")["reviewed"] for ask in ("", "?cells=2")] == [0, 1]

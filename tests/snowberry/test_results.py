"""Streaks, totals, scores and ranks are stored as they are earned, and a recount agrees."""

import random
import statistics
from datetime import date

import pytest
from django.core.management import call_command

from snowberry.daily import closing
from snowberry.daily.models import Attempt, Streak
from snowberry.play import player_data
from snowberry.play.models import Action, Game, Standing, Totals
from snowberry.play.standings import overrule
from snowberry.play.ways import RankKey
from snowberry.players.models import Player
from snowberry.rankings import actions as rankings
from snowberry.rankings.models import Score, Tally
from snowberry.rankings.queries import Ranking
from tests.support.visitors import PASSWORD


def streaks(player):
    stats = player.read("me/stats/")
    return stats["current_streak"], stats["best_streak"]


def win_twice(player):
    for _ in range(2):
        player.win(player.deal())


@pytest.fixture
def recount(capsys):
    def run():
        call_command("recount")
        return capsys.readouterr().out.partition("players; ")[2]

    return run


def test_resuming_a_game_that_was_left_mends_no_streak(guest):
    win_twice(guest)
    left = guest.act(guest.deal(), "1a")
    win_twice(guest)
    left = guest.act(left, "2b")
    assert streaks(guest) == (2, 2)
    guest.win(left)
    assert streaks(guest) == (3, 3)


def test_nor_does_undoing_in_a_lapsed_daily(owner, clock, monkeypatch):
    win_twice(owner)
    daily = owner.act(owner.start_daily(), "1a")
    clock.wait(days=1, hours=1)
    monkeypatch.setattr(closing, "PIECE_GAMES", 1)
    assert [closing.close_piece(date(2027, 3, 24)) for _ in range(2)] == [True, False]
    win_twice(owner)
    owner.act(daily, "undo")
    assert streaks(owner) == (2, 2)


def test_a_deal_that_was_only_looked_at_ends_no_streak(guest):
    win_twice(guest)
    guest.resign(guest.deal())
    guest.deal()
    win_twice(guest)
    assert streaks(guest) == (4, 4)


def test_a_guests_results_join_the_accounts_in_the_order_they_happened(
    owner, guest, clock, recount
):
    win_twice(owner)
    clock.wait(minutes=1)
    guest.act(guest.deal(), "1a")
    guest.win(guest.deal())
    clock.wait(minutes=1)
    win_twice(owner)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert streaks(owner) == (3, 3)
    assert recount() == "corrected 0.\n"


def test_a_removed_daily_is_no_win_until_it_is_released(owner, win_daily):
    casual = owner.win(owner.deal(), pace=5000)
    win_daily(owner, seconds=30)
    whole = owner.read("me/stats/")
    overrule(Attempt.objects.get().game_id, Standing.REMOVED)
    stats = owner.read("me/stats/")
    assert (stats["played"], stats["won"], stats["best_streak"]) == (2, 1, 1)
    assert stats["best_ms"] == stats["median_ms"] == casual["elapsed_ms"]
    assert owner.read("me/calendar/")["days"][0]["result"] == "removed"
    assert owner.read("standings/")["results"] == []
    overrule(Attempt.objects.get().game_id, Standing.RANKED)
    assert (owner.read("me/stats/"), owner.read("standings/")["me"]["wins"]) == (whole, 1)


def test_the_median_is_exact_after_every_win(guest):
    chance, times = random.Random(1), []
    for pace in (chance.choice([0, 500, 600, 700, 2000, 40_000, 50_000]) for _ in range(12)):
        times.append(guest.win(guest.deal(), pace=pace)["elapsed_ms"])
        assert guest.read("me/stats/")["median_ms"] == round(statistics.median(times))


def test_a_rank_read_from_the_tallies_is_the_place_in_the_order(db):
    chance = random.Random(1)
    names = map(str, range(150))
    players = Player.objects.bulk_create(Player(username=name, skeleton=name) for name in names)
    edges = [0, 999, 1000, 29_999, 30_000, 30_001, 59_999, 60_000, 10**11]
    marks = {}
    for player in [*players, *chance.sample(players, 60)]:
        ms = chance.choice([chance.choice(edges), chance.randrange(100_000)])
        marks[player] = RankKey(chance.randint(-2, 1), ms, chance.randrange(2))
        rankings.store(player, {"board": marks[player], "another": RankKey(-5, 0)})
    for player in chance.sample(players, 20):
        player.hidden = True
        rankings.relist(player)
    order = sorted((each for each in players if not each.hidden), key=lambda p: (marks[p], p.pk))

    ranking, paged, cursor = Ranking("board"), [], None
    while cursor or not paged:
        places, cursor = ranking.page(cursor, 17)
        paged += places
    assert [(place.rank, place.name) for place in paged] == list(enumerate(map(str, order), 1))
    assert [ranking.place_of(player) for player in order] == paged
    assert (ranking.size(), ranking.middle()) == (130, order[65].pk)

    _, cursor = ranking.page(None, 10)
    rankings.store(order[-1], {"board": RankKey(-3, 0)})
    assert ranking.page(cursor, 1)[0] == [paged[10]._replace(rank=12)]


def test_whatever_happens_a_recount_finds_nothing_to_correct(
    account, clock, workers, recount, win_daily, unthrottled
):
    chance = random.Random(1)
    players = [account(f"player {letter}") for letter in "abcde"]
    deeds = [
        lambda player: player.win(player.deal(chance.choice(["1", "2", "3"]))),
        lambda player: player.act(player.deal(chance.choice(["1", "ms-11982"])), "1a"),
        lambda player: player.resign(player.act(player.deal(), "1a")),
        lambda player: player.ok("PATCH", "me/", {"hidden": chance.random() < 0.5}),
        lambda _: overrule(
            chance.choice(Attempt.objects.order_by("pk")).game_id,
            chance.choice([Standing.RANKED, Standing.REMOVED]),
        ),
    ]
    for day in ("03-28", "03-29", "03-31", "04-01"):  # Into a new week, and a new month.
        clock.set(f"2027-{day}T12:00")
        for player in players[1:]:
            win_daily(player, seconds=chance.choice([1, 60, 61, 200]))
        players[0].start_daily()
        for _ in range(12):
            chance.choice(deeds)(chance.choice(players))
        closing.ask_to_close_days()
        workers()
    players.pop().ok("POST", "me/deletion/", {"password": PASSWORD})
    assert recount() == "corrected 0.\n"

    paths = ["me/stats/", "daily/today/leaderboard/?by=moves", "standings/", "daily/2027-03-29/"]
    right = [player.read(path) for player in players for path in paths]
    Totals.objects.update(streak=9, times=[])
    Score.objects.filter(board__endswith="week").delete()
    Score.objects.update(ms=1)
    Tally.objects.update(count=7)
    Streak.objects.update(best=9)
    assert recount().startswith("corrected 4.\nCorrected ")
    assert [player.read(path) for player in players for path in paths] == right


def test_a_long_history_is_erased_in_pieces_and_its_player_is_gone_at_once(
    owner, guest, account, win_daily, workers, monkeypatch
):
    monkeypatch.setattr(player_data, "GAMES_AT_ONCE", 1)
    win_twice(owner)
    shared = owner.ok("PATCH", f"games/{owner.win(owner.deal())['id']}/", {"shared": True})
    win_daily(owner)
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert Game.objects.count() == 3
    assert guest.read("daily/today/leaderboard/")["results"] == []
    assert guest.refused("GET", f"games/{shared['id']}/") == (404, "not_found")
    assert account("owner").read("games/")["results"] == []
    for _ in range(3):
        workers("erase")
    assert (Player.objects.count(), Game.objects.count(), Action.objects.count()) == (1, 0, 0)

from urllib.parse import quote

import pytest

from snowberry.daily import rating
from snowberry.daily.models import Attempt, Day
from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.profiles import counting, levels
from snowberry.profiles.models import StoredCareer
from tests.support import statements
from tests.support.visitors import PASSWORD

REPORT = "/admin/profiles/levelreport/"


def earned(viewer, name="owner"):
    return {each["code"] for each in viewer.read(f"players/{name}/")["badges"] if each["earned"]}


def win_at(level, player, deal, *first_moves, **options):
    game = player.win(player.act(player.deal(deal), *first_moves), **options)
    Deal.objects.filter(pk=deal).update(level=level)
    return game


@pytest.fixture
def next_day(clock):
    def wait():
        clock.wait(days=1, hours=1)
        while rating.rate_days():
            pass

    return wait


def test_a_profile_is_found_by_any_way_to_type_its_name(account, guest):
    account("Fir O’Neil.")
    profile = guest.read(f"players/{quote('''fir o'neil.''')}/")
    assert (profile["name"], profile["rating"], profile["best_climb"]) == ("Fir O’Neil.", None, 0)
    guest.deal()
    nameless = Player.objects.get(is_guest=True).username
    for name in ("Guest", nameless, "nobody", "\0"):
        assert guest.refused("GET", f"players/{quote(name)}/") == (404, "not_found")


def test_a_hidden_player_has_a_profile_only_for_league_mates(owner, stranger, guest, account):
    mate, league = account("mate"), owner.found_league()
    mate.join(league)
    stranger.found_league(name="Elsewhere")
    owner.ok("PATCH", "me/", {"hidden": True})
    for path in ("players/owner/", "players/owner/calendar/"):
        answers = [each.api("GET", path) for each in (owner, mate, stranger, guest)]
        assert [answer.status_code for answer in answers] == [200, 200, 404, 404]
        assert answers[2].text == stranger.api("GET", "players/nobody/").text
    Player.objects.filter(username="owner").update(is_active=False)
    assert mate.refused("GET", "players/owner/") == (404, "not_found")


def test_others_see_nothing_of_a_daily_until_it_closes(owner, stranger, win_daily, clock):
    def seen():
        days = stranger.read("players/owner/calendar/")["days"]
        return stranger.read("players/owner/"), days[0]

    owner.read("daily/today/")
    before, game = seen(), win_daily(owner)
    Deal.objects.filter(pk=Day.objects.get().deal_id).update(
        line=" ".join(game["line"]), at_least=game["moves"]
    )
    assert owner.read("players/owner/")["perfect_games"] == 1
    clock.set("2027-03-25 00:59")
    assert seen() == before
    clock.set("2027-03-25 13:00")
    profile, day = seen()
    assert (profile["perfect_games"], profile["podiums"]["first"], day["result"]) == (1, 1, "won")
    assert earned(stranger) >= {"first_win", "perfect", "swift"}


def test_podiums_and_the_record_between_two_follow_the_boards(account, win_daily, next_day):
    players = [account(name) for name in ("ash", "birch", "cedar", "doum", "elm")]
    ash, birch, *_, elm = players
    for times in ([100, 110, 120, 130, 140], [150, 110, 120], [100, 110]):
        for player, seconds in zip(players, times, strict=False):
            win_daily(player, seconds)
        next_day()
    assert birch.read("players/ash/")["podiums"] == {"first": 2, "second": 0, "third": 1}
    assert birch.read("players/doum/")["podiums"] == {"first": 0, "second": 0, "third": 0}
    assert birch.read("players/ash/")["head_to_head"] == {"ahead": 1, "behind": 2, "tied": 0}
    assert elm.read("players/ash/")["head_to_head"] == {"ahead": 0, "behind": 1, "tied": 0}
    assert ash.read("players/ash/")["head_to_head"] is None
    assert ["first_place" in earned(elm, name) for name in ("ash", "birch")] == [True, False]


def test_a_race_is_one_podium_and_one_rated_result_however_many_deals(account, clock, workers):
    ash, *others = players = [account(name) for name in ("ash", "birch", "cedar")]
    race = f"races/{ash.ok('POST', 'races/', {'deals': 2, 'minutes': 30})['id']}/"
    for player in others:
        player.ok("POST", f"{race}join/")
    ash.ok("POST", f"{race}start/")
    clock.wait(seconds=10)
    for player in players:
        assert others[0].read("players/ash/")["won"] == 0
        for _ in range(2):
            game = player.read(race)["game"]
            clock.wait(seconds=60)
            player.win(game)
    assert ash.read(race)["state"] == "finished"
    workers("rankings")
    seen = [others[0].read(f"players/{name}/") for name in ("ash", "birch", "cedar")]
    assert [list(each["race_podiums"].values()) for each in seen] == [[1, 0, 0], [0, 1, 0], [0] * 3]
    assert (seen[0]["head_to_head"]["behind"], seen[0]["rating"]["results"]) == (1, 1)
    assert ["race" in earned(ash, name) for name in ("ash", "birch")] == [True, False]


def test_a_week_of_ranked_dailies_earns_a_badge_that_a_removed_win_takes_back(
    owner, admin, win_daily, next_day
):
    for _ in range(7):
        assert "week" not in earned(owner)
        win_daily(owner)
        next_day()
    assert "week" in earned(admin)
    assert admin.read("players/owner/")["daily_streak"] == {"current": 7, "best": 7}
    third = Attempt.objects.get(day="2027-03-26")
    admin.proved().form("/admin/daily/attempt/", action="remove", _selected_action=third.pk)
    assert "week" not in earned(admin)
    streak = owner.read("me/calendar/")["streak"]
    assert owner.read("players/owner/")["daily_streak"] == streak == {"current": 4, "best": 4}


def test_help_and_second_tries_earn_no_badge_and_no_record(owner, clock):
    owner.act(owner.deal("1"), "1a")
    clock.wait(seconds=1)
    win_at("expert", owner, "1")
    Game.objects.filter(pk=win_at("expert", owner, "2")["id"]).update(assisted=True)
    expert = {"level": "expert", "played": 3, "won": 2, "best_ms": None}
    assert (earned(owner), owner.read("players/owner/")["levels"][3]) == (set(), expert)
    game = win_at("expert", owner, "3", "1a", "undo")
    assert earned(owner) == {"first_win", "expert"}
    assert owner.read("players/owner/")["levels"][3]["best_ms"] == game["elapsed_ms"]
    win_at("hard", owner, "4")
    assert "no_undo" in earned(owner)


def test_a_long_history_reads_the_same_at_a_bounded_cost(
    owner, guest, win_daily, next_day, clock, workers, monkeypatch
):
    for number in "1234":
        win_daily(owner)
        win_at("easy", owner, number)
        next_day()
    whole = guest.read("players/owner/")
    monkeypatch.setattr(counting, "MOST_READ", 4)
    monkeypatch.setattr(counting, "LEFT_TO_READ", 3)
    assert guest.read("players/owner/")["counting"]
    workers("profiles")
    with statements.recorded() as run:
        assert guest.read("players/owner/") == whole
    (reading_games,) = [sql for sql in run if 'SELECT "play_game"' in sql]
    assert reading_games.endswith("LIMIT 5")

    Game.objects.filter(deal="1").update(status="abandoned")
    clock.wait(hours=2)
    guest.read("players/owner/")
    workers("profiles")
    assert guest.read("players/owner/")["won"] == whole["won"] - 1
    assert owner.read("me/games.json")["profile"] == [owner.read("players/owner/")]
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    workers("erase")
    assert not StoredCareer.objects.exists()


def test_an_open_daily_among_the_older_games_stays_secret_and_is_not_lost(
    owner, guest, win_daily, clock, monkeypatch
):
    monkeypatch.setattr(counting, "LEFT_TO_READ", 1)
    win_daily(owner)
    owner.deal()
    counting.count_older_games(owner.read("me/")["id"])
    assert [viewer.read("players/owner/")["won"] for viewer in (owner, guest)] == [1, 0]
    clock.wait(days=1, hours=1)
    assert guest.read("players/owner/")["daily_streak"]["current"] == 1


def test_a_daily_is_in_the_report_on_levels_once_it_has_closed(owner, win_daily, clock):
    win_daily(owner)
    assert levels.tables(simulated=False) == []
    clock.wait(days=1, hours=1)
    (table,) = levels.tables(simulated=False)
    assert (table.way, table.rows[0].quartiles) == ("Daily", ["1:40"] * 3)


def test_the_admin_sees_each_level_beside_its_results(owner, admin, clock, monkeypatch):
    assert "No such games" in admin.get(REPORT).text
    times = [win_at("expert", owner, deal)["elapsed_ms"] for deal in "12345"]
    for deal in ("6", "7", "8", "9", "10", "1"):
        clock.wait(seconds=1)
        owner.resign(owner.act(owner.deal(deal), "1a"))
    Deal.objects.exclude(level="expert").update(level="easy")
    ((easy, expert),) = [table.rows for table in levels.tables(simulated=False)]
    assert (easy.games, easy.won.share, expert.games, expert.won.share) == (5, 0, 5, 100)
    assert expert.won.low == pytest.approx(56.6, abs=0.1)
    assert expert.quartiles[1] == "{}:{:02}".format(*divmod(sorted(times)[2] // 1000, 60))
    assert "before they can be compared" in admin.get(REPORT).text
    monkeypatch.setattr(levels, "FEWEST_GAMES", 5)
    assert "Expert deals are won clearly more often than easy ones." in admin.get(REPORT).text
    assert "No such games" in admin.get(f"{REPORT}?simulated").text
    assert owner.get(REPORT).status_code != 200
    assert admin.get(f"{REPORT}1/change/").status_code == 404

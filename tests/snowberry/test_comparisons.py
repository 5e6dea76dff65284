"""What a game can be put beside, and what that tells."""

import pytest

from snowberry.coach.models import Question
from tests.support.racing import Race


def offered(viewer, game):
    listed = viewer.read(f"games/{game['id']}/comparisons/")["results"]
    return [(each["role"], each["player"]) for each in listed if each["role"] != "shortest"]


def beside(viewer, game, other):
    return viewer.api("GET", f"games/{game['id']}/comparisons/{other}/")


@pytest.fixture
def on_show(account):
    def sign_up(name):
        player = account(name)
        player.ok("PATCH", "me/", {"allow_watching": True})
        return player

    return sign_up


def test_a_finished_daily_is_offered_the_leader_mates_and_the_median(owner, on_show, win_daily):
    field = [on_show(name) for name in ("ann", "ben", "cat", "dan")]
    owner.found_league(field[3])
    games = [win_daily(player, 60 + 10 * place) for place, player in enumerate(field)]
    own = owner.start_daily()
    assert owner.read(f"games/{own['id']}/comparisons/")["results"] == []
    for other in (games[0]["id"], "shortest"):
        assert beside(owner, own, other).status_code == 404

    owner.resign(own)
    assert offered(owner, own) == [("leader", "ann"), ("mate", "dan"), ("median", "cat")]
    leader = beside(owner, own, games[0]["id"]).json()
    assert (leader["player"], leader["actions"][-1]["at"]) == ("ann", 60_000)
    assert beside(owner, own, "shortest").json()["needed"][0] == games[0]["par"]


def test_nobody_is_offered_who_may_not_be_watched(owner, account, on_show, win_daily):
    private, middling = account("ann"), account("cat")
    owner.found_league(private)
    hidden = [win_daily(private, 60), win_daily(middling, 80)]
    win_daily(on_show("ben"), 70)
    own = win_daily(owner, 90)

    (listed, _) = owner.read(f"games/{own['id']}/comparisons/")["results"]
    assert (listed["player"], listed["rank"]) == ("ben", 2)
    assert [beside(owner, own, game["id"]).status_code for game in hidden] == [404, 404]


def test_a_relaxed_win_shows_its_time_to_no_mate(owner, on_show, win_daily):
    mate = on_show("ann")
    league = owner.found_league(mate)
    relaxed = mate.win(mate.ok("POST", "daily/today/attempt/", {"relaxed": True}))
    own = win_daily(owner, 90)
    assert offered(owner, own) == []
    assert owner.refused("GET", f"games/{relaxed['id']}/replay/") == (404, "not_found")
    assert owner.read(f"leagues/{league['id']}/daily/today/members/")["results"][1]["game"] is None


def test_a_relaxed_win_is_played_back_and_compared_without_its_times(owner, clock):
    relaxed = owner.win(owner.ok("POST", "daily/today/attempt/", {"relaxed": True}))
    clock.wait(days=3)
    timed = owner.win(owner.deal(owner.game(relaxed)["deal"]))
    for replay in (
        owner.read(f"games/{relaxed['id']}/replay/"),
        beside(owner, timed, relaxed["id"]).json(),
    ):
        assert {action["at"] for action in replay["actions"]} == {0}
    listed = owner.read(f"games/{timed['id']}/comparisons/")["results"][0]
    assert (listed["id"], listed["elapsed_ms"]) == (relaxed["id"], None)


def test_own_tries_are_offered_the_fastest_win_first_and_also_beside_a_strangers(owner, stranger):
    left = owner.act(owner.deal(), "1a")
    slow, quick = (owner.win(owner.deal(), pace=pace) for pace in (2000, 1000))
    theirs = stranger.win(stranger.deal())
    stranger.ok("PATCH", f"games/{theirs['id']}/", {"shared": True})

    def ids(game):
        return [each["id"] for each in owner.read(f"games/{game['id']}/comparisons/")["results"]]

    assert ids(slow) == [quick["id"], left["id"]]
    assert ids(theirs) == [quick["id"], slow["id"], left["id"]]
    assert offered(stranger, theirs) == []


def test_a_game_of_another_deal_is_refused(owner):
    one, other = owner.deal("1"), owner.deal("2")
    assert beside(owner, one, other["id"]).json()["code"] == "other_deal"
    assert beside(owner, one, "nobody").status_code == 404


def test_a_challenge_shows_each_side_to_the_other_once_the_reply_is_over(owner, stranger, guest):
    sent = owner.win(owner.deal())
    address = f"challenges/{owner.challenge(sent)['id']}/"
    reply, bystanders = stranger.ok("POST", address), guest.deal()
    assert offered(stranger, reply) == offered(owner, sent) == []
    assert beside(stranger, reply, sent["id"]).status_code == 404

    stranger.win(reply)
    assert offered(stranger, reply) == [("challenge", "owner")]
    assert offered(owner, sent) == [("challenge", "stranger")]
    assert beside(stranger, reply, sent["id"]).json()["won"]
    assert beside(guest, guest.win(bystanders), sent["id"]).status_code == 404

    stranger.ok("PATCH", f"games/{reply['id']}/", {"shared": True})
    assert ("challenge", "owner") not in offered(guest, reply)


def test_a_race_game_is_offered_its_rivals_once_the_race_is_over(owner, stranger, clock):
    race = Race(owner, stranger)
    race.send(owner, "start")
    clock.wait(seconds=60)
    own, theirs = (race.read(player)["game"] for player in (owner, stranger))
    stranger.act(theirs, "1a")
    race.win(owner)
    assert owner.read(f"games/{own['id']}/comparisons/")["results"] == []
    race.resign(stranger)
    race.read(owner)
    assert offered(owner, own) == [("race", "stranger")]


def test_the_solvers_word_waits_while_it_would_help_and_marks_nothing(owner, clock, coach_works):
    won = owner.win(owner.deal())
    clock.wait(seconds=10)
    coach_works()
    graded = owner.read(f"games/{won['id']}/replay/")
    assert (len(graded["needed"]), graded["needed"][-1]) == (won["seq"] + 1, 0)
    assert sum(graded["time"].values()) == won["elapsed_ms"]

    again = owner.act(owner.deal(), "1a")
    assert owner.read(f"games/{won['id']}/replay/")["needed"] == []
    assert beside(owner, won, "shortest").status_code == 404
    assert not owner.game(again)["assisted"]


def test_comparing_asks_the_coach_nothing(owner, guest):
    won = owner.win(owner.deal())
    owner.ok("PATCH", f"games/{won['id']}/", {"shared": True})
    assert beside(guest, won, won["id"]).json()["mine"] is False
    assert not Question.objects.exists()

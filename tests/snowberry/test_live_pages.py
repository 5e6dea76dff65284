"""What a socket last said equals a fresh read. Polling is off, so only a push can make it so."""

from datetime import timedelta
from uuid import UUID

import pytest

from snowberry.races import consumers
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def league(owner, stranger):
    made = owner.found_league(stranger)
    return f"leagues/{made['id']}/"


def id_of(player):
    return player.read("me/")["id"]


def in_admin(league, page):
    return f"/admin/leagues/league/{league.split('/')[1]}/{page}/"


def test_a_league_follows_each_change(watch, league, owner, stranger, account, admin, win_daily):
    third, mate = account("third"), stranger
    sockets = {player: watch(player, league) for player in (owner, mate)}

    def set_ban(action):
        admin.proved().form("/admin/players/player/", action=action, _selected_action=third_id)

    third_id = id_of(third)
    seen = []
    for change in [
        lambda: None,
        lambda: owner.ok("PATCH", league, {"name": "Lodge"}),
        lambda: owner.ok("POST", f"{league}invite/"),
        lambda: third.join(owner.read(league)),
        lambda: owner.ok("PATCH", league, {"owner": third_id}),
        lambda: set_ban("ban"),
        lambda: set_ban("let_back_in"),
        lambda: admin.form(in_admin(league, "change"), name="Hut"),
        lambda: third.ok("POST", "me/deletion/", {"password": PASSWORD}),
    ]:
        change()
        for player, socket in sockets.items():
            socket.comes_to(league=player.read(league), recent_wins=0)
        seen.append(owner.read(league))
        assert seen[-2:-1] != seen[-1:]
    win_daily(mate)
    sockets[owner].comes_to(recent_wins=1)


@pytest.mark.parametrize("end", ["removal", "deletion", "admin", "admin's list"])
def test_a_leagues_sockets_close_for_one_who_is_in_it_no_more(
    watch, league, owner, stranger, admin, end
):
    page, board = watch(stranger, league), watch(stranger, f"{league}daily/today/members/")
    page.comes_to(type="league")
    board.comes_to(type="league_day")
    if end == "removal":
        owner.ok("DELETE", f"{league}members/{id_of(stranger)}/")
    elif end == "deletion":
        owner.ok("DELETE", league)
    elif end == "admin":
        admin.form(in_admin(league, "delete"), post="yes")
    else:
        chosen = {"action": "delete_selected", "_selected_action": league.split("/")[1]}
        admin.proved().form("/admin/leagues/league/", post="yes", **chosen)
    for socket in (page, board, watch(stranger, league)):
        socket.comes_to(closed=4404)


def test_a_challenge_follows_each_reply_until_its_sender_goes(watch, owner, stranger, guest):
    won = owner.win(owner.deal())
    link = f"challenges/{owner.challenge(won)['id']}/"
    guest.deal()
    sockets = {player: watch(player, link) for player in (owner, stranger, guest)}
    for change in [
        lambda: None,
        lambda: guest.ok("POST", link),
        lambda: guest.win(guest.ok("POST", link)),
        lambda: stranger.resign(stranger.ok("POST", link)),
    ]:
        change()
        for player, socket in sockets.items():
            socket.comes_to(challenge=player.read(link))
    assert [reply["won"] for reply in owner.read(link)["replies"]] == [True]
    assert stranger.read(link)["replies"][0]["final"]
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    sockets[guest].comes_to(closed=4404)


def test_a_board_follows_starts_and_wins(watch, owner, guest, win_daily):
    board = watch(guest, "daily/today/")
    for change in [lambda: None, owner.start_daily, lambda: win_daily(owner)]:
        change()
        day, rows = guest.read("daily/today/"), guest.read("daily/today/leaderboard/")["results"]
        board.comes_to(started=day["started"], ranked=day["ranked"], results=rows)
    assert (day["started"], len(rows)) == (1, 1)


@pytest.mark.parametrize("is_won", [True, False], ids=["won", "resigned"])
def test_an_attempt_left_at_midnight_is_offered_the_next_day_until_it_ends(owner, clock, is_won):
    game = owner.start_daily()
    assert owner.read("daily/today/")["unfinished"] is None
    clock.wait(hours=12)
    today = owner.read("daily/today/")
    assert (today["attempt"], today["unfinished"]) == (None, game["id"])
    if is_won:
        owner.win(game)
    else:
        owner.resign(game)
    assert owner.read("daily/today/")["unfinished"] is None


def test_a_leagues_day_and_an_inbox_follow_each_change(
    watch, league, owner, stranger, win_daily, workers
):
    day, mate = f"{league}daily/today/members/", stranger
    reaction = f"{day}{id_of(mate)}/reaction/"
    sockets, inbox = {player: watch(player, day) for player in (owner, mate)}, watch(mate, "inbox/")
    seen = []
    for change in [
        lambda: None,
        mate.start_daily,
        lambda: win_daily(mate, detours=1),
        lambda: workers("find_accuracy"),
        lambda: mate.ok("PATCH", "me/", {"allow_watching": True}),
        lambda: owner.ok("PUT", reaction, {"reaction": "fire"}),
        lambda: mate.ok("POST", "inbox/read/", {"until": 10**9}),
        lambda: owner.resign(owner.start_daily()),
        lambda: owner.ok("PUT", reaction, {"reaction": None}),
    ]:
        change()
        for player, socket in sockets.items():
            socket.comes_to(day=player.read(day))
        inbox.comes_to(newest=mate.read("inbox/")["results"])
        seen.append((mate.read(day), mate.read("inbox/")))
        assert seen[-2:-1] != seen[-1:]


@pytest.mark.usefixtures("seeded_deals")
def test_a_race_follows_its_clock_and_each_change(watch, owner, guest, visitor, clock):
    race, television = Race(owner), visitor()
    race.send(guest, "join")
    race.send(owner, "start")
    clock.wait(milliseconds=4950)
    own, public = watch(guest, race.path), watch(television, race.path)
    own.comes_to(state="countdown", game=None)
    clock.wait(milliseconds=50)
    own.comes_to(state="running")
    assert len(guest.read("games/")["results"]) == 1
    for change in [
        lambda: guest.act(race.game(guest), "1a"),
        lambda: race.send(guest, "join", nickname="Bo"),
        lambda: race.resign(owner),
        lambda: race.resign(guest),
        lambda: race.send(owner, "rematch"),
    ]:
        change()
        own.comes_to(**race.read(guest))
        public.comes_to(**race.read(television))
    assert race.read()["rematch"]


def test_a_crowds_race_follows_its_moves_though_no_process_hears_of_them(
    watch, owner, guest, clock, monkeypatch
):
    monkeypatch.setattr("snowberry.races.consumers.MOST_FOLLOWED", 1)
    monkeypatch.setattr("snowberry.races.consumers.STILL", timedelta(hours=1))
    monkeypatch.setattr("snowberry.games.pushes.push", lambda *_: None)
    race = Race(owner, guest)
    race.send(owner, "start")
    clock.wait(seconds=5)
    race.game(owner)
    own = watch(guest, race.path)
    own.comes_to(state="running", started=2)
    for action in ("1a", "2b", "undo"):
        guest.act(race.game(guest), action)
        own.comes_to(**race.read(guest))


def test_a_crowd_that_stands_still_is_no_longer_read_by_the_clock(owner, guest, clock, monkeypatch):
    monkeypatch.setattr("snowberry.races.consumers.MOST_FOLLOWED", 1)
    race = Race(owner, guest)
    race.send(owner, "start")
    clock.wait(seconds=5)
    race.game(owner), race.game(guest)
    viewers = consumers._Viewers(UUID(race.id), "en")

    def after(seconds):
        clock.wait(seconds=seconds)
        snapshot = viewers.advance_and_read()
        return snapshot.keeps_changing, len(snapshot.topics)

    assert [after(0), after(0.1), after(0.1)] == [(True, 0), (True, 0), (False, 2)]
    guest.act(race.game(guest), "1a")
    assert after(0) == (True, 0)


def test_a_host_who_has_closed_the_lobby_gives_way_to_someone_in_it(
    watch, owner, stranger, guest, clock
):
    race = Race(owner, stranger, guest)
    clock.wait(seconds=100)
    race.read(owner)
    clock.wait(seconds=119)
    watch(guest, race.path).comes_to(host="owner")
    assert race.read(stranger)["host"] == "owner"
    clock.wait(seconds=1)
    watch(guest, race.path).comes_to(host="Guest")

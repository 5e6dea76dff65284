import pytest

from snowberry.leagues import actions


@pytest.fixture
def league(owner):
    return owner.ok("POST", "leagues/", {"name": " The  <Cabin> "})


@pytest.fixture
def mate(account, league):
    player = account("mate")
    player.ok("POST", f"invitations/{league['invite']}/")
    return player


def path(league, rest=""):
    return f"leagues/{league['id']}/{rest}"


def members(player, league):
    return [member["name"] for member in player.read(path(league))["members"]]


def test_a_league_has_its_own_board_and_standings(owner, mate, stranger, league, win_daily):
    mate.ok("PATCH", "me/", {"hidden": True})
    for player, seconds in ((stranger, 50), (mate, 60), (owner, 70)):
        win_daily(player, seconds)
    board = owner.read(path(league, "daily/today/"))
    assert [row["player"] for row in board["results"]] == ["mate", "owner"]
    assert board["me"]["rank"] == owner.read(path(league, "standings/"))["me"]["rank"] == 2


def test_a_replaced_invitation_stops_working(owner, stranger, league):
    assert stranger.read(f"invitations/{league['invite']}/") == {
        "name": "The <Cabin>",
        "size": 1,
        "league": None,
    }
    fresh = owner.ok("POST", path(league, "invite/"))["invite"]
    assert stranger.refused("POST", f"invitations/{league['invite']}/") == (404, "not_found")
    for _ in range(2):
        stranger.ok("POST", f"invitations/{fresh}/")
    assert members(owner, league) == ["owner", "stranger"]


def test_only_the_owner_manages_and_can_hand_that_over(owner, mate, stranger, league):
    ids = {player: player.read("me/")["id"] for player in (owner, mate, stranger)}
    for method, rest in [
        ("PATCH", ""),
        ("DELETE", ""),
        ("POST", "invite/"),
        ("DELETE", f"members/{ids[owner]}/"),
    ]:
        assert mate.refused(method, path(league, rest)) == (403, "not_the_owner")
    assert owner.refused("DELETE", path(league, f"members/{ids[owner]}/")) == (409, "owner_stays")
    assert owner.refused("PATCH", path(league), {"owner": ids[stranger]}) == (400, "not_a_member")
    changed = owner.ok("PATCH", path(league), {"name": "Lodge", "owner": ids[mate]})
    assert (changed["name"], changed["is_owner"]) == ("Lodge", False)
    mate.ok("DELETE", path(league, f"members/{ids[owner]}/"))
    assert owner.refused("GET", path(league)) == (404, "not_found")
    mate.ok("DELETE", path(league))
    assert mate.read("leagues/")["results"] == []


def test_a_member_can_leave(owner, mate, league):
    mate.ok("DELETE", path(league, f"members/{mate.read('me/')['id']}/"))
    assert members(owner, league) == ["owner"]


@pytest.mark.parametrize("name", ["", "   ", "a\0b", "\u202eevil", "x" * 61])
def test_a_league_needs_a_readable_name(owner, name):
    assert owner.refused("POST", "leagues/", {"name": name}) == (400, "invalid")


def test_leagues_have_limits(owner, stranger, league, monkeypatch):
    monkeypatch.setattr(actions, "MOST_MEMBERS", 1)
    monkeypatch.setattr(actions, "MOST_LEAGUES", 1)
    assert stranger.refused("POST", f"invitations/{league['invite']}/") == (409, "league_full")
    assert owner.refused("POST", "leagues/", {"name": "More"}) == (409, "too_many_leagues")


def test_a_ghost_is_a_mate_or_the_median_and_shows_only_cards_home(
    owner, mate, stranger, win_daily
):
    win_daily(mate, 60)
    win_daily(stranger, 80)
    median, rival = owner.read("daily/today/ghosts/")["results"]
    assert (median["id"], median["elapsed_ms"], rival["name"]) == ("median", 80_000, "mate")
    assert owner.refused("GET", "daily/today/ghosts/median/") == (409, "not_started")
    owner.start_daily()
    ghost = owner.read(f"daily/today/ghosts/{rival['id']}/")
    assert (set(ghost), ghost["home"][-1]) == (
        {"name", "elapsed_ms", "home"},
        {"at": 60_000, "cards": 52},
    )
    outsider = stranger.read("me/")["id"]
    assert owner.refused("GET", f"daily/today/ghosts/{outsider}/") == (404, "not_found")


def test_in_a_crowd_the_median_is_kept_a_while_unless_its_player_hides(
    owner, mate, stranger, win_daily, monkeypatch
):
    monkeypatch.setattr("snowberry.leagues.ghosts.CROWD", 0)

    def median():
        return stranger.read("daily/today/ghosts/")["results"][0]["elapsed_ms"]

    win_daily(owner, 20)
    assert median() == 20_000
    win_daily(mate, 30)
    assert median() == 20_000
    owner.ok("PATCH", "me/", {"hidden": True})
    assert median() == 30_000


def test_a_challenge_carries_a_result_and_a_ghost_and_ends_side_by_side(owner, guest):
    game = owner.deal("77")
    assert owner.refused("POST", "challenges/", {"game": game["id"]}) == (409, "not_a_casual_win")
    won = owner.win(game, pace=2000)
    link = f"challenges/{owner.ok('POST', 'challenges/', {'game': game['id']})['id']}/"
    offer = guest.api("GET", link)
    assert game["id"] not in offer.text
    assert offer.json()["ghost"]["home"][-1] == {"at": won["elapsed_ms"], "cards": 52}
    reply = guest.ok("POST", link)
    assert (reply["deal"], guest.ok("POST", link)["id"]) == ("77", reply["id"])
    guest.win(reply)
    for viewer in (owner, guest):
        both = viewer.read(link)
        assert both["sender"]["elapsed_ms"] == 2 * both["replies"][0]["elapsed_ms"]

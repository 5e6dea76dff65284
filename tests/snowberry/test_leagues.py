import pytest

from snowberry.daily import crowd
from snowberry.leagues import actions
from snowberry.players.models import Player
from tests.support.visitors import PASSWORD


@pytest.fixture
def league(owner):
    return owner.found_league(name=" The  <Cabin> ")


@pytest.fixture
def mate(account, league):
    player = account("mate")
    player.join(league)
    return player


def path(league, rest=""):
    return f"leagues/{league['id']}/{rest}"


def members(player, league):
    return [member["name"] for member in player.read(path(league))["members"]]


def test_a_league_has_its_own_board_and_standings(owner, mate, stranger, league, win_daily):
    mate.ok("PATCH", "me/", {"hidden": True})
    for player, seconds in ((stranger, 50), (mate, 60), (owner, 70)):
        win_daily(player, seconds)
    rows = owner.read(path(league, "daily/today/members/"))["results"]
    assert [(row["player"], row["rank"]) for row in rows] == [("mate", 1), ("owner", 2)]
    assert owner.read(path(league, "standings/"))["me"]["rank"] == 2


def test_a_league_that_is_asked_for_twice_is_made_once(owner, stranger):
    asked = {"name": "Family", "id": "5e0c1f3a-7d2b-4c8e-9a41-0b6f2d9c7e15"}
    first, second = (owner.ok("POST", "leagues/", asked) for _ in range(2))
    assert owner.read("leagues/")["results"] == [first | {"started_today": 0}]
    assert first == second
    assert stranger.refused("POST", "leagues/", asked) == (409, "id_taken")


def test_a_replaced_invitation_stops_working(owner, stranger, league):
    assert stranger.read(f"invitations/{league['invite']}/") == {
        "name": "The <Cabin>",
        "size": 1,
        "is_pair": False,
        "sender": None,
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
    assert owner.ok("PATCH", path(league), {"owner": ids[mate]}) == changed
    for change in ({"name": "Mine", "owner": ids[mate]}, {"owner": ids[owner]}):
        assert owner.refused("PATCH", path(league), change) == (403, "not_the_owner")
    mate.ok("DELETE", path(league, f"members/{ids[owner]}/"))
    assert owner.refused("GET", path(league)) == (404, "not_found")
    mate.ok("DELETE", path(league))
    assert mate.read("leagues/")["results"] == []


def ban(name, banned=True):
    """As release 1.0 left it: nothing but the player's own row says so."""
    Player.objects.filter(username=name).update(is_active=not banned)


def owners(player, league):
    return [each["name"] for each in player.read(path(league))["members"] if each["is_owner"]]


def test_a_banned_member_is_neither_handed_a_league_nor_inherits_it(owner, mate, stranger, league):
    stranger.join(league)
    to_mate = {"owner": mate.read("me/")["id"]}
    ban("mate")
    assert owner.refused("PATCH", path(league), to_mate) == (400, "not_a_member")
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    ban("mate", False)
    assert owners(stranger, league) == ["stranger"]


def test_a_league_with_only_banned_members_goes_with_its_owner(owner, mate, guest, league):
    ban("mate")
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert guest.refused("GET", f"invitations/{league['invite']}/") == (404, "not_found")


def test_a_member_stands_in_for_a_banned_owner_and_can_remove_them(owner, mate, league):
    first, second = (path(league, f"members/{each.read('me/')['id']}/") for each in (owner, mate))
    ban("owner")
    assert mate.ok("PATCH", path(league), {"name": "Lodge"})["is_owner"]
    assert mate.refused("DELETE", second) == (409, "owner_stays")
    ban("owner", False)
    assert owners(mate, league) == ["owner"]
    ban("owner")
    mate.ok("DELETE", first)
    ban("owner", False)
    assert owners(mate, league) == members(mate, league) == ["mate"]


def test_a_member_can_leave(owner, mate, league):
    mate.ok("DELETE", path(league, f"members/{mate.read('me/')['id']}/"))
    assert members(owner, league) == ["owner"]


@pytest.mark.parametrize("name", ["", "   ", "a\0b", "\u202eevil", "x" * 61])
def test_a_league_needs_a_readable_name(owner, name):
    assert owner.refused("POST", "leagues/", {"name": name}) == (400, "invalid")


def test_a_pasted_name_loses_its_direction_marks(owner):
    assert owner.found_league(name="\u200f שלג\u200e")["name"] == "שלג"
    assert owner.api("POST", "leagues/", {"name": "\u200f"}).json()["detail"].startswith("A league")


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


def test_in_a_crowd_the_median_is_kept_for_a_few_seconds(
    owner, mate, stranger, win_daily, monkeypatch, clock
):
    monkeypatch.setattr("snowberry.daily.crowd.CROWD", 0)

    def median():
        stranger.read("daily/today/")  # It finds the turnout to be a crowd.
        return stranger.read("daily/today/ghosts/")["results"][0]["elapsed_ms"]

    win_daily(owner, 20)
    win_daily(mate, 30)
    assert median() == 30_000
    mate.ok("PATCH", "me/", {"hidden": True})
    assert median() == 30_000
    clock.wait(seconds=crowd.CROWD_SECONDS + 1)
    assert median() == 20_000


def test_a_challenge_carries_a_result_and_a_ghost_and_ends_side_by_side(owner, guest, clock):
    game = owner.deal("77")
    assert owner.refused("POST", "challenges/", {"game": game["id"]}) == (409, "cannot_challenge")
    clock.wait(minutes=10)
    won = owner.win(game, pace=2000)
    link = f"challenges/{owner.challenge(game)['id']}/"
    offer = guest.api("GET", link)
    assert game["id"] not in offer.text
    assert offer.json()["ghost"]["home"][-1] == {"at": won["elapsed_ms"], "cards": 52}
    reply = guest.ok("POST", link)
    assert (reply["deal"], guest.ok("POST", link)["id"]) == ("77", reply["id"])
    guest.win(reply)
    for viewer in (owner, guest):
        both = viewer.read(link)
        assert both["sender"]["elapsed_ms"] == 2 * both["replies"][0]["elapsed_ms"]


@pytest.fixture
def challenge(owner):
    return owner.challenge(owner.win(owner.deal()))["id"]


@pytest.mark.parametrize("first_is_won", [True, False])
def test_a_friend_who_replied_as_a_guest_too_has_one_result(
    owner, stranger, guest, challenge, clock, first_is_won
):
    link = f"challenges/{challenge}/"
    first = stranger.ok("POST", link)
    if first_is_won:
        first = stranger.win(first, pace=3000)
    clock.wait(minutes=5)
    second = guest.win(guest.ok("POST", link))
    guest.sign_in("stranger").ok("POST", "me/guest-games/", {"keep": True})
    counted = first if first_is_won else second
    for viewer in (owner, stranger):
        replies = viewer.read(link)["replies"]
        assert [(each["player"], each["elapsed_ms"]) for each in replies] == [
            ("stranger", counted["elapsed_ms"])
        ]
    assert stranger.ok("POST", link)["id"] == counted["id"]
    (listed,) = stranger.read("challenges/?side=received")["results"]
    assert (listed["at"], listed["reply"]) == (counted["started_at"], replies[0])


def test_a_guests_challenge_is_listed_for_the_account_that_keeps_it(owner, guest):
    sent = guest.ok("POST", "challenges/", {"game": guest.win(guest.deal())["id"]})
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert [each["id"] for each in owner.read("challenges/")["results"]] == [sent["id"]]


def test_a_sender_who_replied_as_a_guest_is_not_their_own_rival(owner, guest, challenge):
    guest.win(guest.ok("POST", f"challenges/{challenge}/"))
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert owner.read(f"challenges/{challenge}/")["replies"] == []


@pytest.mark.parametrize(("deal", "assisted"), [("ms-1", True), ("ms-2", False)])
def test_a_reply_is_assisted_after_help_on_its_deal(stranger, challenge, deal, assisted):
    stranger.ok("POST", f"games/{stranger.deal(deal)['id']}/hint/")
    assert stranger.ok("POST", f"challenges/{challenge}/")["assisted"] == assisted


def test_a_game_tells_which_challenge_it_replies_to(stranger, challenge):
    reply, other = stranger.ok("POST", f"challenges/{challenge}/"), stranger.deal()
    assert stranger.read(f"games/{reply['id']}/challenge/") == {"challenge": challenge}
    assert stranger.read(f"games/{other['id']}/challenge/") == {"challenge": None}

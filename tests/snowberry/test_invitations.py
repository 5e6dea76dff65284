"""Comparing with one person by one link, and how mates did on a day."""

from snowberry.leagues import mates
from tests.support.visitors import PASSWORD


def invite(sender, league=None):
    asked = {"league": league["id"]} if league else {}
    return f"invitations/{sender.ok('POST', 'invitations/', asked)['token']}/"


def sender_of(link, reader):
    sender = reader.read(link)["sender"]
    return sender and sender["name"]


def test_one_link_makes_a_pair_and_a_third_member_makes_it_a_league(owner, stranger, account):
    link = invite(owner)
    assert invite(owner) == link
    pair = stranger.ok("POST", link)
    assert stranger.ok("POST", link) == pair
    assert (pair["is_pair"], len(pair["members"])) == (True, 2)
    assert owner.notices() == [
        "stranger accepted the invitation. You now see each other’s dailies."
    ]
    assert not account("third").ok("POST", link)["is_pair"]


def test_a_full_pair_is_not_shared_with_the_next_friend(owner, stranger, account):
    first = stranger.ok("POST", invite(owner))
    second = account("other").ok("POST", invite(owner))
    assert second["id"] != first["id"]
    assert [member["name"] for member in second["members"]] == ["owner", "other"]


def test_two_who_invite_each_other_are_one_pair(owner, stranger):
    owners, strangers = invite(owner), invite(stranger)
    pair = stranger.ok("POST", owners)
    assert owner.ok("POST", strangers)["id"] == pair["id"]
    assert len(owner.read("leagues/")["results"]) == 1


def test_either_of_a_pair_ends_it_and_its_link(owner, stranger):
    link = invite(owner)
    stranger.ok("DELETE", f"leagues/{stranger.ok('POST', link)['id']}/")
    assert owner.read("leagues/")["results"] == []
    assert stranger.refused("POST", link) == (404, "not_found")


def test_the_notice_of_an_acceptance_goes_with_whoever_accepted(owner, stranger):
    pair = stranger.ok("POST", invite(owner))
    stranger.ok("DELETE", f"leagues/{pair['id']}/members/{stranger.read('me/')['id']}/")
    assert owner.notices() == []


def test_an_invitation_names_the_member_who_sent_it_while_they_are_one(owner, stranger, guest):
    league = owner.found_league(stranger)
    owners, mates_link = invite(owner, league), invite(stranger, league)
    assert [sender_of(link, guest) for link in (owners, mates_link)] == ["owner", "stranger"]
    assert sender_of(f"invitations/{league['invite']}00000000/", guest) is None
    stranger.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert sender_of(mates_link, guest) is None
    owner.ok("POST", f"leagues/{league['id']}/invite/")
    assert guest.refused("GET", owners) == (404, "not_found")


def test_only_a_member_invites_to_a_league(owner, stranger):
    asked = {"league": owner.found_league()["id"]}
    assert stranger.refused("POST", "invitations/", asked) == (404, "not_found")


def test_mates_are_listed_once_and_only_a_ranked_win_has_a_time(
    owner, stranger, account, win_daily, monkeypatch
):
    monkeypatch.setattr(mates, "MOST_LISTED", 3)
    slow, quick, relaxed, absent = map(account, ("slow", "quick", "relaxed", "absent"))
    owner.found_league(absent, relaxed, slow, quick)
    quick.ok("POST", invite(owner))
    for player, seconds in ((stranger, 50), (slow, 90), (quick, 60), (owner, 70)):
        win_daily(player, seconds)
    relaxed.win(relaxed.ok("POST", "daily/today/attempt/", {"relaxed": True}))
    seen = owner.read("daily/today/mates/")
    rows = [(row["player"], row["state"], row["elapsed_ms"]) for row in seen["results"]]
    assert rows == [
        ("quick", "ranked", 60_000),
        ("slow", "ranked", 90_000),
        ("relaxed", "unranked", None),
    ]
    assert seen["count"] == 4
    at_home = (mate for league in owner.read("me/glance/")["leagues"] for mate in league["latest"])
    assert {(mate["name"], mate["elapsed_ms"]) for mate in at_home} == {
        (name, ms) for name, _, ms in rows
    }

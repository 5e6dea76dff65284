"""The inbox, and the lists of the challenges that write to it."""

import pytest

from snowberry.inbox import actions
from snowberry.inbox.models import Notice
from snowberry.leagues.notices import WEEK_WON
from snowberry.players.models import Player
from tests.support.visitors import PASSWORD, winning_line

WEEK = {"league": "none", "name": "Cabin", "day": "2027-03-15"}


def challenge_from(player, game):
    return f"challenges/{player.challenge(game)['id']}/"


def win_in(player, game, seconds):
    actions = [{"do": move, "at": 1000 * seconds} for move in winning_line(game)]
    return player.ok("POST", f"games/{game['id']}/actions/", {"seq": 0, "actions": actions})


@pytest.fixture
def link(owner):
    return challenge_from(owner, win_in(owner, owner.deal(), 3680))


def listed(player, side):
    return player.read(f"challenges/?side={side}")["results"]


def is_marked(player):
    is_unread = player.read("inbox/unread/")["unread"]
    assert ("data-unread" in player.get("/").text) == is_unread
    return is_unread


def test_a_notice_is_told_once_and_is_unread_until_it_is_seen(owner, stranger):
    readers = [owner.read("me/")["id"], 10**9]
    assert not is_marked(owner)
    for wins in (1, 1, 2, 3):
        WEEK_WON.tell(readers, wins, wins=wins, **WEEK)
    first = owner.read("inbox/?limit=2")
    newest, seen = first["results"]
    assert len(owner.read(first["next"])["results"]) == 1
    stranger.ok("POST", "inbox/read/", {"until": newest["id"]})
    assert owner.ok("POST", "inbox/read/", {"until": seen["id"]}) == {"unread": True}
    assert [each["read"] for each in owner.read("inbox/")["results"]] == [False, True, True]
    assert (is_marked(owner), is_marked(stranger)) == (True, False)
    owner.ok("POST", "inbox/read/", {"until": newest["id"]})
    assert not is_marked(owner)


def test_notices_are_kept_for_ninety_days(owner, clock, monkeypatch):
    monkeypatch.setattr(actions, "PIECE_NOTICES", 2)
    for wins in range(4):
        clock.wait(days=wins == 3)
        WEEK_WON.tell([owner.read("me/")["id"]], wins, wins=wins, **WEEK)
    clock.wait(days=90)
    actions.clean_up()
    assert owner.notices() == ["You won the week of 15 March in Cabin, with 3 ranked wins."]


def test_the_sender_hears_of_each_win_and_help_beats_nobody(owner, stranger, account, link):
    helped = account("helped")
    reply = helped.ok("POST", link)
    helped.ok("POST", f"games/{reply['id']}/hint/")
    assert owner.notices() == []
    win_in(helped, reply, 9)
    win_in(stranger, stranger.ok("POST", link), 100)
    assert owner.notices() == [
        "stranger beat your challenge on deal ms-1: 1:40 to your 1:01:20.",
        "helped answered your challenge on deal ms-1: 0:09 with help, to your 1:01:20.",
    ]
    (sent,) = listed(owner, "sent")
    assert (sent["answers"], sent["reply"]["player"]) == (2, "stranger")


def test_what_a_banned_player_did_is_not_told(owner, stranger, link):
    stranger.win(stranger.ok("POST", link))
    Player.objects.filter(username="stranger").update(is_active=False)
    assert (owner.notices(), is_marked(owner), listed(owner, "sent")[0]["answers"]) == (
        [],
        False,
        0,
    )


def test_notices_follow_guests_who_sign_up_and_go_with_an_account(visitor):
    sender, friend = visitor(), visitor()
    friend.win(friend.ok("POST", challenge_from(sender, sender.win(sender.deal()))))
    assert sender.notices()[0].startswith("Guest answered")
    sender.sign_up("sender")
    friend.sign_up("friend")
    assert sender.notices()[0].startswith("friend answered")
    friend.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert not Notice.objects.exists()


def test_answering_oneself_as_a_guest_is_no_news(owner, guest, link):
    guest.win(guest.ok("POST", link))
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert owner.notices() == ["A new device signed in to your account."]
    assert listed(owner, "received") == []
    assert listed(owner, "sent")[0]["reply"] is None


def test_challenges_are_listed_newest_first_and_downloaded(owner, stranger, visitor, clock):
    links = []
    for deal in ("ms-1", "ms-2", "ms-3"):
        clock.wait(seconds=1)
        links.append(challenge_from(owner, owner.win(owner.deal(deal))))
    for link in (links[2], links[0]):
        clock.wait(seconds=1)
        reply = stranger.ok("POST", link)
    stranger.win(reply)
    first = owner.read("challenges/?limit=2")
    sent = first["results"] + owner.read(first["next"])["results"]
    assert [(each["deal"], each["answers"]) for each in sent] == [
        ("ms-3", 0),
        ("ms-2", 0),
        ("ms-1", 1),
    ]
    first = stranger.read("challenges/?side=received&limit=1")
    received = first["results"] + stranger.read(first["next"])["results"]
    assert [(each["deal"], each["reply"]["won"]) for each in received] == [
        ("ms-1", True),
        ("ms-3", False),
    ]
    assert listed(stranger, "sent") == listed(owner, "received") == listed(visitor(), "sent") == []
    assert owner.read("me/games.json")["challenges_sent"] == sent[::-1]
    assert stranger.read("me/games.json")["challenges_received"] == received[::-1]


def test_a_daily_becomes_a_challenge_once_its_day_has_closed(owner, stranger, win_daily, clock):
    game = win_daily(owner, 75)
    assert owner.refused("POST", "challenges/", {"game": game["id"]}) == (409, "cannot_challenge")
    clock.wait(days=1, hours=1)
    link = challenge_from(owner, game)
    assert stranger.read(link)["ghost"]["elapsed_ms"] == 75_000
    assert stranger.ok("POST", link)["start"] == game["start"]
    practice = owner.win(owner.ok("POST", f"games/{game['id']}/practice/", {"seq": 5}))
    assert owner.refused("POST", "challenges/", {"game": practice["id"]})[0] == 409

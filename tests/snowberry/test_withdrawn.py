"""What goes when a league is left or a win is removed, and what a challenge says of help."""

import importlib
from datetime import timedelta

import pytest
from django.apps import apps
from django.utils import timezone

from snowberry.daily.models import Attempt
from snowberry.inbox.models import Notice
from snowberry.leagues import champions
from snowberry.membership.models import Membership
from snowberry.play.models import Game
from tests.support.jobs import finish
from tests.support.visitors import PASSWORD


def id_of(player):
    return player.read("me/")["id"]


def codes(player):
    return sorted(notice["code"] for notice in player.read("inbox/")["results"])


@pytest.fixture
def club(owner, account, win_daily, clock):
    """Gives a league's path and a member. Both players have its notices, and another league's."""
    mate = account("mate")
    leagues = [owner.found_league(mate, name=name) for name in ("Kept", "Cabin")]
    win_daily(mate, 50)
    win_daily(owner, 60)
    path = f"leagues/{leagues[1]['id']}/"
    for giver, receiver in [(owner, mate), (mate, owner)]:
        reaction = f"{path}daily/today/members/{id_of(receiver)}/reaction/"
        giver.ok("PUT", reaction, {"reaction": "fire"})
    clock.set("2027-03-29T13:00")
    finish(champions.decide_weeks)
    for hours in (1, 2):
        start = (timezone.now() + timedelta(hours=hours)).isoformat()
        race = owner.ok(
            "POST", f"{path}tournaments/", {"starts_at": start, "deals": 1, "minutes": 10}
        )
    owner.ok("DELETE", f"{path}tournaments/{race['id']}/")
    assert codes(mate) == ["race_cancelled", "race_scheduled", "reaction", "week_won", "week_won"]
    return path, mate


@pytest.mark.parametrize("how", ["leaves", "is removed"])
def test_a_member_who_goes_takes_the_leagues_notices_and_their_reactions(owner, club, how):
    path, mate = club
    (mate if how == "leaves" else owner).ok("DELETE", f"{path}members/{id_of(mate)}/")
    assert mate.notices() == ["You won the week of 22 March in Kept, with 1 ranked win."]
    assert codes(owner) == ["week_decided", "week_decided"]


def test_a_deleted_league_leaves_no_notice(owner, club):
    path, mate = club
    owner.ok("DELETE", path)
    assert ["Kept" in text for text in owner.notices() + mate.notices()] == [True, True]


def test_a_deleted_champion_is_in_no_inbox(owner, club):
    club[1].ok("POST", "me/deletion/", {"password": PASSWORD})
    assert owner.notices() == []


def test_a_champions_notice_opens_the_week_that_was_won(club):
    path, mate = club
    pages = {each["page"] for each in mate.read("inbox/")["results"]}
    assert f"/{path.rstrip('/')}?view=standings&on=2027-03-22" in pages


@pytest.fixture
def rule(admin):
    def on_the_daily(action):
        admin.proved().form(
            "/admin/daily/attempt/", action=action, _selected_action=Attempt.objects.get().pk
        )

    return on_the_daily


def test_a_challenge_goes_with_its_removed_win_and_returns_with_a_release(
    owner, stranger, guest, account, win_daily, clock, rule
):
    game = win_daily(owner)
    clock.wait(days=1, hours=1)
    key = owner.challenge(game)["id"]
    link = f"challenges/{key}/"
    stranger.win(stranger.ok("POST", link))
    begun = guest.ok("POST", link)
    assert len(owner.notices()) == 1

    rule("remove")
    late = account("late")
    assert late.refused("GET", link) == late.refused("POST", link) == (404, "not_found")
    assert "challenges you" not in late.get(f"/challenge/{key}").text
    assert guest.read(f"games/{begun['id']}/challenge/") == {"challenge": None}
    guest.win(begun)
    assert owner.notices() == ["A moderator took a win of yours out of the results."]
    assert owner.read("challenges/")["results"] == []
    assert stranger.read("challenges/?side=received")["results"] == []

    rule("release")
    assert len(owner.read(link)["replies"]) == 2


def test_a_removed_win_is_no_win_to_league_mates_or_among_the_numbers_won(
    owner, stranger, win_daily, clock, rule
):
    owner.found_league(stranger)
    win_daily(owner)
    rule("remove")
    (mate,) = stranger.read("me/glance/")["leagues"][0]["latest"]
    assert not mate["has_won"]
    clock.wait(days=1, hours=1)
    deal = owner.read("daily/2027-03-24/")["deal"]
    assert {"deal": deal, "outcome": "tried"} in owner.read(f"me/numbers/?at={deal}")["results"]


def with_a_hint(player):
    game = player.deal()
    player.ok("POST", f"games/{game['id']}/hint/")
    return game


def test_a_challenge_says_beforehand_that_a_reply_will_be_assisted(owner, stranger, guest):
    link = f"challenges/{owner.challenge(owner.win(owner.deal()))['id']}/"
    with_a_hint(stranger)
    for player, is_assisted in [(stranger, True), (guest, False)]:
        assert player.read(link)["would_assist"] == is_assisted
        assert player.ok("POST", link)["assisted"] == is_assisted


def test_the_notice_of_an_answer_tells_of_the_senders_help(owner, stranger):
    link = f"challenges/{owner.challenge(owner.win(with_a_hint(owner)))['id']}/"
    stranger.win(stranger.ok("POST", link), pace=2000)
    assert owner.notices()[0].endswith(" with help.")


def upgrade():
    migration = importlib.import_module("snowberry.inbox.migrations.0002_true_notices").Migration
    for operation in migration.operations:
        operation.code(apps, None)


def test_the_upgrade_clears_the_notices_of_a_league_that_was_left_before_it(owner, club):
    _, mate = club
    told = mate.notices()
    scheduled = Notice.objects.get(code="race_scheduled")
    scheduled.arguments["league"] = scheduled.arguments.pop("name")  # As release 2.0 stored it.
    scheduled.save()
    upgrade()
    assert mate.notices() == told
    Membership.objects.filter(league__name="Cabin", player=id_of(mate)).delete()
    upgrade()
    assert (codes(mate), codes(owner)) == (["week_won"], ["week_decided", "week_decided"])


def test_the_upgrade_mends_the_notices_of_challenges(owner, stranger):
    sent = owner.win(owner.deal())
    stranger.win(stranger.ok("POST", f"challenges/{owner.challenge(sent)['id']}/"))
    Game.objects.filter(pk=sent["id"]).update(assisted=True)
    upgrade()
    assert owner.notices()[0].endswith(" with help.")
    Game.objects.filter(pk=sent["id"]).update(standing="removed")
    upgrade()
    assert owner.notices() == []

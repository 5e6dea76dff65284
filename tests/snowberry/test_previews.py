"""What a chat is told of a link. It asks without a cookie."""

import struct
import uuid
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from snowberry.pages.previews import plain_preview
from snowberry.platform.club import the_club
from snowberry.players.models import Player
from tests.support.statements import recorded

MARKUP = '"><script>x</script> & <b>'


class Tags(HTMLParser, dict):
    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if attrs.get("property", "").startswith("og:"):
            self[attrs["property"].removeprefix("og:")] = attrs["content"]


@pytest.fixture
def unfurl(visitor):
    chat = visitor()

    def tags_of(path):
        chat.cookies.clear()
        the_club()  # A process reads this every few seconds, whatever is asked of it.
        with recorded() as queries:
            page = chat.get(path)
        assert page.status_code == 200
        assert "<script>x" not in page.text
        tags = Tags()
        tags.feed(page.text)
        tags.queries = [each.split()[0] for each in queries]
        assert tags.queries in ([], ["SELECT"])
        return tags

    return tags_of


def words(tags):
    return tags["title"], tags["description"]


def race_of(host, **terms):
    return f"/races/{host.ok('POST', 'races/', {'deals': 1, 'minutes': 10} | terms)['id']}"


def challenge_of(sender, game):
    return f"/challenge/{sender.challenge(game)['id']}"


def test_an_invitation_names_its_league_until_it_is_replaced(owner, unfurl):
    league = owner.found_league(name=MARKUP)
    link = f"/join/{league['invite']}"
    assert unfurl(link)["title"] == unfurl(f"{link}/")["title"] == f"Join {MARKUP}"
    assert unfurl(f"/leagues/{league['id']}")["title"] == plain_preview().title
    owner.ok("POST", f"leagues/{league['id']}/invite/")
    assert words(unfurl(link)) == plain_preview()[:2]


def test_an_invitation_names_its_sender_unless_they_are_hidden(owner, stranger, unfurl):
    league = owner.found_league(stranger)
    to_league, to_pair = (
        f"/join/{stranger.ok('POST', 'invitations/', asked)['token']}"
        for asked in ({"league": league["id"]}, {})
    )
    assert unfurl(to_league)["title"] == "stranger invites you to Cabin"
    assert words(unfurl(to_pair)) == (
        "stranger invites you to the daily FreeCell",
        "Play the same deal each day, and see each other’s times.",
    )
    stranger.ok("PATCH", "me/", {"hidden": True})
    titles = [unfurl(link)["title"] for link in (to_league, to_pair)]
    assert titles == ["Join Cabin", "An invitation to the daily FreeCell"]


def test_a_challenge_tells_the_result_and_neither_the_deal_nor_a_hidden_name(owner, unfurl):
    game = owner.deal("ms-617")
    owner.ok("POST", f"games/{game['id']}/hint/")
    won = owner.win(game)
    link, (minutes, seconds) = challenge_of(owner, won), divmod(won["elapsed_ms"] // 1000, 60)
    told = f"Won in {minutes}:{seconds:02} and {won['moves']} moves, with help."
    told += " Can you beat that on the same deal?"
    assert words(unfurl(link)) == ("owner challenges you", told)
    owner.ok("PATCH", "me/", {"hidden": True})
    assert words(unfurl(link)) == ("A FreeCell challenge", told)
    Player.objects.update(hidden=False, simulated=True)
    assert unfurl(link)["title"] == "owner (simulated) challenges you"
    Player.objects.update(is_active=False)
    assert words(unfurl(link)) == plain_preview()[:2]


def test_a_race_tells_its_terms_and_is_not_moved_on_by_the_asking(owner, unfurl, clock):
    link = race_of(owner, title=MARKUP, deals=3, cells=3, undo=False)
    terms = "3 deals in 10 minutes, with 3 cells, without undo."
    assert words(unfurl(link)) == (MARKUP, f"{terms} Join in, with or without an account.")
    owner.ok("POST", f"{link[1:]}/start/")
    clock.wait(minutes=1)
    assert unfurl(f"{link}/watch")["description"] == f"{terms} Watch it live."
    clock.wait(minutes=20)
    assert unfurl(f"{link}/compare")["description"] == f"{terms} See the results."


def test_a_tournament_tells_its_time_unless_it_is_a_leagues(owner, unfurl):
    start = "2027-03-26T20:00:00+01:00"
    assert words(unfurl(race_of(owner, starts_at=start))) == (
        "A FreeCell tournament",
        "1 deal in 10 minutes. From Friday 26 March, 19:00 UTC.",
    )
    league = owner.found_league(name="Ours")
    assert words(unfurl(race_of(owner, title="Ours", starts_at=start, league=league["id"]))) == (
        "A league’s FreeCell tournament",
        "Its members can sign in to see it.",
    )


def test_other_pages_and_links_to_nothing_are_plain(unfurl):
    for path in ("/", "/daily", "/deal/617", "/players/owner", "/join/%00", "/races/%22%3E"):
        tags = unfurl(path)
        assert (words(tags), tags.queries) == (plain_preview()[:2], []), path
    for path in (f"/races/{uuid.uuid4()}", f"/challenge/{uuid.uuid4()}", "/accounts/signup/"):
        assert words(unfurl(path)) == plain_preview()[:2], path


def test_addresses_are_whole_and_go_by_the_public_one(unfurl, settings):
    assert unfurl("/daily")["url"] == "http://localhost/daily"
    settings.SNOWBERRY = replace(settings.SNOWBERRY, url="https://cards.example.org")
    tags = unfurl("/daily")
    assert tags["url"] == "https://cards.example.org/daily"
    assert tags["image"] == "https://cards.example.org/static/previews/site.jpg"


def test_each_kind_has_a_picture_that_chats_take_and_devices_do_not_keep(owner, guest, unfurl):
    invitation = f"/join/{owner.ok('POST', 'leagues/', {'name': 'Ours'})['invite']}"
    links = ["/", invitation, challenge_of(owner, owner.win(owner.deal())), race_of(owner)]
    pictures = {guest.get(unfurl(link)["image"]).content for link in links}
    assert len(pictures) == len(links)
    for jpeg in pictures:
        assert struct.unpack_from(">HH", jpeg, jpeg.index(b"\xff\xc0") + 5) == (630, 1200)
        assert len(jpeg) < 300_000
    assert "previews/" not in guest.get("/service-worker.js").text

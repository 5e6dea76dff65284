"""The server's part in playing offline: late starts, the pocket, and the worker's files."""

import json
import re
import uuid
from collections import Counter

import pytest
from django.utils import timezone

from snowberry.daily.models import Day
from snowberry.deals.models import Deal
from snowberry.pages import worker
from snowberry.pages.context import ShellSite
from snowberry.players.models import Player
from solver.analysis.difficulty import Level


def dealt_offline(account, deal="ms-1", started_at="2027-03-23T09:00:00+02:00", leaves=()):
    offline = {"account": account, "started_at": started_at, "leaves": [g["id"] for g in leaves]}
    return {"id": str(uuid.uuid4()), "deal": deal, "offline": offline}


def release_in(script):
    return json.loads(re.search(r"{.*}", script)[0])


def test_a_late_start_keeps_its_time_and_ends_only_the_game_left_for_it(owner, stranger):
    account = owner.read("me/")["id"]
    owner.win(owner.deal())
    elsewhere = owner.act(owner.deal("ms-2"), "1a")
    others = stranger.act(stranger.deal(), "1a")

    game = owner.win(owner.ok("POST", "games/", dealt_offline(account, leaves=[others])))
    assert game["started_at"] == "2027-03-23T07:00:00Z"
    assert owner.game(elsewhere)["status"] == stranger.game(others)["status"] == "playing"
    assert owner.read("me/stats/")["current_streak"] == 2

    body = dealt_offline(account, leaves=[elsewhere])
    owner.win(owner.ok("POST", "games/", body))
    assert owner.game(elsewhere)["status"] == "abandoned"
    resumed = owner.act(elsewhere, "2b")
    assert owner.ok("POST", "games/", body)["status"] == "won"
    assert (owner.game(elsewhere), owner.read("me/stats/")["current_streak"]) == (resumed, 1)


@pytest.mark.parametrize("claimed", ["1970-01-01T00:00:00Z", "2030-01-01T00:00:00Z"])
def test_a_wrong_clock_gives_way_to_the_servers(guest, claimed):
    game = guest.ok("POST", "games/", dealt_offline(None, started_at=claimed))
    assert game["started_at"] == "2027-03-24T12:00:00Z"


def test_only_its_player_can_send_a_game(owner, stranger, guest):
    body, players = dealt_offline(owner.read("me/")["id"]), Player.objects.count()
    for sender, sent in [(stranger, body), (guest, body), (owner, dealt_offline(None))]:
        assert sender.refused("POST", "games/", sent) == (409, "other_player")
    assert Player.objects.count() == players
    assert owner.refused("POST", "games/", body | {"id": None}) == (400, "invalid")


def test_the_pocket_takes_nothing_and_holds_no_daily_and_no_deal_played(owner):
    owner.start_daily()
    Deal.objects.bulk_create(
        Deal(id=f"{digit}{place}", verdict="winnable", level=level, in_pool=True)
        for place, level in enumerate(Level)
        for digit in range(1, 13 if level == "easy" else 4)
    )
    Deal.objects.create(
        id="5", verdict="winnable", level="hard", reserved=True, reserved_until=timezone.now()
    )
    Deal.objects.create(id="6")
    owner.deal("13")
    pool = set(Deal.objects.filter(in_pool=True))

    pocket = {each["deal"]: each["level"] for each in owner.read("me/pocket/")["results"]}
    assert Counter(pocket.values()) == {"easy": 10, "medium": 3, "hard": 3, "expert": 2}
    assert not {Day.objects.get().deal_id, "5", "6", "13"} & set(pocket)
    assert set(Deal.objects.filter(in_pool=True)) == pool


def test_the_worker_keeps_nothing_of_a_player_and_changes_with_its_files(
    owner, guest, monkeypatch, tmp_path
):
    for path in ("/offline.html", "/service-worker.js"):
        answer = owner.get(path)
        assert (answer.text, answer.cookies) == (guest.get(path).text, {})
    needed = re.findall(r'"(/static/[^"]+)"', guest.get("/offline.html").text)
    assert set() < set(needed) <= set(release_in(guest.get("/service-worker.js").text)["files"])

    monkeypatch.setattr(worker, "_STATIC", tmp_path)
    names = set()
    for text in ("one", "two", "one"):
        (tmp_path / "app.webmanifest").write_text(text)
        names.add(release_in(worker.script_text.__wrapped__((), ShellSite.now(), "en"))["name"])
    assert len(names) == 2


def test_the_worker_keeps_only_its_readers_words(guest):
    def words(query):
        files = release_in(guest.get(f"/service-worker.js{query}").text)["files"]
        return [each.split(".")[1][:2] for each in files if "/words." in each]

    assert (words(""), words("?language=de")) == ([], ["de", "de"])

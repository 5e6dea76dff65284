import itertools
from dataclasses import replace
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction
from django.utils import timezone

import game as engine
from game import Position, format_board
from snowberry.climbs import dealing
from snowberry.climbs.models import Climb, Rung, level_of
from snowberry.deals.models import Deal, ReservedColumn
from snowberry.platform.models import Job
from snowberry.play import moves, queries, shapes, standings
from snowberry.play.models import Game, Standing, Totals
from snowberry.players.models import Player
from tests.support.jobs import finish
from tests.support.positions import wander
from tests.support.visitors import PASSWORD, batch

FIRST_NUMBER = 700_000_001


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """The levels asked for. The deals are the same in each run, and cost no search."""
    levels, numbers = [], itertools.count(FIRST_NUMBER)

    def draw(level, seconds=None):
        levels.append(level)
        return Deal(id=str(next(numbers)), verdict="winnable", level=level, is_studied=True)

    monkeypatch.setattr(dealing, "winnable_at", draw)
    monkeypatch.setattr(dealing, "find_in_a_piece", draw)
    return levels


@pytest.fixture
def climb(clock):
    """Wins so many more deals, and gives the climb."""

    def up(player, deals=1, seconds=100):
        for _ in range(deals):
            begun = go_on(player)
            clock.wait(seconds=seconds)
            player.win(begun["game"])
        return player.read(f"climbs/{begun['id']}/")

    return up


def go_on(player):
    return player.ok("POST", "climbs/")


def resign(player):
    return player.resign(go_on(player)["game"])


def listed(player, of):
    rows = player.read(f"climbs/standings/?of={of}")["results"]
    return [(row["player"], row["length"]) for row in rows]


def towards_the_badge(player):
    badges = player.read("players/owner/")["badges"]
    return next(each["reached"] for each in badges if each["code"] == "climb")


def overrule(admin, action, number):
    chosen = list(Rung.objects.filter(number=number).values_list("pk", flat=True))
    admin.proved().form("/admin/climbs/rung/", action=action, _selected_action=chosen)


def assert_a_recount_agrees(capsys):
    call_command("recount")
    assert capsys.readouterr().out.endswith("corrected 0.\n")


def test_there_is_one_climb_under_way_and_only_a_post_deals(owner, climb):
    first, again = (owner.api("POST", "climbs/") for _ in range(2))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    won = climb(owner)
    assert (won["length"], won["rung"], won["game"]["status"]) == (1, 1, "won")
    second = owner.api("POST", "climbs/")
    assert (second.status_code, second.json()["id"], second.json()["rung"]) == (200, won["id"], 2)
    assert Game.objects.count() == 2
    with pytest.raises(IntegrityError), transaction.atomic():
        Climb.objects.create(player=Player.objects.get(), started_at=timezone.now())


def test_its_deals_are_proved_and_out_of_every_pocket(owner, stranger, monkeypatch):
    monkeypatch.undo()
    go_on(owner)
    finish(dealing.draw_ahead, Climb.objects.get().pk)
    for deal in (Game.objects.get().deal, Climb.objects.get().next_deal):
        assert deal.layout.settled().after(engine.parse_line(deal.line)).is_won
        assert stranger.refused("POST", "games/", {"deal": deal.pk}) == (409, "deal_reserved")
    assert stranger.read("me/pocket/")["results"] == []


def test_deals_get_harder_and_are_drawn_before_they_are_needed(owner, climb, workers, drawn):
    for rung in range(1, 5):
        assert go_on(owner)["game"]["level"] == level_of(rung)
        assert len(drawn) == rung  # So the request drew none but the first.
        workers("climbs")
        climb(owner)
    levels = [level_of(rung) for rung in (3, 4, 6, 7, 10, 11, 99)]
    assert levels == ["easy", "medium", "medium", "hard", "hard", "expert", "expert"]


def test_a_deal_drawn_for_a_rung_that_is_past_is_not_dealt_later(owner, climb, monkeypatch):
    climb(owner, 2)
    find = dealing.find_in_a_piece

    def overtaken(level):
        monkeypatch.setattr(dealing, "find_in_a_piece", find)
        go_on(owner)
        return find(level=level)

    monkeypatch.setattr(dealing, "find_in_a_piece", overtaken)
    key = Climb.objects.get().pk
    assert (dealing.draw_ahead(key), dealing.draw_ahead(key)) == (True, False)
    assert Climb.objects.get().next_deal.level == "medium"


def test_there_is_no_undo_and_no_help(owner):
    game = owner.act(go_on(owner)["game"], "1a")
    path = f"games/{game['id']}"
    for action in ("undo", "restart"):
        refusal = owner.refused("POST", f"{path}/actions/", batch(game, [action]))
        assert refusal == (409, "undo_not_allowed")
    for help_ in ("hint", "review"):
        refusal = owner.refused("POST", f"{path}/{help_}/", {"accept_assisted": True})
        assert refusal == (409, "help_not_allowed")
    assert owner.api("POST", f"{path}/practice/", {"seq": 0}).status_code == 409
    assert owner.api("PATCH", f"{path}/", {"shared": True}).status_code == 409


def test_a_disguised_copy_is_refused_for_as_long_as_its_game_lasts(owner, guest, clock):
    begun = go_on(owner)
    game, number = owner.act(begun["game"], "1a", "2b"), str(FIRST_NUMBER)
    clock.wait(days=20)
    position = Position.from_json(game["position"])
    disguised = {"board": format_board(replace(position, columns=position.columns[::-1]))}
    asks = list(itertools.product(["analysis/", "games/"], [disguised, {"deal": number}]))
    for player, (path, body) in itertools.product([owner, guest], asks):
        assert player.refused("POST", path, body) == (409, "deal_reserved")
    guest.ok("POST", "analysis/", {"deal": "ms-1"})

    assert resign(owner)["deal"] == number
    assert [guest.api("POST", *ask).is_success for ask in asks] == [True] * 4
    assert not ReservedColumn.objects.exists()


def test_a_resignation_ends_it_and_opens_the_coach(owner, climb, workers, coach_works):
    key = climb(owner, 2)["id"]
    go_on(owner)
    workers("climbs")
    game = resign(owner)
    ended = owner.read(f"climbs/{key}/")
    assert (ended["length"], ended["game"], bool(ended["ended_at"])) == (2, game, True)
    assert not Deal.objects.filter(reserved=True).exists()
    owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    review = owner.read(f"games/{game['id']}/review/")
    assert (review["verdict"], review["withheld"]) == ("winnable", False)
    stats = owner.read("me/stats/")
    assert (stats["played"], stats["won"], stats["current_streak"]) == (3, 2, 0)

    assert owner.api("POST", "climbs/").status_code == 201
    climbing = owner.read("me/climbing/")
    assert (climbing["latest"]["length"], climbing["to_beat"]) == (0, 2)
    assert [each["last_game"] for each in climbing["earlier"]] == [game["id"]]


def test_the_server_ends_it_when_no_move_is_left(owner):
    begun = go_on(owner)
    wanders = (wander(str(FIRST_NUMBER), seed, 30) for seed in itertools.count())
    *line, last = map(str, next(line for end, line in wanders if not end.legal_moves()))
    game = owner.act(begun["game"], *line)
    assert not game["final"]
    # A socket's short cut must leave the move to the path that can end a game.
    known, sent = queries.games().get(), shapes.Batch(**batch(game, [last]))
    assert moves.extend([moves.SocketBatch(known, sent, timezone.now())]) == [None]
    stuck, resent = owner.act(game, last), owner.act(game, last)
    assert (stuck["status"], stuck["final"], resent) == ("abandoned", True, stuck)
    assert owner.read(f"climbs/{begun['id']}/")["ended_at"]


def test_it_waits_through_other_games_and_days(owner, climb, clock, win_daily, workers):
    climb(owner)
    game = owner.act(go_on(owner)["game"], "1a")
    owner.act(owner.deal(), "1a")
    owner.resign(owner.deal("ms-2"))
    win_daily(owner)
    clock.wait(days=9)
    workers("play")
    assert go_on(owner)["game"] == game
    assert climb(owner)["length"] == 2


def test_the_lists_and_a_recount_agree(owner, stranger, guest, account, climb, clock, capsys):
    late = account("late")
    climb(owner, 2)
    climb(stranger)
    climb(late)
    climb(guest, 2)
    resign(owner)
    assert listed(guest, "under_way") == [("stranger", 1), ("late", 1)]
    clock.set("2027-04-01T00:00")
    climb(late)
    climb(owner)
    assert listed(guest, "month") == listed(guest, "under_way")[::2] == [("late", 2), ("owner", 1)]
    assert listed(guest, "ever") == [("owner", 2), ("late", 2), ("stranger", 1)]
    own = late.read("climbs/standings/?of=ever")["me"]
    assert (own["rank"], own["reached_at"]) == (2, "2027-04-01T00:01:40Z")
    assert_a_recount_agrees(capsys)

    late.ok("PATCH", "me/", {"hidden": True})
    climb(late)
    for of in ("under_way", "month", "ever"):
        assert "late" not in dict(listed(guest, of))
    assert guest.refused("GET", "climbs/standings/?of=week") == (400, "invalid")


def test_a_quick_win_is_held_until_an_admin_decides(owner, admin, climb, capsys):
    climb(owner)
    assert climb(owner, seconds=1)["game"]["standing"] == "held"
    third = climb(owner)
    assert (third["length"], third["held"], listed(owner, "ever")) == (3, True, [("owner", 1)])
    assert towards_the_badge(owner) == 1
    assert owner.read("players/owner/")["best_climb"] == owner.read("me/climbing/")["best"] == 1
    overrule(admin, "release", 2)
    assert towards_the_badge(owner) == 3
    assert owner.read("players/owner/")["best_climb"] == owner.read("me/climbing/")["best"] == 3
    assert (go_on(owner)["held"], listed(owner, "under_way")) == (False, [("owner", 3)])

    overrule(admin, "remove", 2)
    ended = owner.read(f"climbs/{third['id']}/")
    assert (ended["length"], ended["game"]["final"], bool(ended["ended_at"])) == (1, True, True)
    assert (listed(owner, "ever"), listed(owner, "under_way")) == ([("owner", 1)], [])
    assert_a_recount_agrees(capsys)


def test_a_removal_tells_those_passed_and_its_undoing_gives_the_climb_back(
    owner, stranger, climb, capsys
):
    first = climb(owner)["game"]
    climb(stranger)
    key = climb(owner)["id"]
    go_on(owner)
    standings.overrule(UUID(first["id"]), Standing.REMOVED)
    assert listed(owner, "ever") == [("stranger", 1)]
    assert stranger.notices() == ["The lists of climbs were corrected. See where you stand."]
    standings.overrule(UUID(first["id"]), Standing.RANKED)
    assert listed(owner, "under_way") == [("owner", 2), ("stranger", 1)]
    totals = Totals.objects.get(player__username="owner")
    assert (totals.played, totals.won, totals.streak) == (2, 2, 2)
    again = go_on(owner)
    assert (again["id"], again["rung"], again["game"]["status"]) == (key, 3, "playing")
    assert_a_recount_agrees(capsys)


def test_a_guests_climb_follows_them_onto_the_lists(guest, climb):
    key = climb(guest)["id"]
    guest.sign_up("newcomer")
    assert (go_on(guest)["id"], listed(guest, "under_way")) == (key, [("newcomer", 1)])


@pytest.mark.parametrize("guests_wins", [1, 2])
def test_of_two_climbs_under_way_the_longer_goes_on(owner, guest, climb, guests_wins, capsys):
    climbs = [climb(owner), climb(guest, guests_wins)]
    for player in (owner, guest):
        go_on(player)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert go_on(owner)["id"] == climbs[guests_wins - 1]["id"]
    assert Game.objects.filter(status="playing").count() == 1
    assert listed(owner, "under_way") == [("owner", guests_wins)]
    assert_a_recount_agrees(capsys)


def test_it_is_in_the_download_and_goes_with_the_account(owner, guest, climb, workers):
    won = climb(owner)
    second = go_on(owner)["game"]
    workers("climbs")
    (entry,) = owner.read("me/games.json")["climbs"]
    assert (entry["length"], entry["games"]) == (1, [won["game"]["id"], second["id"]])
    assert len(owner.read("games/?kind=climb")["results"]) == 2

    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    workers()
    assert not any(model.objects.exists() for model in (Climb, Rung, ReservedColumn))
    assert not Job.objects.exclude(name="coach.grade_fresh").exists()  # It serves everyone.
    assert not Deal.objects.filter(reserved=True).exists()
    assert listed(guest, "ever") == []

"""The moderator's desk: who may use it, what a case shows, and decisions with their undoing."""

import importlib
import json

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission

from snowberry.daily.models import Attempt
from snowberry.moderation import notices
from snowberry.moderation.models import Case, Code, Evidence
from snowberry.players.models import Player
from tests.support.jobs import finish
from tests.support.moderating import Desk, board, hold, like_solver, queue, report
from tests.support.visitors import PASSWORD


@pytest.fixture
def desk(account):
    return Desk(account("warden"))


def test_an_admin_gives_the_role_and_it_opens_the_desk_but_not_the_admin(admin, owner, guest):
    assert guest.refused("GET", "desk/cases/") == (403, "account_required")
    assert owner.refused("GET", "desk/cases/") == (403, "moderators_only")
    page = f"/admin/players/player/{owner.read('me/')['id']}/change/"
    assert admin.form(page, username="owner", is_active="on", is_moderator="on").status_code == 302
    assert owner.read("me/")["is_moderator"]
    assert owner.read("desk/cases/")["results"] == admin.read("desk/cases/")["results"] == []
    assert owner.get("/admin/").status_code != 200


def test_one_queue_has_the_strongest_evidence_first_however_many_report(desk, account, win_daily):
    players = {name: account(name) for name in ("reported", "copier", "quick", "odd")}
    wins = {name: win_daily(players[name], 2 if name == "quick" else 90) for name in players}
    hold(wins["copier"])
    queue(wins["odd"], like_solver(wins["odd"], 60, strength=55))
    for name in ("copier", "quick", "odd"):
        report(players[name], "reported", wins["reported"])
    assert [(c["player"], c["win"]["standing"], c["reports"]) for c in desk.queue()] == [
        ("copier", "held", 0),
        ("quick", "held", 0),
        ("odd", "ranked", 0),
        ("reported", "ranked", 3),
    ]


def test_every_kind_of_evidence_is_worded(desk, owner, win_daily):
    about = {"percent": 71, "source": "command", "ms": 200, "usual_ms": 305_000, "hours": 2}
    win = win_daily(owner)
    queue(win, *(Evidence(code=code, arguments=about, strength=5) for code in Code))
    sentences = desk.queue()[0]["evidence"]
    assert len(set(sentences)) == len(Code)
    assert "It was much faster than this player’s usual 5:05." in sentences


def test_a_moderator_sees_no_cards_until_her_own_attempt_is_over(desk, owner, win_daily):
    win = hold(win_daily(owner))
    assert desk.case_of(win)["replays"] == []
    own = desk.moderator.start_daily()
    assert desk.case_of(win)["replays"] == []
    desk.moderator.resign(own)
    played, resembled = desk.case_of(win)["replays"]
    assert [action["do"] for action in resembled["actions"]] == win["line"]
    assert (played["player"], played["actions"][-1]["at"]) == ("owner", win["elapsed_ms"])


def test_a_moderator_cannot_see_or_judge_her_own_case(desk, owner, admin, win_daily):
    own, siblings = hold(win_daily(desk.moderator)), win_daily(owner)
    shared = Evidence(code=Code.SAME_BROWSER, strength=20, other_game_id=own["id"])
    queue(siblings, shared)
    assert desk.queue() == []
    assert desk.moderator.refused("POST", "desk/cases/", {"game": own["id"]})[0] == 404
    for case in Desk(admin).queue():
        path = f"desk/cases/{case['id']}/"
        assert desk.moderator.refused("POST", path, {"verdict": "release"})[0] == 404
    removed = Desk(admin).decide(Desk(admin).case_of(own), "remove")
    undoing = f"desk/decisions/{removed['decisions'][0]['id']}/undo/"
    assert desk.moderator.refused("POST", undoing)[0] == 404


def test_a_case_names_neither_a_hidden_player_nor_a_reporter(desk, owner, account, win_daily):
    sister, teller = account("sister"), account("teller")
    first, win = win_daily(sister), win_daily(owner)
    alike = Evidence(
        code=Code.LIKE_WIN, arguments={"percent": 80}, strength=50, other_game_id=first["id"]
    )
    queue(win, alike)
    report(teller, "owner", win)
    for player in (owner, sister):
        player.ok("PATCH", "me/", {"hidden": True})
    win_daily(desk.moderator)
    case = desk.decide(desk.case_of(win), "remove")
    assert len(case["replays"]) == 2
    assert [name for name in ("owner", "sister", "teller") if name in json.dumps(case)] == []
    (own,) = owner.read("me/games.json")["cases"]
    assert own["evidence"] == case["evidence"]
    assert [name for name in ("warden", "sister", "teller") if name in json.dumps(own)] == []


@pytest.mark.parametrize(
    ("verdict", "standing", "told"),
    [
        ("release", "ranked", "it stands"),
        ("remove", "removed", "out of"),
        ("bar", "removed", "barred"),
    ],
)
def test_a_decision_is_logged_told_and_undone_once(desk, owner, win_daily, verdict, standing, told):
    win = hold(win_daily(owner))
    desk.decide(desk.case_of(win), verdict)
    case = desk.decide(desk.case_of(win), verdict)
    assert [(each["verdict"], each["by"]) for each in case["decisions"]] == [(verdict, "warden")]
    assert (owner.game(win)["standing"], case["barred"]) == (standing, verdict == "bar")
    assert [told in notice for notice in owner.notices()] == [True]
    assert (desk.queue(), len(desk.queue("decided"))) == ([], 1)

    desk.undo(case)
    case = desk.undo(case)
    assert (owner.game(win)["standing"], case["barred"], case["open"]) == ("held", False, True)
    assert case["decisions"][0]["undone_by"] == "warden"
    assert owner.notices() == ["A decision about a win of yours has been taken back."]


def test_a_second_moderator_cannot_overwrite_a_decision_nor_the_site_hold_it_again(
    desk, admin, owner, win_daily
):
    win = hold(win_daily(owner))
    case = desk.decide(desk.case_of(win), "release")
    late = admin.refused("POST", f"desk/cases/{case['id']}/", {"verdict": "remove"})
    hold(win)
    assert (late, board(owner), desk.queue()) == ((409, "case_closed"), ["owner"], [])


def test_a_bar_lasts_until_each_decision_to_bar_is_undone(desk, owner, stranger, win_daily):
    report(stranger, "owner")
    cases = [desk.queue()[0], desk.case_of(win_daily(owner))]
    first, second = (desk.decide(case, "bar") for case in cases)
    assert owner.win(owner.deal())["status"] == "won"
    assert [desk.undo(case)["barred"] for case in (first, second)] == [True, False]


@pytest.mark.parametrize(("verdict", "standing"), [("remove", "removed"), ("bar", "ranked")])
def test_lifting_a_bar_restores_a_win_unless_its_own_removal_stands(
    desk, owner, stranger, clock, verdict, standing
):
    game = owner.start_daily()
    report(stranger, "owner")
    barring = desk.decide(desk.queue()[0], "bar")
    clock.wait(seconds=100)
    second = desk.decide(desk.case_of(owner.win(game)), verdict)
    desk.undo(barring)
    if verdict == "bar":
        desk.undo(second)
    assert owner.game(game)["standing"] == standing


def test_a_replaced_name_leaves_the_boards_but_still_signs_in(desk, account, visitor, win_daily):
    rude = account("Rude Word")
    win_daily(rude)
    report(account("teller"), "rude word")
    case = desk.decide(desk.queue()[0], "rename")
    assert board(rude) == [case["player"]] != ["Rude Word"]
    assert rude.refused("GET", "players/Rude Word/")[0] == 404
    assert visitor().sign_in("Rude Word").read("me/")["name"] == case["player"]
    taking = visitor().form("/accounts/signup/", username="Rude Word", password1=PASSWORD)
    assert "That name is taken" in taking.text
    desk.undo(case)
    assert board(rude) == ["Rude Word"]


def test_a_verdict_must_fit_its_case(desk, owner, stranger):
    report(stranger, "owner")
    path = f"desk/cases/{desk.queue()[0]['id']}/"
    assert desk.moderator.refused("POST", path, {"verdict": "remove"}) == (400, "invalid")


def test_the_admins_rulings_are_the_desks_decisions(admin, owner, win_daily):
    win = win_daily(owner)
    win_daily(admin)
    everyone = list(Attempt.objects.values_list("pk", flat=True))
    admin.proved().form("/admin/daily/attempt/", action="remove", _selected_action=everyone)
    assert board(owner) == ["keeper"]
    assert owner.notices() == ["A moderator took a win of yours out of the results."]
    Desk(admin).undo(Desk(admin).case_of(win))
    assert sorted(board(owner)) == ["keeper", "owner"]


def test_moderators_hear_once_a_day_that_cases_wait(desk, owner, stranger, win_daily, workers):
    for player in (owner, stranger):
        hold(win_daily(player))
        workers("tell_moderators")
    assert desk.moderator.notices() == ["A case is waiting at the moderator’s desk."]


def test_a_case_that_holds_nothing_is_announced_too_in_one_notice(desk, owner, win_daily, clock):
    win = win_daily(owner)
    queue(win, like_solver(win, 60, strength=55))
    for _ in range(2):
        finish(notices.tell_moderators)
        assert len(desk.moderator.notices()) == 1
        clock.wait(days=1)


def test_the_upgrade_queues_held_wins_for_those_who_could_judge_them(owner, stranger, win_daily):
    win_daily(owner, 2)
    Case.objects.all().delete()
    staff = Player.objects.filter(username="stranger")
    staff.update(is_staff=True)
    staff.get().user_permissions.add(Permission.objects.get(codename="change_leg"))
    upgrade = importlib.import_module("snowberry.moderation.migrations.0002_held_wins")
    for operation in upgrade.Migration.operations:
        operation.code(apps, None)
    (case,) = stranger.read("desk/cases/")["results"]
    assert (case["player"], "too quick" in case["evidence"][0]) == ("owner", True)

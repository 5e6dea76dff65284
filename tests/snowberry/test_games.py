import pytest
from django.db import IntegrityError, transaction

from game import Deal
from snowberry.play.models import Action, Game
from tests.support.statements import recorded
from tests.support.visitors import batch, winning_line


def send(player, game, body):
    return player.refused("POST", f"games/{game['id']}/actions/", body)


def log_of(player, game):
    return [
        (each["do"], each["at"]) for each in player.read(f"games/{game['id']}/actions/")["results"]
    ]


def test_a_guest_is_dealt_the_cards_at_once(guest):
    response = guest.api("POST", "games/", {"deal": "ms-2"})
    layout = Deal.parse("ms-2").layout()
    expected = {
        "kind": "casual",
        "deal": "ms-2",
        "daily": None,
        "status": "playing",
        "standing": None,
        "assisted": False,
        "seq": 0,
        "line": [],
        "moves": 0,
        "elapsed_ms": 0,
        "start": layout.to_json(),
        "position": layout.settled().to_json(),
    }
    assert response.status_code == 201
    assert expected.items() <= response.json().items()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"deal": "0"}, "bad_deal"),
        ({"deal": "1000000000"}, "bad_deal"),
        ({"deal": "ms-2147483648"}, "bad_deal"),
        ({"deal": "4\0"}, "bad_deal"),
        ({"deal": True}, "invalid"),
        ({"pick": "lucky"}, "invalid"),
        ({"pick": "random", "deal": "1"}, "invalid"),
        ({}, "invalid"),
        ([], "invalid"),
    ],
)
def test_a_bad_request_for_a_deal_is_refused(guest, body, code):
    assert guest.refused("POST", "games/", body) == (400, code)
    assert not Game.objects.exists()


def test_a_write_needs_the_csrf_token_even_from_nobody(guest):
    response = guest.post("/api/v1/games/", json={"deal": "1"})
    assert (response.status_code, response.json()["code"]) == (403, "csrf")


def test_undo_and_restart_change_the_line_and_keep_the_count(guest):
    dealt = guest.deal()
    game = guest.act(dealt, "1a", "2b", "undo")
    assert (game["line"], game["moves"], game["seq"], game["elapsed_ms"]) == (["1a"], 2, 3, 3000)
    game = guest.act(game, "restart")
    assert (game["id"], game["position"]) == (dealt["id"], dealt["position"])
    assert (game["line"], game["moves"], game["elapsed_ms"]) == ([], 2, 4000)
    assert guest.game(game) == game


@pytest.mark.parametrize(
    ("actions", "refusal"),
    [
        ([{"do": "2b", "at": 2000}, {"do": "3b", "at": 3000}], (400, "illegal_move")),
        ([{"do": "undo", "at": 2000}] * 2, (400, "illegal_move")),
        ([{"do": "win", "at": 2000}], (400, "malformed_move")),
        ([{"do": "2b", "at": 999}], (400, "bad_time")),
        ([{"do": "2b", "at": 10**30}], (400, "invalid")),
        ([{"do": "2b", "at": "2000"}], (400, "invalid")),
        ([{"do": "2b"}], (400, "invalid")),
        ([{"do": "restart", "at": 2000}] * 501, (400, "invalid")),
    ],
)
def test_a_refused_batch_changes_nothing(guest, actions, refusal):
    game = guest.act(guest.deal(), "1a")
    assert send(guest, game, {"seq": 1, "actions": actions}) == refusal
    assert (guest.game(game), log_of(guest, game)) == (game, [("1a", 1000)])


def test_a_position_or_a_win_is_never_taken_from_the_client(guest):
    game = guest.deal()
    claim = {"seq": 0, "actions": [], "status": "won", "position": {}, "elapsed_ms": 1}
    assert guest.ok("POST", f"games/{game['id']}/actions/", claim) == game


def test_a_resend_skips_what_is_logged_and_appends_the_rest(guest):
    dealt = guest.deal()
    guest.act(dealt, "1a", "2b")
    assert guest.act(dealt, "1a")["seq"] == 2
    assert guest.act(dealt, "1a", "2b", "3c")["line"] == ["1a", "2b", "3c"]
    assert log_of(guest, dealt) == [("1a", 1000), ("2b", 2000), ("3c", 3000)]


@pytest.mark.parametrize(("seq", "do", "at"), [(0, "2a", 1000), (0, "1a", 1001), (2, "2b", 5000)])
def test_a_mismatch_or_a_gap_is_answered_with_the_current_game(guest, seq, do, at):
    game = guest.act(guest.deal(), "1a")
    body = {"seq": seq, "actions": [{"do": do, "at": at}]}
    response = guest.api("POST", f"games/{game['id']}/actions/", body)
    assert (response.status_code, response.json()["code"]) == (409, "out_of_sync")
    assert response.json()["game"] == game


def test_a_win_sent_twice_counts_once_and_nothing_follows_it(guest):
    dealt = guest.deal()
    won = guest.win(dealt)
    assert guest.win(dealt) == won
    assert send(guest, won, batch(won, ["undo"])) == (400, "illegal_move")
    assert guest.read("me/stats/")["won"] == guest.read("me/stats/")["current_streak"] == 1


def test_a_game_holds_ten_thousand_actions(guest):
    game = guest.deal()
    for _ in range(20):
        game = guest.act(game, *["restart"] * 500)
    assert send(guest, game, batch(game, ["1a"])) == (400, "game_too_long")


def test_a_move_does_not_read_the_log(guest):
    game = guest.deal()
    game = guest.act(game, *winning_line(game)[:20])
    with recorded() as queries:
        guest.act(game, "undo")
    reads = [sql for sql in queries if sql.startswith("SELECT")]
    assert any("play_game" in sql for sql in reads)
    assert not any("play_action" in sql for sql in reads)


def test_the_database_refuses_to_change_the_log(guest):
    guest.act(guest.deal(), "1a")
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        Action.objects.update(do="2a")


def test_a_new_game_abandons_the_last_and_acting_in_it_resumes_it(guest):
    first = guest.act(guest.deal(), "1a")
    guest.ok("POST", "games/", {"pick": "random"})
    assert guest.game(first)["status"] == "abandoned"
    assert guest.act(first, "2b")["status"] == "playing"


def test_a_game_is_private_until_shared_and_again_once_withdrawn(owner, guest):
    game = owner.act(owner.deal(), "1a")
    path = f"games/{game['id']}/"
    assert guest.refused("GET", path) == (404, "not_found")
    owner.ok("PATCH", path, {"shared": True})
    assert (guest.read(path)["mine"], log_of(guest, game)) == (False, [("1a", 1000)])
    assert send(guest, game, batch(game, ["2b"])) == (404, "not_found")
    owner.ok("PATCH", path, {"shared": False})
    assert guest.refused("GET", f"{path}actions/") == (404, "not_found")


def test_practice_plays_on_from_any_point_and_leaves_the_record_alone(owner):
    game = owner.act(owner.deal(), "1a", "2b", "undo", "3b")
    before = owner.read("me/stats/"), owner.read("games/")
    practice = owner.ok("POST", f"games/{game['id']}/practice/", {"seq": 3})
    assert (practice["kind"], practice["line"]) == ("practice", ["1a"])
    assert owner.win(owner.act(practice, "undo"))["status"] == "won"
    assert (owner.read("me/stats/"), owner.read("games/")) == before
    assert owner.refused("POST", f"games/{game['id']}/practice/", {"seq": 5}) == (400, "bad_seq")

"""Attempts at rated puzzles, as a client of the routes sees them."""

import json

import pytest
from django.utils import timezone

from game import format_board, parse_line
from snowberry.platform.models import Job
from snowberry.play import moves, queries, shapes
from snowberry.players.models import Player
from snowberry.puzzles import supply
from snowberry.puzzles.models import Puzzle, PuzzleAttempt
from solver import solve
from solver.analysis.puzzles import State, judge
from tests.support.puzzles import ESCAPE, FINISH, miss, solution
from tests.support.visitors import PASSWORD, batch

either = pytest.mark.parametrize("puzzle", [FINISH, ESCAPE], ids=["finish", "escape"])


@pytest.fixture(autouse=True)
def stock(db):
    return {puzzle.kind: supply.store(puzzle) for puzzle in (FINISH, ESCAPE)}


def start(player, puzzle):
    return player.ok("POST", "puzzles/attempts/", {"kind": puzzle.kind})


def at(attempt, rest=""):
    return f"puzzles/attempts/{attempt['id']}/{rest}"


def play(player, attempt, line):
    player.act(player.game(attempt), *line)
    return player.read(at(attempt))


@either
def test_a_guest_solves_one_a_move_at_a_time_and_both_ratings_move_once(guest, puzzle, stock):
    attempt = start(guest, puzzle)
    assert (attempt["goal"], attempt["game"]["start"]) == (puzzle.goal, puzzle.position.to_json())
    terms = attempt["game"]["terms"]
    assert (terms["clock"], terms["help"], terms["undo"]) == ("player", "none", False)
    results = [play(guest, attempt, [move])["result"] for move in solution(puzzle)]
    assert results == [None, None, None, "solved"]

    graded, row = guest.read(at(attempt)), Puzzle.objects.get(kind=puzzle.kind)
    assert graded["rating"]["change"] > 0
    assert row.rating < stock[puzzle.kind].rating
    assert (graded["themes"], graded["decided_at"]) == (list(puzzle.themes), 4)

    guest.act(attempt["game"], *solution(puzzle)[:1])  # Sent again.
    guest.api("POST", f"games/{attempt['id']}/resign/")
    assert guest.read(at(attempt))["result"] == "solved"
    assert guest.read("me/puzzles/")["history"] == [graded["rating"]]
    assert Puzzle.objects.get(kind=puzzle.kind).rating == row.rating


@either
@pytest.mark.parametrize("after", [0, 1])
def test_the_first_bad_move_fails_it_though_nobody_reads_the_attempt(owner, puzzle, after, stock):
    attempt = start(owner, puzzle)
    game = attempt["game"]
    for move in miss(puzzle, after):
        game = owner.act(game, move)
    assert PuzzleAttempt.objects.get().result == "failed"
    assert Puzzle.objects.get(kind=puzzle.kind).rating > stock[puzzle.kind].rating
    graded = owner.read(at(attempt))
    assert (graded["decided_at"], graded["rating"]["change"] < 0) == (after + 1, True)


def test_one_batch_is_graded_at_its_deciding_move_whatever_follows(owner):
    slow = miss(FINISH)
    slow += solve(FINISH.position.after(parse_line(slow[0]))).notation.split()
    finish = play(owner, start(owner, FINISH), slow)
    assert (finish["game"]["status"], finish["result"], finish["decided_at"]) == (
        "won",
        "failed",
        1,
    )

    rest = solve(ESCAPE.position.after(ESCAPE.solution)).notation.split()
    escape = play(owner, start(owner, ESCAPE), solution(ESCAPE) + rest)
    assert (escape["result"], escape["decided_at"]) == ("solved", 4)


def test_no_move_of_an_open_attempt_takes_the_sockets_short_cut(owner):
    def is_routine(attempt):
        game = owner.game(attempt)
        known, sent = queries.games().get(pk=game["id"]), shapes.Batch(**batch(game, ["1a"]))
        return moves.SocketBatch(known, sent, timezone.now()).is_routine

    attempt = start(owner, ESCAPE)
    assert not is_routine(play(owner, attempt, solution(ESCAPE)[:1]))
    assert is_routine(play(owner, attempt, solution(ESCAPE)[1:]))


def test_the_open_one_comes_back_until_it_is_resigned_which_fails_it(owner, clock):
    attempt = start(owner, ESCAPE)
    clock.wait(days=5)
    again = owner.api("POST", "puzzles/attempts/", {"kind": "finish"})
    assert (again.status_code, again.json()["id"]) == (200, attempt["id"])
    assert owner.read("me/puzzles/")["open"] == attempt["id"]

    owner.resign(attempt)
    failed = owner.read(at(attempt))
    assert (failed["result"], failed["decided_at"]) == ("failed", None)
    assert failed["rating"]["change"] < 0
    assert owner.read(at(attempt, "explanation/"))["solution"] == solution(ESCAPE)
    assert owner.ok("POST", "puzzles/attempts/")["kind"] == "finish"


@either
def test_nothing_helps_until_it_is_graded(owner, puzzle):
    attempt = play(owner, start(owner, puzzle), solution(puzzle)[:1])
    game = f"games/{attempt['id']}/"
    boards = [format_board(each) for each in puzzle.position.trail(puzzle.solution[:1])]
    for method, path, body, code in [
        ("POST", f"{game}hint/", {"accept_assisted": True}, "help_not_allowed"),
        ("POST", f"{game}review/", {"accept_assisted": True}, "help_not_allowed"),
        ("POST", f"{game}actions/", batch(attempt["game"], ["undo"]), "undo_not_allowed"),
        ("POST", f"{game}practice/", {"seq": 0}, "game_secret"),
        ("PATCH", game, {"shared": True}, "game_secret"),
        ("GET", at(attempt, "explanation/"), None, "not_graded"),
        ("POST", at(attempt, "retry/"), None, "not_graded"),
        *(("POST", "games/", {"board": board}, "deal_reserved") for board in boards),
        *(("POST", "analysis/", {"board": board}, "deal_reserved") for board in boards),
    ]:
        assert (path, owner.refused(method, path, body)) == (path, (409, code))
    assert (attempt["themes"], attempt["difficulty"], attempt["game"]["par"]) == ([], None, None)
    for path in ("me/games.json", "me/games.csv", at(attempt)):
        text = owner.api("GET", path).text.replace('"', "").replace(",", " ")
        assert " ".join(solution(puzzle)[:3]) not in text
        assert puzzle.themes[0] not in text.replace("home:", "")

    play(owner, attempt, miss(puzzle, 1)[1:])
    assert owner.api("POST", f"{game}review/").is_success
    assert owner.ok("POST", "analysis/", {"board": boards[0]})["verdict"] == "winnable"


def test_no_admin_page_shows_an_admin_the_solution(admin):
    attempt = PuzzleAttempt.objects.get(pk=start(admin, FINISH)["id"])
    rows = {"deals/deal": attempt.game.deal_id, "puzzles/puzzle": attempt.puzzle_id}
    rows |= {"puzzles/puzzleattempt": attempt.pk, "play/game": attempt.pk}
    for model, key in rows.items():
        for path in (f"/admin/{model}/", f"/admin/{model}/{key}/change/"):
            assert " ".join(solution(FINISH)) not in admin.get(path).raise_for_status().text


@either
@pytest.mark.parametrize("after", [0, 1])
def test_a_miss_is_explained_with_a_solution_that_keeps_the_good_moves(owner, puzzle, after):
    attempt = play(owner, start(owner, puzzle), miss(puzzle, after))
    told = owner.read(at(attempt, "explanation/"))
    assert told["summary"]
    assert (told["kept"], told["solution"][:after]) == (after, solution(puzzle)[:after])
    assert judge(puzzle, parse_line(" ".join(told["solution"]))).state == State.SOLVED
    assert len(told["steps"]) <= len(told["solution"]) - after
    assert (told["why"] is not None) == (puzzle is ESCAPE)


@pytest.mark.parametrize("move", ["ad", "34v3"], ids=["cell to cell", "a whole column"])
def test_a_miss_that_changed_nothing_is_told_so(owner, move):
    attempt = play(owner, start(owner, FINISH), [move])
    told = owner.read(at(attempt, "explanation/"))
    assert (told["mistake"], "changed nothing" in told["summary"]) == ("idle_move", True)


def test_a_retry_is_graded_and_changes_nothing(owner):
    attempt = play(owner, start(owner, FINISH), miss(FINISH))
    before = owner.read("me/puzzles/"), list(Puzzle.objects.values())
    first, second = (owner.api("POST", at(attempt, "retry/")) for _ in range(2))
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    retry = play(owner, first.json(), solution(FINISH))
    assert (retry["purpose"], retry["result"], retry["rating"]) == ("retry", "solved", None)
    assert (owner.read("me/puzzles/"), list(Puzzle.objects.values())) == before


def test_a_theme_can_be_asked_for_and_the_record_ranks_them(owner):
    attempt = owner.ok("POST", "puzzles/attempts/", {"theme": "parking"})
    play(owner, attempt, solution(ESCAPE))
    play(owner, start(owner, FINISH), miss(FINISH))
    record = owner.read("me/puzzles/")
    assert (record["tried"], record["solved"], len(record["history"])) == (2, 1, 2)
    themes = [(each["theme"], each["solved"], each["tried"]) for each in record["themes"]]
    assert themes == [("parking", 1, 1), ("home", 0, 1), ("cells", 0, 1)]
    for bad in ({"theme": "luck"}, {"kind": "mate"}, {"kind": "escape", "theme": "order"}):
        assert owner.refused("POST", "puzzles/attempts/", bad) == (400, "invalid")


def test_with_none_in_stock_it_asks_for_more_and_makes_no_guest(owner, guest):
    Puzzle.objects.all().delete()
    for player in (guest, owner):
        assert player.refused("POST", "puzzles/attempts/") == (503, "no_puzzle_yet")
    assert Player.objects.count() == 1
    assert supply.restock.waiting.exists()


def test_a_visitor_who_waits_for_a_theme_is_not_made_a_guest_at_each_try(guest):
    for _ in range(2):
        asked = {"theme": "order"}
        assert guest.refused("POST", "puzzles/attempts/", asked) == (503, "no_puzzle_yet")
    assert not Player.objects.exists()
    assert supply.restock.waiting.exists()
    assert guest.ok("POST", "puzzles/attempts/", {"theme": "parking"})["kind"] == "escape"


def test_puzzles_leave_games_statistics_history_and_the_workers_alone(owner):
    owner.win(owner.deal())
    casual = owner.act(owner.deal("2"), "1a")
    paths = ("me/stats/", "games/", "games/?with_practice=true")
    before, jobs = (
        list(map(owner.read, paths)),
        Job.objects.exclude(name=supply.restock.name).count(),
    )
    play(owner, start(owner, FINISH), solution(FINISH))
    play(owner, start(owner, ESCAPE), miss(ESCAPE))
    assert list(map(owner.read, paths)) == before
    assert owner.game(casual)["status"] == "playing"
    assert Job.objects.exclude(name=supply.restock.name).count() == jobs
    assert len(owner.read("games/?kind=puzzle")["results"]) == 2


def test_a_guest_who_signs_up_keeps_the_rating_and_the_open_puzzle(guest):
    play(guest, start(guest, FINISH), solution(FINISH))
    start(guest, ESCAPE)
    before = guest.read("me/puzzles/")
    assert guest.sign_up("keen").read("me/puzzles/") == before


def test_an_account_that_met_the_same_puzzles_takes_the_guests_as_retries(owner, guest):
    supply.store(ESCAPE)
    for player in (owner, guest):
        play(player, start(player, FINISH), solution(FINISH))
        last = start(player, ESCAPE)
    before = owner.read("me/puzzles/")
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert play(owner, last, solution(ESCAPE))["purpose"] == "retry"
    assert owner.read("me/puzzles/") == before


def test_attempts_are_in_the_download_and_go_with_the_account(owner):
    failed = play(owner, start(owner, FINISH), miss(FINISH))
    start(owner, ESCAPE)
    saved = json.loads(owner.api("GET", "me/games.json").text)["puzzle_attempts"]
    results = {each["id"]: each["result"] for each in saved}
    assert (results.pop(failed["id"]), list(results.values())) == ("failed", [None])
    owner.ok("POST", "me/deletion/", {"password": PASSWORD})
    assert (PuzzleAttempt.objects.count(), Puzzle.objects.count()) == (0, 2)

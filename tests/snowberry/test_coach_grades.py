"""What statistics make of a player's reviews."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from snowberry.coach import grades
from snowberry.coach.models import Grade
from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from solver import solve

NO_CELL_BACK = ("694108424", "86 1b 73 5c 5d 35 8a")
LOST_ON_22 = "2a 36 8b 8c 1d 82 48 25"
PLACE_TAKEN = ("953426136", "3b 4d 8a 5c 25 62 64 76 14")


@pytest.fixture
def lose(coach_works, clock):
    def lose(player, deal, moves):
        clock.wait(minutes=1)
        game = player.act(player.deal(deal), *moves.split())
        player.ok("POST", f"games/{game['id']}/review/")
        coach_works()
        return game, player.read(f"games/{game['id']}/review/")

    return lose


def test_the_commonest_mistake_has_its_trend_and_examples(owner, stranger, lose):
    played = [lose(owner, *each) for each in (NO_CELL_BACK, NO_CELL_BACK, PLACE_TAKEN)]
    found = owner.read("me/coaching/")
    accuracy = round(sum(review["accuracy"] for _, review in played) / 3)
    assert (found["reviewed"], found["accuracy"], found["never_lost"]) == (3, accuracy, 0)
    habit = found["commonest"]
    assert (habit["mistake"], habit["trend"]) == (played[0][1]["mistake"], [True, True, False])
    assert [(each["game"]["id"], each["seq"]) for each in habit["examples"]] == [
        (game["id"], review["losing_seq"]) for game, review in (played[1], played[0])
    ]
    assert stranger.read("me/coaching/")["reviewed"] == 0


def test_of_equally_common_mistakes_the_last_is_named_however_they_are_stored(owner, lose):
    lose(owner, *NO_CELL_BACK)
    for faults in ({"buried": 3, "last_cell": 7}, {"last_cell": 7, "buried": 3}):
        Grade.objects.update(faults=faults)
        assert owner.read("me/coaching/")["commonest"]["mistake"] == "last_cell"


def test_a_game_reviewed_again_counts_once_and_practice_never(owner, lose, coach_works):
    game, _ = lose(owner, *NO_CELL_BACK)
    practice = owner.ok("POST", f"games/{game['id']}/practice/", {"seq": game["seq"]})
    for each in (practice, owner.win(owner.act(game, "undo")), owner.win(owner.deal())):
        owner.ok("POST", f"games/{each['id']}/review/")
        coach_works()
    found = owner.read("me/coaching/")
    assert (found["reviewed"], found["never_lost"]) == (2, 1)


def test_only_the_latest_games_are_read(owner, lose, monkeypatch):
    monkeypatch.setattr(grades, "LATEST", 2)
    counts = []
    for each in (NO_CELL_BACK, NO_CELL_BACK, PLACE_TAKEN, PLACE_TAKEN):
        _, review = lose(owner, *each)
        with CaptureQueriesContext(connection) as queries:
            found = owner.read("me/coaching/")
        counts.append(len(queries))
    assert (found["reviewed"], found["commonest"]["mistake"]) == (2, review["mistake"])
    assert len(set(counts)) == 1


def test_a_guests_grades_pass_to_the_account_with_its_games(owner, guest, lose):
    lose(guest, *NO_CELL_BACK)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert owner.read("me/coaching/")["reviewed"] == 1


def reviewed(player, game, coach_works):
    player.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    return player.read(f"games/{game['id']}/review/")


@pytest.mark.parametrize("is_won", [True, False])
def test_accuracy_is_the_same_whether_or_not_par_was_known_at_the_review(
    owner, stranger, coach_works, is_won
):
    def play(player):
        if is_won:
            return player.win(player.deal("ms-3"))
        return player.act(player.deal("ms-22"), *LOST_ON_22.split())

    early = play(owner)
    at_first = reviewed(owner, early, coach_works)
    par = solve(Deal.objects.get().layout)
    Deal.objects.update(line=par.notation)
    deal_studied.send(Deal, deal=Deal.objects.get())
    late = reviewed(stranger, play(stranger), coach_works)
    assert at_first["accuracy"] != late["accuracy"]
    assert owner.read(f"games/{early['id']}/review/")["accuracy"] == late["accuracy"]
    for player in (owner, stranger):
        assert player.read("me/coaching/")["accuracy"] == late["accuracy"]

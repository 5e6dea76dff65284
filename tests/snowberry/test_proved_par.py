import threading
from datetime import timedelta

import pytest
from django.utils import timezone

import game
import solver
from snowberry.daily import schedule
from snowberry.daily.models import Day
from snowberry.deals import proving
from snowberry.deals.models import Deal
from snowberry.deals.studying import study
from snowberry.fairplay.reservations import reserve
from snowberry.platform.jobs import giving_way
from tests.support.jobs import finish
from tests.support.processes import wait_for

QUICK, QUICK_PAR = "ms-6", 33


@pytest.fixture
def idle_workers(workers):
    def work():
        workers("study")
        proving.prove_next.ask()
        workers("prove")

    return work


def first_move(player, number):
    dealt = player.deal(number)
    return player.act(dealt, "1a")


def test_a_deal_is_proved_once_somebody_has_moved_in_it(guest, idle_workers):
    dealt = guest.deal(QUICK)
    idle_workers()
    assert not Deal.objects.get().is_par_final
    won = guest.win(dealt)
    assert guest.game(won)["par_proved"] is False
    idle_workers()
    assert (guest.game(won)["par"], guest.game(won)["par_proved"]) == (QUICK_PAR, True)


def test_a_lower_par_reaches_the_statistics(guest, idle_workers):
    won = guest.win(guest.deal(QUICK))
    study(QUICK)
    Deal.objects.update(line=solver.solve(game.Deal.parse(QUICK).layout()).notation)
    study(QUICK)
    assert guest.read("me/stats/")["moves_over_par"] == 0
    idle_workers()
    assert guest.read("me/stats/")["moves_over_par"] == won["moves"] - QUICK_PAR > 0


def test_a_game_is_perfect_only_in_a_proved_par_without_undo_or_help(visitor, idle_workers):
    line = solver.shortest(game.Deal.parse(QUICK).layout(), solver.Budget()).notation.split()
    clean, undoing, helped = (visitor() for _ in range(3))
    games = {player: player.deal(QUICK) for player in (clean, undoing, helped)}
    games[undoing] = undoing.act(games[undoing], "1a", "undo")
    helped.ok("POST", f"games/{games[helped]['id']}/hint/")
    games = {player: player.act(each, *line) for player, each in games.items()}
    assert [each["perfect"] for each in games.values()] == [False, False, False]
    idle_workers()
    assert [player.game(each)["perfect"] for player, each in games.items()] == [True, False, False]
    assert clean.read("games/")["results"][0]["perfect"]


def test_a_proof_stops_for_a_waiting_review_and_goes_on_later(
    guest, idle_workers, coach_works, clock, monkeypatch
):
    playing, began = first_move(guest, QUICK), threading.Event()

    def endless(position, budget, known, at_least, stop):
        began.set()
        wait_for(stop, "the proof to be stopped")
        return solver.shortest(position, budget, known, at_least=5, stop=stop)

    def ask_for_a_review_meanwhile():
        if began.is_set():
            guest.ok("POST", f"games/{playing['id']}/review/")
            clock.wait(seconds=1)
        return proving.is_worker_wanted()

    with monkeypatch.context() as patch:
        patch.setattr(proving, "shortest", endless)
        patch.setattr(giving_way, "is_worker_wanted", ask_for_a_review_meanwhile)
        idle_workers()
    deal = Deal.objects.get()
    assert deal.at_least >= 5
    assert not deal.is_par_final
    idle_workers()
    assert not Deal.objects.get().is_par_final
    coach_works()
    idle_workers()
    assert Deal.objects.get().is_par_proved


def test_a_hard_deal_that_is_always_interrupted_does_not_hold_up_the_others(
    guest, idle_workers, clock, monkeypatch
):
    first_move(guest, QUICK)
    clock.wait(seconds=1)
    first_move(guest, "ms-1")

    def interrupted(position, budget, known, at_least, stop):
        is_hard = position == game.Deal.parse("ms-1").layout()
        return solver.shortest(position, solver.Budget(nodes=0) if is_hard else budget, known)

    monkeypatch.setattr(proving, "shortest", interrupted)
    monkeypatch.setattr(proving.time, "thread_time", lambda: proving.CPU_SECONDS / 2)
    idle_workers()
    assert not Deal.objects.filter(is_par_final=True)
    idle_workers()
    idle_workers()
    proved = {deal.pk: deal.is_par_proved for deal in Deal.objects.filter(is_par_final=True)}
    assert proved == {"ms-1": False, QUICK: True}


def test_a_lost_deal_needs_no_proof(guest, idle_workers):
    first_move(guest, "ms-11982")
    idle_workers()
    assert not Deal.objects.get().is_par_proved
    assert not Deal.objects.filter(proof_asked_at__isnull=False)


def test_a_later_daily_that_resists_is_replaced_and_the_open_one_is_kept(
    db, idle_workers, monkeypatch, clock
):
    clock.set("2027-03-24T08:00")  # Tomorrow opens at 10:00.
    monkeypatch.setattr(schedule, "DAYS_AHEAD", 1)
    monkeypatch.setattr(proving, "CPU_SECONDS", 0)
    today = timezone.localdate()
    for ahead, number in enumerate(["ms-1", "ms-3", "ms-2"], start=-1):
        day = Day(date=today + timedelta(days=ahead))
        day.deal = reserve(Deal(pk=number), day.closes_at)
        day.save()
    finish(schedule.keep_schedule)
    idle_workers()
    assert list(Deal.objects.filter(is_par_final=True).values_list("pk", flat=True)) == ["ms-1"]
    for _ in range(2):
        idle_workers()
        finish(schedule.keep_schedule)
    *kept, drawn = Day.objects.order_by("date")
    assert [day.deal_id for day in kept if not day.deal.is_par_proved] == ["ms-1", "ms-3"]
    assert drawn.deal_id != "ms-2"
    assert drawn.deal.proof_asked_at

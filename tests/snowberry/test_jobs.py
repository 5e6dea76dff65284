import multiprocessing
from datetime import date, timedelta
from importlib import import_module

import pytest
from celery.signals import worker_shutting_down
from django.utils import timezone

from snowberry import celery
from snowberry.platform import jobs
from snowberry.platform.jobs import Lane, running
from snowberry.platform.models import Job

pytestmark = pytest.mark.django_db


class Killed(BaseException):
    """What no worker survives to tidy up after."""


@pytest.fixture
def ran():
    return []


@pytest.fixture
def declare(monkeypatch, ran, clock):
    """Declares a job that takes a second. No other job is known to the workers."""
    monkeypatch.setattr(jobs, "DECLARED", {})
    monkeypatch.setattr(running, "declared", lambda: jobs.DECLARED)

    def declared(lane=Lane.STOCK, then=lambda subject: None, **options):
        def chore(subject: str):
            ran.append(subject)
            clock.wait(seconds=1)
            return then(subject)

        chore.__name__ += str(len(jobs.DECLARED))
        return jobs.job(lane, **options)(chore)

    return declared


def work():
    while running.run_next(Lane):
        pass


def test_a_job_asked_for_twice_runs_once_and_can_then_be_asked_for_again(declare, ran):
    chore = declare()
    for times in (2, 1):
        for _ in range(times):
            chore.ask("a")
        work()
    assert (ran, Job.objects.count()) == (["a", "a"], 0)


def test_a_job_asked_for_during_its_run_runs_again(declare, ran):
    chore = declare(then=lambda subject: chore.ask(subject) if len(ran) == 1 else None)
    chore.ask("a")
    work()
    assert (ran, Job.objects.count()) == (["a", "a"], 0)


def test_the_work_gets_its_subject_with_the_types_that_it_declares(declare, ran):
    @jobs.job(Lane.RESULTS)
    def typed(player_id: int, monday: date):
        ran.append((player_id, monday))

    typed.ask(7, date(2027, 3, 22))
    work()
    assert ran == [(7, date(2027, 3, 22))]


def test_a_job_whose_worker_died_runs_again_when_its_lease_ends(declare, ran, clock):
    def die_once(_):
        if len(ran) == 1:
            raise Killed

    declare(then=die_once, lease=timedelta(seconds=30)).ask("a", owner=1)
    with pytest.raises(Killed):
        work()
    clock.wait(seconds=28)
    assert not running.run_next(Lane)
    clock.wait(seconds=1)
    work()
    assert (ran, Job.objects.count()) == (["a", "a"], 0)


def test_a_failing_job_waits_longer_each_time_and_is_given_up(declare, clock):
    began, tries, given_up = timezone.now(), [], []

    def fail(subject):
        tries.append((timezone.now() - began).seconds)
        raise OSError

    declare(then=fail, give_up=given_up.append).ask("a")
    for _ in range(20):
        work()
        clock.wait(seconds=1)
    assert (tries, given_up, Job.objects.count()) == ([1, 4, 9], ["a"], 0)


def test_a_job_asked_for_after_its_last_try_began_starts_afresh(declare, ran, clock):
    def fail_at_first(subject):
        if len(ran) == running.MOST_TRIES:
            chore.ask(subject)
        if len(ran) <= running.MOST_TRIES:
            raise OSError

    chore = declare(then=fail_at_first)
    chore.ask("a")
    for _ in range(20):
        work()
        clock.wait(seconds=1)
    assert (len(ran), Job.objects.count()) == (running.MOST_TRIES + 1, 0)


def test_a_job_for_later_waits_for_its_time_unless_it_is_asked_for_sooner(declare, ran, clock):
    chore = declare()
    for subject in "ab":
        chore.ask(subject, due_at=timezone.now() + timedelta(hours=1))
    chore.ask("b")
    work()
    assert ran == ["b"]
    clock.wait(hours=1)
    work()
    assert ran == ["b", "a"]


def test_long_work_goes_in_pieces_and_is_never_given_up(declare, ran):
    pieces = 2 * running.MOST_TRIES
    declare(then=lambda _: len(ran) < pieces).ask("a")
    work()
    assert (len(ran), Job.objects.count()) == (pieces, 0)


def test_a_periodic_job_comes_back_on_the_minute_even_after_it_was_given_up(declare, ran, clock):
    @jobs.job(Lane.RESULTS, every=timedelta(minutes=1))
    def broken():
        ran.append(f"{timezone.now():%M:%S}")
        raise OSError

    clock.wait(seconds=10)
    running.start_periodic_jobs()
    for _ in range(51):
        work()
        clock.wait(seconds=1)
    assert ran == ["00:10", "00:12", "00:16", "01:00"]


def test_a_higher_lane_goes_first_and_between_the_pieces_of_a_lower(declare, ran):
    results, hint = declare(Lane.RESULTS), declare(Lane.PLAYER)

    def mine(_):
        if len(ran) == 1:
            results.ask("results")
            hint.ask("hint")
            return True
        return False

    declare(then=mine).ask("stock")
    work()
    assert ran == ["stock", "hint", "results", "stock"]


def test_owners_take_turns_however_much_one_of_them_asks_for(declare, ran):
    chore = declare()
    for subject in ["a1", "a2", "a3", "b1", "b2", "c1"]:
        chore.ask(subject, owner=subject[0])
    work()
    assert ran == ["a1", "b1", "c1", "a2", "b2", "a3"]


@pytest.mark.parametrize(
    ("owners", "is_long", "beside"),
    [("aa", False, False), ("ab", False, True), ("ab", True, False), ([None] * 2, False, True)],
)
def test_an_owner_has_one_worker_and_so_have_all_long_jobs(declare, ran, owners, is_long, beside):
    meanwhile = []

    def look_as_another_worker(subject):
        if subject == "first":
            meanwhile.extend([running.run_next(Lane), running.run(second)])

    chore = declare(then=look_as_another_worker, is_long=is_long)
    for subject, owner in zip(["first", "second"], owners, strict=True):
        chore.ask(subject, owner=owner)
    second = chore.waiting.get(subject="second")
    work()
    assert (meanwhile, ran) == ([beside, False], ["first", "second"])


def test_a_players_stock_does_not_keep_their_own_hint_waiting(declare, ran):
    hint = declare(Lane.PLAYER)

    def ask_meanwhile(_):
        hint.ask("hint", owner=1)
        assert running.run_next([Lane.PLAYER])
        ran.append("stock ends")

    declare(then=ask_meanwhile).ask("stock", owner=1)
    work()
    assert ran == ["stock", "hint", "stock ends"]


def test_the_processes_of_a_workers_pool_learn_that_it_was_told_to_stop():
    forking = multiprocessing.get_context("fork")
    was_told, answers = forking.Event(), forking.SimpleQueue()

    def in_the_pool():
        answers.put(celery.is_stopping())
        was_told.wait()
        answers.put(celery.is_stopping())

    child = forking.Process(target=in_the_pool, daemon=True)
    child.start()
    try:
        before = answers.get()
        worker_shutting_down.send(sender="background")
        was_told.set()
        assert (before, answers.get()) == (False, True)
    finally:
        celery._was_told_to_stop[0] = False
        child.join()


def test_every_job_that_an_upgrade_carries_over_is_declared_in_its_lane():
    carried = import_module("snowberry.platform.migrations.0002_lanes").CARRIED_OVER
    assert all(running.declared()[name].lane == lane for name, lane in carried.values())

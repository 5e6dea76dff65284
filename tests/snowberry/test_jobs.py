from datetime import timedelta

import pytest
from django.utils import timezone

from snowberry.platform import jobs
from snowberry.platform.models import Job

pytestmark = pytest.mark.django_db

CHORE = jobs.JobType("chore", lease=timedelta(seconds=30))


class Killed(BaseException):
    """What no worker survives to tidy up after."""


def die():
    raise Killed


@pytest.fixture
def sent(monkeypatch):
    subjects = []
    monkeypatch.setattr(jobs, "send", lambda task, subject: subjects.append(subject))
    return subjects


def runs(subject):
    ran = []
    CHORE.run(subject, lambda: ran.append(True))
    return bool(ran)


def test_a_job_asked_for_twice_runs_once_and_can_then_be_asked_for_again(sent):
    for _ in range(2):
        CHORE.ask(1)
    assert (sent, runs(1), runs(1)) == (["1"], True, False)
    CHORE.ask(1)
    assert runs(1)


def test_a_job_whose_worker_died_is_sent_again_when_its_lease_ends(sent, clock):
    CHORE.ask(1)
    with pytest.raises(Killed):
        CHORE.run(1, die)
    clock.wait(seconds=29)
    jobs.resend_overdue()
    assert (sent, runs(1)) == (["1"], False)
    clock.wait(seconds=1)
    jobs.resend_overdue()
    assert (sent, runs(1)) == (["1", "1"], True)


def test_a_failing_job_waits_longer_each_time_and_is_given_up(sent, clock):
    began, tries, given_up = timezone.now(), [], []

    def fail():
        tries.append((timezone.now() - began).seconds)
        raise OSError

    CHORE.ask(1)
    for _ in range(20):
        CHORE.run(1, fail, give_up=lambda: given_up.append(True))
        clock.wait(seconds=1)
    assert (tries, given_up, Job.objects.count()) == ([0, 2, 6], [True], 0)


def test_a_lost_message_is_sent_again_less_and_less_often(sent, clock):
    CHORE.ask(1)
    for _ in range(50):
        clock.wait(seconds=1)
        jobs.resend_overdue()
    assert len(sent) == len([0, 3, 6, 12, 24, 48])


def test_a_job_for_later_waits_for_its_time(sent, clock):
    CHORE.ask(1, due_at=timezone.now() + timedelta(hours=1))
    jobs.resend_overdue()
    assert (sent, runs(1)) == ([], False)
    clock.wait(hours=1)
    jobs.resend_overdue()
    assert (sent, runs(1)) == (["1"], True)


def test_long_work_goes_in_pieces_and_is_never_given_up(sent):
    pieces = list(range(2 * jobs.MOST_TRIES))
    CHORE.ask(1)
    while sent:
        CHORE.run(sent.pop(), lambda: pieces.pop() > 0)
    assert (pieces, Job.objects.count()) == ([], 0)


def test_one_player_has_one_worker_at_a_time(sent):
    for subject, owner in [("first", 1), ("second", 1), ("another's", 2)]:
        CHORE.ask(subject, owner=owner)
    sent.clear()
    meanwhile = []
    CHORE.run("first", lambda: meanwhile.extend([runs("second"), runs("another's")]))
    assert (meanwhile, sent, runs("second")) == ([False, True], ["second"], True)

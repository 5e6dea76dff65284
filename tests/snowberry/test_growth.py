"""Reading costs no more as a site's past grows. `benchmarks/tenfold.py` times it."""

import pytest
from django.db import connection, transaction

from tests.support.long_past import History
from tests.support.reads import Read, Readers

ONCE_READ_A_WHOLE_HISTORY = [
    Read("me/calendar/"),
    Read("me/climbing/"),
    Read("games/", "?status=playing"),
    Read("players/{name}/"),
    Read("challenges/"),
    Read("challenges/", "?side=received"),
    Read("challenges/{challenge_id}/"),
    Read("races/"),
    Read("desk/cases/", "?show=decided"),
    Read("leagues/{league_id}/tournaments/"),
    Read("leagues/{league_id}/calendar.ics", "?key={calendar_key}"),
]


def steps_of(readers, read):
    """Of SQLite's virtual machine, which are the same on any computer."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        readers.get(read)
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


@transaction.atomic
def steps_after(days):
    readers = Readers(History(days))
    assert readers.unread_routes() == set()
    steps = {str(read): steps_of(readers, read) for read in ONCE_READ_A_WHOLE_HISTORY}
    transaction.set_rollback(True)
    return steps


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps.")
def test_a_far_longer_past_takes_hardly_more_work(visitor, unthrottled, monkeypatch):
    before = steps_after(60)
    monkeypatch.setattr("snowberry.daily.schedule._settled", {})
    after = steps_after(150)
    assert {read: (before[read], n) for read, n in after.items() if n > 1.2 * before[read]} == {}

import contextlib

import pytest
from django.db import IntegrityError, connection, transaction

from snowberry.daily.models import Attempt
from snowberry.deals.models import Deal
from snowberry.platform.sql import execute, fetch, insert, select
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Game
from snowberry.players.models import Player


def fields(row):
    return {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}


@pytest.mark.parametrize("model", [Attempt, Deal, Game, Player])
@pytest.mark.parametrize("lock", [False, True])
def test_a_selected_row_is_the_one_that_the_orm_gives(owner, stranger, model, lock):
    owner.start_daily()
    stranger.start_daily()
    for row in model.objects.all():
        (found,) = select(model, "WHERE id = %s", [row.pk], lock=lock)
        assert fields(found) == fields(row)


def test_values_stay_values(owner):
    game, text = Game.objects.get(pk=owner.deal()["id"]), "'; %s -- \\"
    assert execute("UPDATE play_game SET line = %s WHERE id = %s", [text, game.pk]) == 1
    assert select(Game, "WHERE line = %s AND started_at = %s", [text, game.started_at]) == [game]


def test_an_insert_fails_as_the_orms_does(owner):
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(Game.objects.get(pk=owner.deal()["id"]))


@pytest.mark.skipif(
    connection.vendor != "postgresql", reason="Only PostgreSQL is asked to prepare."
)
def test_postgresql_keeps_the_plan(db):
    for number in range(10):
        assert fetch("SELECT 271828 + %s", [number]) == [(271828 + number,)]
    assert fetch("SELECT 1 FROM pg_prepared_statements WHERE statement LIKE %s", ["%271828%"])


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only PostgreSQL compiles queries.")
def test_a_sort_among_reads_in_index_order_is_not_compiled(db):
    with in_index_order():
        assert "JIT" not in Game.objects.order_by("line").explain()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only PostgreSQL has a server.")
def test_a_kept_connection_is_asked_nothing_until_its_server_ends_it(db):
    kept = connection.copy()

    def next_request():
        kept.close_if_unusable_or_obsolete()
        return kept.cursor()

    with contextlib.closing(kept):
        (backend,) = next_request().execute("SELECT pg_backend_pid()").fetchone()
        next_request()
        last_asked = fetch("SELECT query FROM pg_stat_activity WHERE pid = %s", [backend])
        assert last_asked == [("SELECT pg_backend_pid()",)]
        assert fetch("SELECT pg_terminate_backend(%s, 60000)", [backend]) == [(True,)]
        assert next_request().execute("SELECT 7").fetchone() == (7,)

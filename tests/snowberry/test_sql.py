import pytest
from django.db import IntegrityError, connection, transaction

from snowberry.platform.sql import execute, fetch, insert, prepared
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Game


def games_like(game_id, started_at, day):
    rows = Game.objects.select_related("deal")
    return rows.filter(pk=game_id, started_at__lte=started_at, daily=day, kind="daily")


def fields(row):
    return {name: value for name, value in vars(row).items() if name != "_state"}


def test_a_prepared_query_gives_what_the_orm_does_for_each_call(owner, stranger):
    find = prepared(games_like)
    games = [Game.objects.get(pk=player.start_daily()["id"]) for player in (owner, stranger)]
    for game in games * 5:
        (found,) = find(game.pk, game.started_at, game.daily)
        assert (fields(found), fields(found.deal)) == (fields(game), fields(game.deal))
    assert find(game.pk, game.started_at.replace(year=2000), game.daily) == []


def test_values_stay_values(owner):
    game, text = Game.objects.get(pk=owner.deal()["id"]), "'; %s -- \\"
    assert execute("UPDATE play_game SET line = %s WHERE id = %s", [text, game.pk]) == 1
    assert prepared(lambda line: Game.objects.filter(line=line))(text) == [game]


def test_a_value_given_by_name_is_refused_and_not_dropped(db):
    with pytest.raises(TypeError, match="line"):
        prepared(lambda line="": Game.objects.filter(line=line))(line="1a")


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

"""One player's request, sent while another's deletion is done but for its commit."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from snowberry.players.actions import delete_player
from snowberry.players.models import Player
from tests.support.processes import wait_for
from tests.support.visitors import PASSWORD

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]


def during_deletion_of(name, player, *request):
    def send():
        try:
            return player.api(*request)
        finally:
            connection.close()

    def is_blocked():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        delete_player(Player.objects.get(username=name))
        answer = thread.submit(send)
        wait_for(lambda: answer.done() or is_blocked(), "the request to meet a lock")
    return answer.result().status_code


@pytest.fixture
def league(owner, stranger):
    return owner.found_league(stranger)


def test_a_league_is_not_handed_to_them(owner, stranger, league):
    request = "PATCH", f"leagues/{league['id']}/", {"owner": stranger.read("me/")["id"]}
    assert during_deletion_of("stranger", owner, *request) == 400


def test_a_league_passes_them_over(owner, account, league):
    third = account("third")
    third.join(league)
    request = "POST", "me/deletion/", {"password": PASSWORD}
    assert during_deletion_of("stranger", owner, *request) == 204
    assert third.read(f"leagues/{league['id']}/")["is_owner"]


def test_their_challenge_is_not_accepted(owner, stranger):
    sent = owner.challenge(owner.win(owner.deal()))
    assert during_deletion_of("owner", stranger, "POST", f"challenges/{sent['id']}/") == 404

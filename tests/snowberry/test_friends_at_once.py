"""One player's request, sent while another's deletion is under way."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from snowberry.inbox import actions as inbox
from snowberry.inbox.models import Notice
from snowberry.players.actions import delete_player
from snowberry.players.models import Player
from tests.support.processes import wait_for
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]


def held_up(thread, player, *request):
    """Sends it, and waits until it is answered or has met a lock."""

    def send():
        try:
            return player.api(*request)
        finally:
            connection.close()

    def is_blocked():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()

    answer = thread.submit(send)
    wait_for(lambda: answer.done() or is_blocked(), "the request to meet a lock")
    return answer


def during_deletion_of(name, player, *request):
    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        delete_player(Player.objects.get(username=name))
        answer = held_up(thread, player, *request)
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


def test_a_race_is_moved_while_their_name_has_gone_and_their_notices_have_not(
    owner, league, monkeypatch
):
    race = Race(owner, league=league["id"], starts_at="2027-03-24T13:00:00Z")
    request, answers = ("PATCH", race.path, {"starts_at": "2027-03-24T14:00:00Z"}), []
    forget = inbox.forget

    def forget_after_the_request(player):
        answers.append(held_up(thread, owner, *request))
        forget(player)

    monkeypatch.setattr(inbox, "forget", forget_after_the_request)
    with ThreadPoolExecutor(1) as thread:
        delete_player(Player.objects.get(username="stranger"))
    assert [answer.result().status_code for answer in answers] == [200]
    assert not Notice.objects.exists()

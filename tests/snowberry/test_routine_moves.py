"""The sockets' short cut leaves a game just as `submit` would, or leaves the batch to it."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.games.shapes import game as answer_of
from snowberry.play import moves, queries, shapes
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.players.sessions import SignIn, are_signed_in
from tests.support.visitors import batch, winning_line


def offer(game, *actions):
    known = queries.games().get(pk=game["id"])
    return moves.SocketBatch(known, shapes.Batch(**batch(game, actions)), timezone.now())


def stored(player, game):
    log = player.read(f"games/{game['id']}/actions/")["results"]
    return player.game(game) | {"id": None, "player": None, "log": log}


@pytest.mark.parametrize("actions", [["2b"], ["2b", "3c", "undo"], ["undo"], ["restart", "4a"]])
def test_the_short_cut_stores_what_the_long_way_does(owner, stranger, clock, actions):
    long, short = (player.act(player.deal(), "1a") for player in (owner, stranger))
    clock.wait(seconds=5)
    owner.act(long, *actions)
    (extended,) = moves.extend([offer(short, *actions)])
    assert stored(stranger, short) == stored(owner, long)
    assert answer_of(extended).model_dump(mode="json") == stranger.game(short)


def test_in_one_round_each_batch_stands_or_falls_by_itself(visitor):
    players = [visitor() for _ in range(5)]
    fine, illegal, overtaken, winning, twice = (each.act(each.deal(), "1a") for each in players)
    offers = [
        offer(illegal, "2b", "1h"),
        offer(fine, "2b"),
        offer(overtaken, "2b"),
        offer(winning, *winning_line(winning)),
        offer(twice, "3b"),
        offer(twice, "4b"),
    ]
    players[2].act(overtaken, "5b")
    assert [game and game.line for game in moves.extend(offers)] == [
        *(None, "1a 2b", None, None, "1a 3b", None)
    ]
    games = Game.objects.order_by("player")
    assert [[do for do, _ in queries.log_of(game)] for game in games] == [
        *(["1a", "2b"], ["1a"], ["1a", "5b"], ["1a"], ["1a", "3b"])
    ]
    assert [game.actions.count() for game in games] == [game.seq for game in games]


def test_it_keeps_and_learns_what_changed_without_an_action(owner):
    game = owner.act(owner.deal(), "1a")
    sent = offer(game, "2b")
    owner.ok("POST", f"games/{game['id']}/hint/")
    owner.ok("PATCH", f"games/{game['id']}/", {"shared": True})
    owner.deal()
    (extended,) = moves.extend([sent])
    assert (extended.assisted, extended.shared, extended.status) == (True, True, "playing")
    assert answer_of(extended).model_dump(mode="json") == owner.game(game)


def test_a_first_move_a_resend_and_heavy_work_are_not_routine(owner):
    fresh = owner.deal()
    assert not offer(owner.act(owner.deal(), "1a"), "2b").is_routine
    owner.start_daily()
    Deal.objects.update(is_studied=True)
    assert not offer(fresh, "1a").is_routine
    game = owner.act(fresh, "1a")
    assert offer(game, "undo").is_routine
    assert offer(owner.start_daily(), "1a").is_routine
    assert not offer(fresh, "1a").is_routine
    assert not offer(game).is_routine
    assert not offer(game, *["ab", "ba"] * 10).is_routine
    long = owner.act(game, *["ab", "ba"] * 150)
    assert (offer(long, "ab").is_routine, offer(long, "undo").is_routine) == (True, False)


def test_sign_ins_are_checked_together_and_answered_apart(account):
    names = ["stays", "leaves", "banned", "changes", "expires", "remains"]
    browsers = {name: account(name) for name in names}
    keys = {name: browser.cookies["sessionid"] for name, browser in browsers.items()}
    sign_ins = [SignIn(Player.objects.get(username=name), keys[name]) for name in names]
    browsers["leaves"].sign_out()
    Player.objects.filter(username="banned").update(is_active=False)
    Player.objects.filter(username="changes").update(password="another")
    past = timezone.now() - timedelta(seconds=1)
    Session.objects.filter(pk=keys["expires"]).update(expire_date=past)
    assert are_signed_in(sign_ins) == [True, False, False, False, False, True]

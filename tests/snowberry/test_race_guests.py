"""A guest in a race gains nothing of an account's: neither a rating nor a name."""

import pytest

from tests.support.racing import Race

pytestmark = pytest.mark.usefixtures("seeded_deals")


@pytest.mark.parametrize("is_dealt", [True, False])
@pytest.mark.parametrize("way", ["signs in", "signs up"])
def test_only_someone_who_was_signed_in_before_their_cards_is_rated(
    owner, stranger, guest, account, clock, workers, way, is_dealt
):
    race = Race(owner, stranger, guest)
    race.send(owner, "start")
    clock.wait(minutes=1)
    if is_dealt:
        race.game(guest)
    if way == "signs up":
        guest.sign_up("sly")
    else:
        account("sly")
        guest.sign_in("sly").ok("POST", "me/guest-games/", {"keep": True})
    race.win(guest)
    clock.wait(seconds=1)
    race.win(owner)
    race.resign(stranger)
    race.read()
    workers("rankings")
    you = race.read(guest)["you"]
    assert (you["rank"], you["began_as_guest"], you["rating_change"] is None) == (
        1,
        *[is_dealt] * 2,
    )
    assert race.read()["you"]["rating_change"] is not None


@pytest.mark.parametrize("nickname", ["owner", "OWNER", "0wner", "\u043ewner"])
def test_a_guest_cannot_pass_for_an_account_in_the_race(owner, guest, nickname):
    race = Race(owner)
    assert race.send(guest, "join", nickname=nickname)["you"]["player"] == f"{nickname} (guest)"


def test_nor_for_one_that_comes_later(guest, visitor, owner):
    race, other = Race(guest, nickname="owner"), visitor()
    race.send(other, "join", nickname="Ann")
    assert race.send(owner, "join")["host"] == "owner (guest)"
    late = visitor()
    race.send(late, "join")
    late.sign_up("ann")
    assert race.table("player") == [("owner (guest)",), ("Ann (guest)",), ("owner",), ("ann",)]


def test_a_nickname_does_not_find_out_a_hidden_player(owner, guest, clock):
    owner.ok("PATCH", "me/", {"hidden": True})
    for player in (owner, guest, owner, guest):
        clock.wait(milliseconds=100)
        race_id = player.ok("POST", "races/now/", {"nickname": "owner"})["race"]
    assert Race.named(race_id, guest).table("player") == [("Hidden player",), ("owner",)]
    owner.ok("PATCH", "me/", {"hidden": False})
    assert Race.named(race_id, guest).table("player") == [("owner",), ("owner (guest)",)]

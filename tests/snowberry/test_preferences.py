import json


def prefer(player, **preferences):
    return player.ok("PATCH", "me/", {"preferences": preferences})["preferences"]


def test_an_account_keeps_each_setting_until_it_is_changed(owner, stranger):
    prefer(owner, sound=True, level="hard")
    both = {"sound": True, "level": None}
    assert prefer(owner, level=None) == owner.read("me/")["preferences"] == both
    assert json.loads(owner.api("GET", "me/games.json").text)["player"]["preferences"] == both
    assert stranger.read("me/")["preferences"] == {}


def test_settings_are_few_and_small(owner):
    kept = prefer(owner, **{f"choice{n}": True for n in range(50)})
    for more in ({"another": True}, {"choice1": "x" * 31}, {"choice1": {"nested": True}}):
        assert owner.refused("PATCH", "me/", {"preferences": more}) == (400, "invalid")
    assert owner.read("me/")["preferences"] == kept

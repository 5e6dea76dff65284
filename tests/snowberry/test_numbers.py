from snowberry.daily.models import Day


def outcomes(player, at):
    results = player.read(f"me/numbers/?at={at}")["results"]
    return {each["deal"]: each["outcome"] for each in results if each["outcome"]}


def test_a_hundred_numbers_show_ones_own_wins_and_tries(owner, stranger):
    won = owner.win(owner.deal("ms-1"))
    owner.act(owner.deal("ms-1"), "1a")
    tried = owner.act(owner.deal("ms-100"), "1a")
    owner.win(owner.ok("POST", f"games/{tried['id']}/practice/", {"seq": 0}))
    owner.deal("ms-3")
    owner.act(owner.deal("ms-101"), "1a")
    owner.act(owner.deal("2"), "1a")
    assert outcomes(owner, "ms-100") == {won["deal"]: "won", "ms-100": "tried"}
    assert outcomes(owner, "1") == {"2": "tried"}
    assert outcomes(stranger, "ms-1") == {}


def test_a_won_daily_has_no_number_until_its_day_closes(owner, win_daily, clock):
    win_daily(owner)
    number = Day.objects.get().deal_id
    assert outcomes(owner, number) == {}
    clock.wait(days=1, hours=1)
    assert outcomes(owner, number) == {number: "won"}


def test_the_numbers_end_where_the_deals_do(guest):
    assert guest.read("me/numbers/?at=ms-2147483647")["results"][-1]["deal"] == "ms-2147483647"
    assert guest.refused("GET", "me/numbers/?at=ms-2147483648") == (400, "bad_deal")

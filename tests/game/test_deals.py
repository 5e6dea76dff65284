import pytest

from game import BadDeal, Deal


def test_layouts_match_the_cases(cases):
    for case in cases("deals"):
        layout = Deal.parse(case["deal"]).layout()
        assert [" ".join(column) for column in layout.to_json()["columns"]] == case["columns"]
        assert layout.settled().to_json()["home"] == case["home_once_settled"]


@pytest.mark.parametrize("text", ["1", "999999999", "ms-1", "ms-2147483647"])
def test_the_ends_of_both_ranges_are_deals(text):
    assert str(Deal.parse(text)) == text


@pytest.mark.parametrize(
    "text", ["0", "1000000000", "ms-0", "ms-2147483648", "-1", "1.5", "1,5", "0,042", "٤٢", ""]
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadDeal):
        Deal.parse(text)


@pytest.mark.parametrize(
    ("name", "deal"),
    [
        ("Game #617", "ms-617"),
        ("FreeCell Game #11,982", "ms-11982"),
        ("MS 617", "ms-617"),
        ("Deal 617", "617"),
        ("#617", "617"),
    ],
)
def test_a_deal_is_known_by_the_name_that_its_game_shows(name, deal):
    assert str(Deal.parse(name)) == deal


def test_thousands_may_be_set_off_by_commas():
    assert Deal.parse("ms-11,982") == Deal(11982, microsoft=True)

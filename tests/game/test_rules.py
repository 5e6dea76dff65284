import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import DECK, Card, IllegalMove, MalformedMove, Move, Position
from tests.support.positions import table, wander

RUN = ["QS", "JH", "TS", "9H", "8S", "7H", "6S", "5H", "4S"]


def test_legal_moves_match_the_cases(cases):
    for case in cases("legal-moves"):
        position = Position.from_json(case["position"])
        moves = position.legal_moves()
        assert sorted(map(str, moves)) == sorted(case["legal"].split())
        two_deep = sum(len(position.play(move).legal_moves()) for move in moves)
        assert two_deep == case["two_move_sequences"]


def with_one_cell_and_two_empty_columns(base):
    return table(" ".join(RUN), base, "KC", "KS", "KH", "9C", cells="9D 8D 7D")


def test_eight_cards_move_onto_a_card_and_nine_do_not():
    assert len(with_one_cell_and_two_empty_columns("QC").cards_moved(Move.parse("12"))) == 8
    with pytest.raises(IllegalMove, match="room to move 8 cards, and that run has 9"):
        with_one_cell_and_two_empty_columns("KD").play(Move.parse("12"))


def test_four_cards_move_into_an_empty_column_and_five_do_not():
    position = with_one_cell_and_two_empty_columns("KD")
    assert len(position.play(Move.parse("17v4")).columns[6]) == 4
    with pytest.raises(IllegalMove, match="room to move 4 cards"):
        position.play(Move.parse("17v5"))


@pytest.mark.parametrize(("spades", "hearts_after"), [(3, 4), (4, 5)])
def test_a_red_five_stays_until_both_black_fours_are_home(spades, hearts_after):
    assert table("KS 5H", home=(4, 0, 4, spades)).settled().home[2] == hearts_after


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("12", "Only a red 4 goes on the 5 of clubs"),
        ("1h", "The ace of hearts must go home before the 9 of hearts"),
        ("1a", "That cell already holds the king of diamonds"),
        ("b1", "That cell is empty"),
        ("81", "Column 8 is empty"),
        ("11", "already there"),
        ("12v2", "only for a move into an empty column"),
        ("18v2", "falling order and alternating colours"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        table("3S 9H", "5C", cells="KD").play(Move.parse(move))


@pytest.mark.parametrize("text", ["", "1", "h1", "19", "1A", "12v1", "12ve", "12 ", "1a\n"])
def test_a_malformed_move_is_a_different_error(text):
    with pytest.raises(MalformedMove):
        Move.parse(text)


@given(st.integers(1, 10**6), st.integers(0, 60))
def test_any_position_holds_each_card_once_and_refuses_all_but_its_legal_moves(seed, length):
    position, _ = wander(str(seed), seed, length)
    home = [Card(rank + 1, suit) for suit, top in enumerate(position.home) for rank in range(top)]
    assert sorted([*sum(position.columns, ()), *filter(None, position.cells), *home]) == list(DECK)
    assert Position.from_json(position.to_json()) == position == position.settled()

    legal = set(position.legal_moves())
    for source in "12345678abcd":
        for move in (Move(source, target, n) for target in "12345678abcdh" for n in (1, 2, 3)):
            if move not in legal:
                with pytest.raises(IllegalMove):
                    position.play(move)

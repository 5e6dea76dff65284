import pytest

from game import Deal, IllegalMove
from game.log import Play, kept_turns, replay
from solver import solve

START = Deal.parse("ms-1").layout()
WIN = solve(START).notation.split()


def test_one_undo_takes_back_a_move_and_its_settling():
    play = Play(START)
    for move in WIN:
        before = play.position
        play.do(move)
        if play.position.cards_home > before.cards_home + 1:
            break
    resumed = Play(START, play.line, play.position)
    resumed.do("undo")
    assert resumed.position == before != play.position


def test_restart_gives_the_same_places_and_cannot_be_undone():
    play = Play(START, WIN[:5])
    play.do("restart")
    assert (play.position, play.line) == (START.settled(), [])
    with pytest.raises(IllegalMove, match="no move to undo"):
        play.do("undo")


@pytest.mark.parametrize("action", ["undo", "restart", "1a"])
def test_nothing_follows_a_win(action):
    with pytest.raises(IllegalMove, match="already won"):
        Play(START, WIN).do(action)


def test_the_kept_turns_leave_out_what_was_taken_back():
    log = ["1a", "restart", "2a", "3b", "undo", "4b"]
    kept = kept_turns(replay(START, [(action, 0) for action in log]))
    assert [(turn.seq, turn.action) for turn in kept] == [(3, "2a"), (6, "4b")]

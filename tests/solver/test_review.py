from game import Deal, Move, parse_line
from game.log import Play, replay
from game.words import CardMove
from solver import Budget, Verdict, shorten, solve
from solver.analysis.choices import circles
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.analysis.grade import find_outcome, grade
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind
from solver.analysis.remarks import Code
from solver.analysis.review import review
from tests.solver.starts import careless_win

START = Deal.parse("ms-1").layout()
QUICK_WIN = solve(START).notation.split()
PAR = shorten(START, solve(START), Budget(nodes=20_000)).notation


def timed(actions):
    return [(action, 1000 * seq) for seq, action in enumerate(actions)]


def faults(found):
    return [moment for moment in found.moments if moment.line]


def test_every_lost_game_gets_its_last_winnable_move(cases):
    for case in cases("lost-games"):
        start = Deal.parse(case["deal"]).layout()
        found = find_outcome(start, list(replay(start, timed(case["moves"].split()))), Budget())
        assert found[:3] == (Verdict.LOST, True, case["last_winnable"])


def test_the_losing_move_is_found_among_undos_and_named(lost_game):
    first, *_ = moves = lost_game["moves"]
    start, kept = Deal.parse(lost_game["deal"]).layout(), lost_game["last_winnable"]
    found = review(start, timed([first, "undo", *moves]))
    assert found.grade.outcome.losing_seq == kept + 3
    before, mistake = Play(start, moves[:kept]).position, found.grade.outcome.summary.mistake
    assert mistake.move == CardMove.of(before, Move.parse(moves[kept]))
    assert mistake.better.steps[0].move == CardMove.of(before, found.winning_line[0])
    verdicts = [each.verdict for each in found.grade.needed]
    assert verdicts.index(Verdict.LOST) == found.grade.outcome.losing_seq
    progress = found.grade.needed[0].length - found.grade.needed[kept + 2].length
    assert found.grade.accuracy == 100 * progress // (kept + 2 + 10)
    assert (found.grade.never_lost, found.grade.losing_moves) == (False, [kept + 3])


def test_a_deal_that_never_could_be_won_blames_nobody():
    found = review(Deal.parse("ms-11982").layout(), timed(["1a", "2b"]))
    assert (found.grade.outcome.last_winnable, found.grade.outcome.losing_seq) == (None, None)
    assert found.grade.outcome.summary.code == Code.DEAL_UNWINNABLE
    assert (found.grade.loss, found.grade.accuracy, found.grade.never_lost) == (None, None, None)


def test_a_move_is_blamed_only_with_proof():
    # With three cards parked the proof is small, while at the deal it is not.
    start = Deal.parse("ms-11982").layout()
    found = review(start, timed(["1a", "2b", "3c", "4d"]), budget=Budget(nodes=200)).grade.outcome
    assert (found.verdict, found.proved, found.losing_seq) == (Verdict.LOST, False, None)
    assert found.summary.code == Code.LOSING_MOVE_UNKNOWN


def test_a_position_out_of_budget_is_not_known():
    found = review(Deal.parse("ms-11982").layout(), [], budget=Budget(nodes=200)).grade.outcome
    assert found[:2] == (Verdict.UNKNOWN, False)
    assert found.summary.code == Code.OUT_OF_BUDGET


def test_a_win_tells_of_a_dead_end_first_and_of_a_long_think(lost_game):
    start, moves = Deal.parse(lost_game["deal"]).layout(), lost_game["moves"]
    kept = lost_game["last_winnable"]
    finish = solve(Play(start, moves[:kept]).position).notation.split()
    log = timed([*moves, *["undo"] * (len(moves) - kept), *finish])
    log[-1] = (log[-1][0], log[-2][1] + 42_000)
    found = review(start, log)
    assert (found.moments[0].kind, found.moments[0].seq) == (MomentKind.WENT_BACK, kept + 1)
    (think,) = (moment for moment in found.moments if moment.kind == MomentKind.LONG_THINK)
    assert (think.seq, think.remark.seconds, found.grade.never_lost) == (len(log), 42, False)


def test_a_losing_move_that_is_undone_and_played_again_is_no_escape(lost_game):
    moves = lost_game["moves"][: lost_game["last_winnable"] + 1]
    found = review(Deal.parse(lost_game["deal"]).layout(), timed([*moves, "undo", moves[-1]]))
    assert (found.grade.outcome.losing_seq, faults(found)) == (len(moves) + 2, [])


def test_a_move_that_starts_a_line_of_par_is_not_blamed():
    start = Deal.parse("ms-41").layout().settled()
    moves = """25 3a 73 41 51 4b 62 a2 8a 4c 8h 82 41 3d d4 c7 53 52 56 7d 5h 36 d3 b5 35 3b 3c
        31 c3 83 78 7c 17 23 14 18 15 1d 6h 75 73 c3 21v3 65 68 dh 21 26"""
    par = """8a 87 83 25 8b 36 41 51 53 62 52 48 56 5h 36 38 35 a5 15 3a 48 7c 71 7d
        23v4 14v2 14 14 1c 6h 67 61 26 2d 25"""
    as_short = parse_line("""25 41 36 62 3a 34 83 87 82 8b 48v2 48 6c 6d 68 a6 76 38 18 58 71
        7a d7 3d 54 52 53 14v2 14 14 15 21v5 23 26""")
    assert start.after(as_short).is_won
    assert len(as_short) <= len(par.split())
    blamed = [moment.seq for moment in faults(review(start, timed(moves.split()), par))]
    assert blamed
    assert 1 not in blamed


def test_a_win_in_par_has_no_fault_but_its_full_cells_are_pointed_out():
    opening = ["1a", "2b", "3c", "8d"]
    start = Deal.parse("ms-1").layout()
    line = opening + solve(Play(start, opening).position).notation.split()
    # Even a par that the review could beat.
    found = review(start, timed(line), " ".join(line))
    assert found.grade.outcome.summary.code == Code.WON_IN_PAR
    assert (faults(found), found.grade.accuracy, found.grade.never_lost) == ([], 100, True)
    turns = list(replay(start, timed(line)))
    full = [turn.seq for turn in turns if all(turn.after.cells) and not all(turn.before.cells)]
    assert [each.seq for each in found.moments if each.kind == MomentKind.CELLS_FULL] == full != []


def test_no_hinted_move_is_faulted_or_praised():
    own = review(START, timed(QUICK_WIN), PAR)
    assert faults(own)
    assert own.grade.accuracy == 100 * len(PAR.split()) // len(QUICK_WIN)
    hinted = review(START, timed(QUICK_WIN), PAR, dict(enumerate(QUICK_WIN)))
    assert (hinted.grade.outcome.summary.code, hinted.moments) == (Code.WON_ON_HINTS, [])
    seq = faults(own)[0].seq
    partly = review(START, timed(QUICK_WIN), PAR, {seq - 1: QUICK_WIN[seq - 1]})
    assert seq not in [moment.seq for moment in partly.moments]


def test_a_restart_from_a_good_position_is_what_cost_the_moves():
    par = PAR.split()
    found = review(START, timed([*par[:11], "restart", *par]), PAR)
    first = found.moments[0]
    assert (first.seq, first.remark.code, first.remark.moves) == (12, Code.NEEDLESS_RESTART, 11)
    assert found.grade.accuracy == 100 * len(par) // (len(par) + 11)


def test_taking_back_moves_that_led_nowhere_is_not_called_needless():
    found = review(START, timed(["1a", "ab", "1a", "undo", "undo", "undo", *PAR.split()]), PAR)
    (moment,) = (each for each in found.moments if each.kind == MomentKind.TOOK_BACK)
    assert found.grade.needed[3].length >= found.grade.needed[0].length
    assert (moment.fault, moment.remark.moves, moment.line) == (Fault.FALSE_START, 3, ())


def test_only_what_was_not_played_again_is_called_given_up():
    def going_back(*actions):
        found = grade(START, timed(actions), PAR).slips
        (remark,) = (each.remark for each in found if each.kind == MomentKind.TOOK_BACK)
        return remark.code, remark.moves, remark.extra_moves

    rest = solve(Play(START, ["1a"]).position).notation.split()
    assert going_back("1a", "undo", "1a", *rest) == (Code.NEEDLESS_UNDO, 1, 1)
    assert going_back("1b", "undo", "1a", *rest) == (Code.NEEDLESS_UNDO, 1, 1)
    assert going_back("1a", "1b", "undo", "undo", "1a", *rest) == (Code.FALSE_START, 1, 2)


def test_a_losing_move_that_is_played_again_into_another_cell_is_no_escape():
    start, moves = Deal.parse("678178027").layout(), ["8b", "47", "2d", "2c"]
    assert review(start, timed(moves)).grade.outcome.losing_seq == len(moves)
    assert faults(review(start, timed([*moves, "undo", "2a"]))) == []


def test_circles_are_found_whole_however_they_nest():
    moves = parse_line("1a ab bc 2a 3b bd db 1d")
    assert circles(START.settled().trail(moves)) == [range(1, 3), range(5, 7)]
    assert circles([START.play(Move(name, "a")) for name in "1232145"]) == [range(4)]
    # The last position was seen before, but only inside a circle that had closed.
    assert circles([START.play(Move(name, "a")) for name in "1213432"]) == [range(2), range(3, 5)]


def test_a_win_over_par_always_has_something_to_learn_and_few_things():
    seen = set()
    for seed in range(3):
        found = review(START, timed(careless_win(START, seed)), PAR)
        costly = [moment for moment in faults(found) if moment.kind != MomentKind.WENT_BACK]
        assert 1 <= len(costly) <= 7
        seen |= {moment.fault or moment.kind for moment in found.moments}
    assert {Fault.CIRCLE, MomentKind.GOOD_MOVE} <= seen


def test_all_levels_occur_and_harder_ones_beat_more_fallible_players():
    shares = {level: [] for level in Level}
    for difficulty in (estimate_difficulty(Deal(number).layout()) for number in range(1, 81)):
        shares[difficulty.level].append(difficulty.win_share)
    means = [sum(each) / len(each) for each in shares.values()]
    assert means == sorted(means, reverse=True)

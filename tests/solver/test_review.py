import random
from collections import Counter

from game import Deal, Move, parse_line
from game.log import Play, replay
from game.words import CardMove
from snowberry.demo.playing import simulate
from solver import Budget, Verdict, solve
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.analysis.moments import Kind
from solver.analysis.remarks import Code
from solver.analysis.review import review
from solver.analysis.turning import find_turning_point

START = Deal.parse("ms-1").layout()


def timed(actions):
    return [(action, 1000 * seq) for seq, action in enumerate(actions)]


def test_every_lost_game_gets_its_last_winnable_move(cases):
    for case in cases("lost-games"):
        trail = Deal.parse(case["deal"]).layout().settled().trail(parse_line(case["moves"]))
        found = find_turning_point(trail, Budget())
        assert found[:3] == (Verdict.LOST, True, case["last_winnable"])
        if found.last_winnable is not None:
            assert trail[found.last_winnable].after(parse_line(found.winning_line)).is_won


def test_the_losing_move_is_found_among_undos_and_named(lost_game):
    first, *_ = moves = lost_game["moves"]
    start = Deal.parse(lost_game["deal"]).layout()
    found = review(start, timed([first, "undo", *moves]))
    assert found.losing_seq == lost_game["last_winnable"] + 3
    kept = lost_game["last_winnable"]
    before = Play(start, moves[:kept]).position
    assert found.summary.move == CardMove.of(before, Move.parse(moves[kept]))
    assert found.advice.move == CardMove.of(before, parse_line(found.turning.winning_line)[0])
    verdicts = [each.verdict for each in found.needed]
    assert verdicts.index(Verdict.LOST) == found.losing_seq


def test_a_deal_that_never_could_be_won_blames_nobody():
    found = review(Deal.parse("ms-11982").layout(), timed(["1a", "2b"]))
    assert (found.turning.last_winnable, found.losing_seq) == (None, None)
    assert found.summary.code == Code.DEAL_UNWINNABLE


def test_a_move_is_blamed_only_with_proof():
    # With three cards parked the proof is small, while at the deal it is not.
    start = Deal.parse("ms-11982").layout()
    found = review(start, timed(["1a", "2b", "3c", "4d"]), budget=Budget(nodes=200))
    assert (found.turning.verdict, found.turning.proved) == (Verdict.LOST, False)
    assert found.losing_seq is None
    assert found.summary.code == Code.LOSING_MOVE_UNKNOWN


def test_a_position_out_of_budget_is_not_known():
    found = review(Deal.parse("ms-11982").layout(), [], budget=Budget(nodes=200))
    assert found.turning[:2] == (Verdict.UNKNOWN, False)
    assert found.summary.code == Code.OUT_OF_BUDGET


def test_a_win_tells_of_a_dead_end_first_and_of_a_long_think(lost_game):
    start, moves = Deal.parse(lost_game["deal"]).layout(), lost_game["moves"]
    kept = lost_game["last_winnable"]
    finish = solve(Play(start, moves[:kept]).position).notation.split()
    log = timed([*moves, *["undo"] * (len(moves) - kept), *finish])
    log[-1] = (log[-1][0], log[-2][1] + 42_000)
    moments = review(start, log).moments
    assert (moments[0].kind, moments[0].seq) == (Kind.ESCAPE, kept + 1)
    (think,) = (moment for moment in moments if moment.kind == Kind.LONG_THINK)
    assert (think.seq, think.remark.seconds) == (len(log), 42)


def test_each_moment_of_a_win_is_true_of_its_position():
    kinds = Counter()
    for seed in range(6):
        log = timed(simulate(START, random.Random(seed), skill=0.5))
        turns, found = list(replay(START, log)), review(START, log)
        for moment in found.moments:
            turn = turns[moment.seq - 1]
            kinds[moment.kind] += 1
            if moment.kind == Kind.CELLS_FULL:
                assert all(turn.after.cells)
                assert not all(turn.before.cells)
            elif moment.kind == Kind.SMALL_CARD:
                column = int(turn.action[1]) - 1
                assert not turn.before.columns[column]
                assert turn.after.columns[column][0].rank <= 5
            elif moment.kind == Kind.DETOUR:
                assert turn.before.after(parse_line(moment.line)).is_won
                assert len(moment.line.split()) <= found.needed[moment.seq].length
    assert {Kind.CELLS_FULL, Kind.SMALL_CARD, Kind.DETOUR} <= set(kinds)


def test_all_levels_occur_and_harder_ones_beat_more_fallible_players():
    shares = {level: [] for level in Level}
    for difficulty in (estimate_difficulty(Deal(number).layout()) for number in range(1, 81)):
        shares[difficulty.level].append(difficulty.win_share)
    means = [sum(each) / len(each) for each in shares.values()]
    assert means == sorted(means, reverse=True)

"""Every kind of claim that the coach makes, against plain search over generated games."""

import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from game import Card, Deal, Move, Position
from game.log import UNDO, Play, is_move, kept_turns, replay
from game.rules import run_at_end
from game.words import CardMove
from snowberry.demo.playing import careless_move
from solver import Budget, Verdict, shorten, solve, win_within
from solver.analysis.choices import choices, few_keep_the_win, none_is_as_short
from solver.analysis.mistakes import Contrast, Fault, explain_cost, explain_loss
from solver.analysis.moments import MomentKind
from solver.analysis.plans import Aim, purpose
from solver.analysis.reach import reach
from solver.analysis.remarks import Code
from solver.analysis.review import review
from solver.analysis.survey import Effort
from tests.solver import plain
from tests.solver.starts import careless_win
from tests.support.positions import endgame

SMALL_ENOUGH = 700
PLAIN_DEPTH = 5


def short_line(position):
    return shorten(position, solve(position), Budget(nodes=1500)).line


@pytest.fixture(scope="module")
def losses():
    """Careless games: the position before each one's losing move, and that move."""
    found = []
    for seed in range(60):
        chance, position = random.Random(seed), Deal(seed + 1).layout().settled()
        position = position.after(solve(position).line[: chance.randrange(12)])
        for _ in range(40):
            move = Move.parse(careless_move(position, chance))
            after = solve(position.play(move), Budget(nodes=20_000))
            if after.verdict == Verdict.LOST:
                found.append((position, move))
            if not after.length:
                break
            position = position.play(move)
    return found


@pytest.fixture(scope="module")
def positions():
    """Along winning lines."""
    starts = [Deal(number).layout().settled() for number in range(1, 9)]
    return [each for start in starts for each in start.trail(solve(start).line)[:-1:4]]


def has(state, goal):
    columns, parked, home, cells = state
    card = Card.parse(goal.card)
    achieved = {
        Aim.HOME: home[card.suit] >= card.rank,
        Aim.COLUMN: () in columns,
        Aim.CELL: len(parked) < cells,
    }
    return achieved[goal.aim]


def idle_moves(position):
    """From cell to cell, and of a whole column to an empty one."""
    here = plain.state_of(position)
    return [move for move in position.legal_moves() if plain.state_of(position.play(move)) == here]


def free_cards(position):
    return {str(column[-1]) for column in position.columns if column}


def check_plan(position, plan, line):
    trail = position.trail(line)
    assert trail[-1].is_won
    assert plan.goal in plan.steps[-1].gains
    for index, step in enumerate(plan.steps):
        before, after = trail[index : index + 2]
        assert step.move == CardMove.of(before, line[index])
        for gain in step.gains:
            card = Card.parse(gain.card)
            assert has(plain.state_of(after), gain)
            if gain.aim == Aim.HOME:
                assert not has(plain.state_of(before), gain)
            elif gain.aim == Aim.CELL:
                assert (card in before.cells, card in after.cells) == (True, False)
            else:
                assert after.columns[[each[:1] for each in before.columns].index((card,))] == ()
        if step.uncovers:
            assert step.uncovers in free_cards(after) - free_cards(before)
        if step.holds:
            following = plan.steps[index + 1].move
            assert (following.card, following.onto) == (step.holds, step.move.card)


def check_mistake(position, move, mistake, line):
    """Its fault is true of the move, and not of the steps that are advised instead."""
    if mistake.better:
        check_plan(position, mistake.better, line)
    played, after, other = CardMove.of(position, move), position.play(move), mistake.card
    trail, shown = position.trail(line), len(mistake.better.steps if mistake.better else line)
    whole = list(map(CardMove.of, trail, line))
    steps, advised = whole[:shown], list(zip(whole[:shown], trail, strict=False))
    assert mistake.move == played

    def sent(to, among=steps):
        return [each.card for each in among if each.to == to]

    def laid(among):
        return [(each.card, each.onto) for each in among]

    is_idle = plain.state_of(after) == plain.state_of(position)
    assert is_idle == (mistake.fault == Fault.IDLE_MOVE)
    match mistake.fault:
        case Fault.HOME_TOO_SOON:
            assert played.to == "home"
            assert (other, played.card) in laid(whole)
        case Fault.HOME_BY_HAND:
            assert played.to == "home"
            assert played.card not in [each.card for each in whole]
        case Fault.LAST_CELL:
            assert (played.to, all(after.cells)) == ("cell", True)
            assert all(at.cells.count(None) > 1 for each, at in advised if each.to == "cell")
        case Fault.NO_CELL_BACK:
            assert (played.to, all(after.cells)) == ("cell", True)
            assert (mistake.better.goal.aim, bool(mistake.contrast)) == (Aim.CELL, True)
        case Fault.PARKED_HOLDER:
            assert played.to == "cell"
            assert (other, played.card) in laid(steps)
        case Fault.WRONG_CARD_PARKED:
            assert played.to == "cell"
            assert other == sent("cell")[0]
            assert played.card not in sent("cell")
        case Fault.NEEDLESS_PARKING:
            assert (played.to, sent("cell")) == ("cell", [])
        case Fault.SMALL_CARD:
            assert (played.to, played.card[0] in "A2345") == ("empty_column", True)
            assert not any(card[0] in "A2345" for card in sent("empty_column"))
        case Fault.LAST_COLUMN:
            assert (played.to, all(after.columns)) == ("empty_column", True)
            assert all(at.columns.count(()) > 1 for each, at in advised if each.to == played.to)
        case Fault.COLUMN_TAKEN:
            assert (played.to, all(after.columns)) == ("empty_column", True)
            assert other in sent("empty_column")
            assert played.card not in sent("empty_column")
        case Fault.PLACE_TAKEN:
            assert other != played.card
            assert (other, played.onto) in laid(steps)
        case Fault.BURIED:
            index, card = int(move.target) - 1, Card.parse(other)
            assert card in position.columns[index]
            assert any(card not in at.columns[index] for at in trail[: shown + 1])
            assert played.onto not in [each.onto for each in steps]
        case Fault.SPLIT_RUN:
            column = next(each for each in position.columns if Card.parse(played.card) in each)
            assert {other, played.card} <= set(map(str, run_at_end(column)))
            assert (mistake.later.card, mistake.later in whole) == (other, True)
        case Fault.NEEDLESS_MOVE:
            assert played not in whole
        case Fault.WRONG_ORDER:
            assert played != whole[0]
            assert played in whole
        case _:
            assert is_idle or mistake.fault is None

    if mistake.stays:
        carried = itertools.chain(*map(Position.cards_moved, trail, line))
        assert Card.parse(played.card) not in carried

    goal = mistake.better and mistake.better.goal
    if mistake.contrast == Contrast.LATER and shown <= 3:
        assert not any(has(state, goal) for state in plain.within(after, shown - 1))
        return Contrast.LATER
    if mistake.contrast == Contrast.NEVER and reach(after).positions < SMALL_ENOUGH:
        assert not any(has(state, goal) for state in plain.within(after))
        return Contrast.NEVER
    return None


def test_why_a_game_was_lost_and_why_the_better_move_works(losses):
    seen, explained = Counter(), 0
    for position, move in losses:
        mistake, line, dead_end = explain_loss(position, move, short_line(position))
        seen[check_mistake(position, move, mistake, line)] += 1
        explained += bool(mistake.fault and dead_end and dead_end.never_uncovered)
        seen[mistake.fault] += 1
        assert plain.state_of(position.after(line[:2])) != plain.state_of(position)
        if dead_end and dead_end.positions < SMALL_ENOUGH:
            states = plain.within(position.play(move))
            assert len(states) == dead_end.positions
            assert not any(map(plain.is_won, states))
            for card in map(Card.parse, dead_end.never_uncovered):
                assert all(any(card in each[:-1] for each in state[0]) for state in states)
            assert dead_end.no_empty_column == all(all(state[0]) for state in states)
            assert dead_end.no_free_cell == all(len(state[1]) == 4 for state in states)
            seen[dead_end.no_empty_column, dead_end.no_free_cell] += 1
    assert any(seen[False, no_free_cell] for no_free_cell in (False, True))
    assert explained >= 0.9 * len(losses) > 20
    assert {Fault.NO_CELL_BACK, Contrast.NEVER, (True, True), (True, False)} <= set(seen)


def test_each_kind_of_fault_is_true_of_the_move_and_not_of_the_advice(positions):
    seen, chance = Counter(), random.Random(1)
    for position in positions:
        line = short_line(position)
        others = [
            move for move, after in choices(position).items() if after != position.play(line[0])
        ]
        homeward = [move for move in others if move.target == "h"]
        idle = {move.source.isalpha(): move for move in idle_moves(position)}.values()
        for move in {*homeward, *idle, *chance.sample(others, min(len(others), 2))}:
            if len(short_line(position.play(move))) >= len(line):
                mistake, better, _ = explain_cost(position, move, line)
                assert len(better) == len(line)
                seen.update([mistake.fault, check_mistake(position, move, mistake, better)])
    of_stretches = {Fault.CIRCLE, Fault.NEEDLESS_UNDO, Fault.FALSE_START}
    assert set(Fault) - set(seen) <= {Fault.NO_CELL_BACK, *of_stretches}
    assert seen[Contrast.LATER] > 20


def test_a_run_of_another_length_is_another_move():
    start = Deal(14).layout().settled()
    whole = short_line(start)
    position, line = start.after(whole[:-8]), whole[-8:]
    later = set(map(CardMove.of, position.trail(line), line))
    alike, checked = {replace(each, count=0) for each in later}, 0
    for move in choices(position):
        played = CardMove.of(position, move)
        if played not in later and replace(played, count=0) in alike:
            mistake, better, _ = explain_cost(position, move, line)
            check_mistake(position, move, mistake, better)
            checked += mistake.fault == Fault.NEEDLESS_MOVE
    assert checked


def test_a_purpose_is_reached_by_its_steps_and_the_first_step_serves_it(positions):
    aims, reordered = set(), 0
    for position in positions:
        given = solve(position).line
        plan, line = purpose(position, given)
        check_plan(position, plan, line)
        assert len(line) == len(given)
        aims.add(plan.goal.aim)
        reordered += line != given
        if plan.goal.aim == Aim.HOME:
            assert plan.goal.card not in free_cards(position)
    assert aims == set(Aim)
    assert reordered > 10


def test_few_moves_keep_the_win_where_one_is_praised_for_that(losses):
    praised = 0
    for start, _ in losses:
        line = solve(start).line[:8]
        for position, move in zip(start.trail(line), line, strict=False):
            if few := few_keep_the_win(position, move):
                afters = choices(position).values()
                assert set(map(plain.state_of, afters)) == plain.following(plain.state_of(position))
                lost = [each for each in afters if solve(each).verdict == Verdict.LOST]
                assert (few.choices, few.as_good) == (len(afters), len(afters) - len(lost))
                assert 2 * few.as_good < few.choices
                for after in (each for each in lost if reach(each).positions < SMALL_ENOUGH):
                    assert not any(map(plain.is_won, plain.within(after)))
                praised += 1
    assert praised > 2


def test_no_other_move_is_as_short_where_one_is_praised_for_that():
    answers = Counter()
    for start in (Deal(number).layout().settled() for number in range(1, 21)):
        line = short_line(start)
        position = start.after(line[:-3])
        afters = plain.following(plain.state_of(position))
        as_short = sum(plain.wins_within(after, 2) for after in afters)
        few = none_is_as_short(position, line[-3], 2)
        assert few == ((len(afters), 1) if as_short == 1 else None)
        answers[few is None] += 1
    assert min(answers[True], answers[False]) > 1


def has_no_win_within(position, moves):
    """Plain search is too slow for a long line. The exact search has its own test against it."""
    if moves <= PLAIN_DEPTH:
        return not plain.wins_within(plain.state_of(position), moves)
    return win_within(position, moves, Budget()).verdict == Verdict.LOST


def test_each_cost_in_a_win_is_real_and_so_is_never_lost(monkeypatch, lost_game):
    # With less search, some costs are proved only in part, or not at all.
    monkeypatch.setattr("solver.analysis.review.THOROUGH", Effort(30, 120_000, 5))
    checked = Counter()
    games = [(endgame(seed, 6, 1, 8), []) for seed in range(16)]
    games += [(Deal(number).layout(), []) for number in range(1, 5)]
    games += [(Deal.parse(lost_game["deal"]).layout(), [*lost_game["moves"], "restart"])]
    for seed, (start, opening) in enumerate(games):
        actions = opening + careless_win(start, seed)
        log = [(action, 1000 * seq) for seq, action in enumerate(actions)]
        turns, found = list(replay(start, log)), review(start, log)
        kept = kept_turns(turns)
        for moment in found.moments:
            turn, remark = turns[moment.seq - 1], moment.remark
            moves = remark.moves or 1
            if remark.code in (Code.COST_MOVES, Code.COST_EXACTLY):
                left = len(moment.line) - moves + remark.extra_moves - 1
                assert turn.before.after(moment.line).is_won
                assert has_no_win_within(kept[turn.depth + moves - 2].after, left)
                if remark.code == Code.COST_EXACTLY:
                    assert not has_no_win_within(turn.after, left + 1)
                    assert has_no_win_within(turn.before, len(moment.line) - 1)
                checked["by plain search"] += left <= PLAIN_DEPTH
            elif remark.code == Code.CIRCLE:
                end = kept[turn.depth + moves - 2].after
                assert plain.state_of(turn.before) == plain.state_of(end)
            checked[remark.code] += 1
        for turn in turns if found.grade.never_lost else ():
            assert turn.after.after(found.grade.needed[turn.seq].line).is_won
        if found.grade.never_lost is False:
            lost = turns[found.grade.losing_moves[0] - 1]
            assert not any(map(plain.is_won, plain.within(lost.after)))
        checked[found.grade.never_lost] += 1
    assert {Code.COST_EXACTLY, Code.SEEMS_SLOW, Code.CIRCLE, True, False} <= set(checked)
    assert checked["by plain search"] > 3


def fidgety_win(start, chance):
    """A win with idle moves, moves there and back, and undos that are redone wholly or in part."""
    play, actions = Play(start), []

    def do(*more):
        for action in map(str, more):
            play.do(action)
            actions.append(action)

    while not play.position.is_won:
        before, roll = play.position, chance.random()
        if roll < 0.1 and (idle := idle_moves(before)):
            do(chance.choice(idle))
        elif roll < 0.25 and (undone := play.line[-chance.randint(1, 3) :]):
            do(*[UNDO] * len(undone), *undone[: chance.randint(1, 3)])
        elif roll < 0.3:
            do(careless_move(before, chance))
            if solve(play.position).verdict == Verdict.LOST or roll < 0.27:
                do(*[UNDO] * (not play.position.is_won))
        else:
            do(short_line(before)[0])
            after, was = play.position, plain.state_of(before)
            back = [each for each, to in choices(after).items() if plain.state_of(to) == was]
            do(*back[: roll < 0.7])
    return actions


def check_going_back(turns, moment):
    """What was given up was never reached again, and all that was taken back is counted."""
    earlier, later = turns[: moment.seq - 1], turns[moment.seq - 1 :]
    stood, remark = kept_turns(earlier), moment.remark
    *_, last = itertools.takewhile(lambda turn: not is_move(turn.action), later)
    assert remark.extra_moves == len(stood) - last.depth >= remark.moves > 0
    if remark.code == Code.FALSE_START:
        reached = {plain.state_of(turn.after) for turn in later if is_move(turn.action)}
        assert not reached & {plain.state_of(turn.after) for turn in stood[-remark.moves :]}
    else:
        assert remark.moves == remark.extra_moves
        assert later[0].before.after(moment.line).is_won


def check_praise(turns, moment):
    """The game never came back to where it had been before the move."""
    kept, depth = kept_turns(turns), turns[moment.seq - 1].depth
    states = [plain.state_of(each) for each in (kept[0].before, *(turn.after for turn in kept))]
    assert not set(states[:depth]) & set(states[depth:])


def test_idle_moves_undos_and_redos_are_told_truly(monkeypatch):
    monkeypatch.setattr("solver.analysis.review.THOROUGH", Effort(20, 60_000, 5))
    monkeypatch.setattr("solver.analysis.faults._MOST_KINDS", len(Fault))
    seen = Counter()
    for seed in (*range(10), 55, 85):  # In the last two, a move in a circle looks worth praise.
        start = replace(Deal(seed + 1).layout(), cells=(None,) * 3).settled()
        start = start.after(short_line(start)[:-22])
        log = [(action, 0) for action in fidgety_win(start, random.Random(seed))]
        turns = list(replay(start, log))
        for moment in review(start, log).moments:
            turn, remark = turns[moment.seq - 1], moment.remark
            if moment.kind == MomentKind.TOOK_BACK:
                check_going_back(turns, moment)
            elif moment.kind == MomentKind.GOOD_MOVE:
                check_praise(turns, moment)
            elif remark.code == Code.CIRCLE:
                end = kept_turns(turns)[turn.depth + remark.moves - 2].after
                assert plain.state_of(turn.before) == plain.state_of(end)
            elif remark.code == Code.TOOK_LAST_CELL:
                assert (all(turn.before.cells), all(turn.after.cells)) == (False, True)
            elif remark.code == Code.SMALL_CARD:
                assert turn.after.columns.count(()) < turn.before.columns.count(())
            elif remark.mistake:
                check_mistake(turn.before, Move.parse(turn.action), remark.mistake, moment.line)
            seen.update([remark.code, moment.kind])
    assert {Code.FALSE_START, Code.NEEDLESS_UNDO, Code.CIRCLE, MomentKind.GOOD_MOVE} <= set(seen)

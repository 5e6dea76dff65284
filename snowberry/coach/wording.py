"""Every sentence that the coach says."""

from collections.abc import Sequence
from typing import NamedTuple

from game import Card
from solver.analysis.mistakes import Contrast, Fault, Mistake
from solver.analysis.plans import Aim, Gain, Step
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark

_SENTENCES = {
    Code.NEXT_MOVE: "Move {move}.",
    Code.NO_WIN_LEFT: "No win is left from here.",
    Code.CANNOT_TELL: "The solver cannot tell whether this position can still be won.",
    Code.WON: "Every card is home. Well played.",
    Code.WON_ON_HINTS: "Every card is home, and every move was a hint. Now try one on your own.",
    Code.WON_IN_PAR: "Every card is home, in no more moves than par. Very well played.",
    Code.STILL_WINNABLE: "This game can still be won. Keep going.",
    Code.ENDED_WINNABLE: "A win was still open when this game ended.",
    Code.DEAL_UNWINNABLE: "This deal cannot be won by anyone. Nothing you did lost it.",
    Code.START_UNWINNABLE: "This game could not be won from its start. Nothing you did lost it.",
    Code.LOSING_MOVE_UNKNOWN: "No win is left from here. Which move lost it is not known.",
    Code.OUT_OF_BUDGET: (
        "Whether this position can be won is not known: the search ran out of room."
    ),
    Code.NOT_REVIEWED: "The coach could not tell whether this game can be won.",
    Code.CLOSED_LAST_WAY: "{blame}",
    Code.WENT_BACK: "{blame} No win was left, and you did well to go back.",
    Code.COST_MOVES: "{blame} That cost at least {extra}.{habit}",
    Code.SLOW_STRETCH: "Over the next {moves} you fell at least {extra} behind the shortest way.",
    Code.CIRCLE: "You spent {moves} here, and the cards ended as they began.{habit}",
    Code.NEEDLESS_UNDO: "You took back {moves}, with a win still open.{habit}",
    Code.NEEDLESS_RESTART: "You restarted after {moves}, with a win still open.{habit}",
    Code.FALSE_START: "You spent {moves} on a way that you then gave up.{habit}",
    Code.KEPT_THE_WIN: (
        "Well found: moving {move} kept the win open. Of your {choices} choices, {losing} lost it."
    ),
    Code.FOUND_THE_SHORTEST: (
        "Well found: of your {choices} choices, moving {move} was the quickest way to win.{goal}"
    ),
    Code.LONG_THINK: "You thought for {seconds} seconds before moving {move}.",
    Code.TOOK_LAST_CELL: "Parking {move.what} filled your last cell, and the win stayed open.",
    Code.SMALL_CARD: "An empty column went to {move.what}, and the win stayed open.",
}


class _Teaching(NamedTuple):
    name: str
    blame: str
    rule: str


_FAULTS = {
    Fault.HOME_TOO_SOON: _Teaching(
        "Sending a card home too soon",
        "You sent {move.what} home while it was needed to hold {card}.",
        "Keep a card on the table while a lower card of the other colour may need to lie on it.",
    ),
    Fault.HOME_BY_HAND: _Teaching(
        "Sending cards home by hand",
        "You sent {move.what} home yourself, where it could have waited and gone for free.",
        "Cards go home by themselves once it is safe. Send one early only when it is in the way.",
    ),
    Fault.LAST_CELL: _Teaching(
        "Taking the last free cell",
        "Parking {move.what} took your last free cell.",
        "Before you take the last cell, look for a move that needs none.",
    ),
    Fault.NO_CELL_BACK: _Teaching(
        "Filling the cells with no way out",
        "After you parked {move.what}, there was no {quick}way to get a cell back.",
        "Spend the last cell only when you can see how you will get one back.",
    ),
    Fault.PARKED_HOLDER: _Teaching(
        "Parking a card that could hold another",
        "You parked {move.what} while it was needed to hold {card}.",
        "Nothing can lie on a card in a cell. Before you park one, see what it could hold.",
    ),
    Fault.WRONG_CARD_PARKED: _Teaching(
        "Parking the wrong card",
        "You parked the wrong card: {move.what} did not need a cell yet.",
        "Choose the card that you want to reach, and park only what is in its way.",
    ),
    Fault.NEEDLESS_PARKING: _Teaching(
        "Parking a card without need",
        "Parking {move.what} spent a cell, when you could have gone on without one.",
        "Look for a move between the columns before you reach for a cell.",
    ),
    Fault.SMALL_CARD: _Teaching(
        "A small card in an empty column",
        "You gave an empty column to {move.what}, and little can be built on it.",
        "Give an empty column to a high card, which can hold a long run.",
    ),
    Fault.LAST_COLUMN: _Teaching(
        "Filling the last empty column",
        "Moving {move.what} filled your last empty column.",
        "An empty column doubles the run that you can move. Fill it only when you must.",
    ),
    Fault.COLUMN_TAKEN: _Teaching(
        "The wrong card in an empty column",
        "You gave your last empty column to {move.what}, when {card} needed it.",
        "Try each card in an empty column in your head, and choose the one that frees the most.",
    ),
    Fault.PLACE_TAKEN: _Teaching(
        "Taking a place that another card needed",
        "Moving {move} took the place that {card} needed.",
        "When two cards fit the same place, give it to the one whose move frees more.",
    ),
    Fault.BURIED: _Teaching(
        "Building over a card that you need",
        "Moving {move.what} buried {card}, which needed to come out first.",
        "Before you build on a column, look at what you still have to dig out of it.",
    ),
    Fault.NEEDLESS_MOVE: _Teaching(
        "Moves that were not needed",
        "Moving {move} was not needed: the game could be won without it.",
        "That a move fits is no reason to make it. Ask first what it frees.",
    ),
    Fault.WRONG_ORDER: _Teaching(
        "A good move made too soon",
        "Moving {move} came too soon: the better way makes that move later.",
        "When you see several useful moves, first make the one that would be blocked otherwise.",
    ),
    Fault.IDLE_MOVE: _Teaching(
        "Moves that change nothing",
        "Moving {move.what} changed nothing: its new place is no better than its old one.",
        "One cell or empty column is as good as another, and a move between them still counts.",
    ),
    Fault.CIRCLE: _Teaching(
        "Going in circles",
        "",
        "When you are stuck, choose the lowest buried card and count what lies on it.",
    ),
    Fault.NEEDLESS_UNDO: _Teaching(
        "Going back when a win was open",
        "",
        "Moves that you take back still count. Look for a way on before you go back.",
    ),
    Fault.FALSE_START: _Teaching(
        "Trying moves and taking them back",
        "",
        "Moves that you take back still count, so try a way in your head before you play it.",
    ),
}

_WORKING_ON = {
    Aim.HOME: "freeing {card}",
    Aim.COLUMN: "emptying the column that holds {card}",
    Aim.CELL: "getting {card} out of its cell",
}
_ACHIEVES = {
    Aim.HOME: "gets {card} home",
    Aim.COLUMN: "empties a column",
    Aim.CELL: "frees a cell",
}
_CONTRASTS = {
    None: "",
    Contrast.NEVER: " After your move, that could never happen.",
    Contrast.LATER: " After your move, that could not be done as quickly.",
}
_MOST_NAMED = 3


def word(remark: Remark | None) -> str:
    if remark is None:
        return ""
    times = "twice" if remark.times == 2 else f"{remark.times} times"
    in_all = _moves(remark.extra_in_all)
    habit = f" This kind of mistake came {times}, and cost at least {in_all} in all."
    return _SENTENCES[remark.code].format(
        move=remark.move,
        blame=_blame(remark),
        extra=_moves(remark.extra_moves),
        moves=_moves(remark.moves),
        choices=remark.moves,
        losing=remark.moves - remark.times,
        habit=habit if remark.times > 1 else "",
        goal=f" It works on {_working_on(remark.goal)}." if remark.goal else "",
        seconds=remark.seconds,
    )


def _blame(remark: Remark) -> str:
    mistake = remark.mistake
    if mistake is None or mistake.fault is None:
        move = mistake.move if mistake else remark.move
        verdict = "was slow" if remark.code == Code.COST_MOVES else "closed the last way through"
        return f"Moving {move} {verdict}."
    return _FAULTS[mistake.fault].blame.format(
        move=mistake.move,
        card=mistake.card and _the(mistake.card),
        quick="" if mistake.contrast == Contrast.NEVER else "quick ",
    )


def name_of(fault: Fault) -> str:
    return _FAULTS[fault].name


def rule_for(fault: Fault | None) -> str:
    return _FAULTS[fault].rule if fault else ""


def purpose(goal: Gain | None, is_circling: bool) -> str:
    aim = f"Work on {_working_on(goal)}." if goal else "Send the last cards home."
    return f"You are going in circles. {aim}" if is_circling else aim


def advice(remark: Remark | None) -> str:
    """What the better way gains, that the move played did not."""
    if remark and remark.code == Code.SLOW_STRETCH and remark.goal:
        return f"The shortest way found starts by {_working_on(remark.goal)}."
    mistake = remark and remark.mistake
    if not (remark and mistake and mistake.better):
        return ""
    goal, steps = mistake.better.goal, mistake.better.steps
    merit = "been quicker" if remark.code == Code.COST_MOVES else "kept the game open"
    better = f"Moving {steps[0].move} would have {merit}"
    if mistake.fault == Fault.HOME_BY_HAND:
        return f"{better}, and {mistake.move.what} would have gone home later by itself."
    gain = _ACHIEVES[goal.aim].format(card=_the(goal.card))
    when = f"in {len(steps)} moves" if steps[1:] else "at once"
    is_plain = mistake.contrast == Contrast.LATER and not steps[1:]
    contrast = "" if is_plain else _CONTRASTS[mistake.contrast]
    return f"{better}: that way {gain} {when}.{contrast}"


def steps(mistake: Mistake | None) -> list[str]:
    plan = mistake.better if mistake else None
    return [_step(step, plan.goal) for step in plan.steps] if plan else []


def _step(step: Step, goal: Gain) -> str:
    move = f"Park {step.move.what}" if step.move.to == "cell" else f"Move {step.move}"
    if step.uncovers:
        move += f", to uncover {_the(step.uncovers)}"
    elif step.holds:
        move += f", where it can hold {_the(step.holds)}"
    said = [f"{move}."]
    gains = sorted(step.gains, key=lambda gain: gain != goal)
    home = [gain.card for gain in gains if gain.aim == Aim.HOME]
    aims = {gain.aim for gain in gains if gain == goal or len(home) <= _MOST_NAMED}
    if home := [card for card in home if (card, "home") != (step.move.card, step.move.to)]:
        said.append(f"{_capital(_listed(home))} {'go' if home[1:] else 'goes'} home.")
    if Aim.COLUMN in aims:
        said.append("That empties a column.")
    if Aim.CELL in aims:
        said.append("A cell is free again.")
    return " ".join(said)


def dead_end(found: DeadEnd, *, has_losing_move: bool = True) -> str:
    facts = []
    if found.never_uncovered:
        facts.append(f"{_listed(found.never_uncovered, most=4)} can never be uncovered")
    if found.no_free_cell and found.no_empty_column:
        facts.append("no cell can be freed and no column emptied")
    elif found.no_free_cell or found.no_empty_column:
        facts.append("no cell can be freed" if found.no_free_cell else "no column can be emptied")
    first, *rest = facts or ["some cards never get home"]
    if found.positions == 1:
        when = "After the losing move" if has_losing_move else "From here"
        return f"{when} nothing useful can be played, so {first}."
    since = "After the losing move" if has_losing_move else "Whatever is played"
    return " ".join([f"{since}, {first}.", *(f"{_capital(x)}." for x in rest)])


def _working_on(goal: Gain) -> str:
    return _WORKING_ON[goal.aim].format(card=_the(goal.card))


def _the(card: str) -> str:
    return f"the {Card.parse(card).name}"


def _listed(cards: Sequence[str], most: int = _MOST_NAMED) -> str:
    names = [_the(card) for card in cards]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more cards"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else names[0]


def _moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]

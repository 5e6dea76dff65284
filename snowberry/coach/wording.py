"""Every sentence that the coach says."""

from collections.abc import Sequence

from game.cards import the_card
from game.words import CardMove, the_cards, the_move
from snowberry.coach.teachings import TEACHINGS
from snowberry.platform.wording import Phrase, move_count, phrase, sentences, t
from solver.analysis.mistakes import Contrast, Fault, Mistake
from solver.analysis.plans import Aim, Gain, Step
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark

_SENTENCES = {
    Code.NEXT_MOVE: phrase("Move {move}."),
    Code.NO_WIN_LEFT: phrase("No win is left from here."),
    Code.CANNOT_TELL: phrase("The solver cannot tell whether this position can still be won."),
    Code.WON: phrase("Every card is home. Well played."),
    Code.WON_ON_HINTS: phrase(
        "Every card is home, and every move was a hint. Now try one on your own."
    ),
    Code.WON_IN_PAR: phrase("Every card is home, in no more moves than par. Very well played."),
    Code.STILL_WINNABLE: phrase("This game can still be won. Keep going."),
    Code.ENDED_WINNABLE: phrase("A win was still open when this game ended."),
    Code.DEAL_UNWINNABLE: phrase("This deal cannot be won by anyone. Nothing you did lost it."),
    Code.START_UNWINNABLE: phrase(
        "This game could not be won from its start. Nothing you did lost it."
    ),
    Code.LOSING_MOVE_UNKNOWN: phrase("No win is left from here. Which move lost it is not known."),
    Code.OUT_OF_BUDGET: phrase(
        "Whether this position can be won is not known: the search ran out of room."
    ),
    Code.NOT_REVIEWED: phrase("The coach could not tell whether this game can be won."),
    Code.WENT_BACK: phrase("No win was left, and you did well to go back."),
    Code.COST_MOVES: phrase("That cost at least {extra}."),
    Code.SLOW_STRETCH: phrase(
        "Over the next {moves} you fell at least {extra} behind the shortest way."
    ),
    Code.CIRCLE: phrase("You spent {moves} here, and the cards ended as they began."),
    Code.NEEDLESS_UNDO: phrase("You took back {moves}, with a win still open."),
    Code.NEEDLESS_RESTART: phrase("You restarted after {moves}, with a win still open."),
    Code.FALSE_START: phrase("You spent {moves} on a way that you then gave up."),
    Code.KEPT_THE_WIN: phrase(
        "Well found: moving {move} kept the win open. Of your {choices}, {losing} lost it."
    ),
    Code.FOUND_THE_SHORTEST: phrase(
        "Well found: of your {choices}, moving {move} was the quickest way to win."
    ),
    Code.LONG_THINK: phrase("You thought for {seconds} before moving {move}."),
    Code.TOOK_LAST_CELL: phrase("Parking {cards} filled your last cell, and the win stayed open."),
    Code.SMALL_CARD: phrase("An empty column went to {cards}, and the win stayed open."),
}
_BLAMING = {Code.CLOSED_LAST_WAY, Code.WENT_BACK, Code.COST_MOVES}
_HABITS = {
    Code.COST_MOVES,
    Code.CIRCLE,
    Code.NEEDLESS_UNDO,
    Code.NEEDLESS_RESTART,
    Code.FALSE_START,
}

_TASKS = {
    Aim.HOME: phrase("freeing {card}"),
    Aim.COLUMN: phrase("emptying the column that holds {card}"),
    Aim.CELL: phrase("getting {card} out of its cell"),
}
_GAINS = {
    Aim.HOME: phrase("that way gets {card} home {when}"),
    Aim.COLUMN: phrase("that way empties a column {when}"),
    Aim.CELL: phrase("that way frees a cell {when}"),
}
_MOST_NAMED = 3


def word(remark: Remark | None) -> str:
    if remark is None:
        return ""
    if remark.code == Code.AS_WRITTEN:
        return remark.sentence
    blame = _blame(remark) if remark.code in _BLAMING else ""
    if remark.code == Code.CLOSED_LAST_WAY:
        return blame
    said = t(
        _SENTENCES[remark.code],
        **_named(remark.move),
        extra=move_count(remark.extra_moves),
        moves=move_count(remark.moves),
        choices=phrase(("{count} choice", "{count} choices"), count=remark.moves),
        losing=remark.moves - remark.times,
        seconds=phrase(("{count} second", "{count} seconds"), count=remark.seconds),
    )
    if remark.code == Code.FOUND_THE_SHORTEST and remark.goal:
        return sentences(said, t("It works on {task}.", task=_task(remark.goal)))
    return sentences(blame, said, _habit(remark))


def _blame(remark: Remark) -> str:
    mistake = remark.mistake
    named = _named(mistake.move if mistake else remark.move)
    if mistake and mistake.fault == Fault.NO_CELL_BACK and mistake.contrast == Contrast.NEVER:
        return t("After you parked {cards}, there was no way to get a cell back.", **named)
    if mistake and mistake.fault:
        blame = TEACHINGS[mistake.fault].blame
        return t(blame, **named, card=mistake.card and the_card(mistake.card)) if blame else ""
    if remark.code == Code.COST_MOVES:
        return t("Moving {move} was slow.", **named)
    return t("Moving {move} closed the last way through.", **named)


def _habit(remark: Remark) -> str:
    if remark.code not in _HABITS or remark.times < 2:
        return ""
    many = phrase(("{count} time", "{count} times"), count=remark.times)
    return t(
        "This kind of mistake came {often}, and cost at least {moves} in all.",
        often=phrase("twice") if remark.times == 2 else many,
        moves=move_count(remark.extra_in_all),
    )


def name_of(fault: Fault) -> str:
    return t(TEACHINGS[fault].name)


def rule_for(fault: Fault | None) -> str:
    return t(TEACHINGS[fault].rule) if fault else ""


def purpose(goal: Gain | None, is_circling: bool) -> str:
    aim = t("Work on {task}.", task=_task(goal)) if goal else t("Send the last cards home.")
    return sentences(t("You are going in circles."), aim) if is_circling else aim


def advice(remark: Remark | None) -> str:
    """Says what the better way gains, that the move played did not."""
    if remark and remark.code == Code.SLOW_STRETCH and remark.goal:
        return t("The shortest way found starts by {task}.", task=_task(remark.goal))
    mistake = remark and remark.mistake
    if not (remark and mistake and mistake.better):
        return remark.advice if remark else ""
    goal, steps = mistake.better.goal, mistake.better.steps
    move, is_slow = the_move(steps[0].move), remark.code == Code.COST_MOVES
    if mistake.fault == Fault.HOME_BY_HAND:
        gain = phrase("{card} would have gone home later by itself", card=the_cards(mistake.move))
        if is_slow:
            return t("Moving {move} would have been quicker, and {gain}.", move=move, gain=gain)
        return t("Moving {move} would have kept the game open, and {gain}.", move=move, gain=gain)
    later = phrase(("in {count} move", "in {count} moves"), count=len(steps))
    when = later if steps[1:] else phrase("at once")
    gain = phrase(_GAINS[goal.aim], card=the_card(goal.card), when=when)
    if is_slow:
        better = t("Moving {move} would have been quicker: {gain}.", move=move, gain=gain)
    else:
        better = t("Moving {move} would have kept the game open: {gain}.", move=move, gain=gain)
    if mistake.contrast == Contrast.NEVER:
        return sentences(better, t("After your move, that could never happen."))
    if mistake.contrast == Contrast.LATER and steps[1:]:
        return sentences(better, t("After your move, that could not be done as quickly."))
    return better


def steps(mistake: Mistake | None) -> list[str]:
    plan = mistake.better if mistake else None
    return (
        [sentences(_order(step), *_gains(step, plan.goal)) for step in plan.steps] if plan else []
    )


def _order(step: Step) -> str:
    named = _named(step.move)
    if card := step.uncovers or step.holds:
        named["card"] = the_card(card)
    if step.move.to == "cell":
        if step.uncovers:
            return t("Park {cards}, to uncover {card}.", **named)
        return t("Park {cards}.", **named)
    if step.uncovers:
        return t("Move {move}, to uncover {card}.", **named)
    if step.holds:
        return t("Move {move}, where it can hold {card}.", **named)
    return t("Move {move}.", **named)


def _gains(step: Step, goal: Gain) -> list[str]:
    said = []
    gains = sorted(step.gains, key=lambda gain: gain != goal)
    home = [gain.card for gain in gains if gain.aim == Aim.HOME]
    aims = {gain.aim for gain in gains if gain == goal or len(home) <= _MOST_NAMED}
    if home := [card for card in home if (card, "home") != (step.move.card, step.move.to)]:
        cards = _listed(home, _MOST_NAMED)
        said.append(t(("{cards} goes home.", "{cards} go home."), cards=cards, count=len(home)))
    if Aim.COLUMN in aims:
        said.append(t("That empties a column."))
    if Aim.CELL in aims:
        said.append(t("A cell is free again."))
    return said


def dead_end(found: DeadEnd, *, has_losing_move: bool = True) -> str:
    fact, *rest = _facts(found) or [phrase("some cards never get home")]
    if found.positions == 1 and has_losing_move:
        return t("After the losing move nothing useful can be played, so {fact}.", fact=fact)
    if found.positions == 1:
        return t("From here nothing useful can be played, so {fact}.", fact=fact)
    more = [t("{fact}.", fact=each) for each in rest]
    if has_losing_move:
        return sentences(t("After the losing move, {fact}.", fact=fact), *more)
    return sentences(t("Whatever is played, {fact}.", fact=fact), *more)


def _facts(found: DeadEnd) -> list[Phrase]:
    facts = []
    if buried := found.never_uncovered:
        never = phrase(("{cards} can never be uncovered", "{cards} can never be uncovered"))
        facts.append(phrase(never, cards=_listed(buried, 4), count=len(buried)))
    if found.no_free_cell and found.no_empty_column:
        facts.append(phrase("no cell can be freed and no column emptied"))
    elif found.no_free_cell:
        facts.append(phrase("no cell can be freed"))
    elif found.no_empty_column:
        facts.append(phrase("no column can be emptied"))
    return facts


def _named(move: CardMove | None) -> dict[str, Phrase]:
    return {"move": the_move(move), "cards": the_cards(move)} if move else {}


def _task(goal: Gain) -> Phrase:
    return phrase(_TASKS[goal.aim], card=the_card(goal.card))


def _listed(cards: Sequence[str], most: int) -> list[Phrase]:
    names = [the_card(card) for card in cards]
    if len(names) > most:
        more = len(names) - most + 1
        names[most - 1 :] = [phrase(("{count} more card", "{count} more cards"), count=more)]
    return names

"""Every sentence that the coach says."""

from collections.abc import Sequence

from game.cards import the_card
from game.words import CardMove, the_cards, the_move
from snowberry.coach.teachings import TEACHINGS
from snowberry.platform.wording import Phrase, move_count, phrase, sentences, t
from solver.analysis.mistakes import MOST_STEPS, Contrast, Fault, Mistake
from solver.analysis.moments import MomentKind
from solver.analysis.plans import Aim, Gain, Plan, Step
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Code, Remark
from solver.analysis.stretches import LEADING, Stretch, costliest_first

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
    Code.ENDED_WINNABLE: phrase("You could still have won when this game ended."),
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
    Code.COST_EXACTLY: phrase("That cost {extra}."),
    Code.SEEMS_SLOW: phrase("That seems to have cost {extra}."),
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
    Code.TOOK_LAST_CELL: phrase("Parking {cards} filled your last cell."),
    Code.SMALL_CARD: phrase("An empty column went to {cards}."),
}
_SLOW = {Code.COST_MOVES, Code.COST_EXACTLY, Code.SEEMS_SLOW}
_BLAMING = {Code.CLOSED_LAST_WAY, Code.WENT_BACK, *_SLOW}
_HABITS = {
    *_SLOW,
    Code.CIRCLE,
    Code.NEEDLESS_UNDO,
    Code.NEEDLESS_RESTART,
    Code.FALSE_START,
}

_HEADLINES = [
    (90, phrase("A very sharp win, close to the shortest.")),
    (80, phrase("A strong win, with only a few moves to save.")),
    (68, phrase("A good win, with some detours.")),
    (55, phrase("A fair win, but its detours were costly.")),
    (0, phrase("A win, but by a long way round.")),
]
"""Each is for a win of at least that accuracy."""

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
_MOST_LISTED = 12
_HABIT_FROM = 3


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
    if mistake and mistake.fault:
        card = mistake.card or _first_parked(mistake)
        said = _closer_blame(mistake) or TEACHINGS[mistake.fault].blame
        named |= {"card": the_card(card or mistake.move.card)}
        named |= {"later": the_move(mistake.later)} if mistake.later else {}
        return t(said, **named) if said else ""
    if remark.code in _SLOW:
        return t("Moving {move} was slow.", **named)
    return t("Moving {move} closed the last way through.", **named)


def _closer_blame(mistake: Mistake) -> Phrase | None:
    """Returns a sentence for this case of the mistake, where its kind's own would say less."""
    move, later, better = mistake.move, mistake.later, mistake.better
    match mistake.fault:
        case Fault.NO_CELL_BACK if mistake.contrast == Contrast.NEVER:
            return phrase("After you parked {cards}, there was no way to get a cell back.")
        case Fault.WRONG_CARD_PARKED if better and better.steps[0].move.to != "cell":
            return phrase("You parked {cards}, when {card} was about to need the cell.")
        case Fault.NEEDLESS_MOVE if mistake.stays:
            return phrase("You moved {move}, when it could have stayed until it went home.")
        case Fault.NEEDLESS_MOVE if later and (later.to, later.onto) == (move.to, move.onto):
            return TEACHINGS[Fault.WRONG_ORDER].blame
        case Fault.NEEDLESS_MOVE if better and later == better.steps[0].move:
            return phrase("You moved {move}, which was the wrong place for it.")
        case Fault.NEEDLESS_MOVE if later:
            return phrase("You moved {move}. It was better to wait, and later move {later}.")
    return None


def _first_parked(mistake: Mistake) -> str | None:
    """Release 2.0 stored the card that should have been parked only among the better steps."""
    better = mistake.better.steps if mistake.better else ()
    return next((step.move.card for step in better if step.move.to == "cell"), None)


def _habit(remark: Remark) -> str:
    if remark.code not in _HABITS or remark.times < _HABIT_FROM:
        return ""
    return t(
        "You made this kind of mistake {often}, for about {moves} in all.",
        often=_often(remark.times),
        moves=move_count(remark.extra_in_all),
    )


def _often(times: int) -> Phrase:
    few = {1: phrase("once"), 2: phrase("twice")}
    return few.get(times) or phrase(("{count} time", "{count} times"), count=times)


def headline(accuracy: int, stretches: Sequence[Stretch]) -> str:
    """Sums up a win that was over par."""
    verdict = t(next(said for least, said in _HEADLINES if accuracy >= least))
    losses = [each.lost for each in costliest_first(stretches)]
    if not losses:
        return verdict
    over, worst = move_count(sum(losses)), losses[:LEADING]
    if len(losses) == 1:
        where = t("You lost {over} against par, in one place.", over=over)
    elif worst == losses:
        where = t("You lost {over} against par, in {places} places.", over=over, places=len(worst))
    else:
        said = phrase("You lost {over} against par, {most} of them in {places} places.")
        where = t(said, over=over, most=sum(worst), places=len(worst))
    return sentences(verdict, where)


def risks(kinds: Sequence[MomentKind]) -> str:
    full, small = kinds.count(MomentKind.CELLS_FULL), kinds.count(MomentKind.SMALL_CARD)
    said = {"full": _often(full), "small": _often(small)}
    if full and small:
        both = phrase(
            "You filled every cell {full}, and gave an empty column to a small card {small}."
        )
        return t(both, **said)
    if small:
        return t("You gave an empty column to a small card {small}.", small=said["small"])
    return t("You filled every cell {full}.", full=said["full"]) if full else ""


def aim(plan: Plan, moves_to_win: int) -> str:
    """Says where a win begins, in a game that stopped short of it."""
    return t(
        "Aim at {task}, which takes {first}. The whole win takes {all}.",
        task=_task(plan.goal),
        first=move_count(len(plan.steps)),
        all=move_count(moves_to_win),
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
    move, is_slow = the_move(steps[0].move), remark.code in _SLOW
    if is_slow and len(steps) > MOST_STEPS:
        return t("Moving {move} would have been quicker, though that was hard to see.", move=move)
    later = phrase(("in {count} move", "in {count} moves"), count=len(steps))
    when = later if steps[1:] else phrase("at once")
    gain = phrase(_GAINS[goal.aim], card=the_card(goal.card), when=when)
    if is_slow:
        better = t("Moving {move} would have been quicker: {gain}.", move=move, gain=gain)
    else:
        better = t("Moving {move} would have kept the game open: {gain}.", move=move, gain=gain)
    if mistake.contrast == Contrast.NEVER:
        return sentences(better, t("After your move, that could never happen."))
    if mistake.contrast == Contrast.LATER and steps[1:] and not is_slow:
        return sentences(better, t("After your move, that could not be done as quickly."))
    return better


def steps(plan: Plan | None) -> list[str]:
    if plan is None:
        return []
    return [sentences(_order(step), *_gains(step, plan.goal)) for step in plan.steps[:_MOST_LISTED]]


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

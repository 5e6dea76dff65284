"""What the coach calls each kind of mistake, how it blames a move, and the rule that it gives."""

from typing import NamedTuple

from snowberry.platform.wording import Phrase, phrase
from solver.analysis.mistakes import Fault
from solver.analysis.puzzles import Theme


class Teaching(NamedTuple):
    name: Phrase
    blame: Phrase | None
    rule: Phrase
    lesson: str
    """The name of the lesson that teaches the rule, as in its address."""
    theme: Theme
    """The puzzles that practise it."""


TEACHINGS = {
    Fault.HOME_TOO_SOON: Teaching(
        phrase("Sending a card home too soon"),
        phrase("You sent {cards} home while it was needed to hold {card}."),
        phrase(
            "Keep a card on the table while a lower card of the other colour may need to lie on it."
        ),
        "patience",
        Theme.HOME,
    ),
    Fault.HOME_BY_HAND: Teaching(
        phrase("Sending cards home by hand"),
        phrase("You spent a move sending {cards} home, where it would have gone by itself."),
        phrase(
            "Cards go home by themselves once it is safe. "
            "Send one early only when it is in the way."
        ),
        "patience",
        Theme.HOME,
    ),
    Fault.LAST_CELL: Teaching(
        phrase("Taking the last free cell"),
        phrase("Parking {cards} took your last free cell."),
        phrase("Before you take the last cell, look for a move that needs none."),
        "unparking",
        Theme.CELLS,
    ),
    Fault.NO_CELL_BACK: Teaching(
        phrase("Filling the cells with no way out"),
        phrase("After you parked {cards}, there was no quick way to get a cell back."),
        phrase("Spend the last cell only when you can see how you will get one back."),
        "unparking",
        Theme.CELLS,
    ),
    Fault.PARKED_HOLDER: Teaching(
        phrase("Parking a card that could hold another"),
        phrase("You parked {cards} while it was needed to hold {card}."),
        phrase("Nothing can lie on a card in a cell. Before you park one, see what it could hold."),
        "cells",
        Theme.PARKING,
    ),
    Fault.WRONG_CARD_PARKED: Teaching(
        phrase("Parking the wrong card"),
        phrase("You parked {cards}, when the card to park was {card}."),
        phrase("Choose the card that you want to reach, and park only what is in its way."),
        "aces",
        Theme.PARKING,
    ),
    Fault.NEEDLESS_PARKING: Teaching(
        phrase("Parking a card without need"),
        phrase("You parked {cards}, when there was a way on without a cell."),
        phrase("Look for a move between the columns before you reach for a cell."),
        "cells",
        Theme.CELLS,
    ),
    Fault.SMALL_CARD: Teaching(
        phrase("A small card in an empty column"),
        phrase("You gave an empty column to {cards}, and little can be built on it."),
        phrase("Give an empty column to a high card, which can hold a long run."),
        "long-runs",
        Theme.COLUMNS,
    ),
    Fault.LAST_COLUMN: Teaching(
        phrase("Filling the last empty column"),
        phrase("Moving {cards} filled your last empty column."),
        phrase("An empty column doubles the run that you can move. Fill it only when you must."),
        "columns",
        Theme.COLUMNS,
    ),
    Fault.COLUMN_TAKEN: Teaching(
        phrase("The wrong card in an empty column"),
        phrase("You gave your last empty column to {cards}, when {card} was about to need it."),
        phrase(
            "Try each card in an empty column in your head, and choose the one that frees the most."
        ),
        "columns",
        Theme.COLUMNS,
    ),
    Fault.PLACE_TAKEN: Teaching(
        phrase("Taking a place that another card needed"),
        phrase("Moving {move} took the place that {card} needed."),
        phrase("When two cards fit the same place, give it to the one whose move frees more."),
        "long-runs",
        Theme.BUILDING,
    ),
    Fault.BURIED: Teaching(
        phrase("Building over a card that you need"),
        phrase("Moving {cards} buried {card}, which needed to come out first."),
        phrase("Before you build on a column, look at what you still have to dig out of it."),
        "aces",
        Theme.BUILDING,
    ),
    Fault.SPLIT_RUN: Teaching(
        phrase("Splitting a run"),
        phrase("Moving {cards} split a run, which could have moved whole with {card}."),
        phrase("A whole run moves in one move. Make room for it, rather than move it in pieces."),
        "runs",
        Theme.BUILDING,
    ),
    Fault.NEEDLESS_MOVE: Teaching(
        phrase("Moves that were not needed"),
        phrase("You moved {move}, which the better way never does."),
        phrase("That a move fits is no reason to make it. Ask first what it frees."),
        "planning",
        Theme.ORDER,
    ),
    Fault.WRONG_ORDER: Teaching(
        phrase("A good move made too soon"),
        phrase("Moving {move} was the right idea, but too soon."),
        phrase(
            "When you see several useful moves, first make the one that the others would block."
        ),
        "planning",
        Theme.ORDER,
    ),
    Fault.IDLE_MOVE: Teaching(
        phrase("Moves that change nothing"),
        phrase("Moving {cards} changed nothing: its new place is no better than its old one."),
        phrase(
            "One cell or empty column is as good as another, and a move between them still counts."
        ),
        "cells",
        Theme.CELLS,
    ),
    Fault.CIRCLE: Teaching(
        phrase("Going in circles"),
        None,
        phrase("When you are stuck, choose the lowest buried card and count what lies on it."),
        "aces",
        Theme.ORDER,
    ),
    Fault.NEEDLESS_UNDO: Teaching(
        phrase("Going back when a win was open"),
        None,
        phrase("Moves that you take back still count. Look for a way on before you go back."),
        "planning",
        Theme.ORDER,
    ),
    Fault.FALSE_START: Teaching(
        phrase("Trying moves and taking them back"),
        None,
        phrase(
            "Moves that you take back still count, so try a way in your head before you play it."
        ),
        "planning",
        Theme.ORDER,
    ),
}

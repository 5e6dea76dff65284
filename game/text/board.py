"""Board text: Freecell Solver's format, written one way and read as people save and type it.

- A card is `TS`, `10S`, `0S` or `S10`, in any case. Ranks may be 1 to 13, and suits symbols.
- The headers may be missing, or be `Founds:`, `FC:`, `Cells:` or Freecell Solver's display.
- Cards are parted by spaces, tabs, commas, semicolons or bars, with or without CSV's quotes.
- A line may have a label: a colon, `1.`, `Column 1:` or `Row 1:`.
- A blank line may be an empty column. A dash, an empty field or padding is an empty place.
- Titles, remarks, code fences and column numbers may stand around the cards.
- Two or three cells that end in a dash, as in `Freecells: 6S -`, are all the cells that there are.
  Any other board without a count has four, since other programs leave out the empty ones.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from game.cards import DECK, RANKS, SUITS, Card, card_name
from game.errors import BadBoard, quoted
from game.moves import CELLS
from game.phrases import Phrase, phrase
from game.position import Position
from game.text.layout import Assumption, Layout, Tableau
from game.text.lines import EMPTY_FIELD, TextLine, card_spelt, is_gap, split_lines

MOST_BYTES = 16 * 1024

_HEADER = re.compile(
    rf"(?:\s|{EMPTY_FIELD})*(?:(?P<home>FOUND(?:ATION)?S?)|(?:FREE ?)?CELLS|FC)"
    # A spreadsheet's label may have no colon. A title that starts with the same word has no card.
    rf"(?:\s*:|(?=\s*$| (?:{EMPTY_FIELD}|-|[0{RANKS}1]0?[{SUITS}]\b|[{SUITS}]-)))"
)
_FOUNDATION = re.compile(rf"([{SUITS}])-([{RANKS}]|[0-9]{{1,2}})")
_CELL_COUNT = re.compile(r"\(([0-9]) CELLS?\)")
_DISPLAYED_HOME = re.compile(rf"(?: ?\b[{SUITS}]-(?:10|[0{RANKS}])\b){{4}}\s*$")
_DISPLAYED_CELL = "---"


class Reading(NamedTuple):
    position: Position
    """As written, before settling."""
    assumptions: tuple[Assumption, ...]


class _Tally:
    """The line on which each card was seen, so that an error can name it."""

    def __init__(self) -> None:
        self._lines: dict[Card, int] = {}

    def read(self, word: str, line: TextLine) -> Card:
        card = card_spelt(word)
        if card is None:
            raise line.error(phrase("{text} is not a card."), text=quoted(word))
        if card in self._lines:
            twice = phrase("{card} is already on line {line}.")
            raise line.error(twice, card=_spelt_out(card), line=self._lines[card])
        self._lines[card] = line.number
        return card

    def check_complete(self) -> None:
        missing = [card for card in DECK if card not in self._lines]
        if len(missing) == len(DECK):
            raise BadBoard(
                phrase("There are no cards here. Write one column a line: 4C 2C 9C 8C QS 4S.")
            )
        if missing:
            first, last = min(self._lines.values()), max(self._lines.values())
            cards = [_spelt_out(card) for card in missing[:4]]
            if missing[4:]:
                cards.append(phrase("{more} more", more=len(missing) - 4))
            reason = phrase("Missing from lines {first} to {last}: {cards}.")
            raise BadBoard(phrase(reason, first=first, last=last, cards=cards))


def _spelt_out(card: Card) -> Phrase:
    return phrase("{letters} ({name})", letters=str(card), name=card_name(card))


def format_board(position: Position) -> str:
    ranks = dict(zip(SUITS, position.home, strict=True))
    cells = [str(card or "-") for card in position.cells]
    if len(cells) < len(CELLS):
        # Other programs leave out empty cells, so the entries alone do not give the count.
        cells.append("(1 cell)" if len(cells) == 1 else f"({len(cells)} cells)")
    lines = [
        "Foundations: " + " ".join(f"{suit}-{('0' + RANKS)[ranks[suit]]}" for suit in "HCDS"),
        " ".join(["Freecells:", *cells]),
        *(" ".join([":", *map(str, column)]) for column in position.columns),
    ]
    return "\n".join(lines) + "\n"


def parse_board(text: str, layout: Layout | None = None) -> Position:
    """The settled position that `text` shows. Raises `BadBoard`, naming the cause and its line.

    `layout` says whether the lines are "rows" or "columns". Without it, the cards decide.
    """
    return read_board(text, layout).position.settled()


def read_board(text: str, layout: Layout | None = None, first_line: int = 1) -> Reading:
    """Returns the board as written, and what was assumed. Errors count from `first_line`."""
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadBoard(phrase("A board is at most {most} KB of text.", most=MOST_BYTES // 1024))
    lines = split_lines(text, first_line)
    home_line, cells_line, rest = _take_headers(_with_display_as_headers(lines))
    body, labelled = _without_labels(_without_surroundings(rest))
    tally = _Tally()
    home = _read_foundations(home_line, tally)
    cells = _read_cells(cells_line, tally)
    for line in body:
        for word in line.words:
            tally.read(word, line)
    tally.check_complete()
    tableau = Tableau(body, rulers=[line for line in rest if line.is_ruler])
    columns, assumption = tableau.read(layout or labelled)
    assumptions = [assumption] if assumption else []
    if len(cells) < len(CELLS) and not _CELL_COUNT.search(cells_line.text):
        assumptions.append(Assumption.FEWER_CELLS)
    return Reading(Position(columns, cells, home), tuple(assumptions))


def with_cells(position: Position, count: int | None) -> Position:
    """Overrules how many cells a board has, unless `count` is None."""
    if count is None or count == len(position.cells):
        return position
    cells = position.cells + (None,) * count
    if any(cells[count:]):
        cells = tuple(sorted(cells, key=lambda card: card is None))
    if any(cells[count:]):
        raise BadBoard(
            phrase("More cards are in cells than a table with {cells} has room for.", cells=count)
        )
    return replace(position, cells=cells[:count])


def _with_display_as_headers(lines: list[TextLine]) -> list[TextLine]:
    """Freecell Solver's display puts the cells, each underlined, beside the foundations."""
    for index, line in enumerate(lines[:-1]):
        home = _DISPLAYED_HOME.search(line.text)
        if home and not _HEADER.match(line.text):
            count = lines[index + 1].text.split().count(_DISPLAYED_CELL)
            cells = f"FC: {line.text[: home.start()]}" + (f" ({count} CELLS)" if count else "")
            headers = [replace(line, text=text) for text in (f"FOUNDS: {home[0]}", cells)]
            return [*lines[:index], *headers, *lines[index + 1 + bool(count) :]]
    return lines


def _take_headers(lines: list[TextLine]) -> tuple[TextLine, TextLine, list[TextLine]]:
    """What follows the foundations' header, what follows the cells', and the other lines."""
    headers: dict[bool, TextLine] = {}
    rest: list[TextLine] = []
    for line in lines:
        if (header := _HEADER.match(line.text)) is None:
            rest.append(line)
            continue
        if bool(header["home"]) in headers:
            raise line.error(phrase("this header comes twice. Give one board at a time."))
        headers[bool(header["home"])] = line.after(header.end())
        if not any(earlier.has_cards or earlier.has_colon for earlier in rest):
            rest.clear()
    absent = TextLine(0, "")
    return headers.get(True, absent), headers.get(False, absent), rest


def _without_surroundings(lines: list[TextLine]) -> list[TextLine]:
    """Leaves out rulers, and the titles, fences and remarks above and below the cards."""
    lines = [line for line in lines if not line.is_ruler]
    held = [index for index, line in enumerate(lines) if _unlabelled(line).has_cards]
    if not held:
        return []
    start, end = 0, len(lines)
    for index, line in enumerate(lines):
        bare = _unlabelled(line)
        if index < held[0] and bare.words:
            start = index + 1
        # Below the cards, a line of short words is more likely a mistyped card than a remark.
        elif index > held[-1] and not all(
            len(word) <= len("10S") and word.isalnum() for word in bare.words
        ):
            end = index
            break
    return lines[start:end]


def _unlabelled(line: TextLine) -> TextLine:
    return line.after(line.label.end()) if line.label else line


def _without_labels(lines: list[TextLine]) -> tuple[list[TextLine], Layout | None]:
    """Takes off `Column 1:`, `Row 1` or `1.`, and gives the layout that the labels name."""
    labels = {line: line.label for line in lines if line.label}
    others = [line for line in lines if line.words and line not in labels]
    if len(labels) <= len(others) or not labels:
        # Stray numbers, such as a deal's above its cards.
        return [line for line in lines if line not in labels or _unlabelled(line).words], None
    if others:
        raise others[0].error(
            phrase("the other lines of cards start with a number, and this does not.")
        )
    numbers = {line: int(label["number"]) for line, label in labels.items()}
    in_order = sorted(numbers, key=numbers.__getitem__)
    for expected, line in enumerate(in_order, start=min(1, numbers[in_order[0]])):
        if numbers[line] != expected:
            problem = phrase("number {number} should come next, even if it has no cards.")
            raise line.error(problem, number=expected)
    kinds = {label["kind"] for label in labels.values()} - {None}
    layout: Layout | None = ("rows" if "ROW" in kinds else "columns") if kinds else None
    return [replace(line, text=":" + _unlabelled(line).text) for line in in_order], layout


def _read_foundations(line: TextLine, tally: _Tally) -> tuple[int, ...]:
    home = [0] * len(SUITS)
    for word in line.words:
        match = _FOUNDATION.fullmatch(word)
        if match and match[2] == "0":
            continue
        top = card_spelt(match[1] + match[2] if match else word)
        if top is None:
            problem = phrase("{text} is not a foundation. Write suit and rank: H-4, S-0.")
            raise line.error(problem, text=quoted(word))
        for letter in RANKS[: top.rank]:
            tally.read(letter + SUITS[top.suit], line)
        home[top.suit] = top.rank
    return tuple(home)


def _read_cells(line: TextLine, tally: _Tally) -> tuple[Card | None, ...]:
    stated = _CELL_COUNT.search(line.text)
    entries = replace(line, text=_CELL_COUNT.sub("", line.text)).entries
    cards = [None if is_gap(entry[0]) else tally.read(entry[0], line) for entry in entries]
    count = len(CELLS)
    if stated:
        count = int(stated[1])
    elif len(entries) in (2, 3) and entries[-1][0] == "-":
        # Whoever writes out a last empty cell has written them all. A lone dash only says "none".
        count = len(entries)
    if count > len(CELLS) or sum(map(bool, cards)) > len(CELLS):
        raise line.error(phrase("there are only {most} free cells."), most=len(CELLS))
    if sum(map(bool, cards)) > count:
        raise line.error(phrase("there are more cards here than cells."))
    places = list(range(len(cards)))
    # Blank padding shows as cards that end on a grid: Freecell Solver's of 4, or ours of 3.
    ends = [entry.end() for entry in entries]
    for width in (4, 3):
        if all(end % width == 0 and end <= width * count for end in ends):
            places = [end // width - 1 for end in ends]
            break
    if any(cards[count:]):
        cards.sort(key=lambda card: card is None)
    by_place = dict(zip(places, cards, strict=True))
    return tuple(by_place.get(place) for place in range(count))

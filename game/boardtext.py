"""Board text: Freecell Solver's format, written one way and read as people save and type it."""

import re
from typing import NamedTuple

from game.cards import DECK, RANKS, SUITS, Card
from game.deals import dealt_out
from game.errors import BadBoard, BadCard, quoted
from game.moves import CELLS, COLUMNS
from game.position import Position

MOST_BYTES = 16 * 1024

_HEADER = re.compile(r"\s*(?:(?P<home>FOUND(?:ATION)?S?)|FREE ?CELLS|FC)\s*:")
_WORD = re.compile(r"[^\s,:]+")
_FOUNDATION = re.compile(rf"([{SUITS}])-([0{RANKS}])")
# Marks that editors and phones add unseen: byte order, zero width, emoji style.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufeff\u200b\ufe0e\ufe0f")
_CARD_TEXTS = frozenset(map(str, DECK))
_ROWS_OF_A_FRESH_DEAL = [8, 8, 8, 8, 8, 8, 4]


class _Line(NamedTuple):
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return [word.replace("10", "T") for word in _WORD.findall(self.text)]

    @property
    def is_blank(self) -> bool:
        return not self.words and ":" not in self.text

    @property
    def is_title(self) -> bool:
        cards = sum(word in _CARD_TEXTS for word in self.words)
        return 2 * cards < len(self.words) and not self.text.lstrip().startswith(":")

    def error(self, message: str) -> BadBoard:
        return BadBoard(f"Line {self.number}: {message}")


class _Tally:
    """The line on which each card was seen, so that an error can name it."""

    def __init__(self) -> None:
        self._lines: dict[Card, int] = {}

    def read(self, word: str, line: _Line) -> Card:
        try:
            card = Card.parse(word)
        except BadCard as error:
            raise line.error(str(error)) from None
        if card in self._lines:
            raise line.error(f"{card} ({card.name}) is already on line {self._lines[card]}.")
        self._lines[card] = line.number
        return card

    def check_complete(self) -> None:
        missing = [card for card in DECK if card not in self._lines]
        if len(missing) == len(DECK):
            raise BadBoard("There are no cards here. Write one column a line: 4C 2C 9C 8C QS 4S.")
        if missing:
            first, last = min(self._lines.values()), max(self._lines.values())
            names = ", ".join(f"{card} ({card.name})" for card in missing[:4])
            more = f" and {len(missing) - 4} more" if len(missing) > 4 else ""
            raise BadBoard(f"Missing from lines {first} to {last}: {names}{more}.")


def format_board(position: Position) -> str:
    ranks = dict(zip(SUITS, position.home, strict=True))
    lines = [
        "Foundations: " + " ".join(f"{suit}-{('0' + RANKS)[ranks[suit]]}" for suit in "HCDS"),
        " ".join(["Freecells:", *(str(card or "-") for card in position.cells)]),
        *(" ".join([":", *map(str, column)]) for column in position.columns),
    ]
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> Position:
    """The settled position that `text` shows. Raises `BadBoard`, naming the card and its line."""
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise BadBoard(f"A board is at most {MOST_BYTES // 1024} KB of text.")
    tally = _Tally()
    home, cells = Position(()).home, Position(()).cells
    headers: set[bool] = set()
    body: list[_Line] = []
    for number, raw in enumerate(text.translate(_SYMBOLS).upper().splitlines(), start=1):
        header = _HEADER.match(raw)
        line = _Line(number, raw[header.end() :] if header else raw)
        started = any(not earlier.is_blank for earlier in body)
        if header:
            if bool(header["home"]) in headers:
                raise line.error("this header comes twice. Give one board at a time.")
            headers.add(bool(header["home"]))
            if header["home"]:
                home = _read_foundations(line, tally)
            else:
                cells = _read_cells(line, tally)
        if not started and (header or (line.is_title and not headers)):
            body.clear()
        elif not header:
            body.append(line)
    columns = _read_columns(body, tally)
    tally.check_complete()
    return Position(columns, cells, home).settled()


def _read_foundations(line: _Line, tally: _Tally) -> tuple[int, ...]:
    home = dict.fromkeys(SUITS, 0)
    for word in line.words:
        if word == "-":
            continue
        match = _FOUNDATION.fullmatch(f"{word[1]}-{word[0]}" if word in _CARD_TEXTS else word)
        if match is None:
            raise line.error(f"{quoted(word)} is not a foundation. Write suit and rank: H-4, S-0.")
        suit, rank = match[1], RANKS.find(match[2]) + 1
        for letter in RANKS[:rank]:
            tally.read(letter + suit, line)
        home[suit] += rank
    return tuple(home.values())


def _read_cells(line: _Line, tally: _Tally) -> tuple[Card | None, ...]:
    cards = [None if word == "-" else tally.read(word, line) for word in line.words]
    if any(cards[len(CELLS) :]):
        raise line.error(f"there are only {len(CELLS)} free cells.")
    places = list(range(len(cards)))
    # Blank padding shows as cards that end on a grid: Freecell Solver's of 4, or ours of 3.
    ends = [word.end() for word in _WORD.finditer(line.text)]
    for width in (4, 3):
        if all(end % width == 0 and end <= width * len(CELLS) for end in ends):
            places = [end // width - 1 for end in ends]
            break
    by_place = dict(zip(places, cards, strict=True))
    return tuple(by_place.get(place) for place in range(len(CELLS)))


def _read_columns(body: list[_Line], tally: _Tally) -> tuple[tuple[Card, ...], ...]:
    written = [line for line in body if not line.is_blank]
    if [len(line.words) for line in written] == _ROWS_OF_A_FRESH_DEAL and _has_no_colons(body):
        cards = [tally.read(word, line) for line in written for word in line.words]
        return dealt_out(cards).columns
    read = {line: tuple(tally.read(word, line) for word in line.words) for line in written}
    if len(written) > len(COLUMNS):
        raise written[len(COLUMNS)].error(f"a board has only {len(COLUMNS)} columns.")
    columns = [read.get(line, ()) for line in _without_spare_blanks(body)]
    return (*columns, *[()] * (len(COLUMNS) - len(columns)))


def _has_no_colons(body: list[_Line]) -> bool:
    """Seven lines are rows, unless colons mark them as columns."""
    return not any(":" in line.text for line in body)


def _without_spare_blanks(body: list[_Line]) -> list[_Line]:
    """Blank lines are empty columns as far as needed: inner ones first, then last, then first."""
    numbers = [line.number for line in body if not line.is_blank]
    if not numbers:
        return []
    blanks = sorted(
        (line for line in body if line.is_blank),
        key=lambda line: (line.number < numbers[0], line.number > numbers[-1]),
    )
    spare = set(blanks[len(COLUMNS) - len(numbers) :])
    return [line for line in body if line not in spare]

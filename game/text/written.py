"""Finds the moves in a text, among its titles, numbering and remarks. It knows no position.

A move is `3a`, `3A`, `3-a` or `3 -> a`, with `h` or `f` for home, or a sentence of `snowberry
solve` or Freecell Solver. It may be numbered by `12.`, `12)`, `Move 12:` or a table's first column.
A remark stands in parentheses, or runs to the end of its line.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.errors import MalformedMove, quoted
from game.moves import CELLS, COLUMNS, HOME, NOT_A_MOVE
from game.phrases import Phrase, phrase

MOST_MOVES = 1000
"""A text may have this many words that could be moves."""
MOST_WORDS = 5000
"""It may have this many of any kind, apart from its boards."""

_MOST_DIGITS = 10
_NAMES_CARDS = phrase(
    "These moves name cards, as in {text}, and that form cannot be read. "
    "Write where from, then where to: 3a, b7, 5h, 37v3."
)
_UNSPACED = phrase(
    "These moves have no spaces between them, and that form cannot be read. "
    "Write where from, then where to: 3a, b7, 5h, 37v3."
)
_UNSPACED_WITH_R = phrase(
    "These moves have no spaces between them, and that form cannot be read. "
    "Nor can r for any free cell. Write where from, then where to: 3a, b7, 5h, 37v3."
)


class Omission(StrEnum):
    """Why a word that could be a move was not played."""

    REMARK = auto()
    """It stands in a title or a remark."""
    SETTLED = auto()
    """Its card has gone home by itself."""
    WON = auto()
    """The game is won before it."""


class PassedOver(NamedTuple):
    word: str
    text_line: int
    reason: Omission


class WrittenMove(NamedTuple):
    word: str
    text_line: int
    source: str
    target: str
    cards: int | None
    """None where the text does not say how many cards move."""


class Unreadable(NamedTuple):
    """A word that stands where a move should, and is none."""

    word: str
    text_line: int
    reason: Phrase


class Written(NamedTuple):
    entries: list[WrittenMove | Unreadable]
    passed_over: list[PassedOver]
    may_open_with_title: bool = False
    """Whether the first entry could as well be a deal's number, as in "12 by Ann"."""


_SOURCE, _TARGET = f"[{COLUMNS}{CELLS}]", f"[{COLUMNS}{CELLS}{HOME}f]"
_LETTER = r"[^\W\d_]"
_WORD_END = r"(?![^\W_])"
_CARD = r"(?:10|[2-9atjqk])[cdhs♣♦♥♠]"
_ARROW = rf" ?(?:[-\u2010-\u2015\u2212=]{{0,2}}>|[-\u2010-\u2015\u2212→]) ?| to (?!\w {_LETTER})"
_SHORT_WORDS = "a|am|an|as|at|be|by|do|fc|go|he|hi|i|if|in|is|it|me|ms|my|no|of|ok|on|or|so|to|up"

MOVE = re.compile(
    rf"(?P<source>{_SOURCE})(?:{_ARROW})?(?P<target>{_TARGET})"
    rf"(?:v(?P<count>1[0-3]|[1-9a-d]))?{_WORD_END}"
)
SENTENCE = re.compile(
    r"move (?:a card|(?P<cards>1[0-3]|[1-9]) cards?) from (?P<origin>(?:stack|freecell) [0-9]+) "
    r"to (?P<destination>(?:stack|freecell) [0-9]+|the foundations)"
)
"""Freecell Solver's words for a move."""

_PLACES = {
    **{f"stack {index}": name for index, name in enumerate(COLUMNS)},
    **{f"freecell {index}": name for index, name in enumerate(CELLS)},
    "the foundations": HOME,
}


class _Kind(Enum):
    """The kinds of token, each with its pattern. The first that fits is taken."""

    SENTENCE = SENTENCE.pattern
    FIGURE = (
        # A number that the words around it explain, so that it cannot be a move.
        r"#[0-9]+|[0-9]+: winnable\b|[0-9]+ moves\b(?! [a-z])|moves: [0-9]+\s*$|run of [0-9]+"
        r"|(?:at.least\W+|checked is |generated )[0-9]+"
        r"|[0-9]{1,2}[/.][0-9]{1,2}[/.][0-9]{4}|[0-9]{4}-[0-9]{2}-[0-9]{2}"
    )
    LABEL = rf"(?:move|step) [0-9]+[.):]|[0-9]+[-\u2013][0-9]+:(?= *{_SOURCE}{_TARGET}\b)|then\b"
    ASIDE = r"\((?=[^()]*[egi-uw-z])[^()]*\)"
    CARD_NAME = rf"(?!{_SOURCE}{_TARGET}){_CARD}(?: (?:to|on|onto) \w+| out\b| home\b| ?-> ?\w+)"
    NUMBERING = r"[0-9]+[.):]"
    MOVE = MOVE.pattern
    UNSPACED = rf"(?![0-9]{{1,11}}\b|[a-z]+\b)(?:{_SOURCE}(?:{_TARGET}|r)){{4,}}{_WORD_END}"
    PROSE = rf"(?:{_LETTER}{{3,}}|(?:{_SHORT_WORDS}){_WORD_END}|\w{{1,2}}[♣♦♥♠])[\w']*|#"
    ODD = r"[^\W_]+"


class _Token(NamedTuple):
    kind: _Kind
    match: re.Match[str]

    @property
    def word(self) -> str:
        return self.match[0].rstrip(".):") if self.kind is _Kind.NUMBERING else self.match[0]

    @property
    def is_move(self) -> bool:
        return self.kind in _MOVES or (
            self.kind is _Kind.NUMBERING and MOVE.fullmatch(self.word) is not None
        )

    @property
    def is_prose(self) -> bool:
        return self.kind in _PROSE


_MOVES = (_Kind.MOVE, _Kind.SENTENCE, _Kind.UNSPACED)
_PROSE = (_Kind.PROSE, _Kind.CARD_NAME)
_KINDS = {kind.name: kind for kind in _Kind}
_TOKEN = re.compile(
    r"(?=[\w#(])(?:" + "|".join(f"(?P<{kind.name}>{kind.value})" for kind in _Kind) + ")"
)
_IN_AN_ASIDE = re.compile(rf"\b{MOVE.pattern}")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0\b")  # A spreadsheet may save 72 as 72.0.
_DEAL_LABEL = re.compile(r"\b(?:game|deal|freecell|fc|ms)\W{1,4}$")


def find_moves(lines: Sequence[str]) -> Written:
    """Returns what stands for the moves in these lines, and what else could have been one."""
    scan = _Scan()
    for number, line in enumerate(lines, start=1):
        if line:
            scan.read(_POINT_ZERO.sub("", line.lower()), number)
    entries = scan.entries
    if scan.card_names and 4 * len(scan.card_names) >= len(entries):
        # Such a text's other lines, as in "7H to 8S", only look like moves with remarks.
        word, text_line, _ = scan.card_names[0]
        return Written([Unreadable(word, text_line, phrase(_NAMES_CARDS, text=quoted(word)))], [])
    # A title stands further from the moves than they do from each other.
    gaps = [after.text_line - before.text_line for before, after in itertools.pairwise(entries[:3])]
    is_set_apart = len(gaps) == 2 and gaps[0] > gaps[1]
    return Written(entries, scan.passed_over, is_set_apart and entries[0].word.isdigit())


class _Scan:
    """What has been found so far, which tells a move's number from a move such as `12`."""

    def __init__(self) -> None:
        self.entries: list[WrittenMove | Unreadable] = []
        self.passed_over: list[PassedOver] = []
        self.card_names: list[PassedOver] = []
        self._text_line = 0
        self._words = 0
        self._last_number: int | None = None
        self._has_bare_numbers = False

    def read(self, line: str, text_line: int) -> None:
        self._text_line = text_line
        stretches = [
            list(stretch)
            for _, stretch in itertools.groupby(self._tokens(line), lambda token: token.is_prose)
        ]
        for index, stretch in enumerate(stretches):
            is_last = index == len(stretches) - 1
            if stretch[0].is_prose:
                self._read_remark(stretch)
            elif index == 0 or _resumes_the_moves(stretch, stretches[index - 1][-1], is_last):
                self._read_moves(stretch, is_before_remark=not is_last)
            else:
                self._read_remark(stretch)

    def _tokens(self, line: str) -> Iterator[_Token]:
        for match in _TOKEN.finditer(line):
            self._words += 1
            if self._words > MOST_WORDS:
                raise MalformedMove(phrase("A solution has at most {most} words.", most=MOST_WORDS))
            kind = _KINDS[match.lastgroup or ""]
            if kind is _Kind.ASIDE:
                for inner in _IN_AN_ASIDE.finditer(match[0]):
                    self._pass_over(inner[0])
            elif kind not in (_Kind.FIGURE, _Kind.LABEL) and not self._is_deal_number(match):
                yield _Token(kind, match)

    def _is_deal_number(self, match: re.Match[str]) -> bool:
        if self.entries or not match[0].rstrip(".):").isdigit():
            return False
        before = _DEAL_LABEL.search(match.string, max(match.start() - 12, 0), match.start())
        return before is not None

    def _read_remark(self, tokens: list[_Token]) -> None:
        for token in tokens:
            if token.kind is _Kind.CARD_NAME:
                self._pass_over(token.word[:2].upper() + token.word[2:])
                self.card_names.append(self.passed_over[-1])
            elif token.is_move:
                self._pass_over(token.word)

    def _read_moves(self, tokens: list[_Token], is_before_remark: bool) -> None:
        """Reads a stretch without prose, where a word that is no move is a mistyped one."""
        is_title = not self.entries and not any(token.is_move for token in tokens)
        end = len(tokens)
        while end and (is_title or (is_before_remark and _may_start_a_remark(tokens[end - 1]))):
            end -= 1
        for index, token in enumerate(tokens[:end]):
            if not self._is_numbering(token, is_first=index == 0, is_last=index == end - 1):
                self.entries.append(_entry(token, self._text_line))
                self._check_size()
        for token in tokens[end:]:
            if len(token.word) == len("3a") or not token.word.isdigit():
                self._pass_over(token.word)

    def _is_numbering(self, token: _Token, is_first: bool, is_last: bool) -> bool:
        """Tells whether the token numbers the moves after it, and if so follows the count."""
        word, is_marked = token.word, token.kind is _Kind.NUMBERING
        if not (word.isdecimal() and len(word) <= _MOST_DIGITS):
            return False
        number = int(word)
        is_in_turn = number in (len(self.entries) + 1, (self._last_number or 0) + 1)
        if is_last:  # No move follows, so it can only number a row that has none.
            is_next_row = is_first and number - 1 == self._last_number
            is_number = is_next_row or (is_marked and not token.is_move)
        elif not is_marked:
            self._has_bare_numbers |= is_first and number <= 1 and not self.entries
            is_number = is_first and (
                self._has_bare_numbers or not (self.entries or token.is_move or len(word) < 4)
            )
        elif token.match[0].endswith("."):  # A full stop may also end a move.
            is_listed = is_first and self._last_number is not None
            is_number = is_listed or not token.is_move or (is_in_turn and bool(self._last_number))
        else:
            is_number = True
        if is_number:
            self._last_number = number
            if token.is_move and (is_last or not is_in_turn):
                self._pass_over(word)
        return is_number

    def _pass_over(self, word: str) -> None:
        self.passed_over.append(PassedOver(word, self._text_line, Omission.REMARK))
        self._check_size()

    def _check_size(self) -> None:
        if len(self.entries) + len(self.passed_over) > MOST_MOVES:
            raise MalformedMove(phrase("A solution has at most {most} moves.", most=MOST_MOVES))


def _resumes_the_moves(tokens: list[_Token], prose: _Token, ends_the_line: bool) -> bool:
    """After prose, moves are taken up again in a row of three, or as in "Solution: 3a"."""
    moves = sum(token.is_move for token in tokens)
    gap = prose.match.string[prose.match.end() : tokens[0].match.start()]
    is_unspaced = any(token.kind is _Kind.UNSPACED for token in tokens)
    is_a_row = moves >= 3 and moves > 2 * sum(token.kind is _Kind.ODD for token in tokens)
    return is_a_row or is_unspaced or (moves > 0 and ends_the_line and ":" in gap)


def _may_start_a_remark(token: _Token) -> bool:
    is_nearly_a_move = len(token.word) == len("3a") and not token.word.isalpha()
    return not (token.is_move or is_nearly_a_move)


def _entry(token: _Token, text_line: int) -> WrittenMove | Unreadable:
    word = token.word
    if move := MOVE.fullmatch(word):
        count = move["count"] and int(move["count"], 16 if len(move["count"]) == 1 else 10)
        target = move["target"].replace("f", HOME)
        return WrittenMove(word, text_line, move["source"], target, count or None)
    if token.kind is _Kind.SENTENCE:
        source, to = (_PLACES.get(token.match[end]) for end in ("origin", "destination"))
        if source and to:
            return WrittenMove(source + to, text_line, source, to, int(token.match["cards"] or 1))
        reason = phrase("Freecell Solver's stacks are 0 to 7 here, and its freecells 0 to 3.")
    elif token.kind is _Kind.UNSPACED:
        reason = _UNSPACED_WITH_R if "r" in word else _UNSPACED
    else:
        reason = phrase(NOT_A_MOVE, text=quoted(word))
    return Unreadable(word, text_line, reason)

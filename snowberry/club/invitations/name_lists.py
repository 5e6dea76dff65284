"""Reading a list of names, as people type it and as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from bs4.dammit import UnicodeDammit
from django.core.exceptions import ValidationError
from django.utils.translation import get_language

from snowberry.platform.wording import phrase, t
from snowberry.players.names import normalize, tidied

MOST_NAMES = 200

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_UNREADABLE = phrase("That file’s text cannot be read. Save it as CSV UTF-8, or paste the names.")
_DELIMITERS = "\t;,|"
_BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")
_IN_A_REGISTER = re.compile(r"[^\s\d,;|]+, [^\d,;|@]+")
"""A register has "Lovelace, Ada". A spreadsheet puts no space after its commas."""
_BEFORE_A_SUFFIX = re.compile(r",(?= ?(Jn?r|Sn?r|II|III|IV)\.?$)")
_REMARK = re.compile(r"# |sep=|(total|summe|gesamt|合計):?$", re.IGNORECASE)
"""The second is how a file tells Excel its delimiter."""
_UNSEEN = str.maketrans("", "", "\ufeff\u200b\u00ad")

# Headings are compared in lower case, without accents, spaces or punctuation.
_WHOLE = re.compile(
    r"(full|display|user|member|player|resident|employee)?s?names?(of.+)?"
    r"|members?|players?|residents?"
    r"|mitglied(er)?|namen|noms?(complet)?|membres?|nombres?(completo)?|nomes?|naam|氏名|お?名前"
)
_GIVEN = re.compile(r"(first|given|fore|christian)names?|first|vorname|prenoms?|voornaam|名")
_FAMILY = re.compile(
    r"(last|family|sur)names?|last|(nach|familien)name|nomdefamille|apellidos?|sobrenome|cognome"
    r"|achternaam|姓"
)
_FAMILY_FIRST = "姓"


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Column(NamedTuple):
    number: int
    label: str
    """This is its heading, or else its first cell."""
    is_chosen: bool


class Listed(NamedTuple):
    line: int
    name: str
    """It is empty for a row that has something, but not a name."""


class NameList(NamedTuple):
    names: list[Listed]
    columns: list[Column]
    """These hold words, and so could be the names."""
    heading_line: int | None
    """Nothing down to this line was taken for a name."""


def text_of(saved: bytes) -> str:
    if saved.startswith(_DOCUMENTS):
        raise ValidationError(
            t("That is a workbook or a document. Save it as CSV, or copy the names and paste them.")
        )
    # A list is too short for a guess. Excel saves in the code page of its owner's language.
    usual = ["utf-8", "cp932" if get_language() == "ja" else "cp1252"]
    found = UnicodeDammit(saved, user_encodings=usual)
    text = found.unicode_markup or ""
    if "\0" in text or found.original_encoding not in (None, *usual, "utf-16le", "utf-16be"):
        raise ValidationError(t(_UNREADABLE))
    return text


def read(text: str, chosen: Collection[int] = ()) -> NameList:
    """The names are in the `chosen` columns, or under a heading that says so, or else first."""
    if text.count('"') % 2:
        line = next(n for n, each in enumerate(text.splitlines(), 1) if each.count('"') % 2)
        raise ValidationError(t("A quotation mark on line {line} is never closed.", line=line))
    try:
        heading, rows = _table(text)
    except csv.Error:
        raise ValidationError(t(_UNREADABLE)) from None
    if len(rows) > MOST_NAMES:
        raise ValidationError(t("A list has at most {most} names. Split it.", most=MOST_NAMES))
    filled = sorted({at for row in rows for at, cell in enumerate(row.cells) if _is_words(cell)})
    if not filled:
        raise ValidationError(t("No names were found. Put one on each line."))
    headed = _name_columns(heading) if heading else []
    used = headed or filled[:1]
    if wanted := [at for at in dict.fromkeys([*headed, *filled]) if at in chosen]:
        used = wanted
    labelled = [heading, *rows] if heading else rows
    return NameList(
        names=[Listed(row.line, _name_in(row, used)) for row in rows],
        columns=[
            Column(at, next(filter(None, (row.cell(at) for row in labelled))), at in used)
            for at in filled
        ],
        heading_line=heading.line if heading else None,
    )


def _table(text: str) -> tuple[Row | None, list[Row]]:
    """Returns the row of headings, if there is one, and the rows below it."""
    readings = [list(_rows(text, delimiter)) for delimiter in _DELIMITERS]
    headed = [(heading, rows) for rows in readings if (heading := _heading_in(rows))]
    if headed:
        # Of equals the first wins, so a lone column is read by tabs, and keeps its commas.
        heading, rows = max(headed, key=lambda each: len(each[0].cells))
        return heading, [
            row for row in rows if row.line > heading.line and row.cells != heading.cells
        ]
    if all(_IN_A_REGISTER.fullmatch(" ".join(row.cells)) for row in readings[0]):
        return None, readings[0]
    split = (rows for rows in readings if 2 * sum(len(row.cells) > 1 for row in rows) > len(rows))
    rows = next(split, readings[0])
    if len(rows) == 1:  # The names were typed along one line.
        rows = [Row(rows[0].line, [cell]) for cell in rows[0].cells if _is_words(cell)]
    return None, rows


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text.translate(_UNSEEN), newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        tidy = [tidied(cell) for cell in cells]
        if any(map(str.isalnum, "".join(tidy))) and not _REMARK.match(tidy[0]):
            yield Row(line, tidy)
        line = reader.line_num + 1


def _heading_in(rows: list[Row]) -> Row | None:
    """A title can stand above the headings, and can be a word such as Members."""
    headings = [row for row in rows[:10] if _name_columns(row)]
    return max(headings, key=lambda row: sum(map(bool, row.cells)), default=None)


def _name_columns(heading: Row) -> list[int]:
    """Returns the columns that make up a name, in the order in which they are said."""
    keys = [_key(cell) for cell in heading.cells]
    whole, given, family = (
        [at for at, key in enumerate(keys) if kind.fullmatch(key)]
        for kind in (_WHOLE, _GIVEN, _FAMILY)
    )
    # "Member" can head a number or a tick, so a heading that says "name" comes first.
    whole.sort(key=lambda at: not re.search("nam|nom|名", keys[at]))
    if given and family:
        parts = [given[0], family[0]]
        return parts[::-1] if keys[family[0]] == _FAMILY_FIRST else parts
    # Beside a heading for one part, a plain "Name" is the other part.
    return [*given[:1], *whole[:1], *family[:1]]


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading).casefold()))


def _is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and "@" not in cell


def _name_in(row: Row, columns: list[int]) -> str:
    name = _BULLET.sub("", " ".join(filter(None, map(row.cell, columns))))
    name = _BEFORE_A_SUFFIX.sub("", name)
    if name.count(",") == 1:
        name = " ".join(reversed(name.split(",")))
    return tidied(normalize(name))

"""Names that nobody may take: those that pose as the site, the club or its staff, and abuse.

Words are matched whole, so that Scunthorpe and Badminton pass. A `*` at either end of a word
stands for any letters. Each letter also matches what looks like it, in any alphabet.
"""

import functools
import re
from collections.abc import Iterable

from django.core.exceptions import ValidationError

from snowberry.platform.club import the_club
from snowberry.platform.wording import t
from snowberry.players import names

_STAFF = [
    "admin*",
    "*admin",
    "*administrat*",
    "*moderator*",
    "moderador*",
    "moderateur",
    "moderatrice",
    "*snowberry*",
    "staff",
    "official",
    "site owner",
    "helpdesk",
    "webmaster",
    "superuser",
    "管理者",
    "管理人",
    "運営",
    "モデレーター",
]
_ABUSE = [
    "*fuck*",
    "*cunt*",
    "*nigger*",
    "*faggot*",
    "*asshole*",
    "*arsehole*",
    "*bullshit*",
    "*shithead*",
    "*dickhead*",
    "*cocksuck*",
    "shit",
    "shitty",
    "bitch",
    "bitches",
    "whore",
    "slut",
    "twat",
    "wanker",
    "nigga",
    "retard",
    "rapist",
    "pedophile",
    "paedophile",
    "nazi",
    "hitler",
    "*arschloch*",
    "*hurensohn*",
    "fotze",
    "wichser",
    "connard",
    "connasse",
    "salope",
    "gilipollas",
    "hijoputa",
    "maricon",
    "死ね",
]
_INNOCENT = ("scunthorpe", "snigger")
"""These hold one of the words that are refused wherever they stand."""
_TITLES = ("snowberry", "admin", "moderator", "staff", "host", "mod", "support", "system")
"""A name cannot be only these, the club's name and `_FILLERS`. So Anna Host can keep her own."""
_TITLE_FIRST = re.compile(r"(host|mod) [a-z ]+$")
_SURNAME = re.compile(r"(?<=[^\W\d_]) staff$", re.IGNORECASE)
"""After another name it is a surname. "Club Staff" is still refused, since it is only titles."""
_FILLERS = (
    *("the", "site", "club", "cabin", "solitaire", "team", "desk", "help", "real", "guest"),
    *("freecell", "game", "daily", "league", "race", "tournament"),
)

_DOUBLES = {
    "a": "[a4@]",
    "b": "[b8]",
    "e": "[e3]",
    "g": "[g9]",
    "i": "[il1!|]",
    "l": "[li1|]",
    "m": "(?:m|rn)",
    "o": "[o0]",
    "s": "[s5$]",
    "t": "[t7]",
    "w": "(?:w|vv)",
}
_GAP = r"[^\w@$!|]"
_LETTER = "[a-z\u00df-\u06ff]"
"""These are the alphabets that put spaces between words. In other scripts a word has no edge."""


def check(name: str, *, is_staff: bool = False) -> None:
    """Raises `ValidationError` for a name that is refused. Real staff may be called so."""
    club, readings = the_club(), _readings(name)
    if _holds_any(readings, (*_ABUSE, *club.refused_words.splitlines())):
        raise ValidationError(t("That name is not allowed here. Choose another."))
    is_title = any(
        _TITLE_FIRST.match(each) or _is_only_titles(each, club.name) for each in readings
    )
    holds_title = _holds_any(_readings(_SURNAME.sub("", name)), tuple(_STAFF))
    if not is_staff and (is_title or holds_title):
        raise ValidationError(t("That name could pass for this site or its staff. Choose another."))


def _readings(name: str) -> set[str]:
    """Returns what a name may be read as: with capitals beginning words, or letters drawn out."""
    name = names.without_invisibles(name)
    plain = names.in_plain_letters(name)
    cased = (_folded(name), plain, re.sub("(?<=[a-z])(?=[A-Z])", " ", plain))
    return {
        _spelled(_INNOCENT).sub(" x ", re.sub(r"(.)\1{2,}", run, each.casefold().replace("_", " ")))
        for each in cased
        for run in (r"\1", r"\1\1")
    }


def _folded(text: str) -> str:
    return names.in_plain_letters(text.casefold()).casefold()


def _holds_any(readings: Iterable[str], words: tuple[str, ...]) -> bool:
    return any(map(_as_words(words).search, readings))


def _is_only_titles(reading: str, club_name: str) -> bool:
    rest, titles = _spelled((club_name, *_TITLES)).subn(" ", reading)
    return titles > 0 and not any(map(str.isalpha, _spelled(_FILLERS).sub(" ", rest)))


@functools.lru_cache(maxsize=8)
def _as_words(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(_as_word(word) for word in words if _letters(word)))


def _as_word(word: str) -> str:
    """Matches a word as it is written, or s p e l l e d out."""
    written = f"{_GAP}*+".join("".join(_letters(part)) for part in re.split(r"[\s_-]+", word))
    spelled = f"{_GAP}++".join(_letters(word))
    start = "" if word.startswith("*") else f"(?<!{_LETTER})"
    end = "" if word.endswith("*") else f"(?!{_LETTER})"
    return f"{start}(?:{written}|{spelled}){end}"


@functools.lru_cache(maxsize=8)
def _spelled(words: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the words anywhere, whatever stands between their letters."""
    return re.compile("|".join(filter(None, (f"{_GAP}*+".join(_letters(each)) for each in words))))


def _letters(word: str) -> list[str]:
    return [_DOUBLES.get(each, each) for each in _folded(word) if each.isalnum()]

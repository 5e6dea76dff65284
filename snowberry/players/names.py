"""Which names are allowed, and when two of them look the same."""

import re
import unicodedata

from confusable_homoglyphs import categories, confusables
from django.core.exceptions import ValidationError

LONGEST_NAME = 40
GUEST = "Guest"

_PUNCTUATION = " ._-"
_SCRIPTS_THAT_MIX = [{"LATIN", "HAN", "HIRAGANA", "KATAKANA"}, {"LATIN", "HAN", "HANGUL"}]
# Unicode counts these as letters or marks, yet they draw nothing.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("i10", "llo")


def check_name(name: str) -> None:
    if _INVISIBLE.search(name) or not all(map(_is_allowed, name)):
        raise ValidationError("A name can have letters, digits, spaces and . _ - only.")
    if not any(map(str.isalnum, name)) or name != " ".join(name.split()):
        raise ValidationError("A name needs a letter or digit, and only single spaces inside.")
    if re.search("[\u0300-\u036f]{3}", name):
        raise ValidationError("A name cannot pile accents on one letter.")
    scripts = categories.unique_aliases(name) - {"COMMON", "INHERITED"}
    if len(scripts) > 1 and not any(scripts <= mix for mix in _SCRIPTS_THAT_MIX):
        raise ValidationError("A name cannot mix alphabets, since their letters can look alike.")
    if skeleton(name) == skeleton(GUEST):
        raise ValidationError("That name is kept for guests.")


def skeleton(name: str) -> str:
    """What a name looks like, whatever its case, accents or alphabet."""
    return outline(name.casefold())


def lookalikes(name: str) -> set[str]:
    """The skeletons that a name could pass for."""
    return {skeleton(name), outline(name)}


def outline(name: str) -> str:
    """As written: capitals have doubles in other alphabets that their small letters lack."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name))
    return "".join(map(_ascii_double, bare)).casefold().translate(_STROKES).replace("rn", "m")


def _ascii_double(letter: str) -> str:
    found = not letter.isascii() and confusables.is_confusable(letter)
    doubles: list[str] = [each["c"] for each in found[0]["homoglyphs"]] if found else []
    return next((double for double in doubles if double.isascii()), letter)


def _is_allowed(character: str) -> bool:
    category = unicodedata.category(character)
    return character in _PUNCTUATION or category[0] == "L" or category in ("Nd", "Mn", "Mc")

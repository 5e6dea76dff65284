"""Which names are allowed, when two are the same name, and when they only look it."""

import hashlib
import re
import unicodedata

from confusable_homoglyphs import categories, confusables
from django.core.exceptions import ValidationError

from snowberry.platform.wording import t

LONGEST_NAME = 40
GUEST = "Guest"

_APOSTROPHES = "\u2018\u2019\u02bc"
# After the dots that part Catalan and Japanese names come Hebrew's marks and Tibetan's.
_PUNCTUATION = f" ._-'{_APOSTROPHES}\u00b7\u30fb\u05be\u05f3\u05f4\u0f0b"
_NON_JOINER = "\u200c"
_JOINERS = f"{_NON_JOINER}\u200d"
_VIRAMA = 9
# Keyboards differ in an apostrophe's curl, and in whether they have a key for a joiner.
_PLAINLY = str.maketrans(_APOSTROPHES, "'" * len(_APOSTROPHES), _JOINERS)
_SCRIPTS_THAT_MIX = [{"LATIN", "HAN", "HIRAGANA", "KATAKANA"}, {"LATIN", "HAN", "HANGUL"}]
# Unicode counts these as letters or marks, yet they draw nothing.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# These are symbols, or not assigned yet, and draw nothing either.
_BLANK = re.compile("[\u2065\u2800\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]")
_REGIONS_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f")
_ACCENTS = re.compile("[\u0300-\u036f]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")
_STROKES = str.maketrans("i10", "llo")


def without_direction_marks(text: str) -> str:
    """Removes the marks that come along unseen when Hebrew or Arabic is pasted."""
    return _DIRECTION_MARKS.sub("", text).strip()


def normalize(name: str) -> str:
    """Many keyboards give an acute for an apostrophe, which NFKC makes a space and an accent."""
    composed = unicodedata.normalize("NFKC", without_direction_marks(name))
    return composed.replace(" \u0301", "\u2019")


def check_name(name: str) -> None:
    if _INVISIBLE.search(name) or not all(_is_allowed(name, at) for at in range(len(name))):
        raise ValidationError(t("A name can have letters, digits, spaces and . _ - ’ · only."))
    if not any(map(str.isalnum, name.translate(_PLAINLY))) or name != " ".join(name.split()):
        raise ValidationError(t("A name needs a letter or digit, and only single spaces inside."))
    if re.search("[\u0300-\u036f]{3}", name):
        raise ValidationError(t("A name cannot pile accents on one letter."))
    scripts = categories.unique_aliases(name) - {"COMMON", "INHERITED"}
    if len(scripts) > 1 and not any(scripts <= mix for mix in _SCRIPTS_THAT_MIX):
        raise ValidationError(t("A name cannot mix alphabets, since their letters can look alike."))
    if skeleton(name) == skeleton(GUEST):
        raise ValidationError(t("That name is kept for guests."))


def tidied(title: str) -> str:
    return " ".join(without_direction_marks(title).split())


def is_readable(title: str) -> bool:
    """Says whether something of a title shows, and no hidden character steers its text."""
    plain = _REGIONS_FLAG.sub("\U0001f3f4", title).translate(_PLAINLY)
    if any(unicodedata.category(each) in ("Cc", "Cf") for each in plain):
        return False
    return any(unicodedata.category(each)[0] not in "MZ" for each in without_invisibles(plain))


def without_invisibles(text: str) -> str:
    return _BLANK.sub("", _INVISIBLE.sub("", text))


def key(name: str) -> str:
    """Returns one text for all ways to type a name. It is stored, so a change needs a migration."""
    folded = unicodedata.normalize("NFKC", normalize(name).casefold())
    # Turkish pairs its dotted and dotless i otherwise than `casefold` does.
    dotted = folded.replace("\u0131", "i").replace("i\u0307", "i")
    return " ".join(dotted.translate(_PLAINLY).split())


def skeleton(name: str) -> str:
    """Returns what a name looks like, whatever its case, accents or alphabet."""
    return outline(name.casefold())


def lookalikes(name: str) -> set[str]:
    """Returns the skeletons that a name could pass for."""
    return {skeleton(name), outline(name)}


def outline(name: str) -> str:
    """Returns a name's look in its own case, since capitals have doubles in other alphabets."""
    return in_plain_letters(name).casefold().translate(_STROKES).replace("rn", "m")


def in_plain_letters(name: str) -> str:
    """Drops accents, and puts ASCII in the place of each letter that looks like it."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name)).translate(_PLAINLY)
    return "".join(map(_ascii_double, bare))


def fingerprint(text: str) -> str:
    """Returns what a key or a look is known by, once the name itself may no longer be kept."""
    return hashlib.sha256(text.encode()).hexdigest()


def _ascii_double(letter: str) -> str:
    found = not letter.isascii() and confusables.is_confusable(letter)
    doubles: list[str] = [each["c"] for each in found[0]["homoglyphs"]] if found else []
    return next((double for double in doubles if double.isascii()), letter)


def _is_allowed(name: str, at: int) -> bool:
    character = name[at]
    if character in _JOINERS:
        return at > 0 and _changes_shapes(character, name[at - 1], name[at + 1 : at + 2] or " ")
    category = unicodedata.category(character)
    return character in _PUNCTUATION or category[0] == "L" or category in ("Nd", "Mn", "Mc")


def _changes_shapes(joiner: str, before: str, after: str) -> bool:
    """A joiner shows beside an Indic virama or between Arabic letters. Elsewhere it only hides."""
    if _VIRAMA in (unicodedata.combining(before), unicodedata.combining(after)):
        return True
    sides = unicodedata.bidirectional(before), unicodedata.bidirectional(after)
    return joiner == _NON_JOINER and sides in (("AL", "AL"), ("NSM", "AL"))

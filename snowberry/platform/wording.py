"""Whole messages in the reader's language. docs/contributing.md has the rules for writing one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils import translation
from django.utils.formats import number_format

from game import GameError

Message = str | tuple[str, str]
"""The English, which is also its id in the catalogue. A pair is for a `count` of one and more."""

_PLACEHOLDER = re.compile(r"\{(/?\w+)(?::(\w+))?\}")
_FORM = re.compile(r"\|(\w+)=")


@dataclass(frozen=True)
class Phrase:
    """A message that is worded only when it is read.

    Its translation may list forms, as in `der Bube|dat=dem Buben`. A sentence that holds the
    phrase asks for one with `{card:dat}`.
    """

    message: Message
    arguments: Mapping[str, object] = field(default_factory=dict)

    def worded(self, form: str = "", *, is_sentence: bool = False) -> str:
        plain, *listed = _FORM.split(self._translation())
        forms = dict(zip(listed[::2], listed[1::2], strict=True))

        def fill(found: re.Match[str]) -> str:
            value = self.arguments[found[1]]
            text = _text_of(value, found[2] or "")
            before = found.string[: found.start()]
            opens = is_sentence and (not before or before.endswith((". ", "! ", "? ")))
            return text[:1].upper() + text[1:] if opens and _is_ours(value) else text

        return _PLACEHOLDER.sub(fill, forms.get(form, plain))

    __str__ = worded

    def _translation(self) -> str:
        context, count = self.arguments.get("context"), self.arguments.get("count")
        if isinstance(self.message, str):
            if context:
                return translation.pgettext(str(context), self.message)
            return translation.gettext(self.message)
        assert isinstance(count, int)
        if context:
            return translation.npgettext(str(context), *self.message, count)
        return translation.ngettext(*self.message, count)


def phrase(message: Message | Phrase, /, **arguments: object) -> Phrase:
    if isinstance(message, Phrase):
        return Phrase(message.message, {**message.arguments, **arguments})
    return Phrase(message, arguments)


def t(message: Message | Phrase, /, **arguments: object) -> str:
    """Words a message now. A phrase that opens a sentence gets a capital."""
    return phrase(message, **arguments).worded(is_sentence=True)


def sentences(*said: str) -> str:
    """Joins whole sentences, leaving out empty ones. Not every language puts a space between."""
    first, *rest = [each for each in said if each] or [""]
    return t("{sentence} {next}", sentence=first, next=sentences(*rest)) if rest else first


def _is_ours(value: object) -> bool:
    """A player's own text keeps its small letters."""
    return isinstance(value[0] if isinstance(value, list) and value else value, Phrase)


def _text_of(value: object, form: str) -> str:
    match value:
        case Phrase():
            return value.worded(form)
        case int() | float():
            return number_format(value, force_grouping=True)
        case [first, second, third, *rest]:
            pair = {"items": _text_of(first, form), "next": _text_of(second, form)}
            return _text_of([t("{items}, {next}", **pair), third, *rest], form)
        case [first, last]:
            return t("{items} and {last}", items=_text_of(first, form), last=_text_of(last, form))
        case [only]:
            return _text_of(only, form)
    return str(value)


def move_count(count: int) -> Phrase:
    return phrase(("{count} move", "{count} moves"), count=count)


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def error_text(error: GameError) -> str:
    return str(error)

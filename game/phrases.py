"""A message with its arguments. It prints as English, and a `Language` can word it otherwise."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

Message = str | tuple[str, str]
"""The English, which is also its id in a catalogue. A pair is for a `count` of one and more."""

_PLACEHOLDER = re.compile(r"\{(/?\w+)(?::(\w+))?\}")
_OPENING = re.compile(r"(^|[.!?] )[¿¡]?$")
_FORM = re.compile(r"\|(\w+)=")


@dataclass(frozen=True)
class Phrase:
    message: Message
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        english = Language()
        return english.word(self, is_sentence="." in english.translate(self))


def phrase(message: Message | Phrase, /, **arguments: object) -> Phrase:
    if isinstance(message, Phrase):
        return Phrase(message.message, {**message.arguments, **arguments})
    return Phrase(message, arguments)


class Language:
    """English. Another language overrides `translate` and `numeral`."""

    def translate(self, said: Phrase) -> str:
        message = said.message
        return message if isinstance(message, str) else message[said.arguments["count"] != 1]

    def numeral(self, number: float) -> str:
        return f"{number:,}"

    def word(self, said: Phrase, form: str = "", *, is_sentence: bool = False) -> str:
        """Fills in the phrase's translation, or one of its forms.

        A translation may list forms, as in `der Bube|dat=dem Buben`, and a message that holds the
        phrase asks for one with `{card:dat}`.
        """
        plain, *listed = _FORM.split(self.translate(said))
        forms = dict(zip(listed[::2], listed[1::2], strict=True))

        def fill(found: re.Match[str]) -> str:
            value = said.arguments.get(found[1], found[0])
            text, before = self._text_of(value, found[2] or ""), found.string[: found.start()]
            opens = is_sentence and (_OPENING.search(before))
            # A player's own text keeps its small letters.
            is_ours = isinstance(value[0] if isinstance(value, list) and value else value, Phrase)
            return text[:1].upper() + text[1:] if opens and is_ours else text

        return _PLACEHOLDER.sub(fill, forms.get(form, plain))

    def _text_of(self, value: object, form: str) -> str:
        match value:
            case Phrase():
                return self.word(value, form)
            case int() | float():
                return self.numeral(value)
            case [*items]:
                listed, *rest = [self._text_of(item, form) for item in items] or [""]
                for item in rest[:-1]:
                    listed = self.word(phrase("{items}, {next}", items=listed, next=item))
                if rest:
                    return self.word(phrase("{items} and {last}", items=listed, last=rest[-1]))
                return listed
        return str(value)

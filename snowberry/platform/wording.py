"""Whole messages in the reader's language. docs/contributing.md has the rules for writing one."""

from datetime import date
from typing import cast

from django.utils import translation
from django.utils.formats import date_format, number_format

from game import GameError
from game.phrases import Language, Message
from game.phrases import Phrase as Phrase
from game.phrases import phrase as phrase


class _ReadersLanguage(Language):
    def translate(self, said: Phrase) -> str:
        message, context = said.message, cast(str, said.arguments.get("context"))
        if isinstance(message, str):
            return (
                translation.pgettext(context, message) if context else translation.gettext(message)
            )
        count = cast(int, said.arguments["count"])
        if context:
            return translation.npgettext(context, *message, count)
        return translation.ngettext(*message, count)

    def numeral(self, number: float) -> str:
        return number_format(number, force_grouping=True)


def t(message: Message | Phrase, /, **arguments: object) -> str:
    """Words a message now. A phrase that opens a sentence gets a capital."""
    return _ReadersLanguage().word(phrase(message, **arguments), is_sentence=True)


def fragment(said: Phrase) -> str:
    """Words a phrase that the client will put in a sentence of its own."""
    return _ReadersLanguage().word(said, is_sentence=False)


def error_text(error: GameError) -> str:
    return t(error.args[0]) if isinstance(error.args[0], Phrase) else str(error)


def sentences(*said: str) -> str:
    """Joins whole sentences, leaving out empty ones. Not every language puts a space between."""
    first, *rest = [each for each in said if each] or [""]
    return t("{sentence} {next}", sentence=first, next=sentences(*rest)) if rest else first


def move_count(count: int) -> Phrase:
    return phrase(("{count} move", "{count} moves"), count=count)


def day_text(day: date) -> str:
    """Writes a day and its month. Django's English is American, and ours is British."""
    return date_format(day, "j F" if translation.get_language() == "en" else "MONTH_DAY_FORMAT")


def clock_text(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

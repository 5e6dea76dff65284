"""A made-up language, in which no message has a plain letter. Only the tests' servers offer it.

It goes by the name of Greek, so that dates and Django's own messages have none either. Plain
letters on a page are then text that no catalogue holds.
"""

import json
import re
import string
from importlib.resources import files

import polib

from scripts.extract_words import all_calls, catalogue_of

CODE = "el"

_ACCENTED = str.maketrans(
    string.ascii_letters, "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
)


def pseudo(message):
    """Accents all but the placeholders, which are ours or, with a percent sign, a library's."""
    parts = re.split(r"(\{[^}]*\}|%\(\w+\)\w|%\w|<[^>]*>)", message)
    return "".join(part if at % 2 else part.translate(_ACCENTED) for at, part in enumerate(parts))


def write_catalogue(folder):
    """Compiles the source's messages as they are now, whether or not `make words` was run.

    It returns a script that gives them to the client.
    """
    (compiled := folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    catalogue, messages = catalogue_of(all_calls()), {}
    catalogue += _libraries_besides(catalogue)
    catalogue.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    for entry in catalogue:
        entry.flags = []
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
        messages[entry.msgid_with_context] = entry.msgstr or [*entry.msgstr_plural.values()]
    catalogue.save_as_mofile(str(compiled / "django.mo"))
    return f"catalogue = {{ messages: {json.dumps(messages)}, pluralForm: (n) => +(n !== 1) }}"


def _libraries_besides(ours):
    """Returns the messages of allauth and of Django's accounts, whose own Greek has gaps."""
    names = "allauth", "django.contrib.auth"
    theirs = (polib.pofile(str(files(name) / "locale/en/LC_MESSAGES/django.po")) for name in names)
    known = {entry.msgid for entry in ours}
    return [entry for catalogue in theirs for entry in catalogue if entry.msgid not in known]

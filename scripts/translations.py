"""Brings each language's `.po` file into step with the source, and names what is wrong in it.

With `--check` it writes nothing.
"""

import difflib
import gettext
import re
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import polib

from scripts.extract_words import TEMPLATE

LOCALE = TEMPLATE.parent
PLACEHOLDER = re.compile(r"\{(/?\w+)(?::(\w+))?\}|(%\(\w+\)[sd]|%[sd])", re.ASCII)
"""The last kind is Django's own, in those of its messages that we word again."""
FORM = re.compile(r"\|(\w+)=", re.ASCII)
MARKUP = re.compile(r"<[a-zA-Z/!]|&#?\w+;")


def read(file: Path) -> polib.POFile:
    """An empty file starts a language, with the plural rule that Django has for it."""
    catalogue = polib.pofile(file.read_text(encoding="utf-8-sig"), wrapwidth=0)
    djangos = files("django.conf") / f"locale/{file.stem}/LC_MESSAGES/django.po"
    if "Plural-Forms" not in catalogue.metadata:
        if not djangos.is_file():
            sys.exit(f"{file.name} needs a Plural-Forms header, since Django has no such language.")
        catalogue.metadata["Plural-Forms"] = polib.pofile(str(djangos)).metadata["Plural-Forms"]
    catalogue.metadata |= {"Language": file.stem, "Content-Type": "text/plain; charset=UTF-8"}
    return catalogue


def counts_by_form(catalogue: polib.POFile) -> list[set[int]]:
    """Returns the counts, up to 200, for which each plural form is used."""
    rule = re.search(r"nplurals=(\d+);\s*plural=([^;]+)", catalogue.metadata["Plural-Forms"])
    form_for = gettext.c2py(rule[2])
    return [{n for n in range(201) if form_for(n) == form} for form in range(int(rule[1]))]


def in_step(catalogue: polib.POFile, template: polib.POFile) -> polib.POFile:
    """Returns the template's messages, with the translations that the catalogue has for them.

    A message whose English has changed keeps its old translation, marked as fuzzy.
    """
    known = {_key(entry): entry for entry in catalogue}
    wanted = {_key(entry) for entry in template}
    gone = {entry.msgid: entry for key, entry in known.items() if key not in wanted}
    forms = range(len(counts_by_form(catalogue)))
    merged = polib.POFile(wrapwidth=0)
    merged.header, merged.metadata = catalogue.header, catalogue.metadata
    for source in template:
        entry = polib.POEntry(
            msgid=source.msgid,
            msgctxt=source.msgctxt,
            msgid_plural=source.msgid_plural,
            occurrences=source.occurrences,
        )
        old = known.get(_key(source)) or _nearest(source, gone) or polib.POEntry()
        texts = texts_of(old)
        if source.msgid_plural:
            entry.msgstr_plural = {form: texts[form] if texts[form:] else "" for form in forms}
        else:
            entry.msgstr = texts[0]
        has_changed = (_key(old), old.msgid_plural) != (_key(source), source.msgid_plural)
        entry.flags = ["fuzzy"] if any(texts) and (old.fuzzy or has_changed) else []
        entry.tcomment = old.tcomment
        merged.append(entry)
    return merged


def _key(entry: polib.POEntry) -> tuple[str, str | None]:
    return entry.msgid, entry.msgctxt


def _nearest(source: polib.POEntry, gone: dict[str, polib.POEntry]) -> polib.POEntry | None:
    close = difflib.get_close_matches(source.msgid, gone, n=1, cutoff=0.75)
    return gone[close[0]] if close else None


def texts_of(entry: polib.POEntry) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def faults_in(
    catalogue: polib.POFile, template: polib.POFile
) -> Iterator[tuple[polib.POEntry, str]]:
    known = {_key(entry): entry for entry in catalogue if not entry.obsolete}
    every_text = "\n".join(text for entry in known.values() for text in texts_of(entry))
    offered = set(FORM.findall(every_text))
    counts = counts_by_form(catalogue)
    for source in template:
        entry = known.pop(_key(source), None)
        if entry is None or not any(texts_of(entry)):
            yield source, "It is not translated."
        elif entry.fuzzy or entry.msgid_plural != source.msgid_plural:
            yield source, "Its English has changed. Correct it, and take off the mark `fuzzy`."
        elif source.msgid_plural and sum(map(bool, texts_of(entry))) != len(counts):
            yield source, f"It needs {len(counts)} plural forms."
        else:
            for text, used_for in zip(texts_of(entry), counts, strict=False):
                for fault in _faults_of(text, source, used_for, offered):
                    yield source, fault
    for entry in known.values():
        yield entry, "The source no longer has it. Run make words."


def _names(text: str) -> set[str]:
    return {name or djangos for name, _, djangos in PLACEHOLDER.findall(text)}


def _faults_of(
    text: str, source: polib.POEntry, counts: set[int], offered: set[str]
) -> Iterator[str]:
    plain, *listed = FORM.split(text)
    allowed = needed = _names(source.msgid)
    if source.msgid_plural:
        allowed = allowed | _names(source.msgid_plural) | {"count"}
        needed = needed if counts <= {0, 1} else _names(source.msgid_plural)
        needed = needed - {"count"} if len(counts) == 1 else needed  # It may say "a move".
    if lost := needed - _names(plain):
        yield f"It has lost {_listed(lost)}."
    if unknown := _names(text) - allowed:
        yield f"It is given no {_listed(unknown)}."
    if asked := {form for _, form, _ in PLACEHOLDER.findall(text) if form} - offered:
        yield f"No phrase has the form {', '.join(sorted(asked))}."
    for form in [plain, *listed[1::2]]:
        if set(PLACEHOLDER.sub("", form)) & (set("{}|") - set(PLACEHOLDER.sub("", source.msgid))):
            yield "It has a stray brace or bar."
        for link in (name[1:] for name in allowed if name.startswith("/")):
            if re.findall(rf"\{{(/?){link}\}}", form) not in ([], ["", "/"]):
                yield f"{{{link}}} must come once, and {{/{link}}} after it."
    if set(MARKUP.findall(text)) - set(MARKUP.findall(source.msgid)):
        yield "It holds markup."


def _listed(names: set[str]) -> str:
    return ", ".join(name if "%" in name else f"{{{name}}}" for name in sorted(names))


def main() -> None:
    template = polib.pofile(str(TEMPLATE))
    faults = []
    for file in sorted(LOCALE.glob("*.po")):
        catalogue = read(file)
        if "--check" not in sys.argv:
            catalogue = in_step(catalogue, template)
            catalogue.save(str(file))
        faults += [
            f"{file.name}: {entry.msgid!r}: {fault}"
            for entry, fault in faults_in(catalogue, template)
        ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

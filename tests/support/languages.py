"""The site's real translations."""

import functools

import polib

from tests.support.sites import ROOT

TRANSLATED = sorted(file.stem for file in ROOT.glob("snowberry/locale/*.po"))


@functools.cache
def _catalogue(language):
    entries = polib.pofile(str(ROOT / f"snowberry/locale/{language}.po"))
    return {entry.msgid_with_context: entry.msgstr for entry in entries}


def said(language, english):
    return _catalogue(language)[english].partition("|")[0]

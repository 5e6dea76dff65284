"""The README and the pages under docs/, as the tests of their examples read them."""

import re

from tests.support.sites import ROOT

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)

PAGES = {
    str(path.relative_to(ROOT)): path.read_text()
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
}


def examples(page, language):
    return [text for given, text in _FENCED.findall(PAGES[page]) if given == language]


def prose(page):
    return _FENCED.sub("", PAGES[page])


def mentions(pattern):
    """The matches at the start of any `code span`, or of a line of a shell example."""
    found = set()
    for page in PAGES:
        lines = [line for text in examples(page, "sh") for line in text.splitlines()]
        spans = re.findall(r"`([^`]+)`", prose(page))
        matches = (re.match(pattern, text) for text in (*lines, *spans))
        found |= {match.group(match.lastindex or 0) for match in matches if match}
    assert found, f"The manual has nothing like {pattern}"
    return sorted(found)

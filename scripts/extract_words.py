"""Gathers the source's messages into a template, and refuses those that are ill made.

With `--check` it writes nothing, and fails if that is stale. With `--bare` it also fails for
words that stand in JSX or a template outside any message.
"""

import ast
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib
from django.template.base import Lexer, TokenType

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "snowberry/locale/messages.pot"
NAMES = re.compile(r"Snowberry( Cabin Solitaire)?|FreeCell|Microsoft|\bms-\d*|&\w+;")
MARKERS = ("t", "phrase", "gettext_lazy")
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Call(NamedTuple):
    place: str
    function: str = ""
    forms: list[str] | None = None
    """The message, if it is written out in the call."""
    names: list[str] | None = None
    """The arguments' names, if all are written out."""
    context: str | None = None
    is_passed_on: bool = False
    """Whether the message is a phrase that was made elsewhere."""
    is_at_import: bool = False
    bare_text: str = ""
    """What stands in a page where a call may be wanted."""


def client_calls() -> Iterator[Call]:
    listed = subprocess.check_output(["node", "scripts/list-messages.js"], cwd=ROOT / "frontend")
    return (Call(**call) for call in json.loads(listed))


def server_calls() -> Iterator[Call]:
    for file in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("snowberry/**/*.py")]):
        yield from _python_calls(ast.parse(file.read_text()), file.relative_to(ROOT))
    for file in sorted(ROOT.glob("snowberry/*/templates/**/*.*")):
        yield from _template_calls(file)


def _python_calls(node: ast.AST, file: Path, is_at_import: bool = True) -> Iterator[Call]:
    match node:
        case ast.Call(ast.Name(function), [message, *_]) if function in MARKERS:
            forms = message.elts if isinstance(message, ast.Tuple) else [message]
            is_written = all(isinstance(form, ast.Constant) for form in forms)
            given = {each.arg: each.value for each in node.keywords}
            yield Call(
                f"{file}:{node.lineno}",
                function,
                [form.value for form in forms] if is_written else None,
                None if None in given else list(given),
                getattr(given.get("context"), "value", None),
                isinstance(message, ast.Name | ast.Attribute | ast.Subscript | ast.Call),
                is_at_import,
            )
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            is_at_import = False
    for child in ast.iter_child_nodes(node):
        yield from _python_calls(child, file, is_at_import)


def _template_calls(file: Path) -> Iterator[Call]:
    tokens = Lexer(file.read_text()).tokenize()
    if file.suffix != ".js" and "admin" not in file.relative_to(ROOT).parts:
        page = "".join(token.contents for token in tokens if token.token_type == TokenType.TEXT)
        text = re.sub(r'<[^>]* translate="no">[^<]*|<[^>]*>', " ", page)
        yield Call(str(file.relative_to(ROOT)), bare_text=text)
    for token in tokens:
        if token.token_type == TokenType.BLOCK and token.contents.startswith("t "):
            bits = token.split_contents()[1:]
            forms = [ast.literal_eval(bit) for bit in bits if bit[0] in "\"'"]
            given = dict(bit.split("=", 1) for bit in bits if re.match(r"\w+=", bit))
            context = given.get("context", "")[1:-1] or None
            yield Call(f"{file.relative_to(ROOT)}:{token.lineno}", "t", forms, [*given], context)


def fault_of(call: Call) -> str | None:
    if not call.function:
        words = re.findall(r"[A-Za-z]{2,}", NAMES.sub("", call.bare_text))
        return f"No message holds: {' '.join(words)}" if words and "--bare" in sys.argv else None
    is_worded_now = call.function in ("t", "rich")
    if is_worded_now and call.is_at_import:
        return "This is worded at import, before the language is known. Make it a phrase."
    if not call.forms:
        return None if call.is_passed_on else "Write the message out in the call, as one string."
    needed = {*PLACEHOLDER.findall("".join(call.forms)), *(["count"] if call.forms[1:] else [])}
    # A phrase in a table gets its arguments when it is read.
    is_complete = call.names is not None and (is_worded_now or call.names)
    if is_complete and (missing := needed - set(call.names)):
        return f"No argument is given for {', '.join(sorted(missing))}."
    if any(form != form.strip() for form in call.forms):
        return "A message that starts or ends with a space is a fragment."
    return None


def catalogue_of(calls: list[Call]) -> polib.POFile:
    # A message that has a plural anywhere has it everywhere, since gettext knows it by its first.
    written = sorted((call for call in calls if call.forms), key=lambda call: len(call.forms))
    messages = {_key(call): call.forms[1:] for call in written}
    # A translator gets a screen's messages together, in the order that they are written.
    first_calls: dict[tuple[str, str], Call] = {}
    for call in sorted(written, key=_place):
        first_calls.setdefault(_key(call), call)
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = "Made by `make words`. docs/translating.md says how to translate it."
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for (one, context), call in first_calls.items():
        more = messages[one, context]
        plural = {"msgid_plural": more[0], "msgstr_plural": {0: "", 1: ""}} if more else {}
        place = [(_place(call)[1], "")]  # A line's number would change with every edit above it.
        catalogue.append(
            polib.POEntry(msgid=one, msgctxt=context or None, occurrences=place, **plural)
        )
    return catalogue


def _place(call: Call) -> tuple[bool, str, int]:
    """The engine's words come first, since they are the phrases that other messages bend."""
    file, _, line = call.place.partition(":")
    return not file.startswith("game/"), file, int(line)


def _key(call: Call) -> tuple[str, str]:
    return call.forms[0], call.context or ""


def all_calls() -> list[Call]:
    return [*server_calls(), *client_calls()]


def main() -> None:
    calls = all_calls()
    faults = [f"{call.place}: {fault}" for call in calls if (fault := fault_of(call))]
    text = str(catalogue_of(calls))
    if "--check" not in sys.argv:
        TEMPLATE.write_text(text)
    elif TEMPLATE.read_text() != text:
        faults.append(f"{TEMPLATE.relative_to(ROOT)} is stale. Run make words.")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

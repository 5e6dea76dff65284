"""Finding what an answer tells of a deal, whether it is JSON, a spreadsheet or a page."""

import csv
import html
import json
import re

NUMBER, PAR, LINE, MOVES, COPY = "number", "par", "line", "moves", "copy"

# Accuracy and a perfect game give par away too.
_PAR = ("par", "par_proved", "perfect", "perfect_games", "accuracy")
_SOLVERS_OWN = ("winning_line", "better_move", "par_line", "solution", "move", "advice")
_IN_THE_ADMIN = {
    PAR: r'field-(par|wins_with_par)">(\s*<[^>]*>|[\w ]+:)*\s*[1-9]',
    LINE: r'field-(line|script|solution|answer)">',
    MOVES: r"\b[1-8a-d][1-8a-dh] at \d",
}


def told_by(text, deal):
    """Only one player may have made moves, since any moves that it finds count as theirs."""
    told = {fact for each in _objects_in(_parsed(text)) for fact in _told_by(each, deal)}
    told |= {fact for fact, pattern in _IN_THE_ADMIN.items() if re.search(pattern, text)}
    # The list of a hundred numbers names the one asked for, and only its outcome would tell.
    if deal.number and deal.number in text and '"outcome"' not in text:
        told.add(NUMBER)
    return told


def _told_by(fields, deal):
    is_game = "position" in fields or "cells" in fields
    if fields.get("outcome") and fields.get("deal") == deal.number:
        yield NUMBER
    if any(map(fields.get, _PAR)) or fields.get("moves_over_par") is not None:
        yield PAR
    if any(map(fields.get, _SOLVERS_OWN)) or (fields.get("line") and not is_game):
        yield LINE
    if "do" in fields or (fields.get("line") and is_game):
        yield MOVES


def _parsed(text):
    if text.startswith("\N{BYTE ORDER MARK}"):
        rows = csv.DictReader(text[1:].splitlines())
        return [{name: cell for name, cell in row.items() if cell != "False"} for row in rows]
    if text.startswith(("{", "[")):
        return json.loads(text)
    return re.findall(r'type="application/json">(.*?)</script>', html.unescape(text))


def _objects_in(value):
    """Yields each object at any depth, even in the JSON text that a page brings with it."""
    if isinstance(value, str) and value.startswith("{"):
        value = json.loads(value)
    if isinstance(value, dict) and "actions" in value and value.get("game", "") is None:
        value = {"solution": [action["do"] for action in value["actions"]]}  # Nobody played it.
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _objects_in(each)

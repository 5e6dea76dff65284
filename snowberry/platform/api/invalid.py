"""A request or a frame that does not fit its shape is refused in a sentence for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from snowberry.platform.wording import Phrase, phrase, t

_LONGEST_NAME = 40

# The keys are pydantic's types of error.
_SENTENCES = {
    error_type: sentence
    for error_types, sentence in {
        "json_invalid": phrase("{name} is not well-formed JSON."),
        "missing": phrase("{name} must be given."),
        "greater_than": phrase("{name} must be more than {limit}."),
        "greater_than_equal": phrase("{name} must be at least {limit}."),
        "less_than": phrase("{name} must be less than {limit}."),
        "less_than_equal": phrase("{name} must be at most {limit}."),
        "too_early": phrase("{name} cannot be before {limit}."),
        "too_late": phrase("{name} cannot be after {limit}."),
        "empty": phrase("{name} cannot be empty."),
        "string_too_short": phrase(
            (
                "{name} must have at least {count} character.",
                "{name} must have at least {count} characters.",
            )
        ),
        "string_too_long": phrase(
            (
                "{name} can have at most {count} character.",
                "{name} can have at most {count} characters.",
            )
        ),
        "too_long": phrase(
            ("{name} can have at most {count} entry.", "{name} can have at most {count} entries.")
        ),
        "string_pattern_mismatch": phrase(
            "{name} is too long, or has a character that it cannot have."
        ),
        "wrong_type": phrase("{name} is the wrong type of value."),
        "bad_key": phrase("{name} is not a name that can be used here."),
        "literal_error enum": phrase("{name} must be {choices}."),
        "bool_type bool_parsing": phrase("{name} must be true or false."),
        "int_type int_parsing int_from_float": phrase("{name} must be a whole number."),
        "int_parsing_size": phrase("{name} has too many digits."),
        "string_type string_unicode": phrase("{name} must be text."),
        "list_type": phrase("{name} must be a list."),
        "dict_type model_type": phrase("{name} must be a JSON object."),
        "uuid_type uuid_parsing": phrase("{name} must be a UUID."),
        "date_type date_parsing date_from_datetime_parsing date_from_datetime_inexact": phrase(
            "{name} must be a date, such as 2026-12-25."
        ),
        "datetime_type datetime_parsing datetime_from_date_parsing timezone_aware": phrase(
            "{name} must be a date and a time with its zone, such as 2026-12-25T19:30:00Z."
        ),
    }.items()
    for error_type in error_types.split()
}
_ANY_OTHER = phrase("{name} cannot have that value.")


def explain(error: ValidationError) -> tuple[str, str]:
    """Returns the path of the first field at fault, and a sentence that says what is wrong."""
    fault = _first_fault(error.errors(include_url=False))
    path, error_type, context = fault["loc"], fault["type"], fault.get("ctx", {})
    field = ".".join(str(step)[:_LONGEST_NAME] for step in path)
    if error_type == "value_error":  # Our own validators word their errors themselves.
        sentence = str(context["error"])
        return field, sentence[:1].upper() + sentence[1:]
    if context.get("min_length") == 1:
        error_type = "empty"
    elif isinstance(context.get("ge", context.get("le")), str):  # The limit is a date.
        error_type = "too_early" if "ge" in context else "too_late"
    return field, t(
        _SENTENCES.get(error_type, _ANY_OTHER),
        name=_name(path),
        limit=next((context[key] for key in ("gt", "ge", "lt", "le") if key in context), None),
        count=context.get("min_length", context.get("max_length")),
        choices=_choices(context.get("expected", "")),
    )


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> Mapping[str, Any]:
    """Returns the first fault, without the steps that pydantic adds for a key or a union."""
    first = faults[0]
    path = first["loc"][:-1]
    if first["loc"][-1:] == ("[key]",):
        return {**first, "loc": path, "type": "bad_key"}
    # A value that fits no type of a union has a fault for each, with the type as its last step.
    siblings = [each for each in faults if each["loc"][:-1] == path]
    if path and len(siblings) > 1 and first["loc"][-1] in ("bool", "int", "str"):
        nearest = next((each for each in siblings if not each["type"].endswith("_type")), None)
        return {**nearest, "loc": path} if nearest else {**first, "loc": path, "type": "wrong_type"}
    return first


def _name(path: tuple[int | str, ...]) -> Phrase | str:
    """A field's name is quoted unless it reads as a word, as `cells` does and `at` does not."""
    names = [step[:_LONGEST_NAME] for step in path if isinstance(step, str)]
    if not names:
        return phrase("the request")
    if isinstance(path[-1], int):
        return phrase("each of “{field}”", field=names[-1])
    is_word = len(path) == 1 and len(names[0]) > 2 and names[0].isalpha()
    return names[0].capitalize() if is_word else phrase("“{field}”", field=names[-1])


def _choices(expected: str) -> Phrase | str:
    """Rewords pydantic's English list of the values that are allowed."""
    others, _, last = expected.replace("'", '"').rpartition(" or ")
    return phrase("{items} or {last}", items=others, last=last) if others else last

"""What a challenge tells its sender's inbox."""

from typing import Any

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.wording import Phrase, clock_text, phrase, t


def _time(ms: int, had_help: bool | None) -> Phrase | str:
    return phrase("{time} with help", time=clock_text(ms)) if had_help else clock_text(ms)


def _answered(actor: str, told: dict[str, Any]) -> Wording:
    times = {
        "theirs": _time(told["ms"], told["assisted"]),
        "yours": _time(told["sender_ms"], told.get("sender_assisted")),
    }
    if told["assisted"]:
        said = phrase("{name} answered your challenge on deal {deal}: {theirs}, to your {yours}.")
    elif told["ms"] < told["sender_ms"]:
        said = phrase("{name} beat your challenge on deal {deal}: {theirs} to your {yours}.")
    else:
        said = phrase("{name} answered your challenge on deal {deal}: {theirs} to your {yours}.")
    text = t(said, name=actor, deal=told["deal"], **times)
    return Wording(text, f"/challenge/{told['challenge']}")


ANSWERED = NoticeType("challenge_answered", _answered)

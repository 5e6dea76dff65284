"""What a challenge tells its sender's inbox."""

from typing import Any

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.platform.wording import clock_text


def _answered(actor: str, told: dict[str, Any]) -> Wording:
    is_beaten = told["ms"] < told["sender_ms"] and not told["assisted"]
    did = "beat" if is_beaten else "answered"
    theirs = clock_text(told["ms"]) + (" with help," if told["assisted"] else "")
    yours = clock_text(told["sender_ms"]) + (" with help" if told.get("sender_assisted") else "")
    text = f"{actor} {did} your challenge on deal {told['deal']}: {theirs} to your {yours}."
    return Wording(text, f"/challenge/{told['challenge']}")


ANSWERED = NoticeType("challenge_answered", _answered)

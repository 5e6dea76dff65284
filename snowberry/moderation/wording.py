"""Evidence in plain words. A sentence gives the fact, and any innocent reason for it."""

from snowberry.moderation.models import Code, Evidence
from snowberry.platform.wording import clock_text, phrase, t

_LIKE_SOLVER = {
    "hint": phrase("{percent}% of its moves match hints that someone was given on this deal."),
    "review": phrase("{percent}% of its moves match a line from someone’s review of this deal."),
    "analysis": phrase("{percent}% of its moves match a line from an analysis of this deal."),
    "command": phrase("{percent}% of its moves match what our own solver prints for this deal."),
}


def sentence_of(evidence: Evidence) -> str:
    about = evidence.arguments
    match Code(evidence.code):
        case Code.LIKE_SOLVER:
            return t(_LIKE_SOLVER[about["source"]], percent=about["percent"])
        case Code.LIKE_WIN:
            return t("{percent}% of its moves match an earlier win.", percent=about["percent"])
        case Code.TOO_QUICK:
            return t(
                "A move took {ms} ms on average, which is too quick for a hand.", ms=about["ms"]
            )
        case Code.NO_FIRST_LOOK:
            return t(
                "The first move came {seconds} s after the cards, with no time to look at them.",
                seconds=round(about["ms"] / 1000, 1),
            )
        case Code.EVEN_PACE:
            return t("The pace was the same through hard positions as through easy ones.")
        case Code.LEAP:
            return t(
                "It was much faster than this player’s usual {time}.",
                time=clock_text(about["usual_ms"]),
            )
        case Code.NEW_ACCOUNT if about["hours"] < 1:
            return t("The account was less than an hour old.")
        case Code.NEW_ACCOUNT:
            return t(
                ("The account was {count} hour old.", "The account was {count} hours old."),
                count=about["hours"],
            )
        case Code.SAME_BROWSER:
            return t(
                "The same browser had opened this deal under another name. "
                "A family may share a device."
            )

"""What players, reporters and moderators are told. No notice names a moderator or a reporter."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q
from django.utils import timezone

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.moderation.models import Case
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import Phrase, phrase, t
from snowberry.players.models import Player

_TO_PLAYER = {
    "held": phrase("One of your wins is waiting for a check before it ranks. It is still a win."),
    "released": phrase("Your win has been checked, and it stands."),
    "unranked": phrase(
        "Nobody could check your win in time, so it stays a win without a rank. "
        "You can ask for a look."
    ),
    "removed": phrase("A moderator took one of your wins out of the results."),
    "barred": phrase("A moderator closed ranked play to you. You can still play by yourself."),
    "renamed": phrase("A moderator changed your name. You can still sign in with the old one."),
    "undone": phrase("An earlier decision about you or your win was taken back."),
}
_TO_REPORTER = {
    "upheld": phrase("Thank you for your report. It was looked at, and action was taken."),
    "dismissed": phrase("Thank you for your report. It was looked at, and nothing was wrong."),
    "unseen": phrase("No moderator got to your report in time, so it has been closed."),
}


def _worded(texts: dict[str, Phrase]) -> Callable[[str, dict[str, Any]], Wording]:
    return lambda _, about: Wording(t(texts[about["news"]]), about["page"])


_CASE = NoticeType("case_changed", _worded(_TO_PLAYER))
_REPORT = NoticeType("report_answered", _worded(_TO_REPORTER))
_WAITING = NoticeType(
    "case_waiting", lambda *_: Wording(t("A case is waiting at the moderator’s desk."), "/desk")
)


def tell_player(case: Case, news: str) -> None:
    """Replaces the last news of the case, which is no longer true."""
    _CASE.withdraw(case.pk)
    page = f"/check/{case.game_id}" if case.game_id else "/profile"
    _CASE.tell([case.player_id], case.pk, news=news, page=page)


def tell_reporters(case: Case, news: str) -> None:
    """Tells each reporter once, until `withdraw_answer` is called."""
    reporters = case.reports.values_list("reporter", flat=True)
    _REPORT.tell(reporters, case.pk, news=news, page="/inbox")


def withdraw_answer(case: Case) -> None:
    _REPORT.withdraw(case.pk)


@job(Lane.RESULTS)
def tell_moderators() -> None:
    """Tells each moderator at most once a day, and not of a case of their own."""
    waiting = Case.objects.filter(is_open=True)
    moderators = Player.objects.filter(Q(is_moderator=True) | Q(is_superuser=True))
    ids = moderators.values_list("pk", flat=True)
    _WAITING.tell(
        [each for each in ids if waiting.exclude(player=each).exists()], timezone.localdate()
    )

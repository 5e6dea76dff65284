"""What players, reporters and moderators are told. No notice names a moderator or a reporter."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from snowberry.inbox.notices import NoticeType, Wording
from snowberry.moderation.access import cases_for
from snowberry.moderation.models import Case, Decision, Verdict
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import phrase, t
from snowberry.play.models import Standing
from snowberry.players.models import Player

_OF_A_WIN = {
    "held": phrase("A win of yours is waiting for a check before it ranks. It is still a win."),
    "release": phrase("A win of yours has been checked, and it stands."),
    "waited": phrase("Your win has waited long enough for a check, and now ranks."),
    "unrank": phrase("Nobody checked your win in time, so it stays a win without a rank."),
    "remove": phrase("A moderator took a win of yours out of the results."),
    "bar": phrase(
        "A moderator took a win of yours out of the results, and barred you from ranked play. "
        "You can still play by yourself."
    ),
    "undone": phrase("A decision about a win of yours has been taken back."),
}
_OF_A_PLAYER = {
    "release": phrase("A moderator looked at your account, and found nothing wrong."),
    "bar": phrase("A moderator barred you from ranked play. You can still play by yourself."),
    "rename": phrase("A moderator changed your name. You can still sign in with the old one."),
    "undone": phrase("A decision about your account has been taken back."),
}
_OF_A_REPORT = {
    "upheld": phrase("Thank you for your report. A moderator agreed, and has acted on it."),
    "dismissed": phrase("Thank you for your report. A moderator looked, and found nothing wrong."),
    "unseen": phrase("No moderator got to your report in time, so it has been closed."),
    "gone": phrase("A player whom you reported has left the site."),
}

_WIN = NoticeType(
    "case_of_win", lambda _, about: Wording(t(_OF_A_WIN[about["news"]]), f"/check/{about['game']}")
)
_PLAYER = NoticeType(
    "case_of_player", lambda _, about: Wording(t(_OF_A_PLAYER[about["news"]]), "/profile")
)
_REPORT = NoticeType(
    "case_reported", lambda _, about: Wording(t(_OF_A_REPORT[about["news"]]), "/inbox")
)
_WAITING = NoticeType(
    "case_waiting", lambda *_: Wording(t("A case is waiting at the moderator’s desk."), "/desk")
)


def tell_of_hold(case: Case) -> None:
    _tell_player(case, "held")
    tell_moderators.ask()


def tell_of(case: Case, decision: Decision) -> None:
    has_waited = decision.is_automatic and decision.verdict == Verdict.RELEASE
    _tell_player(case, "waited" if has_waited else decision.verdict)
    withdraw_answers(case)
    answer_reports(case, decision)


def tell_of_undoing(case: Case) -> None:
    _tell_player(case, "undone")
    withdraw_answers(case)


def tell_of_closing_unseen(case: Case) -> None:
    if case.look_asked_at and case.game and case.game.standing == Standing.UNRANKED:
        _tell_player(case, Verdict.UNRANK)
    answer_reports(case, None)


def withdraw_answers(case: Case) -> None:
    _REPORT.withdraw(case.pk)


def answer_reports(case: Case, decision: Decision | None) -> None:
    """Tells those reporters who have no answer yet."""
    if decision is None or decision.is_automatic:
        _tell_reporters(case, "unseen")
    else:
        _tell_reporters(case, "dismissed" if decision.verdict == Verdict.RELEASE else "upheld")


def tell_of_leaving(case: Case) -> None:
    _tell_reporters(case, "gone")


def _tell_player(case: Case, news: str) -> None:
    """Replaces the case's last news, which is no longer true."""
    notice = _WIN if case.game_id else _PLAYER
    notice.withdraw(case.pk)
    notice.tell([case.player_id], case.pk, news=news, game=str(case.game_id or ""))


def _tell_reporters(case: Case, news: str) -> None:
    _REPORT.tell(case.reports.values_list("reporter", flat=True), case.pk, news=news)


@job(Lane.RESULTS, every=timedelta(hours=1))
def tell_moderators() -> None:
    """Tells each moderator who has a case to judge once a day, in place of the day before."""
    today = timezone.localdate()
    _WAITING.withdraw(today - timedelta(days=1))
    moderators = Player.objects.filter(Q(is_moderator=True) | Q(is_superuser=True))
    busy = [each.pk for each in moderators if cases_for(each).filter(is_open=True).exists()]
    _WAITING.tell(busy, today)

"""A case as a moderator sees it, and as its player does."""

from django.db.models import Count, Prefetch, QuerySet

from snowberry.fairplay.assistance import assist_viewer
from snowberry.fairplay.watching import may_inspect
from snowberry.games.replays import Replay, replay_of, replay_of_line
from snowberry.moderation import shapes
from snowberry.moderation.asking import can_ask_for_look
from snowberry.moderation.deciding import verdicts_for
from snowberry.moderation.lapsing import hold_ends_at
from snowberry.moderation.models import Case, Code, Decision
from snowberry.moderation.wording import sentence_of
from snowberry.platform.wording import t
from snowberry.play.models import Game, Status
from snowberry.play.ways import way_of
from snowberry.players.models import Player

USUAL_WINS = 8
MOST_REASONS = 10


def with_details(cases: QuerySet[Case]) -> QuerySet[Case]:
    """Fetches all that `as_listed` reads, in a few queries for a whole page."""
    log = Decision.objects.select_related("moderator", "undone_by")
    return cases.prefetch_related("evidence", Prefetch("decisions", log))


def as_listed(cases: list[Case]) -> list[shapes.ListedCase]:
    counted = Case.objects.filter(pk__in=[case.pk for case in cases]).annotate(n=Count("reports"))
    reports = dict(counted.values_list("pk", "n"))
    return [
        shapes.ListedCase(
            id=case.pk,
            player=None if case.game and case.player.hidden else case.player.name,
            simulated=case.player.simulated,
            win=_as_judged(case.game) if case.game else None,
            open=case.is_open,
            evidence=sentences_of(case),
            reports=reports.get(case.pk, 0),
            look_asked=case.look_asked_at is not None,
            decisions=list(map(_as_logged, case.decisions.all())),
        )
        for case in cases
    ]


def sentences_of(case: Case) -> list[str]:
    return list(map(sentence_of, sorted(case.evidence.all(), key=lambda each: -each.strength)))


def in_full(case: Case, moderator: Player) -> shapes.CaseInFull:
    reasons = case.reports.values_list("reason").annotate(n=Count("pk")).order_by("-n", "reason")
    wins = case.player.games.filter(status=Status.WON).exclude(standing="")
    others = wins.exclude(pk=case.game_id) if case.game_id else wins
    return shapes.CaseInFull(
        **vars(as_listed([case])[0]),
        reasons=[shapes.Reason(text=text, count=n) for text, n in reasons[:MOST_REASONS]],
        joined=case.player.date_joined.date(),
        barred=case.player.barred_at is not None,
        usual=list(map(_as_judged, others.order_by("-started_at")[:USUAL_WINS])),
        replays=_replays(case, moderator),
        until=hold_ends_at(case),
        verdicts=[each.value for each in verdicts_for(case)] if case.is_open else [],
    )


def check_of(win: Game, case: Case | None) -> shapes.Check:
    """Gives no evidence, which would teach a copier what to change."""
    return shapes.Check(
        win=_as_judged(win),
        standing=win.standing,
        until=hold_ends_at(case) if case else None,
        can_ask=bool(case and can_ask_for_look(case)),
        asked=bool(case and case.awaits_look),
    )


def _replays(case: Case, moderator: Player) -> list[Replay]:
    if case.game is None or not may_inspect(moderator, case.game):
        return []
    shown = [_replay(case.game)]
    for likeness in case.evidence.filter(code__in=[Code.LIKE_SOLVER, Code.LIKE_WIN]).order_by(
        "-strength"
    ):
        if likeness.line:
            assist_viewer(moderator, case.game.deal)
            return [*shown, replay_of_line(case.game.start, likeness.line.split(), t("The solver"))]
        if likeness.other_game:
            return [*shown, _replay(likeness.other_game)]
    return shown


def _replay(win: Game) -> Replay:
    replay = replay_of(win)
    if win.player.hidden:
        replay.player = t("A hidden player")
    return replay


def _as_judged(win: Game) -> shapes.JudgedWin:
    fields = {"game": win.pk, "title": str(way_of(win).title), "won_at": win.acted_at}
    return shapes.JudgedWin.model_validate(vars(win) | fields)


def _as_logged(decision: Decision) -> shapes.LoggedDecision:
    return shapes.LoggedDecision(
        id=decision.pk,
        verdict=decision.verdict,
        by=decision.moderator.name if decision.moderator else None,
        automatic=decision.is_automatic,
        at=decision.at,
        name_before=decision.name_before or None,
        undone_at=decision.undone_at,
        undone_by=decision.undone_by.name if decision.undone_by else None,
    )

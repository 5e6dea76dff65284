"""A decision and its undoing. Each is logged, and told to the player and the reporters."""

import re
import secrets
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.moderation import access, cases, notices
from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Case, Decision, Verdict
from snowberry.moderation.signs.finding import signs_of
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import standings
from snowberry.play.models import Game, Standing
from snowberry.players.locks import PlayerGone, lock_players
from snowberry.players.models import Player
from snowberry.players.renaming import replace_name

_GIVEN_NAME = re.compile("Player [0-9]{6}")


def verdicts_for(case: Case) -> list[Verdict]:
    """Returns what a moderator can decide in an open case."""
    player = case.player
    offered = {
        Verdict.RELEASE: True,
        Verdict.REMOVE: bool(case.game_id),
        Verdict.RENAME: not (case.game_id or _GIVEN_NAME.fullmatch(player.username)),
        Verdict.BAR: not player.is_guest,
    }
    return [verdict for verdict, is_offered in offered.items() if is_offered]


def standing_after(verdict: Verdict, win: Game) -> Standing:
    if verdict == Verdict.RELEASE:
        return standings.earned_by(win)
    return Standing.UNRANKED if verdict == Verdict.UNRANK else Standing.REMOVED


@transaction.atomic
def decide(moderator: Player, case: Case, verdict: Verdict) -> None:
    """Sending the same verdict again changes nothing."""
    _lock_with(moderator, case.player_id)
    case = cases.locked(case)
    if not case.is_open:
        if (last := case.last_decision) and last.verdict == verdict:
            return
        raise Refusal(409, "case_closed", t("This case has been decided meanwhile."))
    if verdict not in verdicts_for(case):
        raise Refusal(400, "invalid", t("That verdict does not fit this case."), field="verdict")
    carry_out(case, verdict, moderator)


@transaction.atomic
def take_up(moderator: Player, game_id: UUID) -> Case:
    """Returns the case of any win, opening it unless it has been decided."""
    case = access.case_for(moderator, pk=cases.locked_for_win(game_id).pk)
    if case.game and not case.last_decision:
        cases.set_open(case, True)
        file_evidence(game_id, signs_of(case.game))
    return case


@transaction.atomic
def rule_on(moderator: Player, game_id: UUID, verdict: Verdict) -> None:
    """Decides a win's case even if it had none, or has been decided otherwise."""
    _lock_with(moderator, *Game.objects.filter(pk=game_id).values_list("player", flat=True))
    case = take_up(moderator, game_id)
    if case.is_open or not (last := case.last_decision) or last.verdict != verdict:
        carry_out(case, verdict, moderator)


def carry_out(case: Case, verdict: Verdict, moderator: Player | None) -> None:
    """Takes a locked case. Without a moderator, the decision is the site's own."""
    decision = Decision(case=case, verdict=verdict, moderator=moderator, is_automatic=not moderator)
    if case.game:
        decision.standing_before = case.game.standing
        standings.overrule(case.game.pk, standing_after(verdict, case.game))
    if verdict == Verdict.BAR:
        standings.bar(case.player_id)
    if verdict == Verdict.RENAME:
        decision.name_before = case.player.username
        replace_name(case.player, _unused_name())
    decision.save()
    cases.set_open(case, False)
    notices.tell_of(case, decision)


@transaction.atomic
def undo(moderator: Player, case: Case, decision_id: int) -> None:
    """Puts back all that the decision changed, and the case in the queue."""
    _lock_with(moderator, case.player_id)
    case = cases.locked(case)
    decision = case.decisions.get(pk=decision_id)
    if decision.undone_at:
        return
    if decision != case.last_decision:
        raise Refusal(409, "not_the_last", t("Undo this case’s later decision first."))
    decision.undone_at, decision.undone_by = timezone.now(), moderator
    decision.save(update_fields=["undone_at", "undone_by"])
    if decision.name_before:
        _restore_name(case.player, decision.name_before)
    if case.game:
        standings.overrule(case.game.pk, Standing(decision.standing_before))
    if decision.verdict == Verdict.BAR:
        _lift_bar(case.player)
    # A player has one open case about themselves, and a new report may have begun it.
    if case.game or not case.player.cases.filter(game=None, is_open=True).exists():
        cases.set_open(case, True)
    notices.tell_of_undoing(case)


def _lock_with(moderator: Player, *player_ids: int) -> None:
    """The log names the moderator, whose account must therefore outlast the transaction."""
    if moderator.pk not in lock_players([moderator.pk, *player_ids]):
        raise PlayerGone


def _lift_bar(player: Player) -> None:
    """Another decision to bar keeps the bar, and a win that was removed by one stays removed."""
    in_force = Decision.objects.filter(case__player=player, undone_at=None)
    if not in_force.filter(verdict=Verdict.BAR).exists():
        removals = in_force.filter(verdict=Verdict.REMOVE)
        standings.unbar(player.pk, but_for=list(removals.values_list("case__game", flat=True)))


def _unused_name() -> str:
    while True:
        name = f"Player {secrets.randbelow(900_000) + 100_000}"
        if Player().may_take(name):
            return name


def _restore_name(player: Player, name: str) -> None:
    """A name that an admin has given the player since then stays."""
    if _GIVEN_NAME.fullmatch(player.username):
        replace_name(player, name)

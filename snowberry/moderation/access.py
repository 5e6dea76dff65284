"""Who may use the desk, and which cases they may judge. Every route to a decision asks here."""

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from snowberry.entry import staff
from snowberry.moderation.models import Case, Code, Evidence
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.wording import phrase, t
from snowberry.players.models import Player


def required_moderator(request: HttpRequest) -> Player:
    player = request.user
    if not isinstance(player, Player) or player.is_guest:
        raise Refusal(403, "account_required", t("The desk is for moderators. Sign in first."))
    if not player.may_moderate:
        raise Refusal(403, "moderators_only", t("The desk is for moderators."))
    staff.require(request)
    return player


def cases_for(moderator: Player) -> QuerySet[Case]:
    """Leaves out her own cases, and those of a name with which she shares a browser."""
    shared = Evidence.objects.filter(
        case=OuterRef("pk"), code=Code.SAME_BROWSER, other_game__player=moderator
    )
    cases = Case.objects.exclude(player=moderator).filter(~Exists(shared))
    return cases.select_related("player", "game__deal")


def case_for(moderator: Player, **which: object) -> Case:
    if case := cases_for(moderator).filter(**which).first():
        return case
    raise not_found(phrase("case"))

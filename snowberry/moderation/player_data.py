from snowberry.moderation import notices, queries
from snowberry.moderation.models import Case
from snowberry.platform.api.paging import each_of
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class CaseData(PlayerData):
    def download(self, player: Player) -> Sections:
        """Leaves out who reported or decided, and the lines, which may still be secret."""
        reports = each_of(player.reports.all(), "id")
        return {
            "cases": map(_for_download, each_of(queries.with_details(player.cases.all()), "id")),
            "reports_made": ({"reason": each.reason, "at": each.at} for each in reports),
        }

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        guest.cases.update(player=player)

    def withdraw(self, player: LockedPlayer) -> None:
        for case in player.cases.filter(is_open=True):
            notices.tell_of_leaving(case)
        player.cases.all().delete()
        player.reports.all().delete()


def _for_download(case: Case) -> dict[str, object]:
    return {
        "game": case.game_id,
        "open": case.is_open,
        "evidence": queries.sentences_of(case),
        "look_asked_at": case.look_asked_at,
        "decisions": [
            {field: getattr(each, field) for field in ("verdict", "at", "name_before", "undone_at")}
            for each in case.decisions.all()
        ],
    }

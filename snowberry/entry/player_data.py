from datetime import datetime
from typing import Any

from allauth.socialaccount.models import SocialAccount

from snowberry.entry import second_factor, second_way_in
from snowberry.entry.devices.queries import devices_of
from snowberry.entry.mail import addresses, sending
from snowberry.entry.models import Mail
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class EntryData(PlayerData):
    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        return {"ways_to_add": second_way_in.to_suggest(player)} if player else {}

    def download(self, player: Player) -> Sections:
        """Says which ways in there are, and holds nothing that would open one."""
        identities = SocialAccount.objects.filter(user=player)
        return {
            "devices": [each.model_dump(exclude={"current"}) for each in devices_of(player)],
            "confirmed_addresses": [player.email] if addresses.is_confirmed(player) else [],
            "identities": [{"issuer": each.provider, "subject": each.uid} for each in identities],
            "authenticators": [
                {"type": each.type, "name": each.data.get("name"), "added_at": each.created_at}
                for each in second_factor.of(player)
            ],
        }

    def withdraw(self, player: LockedPlayer) -> None:
        sending.call_off(Mail.objects.filter(player=player))
        SocialAccount.objects.filter(user=player).delete()
        second_factor.of(player).delete()

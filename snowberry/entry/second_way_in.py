"""When an account is asked to add a second way in."""

from django.conf import settings
from django.db.models import Sum

from snowberry.entry import passkeys, ways_in
from snowberry.entry.ways_in import WayIn
from snowberry.play.models import Totals
from snowberry.players.models import Player

WINS_TO_LOSE = 3
ASKED = "wasAskedForSecondWayIn"
"""The client sets this preference once the player has answered, or has no need to."""


def to_suggest(player: Player) -> list[WayIn] | None:
    """Returns the ways that the account could add, which is none if it has two already.

    Returns None if this is not the time to ask.
    """
    if player.is_guest or player.preferences.get(ASKED):
        return None
    wins = Totals.objects.filter(player=player).aggregate(wins=Sum("won", default=0))["wins"]
    is_new = wins < WINS_TO_LOSE
    if is_new and player.has_usable_password():
        return None
    ways = ways_in.of(player)
    if len(ways) > 1:
        return []
    # A member who came by the host's card has the account itself to lose.
    if is_new and ways:
        return None
    return [way for way in _on_offer() if way not in ways] or None


def _on_offer() -> list[WayIn]:
    site = settings.SNOWBERRY
    offered = {
        # Without an address of its own, the site leaves it to the browser to tell.
        WayIn.PASSKEY: not site.url or passkeys.can_work_at(site.url),
        WayIn.PASSWORD: True,
        WayIn.MAIL: site.email_url,
        WayIn.OPENID: site.oidc,
    }
    return [way for way, is_offered in offered.items() if is_offered]

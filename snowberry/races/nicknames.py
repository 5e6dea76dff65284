"""A guest does not race under the name of an account that is in the same race."""

from functools import lru_cache

from django.db.models import Q

from snowberry.players import names
from snowberry.players.models import Player
from snowberry.races.models import GUEST_SUFFIX, Entry, Race
from snowberry.races.queries import people_in

# Each account that joins a crowd is compared with all of its guests.
_lookalikes = lru_cache(maxsize=4096)(names.lookalikes)


def distinct(race: Race, nickname: str) -> str:
    """Returns the nickname as a guest may have it in this race."""
    looks = _lookalikes(nickname)
    alike = people_in(race).filter(Q(player__skeleton__in=looks) | Q(player__outline__in=looks))
    # A public race does not name a hidden player, and a mark would give them away.
    named = alike.filter(player__hidden=False) if race.public else alike
    return _marked(nickname) if nickname and named.exists() else nickname


def mark_doubles_of(account: Player, race: Race) -> None:
    """Marks the guests who took the account's name before it came."""
    if account.is_guest or (account.hidden and race.public):
        return
    looks = _lookalikes(account.username)
    for key, nickname in people_in(race).exclude(nickname="").values_list("pk", "nickname"):
        if looks & _lookalikes(nickname):
            Entry.objects.filter(pk=key, nickname=nickname).update(nickname=_marked(nickname))


def _marked(nickname: str) -> str:
    return nickname[: names.LONGEST_NAME - len(GUEST_SUFFIX)] + GUEST_SUFFIX

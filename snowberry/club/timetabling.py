"""Changing the timetable of the site's tournaments. Each change is safe to send again."""

from django.db import transaction

from snowberry.platform.api.errors import Refusal
from snowberry.platform.club import Club, as_stored, change_club
from snowberry.platform.wording import t
from snowberry.timetable import Slot
from snowberry.tournaments.public import keep_schedule

MOST_SLOTS = 50


def key_of(slot: Slot) -> str:
    """No two slots start together, so the days and the time name one."""
    return f"{''.join(map(str, sorted(slot.when.weekdays)))}-{slot.when.at:%H%M}"


@transaction.atomic
def replace(old_key: str, new: Slot | None) -> None:
    """Takes one slot out, if it is there, and puts another in, if there is one."""
    club, _ = Club.objects.select_for_update().get_or_create(pk=1)
    slots = [each for each in club.slots if key_of(each) != old_key]
    if new and as_stored(new) not in map(as_stored, slots):
        if any(each.when.meets(new.when) for each in slots):
            raise Refusal(409, "already_scheduled", t("Another tournament starts at that time."))
        if len(slots) >= MOST_SLOTS:
            detail = t("The timetable has at most {most} lines.", most=MOST_SLOTS)
            raise Refusal(409, "too_many_tournaments", detail)
        slots.append(new)
    # The zone may have come from the setting's slots, which no longer count.
    change_club(zone=club.time_zone.key, timetable=sorted(map(as_stored, slots)))
    keep_schedule.ask()

"""The navigation of the host's pages."""

from typing import NamedTuple

from snowberry.platform.wording import phrase, t

_LABELS = {
    "/host/members/": phrase("Members"),
    "/host/invitations/": phrase("Invitations"),
    "/host/announcements/": phrase("Announcements"),
    "/host/timetable/": phrase("Timetable"),
    "/host/club/": phrase("The club"),
    "/host/health/": phrase("Health"),
}


class Tab(NamedTuple):
    path: str
    label: str
    is_current: bool


def tabs_at(path: str) -> list[Tab]:
    """A tab is current on every page under its address."""
    return [Tab(each, t(label), path.startswith(each)) for each, label in _LABELS.items()]

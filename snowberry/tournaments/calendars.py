"""Tournaments as a feed that calendar programs subscribe to."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request

from snowberry.connections import site_id
from snowberry.platform.api.views import address_of
from snowberry.platform.wording import t
from snowberry.races.models import Race

KEPT = timedelta(days=31)
"""A tournament that was played stays in the feed for this long."""
_REFRESH_HOURS = 1


def feed(request: Request, name: str, races: QuerySet[Race]) -> HttpResponse:
    """Its times are in UTC, which each program shows in its reader's zone."""
    # It takes a tenth of a second, which every start of a server or a command would pay.
    from icalendar import Calendar, Event, Timezone, TimezoneStandard, vDuration, vText

    calendar = Calendar()
    calendar.add("prodid", "-//Snowberry Cabin Solitaire//Tournaments//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", vText(name))
    refresh = vDuration(timedelta(hours=_REFRESH_HOURS))
    calendar.add("refresh-interval", refresh, {"VALUE": "DURATION"})
    calendar.add("x-published-ttl", f"PT{_REFRESH_HOURS}H")  # Outlook reads only this.
    # RFC 5545 wants a component in every calendar, and there may be no tournament.
    utc, standard = Timezone(), TimezoneStandard()
    utc.add("tzid", "UTC")
    standard.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 (a zone begins in local time)
    standard.add("tzoffsetfrom", timedelta())
    standard.add("tzoffsetto", timedelta())
    utc.add_component(standard)
    calendar.add_component(utc)
    since = timezone.now() - KEPT
    # None lasts a day, so the second test is implied. It is the one that a league's index answers.
    kept = races.filter(ends_at__gt=since, starts_at__gt=since - timedelta(days=1))
    for race in kept.order_by("starts_at"):
        event = Event()
        for field, value in _fields(race, address_of(request, f"/races/{race.pk}")).items():
            event.add(field, value)
        calendar.add_component(event)
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def _fields(race: Race, page: str) -> dict[str, object]:
    description = t(
        (
            "{count} FreeCell deal in {minutes} min. You can join late.",
            "{count} FreeCell deals in {minutes} min. You can join late.",
        ),
        count=race.deals,
        minutes=race.minutes,
    )
    return {
        # A public tournament's id follows from its slot, and so is the same on other sites.
        "uid": f"{race.pk}@{site_id(settings.SNOWBERRY)}",
        "dtstamp": race.changed_at or race.created_at,
        "dtstart": race.starts_at,
        "dtend": race.ends_at,
        "summary": race.title or t("FreeCell tournament"),
        "description": f"{description}\n{page}",  # Some programs hide the URL.
        "url": page,
        "transp": "TRANSPARENT",  # Subscribing is no promise to come.
    }

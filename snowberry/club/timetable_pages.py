"""The host's page of the tournaments' timetable."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy

from snowberry.club import timetabling
from snowberry.club.access import host_required
from snowberry.club.fields import Line
from snowberry.platform.api.errors import Refusal
from snowberry.platform.club import stored_club
from snowberry.platform.wording import phrase, t
from snowberry.timetable import LONGEST_TITLE, MOST_DEALS, MOST_MINUTES, Recurrence, Slot


class SlotForm(forms.Form):
    weekdays = forms.TypedMultipleChoiceField(
        label=gettext_lazy("Days"),
        choices=list(WEEKDAYS_ABBR.items()),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Tick at least one day.")},
    )
    at = forms.TimeField(
        label=gettext_lazy("Starts at"),
        input_formats=["%H:%M"],
        widget=forms.TimeInput({"type": "time"}, format="%H:%M"),
    )
    deals = forms.IntegerField(
        label=gettext_lazy("Deals"), min_value=1, max_value=MOST_DEALS, initial=3
    )
    minutes = forms.IntegerField(
        label=gettext_lazy("Minutes in all"), min_value=1, max_value=MOST_MINUTES, initial=20
    )
    title = Line(label=gettext_lazy("Title, if you like"), max_length=LONGEST_TITLE, required=False)


@host_required
def timetable(request: HttpRequest) -> HttpResponse:
    """`?slot=` names the line that the form changes. Without it, the form adds one."""
    club, key = stored_club(), request.GET.get("slot", "")
    slots = {timetabling.key_of(slot): slot for slot in club.slots}
    if "remove" in request.POST:
        timetabling.replace(key, None)
        return redirect("host_timetable")
    initial = _as_initial(slots[key]) if key in slots else None
    form = SlotForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        asked = form.cleaned_data
        when = Recurrence(frozenset(asked["weekdays"]), asked["at"], club.time_zone)
        try:
            timetabling.replace(key, Slot(when, asked["deals"], asked["minutes"], asked["title"]))
            return redirect("host_timetable")
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
    told = {
        "form": form,
        "is_changing": initial is not None,
        "rows": [(name, slot.title, *_described(slot)) for name, slot in slots.items()],
        "zone": club.time_zone.key.replace("_", " "),
    }
    return render(request, "club/timetable.html", told)


def _as_initial(slot: Slot) -> dict[str, Any]:
    return slot._asdict() | {"weekdays": sorted(slot.when.weekdays), "at": slot.when.at}


def _described(slot: Slot) -> tuple[str, str]:
    days, time = (
        [str(WEEKDAYS_ABBR[day]) for day in sorted(slot.when.weekdays)],
        f"{slot.when.at:%H:%M}",
    )
    when = (
        t("Every day at {time}", time=time)
        if len(days) == 7
        else t("{days} at {time}", days=days, time=time)
    )
    race = t(
        "{deals} in {minutes}.",
        deals=phrase(("{count} deal", "{count} deals"), count=slot.deals),
        minutes=phrase(("{count} minute", "{count} minutes"), count=slot.minutes),
    )
    return when, race

"""The host's page of announcements."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy

from snowberry.club import announcing
from snowberry.club.access import host_required
from snowberry.club.fields import Key, Lines
from snowberry.club.models import Announcement
from snowberry.platform.wording import t

LISTED = 20


class KeyForm(forms.Form):
    key = Key()


class AnnouncementForm(KeyForm):
    text = Lines(
        label=gettext_lazy("Announcement"),
        help_text=gettext_lazy("It goes to every inbox. The latest stands on Home for a week."),
        max_length=Announcement.LONGEST,
        widget=forms.Textarea({"rows": 4}),
    )


@host_required
def announce(request: HttpRequest) -> HttpResponse:
    if "withdraw" in request.POST:
        if (which := KeyForm(request.POST)).is_valid():
            announcing.withdraw(which.cleaned_data["key"])
            messages.success(request, t("It is gone from Home and from every inbox."))
        return redirect("host_announcements")
    form = AnnouncementForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        announcing.announce(**form.cleaned_data)
        return redirect("host_announcements")
    told = {
        "form": form,
        "made": Announcement.objects.all()[:LISTED],
        "on_home": announcing.on_home(),
    }
    return render(request, "club/announcements.html", told)

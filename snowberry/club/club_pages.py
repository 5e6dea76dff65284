"""The club's name, contact, zone and refused words, and the privacy page."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from snowberry.club.access import host_required
from snowberry.club.fields import Line, Lines
from snowberry.hosting import kept_backups
from snowberry.platform.club import Club, change_club, stored_club
from snowberry.platform.wording import t
from snowberry.timetable import zone_names
from snowberry.tournaments.public import keep_schedule


def _zones() -> list[tuple[str, str]]:
    return [
        (name, name.replace("_", " ")) for name in sorted(zone_names() - {"Factory", "localtime"})
    ]


class ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("The timetable and the nightly backup follow it."),
        choices=_zones,
    )

    class Meta:
        model = Club
        fields = ["name", "contact", "zone", "privacy", "refused_words"]
        field_classes = {"name": Line, "contact": Line, "privacy": Lines, "refused_words": Lines}
        widgets = {name: forms.Textarea({"rows": 4}) for name in ("privacy", "refused_words")}
        labels = {
            "name": gettext_lazy("The club’s name"),
            "contact": gettext_lazy("How to reach you"),
            "privacy": gettext_lazy("Your part of the privacy page"),
            "refused_words": gettext_lazy("Words that no new name may hold"),
        }
        help_texts = {
            "contact": gettext_lazy(
                "Such as an address or a room. The sign-in pages show it to anyone."
            ),
            "privacy": gettext_lazy("It follows the site’s own account of what is stored."),
            "refused_words": gettext_lazy(
                "One on each line. A * at either end stands for any letters. Abuse, and names "
                "that pose as staff, are refused already."
            ),
        }


@host_required
def edit_club(request: HttpRequest) -> HttpResponse:
    club, sent = stored_club(), request.POST if request.method == "POST" else None
    form = ClubForm(sent, instance=club, initial={"zone": club.time_zone.key})
    if form.is_valid():
        change_club(**form.cleaned_data)
        keep_schedule.ask()
        messages.success(request, t("Your changes are saved."))
        return redirect("host_club")
    return render(request, "club/club.html", {"form": form})


@require_safe
@never_cache
def privacy(request: HttpRequest) -> HttpResponse:
    backup_days = settings.SNOWBERRY.backups_dir and kept_backups.KEPT_DAYS
    return render(request, "club/privacy.html", {"backup_days": backup_days})

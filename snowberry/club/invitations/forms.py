from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone

from snowberry.club.fields import Key, Line
from snowberry.club.invitations import name_lists
from snowberry.club.models.invitations import LONGEST_NOTE
from snowberry.membership.models import League, Membership
from snowberry.platform.club import the_club
from snowberry.platform.wording import t

USUAL_DAYS = 14
MOST_DAYS = 366
MOST_LEAGUES = 100


class _LeagueField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, league: League) -> str:
        """Two leagues can have one name."""
        return t("{league}, run by {name}", league=league.name, name=league.owner.name)


class _Admitting(forms.Form):
    key = Key()

    def offer_leagues(self) -> None:
        """Of a large site's leagues, those that have an admin in them are offered first."""
        with_admin = Membership.objects.filter(player__is_superuser=True).values("league")
        named = League.objects.filter(is_pair=False).alias(has_admin=Q(pk__in=with_admin))
        offered = named.order_by("-has_admin", "name", "pk")[:MOST_LEAGUES]
        leagues = League.objects.filter(pk__in=offered).select_related("owner").order_by("name")
        self.fields["league"] = _LeagueField(
            leagues,
            required=False,
            label=t("League to join"),
            empty_label=t("No league"),
            widget=forms.Select if leagues.exists() else forms.HiddenInput,
            error_messages={"invalid_choice": t("That league has been deleted.")},
        )


class InvitationForm(_Admitting):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._today = timezone.localdate(timezone=the_club().time_zone)
        self._latest = self._today + timedelta(days=MOST_DAYS)
        self.fields["note"] = Line(
            label=t("Who is it for?"),
            help_text=t("Optional. Only admins see this."),
            max_length=LONGEST_NOTE,
            required=False,
        )
        self.fields["people"] = forms.ChoiceField(
            label=t("Who can use it"),
            choices=[("one", t("One person")), ("many", t("Anyone with the link"))],
        )
        limits = {"type": "date", "min": str(self._today), "max": str(self._latest)}
        self.fields["last_day"] = forms.DateField(
            label=t("Last day"),
            initial=self._today + timedelta(days=USUAL_DAYS),
            widget=forms.DateInput(limits, format="%Y-%m-%d"),
        )
        self.offer_leagues()

    def clean_last_day(self) -> date:
        day: date = self.cleaned_data["last_day"]
        if not self._today <= day <= self._latest:
            raise ValidationError(t("Choose a day from today to a year from now."))
        return day

    @property
    def ends_at(self) -> datetime:
        return datetime.combine(self.cleaned_data["last_day"], time.max, the_club().time_zone)


class ListForm(forms.Form):
    """Reads a list, and makes nobody. A file's text takes the place of what was typed."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["text"] = forms.CharField(
            label=t("Names"),
            help_text=t("One on each line, or pasted from a spreadsheet."),
            required=False,
            strip=False,
            widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        )
        self.fields["file"] = forms.FileField(
            label=t("Or a CSV file"),
            required=False,
            allow_empty_file=True,
            widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}),
        )

    def clean_file(self) -> None:
        if file := self.cleaned_data["file"]:
            self.cleaned_data["text"] = name_lists.text_of(file.read())
            self.data = {"text": self.cleaned_data["text"]}

    def read(self, columns: list[int]) -> name_lists.NameList | None:
        if not self.is_valid():
            return None
        try:
            return name_lists.read(self.cleaned_data["text"], columns)
        except ValidationError as error:
            self.add_error("text", error)
            return None


class MembersForm(_Admitting):
    """The page adds a `name` for each that is ticked."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offer_leagues()

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.races import lobby
from snowberry.races.models import Entry, Race


@admin.register(Race)
class RaceAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "starts_at", "finished_at", "deals", "minutes", "public", "size"]
    list_filter = ["public", "scheduled"]
    search_fields = ["title"]
    ordering = ["-created_at"]
    actions = ["clear_words"]

    def size(self, race: Race) -> int:
        return race.entries.count()

    def view_on_site(self, race: Race) -> str:
        return f"/races/{race.pk}"

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("races.change_race")

    @admin.action(description="Clear the title and guests' nicknames", permissions=["moderate"])
    def clear_words(self, request: HttpRequest, queryset: QuerySet[Race]) -> None:
        for race in queryset:
            lobby.clear_words(race.pk)
            self.log_change(request, race, "Cleared the title and nicknames.")


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "race", "rank", "won", "held", "elapsed_ms", "status"]
    list_select_related = ["player", "race"]
    search_fields = ["player__username", "nickname", "race__title"]
    exclude = ["script"]  # It holds winning lines.

from django.contrib import admin

from snowberry.platform.admin import ReadOnlyAdmin
from snowberry.puzzles.models import Puzzle, PuzzleAttempt


@admin.register(Puzzle)
class PuzzleAdmin(ReadOnlyAdmin):
    # Without the solution, since an admin plays too.
    list_display = ["id", "kind", "goal", "themes", "difficulty"]
    fields = ["kind", "goal", "themes", "difficulty"]
    list_filter = ["kind"]

    @admin.display(ordering="rating")
    def difficulty(self, puzzle: Puzzle) -> str:
        return f"{puzzle.rating:.0f} ± {puzzle.sigma:.0f}"


@admin.register(PuzzleAttempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = ["started_at", "player", "purpose", "puzzle", "result", "decided_at"]
    exclude = ["drill"]
    list_filter = ["purpose", "result"]
    list_select_related = ["player", "puzzle"]
    search_fields = ["player__username"]
    ordering = ["-started_at"]

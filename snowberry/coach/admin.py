from django.contrib import admin

from snowberry.coach.models import Question
from snowberry.platform.admin import ReadOnlyAdmin


@admin.register(Question)
class QuestionAdmin(ReadOnlyAdmin):
    # Without the answer, which can hold a line for an open day.
    exclude = ["answer"]
    list_display = ["asked_at", "topic", "game", "seq", "failed_at", "is_answered"]
    list_filter = ["topic"]
    list_select_related = ["game"]

    @admin.display(boolean=True)
    def is_answered(self, question: Question) -> bool:
        return question.answer is not None

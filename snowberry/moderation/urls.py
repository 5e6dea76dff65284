from django.urls import path

from snowberry.moderation import views

urlpatterns = [
    path("reports/", views.ReportsView.as_view()),
    path("games/<uuid:game_id>/check/", views.CheckView.as_view()),
    path("desk/cases/", views.CasesView.as_view()),
    path("desk/cases/<int:case_id>/", views.CaseView.as_view()),
    path("desk/decisions/<int:decision_id>/undo/", views.UndoView.as_view()),
]

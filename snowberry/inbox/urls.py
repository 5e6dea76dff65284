from django.urls import path

from snowberry.inbox import views
from snowberry.inbox.consumers import InboxConsumer

urlpatterns = [
    path("inbox/", views.InboxView.as_view()),
    path("inbox/unread/", views.UnreadView.as_view()),
    path("inbox/read/", views.ReadView.as_view()),
]
socket_patterns = [InboxConsumer.at("ws/v1/inbox/")]

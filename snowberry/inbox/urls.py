from typing import Any

urlpatterns: list[Any] = []
socket_patterns: list[Any] = []

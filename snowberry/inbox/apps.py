from django.apps import AppConfig


class InboxConfig(AppConfig):
    name = "snowberry.inbox"

    def ready(self) -> None:
        from snowberry.inbox import receivers  # noqa: F401

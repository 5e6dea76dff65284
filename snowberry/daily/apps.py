from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "snowberry.daily"

    def ready(self) -> None:
        from snowberry.daily import receivers  # noqa: F401

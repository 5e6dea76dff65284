from django.apps import AppConfig


class CoachConfig(AppConfig):
    name = "snowberry.coach"

    def ready(self) -> None:
        from snowberry.coach import receivers  # noqa: F401

from django.apps import AppConfig


class RankingsConfig(AppConfig):
    name = "snowberry.rankings"

    def ready(self) -> None:
        from snowberry.rankings import receivers  # noqa: F401

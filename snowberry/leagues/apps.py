from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "snowberry.leagues"

    def ready(self) -> None:
        from snowberry.leagues import receivers, tournament_receivers  # noqa: F401

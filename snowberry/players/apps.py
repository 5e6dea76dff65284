from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "snowberry.players"

    def ready(self) -> None:
        from snowberry.players import receivers  # noqa: F401

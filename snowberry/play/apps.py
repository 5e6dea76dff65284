from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "snowberry.play"

    def ready(self) -> None:
        from snowberry.play import receivers  # noqa: F401

from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "snowberry.puzzles"

    def ready(self) -> None:
        from snowberry.puzzles import receivers  # noqa: F401

from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "snowberry.challenges"

    def ready(self) -> None:
        from snowberry.challenges import receivers  # noqa: F401

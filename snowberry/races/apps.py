from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "snowberry.races"

    def ready(self) -> None:
        from snowberry.races import receivers  # noqa: F401

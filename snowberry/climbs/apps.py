from django.apps import AppConfig


class ClimbsConfig(AppConfig):
    name = "snowberry.climbs"

    def ready(self) -> None:
        from snowberry.climbs import receivers  # noqa: F401

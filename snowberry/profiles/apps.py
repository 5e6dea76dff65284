from django.apps import AppConfig


class ProfilesConfig(AppConfig):
    name = "snowberry.profiles"

    def ready(self) -> None:
        from snowberry.profiles import receivers  # noqa: F401

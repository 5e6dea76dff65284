from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class PlatformConfig(AppConfig):
    name = "snowberry.platform"

    def ready(self) -> None:
        """An app joins in through these modules. They load in the order of `INSTALLED_APPS`."""
        autodiscover_modules("way", "player_data", "receivers")

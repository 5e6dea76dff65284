from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.utils.module_loading import autodiscover_modules

from snowberry.connections import free_locks_if_lost


class PlatformConfig(AppConfig):
    name = "snowberry.platform"

    def ready(self) -> None:
        """An app joins in through these modules. They load in the order of `INSTALLED_APPS`."""
        autodiscover_modules("way", "player_data", "receivers")
        connection_created.connect(free_locks_if_lost)

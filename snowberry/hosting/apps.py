import logging

from django.apps import AppConfig

from snowberry.hosting.logs import ShortenRedisOutages


class HostingConfig(AppConfig):
    name = "snowberry.hosting"

    def ready(self) -> None:
        for handler in logging.getLogger().handlers:
            handler.addFilter(ShortenRedisOutages())

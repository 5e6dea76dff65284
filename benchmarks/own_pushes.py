"""The real settings, but that a browser's push service is on this computer."""

from snowberry.settings import *  # noqa: F403

PUSH_SERVICES = [r"http://127\.0\.0\.1:\d+"]

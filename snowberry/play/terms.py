"""The terms that a game is played on."""

from datetime import datetime
from typing import NamedTuple

from django.db import models


class Clock(models.TextChoices):
    PLAYER = "player"
    SERVER = "server"


class Help(models.TextChoices):
    FREE = "free"
    UNRANKS = "unranks"
    NONE = "none"


class Terms(NamedTuple):
    clock: Clock = Clock.PLAYER
    """Whose time counts. On the server's, the game has begun as soon as it is dealt."""
    help: Help = Help.FREE
    """`unranks` needs the player's consent while the game is secret."""
    undo: bool = True
    """Restart too."""
    ends_at: datetime | None = None
    kept_secret: bool = False
    """`fairplay` keeps its deal's number and its moves from others."""
    secret_until: datetime | None = None
    """When that ends by itself. Without it, the way to play lifts the secrecy."""
    in_statistics: bool = True
    refereed: bool = False
    """Its way to play hears of each batch of its actions, so none takes the short cut."""

"""The terms that a game is played on. They are all that `play` knows of a way to play."""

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
    secret_until: datetime | None = None
    """Until then its deal has no number, and only its player sees it."""
    in_statistics: bool = True
    refereed: bool = False
    """`game_moved` tells of each batch of its actions, so none takes the short cut."""

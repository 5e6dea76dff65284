from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.platform.wording import t
from snowberry.players import names

LONGEST_ADDRESS = 254
"""Neither mail nor Django's column takes a longer e-mail address."""


class Players(UserManager["Player"]):
    use_in_migrations = False

    def named(self, name: str) -> "Player | None":
        """Returns the account that someone means by a name, however they typed it."""
        accounts = self.filter(is_guest=False)
        return None if "\0" in name else accounts.filter(name_key=names.key(name)).first()

    def signing_in_as(self, name: str) -> "Player | None":
        """Also takes a name that a moderator replaced, since its player may know no other."""
        if "\0" in name:
            return None
        return self.named(name) or self.filter(former_name_key=names.key(name)).first()

    def get_by_natural_key(self, username: str | None) -> "Player":
        """Django calls this to find who is signing in."""
        if player := self.signing_in_as(username or ""):
            return player
        raise Player.DoesNotExist


class Player(AbstractUser):
    """An account, or a guest: a player known only by a cookie. Not active means banned."""

    first_name = last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "name", max_length=names.LONGEST_NAME, unique=True, validators=[names.check_name]
    )
    name_key = models.TextField(editable=False, db_index=True, default="")
    former_name_key = models.TextField(editable=False, db_index=True, null=True)  # noqa: DJ001
    """This is the key of a name that a moderator replaced. It signs in, and nobody can take it."""
    skeleton = models.TextField(editable=False)
    outline = models.TextField(editable=False, db_index=True)
    is_guest = models.BooleanField(default=False, editable=False)
    simulated = models.BooleanField(default=False, editable=False)
    is_moderator = models.BooleanField(
        "moderator",
        default=False,
        db_default=False,
        help_text="Judges wins and names at /desk, without being an admin.",
    )
    hidden = models.BooleanField("hidden from public boards", default=False)
    barred_at = models.DateTimeField(null=True, blank=True, editable=False)
    """A moderator has barred the account from ranked play since then."""
    allow_watching = models.BooleanField("ranked games can be watched", default=False)
    zone = models.CharField("time zone", max_length=64, default="", db_default="", editable=False)
    """This says which date is the player's today. Without one it is UTC's."""
    preferences = models.JSONField(default=dict, editable=False)
    """These are the client's settings, which the server only keeps."""
    lessons = models.JSONField(default=dict, editable=False)
    """This counts the exercises that are done, by the client's name for each lesson."""
    last_seen = models.DateField("last seen", default=timezone.localdate, editable=False)
    signed_up_from = models.TextField(editable=False, default="")
    """This tells which browser made the player, should the answer be lost and it ask again.

    An account has a hash. A guest has its first game's id, until its cookie first comes back.
    """

    objects: ClassVar[Players] = Players()

    REQUIRED_FIELDS = []

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["skeleton"], name="names_look_different"),
            models.CheckConstraint(
                condition=Q(is_guest=False) | Q(is_staff=False), name="guest_is_no_admin"
            ),
        ]
        indexes = [
            models.Index(fields=["last_seen"], condition=Q(is_guest=True), name="stale_guests"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # This is done here, since allauth, the admin and createsuperuser each save in their way.
        self.name_key = names.key(self.username)
        self.skeleton, self.outline = names.skeleton(self.username), names.outline(self.username)
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return username and names.normalize(username)

    @property
    def name(self) -> str:
        return names.GUEST if self.is_guest else self.username

    @property
    def may_moderate(self) -> bool:
        return self.is_moderator or self.is_superuser

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name

    def clean(self) -> None:
        super().clean()
        if self.username and "\0" not in self.username:
            self.check_name_is_free(self.username)

    def check_name_is_free(self, name: str) -> None:
        looks = names.lookalikes(name)
        others = Player.objects.exclude(pk=self.pk)
        alike = Q(name_key=names.key(name)) | Q(skeleton__in=looks) | Q(outline__in=looks)
        if others.filter(alike | Q(former_name_key=names.key(name))).exists():
            raise ValidationError(t("That name is taken, or looks too much like one that is."))


class SignInTry(models.Model):
    """A try at signing in that failed, or is under way."""

    name_hash = models.TextField(db_index=True)
    address_hash = models.TextField(default="")
    browser_hash = models.TextField(default="")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Try at {self.at}"

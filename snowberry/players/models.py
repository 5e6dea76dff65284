from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from snowberry.platform.wording import t
from snowberry.players import names, refused_names

LONGEST_ADDRESS = 254
"""Neither mail nor Django's column takes a longer e-mail address."""


class Players(UserManager["Player"]):
    use_in_migrations = False

    def named(self, name: str) -> "Player | None":
        """Returns the account that someone means by a name, however they typed it."""
        accounts = self.filter(is_guest=False)
        return None if "\0" in name else accounts.filter(name_key=names.key(name)).first()

    def signing_in_as(self, name: str) -> "Player | None":
        """Also takes a name that was replaced, since its player may know no other."""
        if "\0" in name:
            return None
        former = names.fingerprint(names.key(name))
        return self.named(name) or self.filter(former_names__key_hash=former).first()

    def admins(self) -> models.QuerySet["Player"]:
        return self.filter(is_superuser=True, is_staff=True, is_active=True)

    def create_superuser(self, username: str, *args: Any, **fields: Any) -> "Player":
        """Django's command checks only that no account has the very same name."""
        Player(is_superuser=True).check_name_is_free(names.normalize(username))
        return super().create_superuser(username, *args, **fields)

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
    language = models.CharField(max_length=16, default="", db_default="", editable=False)
    """The player chose this. Without one, they read their browser's."""
    browser_language = models.CharField(
        max_length=16, default="en", db_default="en", editable=False
    )
    """Their browser last asked for this, which serves for what is sent while they are away."""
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
        is_kept = Player.objects.filter(pk=self.pk, username=self.username)
        if self.username and "\0" not in self.username and not is_kept.exists():
            self.check_name_is_free(self.username)

    def check_name_is_free(self, name: str) -> None:
        """Raises `ValidationError` for a name that is refused, or is or was someone else's."""
        refused_names.check(name, is_staff=self.is_staff or self.may_moderate)
        if not self.may_take(name):
            raise ValidationError(t("That name is taken, or looks too much like one that is."))

    def may_take(self, name: str) -> bool:
        looks = names.lookalikes(name)
        others = Player.objects.exclude(pk=self.pk)
        alike = Q(name_key=names.key(name)) | Q(skeleton__in=looks) | Q(outline__in=looks)
        holders = FormerName.like(name).values_list("player", flat=True)
        is_former = any(holder is None or holder != self.pk for holder in holders)
        return not (is_former or others.filter(alike).exists())


class FormerName(models.Model):
    """A name that was replaced. It still signs its player in, and nobody else can take it.

    When the account is deleted, only the fingerprints stay.
    """

    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="former_names")
    name = models.TextField()
    key_hash = models.CharField(max_length=64, db_index=True)
    skeleton_hash = models.CharField(max_length=64, db_index=True)
    outline_hash = models.CharField(max_length=64, db_index=True)

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, player: Player, name: str) -> "FormerName":
        return cls(
            player=player,
            name=name,
            key_hash=names.fingerprint(names.key(name)),
            skeleton_hash=names.fingerprint(names.skeleton(name)),
            outline_hash=names.fingerprint(names.outline(name)),
        )

    @classmethod
    def like(cls, name: str) -> models.QuerySet["FormerName"]:
        looks = list(map(names.fingerprint, names.lookalikes(name)))
        same = Q(key_hash=names.fingerprint(names.key(name)))
        return cls.objects.filter(same | Q(skeleton_hash__in=looks) | Q(outline_hash__in=looks))


class SignInTry(models.Model):
    """A try at signing in that failed, or is under way."""

    name_hash = models.TextField(db_index=True)
    address_hash = models.TextField(default="")
    browser_hash = models.TextField(default="")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Try at {self.at}"

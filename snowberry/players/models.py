from typing import Any

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.db.models.functions import Upper
from django.utils import timezone

from snowberry.players import names


class Player(AbstractUser):
    """An account, or a guest: a player known only by a session. Not active means banned."""

    first_name = last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "name", max_length=names.LONGEST_NAME, unique=True, validators=[names.check_name]
    )
    skeleton = models.TextField(editable=False)
    outline = models.TextField(editable=False, db_index=True)
    is_guest = models.BooleanField(default=False, editable=False)
    simulated = models.BooleanField(default=False, editable=False)
    hidden = models.BooleanField("hidden from public boards", default=False)
    allow_watching = models.BooleanField("ranked games can be watched", default=False)
    last_seen = models.DateField(
        "last seen, to within a week", default=timezone.localdate, editable=False
    )

    REQUIRED_FIELDS = []

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["skeleton"], name="names_look_different"),
            models.CheckConstraint(
                condition=Q(is_guest=False) | Q(is_staff=False), name="guest_is_no_admin"
            ),
        ]
        indexes = [
            models.Index(Upper("username"), name="sign_in_name"),
            models.Index(fields=["last_seen"], condition=Q(is_guest=True), name="stale_guests"),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Here, since allauth, the admin and createsuperuser each save players in their own way.
        self.skeleton, self.outline = names.skeleton(self.username), names.outline(self.username)
        super().save(*args, **kwargs)

    @property
    def name(self) -> str:
        return names.GUEST if self.is_guest else self.username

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
        if others.filter(Q(skeleton__in=looks) | Q(outline__in=looks)).exists():
            raise ValidationError("That name is taken, or looks too much like one that is.")

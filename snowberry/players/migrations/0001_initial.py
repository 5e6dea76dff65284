import django.contrib.auth.models
import django.db.models.functions.text
import django.utils.timezone
from django.db import migrations, models

import snowberry.players.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=40,
                        unique=True,
                        validators=[snowberry.players.names.check_name],
                        verbose_name="name",
                    ),
                ),
                ("skeleton", models.TextField(editable=False)),
                ("outline", models.TextField(db_index=True, editable=False)),
                ("is_guest", models.BooleanField(default=False, editable=False)),
                ("simulated", models.BooleanField(default=False, editable=False)),
                (
                    "hidden",
                    models.BooleanField(default=False, verbose_name="hidden from public boards"),
                ),
                (
                    "allow_watching",
                    models.BooleanField(default=False, verbose_name="ranked games can be watched"),
                ),
                (
                    "last_seen",
                    models.DateField(
                        default=django.utils.timezone.localdate,
                        editable=False,
                        verbose_name="last seen, to within a week",
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        django.db.models.functions.text.Upper("username"), name="sign_in_name"
                    ),
                    models.Index(
                        condition=models.Q(("is_guest", True)),
                        fields=["last_seen"],
                        name="stale_guests",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("skeleton",), name="names_look_different"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("is_guest", False), ("is_staff", False), _connector="OR"
                        ),
                        name="guest_is_no_admin",
                    ),
                ],
            },
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
    ]

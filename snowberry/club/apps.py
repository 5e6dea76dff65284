from django.apps import AppConfig
from django.contrib.admin import apps as admin


class ClubConfig(AppConfig):
    name = "snowberry.club"


class AdminConfig(admin.AdminConfig):
    default_site = "snowberry.club.admin_site.AdminSite"

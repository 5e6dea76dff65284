from django.urls import path
from django.views.generic import RedirectView

from snowberry.club import (
    announcement_pages,
    club_pages,
    health_pages,
    member_pages,
    timetable_pages,
)
from snowberry.club.invitations import urls as invitations
from snowberry.club.robots import robots

pages = [
    path("robots.txt", robots, name="robots"),
    path("privacy", club_pages.privacy, name="privacy"),
    path("host/", RedirectView.as_view(pattern_name="host_members")),
    path("host/members/", member_pages.members, name="host_members"),
    path("host/members/<int:key>/", member_pages.member, name="host_member"),
    path("host/members/<int:key>/data/", member_pages.download, name="host_member_data"),
    path("host/members/<int:key>/delete/", member_pages.delete, name="host_member_delete"),
    *invitations.pages,
    path("host/announcements/", announcement_pages.announce, name="host_announcements"),
    path("host/timetable/", timetable_pages.timetable, name="host_timetable"),
    path("host/club/", club_pages.edit_club, name="host_club"),
    path("host/health/", health_pages.overview, name="host_health"),
    path("host/health/backups/", health_pages.backups, name="host_backups"),
    path("host/health/backups/<str:name>", health_pages.download, name="host_backup"),
]

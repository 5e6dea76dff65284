from snowberry.club.models.announcements import Announcement as Announcement
from snowberry.club.models.invitations import CardSheet as CardSheet
from snowberry.club.models.invitations import Invitation as Invitation

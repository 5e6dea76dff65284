"""The host's pages: the site's name, its members, invitations and announcements."""

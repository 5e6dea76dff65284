"""Evidence against a win, players' reports, and what a moderator decides."""

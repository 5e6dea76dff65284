"""Private leagues, and the ghosts that their members race."""

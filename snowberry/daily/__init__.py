"""The daily deal: its schedule, attempts, leaderboards and streaks."""

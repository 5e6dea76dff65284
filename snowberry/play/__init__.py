"""Games, their logs, statistics, and the game socket."""

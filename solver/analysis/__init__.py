"""What searches tell about a deal or a game: its difficulty, its turning point, its moments."""

"""The climb: ever harder deals, one try each, until one is lost."""

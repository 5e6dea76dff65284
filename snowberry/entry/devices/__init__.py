"""The devices that are signed in to an account, and the codes that sign another one in."""

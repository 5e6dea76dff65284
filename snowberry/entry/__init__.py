"""Ways into an account beside its password, and the devices that are signed in."""

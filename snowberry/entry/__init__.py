"""Ways into an account beside its password, and the devices that are signed in.

allauth does the cryptography. Some of what these pages call is internal to it, so an upgrade of
allauth must pass `test_passkeys.py` and `test_staff.py`.
"""

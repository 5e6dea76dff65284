"""The real settings, on a scratch data folder. Nothing in the caller's environment gets in."""

import atexit
import os
import shutil
import tempfile

from tests.support.processes import QUIET, clean_environment
from tests.support.stores import Stores

_wants_stores = os.environ.get("TEST_ON") == "postgresql"
_folder = tempfile.mkdtemp(prefix="snowberry-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

for _name in set(os.environ) - set(clean_environment()) - {"DJANGO_SETTINGS_MODULE"}:
    del os.environ[_name]
os.environ |= QUIET | {"SNOWBERRY_DATA_DIR": _folder, "SNOWBERRY_LOG": "text"}
if _wants_stores:
    _stores = Stores()
    atexit.register(_stores.close)
    os.environ |= _stores.environment()

from snowberry.settings import *  # noqa: E402, F403

# Argon2 is slow on purpose. The tests against real servers use it.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PUSH_SERVICES = [r"http://127\.0\.0\.1:\d+"]  # So no test can post to a real one.

"""Writing a file that holds secrets."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

DRAFTS = ".draft-"
"""The name of each file that is still being written begins with this."""


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Gives a draft that only its owner can read, which becomes `path` once it is whole on disk."""
    # The draft keeps the suffix, so that git ignores one that a kill leaves behind.
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=DRAFTS, suffix=path.suffix)
    try:
        with os.fdopen(handle, "w+b") as draft:
            yield draft
            draft.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)

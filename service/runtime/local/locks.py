"""File locks. The kernel frees one when its last holder ends, however it ends, so none is ever stale."""

from typing import IO


def try_lock(file: IO[bytes] | int) -> bool:
    """Locks a file until it is closed here and in every process that inherits it. False if someone else holds it."""
    import fcntl  # Windows has none, and must get as far as being told that it is unsupported.

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True

"""How much of a file is read, and the refusal of one that cannot be."""

from service.errors import InvalidError

MAX_PAGES = 5000
MAX_CHARACTERS = 8_000_000
TIMEOUT_SECONDS = 60
MAX_MEMORY_BYTES = 1024**3
FILES_AT_ONCE = 4
"""In one worker. Further uploads wait, so that a burst of them cannot take all the memory."""

TOO_LARGE = "holds too much text; split it"
TOO_MANY_PAGES = f"has more than {MAX_PAGES} pages; split it"


def unreadable(reason: str) -> InvalidError:
    return InvalidError("file", reason)

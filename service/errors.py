"""What a use case can refuse with. Each message is written for the caller and names the remedy."""


class StartupError(Exception):
    """The service cannot start. The message is one line, printed in place of a traceback."""


class NotFoundError(Exception):
    """The thing named does not exist in the caller's scope."""


class ConflictError(Exception):
    """The thing named has changed since the caller read it."""


class NoSigningKeysError(Exception):
    """The token issuer's keys cannot be read, so no token can be checked."""


class InvalidError(Exception):
    """A field holds something that cannot be accepted."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field

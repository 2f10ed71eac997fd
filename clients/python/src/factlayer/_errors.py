"""What can go wrong, by what a caller would do about it."""

import warnings
from collections.abc import Mapping, Sequence

from factlayer.types import Action


class FactlayerError(Exception):
    """`status` is None if nothing answered. `errors` has the remedy for each field at fault."""

    def __init__(
        self,
        detail: str,
        status: int | None = None,
        errors: Mapping[str, str] | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.errors = dict(errors or {})
        self.retry_after = retry_after


class RefusedError(FactlayerError):
    """The request is at fault. Nothing was stored, and sending it again will not help."""


class InvalidError(RefusedError):
    """400, 413, 415 or 422."""


class UnauthorizedError(RefusedError):
    """401: the key is missing, wrong, expired or revoked."""


class ForbiddenError(RefusedError):
    """403: the key's role, workspace or user does not allow this."""


class NotFoundError(RefusedError):
    """404: nothing of that id or name is in this scope."""


class UnavailableError(FactlayerError):
    """The service cannot be reached, or cannot serve. A write may have been stored all the same."""


class RateLimitError(UnavailableError):
    """429."""


class StoppedWriteError(FactlayerError):
    """A remembered function did not run: `allow_repeat` said no, or could not be asked during an outage."""

    def __init__(self, detail: str, done_before: Sequence[Action] = ()) -> None:
        super().__init__(detail)
        self.done_before = list(done_before)


class FactlayerWarning(UserWarning):
    """The agent goes on, but something was not reused or not stored."""


def error_for(status: int) -> type[FactlayerError]:
    if status in (400, 413, 415, 422):
        return InvalidError
    named = {401: UnauthorizedError, 403: ForbiddenError, 404: NotFoundError, 429: RateLimitError}
    return named.get(status, UnavailableError if status >= 500 or status == 408 else RefusedError)


def warn(message: str) -> None:
    warnings.warn(message, FactlayerWarning, stacklevel=2)

"""One request, with its retries, and the writes that an outage has held up.

All logic is written once, as coroutines. On a wire that `blocks` they never suspend, so `finish` can run them with no
event loop: that is the synchronous client.
"""

import asyncio
import os
import random
import re
import time
import uuid
from collections.abc import Coroutine, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import quote

import httpx

from factlayer._errors import (
    FactlayerError,
    InvalidError,
    RefusedError,
    UnauthorizedError,
    UnavailableError,
    error_for,
    warn,
)
from factlayer._json import dumps, loads
from factlayer._outbox import HeldWrite, Outbox

T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:8000"
FIRST_DELAY_SECONDS = 0.25
_PASSING = (None, 408, 429, 502, 503, 504)


@dataclass(frozen=True)
class Wire:
    http: httpx.Client | httpx.AsyncClient
    url: str = field(repr=False)
    api_key: str | None = field(repr=False)
    timeout: float
    retries: int
    retry_seconds: float
    outbox: Outbox = field(repr=False)
    blocks: bool = False

    async def request(
        self, method: str, path: str, fields: Mapping[str, Any], idempotency_key: str | None = None
    ) -> Any:
        request = self._build(method.upper(), path, fields, idempotency_key)
        await self._catch_up()
        return await self._deliver(request)

    async def post_or_hold(self, path: str, bodies: Iterable[Mapping[str, Any]]) -> None:
        """Raises as `request` does, but holds what could still be stored, to be sent before the next request."""
        left = [HeldWrite(path, dumps(body), str(uuid.uuid4())) for body in bodies]
        invalid = None
        try:
            await self._catch_up()
            while left:
                try:
                    await self._post(left[0])
                except InvalidError as error:  # one that is too large, say, must not cost the rest
                    invalid = error
                del left[0]
        except (UnavailableError, UnauthorizedError, asyncio.CancelledError, KeyboardInterrupt):  # a JWT may expire
            for write in left:
                self.outbox.hold(write)
            raise
        if invalid:
            raise invalid

    async def flush(self) -> None:
        """Sends the writes that are held in memory alone, which end with the client. Raises if it cannot."""
        if self.outbox.in_memory:
            self.outbox.skipped.clear()
            await self._catch_up()
        if self.outbox.in_memory:
            raise UnavailableError(f"{len(self.outbox.in_memory)} held writes could not be stored")

    async def _catch_up(self) -> None:
        """Sends the held writes. Until the service has heard of a write, it would offer a result from before it."""
        if names := self.outbox.names():
            await self._check_ready()
        for name in names:
            try:
                if write := self.outbox.read(name):
                    await self._post(write)
                    self.outbox.remove(name)
            except InvalidError as error:
                self.outbox.remove(name)
                warn(f"A held write cannot be stored. {error}")
            except FactlayerError as error:
                if error.status in (401, 429, 503):
                    raise
                await self._check_ready()  # then the write is at fault, and must not hold up all others for ever
                self.outbox.skipped.add(name)
                warn(f"A held write failed, and stays in the outbox. {error}")

    async def _post(self, write: HeldWrite) -> None:
        """Sends an adapter's write. If its time is refused, as this machine's clock is ahead, the service dates it."""
        try:
            await self._deliver(self._with_body("POST", write.path, write.body, write.idempotency_key))
        except InvalidError as error:
            if not (time_fields := error.errors.keys() & {"occurred_at", "queried_at"}):
                raise
            undated = dumps({name: value for name, value in loads(write.body).items() if name not in time_fields})
            await self._deliver(self._with_body("POST", write.path, undated, write.idempotency_key))

    async def _check_ready(self) -> None:
        with suppress(RefusedError):  # a gateway may keep the probe to itself
            await self._deliver(self._build("GET", "/readyz", {}))

    async def _deliver(self, request: httpx.Request) -> Any:
        deadline, attempt = time.monotonic() + self.retry_seconds, 0
        while True:
            try:
                return _reply(await self._send(request))
            except UnavailableError as error:
                backoff = FIRST_DELAY_SECONDS * 2**attempt * random.uniform(0.5, 1)
                delay = backoff if error.retry_after is None else error.retry_after
                if error.status not in _PASSING or attempt >= self.retries or time.monotonic() + delay > deadline:
                    raise
            attempt += 1
            await self._sleep(delay)

    def _build(
        self, method: str, path: str, fields: Mapping[str, Any], idempotency_key: str | None = None
    ) -> httpx.Request:
        if method not in ("GET", "DELETE"):
            return self._with_body(method, path, dumps(fields), idempotency_key)
        query = {name: loads(dumps(value)) for name, value in present(fields).items()}
        url = httpx.URL(f"{self.url}/{path.lstrip('/')}").copy_merge_params(query)
        headers = self._headers(method, idempotency_key)
        return self.http.build_request(method, url, headers=headers, timeout=self.timeout)

    def _with_body(self, method: str, path: str, body: str, idempotency_key: str | None) -> httpx.Request:
        headers = {**self._headers(method, idempotency_key), "Content-Type": "application/json"}
        url = f"{self.url}/{path.lstrip('/')}"
        return self.http.build_request(method, url, content=body, headers=headers, timeout=self.timeout)

    def _headers(self, method: str, idempotency_key: str | None) -> dict[str, str]:
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        return headers if method == "GET" else {**headers, "Idempotency-Key": idempotency_key or str(uuid.uuid4())}

    async def _send(self, request: httpx.Request) -> httpx.Response:
        try:
            if isinstance(self.http, httpx.AsyncClient):
                return await self.http.send(request)
            return self.http.send(request) if self.blocks else await asyncio.to_thread(self.http.send, request)
        except httpx.RequestError as error:
            raise UnavailableError(f"Factlayer at {self.address} did not answer ({type(error).__name__})") from error

    async def _sleep(self, seconds: float) -> None:
        if self.blocks:
            time.sleep(seconds)  # noqa: ASYNC251
        else:
            await asyncio.sleep(seconds)

    @property
    def address(self) -> str:
        """The URL without the password that it may hold."""
        return str(httpx.URL(self.url).copy_with(userinfo=b""))


def address_and_key(url: str | None, api_key: str | None) -> tuple[str, str | None]:
    url = (url or os.environ.get("FACTLAYER_URL") or DEFAULT_URL).strip().rstrip("/")
    if not re.fullmatch(r"https?://[^?#\s]+", url, re.IGNORECASE):
        raise ValueError(f"The URL must start with http:// or https:// and have no query, like {DEFAULT_URL}")
    key = (os.environ.get("FACTLAYER_API_KEY", "") if api_key is None else api_key).strip()
    if not re.fullmatch("[!-~]*", key):  # httpx would quote it in its error
        raise ValueError("The API key holds a space, or a character that is not printable ASCII")
    return url, key or None


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]
    except RuntimeError as error:
        if isinstance(error.__cause__, StopIteration):  # a tool's own, which a coroutine cannot pass on as it is
            raise error.__cause__ from None
        raise
    coroutine.close()
    raise RuntimeError("A synchronous call reached something that must be awaited")


def present(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def segment(name: str) -> str:
    """One step of a path. Dots are escaped too, or `..` would be resolved on the way."""
    return quote(name, safe="").replace(".", "%2E")


def _reply(response: httpx.Response) -> Any:
    if not response.is_success:
        raise _problem(response)
    if response.status_code == 204:
        return None
    if response.headers.get("Content-Type", "").startswith(("text/csv", "application/x-ndjson")):
        return response.text
    try:
        return loads(response.content)
    except ValueError:
        raise UnavailableError("The answer is not JSON. Is the URL Factlayer's?", response.status_code) from None


def _problem(response: httpx.Response) -> FactlayerError:
    """A gateway's own error page is left unquoted, since it may repeat the request's headers."""
    status, detail, errors = response.status_code, response.reason_phrase, {}
    if response.headers.get("Content-Type", "").startswith("application/problem+json"):
        with suppress(ValueError, LookupError, TypeError):
            problem = loads(response.content)
            detail = problem["detail"]
            errors = {each["field"]: each["message"] for each in problem["errors"]}
    return error_for(status)(f"{status}: {detail}", status, errors, _retry_after(response))


def _retry_after(response: httpx.Response) -> float | None:
    """A date counts from the reply's own, where it has one, so that the two clocks need not agree."""
    given = response.headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", given):
        return float(given)
    if until := _date(given):
        return max(0.0, (until - (_date(response.headers.get("Date", "")) or datetime.now(UTC))).total_seconds())
    return None


def _date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

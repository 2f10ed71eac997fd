"""Calls a running service, for the commands that need one."""

import httpx

from api.auth.keys import is_loopback
from policies.exact_json import Json, dumps, loads
from service.errors import StartupError
from service.runtime.settings import load_settings

TIMEOUT_SECONDS = 30


class Client:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/").removesuffix("/docs").removesuffix("/console")  # the addresses that `serve` prints
        key = load_settings().api_key
        self._headers = {b"Content-Type": b"application/json"}
        if key:
            self._headers[b"Authorization"] = f"Bearer {key.get_secret_value()}".strip().encode()

    def send(self, method: str, path: str, body: Json = None) -> Json:
        """Raises StartupError, with the problem's own words if the service refused."""
        reply = self._request(method, path, None if body is None else dumps(body))
        try:
            answer = loads(reply.content)
            if reply.is_success:
                return answer
            detail = "set FACTLAYER_API_KEY to a key of its own." if reply.status_code == 401 else answer["detail"]
            raise StartupError(f"The service refused: {detail}")
        except (ValueError, LookupError, TypeError) as error:
            raise StartupError(
                f"{self.url} answered {reply.status_code}, and not as Factlayer does: check --url."
            ) from error

    def _request(self, method: str, path: str, content: bytes | None) -> httpx.Response:
        try:
            url = httpx.URL(self.url + path)
            remote = not is_loopback(url.host)  # a proxy from the environment cannot reach this machine's loopback
            return httpx.request(
                method, url, content=content, headers=self._headers, timeout=TIMEOUT_SECONDS, trust_env=remote
            )
        except httpx.LocalProtocolError:  # its message quotes the header
            raise StartupError("FACTLAYER_API_KEY must be one line of text.") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise StartupError(f"Cannot reach {self.url} ({error}): start `factlayer serve`, or pass --url.") from error

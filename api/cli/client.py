"""Calls a running service, for the commands that need one."""

import httpx

from policies.exact_json import Json, dumps, loads
from service.errors import StartupError
from service.settings import load_settings

TIMEOUT_SECONDS = 30


class Client:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        key = load_settings().api_key
        self._headers = {"Content-Type": "application/json"}
        if key:
            self._headers["Authorization"] = f"Bearer {key.get_secret_value()}"

    def send(self, method: str, path: str, body: Json = None) -> Json:
        """Raises StartupError, with the problem's own words if the service refused."""
        content = None if body is None else dumps(body)
        try:
            reply = httpx.request(
                method, self.url + path, content=content, headers=self._headers, timeout=TIMEOUT_SECONDS
            )
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise StartupError(f"Cannot reach {self.url} ({error}): start `factlayer serve`, or pass --url.") from error
        try:
            answer = loads(reply.content)
            if reply.is_success:
                return answer
            raise StartupError(f"The service refused: {answer['detail']}")
        except (ValueError, LookupError, TypeError) as error:
            raise StartupError(
                f"{self.url} answered {reply.status_code}, and not as Factlayer does: check --url."
            ) from error

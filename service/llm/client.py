"""A client for any OpenAI-compatible chat endpoint. It asks once, and gets JSON of a known form or a `ModelError`."""

import asyncio
import logging

import httpx
from pydantic import BaseModel, Field, ValidationError

from policies.exact_json import Json, dumps
from service.llm.model import F, ModelError, RefusedInputError
from service.llm.settings import ModelSettings

MOST_REPLY_BYTES = 1024 * 1024

_ABOUT_THE_INPUT = (400, 403, 413, 422)  # some gateways' moderation answers 403

log = logging.getLogger(__name__)


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    """None if the answer was filtered or declined. Some endpoints send parts, with the model's thinking among them."""

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type in ("text", "output_text"))
        return self.content or ""


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class ChatEndpoint:
    def __init__(self, settings: ModelSettings) -> None:
        headers = {"Authorization": f"Bearer {settings.api_key.get_secret_value()}"} if settings.api_key else {}
        self._client = httpx.AsyncClient(headers=headers, timeout=None)
        self._settings = settings
        url = httpx.URL(str(settings.url))
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")

    async def ask(self, instructions: str, material: Json, form: type[F]) -> F:
        schema = {"name": form.__name__, "strict": True, "schema": form.model_json_schema()}
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": dumps(material).decode()}]
        response_format = {"type": "json_schema", "json_schema": schema}
        try:
            reply = await self._post(
                {"model": self._settings.model, "messages": messages, "response_format": response_format}
            )
            return _parsed(reply, form)
        except ModelError as error:
            log.warning("The language model failed (%s)", error)
            raise

    async def aclose(self) -> None:
        await self._client.aclose()

    async def _post(self, body: Json) -> bytes:
        """Returns the reply's bytes. The timeout covers the whole exchange, so a trickling reply cannot outlast it."""
        reply = bytearray()
        try:
            async with (
                asyncio.timeout(self._settings.timeout_seconds),
                self._client.stream("POST", self._url, json=body) as response,
            ):
                if response.status_code in _ABOUT_THE_INPUT:
                    raise RefusedInputError("refused", response.status_code)
                if not response.is_success:
                    raise ModelError("rate_limited" if response.status_code == 429 else "refused", response.status_code)
                async for chunk in response.aiter_bytes():
                    reply += chunk
                    if len(reply) > MOST_REPLY_BYTES:
                        raise RefusedInputError("broken_json", "too long")
        except TimeoutError as error:
            raise ModelError("timeout") from error
        except httpx.HTTPError as error:
            raise ModelError("unreachable", type(error).__name__) from error
        return bytes(reply)


def _parsed(reply: bytes, form: type[F]) -> F:
    """Returns the object in a completion's content.

    An endpoint that ignores `response_format` may put a code fence or its thinking before the object.
    """
    try:
        content = _Completion.model_validate_json(reply).choices[0].message.text.rpartition("</think>")[2]
        return form.model_validate_json(content[content.find("{") : content.rfind("}") + 1])
    except ValidationError:
        raise RefusedInputError("broken_json") from None  # the cause quotes content

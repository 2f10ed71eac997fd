"""What is asked of a language model, and how it can fail."""

from typing import Literal, Protocol, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

from policies.exact_json import Json

ModelFailure: TypeAlias = Literal["not_configured", "timeout", "unreachable", "rate_limited", "refused", "broken_json"]


class ReplyForm(BaseModel):
    """What a reply must look like.

    Strict endpoints want every field required and no other allowed, and some refuse limits such as `maxItems`.
    """

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


F = TypeVar("F", bound=ReplyForm)


class ModelError(Exception):
    def __init__(self, failure: ModelFailure, detail: object = "") -> None:
        super().__init__(f"{failure} {detail}".strip())
        self.failure = failure


class RefusedInputError(ModelError):
    """The failure may lie in what was sent, as with a content filter or an answer that grew too long."""


class LanguageModel(Protocol):
    async def ask(self, instructions: str, material: Json, form: type[F]) -> F: ...

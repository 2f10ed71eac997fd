"""Sources and tools."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from api.models.base import (
    MAX_SECONDS,
    Flag,
    Id,
    InWorkspace,
    Model,
    Paged,
    Request,
    Seconds,
    UrlId,
    UsingWorkspace,
    refuse,
)
from api.models.decision import CallView
from policies.exact_json import JsonObject, dumps
from policies.identity import Identity
from policies.reuse.freshness import DEFAULT_TTL_SECONDS, Share, Source
from policies.reuse.tools import Tool, tool_from
from service.reuse.catalog import MAX_TOOLS, SourceReport
from storage.reuse.usage import MatchingResults

MAX_DEFINITION_BYTES = 256 * 1024
MAX_SOURCES_AT_ONCE = 1000


def _one_message(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValueError:
        raise ValueError(f'must be a whole number of seconds from 0 to {MAX_SECONDS}, or "auto"') from None


_Ttl = Annotated[Seconds | Literal["auto"], WrapValidator(_one_message)]


class Policy(Request):
    ttl_seconds: _Ttl = DEFAULT_TTL_SECONDS
    """How long a result may be reused, from its `queried_at`. `0` is never. `"auto"` starts from what the tool's
    description says about how fast its data moves, and learns from how often repeated queries changed."""
    share: Share = "conversation"
    """Who may reuse a result: its own conversation, any of its user's, or any in the workspace."""
    now_within_seconds: Seconds = 0
    """How young a result must be to answer "now", "current", "現在" or "目前"."""

    def source(self, name: str) -> Source:
        return Source(name, self.ttl_seconds, self.share, self.now_within_seconds)


class SourceRequest(Policy, InWorkspace):
    pass


class PolicyChange(Request):
    """What is left out stays as it is."""

    ttl_seconds: _Ttl | None = Field(None, description=Policy.model_fields["ttl_seconds"].description)
    share: Share | None = Field(None, description=Policy.model_fields["share"].description)
    now_within_seconds: Seconds | None = Field(None, description=Policy.model_fields["now_within_seconds"].description)


class PolicyChanges(InWorkspace):
    sources: dict[Id, PolicyChange] = Field(max_length=MAX_SOURCES_AT_ONCE)
    """The fields to change, by the source's name."""


class InvalidationRequest(InWorkspace):
    arguments: dict[str, Any] = Field(default_factory=dict)
    """Only end the results whose arguments contain these."""
    dry_run: Flag = False
    """End nothing, and answer with the `matches`. They are any user's, so a credential bound to one cannot ask."""

    def _acts_for(self, identity: Identity) -> str | None:
        return None if self.dry_run else identity.user_id


class Function(Model):
    model_config = ConfigDict(extra="allow")

    name: UrlId | None = None
    """The tool's name."""
    description: str | None = None
    """What it returns or does. An `"auto"` TTL starts from this."""
    parameters: dict[str, Any] | None = None
    """A JSON Schema of its arguments. Enums and formats let follow-ups be turned into calls."""


class Annotations(Model):
    model_config = ConfigDict(extra="allow")

    readOnlyHint: Flag | None = None  # noqa: N815
    """Used where `read_only` is not given."""


class ToolDefinition(Function):
    """A tool in Factlayer's, OpenAI's, Anthropic's or MCP's shape. Other keys are kept and ignored."""

    function: Function | None = None
    """OpenAI's place for the name, description and parameters."""
    input_schema: dict[str, Any] | None = None
    """Anthropic's name for `parameters`."""
    inputSchema: dict[str, Any] | None = None  # noqa: N815
    """MCP's name for `parameters`."""
    annotations: Annotations | None = None
    """MCP's hints."""
    source: UrlId | Literal[""] | None = None
    """The source that its results come from. Defaults to the tool's name."""
    read_only: Flag | None = None
    """False if it changes data. Unstated, this is judged from MCP's hint, the name and any SQL."""
    aliases: dict[str, dict[str, list[str]]] | None = None
    """For each argument and value, what people call it: `{"market": {"Hong Kong": ["香港", "HK"]}}`."""
    invalidates: list[UrlId] | None = Field(None, max_length=100)
    """Further sources whose results end when this tool runs. Naming any marks the tool as writing."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not (self.function or self).name:
            raise refuse("function.name" if self.function else "name", "is required")
        if self.read_only and self.invalidates:
            raise refuse("invalidates", "is for a tool that writes; remove it, or `read_only`")
        if len(dumps(self.as_sent())) > MAX_DEFINITION_BYTES:
            raise ValueError(f"is larger than {MAX_DEFINITION_BYTES // 1024} KB; shorten its description or enums")
        return self

    def as_sent(self) -> JsonObject:
        return {name: dict(value) if isinstance(value, Model) else value for name, value in self if value is not None}


def _named_once(definitions: list[ToolDefinition]) -> list[ToolDefinition]:
    counts = Counter((each.function or each).name for each in definitions)
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise ValueError(f"names {repeated[0]!r} twice; keep one definition")
    return definitions


_Definitions = Annotated[list[ToolDefinition], Field(max_length=MAX_TOOLS), AfterValidator(_named_once)]


class ToolsRequest(InWorkspace):
    tools: _Definitions
    """The definitions. One with the same name as a registered tool replaces it."""

    def definitions(self) -> dict[str, JsonObject]:
        return {tool_from(sent).name: sent for sent in (each.as_sent() for each in self.tools)}


class CatalogRequest(ToolsRequest):
    tools: _Definitions = Field(default_factory=list)
    """The definitions. One with the same name as a registered tool replaces it."""
    sources: dict[Id, Policy] = Field(default_factory=dict, max_length=MAX_SOURCES_AT_ONCE)
    """Each source's policy, by its name."""


class CatalogQuery(Paged, UsingWorkspace):
    pass


class SourcePolicy(Model):
    name: str
    """The source's name."""
    ttl_seconds: int | Literal["auto"]
    """How long a result may be reused."""
    share: Share
    """Who may reuse a result."""
    now_within_seconds: int
    """How young a result must be to answer "now"."""


class SourceView(SourcePolicy):
    registered: bool
    """False for a source that only results have named, which has the default policy."""
    decisions: int
    """How many `/reuse-decision` answers were about it, counting the last 10,000 at most."""
    reuse_rate: float | None
    """The share of those that reused a result. Null with no decision yet."""
    calls_saved: int
    """The results that those decisions reused."""
    repeats: int
    """How many times a call was really run again, counting the last 50 of each tool."""
    change_rate: float | None
    """The share of those repeats whose answer had changed. Null with no repeat yet."""
    suggested_ttl_seconds: int
    """What `"auto"` would give the source's fastest-moving tool."""

    @classmethod
    def of(cls, report: SourceReport) -> Self:
        tally, repeats = report.tally, report.repeats
        return cls(
            **vars(report.source),
            registered=report.registered,
            decisions=tally.decisions,
            reuse_rate=round(tally.reused / tally.decisions, 3) if tally.decisions else None,
            calls_saved=tally.calls_saved,
            repeats=len(repeats),
            change_rate=round(sum(each.changed for each in repeats) / len(repeats), 3) if repeats else None,
            suggested_ttl_seconds=report.suggested_ttl_seconds,
        )


class ToolView(Model):
    name: str
    """The tool's name."""
    description: str
    """What it returns or does."""
    parameters: dict[str, Any]
    """The JSON Schema of its arguments."""
    source: str | None
    """The source that it was given."""
    read_only: bool | None
    """As stated. Null means that each call is judged by the name and any SQL."""
    aliases: dict[str, dict[str, list[str]]]
    """What people call its arguments' values."""
    invalidates: list[str]
    """Further sources whose results end when it runs."""

    @classmethod
    def of(cls, tool: Tool) -> Self:
        return cls(**vars(tool))


class Tools(Model):
    tools: list[ToolView]
    """The tools as Factlayer read them."""


class Policies(Model):
    sources: list[SourcePolicy]
    """The policies now in force."""


class Catalog(Tools):
    sources: list[SourcePolicy]
    """The policies now in force."""


class MatchesView(Model):
    count: int
    """How many stored results match, fresh or not, up to 1,000."""
    more: bool
    """Whether there are more than that."""
    calls: list[CallView]
    """Up to 20 of their calls."""

    @classmethod
    def of(cls, found: MatchingResults) -> Self:
        return cls(count=found.count, more=found.more, calls=[CallView.of(call) for call in found.calls])


class Invalidation(Model):
    source: str
    """The source."""
    invalidated_at: datetime | None
    """Results queried up to this time are ended, even if they are posted later. Null in a dry run."""
    matches: MatchesView | None
    """In a dry run, the results that would end."""

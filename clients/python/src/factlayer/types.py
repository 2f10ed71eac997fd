"""Replies, and the options of the longer requests. The service's `/docs` describes each field.

Replies are plain dicts, so a field that a later service adds is simply there. Their times are RFC 3339 strings.
"""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from typing import Any, Literal, TypeAlias, TypedDict

Role: TypeAlias = Literal["user", "assistant", "system"]
MemoryKind: TypeAlias = Literal["fact", "constraint", "conclusion", "lesson", "rule"]
Time: TypeAlias = datetime | str
Format: TypeAlias = Literal["openai", "responses", "anthropic", "gemini", "langchain", "pydantic_ai", "vercel", "text"]
Outcome: TypeAlias = Literal["succeeded", "failed", "denied", "unknown"]


class Asking(TypedDict, total=False):
    force_refresh: bool
    max_age_seconds: int
    as_of: Time


class Budget(TypedDict, total=False):
    max_tokens: int
    recent_rounds: int
    recall: Literal["none", "conversation", "user"]
    model: str


class ContextOptions(Asking, Budget, total=False):
    format: Format
    up_to_seq: int


class SearchOptions(TypedDict, total=False):
    limit: int
    exact: bool
    conversation_id: str
    kinds: Sequence[Literal["turn", "tool_result", "document"]]
    after: Time
    before: Time
    as_of: Time


class ActionFilters(TypedDict, total=False):
    conversation_id: str
    tool: str
    outcome: Outcome
    as_of: Time


class MemoryOptions(TypedDict, total=False):
    subject: str
    importance: int
    evidence: Sequence[str]
    review_at: Time
    expires_at: Time
    speaker: str
    shared: bool


class Policy(TypedDict, total=False):
    ttl_seconds: int | Literal["auto"]
    share: Literal["conversation", "user", "workspace"]
    now_within_seconds: int


class RecordHead(TypedDict):
    id: str
    seq: int
    sha256: str
    occurred_at: str


class Receipt(RecordHead):
    kind: str
    source: str | None
    queried_at: str | None
    expires_at: str | None
    writes: bool | None


class DocumentReceipt(RecordHead):
    title: str
    pages: int | None


class _InConversation(RecordHead):
    retracted: bool
    conversation_id: str
    task_id: str | None
    message_id: str | None
    message: dict[str, Any] | None
    trusted: bool


class TurnRecord(_InConversation):
    kind: Literal["turn"]
    role: Role
    content: Any
    name: str | None


class ToolResultRecord(_InConversation):
    kind: Literal["tool_result"]
    tool: str | None
    arguments: Any
    result: Any
    source: str | None
    queried_at: str
    is_error: bool
    denied: bool
    partial: bool
    reused_from: str | None
    tool_call_id: str | None


class DocumentRecord(RecordHead):
    kind: Literal["document"]
    retracted: bool
    trusted: bool
    title: str
    content: str | None
    pages: list[str] | None


class Tombstone(RecordHead):
    kind: Literal["erased"]
    erased_at: str


Record: TypeAlias = TurnRecord | ToolResultRecord | DocumentRecord | Tombstone


class Excerpt(TypedDict):
    text: str
    next_offset: int | None


class Call(TypedDict):
    tool: str
    arguments: Any


class Action(Call):
    seq: int
    outcome: Outcome
    occurred_at: str
    record_id: str
    conversation_id: str
    tool_call_id: str | None
    receipt: Any
    receipt_whole: bool


AllowRepeat: TypeAlias = Callable[[Call, list[Action]], bool | Awaitable[bool]]
"""Decides whether a write runs again, given the user's earlier identical calls, newest first."""


class Result(Call):
    id: str
    result: Any
    source: str
    queried_at: str
    age_seconds: float
    expires_at: str
    shared: bool


class Referent(TypedDict):
    value: Any
    record_id: str
    pointer: str


class Option(TypedDict):
    label: str
    call: Call | None


class Clarification(TypedDict):
    question: str
    options: list[Option]


class Decision(TypedDict):
    id: str
    decision: Literal["reuse", "requery", "clarify"]
    reason: str
    explanation: str
    force_refresh: bool
    call: Call | None
    calls: list[Call]
    referent: Referent | None
    unresolved: list[str] | None
    results: list[Result]
    stale: list[Result]
    done_before: list[Action]
    clarification: Clarification | None


class Claim(TypedDict):
    text: str
    start: int
    end: int
    status: Literal["supported", "approximate", "derived", "unsupported"]
    exact: Any
    record_id: str | None
    pointer: str | None
    fresh: bool | None


class Grounding(TypedDict):
    claims: list[Claim]
    complete: bool


class RecentTurn(TypedDict):
    id: str
    seq: int
    role: Role
    name: str | None
    content: Any
    occurred_at: str
    unverified: list[Claim]


class Prompt(TypedDict):
    """The format decides which fields are filled: `system` and `messages`, unless its provider has other names."""

    system: Any
    messages: Any
    text: Any
    instructions: Any
    input: Any
    system_instruction: Any
    contents: Any


class Tokens(TypedDict):
    budget: int
    used: int
    spent: dict[str, int]


class Context(TypedDict):
    conversation_id: str
    current_question: str | None
    recent_context: list[RecentTurn]
    task_summary: dict[str, Any]
    query_conditions: Call | None
    tool_results: list[Result]
    sources: list[str]
    queried_at: str | None
    expired: list[dict[str, Any]]
    memories: list[dict[str, Any]]
    profile: dict[str, Any]
    recalled: list[dict[str, Any]]
    decision: Decision
    missing_information: list[str]
    task_status: Literal["ready", "needs_query", "needs_clarification"]
    prompt: Prompt
    tokens: Tokens
    records: list[dict[str, Any]]
    omitted: list[str]
    cut: list[str]


class Hit(TypedDict):
    id: str
    kind: str
    score: float
    text: str
    page: int | None
    title: str | None
    conversation_id: str | None
    occurred_at: str
    fresh: bool | None


class Found(TypedDict):
    hits: list[Hit]
    pending: int
    incomplete: bool


class Memory(TypedDict):
    id: str
    version: int
    status: str
    kind: MemoryKind
    text: str
    subject: str | None
    importance: int
    shared: bool
    evidence: list[str]
    origin: str
    speaker: str | None
    untrusted: bool
    stated_at: str
    expires_at: str | None


class Change(TypedDict):
    operation: Literal["ADD", "UPDATE", "DELETE", "NOOP", "REJECT"]
    reason: str
    explanation: str
    memory: Memory | None


class Consolidation(TypedDict):
    records_read: int
    changes: list[Change]
    more: bool


class Profile(TypedDict):
    fields: dict[str, Any]
    version: int
    updated_at: str | None


class MemoryToolReply(TypedDict):
    content: str
    is_error: bool

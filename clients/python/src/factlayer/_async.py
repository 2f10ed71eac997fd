"""The client and its handles. Each operation is written here, once."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, Self, Unpack

import httpx

import factlayer.types as types
from factlayer._active import activate
from factlayer._outbox import outbox_for
from factlayer._wire import Wire, address_and_key, present, segment

_PAGE = 1000


class _Scoped:
    def __init__(self, wire: Wire, **ids: str | None) -> None:
        self._wire = wire
        self._ids = present(ids)

    def __repr__(self) -> str:
        ids = "".join(f", {name}={value!r}" for name, value in self._ids.items())
        return f"{type(self).__name__}({self._wire.address!r}{ids})"

    def _on(self, **changes: Any) -> Self:
        """The same scope, on a wire with these changes."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _wire=replace(self._wire, **changes))
        return other

    def _only(self, *names: str) -> dict[str, Any]:
        return {name: self._ids[name] for name in names if name in self._ids}


class AsyncUser(_Scoped):
    """What belongs to one user in one workspace, across conversations."""

    def _user(self, **fields: Any) -> dict[str, Any]:
        return {**self._only("workspace_id", "user_id"), **present(fields)}

    async def search(self, query: str, **options: Unpack[types.SearchOptions]) -> types.Found:
        """Finds originals in all of the user's conversations and documents."""
        fields = self._user(query=query, **self._only("share_key", "timezone"), **options)
        found: types.Found = await self._wire.request("POST", "/search", fields)
        return found

    async def record(self, record_id: str) -> types.Record:
        """One record, as it was sent."""
        record: types.Record = await self._wire.request("GET", f"/records/{segment(record_id)}", self._user())
        return record

    async def read_record(self, record_id: str, offset: int = 0) -> types.Excerpt:
        """One page of a record's text, for a model that asks for it. An expired result's value is not given."""
        fields = self._user(offset=offset, **self._only("conversation_id", "share_key", "timezone"))
        page: types.Excerpt = await self._wire.request("GET", f"/records/{segment(record_id)}/excerpt", fields)
        return page

    async def actions(self, **filters: Unpack[types.ActionFilters]) -> list[types.Action]:
        """The user's calls of tools that write, with their outcomes, newest first."""
        return await self._all("/actions", self._user(**filters))

    async def retract(self, record_id: str) -> None:
        """Takes a record out of context, search and reuse. It can still be read."""
        await self._wire.request("POST", "/retractions", self._user(record_id=record_id))

    async def add_document(
        self,
        title: str,
        content: str | Sequence[str],
        *,
        shared: bool = False,
        supersedes: str | None = None,
        trusted: bool = True,
    ) -> types.DocumentReceipt:
        """Files a text, or a list of pages. Set `trusted` to False for an outsider's words."""
        text = {"content": content} if isinstance(content, str) else {"pages": list(content)}
        fields = self._user(title=title, shared=shared, supersedes=supersedes, trusted=trusted, **text)
        receipt: types.DocumentReceipt = await self._wire.request("POST", "/documents", fields)
        return receipt

    async def remember(self, kind: types.MemoryKind, text: str, **options: Unpack[types.MemoryOptions]) -> types.Change:
        """Offers a line to long-term memory. `operation` says what became of it."""
        fields = self._user(kind=kind, text=text, **options)
        change: types.Change = await self._wire.request("POST", "/memories", fields)
        return change

    async def memories(self, query: str | None = None) -> list[types.Memory]:
        """The active and the proposed memories, or those of them that match."""
        return await self._all("/memories", self._user(query=query))

    async def profile(self) -> types.Profile:
        """The user's fields."""
        profile: types.Profile = await self._wire.request("GET", "/profile", self._user())
        return profile

    async def update_profile(self, fields: Mapping[str, Any]) -> types.Profile:
        """Sets these fields and keeps the others. None removes one."""
        profile: types.Profile = await self._wire.request("PATCH", "/profile", self._user(fields=fields))
        return profile

    async def memory_tool(self, input: object) -> types.MemoryToolReply:
        """Runs a command of the memory tool, as the model gave it."""
        reply: types.MemoryToolReply = await self._wire.request("POST", "/memory-tool", self._user(input=input))
        return reply

    async def _all(self, path: str, query: dict[str, Any], cursor: str | None = None) -> list[Any]:
        items = []
        while True:
            page = await self._wire.request("GET", path, {**query, "limit": _PAGE, "cursor": cursor})
            items += page["items"]
            if not (cursor := page["next_cursor"]):
                return items


class AsyncConversation(AsyncUser):
    """One conversation. Every request carries its scope."""

    @property
    def conversation_id(self) -> str:
        return str(self._ids["conversation_id"])

    def active(self) -> AbstractContextManager[None]:
        """Inside this block, `@remembered` tools belong to this conversation."""
        return activate(self)

    def _here(self, **fields: Any) -> dict[str, Any]:
        return self._user(**self._only("conversation_id", "task_id"), **fields)

    def _writing(self, **fields: Any) -> dict[str, Any]:
        return self._here(**self._only("share_key"), **fields)

    def _asking(self, **fields: Any) -> dict[str, Any]:
        return self._here(**self._only("share_key", "timezone"), **fields)

    async def add_turn(
        self,
        role: types.Role,
        content: str | Sequence[Any],
        *,
        name: str | None = None,
        occurred_at: types.Time | None = None,
        trusted: bool = True,
    ) -> types.Receipt:
        """Stores what someone said."""
        fields = self._writing(role=role, content=content, name=name, occurred_at=occurred_at, trusted=trusted)
        receipt: types.Receipt = (await self._wire.request("POST", "/turns", fields))["records"][0]
        return receipt

    async def add_messages(
        self,
        messages: Sequence[Any],
        *,
        message_ids: Sequence[str | None] | None = None,
        occurred_at: types.Time | None = None,
        trusted: bool = True,
    ) -> list[types.Receipt]:
        """Stores a runtime's own messages, all or none. Those whose id is already stored are skipped."""
        fields = self._writing(messages=messages, message_ids=message_ids, occurred_at=occurred_at, trusted=trusted)
        receipts: list[types.Receipt] = (await self._wire.request("POST", "/turns", fields))["records"]
        return receipts

    async def add_result(
        self,
        tool: str,
        arguments: Any,
        result: Any,
        *,
        source: str | None = None,
        queried_at: types.Time | None = None,
        is_error: bool | None = None,
        denied: bool = False,
        tool_call_id: str | None = None,
        trusted: bool = True,
    ) -> types.Receipt:
        """Stores what a tool returned. `queried_at` is when the call began. `denied` marks one that was refused."""
        fields = self._writing(tool=tool, arguments=arguments, tool_call_id=tool_call_id, trusted=trusted)
        fields |= {"result": result, "source": source, "queried_at": queried_at, "is_error": is_error, "denied": denied}
        receipt: types.Receipt = await self._wire.request("POST", "/tool-results", fields)
        return receipt

    async def decide(
        self,
        question: str | None = None,
        *,
        tool: str | None = None,
        arguments: Any = None,
        tool_call_id: str | None = None,
        assume_read_only: bool = False,
        **options: Unpack[types.Asking],
    ) -> types.Decision:
        """Reuse, query again or ask the user: for this call, else for the question, else for the last user turn."""
        fields = self._asking(question=question, tool=tool, arguments=arguments, tool_call_id=tool_call_id, **options)
        fields |= {"assume_read_only": True} if assume_read_only else {}
        decision: types.Decision = await self._wire.request("POST", "/reuse-decision", fields)
        return decision

    async def context(self, question: str | None = None, **options: Unpack[types.ContextOptions]) -> types.Context:
        """What belongs in the next prompt, with the decision."""
        fields = self._asking(question=question, **options)
        context: types.Context = await self._wire.request("POST", "/context", fields)
        return context

    async def ground(self, text: str) -> types.Grounding:
        """Checks a text's numbers, dates and ids against the records."""
        grounding: types.Grounding = await self._wire.request("POST", "/grounding", self._asking(text=text))
        return grounding

    async def records(self, after_seq: int = 0) -> list[types.Record]:
        """The log in order, with retracted records and tombstones."""
        return await self._all("/records", self._here(), str(after_seq))  # this list's cursor is a `seq`

    async def _timeline(self, **query: int) -> Any:
        return await self._wire.request("GET", "/timeline", self._user(**self._only("conversation_id"), **query))

    async def _last_seq(self) -> int:
        return int((await self._timeline(limit=1))["records"])

    async def _last_records(self, count: int) -> list[types.Record]:
        return await self.records(max(0, await self._last_seq() - count))

    async def consolidate(self, outcome: str | None = None) -> types.Consolidation:
        """Keeps what the user asked to have kept. If it answers `more`, call it again."""
        done: types.Consolidation = await self._wire.request("POST", "/consolidate", self._here(outcome=outcome))
        return done


class Workspace(_Scoped):
    """What the synchronous client shares with the asynchronous one."""

    async def put_source(self, name: str, **policy: Unpack[types.Policy]) -> None:
        """Sets how long a source's results live, and who may reuse them. Needs an admin's key."""
        await self._wire.request("PUT", f"/sources/{segment(name)}", {**self._ids, **policy})

    async def register_tools(self, tools: Sequence[Mapping[str, Any]]) -> None:
        """Registers definitions in Factlayer's, OpenAI's, Anthropic's or MCP's shape. Needs an admin's key."""
        await self._wire.request("POST", "/tools", {**self._ids, "tools": tools})

    async def invalidate(self, source: str, arguments: Mapping[str, Any] | None = None) -> None:
        """Ends a source's results, or those whose arguments contain these."""
        await self._wire.request(
            "POST", f"/sources/{segment(source)}/invalidate", {**self._ids, "arguments": arguments}
        )

    async def request(
        self, method: str, path: str, fields: Mapping[str, Any] | None = None, *, idempotency_key: str | None = None
    ) -> Any:
        """Any route. `fields` are the body, or the query of a GET or DELETE. No scope is added to them."""
        return await self._wire.request(method, path, fields or {}, idempotency_key)


class AsyncFactlayer(Workspace):
    """The client for one event loop. It takes what `Factlayer` takes."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        workspace_id: str | None = None,
        timeout: float = 30,
        retries: int = 4,
        retry_seconds: float = 30,
        http: httpx.AsyncClient | None = None,
        outbox: str | os.PathLike[str] | None = None,
    ) -> None:
        url, api_key = address_and_key(url, api_key)
        self._http = http or httpx.AsyncClient()
        wire = Wire(self._http, url, api_key, timeout, retries, retry_seconds, outbox_for(outbox, url, api_key, http))
        super().__init__(wire, workspace_id=workspace_id)

    def user(self, user_id: str) -> AsyncUser:
        return AsyncUser(self._wire, **self._ids, user_id=user_id)

    def conversation(
        self,
        user_id: str,
        conversation_id: str,
        *,
        task_id: str | None = None,
        share_key: str | None = None,
        timezone: str | None = None,
    ) -> AsyncConversation:
        """A handle. It costs no request, and a conversation needs no creating."""
        more = {"task_id": task_id, "share_key": share_key, "timezone": timezone}
        return AsyncConversation(self._wire, **self._ids, user_id=user_id, conversation_id=conversation_id, **more)

    async def aclose(self) -> None:
        try:
            await self._wire.flush()
        finally:
            await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

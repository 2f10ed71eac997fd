"""What a connection says of its scope, in its query string or its headers. The model has no say in it."""

from typing import TypeVar

from fastapi import Request

from api.models import base
from api.models.base import Id, Zone
from policies.exact_json import JsonObject
from policies.identity import Identity
from service.errors import InvalidError

_PREFIX = "factlayer-"

R = TypeVar("R", bound=base.Request)


class Connection(base.Request):
    workspace_id: Id | None = None
    user_id: Id | None = None
    conversation_id: Id | None = None
    task_id: Id | None = None
    share_key: Id | None = None
    timezone: Zone | None = None

    def request(self, model: type[R], arguments: JsonObject) -> R:
        """Builds a route's request from a tool's arguments and those of the connection's fields that it takes."""
        taken = {name: value for name, value in self if name in model.model_fields}
        for name, value in taken.items():
            if value is None and model.model_fields[name].is_required():
                raise InvalidError(
                    name,
                    f"is not set for this connection, and no argument can set it. Whoever set up the MCP client must "
                    f"add {name}=… to the query string of its URL, or send the header {_header(name)}.",
                )
        return model.model_validate({**taken, **arguments})


def connection_of(request: Request, identity: Identity) -> Connection:
    """Reads the scope from the URL and the headers.

    Two values for one field are refused: either could be a client's, beside the one that its gateway added.
    """
    given: dict[str, str] = {}
    for name, value in [*request.query_params.multi_items(), *_from_headers(request)]:
        if given.setdefault(name, value) != value:
            raise InvalidError(name[:64], "has two values in this connection's URL and headers. Give it once.")
    return Connection.model_validate({**given, "user_id": given.get("user_id") or identity.user_id})


def _from_headers(request: Request) -> list[tuple[str, str]]:
    found = []
    for header, value in request.headers.items():
        if header.startswith(_PREFIX):
            name = header.removeprefix(_PREFIX).replace("-", "_")
            try:
                found.append((name, value.encode("latin-1").decode().strip(" \t")))
            except UnicodeDecodeError:
                raise InvalidError(name[:64], "is not UTF-8 in its header. Percent-encode it in the URL.") from None
    return found


def _header(name: str) -> str:
    return (_PREFIX + name.replace("_", "-")).title()

"""What belongs in the next prompt."""

from api.http.caller import Reader
from api.http.exact import exact_router
from api.models.context import ContextRequest, ContextView
from service.context.context import build_context
from service.reuse.catalog import rewound

asking = exact_router("Ask")


@asking.post("/context", summary="What belongs in my next prompt?")
async def context(body: ContextRequest, caller: Reader) -> ContextView:
    """Call this before each model call. `prompt` is the conversation within `max_tokens`, ready to send: it only
    grows between compactions, and holds no expired value of an earlier round. The other fields give the same as data.
    """
    scope = body.scope(caller.identity)
    asked_at = await caller.moment_for(scope, body.as_of, body.timezone)
    moment = await rewound(caller.stores, scope, asked_at, body.up_to_seq)
    return ContextView.of(await build_context(caller.stores, scope, body.reuse_request(moment), body.options()), body)

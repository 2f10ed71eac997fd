"""What belongs in the next prompt."""

from api.http.caller import Reader
from api.http.exact import exact_router
from api.models.context import ContextRequest, ContextView
from service.context.context import build_context

asking = exact_router("Ask")


@asking.post("/context", summary="What belongs in my next prompt?")
async def context(body: ContextRequest, caller: Reader) -> ContextView:
    """Call this before each model call. It gives the last rounds, the conditions in force, the raw results that are
    still true, what has expired, and the reuse decision: as fields, and as a `prompt` within `max_tokens`.
    """
    scope, inquiry = body.scope(caller.identity), body.inquiry(caller.moment(body.as_of, body.timezone))
    gathered, prompt = await build_context(caller.stores, scope, inquiry, body.shape())
    return ContextView.of(gathered, prompt, body)

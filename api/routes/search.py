"""Finding what was said, fetched or filed."""

from api.http.caller import Reader
from api.http.exact import exact_router
from api.models.search import SearchRequest, SearchView
from service.search import search as searching

asking = exact_router("Ask")


@asking.post("/search", summary="Find what was said, fetched or filed")
async def search(body: SearchRequest, caller: Reader) -> SearchView:
    """Call this for an original that has left the prompt. It searches the user's turns, tool results and documents by
    words and by meaning, and returns verbatim passages. When it finds nothing relevant, `hits` is empty.
    """
    scope = body.scope(caller.identity)
    moment = await caller.moment_for(scope, body.as_of, body.timezone)
    found = await searching.search(caller.stores, scope, body.to_query(caller.identity), moment)
    return SearchView.of(found, moment)

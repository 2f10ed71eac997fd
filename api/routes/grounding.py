"""Checking a text against the records."""

from api.http.caller import Reader
from api.http.exact import exact_router
from api.models.grounding import ClaimView, Grounding, GroundingRequest
from policies.grounding import LONGEST_TEXT, MOST_CLAIMS
from service.grounding import ground
from service.reuse.catalog import rewound

asking = exact_router("Ask")


@asking.post("/grounding", summary="Do the records support this text?")
async def grounding(body: GroundingRequest, caller: Reader) -> Grounding:
    """Call this before an answer is sent or acted on. Its numbers, dates, amounts and ids are checked against tool
    results, documents, memory and the user's own words, never against what the assistant said.
    """
    scope = body.scope(caller.identity)
    asked_at = await caller.moment_for(scope, body.as_of, body.timezone)
    moment = await rewound(caller.stores, scope, asked_at, body.up_to_seq)
    checked = await ground(caller.stores, scope, body.text, body.share_key, moment)
    complete = len(body.text) <= LONGEST_TEXT and len(checked) < MOST_CLAIMS
    return Grounding(claims=[ClaimView.of(each) for each in checked], complete=complete)

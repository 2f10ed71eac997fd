"""Checks that a log is as it was written."""

from policies.scope import Scope
from policies.verification import Chain
from service.stores import Stores
from storage import conversations, verification


async def verify(stores: Stores, scope: Scope) -> Chain:
    chain = Chain()
    async with stores.database.transaction() as connection:
        await verification.hold_snapshot(connection)
        async for link in verification.links(connection, scope):
            chain.add(link)
        head = await conversations.head(scope).on(connection)
    chain.end(head.seq, head.sha256)
    return chain

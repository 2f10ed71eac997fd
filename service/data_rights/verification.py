"""Checks that a log is as it was written."""

from policies.data_rights.verification import Chain
from policies.scope import Scope
from service.runtime.stores import Stores
from storage.data_rights import verification
from storage.records import conversations


async def verify(stores: Stores, scope: Scope) -> Chain:
    chain = Chain()
    async with stores.database.snapshot() as connection:
        async for link in verification.links(connection, scope):
            chain.add(link)
        head = await conversations.head(connection, scope)
    chain.end(head.seq, head.sha256)
    return chain

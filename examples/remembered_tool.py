"""One decorator: the same call is answered from memory until the user asks for the latest, or a write ends it.

Run it with the service up and the client installed. FACTLAYER_URL names another address.
"""

import uuid

from factlayer import Factlayer, remembered

stock = {"A1": 12}


@remembered(reuse=True, source="inventory")
def get_stock(sku: str) -> int:
    print("  (the warehouse is queried)")
    return stock[sku]


@remembered(source="inventory")
def reserve_stock(sku: str, units: int) -> str:
    stock[sku] -= units
    return "Reserved."


chat = Factlayer(workspace_id="example-tool").conversation("u1", str(uuid.uuid4()))
with chat.active():
    print("First:", get_stock("A1"))
    print("Again:", get_stock(sku="A1"))
    reserve_stock("A1", 5)
    print("After a write:", get_stock("A1"))
    chat.add_turn("user", "I just updated it, check again")
    print("After the user asks:", get_stock("A1"))

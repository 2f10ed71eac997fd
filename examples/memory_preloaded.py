"""Preloaded memory: what was learned in one task stands in the next task's system prompt.

Run it with the service up. FACTLAYER_URL names another address.
"""

import os

import httpx

factlayer = httpx.Client(base_url=os.environ.get("FACTLAYER_URL", "http://127.0.0.1:8000"))
user = {"workspace_id": "example-preloaded", "user_id": "u1"}

# Yesterday.
factlayer.post(
    "/memories", json={**user, "kind": "constraint", "text": "Never edit generated files under gen/"}
).raise_for_status()
factlayer.patch("/profile", json={**user, "fields": {"language": "繁體中文"}}).raise_for_status()

# Today, in a new conversation. Send `system` and `messages` to the model.
context = factlayer.post("/context", json={**user, "conversation_id": "today", "question": "Fix the failing build"})
print(context.raise_for_status().json()["prompt"]["system"])

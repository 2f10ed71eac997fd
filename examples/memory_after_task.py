"""Memory after the task: post the transcript, consolidate, and what the user asked for is kept.

Usage: python examples/memory_after_task.py [URL]
"""

import sys

import httpx

factlayer = httpx.Client(base_url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000")
user = {"workspace_id": "example-after-task", "user_id": "u1"}
task = {**user, "conversation_id": "fix-checkout"}

messages = [
    {"role": "user", "content": "The checkout test fails. Can you fix it?"},
    {"role": "assistant", "content": "Maybe the schema is out of date. I'll edit the last migration."},
    {"role": "user", "content": "Never edit files under migrations/. Remember that tests run with make test."},
    {"role": "assistant", "content": "Understood. I fixed the fixture instead, and the tests pass."},
]
factlayer.post("/turns", json={**task, "messages": messages}).raise_for_status()
factlayer.post("/consolidate", json={**task, "outcome": "The tests pass."}).raise_for_status()

for memory in factlayer.get("/memories", params=user).raise_for_status().json()["items"]:
    print(f"[{memory['kind']}] {memory['text']}")

"""Memory after the task: post the transcript, consolidate, and what the user asked for is kept.

Run it with the service up and the client installed. FACTLAYER_URL names another address.
"""

from factlayer import Factlayer

task = Factlayer(workspace_id="example-after-task").conversation("u1", "fix-checkout")

task.add_messages(
    [
        {"role": "user", "content": "The checkout test fails. Can you fix it?"},
        {"role": "assistant", "content": "Maybe the schema is out of date. I'll edit the last migration."},
        {"role": "user", "content": "Never edit files under migrations/. Remember that tests run with make test."},
        {"role": "assistant", "content": "Understood. I fixed the fixture instead, and the tests pass."},
    ]
)
task.consolidate(outcome="The tests pass.")

for memory in task.memories():
    print(f"[{memory['kind']}] {memory['text']}")

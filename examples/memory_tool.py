"""Claude keeps its own notes in Factlayer. Run it twice: the second conversation knows what the first was told.

Needs `pip install anthropic httpx`, ANTHROPIC_API_KEY, and `factlayer serve`.

    python examples/memory_tool.py "Remember that our tests run with make test."
    python examples/memory_tool.py "How do I run the tests?"
"""

import os
import sys

import anthropic
import httpx

key = os.environ.get("FACTLAYER_API_KEY")
factlayer = httpx.Client(
    base_url=os.environ.get("FACTLAYER_URL", "http://127.0.0.1:8000"),
    headers={"Authorization": f"Bearer {key}"} if key else {},
)
claude = anthropic.Anthropic()

memory = factlayer.get("/memory-tool/definitions").raise_for_status().json()
messages = [{"role": "user", "content": sys.argv[1]}]
while True:
    answer = claude.beta.messages.create(
        model="claude-sonnet-5-6",
        max_tokens=1024,
        system=memory["rules"],
        tools=[memory["anthropic"]],
        messages=messages,
    )
    results = []
    for block in answer.content:
        if block.type == "text":
            print(block.text)
        elif block.type == "tool_use":
            reply = factlayer.post("/memory-tool", json={"user_id": "u1", "input": block.input})
            results.append({"type": "tool_result", "tool_use_id": block.id, **reply.raise_for_status().json()})
    if not results:
        break
    messages += [{"role": "assistant", "content": answer.content}, {"role": "user", "content": results}]

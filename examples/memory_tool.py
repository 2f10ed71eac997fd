"""Claude keeps its own notes in Factlayer. Run it twice: the second conversation knows what the first was told.

Needs the client with its `anthropic` extra, ANTHROPIC_API_KEY, and `factlayer serve`.

    python examples/memory_tool.py "Remember that our tests run with make test."
    python examples/memory_tool.py "How do I run the tests?"
"""

import sys

from anthropic import Anthropic
from factlayer import Factlayer
from factlayer.anthropic import MemoryTool

factlayer = Factlayer()
runner = Anthropic().beta.messages.tool_runner(
    model="claude-sonnet-5-6",
    max_tokens=1024,
    system=factlayer.request("GET", "/memory-tool/definitions")["rules"],
    tools=[MemoryTool(factlayer.user("u1"))],
    messages=[{"role": "user", "content": sys.argv[1]}],
)
for block in runner.until_done().content:
    if block.type == "text":
        print(block.text)

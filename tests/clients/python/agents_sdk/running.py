"""Items of every kind, and an agent with a scripted model."""

from agents import (
    Agent,
    Runner,
)

from tests.clients.python.scripted import openai_model

ITEMS = [
    {"role": "developer", "content": "Be brief."},
    {
        "content": [{"type": "input_text", "text": "a\0b\ud83d"}, {"type": "input_image", "file_id": "f"}],
        "role": "user",
    },
    {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAA"},
    {"type": "web_search_call", "id": "ws_1", "status": "completed", "score": 0.25, "big": 10**30},
    {"type": "mcp_call", "id": "m1", "name": "find", "arguments": "{}", "server_label": "s", "output": "found"},
    {"type": "function_call_output", "call_id": "orphan", "output": "1", "is_error": False},
    {"type": "function_call", "call_id": "c1", "name": "count", "arguments": '{ "a": 19.90 }'},
    {"type": "function_call_output", "call_id": "c1", "output": "328"},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": id, "content": "1"} for id in "ab"]},
]


def agent(session, tools, *steps, reuse=("count_requests",)):
    return Agent("desk", model=openai_model(*steps), tools=session.tools(tools, reuse=reuse))


async def turn(session, tools, *steps, question="How many?", **options):
    return await Runner.run(agent(session, tools, *steps, **options), question, session=session)


def outputs(items):
    return [item["output"] for item in items if item.get("type") == "function_call_output"]

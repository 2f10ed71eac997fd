"""A scripted model for each framework. A step is the text to say, or a list of (tool, arguments) calls to make."""

import json

import anthropic
import httpx2
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from tests.clients.python.support import ARGUMENTS
from tests.support import fresh_id

COUNT = [("count_requests", ARGUMENTS)]


def openai_model(*steps):
    return ScriptedModel(
        [assistant_message(step, item_id=fresh_id())]
        if isinstance(step, str)
        else [function_call(tool, arguments, call_id=fresh_id()) for tool, arguments in step]
        for step in steps
    )


class LangChainModel(BaseChatModel):
    steps: list
    prompts: list
    _llm_type = "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        self.prompts.append(messages)
        step = self.steps.pop(0)
        if isinstance(step, list):
            step = AIMessage("", tool_calls=[{"name": tool, "args": args, "id": fresh_id()} for tool, args in step])
        return ChatResult(generations=[ChatGeneration(message=AIMessage(step) if isinstance(step, str) else step)])


def langchain_model(*steps):
    return LangChainModel(steps=list(steps), prompts=[])


class Claude:
    """The real SDK on a mock transport. A step may also be a dict of the reply's fields."""

    def __init__(self, *steps):
        self.steps, self.requests = list(steps), []
        options, transport = (
            {"api_key": "scripted", "base_url": "http://claude.test"},
            httpx2.MockTransport(self._reply),
        )
        self.sync = anthropic.Anthropic(http_client=httpx2.Client(transport=transport), **options)
        self.asynchronous = anthropic.AsyncAnthropic(http_client=httpx2.AsyncClient(transport=transport), **options)

    def _reply(self, request):
        self.requests.append(json.loads(request.content))
        step = self.steps.pop(0)
        if isinstance(step, str):
            step = {"content": [{"type": "text", "text": step}], "stop_reason": "end_turn"}
        elif isinstance(step, list):
            thinking = {"type": "thinking", "thinking": "A tool will know.", "signature": fresh_id()}
            calls = [{"type": "tool_use", "id": fresh_id(), "name": tool, "input": input} for tool, input in step]
            step = {"content": [thinking, *calls], "stop_reason": "tool_use"}
        usage = {"input_tokens": 1, "output_tokens": 1}
        return httpx2.Response(
            200, json={"id": fresh_id(), "type": "message", "role": "assistant", "usage": usage, **step}
        )

    def last_results(self):
        return self.requests[-1]["messages"][-1]["content"]

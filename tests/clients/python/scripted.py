"""A scripted model for each framework. A step is the text to say, or a list of (tool, arguments) calls to make."""

import json

import anthropic
import httpx2
import openai
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.providers.anthropic import AnthropicProvider

from tests.clients.python.support import ARGUMENTS
from tests.support import fresh_id

COUNT = [("count_requests", ARGUMENTS)]


def next_step(steps, prompt):
    """A step may also be a function of the prompt's text."""
    step = steps.pop(0)
    return step(str(prompt)) if callable(step) else step


def events(bodies):
    lines = "".join(f"event: {each.get('type', 'chunk')}\ndata: {json.dumps(each)}\n\n" for each in bodies)
    return httpx2.Response(200, text=lines, headers={"Content-Type": "text/event-stream"})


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
        step = next_step(self.steps, messages)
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
        step = next_step(self.steps, self.requests[-1])
        if isinstance(step, str):
            step = {"content": [{"type": "text", "text": step}], "stop_reason": "end_turn"}
        elif isinstance(step, list):
            thinking = {"type": "thinking", "thinking": "A tool will know.", "signature": fresh_id()}
            calls = [{"type": "tool_use", "id": fresh_id(), "name": tool, "input": input} for tool, input in step]
            step = {"content": [thinking, *calls], "stop_reason": "tool_use"}
        usage = {"input_tokens": 1, "output_tokens": 1}
        reply = {"id": fresh_id(), "type": "message", "role": "assistant", "model": "claude", "usage": usage, **step}
        return events(_streamed(reply)) if self.requests[-1].get("stream") else httpx2.Response(200, json=reply)

    def last_results(self):
        return [block for block in self.requests[-1]["messages"][-1]["content"] if block["type"] == "tool_result"]

    def for_pydantic_ai(self):
        return AnthropicModel("claude-sonnet-5-6", provider=AnthropicProvider(anthropic_client=self.asynchronous))


def _streamed(reply):
    yield {"type": "message_start", "message": {**reply, "content": [], "stop_reason": None, "container": None}}
    for index, block in enumerate(reply["content"]):
        empty, deltas = {}, []
        if block["type"] == "text":
            empty, deltas = {"text": ""}, [{"type": "text_delta", "text": letter} for letter in block["text"]]
        elif block["type"] == "tool_use":
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": reply["stop_reason"], "container": reply.get("container")}
    yield {"type": "message_delta", "delta": ending, "usage": reply["usage"]}
    yield {"type": "message_stop"}


class Gpt:
    """OpenAI's real SDK on a mock transport, for Chat Completions and for Responses with reasoning."""

    def __init__(self, *steps):
        self.steps, self.requests = list(steps), []
        options, transport = {"api_key": "scripted", "base_url": "http://gpt.test"}, httpx2.MockTransport(self._reply)
        self.sync = openai.OpenAI(http_client=httpx2.Client(transport=transport), **options)
        self.asynchronous = openai.AsyncOpenAI(http_client=httpx2.AsyncClient(transport=transport), **options)

    def _reply(self, request):
        self.requests.append(body := json.loads(request.content))
        if request.url.path.endswith("/compact"):
            asked = [item for item in body["input"] if item.get("role") == "user"]
            summary = {"type": "compaction", "id": "cmp_1", "encrypted_content": "gAAA"}
            return httpx2.Response(200, json={"id": fresh_id(), "output": [*asked, summary]})
        step = next_step(self.steps, body)
        text, calls = (step, []) if isinstance(step, str) else (None, step)
        calls = [{"name": tool, "arguments": json.dumps(arguments)} for tool, arguments in calls]
        return (self._response if "input" in body else self._completion)(text, calls, body.get("stream"))

    def _response(self, text, calls, stream):
        output = [{"type": "reasoning", "id": f"rs_{fresh_id()}", "summary": [], "encrypted_content": "gAAA"}]
        output += [{"type": "function_call", "id": f"fc_{fresh_id()}", "call_id": fresh_id(), **each} for each in calls]
        if text:
            said = {"role": "assistant", "content": [{"type": "output_text", "text": text, "annotations": []}]}
            output.append({"type": "message", "id": f"msg_{fresh_id()}", "status": "completed", **said})
        reply = {"id": fresh_id(), "object": "response", "status": "completed", "model": "gpt", "output": output}
        done = {"type": "response.completed", "sequence_number": 0, "response": reply}
        return events([done]) if stream else httpx2.Response(200, json=reply)

    def _completion(self, text, calls, stream):
        calls = [{"id": fresh_id(), "type": "function", "function": each} for each in calls]
        head = {"id": fresh_id(), "created": 1, "model": "gpt"}
        ending = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
        if not stream:
            message = {"role": "assistant", "content": text, **({"tool_calls": calls} if calls else {})}
            return httpx2.Response(
                200, json={**head, "object": "chat.completion", "choices": [{**ending, "message": message}]}
            )
        deltas = [{"role": "assistant"}, *({"content": letter} for letter in text or "")]
        deltas += [{"tool_calls": [{"index": index, **call}]} for index, call in enumerate(calls)]
        choices = [*({"index": 0, "delta": delta} for delta in deltas), {**ending, "delta": {}}]
        return events({**head, "object": "chat.completion.chunk", "choices": [each]} for each in choices)

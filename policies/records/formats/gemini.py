"""Reads Gemini's `Content`, spelled as its REST API does (`functionCall`) or its Python SDK (`function_call`)."""

from policies.exact_json import JsonObject
from policies.records.parts import MessagePart, first, inner, output, request, speech, string

_CODE_EXECUTION = "code_execution"


def matches(message: JsonObject) -> bool:
    return "parts" in message and not message.get("content")


def read(message: JsonObject) -> list[MessagePart]:
    """Returns the speech. With no role it is the user's, and the JavaScript SDK takes one part in place of a list."""
    parts = message["parts"]
    role = string(message, "role") or "user"
    return [speech({"role": role}, [parts] if isinstance(parts, dict) else parts)]


def read_block(part: JsonObject) -> list[MessagePart] | None:
    if call := inner(part, "functionCall", "function_call"):
        return request(string(call, "id"), string(call, "name"), call.get("args"))
    if answer := inner(part, "functionResponse", "function_response"):
        result = answer.get("response")
        if answer.get("parts"):
            result = {**inner(answer, "response"), "parts": answer["parts"]}
        status = "in_progress" if first(answer, "willContinue", "will_continue") else None
        return [output(string(answer, "id"), string(answer, "name"), result, status=status)]
    if code := inner(part, "executableCode", "executable_code"):
        return request(string(code, "id"), _CODE_EXECUTION, {"code": code.get("code")}, hosted=True)
    if ran := inner(part, "codeExecutionResult", "code_execution_result"):
        failed = ran.get("outcome") not in (None, "OUTCOME_OK")
        return [output(string(ran, "id"), _CODE_EXECUTION, ran.get("output"), is_error=failed)]
    if call := inner(part, "toolCall", "tool_call"):
        return request(string(call, "id"), _hosted_tool(call), call.get("args"), hosted=True)
    if answer := inner(part, "toolResponse", "tool_response"):
        return [output(string(answer, "id"), _hosted_tool(answer), answer.get("response"))]
    return [] if first(part, "thought", "thoughtSignature", "thought_signature") else None


def _hosted_tool(fields: JsonObject) -> str:
    return (string(fields, "toolType", "tool_type") or "tool").lower()

"""Swagger UI's prefilled examples. Run from top to bottom, they tell the story, and each one succeeds."""

from typing import Any

from api.story import FIRST_ARGUMENTS, QUESTIONS, SOURCE, TOOL, Table
from policies.exact_json import JsonObject, as_text

_USER = {"user_id": "u1"}
_EXAMPLE_WORKSPACE = {"workspace_id": "swagger-retention-example"}  # so that no real records are swept
_CHAT = {**_USER, "conversation_id": "july-report"}
_CALL = {"tool": TOOL["name"], "arguments": FIRST_ARGUMENTS}
_RESULT = Table().count_requests(FIRST_ARGUMENTS)
_FIRST, _CHANGE, _UNCLEAR, _REWORD, _REFRESH = QUESTIONS["zh"]
_ANSWER = "大約有 330 筆。"
_RECORD_ID = "LAST_RECORD_ID"
_MEMORY = {**_USER, "id": "LAST_MEMORY_ID"}
_NOTES = "/memories/reports.md"

_TRANSCRIPT = [
    {"role": "user", "content": _FIRST},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "c1", "type": "function", "function": {"name": TOOL["name"], "arguments": as_text(FIRST_ARGUMENTS)}}
        ],
    },
    {"role": "tool", "tool_call_id": "c1", "content": as_text(_RESULT)},
    {"role": "assistant", "content": _ANSWER},
]

_BODIES: dict[str, dict[str, JsonObject]] = {
    "put_source": {"Ticket counts hold for an hour": {"ttl_seconds": 3600, "share": "conversation"}},
    "register_tools": {"A tool that counts requests": {"tools": [TOOL]}},
    "apply_catalog": {
        "Three more sources": {
            "sources": {
                "policy": {"ttl_seconds": 86400, "share": "workspace"},
                "project_status": {"ttl_seconds": 300},
                "inventory": {"ttl_seconds": 60},
            }
        }
    },
    "post_turns": {
        "The user asks about July in Taiwan": {**_CHAT, "role": "user", "content": _FIRST},
        "The assistant rounds the number": {**_CHAT, "role": "assistant", "content": _ANSWER},
        "The whole round as OpenAI messages": {**_CHAT, "messages": _TRANSCRIPT},
    },
    "post_tool_result": {"The tool returns 328": {**_CHAT, **_CALL, "result": _RESULT}},
    "post_document": {
        "A glossary of two pages": {
            **_USER,
            "title": "需求狀態說明",
            "pages": ["Open 指已受理、尚未處理完的需求。", "Completed 指已處理完畢，並經客戶確認的需求。"],
        }
    },
    "reuse_decision": {
        "“And the completed ones?” keeps the conditions and queries": {**_CHAT, "question": _CHANGE},
        "“And the other one?” needs clarifying": {**_CHAT, "question": _UNCLEAR},
        "“Make it three points” reuses": {**_CHAT, "question": _REWORD},
        "“I just updated it, check again” forces a refresh": {**_CHAT, "question": _REFRESH},
        "In English: “And how many of those were completed?”": {**_CHAT, "question": QUESTIONS["en"][1]},
        "The same call again reuses": {**_CHAT, **_CALL},
    },
    "context": {
        "A prompt for OpenAI, with the exact 328": {**_CHAT, "question": _REWORD, "max_tokens": 4000},
        "A prompt for Anthropic": {**_CHAT, "question": _REWORD, "format": "anthropic"},
    },
    "grounding": {
        "330 rounds 328, and nothing supports the deadline": {**_CHAT, "text": "大約 330 筆，9 月 30 日前要結案。"}
    },
    "search": {
        "What does Completed mean?": {**_USER, "query": "Completed 的定義"},
        "A literal string, among tool results": {**_USER, "query": "Taiwan", "exact": True, "kinds": ["tool_result"]},
    },
    "remember": {
        "A constraint is kept": {**_USER, "kind": "constraint", "text": "月報一律排除測試帳號"},
        "A guess is refused": {**_USER, "kind": "fact", "text": "Maybe July was busier because of the typhoon"},
        "A rule is only proposed": {**_USER, "kind": "rule", "text": "Always give exact counts in monthly reports"},
    },
    "consolidate": {"The task is over": _CHAT},
    "edit_memory": {"It matters more than it seemed": {"importance": 9}},
    "replace_profile": {"A VIP": {**_USER, "fields": {"tier": "VIP", "preference": "淺焙"}}},
    "merge_profile": {"Add a note": {**_USER, "fields": {"notes": "Call after 2 pm"}}},
    "run_memory_tool": {
        "The model writes a note": {
            **_USER,
            "input": {"command": "create", "path": _NOTES, "file_text": "Reports cover Taiwan.\n"},
        }
    },
    "put_capture": {"Remember by itself": {"enabled": True}},
    "put_retention": {
        "Keep an example workspace's records for a year": {**_EXAMPLE_WORKSPACE, "days": 365},
        "Keep them for ever": {**_EXAMPLE_WORKSPACE, "days": None},
    },
    "erase": {"A dry run counts what would go, and erases nothing": {**_USER, "dry_run": True}},
    "retract": {"The last record posted from this page": {**_USER, "record_id": _RECORD_ID}},
    "change_sources": {"Stock holds for two minutes": {"sources": {"inventory": {"ttl_seconds": 120}}}},
    "invalidate_source": {"Taiwan's tickets have changed": {"arguments": {"market": "Taiwan"}}},
}

_PARAMETERS: dict[str, JsonObject] = {
    "put_source": {"name": SOURCE},
    "list_memories": _USER,
    "list_reviews": {"queue": "proposed"},
    **dict.fromkeys(("read_memory", "edit_memory", "memory_history", "confirm_memory", "retire_memory"), _MEMORY),
    **dict.fromkeys(("read_profile", "list_profile_versions", "list_memory_files"), _USER),
    "list_memory_file_versions": {**_USER, "path": _NOTES},
    "verify": _CHAT,
    "export_user": _USER,
    "list_erasures": _USER,
    "list_conversations": _USER,
    "list_records": _CHAT,
    "read_timeline": _CHAT,
    "read_record": {**_USER, "id": _RECORD_ID},
    "read_excerpt": {**_USER, "id": _RECORD_ID},
    "read_record_text": {**_USER, "id": _RECORD_ID},
    "list_decisions": _CHAT,
    "list_actions": _USER,
    "list_documents": _USER,
    "read_document_file": {**_USER, "id": _RECORD_ID},
    "invalidate_source": {"name": SOURCE},
    "delete_source": {"name": SOURCE},
    "delete_tool": {"name": TOOL["name"]},
}


def add_examples(spec: dict[str, Any]) -> None:
    for operation in (operation for path in spec["paths"].values() for operation in path.values()):
        if bodies := _BODIES.get(operation["operationId"]):
            examples = {
                f"example-{n}": {"summary": title, "value": body} for n, (title, body) in enumerate(bodies.items(), 1)
            }
            operation["requestBody"]["content"]["application/json"]["examples"] = examples
        values = _PARAMETERS.get(operation["operationId"], {})
        for parameter in operation.get("parameters", ()):
            if parameter["name"] in values:
                parameter["example"] = values[parameter["name"]]

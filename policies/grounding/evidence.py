"""What in a record can support a claim."""

from uuid import UUID

from policies.grounding import Evidence
from policies.records.attachments import split_attachments
from policies.records.record import Body, Document, ToolResult


def evidence_in(record_id: UUID, body: Body) -> list[Evidence]:
    """Returns the values that a record states. The assistant's words state none.

    A call's arguments count only once the tool has run on them without failing.
    """
    if isinstance(body, ToolResult):
        arguments = [] if body.is_error else [Evidence(record_id, "/arguments", body.arguments)]
        return [Evidence(record_id, "/result", split_attachments(body.result)[0]), *arguments]
    if isinstance(body, Document):
        return [
            Evidence(record_id, "/pages", body.pages) if body.paged else Evidence(record_id, "/content", body.pages[0])
        ]
    return [Evidence(record_id, "/content", body.text)] if body.role != "assistant" else []

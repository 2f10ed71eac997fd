"""The record of actions, what a result says about itself, and a conversation's UTC offset.

Stored calls and results are read as new ones are, so that old records count.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

from policies.exact_json import loads
from policies.records.record import Record, ToolResult, decode
from policies.reuse.provenance import traits_of
from policies.reuse.tools import Tool, tool_from
from policies.scope import Scope
from storage.reuse import actions

revision = "0012"
down_revision = "0011"

_NEXT_RECORDS = """
SELECT r.tenant, r.conversation_key, r.seq, r.id, r.kind, r.occurred_at, r.payload,
       c.workspace_id, c.user_id, c.conversation_id,
       (SELECT writes FROM tool_results t WHERE t.tenant = r.tenant AND t.record_id = r.id) AS writes
FROM (SELECT * FROM records
      WHERE (tenant, conversation_key, seq) > ($1, $2::uuid, $3::bigint)
        AND (kind = 'tool_result' OR role = 'assistant')
      ORDER BY tenant, conversation_key, seq LIMIT 100) r
JOIN conversations c USING (tenant, conversation_key)
ORDER BY r.tenant, r.conversation_key, r.seq
"""

_SET_TRAITS = (
    "UPDATE tool_results SET ids = $3, unfinished = $4, quotes_records = $5 WHERE tenant = $1 AND record_id = $2"
)


def upgrade() -> None:
    op.add_column("conversations", sa.Column("utc_offset_minutes", sa.Integer()))
    op.add_column("reuses", sa.Column("record_id", sa.Uuid()))
    op.add_column("reuses", sa.Column("fingerprint", sa.Uuid()))
    _add_required("reuses", "noted_at", sa.DateTime(timezone=True), "epoch")
    _add_required("tool_results", "ids", sa.ARRAY(sa.Uuid()), "{}")
    _add_required("tool_results", "unfinished", sa.Boolean(), "false")
    _add_required("tool_results", "quotes_records", sa.Boolean(), "false")
    op.drop_index("tool_results_actions")
    columns = ["tenant", "conversation_key", "seq"]
    op.create_index("tool_results_actions", "tool_results", columns, postgresql_where=sa.text("writes"))
    _create_actions()
    _read_old_records(op.get_bind())


def _add_required(table: str, name: str, type: sa.types.TypeEngine[Any], value: str) -> None:
    op.add_column(table, sa.Column(name, type, nullable=False, server_default=value))
    op.alter_column(table, name, server_default=None)


def _create_actions() -> None:
    op.create_table(
        "actions",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("user_key", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("tool_call_id", sa.Text(), nullable=False),
        sa.Column("action_key", sa.Uuid(), nullable=False),
        sa.Column("arguments", sa.LargeBinary(), nullable=False),
        sa.Column("id_keys", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("writes", sa.Boolean(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("receipt", sa.LargeBinary()),
        sa.Column("receipt_whole", sa.Boolean(), nullable=False),
        sa.Column("share_key", sa.Text(), nullable=False),
        sa.Column("settles_seq", sa.BigInteger()),
        sa.Column("settles_position", sa.Integer()),
        sa.Column("replaced", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "record_id", "position"),
    )
    op.create_index("actions_of_user", "actions", ["tenant", "user_key", "occurred_at", "record_id", "position"])
    op.create_index("actions_repeated", "actions", ["tenant", "user_key", "action_key", "occurred_at"])
    op.create_index("actions_replaced", "actions", ["tenant", "conversation_key"], postgresql_where=sa.text("replaced"))
    op.create_index("actions_by_id", "actions", ["id_keys"], postgresql_using="gin")
    op.create_index(
        "actions_called",
        "actions",
        ["tenant", "conversation_key", "tool_call_id", "seq"],
        postgresql_where=sa.text("receipt IS NULL"),
    )
    op.create_index(
        "actions_in_order",
        "actions",
        ["tenant", "conversation_key", "seq"],
        postgresql_where=sa.text("receipt IS NULL"),
    )
    op.create_index(
        "actions_settled",
        "actions",
        ["tenant", "conversation_key", "settles_seq", "settles_position"],
        postgresql_where=sa.text("settles_seq IS NOT NULL"),
    )


def _read_old_records(connection: sa.Connection) -> None:
    tools: dict[object, dict[str, Tool]] = {}
    for workspace_key, name, definition in connection.exec_driver_sql(
        "SELECT workspace_key, name, definition FROM tools"
    ):
        tools.setdefault(workspace_key, {})[name] = tool_from(loads(definition))
    after: tuple[object, ...] = ("", "0" * 32, 0)
    while rows := connection.exec_driver_sql(_NEXT_RECORDS, after).all():
        after = tuple(rows[-1][:3])
        for scope, own in groupby(
            rows, lambda row: Scope(row.tenant, row.workspace_id, row.user_id, row.conversation_id)
        ):
            _index(connection, scope, list(own), tools.get(scope.workspace_key, {}))


def _index(connection: sa.Connection, scope: Scope, rows: Sequence[sa.Row[Any]], tools: dict[str, Tool]) -> None:
    records = [Record(row.id, row.seq, row.occurred_at, None, b"", decode(row.kind, row.payload)) for row in rows]
    judged = {row.id: row.writes for row in rows if row.writes is not None}
    if added := actions.rows_of(scope, records, tools, judged):
        connection.exec_driver_sql(actions.ADD, added)
    traits = [(each.id, traits_of(each.body)) for each in records if isinstance(each.body, ToolResult)]
    if changed := [(scope.tenant, id, *each) for id, each in traits if any(each)]:
        connection.exec_driver_sql(_SET_TRAITS, changed)

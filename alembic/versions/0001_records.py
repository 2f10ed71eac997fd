"""Records, sources, tools and decisions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "conversations",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("user_key", sa.Uuid(), nullable=False),
        sa.Column("workspace_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("conversation_id", sa.Text(), nullable=False),
        sa.Column("last_seq", sa.BigInteger(), nullable=False),
        sa.Column("last_hash", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("tenant", "conversation_key"),
    )
    op.create_index("conversations_of_user", "conversations", ["tenant", "user_key", "created_at", "conversation_key"])
    op.create_table(
        "idempotency_keys",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("request_hash", sa.LargeBinary(), nullable=False),
        sa.Column("answer", sa.LargeBinary(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("tenant", "workspace_key", "key"),
    )
    op.create_table(
        "invalidations",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("target", sa.Uuid(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("argument_marks", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=True),
        sa.Column("seq", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("tenant", "id"),
    )
    op.create_index(
        "invalidations_by_writes",
        "invalidations",
        ["tenant", "conversation_key", "seq"],
        postgresql_where=sa.text("conversation_key IS NOT NULL"),
    )
    op.create_index("invalidations_of_target", "invalidations", ["tenant", "target", "at"])
    op.create_table(
        "sources",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("ttl_seconds", sa.Integer(), nullable=True),
        sa.Column("share", sa.Text(), nullable=False),
        sa.Column("now_within_seconds", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("tenant", "workspace_key", "name"),
    )
    op.create_table(
        "tools",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("definition", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("tenant", "workspace_key", "name"),
    )
    op.create_table(
        "decisions",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("task_key", sa.Uuid(), nullable=True),
        sa.Column("decided_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("source_key", sa.Uuid(), nullable=True),
        sa.Column("calls_saved", sa.Integer(), nullable=False),
        sa.Column("payload", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "id"),
    )
    op.create_index(
        "decisions_of_source",
        "decisions",
        ["tenant", "source_key", "id"],
        postgresql_where=sa.text("source_key IS NOT NULL"),
    )
    op.create_table(
        "records",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=True),
        sa.Column("task_id", sa.Text(), nullable=True),
        sa.Column("task_key", sa.Uuid(), nullable=True),
        sa.Column("message_id", sa.Text(), nullable=True),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("payload", sa.LargeBinary(), nullable=False),
        sa.Column("salt", sa.LargeBinary(), nullable=False),
        sa.Column("sha256", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "id"),
    )
    op.create_index(
        "records_by_message_id",
        "records",
        ["tenant", "conversation_key", "message_id"],
        postgresql_where=sa.text("message_id IS NOT NULL"),
    )
    op.create_index("records_in_order", "records", ["tenant", "conversation_key", "seq"], unique=True)
    op.create_index(
        "records_of_task",
        "records",
        ["tenant", "task_key", "seq"],
        postgresql_where=sa.text("task_key IS NOT NULL"),
    )
    op.create_index(
        "records_questions",
        "records",
        ["tenant", "conversation_key", "seq"],
        postgresql_where=sa.text("role = 'user'"),
    )
    op.create_index(
        "records_turns",
        "records",
        ["tenant", "conversation_key", "seq"],
        postgresql_where=sa.text("role IS NOT NULL"),
    )
    op.create_table(
        "reuses",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("key", sa.Uuid(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("share_key", sa.Text(), nullable=True),
        sa.Column("queried_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("began_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("began_seq", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "key"),
    )
    op.create_table(
        "tool_calls",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("call_id_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "call_id_key"),
    )
    op.create_table(
        "retractions",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("retracted_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "record_id"),
    )
    op.create_table(
        "tool_results",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("user_key", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("task_key", sa.Uuid(), nullable=True),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("tool", sa.Text(), nullable=False),
        sa.Column("call_key", sa.Uuid(), nullable=False),
        sa.Column("arguments", sa.LargeBinary(), nullable=False),
        sa.Column("argument_marks", sa.ARRAY(sa.Uuid()), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("source_key", sa.Uuid(), nullable=False),
        sa.Column("share_key", sa.Text(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("queried_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("began_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("began_seq", sa.BigInteger(), nullable=False),
        sa.Column("failed", sa.Boolean(), nullable=False),
        sa.Column("writes", sa.Boolean(), nullable=False),
        sa.Column("reusable", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("result_key", sa.Uuid(), nullable=False),
        sa.Column("is_repeat", sa.Boolean(), nullable=False),
        sa.Column("seconds_since_last", sa.Float(), nullable=True),
        sa.Column("changed", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "record_id"),
    )
    op.create_index("tool_results_in_order", "tool_results", ["tenant", "conversation_key", "seq"])
    op.create_index(
        "tool_results_of_conversation", "tool_results", ["tenant", "conversation_key", "call_key", "queried_at", "seq"]
    )
    op.create_index(
        "tool_results_of_source",
        "tool_results",
        ["tenant", "workspace_key", "source", "tool", "is_repeat", "occurred_at"],
    )
    op.create_index(
        "tool_results_of_task",
        "tool_results",
        ["tenant", "task_key", "seq"],
        postgresql_where=sa.text("task_key IS NOT NULL"),
    )
    op.create_index(
        "tool_results_of_user",
        "tool_results",
        ["tenant", "user_key", "call_key", "share_key", "queried_at"],
        postgresql_where=sa.text("reusable"),
    )
    op.create_index(
        "tool_results_of_workspace",
        "tool_results",
        ["tenant", "workspace_key", "call_key", "share_key", "queried_at"],
        postgresql_where=sa.text("reusable"),
    )
    op.execute("""
        CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION 'records are append-only: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
        END $$
    """)
    op.execute("""
        CREATE TRIGGER records_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON records
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """)

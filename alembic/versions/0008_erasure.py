"""Tombstones, the audit log of erasures, retention, and idempotency keys that belong to a user."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    _create_tables()
    op.create_index("conversations_by_user_id", "conversations", ["tenant", "user_id"])
    op.create_index("conversations_of_workspace", "conversations", ["tenant", "workspace_id", "conversation_key"])
    _replace_idempotency_keys()
    op.execute("DROP TRIGGER records_are_append_only ON records")
    for table in ("records", "tombstones"):
        op.execute(f"""
            CREATE TRIGGER {table}_are_append_only BEFORE UPDATE OR TRUNCATE ON {table}
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
        """)
        op.execute(f"""
            CREATE TRIGGER {table}_leave_by_erasure BEFORE DELETE ON {table} FOR EACH STATEMENT
            WHEN (current_setting('factlayer.erasing', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION refuse_change()
        """)
    op.execute("""
        CREATE TRIGGER erasures_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON erasures
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """)


def _create_tables() -> None:
    op.create_table(
        "tombstones",
        sa.Column("tenant", sa.Text(), primary_key=True),
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("task_id", sa.Text()),
        sa.Column("message_id", sa.Text()),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("sha256", sa.LargeBinary(), nullable=False),
        sa.Column("erased_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
    )
    op.create_index("tombstones_in_order", "tombstones", ["tenant", "conversation_key", "seq"], unique=True)
    op.create_index(
        "tombstones_by_message_id",
        "tombstones",
        ["tenant", "conversation_key", "message_id"],
        postgresql_where=sa.text("message_id IS NOT NULL"),
    )
    op.create_table(
        "erasures",
        sa.Column("tenant", sa.Text(), primary_key=True),
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("workspace_id", sa.Text()),
        sa.Column("subject_key", sa.Uuid(), nullable=False),
        sa.Column("extent", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid()),
        sa.Column("erased_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("counts", sa.LargeBinary(), nullable=False),
    )
    op.create_index("erasures_of_subject", "erasures", ["tenant", "subject_key", "id"])
    op.create_table(
        "retentions",
        sa.Column("tenant", sa.Text(), primary_key=True),
        sa.Column("workspace_id", sa.Text(), primary_key=True),
        sa.Column("days", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("retentions_due", "retentions", ["due_at"])


def _replace_idempotency_keys() -> None:
    """The old rows name no user, so no erasure could find them."""
    op.drop_table("idempotency_keys")
    op.create_table(
        "idempotency_keys",
        sa.Column("tenant", sa.Text(), primary_key=True),
        sa.Column("owner_key", sa.Uuid(), primary_key=True),
        sa.Column("key", sa.Uuid(), primary_key=True),
        sa.Column("conversation_key", sa.Uuid()),
        sa.Column("request_hash", sa.LargeBinary()),
        sa.Column("answer", sa.LargeBinary()),
        sa.Column("mentions", sa.ARRAY(sa.Uuid())),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )

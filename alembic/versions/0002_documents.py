"""Documents, and the remarks that summaries are made from."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "documents",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("pages", sa.Integer(), nullable=True),
        sa.Column("characters", sa.Integer(), nullable=False),
        sa.Column("supersedes", sa.Uuid(), nullable=True),
        sa.Column("filename", sa.Text(), nullable=True),
        sa.Column("file", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "record_id"),
    )
    op.create_index("documents_of_library", "documents", ["tenant", "conversation_key", "record_id"])
    op.create_table(
        "remarks",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("task_key", sa.Uuid(), nullable=True),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "record_id", "position"),
    )
    op.create_index("remarks_of_conversation", "remarks", ["tenant", "conversation_key", "kind", "seq"])
    op.create_index(
        "remarks_of_task",
        "remarks",
        ["tenant", "task_key", "kind", "seq"],
        postgresql_where=sa.text("task_key IS NOT NULL"),
    )
    op.create_index(
        "tool_results_actions",
        "tool_results",
        ["tenant", "conversation_key", "seq"],
        postgresql_where=sa.text("writes AND NOT failed"),
    )
    op.execute("""
        CREATE TRIGGER documents_never_change BEFORE UPDATE ON documents
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """)

"""Profiles, and the memory tool's files."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("fields", sa.LargeBinary(), nullable=False),
        sa.Column("names", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        _of_library(),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "version"),
    )
    op.create_index(
        "profiles_of_workspace", "profiles", ["tenant", "workspace_key", "user_id"], postgresql_where=sa.text("listed")
    )
    op.create_table(
        "memory_files",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("until_version", sa.BigInteger(), nullable=False),
        sa.Column("command", sa.Text(), nullable=False),
        sa.Column("other_path", sa.Text(), nullable=True),
        sa.Column("text", sa.LargeBinary(), nullable=True),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
        _of_library(),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "version", "path"),
    )
    op.create_index("memory_files_standing", "memory_files", ["tenant", "conversation_key", "until_version"])
    op.create_index("memory_files_by_path", "memory_files", ["tenant", "conversation_key", "path", "version"])


def _of_library() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["tenant", "conversation_key"], ["conversations.tenant", "conversations.conversation_key"], ondelete="CASCADE"
    )

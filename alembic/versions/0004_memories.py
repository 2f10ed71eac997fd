"""Long-term memories, and how far each conversation has been consolidated."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "consolidations",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("read_key", sa.Uuid(), nullable=False),
        sa.Column("scope_key", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("model_seq", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["tenant", "read_key"], ["conversations.tenant", "conversations.conversation_key"], ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("tenant", "read_key", "scope_key"),
    )
    op.create_index(
        "consolidations_of_library",
        "consolidations",
        ["tenant", "conversation_key"],
        unique=False,
        postgresql_where=None,
    )
    op.create_table(
        "memories",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("chain_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=True),
        sa.Column("wording_key", sa.Uuid(), nullable=False),
        sa.Column("subject_key", sa.Uuid(), nullable=True),
        sa.Column("importance", sa.Integer(), nullable=False),
        sa.Column("precedence", sa.Integer(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("stated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("active_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ending", sa.Text(), nullable=True),
        sa.Column("review_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("reflected", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "id"),
    )
    op.create_index(
        "memories_active",
        "memories",
        ["tenant", "chain_id"],
        unique=True,
        postgresql_where=sa.text("ended_at IS NULL AND active_at IS NOT NULL"),
    )
    op.create_index(
        "memories_by_precedence",
        "memories",
        ["tenant", "conversation_key", "precedence", "id"],
        unique=False,
        postgresql_where=None,
    )
    op.create_index(
        "memories_by_subject",
        "memories",
        ["tenant", "conversation_key", "subject_key", "id"],
        unique=False,
        postgresql_where=sa.text("subject_key IS NOT NULL"),
    )
    op.create_index(
        "memories_by_wording",
        "memories",
        ["tenant", "conversation_key", "wording_key", "id"],
        unique=False,
        postgresql_where=None,
    )
    op.create_index(
        "memories_in_order", "memories", ["tenant", "chain_id", "version"], unique=True, postgresql_where=None
    )
    op.create_index(
        "memories_of_library", "memories", ["tenant", "conversation_key", "id"], unique=False, postgresql_where=None
    )
    op.create_index(
        "memories_proposed",
        "memories",
        ["tenant", "chain_id"],
        unique=True,
        postgresql_where=sa.text("active_at IS NULL AND ended_at IS NULL"),
    )
    op.create_table(
        "memory_evidence",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("memory_id", sa.Uuid(), nullable=False),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["tenant", "memory_id"], ["memories.tenant", "memories.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "memory_id", "record_id"),
    )
    op.create_index(
        "memory_evidence_of_library",
        "memory_evidence",
        ["tenant", "conversation_key"],
        unique=False,
        postgresql_where=None,
    )
    op.create_index(
        "memory_evidence_of_record", "memory_evidence", ["tenant", "record_id"], unique=False, postgresql_where=None
    )
    op.create_table(
        "memory_links",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("memory_id", sa.Uuid(), nullable=False),
        sa.Column("other_id", sa.Uuid(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("relation", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["tenant", "memory_id"], ["memories.tenant", "memories.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["tenant", "other_id"], ["memories.tenant", "memories.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "memory_id", "other_id"),
    )
    op.create_index(
        "memory_links_backwards", "memory_links", ["tenant", "other_id"], unique=False, postgresql_where=None
    )
    op.create_index(
        "memory_links_of_library", "memory_links", ["tenant", "conversation_key"], unique=False, postgresql_where=None
    )
    op.create_table(
        "memory_terms",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("term", sa.Integer(), nullable=False),
        sa.Column("memory_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["tenant", "memory_id"], ["memories.tenant", "memories.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "term", "memory_id"),
    )
    op.create_index(
        "memory_terms_of_memory", "memory_terms", ["tenant", "memory_id"], unique=False, postgresql_where=None
    )

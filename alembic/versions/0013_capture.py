"""Capture, speakers, lapsing, and finding memories by meaning."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("memories", sa.Column("speaker", sa.Text()))
    op.add_column("memories", sa.Column("expires_at", sa.DateTime(timezone=True)))
    op.add_column("memories", sa.Column("untrusted", sa.Boolean()))
    op.add_column("memories", sa.Column("tentative", sa.Boolean()))
    # Until now, a memory with evidence was proposed either because of a rule or because of an outsider.
    op.execute("""
        UPDATE memories m SET untrusted = true
        WHERE active_at IS NULL AND ended_at IS NULL AND origin IN ('records', 'consolidation')
          AND NOT EXISTS (SELECT FROM memories WHERE (tenant, chain_id, kind) = (m.tenant, m.chain_id, 'rule'))
    """)

    op.execute("""
        CREATE TABLE memory_meanings (
            tenant text NOT NULL,
            memory_id uuid NOT NULL,
            conversation_key uuid NOT NULL,
            model integer,
            vector halfvec,
            topic text,
            tells_of_change boolean NOT NULL,
            PRIMARY KEY (tenant, memory_id),
            FOREIGN KEY (tenant, conversation_key) REFERENCES conversations ON DELETE CASCADE,
            FOREIGN KEY (tenant, memory_id) REFERENCES memories ON DELETE CASCADE
        )
    """)
    op.execute("""
        INSERT INTO memory_meanings (tenant, memory_id, conversation_key, tells_of_change)
        SELECT tenant, id, conversation_key, false FROM memories
    """)
    op.create_index("memory_meanings_of_library", "memory_meanings", ["tenant", "conversation_key"])
    op.create_index("memory_meanings_waiting", "memory_meanings", ["memory_id"], postgresql_where="model IS NULL")

    op.create_table(
        "capture_choices",
        sa.Column("tenant", sa.Text(), primary_key=True),
        sa.Column("workspace_id", sa.Text(), primary_key=True),
        sa.Column("enabled", sa.Boolean(), nullable=False),
    )

    op.add_column("search_progress", sa.Column("captured_seq", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("search_progress", sa.Column("reread_after", sa.BigInteger()))
    op.add_column(
        "search_progress",
        sa.Column("capture_due_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
    )
    op.execute("UPDATE search_progress SET captured_seq = last_seq")  # nobody agreed to have the old turns read
    op.create_index(
        "search_progress_uncaptured", "search_progress", ["capture_due_at"], postgresql_where="captured_seq < last_seq"
    )

"""The search index. Conversations that already have records are queued, and the service indexes them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_PLACE = ["tenant", "conversation_key", "seq", "part"]


def _place() -> list[sa.Column]:
    return [
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("seq", sa.BigInteger(), nullable=False),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("task_key", sa.Uuid(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
    ]


def upgrade() -> None:
    op.execute("""
        DO $$ BEGIN
            CREATE EXTENSION IF NOT EXISTS vector;
            PERFORM 'halfvec'::regtype;
        EXCEPTION
            WHEN insufficient_privilege THEN RAISE EXCEPTION
                'this role may not add pgvector: have an administrator run CREATE EXTENSION vector in this database';
            WHEN undefined_file OR feature_not_supported THEN RAISE EXCEPTION
                'pgvector is not installed on this PostgreSQL server: install version 0.7 or newer';
            WHEN undefined_object THEN RAISE EXCEPTION
                'pgvector must be 0.7 or newer and on the search_path: run ALTER EXTENSION vector UPDATE';
        END $$
    """)
    op.create_table(
        "passages",
        *_place(),
        sa.Column("record_id", sa.Uuid(), nullable=False),
        sa.Column("user_key", sa.Uuid(), nullable=False),
        sa.Column("page", sa.Integer(), nullable=False),
        sa.Column("first_character", sa.Integer(), nullable=False),
        sa.Column("end_character", sa.Integer(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("terms", sa.ARRAY(sa.Integer()), nullable=False),
        sa.Column("counts", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(_PLACE[:3], [f"records.{column}" for column in _PLACE[:3]], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint(*_PLACE),
    )
    op.create_index(
        "passages_by_term",
        "passages",
        ["terms"],
        postgresql_using="gin",
        postgresql_with={"gin_pending_list_limit": 64},
    )
    op.create_table(
        "embeddings",
        *_place(),
        sa.Column("model", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(_PLACE, [f"passages.{column}" for column in _PLACE], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint(*_PLACE),
    )
    op.execute("ALTER TABLE embeddings ADD COLUMN vector halfvec NOT NULL")
    # Hashes and vectors do not compress, and reading them from out of line would cost a look-up for each row.
    op.execute("ALTER TABLE passages SET (toast_tuple_target = 8160)")
    op.execute("ALTER TABLE embeddings SET (toast_tuple_target = 8160)")
    op.create_table(
        "search_progress",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("user_key", sa.Uuid(), nullable=False),
        sa.Column("last_seq", sa.BigInteger(), nullable=False),
        sa.Column("passages", sa.BigInteger(), nullable=False),
        sa.Column("length", sa.BigInteger(), nullable=False),
        sa.Column("has_speakers", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("indexed_seq", sa.BigInteger(), nullable=False),
        sa.Column("model", sa.Integer(), nullable=True),
        sa.Column("embedded_seq", sa.BigInteger(), nullable=False),
        sa.Column("embedded_parts", sa.Integer(), nullable=False),
        sa.Column("need", sa.Integer(), nullable=True),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "conversation_key"),
    )
    op.create_index("search_progress_of_user", "search_progress", ["tenant", "user_key"])
    op.create_index(
        "search_progress_due", "search_progress", ["need", "due_at"], postgresql_where=sa.text("need IS NOT NULL")
    )
    op.execute("""
        INSERT INTO search_progress
        SELECT tenant, conversation_key, user_key, last_seq, 0, 0, false, 0, 0, NULL, 0, 0, 0, now()
        FROM conversations WHERE last_seq > 0
    """)

"""The TTL that each source had before each change, so that a past step is judged by the TTL of its time."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "ttl_changes",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("workspace_key", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ttl_before", sa.Integer()),
        sa.PrimaryKeyConstraint("tenant", "workspace_key", "id"),
    )

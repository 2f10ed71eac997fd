"""The moment whose memory each task is given."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "preloads",
        sa.Column("tenant", sa.Text(), nullable=False),
        sa.Column("conversation_key", sa.Uuid(), nullable=False),
        sa.Column("task_key", sa.Uuid(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["tenant", "conversation_key"],
            ["conversations.tenant", "conversations.conversation_key"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("tenant", "conversation_key", "task_key"),
    )

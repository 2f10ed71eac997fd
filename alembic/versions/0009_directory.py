"""Indexes for finding a workspace's users, and the memories that wait for a person."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index(
        "conversations_users_of_workspace",
        "conversations",
        ["tenant", "workspace_id", "user_id"],
        postgresql_ops={"user_id": "text_pattern_ops"},
    )
    op.create_index(
        "memories_to_review", "memories", ["tenant", "review_at"], postgresql_where=sa.text("ended_at IS NULL")
    )
    op.create_index(
        "memory_links_conflicts",
        "memory_links",
        ["tenant", "memory_id"],
        postgresql_where=sa.text("relation = 'conflict'"),
    )

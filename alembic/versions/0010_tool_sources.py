"""The source that each tool names, so that one statement can read both."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tools", sa.Column("source", sa.Text()))
    connection = op.get_bind()
    update = sa.text("UPDATE tools SET source = :source WHERE (tenant, workspace_key, name) = (:tenant, :key, :name)")
    # Postgres's own JSON refuses a definition that holds NUL or half an emoji.
    tools = connection.execute(sa.text("SELECT tenant, workspace_key, name, definition FROM tools")).all()
    for tenant, key, name, definition in tools:
        if source := json.loads(definition, parse_int=str).get("source"):
            connection.execute(update, {"source": source, "tenant": tenant, "key": key, "name": name})

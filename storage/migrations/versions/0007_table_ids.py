"""`servers` becomes `tables`, and `server_id` `table_id`, for that is what they hold."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_OWNED = "characters active_characters sessions log records conflicts posts messages forms"
_INDEXES = {
    "log": ("table_id", "id"),
    "records": ("table_id", "type", "id"),
    "messages": ("table_id", "id"),
}


def upgrade() -> None:
    op.drop_index("servers_by_guild")
    op.rename_table("servers", "tables")
    op.create_index("tables_by_guild", "tables", ["guild_id", "channel_id"], unique=True)
    for name in _OWNED.split():
        op.alter_column(name, "server_id", new_column_name="table_id")
    for name, columns in _INDEXES.items():
        op.drop_index(f"{name}_by_server")
        op.create_index(f"{name}_by_table", name, list(columns))
    # Within a JSON string a quote is escaped, so this matches keys alone.
    for name, column in ("posts", "content"), ("messages", "subject"):
        renamed = f"replace({column}, '\"server_id\":', '\"table_id\":')"
        op.execute(sa.text(f"UPDATE {name} SET {column} = {renamed}"))

"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def belongs_to(name: str, parent: str, *, nullable: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(name, sa.BigInteger, key, nullable=nullable)


def numbers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, nullable=False) for name in names]


def texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def server_table(name: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("id", SERIAL, primary_key=True),
        belongs_to("server_id", "servers"),
        *columns,
        sqlite_autoincrement=True,
    )


def unique_while_null(name: str, table: str, column: str, keys: list[str]) -> None:
    where = sa.text(f"{column} IS NULL")
    op.create_index(name, table, keys, unique=True, sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    for name, column in ("servers", "settings"), ("users", "language"):
        key = sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False)
        op.create_table(name, key, *texts(column))
    op.create_table("interactions", sa.Column("id", SERIAL, primary_key=True, autoincrement=False))

    server_table(
        "characters",
        *numbers("owner_id"),
        *texts("name", "name_key", "sheet"),
        sa.Column("npc", sa.Boolean, nullable=False),
        sa.Column("deleted_at", sa.BigInteger),
    )
    op.create_index("characters_by_owner", "characters", ["server_id", "owner_id"])
    unique_while_null("characters_by_name", "characters", "deleted_at", ["server_id", "name_key"])

    op.create_table(
        "active_characters",
        belongs_to("server_id", "servers"),
        *numbers("user_id", "channel_id"),
        belongs_to("character_id", "characters"),
        sa.PrimaryKeyConstraint("server_id", "user_id", "channel_id"),
    )
    op.create_index("active_characters_by_character", "active_characters", ["character_id"])

    server_table(
        "sessions",
        *numbers("channel_id", "started_at"),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.BigInteger),
    )
    op.create_index("sessions_by_channel", "sessions", ["server_id", "channel_id", "id"])
    unique_while_null("sessions_open", "sessions", "ended_at", ["server_id", "channel_id"])

    server_table(
        "log",
        belongs_to("session_id", "sessions"),
        belongs_to("character_id", "characters", nullable=True),
        sa.Column("character_name", sa.Text),
        *numbers("channel_id", "user_id", "at"),
        *texts("audience", "type", "event"),
        sa.Column("undo", sa.Text),
        sa.Column("undone", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("in_private_thread", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    for parent in "server", "session", "character":
        op.create_index(f"log_by_{parent}", "log", [f"{parent}_id", "id"])
    where = sa.text("undo IS NOT NULL")
    op.create_index(
        "log_undoable", "log", ["character_id", "id"], sqlite_where=where, postgresql_where=where
    )

    server_table(
        "records",
        belongs_to("character_id", "characters", nullable=True),
        *numbers("channel_id", "user_id"),
        *texts("type", "state"),
    )
    for parent in "server", "character":
        op.create_index(f"records_by_{parent}", "records", [f"{parent}_id", "type", "id"])
    for table in "log", "records":
        op.create_index(f"{table}_by_user", table, ["user_id", "server_id"])

    server_table(
        "conflicts", *numbers("channel_id"), *texts("state"), sa.Column("ended_at", sa.BigInteger)
    )
    op.create_index("conflicts_by_channel", "conflicts", ["server_id", "channel_id", "id"])
    unique_while_null("conflicts_open", "conflicts", "ended_at", ["server_id", "channel_id"])

    op.create_table(
        "seats",
        belongs_to("character_id", "characters"),
        belongs_to("conflict_id", "conflicts"),
        *numbers("user_id"),
        sa.PrimaryKeyConstraint("character_id"),
    )
    for parent in "conflict", "user":
        op.create_index(f"seats_by_{parent}", "seats", [f"{parent}_id"])

    server_table(
        "posts",
        *texts("lane", "nonce", "type", "content"),
        *numbers("due_at"),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("parked", sa.Boolean, nullable=False),
        sa.Column("claimed_by", sa.Text),
    )
    op.create_index("posts_by_lane", "posts", ["lane", "id"])

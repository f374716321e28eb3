"""The tables. Keys and ownership are columns; what a game means by a row is a document.

Rows that controls name are never renumbered (`sqlite_autoincrement`), so that a button on an old
message cannot reach a later row.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

from storage.columns import Document, Instant, Serial

metadata = MetaData()


def _belongs_to(
    name: str, parent: str, *, nullable: bool = False, primary_key: bool = False
) -> Column[int]:
    key = ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return Column(name, BigInteger, key, nullable=nullable, primary_key=primary_key)


def _partial(name: str, condition: str, *keys: str, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, *keys, unique=unique, sqlite_where=where, postgresql_where=where)


def _unique_while_null(name: str, column: str, *keys: str) -> Index:
    return _partial(name, f"{column} IS NULL", *keys, unique=True)


# A row for each table. A server's main table has the server's id, and no `guild_id` or `name`.
tables = Table(
    "tables",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", Document, nullable=False),
    # Counts the changes that a message could show.
    Column("revision", BigInteger, nullable=False, server_default="0"),
    Column("guild_id", BigInteger),
    Column("name", Text),
    # The category or channel that it is played in, for as long as it is open.
    Column("channel_id", BigInteger),
    # On a main table: the bot user that was last seen as a member of the server, if any was.
    Column("bot_id", BigInteger),
    Index("tables_by_guild", "guild_id", "channel_id", unique=True),
)

users = Table(
    "users",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text, nullable=False),
)

interactions = Table(
    "interactions",
    metadata,
    Column("id", Serial, primary_key=True, autoincrement=False),
)

characters = Table(
    "characters",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    Column("owner_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("npc", Boolean, nullable=False),
    Column("sheet", Document, nullable=False),
    Column("deleted_at", Instant),
    Index("characters_by_owner", "table_id", "owner_id"),
    _unique_while_null("characters_by_name", "deleted_at", "table_id", "name_key"),
    sqlite_autoincrement=True,
)

active_characters = Table(
    "active_characters",
    metadata,
    _belongs_to("table_id", "tables", primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    _belongs_to("character_id", "characters"),
    Index("active_characters_by_character", "character_id"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    Column("channel_id", BigInteger, nullable=False),
    Column("automatic", Boolean, nullable=False),
    Column("started_at", Instant, nullable=False),
    Column("ended_at", Instant),
    # Until play begins it, it only holds the edits that prepare for it.
    Column("begun", Boolean, nullable=False, server_default=true()),
    # When play stopped, if it has lapsed and edits have been logged in it since.
    Column("idle_since", Instant),
    Index("sessions_by_channel", "table_id", "channel_id", "id"),
    _unique_while_null("sessions_open", "ended_at", "table_id", "channel_id"),
    sqlite_autoincrement=True,
)


log = Table(
    "log",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    _belongs_to("session_id", "sessions"),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    _belongs_to("character_id", "characters", nullable=True),
    Column("character_name", Text),
    Column("at", Instant, nullable=False),
    Column("audience", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("event", Document, nullable=False),
    # What takes the entry's change back, or once it is undone, what restores it.
    Column("undo", Document),
    Column("undone", Boolean, nullable=False, server_default=false()),
    Column("in_private_thread", Boolean, nullable=False, server_default=false()),
    # The channel that `channel_id` is, or is a thread of. If NULL, it is its session's.
    Column("home_id", BigInteger),
    # The first undoable entry of the change that this one is part of, unless it is that one.
    Column("change_id", BigInteger),
    # The change that this entry took back, until that is redone.
    Column("undoes", BigInteger),
    # A GM did it to a player's character.
    Column("for_player", Boolean, nullable=False, server_default=false()),
    Index("log_by_table", "table_id", "id"),
    Index("log_by_session", "session_id", "id"),
    Index("log_by_character", "character_id", "id"),
    Index("log_by_user", "user_id", "table_id"),
    _partial("log_undoable", "undo IS NOT NULL", "character_id", "undone", "id"),
    _partial("log_undoable_by_user", "undo IS NOT NULL", "user_id", "table_id", "undone", "id"),
    _partial("log_undoable_by_session", "undo IS NOT NULL", "session_id", "undone", "id"),
    _partial("log_by_change", "change_id IS NOT NULL", "change_id"),
    _partial("log_redoable", "undoes IS NOT NULL", "character_id", "id"),
    _partial("log_redoable_by_user", "undoes IS NOT NULL", "user_id", "table_id", "id"),
    sqlite_autoincrement=True,
)

# The characters that an entry is about besides its own, such as everyone in a round.
appearances = Table(
    "appearances",
    metadata,
    _belongs_to("character_id", "characters", primary_key=True),
    _belongs_to("entry_id", "log", primary_key=True),
    Index("appearances_by_entry", "entry_id"),
)

records = Table(
    "records",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    _belongs_to("character_id", "characters", nullable=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("type", Text, nullable=False),
    Column("state", Document, nullable=False),
    # The id of the game session that the record lapses with, or 0 once an ending has lapsed it.
    Column("lapses_with", BigInteger),
    # If its state has a title: what every spelling of that has in common (storage/records.py).
    Column("title_key", Text),
    Index("records_by_table", "table_id", "type", "id"),
    Index("records_by_character", "character_id", "type", "id"),
    Index("records_by_user", "user_id", "table_id"),
    _partial(
        "records_by_title", "title_key IS NOT NULL", "table_id", "type", "title_key", "user_id"
    ),
    sqlite_autoincrement=True,
)

conflicts = Table(
    "conflicts",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    Column("channel_id", BigInteger, nullable=False),
    Column("state", Document, nullable=False),
    Column("ended_at", Instant),
    Index("conflicts_by_channel", "table_id", "channel_id", "id"),
    _unique_while_null("conflicts_open", "ended_at", "table_id", "channel_id"),
    sqlite_autoincrement=True,
)

# Who is in an open conflict. The key is what holds a character to one at a time.
seats = Table(
    "seats",
    metadata,
    _belongs_to("character_id", "characters", primary_key=True),
    _belongs_to("conflict_id", "conflicts"),
    Column("user_id", BigInteger, nullable=False),
    Index("seats_by_conflict", "conflict_id"),
    Index("seats_by_user", "user_id"),
)


# What a table is waiting for. Each row is about one record or one conflict.
waits = Table(
    "waits",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    _belongs_to("record_id", "records", nullable=True),
    _belongs_to("conflict_id", "conflicts", nullable=True),
    Column("step", Text, nullable=False),
    _belongs_to("character_id", "characters", nullable=True),
    Column("opponent_id", BigInteger),
    Column("user_id", BigInteger),
    Column("secret", Boolean, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("home_id", BigInteger, nullable=False),
    Column("in_private_thread", Boolean, nullable=False),
    Column("since", Instant, nullable=False),
    Column("due_at", Instant),
    Column("holds_session", Boolean, nullable=False),
    Column("lapses_with", BigInteger),
    Index("waits_by_table", "table_id", "channel_id"),
    Index("waits_by_record", "record_id"),
    Index("waits_by_conflict", "conflict_id"),
    Index("waits_by_character", "character_id"),
    sqlite_autoincrement=True,
)

posts = Table(
    "posts",
    metadata,
    Column("id", Serial, primary_key=True),
    _belongs_to("table_id", "tables"),
    Column("lane", Text, nullable=False),
    Column("nonce", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("content", Document, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("parked", Boolean, nullable=False),
    Column("claimed_by", Text),
    Index("posts_by_lane", "lane", "id"),
    sqlite_autoincrement=True,
)


# `id` is Discord's. storage/messages.py explains the rest.
messages = Table(
    "messages",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _belongs_to("table_id", "tables"),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("type", Text, nullable=False),
    Column("subject", Document, nullable=False),
    Column("reader", Document, nullable=False),
    Column("token", Text),
    Column("sent_at", Instant, nullable=False),
    Column("digest", Text),
    Column("drawn", BigInteger, nullable=False),
    Column("changed", BigInteger, nullable=False),
    Index("messages_by_table", "table_id", "id"),
    _partial("messages_stale", "changed > drawn", "table_id", "channel_id", "id"),
    _partial("messages_by_user", "user_id IS NOT NULL", "user_id"),
    _partial("messages_with_token", "token IS NOT NULL", "sent_at"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("topic", Text, primary_key=True),
    _belongs_to("message_id", "messages", primary_key=True),
    Index("subscriptions_by_message", "message_id"),
)


# `id` is that of the interaction which opened it, and so tells when.
forms = Table(
    "forms",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    _belongs_to("table_id", "tables"),
    Column("user_id", BigInteger, nullable=False),
    Column("state", Document, nullable=False),
    Index("forms_by_user", "table_id", "user_id"),
)


# `id` is Discord's. A command that is no longer listed has no digest, and is kept for a day.
published_commands = Table(
    "published_commands",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("digest", Text),
)

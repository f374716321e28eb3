"""Names for the things that a message can show.

Loading something notes its topic in `Table.read`, and saving it in `Table.changed`.
"""

# A change that may show anywhere, such as the table's language.
EVERYTHING = "*"
# Read in place of a record that has been erased or pruned.
MISSING = "missing"


def character(character_id: int) -> str:
    return f"character:{character_id}"


def record(record_id: int) -> str:
    return f"record:{record_id}"


def record_id(topic: str) -> int | None:
    kind, _, id = topic.partition(":")
    return int(id) if kind == "record" else None


def latest_of(tag: str, character_id: int) -> str:
    """Which of a character's records is the newest."""
    return f"latest:{tag}:{character_id}"


def latest_on(tag: str, table_id: int) -> str:
    """The same, for the records that belong to no character or are looked up by user."""
    return f"latest:{tag}:server:{table_id}"


def conflict(conflict_id: int) -> str:
    return f"conflict:{conflict_id}"


def conflicts(channel_id: int) -> str:
    """Which conflict is a channel's latest."""
    return f"conflicts:{channel_id}"


def sessions(table_id: int) -> str:
    return f"sessions:{table_id}"


def roster(table_id: int) -> str:
    """Which characters a table has, and their order."""
    return f"roster:{table_id}"


def waits(table_id: int, channel_id: int | None) -> str:
    """With no channel, those of the whole table."""
    return f"waits:{table_id}:{channel_id}"


def owed_by(character_id: int) -> str:
    """That a character has come to be waited for."""
    return f"owed:{character_id}"

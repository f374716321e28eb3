"""Looking for what should be gone, in the rows and in the bytes on disk."""

import re
from pathlib import Path

from sqlalchemy import select

from bot.documents import load
from bot.play.core.events import Event
from storage import schema
from tests.support.checks import logged


async def dump(stage):
    tables = schema.metadata.sorted_tables
    rows = await stage.client.tables.database.read(
        lambda db: [(table.name, *row) for table in tables for row in db.execute(select(table))]
    )
    return [repr(row) for row in rows]


async def traces(stage, *texts):
    """The rows that hold any of the texts or ids, in any case."""
    wanted = re.compile("|".join(re.escape(str(text)) for text in texts), re.IGNORECASE)
    return [row for row in await dump(stage) if wanted.search(row)]


def on_disk(stage, *texts):
    """Those of the texts or ids that are anywhere in SQLite's files, free pages included."""
    path = Path(stage.client.tables.database.url.database)
    content = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))

    def found(text):
        as_column = isinstance(text, int) and text.to_bytes(8, "big") in content
        return as_column or str(text).lower().encode() in content.lower()

    return [text for text in texts if found(text)]


async def events(stage):
    """The whole log, which must still be readable."""
    return [load(Event.family()[row.type], row.event) for row in await logged(stage)]


async def forget(person, *, in_dm=False):
    question = await (person.run_in_dm if in_dm else person.run)("privacy forget")
    answer = await person.tap(question, "Forget me")
    assert "I have forgotten you" in answer.text
    return answer


def visit(person, name="Elsewhere"):
    """The same user, on a new server."""
    channel = person.stage.env.create_guild(name).create_text_channel("table")
    return person.stage.join(person.user, channel)

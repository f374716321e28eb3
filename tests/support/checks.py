"""Assertions that many tests make."""

import contextlib

import pytest
from sqlalchemy import select

from bot.ui.message import Accent
from rules.errors import Refusal
from storage import schema

# These only keep track of interactions, messages, forms and commands, as does a server's revision.
BOOKKEEPING = {"interactions", "users", "messages", "subscriptions", "forms", "published_commands"}


def is_refusal(answer):
    if getattr(answer, "dismissed", False) and not answer.followups:
        return False
    return answer.message.components[0]["accent_color"] == Accent.REFUSED


def assert_refused(answer, *phrases):
    assert answer.private, answer
    assert is_refusal(answer), f"not a refusal:\n{answer}"
    for phrase in phrases:
        assert phrase in answer.text


@contextlib.contextmanager
def refusal(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


def column_names(table):
    return [column.name for column in table.c if column.name != "revision"]


async def stored_state(stage):
    """Every row that play can change, to compare before and after."""
    tables = [table for table in schema.metadata.sorted_tables if table.name not in BOOKKEEPING]
    return await stage.client.tables.database.read(
        lambda db: {t.name: db.execute(select(*t.c[*column_names(t)])).all() for t in tables}
    )


@contextlib.asynccontextmanager
async def nothing_changes(stage):
    before = await stored_state(stage)
    yield
    assert await stored_state(stage) == before


async def logged(stage):
    """The log's rows, oldest first."""
    query = select(schema.log).order_by(schema.log.c.id)
    return await stage.client.tables.database.read(lambda db: db.execute(query).all())

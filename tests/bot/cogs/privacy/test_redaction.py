"""Forgetting goes by the names of fields, so every stored field must have been thought about."""

import dataclasses
import sys
import typing

import bot.registry  # noqa: F401  (It defines every family's members.)
from bot.cogs.privacy import redaction
from bot.cogs.privacy.actions.forgetting import THE_TABLES
from bot.cogs.tarot.scene import Scene
from bot.play.events import Event
from bot.play.posts import Post
from bot.play.records import Records
from storage import personal, schema

# Text that needs no redaction, and why.
SAFE = {
    "ours, or Discord's": {"cards", "hand", "tag", "server_name", "channel_name"},
    "an id, whose event is erased whole": {"id", "owner"},
    "an upload, which goes with whoever made it": {"parts", "left_out"},
    "an event, whose own fields are checked": {"event"},
    "part of a character, which goes or stays with them": {
        *("attribute", "effect", "expression", "faces", "fits", "injury", "items", "macro"),
        *("old_name", "waived"),
    },
}


def record_kinds():
    ours = [module for name, module in sys.modules.items() if name.startswith("bot.")]
    found = (value for module in ours for value in vars(module).values())
    return {records.tag: records.kind for records in found if isinstance(records, Records)}


def text_fields(hint, field="", seen=None):
    seen = set() if seen is None else seen
    if hint is str:
        yield field
    elif dataclasses.is_dataclass(hint):
        if hint not in seen:
            seen.add(hint)
            hints = typing.get_type_hints(hint)
            for each in dataclasses.fields(hint):
                yield from text_fields(hints[each.name], each.name, seen)
    else:
        for argument in typing.get_args(hint):
            yield from text_fields(argument, field, seen)


def test_every_stored_text_field_is_redacted_or_safe():
    kinds = [*Event.family().values(), *Post.family().values(), *record_kinds().values(), Scene]
    ours = [kind for kind in kinds if kind.__module__.startswith(("bot.", "rules."))]
    known = redaction.NAMES | redaction.PROSE | redaction.SHEET_WORDS
    known = known.union(*SAFE.values())
    new = {(field, kind.__name__) for kind in ours for field in text_fields(kind)}
    assert sorted(each for each in new if each[0] not in known) == []


def test_what_is_said_to_be_the_tables_exists():
    assert Event.family().keys() >= THE_TABLES


def test_every_column_that_can_hold_a_user_is_searched():
    columns = [column for table in schema.metadata.sorted_tables for column in table.c]
    documents = {str(c) for c in columns if isinstance(c.type, schema.Document)}
    searched = {str(shelf.column) for shelf in personal.Shelf}
    assert documents - searched == {"servers.settings", "characters.sheet"}
    users = {str(c) for c in columns if c.name in {"user_id", "owner_id"}}
    assert users - set(map(str, personal.USER_COLUMNS)) == {"seats.user_id"}

"""Forgetting goes by the names of fields, so every stored field must have been thought about."""

import dataclasses
import typing

from bot.cogs.privacy.redaction import Marks, stored_types
from bot.registry import FEATURES
from rules.personal import Personal
from storage import personal, schema

# Text that needs no redaction, and why.
SAFE = {
    "ours, or Discord's": {"cards", "hand", "tag", "game", "games", "server_name", "channel_name"},
    "an upload, which goes with whoever made it": {"parts", "left_out"},
    "what a message shows, which is ids and the names of steps": {"live_tag", "subject", "step"},
    "numbers, as they are shown": {"old_value", "new_value"},
    "an event, whose own fields are checked": {"event"},
    "part of a character, which goes or stays with them": {
        *("attribute", "effect", "expression", "faces", "fits", "injury", "items", "macro"),
        *("old_name", "waived"),
    },
}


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
    sections = [feature.section for feature in FEATURES if feature.section]
    kinds = stored_types(sections)
    ours = [kind for kind in kinds if kind.__module__.startswith(("bot.", "rules."))]
    known = Marks(sections).of(*Personal).union(*SAFE.values())
    new = {(field, kind.__name__) for kind in ours for field in text_fields(kind)}
    assert sorted(each for each in new if each[0] not in known) == []


def test_every_column_that_can_hold_a_user_is_searched():
    columns = [column for table in schema.metadata.sorted_tables for column in table.c]
    documents = {str(c) for c in columns if isinstance(c.type, schema.Document)}
    # They hold ids and roles, and go with the rows that name their user.
    about_messages = {"messages.subject", "messages.reader"}
    searched = {str(each.column) for each in personal.DocumentColumn}
    assert documents - searched == {"tables.settings", "characters.sheet"} | about_messages
    users = {str(c) for c in columns if c.name in {"user_id", "owner_id"}}
    assert users - set(map(str, personal.USER_COLUMNS)) == {
        "seats.user_id",
        "messages.user_id",
        "forms.user_id",
        "waits.user_id",
    }

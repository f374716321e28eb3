"""Erasing a user from one server, so that everyone else's play goes on."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.cogs.privacy.redaction import COPIED_PROSE, Redaction, texts_in
from bot.play.asker import NOBODY
from bot.play.posts import Lane
from bot.play.sections import Section
from bot.play.table import Table
from storage import characters, personal
from storage.personal import Held, Shelf

# Events about no character that are the table's, whoever happened to cause them.
THE_TABLES = frozenset(
    {
        "session.start",
        "session.end",
        "table.gm",
        "table.settings",
        "tarot.begin",
        "tarot.round",
        "tarot.no_winner",
        "tarot.end",
    }
)
# Events that repeat words which their user did not type.
_QUOTATIONS = frozenset({"tarot.win"})


def forget(
    table: Table,
    sections: Sequence[Section],
    releases: Sequence[Callable[[Table, int], None]],
    user_id: int,
) -> None:
    """The table's asker is the bot, or what follows from this would be logged as the user's."""
    ids = [character.id for character in personal.characters_of(table.db, table.id, user_id)]
    for character in characters.several(table.db, table.id, ids):
        for section in sections:
            if section.on_delete and not character.deleted_at:
                section.on_delete(table, character)
    for release in releases:
        release(table, user_id)
    table.cancel(Lane.user(user_id))

    names, prose = _names(table, ids), _prose(table, user_id)
    personal.erase_characters(table.db, table.id, ids)
    for shelf in Shelf.EVENTS, Shelf.RECORDS:
        _erase_own(table, shelf, user_id)
    _erase_appointments(table, user_id)
    _redact_others(table, user_id, names, prose)
    personal.disown(table.db, table.id, user_id, NOBODY)


def _names(table: Table, ids: list[int]) -> dict[str, int]:
    """The names that only these characters have had, each with the log entry that began it."""
    everyone = personal.names_by_character(table.db, table.id)
    theirs = {name for character_id in ids for name in everyone.pop(character_id)}
    firsts = personal.first_entries(table.db, ids)
    return {name: firsts.get(name, 0) for name in theirs.difference(*everyone.values())}


def _prose(table: Table, user_id: int) -> set[str]:
    """What may have been copied from the user, unless someone else has typed the same."""

    def typed(entries: list[Held]) -> set[str]:
        own_words = (entry.document for entry in entries if entry.type not in _QUOTATIONS)
        return {text for event in own_words for text in texts_in(event, COPIED_PROSE)}

    theirs = typed(personal.made_by(table.db, table.id, Shelf.EVENTS, user_id))
    if not theirs:
        return theirs
    alike = personal.holding(table.db, table.id, Shelf.EVENTS, theirs)
    return theirs - typed([entry for entry in alike if entry.user_id != user_id])


def _erase_own(table: Table, shelf: Shelf, user_id: int) -> None:
    """What they did to a character who stays is part of that story, and loses only its words."""
    gone = []
    for held in personal.made_by(table.db, table.id, shelf, user_id):
        if held.character_id is None and held.type not in THE_TABLES:
            gone.append(held.id)
        elif held.type not in _QUOTATIONS:
            said = set(texts_in(held.document, {"note"}))
            _rewrite(table, shelf, held, Redaction(user_id, (), said))
    personal.discard(table.db, shelf, gone)


def _erase_appointments(table: Table, user_id: int) -> None:
    """That they were a GM, or once owned a character, whom /undo must not give back to them."""
    if user_id in table.house.gm_users:
        others = tuple(other for other in table.house.gm_users if other != user_id)
        table.set_house(replace(table.house, gm_users=others))
    written = str(user_id)
    naming = personal.holding(table.db, table.id, Shelf.EVENTS, [written])
    gone = [entry.id for entry in naming if written in texts_in(entry.document, {"id", "owner"})]
    personal.discard(table.db, Shelf.EVENTS, gone)
    for undo in personal.holding(table.db, table.id, Shelf.UNDOS, [written]):
        if undo.document["columns"].get("owner_id") == user_id:
            personal.rewrite(table.db, Shelf.UNDOS, undo.id, None)


def _redact_others(table: Table, user_id: int, names: dict[str, int], prose: set[str]) -> None:
    traces, everything = [str(user_id), *names, *prose], Redaction(user_id, names, prose)
    for shelf in Shelf.RECORDS, Shelf.CONFLICTS, Shelf.POSTS:
        for held in personal.holding(table.db, table.id, shelf, traces):
            _rewrite(table, shelf, held, everything)
    for entry in personal.holding(table.db, table.id, Shelf.EVENTS, traces):
        # Or anyone could strike a word from years of history, by naming a character after it.
        current = [name for name, first in names.items() if first <= entry.id]
        redaction = everything if len(current) == len(names) else Redaction(user_id, current, prose)
        _rewrite(table, Shelf.EVENTS, entry, redaction)


def _rewrite(table: Table, shelf: Shelf, held: Held, redaction: Redaction) -> None:
    if (redacted := redaction.apply(held.document)) != held.document:
        personal.rewrite(table.db, shelf, held.id, redacted)

"""The names that the table knows NPCs by. A new name is secret until the NPC appears under it.

Each channel learns it for itself, so that a roll in the GM's own channel gives nothing away.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.play.core import topics
from bot.play.core.asker import NOWHERE
from bot.play.core.confirmations import choose
from bot.play.core.records import Records
from bot.play.core.table import Table
from rules.personal import CharacterName
from rules.secrecy import Audience
from storage import appearances
from storage.characters import Character, Listing

C = TypeVar("C", Character, Listing)


@dataclass(frozen=True)
class Alias:
    """A name that an NPC is shown under from this record on. An NPC never renamed has none."""

    name: CharacterName


ALIASES = Records(appearances.ALIAS, Alias)


def channels(table: Table, *, anywhere: bool) -> set[int]:
    """This one, or all in which the asker could have learnt a name."""
    place = table.place
    return {place.channel_id, *([place.home_id, *table.readable()] if anywhere else ())}


def shown(
    table: Table, cast: Iterable[C], as_of: int | None = None, *, anywhere: bool = False
) -> list[C]:
    """Copies to show and never to save, named as this channel knows them.

    `as_of` is the id of the record that a message shows, which keeps the names that it began with.
    """
    cast = list(cast)
    # A player's character may have been an NPC when an old message was posted.
    ids = [each.id for each in cast if each.npc or as_of is not None]
    known = appearances.aliases(table.db, ids, channels(table, anywhere=anywhere), as_of)
    return [replace(each, name=known[each.id]) if each.id in known else each for each in cast]


def name(table: Table, character: Character, as_of: int | None = None) -> str:
    return shown(table, [character], as_of)[0].name


def offered(table: Table, cast: Iterable[C], *, anywhere: bool = False) -> list[C]:
    """For the asker alone to choose among. A GM knows every name."""
    return list(cast) if table.is_gm else shown(table, cast, anywhere=anywhere)


def appear(table: Table, character: Character) -> None:
    """An NPC begins something in public. Call it before that is logged or gets its record."""
    if name(table, character) != character.name:
        _add(table, character)


def ask_which(table: Table, called: Iterable[Character]) -> None:
    """Where a renamed NPC has yet to be seen, only the GM knows which name is the secret."""
    for character in called:
        old, here = name(table, character), channels(table, anywhere=False)
        if old == character.name or appearances.among(
            table.db, [character.id], Audience.TABLE, here
        ):
            continue
        if choose(table, "which-name", ["old", "new"], old=old, new=character.name) == "new":
            _add(table, character)


def note_change(table: Table, before: Character, after: Character) -> None:
    if (before.name, before.npc) == (after.name, after.npc):
        return
    everywhere, has_alias = replace(table, place=NOWHERE), ALIASES.latest(table, before)
    if has_alias and not after.npc:
        _add(everywhere, after)  # A player's character has no secret name.
    elif before.npc and before.name != after.name:
        if not has_alias:
            _add(everywhere, before)
        if not appearances.among(table.db, [before.id], Audience.TABLE.value):
            _add(everywhere, after)  # An NPC that nobody has met has no old name to go by.


def _add(table: Table, character: Character) -> None:
    ALIASES.add_for_table(table, Alias(character.name), character)
    table.changed.add(topics.character(character.id))

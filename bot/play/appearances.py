"""Whom a player can name as an opponent. To them, an NPC that has yet to appear does not exist.

An NPC appears by doing anything that the table is told of, or by standing on a fight board.
"""

from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.waiting import fights
from bot.text.typed import one_line
from bot.ui.message import MAX_CHOICES
from rules.errors import Refusal
from rules.names import identity
from storage import characters as stored
from storage.characters import Character, Listing


def known(table: Table, *, here: bool = False) -> list[Listing]:
    """Under the names that the asker knows them by.

    `here` is for lists. A server's main table may have several groups, so there a list leaves out
    the NPCs of other channels.
    """
    listed = aliases.offered(table, _met(table, here=here), anywhere=not here)
    return sorted(listed, key=lambda each: identity(each.name))


def knows_by_name(table: Table, character: Character) -> bool:
    """Whether the asker knows of them under their present name."""
    return any((each.id, each.name) == (character.id, character.name) for each in known(table))


def named(table: Table, typed: str) -> Character:
    """As `characters.named`, with a refusal that says when an NPC can be named."""
    if table.is_gm:
        return characters.named(table, typed)
    typed = one_line(typed)
    if found := characters.among(table, typed, _met(table)):
        return found
    raise characters.unknown("unmet-character", typed, [c.name for c in known(table, here=True)])


def by_id(table: Table, character_id: int) -> Character:
    """The same, as a control names them."""
    if not any(each.id == character_id for each in _met(table)):
        raise Refusal("stale-control")
    return characters.by_id(table, character_id)


def foes(table: Table, attacker: Character) -> list[Character]:
    """To list, and never to save. Outside a fight, the newest of those whom the asker knows of."""
    if not (found := fights.foes(table, attacker)):
        others = [each for each in _met(table, here=True) if each.id != attacker.id]
        others.sort(key=lambda each: (each.npc == attacker.npc, -each.id))
        found = [*characters.several(table, (each.id for each in others[:MAX_CHOICES])).values()]
    if not found:
        raise Refusal("attack-nobody", name=attacker.name)
    return aliases.offered(table, found)


def _met(table: Table, *, here: bool = False) -> list[Listing]:
    everyone = stored.listings(table.db, table.id)
    channel_ids = {
        table.place.home_id,
        *aliases.channels(table, anywhere=not here or bool(table.site)),
    }
    if hidden := characters.unmet(table, everyone, channel_ids):
        for board in fights.BOARDS.every(table):
            if board.channel_id in channel_ids:
                hidden -= board.state.fight.combatants.keys()
    return [each for each in everyone if each.id not in hidden]

"""How much may be stored. Each player has room of their own, and a table's NPCs share another.

/undo never asks for room. What it can bring back is bounded instead.
"""

import json
from dataclasses import replace
from itertools import accumulate
from typing import Any

from bot.documents import dump
from bot.play.core import topics
from bot.play.core.confirmations import confirm
from bot.play.core.events import Undo
from bot.play.core.table import Table
from rules.errors import Refusal
from storage import characters, sizes
from storage.characters import Character

MAX_A_PLAYER = 50
MAX_A_TABLE = 2000
# The limits are low since a fight or a rest loads many sheets at once, while others wait.
PLAYERS_MIB, NPCS_MIB = 2, 8
# How much of each user's latest large changes /undo keeps.
UNDO_MIB = 6
# No sheet or change of ordinary play is larger, so none is ever refused or forgotten.
_LARGE_SHEET, _LARGE_CHANGE = 32 << 10, 8 << 10


def require_seat(table: Table, player_id: int | None) -> None:
    """Room for one more character: this player's, or with None an NPC."""
    if len(characters.listings(table.db, table.id)) >= MAX_A_TABLE:
        raise Refusal("server-is-full", limit=MAX_A_TABLE)
    if player_id is not None:
        require_seat_with(table, player_id)


def require_seat_with(table: Table, player_id: int) -> None:
    if len(sizes.living(table.db, table.id, player_id)) >= MAX_A_PLAYER:
        raise Refusal("player-is-full", limit=MAX_A_PLAYER)
    if len(_given_away(table, player_id)) >= MAX_A_PLAYER:
        raise Refusal("player-gave-many", limit=MAX_A_PLAYER)


def require_for(table: Table, before: Character, after: Character) -> None:
    """Refuse a sheet that grows past its owner's room. Only the other sheets count against it."""
    player_id = _player(after)
    stays = not before.deleted_at and _player(before) == player_id
    size = _size(after.sheet)
    if after.deleted_at or size <= _LARGE_SHEET or (stays and size <= _size(before.sheet)):
        return
    others = sizes.living(table.db, table.id, player_id)
    others |= _given_away(table, player_id) if player_id else {}
    others.pop(after.id, None)
    limit = NPCS_MIB if after.npc else PLAYERS_MIB
    if sum(others.values()) > limit << 20:
        raise Refusal("sheets-too-large", limit=limit, npc=after.npc)


def limit_undo(table: Table, undo: Undo) -> None:
    """Call it once the change is logged. The newest is kept, whatever its size."""
    if _size(dump(undo)) > _LARGE_CHANGE:
        large = sizes.changes_by(table.db, table.id, table.user_id, _LARGE_CHANGE)
        sizes.forget_changes(table.db, _beyond(large, UNDO_MIB))


def limit_deleted(table: Table, *deleted: Character) -> None:
    """Call it once they are deleted. It asks before it erases any who were deleted earlier."""
    spared = {each.id for each in deleted}
    for player_id in {_player(each) for each in deleted}:
        most, mib = (MAX_A_PLAYER, PLAYERS_MIB) if player_id else (MAX_A_TABLE, NPCS_MIB)
        kept = sizes.deleted(table.db, table.id, player_id)
        earlier = {id: size for id, size in kept.items() if id not in spared}
        surplus = {*_beyond(earlier, mib), *list(earlier)[max(most - len(spared), 0) :]}
        if erased := characters.several(table.db, table.id, surplus) if surplus else []:
            names = [each.name for each in erased]
            confirm(table, "erase-deleted", names=names, count=len(erased), ids=sorted(spared))
        for character in erased:
            table.loaded[character.id] = replace(character, sheet=characters.ERASED)
            characters.blank(table.db, character.id, characters.ERASED)
            table.changed.add(topics.character(character.id))


def _beyond(sized: dict[int, int], mib: int) -> list[int]:
    """The ids that are left over once the first ones have filled so many MiB."""
    starts = accumulate(sized.values(), initial=0)
    return [id for id, start in zip(sized, starts, strict=False) if start > mib << 20]


def _given_away(table: Table, player_id: int) -> dict[int, int]:
    """The sheets that a player has given away. They count, or gifts could fill others' room."""
    if player_id != table.user_id or table.is_gm:
        return {}
    return sizes.given_by(table.db, table.id, player_id)


def _player(character: Character) -> int | None:
    return None if character.npc else character.owner_id


def _size(document: dict[str, Any]) -> int:
    return len(json.dumps(document))

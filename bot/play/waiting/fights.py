"""The fights that are going on, as the games use them. Outside a fight these change nothing."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.play.core.records import Record, Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from rules import fights
from rules.fights import Fight, FightAction
from storage.characters import Character

# Nobody counts rounds outside a fight. A fight that begins within this time takes the terror over.
TERROR_LASTS = timedelta(minutes=15)


@dataclass(frozen=True)
class Board:
    """A channel's fight. It holds no names, and is removed when the fight ends."""

    fight: Fight
    # The GM who started it, and is called on for the NPCs.
    user_id: int
    # The channel that its thread is in, or else its own.
    home_id: int
    # The interaction that sent its newest message. Older ones fold away.
    newest: int = 0


@dataclass(frozen=True)
class Terror:
    rounds: int
    since: datetime


BOARDS = Records("fight", Board)
TERRORS = Records("fight-terror", Terror)


def here(table: Table) -> Record[Board] | None:
    channel_id = table.place.channel_id
    return next((each for each in BOARDS.every(table) if each.channel_id == channel_id), None)


def board_of(table: Table, character_id: int) -> Record[Board] | None:
    """A character is in one fight at most."""
    boards = BOARDS.every(table)
    return next((each for each in boards if character_id in each.state.fight.combatants), None)


def gm_of(table: Table, npc: Character) -> int:
    """Who answers for an NPC. Whoever made it may no longer be a GM."""
    if board := board_of(table, npc.id):
        return board.state.user_id
    named = table.house.gm_users
    return named[0] if named and npc.owner_id not in named else npc.owner_id


def save(table: Table, board: Record[Board], fight: Fight) -> Record[Board]:
    return BOARDS.save(table, board, replace(board.state, fight=fight))


def foes(table: Table, character: Character) -> list[Character]:
    """Everyone else in their fight, the fallen too: the other side first, by their cards."""
    board = board_of(table, character.id)
    cards = board.state.fight.cards if board else ()
    cast = characters.several(table, (who for card in cards for who in card.holders))
    others = (each for each in cast.values() if each.id != character.id and not each.deleted_at)
    return sorted(others, key=lambda other: other.npc == character.npc)


def use(table: Table, character_id: int, action: FightAction) -> None:
    if board := board_of(table, character_id):
        save(table, board, fights.use(board.state.fight, character_id, action))


def can_swap(table: Table, one: int, other: int) -> bool:
    board = board_of(table, one)
    if board is None or other not in (fight := board.state.fight).combatants:
        return False
    return other not in fight.cards_of(one)[0].holders


def swap(table: Table, one: int, other: int) -> None:
    """As an attack's effect: the turn stays with whoever has it."""
    if can_swap(table, one, other) and (board := board_of(table, one)):
        save(table, board, fights.swap(board.state.fight, one, other))


def terrify(table: Table, character: Character, rounds: int) -> None:
    if board := board_of(table, character.id):
        save(table, board, fights.terrify(board.state.fight, character.id, rounds))
    else:
        rounds = max(rounds, take_terror(table, character))
        TERRORS.add(table, Terror(rounds, table.now), character)


def calm(table: Table, character: Character) -> None:
    if board := board_of(table, character.id):
        save(table, board, fights.calm(board.state.fight, character.id))
    take_terror(table, character)


def is_terrified(table: Table, character: Character) -> bool:
    if board := board_of(table, character.id):
        return board.state.fight.combatants[character.id].terrified > 0
    return _rounds_left(table, TERRORS.latest(table, character)) > 0


def take_terror(table: Table, character: Character) -> int:
    """Remove a terror from outside any fight, and return its rounds."""
    if terror := TERRORS.latest(table, character):
        TERRORS.remove(table, terror)
    return _rounds_left(table, terror)


def _rounds_left(table: Table, terror: Record[Terror] | None) -> int:
    return terror.state.rounds if terror and table.now - terror.state.since < TERROR_LASTS else 0

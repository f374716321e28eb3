"""The fights that are going on, as the games use them. Outside a fight these change nothing."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from bot.play.core import topics
from bot.play.core.asker import NOBODY
from bot.play.core.records import Record, Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.ui.controls import Control
from rules import fights
from rules.fights import Fight, FightAction, Tactics
from storage.characters import Character
from storage.waits import Scope

# Nobody counts rounds outside a fight, so terror lasts for the pace, or else for this long. A fight
# that begins within that time takes the terror over.
TERROR_MINUTES = 15


class Begin(Control, tag="fight-begin"):
    """Opens the form for a new fight, or shows the board of the one under way."""


@dataclass(frozen=True)
class Board:
    """A channel's fight. It holds no names, and is removed when the fight ends."""

    fight: Fight
    # The GM who started it, and is called on for the NPCs.
    user_id: int
    # The channel that its thread is in, or else its own.
    home_id: int
    # The record of the first attack that has come below the board's message.
    first_attack: int | None = None
    # The character whose turn was ended for them to get here, by a GM or else by the pace.
    skipped: int | None = None
    timed_out: bool = False
    # How many turns in a row have run out with no person acting.
    idle: int = 0
    # So many have, that the pace passes no more.
    paused: bool = False


@dataclass(frozen=True)
class Terror:
    rounds: int
    since: datetime
    minutes: int = TERROR_MINUTES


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
    """Who answers for an NPC: whoever runs its fight, or else whoever made it."""
    board = board_of(table, npc.id)
    return run_by(table, board.state) if board else _still_gm(table, npc.owner_id)


def run_by(table: Table, board: Board) -> int:
    return _still_gm(table, board.user_id)


def _still_gm(table: Table, user_id: int) -> int:
    """That user, or another GM if they are known to be one no longer. Roles cannot be known."""
    named = () if table.house.gm_roles else table.house.gm_users
    return named[0] if named and user_id not in named else user_id


def save(table: Table, board: Record[Board], fight: Fight, **changes: Any) -> Record[Board]:
    """Whatever a person does ends a pause. The turn's wait follows, in `waits.move_on`."""
    table.changed.add(topics.waits(table.id, None))
    if table.user_id != NOBODY:
        changes |= {"idle": 0, "paused": False}
    return BOARDS.save(table, board, replace(board.state, fight=fight, **changes))


def foes(table: Table, character: Character) -> list[Character]:
    """Everyone else in their fight, the fallen too: the other side first, by their cards."""
    board = board_of(table, character.id)
    cards = board.state.fight.cards if board else ()
    cast = characters.several(table, (who for card in cards for who in card.holders))
    others = (each for each in cast.values() if each.id != character.id and not each.deleted_at)
    return sorted(others, key=lambda other: other.npc == character.npc)


def note_attack(table: Table, character_id: int, record_id: int) -> None:
    if board := board_of(table, character_id):
        fight = fights.use(board.state.fight, character_id, FightAction.SLOW)
        save(table, board, fight, first_attack=board.state.first_attack or record_id)


def note_reaction(table: Table, character_id: int) -> None:
    if board := board_of(table, character_id):
        save(table, board, fights.use(board.state.fight, character_id, FightAction.FAST))


def hold_turns(table: Table, scope: Scope) -> None:
    """After a rest or a game session has settled its attacks, no fight calls for the next turn."""
    for board in BOARDS.every(table):
        here = scope.channel_id in {None, board.channel_id}
        if board.state.first_attack and here and scope.home_id in {None, board.state.home_id}:
            save(table, board, board.state.fight, first_attack=None)


def tactics(table: Table, character: Character) -> Tactics | None:
    """What an NPC does by itself just now. Outside a fight its GM is asked."""
    board = board_of(table, character.id) if character.npc else None
    return (
        fights.tactics_of(board.state.fight, character.id, table.house.tactics) if board else None
    )


def copies(table: Table, character_id: int) -> tuple[int, ...]:
    """Everyone on a character's card."""
    board = board_of(table, character_id)
    return board.state.fight.cards_of(character_id)[0].holders if board else (character_id,)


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
        TERRORS.add(table, Terror(rounds, table.now, table.house.pace or TERROR_MINUTES), character)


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
    if terror and table.now - terror.state.since < timedelta(minutes=terror.state.minutes):
        return terror.state.rounds
    return 0

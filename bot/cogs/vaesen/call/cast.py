"""Whom a call is about: who is to roll, who is there, and whom a tap is for."""

from bot.play import characters, fights
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from rules.vaesen.calls import MOST_NAMED
from rules.vaesen.scene import Call
from storage import characters as stored
from storage.characters import Listing


def present(table: Table, who: tuple[int, ...]) -> tuple[int, ...]:
    """Those named and those in this channel's fight, or else a character for each player."""
    board = fights.here(table)
    fighting = characters.several(table, board.state.fight.combatants if board else ())
    found = [*who, *(id for id, character in fighting.items() if not character.npc)]
    return tuple(dict.fromkeys(found or _party(table)))


def meant(table: Table, call: Call) -> Character | list[Listing]:
    """The asker's own character if that is plain, or else those whom they can choose between."""
    if not call.who and not table.is_gm:
        return characters.active(table)
    everyone = [
        each
        for each in stored.listings(table.db, table.id)
        if call.may_roll(each.id) and characters.controls(table, each)
    ]
    if call.who:
        own = [each for each in everyone if not each.npc and each.owner_id == table.user_id]
        if len(own) == 1:
            return characters.by_id(table, own[0].id)
    else:
        active = characters.active_if_any(table)
        if (
            active
            and not active.npc
            and active.owner_id == table.user_id
            and call.may_roll(active.id)
        ):
            return active
        first = {*(call.present or _party(table)), active.id if active else None}
        everyone = [each for each in everyone if not each.npc or each.id in first]
        everyone.sort(key=lambda each: each.id not in first)
    if not everyone and table.is_gm:
        raise Refusal("call-all-rolled")
    return everyone[:MOST_NAMED] or characters.active(table)


def _party(table: Table) -> list[int]:
    """The character that each player is using here, or else their newest."""
    everyone = sorted(stored.listings(table.db, table.id), key=lambda each: each.id)
    newest = {each.owner_id: each.id for each in everyone if not each.npc}
    party, place = [], table.place
    for player_id, fallback in list(newest.items())[-MOST_NAMED:]:
        chosen = stored.active_in(table.db, table.id, player_id, place.channel_id, place.home_id)
        own = (each.id for each in chosen if not each.npc and each.owner_id == player_id)
        party.append(next(own, fallback))
    return party

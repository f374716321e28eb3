"""Undoing and redoing, which are the same step: a change is turned over.

Only sheets are put back: a pushed roll stays pushed, and a cost that was paid is not owed again.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.undo import kept, lookup, stacks
from bot.cogs.undo.model import Outcome, Redone, Revised, UndoChange, Undone, UndoView, WhichView
from bot.cogs.undo.stacks import Change
from bot.documents import dump
from bot.play import changes, characters, patches, room, roster
from bot.play.events import Audience, Cause, Undo
from bot.play.history import LoggedEvent
from bot.play.sections import Section, require_allowed
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from rules.names import identity
from rules.secrecy import Seen, audience_of
from storage import log


def undo(
    table: Table, sections: Sequence[Section], typed: str | None, on_table: bool
) -> Seen[UndoView | Revised] | WhichView:
    if revised := kept.turn_if_meant(table, typed, on_table, undone=False):
        return revised
    if typed:
        return _undo(table, sections, lookup.named(table, typed, stacks.to_undo))
    meant = lookup.unnamed(table)
    return meant if isinstance(meant, WhichView) else _undo(table, sections, meant)


def undo_chosen(table: Table, sections: Sequence[Section], chosen: UndoChange) -> Seen[UndoView]:
    character = characters.find(table, chosen.character)
    if character is None or not characters.controls(table, character):
        raise Refusal("stale-control")
    if stacks.to_undo(table, character.id) != chosen.change:
        raise Refusal("undo-moved-on", name=character.name)
    return _undo(table, sections, character)


def redo(
    table: Table, sections: Sequence[Section], typed: str | None, on_table: bool
) -> Seen[UndoView | Revised]:
    if revised := kept.turn_if_meant(table, typed, on_table, undone=True):
        return revised
    character = lookup.named(table, typed, stacks.to_redo) if typed else lookup.last_undone(table)
    characters.require_out_of_conflict(table, character)
    change = stacks.find(table, stacks.to_redo(table, character.id))
    if change is None:
        raise Refusal("nothing-to-redo", name=character.name)
    if not stacks.may_turn(table, change):
        raise Refusal("redo-needs-gm", name=character.name)
    return _turn(table, sections, change)


def _undo(table: Table, sections: Sequence[Section], character: Character) -> Seen[UndoView]:
    characters.require_out_of_conflict(table, character)
    # Someone whose making was undone is brought back like anyone else who is deleted.
    unmade = stacks.to_redo(table, character.id) if character.deleted_at else None
    change = stacks.find(table, stacks.to_undo(table, character.id) or unmade)
    if change is None:
        raise Refusal("nothing-to-undo", name=character.name)
    if not stacks.may_turn(table, change):
        # One answer for every reason, since the change may be the cost of a secret roll.
        raise Refusal("undo-needs-gm", name=character.name)
    return _turn(table, sections, change)


def _turn(table: Table, sections: Sequence[Section], change: Change) -> Seen[UndoView]:
    outcomes = {each.id: _turn_for(table, sections, change, each) for each in change.cast.values()}
    room.limit_deleted(table, *(table.loaded[id] for id in outcomes if table.loaded[id].deleted_at))
    shown = [
        o for id, o in outcomes.items() if _audience(change, table.loaded[id]) is Audience.TABLE
    ]
    # To say that someone is back says all.
    plain = all(outcome.event.restored for outcome in outcomes.values())
    whole = UndoView(
        change.undone, [*outcomes.values()], [] if plain else stacks.own_telling(table, change)
    )
    if not shown:
        return Seen(None, whole)
    public = UndoView(change.undone, shown, [] if plain else stacks.public_telling(table, change))
    rest = UndoView(
        change.undone,
        [outcome for outcome in whole.outcomes if outcome not in shown],
        [happening for happening in whole.change if happening not in public.change],
    )
    return Seen(public, rest if rest.outcomes or rest.change else None)


def _audience(change: Change, character: Character) -> Audience:
    """A secret edit is turned over in secret. The cost of a secret roll shows on the sheet."""
    secret = all(r.audience == Audience.ACTOR and u.cause is Cause.EDIT for r, u in change.entries)
    return Audience.ACTOR if secret and not character.npc else audience_of(character)


def _turn_for(table: Table, sections: Sequence[Section], change: Change, now: Character) -> Outcome:
    characters.require_out_of_conflict(table, now)
    entries = [each for each in change.entries if each[0].character_id == now.id]
    on_top = (stacks.to_redo if change.undone else stacks.to_undo)(table, now.id) == change.id
    turned, tallies = now, {name for section in sections for name in section.tallies}
    for entry, undo in entries if change.undone else reversed(entries):
        if not on_top and (undo.columns or not patches.is_intact(turned.sheet, undo.patch)):
            raise Refusal("undo-changed-since", name=now.name)
        before, turned = turned, changes.reverted(turned, undo, table.now, tallies)
        back = changes.between(before, turned, undo.cause) or Undo(undo.cause, {}, {})
        log.turn_over(table.db, table.id, entry, dump(back))
    events = [LoggedEvent.of(entry).event for entry, _ in entries]
    if change.undone or not all(event.from_file for event in events):
        require_allowed(table, sections, now, turned)
    after = _admitted(table, sections, now, turned)
    characters.store(table, after)
    presence = bool(now.deleted_at and not after.deleted_at), bool(after.deleted_at)
    event = Redone(*presence) if change.undone else Undone(*presence)
    if change.undone:
        log.mark_redone(table.db, now.id, change.id)
    table.log(event, after, _audience(change, after), undoes=None if change.undone else change.id)
    for tell in (section.on_undo for section in sections if section.on_undo):
        for turned_over in events:
            tell(table, after, turned_over, not change.undone)
    return Outcome(after.name, event, None if after.name == turned.name else turned.name)


def _admitted(
    table: Table, sections: Sequence[Section], now: Character, turned: Character
) -> Character:
    """The character under a name that is free today."""
    if turned.deleted_at:
        return turned if now.deleted_at else _departed(table, sections, now, turned)
    if now.deleted_at or identity(turned.name) != identity(now.name):
        turned = replace(turned, name=roster.free_name(table, turned.name))
        roster.take_name(table, turned.name)
    return turned


def _departed(
    table: Table, sections: Sequence[Section], now: Character, turned: Character
) -> Character:
    """As /sheet delete would, let the games settle what is open."""
    for section in sections:
        if section.on_delete:
            section.on_delete(table, now)
    return replace(turned, sheet=table.loaded[now.id].sheet)

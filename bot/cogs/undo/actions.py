"""Undoing and redoing, which are the same step: a change is toggled.

Only sheets and the table's records are put back: a pushed roll stays pushed, and a cost that was
paid is not owed again.
"""

from dataclasses import replace

from bot.cogs.undo import lookup, stacks
from bot.cogs.undo.model import Outcome, Redone, Revised, UndoChange, Undone, UndoView, WhichView
from bot.cogs.undo.stacks import Change
from bot.documents import dump, load
from bot.play import roster
from bot.play.core.asker import Asker
from bot.play.core.events import Cause, Event, RecordEdit, Undo
from bot.play.core.history import LoggedEvent
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets import changes, characters, room
from bot.play.sheets.sections import require_allowed
from bot.play.waiting import timers
from bot.text.typed import distinct
from rules.errors import Refusal
from rules.names import identity
from rules.secrecy import Audience, Seen, audience_of
from storage import log, patches
from storage.characters import Character


def undo(table: Table, typed: str | None, on_table: bool) -> Seen[UndoView] | WhichView:
    if change := lookup.table_change(table, typed, on_table, undone=False):
        return _toggle(table, change)
    if typed:
        return _undo(table, lookup.named(table, typed, stacks.to_undo))
    meant = lookup.unnamed(table)
    return meant if isinstance(meant, WhichView) else _undo(table, meant)


def undo_chosen(table: Table, chosen: UndoChange) -> Seen[UndoView]:
    character = characters.find(table, chosen.character)
    if character is None or not characters.controls(table, character):
        raise Refusal("stale-control")
    if stacks.to_undo(table, character.id) != chosen.change:
        raise Refusal("undo-moved-on", name=character.name)
    return _undo(table, character)


def redo(table: Table, typed: str | None, on_table: bool) -> Seen[UndoView]:
    if change := lookup.table_change(table, typed, on_table, undone=True):
        return _toggle(table, change)
    character = lookup.named(table, typed, stacks.to_redo) if typed else lookup.last_undone(table)
    characters.require_out_of_conflict(table, character)
    change = stacks.find(table, stacks.to_redo(table, character.id))
    if change is None:
        raise Refusal("nothing-to-redo", name=character.name)
    if not stacks.may_toggle(table, change):
        raise Refusal("redo-needs-gm", name=character.name)
    return _toggle(table, change)


def _undo(table: Table, character: Character) -> Seen[UndoView]:
    characters.require_out_of_conflict(table, character)
    # A character whose creation was undone is brought back like any other deleted one.
    unmade = stacks.to_redo(table, character.id) if character.deleted_at else None
    change = stacks.find(table, stacks.to_undo(table, character.id) or unmade)
    if change is None:
        raise Refusal("nothing-to-undo", name=character.name)
    if not stacks.may_toggle(table, change):
        # The same refusal for every reason, since the change may be the cost of a secret roll.
        raise Refusal("undo-needs-gm", name=character.name)
    return _toggle(table, change)


def _toggle(table: Table, change: Change) -> Seen[UndoView]:
    outcomes = [_toggle_sheet(table, change, each) for each in change.cast.values()]
    for entry, undo in change.logged:
        if undo is None:
            log.toggle(table.db, table.id, entry, None)
        elif undo.record:
            outcomes.append(_toggle_record(table, change, entry, undo.record))
    cast = [table.loaded[id] for id in change.cast]
    room.limit_deleted(table, *(each for each in cast if each.deleted_at))
    shown = [outcome for outcome in outcomes if outcome.audience is Audience.TABLE]
    # Saying that a character is back needs no retelling of the deletion.
    plain = all(outcome.event.restored and outcome.name for outcome in outcomes)
    whole = UndoView(change.undone, outcomes, [] if plain else stacks.own_telling(table, change))
    if _is_preparation(table, change):
        table.prepared |= change.cast
        return Seen(None, whole)
    if not shown:
        return Seen(None, whole)
    public = UndoView(change.undone, shown, [] if plain else stacks.public_telling(table, change))
    rest = UndoView(
        change.undone,
        [outcome for outcome in whole.outcomes if outcome not in shown],
        [happening for happening in whole.change if happening not in public.change],
    )
    return Seen(public, rest if rest.outcomes or rest.change else None)


def _is_preparation(table: Table, change: Change) -> bool:
    """During a game session, the table's own counters change in the open."""
    events = [LoggedEvent.of(entry).event for entry, _ in change.logged]
    if not change.cast and events[0].belongs_to_table and table.running_session():
        return False
    return all(event.prepares for event in events)


def _audience(change: Change, character: Character) -> Audience:
    """A secret edit is undone in secret. The cost of a secret roll shows on the sheet anyway."""
    secret = all(r.audience == Audience.ACTOR and u.cause is Cause.EDIT for r, u in change.entries)
    return Audience.ACTOR if secret and not character.npc else audience_of(character)


def _toggle_sheet(table: Table, change: Change, now: Character) -> Outcome:
    characters.require_out_of_conflict(table, now)
    entries = [each for each in change.entries if each[0].character_id == now.id]
    on_top = (stacks.to_redo if change.undone else stacks.to_undo)(table, now.id) == change.id
    turned, tallies = now, {name for section in table.sections for name in section.tallies}
    for entry, undo in entries if change.undone else reversed(entries):
        if not on_top and (undo.columns or not patches.is_intact(turned.sheet, undo.patch)):
            raise Refusal("undo-changed-since", name=now.name)
        before, turned = turned, changes.reverted(turned, undo, table.now, tallies)
        back = changes.between(before, turned, undo.cause) or Undo(undo.cause)
        log.toggle(table.db, table.id, entry, dump(back))
    events = [LoggedEvent.of(entry).event for entry, _ in entries]
    if change.undone or not all(event.from_file for event in events):
        require_allowed(table, now, turned)
    after = _admitted(table, now, turned)
    characters.store(table, after)
    presence = bool(now.deleted_at and not after.deleted_at), bool(after.deleted_at)
    if presence[0]:
        timers.resume_debts(table, after.id)
    event = Redone(*presence) if change.undone else Undone(*presence)
    audience = _audience(change, after)
    _log(table, change, event, after, audience)
    for tell in (section.on_undo for section in table.sections if section.on_undo):
        for each in events:
            tell(table, after, each, not change.undone)
    return Outcome(after.name, event, audience, None if after.name == turned.name else turned.name)


def _toggle_record(table: Table, change: Change, entry: log.Row, edit: RecordEdit) -> Outcome:
    records, back = Records.declared[edit.tag], edit.old
    kept = records.every(table)
    current = next((each for each in kept if each.id == edit.id), None)
    if back:
        others = (each.state for each in kept if each is not current)
        taken = (each.title for each in others if each.secret == back["secret"])
        back = back | {"title": distinct(back["title"], taken)}
    if current and back:
        records.save(table, current, load(records.kind, back))
    elif current:
        records.remove(table, current)
    else:
        # Under its old id, so that its old messages and their buttons come back with it.
        records.add(
            replace(table, asker=Asker(edit.author_id)), load(records.kind, back), id=edit.id
        )
    reverse = Undo(Cause.EDIT, record=replace(edit, old=edit.new, new=back))
    log.toggle(table.db, table.id, entry, dump(reverse))
    title = (back or edit.new or {})["title"]
    event = Revised(title, change.undone, restored=current is None, deleted=back is None)
    audience = Audience.ACTOR if stacks.is_secret(edit) else Audience.TABLE
    _log(table, change, event, None, audience)
    return Outcome(None, event, audience)


def _log(
    table: Table, change: Change, event: Event, character: Character | None, audience: Audience
) -> None:
    if change.undone:
        log.mark_redone(table.db, character.id if character else None, change.id)
    table.log(event, character, audience, undoes=None if change.undone else change.id)


def _admitted(table: Table, now: Character, turned: Character) -> Character:
    """The restored character, renamed if someone else has taken their name."""
    if turned.deleted_at:
        return (
            turned if now.deleted_at else replace(turned, sheet=roster.withdraw(table, now).sheet)
        )
    if now.deleted_at or identity(turned.name) != identity(now.name):
        turned = replace(turned, name=roster.free_name(table, turned.name))
        roster.take_name(table, turned.name)
    return turned

"""Checks, with a sheet and without."""

import zlib
from dataclasses import dataclass, replace

from bot.cogs.d10.part import PART
from bot.cogs.d10.roll.model import Rolled, RolledUnseen, RollNamed, RollView, Shown
from bot.cogs.d10.sheet.model import BoostReason, BoostsChanged, EditSheet
from bot.cogs.d10.store import CALLS, about, acting, current, save, stand_in
from bot.play.core.events import Cause
from bot.play.core.records import Lapses, Record, Records
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.characters import Who
from bot.text.typed import clean_note, several
from bot.ui.controls import Offer
from rules.d10.checks import Check, Circumstances, check_pool, check_skill
from rules.errors import Refusal
from rules.secrecy import Audience, Seen, audience_of
from storage.characters import Character


def _on_open_calls(table: Table, old: set[int]) -> list[int]:
    return [reply.roll for call in CALLS.unclosed(table) for reply in call.state.replies]


ROLLS = Records("d10.roll", RollView, _on_open_calls, Lapses.WITH_ITS_SESSION)


@dataclass(frozen=True)
class Said:
    """The options that are text, as they were typed."""

    using: str | None = None
    waive: str | None = None
    note: str | None = None


def roll_skill(
    table: Table,
    who: Who,
    skill: str,
    given: Circumstances,
    said: Said,
) -> Seen[Shown]:
    return roll_for(table, characters.acting(table, who), skill, given, said)


def roll_for(
    table: Table,
    character: Character,
    skill: str,
    given: Circumstances,
    said: Said,
    answering: int | None = None,
) -> Seen[Shown]:
    """`answering` is a contest's id. The roller keeps the name that its message shows."""
    before = current(table, character)
    if not before.skills and not before.can_roll(skill):
        raise Offer("d10-no-skills", EditSheet(character.id), name=character.name, typed=skill)
    note = clean_note(said.note)
    given = replace(
        given,
        using=several(said.using, (trait.name for trait in before.traits)),
        waive=several(said.waive, (status.name for status in before.statuses)),
    )
    with about(table, character):
        after, check = check_skill(
            table.random, table.house.explosions, before, table.session().id, skill, given
        )
    if after != before:
        reason = BoostReason.ROLL if check.boosts_spent else BoostReason.FIRST_USE
        changed = BoostsChanged(reason, before.boosts.count, after.boosts.count)
        # A boost that came by itself is no cost, so it must not stand in the way of /undo.
        save(table, character, after, changed, Cause.PLAY if check.boosts_spent else None)
    if answering is None:
        aliases.appear(table, character)
    full = _log(table, aliases.shown(table, [character], answering)[0], check, note)
    masked = replace(full, terms=None, hidden=_hides_dice(table, character))
    public = characters.seen(table, character, full, masked).public
    assert public is not None
    private = None if public is full else Shown(None, full, terms_only=not public.hidden)
    return Seen(shown(ROLLS.add(table, public, character), character), private)


def roll_named(table: Table, control: RollNamed) -> Seen[Shown]:
    _, sheet = acting(table, control.character)
    for name in sheet.rollable_names():
        if _checksum(name) == control.checksum:
            return roll_skill(table, control.character, name, Circumstances(), Said())
    raise Refusal("stale-control")


def control_for(character: Character, typed: str) -> RollNamed | None:
    sheet = PART.of(character)
    if not sheet.can_roll(typed):
        return None
    return RollNamed(character.id, _checksum(sheet.rollable(typed).name))


def shown(record: Record[RollView], character: Character) -> Shown:
    return Shown(record.id, record.state, stand_in=stand_in(character, record.user_id))


def roll_pool(
    table: Table, dice: int, keep: int, given: Circumstances, note: str | None
) -> Seen[Shown]:
    note = clean_note(note)
    check = check_pool(table.random, table.house.explosions, dice, keep, given)
    return Seen(Shown(None, replace(_log(table, None, check, note), user_id=table.user_id)))


def _log(table: Table, character: Character | None, check: Check, note: str) -> RollView:
    skill = check.skill.name if check.skill else None
    rolls = tuple(throw.roll for throw in check.throws)
    if audience_of(character) is not Audience.TABLE:
        # The dice show how many were kept, but not how far the attribute exceeds the skill.
        rolls = tuple(replace(r, pool=replace(r.pool, keep=r.pool.kept)) for r in rolls)
    for roll in rolls:
        facts = roll, table.house.explosions, skill, check.target, note
        if _hides_dice(table, character):
            table.log(Rolled.of(*facts).without_dice(), character)
            table.log(RolledUnseen.of(*facts), character, Audience.GM)
        else:
            table.log(Rolled.of(*facts), character)
    return RollView(character.name if character else None, skill, rolls, check.target, note, check)


def _hides_dice(table: Table, character: Character | None) -> bool:
    return audience_of(character) is not Audience.TABLE and not table.house.npc_dice


def _checksum(name: str) -> int:
    return zlib.crc32(name.encode())

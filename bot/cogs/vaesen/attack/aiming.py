"""Choosing a weapon and a target by taps. The last of each is remembered."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.vaesen import store
from bot.cogs.vaesen.attack.model import WEAPON, Aim, AimView
from bot.cogs.vaesen.headquarters.store import equipped
from bot.cogs.vaesen.part import VAESEN
from bot.play import appearances
from bot.play.core.records import Lapses, Record, Records
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import Arms
from bot.text.typed import picked
from bot.ui.message import MAX_CHOICES
from rules.errors import Refusal
from rules.vaesen import attacks, rolling
from rules.vaesen.effects import Gains, Occasion, added_damage
from rules.vaesen.plan import Plan
from rules.vaesen.pool import optional
from rules.vaesen.sheet import Item, Sheet
from storage.characters import Character

AIMS = Records("vaesen.aim", Aim, lapses=Lapses.WITH_ITS_SESSION)
MOST_LIKELY = 10


def begin(table: Table, character_id: int) -> AimView:
    attacker = characters.acting(table, character_id)
    aim = replace(usual(table, attacker), rolled=False)
    return _view(table, remember(table, attacker, aim), attacker)


def show(table: Table, aim_id: int) -> AimView:
    return _view(table, *own(table, aim_id))


def usual(table: Table, attacker: Character) -> Aim:
    """Their last, with their first weapon if they have had none or no longer have that one."""
    sheet, aim = VAESEN.of(attacker), last(table, attacker)
    if aim is None or (aim.weapon and not _weapon(sheet, aim)):
        return replace(aim or Aim(), weapon=sheet.weapons[0].name if sheet.weapons else "")
    return aim


def arms(table: Table, attacker: Character) -> Arms:
    names, record = (
        [each.name for each in VAESEN.of(attacker).weapons],
        AIMS.latest(table, attacker),
    )
    return Arms([*names, ""], usual(table, attacker).weapon, record.id if record else 0)


def choose_weapon(table: Table, aim_id: int, values: Sequence[str]) -> AimView:
    record, attacker = own(table, aim_id)
    chosen = picked(values, [WEAPON + weapon.name for weapon in VAESEN.of(attacker).weapons])
    aim = replace(record.state, weapon="".join(chosen[:1]).removeprefix(WEAPON))
    return _view(table, AIMS.save(table, record, aim), attacker)


def choose_aids(table: Table, aim_id: int, names: Sequence[str]) -> AimView:
    record, attacker = own(table, aim_id)
    sheet = equipped(table, attacker)
    items = picked(names, [item.name for item in sheet.items])
    _, plan = plan_of(sheet, replace(record.state, items=items))
    return _view(table, AIMS.save(table, record, replace(record.state, items=plan.items)), attacker)


def own(table: Table, aim_id: int) -> tuple[Record[Aim], Character]:
    record = AIMS.here(table, aim_id)
    attacker = characters.acting(table, record.character_id or 0)
    if record.state.rolled:
        raise Refusal("draft-rolled")
    return record.require_current(), attacker


def last(table: Table, attacker: Character) -> Aim | None:
    record = AIMS.latest(table, attacker)
    return record.state if record else None


def remember(table: Table, attacker: Character, aim: Aim) -> Record[Aim]:
    if old := AIMS.latest(table, attacker):
        AIMS.remove(table, old)
    return AIMS.add(table, aim, attacker)


def remember_aid(table: Table, attacker: Character, item: Item) -> None:
    """One that was added to an attack helps in the next one too."""
    if record := AIMS.latest(table, attacker):
        AIMS.save(table, record, replace(record.state, items=(*record.state.items, item.name)))


def plan_of(sheet: Sheet, aim: Aim) -> tuple[Item | None, Plan]:
    weapon = _weapon(sheet, aim)
    items = tuple(item.name for item in _aids(sheet, weapon) if item.name in aim.items)
    return weapon, Plan(attacks.skill_with(weapon), items)


def _weapon(sheet: Sheet, aim: Aim) -> Item | None:
    return next((weapon for weapon in sheet.weapons if weapon.name == aim.weapon), None)


def _aids(sheet: Sheet, weapon: Item | None) -> Gains:
    skill = attacks.skill_with(weapon)
    return dict([*optional(sheet, skill, Occasion(skill, attack=True)).items()][:MAX_CHOICES])


def _view(table: Table, record: Record[Aim], attacker: Character) -> AimView:
    scene = store.load(table, acting=[attacker])
    aim, sheet = record.state, scene.people[attacker.id].equipped
    weapon, plan = plan_of(sheet, aim)
    foes = sorted(appearances.foes(table, attacker), key=lambda foe: foe.id != aim.target)
    likely = [
        foe
        for foe in foes
        if (foe.npc != attacker.npc or foe.id == aim.target) and not VAESEN.of(foe).broken
    ][:MOST_LIKELY]
    return AimView(
        record.id,
        attacker.name,
        None if attacker.npc or attacker.owner_id == table.user_id else attacker.owner_id,
        weapon,
        {
            each: attacks.damage_of(each) + added_damage(sheet.items, attacks.skill_with(each))
            for each in (*sheet.weapons[: MAX_CHOICES - 1], None)
        },
        _aids(sheet, weapon),
        plan.items,
        rolling.pool_for(scene, attacker.id, attacks.armed(replace(plan, at=0), weapon)),
        {foe.id: foe.name for foe in likely},
        {foe.id: foe.name for foe in foes if foe not in likely},
        aim.target,
    )

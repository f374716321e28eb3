"""Making a roll. Commands, sheets, calls and opposed rolls all come through here."""

from dataclasses import replace

from bot.cogs.vaesen import typed
from bot.cogs.vaesen.actions import costs, following, harm
from bot.cogs.vaesen.events import Rolled
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import (
    OPPOSING,
    ROLLS,
    Care,
    Opposing,
    Plan,
    RollRecord,
    RollState,
    Visibility,
)
from bot.cogs.vaesen.views import Outcome
from bot.play import characters
from bot.play.events import Audience, Cause
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal
from rules.vaesen.attempt import Attempt, Difficulty
from rules.vaesen.conditions import CARE
from rules.vaesen.pool import Pool, bare_pool, build_pool
from rules.vaesen.roll import roll
from rules.vaesen.traits import Kind


def roll_skill(table: Table, name: str | None, plan: Plan) -> Outcome:
    return following.conclude(table, make(table, characters.acting(table, name), plan))


def give_care(
    table: Table, name: str | None, patient_name: str, kind: Kind | None, plan: Plan
) -> Outcome:
    """Someone Broken in both kinds has their body treated first, unless `kind` says otherwise."""
    carer, patient = characters.acting(table, name), characters.named(table, patient_name)
    treatable = [broken for broken in VAESEN.of(patient).broken if kind in {None, broken}]
    if not treatable:
        raise Refusal("care-not-needed", name=patient.name, kind=kind and kind.value)
    plan = replace(plan, trait=CARE[treatable[0]], care=Care(patient.id, treatable[0]))
    return following.conclude(table, make(table, carer, plan))


def roll_pool(table: Table, dice: int, difficulty: Difficulty) -> Outcome:
    return following.conclude(
        table, throw(table, None, Plan(difficulty=difficulty), bare_pool(dice))
    )


def pool_for(table: Table, character: Character, plan: Plan) -> Pool:
    """The pool, if the character can make this roll now."""
    harm.require_unbroken(character)
    costs.require_paid(table, character)
    if plan.advantage:
        require_advantage(table, character)
    sheet = VAESEN.of(character)
    return build_pool(
        sheet,
        plan.skill,
        items=[item for text in plan.items for item in typed.items(sheet, text)],
        advantage=plan.advantage,
        helpers=plan.helpers,
        bonus=plan.bonus,
    )


def make(table: Table, character: Character, plan: Plan) -> RollRecord:
    pool = pool_for(table, character, plan)
    following.move_on(table, character)
    record = throw(table, character, plan, pool)
    costs.remember(table, record, character)
    if plan.contest and not record.state.attempt.final:
        OPPOSING.add(table, Opposing(record.id), character)
    return record


def throw(table: Table, character: Character | None, plan: Plan, pool: Pool) -> RollRecord:
    rolled, needed = roll(table.random, pool.size), plan.difficulty.successes
    event = Rolled(
        rolled.dice, rolled.successes, plan.trait, None if plan.contest else needed, plan.note
    )
    audience = plan.visibility.audience or Audience.TABLE
    if character and plan.advantage:
        after = without_advantage(table, character)
        characters.save(table, character, after, event, Cause.PLAY, audience)
    else:
        table.log(event, character, audience)
    no_push = plan.visibility is Visibility.BLIND or (
        character.npc if character else bool(plan.contest)
    )
    attempt = Attempt(rolled, needed, plan.risk, stood=no_push)
    return ROLLS.add(table, RollState(plan, pool, attempt), character)


def require_advantage(table: Table, character: Character) -> None:
    if not VAESEN.of(character).has_advantage(table.running_sessions()):
        raise Refusal("vaesen-advantage-used", name=character.name)


def without_advantage(table: Table, character: Character) -> Character:
    sheet = replace(VAESEN.of(character), advantage_used_in=table.session().id)
    return VAESEN.put(character, sheet)

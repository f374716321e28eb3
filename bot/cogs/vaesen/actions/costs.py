"""What a failed roll costs, and seeing that it is paid."""

from bot.cogs.vaesen.actions import access, harm
from bot.cogs.vaesen.controls import ShowRoll
from bot.cogs.vaesen.part import VAESEN
from bot.cogs.vaesen.records import OWING, ROLLS, Owing, RollRecord, Sequel, Visibility
from bot.play import characters
from bot.play.events import Cause
from bot.play.sheet import Character
from bot.play.table import Table
from bot.ui.controls import Offer
from rules.vaesen.conditions import Harm


def payments(record: RollRecord, character: Character) -> tuple[Harm, ...]:
    return record.state.attempt.payments(VAESEN.of(character), record.state.plan.skill.kind)


def unpaid(table: Table, character: Character) -> list[RollRecord]:
    owing = OWING.latest(table, character)
    rolls = [ROLLS.find(table, roll_id) for roll_id in owing.state.rolls] if owing else []
    return [record for record in rolls if record and record.state.attempt.debts]


def remember(table: Table, record: RollRecord, character: Character) -> None:
    """A blind roll is left to the GM: holding up the next roll would give its result away."""
    if not record.state.attempt.debts or record.state.plan.visibility is Visibility.BLIND:
        return
    rolls = Owing(tuple(sorted({record.id, *(each.id for each in unpaid(table, character))})))
    if owing := OWING.latest(table, character):
        OWING.save(table, owing, rolls)
    else:
        OWING.add(table, rolls, character)


def require_paid(table: Table, character: Character) -> None:
    if character.npc and not table.is_gm:
        return
    for record in unpaid(table, character):
        if access.may_see(table, record):
            raise Offer("cost-unpaid", ShowRoll(record.id), name=character.name)


def pay(table: Table, record: RollRecord, character: Character, chosen: Harm) -> RollRecord:
    attempt, audience = record.state.attempt, record.state.plan.visibility.audience
    after, event = harm.harmed(table, character, chosen, attempt.debts[0])
    characters.save(table, character, after, event, Cause.PLAY, audience)
    sequel = Sequel(character.name, character.npc, event)
    return access.update(table, record, sequel, attempt=attempt.pay())


def collect(table: Table, record: RollRecord) -> RollRecord:
    """Apply every cost that is due and leaves the player nothing to choose."""
    while record.character_id and record.state.attempt.final and record.state.attempt.debts:
        character = characters.by_id(table, record.character_id)
        match payments(record, character):
            case []:
                record = access.update(table, record, attempt=record.state.attempt.pay())
            case [only]:
                record = pay(table, record, character, only)
            case _:
                break
    return record

"""The one way that a character is harmed, so that nobody is Broken without an injury."""

from dataclasses import replace

from bot.cogs.vaesen.actions import injuries
from bot.cogs.vaesen.events import Broke, Healed, Ticked
from bot.cogs.vaesen.part import VAESEN
from bot.play import characters
from bot.play.events import Audience, Cause
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import MAX_ENTRIES
from rules.errors import Refusal
from rules.vaesen import conditions
from rules.vaesen.attempt import Debt
from rules.vaesen.conditions import Harm
from rules.vaesen.traits import Condition


def require_unbroken(character: Character) -> None:
    if broken := VAESEN.of(character).broken:
        kind = broken[0] if len(broken) == 1 else "both"
        raise Refusal("broken-cannot-act", name=character.name, kind=str(kind))


def harmed(
    table: Table, character: Character, harm: Harm, pays: Debt | None = None
) -> tuple[Character, Ticked | Broke]:
    """The character as the harm leaves them, not yet saved."""
    sheet = VAESEN.of(character)
    if isinstance(harm, Condition):
        return VAESEN.put(character, conditions.tick(sheet, harm)), Ticked(harm, pays)
    if harm in sheet.broken:
        raise Refusal("already-broken", name=character.name, kind=harm)
    injury = injuries.table_for(table, harm).roll(table.random)
    sheet = conditions.break_with(sheet, injury)
    # A full sheet cannot be a way out of becoming Broken, so the oldest injury makes room.
    sheet = replace(sheet, injuries=sheet.injuries[-MAX_ENTRIES:])
    return VAESEN.put(character, sheet), Broke(harm, injury, pays)


def heal(
    table: Table,
    character: Character,
    healed: Healed,
    cause: Cause,
    audience: Audience | None = None,
) -> None:
    sheet = conditions.heal(VAESEN.of(character), (*healed.conditions, *healed.broken))
    injured = list(sheet.injuries)
    if healed.injury:
        injured.remove(next(injury for injury in injured if injury.name == healed.injury))
    after = VAESEN.put(character, replace(sheet, injuries=tuple(injured)))
    characters.save(table, character, after, healed, cause, audience)

"""Getting at a character's sheet, and putting it back."""

from bot.cogs.d10.part import PART, sheet_of
from bot.cogs.d10.views import Changed, SheetView
from bot.play import characters
from bot.play.events import Cause, Event
from bot.play.sheet import Character, Standing
from bot.play.table import Table
from rules.d10.sheet import Sheet

# A name as typed, None for the active character, or an id from a control.
Who = str | int | None


def acting(table: Table, who: Who) -> tuple[Character, Sheet]:
    if isinstance(who, int):
        character = characters.require_control(table, characters.by_id(table, who))
    else:
        character = characters.acting(table, who)
    return character, current(table, character)


def view(table: Table, who: Who) -> SheetView:
    return SheetView(*acting(table, who))


def current(table: Table, character: Character) -> Sheet:
    return sheet_of(Standing(character, table.running_sessions()))


def save(
    table: Table, character: Character, sheet: Sheet, event: Event, cause: Cause | None = Cause.EDIT
) -> Changed:
    saved = characters.save(table, character, PART.put(character, sheet), event, cause)
    return Changed(saved, sheet, event)

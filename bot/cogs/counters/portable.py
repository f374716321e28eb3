"""The counters in an exported sheet. Only someone who may read its secrets can export one."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, RootModel

from bot.play.core.table import Table
from bot.play.sheets.counters import COUNTERS, find
from bot.play.sheets.sheet import Standing
from bot.reading.files import Whole, read
from bot.text.typed import MAX_ENTRIES
from rules.counters import Counter
from storage.characters import Character


class _Counter(BaseModel):
    # A misspelt `secret` must not make a counter public.
    model_config = ConfigDict(extra="forbid")

    value: Whole = 0
    maximum: Whole | None = None
    secret: bool = False


_File = RootModel[Annotated[dict[str, _Counter], Field(max_length=MAX_ENTRIES)]]


def export(standing: Standing) -> dict[str, Any]:
    return {
        each.title: {"value": each.value, "maximum": each.maximum, "secret": each.secret}
        for each in COUNTERS.of(standing.character)
    }


def restore(table: Table, character: Character, data: Any) -> Character:
    return COUNTERS.restore(
        character,
        read(_File, COUNTERS.part.key, data).root,
        lambda title, c: Counter(title, secret=c.secret).up_to(c.maximum or 0).at(c.value),
    )


def merge(table: Table, character: Character, data: Any) -> Character:
    """Take only the values from the file, and raise a maximum that is too low for one."""
    for counter in COUNTERS.of(restore(table, character, data)):
        old = find(character, counter.title) or counter
        roomy = old.up_to(counter.value) if counter.value > old.highest else old
        character = COUNTERS.put(character, roomy.at(counter.value))
    return character

"""Setting, stepping and deleting counters."""

from collections.abc import Mapping
from dataclasses import replace

from bot.cogs.counters.model import ON_A_PAGE, CounterDeleted, ListView, SaveCounter
from bot.play import characters, counters, keeping
from bot.play.counters import COUNTERS
from bot.play.keeping import SECRET, Kept
from bot.play.table import Table
from bot.play.typed import clean_name, whole_number
from bot.ui.pages import page_of
from rules.counters import Counter
from rules.secrecy import Audience, Seen

Shown = Seen[Kept[Counter]]


def set_value(
    table: Table,
    name: str,
    value: int,
    maximum: int | None,
    typed: str | None,
    on_table: bool | None,
    secret: bool | None,
) -> tuple[Shown, bool]:
    """A maximum or secrecy that is not given stays as it is. Also tells whether it is new."""
    character, found = COUNTERS.meant(table, name, typed, on_table, secret)
    kept = found or Kept(Counter(clean_name(name)), character)
    counter = kept.item if maximum is None else kept.item.up_to(maximum)
    counter = counter if secret is None else replace(counter, secret=secret)
    return _seen(counters.save(table, kept, counter.at(value), new=not found)), not found


def add(table: Table, name: str, amount: int, typed: str | None, on_table: bool | None) -> Shown:
    return _add(table, COUNTERS.named(table, name, typed, on_table, change=True), amount)


def step(table: Table, character_id: int | None, key: int, up: bool) -> Shown:
    return _add(table, COUNTERS.by_key(table, character_id, key), 1 if up else -1)


def draft(table: Table, character_id: int | None, key: int | None) -> Kept[Counter]:
    if key is None:
        character = None if character_id is None else characters.acting(table, character_id)
        return Kept(Counter(""), character)
    kept = COUNTERS.by_key(table, character_id, key)
    COUNTERS.require_right(table, kept)
    return kept


def submit(
    table: Table, control: SaveCounter, given: Mapping[str, str], shown: Mapping[str, str]
) -> tuple[Shown, bool]:
    """Only what differs from `shown` is applied. A counter that has gone meanwhile is made anew."""
    kept = draft(table, control.character, None)
    found = COUNTERS.readable(table, kept.character)
    if existing := next((each for each in found if each.key == control.key), None):
        COUNTERS.require_right(table, existing)
        kept, given = existing, keeping.altered(given, shown)
    counter = replace(kept.item, title=clean_name(given.get("name", kept.item.title)))
    if counter.title != kept.item.title:
        COUNTERS.require_free(table, kept, counter.title, new=not existing)
    if "readers" in given:
        counter = replace(counter, secret=given["readers"] == SECRET)
    if "maximum" in given:
        counter = counter.up_to(whole_number(given["maximum"]) or 0)
    counter = counter.at(whole_number(given.get("value", str(counter.value))) or 0)
    return _seen(counters.save(table, kept, counter, new=not existing)), not existing


def delete(table: Table, name: str, typed: str | None, on_table: bool | None) -> Shown:
    kept = COUNTERS.named(table, name, typed, on_table, change=True)
    COUNTERS.remove(table, kept, CounterDeleted(kept.item.title, kept.item.value))
    return _seen(kept)


def listing(table: Table, page: int) -> ListView:
    shown, page, pages = page_of(COUNTERS.readable(table, None), page, ON_A_PAGE)
    return ListView([(kept, kept.yields_to(table)) for kept in shown], page, pages)


def _add(table: Table, kept: Kept[Counter], amount: int) -> Shown:
    COUNTERS.require_right(table, kept)
    if amount:
        kept = counters.save(table, kept, kept.item.at(kept.item.value + amount), new=False)
    return _seen(kept)


def _seen(kept: Kept[Counter]) -> Shown:
    return Seen(kept) if kept.audience is Audience.TABLE else Seen(None, kept)

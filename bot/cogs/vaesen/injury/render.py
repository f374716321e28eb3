"""The injury tables that a server uses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.injury.cells import Column
from bot.cogs.vaesen.injury.model import UseStandIns
from bot.cogs.vaesen.injury_file import Reading
from bot.text.markup import Markup, bold, heading, join, lines, quote, shorten
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Message
from rules.vaesen.injuries import InjuryRow, InjuryTable


def in_use(words: Words, tables: Sequence[InjuryTable]) -> Message:
    back = Button(words.plain("vaesen-tables.stand-ins"), UseStandIns())
    return Message(
        [
            lines(heading(words("vaesen-tables")), *(_table(words, table) for table in tables)),
            Buttons([] if all(table.stand_in for table in tables) else [back]),
        ]
    )


def loaded(words: Words, tables: Sequence[InjuryTable], reading: Reading) -> Message:
    message = in_use(words, tables)
    entries = [entry for table in reading.tables for entry in table.entries]
    fullest = max(entries, key=lambda e: (bool(e.limit), bool(e.modifier), bool(e.effect)))
    told = lines(
        *(Markup(f"- {decision}") for decision in _decisions(words, reading)),
        words("injuries-read.example"),
        quote(_whole_entry(words, fullest)),
    )
    return replace(message, blocks=[message.blocks[0], told, *message.blocks[1:]])


def _decisions(words: Words, reading: Reading) -> Iterator[Markup]:
    def named(column: str | int) -> str:
        if isinstance(column, int):
            return words.plain("injuries-read.place", place=column)
        return words.plain("injuries-read.heading", heading=column)

    taken = (f"{named(column)} → {words.name(use)}" for column, use in reading.columns.items())
    guessed = any(isinstance(column, int) for column in reading.columns)
    yield words("injuries-read.columns", columns=_listed(taken, 500), guessed=guessed)
    if Column.UNIT in reading.columns.values():
        yield words("injuries-read.units")
    if reading.sides:
        yield words("injuries-read.sides", sides=reading.sides)
    for key, listed in {
        "linked": reading.linked,
        "unused-columns": map(named, reading.unused_columns),
        "unused-sheets": reading.unused_sheets,
        "unused-rows": reading.unused_rows,
        "dice-in-effect": reading.dice_in_effect,
        "dice-unread": reading.dice_unread,
        "limit-in-effect": reading.limit_in_effect,
    }.items():
        if which := _listed(listed, 120):
            yield words(f"injuries-read.{key}", which=which)


def _listed(things: Iterable[object], room: int) -> str:
    return shorten(", ".join(map(str, things)), room)


def _whole_entry(words: Words, entry: InjuryRow) -> Markup:
    time = None
    if limit := entry.limit:
        dice = words.plain("injuries-read.dice", dice=limit.dice) if limit.dice else ""
        length = "+".join(filter(None, [dice, str(limit.fixed or "")]))
        time = f"{length} {words.name(limit.unit)}"
    return join(
        " · ",
        [
            bold(_entry(entry)),
            shorten(entry.effect, 150),
            wording.modifier(words, entry.skill, entry.modifier),
            words("vaesen-fatal") if entry.fatal else None,
            time,
        ],
    )


def _table(words: Words, table: InjuryTable) -> Markup:
    """Its first and last rows show the GM that the columns were read as meant."""
    if table.stand_in:
        return words("vaesen-tables.stand-in", kind=table.kind)
    first, last = _entry(table.entries[0]), _entry(table.entries[-1])
    return words(
        "vaesen-tables.own", kind=table.kind, rows=len(table.entries), first=first, last=last
    )


def _entry(entry: InjuryRow) -> str:
    return f"{entry.rolls} {entry.name}"

"""Counters as messages, as a form, and on the sheet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.counters.model import (
    Count,
    EditCounter,
    ListView,
    LiveCounter,
    LiveCounters,
    SaveCounter,
    TurnCounters,
)
from bot.play.counters import COUNTERS
from bot.play.keeping import Kept, TableCounters, secrecy
from bot.play.sheet import Standing
from bot.play.typed import MAX_NAME
from bot.text.markup import Markup, bold, heading, join, lines, small
from bot.text.words import Words
from bot.ui.message import Block, Button, Buttons, Field, Form, Message, Style
from bot.ui.pages import pager
from rules.counters import Counter

_MOST_BOXES = 30
_BOXES_A_GROUP = 5


def counter(words: Words, kept: Kept[Counter]) -> Message:
    text = lines(_told(words, kept.item), small(kept.holder_name or words("kept-table")))
    return Message([text, Buttons(_steps(kept))], live=LiveCounter(kept.holder_id, kept.key))


def changed(words: Words, kept: Kept[Counter]) -> Message:
    """History, until a tap on its buttons makes it follow the counter."""
    return replace(counter(words, kept), live=None)


def deleted(words: Words, kept: Kept[Counter]) -> Message:
    title, value = kept.item.title, kept.item.value
    return Message(
        [words("log-counter-delete", character=kept.holder_name, title=title, value=value)]
    )


def form(words: Words, kept: Kept[Counter], key: int | None) -> Form:
    item = kept.item
    fields = [
        Field("name", words.plain("counter-form.name"), item.title, limit=MAX_NAME),
        Field("value", words.plain("counter-form.value"), str(item.value), limit=12),
        Field(
            "maximum",
            words.plain("counter-form.maximum"),
            str(item.maximum or ""),
            limit=12,
            required=False,
        ),
    ]
    save = SaveCounter(kept.holder_id, key)
    return Form(words.plain("counter-form"), save, [*fields, secrecy(words, item.secret)])


def listing(words: Words, view: ListView) -> Message:
    rows = [block for kept, mine in view.counters for block in _entry(words, kept, mine)]
    return Message(
        [
            heading(words("counter-tables")),
            *(rows or [words("counter-none")]),
            pager(words, view.page, view.pages, TurnCounters),
            Buttons([Button(words.plain("counter-add"), EditCounter(None, None))]),
        ],
        live=LiveCounters(view.page),
    )


def entries(words: Words, standing: Standing, controlled: bool) -> list[list[Block]]:
    shown = (each for each in COUNTERS.of(standing.character) if controlled or not each.secret)
    return [_entry(words, Kept(each, standing.character), controlled) for each in shown]


def controls(words: Words, standing: Standing) -> Sequence[Block]:
    add = Button(
        words.plain("counter-add"), EditCounter(standing.character.id, None), Style.PRIMARY
    )
    return [Buttons([add, Button(words.plain("counter-tables"), TableCounters())])]


def _entry(words: Words, kept: Kept[Counter], controlled: bool) -> list[Block]:
    edit = Button(words.plain("kept-edit"), EditCounter(kept.holder_id, kept.key))
    return [_told(words, kept.item), *([Buttons([*_steps(kept), edit])] if controlled else [])]


def _steps(kept: Kept[Counter]) -> list[Button]:
    item, this = kept.item, (kept.holder_id, kept.key)
    return [
        Button("\N{MINUS SIGN}", Count(*this, up=False), disabled=item.value == 0),
        Button("+", Count(*this, up=True), disabled=item.value == item.highest),
    ]


def _told(words: Words, item: Counter) -> Markup:
    amount = join("/", [bold(str(item.value)), str(item.maximum or "")])
    secret = words("kept-secret") if item.secret else None
    return lines(join(" · ", [join(": ", [item.title, amount]), secret]), _boxes(item))


def _boxes(item: Counter) -> str | None:
    if item.maximum is None or item.maximum > _MOST_BOXES:
        return None
    boxes = "■" * item.value + "□" * (item.maximum - item.value)
    return " ".join(boxes[at : at + _BOXES_A_GROUP] for at in range(0, len(boxes), _BOXES_A_GROUP))

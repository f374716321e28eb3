"""Clue, on the GM's screen: reveal one of the table's secret notes, or write a new one."""

from bot.cogs.notes.messages import RevealNote
from bot.play.sheets.notes import MAX_TEXT, NOTES
from bot.play.tools import Asking, Fields, Given, Tool, Tools
from bot.text.markup import shorten
from bot.text.typed import MAX_NAME, one_line
from bot.ui.controls import Control
from bot.ui.message import Choice
from rules.errors import Refusal


class WriteClue(Control, tag="note-clue"):
    """Submits the form. A secret one is for a character's player, or with none is kept back."""

    character: int | None
    secret: bool


def _form(asking: Asking) -> Fields:
    words = asking.words
    prepared = [
        Choice(kept.item.title, str(kept.key), shorten(one_line(kept.item.text), 60) or None)
        for kept in sorted(NOTES.readable(asking.table, None), key=lambda kept: -kept.key)
        if kept.item.secret
    ]
    readers = [
        *asking.choices("finder", "table", "later", chosen="table"),
        *(
            Choice(words.plain("tool-field-finder.only", name=each.name), str(each.id))
            for each in asking.party
        ),
    ]
    return [
        asking.pick("prepared", prepared, required=False),
        asking.field("title", required=not prepared, limit=MAX_NAME),
        asking.field("text", limit=MAX_TEXT, long=True),
        asking.pick("finder", readers),
    ]


def _clue(given: Given) -> Control:
    is_new = bool(given.text("title").strip() or given.text("text").strip())
    to_all = given.has("finder", "table")
    if (prepared := given.number("prepared")) is not None:
        if is_new or not to_all:
            raise Refusal("clue-one-way")
        return RevealNote(None, prepared)
    if not given.text("title").strip():
        raise Refusal("clue-untitled")
    finder = None if to_all or given.one("finder") == "later" else given.number("finder")
    return WriteClue(finder, secret=not to_all)


TOOLS = Tools(gm=[Tool("clue", _clue, _form)])

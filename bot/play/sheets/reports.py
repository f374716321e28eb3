"""A change to a sheet, announced in the words of its log entry."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.text.markup import Markup, lines, small
from bot.text.words import Words
from bot.ui.message import Message
from bot.ui.pages import paginate
from rules.secrecy import Seen
from storage.characters import Character


@dataclass(frozen=True)
class Report:
    name: str
    event: Event


def edit(table: Table, before: Character, after: Character, event: Event) -> Seen[Report]:
    """Save an edit, and report it to whoever may see the sheet."""
    characters.save(table, before, after, event)
    return characters.seen(table, after, Report(after.name, event))


def render(words: Words, report: Report) -> Message:
    return Message([report.event.tell(words, report.name)])


def told(words: Words, reports: Sequence[Report]) -> Markup:
    """As many as one page holds."""
    pages = paginate(each.event.tell(words, each.name) for each in reports)
    return lines(*pages[:1], small(words("reports-more")) if pages[1:] else None)


def render_all(words: Words, reports: Sequence[Report]) -> Message:
    return Message([told(words, reports)])

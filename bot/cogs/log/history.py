"""The log as pages and files."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.log import export as log_export
from bot.cogs.log import guild, numbering
from bot.cogs.log.export import FileView, LogFormat, entry_line
from bot.cogs.log.guild import Directory, readable_channels
from bot.cogs.log.numbering import SessionNumber, SessionView, gaps, when
from bot.cogs.log.reports import Reading
from bot.play.core import history
from bot.play.core.history import Channels, LoggedEvent, Stretch
from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.text.markup import Markup, heading, join, lines, moment, shorten, size, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Button, Buttons, Download, Menu, Message, Style
from bot.ui.pages import PAGE_SIZE
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import AnyCharacter
from bot.wire.request import Request
from storage import log
from storage.log import Span

ON_A_PAGE = 15
handlers = Handlers()
# Discord takes 10 MiB.
MAX_FILE_BYTES = 9 * 2**20
_EXTENSIONS = {LogFormat.MARKDOWN: "md", LogFormat.JSON: "json", LogFormat.CSV: "csv"}


@dataclass(frozen=True)
class PageView:
    session: SessionView | None
    character_id: int | None
    # In the direction that the reader is paging, so a full page drops the farthest entry.
    happenings: Sequence[LoggedEvent]
    forwards: bool
    more: bool
    turned: bool
    sessions: Sequence[SessionView]
    # Whether play in a channel that the bot cannot view is left out.
    has_gaps: bool = False


class TurnLog(Control, tag="log-page"):
    """The entries next to one that was shown, so that a page stays put while play goes on."""

    session: int | None
    character: int | None
    before: int | None = None
    after: int | None = None


class PickSession(Control, tag="log-session"):
    pass


class ExportLog(Control, tag="log-export"):
    session: int
    format: LogFormat
    before: int | None = None


@handlers.cog
class Log(commands.GroupCog, group_name="log"):
    @command()
    async def show(
        self,
        request: Request,
        character: AnyCharacter | None = None,
        session: SessionNumber | None = None,
    ) -> None:
        readable = guild.readable_channels(request.interaction)
        view = await request.look(first_page, character, session, readable)
        await request.whisper(render_page, view)

    @command()
    async def export(
        self,
        request: Request,
        format: LogFormat = LogFormat.MARKDOWN,
        session: SessionNumber | None = None,
    ) -> None:
        await request.whisper(render_exported, await write_export(request, session, format))


@handlers.control
async def turn_log(request: Request, control: TurnLog) -> None:
    readable = guild.readable_channels(request.interaction)
    await request.privately(render_page, await request.look(page, control, readable))


@handlers.control
async def pick_session(request: Request, control: PickSession) -> None:
    readable = guild.readable_channels(request.interaction)
    view = await request.look(first_page, None, "".join(request.values[:1]), readable)
    await request.privately(render_page, view)


@handlers.control
async def export_log(request: Request, control: ExportLog) -> None:
    view = await write_export(request, control.session, control.format, control.before)
    await request.whisper(render_exported, view)


async def write_export(
    request: Request, typed: int | str | None, format: LogFormat, before: int | None = None
) -> FileView:
    """As much of a game session as fits in a file, counting back from its end or from `before`."""
    session = await request.look(numbering.chosen, typed)
    file = log_export.LogFile(request.words, format, session, MAX_FILE_BYTES)
    directory = Directory(request.interaction)
    reading = Reading(request, readable_channels(request.interaction), public=False)
    async with request.client.admission.reports.place(request.server_id, request.asker.user_id):
        for span in [Span(session.id, before=before)] if session else ():
            async for happenings in reading.backwards(span):
                told = await asyncio.to_thread(file.tell, happenings)
                names = await directory.names(log_export.mentions(told))
                if not await asyncio.to_thread(file.prepend, told, names):
                    break
        return replace(await asyncio.to_thread(file.finish), has_gaps=reading.has_gaps)


def first_page(
    table: Table, character: str | None, session: str | None, channels: Channels
) -> PageView:
    character_id = characters.named(table, character).id if character else None
    chosen = numbering.chosen(table, session) if session else None
    return page(table, TurnLog(chosen.number if chosen else None, character_id), channels)


def page(table: Table, turn: TurnLog, channels: Channels) -> PageView:
    """A game session's entries or a character's, from every channel that the asker can read."""
    whole_life = turn.character is not None and turn.session is None
    session = None if whole_life else numbering.chosen(table, turn.session)
    found = Stretch([], has_gaps=False)
    if session or whole_life:
        span = log.Span(
            session.id if session else None, turn.character, before=turn.before, after=turn.after
        )
        readable = history.own_filter(table, channels.readable)
        found = history.read(table, readable, channels.viewed, span, ON_A_PAGE + 1)
    return PageView(
        session=session,
        character_id=turn.character,
        happenings=[LoggedEvent.of(row) for row in found.rows[:ON_A_PAGE]],
        forwards=turn.after is not None,
        more=len(found.rows) > ON_A_PAGE,
        turned=turn.before is not None or turn.after is not None,
        sessions=numbering.latest(table, MAX_CHOICES) if turn.character is None else (),
        has_gaps=found.has_gaps,
    )


def render_page(words: Words, view: PageView) -> Message:
    told = _what_fits(words, view)
    shown = list(view.happenings[: len(told)])
    more = view.more or len(shown) < len(view.happenings)
    earlier, later = (view.turned, more) if view.forwards else (more, view.turned)
    if not view.forwards:
        told, shown = told[::-1], shown[::-1]
    number = view.session.number if view.session else None
    buttons = []
    if shown and (earlier or later):
        back = TurnLog(number, view.character_id, before=shown[0].id)
        on = TurnLog(number, view.character_id, after=shown[-1].id)
        buttons.append(Button(words.plain("log-earlier"), back, disabled=not earlier))
        buttons.append(Button(words.plain("log-later"), on, disabled=not later))
    if shown and number and view.character_id is None:
        buttons.append(render_download(words, number))
    choices = [session.choice(words) for session in view.sessions if len(view.sessions) > 1]
    return Message(
        [
            _title(words, view, shown),
            *(told or [words("log-empty")]),
            gaps(words, view.has_gaps),
            Buttons(buttons),
            Menu(words.plain("log-other-session"), PickSession(), choices),
        ]
    )


def render_exported(words: Words, view: FileView) -> Message:
    number = view.session.number if view.session else None
    stem, rest = f"session-{number}" if number else "log", None
    if number and view.cut_at:
        stem += f"-from-{view.cut_at}"
        control = ExportLog(number, view.format, view.cut_at)
        rest = Buttons([Button(words.plain("log-exported.earlier"), control, Style.PRIMARY)])
    text = lines(
        words("log-exported", count=view.count), words("log-exported.cut") if rest else None
    )
    file = Download(f"{stem}.{_EXTENSIONS[view.format]}", view.content)
    return Message([lines(text, gaps(words, view.has_gaps)), file, rest])


def render_download(words: Words, number: int) -> Button:
    return Button(words.plain("log-download"), ExportLog(number, LogFormat.MARKDOWN))


def _what_fits(words: Words, view: PageView) -> list[Markup]:
    told: list[Markup] = []
    room = PAGE_SIZE
    for happening in view.happenings:
        at = moment(happening.at, "t" if view.session else "d")
        line = Markup(shorten(join(" ", [at, entry_line(words, happening)]), PAGE_SIZE))
        room -= size(line) + 1
        if told and room < 0:
            break
        told.append(line)
    return told


def _title(words: Words, view: PageView, shown: list[LoggedEvent]) -> Markup:
    # The name comes from an entry, so that a made-up id cannot ask who a hidden NPC is.
    own = (each.character for each in reversed(shown) if each.character_id == view.character_id)
    name = next(own, None) if view.character_id else None
    session = words("session-title", number=str(view.session.number)) if view.session else None
    title = heading(join(" · ", [name, session]) or words("log-title"))
    return lines(title, small(when(words, view.session)) if view.session else None)

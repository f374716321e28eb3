"""/note, and the buttons on notes."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from discord.ext import commands

from bot.cogs.notes import actions, render
from bot.cogs.notes.model import (
    AddNote,
    DeleteNote,
    Draft,
    EditNote,
    LiveNote,
    LiveNotes,
    PickNote,
    ReadNote,
    RevealNote,
    SaveNote,
    TurnNotes,
)
from bot.cogs.notes.part import NOTES
from bot.play.live import Viewer
from bot.ui.controls import Control
from bot.ui.message import Message
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.options import AnyCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal

handlers = Handlers()

Title = Annotated[str, Suggested(NOTES.suggest)]
AnyTitle = Annotated[str, Suggested(partial(NOTES.suggest, change=False))]


@handlers.cog
class Notes(commands.GroupCog, group_name="note"):
    @command("set")
    async def write(
        self,
        request: Request,
        title: Title,
        text: str | None = None,
        character: OwnCharacter | None = None,
        table: bool | None = None,
        secret: bool | None = None,
    ) -> None:
        if text is None:
            await _ask(request, await request.look(actions.draft, title, character, table, secret))
            return
        seen, replaced = await request.change(actions.write, title, text, character, table, secret)
        await request.show(render.note, seen)
        if replaced:
            await request.whisper(render.replaced, replaced)

    @command()
    async def show(
        self,
        request: Request,
        title: AnyTitle | None = None,
        character: AnyCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        if title is None:
            listed = await request.look(actions.first_page, character, table)
            await request.whisper(render.listing, listed)
        else:
            view = await request.look(actions.named, title, character, table)
            await request.whisper(render.note, view)

    @command()
    async def delete(
        self,
        request: Request,
        title: Title,
        character: OwnCharacter | None = None,
        table: bool | None = None,
    ) -> None:
        kept = await request.change(actions.delete, title, character, table)
        await request.whisper(render.deleted, kept)


@handlers.live(LiveNote)
def draw_note(viewer: Viewer, live: LiveNote) -> Message | None:
    view = actions.by_key(viewer.table, live.character, live.key)
    view = replace(view, rewritten=live.version is not None)
    return render.note(viewer.words, view) if view.version == live.version else None


@handlers.live(LiveNotes)
def draw_notes(viewer: Viewer, live: LiveNotes) -> Message:
    return render.listing(viewer.words, actions.listing(viewer.table, live))


@handlers.control(ReadNote)
async def read(request: Request, control: ReadNote) -> None:
    view = await request.look(actions.by_key, control.character, control.key)
    await request.whisper(render.note, view)


@handlers.control(PickNote)
async def pick(request: Request, control: PickNote) -> None:
    picked = Control.parse("".join(request.values))
    if not isinstance(picked, ReadNote):
        raise Refusal("stale-control")
    await read(request, picked)


@handlers.control(TurnNotes)
async def turn(request: Request, control: TurnNotes) -> None:
    live = LiveNotes(control.character, control.and_table, control.page)
    await request.privately(render.listing, await request.look(actions.listing, live))


@handlers.control(AddNote)
async def add(request: Request, control: AddNote) -> None:
    await _ask(request, await request.look(actions.blank_draft, control.character))


@handlers.control(EditNote)
async def edit(request: Request, control: EditNote) -> None:
    await _ask(request, await request.look(actions.draft_of, control.character, control.key))


@handlers.control(SaveNote)
async def save(request: Request, control: SaveNote) -> None:
    shown = request.fields_shown or {}
    written = await request.change(actions.submit, control, request.fields, shown)
    await request.show(render.note, written)


@handlers.control(RevealNote)
async def reveal(request: Request, control: RevealNote) -> None:
    view = await request.change(actions.reveal, control.character, control.key)
    await request.announce(render.note, view)


@handlers.control(DeleteNote)
async def delete(request: Request, control: DeleteNote) -> None:
    kept = await request.change(actions.delete_by_key, control.character, control.key)
    await request.whisper(render.deleted, kept)


async def _ask(request: Request, draft: Draft) -> None:
    await request.ask(lambda words: render.form(words, draft))

"""Making a cast of NPCs from lines of text."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.vaesen import stat_blocks
from bot.cogs.vaesen.sheet.actions import filled
from bot.cogs.vaesen.stat_blocks import Role, about_line
from bot.cogs.vaesen.value_list import NOBODY
from bot.play import roster
from bot.play.core import forms
from bot.play.core.confirmations import NeedsConfirmation
from bot.play.core.forms import Opened
from bot.play.core.table import Table
from bot.reading.doubts import Doubts, ask_about
from bot.text.markup import Markup, heading, lines, size, small
from bot.text.words import Words, words_in
from bot.ui.controls import Control, Offer, TryAgain
from bot.ui.message import Field, Form, Message, first_that_fits
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal
from rules.names import identity

_ROOM = 2400  # A question has its own text, and the places in doubt.
handlers = Handlers()
# A question is stored under the interaction's id, so the form's id has this bit flipped.
_BESIDE_THE_QUESTION = 1 << 21
LINES = "lines"
LONGEST_IN_A_FORM = 4000


class SubmitCast(Control, tag="v-cast"):
    pass


@dataclass(frozen=True)
class CastPreview:
    roles: Sequence[Role]

    def tell(self, words: Words) -> Markup:
        """With the values of as many as there is room for, and first of those in doubt."""
        ranked = sorted(self.roles, key=lambda role: role.line.doubts == Doubts())
        texts = (
            lines(*(role.tell(words, role in ranked[:whole]) for role in self.roles))
            for whole in range(len(ranked), -1, -1)
        )
        return next(
            (text for text in texts if size(text) <= _ROOM), words("vaesen-cast", count=len(ranked))
        )


@handlers.cog
class Cast(commands.GroupCog, group_name="gm"):
    @command()
    async def cast(self, request: Request, lines: str | None = None) -> None:
        await request.look(Table.require_gm)
        if lines is None:
            await request.ask(render_form)
            return
        try:
            await _create(request, lines)
        except Refusal as refusal:
            if request.changed or size(lines) > LONGEST_IN_A_FORM:
                raise
            # Discord empties a command that has been sent, so its text comes back in the form.
            form_id = request.interaction.id ^ _BESIDE_THE_QUESTION
            opened = Opened.of(render_form(request.words, lines))
            await request.note(forms.keep, form_id, request.asker.user_id, opened)
            again = TryAgain(request.table_id, form_id)
            if isinstance(refusal, NeedsConfirmation):
                refusal.again = again
                raise
            raise Offer(refusal.code, again, **refusal.details) from None


@handlers.control
async def submit_cast(request: Request, control: SubmitCast) -> None:
    await request.look(Table.require_gm)
    await _create(request, request.fields.get(LINES, ""))


async def _create(request: Request, text: str) -> None:
    roles = await asyncio.to_thread(stat_blocks.read, request.words, text)
    await request.change(create, roles)
    await request.whisper(render_created, roles)


def create(table: Table, roles: Sequence[Role]) -> None:
    table.require_gm()
    made = set()
    for role in roles:
        with about_line(words_in(table.asker.language), role.number, role.typed):
            sheet = filled(NOBODY, role.line).sheet
            for name in role.names:
                if identity(name) in made:
                    raise Refusal("cast-name-twice", name=name)
                made.add(identity(roster.create(table, name, npc=True, sheet=sheet).name))
    ask_about(table, sum((role.line.doubts for role in roles), Doubts()), CastPreview(roles))


def render_form(words: Words, text: str = "") -> Form:
    label, hint = words.plain("vaesen-cast.label"), words.plain("vaesen-cast.hint")
    field = Field(LINES, label, text, hint, LONGEST_IN_A_FORM, long=True)
    return Form(words.plain("vaesen-cast.form"), SubmitCast(), [field])


def render_created(words: Words, roles: Sequence[Role]) -> Message:
    """With the values of as many as there is room for."""
    title = heading(words("vaesen-cast", count=sum(len(role.names) for role in roles)))
    return first_that_fits(
        Message(
            [
                lines(title, *(role.tell(words, n < whole) for n, role in enumerate(roles))),
                small(words("vaesen-cast.next")),
            ]
        )
        for whole in range(len(roles), -1, -1)
    )

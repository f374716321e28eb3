"""/gm cast."""

import asyncio

from discord.ext import commands

from bot.cogs.vaesen.cast import actions, reading, render
from bot.cogs.vaesen.cast.model import SubmitCast
from bot.play import forms
from bot.play.confirmations import NeedsConfirmation
from bot.play.forms import Opened
from bot.play.table import Table
from bot.text.markup import size
from bot.ui.controls import Offer, TryAgain
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules.errors import Refusal

handlers = Handlers()

# A question is stored under the interaction's id. Below the time, this bit makes another id.
_BESIDE_THE_QUESTION = 1 << 21


@handlers.cog
class Cast(commands.GroupCog, group_name="gm"):
    @command()
    async def cast(self, request: Request, lines: str | None = None) -> None:
        await request.look(Table.require_gm)
        if lines is None:
            await request.ask(render.form)
            return
        try:
            await _create(request, lines)
        except Refusal as refusal:
            if request.changed or size(lines) > render.LONGEST_IN_A_FORM:
                raise
            # Discord empties a command that has been sent, so its text comes back in the form.
            form_id = request.interaction.id ^ _BESIDE_THE_QUESTION
            opened = Opened.of(render.form(request.words, lines))
            await request.note(forms.keep, form_id, request.asker.user_id, opened)
            again = TryAgain(request.table_id, form_id)
            if isinstance(refusal, NeedsConfirmation):
                refusal.again = again
                raise
            raise Offer(refusal.code, again, **refusal.details) from None


@handlers.control(SubmitCast)
async def submit_cast(request: Request, control: SubmitCast) -> None:
    await request.look(Table.require_gm)
    await _create(request, request.fields.get(render.LINES, ""))


async def _create(request: Request, text: str) -> None:
    roles = await asyncio.to_thread(reading.read, request.words, text)
    await request.change(actions.create, roles)
    await request.whisper(render.created, roles)

"""/privacy and its buttons. They work in a DM too, for someone who has left a server."""

from discord import app_commands
from discord.ext import commands

from bot.cogs.privacy import forgetting, presence, render, servers
from bot.cogs.privacy.model import EVERYWHERE, AskToForget, Export, Forget, Keep
from bot.ui.controls import Offer
from bot.ui.notices import notice
from bot.wire.commands import command
from bot.wire.feature import Feature, Handlers
from bot.wire.request import Request
from rules.errors import Refusal

handlers = Handlers()
QUESTION_HOLDS_SECONDS = 15 * 60


@handlers.cog
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Privacy(commands.GroupCog, group_name="privacy"):
    @command()
    async def show(self, request: Request) -> None:
        request.incognito = True
        await request.whisper(render.policy, await servers.held(request))

    @command()
    async def export(self, request: Request) -> None:
        request.incognito = True
        await servers.export(request)

    @command()
    async def forget(self, request: Request) -> None:
        request.incognito = True
        await servers.ask(request, request.whisper)


@handlers.control
async def export(request: Request, control: Export) -> None:
    request.incognito = True
    await servers.export(request)


@handlers.control
async def ask(request: Request, control: AskToForget) -> None:
    request.incognito = True
    match request.values:
        case []:
            await servers.ask(request, request.whisper)
        case [chosen] if chosen.isdecimal():
            await servers.ask(request, request.privately, int(chosen))
        case _:
            raise Refusal("stale-control")


@handlers.control
async def forget(request: Request, control: Forget) -> None:
    request.incognito = True
    if control.user != request.asker.user_id:
        raise Refusal("stale-control")
    if abs(request.client.tables.clock().timestamp() - control.asked) > QUESTION_HOLDS_SECONDS:
        raise Offer("privacy-question-old", AskToForget())
    await forgetting.forget(request, control.server)
    everywhere = control.server == EVERYWHERE
    await request.privately(notice, "privacy-forgotten", everywhere=everywhere)


@handlers.control
async def keep(request: Request, control: Keep) -> None:
    request.incognito = True
    await request.dismiss()


PRIVACY = Feature.of(
    handlers, forgetting.handlers, presence.handlers, listeners=[presence.Presence]
)

"""/help and its menu, which touch no storage and so answer even when the database does not."""

from discord.ext import commands

from bot.cogs.help import render
from bot.cogs.help.controls import ChooseTopic, HelpTopic
from bot.wire.commands import command
from bot.wire.feature import Feature
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal

routes = Routes[Request]()


class Help(commands.Cog):
    @command()
    async def help(self, request: Request, topic: HelpTopic = HelpTopic.START) -> None:
        await request.whisper(render.page, topic)


@routes.on(ChooseTopic)
async def choose_topic(request: Request, control: ChooseTopic) -> None:
    chosen = [topic for topic in HelpTopic if topic in request.values]
    if not chosen or not request.on_private_message:
        raise Refusal("stale-control")
    await request.redraw(render.page, chosen[0])


HELP = Feature([Help], routes)

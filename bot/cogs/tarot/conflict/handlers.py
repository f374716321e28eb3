"""The commands and buttons that start, join and end a conflict, and keeping its board."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.tarot import store
from bot.cogs.tarot.conflict import actions, interventions, model, render
from bot.cogs.tarot.conflict.actions import JoinOptions
from bot.cogs.tarot.options import ActorName, AnySkill, Side
from bot.cogs.tarot.scene import Venue
from bot.cogs.tarot.views import News
from bot.play.live import Viewer
from bot.ui import notices
from bot.ui.message import Message
from bot.wire import posting
from bot.wire.commands import command
from bot.wire.failures import THREAD_ARCHIVED, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE
from bot.wire.feature import Handlers
from bot.wire.job import Job
from bot.wire.options import OwnCharacter, TimeLimit
from bot.wire.request import Request
from rules.tarot.conflict import ConflictKind

handlers = Handlers()


@handlers.cog
# Discord offers a whole group in DMs or none of it. All but `hand` refuse there.
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Conflicts(commands.GroupCog, group_name="conflict"):
    @command()
    async def start(
        self,
        request: Request,
        intent: str,
        character: OwnCharacter | None = None,
        skill: AnySkill | None = None,
        kind: ConflictKind = ConflictKind.MELEE,
        side: str | None = None,
        lethal: bool = False,
        deadline: TimeLimit | None = None,
        auto: bool | None = None,
    ) -> None:
        entry = JoinOptions(intent, character, skill, side, auto)
        view, stand_in = await request.change(
            actions.start, await _venue(request), entry, kind, lethal, deadline
        )
        await request.announce(render.board, view)
        await request.change(actions.board_posted, view.conflict_id, request.responder.posted_id)
        await _warn(request, stand_in)

    @command()
    async def join(
        self,
        request: Request,
        intent: str,
        character: OwnCharacter | None = None,
        skill: AnySkill | None = None,
        side: Side | None = None,
        auto: bool | None = None,
    ) -> None:
        await _join(request, None, JoinOptions(intent, character, skill, side, auto))

    @command()
    async def begin(self, request: Request) -> None:
        await _begin(request, None)

    @command()
    async def status(self, request: Request) -> None:
        view, reader = await request.change(lambda table: (actions.status(table), table.onlooker))
        await request.whisper(render.status, view, reader)
        if obstacle := await posting.obstacle(request):
            await request.whisper(notices.refusal, obstacle)

    @command()
    async def damage(self, request: Request, character: ActorName, boxes: int) -> None:
        await announce(request, await request.change(interventions.correct, character, boxes))

    @command()
    async def remove(self, request: Request, character: ActorName) -> None:
        await announce(request, await request.change(interventions.remove, character))

    @command()
    async def end(self, request: Request) -> None:
        await announce(request, await request.change(interventions.end))


async def _venue(request: Request) -> Venue:
    await posting.require_posting(request)
    interaction = request.interaction
    server_name, channel_name = (
        getattr(named, "name", None) or "" for named in (interaction.guild, interaction.channel)
    )
    return Venue(request.asker.place, server_name, channel_name)


async def _begin(request: Request, conflict_id: int | None) -> None:
    """The bot may have lost the channel since the conflict was opened."""
    if obstacle := await posting.obstacle(request):
        raise obstacle
    await announce(request, await request.change(actions.begin, conflict_id))


async def announce(request: Request, news: News) -> None:
    await (request.whisper if news.posted else request.announce)(render.news, news)


@handlers.control
async def join(request: Request, control: model.Join) -> None:
    view = await request.look(actions.join_form, control.conflict)
    submit = model.SubmitJoin(control.table_id, control.conflict)
    await request.ask(render.join_form, submit, view)


@handlers.control
async def submit_join(request: Request, control: model.SubmitJoin) -> None:
    typed, shown = request.fields, request.fields_shown or {}

    def picked(key: str) -> str | None:
        """None for a menu that was left alone: it may have been set for another character."""
        value = typed.get(key)
        if not value or value == shown.get(key):
            return None
        return "" if value == model.NONE else value

    entry = JoinOptions(
        typed.get("intent", ""), typed.get("character"), picked("skill"), picked("side")
    )
    await _join(request, control.conflict, entry)


async def _join(request: Request, conflict_id: int | None, entry: JoinOptions) -> None:
    news, stand_in = await request.change(actions.join, conflict_id, entry)
    await announce(request, news)
    await _warn(request, stand_in)


async def _warn(request: Request, stand_in: model.StandIn | None) -> None:
    if stand_in:
        await request.whisper(render.stand_in, stand_in)


@handlers.control
async def hand_over(request: Request, control: model.HandOver) -> None:
    news = await request.change(actions.hand_over, control.conflict, control.actor)
    await request.close_question()
    await announce(request, news)


@handlers.control
async def begin(request: Request, control: model.Begin) -> None:
    await _begin(request, control.conflict)


@handlers.control
async def cancel(request: Request, control: model.Cancel) -> None:
    await announce(request, await request.change(interventions.cancel, control.conflict))


@handlers.live
def draw_board(viewer: Viewer, live: model.LiveBoard) -> Message | None:
    view = actions.board_view(viewer.table, live.conflict)
    return render.board(viewer.words, view) if view else None


@handlers.live
def draw_status(viewer: Viewer, live: model.LiveStatus) -> Message | None:
    table, scene = viewer.table, store.find(viewer.table, live.conflict)
    if scene is None:
        return None
    return render.status(viewer.words, actions.status_view(table, scene), table.onlooker)


@handlers.post
async def refresh_board(job: Job, post: model.RefreshBoard) -> None:
    """See that a conflict has a board, in place of one that was lost or never posted."""
    if (found := await job.look(actions.board, post.conflict)) is None:
        return
    view, message_id = found
    if message_id is not None:
        try:
            await job.edit(message_id, render.board, view)
            return
        except discord.HTTPException as error:
            if error.code not in {UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, THREAD_ARCHIVED}:
                raise
    # A new message also wakes an archived thread.
    if not view.ended:
        message_id = await job.send(render.board, view)
        await job.change(actions.board_posted, post.conflict, message_id)


@handlers.post
async def send_news(job: Job, post: model.Announce) -> None:
    await job.send(render.news, post.news)


@handlers.post
async def sweep(job: Job, post: model.Sweep) -> None:
    await job.change(store.remove, post.conflict)

"""/conflict hand, the picker, and the DM that brings it."""

from discord.ext import commands

from bot.cogs.tarot.hand import actions, model, render
from bot.cogs.tarot.views import LockedView
from bot.play.live import Viewer
from bot.ui.message import GONE, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.job import Job, Reach
from bot.wire.request import Request
from rules.errors import Refusal

handlers = Handlers()


@handlers.cog
class Hands(commands.GroupCog, group_name="conflict"):
    @command()
    async def hand(self, request: Request) -> None:
        asker, database = request.asker, request.client.tables.database
        venues = await database.read(lambda db: actions.venues_of(db, asker.user_id))
        if not asker.in_dm:
            here = await request.look(lambda table: table.id)
            venues = [(server, venue) for server, venue in venues if server == here]
            venues = [found for found in venues if found[1].place == asker.place] or venues
        if not venues:
            if not asker.in_dm:
                await request.look(actions.offer_to_take_over, asker.place.channel_id)
            raise Refusal("conflict-no-seat")
        if len(venues) > 1:
            return await request.whisper(render.which_conflict, venues)
        [(table_id, venue)] = venues
        request.at_table(table_id)
        view = await request.look(actions.hand, venue.place.channel_id)
        return await request.whisper(render.hand, view)


@handlers.control
async def my_hand(request: Request, control: model.MyHand) -> None:
    await request.whisper(render.hand, await request.look(actions.hand, control.channel))


@handlers.control
async def switch_actor(request: Request, control: model.SwitchActor) -> None:
    view = await request.look(actions.switch, control.conflict, request.values)
    await request.privately(render.hand, view)


@handlers.control
async def pick_maneuver(request: Request, control: model.PickManeuver) -> None:
    await request.privately(render.hand, await request.change(actions.pick_maneuver, control))


@handlers.control
async def pick_suit(request: Request, control: model.PickSuit) -> None:
    await request.privately(render.hand, await request.change(actions.pick_suit, control))


@handlers.control
async def show_more(request: Request, control: model.ShowMore) -> None:
    await request.privately(render.hand, await request.change(actions.show_more, control))


@handlers.control
async def show_rules(request: Request, control: model.ShowRules) -> None:
    await request.whisper(render.rules)


@handlers.control
async def pick(request: Request, control: model.Pick) -> None:
    view = await request.change(actions.pick, control, request.values)
    await request.privately(render.hand, view)


@handlers.control
async def lock_in(request: Request, control: model.LockIn) -> None:
    await _commit(request, control)


@handlers.control
async def lay(request: Request, control: model.Lay) -> None:
    await _commit(request, control)


async def _commit(request: Request, control: model.LockIn | model.Lay) -> None:
    view, up_to_date = await request.change(actions.lock_in, control)
    if isinstance(view, LockedView):
        # It says where the reveal goes, in case that is held up, until the conflict next changes.
        await request.privately(render.locked, view, control.shown_on)
    else:
        await request.privately(render.hand, view, outdated=not up_to_date)


@handlers.post
async def send_hand(job: Job, post: model.SendHand) -> None:
    user_id = job.lane.id
    view = await job.look(actions.dealt, post.conflict, post.round, user_id)
    if view is None or (reach := await job.dm(render.dealt, view)) is Reach.GONE:
        return
    closed = reach is Reach.CLOSED
    if closed != any(actor.dms_closed for actor in view.board.actors if actor.user_id == user_id):
        await job.change(actions.note_dms, post.conflict, user_id, closed)


@handlers.post
async def tell_removed(job: Job, post: model.TellRemoved) -> None:
    await job.dm(render.removed, post.name, post.venue)


@handlers.live
def draw_hand(viewer: Viewer, live: model.LiveHand) -> Message:
    view = actions.now(viewer.table, live)
    if isinstance(view, LockedView):
        # In the channel, the reveal says as much and has the way to the next hand.
        return render.locked(viewer.words, view) if viewer.table.asker.in_dm else GONE
    outdated = view.picker is not None and view.picker.revision == live.outdated
    return render.hand(viewer.words, view, outdated)

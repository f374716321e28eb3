"""The outbox's part in keeping messages true: editing those that have gone stale."""

import logging
from dataclasses import replace

import discord

from bot.documents import load
from bot.play import live
from bot.play.core.asker import Asker
from bot.play.core.posts import Lane
from bot.play.live import Address, Drawn, Recipient
from bot.ui.message import GONE
from bot.wire import adapter, channel_access
from bot.wire.base import BaseClient
from bot.wire.failures import THREAD_ARCHIVED, is_shut, will_pass
from bot.wire.job import Job
from storage.messages import Row
from storage.posts import Pending

log = logging.getLogger(__name__)


async def redraw(client: BaseClient, lane: Lane, *, shut: bool) -> bool:
    """Edit a channel's stale messages. Returns whether the channel refuses edits."""
    no_post = Pending(0, int(lane.name), lane.key, nonce="", type="", content={}, attempts=0)
    job, where = Job(client, no_post), channel_access.whereabouts(client, lane.id)
    outcomes: list[tuple[Row, Drawn]] = []
    try:
        done: set[int] = set()
        more = True
        while more and (
            found := await job.look(
                client.redrawer.draw_stale, lane.id, where, done, by_token_only=shut
            )
        ):
            row, drawn, more = found
            if (edited := await _edit(job, row, drawn)) is None:
                shut = True
            elif more and live.is_panel(row):
                # Noted at once, so that a panel which changes again need not wait for the other
                # messages.
                await job.note(live.redrawn, [(row, edited)])
            else:
                outcomes.append((row, edited))
                done.add(row.id)
    finally:
        if outcomes:
            await job.note(live.redrawn, outcomes)
        client.delivery.wake(job.lanes)
    return shut


async def _edit(job: Job, row: Row, drawn: Drawn) -> Drawn | None:
    """Edit one message. Returns None if its channel refuses edits just now."""
    if drawn.message is None or drawn.message.digest == row.digest:
        return drawn
    address = Address(row.id, row.channel_id, load(Recipient, row.reader), row.token)
    try:
        if not await _is_as_entitled(job, address.reader.asker):
            return replace(drawn, message=None)
        if drawn.message is GONE:
            await adapter.delete(job.client, address)
        else:
            await job.replace(address, drawn.message)
    except discord.HTTPException as error:
        if will_pass(error) and not (row.token and error.status == 401):
            raise
        log.info("Message %d is out of reach: %s", row.id, error)
        subject = live.subject_of(row)
        replacing = job.client.clean_ups.message.get(type(subject))
        # A message that takes its place wakes an archived thread.
        wakes = replacing and error.code == THREAD_ARCHIVED
        if is_shut(error) and not (row.token or wakes):
            return None
        if replacing:
            await job.change(replacing, subject)
        return replace(drawn, message=None)
    return drawn


async def _is_as_entitled(job: Job, reader: Asker | None) -> bool:
    """Whether a private message's reader is still a GM, if it was drawn for one."""
    house = await job.house()
    if reader is None or not house.makes_gm(reader):
        return True
    server = job.client.get_guild(job.server_id)
    if server is None:
        return False
    member = await server.fetch_member(reader.user_id)
    roles = frozenset([*adapter.role_ids(member), server.id])
    manages = member.guild_permissions.manage_guild
    return house.makes_gm(replace(reader, role_ids=roles, manages_server=manages))

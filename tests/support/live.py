"""Holding every message on the stage to what would be drawn now."""

import contextlib

from bot.demo import simulation
from bot.demo.seen import SeenMessage
from bot.documents import load
from bot.play import live
from bot.play.core.asker import Asker, Place
from bot.ui.controls import Control
from bot.ui.message import GONE
from bot.wire.layout import lay_out
from rules.errors import Refusal
from storage import messages


def all_messages(stage):
    channels = stage.env.backend.messages.values()
    return [SeenMessage(stage.env, message) for channel in channels for message in channel.values()]


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", []))


def control_ids(components):
    return [part["custom_id"] for part in parts(components) if "custom_id" in part]


def wording(components):
    keys = "content", "custom_id", "label", "placeholder"
    return [
        [
            *map(part.get, keys),
            [(o["label"], bool(o.get("default"))) for o in part.get("options", [])],
        ]
        for part in parts(components)
        if any(map(part.get, keys))
    ]


async def untrue(stage, gm_ids=()):
    """A message that is followed must be drawn the same. Any other must offer the same controls."""

    def draw_all(table):
        found = []
        for seen in all_messages(stage):
            message = seen.message
            if row := messages.get(table.db, table.id, message.id):
                subject, reader = live.subject_of(row), load(live.Recipient, row.reader)
            elif subject := _named_by_controls(message):
                reader = _reader(stage, message, gm_ids)
            else:
                continue
            drawn = stage.client.redrawer.draw(table, subject, reader, message.channel_id).message
            found += [(seen, drawn, wording if row else control_ids)] if drawn else []
        return found

    faults = []
    with simulation.as_the_bot(stage.env):
        done = await stage.client.tables.look(stage.server.id, Asker(), draw_all)
    for seen, drawn, read in done.result:
        if drawn is GONE:
            faults.append(f"{seen!r}\nshould be gone")
            continue
        right = read((await lay_out(drawn, pictures=False)).view.to_components())
        if read(seen.message.components) != right:
            faults.append(f"{seen!r}\nshould be {right}")
    return faults


def _named_by_controls(message):
    for custom_id in control_ids(message.components):
        with contextlib.suppress(Refusal):
            if subject := Control.parse(custom_id).shown_on:
                return subject
    return None


def _reader(stage, message, gm_ids):
    readers = [user_id for user_id in stage.locales if message.visible_to(user_id)]
    if not message.is_ephemeral:
        dms = stage.env.backend.channels[message.channel_id].recipient_ids
        return live.Recipient(Asker(dms[0], in_dm=True) if dms else None)
    place = Place(message.channel_id, message.channel_id)
    return live.Recipient(Asker(readers[0], place=place, manages_server=readers[0] in gm_ids))

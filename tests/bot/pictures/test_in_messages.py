"""Pictures come with alt text, and play goes on without them."""

import threading
from unittest.mock import Mock

import discord
import pytest

from bot.demo.cast import choose_play
from bot.pictures import chart
from bot.wire import channel_access


async def one_of_each(stage, alice, bob):
    """A chart, a hand and a reveal."""
    await alice.run("sheet create", name="Astrid")
    await bob.run("sheet create", name="Birger")
    shown = [await alice.run("odds vaesen", dice=4)]
    await alice.run("conflict start", intent="Win")
    await bob.run("conflict join", intent="Win too")
    await alice.run("conflict begin")
    hands = [(person, person.dms[-1]) for person in (alice, bob)]
    shown.append(alice.dms[-1].snapshot())
    for person, hand in hands:
        await choose_play(person, hand, "Defensive")
        await person.tap(hand, "Lock in")
    reveal = stage.messages(alice.channel)[-1]
    assert "narrate" in reveal.text
    return [*shown, reveal]


async def test_each_has_a_picture_that_says_what_it_shows(stage, alice, bob):
    shown = await one_of_each(stage, alice, bob)

    for message, alt in zip(shown, ["Successes", " of ", "Astrid"], strict=True):
        [description], [file] = message.pictures, message.files.values()
        assert alt in description
        assert file.startswith(b"\x89PNG")


async def test_the_table_can_turn_them_off(stage, gm, alice, bob):
    await gm.run("table settings", pictures=False)
    assert [m.pictures for m in await one_of_each(stage, alice, bob)] == [[]] * 3


async def test_a_channel_where_the_bot_may_not_attach_gets_text(stage, alice, bob):
    denied = {stage.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = stage.server.create_text_channel("plain", overwrites=denied)
    shown = await one_of_each(stage, alice.at(plain), bob.at(plain))

    assert [len(message.pictures) for message in shown] == [0, 1, 0]


@pytest.mark.parametrize("fails", [False, True])
async def test_drawing_is_off_the_event_loop_and_cannot_cost_an_answer(
    alice, errors, monkeypatch, fails
):
    threads, draw = [], chart.draw

    def watched(*bars):
        threads.append(threading.current_thread())
        if fails:
            raise MemoryError
        return draw(*bars)

    monkeypatch.setattr(chart, "draw", watched)
    odds = await alice.run("odds vaesen", dice=4)

    assert threads != [threading.main_thread()]
    assert "First roll" in odds.text
    assert (len(odds.pictures), len(errors.take())) == ((0, 1) if fails else (1, 0))


async def test_a_post_to_a_channel_on_another_shard_is_tried_again_as_text(
    stage, alice, bob, monkeypatch
):
    monkeypatch.setattr(channel_access, "cached", lambda client, server_id, channel_id: None)
    edit, refused = discord.PartialMessage.edit, []

    async def without_permission(message, **content):
        if content["attachments"] and message.channel.id == stage.channel.id:
            refused.append(message.id)
            raise discord.Forbidden(Mock(status=403), {"code": 50013})
        return await edit(message, **content)

    monkeypatch.setattr(discord.PartialMessage, "edit", without_permission)
    reveal = (await one_of_each(stage, alice, bob))[-1]
    assert reveal.message.id in refused
    assert reveal.pictures == []

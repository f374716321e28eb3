"""What Discord does and simcord does not. One process serves all of these."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest
import pytest_asyncio
from discord import Permissions

from tests.support.databases import locked
from tests.support.loopback import payloads
from tests.support.loopback.payloads import plain, server_id
from tests.support.loopback.process import running
from tests.support.loopback.rig import Rig
from tests.support.loopback.server import EPHEMERAL, HANG_UP, LoopbackDiscord, eventually
from tests.support.loopback.table import Table
from tests.support.stored import all_posted, events, rows

pytestmark = pytest.mark.asyncio(loop_scope="module")

SERVERS = [server_id(number) for number in range(30)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('real')}/facedown.db"
    async with (
        LoopbackDiscord(SERVERS).serving() as discord,
        running(discord, DATABASE_URL=url, LOG_LEVEL="DEBUG") as bot,
    ):
        yield Rig(discord, bot, url, list(SERVERS))


@pytest.fixture
def rig(shared):
    yield shared
    shared.discord.faults.clear()
    shared.discord.takes_uploads = True
    shared.discord.receipts_name_messages = shared.discord.edits_take_pictures = True
    assert not shared.bot.errors, shared.bot.output


@pytest.fixture
def discord(rig):
    return rig.discord


@pytest_asyncio.fixture(loop_scope="module")
async def table(rig):
    return await rig.table()


def has_picture(message):
    return any(part["type"] == 12 for part in payloads.parts(message["components"]))


async def test_play_on_a_server_without_the_bot_user_cancels_its_deletion(rig, discord, table):
    async def timers():
        posts = await rows(rig.url, "posts")
        return [p for p in posts if (p.table_id, p.type) == (table.server, "privacy-expire")]

    await discord.gateway.dispatch(table.server, "GUILD_DELETE", {"id": str(table.server)})
    async with asyncio.timeout(30):
        while not await timers():
            await asyncio.sleep(0.02)
        await discord.run(table.gm, "party")
        while await timers():
            await asyncio.sleep(0.02)


async def test_a_refused_upload_costs_only_the_picture(rig, discord, table):
    assert has_picture(await discord.run(table.gm, "odds vaesen", dice=5))
    await table.begin()
    discord.takes_uploads = False

    odds = await discord.run(table.gm, "odds vaesen", dice=5)
    assert ("First roll" in plain(odds), has_picture(odds)) == (True, False)
    await table.play_round()
    await table.revealed()
    assert "does not let me upload" in plain(await discord.run(table.gm, "sheet export"))


async def test_an_edit_that_is_refused_its_picture_goes_without(rig, discord, table):
    discord.edits_take_pictures = False
    await table.begin()
    picker = await discord.run(table.alice, "conflict hand")
    assert has_picture(picker)
    async with locked(rig.url):
        slow = await discord.control(table.alice, picker, "Defensive")
        await eventually(lambda: slow.acknowledged_at)
    await rig.served(slow)
    assert ("Lock in" in str(slow.answer), has_picture(slow.answer)) == (True, False)

    await table.play_round()
    await table.revealed()
    assert not any(map(has_picture, table.messages))


async def test_a_board_whose_receipt_does_not_name_it_is_followed(rig, discord, table):
    discord.receipts_name_messages = False
    await table.begin()
    await all_posted(rig.url)

    board = table.board
    await eventually(lambda: "My hand" in payloads.controls(board))
    assert [m for m in table.messages if "Keep my purse" in plain(m)] == [board]


@pytest.mark.parametrize(
    ("command", "options", "needs_posting"),
    [
        ("gm call", {"skill": "force"}, {"deadline": "5m"}),
        ("d10 call", {"skill": "Klettern"}, {"deadline": "5m"}),
        ("party", {}, {"live": True}),
    ],
)
async def test_what_needs_a_later_post_or_edit_is_refused_where_it_could_not_be_made(
    rig, discord, table, command, options, needs_posting
):
    await discord.run(table.gm, "d10 set", values="Kraft 3, Klettern 2 (Kraft)")
    attic = await discord.hide(payloads.new_channel(table.server, "attic"))
    mute = replace(table.gm, bot_may=str(Permissions(view_channel=True).value))
    for gm, lacking in (replace(table.gm, at=attic), "View Channel"), (mute, "Send Messages"):
        refusal = plain(await discord.run(gm, command, **options, **needs_posting))
        assert (lacking in refusal, "Have an admin grant that" in refusal) == (True, True)
        assert not (await discord.run(gm, command, **options))["flags"] & EPHEMERAL
    assert not [p for p in await rows(rig.url, "posts") if p.table_id == table.server]


@pytest.mark.parametrize("way", ["archive", "hide"])
async def test_a_panel_catches_up_when_its_channel_can_be_used_again(rig, discord, table, way):
    made = payloads.thread if way == "archive" else partial(payloads.new_channel, name="attic")
    place, shut = await discord.put(made(table.server)), getattr(discord, way)
    panel = await discord.run(replace(table.gm, at=place), "party", live=True)
    await shut(place)
    if way == "hide":
        discord.exchanges.clear()  # The panel's token has expired. It would need no permission.
    for condition in "angry", "wounded":
        await discord.run(table.alice, "condition take", condition=condition)
    await eventually(lambda: f"Message {panel['id']} is out of reach" in rig.bot.output)
    assert "Angry" not in plain(panel)

    await shut(place, False)
    await eventually(lambda: "Wounded" in plain(panel), seconds=8)


async def test_a_reveal_goes_out_when_the_bot_is_let_back_in(rig, discord, table):
    await table.begin()
    await all_posted(rig.url)
    await discord.hide(payloads.channel(table.server))
    await table.play_round()
    await eventually(
        lambda: f"No permission to post in channel {table.gm.channel}" in rig.bot.output
    )

    await discord.hide(payloads.channel(table.server), hidden=False)
    await table.revealed()
    await eventually(lambda: "Round 2" in plain(table.board))


async def test_so_does_one_whose_refusal_was_still_on_its_way(rig, discord, table):
    await table.begin()
    await all_posted(rig.url)
    fault = discord.fault("POST", table.posting, 403, 50001, until=asyncio.Event())
    await table.play_round()
    await eventually(lambda: fault.hits)

    await discord.put(payloads.channel(table.server))
    await discord.run(table.gm, "party")
    fault.until.set()
    await table.revealed()


async def test_channels_that_the_bot_cannot_view_are_alike_to_no_other(rig, discord, table):
    async def hidden(channels, hidden):
        return [await discord.hide(channel, hidden) for channel in channels]

    category = await discord.hide(payloads.category(table.server))
    channels = [payloads.new_channel(table.server, name, category) for name in ("hall", "cellar")]
    hall, cellar = (replace(table.gm, at=each) for each in await hidden(channels, True))
    await discord.run(hall, "table open", name="Upsala")
    for member, name in (cellar, "Sigrid"), (hall, "Astrid"):
        await discord.run(member, "sheet create", name=name)
        await discord.run(member, "roll", skill="force", character=name, note=f"{name} hides")
    reader = replace(table.bob, at=hall.at)

    told = [
        await discord.run(reader, "log show"),
        await discord.run(reader, "log show", character="Sigrid"),
        await discord.run(reader, "log export"),
        await discord.run(hall, "session end"),
    ]
    for text in map(plain, told):
        assert ("Sigrid" in text, "channels that I cannot view" in text) == (False, True)
    assert "Astrid · 1 roll" in plain(told[-1])

    await hidden(channels, False)
    await discord.run(cellar, "roll", skill="force", character="Sigrid")
    recap = plain(await discord.run(hall, "session end"))
    assert ("Sigrid · 1 roll" in recap, "cannot view" in recap) == (True, False)


async def test_a_label_sent_in_place_of_its_value_is_understood(discord, table):
    await discord.run(table.gm, "vaesen item", name="Crowbar", bonus=1)
    offered = await (await discord.autocomplete(table.gm, "roll", "item", "Cr")).done()
    [choice] = offered["choices"]
    assert choice["name"] != choice["value"]

    await (await table.roll("the cellar door", item=choice["name"])).done()
    assert "the cellar door" in plain(table.messages[-1])
    assert "Crowbar" in plain(table.messages[-1])


async def test_a_name_of_sixty_emoji_fits_a_menu_and_a_list(discord, table):
    name = "🎲" * 60
    await discord.run(table.gm, "macro save", name=name, expression="7d1")
    await (await discord.autocomplete(table.gm, "macro delete", "name", "")).done()
    listed = await discord.run(table.gm, "sheet show")
    *_, menu = [part for part in payloads.parts(listed["components"]) if "options" in part]

    await discord.tap(table.gm, listed, menu["placeholder"], [menu["options"][0]["value"]])
    await eventually(lambda: [m for m in table.messages if name in plain(m)])


@pytest.mark.parametrize("command", ["sheet show", "help"])
async def test_a_menu_is_cleared_after_a_refused_choice(discord, table, command):
    shown = await discord.run(table.gm, command)
    menu = next(part for part in payloads.parts(shown["components"]) if "options" in part)
    before = payloads.controls(shown)

    refusal = await discord.tap(table.gm, shown, menu["placeholder"], ["no longer there"])
    await eventually(lambda: discord.edits[shown["id"]])
    assert (refusal is shown, payloads.controls(shown)) == (False, before)


@pytest.mark.parametrize(("status", "code"), [(403, 20026), (400, 50033), (404, 10003)])
async def test_a_hand_that_cannot_be_sent_for_any_reason_is_announced(discord, table, status, code):
    discord.fault("POST", f"/channels/{table.bob.dm}/messages", status, code, times=float("inf"))
    await table.begin()

    await eventually(
        lambda: [m for m in table.messages if "DM" in plain(m) and f"<@{table.bob.id}>" in plain(m)]
    )


async def test_suggestions_that_come_too_late_are_no_error(rig, discord, table):
    fault = discord.fault("POST", "/callback$", 404, 10062)
    await discord.autocomplete(table.gm, "roll", "skill", "f")
    await eventually(lambda: fault.hits)

    await rig.served(await table.roll())
    assert not rig.bot.errors


async def test_a_threads_own_permissions_decide_on_its_pictures(rig, discord, table):
    only_threads = Permissions(view_channel=True, send_messages_in_threads=True, attach_files=True)
    everyone = {
        "id": str(table.server),
        "name": "@everyone",
        "permissions": str(only_threads.value),
    }
    thread = payloads.thread(table.server)
    role = {"guild_id": str(table.server), "role": everyone}
    await discord.gateway.dispatch(table.server, "GUILD_ROLE_UPDATE", role)
    await discord.gateway.dispatch(table.server, "THREAD_CREATE", thread)
    aside = Table(discord, table.server, at=thread)

    await aside.begin()
    await aside.play_round()
    await aside.revealed()
    await all_posted(rig.url)
    assert any(has_picture(m) for m in aside.messages if plain(m).startswith("Round 1"))


async def test_nothing_is_changed_for_someone_who_can_no_longer_be_told(rig, discord, table):
    fault = discord.fault("POST", "/callback$", 404, 10062, times=float("inf"))
    async with locked(rig.url):
        exchange = await table.roll()
        await eventually(lambda: fault.hits)

    await rig.served(exchange)
    assert await events(rig.url, table, "vaesen.roll") == []


async def start_at(discord, member, **where):
    answer = await discord.run(replace(member, **where), "conflict start", intent="Keep my purse")
    return plain(answer)


async def test_a_conflict_says_what_keeps_the_bot_from_posting(discord, table):
    alice, private = table.alice, payloads.thread(table.server, private=True)
    usual = str(
        Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True).value
    )
    places = {
        "Connect": payloads.voice_channel(table.server),
        "locked": payloads.thread(table.server, locked=True),
        f"Mention <@{payloads.APPLICATION}>": private,
    }
    for cause, place in places.items():
        assert cause in await start_at(discord, alice, at=place, bot_may=usual)
    assert "scope=bot" in await start_at(discord, alice, server=server_id(99))

    await discord.gateway.dispatch(table.server, "THREAD_CREATE", private)
    discord.closed_channels.add(int(private["id"]))  # It was added, and then removed.
    assert "private thread" in await start_at(discord, alice, at=private, bot_may=usual)

    discord.closed_channels.clear()
    await discord.gateway.dispatch(table.server, "THREAD_CREATE", private)
    assert "Keep my purse" in await start_at(discord, alice, at=private, bot_may=usual)


async def test_a_hand_says_why_on_a_lock_screen(discord, table):
    await table.begin()
    picker = await table.dm(table.bob)

    [text] = [text for channel, text, _ in discord.notifications if channel == table.bob.dm]
    await discord.tap(table.bob, picker, "More")
    cards = [option["label"] for option in payloads.control(picker, "Test card")["options"]]
    assert ("Thief" in text, picker["content"]) == (True, "")
    assert [card for card in cards if card in text] == []


@pytest.mark.slow
async def test_a_hand_whose_edit_failed_is_finished_in_the_same_message(discord, table):
    discord.fault("PATCH", f"/channels/{table.bob.dm}/messages/", HANG_UP)
    await table.begin()
    picker = await table.dm(table.bob)

    assert (discord.channels[table.bob.dm], discord.repeats) == ([picker], 1)

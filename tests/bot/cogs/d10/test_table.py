"""Calls, opposed rolls and attacks, and what they tell of an NPC."""

import json
import re

import pytest

from tests.bot.cogs.d10.reading import exported
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.live import untrue


@pytest.fixture
async def hilda(bob):
    await bob.run("sheet create", name="Hilda")
    await bob.run("d10 set", values="Geschick 1, Ausweichen 1 (Geschick), Konstitution 1, Leben 8")
    return bob


def current(stage, answer):
    return next(seen for seen in stage.messages() if seen.message.id == answer.message.id)


async def test_a_call_pings_those_named_and_closes_when_all_have_rolled(
    stage, gm, gunter, hilda, dice
):
    call = await gm.run("d10 call", skill="raufen", target=6, who="gunter, Hilda", note="Tür")
    assert set(call.pinged) == {gunter.id, hilda.id}
    dice.script(7)
    assert "Raufen: 7" in (await gunter.tap(call, "Roll")).followups[0].text
    assert_refused(await gunter.tap(call, "Roll"), "Gunter has already rolled")
    lacks = await hilda.tap(call, "Roll")
    assert_refused(lacks, "Hilda has no skill")
    dice.script(2, 5)
    form = await hilda.tap(lacks, "Roll something else")
    await hilda.submit(form, skill="Geschick", extras=["advantage"])
    shown = current(stage, call)
    assert "Gunter: 7 · Success, +1 against 6\nHilda · Geschick: 5 · Missed" in shown.text
    assert not shown.buttons
    assert await untrue(stage) == []


async def test_after_the_deadline_the_gm_is_told_and_rolls_for_the_absent(stage, gm, gunter, dice):
    call = await gm.run("d10 call", skill="Raufen", who="Gunter", deadline="10m")
    await stage.env.advance_time(11 * 60)
    assert "no roll from Gunter" in stage.messages()[-1].text
    assert_refused(await gunter.tap(call, "Roll"), "Time is up")
    dice.script(4)
    await gm.pick(await gm.tap(call, "Roll"), "Roll for…", "Gunter")
    assert f"Rolled by <@{gm.id}>" in stage.messages()[-1].text
    assert "closed" in current(stage, call).text


@pytest.mark.parametrize("rolls_first", [False, True])
async def test_a_call_does_not_wait_for_a_deleted_character(stage, gm, gunter, hilda, rolls_first):
    call = await gm.run("d10 call", skill="Raufen", who="Gunter, Hilda", deadline="10m")
    if rolls_first:
        await gunter.tap(call, "Roll")
    await hilda.run("sheet delete", character="Hilda")
    if not rolls_first:
        await gunter.tap(current(stage, call), "Roll")
    assert "closed" in current(stage, call).text


async def test_an_opposed_roll_shows_the_higher_total(stage, gunter, hilda, dice):
    dice.script(7)
    contest = await gunter.run("d10 oppose", skill="Raufen", opponent="Hilda", against="Ausweichen")
    assert list(contest.pinged) == [hilda.id]
    assert_refused(await gunter.tap(contest, "Answer"), "Hilda")
    first, second = await hilda.tap(contest, "Answer"), await hilda.tap(contest, "Answer")
    give_in = contest.buttons["Give in"]["custom_id"]
    dice.script(9)
    await hilda.submit(first, skill="Ausweichen")
    assert "Hilda has the higher total, by 2" in current(stage, contest).text
    async with nothing_changes(stage):
        assert_refused(await hilda.use(contest, give_in), "has been answered")
    assert_refused(await hilda.submit(second, skill="Ausweichen"), "has been answered")


async def test_damage_lands_once_and_can_be_entered_again_after_an_undo(
    stage, gm, gunter, hilda, dice
):
    dice.script(7, 3)
    attack = await gunter.run("d10 attack", skill="Raufen", at="Hilda")
    await hilda.submit(await hilda.tap(attack, "Answer"), skill="Ausweichen")
    attack = stage.messages()[-1]
    assert attack.pinged == [gunter.id]
    assert_refused(await hilda.tap(attack, "Damage"), "Gunter")
    first, second = await gunter.tap(attack, "Damage"), await gunter.tap(attack, "Damage")
    dice.script(7)
    for slip in "-3", "−3", "2-5":
        assert_refused(await gunter.submit(await gunter.tap(attack, "Damage"), damage=slip), "1d10")
    await gunter.submit(first, damage="1W10+2")
    told = [seen.text for seen in stage.messages()[-2:]]
    assert "Gunter hits Hilda for 9 damage. (1W10 + 2: 7) Hilda is down." in told[0]
    assert "Dying" in told[1]
    assert_refused(await gunter.submit(second, damage="9"), "no hit")
    await gm.run("undo", character="Hilda")
    await gm.submit(await gm.tap(stage.messages()[-1], "Damage"), damage="3")
    assert (await exported(hilda))["life"] == 5
    assert await untrue(stage, [gm.id]) == []


async def test_a_gm_who_gives_up_for_a_player_is_asked_and_named(stage, gm, gunter, hilda):
    attack = await gunter.run("d10 attack", skill="Einhänder", at="Hilda", second=True)
    question = await gm.tap(attack, "Take it")
    assert "Damage" not in current(stage, attack).buttons
    await gm.tap(question, "Yes, for them")
    told, attack = stage.messages()[-2:]
    assert f"By <@{gm.id}>" in told.text
    for _ in range(2):
        await gunter.submit(await gunter.tap(current(stage, attack), "Damage"), damage="2")
    assert "Damage" not in current(stage, attack).buttons
    assert (await exported(hilda))["life"] == 4


async def test_an_npc_cannot_be_named_before_it_appears(gunter, ork):
    for command, options in {
        "d10 attack": {"skill": "Raufen", "at": "Ork"},
        "d10 oppose": {"skill": "Raufen", "opponent": "Ork"},
        "d10 help": {"ally": "Ork"},
    }.items():
        unknown = {key: "Elf" if value == "Ork" else value for key, value in options.items()}
        hidden, absent = await gunter.run(command, **options), await gunter.run(command, **unknown)
        assert hidden.text == absent.text.replace("Elf", "Ork")


async def test_an_attack_from_the_board(stage, gunter, ork, dice):
    board = await ork.run("fight start", npcs="Ork")
    await gunter.tap(board, "Join")
    form = await gunter.tap(current(stage, board), "Attack")
    dice.script(7)
    attack = await gunter.submit(form, skill="Raufen", at=["Ork"])
    assert list(attack.pinged) == [ork.id]
    [attack] = (await ork.tap(attack, "Take it")).followups
    await gunter.submit(await gunter.tap(attack, "Damage"), damage="30")
    assert attack.text.endswith("Gunter hits Ork for 30 damage. Ork is down.")
    assert (await exported(ork, character="Ork"))["life"] == -7


async def test_two_npcs_with_the_same_totals_look_the_same_to_a_player(stage, gm, gunter, dice):
    async def play(name, values, faces, status):
        channel = stage.server.create_text_channel(name.lower())
        await stage.env.settle()
        master, player = gm.at(channel), gunter.at(channel)
        await master.run("sheet create", name=name, npc=True)
        await master.run("d10 set", values=values, character=name)
        if status:
            await master.run("d10 status", name=status, character=name)
        dice.script(*faces, 9, *faces, *faces)
        await master.run("d10 roll", skill="Keule", character=name, target=5)
        attack = await player.run("d10 attack", skill="Raufen", at=name)
        await master.submit(await master.tap(attack, "Answer"), skill="Keule")
        attack = stage.messages(channel)[-1]
        await player.submit(await player.tap(attack, "Damage"), damage="4")
        call = await master.run("d10 call", skill="Keule", who=name)
        await master.pick(await master.tap(call, "Roll"), "Roll for…", name)
        assert not any(seen.files for seen in stage.messages(channel))
        [file] = (await player.run("log export", format="json")).files.values()
        events = [e | {"at": 0, "channel": 0} for e in json.loads(file)["events"]]
        events = [event for event in events if event["type"] != "d10.boost"]
        texts = [re.sub("Boosts left: .", "", seen.text) for seen in stage.messages(channel)]
        stats = (await player.run("stats")).text
        return json.dumps([texts, events, stats.partition("\n")[2]], indent=1).replace(name, "NPC")

    one = await play("Ork", "Wucht 1, Keule 1 (Wucht), Leben 9", [8], None)
    other = await play("Oger", "Wucht 2, Keule 3 (Wucht), Leben 40", [4, 4, 2, 9, 9, 9], "Müde")
    assert "Keule: 8" in one
    assert one == other


async def test_npc_dice_shows_them(stage, ork, dice):
    await ork.run("table settings", npc_dice=True)
    dice.script(3, 6)
    await ork.run("d10 roll", skill="Keule", character="Ork")
    assert "3 · 6" in stage.messages()[-1].text
    assert [row.event["dice"] for row in await logged(stage) if row.type == "d10.roll"] == [
        [[3], [6]]
    ]


async def test_the_largest_call_and_attack_fit(stage, gm, dice):
    """A message that is too long logs an error, which fails the test."""
    player, skill = stage.person("Dora", locale="de"), "_" * 59 + "a"
    one, other = (f"{n}".ljust(60, "*") for n in range(2))
    for name in one, other:
        await player.run("sheet create", name=name)
        await player.run("d10 attribute", name=skill, value=30, character=name)
    dice.script(*([10] * 30 + [10, 9] * 30) * 6)
    attack = await player.run(
        "d10 attack", skill=skill, second=True, note="*" * 500, character=one, at=other
    )
    await player.submit(await player.tap(attack, "Antworten"), skill=[skill], extras=["advantage"])
    assert "Gleichstand" in current(stage, attack).text
    call = await gm.run("d10 call", skill=skill, who=f"{one}, {other}", note="*" * 500)
    await player.tap(call, "Würfeln")
    assert other in current(stage, call).text

"""/roll at, and attacks from the fight board."""

import pytest

from rules import names
from tests.support.checks import assert_refused, nothing_changes
from tests.support.fights import board, deal, instruct, more, stored
from tests.support.vaesen import events, exported

THUGS = "Thug x2: Physique 1, Toughness 3, Club (Close Combat +1, damage 2), Coat (protection 1)"


@pytest.fixture
async def fight(stage, astrid, gm, dice):
    """Astrid is first, with 3 dice for her sabre. A thug has 2 for his club, and 1 to react.

    The GM is asked for each step of an NPC's.
    """
    await astrid.run("vaesen item", name="Sabre", bonus=1, skills="Close Combat", damage=2)
    await gm.run("gm cast", lines=THUGS)
    deal(dice, 1, 2)
    await gm.run("fight start", npcs="Astrid, Thug")
    await instruct(gm)
    return board(stage)


async def swing(astrid, dice, *faces, at="Thug 1"):
    dice.script(*faces)
    return await astrid.run("roll", skill="close_combat", at=at)


async def clubbed(gm, dice, *faces):
    dice.script(*faces)
    return await gm.run("roll", skill="close_combat", character="Thug 1", at="Astrid")


def moved(answer):
    """The attack, sent again to ping whoever is next."""
    assert answer.result.response is None
    return answer.followups[-1]


async def toughness(gm, kind="physical", name="Thug 1"):
    return (await exported(gm, character=name))["toughness"][kind]["left"]


async def test_a_dodge_an_extra_success_and_armour_each_count(stage, fight, astrid, gm, dice):
    attack = await swing(astrid, dice, 6, 6, 6)
    assert_refused(await astrid.tap(attack, "Dodge"), "only a GM")
    dice.script(6)
    attack = moved(await gm.tap(attack, "Dodge"))
    unstruck = attack.snapshot()
    dice.script(6)
    await astrid.tap(attack, "Strike")

    for step in "Sabre 1 = 3 dice", "Dodge · 1 success", "2 + 1 extra = 3", "stops 1", "2 harm":
        assert step in attack.text
    assert_refused(await astrid.tap(unstruck, "Strike"), "moved on")
    assert await toughness(gm) == 1
    assert [roll.event["purpose"] for roll in await events(stage, "vaesen.roll")] == [
        "attack",
        "dodge",
        "armour",
    ]
    await gm.run("undo", character="Thug 1")
    assert await toughness(gm) == 3
    assert "taken back" in attack.text


async def test_from_the_board_a_picker_chooses_the_weapon_and_is_remembered(
    stage, fight, astrid, gm, dice
):
    aim = await astrid.tap(fight, "Attack")
    assert aim.private
    assert "Sabre" in aim.text
    await astrid.pick(aim, "Weapon", "Unarmed")
    picker = aim.snapshot()
    dice.script(1, 1)
    missed, _ = (await astrid.tap(aim, "Thug 2")).followups
    assert aim.deleted
    assert "Force 0 = 2 dice" in missed.text
    assert "Dodge" not in missed.buttons
    assert_refused(await astrid.tap(picker, "Thug 2"), "rolled already")
    again = await astrid.tap(board(stage), "Attack")
    assert "Unarmed" in again.text
    assert list(again.buttons) == ["Thug 2", "Thug 1"]

    dice.script(1, 1)
    await gm.run("roll", skill="close_combat", character="Thug 2", at="Astrid")
    dice.script(6, 1)
    (attack,) = (await gm.tap(await gm.tap(board(stage), "Attack"), "Astrid")).followups
    assert attack.pinged == [astrid.id]
    await astrid.tap(attack, "Take it")
    await astrid.tap(attack, "Take: Exhausted + Wounded")
    assert (await exported(astrid))["conditions"] == ["exhausted", "wounded"]


async def test_each_side_may_push_until_the_blow_lands(fight, astrid, gm, dice):
    attack = await clubbed(gm, dice, 6, 1)
    dice.script(1, 1)
    await astrid.tap(attack, "Parry")
    assert list(attack.buttons) == ["Take it", "View"]
    dice.script(6, 1)
    await astrid.pick(attack, "Push (Astrid)", "Push: Battered")
    assert "Parried" in attack.text

    attack = await swing(astrid, dice, 1, 1)
    dice.script(6, 1)
    attack = moved(await astrid.tap(attack, "Push: Wounded"))
    dice.script(1)
    await gm.tap(attack, "Take it")
    assert await toughness(gm) == 1
    assert_refused(await astrid.run("push"), "already been pushed")

    attack = await clubbed(gm, dice, 6)
    dice.script(1)
    await astrid.tap(attack, "Dodge")
    await astrid.tap(attack, "Take it")
    assert_refused(await astrid.run("push"))
    assert (await exported(astrid))["broken"] == ["physical"]


async def test_a_late_take_it_does_not_accept_a_harder_blow(fight, astrid, gm, dice):
    attack = await swing(astrid, dice, 6, 1, 1)
    before = attack.snapshot()
    dice.script(6, 6, 6, 1)
    await astrid.pick(attack, "Push (Astrid)", "Push: Wounded · Advantage +2")
    assert_refused(await gm.tap(before, "Take it"), "moved on")


async def test_extra_successes_swap_cards_or_make_the_harm_mental(stage, fight, astrid, gm, dice):
    attack = await swing(astrid, dice, 6, 6, 6)
    attack = moved(await gm.tap(attack, "Take it"))
    await astrid.pick(attack, "Buy something else", "Swap cards", "Make the harm mental")
    [before] = await stored(stage)
    dice.script(1)
    asked = await gm.tap(attack, "Strike")
    assert "Strike: Swap cards, Make the harm mental" in asked.text
    await gm.tap(asked, "Do it for them")

    assert (await toughness(gm), await toughness(gm, "mental")) == (3, 1)
    [after] = await stored(stage)
    assert [card.holders for card in after.cards] == [card.holders for card in before.cards][::-1]

    await gm.pick(
        await gm.pick(await more(gm, "Swap"), "Pick a character", "Astrid"),
        "Pick a character",
        "Thug 1",
    )
    [back] = await stored(stage)
    assert [card.holders for card in back.cards] == [card.holders for card in before.cards]


async def test_a_players_armour_is_rolled_in_the_open_and_hinders_a_dodge(fight, astrid, gm, dice):
    await astrid.run("vaesen item", name="Mail", bonus=-1, protection=3)
    attack = await clubbed(gm, dice, 6, 1)
    dice.script(1)
    await astrid.tap(attack, "Dodge")
    dice.script(6, 6, 6)
    await astrid.tap(attack, "Take it")
    for step in "− Mail 1 = 1 die", "Armour stops 2 · 🎲 6 6 6", "0 harm":
        assert step in attack.text
    assert (await exported(astrid))["conditions"] == []


async def test_a_reaction_asks_about_talents_and_stays_on_one_message(
    stage, fight, astrid, gm, dice
):
    await astrid.run("vaesen item", name="Nimble", skills="Agility", kind="talent")
    attack, shown = await clubbed(gm, dice, 6, 1), len(stage.messages())
    draft = await astrid.tap(attack, "Dodge")
    await astrid.pick(draft, "Talents and gear", "Nimble")
    dice.script(1, 1, 6)
    await astrid.tap(draft, "Roll")
    assert "Dodged" in attack.text
    assert len(stage.messages()) == shown


async def test_it_works_outside_a_fight_and_ends_when_its_target_is_deleted(astrid, birger, dice):
    dice.script(6, 1)
    attack = await astrid.run("roll", skill="force", at="Birger")
    await birger.tap(attack, "Take it")
    await birger.tap(attack, "Take: Battered")
    assert "Unarmed" in attack.text
    assert (await exported(birger))["conditions"] == ["battered"]

    dice.script(6, 1)
    attack = await astrid.run("roll", skill="force", at="Birger")
    await birger.run("sheet delete")
    assert (attack.buttons, attack.menus) == ({}, {})


async def test_a_fight_counts_an_injurys_rounds_and_tells_the_gm(stage, fight, astrid, gm, dice):
    dice.script(5, 5, 1)
    await gm.run("gm harm", character="Astrid", amount=4)
    assert "1 round left" in board(stage).text
    for _ in range(2):
        await gm.tap(board(stage), "Next")
    [told] = [seen for seen in stage.messages() if "Time has run out for Astrid" in seen.text]
    assert f"<@{gm.id}>" in told.text
    for _ in "the round", "the harm":
        await gm.run("undo", character="Astrid")
    sheet = await exported(astrid)
    assert (sheet["conditions"], sheet["broken"], sheet["injuries"]) == ([], [], [])


async def test_a_bad_attack_is_refused(stage, astrid, birger, troll):
    async with nothing_changes(stage):
        for options, cause in [
            ({"at": "Astrid"}, "both sides"),
            ({"at": "Troll"}, "No character here"),
            ({"at": "Birger", "visibility": "blind"}, "An attack is public"),
        ]:
            assert_refused(await astrid.run("roll", skill="force", **options), cause)


async def test_the_fullest_attack_and_call_fit_a_message(stage, alice, bob, gm, dice):
    names = [f"{'*_' * 29}{number:02}" for number in range(20)]
    for person, name in (alice, names[0]), (bob, names[1]):
        await person.run("sheet create", name=name)
        await person.run("vaesen set", values="Physique 30, Force 30")
    for name in names[2:]:
        await gm.run("sheet create", name=name)
    call = await gm.run("gm call", skill="force", who=",".join(names), stakes="*" * 500)
    assert len(call.pinged) == 3

    dice.script(*[6] * 50, *[1] * 50)
    attack = await alice.run("roll", skill="force", bonus=40, at=names[1], note="*" * 500)
    dice.script(*[1] * 60, *[6] * 50, *[1] * 60)
    await bob.tap(attack, "Parry")
    for person in alice, bob:
        attack = stage.messages()[-1]
        await person.pick(attack, next(iter(attack.menus)), "Push: Wounded")
    await alice.tap(stage.messages()[-1], "Strike")
    assert "100 harm" in stage.messages()[-1].text


@pytest.mark.parametrize(("first", "second"), [((1, 1, 1), (6, 1, 1)), ((6, 1, 1), (6, 1))])
async def test_the_target_is_pinged_once_however_the_hit_comes(
    stage, fight, astrid, gm, dice, first, second
):
    attack = await swing(astrid, dice, *first)
    pinged = [*attack.pinged]
    dice.script(*second)
    if attack.menus:
        answer = await astrid.pick(
            attack, "Push (Astrid)", next(iter(attack.choices("Push (Astrid)")))
        )
    else:
        answer = await astrid.tap(attack, "Push: Exhausted")
    assert [*pinged, *(who for seen in answer.followups for who in seen.pinged)] == [gm.id]


def summoned(answer):
    return [who for seen in answer.followups for who in seen.pinged]


async def test_each_step_brings_the_attack_down_to_whoever_must_tap_next(
    stage, fight, astrid, gm, dice
):
    attack = await clubbed(gm, dice, 6, 6)
    attack = moved(await astrid.tap(attack, "Take it"))
    assert attack.pinged == [gm.id]
    await gm.pick(attack, "Buy something else", "Something narrated")
    attack = moved(await gm.tap(attack, "Strike"))
    assert (attack.pinged, stage.messages()[-1].message) == ([astrid.id], attack.message)
    [shown] = (await astrid.tap(attack, "Take: Exhausted + Wounded")).followups
    assert (shown.pinged, "Now: Astrid" in shown.text) == ([], True)
    assert sum(" attacks " in seen.text for seen in stage.messages()) == 1


async def test_a_tap_that_crosses_the_attacks_move_still_counts(stage, fight, astrid, gm, dice):
    attack = await swing(astrid, dice, 6, 6, 1)
    old = attack.snapshot()
    await gm.tap(attack, "Take it")
    dice.script(6)
    await astrid.pick(old, "Push (Astrid)", "Push: Wounded")
    assert "2 extra to spend" in stage.messages()[-1].text


async def test_a_push_past_a_dodge_pings_the_target_and_a_draft_the_attacker(astrid, birger, dice):
    await birger.run("vaesen item", name="Nimble", skills="Agility")
    dice.script(6, 1)
    attack = await astrid.run("roll", skill="force", at="Birger")
    dice.script(6, 1)
    await birger.tap(await birger.tap(attack, "Dodge"), "Roll")
    dice.script(6)
    assert summoned(await astrid.tap(attack, "Push: Wounded")) == [birger.id]

    dice.script(6, 6)
    attack = await astrid.run("roll", skill="force", bonus=1, at="Birger")
    dice.script(1, 1)
    await birger.tap(await birger.tap(attack, "Dodge"), "Roll")
    assert summoned(await birger.tap(attack, "Take it")) == [astrid.id]


async def test_an_attack_with_no_weapon_is_named_for_its_skill(astrid, gm):
    await gm.run("gm cast", lines="Nix: Might 8, Magic 9, Manipulation 5")
    for skill in "Magic", "Manipulation":
        attack = await gm.run("roll", skill=skill, character="Nix", at="Astrid")
        assert f"Nix attacks Astrid · {skill}" in attack.text


async def test_a_word_that_several_names_share_says_so(fight, astrid, gm):
    for answer in (
        await astrid.run("roll", skill="force", at="thug"),
        await gm.run("gm harm", character="thug", amount=1),
    ):
        assert_refused(answer, "such as Thug 1 and Thug 2")


async def test_a_shared_word_tells_of_no_npc_that_has_yet_to_appear(astrid, gm):
    await gm.run("gm cast", lines=THUGS)
    for answer in (
        await astrid.run("roll", skill="force", at="thug"),
        await astrid.run("sheet show", character="thug"),
    ):
        assert_refused(answer, "No character here")


async def test_a_blank_npc_who_drops_is_down_on_the_board(stage, gm):
    await gm.run("sheet create", name="Priest", npc=True)
    await gm.run("fight start", npcs="Priest")
    await gm.run("gm harm", character="Priest", amount=4)
    assert "Priest (down)" in board(stage).text


async def test_the_gm_is_told_that_a_creature_has_no_track_to_tick(gm):
    await gm.run("gm cast", lines="Troll: Might 5")
    told = await gm.run("gm harm", character="Troll", amount=2)
    assert told.private
    assert "no track to tick" in told.text


async def test_undo_in_a_fight_asks_before_the_cast_goes_and_offers_the_harm_first(
    stage, fight, astrid, gm, dice
):
    assert "Is this the change" in (await gm.run("undo")).text
    assert "Thug 1, Thug 2" in board(stage).text

    await astrid.tap(await clubbed(gm, dice, 6, 1), "Take it")
    assert [*(await gm.run("undo")).buttons][:2] == ["Undo for Astrid", "Undo for Thug 1"]


@pytest.mark.parametrize("in_a_fight", [False, True])
async def test_an_npc_is_answered_for_by_todays_gm(stage, astrid, gm, dice, in_a_fight):
    carl, dora = stage.person("Carl"), stage.person("Dora")
    await gm.run("gm cast", lines="Brute: Physique 2, Toughness 3")
    for each in carl, dora:
        await gm.run("table gm", user=each.member)
    await dora.run("roll", skill="force", character="Brute")
    if in_a_fight:
        await dora.run("fight start", npcs="Astrid, Brute")
        await instruct(dora)
    dice.script(6, 1)
    attack = await astrid.run("roll", skill="force", at="Brute")
    assert attack.pinged == [dora.id if in_a_fight else carl.id]


async def test_a_gms_command_that_leaves_a_strike_pings_the_attacker(astrid, birger, gm, dice):
    dice.script(6, 1, 1)
    attack = await astrid.run("roll", skill="force", at="Birger", bonus=1)
    await birger.run("vaesen set", values="Physique 1")
    dice.script(6)  # With no die left to push, he is not waited for.
    await birger.tap(attack, "Dodge")
    dice.script(6, 6)
    pushed = await gm.run("push", character="Astrid", condition="Exhausted")
    assert [*pushed.pinged, *summoned(pushed)] == [astrid.id]

    await gm.run("gm broken", character="Birger", kind="physical")
    dice.script(6, 6)
    attack = await gm.run("roll", skill="force", at="Birger", character="Astrid", bonus=1)
    assert [*attack.pinged, *summoned(attack)] == [astrid.id]


async def test_a_talent_adds_its_damage_to_attacks_with_its_skill(fight, astrid, gm, dice):
    await astrid.run("vaesen set", values="Fencer (talent, Close Combat, damage +1)")
    await astrid.run("vaesen item", name="Sniper", kind="talent", skills="Ranged Combat", damage=2)
    attack = await swing(astrid, dice, 6, 1, 1)
    dice.script(1)
    await gm.tap(attack, "Take it")
    assert "Damage 3" in attack.text
    assert list((await astrid.tap(board(astrid.stage), "Attack")).choices("Weapon")) == [
        "Sabre",
        "Unarmed",
    ]


async def test_names_too_long_for_a_menus_value_can_be_picked(stage, fight, astrid, gm, dice):
    weapon, aid, foe = (each * 60 for each in "🗡🍀👹")
    await astrid.run("vaesen item", name=weapon, bonus=2, skills="Force", damage=3)
    await astrid.run("vaesen item", name=aid, bonus=4, skills="Force")
    await gm.run("sheet create", name=foe, npc=True)
    form = await more(gm, "Add")
    await gm.submit(form, picked=[names.id_of(foe)])
    aim = await astrid.tap(board(stage), "Attack")
    for menu, place in (0, 1), (1, 0):
        placeholder = list(aim.menus)[menu]
        await astrid.pick(aim, placeholder, list(aim.choices(placeholder))[place])

    assert "= 8 dice" in aim.text
    assert foe[:10] in board(stage).text

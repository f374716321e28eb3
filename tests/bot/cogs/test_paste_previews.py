"""A paste is read as it was meant, or shown for a tap on Save, or refused with its cause."""

import json

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import create

TROLL = "1 new NPC\nTroll: Might 9"


@pytest.fixture
async def astrid(alice):
    return await create(alice, "Astrid", "Physique 2")


async def paste_cast(gm, text):
    return await gm.submit(await gm.run("gm cast"), lines=text)


async def sheet(person, game):
    (content,) = (await person.run("sheet export")).files.values()
    return json.loads(content)[game]


async def test_a_clear_cast_is_made_at_once(gm):
    for text, made in {
        "Troll\nMight 9\nScales: Protection 8": f"{TROLL}, Scales (Gear; protection 8)",
        "Troll:\nCHARACTERISTICS\nMight 9": TROLL,
        "Troll: CHARACTERISTICS Might 9 CONDITIONS ☐ Gone": f"{TROLL}, Track (Gone)",
        "NPC: Troll\nMIGHT\n9": TROLL,
        "**Troll**\nMight 9\n**Conditions**\n- [ ] Cross (−2 dice)\n- [ ] Gone": "(Cross −2, Gone)",
        "Olof\nTålighet: Fysisk 2 / Mental 1": "Physical toughness 2, Mental toughness 1",
        "NPCs Troll: Might 9": TROLL,
        "Troll\nMight 9\nCONDITIONS\n☐ Cross (−2)\n☐ Broken": f"{TROLL}, Track (Cross −2, Broken)",
        "Troll\nMacht 9\nZustände\n1. Wild +2, schlägt zu\n2. Fort": "(Wild, schlägt zu +2, Fort)",
        "Troll\nKraft 9\nSkräckvärde 2\nSTRID\nKlo: Kraft, skada 2": "Klo (Gear: Might; damage 2)",
        "Troll: Might 9\nAttack|Damage\nFist|2\nTail|1": "Fist (Gear; damage 2), Tail (Gear; d",
        "Myling: Kraft 8, Magi 9": "Myling: Might 8, Magic 9",
        "Myling: Kraft 8, Trolldom 9": "Myling: Might 8, Magic 9",
        "Knecht: Physis 4, Kraft 2": "Physique 4, Force 2",
        "Knecht: Körperliche Belastbarkeit 2, Vermögen 3": "Physical toughness 2, Vermögen 3",
        "Olof: Logic 3, Writing utensils": "Logic 3, Writing utensils (Gear)",
        "Troll\nMight 9\nPriest: Logic 3": "2 new NPCs",
        "Thug: Physique 4\nGuard: Armour 2, Physique 3": "2 new NPCs",
    }.items():
        assert made in (await paste_cast(gm, text)).text, text
        await gm.run("undo")


async def test_a_cast_in_doubt_is_shown_and_nothing_is_stored(stage, gm, astrid):
    for text, shown in {
        "Olof\nPhysique 2\nMind:\nLogic 3": "Mind: Logic 3\nI had to guess at: Mind",
        "Nix: Might 8\nSpells: Magic 7": "guess at: Spells",
        "Troll\nMight 9\nEnraged: Might 12": "guess at: Enraged",
        "Olof: Logic 3 Rope Priest: Logic 3": "guess at: Rope Priest",
        "Chapter 2:\nTroll\nMight 9": "guess at: Chapter 2",
        "THE MILL Olof: Physique 4": "guess at: THE MILL Olof",
        "Troll:\nCOMBAT VALUES\nMight 9": "Troll: Might 9\nLeft out: COMBAT VALUES",
        "Olof: Logic 2\nA tall man": "guess at: A tall man",
        "Olof (19): Logic 3": "guess at: Olof (19)",
        "Myling: Kraft 8": "Myling: Might 8\nI had to guess at: Kraft 8",
        "Thug: Physique 4\nClub: Close Combat +1": "Club +1 (Gear: Close Combat)",
        "Troll: Might 9\nConditions\n☒ Cross\n☐ Gone": "guess at: ☒ Cross",
    }.items():
        asked = await paste_cast(gm, text)
        assert shown in asked.text, text
        assert list(asked.buttons) == ["Save", "Try again"]
    assert_refused(await gm.run("party", npcs=True))


async def test_save_makes_the_cast_once_and_try_again_brings_its_text_back(gm):
    asked = await gm.run("gm cast", lines="Myling: Kraft 8")
    assert asked.private
    assert "Myling: Kraft 8" in str((await gm.tap(asked, "Try again")).result.modal)
    old = asked.snapshot()
    assert "1 new NPC\nMyling: Might 8" in (await gm.tap(asked, "Save")).text
    assert_refused(await gm.tap(old, "Save"))


async def test_values_in_doubt_are_set_only_by_save(gm, astrid):
    await astrid.run("vaesen set", values="Logic 2, Experience 3")
    before = await sheet(astrid, "vaesen")
    for values, shown in {
        "Experience +2": "Experience 2\nBefore: Experience 3",
        "Birger: Logic 4": "Left out: Birger",
        "Doctor, Logic 4": "guess at: Doctor",
        "Logic 4, Thanks!": "guess at: Thanks!",
        "Logic 4, is that right?": "guess at: is that right?",
        "Gear: Rope, Tack så mycket": "guess at: Tack så mycket",
        "Physique: three": "guess at: three",
        "Logic 4, Force three": "guess at: Force three",
        "Logic 4 Equipment: Rope Lantern": "guess at: Rope Lantern",
        "Fencer (Close Combat, damage +1)": "Fencer (Talent: Close Combat; damage +1)",
        "Logic 4 Conditions ☐ Angry ☐ Broken": "Left out: Angry · Broken",
        "Logic 4, Lockpicks: Stealth +2": "Lockpicks +2 (Gear: Stealth)",
    }.items():
        asked = await astrid.run("vaesen set", values=values)
        assert asked.private
        assert shown in asked.text, values
    assert await sheet(astrid, "vaesen") == before
    await astrid.tap(asked, "Save")
    assert (await sheet(astrid, "vaesen"))["attributes"]["logic"] == 4


async def test_clear_values_are_set_at_once(astrid):
    for values, told in {
        "Writing utensils": "Writing utensils (Gear)",
        "Astrid Logic 4 Empathy 2": "Logic 4, Empathy 2",
        "Logic 3, Talents: Sixth Sense, Personal gear: none": "Logic 3, Sixth Sense (Talent).",
        "Fencer (Talent: Close Combat; damage +1)": "Fencer (Talent: Close Combat; damage +1)",
        "Sabre: Close Combat +2, damage 2": "Sabre +2 (Gear: Close Combat; damage 2)",
        "Kraft 2": "Force 2",
    }.items():
        answer = await astrid.run("vaesen set", values=values)
        assert told in answer.text
        assert not answer.buttons


async def test_a_form_of_values_is_saved_from_its_preview(astrid):
    page = await astrid.run("sheet show")
    asked = await astrid.submit(await astrid.tap(page, "Edit values"), more="Rope\nPICKS")
    assert "guess at: Rope · PICKS" in asked.text
    await astrid.tap(asked, "Save")
    assert [item["name"] for item in (await sheet(astrid, "vaesen"))["items"]] == ["Rope", "PICKS"]


async def test_a_refusal_names_the_cause_and_suggests_only_what_is_near(stage, astrid):
    async with nothing_changes(stage):
        for values, cause in {
            "Toughnes 2": "Did you mean Toughness?",
            "Mental toughnes 2": "Did you mean Mental toughness?",
            "Resorces 2": "Did you mean Resources?",
            "Logic 2, Vigilanse": "Did you mean Vigilance?",
            "Rörlihet 2": "Did you mean Rörlighet?",
            "Logic 2, Background: Poor": "no place for “Background”",
            "Equipment: Candles 3": "Gear has no count",
            "Gear: 2 knives": "Gear has no count",
        }.items():
            assert_refused(await astrid.run("vaesen set", values=values), cause)
        for values in "Height 42", "Gold 3":
            assert "Did you mean" not in (await astrid.run("vaesen set", values=values)).text


@pytest.fixture
async def gunter(alice):
    await alice.run("sheet create", name="Gunter")
    return alice


async def traits(person):
    found = (await sheet(person, "d10"))["traits"]
    return [f"{t['kind']} {name}" + " -" * t["disadvantage"] for name, t in found.items()]


@pytest.mark.parametrize(
    ("values", "meant"),
    [
        (
            "Stunts - Finte - Harter Hund Aspekte - Adlig",
            ["stunt Finte", "stunt Harter Hund", "aspect Adlig"],
        ),
        ("Stunts: Finte, Nachteile: Einäugig", ["stunt Finte", "aspect Einäugig -"]),
        ("Aspekt 1: Trauma, Aspekt 2: Stur, Nachteil", ["aspect Trauma", "aspect Stur -"]),
        ("Fördelar • Rik Nackdelar • Enögd", ["aspect Rik", "aspect Enögd -"]),
        ("Stunts: none, Negative aspects: Proud", ["aspect Proud -"]),
        (
            "Stunts und Aspekte: Finte (Stunt), Stur (Aspekt, Nachteil)",
            ["stunt Finte", "aspect Stur -"],
        ),
    ],
)
async def test_stunts_and_aspects_go_by_their_headings(gunter, values, meant):
    await gunter.run("d10 set", values=values)
    assert await traits(gunter) == meant


async def test_a_d10_form_passes_over_the_characters_name(gunter):
    form = await gunter.run("d10 set")
    await gunter.submit(form, attributes="Gunter\nMut 2", stunts="Gunter\nFinte\nNachteile:\nStur")
    assert list((await sheet(gunter, "d10"))["attributes"]) == ["Mut"]
    assert await traits(gunter) == ["stunt Finte", "aspect Stur -"]


async def test_d10_values_in_doubt_are_set_only_by_save(gunter):
    await gunter.run("d10 set", values="Nahkampf 2, Leben 12")
    before = await sheet(gunter, "d10")
    for values, shown in {
        "Stunts: Finte Parade": "Stunt Finte Parade",
        "Stunts: Finte, Macken: Stur": "guess at: Macken: Stur",
        "Stunts: Finte, Plan 9": "guess at: Plan 9",
        "Aspekte: Adlig, -Stur": "guess at: Stur",
        "Kampfwerte Mut 2 Witz 3": "guess at: Kampfwerte Mut 2",
        "Meine Werte Mut 2": "guess at: Meine Werte Mut 2",
        "Stunts: Finte, Danke!": "guess at: Danke!",
        "Vorteile/Nachteile: Adlig, Stur": "guess at: Adlig",
        "Kampf: Raufen 2": "Left out: Kampf",
        "Name: Ulf, Mut 2": "Left out: Ulf",
        "Alter 25": "guess at: Alter 25",
        "Nahkamf 3": "guess at: Nahkamf 3",
        "Nahkampf +1": "Nahkampf 2 → 1",
        "Leben +3": "12/12 → 3/3",
    }.items():
        asked = await gunter.run("d10 set", values=values)
        assert shown in asked.text, values
        assert list(asked.buttons) == ["Save", "Cancel"]
    assert_refused(await gunter.run("d10 set", values="Ausrüstung: Pfeile 20"), "no place")
    assert await sheet(gunter, "d10") == before

    form = await gunter.run("d10 set")
    asked = await gunter.submit(form, attributes="Ulf der Starke\nMut 3", life="12")
    assert "Nahkampf 2 removed" in asked.text
    await gunter.tap(asked, "Save")
    assert list((await sheet(gunter, "d10"))["attributes"]) == ["Mut"]

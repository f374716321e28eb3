"""/gm cast, and NPCs and creatures on the sheet."""

import pytest

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import exported

THUGS = "Thug x3: Physique 4, Close Combat 2, Toughness 2/1, Club (Close Combat +1, damage 1)"
NIX = (
    "The Nix: Might 8, Body Control 6, Magic 9, Manipulation 5, Fear 2/1, "
    "Claws (Might, damage 2), Track (Enraged +1, Limping -1, Gone)"
)


async def test_one_command_makes_copies_and_a_creature(stage, gm):
    made = await gm.run("gm cast", lines=f"{THUGS}; {NIX}")
    assert made.private
    assert "4 new NPCs\nThug 1–3: Physique 4, Close Combat 2, Physical toughness 2" in made.text
    thug, nix = await exported(gm, character="Thug 3"), await exported(gm, character="The Nix")
    assert thug["toughness"] == {"physical": {"left": 2, "max": 2}, "mental": {"left": 1, "max": 1}}
    assert [(it["name"], it["bonus"], it["damage"]) for it in thug["items"]] == [("Club", 1, 1)]
    assert nix["creature"] == {
        "might": 8,
        "body_control": 6,
        "magic": 9,
        "manipulation": 5,
        "fear": [2, 1],
        "track": [
            {"name": "Enraged", "modifier": 1},
            {"name": "Limping", "modifier": -1},
            {"name": "Gone", "modifier": 0},
        ],
        "ticked": 0,
    }
    assert stage.messages() == []


async def test_one_bad_line_refuses_all_and_the_text_comes_back(stage, gm, astrid):
    async with nothing_changes(stage):
        for line, cause in {
            "Priest: Logik 3, Vigilanse 1": "Did you mean Vigilance?",
            "Priest: Logic 31": "Logic cannot be 31",
            "Astrid: Logic 3": "Astrid",
            "Thug 2: Logic 3": "Thug 2",
            "Priest x0: Logic 3": "from 1 to 30",
            "Priest: Fear 2": "Only a creature",
            "Wolf: Might 4, Stealth 2": "Leave out Stealth",
            "Priest Logic 3": "Priest Logic",
        }.items():
            refused = await gm.run("gm cast", lines=f"{THUGS}; {line}")
            assert_refused(refused, f"Line 2, “{line}”", cause)
        assert_refused(await gm.run("gm cast", lines=f"{THUGS}; Rat x28: Force 1"), "1 to 30")
        assert_refused(await astrid.run("gm cast"), "Only a GM")

    form = await gm.tap(refused, "Try again")
    assert f"{THUGS}; {line}" in str(form.result.modal)
    assert "4 new NPCs" in (await gm.submit(form, lines=f"{THUGS}\nPriest: Logic 3")).text


async def test_a_row_that_may_be_gear_or_a_name_is_refused_and_the_text_comes_back(gm):
    typed = "Thug: Physique 4; Equipment:; Knife; Priest; Logic 3"
    refused = await gm.run("gm cast", lines=typed)
    assert_refused(refused, "whether “Priest” ends the list")
    assert typed in str((await gm.tap(refused, "Try again")).result.modal)


async def test_a_name_that_is_repeated_is_refused_as_such(gm):
    refused = await gm.run("gm cast", lines="Wolf: Logic 2; wolf: Logic 3")
    assert_refused(refused, "wolf is in this cast twice")


async def test_a_cast_comes_back_whatever_refused_it(gm, monkeypatch):
    monkeypatch.setattr("bot.play.sheets.room.MAX_A_TABLE", 1)
    refused = await gm.run("gm cast", lines="Thug x2: Physique 4")
    assert_refused(refused, "A table can have")
    assert "Thug x2" in str((await gm.tap(refused, "Try again")).result.modal)


async def test_a_creatures_sheet_shows_its_track_and_rolls_its_pools(gm):
    await gm.submit(await gm.run("gm cast"), lines=NIX)
    sheet = await gm.run("sheet show", character="The Nix")
    assert "Unhurt\n☐ Enraged +1\n☐ Limping −1\n☐ Gone\nMight 8, Body Control 6" in sheet.text
    assert list(sheet.choices("Roll a skill")) == ["Might", "Body Control", "Magic", "Manipulation"]

    form = await gm.tap(sheet, "Edit values")
    await gm.run("vaesen set", values="Magic 3", character="The Nix")
    pools = "Might 7\nBody Control 6\nMagic 9\nManipulation 5\nFear 2/1"
    await gm.submit(form, pools=pools, track="Wary\nGone")
    creature = (await exported(gm, character="The Nix"))["creature"]
    assert (creature["might"], creature["magic"], len(creature["track"])) == (7, 3, 2)


async def test_only_the_gear_that_fits_a_creatures_pool_is_suggested(gm):
    await gm.run("gm cast", lines="Nix: Might 8, Magic 9, Claws (Might +1), Fiddle (Magic +2)")
    assert await gm.suggestions("roll", "item", skill="magic", character="Nix") == ["Fiddle (+2)"]


async def test_harm_shows_on_the_sheet_and_a_double_tap_gives_back_one_point(gm):
    await gm.run("gm cast", lines=f"{THUGS}; {NIX}")
    for name, button, hurt, better in (
        ("Thug 1", "Physical +1", "Physical 0 of 2", "Physical 1 of 2, Mental 1 of 1\nBroken: no"),
        ("The Nix", "Clear a step", "Limping −1, step 2 of 3", "Enraged +1, step 1 of 3"),
    ):
        sheet = await gm.run("sheet show", character=name)
        assert button not in sheet.buttons
        await gm.run("gm harm", character=name, amount=2)
        assert hurt in (await gm.run("party", npcs=True)).text
        old = sheet.snapshot()
        for _ in range(2):
            await gm.tap(old, button)
        assert better in sheet.text


async def test_a_track_is_set_for_a_creature_alone(stage, gm, astrid, troll):
    await gm.run("gm cast", lines=NIX)
    changed = await gm.run("vaesen track", steps="Wary -2, Gone", character="The Nix")
    assert changed.private
    assert "Track (Wary −2, Gone).\nBefore: Track (Enraged +1, Limping −1, Gone)" in changed.text
    async with nothing_changes(stage):
        assert_refused(
            await gm.run("vaesen track", steps="A", character="Troll"), "Only a creature"
        )
        assert_refused(await astrid.run("vaesen track", steps="Wary"), "Astrid is a player")
        assert_refused(await astrid.run("vaesen set", values="Toughness 9"), "only NPCs")
        long = ",".join("a" * 31)
        assert_refused(await gm.run("vaesen track", steps=long, character="The Nix"), "30 steps")


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_the_largest_cast_sheet_and_track_fit(stage, locale):
    """A message that overflows logs an error, which fails the test."""
    gm = stage.person("Greta", manager=True, locale=locale)
    await gm.run("gm cast", lines="; ".join(f"{n:02}{'~' * 58}: {THUGS[9:]}" for n in range(30)))
    unsure = "; ".join(f"{n:02} A{'|x' * 28}: {THUGS[9:]}" for n in range(30))
    assert len((await gm.run("gm cast", lines=unsure)).buttons) == 2
    await gm.run("gm cast", lines=NIX)
    gear = ", ".join(f"{a}{b}{'~ x' * 10} (Fear +1)" for a in "bcdfghjkqz" for b in "bcdfghjkq")
    for n in range(2):
        steps = ", ".join(f"{'~' * 55}{n} +20" for _ in range(30))
        await gm.run("vaesen track", steps=steps, character="The Nix")
        asked = await gm.run("vaesen set", values=gear.replace("1", str(n)), character="The Nix")
        changed = await gm.tap(asked, next(iter(asked.buttons)))
        assert ", …" in changed.text
    await gm.run("sheet show", character="The Nix")
    assert len((await exported(gm, character="The Nix"))["items"]) == 91
    await gm.run("log show")


async def test_undo_takes_back_a_whole_cast(gm):
    await gm.run("gm cast", lines=f"{THUGS}; {NIX}")
    await gm.run("undo", character="Thug 2")
    assert_refused(await gm.run("party", npcs=True))

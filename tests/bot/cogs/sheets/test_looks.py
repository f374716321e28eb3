"""A sheet shows the games that its character uses."""

import pytest

GAMES = {
    "Vaesen": ("vaesen set", {"values": "Physique 3, Force 2"}, "●●●○○ Physique 3\nForce 2"),
    "d10 game": ("d10 set", {"values": "Speed 2, Life 8"}, "▰▰▰▰▰▰▰▰ Life 8/8\n●●○○○ Speed 2"),
    "Tarot": ("tarot skill", {"name": "Fencing", "value": 7}, "●●●●● Fencing 7"),
}
WAYS_IN = {"Vaesen": "Fill in Vaesen", "d10 game": "Fill in d10", "Tarot": "Add a tarot skill"}


def games_on(sheet):
    return [game for game in GAMES if game in sheet.text]


@pytest.mark.parametrize("game", GAMES)
async def test_one_game_is_shown_and_the_others_are_a_tap_away(alice, game):
    await alice.run("sheet create", name="Astrid")
    sheet = await alice.run("sheet show")
    assert games_on(sheet) == []
    assert set(WAYS_IN.values()) < set(sheet.buttons)

    command, options, shown = GAMES[game]
    await alice.run(command, **options)
    others = {label for each, label in WAYS_IN.items() if each != game}
    assert games_on(sheet) == [game]
    assert shown in sheet.text
    assert not others & set(sheet.buttons)
    assert ("Talents and gear" in sheet.buttons) == (game == "Vaesen")

    await alice.tap(sheet, "Add a game")
    assert set(sheet.buttons) & set(WAYS_IN.values()) == others


async def test_a_second_game_is_taken_up_from_the_sheet(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("tarot skill", name="Fencing", value=2)
    sheet = await alice.tap(await alice.run("sheet show"), "Add a game")
    await alice.submit(await alice.tap(sheet, "Fill in Vaesen"))
    await alice.submit(await alice.tap(sheet, "Next: values"), physique="Physique 3")
    await alice.tap(sheet, "Open sheet")

    assert games_on(sheet) == ["Vaesen", "Tarot"]


async def test_a_table_of_one_game_offers_no_other(gm, alice):
    await gm.run("table settings", games="Vaesen")
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Physique 3")

    assert "Add a game" not in (await alice.run("sheet show")).buttons


async def test_nothing_secret_is_under_the_name(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="Shame", text="The fire.", secret=True)
    await alice.run("counter set", name="Guilt", value=3, secret=True)
    await alice.run("note set", title="Motivation", text="To find\nher brother.")
    await alice.run("counter set", name="Bullets", value=4, maximum=6)

    shared = await alice.tap(await alice.run("sheet show"), "Show the table")
    assert shared.text.splitlines()[2:4] == ["Bullets 4/6", "Motivation: To find her brother."]
    assert not [word for word in ("Shame", "fire", "Guilt") if word in shared.text]

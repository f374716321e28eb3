"""A Vaesen character is made, plays, learns and furnishes the headquarters."""

from tests.support.person import make_whole
from tests.support.screen import commands_typed, fill, use


async def test_from_three_forms_to_an_advance_and_an_upgrade(stage, alice, gm, dice):
    panel = await gm.run("party", live=True)
    sheet = await make_whole(alice, "Astrid")
    assert "Lamplighter" in sheet.text.partition("Vaesen")[0]

    screen = await gm.tap(panel, "GM")
    await use(gm, screen, "Start session")
    call = await use(gm, screen, "Call", skill="Learning")
    dice.script(*[1] * 11, 6, *[1] * 10)
    await alice.tap(call, "Roll")
    rolled = next(each for each in stage.messages() if "Astrid · Learning" in each.text)
    assert "Logic 5 + Learning 4 + Almanac mind 2 = 11 dice" in rolled.text
    await alice.tap(rolled, "Push: Frightened")
    await alice.tap(sheet, "Memento")
    assert "No conditions" in panel.text

    await use(gm, screen, "End session")
    recap = next(each for each in stage.messages() if "GM: give experience" in each.buttons)
    await fill(gm, await gm.tap(recap, "GM: give experience"), amount="6")
    await alice.pick(await alice.tap(sheet, "Advance"), "Raise a skill", "Learning 4 → 5")
    assert "Experience 1" in sheet.text

    form = await gm.tap(await gm.tap(panel, "Headquarters"), "Points and name")
    await fill(gm, form, points="5", name="Owl House")
    form = await alice.tap(await alice.tap(panel, "Headquarters"), "Add an upgrade")
    await fill(alice, form, name="Map room", cost="3", effects="+1 Learning, always")
    assert "Owl House · 2 development points · 1 upgrade" in panel.text

    await alice.pick(sheet, "Roll a skill", "Learning")
    assert "Learning 5 + Almanac mind 2 + Map room 1 = 13 dice" in stage.messages()[-1].text
    assert commands_typed(stage, alice) == 1

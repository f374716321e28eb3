"""A roll on a phone."""

import pytest

from bot.demo.cast import open_table
from tests.support.browser import CHROMIUM, phone
from tests.support.dice import Scripted


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="measuring needs Chromium")
async def test_a_failed_roll_of_seven_dice_takes_260_px_and_four_buttons():
    dice = Scripted()
    async with open_table(dice) as cast:
        sheet = await cast.alice.run("sheet show")
        dice.script(1, 2, 3, 4, 5, 1, 2)
        await cast.alice.pick(sheet, "Roll a skill", "Investigation")
        roll = cast.stage.messages()[-1]
        assert ("= 7 dice" in roll.text, len(roll.buttons), roll.menus) == (True, 4, {})
        async with phone(cast, "#table") as tab:
            assert await tab.height("Failure") <= 260

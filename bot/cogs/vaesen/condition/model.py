"""The boxes on a sheet."""

from bot.play.characters import SheetControl
from rules.vaesen.traits import Condition


class SetCondition(SheetControl, tag="v-sheet-tick"):
    condition: Condition
    ticked: bool

"""The button on the list of GMs."""

from dataclasses import dataclass

from bot.ui.controls import Control


@dataclass(frozen=True)
class ResetGms(Control, tag="gm-reset"):
    pass

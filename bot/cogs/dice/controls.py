"""The menu of macros on a sheet."""

from dataclasses import dataclass

from bot.ui.controls import Control


@dataclass(frozen=True)
class RunMacro(Control, tag="macro-run"):
    character: int

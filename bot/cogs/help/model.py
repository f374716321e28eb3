"""The topics of /help, and the menu that turns between them."""

from dataclasses import dataclass
from enum import StrEnum

from bot.play.house import Game
from bot.ui.controls import Control


class HelpTopic(StrEnum):
    START = "start"
    VAESEN = "vaesen"
    VAESEN_RULINGS = "vaesen-rulings"
    VAESEN_SHEETS = "vaesen-sheets"
    VAESEN_INJURIES = "vaesen-injuries"
    D10 = "d10"
    D10_RULINGS = "d10-rulings"
    TAROT = "tarot"
    TAROT_RULINGS = "tarot-rulings"
    FIGHTS = "fights"
    FACEDOWN = "facedown"
    SHEETS = "sheets"
    DICE = "dice"
    GM = "gm"

    @property
    def game(self) -> Game | None:
        return next((game for game in Game if self.startswith(game)), None)


@dataclass(frozen=True)
class Readership:
    games: tuple[Game, ...]
    # A GM or a manager, at a table whose settings nobody has chosen.
    sets_up: bool = False


class ChooseTopic(Control, tag="help"):
    pass

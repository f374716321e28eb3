"""What one table has decided for itself."""

from dataclasses import dataclass, field

from bot.play.core.asker import Asker
from bot.text.words import Language
from bot.ui.controls import Control
from rules.d10.explosions import Explosions
from rules.fights import Tactics
from rules.tarot.card_play import CardPlay


class SetUp(Control, tag="table-setup"):
    """Opens the form with a table's games, language and GMs."""


@dataclass(frozen=True)
class HouseRules:
    language: Language
    pictures: bool = True
    explosions: Explosions = Explosions.SAME_DIE
    gm_roles: tuple[int, ...] = ()
    gm_users: tuple[int, ...] = ()
    # Players see an NPC's dice, and not only its successes or total.
    npc_dice: bool = False
    cards: CardPlay = CardPlay.SEALED
    games_off: tuple[str, ...] = ()
    # Someone has chosen its settings, if only to keep them.
    set_up: bool = False
    # In minutes: how long anything waits before its default is taken.
    pace: int | None = None
    tactics: Tactics = field(default_factory=Tactics)

    def makes_gm(self, asker: Asker) -> bool:
        if asker.in_dm:
            return False  # A DM does not show that they are still a member, or in which roles.
        if not self.gm_roles and not self.gm_users:
            return asker.manages_server
        return asker.user_id in self.gm_users or not asker.role_ids.isdisjoint(self.gm_roles)

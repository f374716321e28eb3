"""The tokens that still edit recent answers. Discord's global limit does not count such an edit.

They are held in memory alone, so after a restart a message is edited through its channel.
"""

from collections import OrderedDict
from datetime import datetime

from discord.utils import utcnow

from bot.play.live import TOKEN_LASTS, Address


class Tokens:
    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[Address, datetime]] = OrderedDict()

    def keep(self, address: Address) -> None:
        now = utcnow()
        self.forget(address.message_id)
        self._kept[address.message_id] = address, now + TOKEN_LASTS
        while next(iter(self._kept.values()))[1] <= now:
            self._kept.popitem(last=False)

    def find(self, message_id: int) -> Address | None:
        kept = self._kept.get(message_id)
        return kept[0] if kept and utcnow() < kept[1] else None

    def forget(self, message_id: int) -> None:
        self._kept.pop(message_id, None)

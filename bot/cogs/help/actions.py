"""What help needs to know of the table."""

from bot.cogs.help.model import Readership
from bot.play.house import Game
from bot.play.table import Table


def readership(table: Table) -> Readership:
    has_say = table.is_gm or table.asker.manages_server
    return Readership(tuple(filter(table.plays, Game)), has_say and not table.house.set_up)

"""As much of a table as `sight` reads."""

from types import SimpleNamespace

from bot.play.core.house import HouseRules
from bot.text.words import Language


def bare_table(id):
    return SimpleNamespace(id=id, server_id=id, house=HouseRules(Language.ENGLISH))

"""The games whose commands a table needs."""

from bot.play.core.table import Table
from bot.play.sheets import characters
from bot.play.sheets.sections import Section
from bot.play.waiting import fights, waits
from storage.waits import Scope


def played(table: Table) -> set[str]:
    return {section.key for section in table.played if section.is_game}


def left_unfinished(table: Table) -> set[str]:
    """The hosted games that the table has turned off with something still under way."""
    off = set(table.house.games_off) - table.unhosted
    return {each.key for each in table.sections if each.key in off and _is_under_way(table, each)}


def _is_under_way(table: Table, game: Section) -> bool:
    if game.is_under_way(table) or waits.rows_within(table, Scope(game=game.key)):
        return True
    ids = [who for board in fights.BOARDS.every(table) for who in board.state.fight.combatants]
    fighters = (each for each in characters.several(table, ids).values() if not each.deleted_at)
    return game.fighting is not None and any(map(game.fighting.plays, fighters))

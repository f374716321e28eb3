"""Every feature of the bot. The order is that of the games on a sheet."""

from bot.cogs.counters.feature import COUNTERS_FEATURE
from bot.cogs.d10.feature import D10
from bot.cogs.dice.handlers import DICE
from bot.cogs.facedown.handlers import FACEDOWN
from bot.cogs.fight.handlers import FIGHT
from bot.cogs.help import HELP
from bot.cogs.log.feature import LOG
from bot.cogs.notes.feature import NOTES_FEATURE
from bot.cogs.privacy.handlers import PRIVACY
from bot.cogs.sheets.feature import SHEETS
from bot.cogs.table.feature import TABLE
from bot.cogs.tarot.feature import TAROT
from bot.cogs.undo.handlers import UNDO
from bot.cogs.vaesen.feature import VAESEN
from bot.cogs.vaesen.pool.handlers import POOL
from bot.cogs.waiting import WAITING

FEATURES = (
    HELP,
    SHEETS,
    VAESEN,
    POOL,
    D10,
    TAROT,
    FIGHT,
    WAITING,
    FACEDOWN,
    DICE,
    COUNTERS_FEATURE,
    NOTES_FEATURE,
    TABLE,
    LOG,
    UNDO,
    PRIVACY,
)


GAMES = tuple(each.section.key for each in FEATURES if each.section and each.section.is_game)

from bot.cogs.help.handlers import handlers
from bot.wire.feature import Feature

HELP = Feature.of(handlers)

from bot.cogs.table import buttons, commands
from bot.wire.feature import Feature

TABLE = Feature([commands.Table], buttons.routes)

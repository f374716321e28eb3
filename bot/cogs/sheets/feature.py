from bot.cogs.sheets import buttons, commands
from bot.wire.feature import Feature

SHEETS = Feature([commands.Sheet, commands.Party], buttons.routes)

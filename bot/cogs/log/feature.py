from bot.cogs.log import buttons, commands
from bot.wire.feature import Feature

LOG = Feature([commands.Session, commands.Log, commands.Stats], buttons.routes)

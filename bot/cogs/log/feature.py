from bot.cogs.log import commands
from bot.wire.feature import Feature

LOG = Feature([commands.Session])

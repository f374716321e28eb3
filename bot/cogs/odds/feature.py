from bot.cogs.odds import commands
from bot.wire.feature import Feature

ODDS = Feature([commands.Odds])

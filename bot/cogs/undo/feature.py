from bot.cogs.undo import commands
from bot.wire.feature import Feature

UNDO = Feature([commands.Undoing])

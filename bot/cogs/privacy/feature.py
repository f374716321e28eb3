from bot.cogs.privacy import buttons, commands, presence
from bot.wire.feature import Feature

PRIVACY = Feature(
    [commands.Privacy], buttons.routes, presence.routes, listeners=[presence.Presence]
)

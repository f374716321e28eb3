from bot.cogs.table import move, site
from bot.cogs.table.settings.handlers import handlers as settings
from bot.cogs.table.site import channel_gone
from bot.wire.feature import Feature

TABLE = Feature.of(settings, site.handlers, move.handlers, on_channel_deleted=channel_gone)

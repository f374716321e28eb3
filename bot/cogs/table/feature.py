from bot.cogs.table import move, settings, site
from bot.cogs.table.site import channel_gone
from bot.wire.feature import Feature

TABLE = Feature.of(settings.handlers, site.handlers, move.handlers, on_channel_deleted=channel_gone)

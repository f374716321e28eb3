from bot.cogs.log import experience, history, session, stats, tools
from bot.wire.feature import Feature

LOG = Feature.of(
    experience.handlers, session.handlers, history.handlers, stats.handlers, tools=tools.TOOLS
)

from bot.cogs.sheets import introduce, party, screen, tools, transfer
from bot.cogs.sheets.sheet.handlers import handlers as sheet
from bot.wire.feature import Feature

SHEETS = Feature.of(
    sheet, transfer.handlers, party.handlers, screen.handlers, introduce.handlers, tools=tools.TOOLS
)

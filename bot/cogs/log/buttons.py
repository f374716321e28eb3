"""What the controls on the log, a recap and the statistics do."""

from bot.cogs.log import controls, guild, reports
from bot.cogs.log.actions import reading
from bot.cogs.log.render import pages, stats
from bot.wire.request import Request
from bot.wire.routes import Routes

routes = Routes[Request]()


@routes.on(controls.TurnLog)
async def turn_log(request: Request, control: controls.TurnLog) -> None:
    readable = guild.readable_channels(request.interaction) if control.character else []
    await request.privately(pages.page, await request.look(reading.page, control, readable))


@routes.on(controls.PickSession)
async def pick_session(request: Request, control: controls.PickSession) -> None:
    view = await request.look(reading.first_page, None, "".join(request.values[:1]), [])
    await request.privately(pages.page, view)


@routes.on(controls.ExportLog)
async def export_log(request: Request, control: controls.ExportLog) -> None:
    view = await reports.export(request, control.session, control.format, control.before)
    await request.whisper(pages.exported, view)


@routes.on(controls.TurnStats)
async def turn_stats(request: Request, control: controls.TurnStats) -> None:
    await request.redraw(stats.stats, await reports.throws(request, control.session), control.page)

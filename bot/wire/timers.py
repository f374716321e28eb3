"""The posts of bot/play, which belong to no feature."""

from bot.play import calls, live, waits
from bot.wire.job import Job
from bot.wire.routes import Routes

routes = Routes[Job]()


@routes.on(waits.Timer)
async def wait_timer(job: Job, post: waits.Timer) -> None:
    await job.change(waits.run_timer, post)


@routes.on(calls.Chase)
async def chase(job: Job, post: calls.Chase) -> None:
    if missing := await job.look(calls.missing, post):
        await job.send(calls.chase, post.game, missing)


@routes.on(live.SessionLapses)
async def session_lapses(job: Job, post: live.SessionLapses) -> None:
    await job.note(live.let_sessions_lapse)

"""What the buttons and the menu of /privacy do."""

from bot.cogs.privacy import answers, controls
from bot.ui.controls import Offer
from bot.ui.notices import notice
from bot.wire.request import Request
from bot.wire.routes import Routes
from rules.errors import Refusal

routes = Routes[Request]()

QUESTION_HOLDS_SECONDS = 15 * 60


@routes.on(controls.Export)
async def export(request: Request, control: controls.Export) -> None:
    request.incognito = True
    await answers.export(request)


@routes.on(controls.AskToForget)
async def ask(request: Request, control: controls.AskToForget) -> None:
    request.incognito = True
    match request.values:
        case []:
            await answers.ask(request, request.whisper)
        case [chosen] if chosen.isdecimal():
            await answers.ask(request, request.privately, int(chosen))
        case _:
            raise Refusal("stale-control")


@routes.on(controls.Forget)
async def forget(request: Request, control: controls.Forget) -> None:
    request.incognito = True
    if control.user != request.asker.user_id:
        raise Refusal("stale-control")
    if abs(request.client.tables.clock().timestamp() - control.asked) > QUESTION_HOLDS_SECONDS:
        raise Offer("privacy-question-old", controls.AskToForget())
    await answers.forget(request, control.server)
    everywhere = control.server == controls.EVERYWHERE
    await request.privately(notice, "privacy-forgotten", everywhere=everywhere)


@routes.on(controls.Keep)
async def keep(request: Request, control: controls.Keep) -> None:
    request.incognito = True
    await request.privately(notice, "privacy-kept")

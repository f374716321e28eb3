"""Where an outcome goes: to the table, to the asker alone, or in place of the message tapped."""

from bot.cogs.vaesen.render import rolls, sheet
from bot.cogs.vaesen.views import Outcome, Report, SecretView, Shown
from bot.text.words import Words
from bot.ui.message import Message
from bot.wire.request import Request


def shown(words: Words, view: Shown) -> Message:
    if isinstance(view, SecretView):
        return rolls.secret(words, view)
    return rolls.roll(words, view)


async def announce(request: Request, outcome: Outcome) -> None:
    """A new roll. The asker gets what the table does not, if it is secret or needs an answer."""
    await request.post(shown, outcome.public)
    private = outcome.private
    if private and (
        isinstance(outcome.public, SecretView) or private.sequels or private.attempt.debts
    ):
        await request.whisper(shown, private)


async def repeat(request: Request, outcome: Outcome) -> None:
    """A roll that the table knows of. It does not learn that a secret one was pushed."""
    if outcome.private:
        await request.whisper(shown, outcome.private)
    else:
        await request.post(shown, outcome.public)


async def redraw(request: Request, outcome: Outcome) -> None:
    private = outcome.private if request.on_private_message else None
    await request.redraw(shown, private or outcome.public)


async def report(request: Request, change: Report) -> None:
    await (request.whisper if change.private else request.post)(sheet.report, change)

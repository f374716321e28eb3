"""Where an outcome goes: to the table, to the asker alone, or in place of the message tapped."""

from bot.cogs.vaesen.render import contests, rolls, sheet
from bot.cogs.vaesen.views import (
    ChallengeView,
    ContestView,
    Outcome,
    Report,
    RollView,
    SecretView,
    Shown,
)
from bot.text.words import Words
from bot.ui.message import Message
from bot.wire.request import Request


def shown(words: Words, view: Shown) -> Message:
    match view:
        case RollView():
            return rolls.roll(words, view)
        case SecretView():
            return rolls.secret(words, view)
        case ContestView():
            return contests.contest(words, view)
        case ChallengeView():
            return contests.challenge(words, view)


async def announce(request: Request, outcome: Outcome) -> None:
    """A new roll. The asker gets what the table does not, if it is secret or has a cost."""
    await request.post(shown, outcome.public)
    private, secret = outcome.private, isinstance(outcome.public, SecretView)
    if isinstance(private, RollView) and (secret or private.sequels or private.attempt.debts):
        await request.whisper(shown, private)


async def repeat(request: Request, outcome: Outcome) -> None:
    """A roll that the table knows of. It does not learn that a secret one was pushed."""
    if isinstance(outcome.private, RollView):
        await request.whisper(shown, outcome.private)
    else:
        await request.post(shown, outcome.public)


async def redraw(request: Request, outcome: Outcome) -> None:
    private = outcome.private if request.on_private_message else None
    await request.redraw(shown, private or outcome.public)


async def report(request: Request, change: Report) -> None:
    await (request.whisper if change.private else request.post)(sheet.report, change)

"""Answering with a roll, for every command and control that makes or shows one."""

from bot.cogs.vaesen.attack import render as attacks
from bot.cogs.vaesen.proxy import Tapped, stood_in
from bot.cogs.vaesen.roll import render as rolls
from bot.cogs.vaesen.roll.model import DraftView
from bot.cogs.vaesen.views import AttackView, ContestView, RollView, SecretView, Shown, VolleyView
from bot.text.words import Words
from bot.ui.message import Message
from bot.wire.request import Request
from rules.secrecy import Seen


def shown(words: Words, view: Shown) -> Message:
    match view:
        case RollView():
            return rolls.roll(words, view)
        case SecretView():
            return rolls.secret(words, view)
        case ContestView():
            return rolls.contest(words, view)
        case AttackView():
            return attacks.attack(words, view)
        case VolleyView():
            return attacks.volley(words, view)


async def new_roll(request: Request, seen: Seen[Shown] | DraftView) -> None:
    """The asker also gets what the table does not, if the roll is secret or has a cost."""
    if isinstance(seen, DraftView):
        await request.whisper(rolls.draft, seen)
        return
    private, secret = seen.private, isinstance(seen.public, SecretView)
    urgent = isinstance(private, RollView) and (secret or private.sequels or private.attempt.debts)
    await request.show(shown, seen if urgent else Seen(seen.public))


async def known_roll(request: Request, seen: Seen[Shown]) -> None:
    """The table is not told that a secret roll was pushed, or looked at again."""
    secret = isinstance(seen.private, RollView)
    await request.show(shown, Seen(None, seen.private) if secret else Seen(seen.public))


async def decided(request: Request, done: Tapped[Seen[Shown]]) -> None:
    """After a tap on a roll. A GM's confirmation is on another message, and the outbox redraws."""
    if done.stand_in is None or isinstance(done.result.public, SecretView):
        await request.update(shown, done.result)
    else:
        await stood_in(request, done.stand_in)

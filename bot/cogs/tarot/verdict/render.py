"""Who won, and the forms for conceding and raising."""

from collections.abc import Callable, Iterator

from bot.cogs.tarot.conflict.model import LiveVerdict
from bot.cogs.tarot.conflict.render import LENGTHS, buttons, next_step, statement
from bot.cogs.tarot.verdict.model import Candidates, SubmitConcede, SubmitRaise
from bot.cogs.tarot.views import ActorState, BoardView
from bot.cogs.tarot.wording import dotted
from bot.text.markup import Markup, bold, heading, join, lines, mention, quote, shorten, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import (
    GONE,
    Accent,
    Button,
    Buttons,
    Choice,
    Form,
    Message,
    Pick,
    first_that_fits,
)
from rules.tarot.conflict import ConflictPhase


def verdict(words: Words, view: BoardView) -> Message:
    if view.phase is ConflictPhase.FIGHTING:
        return GONE
    users = view.users(ActorState.WON, ActorState.DECIDING)
    # A GM can correct a knockout even after it has ended the conflict.
    knockout = any(actor.boxes.full for actor in view.actors)
    is_final = view.ended and (view.called_off or view.has_sequel or not knockout)
    live = None if is_final else LiveVerdict(view.conflict_id)
    return first_that_fits(
        Message(
            [text, join(" ", map(mention, users)), buttons(words, view, on_verdict=True)],
            Accent.CONFLICT,
            users,
            live,
            headline(words, view) if users else None,
        )
        for text in verdicts(words, view)
    )


def headline(words: Words, view: BoardView) -> str:
    """Who won, as plain text."""
    names = [actor.name for actor in view.those(ActorState.WON)]
    if view.called_off or not names:
        return words.plain("conflict-no-winner", called_off=view.called_off)
    return words.plain("conflict-won", names=names, count=len(names))


def verdicts(words: Words, view: BoardView) -> Iterator[Markup]:
    """Who won what, in ever shorter versions."""
    winners = view.those(ActorState.WON)
    for name, note in LENGTHS:
        if view.called_off or not winners:
            yield lines(heading(headline(words, view)), next_step(words, view, name))
            continue
        names = [shorten(actor.name, name) for actor in winners]
        yield lines(
            heading(words("conflict-won", names=names, count=len(names))),
            *(
                quote(dotted(bold(who) if len(names) > 1 else None, shorten(actor.intent, note)))
                for who, actor in zip(names, winners, strict=True)
            ),
            *(
                words("conflict-but", name=shorten(actor.name, name), but=shorten(actor.but, note))
                for actor in view.actors
                if actor.but
            ),
            small(words("conflict-won.narrate")),
            next_step(words, view, name),
        )


def which_actor(words: Words, found: Candidates, control: Callable[[int], Control]) -> Message:
    choices = [Button(name, control(actor_id)) for actor_id, name in found.names.items()]
    return Message([words("conflict-which"), Buttons(choices)])


def concede(words: Words, control: SubmitConcede, name: str) -> Form:
    title = words.plain("conflict-form-but.title", name=name)
    return Form(title, control, [statement(words, "but", "conflict-form-but")])


def raise_stakes(words: Words, control: SubmitRaise, name: str) -> Form:
    title = words.plain("conflict-form-raise.title", name=name)
    label, choice = (words.plain(f"conflict-form-lethal{part}") for part in ("", ".choice"))
    lethal = Pick("lethal", label, [Choice(choice, "yes")], least=0)
    return Form(title, control, [statement(words, "intent", "conflict-form-raise"), lethal])

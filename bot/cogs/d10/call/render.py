"""A call: what to roll, who is awaited, and what has been rolled."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cogs.d10.call.model import (
    AnswerCall,
    AnswerFor,
    CallView,
    Candidates,
    CloseCall,
    LiveCall,
)
from bot.cogs.d10.roll.model import RollView, verdict
from bot.text.markup import Markup, bold, heading, join, lines, mention, moment, quote, small
from bot.text.words import Words
from bot.ui.message import (
    MAX_CHOICES,
    Button,
    Buttons,
    Choice,
    Menu,
    Message,
    Style,
    first_that_fits,
)
from rules import names
from rules.d10.calls import MAX_NAMED
from rules.d10.roll import Edge

_MOST_MENUS = 4


def called(words: Words, view: CallView) -> Message:
    players = list(dict.fromkeys(each.player_id for each in view.awaited if each.player_id))
    summons = words.plain("d10-call", skill=view.call.skill) if players else None
    return replace(call(words, view), pings=players, notification=summons)


def call(words: Words, view: CallView) -> Message:
    return first_that_fits(_call(words, view, most) for most in (MAX_NAMED, 10, 4))


def whom(words: Words, candidates: Candidates, choose: bool) -> Message:
    choices = [Choice(name, str(key)) for key, name in candidates.names.items()]
    starts = range(0, len(choices), MAX_CHOICES)[:_MOST_MENUS]
    menus = [
        Menu(
            words.plain("d10-call.menu"),
            AnswerFor(candidates.call, choose, start),
            choices[start : start + MAX_CHOICES],
        )
        for start in starts
    ]
    return Message([words("d10-call.whom" if choices else "d10-call.nobody"), *menus])


def _call(words: Words, view: CallView, most: int) -> Message:
    state = view.call
    title = heading(words("d10-call", skill=state.skill))
    buttons = [
        Button(words.plain("d10-call.roll"), AnswerCall(view.id, choose=False), Style.PRIMARY),
        Button(words.plain("d10-call.choose"), AnswerCall(view.id, choose=True)),
        Button(words.plain("d10-call.close"), CloseCall(view.id)),
    ]
    return Message(
        [
            lines(title, join(" · ", _terms(words, view)), state.stakes and quote(state.stakes)),
            lines(*(_result(words, roll, state.skill) for roll in view.rolls[-most:])),
            lines(*_progress(words, view, most)),
            None if state.closed else Buttons(buttons),
        ],
        live=LiveCall(view.id),
    )


def _terms(words: Words, view: CallView) -> Iterator[str]:
    state = view.call
    if state.target is not None:
        yield words("d10-call.target", target=state.target)
    if state.advantages:
        times = f" ×{state.advantages}" if state.advantages > 1 else ""
        yield words.name(Edge.ADVANTAGE) + times
    if state.disadvantage:
        yield words.name(Edge.DISADVANTAGE)


def _result(words: Words, view: RollView, called: str) -> Markup:
    used, target = view.rolls[0].used, view.target
    other = None if names.find(called, [view.skill or ""]) else view.skill
    return join(
        " · ",
        [
            words("d10-total", what=join(" · ", [view.name, other]), total=bold(str(used.total))),
            None if target is None else verdict(words, used.total - target, target),
            words("d10-botch") if used.botch else None,
        ],
    )


def _progress(words: Words, view: CallView, most: int) -> Iterator[Markup]:
    state = view.call
    if view.awaited:
        key = "d10-call.missing" if state.closed or state.overdue else "d10-call.waiting"
        yield words(key, names=_awaited(words, view, most))
    if state.closed:
        yield small(words("d10-call.closed"))
    elif state.overdue:
        yield small(words("d10-call.time-up"))
    elif state.due_at:
        yield small(words("d10-call.due", when=moment(state.due_at)))


def _awaited(words: Words, view: CallView, most: int) -> Markup:
    """Names past `most` are counted, and their players are still mentioned."""
    shown, more = view.awaited[:most], len(view.awaited) - most
    told = [*(each.name for each in shown), words("d10-more", count=more) if more > 0 else None]
    players = dict.fromkeys(each.player_id for each in view.awaited if each.player_id)
    return join(" ", [join(", ", told), *map(mention, players)])

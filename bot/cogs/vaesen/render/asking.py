"""Messages that ask for a roll: the GM's call, and the choice of talents and gear."""

from collections.abc import Callable

from bot.cogs.vaesen import controls, wording
from bot.cogs.vaesen.render import rolls
from bot.cogs.vaesen.views import CallView, DraftView
from bot.text.figures import signed
from bot.text.markup import heading, join, lines, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import Block, Button, Buttons, Choice, Menu, Message, Style, first_that_fits
from rules.vaesen.attempt import Risk
from rules.vaesen.pool import PoolSource

ROLLERS_NAMED = 12


def roll_buttons(words: Words, control: Callable[[bool], Control]) -> list[Button]:
    """Without Advantage, and with."""
    return [
        Button(words.plain("vaesen-button.roll"), control(False), Style.PRIMARY),
        Button(words.plain("vaesen-button.roll-advantage"), control(True)),
    ]


def call(words: Words, view: CallView) -> Message:
    plan, helpers = view.plan, list(view.helpers.values())
    bonus = f"{words.name(PoolSource.BONUS)} {signed(plan.bonus)}" if plan.bonus else None
    rollers = (
        ["…", *view.rollers[-ROLLERS_NAMED:]] if view.rollers[ROLLERS_NAMED:] else view.rollers
    )
    how = "closed" if view.closed else "help" if view.takes_help else "each"
    asked = lines(
        heading(words("log-vaesen-call", skill=plan.skill)),
        join(" · ", [words("vaesen-call.difficulty", difficulty=plan.difficulty), bonus]),
        None if plan.risk is Risk.NONE else words("vaesen-call.risk", risk=plan.risk),
        plan.note and words("vaesen-call.stakes", stakes=plan.note),
    )
    answered = lines(
        words("vaesen-call.helpers", names=helpers, count=len(helpers)) if helpers else None,
        words("vaesen-call.rollers", names=rollers) if rollers else None,
        small(words(f"vaesen-call.{how}")),
    )
    return Message([asked, answered, *([] if view.closed else _call_controls(words, view))])


def _call_controls(words: Words, view: CallView) -> list[Block]:
    buttons = roll_buttons(words, lambda advantage: controls.AnswerCall(view.id, advantage))
    helpers = []
    if view.takes_help:
        buttons.append(Button(words.plain("vaesen-button.help"), controls.Help(view.id)))
        helpers = [Choice(name, str(helper_id)) for helper_id, name in view.helpers.items()]
    close = words.plain("vaesen-button.close" if view.rollers else "vaesen-button.cancel")
    return [
        Buttons([*buttons, Button(close, controls.CloseCall(view.id))]),
        Menu(words.plain("vaesen-button.refuse"), controls.RefuseHelper(view.id), helpers),
    ]


def draft(words: Words, view: DraftView) -> Message:
    items = [
        Choice(
            item.name,
            item.name,
            f"{words.name(item.type)} {signed(item.bonus)}",
            item.name in view.chosen,
        )
        for item in view.offered
    ]
    menu = Menu(words.name(PoolSource.ITEM), controls.ChooseItems(view.id), items, 0, len(items))
    plain, with_advantage = roll_buttons(words, lambda used: controls.RollDraft(view.id, used))
    buttons = [] if view.advantage_declared else [plain]
    buttons += [with_advantage] if view.advantage_left else []
    title = wording.roller(words, view.name, view.trait)
    return first_that_fits(
        Message([lines(title, words("vaesen-draft"), small(terms)), menu, Buttons(buttons)])
        for terms in (rolls.terms(words, view.pool, brief) for brief in (False, True))
    )

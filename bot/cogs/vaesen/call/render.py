"""A call as a message, and the private menus behind it."""

from collections.abc import Sequence

from bot.cogs.vaesen.call.model import (
    AnswerCall,
    AnswerFor,
    CallView,
    CloseCall,
    Help,
    LiveCall,
    OpenForGm,
    RefuseHelper,
    WhomView,
)
from bot.cogs.vaesen.roll.render import roll_buttons
from bot.text.figures import signed
from bot.text.markup import Markup, bold, heading, join, lines, mention, moment, small
from bot.text.words import Words
from bot.ui.controls import Dismiss
from bot.ui.message import (
    GONE,
    Block,
    Button,
    Buttons,
    Choice,
    Menu,
    Message,
    Style,
    first_that_fits,
)
from rules.vaesen.attempt import Risk
from rules.vaesen.calls import FEAR_TRAITS, MOST_NAMED
from rules.vaesen.terms import PoolSource

ROLLERS_NAMED = 12


def render_call(words: Words, view: CallView) -> Message:
    return first_that_fits(_call(words, view, most) for most in (MOST_NAMED, 3))


def _call(words: Words, view: CallView, most_named: int) -> Message:
    helpers = list(view.helpers.values())
    rollers = [bold(name) for name in view.rollers[-min(most_named, ROLLERS_NAMED) :]]
    rollers = [Markup("…"), *rollers] if len(rollers) < len(view.rollers) else rollers
    awaited = [_with_player(name, player) for name, player in view.awaited.items()]
    waiting = (
        "vaesen-call.missing" if view.call.overdue or view.call.closed else "vaesen-call.awaited"
    )
    over = view.call.closed or (view.call.who and not awaited)
    due = view.call.due_at if not over and not view.call.overdue else None
    asked = _fear(words, view, most_named) if view.call.plan.fear else _asked(words, view)
    answered = lines(
        words("vaesen-call.helpers", names=helpers, count=len(helpers)) if helpers else None,
        _listed(words("vaesen-call.rollers"), rollers) if rollers else None,
        _listed(words(waiting), awaited, most_named) if awaited else None,
        words("vaesen-call.due", when=moment(due)) if due else None,
        small(words(f"vaesen-call.{how}")) if (how := _how(view)) else None,
    )
    if view.call.closed:
        # One that was called off before anyone rolled is only in the log.
        return Message([asked, answered]) if view.rollers or view.call.due_at else GONE
    players = [player for player in dict.fromkeys(view.awaited.values()) if player]
    return Message(
        [asked, answered, *([] if over else _call_controls(words, view))],
        pings=players,
        live=LiveCall(view.id),
        notification=_title(words, view) if players else None,
    )


def _title(words: Words, view: CallView) -> str:
    if view.call.plan.fear:
        return words.plain("log-vaesen-call.fear", fear=view.call.plan.fear)
    return words.plain("log-vaesen-call", skill=view.call.plan.skill)


def _asked(words: Words, view: CallView) -> Markup:
    plan = view.call.plan
    bonus = f"{words.name(PoolSource.BONUS)} {signed(plan.bonus)}" if plan.bonus else None
    return lines(
        heading(_title(words, view)),
        join(" · ", [words("vaesen-call.difficulty", difficulty=plan.difficulty), bonus]),
        None if plan.risk is Risk.NONE else words("vaesen-call.risk", risk=plan.risk),
        plan.note and words("vaesen-call.stakes", stakes=plan.note),
    )


def _fear(words: Words, view: CallView, most_named: int) -> Markup:
    if view.call.companions is not None:
        company = words("vaesen-fear.companions", count=view.call.companions)
    elif view.present:
        company = _listed(words("vaesen-fear.present"), view.present, most_named)
    else:
        company = words("vaesen-fear.alone")
    needs = words("vaesen-fear.needs", successes=view.call.plan.fear)
    return lines(heading(_title(words, view)), needs, company)


def _how(view: CallView) -> str | None:
    if view.call.closed:
        return "ended" if view.call.due_at else "closed"
    if view.call.who and not view.awaited:
        return None
    if view.call.overdue:
        return "overdue"
    return "help" if view.call.group.takes_help else "each" if view.call.shares else None


def _with_player(name: str, player_id: int) -> Markup:
    return join(" ", [bold(name), mention(player_id) if player_id else None])


def _listed(label: Markup, names: Sequence[str], most: int = MOST_NAMED) -> Markup:
    """Joined here, since Fluent takes no fact of more than 1,000 characters."""
    return join(" ", [label, join(", ", [*names[:most], "…" if names[most:] else None])])


def _call_controls(words: Words, view: CallView) -> list[Block]:
    buttons = roll_buttons(words, lambda advantage: AnswerCall(view.id, advantage))
    if view.call.plan.fear:
        buttons = [
            Button(words.name(trait), AnswerCall(view.id, False, trait), Style.PRIMARY)
            for trait in FEAR_TRAITS
        ]
    if _takes_help(view):
        buttons.append(Button(words.plain("vaesen-button.help"), Help(view.id)))
    folded = Button(words.plain("party-gm"), OpenForGm(view.id))
    has_two = _takes_help(view) and view.helpers
    return [Buttons([*buttons, folded if has_two else _close_button(words, view)])]


def _takes_help(view: CallView) -> bool:
    return view.call.group.takes_help and not view.call.overdue


def _close_button(words: Words, view: CallView) -> Button:
    label = words.plain("vaesen-button.close" if view.rollers else "vaesen-button.cancel")
    return Button(label, CloseCall(view.id))


def render_for_gm(words: Words, view: CallView) -> Message:
    helpers = [Choice(name, str(helper_id)) for helper_id, name in view.helpers.items()]
    refuse = Menu(words.plain("vaesen-button.refuse"), RefuseHelper(view.id), helpers)
    return Message(
        [
            bold(_title(words, view)),
            refuse if _takes_help(view) else None,
            Buttons([_close_button(words, view)]),
        ]
    )


def render_whom(words: Words, view: WhomView) -> Message:
    tap = view.tap
    buttons = [
        Button(
            words.plain("vaesen-whom.button", name=name),
            AnswerFor(tap.call, tap.advantage, tap.trait, character_id),
            Style.PRIMARY,
        )
        for character_id, name in view.candidates.items()
    ]
    asked = lines(
        words("vaesen-whom"), small(words("vaesen-whom.told")) if view.for_others else None
    )
    return Message([asked, Buttons([*buttons, Button(words.plain("dismiss"), Dismiss())])])

"""A contest as one message: who, the two rolls, and what it came to."""

from collections.abc import Iterator, Sequence

from bot.cogs.d10.contest import model
from bot.cogs.d10.life import render_standing
from bot.cogs.d10.roll.model import RewardRoll
from bot.cogs.d10.roll.render import brief
from bot.text.markup import (
    Markup,
    bold,
    escape,
    join,
    lines,
    mention,
    quote,
    shorten,
    small,
)
from bot.text.words import Words
from bot.ui.message import (
    Block,
    Button,
    Buttons,
    Divider,
    Field,
    Form,
    Message,
    Style,
    first_that_fits,
)
from rules.d10.contests import Outcome
from rules.notation.limits import MAX_LENGTH


def contests(words: Words, views: Sequence[model.ContestView]) -> Message:
    """One contest, or the attacks that copies made together."""
    waiting = [view for view in views if view.awaited_user_id]
    told = (words.plain("d10-contest", **_sides(words, view)) for view in waiting)
    if len(views) == 1:
        versions = (_contest(words, views[0], dice=dice) for dice in (True, False))
    else:
        versions = (_volley(words, views, longest) for longest in (60, 12))
    return first_that_fits(
        Message(
            blocks,
            pings=[view.awaited_user_id or 0 for view in waiting],
            live=model.LiveContest(views[0].id),
            notification=" · ".join(told) or None,
        )
        for blocks in versions
    )


def gave_up_for(words: Words, step: model.Step) -> Message:
    view = step.view
    attack = view.contest.attack
    told = words("log-d10-yield", character=view.opponent, opponent=view.challenger, attack=attack)
    return Message([lines(told, small(words("d10-by", user=mention(step.stand_in or 0))))])


def damage_form(words: Words, asked: model.DamageAsked) -> Form:
    label, hint = words.plain("d10-damage-form.label"), words.plain("d10-damage-form.hint")
    field = Field("damage", label, asked.expression, hint, limit=MAX_LENGTH)
    return Form(words.plain("d10-damage-form", name=asked.opponent), asked.control, [field])


def _contest(words: Words, view: model.ContestView, *, dice: bool) -> list[Block | None]:
    note = view.roll.view.note
    # An NPC's roll has no terms, and earns no reward.
    rewards = view.roll.view.terms and not view.roll.view.rewarded and view.stalled != "lapsed"
    reward = Button(words.plain("d10-reward.short"), RewardRoll(view.contest.roll, view.id))
    return [
        lines(bold(words("d10-contest", **_sides(words, view))), note and quote(note)),
        brief(words, view.roll, dice=dice),
        brief(words, view.answer, dice=dice) if view.answer else None,
        lines(*_outcome(words, view), _awaited(words, view)),
        Buttons([*_buttons(words, view), *([reward] if rewards else [])]),
    ]


def _volley(words: Words, views: Sequence[model.ContestView], longest: int) -> list[Block | None]:
    """A line for each attack. Each target answers theirs one at a time, oldest first.

    Beside those, the oldest hit asks for its damage.
    """
    rows, first_open = list[Markup | None](), dict[int | None, model.ContestView]()
    for view in views:
        state = view.contest
        names = [shorten(name or "…", longest) for name in (view.challenger, view.opponent)]
        pair = Markup(f"{escape(names[0])} → {bold(names[1])}")
        totals = " : ".join(str(it) for it in (*state.totals, state.answer_total) if it is not None)
        missed = not (state.waiting or state.damage or state.hits_left)
        dealt = words("d10-contest.damage", amounts=state.damage) if state.damage else None
        void = words("d10-contest.void") if view.stalled and state.awaited else None
        end = words("d10-contest.missed") if missed else dealt or void
        rows.append(join(" · ", [pair, totals, end and bold(end)]))
        if longest > 12 and state.outcome:
            rows.append(_left(words, view, state.outcome))
        if view.awaited_user_id is not None:
            first_open.setdefault(state.opponent if state.waiting else None, view)
    title = words("d10-contest.volley", count=len(views), skill=views[0].contest.skill)
    blocks: list[Block | None] = [lines(title, *rows)]
    for view in first_open.values():
        blocks += [Divider(), _awaited(words, view), Buttons([*_buttons(words, view)])]
    return blocks


def _awaited(words: Words, view: model.ContestView) -> Markup | None:
    if (user_id := view.awaited_user_id) is None:
        return None
    key = "d10-contest.waiting" if view.contest.waiting else "d10-contest.striking"
    told = words(key, **_sides(words, view), skill=view.contest.skill)
    return join(" ", [told, mention(user_id) if user_id else None])


def _left(words: Words, view: model.ContestView, outcome: Outcome) -> Markup | None:
    if outcome.life:
        return small(render_standing(words, outcome.life, view.constitution))
    return words("d10-down", name=view.opponent or "…") if outcome.down else None


def _sides(words: Words, view: model.ContestView) -> dict[str, object]:
    opponent = view.opponent or words.plain("d10-someone-gone")
    return {"challenger": view.challenger, "opponent": opponent, "attack": view.contest.attack}


def _outcome(words: Words, view: model.ContestView) -> Iterator[Markup]:
    state, sides = view.contest, _sides(words, view)
    if view.stalled == "character-gone" and state.waiting:
        yield words("d10-contest.abandoned")
    elif view.stalled and state.awaited:
        yield words("d10-contest.void")
    if state.yielded:
        yield words("d10-contest.yielded", **sides)
    for place, margin in enumerate(state.margins):
        winner = view.challenger if margin > 0 else sides["opponent"]
        told = words("d10-contest.higher", name=winner, margin=abs(margin))
        number = words("d10-attack", number=place + 1) if len(state.totals) > 1 else None
        yield join(": ", [number, told if margin else words("d10-contest.tie")])
    if state.damage and not (state.outcome and len(state.damage) == 1):
        yield small(words("d10-contest.damage", amounts=state.damage))
    if state.outcome:
        struck = model.Struck.of(str(sides["opponent"]), state.outcome)
        standing = _left(words, view, state.outcome) if state.outcome.life else None
        yield lines(struck.tell(words, view.challenger), standing)


def _buttons(words: Words, view: model.ContestView) -> Iterator[Button]:
    state, label = view.contest, words.plain
    if state.waiting and not view.stalled:
        if view.defence:
            yield Button(view.defence, model.Defend(view.id), Style.PRIMARY)
        style = Style.PLAIN if view.defence else Style.PRIMARY
        if not view.helpless:
            yield Button(label("d10-answer"), model.Answer(view.id), style)
        yield Button(label("d10-yield", attack=state.attack), model.GiveUp(view.id))
    if state.hits_left and not view.stalled:
        if state.expression:
            same = label("d10-same-damage", damage=None if view.secret_damage else state.expression)
            yield Button(same, model.RepeatDamage(view.id, len(state.damage)), Style.DANGER)
        style = Style.PLAIN if state.expression else Style.PRIMARY
        yield Button(label("d10-enter-damage"), model.EnterDamage(view.id), style)

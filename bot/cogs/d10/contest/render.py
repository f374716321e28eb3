"""A contest as one message: who, the two rolls, and what it came to."""

from collections.abc import Iterator
from dataclasses import replace

from bot.cogs.d10.contest import model
from bot.cogs.d10.life import render_standing
from bot.cogs.d10.roll.model import RewardRoll
from bot.cogs.d10.roll.render import brief
from bot.text.markup import Markup, heading, join, lines, mention, quote, small
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Divider, Field, Form, Message, Style, first_that_fits
from rules.notation.limits import MAX_LENGTH


def begun(words: Words, view: model.ContestView, asker_id: int) -> Message:
    message = contest(words, view)
    if not view.contest.waiting or not view.player_id or view.player_id == asker_id:
        return message
    summons = words.plain("d10-contest", **_sides(words, view))
    return replace(message, pings=[view.player_id], notification=summons)


def contest(words: Words, view: model.ContestView) -> Message:
    return first_that_fits(_contest(words, view, dice=dice) for dice in (True, False))


def gave_up_for(words: Words, step: model.Step) -> Message:
    view = step.view
    attack = view.contest.attack
    told = words("log-d10-yield", character=view.opponent, opponent=view.challenger, attack=attack)
    return Message([lines(told, small(words("d10-by", user=mention(step.stand_in or 0))))])


def damage_form(words: Words, asked: model.DamageAsked) -> Form:
    label, hint = words.plain("d10-damage-form.label"), words.plain("d10-damage-form.hint")
    field = Field("damage", label, asked.expression, hint, limit=MAX_LENGTH)
    return Form(words.plain("d10-damage-form", name=asked.opponent), asked.control, [field])


def blow(words: Words, dealt: model.Blow) -> Message:
    told = dealt.event.tell(words, dealt.view.challenger)
    if (life := dealt.life.public) is None or dealt.event.down:
        return Message([told])
    return Message([lines(told, render_standing(words, life.life, life.constitution))])


def _contest(words: Words, view: model.ContestView, *, dice: bool) -> Message:
    note = view.roll.view.note
    return Message(
        [
            lines(heading(words("d10-contest", **_sides(words, view))), note and quote(note)),
            brief(words, view.roll, dice=dice),
            Divider() if view.answer else None,
            brief(words, view.answer, dice=dice) if view.answer else None,
            Divider(),
            lines(*_outcome(words, view)),
            Buttons(buttons) if (buttons := list(_buttons(words, view))) else None,
        ],
        live=model.LiveContest(view.id),
    )


def _sides(words: Words, view: model.ContestView) -> dict[str, object]:
    opponent = view.opponent or words.plain("d10-someone-gone")
    return {"challenger": view.challenger, "opponent": opponent, "attack": view.contest.attack}


def _outcome(words: Words, view: model.ContestView) -> Iterator[Markup]:
    state, sides = view.contest, _sides(words, view)
    if view.stalled == "character-gone" and state.waiting:
        yield words("d10-contest.abandoned")
    elif view.stalled and state.awaited:
        yield words("d10-contest.void")
    elif state.waiting:
        waits = words("d10-contest.waiting", **sides, skill=state.skill)
        yield join(" ", [waits, mention(view.player_id) if view.player_id else None])
    if state.yielded:
        yield words("d10-contest.yielded", **sides)
    for place, margin in enumerate(state.margins):
        winner = view.challenger if margin > 0 else sides["opponent"]
        told = words("d10-contest.higher", name=winner, margin=abs(margin))
        number = words("d10-attack", number=place + 1) if len(state.totals) > 1 else None
        yield join(": ", [number, told if margin else words("d10-contest.tie")])
    if state.damage:
        yield small(words("d10-contest.damage", amounts=state.damage))


def _buttons(words: Words, view: model.ContestView) -> Iterator[Button]:
    state = view.contest
    if state.waiting and not view.stalled:
        yield Button(words.plain("d10-answer"), model.Answer(view.id), Style.PRIMARY)
        yield Button(words.plain("d10-yield", attack=state.attack), model.GiveUp(view.id))
    if state.hits_left and not view.stalled:
        yield Button(words.plain("d10-enter-damage"), model.EnterDamage(view.id), Style.PRIMARY)
    # An NPC's roll has no terms, and earns no reward.
    if view.roll.view.terms and not view.roll.view.rewarded and view.stalled != "lapsed":
        yield Button(words.plain("d10-reward"), RewardRoll(state.roll, view.id))

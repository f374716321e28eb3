"""A roll as a message: who and why, the dice, the verdict, and what can be done about it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.cogs.vaesen import events, wording
from bot.cogs.vaesen.hurt import render_blocks
from bot.cogs.vaesen.roll import items, model
from bot.cogs.vaesen.views import ContestView, RollView, SecretView
from bot.text.figures import percent, signed
from bot.text.markup import Markup, bold, heading, join, lines, mention, quote, shorten, small
from bot.text.words import Words
from bot.ui.controls import Control
from bot.ui.message import (
    GONE,
    MAX_CHOICES,
    Accent,
    Block,
    Button,
    Buttons,
    Choice,
    Divider,
    Menu,
    Message,
    Style,
    first_that_fits,
    with_button,
)
from rules.vaesen.attempt import Attempt, Debt, Out
from rules.vaesen.conditions import Harm
from rules.vaesen.happenings import Added
from rules.vaesen.moves import PushOffer
from rules.vaesen.plan import Visibility
from rules.vaesen.pool import Pool
from rules.vaesen.roll import Roll, sixes
from rules.vaesen.terms import PoolSource, Term
from rules.vaesen.traits import Attribute, Kind

BRIEF_NOTE = 80


def secret(words: Words, view: SecretView) -> Message:
    key = "vaesen-secret" if view.name else "vaesen-secret.nameless"
    text = words(key, name=view.name, visibility=view.visibility)
    return Message([text, Buttons([view_button(words, view.id)])])


def roll(words: Words, view: RollView) -> Message:
    return first_that_fits(_roll(words, view, brief) for brief in (False, True))


def _roll(words: Words, view: RollView, brief: bool) -> Message:
    attempt = view.attempt
    verdict = heading(words("vaesen-verdict", failed=attempt.failed, successes=attempt.successes))
    return Message(
        [
            lines(title(words, view), note(words, view, brief), pool_and_dice(words, view, brief)),
            lines(verdict, _tally(words, attempt), aftermath(words, view, brief)),
            *render_blocks(words, view.hurt, view.id),
            prompts(words, view),
            *choices(words, view),
            Buttons([view_button(words, view.id)] if view.pool is None else []),
        ],
        Accent.GOOD if attempt.achieved else Accent.BAD,
        live=None if view.settled else model.LiveRoll(view.id),
    )


def note(words: Words, view: RollView, brief: bool) -> Markup | None:
    text = shorten(view.note, BRIEF_NOTE) if brief else view.note
    if not text or (view.called and not view.attempt.failed):
        return None
    return quote(words("vaesen-call.stakes", stakes=text) if view.called else text)


def title(words: Words, view: RollView) -> Markup:
    who = wording.roller(words, view.name, view.trait)
    fear = words("vaesen-fear", fear=view.attempt.needed) if view.attempt.fear else None
    patient = view.patient and words("vaesen-caring", patient=view.patient)
    player = None if view.name or view.opposed else mention(view.user_id)
    hidden = words("vaesen-secret.label") if view.visibility is not Visibility.PUBLIC else None
    return join(" · ", [who, view.counter, fear, patient, player, rolled_by(words, view), hidden])


def rolled_by(words: Words, view: RollView) -> Markup | None:
    return words("vaesen-rolled-by", user=mention(view.user_id)) if view.for_another else None


def pool_and_dice(words: Words, view: RollView, brief: bool) -> Markup:
    told = view.name or view.counter
    pool = small(terms(words, view.pool, brief)) if view.pool and told else None
    return lines(pool, None if view.dice_hidden else _dice(words, view.attempt.roll))


def terms(words: Words, pool: Pool, brief: bool = False) -> Markup:
    shown = list(pool.terms)
    for source in (PoolSource.ITEM, PoolSource.INJURY, PoolSource.DAMAGE) if brief else ():
        if (many := Pool(tuple(term for term in shown if term.source is source))).terms:
            shown = [term for term in shown if term not in many.terms]
            shown.append(Term(source, many.total, damage=many.damage))
    total = " ".join(
        f"{'−' if term.dice < 0 else '+'} {_source(words, term)} {abs(term.dice)}"
        for term in shown
        if not term.damage
    ).removeprefix("+ ")
    dice = join(" ", [total, words("vaesen-pool", dice=pool.size, floored=pool.total < pool.size)])
    damage = (
        words("vaesen-add.damage", item=_source(words, term), damage=signed(term.damage))
        for term in shown
        if term.damage
    )
    return join(" · ", [dice, *damage])


def _source(words: Words, term: Term) -> str:
    return term.name or words.name(term.source)


def _dice(words: Words, rolled: Roll) -> Markup:
    first = wording.thrown(rolled.first)
    if rolled.pushed is None:
        return first
    return lines(
        words("vaesen-thrown.before", dice=first, successes=sixes(rolled.first)),
        words("vaesen-thrown.pushed", dice=wording.thrown(rolled.pushed)),
    )


def _tally(words: Words, attempt: Attempt) -> Markup:
    return join(
        " · ",
        [
            words("vaesen-tally.needed", count=attempt.needed)
            if attempt.needed > 1 and not attempt.fear
            else None,
            words("vaesen-tally.received", count=attempt.received) if attempt.received else None,
            words("vaesen-tally.extras", count=attempt.extras) if attempt.extras else None,
        ],
    )


def aftermath(words: Words, view: RollView, brief: bool) -> Markup:
    out = view.attempt.out
    added = [each.event.talent for each in view.sequels if isinstance(each.event, Added)]
    sequels = (each for each in view.sequels if not isinstance(each.event, Added))
    told = [events.of(sequel.event).tell(words, sequel.name) for sequel in sequels]
    if brief:
        told = [Markup(text.partition("\n")[0]) for text in told[-4:]]
    on_paper = view.name is None and view.attempt.roll.pushed
    missed = shorten(", ".join(item.name for item in view.missed), BRIEF_NOTE)
    return lines(
        small(words("vaesen-add.done", names=added)) if added else None,
        small(words("vaesen-add.missed", names=missed)) if missed else None,
        out and words(f"out-{out}.means"),
        *told,
        small(words("vaesen-on-paper")) if on_paper else None,
    )


def prompts(words: Words, view: RollView) -> Markup:
    """What the roller needs to know in order to choose."""
    attempt, offer, rows = view.attempt, view.options.offer, []
    if view.options.payments:
        rows.append(words("vaesen-owed", debt=attempt.debts[0]))
    elif view.options.stand and Debt.FEAR in attempt.debts:
        rows.append(
            words("vaesen-fear.at-risk", harm=attempt.shortfall, broken=view.options.breaks)
        )
    elif view.options.stand and Debt.DANGER in attempt.debts:
        rows.append(words("vaesen-at-risk", broken=view.options.breaks))
    if view.options.breaks_if_pushed and not view.options.breaks:
        rows.append(words("vaesen-at-risk.pushed"))
    if view.options.may_receive and attempt.debts:
        rows.append(small(words("vaesen-may-receive")))
    if offer:
        aim = "more" if not attempt.failed else "lead" if view.opposed else "success"
        rows.append(small(words(f"vaesen-chance.{aim}", chance=percent(words, offer.chance))))
    if view.pool and any(isinstance(t.source, Attribute) and not t.dice for t in view.pool.terms):
        rows.append(small(words("vaesen-unset")))
    return lines(*rows)


def choices(
    words: Words, view: RollView, whose: str | None = None, *, has_view: bool = False
) -> list[Block]:
    """`whose` is for a message with others' choices too: it names these, and folds the pushes.

    A message that `has_view` leaves to that button what is for GMs.
    """
    can, roll_id = view.options, view.id
    for_gm = _for_gm(words, view, more=False)
    folds = view.public and bool(for_gm) and not has_view
    # Three pushes and More are as much as a phone shows in two rows.
    offer = can.offer if not whose else None
    hides = folds and offer is not None and offer.advantage_adds and not offer.advantage_declared
    own = _push_buttons(words, roll_id, offer, can.stamp, advantage=not hides) if offer else []
    adds, add_menu = items.to_add(words, view.addable, partial(model.AddItem, roll_id), whose)
    if can.stand:
        label = words.plain("vaesen-button.stand" if view.opposed else "vaesen-button.accept")
        own.append(Button(label, model.Stand(roll_id, can.stamp)))
    for harm in can.payments:
        label = words.plain("vaesen-button.take", harm=wording.harm(words, harm))
        own.append(Button(label, model.Pay(roll_id, view.attempt.debts[0], harm), Style.DANGER))
    give = model.GiveSuccess(roll_id, view.attempt.spent)
    if can.receivers == {}:
        own.append(Button(words.plain("vaesen-button.give"), give))
    if folds:
        own.append(
            Button(words.plain(f"vaesen-button.{'more' if hides else 'gm'}"), model.More(roll_id))
        )
    if whose:
        own = [replace(button, label=f"{button.label} ({whose})") for button in own]
    failed = [Choice(name, str(id)) for id, name in (can.receivers or {}).items()]
    return [
        *([_push_menu(words, view, can.offer, whose)] if can.offer and whose else ()),
        Buttons([*own, *adds]),
        *add_menu,
        Menu(words.plain("vaesen-button.give"), give, failed[:MAX_CHOICES]),
        *(() if view.public else for_gm),
    ]


def more(words: Words, view: RollView, gm: bool) -> Message:
    """What a public roll keeps behind one control, as far as its reader can use it."""
    offer, blocks = view.options.offer, _for_gm(words, view, more=True) if gm else []
    if offer and offer.advantage_adds:
        pushes = [
            Button(_push_label(words, harm), push, _push_style(harm))
            for harm in offer.prices
            if (push := model.Push(view.id, harm, view.options.stamp, advantage=True, more=True))
        ]
        blocks[:0] = words("vaesen-with-advantage", dice=offer.advantage_adds), Buttons(pushes)
    if not blocks:
        return GONE
    return Message([title(words, view), *blocks], live=model.LiveMore(view.id))


def _push_menu(words: Words, view: RollView, offer: PushOffer, whose: str) -> Menu:
    control, ways = model.ChoosePush(view.id, view.options.stamp), []
    for value, push in control.pushes().items():
        if push.harm in offer.prices and (offer.advantage_adds or not push.advantage):
            label = _push_label(words, push.harm)
            advantage = words.plain("vaesen-button.advantage", dice=offer.advantage_adds)
            ways.append(Choice(f"{label} · {advantage}" if push.advantage else label, value))
    return Menu(f"{words.plain('vaesen-button.push-bare')} ({whose})", control, ways)


def _push_label(words: Words, harm: Harm | None) -> str:
    price = words.plain("vaesen-broken") if isinstance(harm, Kind) else harm
    return words.plain("vaesen-button.push", harm=price)


def _push_style(harm: Harm) -> Style:
    return Style.DANGER if isinstance(harm, Kind) else Style.PRIMARY


def _for_gm(words: Words, view: RollView, *, more: bool) -> list[Block]:
    can = view.options
    # In an opposed roll there is no failure to offer a way out of until both sides are done.
    if can.outs and (view.attempt.final or not view.opposed):
        outs = [Button(words.name(out), model.TakeOut(view.id, out, more)) for out in Out]
        return [small(words("vaesen-button.outs")), Buttons(outs)]
    healable = [Choice(words.name(condition), condition.value) for condition in can.healable]
    heal = Menu(words.plain("vaesen-button.heal"), model.HealWithExtra(view.id, more), healable)
    return [heal] if healable else []


def _push_buttons(
    words: Words, roll_id: int, offer: PushOffer, stamp: int, *, advantage: bool
) -> list[Button]:
    def push(harm: Harm) -> Button:
        return Button(_push_label(words, harm), model.Push(roll_id, harm, stamp), _push_style(harm))

    if not offer.prices:
        label = words.plain("vaesen-button.push-bare")
        return [Button(label, model.Push(roll_id, None, stamp), Style.PRIMARY)]
    buttons = [push(harm) for harm in offer.prices]
    if advantage and offer.advantage_adds:
        declared = offer.advantage_declared
        label = words.plain("vaesen-button.advantage", dice=offer.advantage_adds)
        control = model.DeclareAdvantage(roll_id, not declared)
        style = Style.SUCCESS if declared else Style.PLAIN
        buttons.append(Button(f"✓ {label}" if declared else label, control, style))
    return buttons


def view_button(words: Words, roll_id: int) -> Button:
    return Button(words.plain("vaesen-button.view"), model.ViewRoll(roll_id))


def roll_buttons(words: Words, control: Callable[[bool], Control]) -> list[Button]:
    """Without Advantage, and with."""
    return [
        Button(words.plain("vaesen-button.roll"), control(False), Style.PRIMARY),
        Button(words.plain("vaesen-button.roll-advantage"), control(True)),
    ]


def draft(words: Words, view: model.DraftView) -> Message:
    menu = items.menu(words, model.ChooseItems(view.id), view.offered, view.chosen)
    plain, with_advantage = roll_buttons(words, lambda used: model.RollDraft(view.id, used))
    buttons = [] if view.advantage_declared else [plain]
    buttons += [with_advantage] if view.advantage_left else []
    title = wording.roller(words, view.name, view.trait)
    return first_that_fits(
        Message(
            [lines(title, words("vaesen-draft"), small(terms)), menu, Buttons(buttons)],
            live=model.LiveDraft(view.id),
        )
        for terms in (terms(words, view.pool, brief) for brief in (False, True))
    )


def contest(words: Words, view: ContestView) -> Message:
    return first_that_fits(_contest(words, view, brief) for brief in (False, True))


def _contest(words: Words, view: ContestView, brief: bool) -> Message:
    blocks: list[Block | None] = [note(words, view.sides[0], brief)]
    for side in view.sides:
        successes = words("vaesen-successes", successes=side.attempt.successes)
        thrown = successes if side.dice_hidden else pool_and_dice(words, side, brief)
        blocks.append(lines(title(words, side), thrown))
    blocks.append(
        lines(_contest_verdict(words, view), *(aftermath(words, s, brief) for s in view.sides))
    )
    has_view = any(side.pool is None for side in view.sides)
    for side in view.sides:
        whose, told = (
            side.name if view.between_players else None,
            prompts(words, side),
        )
        blocks += [Divider(), lines(bold(whose), told)] if whose and told else [told]
        blocks += choices(words, side, whose, has_view=has_view)
    if has_view:
        blocks = with_button(blocks, view_button(words, view.sides[0].id))
    settled = all(side.settled for side in view.sides)
    return Message(
        blocks, Accent.CONFLICT, live=None if settled else model.LiveRoll(view.sides[0].id)
    )


def _contest_verdict(words: Words, view: ContestView) -> Markup:
    opposed = view.opposed
    score = f"{max(opposed.score)}–{min(opposed.score)}"
    waiting = None if opposed.final else small(words("vaesen-contest.waiting"))
    if opposed.leader is None:
        means = words("vaesen-contest.compromise" if view.between_players else "vaesen-contest.tie")
        return lines(heading(words("vaesen-contest.tied", score=score)), waiting or means)
    leader = view.sides[opposed.leader]
    name, extras = leader.name or words("vaesen-contest.pool"), leader.attempt.extras
    return lines(
        heading(words("vaesen-contest", name=name, score=score, final=opposed.final)),
        waiting or (words("vaesen-tally.extras", count=extras) if extras else None),
    )

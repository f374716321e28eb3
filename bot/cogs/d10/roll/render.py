"""A roll: the total first, then the dice, then how it came about."""

from collections.abc import Iterator, Sequence

from bot.cogs.d10 import wording
from bot.cogs.d10.roll.model import OpenForGm, RewardRoll, RollView, Shown, verdict
from bot.text.markup import Markup, bold, heading, join, lines, mention, quote, small
from bot.text.words import Words
from bot.ui.controls import Dismiss
from bot.ui.message import (
    Accent,
    Block,
    Button,
    Buttons,
    Divider,
    Message,
    Style,
    first_that_fits,
)
from rules.d10.checks import Check, EdgeSource, Modifier
from rules.d10.roll import Edge, Roll

_MOST_NAMES = (6, 2, 0)


def roll(words: Words, shown: Shown) -> Message:
    if shown.terms_only:
        return _terms(words, shown.view)
    return first_that_fits(_roll(words, shown, most) for most in _MOST_NAMES)


def _terms(words: Words, view: RollView) -> Message:
    """What an NPC's public roll leaves out."""
    assert view.terms
    most = _MOST_NAMES[1]
    sources = [line for t in view.terms.throws for line in _sources(words, t.modifiers, most)]
    title = bold(join(" · ", [view.name, view.skill]))
    return Message([lines(title, *dict.fromkeys(sources), *_footer(words, view.terms, most))])


def brief(words: Words, shown: Shown, *, dice: bool) -> Markup:
    """A roll as a few lines of another message."""
    view, rows = shown.view, []
    for place, thrown in enumerate(view.rolls):
        rows += [bold(_top(words, view, place)), _outcome(words, thrown, view.target)]
        if dice and not view.hidden:
            modifiers = view.terms.throws[place].modifiers if view.terms else ()
            rows += [*_attempts(words, thrown), *map(small, _sources(words, modifiers, 2))]
    footer = [_stand_in(words, shown), *(_footer(words, view.terms, 2) if view.terms else ())]
    return lines(*rows, small(join(" · ", footer)) if dice and any(footer) else None)


def _top(words: Words, view: RollView, place: int) -> Markup:
    pool = view.rolls[0].pool
    what = view.skill or words("d10-pool", dice=len(view.rolls[0].used.dice), keep=pool.keep)
    attack = words("d10-attack", number=place + 1) if len(view.rolls) > 1 else None
    title = join(" · ", [view.name, what, attack])
    return words("d10-total", what=title, total=view.rolls[place].used.total)


def _stand_in(words: Words, shown: Shown) -> Markup | None:
    return words("d10-by.rolled", user=mention(shown.stand_in)) if shown.stand_in else None


def _roll(words: Words, shown: Shown, most: int) -> Message:
    view, record_id = shown.view, shown.id
    blocks: list[Block | None] = [quote(view.note) if view.note else None]
    for place, thrown in enumerate(view.rolls):
        modifiers = view.terms.throws[place].modifiers if view.terms else ()
        text = lines(
            heading(_top(words, view, place)),
            _outcome(words, thrown, view.target),
            *(() if view.hidden else _attempts(words, thrown)),
            *map(small, _sources(words, modifiers, most)),
        )
        blocks += [Divider() if place else None, text]

    missed = view.target is not None and any(r.margin(view.target) < 0 for r in view.rolls)
    footer = [
        mention(view.user_id) if view.user_id else None,
        _stand_in(words, shown),
        *(_footer(words, view.terms, most) if view.terms else ()),
        words("d10-missed") if missed else None,
        words("d10-rewarded") if view.rewarded else None,
    ]
    blocks.append(lines(*(small(line) for line in footer if line)))
    if record_id is not None and not view.rewarded:
        blocks.append(Buttons([Button(words.plain("party-gm"), OpenForGm(record_id))]))
    return Message(blocks, _accent(view))


def for_gm(words: Words, shown: Shown) -> Message:
    assert shown.id is not None
    boost = Button(words.plain("d10-reward"), RewardRoll(shown.id), Style.PRIMARY)
    cancel = Button(words.plain("dismiss"), Dismiss())
    return Message([bold(_top(words, shown.view, 0)), Buttons([boost, cancel])])


def _accent(view: RollView) -> Accent:
    if any(thrown.used.botch for thrown in view.rolls):
        return Accent.BAD
    if view.target is None:
        return Accent.NEUTRAL
    return Accent.GOOD if any(r.margin(view.target) >= 0 for r in view.rolls) else Accent.BAD


def _outcome(words: Words, thrown: Roll, target: int | None) -> Markup:
    return lines(
        None if target is None else verdict(words, thrown.margin(target), target),
        words("d10-botch.told") if thrown.used.botch else None,
    )


def _attempts(words: Words, thrown: Roll) -> Iterator[Markup]:
    if thrown.other is None:
        yield wording.thrown(thrown.used)
        return
    other = thrown.other
    yield words("d10-attempt", edge=thrown.edge, dice=wording.thrown(thrown.used))
    told = words("d10-attempt.other", total=other.total, dice=wording.thrown(other))
    yield join(" · ", [told, words("d10-botch") if other.botch else None])


def _sources(words: Words, modifiers: Sequence[Modifier], most: int) -> Iterator[Markup]:
    for edge, sign in ((Edge.ADVANTAGE, 1), (Edge.DISADVANTAGE, -1)):
        if told := [_source(words, m) for m in modifiers if m.worth * sign > 0]:
            yield words("d10-sources", edge=edge, sources=_listed(words, told, most))


def _source(words: Words, modifier: Modifier) -> str:
    if modifier.source is EdgeSource.STATUS:
        return modifier.name
    times = f"×{modifier.worth}" if modifier.worth > 1 else None
    return " ".join(filter(None, [words.name(modifier.source), modifier.name, times]))


def _footer(words: Words, check: Check, most: int) -> Iterator[Markup]:
    if check.skill is None:
        return
    if check.waived:
        yield words("d10-waived", statuses=_listed(words, check.waived, most))
    skill, keep = check.skill, check.throws[0].roll.pool.keep
    bare = skill.name == skill.attribute and skill.value == keep
    yield words(
        "d10-terms.bare" if bare else "d10-terms",
        skill=skill.name,
        dice=skill.value,
        attribute=skill.attribute,
        keep=keep,
    )
    if check.boosts_spared:
        yield words("d10-boosts.spared")
    if check.first_use or check.boosts_spent or check.boosts_left:
        earned = words("d10-boosts.first-use") if check.first_use else None
        yield join(" · ", [earned, words("d10-boosts.held", count=check.boosts_left)])


def _listed(words: Words, names: Sequence[str], most: int) -> Markup:
    more = len(names) - most
    return join(", ", [*names[:most], words("d10-more", count=more) if more > 0 else None])

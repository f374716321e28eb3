"""The game's things in words, for messages and the log alike."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bot.text.faces import row
from bot.text.figures import signed
from bot.text.markup import Markup, bold, escape, join, shorten
from bot.text.words import Words
from rules.counters import Counter
from rules.vaesen.conditions import Harm
from rules.vaesen.injuries import Clock, Injury
from rules.vaesen.npcs import Step
from rules.vaesen.roll import SIX
from rules.vaesen.sheet import Item
from rules.vaesen.stats import Stats
from rules.vaesen.traits import Kind, Skill, Threat, Trait, Use

BRIEF_EFFECT = 250
LONGEST_FACT = 990  # So that a message has room for several.


def dice(faces: Sequence[int]) -> Markup:
    return Markup(" ".join([f"**{face}**" if face == SIX else str(face) for face in faces]))


def thrown(faces: Sequence[int]) -> Markup:
    """A row of dice in a message. The log has `dice`."""
    return row(" ".join(f"d6_{face}" for face in faces), Markup(f"🎲 {dice(faces)}"))


def roller(words: Words, name: str | None, trait: Trait | None) -> Markup:
    who = bold(name) if name else words("vaesen-bare-pool")
    return join(" · ", [who, trait and words.name(trait)])


def harm(words: Words, suffered: Harm) -> str:
    if isinstance(suffered, Kind):
        return words.plain("vaesen-broken.kind", kind=suffered)
    return words.name(suffered)


def values(words: Words, given: Mapping[Trait, int]) -> str:
    """As /vaesen set reads them."""
    return ", ".join(f"{words.name(trait)} {value}" for trait, value in given.items())


def track(steps: Sequence[Step], between: str = ", ") -> str:
    """As /vaesen track reads it."""
    return between.join(
        f"{step.name} {signed(step.modifier)}"
        if step.modifier or step.name[-1].isdigit()
        else step.name
        for step in steps
    )


def fear(words: Words, first: int, later: int) -> str:
    return f"{words.name(Threat.FEAR)} {first}" + (f"/{later}" if later != first else "")


def stats(words: Words, given: Stats, counters: Sequence[Counter] = ()) -> Markup:
    """As much as fits in one place of a message."""
    steps = words("vaesen-track", steps=shorten(track(given.track or ()), 300) or None)
    parts = [
        values(words, given.values),
        *(words("vaesen-toughness", kind=kind, points=n) for kind, n in given.toughness.items()),
        fear(words, *given.fear) if given.fear else None,
        *(f"{c.title} {c.value}" + (f"/{c.maximum}" if c.maximum else "") for c in counters),
        *(item(words, each) for each in given.items),
        None if given.track is None else steps,
    ]
    told = [escape(part) for part in parts if part]
    fitting = sum(end <= LONGEST_FACT for end in accumulate(len(part) + 2 for part in told))
    return join(", ", [*told[:fitting], "…" if told[fitting:] else None])


def item(words: Words, owned: Item, *, typed: bool = True) -> Markup:
    """Unless `typed`, it does not say whether it is a talent or gear."""
    uses = [Skill.AGILITY] if owned.hinders and not owned.skills else owned.skills
    damage = owned.damage if owned.is_weapon else signed(owned.damage)
    about = join(
        "; ",
        [
            join(
                ": ", [words.name(owned.type) if typed else None, ", ".join(map(words.name, uses))]
            ),
            words("vaesen-gear.damage", damage=damage) if owned.damage else None,
            words("vaesen-gear.protection", dice=owned.protection) if owned.protection else None,
            *ignoring(words, owned),
            None if owned.always is None else words("vaesen-effect.always", always=owned.always),
        ],
    )
    bonus = signed(owned.bonus) if owned.bonus else None
    return join(" ", [bold(owned.name), bonus, about and Markup(f"({about})")])


def ignoring(words: Words, owned: Item) -> list[str]:
    kinds = [words.plain("vaesen-effect.ignores-kind", kind=k) for k in Kind if k in owned.ignores]
    traits = [it for it in owned.ignores if not isinstance(it, Kind)]
    return [*kinds, words.plain("vaesen-effect.ignores", skills=traits)] if traits else kinds


def with_bonus(label: str, owned: Item) -> str:
    return f"{label} ({signed(owned.bonus)})" if owned.bonus else label


def clock(words: Words, running: Clock) -> Markup:
    if not running.left:
        return words("vaesen-clock.out")
    return words("vaesen-clock", time=words(f"time-unit-{running.unit}.count", count=running.left))


def modifier(words: Words, skill: Use | None, dice: int) -> str | None:
    return f"{words.name(skill)} {signed(dice)}" if skill and dice else None


def injury(words: Words, taken: Injury, room: int = BRIEF_EFFECT) -> Markup:
    title = words("vaesen-injury", name=taken.name, mark=taken.mark, roll=taken.roll)
    return join(
        " · ",
        [
            join(": ", [title, shorten(taken.effect, room)]),
            modifier(words, taken.skill, taken.modifier),
            words("vaesen-fatal") if taken.fatal and not taken.clock else None,
            bold(clock(words, taken.clock)) if taken.clock else None,
            words("vaesen-permanent") if taken.permanent else None,
        ],
    )


def injury_in_brief(words: Words, taken: Injury) -> Markup:
    running = bold(clock(words, taken.clock)) if taken.clock else None
    return join(" · ", [bold(taken.name), modifier(words, taken.skill, taken.modifier), running])

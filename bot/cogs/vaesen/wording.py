"""The game's things in words, for messages and the log alike."""

from collections.abc import Mapping, Sequence

from bot.text.figures import signed
from bot.text.markup import Markup, bold, join, shorten
from bot.text.words import Words
from rules.vaesen.conditions import Harm
from rules.vaesen.injuries import Injury
from rules.vaesen.roll import SIX
from rules.vaesen.sheet import Item
from rules.vaesen.traits import Kind, Trait

BRIEF_EFFECT = 250


def dice(faces: Sequence[int]) -> Markup:
    return Markup(" ".join([f"**{face}**" if face == SIX else str(face) for face in faces]))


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


def item(words: Words, owned: Item) -> Markup:
    about = join(": ", [words.name(owned.type), ", ".join(map(words.name, owned.skills))])
    return words("vaesen-item", name=owned.name, bonus=signed(owned.bonus), about=about)


def injury(words: Words, taken: Injury, room: int = BRIEF_EFFECT) -> Markup:
    title = words("vaesen-injury", name=taken.name, mark=taken.mark, roll=taken.roll)
    return join(": ", [title, shorten(taken.effect, room)])

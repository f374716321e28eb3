"""Stunts and aspects as people type them, and the headings that they stand below."""

import re
from collections.abc import Iterable

from bot.reading import pasted
from bot.text.typed import clean_name
from rules import names
from rules.d10.sheet import Trait, TraitKind

_HELPS = ("Advantage", "Vorteil", "Fördel")
_HINDERS = ("Disadvantage", "Nachteil", "Nackdel")
_ALL_HELP = ("Advantages", "Strengths", "Vorteile", "Stärken", "Fördelar", "Styrkor")
_ALL_HINDER = (
    *("Disadvantages", "Weaknesses", "Flaws"),
    *("Nachteile", "Schwächen", "Nackdelar", "Svagheter"),
)
SINGULAR = ("Stunt", "Aspect", "Aspekt", *_HELPS, *_HINDERS)
HEADINGS = (*SINGULAR, "Stunts", "Aspects", "Aspekte", "Aspekter", *_ALL_HELP, *_ALL_HINDER)

# `(-)`, or what the sheet itself writes: `(Aspect, disadvantage)`.
MARK = re.compile(
    r" ?[(\[](?=[^)\]])(?P<kind>stunt|aspe[ck]t)?(?:, ?)?"
    rf"(?:(?P<hinders>[-−–]|negative?|{'|'.join(_HINDERS)})|\+|{'|'.join(_HELPS)})?[)\]]",
    re.IGNORECASE,
)
_NEGATIVE = re.compile(r"(?i)negativ[ea] aspe[ck]t\w*|aspe[ck]t\w* \((?:negativ[ea]?|[-−–])\)")
_BOTH = re.compile(
    rf"(?i)(?:{'|'.join(_ALL_HELP)}) ?(?:[/&+]|and|och|und) ?(?:{'|'.join(_ALL_HINDER)})"
)
_NUMBERED = re.compile(rf"(?i)\b({'|'.join(SINGULAR)}) #?[0-9]:")
_MARK_WITHOUT_BRACKETS = re.compile(
    rf"(?m)(?<=[^\W\d])(?:[,:]| [-–—]) (?:{'|'.join(_HINDERS)})(?= *(?:[,;]|$))"
)
# `-Einäugig` after a comma, or a sign at the end: a disadvantage, or only a dash?
_SIGN = re.compile(r"(?m), ?[-−–+][^\W\d][^,;\n]*|[^,;:\n]{1,60}\w ?[-−–+](?= *(?:[,;]|\Z))")


def plain(text: str) -> str:
    """With the usual headings and marks in place of others that mean the same."""
    text = _NUMBERED.sub(r"\1:", _NEGATIVE.sub(_ALL_HINDER[0], text))
    return _MARK_WITHOUT_BRACKETS.sub(" (-)", text)


def signed(listed: Iterable[str], text: str) -> list[str]:
    """Those of the names that have a loose sign in the text, or may be below either heading."""
    places = text if _BOTH.search(text) else " ".join(_SIGN.findall(text))
    return [name for name in listed if name in places]


def below(heading: str, text: str) -> Trait:
    """An advantage or a disadvantage that is not called a stunt is an aspect."""
    hinders = heading in (*_HINDERS, *_ALL_HINDER)
    if (mark := MARK.search(text)) and mark.end() == len(text):
        text, heading = text[: mark.start()], mark["kind"] or heading
        hinders |= bool(mark["hinders"])
    kind = TraitKind.STUNT if heading.lower().startswith("stunt") else TraitKind.ASPECT
    return Trait(clean_name(text), kind, hinders)


def heading_of(row: str) -> tuple[str | None, str]:
    """The heading that starts a row, if any, and the rest."""
    text = pasted.undecorated(plain(row))
    first, *rest = re.split(r" ?[:=] ?", text, maxsplit=1)
    heading = names.find(first, HEADINGS)
    return (heading, "".join(rest)) if heading else (None, text)

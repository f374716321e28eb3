"""A creature's track as it is typed, or pasted below a heading."""

import re
from collections.abc import Iterator
from itertools import takewhile

from bot.cogs.vaesen.vocabulary import READER, SPELLINGS, Word, is_keyword, word
from bot.reading import pasted
from bot.text.typed import clean_name, one_line
from rules.errors import Refusal
from rules.vaesen.npcs import Step

_MARKS = pasted.BULLETS + pasted.TICKS
_MODIFIER = re.compile(r"((?<![0-9])[-+−–±] ?[0-9]{1,9}|(?<![\w,.])0(?=\W*$))")
# What a step's name is left with, of a box before it and of its modifier.
_LEFT_OVER = re.compile(
    r"^(?:\W* |O )|[\s:,.–—-]+$| ?[(\[] *(?:dice|die|tärningar?|Würfel)? *[)\]]"
    r"|(?<=\() +| +(?=[,)])"
)
_BOX = re.compile(rf"[{_MARKS}]|[(\[][ xX][)\]]|\[\]")
# Where a list has no line breaks or bullets, a modifier still ends its step.
_AFTER_A_MODIFIER = re.compile(r"(?<=[-+−–±][0-9]) (?=[A-ZÅÄÖÜ])|(?<=[0-9][)\]]) (?=[A-ZÅÄÖÜ])")
_NAMES = "|".join(SPELLINGS[Word.TRACK])
_HEADING = re.compile(
    rf"\*{{0,3}}\b(?i:{_NAMES})[*_]*:[*_]*"
    rf"|(?:\*{{0,3}}\b(?:{_NAMES.upper()})|(?<![^\W\d] )\b(?i:{_NAMES}))"
    rf"\b[*_]*(?= *(?:[-\n{_MARKS}]|[(\[][ xX][)\]])| [A-ZÅÄÖÜ])"
)


def steps(text: str) -> tuple[Step, ...]:
    """`Enraged +1, Limping -1, Gone`. A number with no sign is part of a name, as in `Stage 2`."""
    return tuple(map(_step, _parts(text)))


def unsure(text: str) -> list[str]:
    """The steps that may be two, as `Wary Angry +1`, and a tick, which is not kept."""
    separated = re.search(r"[,;\n]", text) or _BOX.search(text)
    ticked = re.findall(rf"(?:[{pasted.TICKS}]|[(\[][xX][)\]]) *\w+", text)
    return ticked + [
        step.name
        for step in steps(text)
        if (READER.is_joined(step.name) and not re.search(" [-–—] ", step.name))
        or (step.name.isupper() and not text.isupper())
        or (pasted.capitals(step.name) > 1 and not separated)
    ]


def set_apart(text: str) -> Iterator[tuple[str, str | None]]:
    """The pieces of a text, each with the track that follows it below a heading."""
    done = 0
    for found in _HEADING.finditer(text):
        before = text[done : found.start()]
        if found.start() >= done and before.count("(") == before.count(")"):
            track = _below(text[found.end() :])
            if re.search(r"\w", track):
                yield before, track
                done = found.end() + len(track)
    yield text[done:], None


def _below(text: str) -> str:
    """The rest of the line up to the next heading, or else the lines that look like steps."""
    line, *rows = text.split("\n")
    if not re.search(r"\w", line):
        return "\n".join([line, *takewhile(is_step, rows)])
    for found in re.finditer(r"(?<= )([^\W\d]+)(:?)", line):
        if word(found[1]) and (found[2] or found[1].isupper()):
            return line[: found.start()]
    return line.partition(";")[0] if _has_value(line.partition(";")[2]) else line


def is_step(row: str) -> bool:
    return not (is_keyword(pasted.undecorated(row).partition(":")[0]) or _has_value(row))


def _has_value(text: str) -> bool:
    return any(map(is_keyword, re.findall(r"(?<!\w)([^\W\d]+)[*_:= ]+[1-9]", text)))


def _parts(text: str) -> list[str]:
    """In a list with lines or bullets, a comma before a small letter is part of its step."""
    text = _BOX.sub("\n", re.sub(r"(?s)^\s*[(\[](?!.?[)\]])(.*)[)\]]\s*$", r"\1", text))
    text = re.sub(r"(?<!\S)[-*] (?=[^\W\d])", "\n", text) if re.match(r"\s*[-*] ", text) else text
    between = (
        r"[;\n]|, ?(?=[A-ZÅÄÖÜ])"
        if "\n" in text.strip()
        else r"[;\n]|,(?! ?[-+−–±][0-9]\W*(?:,|$))"
    )
    rows = map(pasted.undecorated, re.split(between, text))
    return [part for row in rows for part in _AFTER_A_MODIFIER.split(row) if re.search(r"\w", part)]


def _step(text: str) -> Step:
    before, *rest = _MODIFIER.split(text)
    name = _LEFT_OVER.sub("", one_line(" ".join([before.rstrip(" :,"), *rest[1:]])))
    if len(rest) > 2 or not re.search(r"\w", name) or _has_value(text):
        raise Refusal("values-unreadable", typed=text)
    modifier = re.sub("[−–]", "-", re.sub("[ ±]", "", rest[0])) if rest else "0"
    return Step(clean_name(name), int(modifier))

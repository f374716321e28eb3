"""The lines of /gm cast: a name, a count, a colon and values. A line with no name goes on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.cogs.vaesen import labels, lines, typed
from bot.cogs.vaesen.cast import layout
from bot.cogs.vaesen.cast.model import Role
from bot.cogs.vaesen.vocabulary import READER, is_keyword, opens_list, toughness_kinds
from bot.play import pasted
from bot.play.doubts import Doubts
from bot.play.pasted import PastedValue
from bot.play.typed import clean_name, one_line
from bot.text.words import Words
from bot.ui.notices import reason
from rules import names
from rules.errors import Refusal
from rules.vaesen.traits import USES, Attribute, Power, Use

MAX_AT_ONCE = 30

_NAMED = re.compile(r"((?:[^:()]|\([^:()]*\))+):(.*)", re.DOTALL)
_ARTICLE = re.compile(r"^(?:The|De[nrt]?|Die|Das) ")
_COUNTED = (
    re.compile(r"(?P<name>.*?)(?: \(?[xX*]| ?\(?×) ?(?P<count>[0-9]{1,9})\)?"),
    re.compile(r"(?P<name>.*?) \(?(?P<count>[0-9]{1,9}) ?[xX×]\)?"),
    re.compile(r"(?P<name>.*?) ?\((?P<count>[0-9]{1,9})\)"),
    re.compile(r"(?P<count>[0-9]{1,9}) ?[xX×] (?P<name>.*)"),
)


@dataclass
class _Block:
    """A label and all that follows it up to the next one."""

    label: str
    look: tuple[bool, ...]  # How the label is set.
    rows: list[layout.Numbered]
    entries: list[PastedValue]
    doubts: Doubts = field(default_factory=Doubts)


def read(words: Words, text: str) -> list[Role]:
    npcs: list[_Block] = []
    for block in _blocks(words, text):
        if npcs and (more := _of_the_same(npcs[-1], block)):
            npcs[-1].entries += more
            npcs[-1].rows += block.rows
            npcs[-1].doubts.unsure += block.doubts.unsure
            continue
        npcs.append(block)
        if len(npcs) > MAX_AT_ONCE:
            raise Refusal("cast-too-large", limit=MAX_AT_ONCE)
    if not npcs:
        raise Refusal("cast-no-name")
    for above, npc in zip([None, *npcs], npcs, strict=False):
        if not _is_surely_a_name(npc, above):
            npc.doubts.unsure.append(npc.label)
    roles = [_role(words, each) for each in npcs]
    if sum(len(role.names) for role in roles) > MAX_AT_ONCE:
        raise Refusal("cast-too-large", limit=MAX_AT_ONCE)
    return roles


def _blocks(words: Words, text: str) -> list[_Block]:
    blocks: list[_Block] = []
    rows = layout.rows(text)
    for (number, row), (_, following) in pairwise([*rows, (0, "")]):
        with about_line(words, number, row):
            label, values = _split(row, following)
            first, *others = labels.groups(values + "\n" * (len(rows) > 1))
            if label:
                look = ":" in row, bool(first.entries), label.isupper(), row[0].isalpha()
                blocks.append(_Block(_untitled(label), look, [], []))
            elif not blocks:
                raise Refusal("cast-no-name")
            elif _is_title(pasted.undecorated(row)):  # Gear, a description or a name?
                blocks[-1].doubts.unsure.append(row)
            blocks[-1].rows.append((number, row))
            blocks[-1].entries += first.entries
            # A paste into the command's option has lost its line breaks.
            for each in others:
                _require_apart(each.label, values)
                look = True, True, each.label.isupper(), blocks[-1].look[-1]
                blocks.append(_Block(each.label, look, [(number, row)], each.entries))
                if pasted.capitals(_ARTICLE.sub("", each.label)) > 1:  # `Rope Priest:`
                    blocks[-1].doubts.unsure.append(each.label)
    return blocks


def _of_the_same(npc: _Block, block: _Block) -> list[PastedValue]:
    """The block's entries, if its label names a piece of gear, or is a heading below a name."""
    if _name_and_count(block.label)[1]:
        return []
    if not npc.entries and block.label.isupper() and not npc.label.isupper():
        npc.doubts.left_out.append(block.label)
        return block.entries
    return labels.as_gear(pasted.Group(block.label, block.entries))


def _is_surely_a_name(block: _Block, above: _Block | None) -> bool:
    """It may instead be a title or a heading, or have one run into it."""
    name, count = _name_and_count(block.label)
    if READER.is_joined(name) or re.search(r"\d \D", name) or not block.entries:
        return False
    if re.search(r"\([0-9]{2}\)$", block.label):  # An age.
        return False
    if above is None or count:
        return True
    own, theirs = _given(block), _given(above)
    both = own | theirs
    is_alike = block.look == above.look
    if len(own & theirs) > (not is_alike) or (
        Power.MIGHT in both and not both.isdisjoint(Attribute)
    ):
        return True  # Nobody has one value twice, or both Might and an attribute.
    has_a_body = any(labels.is_of_a_body(e) or toughness_kinds(e.name) for e in block.entries)
    return has_a_body and is_alike


def _given(block: _Block) -> set[Use]:
    numbered = (entry for entry in block.entries if entry.numbers and not labels.is_signed(entry))
    return {use for entry in numbered for use in typed.abbreviated(entry.name, USES)}


def _untitled(label: str) -> str:
    """`NPCs Thug`, where a line break was lost. `Cast` can be part of a name."""
    first, _, rest = label.partition(" ")
    return rest if rest and first != "Cast" and names.find(first, layout.TITLES) else label


@contextmanager
def about_line(words: Words, number: int, row: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        cause = reason(words, refusal)
        raise Refusal("cast-line", line=number, typed=one_line(row), cause=cause) from None


def _split(row: str, following: str) -> tuple[str, str]:
    """The name, if the row has one, and the values. A name may stand alone above its values."""
    if name := _name(row):
        return name, row.partition(":")[2]
    bare = pasted.undecorated(row)
    if not _is_title(bare) or not following or _name(following):
        return "", row
    if _is_title(pasted.undecorated(following)):  # Which of the two is the name?
        raise Refusal("cast-no-name")
    return bare, ""


def _is_title(bare: str) -> bool:
    return not re.search(r"[\d(:]", _name_and_count(bare)[0]) and not is_keyword(bare)


def _require_apart(label: str, values: str) -> None:
    """In `Gear: Knife Old Priest:`, nothing shows where the gear ends and the next name starts."""
    found = re.search(rf"(\w+)[*_]*:(?:[^:]*,)?[*_]* *{re.escape(label)}:", values)
    if found and opens_list(found[1]) and " " in _name_and_count(label)[0]:
        raise Refusal("cast-run-together", typed=label)


def _name(row: str) -> str:
    found = _NAMED.fullmatch(pasted.undecorated(row))
    name = found[1].strip('|"“”„ ') if found else ""
    return "" if is_keyword(name) else name


def _name_and_count(label: str) -> tuple[str, int | None]:
    found = next(filter(None, (pattern.fullmatch(label[:200]) for pattern in _COUNTED)), None)
    return (found["name"], int(found["count"])) if found else (label, None)


def _role(words: Words, npc: _Block) -> Role:
    with about_line(words, *npc.rows[0]):
        name, count = _name_and_count(npc.label)
        if count is not None and not 0 < count <= MAX_AT_ONCE:
            raise Refusal("cast-too-large", limit=MAX_AT_ONCE)
        name = clean_name(name)
        copies = [clean_name(f"{name} {n + 1}") for n in range(count)] if count else [name]
    try:
        line = lines.of_entries(words, npc.entries)
    except Refusal as refusal:
        fault = str(refusal.details.get("typed", ""))
        with about_line(words, *next((r for r in npc.rows if fault in r[1]), npc.rows[0])):
            raise
    return Role(tuple(copies), replace(line, doubts=npc.doubts + line.doubts), *npc.rows[0])

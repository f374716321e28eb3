"""Reading the stat blocks that a GM pastes into /gm cast."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import gt

from bot.cogs.vaesen import labels, tracks, typed, value_list, vocabulary, wording
from bot.cogs.vaesen.value_list import Line
from bot.cogs.vaesen.vocabulary import READER, Word, is_keyword, opens_list, toughness_kinds, word
from bot.reading import pasted
from bot.reading.clutter import swept
from bot.reading.doubts import Doubts
from bot.reading.pasted import PastedValue
from bot.text.markup import Markup, bold, join
from bot.text.typed import clean_name, one_line, visible
from bot.text.words import Words
from bot.ui.notices import reason
from rules import names
from rules.errors import Refusal
from rules.names import MAX_LISTED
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
Numbered = tuple[int, str]
TITLES = (
    "NPCs",
    "Cast",
    "SLP",
    "SLPer",
    "Spelledarpersoner",
    "NSC",
    "NSCs",
    "Besetzung",
    *("Creatures", "Monsters", "Varelser", "Kreaturen"),
)
_SET_APART = re.compile(r"([^:]{1,80}?)(?: [-–—|] |\t|(?<=\*\*) )(.+)")
_NAME_ROW = re.compile(r"(?i)\W*(?:nam[en]|npc|slp|nsc|vaesen|väsen)[*_]*[:\t][*_\s]*([^:,\t]+)")
# A sheet in a browser is copied with each number on a line of its own.
_NUMBER_BELOW = re.compile(r"(?m)(?<=[^\W\d]|:) *\n *([-+−]?[0-9]{1,2}(?:/[0-9]{1,2})?) *$")
_BULLET = re.compile(r"[^\w\s*#]|\* |[0-9]{1,2}[.)] ")
_OF_GEAR = re.compile(r"\([^\dxX×]|[-+−–] ?[0-9]")  # A bracket or a bonus, and no count.


@dataclass
class _Block:
    """A label and all that follows it up to the next one."""

    label: str
    look: tuple[bool, ...]  # How the label is set.
    rows: list[Numbered]
    entries: list[PastedValue]
    doubts: Doubts = field(default_factory=Doubts)


@dataclass(frozen=True)
class Role:
    """One NPC, or several copies of one."""

    names: tuple[str, ...]
    line: Line
    # The line that it starts on, for a refusal to point at.
    number: int
    typed: str

    def tell(self, words: Words, whole: bool) -> Markup:
        first, last = self.names[0], self.names[-1]
        name = first if first == last else f"{first}–{len(self.names)}"
        values = wording.stats(words, self.line.stats, self.line.counters) if whole else None
        return join(": ", [bold(name), values])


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
    rows = rows_of(text)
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
    return rest if rest and first != "Cast" and names.find(first, TITLES) else label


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
        line = value_list.of_entries(words, npc.entries)
    except Refusal as refusal:
        fault = str(refusal.details.get("typed", ""))
        with about_line(words, *next((r for r in npc.rows if fault in r[1]), npc.rows[0])):
            raise
    return Role(tuple(copies), replace(line, doubts=npc.doubts + line.doubts), *npc.rows[0])


def rows_of(text: str) -> list[Numbered]:
    """Each with its number among the lines that were typed."""
    typed: list[str] = []
    after_a_gap: set[int] = set()
    for paragraph in re.split(r"\n\s*\n", labels.plain_headings(swept(visible(text)))):
        after_a_gap.add(len(typed) + 1)
        typed += pasted.rows(_NUMBER_BELOW.sub(r" \1", paragraph))
    plain = _from_tables(enumerate(typed, start=1))
    kept = [(n, _with_colon(row)) for n, row in plain if not names.find(_bare(row), TITLES)]
    return _with_lists_joined(kept, after_a_gap)


def _bare(row: str) -> str:
    return pasted.undecorated(row).rstrip(": ")


def _from_tables(given: Iterable[Numbered]) -> Iterator[Numbered]:
    """A table has a row for each NPC, below a row that names the values."""
    headings: list[str] = []
    for number, row in given:
        first, *cells = (cell.strip() for cell in re.split(r"[\t|]", row.strip("|")))
        if cells and all(map(_is_heading, [first, *cells])):
            headings = []
        elif _is_head(first, cells) and ":" not in row:
            is_value = _names_a_value(first) and not vocabulary.opens_list(_bare(first))
            headings = [first, *cells] if is_value else cells
        elif 0 < len(cells) <= len(headings) and not first[:1].isdigit():
            filled = [pair for pair in zip(headings, cells, strict=False) if pair[1].strip("-–—")]
            yield number, f"{first}: " + ", ".join(map(": ".join, filled))
        else:
            row = "\t".join([first, *cells]).strip() if row.startswith("|") else row
            if headings and cells:  # One NPC's values, below their names.
                row = "\t".join(headings) + "\n" + row
            headings = []
            yield number, row


def _is_heading(cell: str) -> bool:
    """Of a table with a row for each value: `Skill | Value | Attribute`."""
    title = _bare(cell)
    return pasted.is_column(title) or bool(names.find(title, (*pasted.ATTRIBUTES, *pasted.SKILLS)))


def _is_head(first: str, cells: list[str]) -> bool:
    wide = len(cells) > 1 or not first or _is_heading(first) or _names_a_value(first)
    return wide and bool(cells) and all(map(_names_a_value, cells))


def _names_a_value(cell: str) -> bool:
    return not re.search(r"[\d(]", cell) and vocabulary.is_label(_bare(cell))


def _with_lists_joined(given: list[Numbered], after_a_gap: set[int]) -> list[Numbered]:
    """Below `Equipment:`, each row that is set like the first is gear, and nobody's name."""
    joined: list[Numbered] = []
    listed: list[tuple[bool, ...]] | None = None  # How each of its rows is set.
    for (number, row), (_, following) in pairwise([*given, (0, "")]):
        bulleted = bool(_BULLET.match(row))
        look = not bulleted, row.startswith(("#", "**", "__")), number in after_a_gap
        set_apart = listed and not bulleted and any(map(gt, look, listed[0]))
        in_track = listed is not None and word(_bare(joined[-1][1].partition(":")[0])) is Word.TRACK
        is_step = in_track and (bulleted or _OF_GEAR.search(row)) and tracks.is_step(row)
        if listed is None or set_apart or (not is_step and (":" in row or _is_value(row))):
            listed = [] if vocabulary.opens_list(_bare(row)) else None
            joined.append((number, row if listed is None else f"{_bare(row)}:"))
            continue
        above_values = _is_value(following) or re.fullmatch(r"[^\d:(]+ [0-9]+", following)
        if listed and above_values and not (bulleted or _OF_GEAR.search(row)):
            raise Refusal("cast-gear-or-name", typed=_bare(row))
        start, before = joined[-1]
        joined[-1] = start, f"{before}\n{row}"
        listed.append(look)
        if len(listed) > MAX_LISTED:
            raise Refusal("too-many-names", limit=MAX_LISTED)
    return joined


def _is_value(row: str) -> bool:
    return vocabulary.is_label(re.split(r"[\d:]", _bare(row))[0].strip())


def _with_colon(row: str) -> str:
    """A dash, a tab or bold type may set a name apart from its values."""
    if named := _NAME_ROW.fullmatch(row):
        return f"{named[1]}:"
    if not (found := _SET_APART.fullmatch(row)):
        return row
    name, values = _bare(found[1]), found[2]
    is_name = re.search(r"[^\W\d]", name) and not (
        re.search(r"\s\d", name) or vocabulary.is_label(name)
    )
    return (
        f"{name}: {values}" if is_name and vocabulary.is_keyword(values.partition(":")[0]) else row
    )

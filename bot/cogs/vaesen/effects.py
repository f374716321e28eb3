"""What a talent or gear does, as people type it: `+2 Learning, always`, `damage 2`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bot.cogs.vaesen import typed, wording
from bot.cogs.vaesen.vocabulary import Word, word
from bot.text.figures import signed
from bot.text.typed import one_line, whole_number
from bot.text.words import Words
from rules import names
from rules.errors import Refusal
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.traits import ITEM_USES, USES, ItemUse, Kind, Power, RecoveryRoll, Threat, Trait


class _Said(Enum):
    ALWAYS = auto()
    WHEN_NAMED = auto()
    IGNORES = auto()
    RECOVERY = auto()
    NOTHING = auto()


_SPELLINGS: Mapping[Enum, str] = {
    _Said.ALWAYS: "always, automatic, automatically, alltid, automatiskt, immer, automatisch",
    _Said.WHEN_NAMED: "when named, when added, när den anges, wenn genannt",
    _Said.IGNORES: "ignore, ignores, ignoring, ignorera, ignorerar, ignoriere, ignoriert, "
    "ignorieren",
    _Said.RECOVERY: "recovery, recoveries, återhämtning, Genesung, Erholung",
    Kind.PHYSICAL: "körperlichen, körperlicher, physische, physischen",
    Kind.MENTAL: "psykisk, psykiska, geistigen, geistiger, mentale, mentalen",
    Threat.FEAR: "skräckslag, skräcktest, Furchtprobe, Furchtproben",
    _Said.NOTHING: "to, on, for, with, in, against, and, or, all, the, only, counts, die, dice, "
    "extra, roll, rolls, test, tests, attack, attacks, condition, conditions, "
    "på, till, för, med, i, vid, mot, och, eller, alla, bara, räknas, tärning, tärningar, slag, "
    "attacker, tillstånd, "
    "auf, für, mit, bei, beim, im, gegen, zu, und, oder, alle, nur, zählt, Würfel, Probe, Proben, "
    "Angriffe, Angriffen, Zustand, Zustände",
}
_INDEX = {
    spelling: meant
    for meant, known in _SPELLINGS.items()
    for name in known.split(", ")
    for spelling in names.spellings(name)
}
_NUMBER = r"(?:[-+−–±] ?)?[0-9]{1,9}"
_TOKEN = re.compile(rf"[0-9]+(?:[.,/dDtTwW][0-9]+)+|{_NUMBER}|[^\W\d]+(?:-[^\W\d]+)*")
_LONGEST_NAME = 3  # In words.
_MOST_WORDS = 200
_AMOUNTS = Word.BONUS, Word.DAMAGE, Word.PROTECTION, Word.ARMOUR

# A number is kept as typed, since its sign can tell a talent's damage from a weapon's.
_Token = Enum | str


@dataclass
class Effects:
    type: ItemType | None = None
    amounts: dict[Word, int] = field(default_factory=dict)
    skills: list[ItemUse] = field(default_factory=list)
    ignores: list[Trait | Kind] = field(default_factory=list)
    always: bool | None = None
    # The damage had a sign, as a talent's has.
    adds_damage: bool = False

    def item(self, name: str, type: ItemType, description: str = "") -> Item:
        """`type` counts unless the effects name one."""
        return Item(
            name,
            self.type or type,
            self.amounts.get(Word.BONUS, 0),
            tuple(dict.fromkeys(self.skills)),
            self.amounts.get(Word.DAMAGE, 0),
            self.amounts.get(Word.PROTECTION, 0),
            description,
            self.always,
            tuple(dict.fromkeys(self.ignores)),
        )

    def entered(self, name: str, type: ItemType, description: str = "") -> Item:
        """As `item`, but skills that have no other purpose get a die."""
        item = self.item(name, type, description)
        return replace(item, bonus=1) if _is_idle(item) and not self.amounts else item

    def put(self, what: Word, amount: int) -> None:
        if self.amounts.setdefault(what, amount) != amount:
            raise Refusal("effect-twice", bonus=what is Word.BONUS)


def read(words: Words, text: str, *, creature: bool = False) -> Effects:
    if len(_TOKEN.findall(text)) > _MOST_WORDS:
        raise Refusal("too-many-names", limit=_MOST_WORDS)
    found, ignores_any, was_ignoring = Effects(), False, False
    for clause in _clauses(text):
        tokens = list(_tokens(words, clause, creature))
        # `ignores Force, Agility` goes on past its comma.
        goes_on = was_ignoring and all(isinstance(each, Trait | Kind) for each in tokens)
        was_ignoring = goes_on or _Said.IGNORES in tokens
        if was_ignoring:
            ignored = _ignored(clause, tokens)
            found.ignores += ignored
            ignores_any |= not ignored
        else:
            found.skills += _uses(clause, tokens)
            _add_amounts(found, clause, tokens)
        if _Said.ALWAYS in tokens or _Said.WHEN_NAMED in tokens:
            found.always = _Said.ALWAYS in tokens
        if Word.TALENTS in tokens or Word.GEAR in tokens:
            found.type = ItemType.TALENT if Word.TALENTS in tokens else ItemType.GEAR
    if ignores_any and not found.ignores:
        found.ignores += [each for each in found.skills if isinstance(each, Trait)] or Kind
    return found


def ignored(words: Words, text: str) -> tuple[Trait | Kind, ...]:
    """The skills and kinds in a list, such as `Force, mental`. `all` is both kinds."""
    listed = ((part, list(_tokens(words, part, False))) for part in _clauses(text))
    found = dict.fromkeys(each for part, tokens in listed for each in _ignored(part, tokens))
    return tuple(found or (Kind if text.strip() else ()))


def written(words: Words, item: Item) -> str:
    """As `read` takes it, without the type and `always`."""
    uses = ", ".join(map(words.name, item.skills))
    bonus = signed(item.bonus) if item.bonus or _is_idle(item) else ""
    damage = signed(item.damage) if item.type is ItemType.TALENT else item.damage
    parts = [
        f"{bonus} {uses}".strip(),
        words.plain("vaesen-gear.damage", damage=damage) if item.damage else "",
        words.plain("vaesen-gear.protection", dice=item.protection) if item.protection else "",
        *wording.ignoring(words, item),
    ]
    return ", ".join(filter(None, parts))


def _is_idle(item: Item) -> bool:
    return bool(item.skills) and not (item.bonus or item.damage or item.protection or item.ignores)


def _clauses(text: str) -> Iterator[str]:
    for part in re.split(r"[;\n]|(?<![0-9]),|,(?![0-9])", text):
        # `+2 Force and ignores physical conditions`
        two = re.search(r"[0-9]", part) and re.search(r"(?i)ignor", part)
        pieces = re.split(r"(?i) (?:and|och|und|&) ", part) if two else [part]
        yield from (one_line(piece) for piece in pieces if re.search(r"\w", piece))


def _tokens(words: Words, clause: str, creature: bool) -> Iterator[_Token]:
    left: list[str] = _TOKEN.findall(clause)
    while left:
        if re.fullmatch(_NUMBER, left[0]):
            yield left.pop(0)
            continue
        phrases = ((n, _meaning(" ".join(left[:n]))) for n in range(_LONGEST_NAME, 0, -1))
        length, meant = next((pair for pair in phrases if pair[1]), (1, None))
        if creature and names.fold(left[0]) == "kraft":  # German for Force, and Swedish for Might.
            meant = Power.MIGHT
        if meant is Word.RANGE:
            raise Refusal("values-range", typed=clause)
        if meant is not _Said.NOTHING:
            yield meant or _short_for(words, left[0], clause)
        del left[:length]


def _meaning(phrase: str) -> Enum | None:
    own = word(phrase) if word(phrase) in {*_AMOUNTS, Word.RANGE, Word.TALENTS, Word.GEAR} else None
    known = typed.find(phrase, USES) or typed.find(phrase, Kind)
    return known or _INDEX.get(names.fold(phrase)) or own


def _short_for(words: Words, name: str, clause: str) -> Enum:
    # `när` is Swedish for "when", and also begins Närkamp.
    match [] if name == "när" else typed.abbreviated(name, USES):
        case [only]:
            return only
        case []:
            others = words.plain("vaesen-item-form.words").split(", ")
            nearest = typed.nearest(words, name, ITEM_USES, others) if len(name) > 2 else None
            raise Refusal("effect-unknown", typed=name, nearest=nearest)
        case several:
            raise Refusal("values-ambiguous", typed=clause, skills=several)


def _ignored(clause: str, tokens: Sequence[_Token]) -> list[Trait | Kind]:
    """In `physical conditions for Force`, the skill is what is meant."""
    if any(type(each) is str or each in {Threat.FEAR, _Said.RECOVERY} for each in tokens):
        raise Refusal("effect-ignores", typed=clause)
    traits: list[Trait | Kind] = [each for each in tokens if isinstance(each, Trait)]
    return traits or [each for each in tokens if isinstance(each, Kind)]


def _uses(clause: str, tokens: Sequence[_Token]) -> list[ItemUse]:
    uses: list[ItemUse] = [each for each in tokens if isinstance(each, Trait | Threat)]
    kinds = [each for each in tokens if isinstance(each, Kind)]
    if _Said.RECOVERY in tokens:
        return [*uses, *map(RecoveryRoll.of, kinds or Kind)]
    if kinds:
        raise Refusal("effect-unknown", typed=clause, nearest=None)
    return uses


def _add_amounts(found: Effects, clause: str, tokens: Sequence[_Token]) -> None:
    """A number belongs to the word beside it, as in `damage 2` and `2 damage`. Others are dice."""
    numbers = {place: each for place, each in enumerate(tokens) if type(each) is str}
    side = -1 if 0 in numbers else 1
    for place, each in enumerate(tokens):
        if not isinstance(each, Word) or each not in _AMOUNTS:
            continue
        at = next((at for at in (place + side, place - side, *numbers) if at in numbers), None)
        if at is not None:
            found.adds_damage |= each is Word.DAMAGE and not numbers[at].isdigit()
            found.put(Word.PROTECTION if each is Word.ARMOUR else each, _number(numbers.pop(at)))
        elif each is not Word.ARMOUR:
            raise Refusal("effect-no-number", typed=clause)
    for number in numbers.values():
        found.put(Word.BONUS, _number(number))


def _number(text: str) -> int:
    return whole_number(text.replace("±", "")) or 0

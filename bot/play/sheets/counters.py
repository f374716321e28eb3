"""Counters, as far as games and game sessions use them. The commands are in bot/cogs/counters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.core.events import Event
from bot.play.core.records import Records
from bot.play.core.table import Table
from bot.play.sheets.keeping import Keeper, Kept
from bot.play.sheets.sheet import Part
from bot.text.markup import Markup
from bot.text.typed import one_line
from bot.text.words import Language, Words, words_in
from rules import names
from rules.counters import Counter
from rules.errors import Refusal
from rules.personal import Remark
from storage.characters import Character

# Those that most sheets have. Their names are understood in every language.
EXPERIENCE, RESOURCES = "counter-experience", "counter-resources"
CAPITAL = "counter-capital"
_USUAL = EXPERIENCE, RESOURCES, CAPITAL


@dataclass(frozen=True)
class Counters:
    entries: tuple[Counter, ...] = ()


def usual_names(keys: Sequence[str] = _USUAL) -> list[str]:
    """In every language."""
    wanted = [each for key in keys for each in (key, f"{key}.also")]
    lists = (each.plain(k) for each in map(words_in, Language) for k in wanted if each.has(k))
    return list(dict.fromkeys(", ".join(lists).split(", ")))


def _synonyms(typed: str) -> list[str]:
    """Every name of the usual counter that the text spells, if it spells one."""
    lists = (usual_names([key]) for key in _USUAL)
    return next((known for known in lists if names.find(typed, known)), [])


COUNTERS = Keeper(Part("counters", Counters), Records("counter", Counter), synonyms=_synonyms)


class Counted(Event, tag="counter.set"):
    title: Remark
    before: int | None
    value: int
    maximum: int | None
    secret: bool

    belongs_to_table = True
    prepares = True

    def tell(self, words: Words, character: str | None) -> Markup:
        shown = replace(self, before=None) if self.before == self.value else self
        return Event.tell(shown, words, character)


def find(character: Character, typed: str) -> Counter | None:
    """It may be a secret one."""
    by_title = {counter.title: counter for counter in COUNTERS.of(character)}
    for spelling in one_line(typed), *_synonyms(typed):
        if title := names.find_title(spelling, by_title):
            return by_title[title]
    return None


def at_hand(table: Table, holders: Sequence[Character | None], typed: str) -> Kept[Counter] | None:
    """From the first of the holders that has one, as far as the asker may know of it."""
    return next((kept for each in holders for kept in COUNTERS.titled(table, each, typed)), None)


def recognised(character: Character, typed: str) -> Counter | None:
    """The counter that a name in a list of values means: the character's own, or a usual one.

    No other is made, since it may be a misspelt skill. A secret one is refused, as the list goes
    into the table's log.
    """
    counter = find(character, typed)
    if counter and counter.secret:
        raise Refusal("counter-is-secret", title=counter.title)
    title = names.find(typed, _synonyms(typed))
    return counter or (Counter(title) if title else None)


def save(table: Table, kept: Kept[Counter], counter: Counter, *, new: bool) -> Kept[Counter]:
    # A secret's earlier value stays secret.
    before = None if new or kept.item.secret > counter.secret else kept.item.value
    event = Counted(counter.title, before, counter.value, counter.maximum, counter.secret)
    return COUNTERS.save(table, kept, counter, event)


def experience(table: Table, character: Character) -> Counter:
    title = words_in(table.house.language).plain(EXPERIENCE)
    return find(character, title) or Counter(title)


def add_experience(table: Table, character: Character, amount: int) -> Kept[Counter]:
    """As far as the counter's maximum allows. It is made if the character has none."""
    counter = experience(table, character)
    raised = counter.at(min(counter.value + amount, counter.highest))
    return save(table, Kept(counter, character), raised, new=False)

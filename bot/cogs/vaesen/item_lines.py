"""A talent or gear on one line: `Night owl (+2 Vigilance, always): Sleeps by day.`"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.cogs.vaesen import effects
from bot.cogs.vaesen.effects import Effects
from bot.cogs.vaesen.vocabulary import SPELLINGS, Word
from bot.reading import pasted
from bot.reading.doubts import Doubts
from bot.text.typed import clean_name, one_line
from bot.text.words import Words
from rules import names
from rules.errors import Refusal
from rules.vaesen.sheet import Item, ItemType

_AMOUNTS = "|".join(name for each in (Word.DAMAGE, Word.PROTECTION) for name in SPELLINGS[each])
_SIGNED = r"(?<![\w-])[-+−][0-9]"
# What shows that some words are meant as effects, even if one of them is misspelt.
EFFECT = re.compile(
    rf"(?i){_SIGNED}|\b(?:{_AMOUNTS}):? [0-9]|[0-9] (?:{_AMOUNTS})\b"
    r"|\bignor.{0,30}(?:condition|tillstånd|Zust)|Zustände ignor"
)
RANGE = re.compile(rf"(?i)\b(?:{'|'.join(SPELLINGS[Word.RANGE])}):? [0-9](?: ?[-–] ?[0-9])?")
_DICE_IN_PROSE = re.compile(r"(?<!\w)\+[0-9]+(?: [^\W\d]+){1,6}")
_AFTER_A_NAME = re.compile(
    rf"(?i) ?[(\[]| ?:| [-–—=] |,? (?={_SIGNED})|, (?=(?:{_AMOUNTS}) |ignor)"
)
_BRACKET = re.compile(r"(?: ([-+−][0-9]{1,9}))? ?[(\[]([^()\[\]]*)[)\]]")
_END_OF_A_CLAUSE = re.compile(r"[.,;:](?: |$)| [-–—] |$")
_LAST_SENTENCE = re.compile(r"(.*[.!?;]) ([^.!?]+)\.?|(.*) \(([^()]+)\)\.?")
_LONGEST_NAME = 5  # In words. More is likelier a description.


def written(words: Words, item: Item) -> str:
    always = "" if item.always is None else words.plain("vaesen-effect.always", always=item.always)
    does = ", ".join(filter(None, [effects.written(words, item), always]))
    head = f"{item.name} ({does})" if does else item.name
    return f"{head}: {one_line(item.description)}" if item.description else head


def _without_range(text: str) -> tuple[str, str]:
    """Also gives the range, which is no effect and goes into the description."""
    return RANGE.sub("", text), ", ".join(RANGE.findall(text))


@dataclass(frozen=True)
class ItemReader:
    words: Words
    # The names on the sheet, which may hold commas, colons and brackets.
    known: Sequence[str]
    doubts: Doubts

    def read(self, line: str, type: ItemType) -> Iterator[Item]:
        """A line may also list several that have no description."""
        if not self._known_name(line := one_line(line)):
            line = pasted.undecorated(re.sub(r"(?<=\w)(\*\*|__) (?=[^\W\d])", r"\1: ", line))
        while line and not names.find(line, pasted.NONE):
            name = self._known_name(line)
            if name:
                rest = line[len(name) :]
            else:
                end = found.start() if (found := _AFTER_A_NAME.search(line)) else len(line)
                *others, name = self._names(line[:end])
                yield from (Item(each, type, 0) for each in others)
                rest = line[end:]
            item, line = self._item(name, rest, type)
            yield item

    def _known_name(self, line: str) -> str | None:
        starts = (name for name in self.known if line.startswith(name))
        whole = (n for n in starts if n == line or _AFTER_A_NAME.match(line, len(n)))
        return max(whole, key=len, default=None)

    def _names(self, text: str) -> list[str]:
        """`Rope, Lantern` is two, and `Cloak, grey` may be one."""
        parts = re.split(r"[,;] ", text.rstrip(",;."))
        if len(parts) == 2 and (parts[1].islower() or parts[1][:1].isdigit()):
            self.doubts.unsure.append(text)
            parts = [text] if parts[0][:1].isupper() else parts
        self.doubts.unsure += [each for each in parts if len(each.split()) > _LONGEST_NAME]
        return [clean_name(each) for each in parts]

    def _item(self, name: str, rest: str, type: ItemType) -> tuple[Item, str]:
        """Also gives what is left of the line."""
        said, aside = None, ""
        if bracket := _BRACKET.match(rest):
            inside, rest = ", ".join(filter(None, bracket.groups())), rest[bracket.end() :]
            does, reach = _without_range(inside)
            said = effects.read(self.words, does) if EFFECT.search(does) else self._if_any(does)
            aside = reach if said else inside
        goes_on = bracket and rest.startswith((",", ";"))
        text = "" if goes_on else re.sub(r"^ ?(?:[:.,]|[-–—=](?= ))? ?", "", rest)
        rest = rest[1:].strip() if goes_on else ""
        if not said and text:
            does, reach = _without_range(text)
            if reach and (said := self._if_any(does)):
                text = reach
            else:
                said, left = self._among(text)
                # `Knife: damage 1, Rope` goes on with another.
                if text.endswith(f", {left}") and left[:1].isupper() and not left.endswith("."):
                    self.doubts.unsure.append(left)
                    rest, left = left, ""
                text = left
            if EFFECT.search(text):
                self.doubts.unsure.append(f"{name}: {text}")
                said = self._in_prose(text) if said == Effects() else said
        item = (said or Effects()).entered(name, type, " · ".join(filter(None, [aside, text])))
        return item, rest

    def _in_prose(self, text: str) -> Effects:
        """`Gain +2 to Learning when you read` has a condition, so its dice count when named."""
        found = _DICE_IN_PROSE.search(text)
        phrase = found[0].split() if found else []
        for length in range(len(phrase), 1, -1):
            if (said := self._if_any(" ".join(phrase[:length]))) and said.skills:
                return replace(said, always=False)
        return Effects()

    def _among(self, text: str) -> tuple[Effects, str]:
        """The effects that a text starts or ends with, and the description that is left."""
        found = None
        for end in [*_END_OF_A_CLAUSE.finditer(text)][: names.MAX_LISTED // 10]:
            start, rest = text[: end.start()], text[end.end() :]
            if not (said := self._if_any(start)):
                break
            if EFFECT.search(start) or not rest:
                found = said, rest
        if not found and (last := _LAST_SENTENCE.fullmatch(text)):
            rest, ending = filter(None, last.groups())
            if EFFECT.search(ending) and (said := self._if_any(ending)):
                found = said, rest
        return found or (Effects(), text)

    def _if_any(self, text: str) -> Effects | None:
        try:
            said = effects.read(self.words, text)
        except Refusal:
            return None
        # A bare number, as in `Candles (3)`, is a count.
        is_count = replace(said, amounts={}) == Effects() and text.strip().isdigit()
        return None if is_count or said == Effects() else said

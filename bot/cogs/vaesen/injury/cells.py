"""What the headings and cells of an injury table mean, in any of the three languages."""

import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from bot.cogs.vaesen import typed
from bot.text.typed import MAX_NAME
from rules.names import fold
from rules.vaesen.injuries import D66, Mark, TimeLimit, TimeUnit
from rules.vaesen.npcs import MAX_MODIFIER
from rules.vaesen.traits import USES, Kind, Use

T = TypeVar("T")


class Column(StrEnum):
    ROLLS = "rolls"
    LAST_ROLL = "last_roll"
    NAME = "name"
    EFFECT = "effect"
    SORT = "sort"  # A kind or a mark. People head either of them "type".
    SKILL = "skill"
    MODIFIER = "modifier"
    FATAL = "fatal"
    LIMIT = "limit"
    UNIT = "unit"


_HEADINGS = {
    Column.ROLLS: r"(?:roll|slag|wurf)?1?[dtw]66(?:roll|result|slag|wurf)?|rolls?|range|results?"
    r"|ref|dice|from|min|low|slag|tarning(?:sslag)?|resultat|fran|wurf(?:el)?|ergebnis|von",
    Column.LAST_ROLL: r"to|max|high|till|bis",
    Column.NAME: r"name|namn|title|wound|trauma|(?:critical|kritiska?|kritische)?"
    r"(?:injur(?:y|ies)(?:name)?|skad(?:a|or)|verletzung(?:en)?)",
    Column.EFFECT: r"effe[ck]t(?:s|er|e)?|descriptions?|beskrivning|(?:aus)?wirkung(?:en)?"
    r"|beschreibung|defe[ck]t|insight|insikt|einsicht",
    Column.SORT: r"kind|type?|mark|table|category|sort|tabell|kategori|art|tabelle|defe[ck]t/\w+",
    Column.SKILL: r"skills?|fardighet(?:er)?|fertigkeit(?:en)?",
    Column.MODIFIER: r"mod|(?:dice)?modifiers?|modifi[ck]ation|modifikator|bonus|penalty|malus",
    Column.FATAL: r"fatal|lethal|deadly|dodligt?|toe?dlich",
    Column.LIMIT: r"(?:time|zeit)?limit|tidsgrans|tidsfrist|frist|zeitgrenze",
    Column.UNIT: r"(?:time(?:limit)?)?unit|(?:tids)?enhet|(?:zeit)?einheit",
}
# As one pattern, since every cell of a large workbook is tried.
_HEADING = re.compile("|".join(f"(?P<{key}>{known})" for key, known in _HEADINGS.items()))
_KINDS = {
    Kind.PHYSICAL: r"physical|fysisk[at]?|(?:ko?e?rperlich|physisch)e?",
    Kind.MENTAL: r"mental[ate]?|psykisk[at]?|(?:geistig|psychisch)e?",
}
_MARKS = {Mark.DEFECT: r"defe[ck]t", Mark.INSIGHT: r"insight|insikt|einsicht|erkenntnis"}
# Foundry's actors have these as free text, in more languages than the bot speaks.
_FLAGS = {
    True: r"y|yes|true|x|1(?:[.,]0+)?|✓|✔|fatal|lethal"
    r"|j|ja|sant|wahr|dodlig|toe?dlich|si|sim|oui|tak",
    False: r"n|no|false|0(?:[.,]0+)?|nej|falskt|nein|falsch|non|nao|nie",
}
_UNITS = {
    TimeUnit.ROUNDS: r"rounds?|rund(?:a|or|en?)|rondas?|asaltos?|rodadas?",
    TimeUnit.MINUTES: r"mins?|minut(?:es?|er|en|os?)?",
    TimeUnit.HOURS: r"h|hrs?|hours?|timm(?:e|ar)|stunden?|std|horas?|heures?",
    TimeUnit.DAYS: r"days?|dag(?:ar)?|dygn|tag(?:en?)?|dias?|jours?",
}
_AT_ONCE = r"instant(?:ly)?|immediate(?:ly)?|atonce|omedelbart?|direkt|genast|sofort(?:ig)?"
# A spreadsheet may guard a range as '11-16 or ="11-16", and may write 11 as 11.0.
_ROLL = r"([0-9]{1,3})(?:[.,]0+)?"
_ROLLS = re.compile(rf"""['="]*{_ROLL}(?: ?(?:[-‐–—−]|\.\.+|to|till|bis) ?{_ROLL}| ?(\+))?"?""")
_NUMBER = re.compile(r"""['="]*([-+]?) ?([0-9]{1,3})(?:[.,]0+)?"?""")
_LIMIT = re.compile(r"(?:([1-9])?([dtw]6)\+?)?([0-9]{1,2})?(?:[.,]0+)?([a-z]+)\.?")
_SIGNED = r"[-+] ?[0-9]{1,2}(?![0-9])"
_BETWEEN_SKILLS = re.compile(r"[,;/&.()]|\b(?:and|or|och|eller|und|oder)\b")
_SKILL_AND_DICE = (
    re.compile(rf"(?:^|[:,;.(] ?)(?P<skill>[^\W\d][\w ]{{0,30}}?):? (?P<dice>{_SIGNED})"),
    re.compile(rf"(?P<dice>{_SIGNED}) (?:(?:to|on|på|i|auf) )?(?P<skill>[\w ]{{1,30}})(?:[.)]|$)"),
)


def column(cell: str) -> Column | None:
    # "Roll (D66)" is headed by its first word.
    word = cell.partition("(")[0].strip(" :?*.")
    if not word.strip("0123456789.,-") or len(word) > MAX_NAME:
        return None
    found = _HEADING.fullmatch(fold(word))
    return Column(found.lastgroup or "") if found else None


def kind(cell: str) -> Kind | None:
    return _meaning(cell, _KINDS)


def kind_in(title: str) -> Kind | None:
    kinds = set(map(kind, re.findall(r"[^\W_]+", title[:500]))) - {None}
    return kinds.pop() if len(kinds) == 1 else None


def mark(cell: str) -> Mark | None:
    return _meaning(cell, _MARKS)


def flag(cell: str) -> bool | None:
    return _meaning(cell, _FLAGS)


def is_blank(cell: str) -> bool:
    return cell.casefold() in {"", "-", "–", "—", "n/a", "none", "ingen", "keine", "0", "0.0"}


def is_at_once(cell: str) -> bool:
    return bool(re.fullmatch(_AT_ONCE, fold(cell[:MAX_NAME])))


def is_penalty(heading: str) -> bool:
    return fold(heading.partition("(")[0][:MAX_NAME]) in {"penalty", "malus"}


def is_total(cell: str) -> bool:
    return fold(cell[:MAX_NAME].strip(":")) in {
        "total",
        "totalt",
        "sum",
        "summa",
        "summe",
        "gesamt",
    }


def rolls(cell: str) -> tuple[int, int] | None:
    """`11`, `11-16`, or `61+` for the rest of the table."""
    found = _ROLLS.fullmatch(unicodedata.normalize("NFKC", cell[:MAX_NAME]).lower())
    if found is None:
        return None
    low = int(found[1])
    return low, max(low, D66[-1]) if found[3] else int(found[2] or low)


def number(cell: str) -> int | None:
    found = _NUMBER.fullmatch(_plain_signs(cell))
    return int(found[1] + found[2]) if found else None


def modifier(cell: str) -> int | None:
    dice = number(re.sub(r"(?i) (?:die|dice|tärning(?:ar)?|würfel)$", "", cell))
    return dice if dice is not None and abs(dice) <= MAX_MODIFIER else None


def skill(cell: str) -> Use | None:
    return typed.find(cell[:MAX_NAME], USES)


def skill_and_dice(text: str) -> tuple[Use, int] | None:
    """From `Limp, Agility −1` or `−1 to Agility`, if it lists no other modifier or skill."""
    text = _plain_signs(text)
    listed = {skill(part) for part in _BETWEEN_SKILLS.split(text)} - {None}
    if len(re.findall(_SIGNED, text)) == 1:
        for found in filter(None, (pattern.search(text) for pattern in _SKILL_AND_DICE)):
            if (use := skill(found["skill"])) and (dice := modifier(found["dice"])):
                return None if listed - {use} else (use, dice)
    return None


def has_dice(text: str) -> bool:
    """Whether it has a signed number that is no part of a range or of `1D6+1`."""
    return bool(re.search(rf"(?<!\d)(?<!\d ){_SIGNED}", _plain_signs(text)))


def time_limit(cell: str) -> TimeLimit | None:
    """`1D6 days`, `2T6 timmar` or `3 rounds`. A unit alone is 1D6 of it."""
    found = _LIMIT.fullmatch(fold(cell[:MAX_NAME]))
    if found is None or (unit := _meaning(found[4], _UNITS)) is None or re.search(r"\d ?-", cell):
        return None
    dice = int(found[1] or 1) if found[2] or not found[3] else 0
    return TimeLimit(unit, dice, int(found[3] or 0))


def _plain_signs(text: str) -> str:
    return re.sub("[−–]", "-", text)


def _meaning(cell: str, patterns: Mapping[T, str]) -> T | None:
    if not 0 < len(cell) <= MAX_NAME:
        return None
    folded = fold(cell)
    return next((key for key, known in patterns.items() if re.fullmatch(known, folded)), None)

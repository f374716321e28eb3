"""A deadline as people type it: `10m`, `2 hours`, `1d12`, `1 vecka`, `3 Tage`."""

import re
from typing import Any

from bot.play.core.table import Table
from bot.text.typed import one_line
from bot.text.words import Words
from bot.ui.message import Choice
from rules.errors import Refusal

HOUR = 60
DAY = 24 * HOUR
LONGEST_DAYS = 30

# Largest first. No bare "t", which is an hour in Swedish and a day in German.
_UNITS = {
    7 * DAY: r"w|wks?|weeks?|v|veck(?:a|or)|wo|wochen?",
    DAY: r"d|days?|dag(?:ar)?|dgr|dygn|tg|tag(?:en?)?",
    HOUR: r"h|hrs?|hours?|tim|timm(?:e|ar)|std|stunden?",
    1: r"m|mins?|minut(?:e|es|en|er)?",
}
_WITHIN = re.compile(r"^(?:in|within|om|inom|binnen) ")
_ONE = re.compile(r"^(?:an?|one|en|ett|ein(?:e[mnr]?)?) ")
# No other fraction, since `1.30h` may be an hour and a half, and `1.000 min` a thousand.
_TERM = re.compile(
    r"(?P<number>[0-9]{1,6}(?:[.,](?:5|25|75))?) ?"
    r"(?:(?P<unit>[a-z]+)\.?,? ?(?:(?:and|och|und|\+) ?(?=[0-9]))?|$)"
)

_USUAL_DEADLINES = (2, 5, 15, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY)


def minutes_in(typed: str) -> int:
    text = _ONE.sub("1 ", _WITHIN.sub("", one_line(typed).lower()))
    refusal = Refusal("conflict-bad-deadline", typed=typed, days=LONGEST_DAYS)
    amounts: dict[int, float] = {}
    while text:
        term = _TERM.match(text)
        if not term or not (unit := _unit(term, list(amounts))) or unit in amounts:
            raise refusal
        amounts[unit], text = float(term["number"].replace(",", ".")), text[term.end() :]
    minutes = sum(unit * amount for unit, amount in amounts.items())
    if minutes % 1 or not 1 <= minutes <= LONGEST_DAYS * DAY:
        raise refusal
    return int(minutes)


def _unit(term: re.Match[str], earlier: list[int]) -> int | None:
    """A bare number is minutes, or after a unit the next smaller one: `1h30`, `2d12`."""
    if term["unit"]:
        return next((u for u, names in _UNITS.items() if re.fullmatch(names, term["unit"])), None)
    if not term["number"].isdecimal():
        return None
    if not earlier:
        return 1
    smaller = next((unit for unit in _UNITS if unit < earlier[-1]), None)
    return smaller if smaller and int(term["number"]) * smaller < earlier[-1] else None


def duration(words: Words, minutes: int) -> str:
    if minutes % DAY == 0:
        return words.plain("conflict-days", count=minutes // DAY)
    if minutes % HOUR == 0:
        return words.plain("conflict-hours", count=minutes // HOUR)
    return words.plain("conflict-minutes", count=minutes)


def suggest(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    meant = []
    for unit in "", "h", "d":
        try:
            meant.append(minutes_in(typed + unit))
        except Refusal:
            continue
    return [Choice(duration(words, m), f"{m}m") for m in dict.fromkeys(meant or _USUAL_DEADLINES)]

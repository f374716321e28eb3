"""Sealed bids as people type them, in English, Swedish and German: `1,000`, `2,5`, `120 gold`."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

_DIGITS = re.compile(r"(?:(?<![\w.,])[.,])?[0-9]+(?:[.,'’][0-9]+| [0-9]{3}(?![0-9]))*")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[ .,'’])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<part>[0-9]+))?"
)
_PLAIN = re.compile(r"(?P<whole>[0-9]*)(?:(?P<mark>[.,])(?P<part>[0-9]+))?")
# Thousands, unless another bid has decimals after the same mark. Nobody writes 1.5 as `1.500`.
_EITHER = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[.,])[0-9](?!00)[0-9]{2}")
_MINUS = re.compile(r"(?:^|(?<=[ $€£]))(?:-|minus )(?=[$€£]?$)")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WORD = re.compile(r"[^\W\d]+|[$€£¥%]")

_TIMES = {
    "dozen|dussin|dutzend": 12,
    "hundred|hundra|hundert": 100,
    "k|grand|thousand|tusen|tausend|tsd|tkr": 1000,
    "mio|milj|mil[lj]ion(?:s|er|en)?": 10**6,
    "billions?|miljard(?:er)?|milliarden?": 10**9,
}
# By name, with how far each is below a main coin. What it is worth differs from game to game.
_COINS = {
    r"pp|platin\w*": -1,
    r"g|gp|gm|gold\w*|guld\w*": 0,
    r"kr|sek|kron\w*|crowns?": 0,
    r"\$|usd|dollars?|bucks?": 0,
    r"€|eur|euros?": 0,
    r"£|pounds?|pund|pfund": 0,
    r"s|sp|sm|sil[vb]er\w*|s[hk]illing\w*|schilling\w*": 1,
    r"c|cp|copper\w*|koppar\w*|kupfer\w*|ören?|cents?|pen(?:ce|ny|nies)|pfennig\w*|heller": 2,
}
_LEADING = re.compile(
    r"(?:.*\b(?:bids?|offers?|pays?|bjuder|bud|betalar|biete|bietet|gebot|zahle)\b)?"
    r"(?: ?\b(?:is|är|ist|max|ok|i|jag|ich)\b)*[ :+]*"
)
_NO_UNIT = re.compile(
    r"coins?|mynt|münzen?|for|för|für|on|på|auf|and|och|und|i|jag|ich|is|max|final|please|tack|bitte"
)
_UNCLEAR = re.compile(
    r"%|m|b|bn|mil|mille|mkr|mrd|hundra\w+|tusen\w+|half|halv|halb|more|mer|mehr|over|över|über|above|less|plus|times|x"
)
_IN_WORDS = re.compile(
    r"(?:one|en|ett|ein|und)?(?:(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|två|tre|fyra|fem|sex|sju|åtta|nio|tio|elva|tolv|tjugo|(?:tret|fyr|åt|sjut|nit)tio"
    r"|(?:tret|fjor|fem|sex|sjut|ar|nit)ton"
    r"|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|(?:sech|sieb)zehn|dreißig"
    rf"|(?:zwan|vier|fünf|sech|sieb|acht|neun)zig|{'|'.join(_TIMES)})(?:und|ett|ein)?)+"
)


@dataclass(frozen=True)
class Bid:
    amount: Decimal
    # Empty if it names none. Then it is taken to be the one that the others name.
    unit: str = ""
    # More was said than an amount, and that may change it.
    hedged: bool = False


@dataclass(frozen=True)
class Ranking:
    # Indexes of the answers, highest first, with equal bids together.
    places: tuple[tuple[int, ...], ...]
    # Those that are no one amount. Any with no number at all come last.
    unranked: tuple[int, ...]
    # Whether the first place has won for certain.
    certain: bool


def rank(answers: Sequence[str]) -> Ranking | None:
    """None if they are no bids, as a vote for `Room 3` is not."""
    texts = [unicodedata.normalize("NFKC", a).lower().translate(_DASHES) for a in answers]
    bids = {index: bid for index, text in enumerate(texts) if (bid := _read(text))}
    plain = [bid for bid in bids.values() if not bid.hedged]
    is_money = any(bid.unit in {"", *_COINS} for bid in plain)
    if not is_money and 2 * len(plain) <= len(texts):
        return None
    mixed = len({bid.unit for bid in bids.values()} - {""}) > 1
    unread = [i for i, text in enumerate(texts) if i not in bids and _names_a_number(text)]

    equal: dict[tuple[int, Decimal, str], list[int]] = {}
    for index, bid in bids.items():
        unit = bid.unit if mixed else ""
        apart = str(index) if bid.hedged else unit
        equal.setdefault((_COINS.get(unit, 0), -bid.amount, apart), []).append(index)
    rest = [*unread, *(i for i in range(len(texts)) if i not in bids and i not in unread)]
    places = tuple(tuple(equal[key]) for key in sorted(equal))
    doubt = mixed or unread or len(plain) < len(bids) or _marks_clash(texts)
    return Ranking(places, tuple(rest), certain=not doubt or len(texts) == 1)


def _read(text: str) -> Bid | None:
    numbers = list(_DIGITS.finditer(text))
    if len(numbers) != 1:
        return None
    [found] = numbers
    if not (number := _GROUPED.fullmatch(found[0]) or _PLAIN.fullmatch(found[0])):
        return None
    amount = Decimal(f"{re.sub('[^0-9]', '', number['whole'])}.{number['part'] or 0}")
    before, minus = _MINUS.subn("", text[: found.start()])
    after = text[found.end() :]

    words = _WORD.findall(re.split(r"[,.;:!?(\n]", after)[0])
    if times := next(
        (n for name, n in _TIMES.items() if words and re.fullmatch(name, words[0])), 0
    ):
        amount, words = amount * times, words[1:]
    unit = _unit(words[0]) if words else ""
    if (last := _WORD.findall(before)[-1:]) and (coin := _unit(last[0])) in _COINS:
        unit, before = coin, "".join(before.rsplit(last[0], 1))
    unclear = any(map(_UNCLEAR.fullmatch, words[:3])) or any(map(_IN_WORDS.fullmatch, words))
    return Bid(-amount if minus else amount, unit, unclear or not _LEADING.fullmatch(before))


def _unit(word: str) -> str:
    """A coin's key, or else enough of the word to tell `cows` from `hens` but not from `cow`."""
    if _NO_UNIT.fullmatch(word):
        return ""
    return next((names for names in _COINS if re.fullmatch(names, word)), word[:3])


def _names_a_number(text: str) -> bool:
    return any(map(str.isdecimal, text)) or any(map(_IN_WORDS.fullmatch, _WORD.findall(text)))


def _marks_clash(texts: Sequence[str]) -> bool:
    numbers = [number for text in texts for number in _DIGITS.findall(text)]
    decimals = (_PLAIN.fullmatch(number) for number in numbers if not _GROUPED.fullmatch(number))
    either = map(_EITHER.fullmatch, numbers)
    return bool({n["mark"] for n in decimals if n} & {n["mark"] for n in either if n})

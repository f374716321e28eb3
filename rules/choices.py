"""A question's choices, from the one line in which they are typed."""

import re
from itertools import accumulate, pairwise

from rules.errors import Refusal

# Only the first of these that a list has is a separator, so choices can hold the later ones.
_SEPARATORS = ";", "|", ",", " / ", "/"
# A smiley, brackets, quotes, or a server's emoji.
_WHOLE = r"""(?<!\w)[:;]-?[()]|\([^()]*\)|\[[^\[\]]*\]|(?<!\w)["“„”][^"“„”]*["“”]|<[^<>, ]*>"""
_WITH_COMMAS = re.compile(r"(?<![\w.])[0-9]+(?:\.[0-9]{3})*(?:,[0-9]+)+")
# Only usual decimals, since `1, 2,3` is likelier three choices with a space missing.
_ONE_NUMBER = re.compile(r"[0-9.]+,(?:[05]0?|[27]5|9[059])|[0-9]{1,3}(?:,[0-9]{3})+")
_OR = re.compile(r"(?i) (?:or|eller|oder) |^ (?:and|och|und) ")
_LIKE_THOUSANDS = re.compile(r",0[0-9]|[0-9]{3},[0-9]{1,2},[0-9]{3}")


def split(text: str) -> list[str]:
    """A separator within brackets, quotes or a number is part of its choice."""
    masked = re.sub(_WHOLE, _mask, text)
    if not re.search("[;|]", masked):
        masked = _without_commas_of_numbers(text, masked)
    separator = next((each for each in _SEPARATORS if each in masked), _SEPARATORS[0])
    parts = masked.split(separator)
    if separator == "," and _OR.search(parts[-1]) and not any(map(_OR.search, parts[:-1])):
        raise Refusal("facedown-or", typed=text[-len(parts[-1]) :].strip())
    starts = accumulate((len(part + separator) for part in parts), initial=0)
    cut = (text[start : end - len(separator)].strip() for start, end in pairwise(starts))
    return [choice for choice in cut if choice]


def _without_commas_of_numbers(text: str, masked: str) -> str:
    """`1,000, 2,000` is two choices and `10,20,30` three. Anything between them is refused."""
    numbers = list(_WITH_COMMAS.finditer(masked))
    without = _WITH_COMMAS.sub(_mask, masked)
    if ", " in without or ("/" in without and "," not in without):
        if all(_ONE_NUMBER.fullmatch(number[0]) for number in numbers):
            return without
    elif all(_is_a_list(number) for number in numbers):
        return masked
    raise Refusal("facedown-commas", typed=text)


def _is_a_list(numbers: re.Match[str]) -> bool:
    text, each = numbers.string, numbers[0].split(",")
    is_whole = {text[: numbers.start()][-1:], text[numbers.end() :][:1]} <= {"", ","}
    return is_whole and len(set(each)) == len(each) and not _LIKE_THOUSANDS.search(numbers[0])


def _mask(found: re.Match[str]) -> str:
    return "_" * len(found[0])

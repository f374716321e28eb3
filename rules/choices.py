"""A question's choices, from the one line in which they are typed."""

import re
from itertools import pairwise

from rules.errors import Refusal

# Only the first of these that a list has is a separator, so choices can hold the later ones.
_SEPARATORS = ";", "|", ",", "/"
_BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|<[^<> ]*>"
_WITH_COMMAS = re.compile(r"(?<![\w.])[0-9]+(?:,[0-9]+)+")
_ONE_NUMBER = re.compile(r"[0-9]+,[0-9]{1,2}|[0-9]{1,3}(?:,[0-9]{3})+")
_LIKE_THOUSANDS = re.compile(r",0[0-9]|[0-9]{3},[0-9]{1,2},[0-9]{3}")


def split(text: str) -> list[str]:
    """A separator within brackets or within a number is part of its choice."""
    masked = re.sub(_BRACKETED, _mask, text)
    if not re.search("[;|]", masked):
        masked = _without_commas_of_numbers(text, masked)
    separator = next((each for each in _SEPARATORS if each in masked), _SEPARATORS[0])
    cuts = [-1, *(at for at, character in enumerate(masked) if character == separator), len(text)]
    return [choice for start, end in pairwise(cuts) if (choice := text[start + 1 : end].strip())]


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

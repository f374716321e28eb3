"""A question that everyone answers in secret, until all the answers are turned up at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from rules import bids, names
from rules.errors import Refusal
from rules.personal import Remark, Statement

MAX_PLAYERS = 25
MAX_CHOICES = 25
MAX_PICKS = 5
MAX_ANSWER = 300
MAX_CHOICE = 100  # What a menu can show.
_MENTION = re.compile(r"<(?:@[!&]?|#)[0-9]+>")
# Only the first of these that a list has is a separator, so choices can hold the later ones.
_SEPARATORS = ";", "|", ",", " / ", "/"
# A smiley, brackets, quotes, or a server's emoji.
_WHOLE = r"""(?<!\w)[:;]-?[()]|\([^()]*\)|\[[^\[\]]*\]|(?<!\w)["“„”][^"“„”]*["“”]|<[^<>, ]*>"""
_WITH_COMMAS = re.compile(r"(?<![\w.])[0-9]+(?:\.[0-9]{3})*(?:,[0-9]+)+")
# Only usual decimals, since `1, 2,3` is likelier three choices with a space missing.
_ONE_NUMBER = re.compile(r"[0-9.]+,(?:[05]0?|[27]5|9[059])|[0-9]{1,3}(?:,[0-9]{3})+")
_OR = re.compile(r"(?i) (?:or|eller|oder) |^ (?:and|och|und) ")
_LIKE_THOUSANDS = re.compile(r",0[0-9]|[0-9]{3},[0-9]{1,2},[0-9]{3}")


@dataclass(frozen=True)
class Terms:
    question: Statement
    # With none, the answers are free text.
    choices: tuple[Statement, ...] = ()
    # How many each player gives, in order. A choice can be picked more than once.
    picks: int = 1
    # With none, anyone can answer.
    players: tuple[int, ...] = ()


@dataclass(frozen=True)
class Answer:
    user_id: int
    picked: tuple[Remark, ...] = field(repr=False)


@dataclass(frozen=True)
class Round:
    terms: Terms
    number: int = 1
    answers: tuple[Answer, ...] = ()
    revealed: bool = False

    @property
    def answered(self) -> tuple[int, ...]:
        return tuple(answer.user_id for answer in self.answers)

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(player for player in self.terms.players if player not in self.answered)

    @property
    def is_complete(self) -> bool:
        return bool(self.terms.players) and not self.awaited

    @property
    def face_up(self) -> tuple[Answer, ...]:
        """What anyone may see of the answers."""
        return self.answers if self.revealed else ()

    def picks_of(self, user_id: int) -> tuple[str, ...]:
        return next((answer.picked for answer in self.answers if answer.user_id == user_id), ())


@dataclass(frozen=True)
class Share:
    """Everyone who gave one answer."""

    text: str
    user_ids: tuple[int, ...]
    # A bid that someone else's equals, however that was written.
    tied: bool = False


@dataclass(frozen=True)
class Tally:
    shares: tuple[Share, ...]
    are_bids: bool = False
    # They are bids, of which it would take a guess to say which is highest.
    in_doubt: bool = False


def terms(question: str, choices: str, picks: int, players: Sequence[int]) -> Terms:
    if not question:
        raise Refusal("facedown-no-question")
    if not 1 <= picks <= MAX_PICKS:
        raise Refusal("facedown-picks", count=picks, limit=MAX_PICKS)
    if len(players) > MAX_PLAYERS:
        raise Refusal("facedown-too-many-players", count=len(players), limit=MAX_PLAYERS)
    return Terms(question, _choices(choices) if choices else (), picks, tuple(players))


def require_asked(round: Round, user_id: int) -> None:
    require_open(round)
    if round.terms.players and user_id not in round.terms.players:
        raise Refusal("facedown-not-asked")
    if user_id not in round.answered and len(round.answers) >= MAX_PLAYERS:
        raise Refusal("facedown-full", limit=MAX_PLAYERS)


def answer(round: Round, user_id: int, picked: Sequence[str]) -> Round:
    """Give or change an answer. No refusal repeats any of it."""
    require_asked(round, user_id)
    if len(picked) != round.terms.picks or not all(picked):
        raise Refusal("facedown-blank", count=round.terms.picks)
    if (length := max(map(len, picked))) > MAX_ANSWER:
        raise Refusal("note-too-long", length=length, limit=MAX_ANSWER)
    # A changed answer keeps its place, so nobody can tell that it was changed.
    answers = {each.user_id: each for each in (*round.answers, Answer(user_id, tuple(picked)))}
    return replace(round, answers=tuple(answers.values()))


def reveal(round: Round) -> Round:
    require_open(round)
    return replace(round, revealed=True)


def another(round: Round) -> Round:
    return Round(round.terms, round.number + 1)


def without(round: Round, user_id: int) -> Round:
    players = tuple(player for player in round.terms.players if player != user_id)
    answers = tuple(answer for answer in round.answers if answer.user_id != user_id)
    return replace(round, terms=replace(round.terms, players=players), answers=answers)


def require_open(round: Round) -> None:
    if round.revealed:
        raise Refusal("facedown-revealed")


def tally(round: Round) -> Tally:
    """The first picks, most given first. Sealed bids go highest first."""
    alike: dict[str, list[Answer]] = {}
    for each in round.face_up:
        alike.setdefault(names.identity(each.picked[0]), []).append(each)
    shares = [Share(same[0].picked[0], tuple(a.user_id for a in same)) for same in alike.values()]
    shares.sort(key=lambda share: -len(share.user_ids))
    ranking = None if round.terms.choices else bids.rank([share.text for share in shares])
    if ranking is None:
        return Tally(tuple(shares))
    ranked = [
        replace(shares[index], tied=len(place) > 1 or len(shares[index].user_ids) > 1)
        for place in ranking.places
        for index in place
    ]
    rest = [shares[index] for index in ranking.unranked]
    return Tally((*ranked, *rest), are_bids=True, in_doubt=not ranking.certain)


def _choices(text: str) -> tuple[str, ...]:
    if _MENTION.search(text):
        raise Refusal("facedown-mention-choice")
    distinct: dict[str, str] = {}
    for choice in split(text):
        distinct.setdefault(names.identity(choice), choice)
    choices = tuple(distinct.values())
    if len(choices) < 2:
        raise Refusal("facedown-one-choice", typed=text)
    if len(choices) > MAX_CHOICES:
        raise Refusal("facedown-too-many-choices", count=len(choices), limit=MAX_CHOICES)
    if len(longest := max(choices, key=len)) > MAX_CHOICE:
        raise Refusal("facedown-long-choice", typed=longest, length=len(longest), limit=MAX_CHOICE)
    return choices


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

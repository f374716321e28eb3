"""A pool's dice and costs in words, for messages and the log alike."""

from bot.cogs.vaesen import wording
from bot.text.faces import row
from bot.text.markup import Markup, join, lines
from bot.text.words import Words
from rules.year_zero import DieKind, Faces, Throw


def in_a_line(words: Words, throw: Throw) -> Markup:
    named = (join(" ", [words.name(kind), wording.dice(faces)]) for kind, faces in throw if faces)
    return wording.dice(throw.dice) if throw.is_plain else join(", ", named)


def in_rows(words: Words, throw: Throw) -> Markup:
    """Each kind has a row with its name, so that digits are told apart too."""
    if throw.is_plain:
        return wording.thrown(throw.dice)
    return lines(*(join(" ", [words.name(k), _row(k, faces)]) for k, faces in throw if faces))


def _row(kind: DieKind, faces: Faces) -> Markup:
    drawn = "d6" if kind is DieKind.DICE else kind.value
    return row(" ".join(f"{drawn}_{face}" for face in faces), wording.dice(faces))


def costs(words: Words, throw: Throw, damage: tuple[int, int]) -> list[Markup | None]:
    stress = len(throw.stress or ())
    panic = words("pool-panic", panic=throw.panic, die=throw.panic_die, stress=stress)
    harm = words("pool-damage", points=points(words, damage))
    return [harm if any(damage) else None, panic if throw.panic else None]


def points(words: Words, damage: tuple[int, int]) -> Markup:
    roller, gear = damage
    parts = [
        words("pool-damage.roller", count=roller) if roller else None,
        words("pool-damage.gear", count=gear) if gear else None,
    ]
    return join(", ", parts)

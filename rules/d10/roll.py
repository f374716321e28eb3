"""Rolling and keeping: explosions, botches, and the second attempt that an edge brings."""

from dataclasses import dataclass
from enum import StrEnum

from rules.d10.explosions import Explosions
from rules.d10.limits import MAX_DICE, D10Number
from rules.dice import Randomness, roll_dice
from rules.errors import within

SIDES = 10


class Edge(StrEnum):
    """What is left when advantages and disadvantages have cancelled each other."""

    PLAIN = "plain"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @classmethod
    def net(cls, advantages: int, disadvantages: int) -> "Edge":
        net = advantages - min(1, disadvantages)
        if net == 0:
            return cls.PLAIN
        return cls.ADVANTAGE if net > 0 else cls.DISADVANTAGE


@dataclass(frozen=True)
class Pool:
    """Roll `dice` and keep the highest `keep`. Keeping more than were rolled keeps them all."""

    dice: int
    keep: int

    def __post_init__(self) -> None:
        within(self.dice, 1, MAX_DICE, D10Number.DICE)
        within(self.keep, 1, MAX_DICE, D10Number.KEEP)

    @property
    def kept(self) -> int:
        return min(self.keep, self.dice)


@dataclass(frozen=True)
class Die:
    """A first face and its rerolls, of which the first `kept` count.

    That is all or none of them, except that `extra-die` can keep the 10s and drop the last reroll.
    """

    faces: tuple[int, ...]
    kept: int

    @property
    def counted(self) -> tuple[int, ...]:
        return self.faces[: self.kept]


@dataclass(frozen=True)
class Attempt:
    """One throw of the pool, in the order in which the dice fell."""

    dice: tuple[Die, ...]

    @property
    def faces(self) -> tuple[tuple[int, ...], ...]:
        return tuple(die.faces for die in self.dice)

    @property
    def total(self) -> int:
        return sum(sum(die.counted) for die in self.dice)

    @property
    def botch(self) -> bool:
        first = [die.faces[0] for die in self.dice]
        return is_botch(len(first), ones=first.count(1), tens=first.count(SIDES))


@dataclass(frozen=True)
class Roll:
    pool: Pool
    edge: Edge
    attempts: tuple[Attempt, ...]

    @property
    def used(self) -> Attempt:
        """The attempt that counts. No botch beats a botch, and then the higher total wins."""
        pick = min if self.edge is Edge.DISADVANTAGE else max
        return pick(self.attempts, key=lambda attempt: (not attempt.botch, attempt.total))

    @property
    def other(self) -> Attempt | None:
        if len(self.attempts) == 1:
            return None
        first, second = self.attempts
        return second if self.used is first else first

    def margin(self, target: int) -> int:
        """Zero or more is a success."""
        return self.used.total - target


def is_botch(dice: int, *, ones: int, tens: int) -> bool:
    return ones - tens > dice // 2


def roll(random: Randomness, pool: Pool, explosions: Explosions, edge: Edge = Edge.PLAIN) -> Roll:
    times = 1 if edge is Edge.PLAIN else 2
    return Roll(pool, edge, tuple(attempt(random, pool, explosions) for _ in range(times)))


def attempt(random: Randomness, pool: Pool, explosions: Explosions) -> Attempt:
    chains = [_exploded(random, face) for face in roll_dice(random, pool.dice, SIDES)]
    # As extra dice, the 10s each fill the place that they add, so only the last faces compete.
    same_die = explosions is Explosions.SAME_DIE
    worth = [sum(chain) if same_die else chain[-1] for chain in chains]
    best = sorted(range(pool.dice), key=lambda place: -worth[place])[: pool.keep]
    return Attempt(
        tuple(
            Die(chain, len(chain) if place in best else 0 if same_die else len(chain) - 1)
            for place, chain in enumerate(chains)
        )
    )


def _exploded(random: Randomness, first: int) -> tuple[int, ...]:
    faces = [first]
    while faces[-1] == SIDES:
        faces.append(random.randint(1, SIDES))
    return tuple(faces)

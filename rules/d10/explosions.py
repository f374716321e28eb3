"""The two readings of what a 10 does."""

from enum import StrEnum


class Explosions(StrEnum):
    SAME_DIE = "same-die"
    EXTRA_DIE = "extra-die"

"""The macros on a sheet."""

from dataclasses import dataclass, field

from bot.play.sheet import Part


@dataclass(frozen=True)
class Macros:
    """Each roll by its name, as it was typed."""

    rolls: dict[str, str] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return sorted(self.rolls, key=str.casefold)

    def without(self, name: str | None) -> "Macros":
        return Macros({other: roll for other, roll in self.rolls.items() if other != name})


MACROS = Part("macros", Macros)

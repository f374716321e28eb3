"""What is shown of a roll."""

from dataclasses import dataclass

from rules.notation.rolling import Result


@dataclass(frozen=True)
class RollView:
    result: Result
    user_id: int
    character: str | None = None
    macro: str | None = None
    npc: bool = False

    @property
    def public_comment(self) -> str:
        """What is saved on an NPC's sheet is for GMs."""
        return "" if self.npc and self.macro else self.result.formula.comment

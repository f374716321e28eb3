"""Who must act before play can go on, as any game says it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Awaited:
    """With neither a character nor a user, it only says that something is still open."""

    step: str
    character_id: int | None = None
    opponent_id: int | None = None
    # Who acts, if that is not the character's player, or for an NPC its GM.
    user_id: int | None = None
    # Only GMs may know of it.
    secret: bool = False

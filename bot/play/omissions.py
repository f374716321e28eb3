"""What an import leaves out."""

from enum import StrEnum


class Omission(StrEnum):
    """Why something in a file is not on the sheet, or not all of it."""

    UNKNOWN_KEYS = "unknown-keys"
    OTHER_ITEMS = "other-items"
    NO_DICE = "no-dice"
    INJURY_DICE = "injury-dice"
    HEALED = "healed"
    CLOCKS = "clocks"
    DAMAGE = "damage"
    DESCRIPTIONS = "descriptions"
    ENDS = "ends"
    FIELDS = "fields"
    SECRETS = "secrets"


LeftOut = dict[Omission, list[str]]

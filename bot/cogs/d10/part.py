"""This game's share of a character's sheet."""

from bot.play.sheet import Character, Part, Standing
from rules.d10.sheet import Sheet

PART = Part("d10", Sheet)


def sheet_of(standing: Standing) -> Sheet:
    """The sheet without the boosts that have lapsed."""
    return PART.of(standing.character).during(standing.running_sessions)


def skill_values(character: Character) -> dict[str, int]:
    return {skill.name: skill.value for skill in PART.of(character).skills}

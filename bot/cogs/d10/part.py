"""This game's share of a character's sheet."""

from dataclasses import replace

from bot.play.sheets.sheet import Part, Standing
from rules.d10.boosts import Boosts
from rules.d10.life import LifeState
from rules.d10.sheet import Sheet
from rules.errors import Refusal
from storage.characters import Character

PART = Part("d10", Sheet)


def sheet_of(standing: Standing) -> Sheet:
    """The sheet without the boosts that have lapsed."""
    return PART.of(standing.character).during(standing.running_sessions)


def boosts_from(character: Character, session_id: int) -> int:
    return PART.of(character).boosts.during([session_id]).count


def skill_values(character: Character) -> dict[str, int]:
    return {skill.name: skill.value for skill in PART.of(character).skills}


def plays(character: Character) -> bool:
    return not replace(PART.of(character), boosts=Boosts()).is_blank


def has_fallen(character: Character) -> bool:
    return PART.of(character).life.state is not LifeState.CONSCIOUS


def require_not_revived(before: Character, after: Character) -> None:
    old, new = PART.of(before).life, PART.of(after).life
    if old.state is LifeState.DEAD and new.state is not LifeState.DEAD:
        raise Refusal("only-gm-revives", name=before.name, state=LifeState.DEAD)

from bot.play.sheet import Character, Part
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Skill

VAESEN = Part("vaesen", Sheet)


def skills(character: Character) -> dict[Skill, int]:
    sheet = VAESEN.of(character)
    return {skill: sheet.value(skill) for skill in Skill}

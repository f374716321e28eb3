from bot.play.sheets.sheet import Part
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Skill
from storage.characters import Character

VAESEN = Part("vaesen", Sheet)


def skills(character: Character) -> dict[Skill, int]:
    sheet = VAESEN.of(character)
    return {skill: sheet.value(skill) for skill in Skill}

"""The skills that a character can use: their tarot skills, and those of the other games."""

from enum import Enum

from bot.cogs.tarot.scene import SHEET
from bot.play.core.table import Table
from bot.text.typed import one_line
from bot.text.words import Language, words_in
from rules import names
from rules.errors import Refusal
from rules.tarot.cards import NO_SKILL, Skill
from storage.characters import Character


class Repertoire:
    """Each skill is named in the table's language, and found by its name in any."""

    def __init__(self, table: Table, character: Character, *, borrows: bool = True) -> None:
        self._character = character
        self._by_name = {skill.name: skill for skill in SHEET.of(character).skills}
        borrowed = [
            pair
            for section in table.played
            if section.skills and borrows
            for pair in section.skills(character).items()
        ]
        taken = {names.identity(name) for name in self._by_name}
        # Where games share a name, the tarot skill has it, and otherwise the higher one.
        for key, value in sorted(borrowed, key=lambda pair: -pair[1]):
            skill = Skill(_name(key, table.house.language), value)
            if names.identity(skill.name) not in taken:
                spellings = [_name(key, language) for language in Language]
                self._by_name |= {s: skill for s in spellings if names.identity(s) not in taken}
                taken.update(map(names.identity, spellings))

    def trained(self) -> list[Skill]:
        """The best first."""
        own = SHEET.of(self._character).skills
        skills = {skill for skill in self._by_name.values() if skill.value or skill in own}
        return sorted(skills, key=lambda s: (-s.value, -s.knowledge, names.identity(s.name)))

    def best(self) -> Skill:
        """The best tarot skill, and only without one the best of another game's."""
        own = SHEET.of(self._character).skills
        return min(self.trained(), key=lambda skill: skill not in own, default=NO_SKILL)

    def find(self, typed: str) -> Skill | None:
        name = names.find(one_line(typed), self._by_name)
        return self._by_name[name] if name else None

    def named(self, typed: str | None) -> Skill:
        if not typed or not one_line(typed):
            return NO_SKILL
        if skill := self.find(typed):
            return skill
        nearest = names.nearest(typed, self._by_name)
        raise Refusal(
            "tarot-unknown-skill", name=self._character.name, typed=typed, nearest=nearest
        )


def _name(key: str | Enum, language: Language) -> str:
    return words_in(language).name(key) if isinstance(key, Enum) else key

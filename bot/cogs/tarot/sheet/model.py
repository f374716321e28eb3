"""The controls and events of tarot skills and equipment."""

from dataclasses import dataclass

from bot.cogs.tarot.wording import change, equipment
from bot.play.characters import SheetControl
from bot.play.events import Event
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.controls import Control
from rules.personal import SheetWord


class AddSkill(SheetControl, tag="tarot-skill"):
    pass


class SubmitSkill(Control, tag="tarot-skill-save"):
    character: int


class SkillSet(Event, tag="tarot.skill"):
    skill: SheetWord
    value: int
    knowledge: int
    # None for a new skill.
    value_before: int | None = None
    knowledge_before: int | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        return words(
            "log-tarot-skill",
            character=character,
            skill=self.skill,
            value=change(self.value_before, self.value),
            knowledge=change(self.knowledge_before, self.knowledge),
        )


class SkillRemoved(Event, tag="tarot.remove_skill"):
    skill: SheetWord
    value: int | None = None
    knowledge: int | None = None


class Equipped(Event, tag="tarot.equip"):
    weapon: int
    armour: int
    weapon_before: int | None = None
    armour_before: int | None = None

    def tell(self, words: Words, character: str | None) -> Markup:
        gear = equipment(words, self.weapon, self.armour, self.weapon_before, self.armour_before)
        return words("log-tarot-equip", character=character, gear=gear)


@dataclass(frozen=True)
class Edit:
    name: str
    event: Event
    # The character is in a conflict, which keeps what they began with.
    waits: bool

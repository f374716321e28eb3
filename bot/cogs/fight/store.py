"""Loading a fight with its people, and saving it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.sections import Fighting, Section
from bot.play.waiting import fights as boards
from bot.play.waiting import waits
from bot.play.waiting.fights import BOARDS, Board
from rules import fights
from rules.errors import Refusal
from rules.fights import Fight
from rules.waits import Awaited
from storage.characters import Character

TURN = "fight-turn"
# A paced fight pauses when this many rounds have passed with no person acting.
IDLE_ROUNDS = 2


@dataclass(frozen=True)
class Scene:
    record: Record[Board]
    sections: Sequence[Section]
    # Without the deleted, who keep their cards so that /undo brings them back into the fight. These
    # copies have the names that the table knows, and so must not be saved.
    cast: dict[int, Character]
    gm_id: int

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def fight(self) -> Fight:
        return self.record.state.fight

    @property
    def out(self) -> set[int]:
        standing = {each.id for each in self.cast.values() if not self.has_fallen(each)}
        return self.fight.combatants.keys() - standing

    @property
    def actors(self) -> list[Character]:
        return [self.cast[who] for who in self.fight.actors if who in self.cast]

    @property
    def attackers(self) -> list[Character]:
        """The actors who stand, and have yet to attack in this turn."""
        return [self.cast[who] for who in fights.yet_to_attack(self.fight, self.out)]

    @property
    def turns_in_a_round(self) -> int:
        return max(sum(not self.out.issuperset(card.holders) for card in self.fight.cards), 1)

    def foes_of(self, character: Character) -> list[Character]:
        """Those on the other side who still stand."""
        others = (each for each in self.cast.values() if each.npc != character.npc)
        return [each for each in others if not self.has_fallen(each)]

    def combatant(self, character_id: int) -> Character:
        if character_id not in self.cast:
            raise Refusal("fight-left")
        return self.cast[character_id]

    def controlled(self, table: Table) -> list[Character]:
        if own := [each for each in self.cast.values() if characters.controls(table, each)]:
            return own
        raise Refusal("fight-not-in" if self.cast else "fight-empty")

    def games_of(self, character: Character) -> dict[str, Fighting]:
        games = {each.key: each.fighting for each in self.sections if each.fighting}
        return {key: game for key, game in games.items() if game.plays(character)}

    def has_fallen(self, character: Character) -> bool:
        return any(game.fallen(character) for game in self.games_of(character).values())


def load(table: Table, fight_id: int | None) -> Scene:
    """The fight that a control names, or for a command the one in this channel."""
    record = boards.here(table) if fight_id is None else BOARDS.find(table, fight_id)
    if record is None or record.channel_id != table.place.channel_id:
        raise Refusal("fight-none-here" if fight_id is None else "fight-over")
    return scene_of(table, record)


def scene_of(table: Table, record: Record[Board]) -> Scene:
    found = characters.several(table, (w for c in record.state.fight.cards for w in c.holders))
    cast = {each.id: each for each in aliases.shown(table, found.values()) if not each.deleted_at}
    return Scene(record, table.played, cast, boards.run_by(table, record.state))


def find(table: Table, fight_id: int) -> Scene | None:
    """None once the fight is over."""
    record = BOARDS.find(table, fight_id)
    is_here = record and record.channel_id == table.place.channel_id
    return scene_of(table, record) if record and is_here else None


def save(table: Table, scene: Scene, fight: Fight, **changes: Any) -> Scene:
    return scene_of(table, boards.save(table, scene.record, fight, **changes))


def expect_turn(table: Table, scene: Scene, *, anew: bool = False) -> None:
    """The first wait is for nobody, since a fight goes on even while it is nobody's turn."""
    actors = () if table.house.pace and scene.record.state.paused else scene.fight.actors
    waits.expect(table, scene.id, [Awaited(TURN, who) for who in (None, *actors)], anew=anew)


def make_room(scene: Scene, wanted: int) -> Fight:
    """Take the deleted out of the fight if their places are needed."""
    if len(scene.fight.combatants) + wanted <= fights.MAX_COMBATANTS:
        return scene.fight
    return fights.leave(scene.fight, scene.fight.combatants.keys() - scene.cast.keys())

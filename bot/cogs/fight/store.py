"""Loading a fight with its people, and saving it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.cogs.fight.model import BoardView, CardView, CombatantView, LiveFight
from bot.play.core.records import Record
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.sections import Fighting, Section
from bot.play.waiting import fights as boards
from bot.play.waiting import waits
from bot.play.waiting.fights import BOARDS, Board
from bot.play.waiting.waits import Kind
from bot.text.markup import Markup
from bot.text.words import Words
from rules import fights
from rules.errors import Refusal
from rules.fights import Fight
from rules.secrecy import Audience, audience_of
from rules.waits import Awaited
from storage.characters import Character
from storage.waits import Row, Scope

TURN = Kind("fight-turn", holds_session=True)


@dataclass(frozen=True)
class Scene:
    record: Record[Board]
    sections: Sequence[Section]
    # Without the deleted, who keep their cards so that /undo brings them back into the fight. These
    # copies have the names that the table knows, and so must not be saved.
    cast: dict[int, Character]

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
    return Scene(record, table.played, cast)


def save(table: Table, scene: Scene, fight: Fight) -> Scene:
    return scene_of(table, save_board(table, scene.record, fight))


def save_board(table: Table, record: Record[Board], fight: Fight) -> Record[Board]:
    """The first wait is for nobody, since a fight goes on even while it is nobody's turn."""
    waits.expect(table, record.id, [Awaited(TURN.step, who) for who in (None, *fight.actors)])
    return boards.save(table, record, fight)


def make_room(scene: Scene, wanted: int) -> Fight:
    """Take the deleted out of the fight if their places are needed."""
    if len(scene.fight.combatants) + wanted <= fights.MAX_COMBATANTS:
        return scene.fight
    return fights.leave(scene.fight, scene.fight.combatants.keys() - scene.cast.keys())


def view(
    table: Table, scene: Scene, sent: int | None = None, skipped: int | None = None
) -> BoardView:
    fight = scene.fight
    found = waits.listed(table, Scope(channel_id=scene.record.channel_id))
    marks = [each.row for each in found if each.kind is not TURN and not each.row.secret]
    people = {who: _combatant(scene, each, marks) for who, each in scene.cast.items()}
    cards = [
        CardView(card, holders, card.number == fight.acting)
        for card in fight.cards
        if (holders := [people[who] for who in card.holders if who in people])
    ]
    sent = scene.record.state.newest if sent is None else sent
    live = LiveFight(scene.id, sent, fight.round, fight.actors, skipped)
    passed = people[skipped].name if skipped in people else None
    return BoardView(scene.id, fight.round, fight.turn, cards, live, passed)


def _combatant(scene: Scene, character: Character, marks: Sequence[Row]) -> CombatantView:
    def status(game: Fighting, words: Words) -> Markup | None:
        return game.status(words, character)

    state = scene.fight.combatants[character.id]
    public = audience_of(character) is Audience.TABLE
    return CombatantView(
        id=character.id,
        name=character.name,
        user_id=scene.record.state.user_id if character.npc else character.owner_id,
        fallen=scene.has_fallen(character),
        used=state.used,
        terrified=state.terrified,
        steps=[*dict.fromkeys(row.step for row in marks if row.character_id == character.id)],
        statuses=[partial(status, game) for game in scene.games_of(character).values() if public],
    )

"""Loading and saving a conflict, and finding the actor that is meant."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.cogs.tarot.scene import Scene
from bot.documents import dump, load
from bot.play.core import topics
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from rules.errors import Refusal
from rules.tarot.conflict import ActorRefusal
from storage import conflicts
from storage.characters import Character
from storage.columns import Json

Cast = dict[int, Character]


def from_row(row: conflicts.Row) -> Scene:
    return load(Scene, {**row.state, "id": row.id})


def add(table: Table, scene: Scene) -> Scene:
    conflict_id = conflicts.add(table.db, table.id, scene.channel_id, _document(scene))
    table.read.add(topics.conflict(conflict_id))
    table.changed.add(topics.conflicts(scene.channel_id))
    return replace(scene, id=conflict_id)


def save(table: Table, scene: Scene) -> None:
    ended_at = table.now if scene.ended else None
    conflicts.save(table.db, table.id, scene.id, _document(scene), ended_at)
    table.changed.add(topics.conflict(scene.id))


def remove(table: Table, conflict_id: int) -> None:
    conflicts.remove(table.db, table.id, conflict_id)
    table.changed.add(topics.conflict(conflict_id))


def _load(table: Table, row: conflicts.Row) -> Scene:
    table.read.add(topics.conflict(row.id))
    return from_row(row)


def _document(scene: Scene) -> Json:
    return {name: value for name, value in dump(scene).items() if name != "id"}


def find(table: Table, conflict_id: int) -> Scene | None:
    row = conflicts.get(table.db, table.id, conflict_id)
    return _load(table, row) if row else None


def latest(table: Table, channel_id: int) -> Scene | None:
    table.read.add(topics.conflicts(channel_id))
    row = conflicts.latest(table.db, table.id, channel_id)
    return _load(table, row) if row else None


def of_table(table: Table) -> list[Scene]:
    return [_load(table, row) for row in conflicts.of_table(table.db, table.id)]


def of_character(table: Table, character_id: int) -> Scene | None:
    conflict_id = conflicts.of_character(table.db, table.id, character_id)
    return None if conflict_id is None else find(table, conflict_id)


def by_id(table: Table, conflict_id: int) -> Scene:
    """An open conflict, as a control names it. From a DM, only one that the asker is in."""
    scene = find(table, conflict_id)
    if scene is None or scene.ended:
        raise Refusal("conflict-over")
    if table.asker.in_dm and not scene.entered_by(table.user_id):
        raise Refusal("conflict-not-in")
    return scene


def meant(table: Table, conflict_id: int | None = None) -> Scene:
    """The open conflict that a control names, or for a command the one in this channel."""
    if conflict_id is not None:
        return by_id(table, conflict_id)
    scene = latest(table, table.place.channel_id)
    if scene is None or scene.ended:
        raise Refusal("conflict-none-here")
    return scene


def cast(table: Table, *scenes: Scene) -> Cast:
    """Copies to show and never to save. Several scenes are states of one conflict, in order."""
    ids = {actor_id for scene in scenes for actor_id in named_in(scene)}
    shown = _as_shown(table, scenes[-1], characters.several(table, sorted(ids)).values())
    return {character.id: character for character in shown}


def introduce(table: Table, scene: Scene, character: Character) -> Scene:
    """An NPC enters under its present name, and keeps that one to the end."""
    aliases.appear(replace(table, place=scene.venue.place), character)
    alias = aliases.ALIASES.latest(table, character)
    return replace(scene, named_before=max(scene.named_before, alias.id + 1 if alias else 0))


def _as_shown(table: Table, scene: Scene, actors: Iterable[Character]) -> list[Character]:
    return aliases.shown(replace(table, place=scene.venue.place), actors, scene.named_before)


def named_in(scene: Scene) -> set[int]:
    """The actors, and anyone who has been removed since the latest reveals."""
    rounds = filter(None, [scene.conflict.last_round, *(chapter.round for chapter in scene.story)])
    return {*scene.seats, *(result.actor for round in rounds for result in round.results)}


@contextlib.contextmanager
def naming(character: Character) -> Iterator[None]:
    """The rules know actors by id alone, so their refusals get the name here."""
    try:
        yield
    except ActorRefusal as refused:
        refused.details["name"] = character.name
        raise


def is_own(table: Table, character: Character) -> bool:
    return not character.npc and character.owner_id == table.user_id


def stands_in(table: Table, scene: Scene, character: Character) -> bool:
    """Whether the asker would be acting in place of another person."""
    seat = scene.seats[character.id]
    return not (seat.user_id == table.user_id or seat.auto or is_own(table, character))


def speaks_for(table: Table, scene: Scene, character: Character) -> bool:
    """Whether the asker may make an actor's public choices. It gives no sight of their hand."""
    seat = scene.seats[character.id]
    return seat.user_id == table.user_id or characters.controls(table, character)


def actor_by_id(table: Table, conflict_id: int, actor_id: int) -> tuple[Scene, Character]:
    scene = by_id(table, conflict_id)
    if actor_id not in scene.seats:
        raise Refusal("conflict-not-in")
    return _spoken_for(table, scene, characters.by_id(table, actor_id))


def actor_named(table: Table, typed: str | None) -> tuple[Scene, Character]:
    """The actor that a command is about. It works from any channel, in case theirs is lost."""
    here = latest(table, table.place.channel_id)
    character = characters.named(table, typed) if typed else _own_actor(table, here)
    scene = of_character(table, character.id)
    if scene is None and here and character.id in here.seats:
        scene = here  # They have conceded, or it is over, and the rules will say which.
    if scene is None:
        [known] = aliases.offered(table, [character], anywhere=True)
        raise Refusal("conflict-character-not-in", name=known.name)
    return _spoken_for(table, scene, character)


def require_participant(table: Table, scene: Scene) -> None:
    if not (table.is_gm or scene.entered_by(table.user_id)):
        raise Refusal("conflict-not-in")


def _own_actor(table: Table, here: Scene | None) -> Character:
    if here is None or not (own := here.entered_by(table.user_id)):
        return characters.active(table)
    own = [actor for actor in own if not here.seats[actor.id].auto] or own
    own = [actor for actor in own if actor in here.conflict.engaged] or own
    if len(own) > 1:
        theirs = aliases.offered(table, characters.several(table, (a.id for a in own)).values())
        raise Refusal("conflict-which-actor", names=[character.name for character in theirs])
    return characters.by_id(table, own[0].id)


def _spoken_for(table: Table, scene: Scene, character: Character) -> tuple[Scene, Character]:
    if not speaks_for(table, scene, character):
        raise Refusal("not-your-character", name=character.name, npc=character.npc)
    return scene, _as_shown(table, scene, [character])[0]

"""Narrating a revealed round."""

from dataclasses import replace

from bot.cogs.tarot import store
from bot.cogs.tarot.conflict.actions import stated
from bot.cogs.tarot.round.model import Narrated
from bot.cogs.tarot.scene import Chapter, Narration, Scene
from bot.play.sheet import Character
from bot.play.table import Table
from rules.errors import Refusal


def so_far(table: Table, conflict_id: int, round: int) -> tuple[str, str]:
    """Whom the asker narrates for, and what they have written already."""
    scene, chapter, character = _load(table, conflict_id, round)
    old = _own(chapter, character, store.stands_in(table, scene, character))
    return character.name, old.text if old else ""


def narrate(table: Table, conflict_id: int, round: int, text: str) -> None:
    """It replaces the asker's earlier words, and never another's."""
    scene, chapter, character = _load(table, conflict_id, round)
    new = Narration(character.id, stated(text), store.stands_in(table, scene, character))
    if (old := _own(chapter, character, new.by_gm)) == new:
        return
    narrations = (*(each for each in chapter.narrations if each != old), new)
    store.save(table, scene.with_chapter(replace(chapter, narrations=narrations)))
    table.place = scene.venue.place
    table.log(Narrated(round, new.text, old is not None, scene.id, new.by_gm), character)


def _load(table: Table, conflict_id: int, round: int) -> tuple[Scene, Chapter, Character]:
    """With the narrator that is the asker's own, or for a GM any."""
    scene = store.find(table, conflict_id)
    if scene and scene.channel_id != table.place.channel_id:
        raise Refusal("stale-control")
    if scene is None or not scene.can_narrate(round) or not (chapter := scene.chapter(round)):
        raise Refusal("conflict-too-late-to-narrate", round=round)
    cast = store.cast(table, scene)
    narrators = [cast[actor_id] for actor_id in chapter.round.narrators]
    theirs = [c for c in narrators if c.id in scene.seats and store.speaks_for(table, scene, c)]
    if not theirs:
        raise Refusal("conflict-not-narrator", names=[each.name for each in narrators], round=round)
    return scene, chapter, min(theirs, key=lambda each: store.stands_in(table, scene, each))


def _own(chapter: Chapter, character: Character, by_gm: bool) -> Narration | None:
    return next(
        (n for n in chapter.narrations if (n.actor, n.by_gm) == (character.id, by_gm)), None
    )

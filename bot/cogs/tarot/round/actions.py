"""Keeping a round moving: force, deadlines, and a table that has gone quiet."""

from dataclasses import replace
from datetime import datetime

from bot.cogs.tarot import progress, store, viewing
from bot.cogs.tarot.conflict.actions import stated
from bot.cogs.tarot.conflict.interventions import ask
from bot.cogs.tarot.conflict.model import Force
from bot.cogs.tarot.round.model import Forced, Narrated, Remind, Resumed
from bot.cogs.tarot.scene import Chapter, ConflictStep, Narration, Scene
from bot.cogs.tarot.verdict.model import Accepted
from bot.cogs.tarot.views import BoardView, News, RevealView
from bot.play.core.table import Table
from bot.play.waiting.waits import Kind
from bot.ui.controls import Question
from rules.errors import Refusal
from rules.tarot import endings, laying, plays
from rules.tarot.conflict import Actor, ConflictPhase
from storage.characters import Character


def force(table: Table) -> News:
    """It always asks, since it may be meant for a step that has just ended."""
    table.require_gm()
    scene = store.meant(table)
    if scene.conflict.phase is ConflictPhase.GATHERING:
        raise Refusal("conflict-not-begun")
    if scene.awaited_people:
        raise question(table, scene)
    cast = store.cast(table, scene)
    ask(table, scene, "conflict-force-bot", names=[cast[a.id].name for a in scene.conflict.awaited])
    return _force(table, scene, [], deadline=False)


def question(table: Table, scene: Scene, actor_id: int | None = None) -> Question:
    """Whether to move on without everyone who is awaited, or without one of them."""
    conflict, cast = scene.conflict, store.cast(table, scene)
    names = [cast[a.id].name for a in scene.awaited_people if actor_id in {None, a.id}]
    code = "conflict-force-lay" if conflict.face_up else "conflict-force-play"
    code = "conflict-force-accept" if conflict.phase is ConflictPhase.DECIDED else code
    ready = [cast[actor.id].name for actor in conflict.standing if actor.play]
    confirm = Force(table.id, scene.id, scene.stamp, actor_id)
    return Question(code, confirm, names=names, round=conflict.round, ready=ready, count=len(ready))


def confirm_force(table: Table, control: Force) -> News:
    table.require_gm()
    scene = store.by_id(table, control.conflict)
    missing = [actor for actor in scene.awaited_people if control.actor in {None, actor.id}]
    if control.stamp != scene.stamp or not missing:
        raise Refusal("conflict-moved-on")
    return _force(table, scene, missing, deadline=False)


def resume(table: Table, conflict_id: int, round: int) -> News:
    scene = store.by_id(table, conflict_id)
    store.require_participant(table, scene)
    if not scene.paused or round != scene.conflict.round:
        raise Refusal("conflict-not-paused")
    return progress.advance(table, scene, scene.conflict, (Resumed(), None))


def reminder(table: Table, conflict_id: int, due_at: datetime) -> BoardView | None:
    """Nothing, if everyone has chosen since or the time is already up."""
    scene = store.find(table, conflict_id)
    if scene is None or scene.due_at != due_at or table.now >= due_at:
        return None
    return viewing.board(table, scene, store.cast(table, scene))


def pause(table: Table, conflict_id: int, round: int) -> BoardView | None:
    """Nothing, once play has gone on."""
    scene = _in_round(table, conflict_id, round)
    return viewing.board(table, scene, store.cast(table, scene)) if scene and scene.paused else None


def tests(table: Table, conflict_id: int, round: int) -> BoardView | None:
    """Nothing, once the round's tests are no longer face up."""
    scene = _in_round(table, conflict_id, round)
    if scene is None or not scene.conflict.face_up:
        return None
    return viewing.board(table, scene, store.cast(table, scene))


def reveal(table: Table, conflict_id: int, round: int) -> RevealView | None:
    scene = store.find(table, conflict_id)
    chapter = scene and scene.chapter(round)
    if scene is None or not chapter:
        return None
    return viewing.reveal(table, scene, store.cast(table, scene), chapter)


def _in_round(table: Table, conflict_id: int, round: int) -> Scene | None:
    scene = store.find(table, conflict_id)
    return scene if scene and scene.conflict.round == round else None


def _expire(table: Table, conflict_id: int) -> None:
    scene = store.by_id(table, conflict_id)
    _force(table, scene, scene.awaited_people, deadline=True)


for _step in ConflictStep:
    Kind(_step, holds_session=True, reminder=Remind, on_deadline=_expire)


def _force(table: Table, scene: Scene, missing: list[Actor], *, deadline: bool) -> News:
    conflict, cast = scene.conflict, store.cast(table, scene)
    happenings: list[progress.Happening] = []
    for actor in missing:
        event: Forced | Accepted = Forced(deadline, scene.conflict.face_up)
        if scene.conflict.phase is ConflictPhase.DECIDED:
            conflict = endings.accept(conflict, actor.id)
            event = Accepted(by_gm=not deadline, deadline=deadline)
        elif scene.conflict.face_up:
            conflict = laying.lay(conflict, actor.id, ())
        else:
            conflict = plays.force(conflict, actor.id)
        happenings.append((event, cast[actor.id]))
    return progress.advance(table, scene, conflict, *happenings or [(Resumed(), None)])


def narration_so_far(table: Table, conflict_id: int, round: int) -> tuple[str, str]:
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

"""Keeping a conflict moving: the GM's commands, deadlines, and a table that has gone quiet."""

from dataclasses import replace
from datetime import datetime

from bot.cogs.tarot import events, posts
from bot.cogs.tarot.actions import flow, scenes, seeing
from bot.cogs.tarot.scene import Scene
from bot.cogs.tarot.views import BoardView, News, StatusView
from bot.play.posts import Lane
from bot.play.table import Table
from rules.errors import Refusal
from rules.tarot import endings, plays, rounds
from rules.tarot.conflict import ConflictPhase


def status(table: Table) -> StatusView:
    """It also has the board mended, and sends what a missing permission had held back."""
    scene = scenes.latest(table, table.place.channel_id)
    if scene is None:
        raise Refusal("conflict-none-here")
    table.post(Lane.channel(scene.channel_id), posts.RefreshBoard(scene.id))
    cast = scenes.cast(table, scene)
    return StatusView(
        seeing.board(table.id, scene, cast), seeing.last_reveal(table.id, scene, cast)
    )


def force(table: Table) -> News:
    table.require_gm()
    scene = scenes.meant(table)
    if scene.conflict.phase is ConflictPhase.GATHERING:
        raise Refusal("conflict-not-begun")
    return _force(table, scene, deadline=False)


def resume(table: Table, conflict_id: int, round: int) -> News:
    scene = scenes.by_id(table, conflict_id)
    scenes.require_participant(table, scene)
    if not scene.paused or round != scene.conflict.round:
        raise Refusal("conflict-not-paused")
    return flow.advance(table, scene, scene.conflict, (events.Resumed(), None))


def correct(table: Table, typed: str, damage: int) -> News:
    table.require_gm()
    scene, character = scenes.actor_named(table, typed)
    if scene.conflict.actor(character.id).conceded:
        raise Refusal("conflict-character-not-in", name=character.name)
    conflict = rounds.correct(scene.conflict, character.id, damage, table.random)
    return flow.advance(table, scene, conflict, (events.Corrected(damage), character))


def remove(table: Table, typed: str) -> News:
    table.require_gm()
    scene, character = scenes.actor_named(table, typed)
    if scene.conflict.actor(character.id) not in scene.conflict.engaged:
        raise Refusal("conflict-character-not-in", name=character.name)
    conflict = endings.remove(scene.conflict, character.id)
    return flow.advance(table, scene, conflict, (events.Left(events.Departure.REMOVED), character))


def end(table: Table) -> News:
    table.require_gm()
    scene = scenes.meant(table)
    conflict = endings.call_off(scene.conflict)
    return flow.advance(table, scene, conflict, (events.CalledOff(False), None))


def half_time(table: Table, conflict_id: int, due_at: datetime) -> None:
    scene = _running_to(table, conflict_id, due_at)
    if scene and not scene.reminded:
        scenes.save(table, replace(scene, reminded=True))
        table.post(Lane.channel(scene.channel_id), posts.Remind(scene.id, due_at))


def reminder(table: Table, conflict_id: int, due_at: datetime) -> BoardView | None:
    """Nothing, if everyone has chosen since or the time is already up."""
    scene = _running_to(table, conflict_id, due_at)
    if scene is None or table.now >= due_at:
        return None
    return seeing.board(table.id, scene, scenes.cast(table, scene))


def expire(table: Table, conflict_id: int, due_at: datetime) -> None:
    if scene := _running_to(table, conflict_id, due_at):
        _force(table, scene, deadline=True)


def _running_to(table: Table, conflict_id: int, due_at: datetime) -> Scene | None:
    scene = scenes.find(table, conflict_id)
    return scene if scene and scene.due_at == due_at else None


def _force(table: Table, scene: Scene, *, deadline: bool) -> News:
    conflict, cast = scene.conflict, scenes.cast(table, scene)
    fighting = conflict.phase is ConflictPhase.FIGHTING
    happenings: list[flow.Happening] = []
    for actor in scene.awaited_people:
        conflict = (plays.force if fighting else endings.accept)(conflict, actor.id)
        happenings.append(
            (events.Forced(deadline) if fighting else events.Accepted(), cast[actor.id])
        )
    return flow.advance(table, scene, conflict, *happenings or [(events.Resumed(), None)])

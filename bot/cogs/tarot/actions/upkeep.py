"""What delivery needs of a conflict, and what happens when its people or places go missing."""

from dataclasses import replace

from bot.cogs.tarot import events, posts
from bot.cogs.tarot.actions import flow, scenes, seeing
from bot.cogs.tarot.scene import Scene
from bot.cogs.tarot.views import BoardView, HandView
from bot.play.posts import Lane
from bot.play.sheet import Character
from bot.play.table import Table
from rules.tarot import endings
from storage import conflicts


def board(table: Table, conflict_id: int) -> tuple[BoardView, int | None] | None:
    """The board as it should be now, and the id of its message."""
    scene = scenes.find(table, conflict_id)
    if scene is None:
        return None
    return seeing.board(table.id, scene, scenes.cast(table, scene)), scene.board_id


def board_posted(table: Table, conflict_id: int, message_id: int | None) -> None:
    if scene := scenes.find(table, conflict_id):
        scenes.save(table, replace(scene, board_id=message_id))


def hand(table: Table, conflict_id: int, round: int, user_id: int) -> HandView | None:
    """Nothing, if play has moved on and a later DM is on its way."""
    scene = scenes.find(table, conflict_id)
    if scene is None or not scene.entered_by(user_id):
        return None
    if scene.conflict.round != round and scene.hands_of(user_id):
        return None
    return seeing.hand(table.id, scene, scenes.cast(table, scene), user_id)


def note_dms(table: Table, conflict_id: int, user_id: int, closed: bool) -> None:
    scene = scenes.find(table, conflict_id)
    if scene and scene.entered_by(user_id) and closed != (user_id in scene.closed_dms):
        closed_dms = tuple(sorted(set(scene.closed_dms) ^ {user_id}))
        scenes.save(table, replace(scene, closed_dms=closed_dms))
        table.post(Lane.channel(scene.channel_id), posts.RefreshBoard(scene.id))


def member_gone(table: Table, user_id: int) -> None:
    for row in conflicts.of_user(table.db, user_id):
        if row.server_id == table.id:
            for actor in scenes.from_row(row).entered_by(user_id):
                # Looked up anew, since losing one actor may end the conflict or start its sequel.
                scene = scenes.of_character(table, actor.id)
                if scene and scene.seats[actor.id].user_id == user_id:
                    left = events.Left(events.Departure.LEFT_SERVER)
                    conflict = endings.remove(scene.conflict, actor.id)
                    flow.advance(
                        table, scene, conflict, (left, scenes.cast(table, scene)[actor.id])
                    )


def channel_gone(table: Table, channel_id: int) -> None:
    """End the conflicts in a channel and in its threads, which frees their characters."""
    for scene in scenes.on_server(table):
        if not scene.ended and channel_id in {scene.channel_id, scene.venue.place.home_id}:
            ended = events.CalledOff(channel_gone=True)
            flow.advance(table, scene, endings.call_off(scene.conflict), (ended, None))
            table.cancel(Lane.channel(scene.channel_id))


def server_gone(table: Table) -> None:
    for scene in scenes.on_server(table):
        channel_gone(table, scene.channel_id)


def character_gone(table: Table, character: Character) -> None:
    """Leave no trace of a character in any conflict, since they may be erased for good."""
    _leave_no_trace(table, character, held_by=None)


def user_forgotten(table: Table, user_id: int) -> None:
    """Every hand that they held goes, an NPC's too, since nobody else may see it."""
    for scene in scenes.on_server(table):
        cast = scenes.cast(table, scene)
        for actor in scene.entered_by(user_id):
            _leave_no_trace(table, cast[actor.id], held_by=user_id)


def _leave_no_trace(table: Table, character: Character, held_by: int | None) -> None:
    def seated(scene: Scene) -> bool:
        seat = scene.seats.get(character.id)
        return seat is not None and held_by in {None, seat.user_id}

    place = table.place
    for scene in scenes.on_server(table):
        if seated(scene) and not scene.ended:
            conflict = endings.remove(scene.conflict, character.id)
            flow.advance(table, scene, conflict, (events.LostCharacter(), None), as_post=True)
    for scene in scenes.on_server(table):
        if seated(scene):
            sweep(table, scene.id)
        elif character.id in scenes.named_in(scene) - scene.seats.keys():
            scenes.save(table, scene.with_conflict(replace(scene.conflict, last_round=None)))
    table.place = place


def sweep(table: Table, conflict_id: int) -> None:
    conflicts.remove(table.db, table.id, conflict_id)

"""What becomes of a conflict when its people or its channel are gone."""

from dataclasses import replace

from bot.cogs.tarot import progress, store
from bot.cogs.tarot.conflict.interventions import ask_before_leaving
from bot.cogs.tarot.conflict.model import CalledOff, Departure, Left, LostCharacter
from bot.cogs.tarot.scene import Scene
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from rules.errors import Refusal
from rules.tarot import endings
from storage import conflicts
from storage.characters import Character


def member_gone(table: Table, user_id: int) -> None:
    for row in conflicts.of_user(table.db, user_id):
        if row.table_id == table.id:
            for actor in store.from_row(row).entered_by(user_id):
                # Looked up anew, since losing one actor may end the conflict or start its sequel.
                scene = store.of_character(table, actor.id)
                if scene and scene.seats[actor.id].user_id == user_id:
                    left = Left(Departure.LEFT_SERVER)
                    conflict = endings.depart(scene.conflict, actor.id)
                    progress.advance(
                        table, scene, conflict, (left, store.cast(table, scene)[actor.id])
                    )


def channel_gone(table: Table, channel_id: int) -> None:
    """End the conflicts in a channel and in its threads, which frees their characters."""
    for scene in store.of_table(table):
        if not scene.ended and channel_id in {scene.channel_id, scene.venue.place.home_id}:
            ended = CalledOff(channel_gone=True)
            progress.advance(table, scene, endings.end(scene.conflict), (ended, None))
            table.cancel(Lane.channel(scene.channel_id))


def server_gone(table: Table) -> None:
    for scene in store.of_table(table):
        channel_gone(table, scene.channel_id)


def guard_delete(table: Table, character: Character) -> None:
    if (scene := store.of_character(table, character.id)) is None:
        return
    # Losing an actor starts the round over, which would spare their side a known result.
    if scene.conflict.face_up and scene.conflict.actor(character.id).standing and not table.is_gm:
        raise Refusal("conflict-delete-face-up", name=character.name)
    ask_before_leaving(table, scene, character, "conflict-delete")


def character_gone(table: Table, character: Character) -> None:
    """Leave no trace of a character in any conflict, since they may be erased for good."""
    _leave_no_trace(table, character, held_by=None)


def user_forgotten(table: Table, user_id: int) -> None:
    """Remove every actor that the user played, NPCs too, since nobody else may see their hands."""
    for scene in store.of_table(table):
        cast = store.cast(table, scene)
        for actor in scene.entered_by(user_id):
            _leave_no_trace(table, cast[actor.id], held_by=user_id)


def _leave_no_trace(table: Table, character: Character, held_by: int | None) -> None:
    def seated(scene: Scene) -> bool:
        seat = scene.seats.get(character.id)
        return seat is not None and held_by in {None, seat.user_id}

    place = table.place
    for scene in store.of_table(table):
        if seated(scene) and not scene.ended:
            _lose(table, scene, character)
    for scene in store.of_table(table):
        if seated(scene):
            store.remove(table, scene.id)
        elif character.id in store.named_in(scene) - scene.seats.keys():
            conflict = replace(scene.conflict, last_round=None)
            store.save(table, replace(scene, conflict=conflict, story=()))
    table.place = place


def _lose(table: Table, scene: Scene, character: Character) -> None:
    """A verdict that has been shown is not rewritten without them."""
    was, conflict = scene.conflict, endings.remove(scene.conflict, character.id)
    after = scene.with_conflict(conflict)
    if was.winners and (character.id in was.winners or was.actor(character.id).conceded):
        after = replace(after, verdict_is_final=True)
    progress.advance(table, scene, after, (LostCharacter(), None), as_post=True)
    if was.winners and not conflict.winners:
        store.remove(table, scene.id)  # Otherwise the board and the DMs would say that nobody won.

"""Correcting damage, taking an actor out and ending early. Each asks before anything is lost."""

from dataclasses import replace

from bot.cogs.tarot import progress, store
from bot.cogs.tarot.conflict.model import CalledOff, Corrected, Departure, Left
from bot.cogs.tarot.hand.model import TellRemoved
from bot.cogs.tarot.scene import Scene
from bot.cogs.tarot.verdict.model import Accepted
from bot.cogs.tarot.views import News
from bot.play.core.confirmations import confirm
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from bot.play.sheets import characters
from rules.errors import Refusal
from rules.tarot import endings, rounds
from rules.tarot.conflict import Actor, Conflict, ConflictPhase
from storage.characters import Character


def ask(table: Table, scene: Scene, code: str, **facts: object) -> None:
    """The answer holds for this conflict and round alone."""
    confirm(table, code, conflict=scene.id, round=scene.conflict.round, **facts)


def correct(table: Table, typed: str, damage: int) -> News:
    table.require_gm()
    scene, character = store.actor_named(table, typed)
    actor = scene.conflict.actor(character.id)
    if not scene.ended and actor not in scene.conflict.engaged:
        raise Refusal("conflict-character-not-in", name=character.name)
    conflict = _reopened(table, scene, actor, damage) if scene.ended else scene.conflict
    conflict = rounds.correct(conflict, character.id, damage, table.random)
    if loss := _loss(scene.conflict, conflict, actor):
        change = {"before": actor.boxes.damage, "damage": damage}
        ask(table, scene, "conflict-correct", name=character.name, loss=loss, **change)
    goes_on = bool(scene.conflict.winners) and conflict.phase is ConflictPhase.FIGHTING
    event = Corrected(damage, actor.boxes.damage, goes_on)
    after = scene.with_conflict(conflict)
    if scene.ended:
        after = _reseated(table, after)
    return progress.advance(table, scene, after, (event, character))


def _loss(before: Conflict, after: Conflict, actor: Actor) -> str | None:
    """The cards that a correction would cost, which a second correction could not bring back."""
    corrected = after.actor(actor.id)
    raised = [any(a.raised_to is not None for a in each.actors) for each in (before, after)]
    gravest_first = {
        "hand": bool(actor.hand.cards) and corrected.boxes.full,
        "tests": before.face_up and not after.face_up,
        "raises": raised == [True, False],
        "temporary": bool(actor.hand.temporary) and not corrected.hand.temporary,
    }
    return next((loss for loss, happens in gravest_first.items() if happens), None)


def _reseated(table: Table, scene: Scene) -> Scene:
    """The seats with today's players, since a character may have been given away since the end."""
    for character in characters.several(table, scene.seats).values():
        seat = scene.seats[character.id]
        if not character.npc and seat.user_id not in {character.owner_id, table.user_id}:
            scene = scene.with_seat(character.id, replace(seat, user_id=character.owner_id))
    return scene


def _reopened(table: Table, scene: Scene, actor: Actor, damage: int) -> Conflict:
    """A knockout can end a conflict with no person's answer, as in a fight to the death."""
    answered = actor.accepted and not scene.seats[actor.id].auto
    conflict = endings.reopen(scene.conflict, actor.id)
    moved_on = any(store.of_character(table, each.id) for each in conflict.engaged)
    if answered or moved_on or damage == actor.boxes.damage:
        raise Refusal("conflict-over")
    return conflict


def remove(table: Table, typed: str) -> News:
    table.require_gm()
    scene, character = store.actor_named(table, typed)
    if scene.conflict.actor(character.id) not in scene.conflict.engaged:
        raise Refusal("conflict-character-not-in", name=character.name)
    return take_out(table, scene, character)


def take_out(table: Table, scene: Scene, character: Character) -> News:
    ask_before_leaving(table, scene, character, "conflict-take-out")
    if store.stands_in(table, scene, character):
        holder = scene.seats[character.id].user_id
        table.post(Lane.user(holder), TellRemoved(character.name, scene.venue))
    conflict = endings.depart(scene.conflict, character.id)
    return progress.advance(table, scene, conflict, (Left(Departure.REMOVED), character))


def ask_before_leaving(table: Table, scene: Scene, character: Character, code: str) -> None:
    """Ask first, unless the actor could simply join again."""
    if scene.conflict.is_joinable:
        return
    after, cast = endings.depart(scene.conflict, character.id), store.cast(table, scene)
    winners = [cast[id].name for id in after.winners if id not in scene.conflict.winners]
    then = "won" if winners else "over" if after.phase is ConflictPhase.ENDED else None
    ask(table, scene, code, name=character.name, then=then, winners=winners)


def cancel(table: Table, conflict_id: int) -> News:
    scene = store.by_id(table, conflict_id)
    rounds.require_gathering(scene.conflict)
    first = scene.seats[scene.conflict.actors[0].id]
    if not table.is_gm and (scene.conflict.raises or first.user_id != table.user_id):
        raise Refusal("conflict-not-yours-to-cancel")
    return _call_off(table, scene)


def end(table: Table) -> News:
    table.require_gm()
    scene = store.meant(table)
    return (_let_stand if scene.conflict.winners else _call_off)(table, scene)


def _call_off(table: Table, scene: Scene) -> News:
    conflict, cast = scene.conflict, store.cast(table, scene)
    if not conflict.is_joinable or len(scene.entered_by(table.user_id)) < len(conflict.actors):
        names = [cast[actor.id].name for actor in conflict.engaged]
        ask(table, scene, "conflict-call-off", names=names, phase=conflict.phase)
    called_off = CalledOff(channel_gone=False)
    return progress.advance(table, scene, endings.end(conflict), (called_off, None))


def _let_stand(table: Table, scene: Scene) -> News:
    conflict, cast = scene.conflict, store.cast(table, scene)
    winners = [cast[id].name for id in conflict.winners]
    losers = [cast[actor.id] for actor in conflict.losers]
    ask(table, scene, "conflict-let-stand", winners=winners, names=[each.name for each in losers])
    told = ((Accepted(by_gm=True), loser) for loser in losers)
    return progress.advance(table, scene, endings.end(conflict), *told)

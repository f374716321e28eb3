"""Asking people for their choices: a new picker, its DM, and the deadline."""

from dataclasses import replace
from datetime import timedelta

from bot.cogs.tarot.hand.model import SendHand
from bot.cogs.tarot.scene import Scene, Seat
from bot.play.core.posts import Lane
from bot.play.core.table import Table
from rules.tarot import plays
from rules.tarot.conflict import Actor, ConflictPhase


def hand_out(table: Table, before: Scene, after: Scene) -> Scene:
    """Start a new picker, with a DM and a full deadline, for whoever must choose anew."""
    users: dict[int, None] = {}
    for actor in after.conflict.actors:
        seat = after.seats[actor.id]
        if not seat.auto and _is_asked(before, after, actor):
            after = after.with_seat(actor.id, _new_picker(before, after, actor))
            users[seat.user_id] = None
    for user_id in users:
        table.post(Lane.user(user_id), SendHand(after.id, after.conflict.round))
    restart = bool(users) or after.paused != before.paused
    if restart or after.conflict.phase != before.conflict.phase:
        after = _reset_deadline(table, after)
    return after


def _is_asked(before: Scene, after: Scene, actor: Actor) -> bool:
    was, now = before.conflict, after.conflict
    old = {each.id: _situation(before, each) for each in was.actors}
    turn_has_come = actor in now.awaited and actor.id in now.laying and actor.id not in was.laying
    handed_back = was.face_up and not now.face_up and actor in now.awaited and not now.winners
    return turn_has_come or handed_back or old.get(actor.id) != _situation(after, actor)


def _situation(scene: Scene, actor: Actor) -> object:
    """The state that a play was chosen in. If it changes, the actor must choose again."""
    conflict, seat = scene.conflict, scene.seats[actor.id]
    if conflict.phase is not ConflictPhase.FIGHTING or actor.conceded:
        return None
    if not actor.standing:
        return actor.boxes
    opponents = {opponent.id for opponent in conflict.opponents(actor)}
    return seat.user_id, seat.auto, conflict.round, actor.hand, actor.boxes, opponents


def _new_picker(before: Scene, after: Scene, actor: Actor) -> Seat:
    """If only the opponents have changed, the cards stay chosen, and one tap locks them in."""
    seat, conflict = after.seats[actor.id], after.conflict
    draft = plays.blank_draft(conflict, actor)
    same_round = conflict.round == before.conflict.round
    was = before.conflict.actor(actor.id)
    same_cards = (was.hand, was.boxes) == (actor.hand, actor.boxes)
    if actor.play:
        draft = plays.draft_of(actor.play)
    elif same_round and same_cards and not before.seats[actor.id].auto:
        aimed = seat.draft.target in [opponent.id for opponent in conflict.opponents(actor)]
        draft = seat.draft if aimed else replace(seat.draft, target=draft.target)
        draft = draft if plays.takes_extra_cards(conflict) else replace(draft, extra_cards=())
        draft = plays.refitted(conflict, actor, draft)
    return replace(seat, draft=draft, revision=seat.revision + 1, skill_page=0, shows_more=False)


def _reset_deadline(table: Table, scene: Scene) -> Scene:
    if scene.deadline_minutes is None:
        return scene
    if scene.paused or not scene.awaited_people:
        return replace(scene, due_at=None)
    return replace(scene, due_at=table.now + timedelta(minutes=scene.deadline_minutes))

"""Leaving a conflict, winning it, and raising the stakes."""

from dataclasses import replace
from enum import Enum, auto

from rules.errors import Refusal
from rules.tarot import laying
from rules.tarot.conflict import Actor, ActorRefusal, Conflict, ConflictPhase
from rules.tarot.dealing import discard
from rules.tarot.plays import require_choosing
from rules.tarot.sheet import BOXES, Boxes


class WayOut(Enum):
    """What leaving comes to."""

    NONE = auto()  # They are out already.
    CONCEDE = auto()
    ACCEPT = auto()
    REMOVE = auto()
    WAIT = auto()  # A winner stays until the losers have answered, since they may raise.


def way_out(conflict: Conflict, actor: Actor) -> WayOut:
    if actor not in conflict.engaged:
        return WayOut.NONE
    if conflict.phase is ConflictPhase.FIGHTING and actor.standing:
        return WayOut.CONCEDE
    if actor.id in conflict.winners:
        return WayOut.WAIT
    return WayOut.ACCEPT if actor in conflict.awaited else WayOut.REMOVE


def judge(conflict: Conflict) -> Conflict:
    """Move on to the phase that the actors' state calls for."""
    match conflict.phase:
        case ConflictPhase.GATHERING:
            # Nobody new may join after a raise, so one side alone would wait for ever.
            if len(conflict.sides) < (2 if conflict.raises else 1):
                return end(conflict)
        case ConflictPhase.FIGHTING if len(sides := conflict.sides) < 2:
            winners = tuple(actor.id for actor in conflict.engaged if actor.team in sides)
            return judge(replace(_cleared(conflict), phase=ConflictPhase.DECIDED, winners=winners))
        case ConflictPhase.DECIDED:
            if conflict.lethal or not _winners_present(conflict) or not conflict.awaited:
                return replace(conflict, phase=ConflictPhase.ENDED)
    return conflict


def end(conflict: Conflict) -> Conflict:
    """Here and now. A verdict stands, and no raise follows it. Without one it is called off."""
    if conflict.phase is ConflictPhase.ENDED:
        raise Refusal("conflict-over")
    if conflict.phase is not ConflictPhase.DECIDED:
        return replace(_cleared(conflict), phase=ConflictPhase.ENDED, called_off=True)
    for loser in conflict.losers:
        beaten = replace(loser, accepted=True, raised_to=None, raised_to_death=False)
        conflict = conflict.with_actor(beaten)
    return judge(conflict)


def reopen(conflict: Conflict, actor_id: int) -> Conflict:
    """Back to the verdict of an ended conflict, so that an actor's knockout can be corrected."""
    actor = conflict.actor(actor_id)
    if conflict.called_off or sequel(conflict) or not actor.boxes.full:
        raise Refusal("conflict-over")
    conflict = conflict.with_actor(replace(actor, accepted=False))
    return replace(conflict, phase=ConflictPhase.DECIDED)


def withdraw(conflict: Conflict, actor_id: int) -> Conflict:
    """Take an actor's cards off the table, along with every opponent's play.

    All opponents choose again, since asking only those who aimed at the actor would expose them.
    """
    conflict = laying.start_over(conflict)
    actor = conflict.actor(actor_id)
    for other in actor, *conflict.opponents(actor):
        conflict = conflict.with_actor(replace(other, play=None))
    return discard(conflict, actor_id, actor.hand.cards)


def concede(conflict: Conflict, actor_id: int, but: str) -> Conflict:
    require_choosing(conflict, conflict.actor(actor_id))
    conflict = withdraw(conflict, actor_id)
    return judge(conflict.with_actor(replace(conflict.actor(actor_id), conceded_but=but)))


def remove(conflict: Conflict, actor_id: int) -> Conflict:
    """Take an actor out as if they had never joined."""
    if conflict.actor(actor_id).standing:
        conflict = withdraw(conflict, actor_id)
    actors = tuple(actor for actor in conflict.actors if actor.id != actor_id)
    winners = tuple(winner for winner in conflict.winners if winner != actor_id)
    return judge(replace(conflict, actors=actors, winners=winners))


def depart(conflict: Conflict, actor_id: int) -> Conflict:
    """Take an actor out. One who has won stays on the board as a winner."""
    if actor_id not in conflict.winners:
        return remove(conflict, actor_id)
    return judge(conflict.with_actor(replace(conflict.actor(actor_id), left=True)))


def accept(conflict: Conflict, actor_id: int) -> Conflict:
    actor = conflict.actor(actor_id)
    _require_loser(conflict, actor)
    return judge(conflict.with_actor(replace(actor, accepted=True)))


def require_can_raise(conflict: Conflict, actor: Actor) -> None:
    if actor.conceded:
        raise ActorRefusal("conflict-conceded")
    if conflict.lethal:
        raise Refusal("conflict-lethal")
    _require_loser(conflict, actor)
    if not has_box_to_lock(actor):
        raise ActorRefusal("conflict-last-box")


def has_box_to_lock(actor: Actor) -> bool:
    """Locking the fifth would leave no cards to play."""
    return actor.boxes.locked + 1 < BOXES


def raise_stakes(conflict: Conflict, actor_id: int, intent: str, lethal: bool = False) -> Conflict:
    actor = conflict.actor(actor_id)
    require_can_raise(conflict, actor)
    return judge(conflict.with_actor(replace(actor, raised_to=intent, raised_to_death=lethal)))


def sequel(conflict: Conflict) -> Conflict | None:
    """The conflict that follows one that ended with a raise."""
    raised = any(actor.raised_to is not None for actor in conflict.actors)
    over = conflict.phase is ConflictPhase.ENDED and not conflict.called_off
    if not (over and raised and _winners_present(conflict)):
        return None
    actors = []
    for actor in conflict.actors:
        if actor in _winners_present(conflict):
            actors.append(Actor(actor.id, actor.intent, actor.side, actor.skill))
        elif actor.raised_to is not None:
            boxes = Boxes(damage=actor.boxes.locked + 1, locked=actor.boxes.locked + 1)
            actors.append(Actor(actor.id, actor.raised_to, actor.side, actor.skill, boxes=boxes))
    lethal = any(actor.raised_to_death for actor in conflict.actors)
    return Conflict(conflict.kind, lethal, conflict.raises + 1, actors=tuple(actors))


def _winners_present(conflict: Conflict) -> list[Actor]:
    return [actor for actor in conflict.actors if actor.id in conflict.winners and not actor.left]


def _require_loser(conflict: Conflict, actor: Actor) -> None:
    if actor.accepted or actor.raised_to is not None:
        raise ActorRefusal("conflict-answered")
    if conflict.phase is ConflictPhase.ENDED:
        raise Refusal("conflict-over")
    if conflict.phase is not ConflictPhase.DECIDED or actor not in conflict.awaited:
        raise Refusal("conflict-not-a-loser")


def _cleared(conflict: Conflict) -> Conflict:
    """With every hand and play put away."""
    conflict = laying.start_over(conflict)
    for actor in conflict.actors:
        conflict = discard(
            conflict.with_actor(replace(actor, play=None)), actor.id, actor.hand.cards
        )
    return conflict

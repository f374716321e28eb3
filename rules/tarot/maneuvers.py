"""What a round's plays do to each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rules.tarot.conflict import Actor, Conflict, Fate, Maneuver, Result, Round
from rules.tarot.plays import effect_of
from rules.tarot.sheet import Boxes


@dataclass(frozen=True)
class Move:
    """All that decides a play's fate. `boxes` are its actor's before the round."""

    actor: int
    maneuver: Maneuver
    target: int
    value: int
    effect: int
    boxes: Boxes

    def does(self, maneuver: Maneuver) -> bool:
        return self.maneuver is maneuver


def resolve(conflict: Conflict) -> Round:
    """The outcome of everyone's plays. It does not depend on the order of the actors."""
    moves = [
        Move(a.id, play.maneuver, play.target, play.value, effect_of(conflict, a, play), a.boxes)
        for a in conflict.standing
        if (play := a.play)
    ]
    moves.sort(key=lambda move: (-move.value, -move.effect))
    fates = fates_of(moves)
    results = (_result(conflict.actor(move.actor), move, moves, fates) for move in moves)
    return Round(conflict.round, tuple(results))


def fates_of(moves: Sequence[Move]) -> dict[int, Fate]:
    """By actor. The moves run from the highest value down."""
    by_actor = {move.actor: move for move in moves}
    boxes = {move.actor: move.boxes for move in moves}
    fates = {}
    for _, simultaneous in groupby(moves, key=lambda move: move.value):
        out = {actor_id for actor_id in boxes if boxes[actor_id].full}
        for move in simultaneous:
            fates[move.actor] = fate = _fate(move, by_actor[move.target], out)
            boxes[move.target] = boxes[move.target].ticked(_dealt(move, fate))
    return fates


def _fate(move: Move, target: Move, out: set[int]) -> Fate:
    if move.actor in out:
        return Fate.FELL
    if target.actor in out:
        return Fate.NEEDLESS if move.does(Maneuver.OFFENSIVE) else Fate.WORKED
    if move.effect == 0:
        return Fate.HARMLESS
    if _stops_for_free(target, move):
        return Fate.OUTVALUED
    if target.does(Maneuver.DEFENSIVE) and target.effect >= move.effect:
        return Fate.MATCHED
    return Fate.WORKED


def _stops_for_free(guard: Move, move: Move) -> bool:
    if guard.does(Maneuver.OFFENSIVE) or guard.value <= move.value:
        return False
    return not move.does(Maneuver.DEFENSIVE) or guard.effect > move.effect


def _dealt(move: Move, fate: Fate) -> int:
    return move.effect if move.does(Maneuver.OFFENSIVE) and fate is Fate.WORKED else 0


def _result(actor: Actor, move: Move, moves: list[Move], fates: dict[int, Fate]) -> Result:
    play, fate = actor.play, fates[actor.id]
    assert play is not None
    incoming = [(other, fates[other.actor]) for other in moves if other.target == actor.id]
    taken = sum(_dealt(other, its_fate) for other, its_fate in incoming)
    spent = sum(other.effect for other, its_fate in incoming if its_fate is Fate.MATCHED)
    gain = move.effect if fate is Fate.WORKED else 0
    heals = move.does(Maneuver.DEFENSIVE) and not taken
    healed = min(max(0, gain - spent), actor.boxes.healable) if heals else 0
    return Result(
        actor=actor.id,
        maneuver=play.maneuver,
        cards=play.cards,
        target=play.target,
        skill=play.skill,
        kind=play.kind,
        forced=play.forced,
        value=move.value,
        effect=move.effect,
        fate=fate,
        dealt=_dealt(move, fate),
        drawn=gain if move.does(Maneuver.PREPARATORY) else 0,
        healed=healed,
        spent=spent,
        taken=taken,
        temporary_lost=len(actor.hand.without(play.cards).temporary) if taken else 0,
        boxes=actor.boxes.ticked(taken - healed),
    )

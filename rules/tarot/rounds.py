"""From the first intent to the last reveal."""

from collections.abc import Sequence
from dataclasses import replace

from rules.dice import Randomness, shuffled
from rules.errors import Refusal, within
from rules.tarot import laying, maneuvers
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import MINOR_ARCANA, NO_SKILL, Skill
from rules.tarot.conflict import MAX_ACTORS, Actor, Conflict, ConflictPhase
from rules.tarot.dealing import deal, discard
from rules.tarot.endings import judge, withdraw
from rules.tarot.sheet import BOXES, Boxes, TarotNumber, TarotSheet


def require_gathering(conflict: Conflict) -> None:
    if conflict.phase is ConflictPhase.ENDED:
        raise Refusal("conflict-over")
    if conflict.phase is not ConflictPhase.GATHERING:
        raise Refusal("conflict-begun")


def join(conflict: Conflict, actor: Actor) -> Conflict:
    """Someone who has joined already takes their own place, with a new intent, side or skill."""
    require_gathering(conflict)
    if any(other.id == actor.id for other in conflict.actors):
        return conflict.with_actor(actor)
    if conflict.raises:
        raise Refusal("conflict-closed")
    if len(conflict.actors) >= MAX_ACTORS:
        raise Refusal("conflict-full", limit=MAX_ACTORS)
    return replace(conflict, actors=(*conflict.actors, actor))


def begin(conflict: Conflict, random: Randomness, cards: CardPlay = CardPlay.SEALED) -> Conflict:
    require_gathering(conflict)
    if len(conflict.sides) < 2:
        raise Refusal("conflict-one-side")
    deck = shuffled(random, MINOR_ARCANA)
    conflict = replace(conflict, phase=ConflictPhase.FIGHTING, round=1, deck=deck, cards=cards)
    return deal(conflict, random, {actor.id: 0 for actor in conflict.actors})


def equip(
    conflict: Conflict, actor_id: int, sheet: TarotSheet, usual: Skill, trained: Sequence[Skill]
) -> Conflict:
    """Give an actor the skills and equipment that hold until the conflict ends."""
    skills = tuple(dict.fromkeys([usual, NO_SKILL, *trained]))
    actor = replace(conflict.actor(actor_id), skill=usual, skills=skills)
    return conflict.with_actor(replace(actor, weapon=sheet.weapon, armour=sheet.armour))


def reveal(conflict: Conflict, random: Randomness) -> Conflict:
    """Resolve a round in which nobody is awaited, and deal for the next if there is one."""
    assert conflict.phase is ConflictPhase.FIGHTING
    assert not conflict.awaited
    assert not laying.is_due(conflict)
    revealed = maneuvers.resolve(conflict)
    for result in revealed.results:
        play = conflict.actor(result.actor).play
        assert play is not None
        conflict = discard(conflict, result.actor, play.cards + play.discards)
        conflict = _tick(conflict, result.actor, result.boxes)
    conflict = judge(replace(conflict, last_round=revealed, face_up=False))
    if conflict.phase is not ConflictPhase.FIGHTING:
        return replace(conflict, last_round=replace(revealed, decisive=True))
    drawn = {result.actor: result.drawn for result in revealed.results}
    earned = {actor.id: drawn[actor.id] for actor in conflict.standing}
    conflict = deal(replace(conflict, round=conflict.round + 1), random, earned)
    results = tuple(
        replace(result, temporary=len(conflict.actor(result.actor).hand.temporary))
        for result in revealed.results
    )
    return replace(conflict, last_round=replace(revealed, results=results))


def correct(conflict: Conflict, actor_id: int, damage: int, random: Randomness) -> Conflict:
    """Set how many boxes are ticked. The actor's hand follows, and they choose again."""
    actor = conflict.actor(actor_id)
    if conflict.phase is ConflictPhase.ENDED:
        raise Refusal("conflict-over")
    gathering = conflict.phase is ConflictPhase.GATHERING
    within(damage, actor.boxes.locked, BOXES - 1 if gathering else BOXES, TarotNumber.DAMAGE)
    if damage == actor.boxes.damage:
        return conflict
    conflict = _tick(laying.start_over(conflict), actor_id, replace(actor.boxes, damage=damage))
    if gathering:
        return conflict
    if conflict.phase is ConflictPhase.DECIDED:
        return _judge_again(conflict, random)
    if damage == BOXES:
        return judge(withdraw(conflict, actor_id))
    conflict = deal(conflict, random, {actor_id: 0})
    if not conflict.actor(actor_id).hand.cards:
        raise Refusal("tarot-no-cards-left")
    return conflict


def _judge_again(conflict: Conflict, random: Randomness) -> Conflict:
    """If the verdict no longer holds, raises are void and play goes on with fresh hands."""
    if conflict.sides == {conflict.actor(winner).team for winner in conflict.winners}:
        return judge(conflict)
    actors = tuple(replace(a, raised_to=None, raised_to_death=False) for a in conflict.actors)
    last = conflict.last_round
    conflict = replace(conflict, phase=ConflictPhase.FIGHTING, actors=actors, winners=())
    if (conflict := judge(conflict)).phase is not ConflictPhase.FIGHTING:
        return conflict
    just_revealed = last.results if last and last.number == conflict.round else ()
    drawn = {result.actor: result.drawn for result in just_revealed}
    earned = {actor.id: drawn.get(actor.id, 0) for actor in conflict.standing}
    return deal(replace(conflict, round=last.number + 1 if last else 1), random, earned)


def _tick(conflict: Conflict, actor_id: int, boxes: Boxes) -> Conflict:
    actor = conflict.actor(actor_id)
    conflict = conflict.with_actor(replace(actor, boxes=boxes, play=None))
    if boxes.full:
        return discard(conflict, actor_id, actor.hand.cards)
    if boxes.damage > actor.boxes.damage:
        return discard(conflict, actor_id, actor.hand.temporary)
    return conflict

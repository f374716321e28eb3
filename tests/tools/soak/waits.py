"""At every table, the waits and their timers must be just those that its stored play calls for."""

from collections import Counter
from datetime import timedelta

from bot.cogs.facedown.actions import POLLS
from bot.cogs.tarot.scene import Scene
from bot.cogs.vaesen.store import CALLS, HURTS, ROLLS
from bot.documents import load
from bot.play.waiting.fights import BOARDS
from bot.play.waiting.waits import Timer
from tests.tools.soak.audit import require

# Which of the two an attack waits for is the rules' to say.
ATTACK_STEPS = {"vaesen-answer", "vaesen-strike"}


def audit_waits(rows):
    stored = Counter(map(_described, rows["waits"]))
    records, conflicts = rows["records"], rows["conflicts"]
    called_for = Counter([*_on_records(records), *_on_attacks(records), *_on_conflicts(conflicts)])
    require(not called_for - stored, f"lost: a wait, {[*called_for - stored]}")
    require(not stored - called_for, f"a wait is left over: {[*stored - called_for]}")
    _each_deadline_has_one_timer(rows["waits"], rows["posts"])


def states(records, kind):
    return {row.id: load(kind.kind, row.state) for row in records if row.type == kind.tag}


def overdue(waits, moment):
    return [wait for wait in waits if wait.due_at and wait.due_at <= moment]


def _described(wait):
    """Its step, its record or conflict, and whom it waits for."""
    if wait.step in ATTACK_STEPS:
        return "attack", wait.record_id, None
    return wait.step, wait.record_id or wait.conflict_id, wait.character_id or wait.user_id


def _on_records(records):
    for id, hurt in states(records, HURTS).items():
        if hurt.waits:
            yield "vaesen-harm", id, hurt.victim
    for id, call in states(records, CALLS).items():
        if not call.closed:
            yield from (("vaesen-call", id, who) for who in call.awaited)
    for id, poll in states(records, POLLS).items():
        if not poll.round.revealed:
            yield from (("facedown-answer", id, who) for who in (None, *poll.round.awaited))
    for id, board in states(records, BOARDS).items():
        actors = () if board.paused else board.fight.actors
        yield from (("fight-turn", id, who) for who in (None, *actors))


def _on_attacks(records):
    rolls, lapsed = states(records, ROLLS), {row.id for row in records if row.lapses_with == 0}
    for id, roll in rolls.items():
        if roll.attack and not roll.attack.blow and id not in lapsed:
            answer = rolls.get(roll.attack.answer)
            if roll.attempt.successes > (answer.attempt.successes if answer else 0):
                yield "attack", id, None


def _on_conflicts(conflicts):
    for row in conflicts:
        for each in load(Scene, {**row.state, "id": row.id}).awaited:
            yield each.step, row.id, each.character_id


def _each_deadline_has_one_timer(waits, posts):
    due = {(w.record_id or w.conflict_id, bool(w.conflict_id)): w.due_at for w in waits if w.due_at}
    for timer in (load(Timer, post.content) for post in posts if post.type == Timer.tag):
        due_at = due.pop((timer.subject_id, timer.conflict), None)
        require(due_at, "a timer is left over, or doubled")
        require(
            abs(due_at - timer.due_at) < timedelta(milliseconds=1), "a timer is for another time"
        )
    require(not due, "lost: a wait's timer")

"""Every play in a reveal gets a line, and the line is true."""

import random
import re
from collections import Counter
from dataclasses import replace
from importlib import import_module

from bot.cogs.tarot import viewing
from bot.cogs.tarot.round.model import LoggedDamage, LoggedPlay, Revealed
from bot.cogs.tarot.round.outcomes import outcomes, plays_of
from bot.cogs.tarot.scene import Scene, Seat, Venue
from bot.documents import dump, load
from bot.play.core.asker import Place
from bot.text.words import Language, words_in
from rules.tarot import maneuvers, plays, rounds
from rules.tarot.cards import MINOR_ARCANA, Skill
from rules.tarot.conflict import Actor, Conflict, ConflictPhase
from storage.characters import Character
from tests.bot.cogs.tarot.bare import bare_table
from tests.rules.tarot.sparring import at_random_with_every_extra_card
from tests.rules.tarot.table import DEFENSIVE, OFFENSIVE, PREPARATORY, result

ENGLISH = words_in(Language.ENGLISH)
MIGRATION = import_module("storage.migrations.versions.0010_old_shapes")
NAMES = "Ann", "Ben", "Cid", "Dag", "Eva", "Fia", "Gus", "Hal", "Ida", "Jon"
CAST = {id: Character(id, id, name, False, {}) for id, name in enumerate(NAMES)}


def revealed(conflicts):
    """Rounds of random play, each with the conflict before and after it."""
    chance = random.Random(1)
    for _ in range(conflicts):
        actors = tuple(
            Actor(id, "win", skill=Skill("", 0, chance.randint(0, 3)), armour=-(id == 2))
            for id in range(chance.choice([2, 2, 3, 4, 10]))
        )
        conflict = rounds.begin(Conflict(actors=actors), chance)
        while conflict.phase is ConflictPhase.FIGHTING and conflict.round < 12:
            for actor in conflict.awaited:
                draft = at_random_with_every_extra_card(conflict, actor.id, chance)
                conflict = plays.lock_in(conflict, actor.id, draft)
            before, conflict = conflict, rounds.reveal(conflict, chance)
            seats = {actor.id: Seat(actor.id) for actor in actors}
            scene = Scene(1, Venue(Place(1, 1), "", ""), conflict, seats)
            yield before, conflict, viewing.last_reveal(bare_table(1), scene, CAST)


class Claims:
    """Each kind of sentence, and what must hold if it is said."""

    def __init__(self, before, after, id):
        self.before, self.after, self.id = before, after, id
        self.own = result(after, id)
        self.target = result(after, self.own.target)
        self.attacks = [
            r for r in after.last_round.results if r.target == id and r.maneuver is OFFENSIVE
        ]

    def is_safe(self, maneuver, value=None, effect=None):
        """Whether they would have been unhurt with another play."""
        actor = self.before.actor(self.id)
        value, effect = value or self.own.value, effect or len(self.own.cards)
        cards, skill = MINOR_ARCANA[:effect], Skill("", value - 1)
        play = replace(actor.play, maneuver=maneuver, cards=cards, skill=skill)
        results = maneuvers.resolve(self.before.with_actor(replace(actor, play=play))).results
        return not any(r.dealt for r in results if r.target == self.id)

    def saves(self, maneuver, value, effect):
        return self.is_safe(maneuver, value=value + 1) and self.is_safe(DEFENSIVE, effect=effect)

    def by_pattern(self):
        own, target, actor = self.own, self.target, self.after.actor(self.id)
        values, effects = (target.value, own.value), (target.effect, own.effect)
        held, was = len(actor.hand.temporary), self.before.actor(self.id).boxes
        healed, goes_on = was.damage - actor.boxes.damage, self.after.round > self.before.round
        hits = [attack.value for attack in self.attacks if attack.dealt]
        return {
            "dealt # damage to @": lambda n: n == own.dealt > 0,
            "stopped by @, whose value # beat #": lambda a, b: (a, b) == values and a > b,
            "stopped by @, whose effect # was enough against #": lambda *n: n == effects,
            "could not pierce": lambda: own.effect == 0,
            "found @ already out, by a value above #": lambda n: (
                target.boxes.full and n == own.value
            ),
            "since value # goes before #": lambda a, b: a in hits and a > b == own.value,
            "has # temporary cards? for": lambda n: n == held >= own.effect and goes_on,
            "has # of # temporary": lambda a, b: a == held < b == own.effect and goes_on,
            "no round left": lambda: not held and not (goes_on and actor.standing),
            "since @ had value # against #": lambda *n: n == values and not own.drawn,
            "effect # against #": lambda *n: n == effects and not own.drawn + own.healed,
            "healed #": lambda n: n == healed > 0,
            "spending # of effect #": lambda *n: n == (own.spent, own.effect),
            "nothing to heal": lambda: not was.healable and not hits,
            "spent all of effect #": lambda n: own.spent >= n == own.effect and not healed,
            "Defensive with effect #, or with a value above #": lambda effect, value: (
                own.maneuver is OFFENSIVE and self.saves(DEFENSIVE, value, effect)
            ),
            "needed a value above #, or a Defensive with effect #": lambda value, effect: (
                own.maneuver is PREPARATORY and self.saves(PREPARATORY, value, effect)
            ),
            r"needed effect # \(not #\), or a value above # \(not #\)": lambda e, had, v, got: (
                (had, got) == (own.effect, own.value)
                and self.saves(DEFENSIVE, v, e)
                and not self.is_safe(DEFENSIVE, effect=e - 1)
                and not self.is_safe(DEFENSIVE, value=v)
            ),
            "lost # temporary cards?": lambda n: n == own.temporary_lost,
        }


def test_every_play_is_told_truly_and_whoever_is_hit_learns_what_would_have_saved_them():
    said = Counter()
    for before, after, view in revealed(60):
        told = outcomes(ENGLISH, plays_of(view), view.decisive, 30)
        for play, line in zip(view.plays, told, strict=True):
            claims, earlier = Claims(before, after, play.result.actor), said.total()
            for pattern, holds in claims.by_pattern().items():
                if found := re.search(
                    pattern.replace("#", r"(\d+)").replace("@", play.target), line
                ):
                    assert holds(*map(int, found.groups())), line
                    said[pattern] += 1
            assert said.total() > earlier, line
            assert play.name in line
            assert bool(re.search("needed|would have", line)) == bool(play.result.taken)
            assert ("**out**" in line) == play.result.boxes.full
    assert said.keys() == claims.by_pattern().keys()


def test_the_log_tells_a_round_as_the_reveal_did_and_an_old_entry_has_the_same_fates():
    for before, _, view in revealed(10):
        logged = plays_of(view)
        for words in map(words_in, Language):
            entry = Revealed(1, logged, (), decisive=view.decisive).tell(words, None)
            assert all(line in entry for line in outcomes(words, logged, view.decisive, 30))

        boxes = [(p.name, before.actor(p.result.actor).boxes, p.result.boxes) for p in view.plays]
        damage = tuple(LoggedDamage(name, a.damage, b.damage) for name, a, b in boxes if a != b)
        old = tuple(replace(play, fate=None, target_place=0, out=False) for play in logged)
        migrated = MIGRATION._with_fates(dump(Revealed(1, old, (), damage)))
        assert load(tuple[LoggedPlay, ...], migrated) == tuple(logged)

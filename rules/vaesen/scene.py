"""The people, rolls, calls and contests that one action is about.

A rule takes a scene and gives back the next, with what happened. What it adds has a negative id
until it is saved.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules.calls import BaseCall
from rules.dice import Randomness
from rules.personal import CharacterName
from rules.secrecy import Audience, Onlooker, audience_of
from rules.vaesen.attempt import Attempt
from rules.vaesen.combat import Attack
from rules.vaesen.group import Group
from rules.vaesen.happenings import (
    Added,
    Broke,
    Dropped,
    Happening,
    Harmed,
    HarmWaits,
    Healed,
    Passed,
    RollPurpose,
    Terrified,
    Ticked,
)
from rules.vaesen.injuries import InjuryTable
from rules.vaesen.plan import Plan
from rules.vaesen.pool import Pool
from rules.vaesen.sheet import Item, Sheet
from rules.vaesen.traits import Kind


@dataclass(frozen=True)
class Context:
    """What a rule may ask of the world outside the scene."""

    random: Randomness
    injury_table: Callable[[Kind], InjuryTable]
    session: Callable[[], int]


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    sheet: Sheet
    npc: bool = False
    player: int = 0  # A user's id.
    deleted: bool = False
    # For what only GMs see. `name` is the one that the table knows, if an NPC has been renamed.
    secret_name: str | None = None
    # The headquarters', which count for every player character.
    upgrades: tuple[Item, ...] = ()

    @property
    def equipped(self) -> Sheet:
        return self.sheet.with_upgrades(self.upgrades)


@dataclass(frozen=True)
class Sequel:
    """Something that a roll led to, kept to be shown with it. An NPC's is private."""

    name: CharacterName
    npc: bool
    event: Ticked | Broke | Healed | Passed | Harmed | Dropped | Terrified | Added


@dataclass(frozen=True)
class RollState:
    plan: Plan
    pool: Pool
    attempt: Attempt
    advantage_declared: bool = False  # For the push. It is not used until then.
    cared: bool = False
    sequels: tuple[Sequel, ...] = ()
    attack: Attack | None = None
    hurt: int | None = None  # What a blow, or a failed fear test, did.


@dataclass(frozen=True)
class Hurt:
    """Harm by amount. It waits for as long as there are boxes to choose between."""

    victim: int
    kind: Kind
    amount: int
    owed: int
    sequels: tuple[Sequel, ...] = ()
    taken_back: bool = False
    # The rounds of terror that came with it, and that are taken back with it.
    terror: int = 0

    @property
    def waits(self) -> bool:
        return self.owed > 0 and not self.taken_back


@dataclass(frozen=True)
class SkillTest:
    """A roll that has been made. A bare pool has no roller."""

    id: int
    roller: int | None
    by: int | None  # The user who asked for it.
    state: RollState
    # Whether its roller has not rolled since.
    latest: bool = False
    # A rest has come since, or the end of its fight or game session. Only a cost outlasts that.
    lapsed: bool = False

    @property
    def plan(self) -> Plan:
        return self.state.plan

    @property
    def attempt(self) -> Attempt:
        return self.state.attempt

    @property
    def audience(self) -> Audience:
        return self.plan.visibility.audience


@dataclass(frozen=True)
class Call(BaseCall):
    """A roll that the GM has asked for. The plan's note is what failure will mean."""

    plan: Plan
    group: Group
    rolls: tuple[int, ...] = ()
    # For fear: who is there, and how many companions each has if the GM has said.
    present: tuple[int, ...] = ()
    companions: int | None = None

    refusals = "call"

    @property
    def subject(self) -> str:
        return RollPurpose.FEAR if self.plan.fear else self.plan.skill

    def has_answered(self, character_id: int) -> bool:
        """By a roll, or by helping with the first."""
        group = self.group
        return bool(group.rollers) and character_id in {*group.rollers, *group.helpers}

    @property
    def shares(self) -> bool:
        return self.group.shares and not self.plan.fear and len(self.who) != 1


@dataclass(frozen=True)
class Contest:
    """An opposed roll. It has no rolls until the opponent's player has answered."""

    challenger: int
    plan: Plan
    opponent: int | None  # None for a bare pool.
    answer: Plan
    rolls: tuple[int, ...] = ()
    closed: bool = False  # Cancelled, or final and logged.


@dataclass(frozen=True)
class Happened:
    """A happening for the log, with the sheet that it left its person with if that changed."""

    what: Happening
    person: int | None
    audience: Audience
    by: int | None
    sheet: Sheet | None = None
    # It was done by hand, so its user may undo it. A cost or a result is a GM's to undo.
    by_hand: bool = False
    target: int | None = None  # Whose log it is in too.


@dataclass(frozen=True)
class Scene:
    asker: Onlooker
    running_sessions: frozenset[int] = frozenset()
    people: Mapping[int, Person] = field(default_factory=dict)
    rolls: Mapping[int, SkillTest] = field(default_factory=dict)
    calls: Mapping[int, Call] = field(default_factory=dict)
    contests: Mapping[int, Contest] = field(default_factory=dict)
    # The first roll that the action made, and everything that happened in it.
    made: int | None = None
    happened: tuple[Happened, ...] = ()
    hurts: Mapping[int, Hurt] = field(default_factory=dict)
    # From the fight board: who is terrified, and which attackers and targets could swap cards.
    terrified: frozenset[int] = frozenset()
    swappable: frozenset[tuple[int, int]] = frozenset()
    # The table lets players see an NPC's dice.
    npc_dice: bool = False
    # NPCs that the players have yet to meet, and so are not told of.
    unmet: frozenset[int] = frozenset()

    @property
    def new_id(self) -> int:
        return min([0, *self.rolls, *self.contests, *self.hurts]) - 1

    def roller(self, test: SkillTest) -> Person | None:
        return None if test.roller is None else self.people[test.roller]

    def present(self, ids: Iterable[int | None]) -> list[Person]:
        """Those who have not been deleted, in the order given."""
        return [person for person in self.cast(ids) if not person.deleted]

    def rolls_of(self, person_id: int) -> list[SkillTest]:
        """Oldest first. Whoever may act comes with every roll that waits for them."""
        own = (test for test in self.rolls.values() if test.roller == person_id)
        return sorted(own, key=lambda test: (test.id < 0, abs(test.id)))

    def cast(self, ids: Iterable[int | None]) -> list[Person]:
        """For telling what has happened, in which the deleted keep their part."""
        return [self.people[each] for each in ids if each is not None and each in self.people]

    def sides(self, test: SkillTest) -> tuple[SkillTest, SkillTest] | None:
        """Both rolls of the contest that a roll is part of, unless the other side was erased."""
        contest = self.contests.get(test.plan.contest or 0)
        both = [self.rolls[each] for each in contest.rolls if each in self.rolls] if contest else []
        return (both[0], both[1]) if len(both) == 2 else None

    def asker_sees(self, test: SkillTest) -> bool:
        return self.asker.may_see(test.audience, test.by)

    def hides_dice(self, person: Person | None) -> bool:
        """Whether players see no dice of an NPC's, since their number would tell its values."""
        return audience_of(person) is not Audience.TABLE and not self.npc_dice

    def attack_of(self, test: SkillTest) -> SkillTest | None:
        """The attack that a roll is, or that it answers."""
        if test.plan.reacting:
            return self.rolls.get(test.plan.reacting.attack)
        return test if test.state.attack else None

    def with_roll(self, roll_id: int, *sequels: Sequel, **changes: Any) -> "Scene":
        """`changes` are to its `RollState`."""
        test = self.rolls[roll_id]
        state = replace(test.state, sequels=(*test.state.sequels, *sequels), **changes)
        return replace(self, rolls={**self.rolls, roll_id: replace(test, state=state)})

    def with_call(self, call_id: int, **changes: Any) -> "Scene":
        return replace(self, calls={**self.calls, call_id: replace(self.calls[call_id], **changes)})

    def with_contest(self, contest_id: int, **changes: Any) -> "Scene":
        contest = replace(self.contests[contest_id], **changes)
        return replace(self, contests={**self.contests, contest_id: contest})

    def with_hurt(self, hurt_id: int, *sequels: Sequel, **changes: Any) -> "Scene":
        hurt = self.hurts[hurt_id]
        hurt = replace(hurt, sequels=(*hurt.sequels, *sequels), **changes)
        return replace(self, hurts={**self.hurts, hurt_id: hurt})

    def after(
        self,
        what: Happening,
        person: int | None = None,
        audience: Audience = Audience.TABLE,
        sheet: Sheet | None = None,
        *,
        by_hand: bool = False,
        target: int | None = None,
        by: int | None = None,
    ) -> "Scene":
        people = dict(self.people)
        if person is not None and sheet is not None:
            people[person] = replace(people[person], sheet=sheet)
        entry = Happened(what, person, audience, by or self.asker.user_id, sheet, by_hand, target)
        return replace(self, people=people, happened=(*self.happened, entry))

    def renumbered(self, old: int, new: int) -> "Scene":
        """With the id that a new roll, contest or hurt got when it was saved."""

        def one(id: Any) -> Any:
            return new if id == old else id

        def each(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(map(one, ids))

        def test(it: SkillTest) -> SkillTest:
            attack, hurt = it.state.attack, it.state.hurt
            if old not in {it.id, it.plan.contest, hurt, attack and attack.answer}:
                return it
            plan = replace(it.plan, contest=one(it.plan.contest))
            attack = attack and replace(attack, answer=one(attack.answer))
            state = replace(it.state, plan=plan, attack=attack, hurt=one(hurt))
            return replace(it, id=one(it.id), state=state)

        def entry(it: Happened) -> Happened:
            if isinstance(it.what, Harmed | HarmWaits) and it.what.hurt == old:
                return replace(it, what=replace(it.what, hurt=new))
            return it

        return replace(
            self,
            rolls={one(id): test(it) for id, it in self.rolls.items()},
            calls={id: replace(it, rolls=each(it.rolls)) for id, it in self.calls.items()},
            contests={
                one(id): replace(it, rolls=each(it.rolls)) for id, it in self.contests.items()
            },
            made=one(self.made),
            happened=tuple(map(entry, self.happened)),
            hurts={one(id): it for id, it in self.hurts.items()},
        )

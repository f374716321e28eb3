"""The order of a fight, for any game: initiative cards, turns, rounds and terror.

`out` is always the combatants who cannot take a turn, because they have fallen or are gone.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Any

from rules.dice import Randomness, shuffled
from rules.errors import Refusal

DECK = 10
MAX_COMBATANTS = 30


class FightAction(StrEnum):
    SLOW = "slow"
    FAST = "fast"


class Defence(StrEnum):
    BEST = "best"
    DODGE = "dodge"
    PARRY = "parry"
    NONE = "none"
    ASK = "ask"


class Extras(StrEnum):
    """What an NPC's hit is spent on."""

    DAMAGE = "damage"
    MENTAL = "mental"
    ASK = "ask"


@dataclass(frozen=True)
class Tactics:
    """A GM's standing choice of what an NPC does, in place of a tap for each attack."""

    defence: Defence = Defence.BEST
    extras: Extras = Extras.DAMAGE


@dataclass(frozen=True)
class Card:
    """One turn in each round. The second deck's cards are numbered from 11."""

    number: int
    # More than one, for copies of an NPC.
    holders: tuple[int, ...]
    # Its turn in this round is over.
    played: bool = False

    @property
    def face(self) -> int:
        return (self.number - 1) % DECK + 1

    @property
    def deck(self) -> int:
        return (self.number - 1) // DECK + 1


@dataclass(frozen=True)
class Combatant:
    used: tuple[FightAction, ...] = ()
    # In rounds, each of which ends for them with their own turn.
    terrified: int = 0
    # An NPC's own, in place of the table's.
    tactics: Tactics | None = None


@dataclass(frozen=True)
class Entrant:
    """Those who draw together, and how many cards they hold."""

    holders: tuple[int, ...]
    cards: int = 1


@dataclass(frozen=True)
class Fight:
    combatants: Mapping[int, Combatant] = field(default_factory=dict)
    cards: tuple[Card, ...] = ()  # Lowest first.
    round: int = 1
    # The number of the card whose turn it is.
    acting: int | None = None
    # Counts every change of turn, so that a late Next can be told from a timely one.
    turn: int = 0
    # The actors who have attacked in this turn. An earlier attack out of turn does not count.
    attacked: tuple[int, ...] = ()

    @property
    def actors(self) -> tuple[int, ...]:
        return next((card.holders for card in self.cards if card.number == self.acting), ())

    def cards_of(self, who: int) -> list[Card]:
        return [card for card in self.cards if who in card.holders]

    def has_acted(self, who: int) -> bool:
        return FightAction.SLOW in self.combatants[who].used


def join(
    fight: Fight, entries: Sequence[Entrant], out: Collection[int], random: Randomness
) -> Fight:
    """Deal cards. One whose place in this round has passed waits for the next."""
    newcomers = {who: Combatant() for entry in entries for who in entry.holders}
    if (total := len(fight.combatants) + len(newcomers)) > MAX_COMBATANTS:
        raise Refusal("fight-full", count=total, limit=MAX_COMBATANTS)
    begun = fight.round > 1 or any(card.played for card in fight.cards) or _is_under_way(fight)
    passed = (fight.acting or 0) if begun else 0
    hands = [entry.holders for entry in entries for _ in range(entry.cards)]
    dealt = [
        Card(number, holders, played=number < passed)
        for holders, number in zip(hands, _draw(fight, len(hands), random), strict=True)
    ]
    fight = _with_cards(fight, [*fight.cards, *dealt])
    fight = replace(fight, combatants={**fight.combatants, **newcomers})
    return fight if passed else _settle(fight, out)


def leave(fight: Fight, leaving: Collection[int]) -> Fight:
    """Their cards go back to the deck. If it was their turn, it is nobody's until `end_turn`."""
    kept = (
        replace(card, holders=tuple(who for who in card.holders if who not in leaving))
        for card in fight.cards
    )
    combatants = {who: each for who, each in fight.combatants.items() if who not in leaving}
    after = replace(_with_cards(fight, (c for c in kept if c.holders)), combatants=combatants)
    return after if after.actors else replace(after, acting=None)


def end_turn(fight: Fight, out: Collection[int]) -> Fight:
    """Go on to the lowest card that is left, or else to a new round."""
    after = _settle(_play(fight, fight.acting), out)
    if after.acting is None:
        rested = {who: replace(each, used=()) for who, each in after.combatants.items()}
        after = _with_cards(after, (replace(card, played=False) for card in after.cards))
        after = _settle(replace(after, combatants=rested, round=fight.round + 1), out)
    return replace(after, turn=fight.turn + 1, attacked=())


def swap(fight: Fight, one: int, other: int) -> Fight:
    """`one` gives their last card for the other's first. Nobody gains or loses a turn by it."""
    given, taken = fight.cards_of(one)[-1], fight.cards_of(other)[0]
    if given.holders == taken.holders:
        raise Refusal("fight-same-card")
    numbers = {given.number: taken.number, taken.number: given.number}
    cards = (replace(card, number=numbers.get(card.number, card.number)) for card in fight.cards)
    acting = fight.acting and numbers.get(fight.acting, fight.acting)
    return replace(_with_cards(fight, cards), acting=acting)


def trade(fight: Fight, one: int, other: int, out: Collection[int]) -> Fight:
    """A swap by agreement. Whoever has yet to act in their turn lets a lower card go first."""
    after = swap(fight, one, other)
    if after.acting == fight.acting or _is_under_way(fight):
        return after
    return _settle(after, out)


def use(fight: Fight, who: int, action: FightAction) -> Fight:
    used = {*fight.combatants[who].used, action}
    if action is FightAction.SLOW and who in fight.actors and who not in fight.attacked:
        fight = replace(fight, attacked=(*fight.attacked, who))
    return _change(fight, who, used=tuple(each for each in FightAction if each in used))


def yet_to_attack(fight: Fight, out: Collection[int]) -> list[int]:
    return [who for who in fight.actors if who not in out and who not in fight.attacked]


def instruct(fight: Fight, npcs: Iterable[int], tactics: Tactics | None) -> Fight:
    for who in npcs:
        fight = _change(fight, who, tactics=tactics)
    return fight


def tactics_of(fight: Fight, who: int, usual: Tactics) -> Tactics:
    """A reaction takes the fast action, so an NPC that has used it does not defend by itself."""
    combatant = fight.combatants[who]
    tactics = combatant.tactics or usual
    if FightAction.FAST in combatant.used and tactics.defence is not Defence.ASK:
        return replace(tactics, defence=Defence.NONE)
    return tactics


def terrify(fight: Fight, who: int, rounds: int) -> Fight:
    """A second fright does not add to the first: the longer one holds."""
    return _change(fight, who, terrified=max(rounds, fight.combatants[who].terrified))


def calm(fight: Fight, who: int) -> Fight:
    return _change(fight, who, terrified=0)


def _draw(fight: Fight, wanted: int, random: Randomness) -> tuple[int, ...]:
    held, drawn = {card.number for card in fight.cards}, list[int]()
    decks = (range(first, first + DECK) for first in count(1, DECK))
    while len(drawn) < wanted:
        drawn += shuffled(random, (number for number in next(decks) if number not in held))
    # Shuffled again, or those named last would always get the last deck.
    return shuffled(random, drawn[:wanted]) if wanted > 1 else tuple(drawn[:wanted])


def _settle(fight: Fight, out: Collection[int]) -> Fight:
    """Give the turn to the lowest card that is left, passing those that nobody can play."""
    acting = None
    for card in (card for card in fight.cards if not card.played):
        if any(who not in out for who in card.holders):
            acting = card.number
            break
        fight = _play(fight, card.number)
    if acting == fight.acting:
        return fight
    return replace(fight, acting=acting, turn=fight.turn + 1, attacked=())


def _play(fight: Fight, number: int | None) -> Fight:
    cards = [replace(c, played=True) if c.number == number else c for c in fight.cards]
    fight = _with_cards(fight, cards)
    for who in (who for card in cards if card.number == number for who in card.holders):
        if all(card.played for card in fight.cards_of(who)):
            fight = _change(fight, who, terrified=max(0, fight.combatants[who].terrified - 1))
        else:
            fight = _change(fight, who, used=())  # Their second card brings actions of its own.
    return fight


def _is_under_way(fight: Fight) -> bool:
    return any(fight.has_acted(who) for who in fight.actors)


def _with_cards(fight: Fight, cards: Iterable[Card]) -> Fight:
    return replace(fight, cards=tuple(sorted(cards, key=lambda card: card.number)))


def _change(fight: Fight, who: int, **changes: Any) -> Fight:
    changed = replace(fight.combatants[who], **changes)
    return replace(fight, combatants={**fight.combatants, who: changed})

"""What must hold after any kill, between what a table was told and what the database has."""

import re
from collections import Counter

from bot.cogs.tarot.scene import SHEET, Scene
from bot.cogs.vaesen.store import ROLLS
from bot.documents import load
from bot.play.core.records import LATEST_KEPT
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import MINOR_ARCANA
from rules.tarot.conflict import ConflictPhase
from rules.vaesen.scene import RollState
from tests.support.conflicts import RANKS
from tests.support.loopback.payloads import plain


class Broken(AssertionError):
    pass


def require(holds, what):
    if not holds:
        raise Broken(what)


class Audit:
    def __init__(self, table, rows):
        self.table = table
        self.log, self.records, self.conflicts, self.characters, self.posts = (
            [row for row in rows[name] if row.table_id == table.server]
            for name in ("log", "records", "conflicts", "characters", "posts")
        )
        self.scenes = [load(Scene, {**row.state, "id": row.id}) for row in self.conflicts]
        self.rolls = [load(RollState, row.state) for row in self.records if row.type == ROLLS.tag]
        logged = [entry for entry in self.log if entry.type == "vaesen.roll"]
        self.pruned = logged[
            : min(len(logged) - len(self.rolls), max(len(logged) - LATEST_KEPT, 0))
        ]
        self.rounds = self.events("tarot.round")

    def events(self, kind):
        return [entry.event for entry in self.log if entry.type == kind]

    def run(self):
        self.answered_rolls_are_stored_once()
        self.pushes_are_paid_for()
        self.rounds_are_resolved_once()
        self.answered_cards_are_played(self.table.lock_ins, slice(1), "lock-in")
        self.answered_cards_are_played(self.table.lays, slice(1, None), "extra card")
        self.reveals_are_posted_or_waiting()
        opened = [s.conflict for s in self.scenes if s.conflict.cards is CardPlay.OPEN]
        return Counter(
            {
                "rolls": len(self.events("vaesen.roll")),
                "pushes": len(self.events("vaesen.push")),
                "rounds": len(self.rounds),
                "rounds with open cards": sum(c.last_round.number for c in opened if c.last_round),
                "turns to lay cards": len(self.table.lays),
            }
        )

    def answered_rolls_are_stored_once(self):
        logged = [(event["note"], tuple(event["dice"])) for event in self.events("vaesen.roll")]
        stored = [(roll.plan.note, roll.attempt.roll.first) for roll in self.rolls]
        require(
            logged[len(self.pruned) :] == stored, "half applied: a roll and its log entry differ"
        )
        dice = dict(logged)
        require(len(dice) == len(logged), "an interaction took effect twice")
        for note, exchange in self.table.rolls.items():
            if exchange.shown:
                require(shows(exchange.shown, dice.get(note)), f"lost: the answered {note}")

    def pushes_are_paid_for(self):
        pushed = {r.plan.note: r.attempt.roll.pushed for r in self.rolls if r.attempt.roll.pushed}
        logged = [(tuple(e["dice"]), e["condition"]) for e in self.events("vaesen.push")]
        asked = [(dice, self.table.pushes[note][1]) for note, dice in pushed.items()]
        # Only a character's latest roll is pushed, so those of the pruned rolls come first.
        kept = [each.id for each in self.log if each.type == "vaesen.roll"][len(self.pruned) :]
        gone = sum(each.type == "vaesen.push" and each.id < kept[0] for each in self.log)
        notes = {entry.event["note"] for entry in self.pruned}
        require(logged[gone:] == asked, "half applied: a push and its log entry differ")
        for note, (exchange, _) in self.table.pushes.items():
            if exchange.shown and note in plain(exchange.shown) and note not in notes:
                require(shows(exchange.shown, pushed.get(note)), f"lost: the push of {note}")

        ticked = []
        for entry in self.log:
            if entry.type == "vaesen.push":
                ticked.append(entry.event["condition"])
            elif entry.type == "vaesen.heal":
                ticked = [each for each in ticked if each not in entry.event["conditions"]]
        [sheet] = [row.sheet["vaesen"] for row in self.characters if row.name == "Astrid"]
        require(
            sorted(sheet.get("conditions", [])) == sorted(ticked), "half applied: a push's price"
        )

    def rounds_are_resolved_once(self):
        lengths = [s.conflict.last_round.number for s in self.scenes if s.conflict.last_round]
        expected = [number for length in lengths for number in range(1, length + 1)]
        require([e["round"] for e in self.rounds] == expected, "a round was not resolved just once")
        sheets = {row.id: SHEET.of(row) for row in self.characters}
        for conflict in self._open_conflicts():
            held = [card for actor in conflict.actors for card in actor.hand.cards]
            cards = sorted([*held, *conflict.deck, *conflict.discards])
            require(cards == sorted(MINOR_ARCANA), "half applied: a card is missing or doubled")
            for actor in conflict.engaged:
                require(sheets[actor.id].boxes == actor.boxes, "half applied: damage")

    def answered_cards_are_played(self, taps, which, what):
        names = {row.id: row.name for row in self.characters}
        played = [
            (play["character"], event["round"], card)
            for event in self.rounds
            for play in event["plays"]
            for card in play["cards"][which]
        ]
        played += [
            (names[actor.id], conflict.round, card.id)
            for conflict in self._open_conflicts()
            for actor in conflict.actors
            if actor.play
            for card in actor.play.cards[which]
        ]
        answered = [
            tuple(play)
            for exchange, *play in taps
            if exchange.shown and re.search("Locked in|Face up", plain(exchange.shown))
        ]
        require(Counter(answered) <= Counter(played), f"lost: an answered {what}")

    def reveals_are_posted_or_waiting(self):
        reveals = self.table.reveals
        require(len(reveals) <= len(self.rounds), "a reveal came twice, or of no stored round")
        for text, event in zip(reveals, self.rounds, strict=False):
            cards = [card_name(card) for play in event["plays"] for card in play["cards"]]
            same = text.startswith(f"Round {event['round']}\n") and all(c in text for c in cards)
            require(same, "a reveal is missing, repeated or out of order")
        waiting = sum(post.type == "tarot-reveal" for post in self.posts)
        require(len(reveals) + waiting >= len(self.rounds), "lost: a reveal")

    def _open_conflicts(self):
        return [s.conflict for s in self.scenes if s.conflict.phase is ConflictPhase.FIGHTING]


def shows(message, dice):
    digits = re.sub(r"<:d6_(\d)_\w+:\d+>", r"\1 ", plain(message))
    return dice and re.search(r"\D+".join(map(str, dice)), digits)


def card_name(card_id):
    suit, rank = card_id.split("-")
    return f"{RANKS.get(int(rank), rank)} of {suit.title()}"

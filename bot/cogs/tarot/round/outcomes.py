"""What came of each play and why, in the same words for the reveal, the DMs and the log."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.cogs.tarot.views import RevealView
from bot.text.markup import Markup, join, shorten
from bot.text.words import Words
from rules.personal import CharacterName
from rules.tarot.conflict import ConflictKind, Fate, Maneuver

_STOPPED = Fate.OUTVALUED, Fate.MATCHED


@dataclass(frozen=True)
class LoggedPlay:
    """An NPC's play has no cards."""

    character: CharacterName
    maneuver: Maneuver
    target: CharacterName
    cards: tuple[str, ...]
    value: int
    effect: int
    dealt: int
    drawn: int
    healed: int
    kind: ConflictKind
    forced: bool
    fate: Fate
    # The target's place among the round's plays. Erased characters all have the same name.
    target_place: int = 0
    out: bool = False
    # After the round, they have no box that could be healed.
    unhurt: bool = False
    temporary: int | None = None
    temporary_lost: int = 0


def plays_of(view: RevealView) -> tuple[LoggedPlay, ...]:
    results = [play.result for play in view.plays]
    places = {result.actor: place for place, result in enumerate(results)}
    return tuple(
        LoggedPlay(
            character=play.name,
            maneuver=result.maneuver,
            target=play.target,
            cards=tuple(card.id for card in result.cards),
            value=result.value,
            effect=result.effect,
            dealt=result.dealt,
            drawn=min(result.drawn, result.temporary or 0),
            healed=result.healed,
            kind=result.kind,
            forced=result.forced,
            fate=result.fate,
            target_place=places[result.target],
            out=result.boxes.full,
            unhurt=not result.boxes.healable,
            temporary=result.temporary,
            temporary_lost=result.temporary_lost,
        )
        for play, result in zip(view.plays, results, strict=True)
    )


def outcomes(
    words: Words, plays: Sequence[LoggedPlay], decisive: bool, name_length: int, brief: bool = False
) -> list[Markup]:
    """One for each play. It rests only on what the table can see. `brief` leaves out the advice."""
    told = (_Outcome(words, plays, place, decisive, name_length) for place in range(len(plays)))
    return [each.told(brief) for each in told]


class _Outcome:
    def __init__(
        self, words: Words, plays: Sequence[LoggedPlay], place: int, decisive: bool, length: int
    ) -> None:
        self._words, self._decisive, self._length = words, decisive, length
        self._play = play = plays[place]
        self._target = plays[play.target_place]
        aimed = [other for other in plays if other.target_place == place]
        self._spent = sum(other.effect for other in aimed if other.fate is Fate.MATCHED)
        self._attacks = [other for other in aimed if other.maneuver is Maneuver.OFFENSIVE]
        self._hits = [attack for attack in self._attacks if attack.dealt]

    def told(self, brief: bool) -> Markup:
        play = self._play
        lost = play.temporary_lost and not play.out
        said_out = play.fate is Fate.FELL and play.maneuver is not Maneuver.DEFENSIVE
        sentences = [
            deed := self._deed(),
            self._remedy() if self._hits and not (brief and deed) else None,
            self._say("conflict-out") if play.out and not said_out else None,
            self._say("conflict-temporary-lost", count=play.temporary_lost) if lost else None,
        ]
        return join(" ", sentences)

    def _deed(self) -> Markup | None:
        play = self._play
        if play.maneuver is Maneuver.DEFENSIVE:
            return None if self._hits else self._healing()
        if play.fate is Fate.FELL:
            return self._say("conflict-fell", blow=min(hit.value for hit in self._hits))
        if play.maneuver is Maneuver.PREPARATORY:
            return self._cards()
        return self._say(f"conflict-attack.{play.fate}", dealt=play.dealt)

    def _cards(self) -> Markup:
        play = self._play
        if play.fate in _STOPPED:
            why = str(play.fate)
        elif play.out or self._decisive:
            why = "too-late"
        elif play.temporary is None:
            why = "unstopped"
        else:
            why = "short" if play.temporary < play.effect else "held"
        return self._say(f"conflict-cards.{why}", subject=self._subject(), count=play.temporary)

    def _healing(self) -> Markup:
        play, spent = self._play, self._spent
        has_spare = play.fate is Fate.WORKED and play.effect > spent
        if play.healed:
            why = "healed"
        elif play.unhurt or has_spare:
            why = "unhurt"
        else:
            why = "spent" if play.fate is Fate.WORKED else str(play.fate)
        facts = {"subject": self._subject(), "healed": play.healed, "spent": spent}
        return self._say(f"conflict-healing.{why}", **facts)

    def _subject(self) -> Markup:
        """The start of a sentence about a guard, with the attacks that it stopped."""
        stopped = self._names([attack for attack in self._attacks if attack.fate in _STOPPED])
        return self._say("conflict-subject", names=stopped, count=len(stopped))

    def _remedy(self) -> Markup:
        """What would have stopped every attack, even one that a knockout made needless."""
        threats = [attack for attack in self._attacks if self._gets_through(attack)]
        return self._say(
            f"conflict-remedy.{self._play.maneuver}",
            names=self._names(threats),
            top_value=max(threat.value for threat in threats),
            top_effect=max(threat.effect for threat in threats),
        )

    def _gets_through(self, attack: LoggedPlay) -> bool:
        play = self._play
        if play.maneuver is Maneuver.OFFENSIVE:
            # Attacking was a choice: had they defended, their own target might still stand.
            return attack.effect > 0
        matched = play.effect if play.maneuver is Maneuver.DEFENSIVE else 0
        unstopped = attack.value >= play.value and attack.effect > matched
        return unstopped and attack.fate is not Fate.FELL

    def _names(self, plays: Sequence[LoggedPlay]) -> list[str]:
        return [shorten(play.character, self._length) for play in plays]

    def _say(self, key: str, **facts: object) -> Markup:
        play, target = self._play, self._target
        name, target_name = self._names([play, target])
        own = {"name": name, "maneuver": play.maneuver, "value": play.value, "effect": play.effect}
        theirs = {"target": target_name, "their_value": target.value, "their_effect": target.effect}
        return self._words(key, **own, **theirs, **facts)

"""What the log says of Vaesen. The same lines announce a change in the channel."""

from collections.abc import Iterable

from bot.cogs.vaesen import wording
from bot.play.core.events import Event
from bot.text.markup import Markup, bold, join, lines, quote, small
from bot.text.words import Words
from rules.vaesen import happenings
from rules.vaesen.attempt import Risk
from rules.vaesen.roll import SIX
from rules.vaesen.traits import Condition, Threat

MEMORABLE_SUCCESSES = 4


class Rolled(happenings.Rolled, Event, tag="vaesen.roll"):
    tally = "recap-rolls"

    @property
    def memorable(self) -> bool:
        return self.successes >= MEMORABLE_SUCCESSES

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, face) for face in self.dice)

    def tell(self, words: Words, character: str | None) -> Markup:
        purpose = self.purpose and words.name(self.purpose)
        if self.opponent:
            purpose = words("log-vaesen-roll.attack", opponent=self.opponent)
        who = join(" · ", [wording.roller(words, character, self.skill), self.counter, purpose])
        key = "log-vaesen-roll" if self.dice else "log-vaesen-roll.hidden"
        line = words(key, who=who, dice=wording.dice(self.dice), successes=self.successes)
        if not self.called or not self.note:
            return join(" · ", [line, self.note])
        failed = self.successes < (self.needed or 0)
        return join(
            " · ", [line, words("vaesen-call.stakes", stakes=self.note) if failed else None]
        )


class Thrown(happenings.Thrown, Event, tag="vaesen.npc-dice"):
    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-vaesen-npc-dice", character=character, dice=wording.dice(self.dice))


class Pushed(happenings.Pushed, Event, tag="vaesen.push"):
    tally = "recap-pushes"

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, self.dice[place]) for place in self.rerolled)

    def tell(self, words: Words, character: str | None) -> Markup:
        who, dice = wording.roller(words, character, None), wording.dice(self.dice)
        line = words("log-vaesen-push", who=who, dice=dice, successes=self.successes)
        price = words.name(self.condition) if isinstance(self.condition, Condition) else None
        return join(" · ", [line, words("vaesen-broken") if self.condition == "broken" else price])


class Added(happenings.Added, Event, tag="vaesen.add"):
    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, face) for face in self.dice)

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-add", character=character, item=self.talent or None)
        dice = wording.dice(self.dice)
        return join(" · ", [line, dice, words("vaesen-successes", successes=self.successes)])


class Ticked(happenings.Ticked, Event, tag="vaesen.condition"):
    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-condition", character=character, condition=self.condition)
        return join(" ", [line, self.pays and words.name(self.pays)])


class Broke(happenings.Broke, Event, tag="vaesen.broken"):
    memorable = True

    def thrown(self) -> Iterable[tuple[int, int]]:
        return ((SIX, face) for face in divmod(self.injury.roll, 10)) if self.injury.roll else ()

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-broken", character=character, kind=self.kind)
        return lines(
            join(" ", [line, self.pays and words.name(self.pays)]),
            quote(wording.injury(words, self.injury)),
            small(words("vaesen-stand-in")) if self.injury.stand_in else None,
        )


class Healed(happenings.Healed, Event, tag="vaesen.heal"):
    def tell(self, words: Words, character: str | None) -> Markup:
        if self.injury:
            return words("log-vaesen-heal.injury", character=character, injury=self.injury)
        harms = [wording.harm(words, kind) for kind in self.broken]
        harms += map(words.name, self.conditions)
        each = [words("log-vaesen-heal.each", harm=harm) for harm in harms]
        each += [words("log-vaesen-heal.refreshed")] * self.refreshed
        return words("log-vaesen-heal", character=character, what=each)


class MementoUsed(happenings.MementoUsed, Event, tag="vaesen.memento"):
    pass


class MementoRenewed(happenings.MementoRenewed, Event, tag="vaesen.memento-renewed"):
    pass


class Passed(happenings.Passed, Event, tag="vaesen.pass"):
    pass


class Stood(happenings.Stood, Event, tag="vaesen.stand"):
    pass


class OutTaken(happenings.OutTaken, Event, tag="vaesen.out"):
    pass


class Called(happenings.Called, Event, tag="vaesen.call"):
    is_play = True

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.fear:
            return words("log-vaesen-call.fear", fear=self.fear)
        line = words("log-vaesen-call", skill=self.skill)
        risk = None if self.risk is Risk.NONE else words.name(self.risk)
        stakes = self.stakes and words("vaesen-call.stakes", stakes=self.stakes)
        return join(" · ", [line, words.name(self.difficulty), risk, stakes])


class Helped(happenings.Helped, Event, tag="vaesen.help"):
    pass


class Challenged(happenings.Challenged, Event, tag="vaesen.challenge"):
    is_play = True


class Cancelled(happenings.Cancelled, Event, tag="vaesen.cancel"):
    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-vaesen-cancel", skill=Threat.FEAR if self.fear else self.skill)


class Decided(happenings.Decided, Event, tag="vaesen.oppose"):
    outcome = True

    def tell(self, words: Words, character: str | None) -> Markup:
        first, second = (wording.roller(words, name, None) for name in (character, self.opponent))
        score = f"{self.successes}–{self.opposing_successes}"
        return words("log-vaesen-oppose", first=first, second=second, score=score)


class Harmed(happenings.Harmed, Event, tag="vaesen.harm"):
    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-harm", character=character, amount=self.amount, kind=self.kind)
        came_to = [bold(words.name(condition)) for condition in self.conditions]
        if self.toughness and self.toughness[0].left:
            was, now = self.toughness
            came_to.append(words("log-vaesen-harm.toughness", was=was.left, now=now.left))
        if self.step:
            came_to.append(words("log-vaesen-harm.step", step=self.step))
        if self.trackless:
            came_to.append(words("log-vaesen-harm.trackless"))
        if self.broke:
            came_to.append(bold(words("vaesen-broken")))
        return join(": ", [line, join(", ", came_to) or words("log-vaesen-harm.nothing")])


class HarmWaits(happenings.HarmWaits, Event, tag="vaesen.harm-waits"):
    outcome = True


class Spared(happenings.Spared, Event, tag="vaesen.spared"):
    pass


class Dropped(happenings.Dropped, Event, tag="vaesen.dropped"):
    memorable = True


class Terrified(happenings.Terrified, Event, tag="vaesen.terrified"):
    outcome = True

    def thrown(self) -> Iterable[tuple[int, int]]:
        return [(SIX, self.rounds)]

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-terrified", character=character, rounds=self.rounds)
        return lines(line, small(words("log-vaesen-terrified.how")))


class Struck(happenings.Struck, Event, tag="vaesen.strike"):
    outcome = True

    def tell(self, words: Words, character: str | None) -> Markup:
        line = words("log-vaesen-strike", character=character, opponent=self.opponent)
        harm = None if self.harm is None else words("vaesen-attack.harm", harm=self.harm)
        return join(" · ", [line, harm, *map(words.name, self.effects)])


def of(happening: happenings.Happening) -> Event:
    """Each happening has one event, which adds its tag and its words."""
    [kind] = type(happening).__subclasses__()
    event = kind(**vars(happening))
    assert isinstance(event, Event)
    return event

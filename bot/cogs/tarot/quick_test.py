"""Tests that are dealt and played at once, outside a conflict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.tarot import viewing
from bot.cogs.tarot.options import AnySkill, OpponentSkill
from bot.cogs.tarot.round.model import NpcPlay
from bot.cogs.tarot.skills import Repertoire
from bot.cogs.tarot.wording import CARDS, card_list, dotted
from bot.play import appearances
from bot.play.core.events import Event
from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.characters import LiveSheet, SheetControl
from bot.text.markup import Markup, heading, lines, quote, small
from bot.text.typed import clean_note
from bot.text.words import Words
from bot.ui.message import Accent, Message
from bot.wire.commands import command
from bot.wire.feature import Handlers
from bot.wire.options import KnownCharacter, OwnCharacter
from bot.wire.request import Request
from rules.errors import Refusal, within
from rules.personal import CharacterName, Remark, SheetWord
from rules.secrecy import Audience, Seen, audience_of
from rules.tarot.cards import KING, NO_SKILL, QuickTest, Skill, quick_tests, winner
from rules.tarot.sheet import HIGHEST, TarotNumber
from storage.characters import Character

handlers = Handlers()


class TestFromSheet(SheetControl, tag="tarot-test"):
    pass


@dataclass(frozen=True)
class QuickPlay:
    """An NPC's has only its effect. The test card is the first of the cards."""

    character: CharacterName
    skill: SheetWord | None
    hand: tuple[str, ...]
    cards: tuple[str, ...]
    value: int | None
    effect: int

    def tell(self, words: Words) -> Markup:
        return words(
            "log-tarot-play",
            name=self.character,
            value=self.value,
            effect=self.effect,
        )


class Tested(Event, tag="tarot.test"):
    play: QuickPlay
    difficulty: int | None
    success: bool | None
    note: Remark

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        return words("log-tarot-test", play=self.play.tell(words), success=self.success)


class Opposed(Event, tag="tarot.oppose"):
    plays: tuple[QuickPlay, QuickPlay]
    winner: CharacterName | None
    note: Remark

    tally = "recap-tests"

    def tell(self, words: Words, character: str | None) -> Markup:
        first, second = (play.tell(words) for play in self.plays)
        return words("log-tarot-oppose", first=first, second=second, verdict=self.verdict(words))

    def verdict(self, words: Words) -> Markup:
        return words("tarot-wins", name=self.winner) if self.winner else words("tarot-draw")


@handlers.cog
class QuickTests(commands.GroupCog, group_name="tarot"):
    @command()
    async def test(
        self,
        request: Request,
        skill: AnySkill | None = None,
        difficulty: int | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        tested = await request.change(test, character, skill, difficulty, note)
        await request.show(render_tested, tested)

    @command()
    async def oppose(
        self,
        request: Request,
        opponent: KnownCharacter,
        skill: AnySkill | None = None,
        against: OpponentSkill | None = None,
        character: OwnCharacter | None = None,
        note: str | None = None,
    ) -> None:
        event = await request.change(oppose, character, skill, opponent, against, note)
        await request.show(render_opposed, event)


@handlers.control
async def on_test_from_sheet(request: Request, control: TestFromSheet) -> None:
    chosen = request.values
    tested = await request.change(test_from_sheet, control.character, chosen)
    # Redrawing clears the menu, so that the same skill can be picked again.
    await request.redraw_as(LiveSheet(control.character))
    await request.show(render_tested, tested)


def test(
    table: Table,
    typed: str | None,
    skill_name: str | None,
    difficulty: int | None,
    note: str | None,
) -> Seen[Tested | QuickPlay]:
    return _test(table, characters.acting(table, typed), skill_name, difficulty, note)


def test_from_sheet(
    table: Table, character_id: int, chosen: Sequence[str]
) -> Seen[Tested | QuickPlay]:
    """With no skills, the sheet has a button in place of the menu."""
    character = characters.acting(table, character_id)
    if len(chosen) > 1:
        raise Refusal("stale-control")
    return _test(table, character, "".join(chosen), None, None)


def oppose(
    table: Table,
    typed: str | None,
    skill_name: str | None,
    opponent_name: str,
    opponent_skill: str | None,
    note: str | None,
) -> Seen[Opposed]:
    """Unless told otherwise, the opponent uses their skill of the same name, if they have one."""
    character, opponent = characters.acting(table, typed), appearances.named(table, opponent_name)
    aliases.appear(table, character)
    [opponent] = aliases.shown(table, [opponent])
    if opponent.id == character.id:
        raise Refusal("tarot-opposing-self", name=character.name)
    note = clean_note(note)
    skill = Repertoire(table, character).named(skill_name)
    theirs = Repertoire(table, opponent)
    if opponent_skill and not table.onlooker.may_see(audience_of(opponent)):
        raise Refusal("tarot-npc-skill", name=opponent.name)
    answer = theirs.named(opponent_skill) if opponent_skill else theirs.find(skill.name) or NO_SKILL
    first, second = quick_tests(table.random, skill, answer)
    won = winner(first, second)
    whole = _in_full(character, skill, first), _in_full(opponent, answer, second)
    shown = _publish(table, character, whole[0]), _publish(table, opponent, whole[1])
    event = Opposed(shown, None if won is None else shown[won].character, note)
    table.log(event, character)
    more = shown != whole and table.onlooker.may_see(Audience.GM)
    return Seen(event, replace(event, plays=whole) if more else None)


def _test(
    table: Table,
    character: Character,
    skill_name: str | None,
    difficulty: int | None,
    note: str | None,
) -> Seen[Tested | QuickPlay]:
    skill, note = Repertoire(table, character).named(skill_name), clean_note(note)
    if difficulty is not None:
        within(difficulty, 1, KING + HIGHEST, TarotNumber.DIFFICULTY)
    aliases.appear(table, character)
    [result] = quick_tests(table.random, skill)
    success = None if difficulty is None else result.meets(difficulty)
    whole = _in_full(character, skill, result)
    event = Tested(_publish(table, character, whole), difficulty, success, note)
    table.log(event, character)
    return Seen(event, characters.seen(table, character, whole).private)


def _in_full(character: Character, skill: Skill, result: QuickTest) -> QuickPlay:
    return QuickPlay(
        character=character.name,
        skill=skill.name or None,
        hand=tuple(card.id for card in result.hand),
        cards=tuple(card.id for card in result.laid),
        value=result.value,
        effect=result.effect,
    )


def _publish(table: Table, character: Character, play: QuickPlay) -> QuickPlay:
    """What the table sees of a play. The rest of an NPC's goes to the GMs' log.

    The best of five cards is nearly always a court card, so even the value would tell the skill.
    """
    if audience_of(character) is Audience.TABLE:
        return play
    assert play.value is not None
    table.log(NpcPlay(play.skill, play.cards, play.value), character, Audience.GM)
    if viewing.shows_cards(table, character):
        return replace(play, skill=None)
    return replace(play, skill=None, hand=(), cards=(), value=None)


def render_tested(words: Words, event: Tested | QuickPlay) -> Message:
    """A play by itself is the GM's side of an NPC's test."""
    if isinstance(event, QuickPlay):
        return Message([_quick_play(words, event)])
    verdict = words("tarot-verdict", success=event.success, difficulty=event.difficulty)
    accents = {True: Accent.GOOD, False: Accent.BAD, None: Accent.NEUTRAL}
    return Message(
        [
            lines(
                heading(verdict) if event.success is not None else None,
                event.note and quote(event.note),
                _quick_play(words, event.play),
            )
        ],
        accents[event.success],
    )


def render_opposed(words: Words, event: Opposed) -> Message:
    title = lines(heading(event.verdict(words)), event.note and quote(event.note))
    return Message([title, *(_quick_play(words, play) for play in event.plays)], Accent.CONFLICT)


def _quick_play(words: Words, play: QuickPlay) -> Markup:
    laid = [CARDS[card] for card in play.cards]
    unused = [CARDS[card] for card in play.hand if card not in play.cards]
    bonus = play.skill and play.value is not None and f"{play.skill} {play.value - laid[0].rank:+}"
    return lines(
        play.tell(words),
        dotted(card_list(words, laid), bonus or None),
        small(words("tarot-unused", cards=card_list(words, unused))) if unused else None,
    )

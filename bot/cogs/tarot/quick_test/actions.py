"""Quick tests, which are dealt and played at once outside a conflict."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.tarot import viewing
from bot.cogs.tarot.quick_test.model import Opposed, QuickPlay, Tested
from bot.cogs.tarot.round.model import NpcPlay
from bot.cogs.tarot.skills import Repertoire
from bot.play import aliases, appearances, characters
from bot.play.sheet import Character
from bot.play.table import Table
from bot.play.typed import clean_note
from rules.errors import Refusal, within
from rules.secrecy import Audience, Seen, audience_of
from rules.tarot.cards import KING, NO_SKILL, QuickTest, Skill, quick_tests, winner
from rules.tarot.sheet import HIGHEST, TarotNumber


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

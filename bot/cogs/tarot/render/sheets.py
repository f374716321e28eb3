"""The tarot part of a sheet, and quick tests."""

from bot.cogs.tarot import controls, events
from bot.cogs.tarot.render.pieces import boxes, card_list, dotted
from bot.cogs.tarot.scene import SHEET
from bot.play.events import Event
from bot.play.sheet import Character, Standing
from bot.text.markup import Markup, bold, heading, join, lines, quote, size, small
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Accent, Block, Choice, Menu, Message
from rules.tarot.cards import MINOR_ARCANA, Skill
from rules.tarot.sheet import ARMOURS, WEAPONS, TarotGear, TarotSheet

_CARDS = {card.id: card for card in MINOR_ARCANA}
_ROOM_FOR_SKILLS = 700


def summary(words: Words, standing: Standing) -> Markup:
    sheet = SHEET.of(standing.character)
    weapon = words("tarot-weapon", gear=gear(words, sheet.weapon, WEAPONS))
    armour = words("tarot-armour", gear=gear(words, sheet.armour, ARMOURS))
    return lines(
        bold(words("tarot")),
        _damage(words, sheet),
        dotted(weapon if sheet.weapon else None, armour if sheet.armour else None),
        _skills_in_brief(words, sheet)
        or (small(words("tarot-skills-later")) if sheet.skills else None),
    )


def details(words: Words, standing: Standing) -> list[Markup]:
    sheet = SHEET.of(standing.character)
    if not sheet.skills or _skills_in_brief(words, sheet):
        return []
    return [bold(words("tarot")), *(_skill(words, skill) for skill in sheet.skills)]


def sheet_controls(words: Words, standing: Standing) -> list[Block]:
    best = sorted(SHEET.of(standing.character).skills, key=lambda skill: -skill.value)
    choices = [
        Choice(
            skill.name,
            skill.name,
            words.plain("tarot-skill-worth", value=skill.value, knowledge=skill.knowledge),
        )
        for skill in best[:MAX_CHOICES]
    ]
    control = controls.TestFromSheet(standing.character.id)
    return [Menu(words.plain("tarot-test-menu"), control, choices)]


def glance(words: Words, standing: Standing) -> Markup:
    return _damage(words, SHEET.of(standing.character))


def gear(words: Words, level: int, known: dict[int, TarotGear]) -> str:
    number = str(level).replace("-", "−")
    return f"{words.name(known[level])} ({number})" if level in known else number


def edited(words: Words, character: Character, event: Event, in_conflict: bool) -> Message:
    later = small(words("tarot-fixed-at-begin")) if in_conflict else None
    return Message([lines(event.tell(words, character.name), later)])


def tested(words: Words, event: events.Tested) -> Message:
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


def for_the_gm(words: Words, play: events.QuickPlay) -> Message:
    return Message([_quick_play(words, play)])


def opposed(words: Words, event: events.Opposed) -> Message:
    title = lines(heading(event.verdict(words)), event.note and quote(event.note))
    return Message([title, *(_quick_play(words, play) for play in event.plays)], Accent.CONFLICT)


def _quick_play(words: Words, play: events.QuickPlay) -> Markup:
    laid = [_CARDS[card] for card in play.cards]
    unused = [_CARDS[card] for card in play.hand if card not in play.cards]
    bonus = play.skill and play.value is not None and f"{play.skill} {play.value - laid[0].rank:+}"
    return lines(
        play.tell(words),
        dotted(card_list(words, laid), bonus or None),
        small(words("tarot-unused", cards=card_list(words, unused))) if unused else None,
    )


def _damage(words: Words, sheet: TarotSheet) -> Markup:
    return dotted(
        words("tarot-damage", boxes=boxes(sheet.boxes), damage=sheet.damage),
        words("tarot-locked", count=sheet.locked) if sheet.locked else None,
        words("tarot-hand-size", size=sheet.boxes.hand_size),
    )


def _skills_in_brief(words: Words, sheet: TarotSheet) -> Markup | None:
    text = join(", ", (_skill(words, skill) for skill in sheet.skills))
    return text if size(text) <= _ROOM_FOR_SKILLS else None


def _skill(words: Words, skill: Skill) -> Markup:
    return words("tarot-skill", skill=skill.name, value=skill.value, knowledge=skill.knowledge)

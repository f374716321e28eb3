"""A command that is meant for another game leads there, and changes nothing."""

from collections.abc import Callable

from bot.play.core.table import Table
from bot.play.sheets import aliases, characters
from bot.play.sheets.characters import OpenSheet, Who
from bot.play.sheets.sections import Section
from bot.text.typed import one_line
from bot.ui.controls import Control, Offer
from rules.errors import Refusal
from storage.characters import Character


def offer_roll(table: Table, game: str, who: Who, typed: str) -> None:
    """Refuse with a button for that roll, if a game other than `game` has the name on the sheet."""
    try:
        character = characters.acting(table, who)
    except Refusal:
        return
    typed = one_line(typed)
    for section in _games(table):
        if section.key != game and (roll := section.roll_named(character, typed)):
            raise Offer("other-game", roll, name=character.name, typed=typed, game=section.key)


def require(table: Table, game: str, character: Character) -> None:
    """Refuse someone who plays only other games. A blank sheet plays any."""
    _require(table, game, character, "sheet", lambda theirs: None)


def require_for_harm(table: Table, game: str, character: Character, amount: int) -> None:
    def harm(theirs: Section) -> Control | None:
        return theirs.harm_by(table, character, amount)

    _require(table, game, character, "harm", harm)


def require_for_attack(table: Table, game: str, attacker: Character, target: Character) -> None:
    def attack(theirs: Section) -> Control | None:
        fighting = theirs.fighting
        return fighting.attack(attacker) if fighting and fighting.plays(attacker) else None

    for each in attacker, target:
        _require(table, game, each, "attack", attack)


def _require(
    table: Table,
    game: str,
    character: Character,
    deed: str,
    instead: Callable[[Section], Control | None],
) -> None:
    games = _games(table)
    if any(section.key == game and _plays(section, character) for section in games):
        return
    if not (played := [section for section in games if _plays(section, character)]):
        return
    theirs = min(played, key=lambda section: section.fighting is None)
    facts = {"name": aliases.offered(table, [character])[0].name, "game": theirs.key, "meant": game}
    if control := instead(theirs):
        raise Offer(f"plays-another-{deed}", control, **facts)
    if characters.controls(table, character):
        raise Offer("plays-another-sheet", OpenSheet(character.id), **facts)
    raise Refusal("plays-another", **facts)


def _plays(section: Section, character: Character) -> bool:
    fighting = section.fighting
    return fighting.plays(character) if fighting else bool(character.sheet.get(section.key))


def _games(table: Table) -> list[Section]:
    return [section for section in table.played if section.is_game]

"""The form in which a player says how they roll, where no command's options could."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.cogs.d10.roll.actions import Said
from bot.cogs.d10.sheet.model import EditSheet, SheetView
from bot.cogs.d10.store import playing
from bot.play.core.forms import Answers
from bot.play.core.table import Table
from bot.text.words import Words
from bot.ui.controls import Control, Offer
from bot.ui.message import MAX_CHOICES, Choice, Field, Form, Pick
from rules import names
from rules.d10.checks import Circumstances


class D10Extra(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    BOOST = "boost"
    SECOND_BOOST = "second-boost"
    SECOND_ATTACK = "second-attack"


@dataclass(frozen=True)
class Asked:
    """`skill` and `foe` are chosen beforehand. There are `foes` only for an attack."""

    roller: SheetView
    control: Control
    skill: str = ""
    foes: Sequence[str] = ()
    foe: str = ""
    for_another: bool = False


@dataclass(frozen=True)
class Plan:
    skill: str
    given: Circumstances
    said: Said


def roller(table: Table, character_id: int) -> SheetView:
    """Refuses before the form opens whatever the roll itself would refuse."""
    with playing(table, character_id) as (character, sheet):
        sheet.life.require_conscious()
    if not sheet.attributes:
        raise Offer("d10-nothing-to-roll", EditSheet(character.id), name=character.name)
    return SheetView(character.id, character.name, sheet)


def form(words: Words, asked: Asked) -> Form:
    sheet = asked.roller.sheet
    extras = [
        Choice(words.name(extra), extra.value)
        for extra in D10Extra
        if asked.foes or extra is not D10Extra.SECOND_ATTACK
    ]
    fields = [
        _one(words, "skill", sheet.skills_first(), asked.skill),
        _one(words, "at", asked.foes, asked.foe) if asked.foes else None,
        Pick("extras", words.plain("d10-how.extras"), extras, least=0, most=len(extras)),
        _any(words, "using", [trait.name for trait in sheet.traits]),
        _any(words, "waive", [status.name for status in sheet.statuses]),
    ]
    key = "d10-how.for-another" if asked.for_another else "d10-how"
    title = words.plain(key, name=asked.roller.name)
    return Form(title, asked.control, [field for field in fields if field])


def plan(answers: Answers) -> Plan:
    extras = answers.get("extras", ())
    given = Circumstances(
        advantages=int(D10Extra.ADVANTAGE in extras),
        disadvantage=D10Extra.DISADVANTAGE in extras,
        boosts=(D10Extra.BOOST in extras) + (D10Extra.SECOND_BOOST in extras),
        second_attack=D10Extra.SECOND_ATTACK in extras and "at" in answers,
    )
    using, waive = (", ".join(answers.get(key, ())) for key in ("using", "waive"))
    return Plan("".join(answers.get("skill", ())[:1]), given, Said(using, waive))


def _one(words: Words, key: str, among: Sequence[str], chosen: str) -> Field | Pick:
    label, known = words.plain(f"d10-how.{key}"), names.find(chosen, among)
    if len(among) > MAX_CHOICES:
        return Field(key, label, known or "")
    return Pick(key, label, _choices(among, among[0] if len(among) == 1 else known))


def _any(words: Words, key: str, among: Sequence[str]) -> Field | Pick | None:
    label = words.plain(f"d10-how.{key}")
    if len(among) > MAX_CHOICES:
        return Field(key, label, required=False)
    return Pick(key, label, _choices(among, None), least=0, most=len(among)) if among else None


def _choices(among: Iterable[str], chosen: str | None) -> list[Choice]:
    return [Choice(name, name, chosen=name == chosen) for name in among]

"""Taking conditions, becoming Broken, and getting better."""

from collections.abc import Collection
from dataclasses import replace

from rules.errors import Refusal
from rules.vaesen.injuries import Injury
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Condition, Kind, Skill

# What a character can be made to suffer: a condition, or being Broken in one kind.
Harm = Condition | Kind

CARE = {Kind.PHYSICAL: Skill.MEDICINE, Kind.MENTAL: Skill.INSPIRATION}


def next_harms(sheet: Sheet, kind: Kind) -> tuple[Harm, ...]:
    """What one more condition of a kind can be. Past Broken there is nothing."""
    return sheet.free(kind) or (() if kind in sheet.broken else (kind,))


def harm_meant(sheet: Sheet, condition: Condition) -> Harm:
    """What naming a condition comes to: with all three of its kind ticked, Broken."""
    free = sheet.free(condition.kind)
    if free and condition not in free:
        raise Refusal("condition-ticked", condition=condition, free=free)
    return condition if free else condition.kind


def tick(sheet: Sheet, condition: Condition) -> Sheet:
    ticked = {*sheet.conditions, condition}
    return replace(sheet, conditions=tuple(each for each in Condition if each in ticked))


def break_with(sheet: Sheet, injury: Injury) -> Sheet:
    """Nobody becomes Broken without a critical injury. It ticks no boxes."""
    broken = tuple(kind for kind in Kind if kind in {*sheet.broken, injury.kind})
    return replace(sheet, broken=broken, injuries=(*sheet.injuries, injury))


def heal(sheet: Sheet, harms: Collection[Harm]) -> Sheet:
    return replace(
        sheet,
        conditions=tuple(condition for condition in sheet.conditions if condition not in harms),
        broken=tuple(kind for kind in sheet.broken if kind not in harms),
    )


def healed_by_care(sheet: Sheet, kind: Kind, extra_successes: int) -> tuple[Condition, ...]:
    """One condition for each extra success: the treated kind first, and its gravest first."""
    (other,) = set(Kind) - {kind}
    return (*reversed(sheet.ticked(kind)), *reversed(sheet.ticked(other)))[:extra_successes]

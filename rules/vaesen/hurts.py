"""Harm by amount: from a blow, from fear, or from the GM."""

from dataclasses import replace
from functools import reduce
from itertools import combinations

from rules.errors import Refusal
from rules.secrecy import Audience, audience_of
from rules.vaesen import conditions, harm
from rules.vaesen.conditions import Harm
from rules.vaesen.happenings import Dropped, Harmed, HarmWaits, Spared
from rules.vaesen.scene import Context, Hurt, Person, Scene, Sequel
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import Condition, Kind

MAX_HARM = 100


def breaks(sheet: Sheet, kind: Kind, amount: int) -> bool:
    """The point after the third condition is Broken, and the rest is dropped."""
    return amount > len(sheet.free(kind)) and kind not in sheet.broken


def choices(scene: Scene, hurt_id: int) -> tuple[tuple[Harm, ...], ...]:
    """Each way to take what is owed."""
    hurt = scene.hurts[hurt_id]
    if not hurt.waits or not scene.present([hurt.victim]):
        return ()
    sheet = scene.people[hurt.victim].sheet
    free = sheet.free(hurt.kind)
    if breaks(sheet, hurt.kind, hurt.owed):
        return ((*free, hurt.kind),)
    return tuple(combinations(free, min(hurt.owed, len(free))))


def waiting(scene: Scene, person_id: int, kind: Kind | None = None) -> list[int]:
    """Oldest first."""
    found = [
        hurt_id
        for hurt_id, hurt in scene.hurts.items()
        if hurt.victim == person_id and hurt.waits and kind in {None, hurt.kind}
    ]
    return sorted(found, key=lambda hurt_id: (hurt_id < 0, abs(hurt_id)))


def deal(scene: Scene, victim_id: int, kind: Kind, amount: int, context: Context) -> Scene:
    """Add a hurt as `scene.new_id`."""
    if not 1 <= amount <= MAX_HARM:
        raise Refusal("harm-amount", amount=amount, limit=MAX_HARM)
    hurt_id, victim = scene.new_id, scene.people[victim_id]
    hurt = Hurt(victim_id, kind, amount, amount)
    scene = collect(replace(scene, hurts={**scene.hurts, hurt_id: hurt}), victim_id, kind, context)
    if scene.hurts[hurt_id].waits:
        return scene.after(HarmWaits(kind, amount, hurt_id), victim_id, audience_of(victim))
    return scene


def collect(scene: Scene, victim_id: int, kind: Kind, context: Context) -> Scene:
    """Apply the harm that leaves nothing to choose. An NPC's never waits, or players could tell."""
    victim, owed = scene.people[victim_id], waiting(scene, victim_id, kind)
    fills = sum(scene.hurts[each].owed for each in owed) >= len(victim.sheet.free(kind))
    if fills or victim.npc or not victim.sheet.takes_conditions(kind):
        for hurt_id in owed:
            scene = _apply(scene, hurt_id, choices(scene, hurt_id)[0], context)
    return scene


def place(scene: Scene, hurt_id: int, chosen: tuple[Harm, ...], context: Context) -> Scene:
    hurt = _waiting(scene, hurt_id)
    if chosen not in choices(scene, hurt_id):
        raise Refusal("harm-changed", hurt=hurt_id)
    return collect(_apply(scene, hurt_id, chosen, context), hurt.victim, hurt.kind, context)


def place_all(scene: Scene, victim_id: int, context: Context) -> Scene:
    """On the first free conditions."""
    while owed := waiting(scene, victim_id):
        scene = place(scene, owed[0], choices(scene, owed[0])[0], context)
    return scene


def place_one(scene: Scene, hurt_id: int, condition: Condition, context: Context) -> Scene:
    """A box that is ticked by hand counts towards harm that is waiting."""
    hurt = scene.hurts[hurt_id]
    scene = _apply(scene, hurt_id, (condition,), context, points=1)
    return collect(scene, hurt.victim, hurt.kind, context)


def spare(scene: Scene, hurt_id: int) -> Scene:
    hurt = _waiting(scene, hurt_id)
    spared, victim = Spared(hurt.kind, hurt.owed), scene.people[hurt.victim]
    return scene.with_hurt(hurt_id, taken_back=True).after(spared, victim.id, audience_of(victim))


def _waiting(scene: Scene, hurt_id: int) -> Hurt:
    if not scene.hurts[hurt_id].waits:
        raise Refusal("harm-settled")
    return scene.hurts[hurt_id]


def _apply(
    scene: Scene, hurt_id: int, chosen: tuple[Harm, ...], context: Context, points: int = 0
) -> Scene:
    """The sheet changes once, so that one /undo takes back the boxes, Broken and the injury."""
    hurt = scene.hurts[hurt_id]
    victim, points, broke = scene.people[hurt.victim], points or hurt.owed, []
    if victim.sheet.takes_conditions(hurt.kind):
        ticked = tuple(each for each in chosen if isinstance(each, Condition))
        sheet = reduce(conditions.tick, ticked, victim.sheet)
        harmed = Harmed(hurt.kind, points, ticked, broke=hurt.kind in chosen)
        if hurt.kind in chosen:
            sheet, suffered = harm.suffer(replace(victim, sheet=sheet), hurt.kind, context)
            broke.append(suffered)
    else:
        sheet, harmed = harm.wear(victim.sheet, hurt.kind, points)
    scene = scene.after(replace(harmed, hurt=hurt_id), victim.id, audience_of(victim), sheet)
    for suffered in broke:
        scene = scene.after(suffered, victim.id, audience_of(victim))
    sequels = (Sequel(victim.name, victim.npc, each) for each in (harmed, *broke))
    scene = scene.with_hurt(hurt_id, *sequels, owed=hurt.owed - points)
    return _tell_of_drop(scene, hurt_id, victim)


def _tell_of_drop(scene: Scene, hurt_id: int, before: Person) -> Scene:
    def is_down(sheet: Sheet) -> bool:
        return bool(sheet.broken or (sheet.creature and sheet.creature.at_last_step))

    if not before.npc or is_down(before.sheet) or not is_down(scene.people[before.id].sheet):
        return scene
    dropped = Dropped(creature=before.sheet.creature is not None)
    unmet = before.id in scene.unmet
    scene = scene.with_hurt(hurt_id, Sequel(before.name, npc=unmet, event=dropped))
    return scene.after(dropped, before.id, Audience.GM if unmet else Audience.TABLE)

"""Vaesen on the GM's screen, and behind a player's More."""

from functools import partial

from bot.cogs.vaesen import wording
from bot.cogs.vaesen.attack.model import TakeAim
from bot.cogs.vaesen.headquarters.store import equipped
from bot.cogs.vaesen.hurt import ChooseHarm
from bot.cogs.vaesen.part import VAESEN
from bot.play.sheets.counters import COUNTERS
from bot.play.tools import Asking, Command, Fields, Given, Tool, Tools, command
from bot.play.waiting import fights
from bot.text.figures import signed
from bot.ui.message import Choice, Pick
from rules.errors import Refusal
from rules.vaesen import conditions
from rules.vaesen.attempt import Difficulty, Risk
from rules.vaesen.calls import MOST_NAMED
from rules.vaesen.plan import Visibility
from rules.vaesen.recovery import MAX_PATIENTS
from rules.vaesen.sheet import Sheet
from rules.vaesen.traits import TRAITS, Condition, Kind
from storage.characters import Character

_tool = partial(Tool, game=VAESEN.key)
_HELPERS = "helper", "second-helper", "third-helper"


def _cast(asking: Asking) -> list[Character]:
    return asking.using(VAESEN.key, asking.cast)


def _party(asking: Asking) -> list[Character]:
    return asking.using(VAESEN.key, asking.party)


def _who_rolls(asking: Asking) -> Pick | None:
    names = (each.name for each in _party(asking))
    return asking.pick("rollers", names, required=False, most=MOST_NAMED)


def _difficulty(asking: Asking) -> Pick | None:
    return asking.pick("difficulty", asking.members(Difficulty, Difficulty.NORMAL))


def _call_form(asking: Asking) -> Fields:
    terms = [*asking.members([Risk.CONDITION, Risk.BROKEN]), *asking.choices("extras", "together")]
    return [
        asking.pick("skill", asking.members(TRAITS)),
        _who_rolls(asking),
        _difficulty(asking),
        asking.several("extras", terms),
        asking.field("stakes"),
    ]


def _call(given: Given) -> Command:
    return command(
        "gm call",
        skill=given.one("skill"),
        who=given.text("rollers"),
        difficulty=given.member("difficulty", Difficulty),
        risk=given.member("extras", [Risk.BROKEN, Risk.CONDITION]),
        together=given.has("extras", "together"),
        stakes=given.text("stakes"),
    )


def _fear_form(asking: Asking) -> Fields:
    return [asking.pick("fear", "12345"), _who_rolls(asking)]


def _fear(given: Given) -> Command:
    return command("gm fear", value=given.number("fear") or 0, who=given.text("rollers"))


def _harm_form(asking: Asking) -> Fields:
    words = asking.words
    amounts = [
        Choice(words.plain("vaesen-harm", amount=amount, kind=kind), value)
        for value, (kind, amount) in ChooseHarm.amounts().items()
    ]
    broken = [Choice(wording.harm(words, kind), kind.value) for kind in Kind]
    return [
        asking.pick("who", (each.name for each in _cast(asking))),
        asking.pick("harm", [*amounts, *asking.members(Condition), *broken]),
    ]


def _harm(given: Given) -> Command:
    who = given.one("who")
    if dealt := ChooseHarm.amounts().get(given.one("harm")):
        return command("gm harm", character=who, kind=dealt[0], amount=dealt[1])
    if kind := given.member("harm", Kind):
        return command("gm broken", character=who, kind=kind)
    return command("gm condition", character=who, condition=given.one("harm"))


def _ailments(asking: Asking, character: Character) -> list[str]:
    sheet = VAESEN.of(character)
    broken = (wording.harm(asking.words, kind) for kind in sheet.broken)
    return [*broken, *map(asking.words.name, sheet.conditions), *(i.name for i in sheet.injuries)]


def _hurt(asking: Asking) -> list[Character]:
    def is_hurt(sheet: Sheet) -> bool:
        worn = conditions.refresh(sheet) != sheet
        return bool(sheet.conditions or sheet.broken or sheet.injuries or worn)

    return [each for each in _cast(asking) if is_hurt(VAESEN.of(each))]


def _heal_form(asking: Asking) -> Fields:
    ailing = {each.name: _ailments(asking, each) for each in _hurt(asking)}
    who = [Choice(name, name, ", ".join(ailments) or None) for name, ailments in ailing.items()]
    what = dict.fromkeys(each for ailments in ailing.values() for each in ailments)
    return [asking.pick("who", who), asking.pick("ailment", what, required=False)]


def _heal(given: Given) -> Command:
    return command("gm heal", character=given.one("who"), condition=given.text("ailment"))


def _rest_form(asking: Asking) -> Fields:
    some = [Choice(asking.words.plain("tool-field-rest.some", count=n), str(n)) for n in (1, 2, 3)]
    return [asking.pick("rest", [*asking.choices("rest", "all", chosen="all"), *some])]


def _rest(given: Given) -> Command:
    count = None if given.one("rest") == "all" else given.number("rest")
    return command("gm rest", conditions=count)


def _can_roll(asking: Asking) -> bool:
    sheet = VAESEN.of(asking.character)
    return sheet.has_values and not sheet.broken


def _traits(asking: Asking) -> list[Choice]:
    return asking.members(VAESEN.of(asking.character).rollable)


def _aids(asking: Asking, *more: Choice) -> Fields:
    """What adds dice to any roll of the character's."""
    sheet = equipped(asking.table, asking.character)
    items = [Choice(wording.with_bonus(i.name, i), i.name) for i in sheet.items if i.is_optional]
    unused = ["advantage"] if sheet.has_advantage(asking.table.running_sessions()) else []
    bonuses = [Choice(signed(n), str(n)) for n in (1, 2, 3, 4, 5, 6, -1, -2, -3, -4, -5)]
    return [
        asking.several("items", items),
        asking.pick("bonus", bonuses, required=False),
        asking.several("extras", [*asking.choices("extras", *unused, *_HELPERS), *more]),
    ]


def _aided(name: str, given: Given, **options: object) -> Command:
    return command(
        name,
        character=given.character,
        item=given.text("items"),
        bonus=given.number("bonus"),
        advantage=given.has("extras", "advantage"),
        helpers=sum(given.has("extras", each) for each in _HELPERS),
        **options,
    )


def _roll_form(asking: Asking) -> Fields:
    """A counter, such as Resources, can be rolled too."""
    counters = [Choice(each.title, each.title) for each in COUNTERS.of(asking.character)]
    traits = _traits(asking)
    taken = {each.value for each in traits}
    return [
        asking.pick("skill", [*traits, *(each for each in counters if each.value not in taken)]),
        _difficulty(asking),
        *_aids(asking, *asking.choices("extras", "secret")),
    ]


def _roll(given: Given) -> Command:
    return _aided(
        "roll",
        given,
        skill=given.one("skill"),
        difficulty=given.member("difficulty", Difficulty),
        visibility=Visibility.GM if given.has("extras", "secret") else None,
    )


def _oppose_form(asking: Asking) -> Fields:
    skill, opponent = asking.pick("skill", _traits(asking)), asking.pick("against", asking.others)
    return [skill, opponent, *_aids(asking)]


def _oppose(given: Given) -> Command:
    return _aided("oppose", given, skill=given.one("skill"), opponent=given.one("against"))


def _patients(asking: Asking) -> list[Choice]:
    """An NPC's conditions are secret, so any that the player has met may be in need."""
    party = asking.party
    ailing = [each for each in party if VAESEN.of(each).broken or VAESEN.of(each).conditions]
    ailing.sort(key=lambda each: not VAESEN.of(each).broken)
    players = {each.name for each in party}
    return [
        *(Choice(each.name, each.name, ", ".join(_ailments(asking, each))) for each in ailing),
        *(Choice(name, name) for name in asking.others if name not in players),
    ]


def _care_form(asking: Asking) -> Fields:
    ways = asking.choices("care", "broken", "broken-mental", "day", "day-mental", chosen="broken")
    patients = asking.pick("patients", _patients(asking), most=MAX_PATIENTS)
    return [patients, asking.pick("care", ways), *_aids(asking)]


def _care(given: Given) -> Command:
    way, _, kind = given.one("care").partition("-")
    if way != "day" and len(given.answers.get("patients", ())) > 1:
        raise Refusal("care-one-at-a-time")
    patient, kind_meant = given.text("patients"), Kind.MENTAL if kind else None
    return _aided("vaesen care", given, patient=patient, day=way == "day", kind=kind_meant)


def _to_recover(asking: Asking) -> list[Kind]:
    injuries = VAESEN.of(asking.character).injuries
    return [kind for kind in Kind if any(it.kind is kind and not it.permanent for it in injuries)]


def _recover(given: Given) -> Command:
    kind = given.member("kind", Kind) or Kind.PHYSICAL
    return command("vaesen recover", character=given.character, kind=kind)


def _has_others(asking: Asking) -> bool:
    return _can_roll(asking) and bool(asking.others)


TOOLS = Tools(
    gm=[
        _tool("call", _call, _call_form),
        _tool("fear", _fear, _fear_form),
        _tool("harm", _harm, _harm_form, _cast),
        _tool("heal", _heal, _heal_form, _hurt),
        _tool("fight", lambda given: fights.Begin()),
        _tool("cast", lambda given: command("gm cast")),
        _tool("rest", _rest, _rest_form, _party),
    ],
    player=[
        _tool("roll", _roll, _roll_form, _can_roll),
        _tool("oppose", _oppose, _oppose_form, _has_others),
        _tool("attack", lambda given: TakeAim(given.character_id), ready=_has_others),
        _tool("care", _care, _care_form, lambda asking: _can_roll(asking) and _patients(asking)),
        _tool(
            "recover",
            _recover,
            lambda asking: [asking.pick("kind", asking.members(_to_recover(asking)))],
            lambda asking: _can_roll(asking) and _to_recover(asking),
        ),
    ],
)

"""Tarot on the GM's screen, and behind a player's More."""

from functools import partial

from bot.cogs.tarot import store
from bot.cogs.tarot.scene import SHEET, Scene
from bot.cogs.tarot.skills import Repertoire
from bot.cogs.tarot.wording import gear
from bot.play.tools import Asking, Command, Fields, Given, Tool, Tools, command
from bot.ui.message import Choice, Pick
from rules.tarot.conflict import ConflictKind, ConflictPhase
from rules.tarot.sheet import ARMOURS, WEAPONS, TarotGear
from storage.characters import Character

_tool = partial(Tool, game=SHEET.key)


def _here(asking: Asking) -> Scene | None:
    scene = store.latest(asking.table, asking.table.place.channel_id)
    return None if scene is None or scene.ended else scene


def _is_awaiting(asking: Asking) -> bool:
    scene = _here(asking)
    return scene is not None and scene.conflict.phase is not ConflictPhase.GATHERING


def _holds_cards(asking: Asking) -> bool:
    table = asking.table
    scenes = _here(asking), asking.holder and store.of_character(table, asking.holder.id)
    return any(scene.hands_of(table.user_id) for scene in scenes if scene)


def _is_free(asking: Asking, character: Character) -> bool:
    return store.of_character(asking.table, character.id) is None


def _can_start(asking: Asking) -> bool:
    cast = [asking.holder] if asking.holder else asking.cast
    return _here(asking) is None and any(_is_free(asking, each) for each in cast)


def _skill(asking: Asking) -> Pick | None:
    trained = Repertoire(asking.table, asking.character).trained()
    return asking.pick("skill", (skill.name for skill in trained), required=False)


def _conflict_form(asking: Asking) -> Fields:
    if asking.holder:
        who, extras = _skill(asking), ["lethal"]
    else:
        npcs_first = sorted(asking.cast, key=lambda each: not each.npc)
        who = asking.pick("who", (each.name for each in npcs_first if _is_free(asking, each)))
        extras = ["lethal", "auto"]
    return [
        asking.field("intent", required=True, long=True),
        who,
        asking.pick("kind", asking.members(ConflictKind, ConflictKind.MELEE)),
        asking.several("extras", asking.choices("extras", *extras)),
    ]


def _conflict(given: Given) -> Command:
    return command(
        "conflict start",
        intent=given.text("intent"),
        character=given.character or given.one("who"),
        skill=given.text("skill") or None,
        kind=given.member("kind", ConflictKind),
        lethal=given.has("extras", "lethal"),
        auto=given.has("extras", "auto") or None,
    )


def _test(given: Given) -> Command:
    skill, difficulty = given.text("skill"), given.number("value")
    return command("tarot test", character=given.character, skill=skill, difficulty=difficulty)


def _oppose(given: Given) -> Command:
    skill, opponent = given.text("skill"), given.one("against")
    return command("tarot oppose", character=given.character, skill=skill, opponent=opponent)


def _equip_form(asking: Asking) -> Fields:
    def levels(known: dict[int, TarotGear], now: int) -> list[Choice]:
        offered = dict.fromkeys([*known, now])
        return [Choice(gear(asking.words, n, known), str(n), chosen=n == now) for n in offered]

    sheet = SHEET.of(asking.character)
    return [
        asking.pick("weapon", levels(WEAPONS, sheet.weapon)),
        asking.pick("armour", levels(ARMOURS, sheet.armour)),
    ]


def _equip(given: Given) -> Command:
    weapon, armour = given.number("weapon"), given.number("armour")
    return command("tarot equip", character=given.character, weapon=weapon, armour=armour)


_CONFLICT = _tool("conflict", _conflict, _conflict_form, _can_start)
_HAND = _tool("hand", lambda given: command("conflict hand"), ready=_holds_cards, passing=True)

TOOLS = Tools(
    gm=[
        _CONFLICT,
        _HAND,
        _tool("force", lambda given: command("conflict force"), ready=_is_awaiting, passing=True),
        _tool("end-conflict", lambda given: command("conflict end"), ready=_here, passing=True),
    ],
    player=[
        _HAND,
        _tool("test", _test, lambda asking: [_skill(asking), asking.field("value", limit=6)]),
        _tool(
            "oppose",
            _oppose,
            lambda asking: [asking.pick("against", asking.others), _skill(asking)],
            lambda asking: asking.others,
        ),
        _CONFLICT,
        _tool("equip", _equip, _equip_form),
    ],
)

"""The sheet as a file, and messages at the largest sizes that it allows."""

import pytest

from bot.cogs.vaesen import portable
from bot.cogs.vaesen.feature import VAESEN
from bot.play.core.asker import Asker
from bot.play.sheets import characters
from bot.play.sheets.sheet import Standing
from bot.text.markup import size
from bot.text.words import Language, words_in
from rules.vaesen.traits import TRAITS, Attribute, Condition, Skill
from tests.support.checks import assert_refused, refusal
from tests.support.vaesen import BLANK, exported, round_trip


def nasty(number):
    return f"{number:02}".ljust(60, "*")


FULL = {
    "attributes": dict.fromkeys(Attribute, 30),
    "skills": dict.fromkeys(Skill, 22),
    "conditions": list(Condition),
    "broken": ["physical", "mental"],
    "items": [
        {
            "name": nasty(n),
            "type": "talent",
            "bonus": (-1) ** n,
            "skills": list(TRAITS),
            "damage": 0,
            "protection": 0,
            "description": "*" * 500,
            "always": False,
            "ignores": ["physical", "mental", *TRAITS],
        }
        for n in range(100)
    ],
    "injuries": [
        {
            "name": nasty(n),
            "kind": "mental",
            "mark": "insight",
            "effect": "*" * 500,
            "roll": 66,
            "stand_in": True,
            "skill": "fear",
            "modifier": -20,
            "fatal": True,
            "clock": {"left": 6, "unit": "minutes"},
            "permanent": True,
        }
        for n in range(100)
    ],
    "toughness": {},
    "creature": None,
    "magic": 30,
}


async def restore(stage, name, data):
    def action(table):
        characters.store(table, portable.restore(table, characters.named(table, name), data))

    await stage.client.tables.change(stage.server.id, Asker(), action)


def test_a_full_sheet_survives_export_and_restore():
    assert round_trip(FULL) == FULL


def test_keys_may_be_missing_or_unknown_and_numbers_may_be_text():
    assert round_trip(None) == round_trip({"later": 1})
    sheet = round_trip(
        {"skills": {"force": "2"}, "items": [{"name": " Hat "}], "broken": ["mental"] * 2}
    )
    assert sheet["skills"] == {"force": 2}
    assert sheet["items"] == [
        {"name": "Hat", "type": "gear", "bonus": 0, "skills": [], "damage": 0, "protection": 0}
        | {"description": "", "always": None, "ignores": []}
    ]
    assert sheet["broken"] == ["mental"]


def test_names_may_be_spelt_as_the_commands_take_them():
    by_hand = {
        "attributes": {"Präzision": 3},
        "skills": {"Närkamp": 2, "Ranged Combat": 1},
        "conditions": ["Angry", "mörbultad"],
        "broken": ["Physical"],
        "items": [{"name": "Hat", "type": "Talang", "skills": ["STEALTH", "logik"]}],
        "injuries": [{"name": "Dreams", "kind": "geistig", "mark": "Insight"}],
    }
    assert round_trip(by_hand) == round_trip(
        {
            "attributes": {"precision": 3},
            "skills": {"close_combat": 2, "ranged_combat": 1},
            "conditions": ["angry", "battered"],
            "broken": ["physical"],
            "items": [{"name": "Hat", "type": "talent", "skills": ["stealth", "logic"]}],
            "injuries": [{"name": "Dreams", "kind": "mental", "mark": "insight"}],
        }
    )


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ([], "vaesen"),
        ({"attributes": {"physique": 31}}, "vaesen.attributes.physique"),
        ({"attributes": {"physique": True}}, "vaesen.attributes.physique"),
        ({"skills": {"force": 1.5}}, "vaesen.skills.force"),
        ({"skills": {"flying": 1}}, "vaesen.skills.flying"),
        ({"skills": {"force": 1, "Kraft": 2}}, "vaesen.skills"),
        ({"skills": {"Logic": 1}}, "vaesen.skills.Logic"),
        ({"toughness": {"mental": {"left": 2, "max": 1}}}, "vaesen.toughness.mental.left"),
        ({"creature": {"ticked": 1}}, "vaesen.creature.ticked"),
        ({"conditions": ["sleepy"]}, "vaesen.conditions.0"),
        ({"items": [{"name": "Hat", "skills": ["flying"]}]}, "vaesen.items.0.skills.0"),
        ({"items": [{"name": "Hat"}, {"name": "HAT"}]}, "vaesen.items.1.name"),
    ],
)
def test_a_bad_value_is_refused_with_its_place(data, place):
    with refusal("file-bad-value") as caught:
        round_trip(data)
    assert caught.value.details["place"] == place


@pytest.mark.parametrize(
    "data",
    [
        {"items": [{"name": str(n)} for n in range(101)]},
        {"conditions": [0] * 1_000_000},
        {"broken": [0] * 101},
        {"skills": dict.fromkeys(map(str, range(101)))},
        {"toughness": dict.fromkeys(map(str, range(101)))},
        {"items": [{"name": "Hat", "skills": [0] * 101}]},
        {"creature": {"track": [{"name": "Wary"}] * 31}},
    ],
)
def test_a_list_past_the_limit_is_refused_before_its_entries_are_read(data):
    with refusal("file-too-many"):
        round_trip(data)


def test_toughness_and_a_creature_survive_export_and_restore():
    creature = {"might": 8, "body_control": 6, "magic": 9, "manipulation": 5, "fear": [2, 1]}
    creature |= {"track": [{"name": "Enraged", "modifier": 1}], "ticked": 1}
    assert round_trip({"creature": creature})["creature"] == creature
    spent = round_trip({"toughness": {"physical": {"left": 0, "max": 2}, "mental": {"max": 1}}})
    assert spent["toughness"]["mental"] == {"left": 1, "max": 1}
    assert spent["broken"] == ["physical"]


async def test_a_file_does_not_renew_advantage(stage, astrid):
    before = await exported(astrid)
    await astrid.run("roll", skill="force", advantage=True)
    await restore(stage, "Astrid", before)
    assert_refused(await astrid.run("roll", skill="force", advantage=True), "has used")


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("items", [0, 1, 2, 3, 100])
def test_the_summary_keeps_to_its_share_of_the_sheet(language, items):
    gear = [{"name": nasty(n)} for n in range(items)]
    standing = Standing(
        portable.restore(None, BLANK, FULL | {"items": gear, "injuries": []}), frozenset()
    )
    assert size(VAESEN.section.summary(words_in(language), standing)) <= 1100


@pytest.mark.slow
async def test_the_largest_rolls_fit(stage, alice, bob, gm, dice):
    """A message that overflows logs an error, which fails the test."""
    for number, player in enumerate([alice, bob]):
        await player.run("sheet create", name=nasty(number))
        await restore(stage, nasty(number), FULL | {"broken": []})
    items = ", ".join(nasty(n) for n in range(90))
    options = {"skill": "force", "item": items, "bonus": 48, "note": "*" * 500}
    assert_refused(await alice.run("vaesen item", name="One more"), "holds 100")

    contest = await alice.run("oppose", opponent=nasty(1), **options)
    draft = await bob.tap(contest, "Roll")
    await bob.pick(draft, "Talents and gear", *draft.choices("Talents and gear"))
    dice.script(*[6] * 99, 1, *[6] * 52, 1)
    await bob.tap(draft, "Roll")
    for player in alice, bob:
        pushed = await player.run("push", condition="Broken (physical)")
    assert "wins" in pushed.text
    assert "Next" in (await alice.run("sheet show")).buttons

    await gm.run("gm heal", character=nasty(0), condition="broken")
    dice.script(*[6] * 99, 1)
    await alice.run("roll", **options)
    assert "= 100 dice" in (await alice.run("push", condition="Broken (physical)")).text
    assert len((await exported(alice))["injuries"]) == 100

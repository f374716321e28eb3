"""The effects and descriptions of talents and gear, as they are entered and shown."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.cogs.vaesen import effects, portable
from bot.cogs.vaesen.item import render_entries
from bot.play.sheets.sheet import Standing
from bot.text.markup import size
from bot.text.words import Language, words_in
from bot.ui.pages import PAGE_SIZE, paginate_blocks
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.traits import ALL_TRAITS, ITEM_USES, Kind
from tests.support.checks import assert_refused, nothing_changes, refusal
from tests.support.forms import shown
from tests.support.screen import fill
from tests.support.vaesen import BLANK, exported, round_trip

ENGLISH = words_in(Language.ENGLISH)
PLAIN = Item("It", ItemType.TALENT, bonus=0)
WAYS = [
    (
        {"bonus": 2, "skills": ("learning",), "always": True},
        "+2 Learning, always|Learning +2; always|always +2 dice to Learning rolls"
        "|alltid +2 på Bildning|Bildung: +2 Würfel, immer|2 LEA (always)",
    ),
    (
        {"bonus": 1, "skills": ("force", "fear")},
        "+1 Force and Fear|Force +1, Fear +1|Force, fear tests|+1 på Kraftprov och skräckslag",
    ),
    (
        {"damage": 1, "skills": ("close_combat",)},
        "+1 damage with Close Combat|Close Combat +1 damage|Nahkampf, Schaden +1|skada 1 i Närkamp",
    ),
    (
        {"bonus": 1, "damage": 2, "skills": ("close_combat",)},
        "+1 Close Combat damage 2|Close Combat +1 damage 2|+1 close-combat and 2 damage",
    ),
    (
        {"bonus": 2, "skills": ("mental_recovery",)},
        "+2 mental recovery|+2 mental återhämtning|+2 bei geistiger Genesung",
    ),
    (
        {"bonus": 1, "skills": ("physical_recovery", "mental_recovery")},
        "+1 recovery|+1 physical and mental recovery",
    ),
    (
        {"ignores": ("physical",)},
        "ignores physical conditions|ignorera fysiska tillstånd|körperliche Zustände ignorieren",
    ),
    ({"ignores": ("physical", "mental")}, "ignores conditions|ignore physical and mental"),
    (
        {"ignores": ("force", "agility")},
        "ignores conditions for Force, Agility|ignores physical conditions in Force and Agility"
        "|ignoriert Zustände bei Kraft und Beweglichkeit",
    ),
    (
        {"bonus": 2, "skills": ("force",), "ignores": ("force",)},
        "+2 Force and ignores conditions|ignores Force, +2 Force",
    ),
    ({"bonus": -1, "skills": ("agility",), "protection": 3}, "armour 3, Agility −1"),
    ({"bonus": 1, "always": False}, "+1, only when named|bonus 1, när den anges"),
]


@pytest.mark.parametrize(("meant", "text"), [(m, t) for m, ways in WAYS for t in ways.split("|")])
def test_ways_to_write_effects(meant, text):
    assert effects.read(ENGLISH, text).entered("It", ItemType.TALENT) == replace(PLAIN, **meant)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("+2 Learning when reading", "effect-unknown"),
        ("damage 2d6", "effect-unknown"),
        ("+2 physical", "effect-unknown"),
        ("+2 Learning, +1 Force", "effect-twice"),
        ("protection", "effect-no-number"),
        ("ignores 1 condition", "effect-ignores"),
        ("ignores fear", "effect-ignores"),
        ("+1 " * 300, "too-many-names"),
    ],
    ids=lambda each: each[:30],
)
def test_what_is_no_effect_is_refused(text, code):
    with refusal(code):
        effects.read(ENGLISH, text)


@seed(26)
@settings(max_examples=150)
@given(
    st.sampled_from(Language),
    st.builds(
        Item,
        st.just("It"),
        st.sampled_from(ItemType),
        st.integers(-2, 2),
        st.lists(st.sampled_from(ITEM_USES), unique=True, max_size=4).map(tuple),
        st.integers(0, 2),
        st.integers(0, 2),
        ignores=st.lists(st.sampled_from([*Kind, *ALL_TRAITS]), unique=True, max_size=3).map(tuple),
    ),
)
def test_effects_are_read_as_they_were_written(language, item):
    words = words_in(language)
    read = effects.read(words, effects.written(words, item)).entered("It", item.type)
    assert (replace(read, ignores=item.ignores), {*read.ignores}) == (item, {*item.ignores})


async def gear_tab(person):
    return await person.tap(await person.run("sheet show"), "Talents and gear")


async def test_the_command_sets_and_clears_each_effect(stage, astrid):
    options = {"skills": "mental recovery, fear", "ignores": "physical, Learning", "always": True}
    await astrid.run("vaesen item", name="Tea", bonus=2, description="Hot *and* sweet", **options)
    (tea,) = (await exported(astrid))["items"]
    assert (tea["skills"], tea["ignores"]) == (
        ["mental_recovery", "fear"],
        ["physical", "learning"],
    )
    assert "; always)\nHot *and* sweet" in (await gear_tab(astrid)).text

    async with nothing_changes(stage):
        assert_refused(await astrid.run("vaesen item", name="Tea", description="x" * 501), "501")
        assert_refused(await astrid.run("vaesen item", name="Tea", ignores="Lerning"), "Learning?")
    await astrid.run("vaesen item", name="Tea", description="-", ignores="none", always=False)
    cleared = {"description": "", "ignores": [], "always": False}
    assert (await exported(astrid))["items"] == [tea | cleared]


async def test_recoveries_and_kinds_are_suggested(astrid):
    assert await astrid.suggestions("vaesen item", "skills", "recov") == [
        "Physical recovery",
        "Mental recovery",
    ]
    assert await astrid.suggestions("vaesen item", "ignores", "Force, ment") == ["Force, Mental"]


async def test_the_form_reaches_it_all_and_changes_only_what_was_altered(astrid, gm):
    tab = await gear_tab(astrid)
    form = await astrid.tap(tab, "Add a talent or gear")
    typed = {"effects": "Learning +2, ignore mental conditions", "description": "Reads.\n\nA lot."}
    added = await astrid.submit(form, name="Owl", sort="talent", counts="always", **typed)
    assert "Owl +2 (Talent: Learning; ignores mental conditions; always).\nReads." in added.text

    form = await astrid.tap(tab, "Edit Owl")
    assert shown(form)["effects"] == "+2 Learning, ignores mental conditions"
    await gm.run("vaesen item", name="Owl", bonus=3, description="Hoots.", character="Astrid")
    await fill(
        astrid,
        form,
        counts="Dice on skills when I add them, the rest always",
        effects="+2 Learning",
    )
    (owl,) = (await exported(astrid))["items"]
    assert [owl[k] for k in ("bonus", "description", "always", "ignores")] == [
        3,
        "Hoots.",
        None,
        [],
    ]


async def test_a_hundred_described_items_page_within_discords_limits(astrid):
    item = {"description": "*\n" * 249 + "**", "skills": ITEM_USES, "ignores": ALL_TRAITS}
    items = [item | {"name": f"{n:02}".ljust(60, "*")} for n in range(100)]
    file = (
        "sheet.json",
        json.dumps({"format": 1, "name": "Hoarder", "vaesen": {"items": items}}).encode(),
    )
    await astrid.run("sheet import", file=file)
    tab = await astrid.tap(await astrid.run("sheet show", character="Hoarder"), "Talents and gear")
    assert (await astrid.tap(tab, "Next")).text.count("(Gear") >= 1

    standing = Standing(portable.restore(None, BLANK, {"items": items}), frozenset())
    pages = paginate_blocks(render_entries(ENGLISH, standing, True), 30)
    sizes = [sum(size(block) for block in page if isinstance(block, str)) for page in pages]
    assert max(sizes) <= PAGE_SIZE


def test_a_file_may_have_no_description_but_not_too_long_a_one():
    (item,) = round_trip({"items": [{"name": "Hat", "description": None}]})["items"]
    assert item["description"] == ""
    with refusal("file-bad-value") as caught:
        round_trip({"items": [{"name": "Hat", "description": "x" * 501}]})
    assert caught.value.details["place"] == "vaesen.items.0.description"

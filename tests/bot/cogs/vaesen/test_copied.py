"""Characters as groups copy them from their own documents and from books."""

import pytest

from bot.play.sheets.notes import Aspect
from rules.vaesen.sheet import Item
from tests.bot.cogs.vaesen.test_passages import GEAR, TALENT, read
from tests.bot.cogs.vaesen.test_person import notes, open_form
from tests.support.person import make_whole
from tests.support.screen import fill
from tests.support.vaesen import exported

HEAD = "Archetype: Doctor\nMotivation: Fame\n"


@pytest.mark.parametrize("above", ["", "Gear: Rope\n", "Talents:\nOwl: Awake.\n"])
@pytest.mark.parametrize(
    "title",
    [
        *("Dark secret (GM only): ", "Secret (don't tell the others!): ", "Dark secret [GM]: "),
        *("Dunkles Geheimnis (nur für die SL): ", "Mörk hemlighet (bara SL): ", "Trauma 1: "),
        *("Trauma (how it began): ", "Dark secret #1: ", "Dark secret? ", "Dark secret... "),
        *("Dark secret → ", "My Dark Secret!\n", "DARK SECRET (GM ONLY)\n", "Family secret: "),
        *("Barndomstrauma: ", "Düsteres Geheimnis: "),
    ],
)
def test_a_secret_is_secret_however_its_title_is_written(title, above):
    about, line, _, _ = read(f"{HEAD}{above}{title}I did it\nLogic 4", Aspect.ARCHETYPE)
    assert [text for aspect, text in about.items() if aspect.starts_secret] == ["I did it"]
    assert about["motivation"] == "Fame"
    assert line.stats.values == {"logic": 4}


def test_a_sentence_may_end_with_the_word_trauma():
    text = "Sie überwindet ihr Trauma. Dann reist sie."
    about, _, _, doubts = read(text, Aspect.MOTIVATION)
    assert (about, doubts) == ({"motivation": text}, [])


def test_a_secret_that_is_asked_for_stays_one_without_line_breaks():
    about, _, _, _ = read("Motivation: Fame Dark secret? I did it", Aspect.ARCHETYPE)
    assert about == {"motivation": "Fame", "dark_secret": "I did it"}


@pytest.mark.parametrize(
    "top",
    [
        "Name: Astrid Lind\nPlayer: Alice\nArchetype: Doctor, 30",
        "Astrid Lind\nArchetype: Doctor - 30",
        "**Astrid Lind** – Doctor / 30",
        "Namn: Astrid\nDoctor, 30",
    ],
)
def test_the_names_above_a_character_are_passed_over(top):
    about, _, items, doubts = read(f"{top}\nMotivation: Fame\nMemento: Key", Aspect.ARCHETYPE)
    assert about == {"archetype": "Doctor", "age": "30", "motivation": "Fame", "memento": "Key"}
    assert (items, doubts) == ([], [])


def test_another_name_is_left_out_and_named():
    _, _, items, doubts = read(f"Name: Elsa Berg\n{HEAD}")
    assert (items, doubts) == ([], ["Name: Elsa Berg"])


@pytest.mark.parametrize(("heading", "asked"), [("", TALENT), (f"{HEAD}TALENTS\n", None)])
@pytest.mark.parametrize("joint", [": ", "\n"])
@pytest.mark.parametrize(
    ("text", "use"),
    [
        ("Gain +2 to Vigilance when it is dark.", "vigilance"),
        ("Du får +2 på skräckslag när det är mörkt.", "fear"),
        ("Du erhältst +2 auf Nahkampf, wenn es dunkel ist.", "close_combat"),
    ],
)
def test_dice_in_a_sentence_are_shown_first_and_count_when_named(text, use, joint, heading, asked):
    _, _, items, doubts = read(f"{heading}Night owl{joint}{text}", asked)
    assert items == [Item("Night owl", TALENT, 2, (use,), description=text, always=False)]
    assert doubts


@pytest.mark.parametrize(("heading", "asked"), [("", GEAR), (f"{HEAD}Gear:\n", None)])
def test_gear_keeps_its_count_its_measure_and_its_range(heading, asked):
    rows = "3 candles\n2x Bandages\nRope (10 m)\nGun (Damage 2, Range 0-1, Bonus +2)"
    _, _, items, doubts = read(heading + rows, asked)
    assert [(each.name, each.bonus, each.damage, each.description) for each in items] == [
        ("3 candles", 0, 0, ""),
        ("2x Bandages", 0, 0, ""),
        ("Rope", 0, 0, "10 m"),
        ("Gun", 2, 2, "Range 0-1"),
    ]
    assert not doubts


def test_none_is_no_talent():
    assert read("None", TALENT)[2] == []


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("Gear: Rope, Pistol: Ranged Combat +1, damage 2", {"Rope": 0, "Pistol": 1}),
        ("Gear: Lockpicks: Stealth +2, Rope: Force +1", {"Lockpicks": 2, "Rope": 1}),
        ("Weapons: Knife: Close Combat, damage 1, Rope", {"Knife": 0, "Rope": 0}),
    ],
)
def test_effects_after_a_colon_on_one_line_set_no_skill_and_swallow_no_gear(text, bonuses):
    _, line, items, _ = read(f"Logic 3, {text}")
    assert {each.name: each.bonus for each in items} == bonuses
    assert line.stats.values == {"logic": 3}


@pytest.mark.parametrize(
    ("tab", "button", "key"),
    [("About", "Edit", "motivation"), ("Talents and gear", "Edit as a list", "gear")],
)
async def test_another_field_replaces_a_dark_secret_only_after_save(alice, tab, button, key):
    await make_whole(alice, "Astrid")
    asked = await fill(alice, await open_form(alice, tab, button), **{key: "Secret: letters"})
    assert (await notes(alice))["Dark secret"] == ("She cut the rope.", True)
    await alice.tap(asked, "Save")
    assert (await notes(alice))["Dark secret"] == ("letters", True)


async def test_about_keeps_a_word_that_is_a_heading_and_tells_lines_apart(alice):
    await make_whole(alice, "Astrid")
    form = await open_form(alice, "About", "Edit")
    tab = await fill(alice, form, motivation="Combat", relationships="Birger: friend\nElsa: foe")
    assert "Motivation: Combat\n" in tab.text
    assert "Relationships: Birger: friend · Elsa: foe" in tab.text


async def test_an_items_options_take_all_and_a_dash(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen item", name="Stoic", skills="Force", ignores="physical")
    await alice.run("vaesen item", name="Stoic", skills="-", ignores="all conditions")
    (item,) = (await exported(alice))["items"]
    assert (item["skills"], item["ignores"]) == ([], ["physical", "mental"])

"""Values and casts, as they are typed and pasted."""

import pytest
from hypothesis import given, seed, settings

from bot.cogs.vaesen import passages, stat_blocks, tracks, value_list
from bot.text.words import Language, words_in
from rules.vaesen.npcs import Step
from rules.vaesen.sheet import Item, ItemType
from rules.vaesen.stats import Stats
from tests.support import pasting
from tests.support.checks import refusal

ENGLISH = words_in(Language.ENGLISH)
CLUB = Item("Club", bonus=1, skills=("close_combat",), damage=1)
THUG = Stats({"physique": 4, "close_combat": 2}, {"physical": 2, "mental": 1}, items=(CLUB,))
TRACK = Step("Enraged", 1), Step("Limping", -1), Step("Gone")


def stats(text):
    return value_list.of_entries(
        ENGLISH, passages.read_some(ENGLISH, text, value_list.NOBODY).entries
    ).stats


@pytest.mark.parametrize(
    "line",
    [
        "Precision 3, Close Combat 0",
        "precision=3;close_combat=0;",
        "Praezision: 3 Nahkampf: 0",
        "prazision3,narkamp0",
        "Precision 3 · Close Combat 0",
        "• Precision 3 / Close Combat 0 |",
        "\nPrecision +3\n\nclose-combat 0.",
        "Precision\t3, Close\xa0Combat 0, precision 3",
        "Precision 3 (Närkamp 0)",
        "PRE 3, Close 0",
        "Attributes: Precision 3 Skills: Close Combat 0",
        "Astrid: Precision 3, Close Combat (Physique) 0",
        "Precision 3: Close Combat 0 (PHY)",
        "Precision 3\nPhysique: Close Combat 0",
    ],
)
def test_ways_to_write_a_line_of_values(line):
    assert stats(line) == Stats({"precision": 3, "close_combat": 0})


def test_a_skill_may_be_named_by_its_verb():
    assert stats("Smyga 1, Undersöka 2").values == {"stealth": 1, "investigation": 2}


@pytest.mark.parametrize(
    "line",
    [
        *("", ",", "3", "Logic", "Logic 2.5", "Logic 2,5", "Logic 2 3", "Logic 2/3"),
        *("Logic, Force 2", "Stealth: Force 2", "Toughness", "Logic " + "9" * 5000),
        "Track: Angry +1, Gone, Fear 2",
    ],
    ids=lambda line: line[:20],
)
def test_an_unreadable_line_is_never_guessed_at(line):
    with refusal("values-unreadable"):
        stats(line)


@pytest.mark.parametrize("line", ["Vigilanse 1", "Vigilanse 1 (Logic)", "Fysk 3 (Rörlighet 2)"])
def test_a_misspelt_name_never_becomes_gear(line):
    with refusal("values-unknown"):
        stats(line)


@pytest.mark.parametrize(
    "line",
    [
        "Club (Close Combat +1, damage 1)",
        "Club (+1 Close Combat, 1 damage)",
        "Club +1 (Närkamp; skada: 1)",
        "Weapons: Club [Nahkampf, Bonus 1, Schaden 1]",
    ],
)
def test_ways_to_write_a_weapon(line):
    assert stats(line).items == (CLUB,)


def test_an_effect_that_is_not_understood_is_refused():
    with refusal("effect-unknown"):
        stats("Club (Fencing +1)")
    with refusal("effect-no-number"):
        stats("Club (damage)")


def test_armour_and_talents():
    assert stats(
        "Armour 2, Coat (protection 4, Agility -1)\nTalents: Brave (Fear +1), Rich"
    ).items == (
        Item("Armour", bonus=0, protection=2),
        Item("Coat", bonus=-1, skills=("agility",), protection=4),
        Item("Brave", ItemType.TALENT, 1, ("fear",)),
        Item("Rich", ItemType.TALENT, 0),
    )


def test_a_weapons_range_is_not_taken_for_ranged_combat():
    with refusal("values-range"):
        stats("Knife (Close Combat, damage 1, range 0-1)")


@pytest.mark.parametrize(
    "line",
    [
        "Toughness 2/1",
        "Toughness: Physical 2, Mental 1",
        "Mental toughness 1, Toughness (physical) 2",
        "Fysisk tålighet 2 Geistige Zähigkeit 1",
    ],
)
def test_ways_to_write_toughness(line):
    assert stats(line).toughness == {"physical": 2, "mental": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Enraged +1, Limping -1, Gone",
        "(Enraged +1; Limping −1; Gone 0)",
        "1. **Enraged** (+1)\n2. Limping: –1\n3. Gone",
        "Enraged +1 Limping -1 Gone",
    ],
)
def test_ways_to_write_a_track(text):
    assert tracks.steps(text) == TRACK


def test_a_number_with_no_sign_is_part_of_a_steps_name():
    assert stats("Track: Stage 1, Stage 2 -1").track == (Step("Stage 1"), Step("Stage 2", -1))


PASTED = {
    "Attributes": [("Physique", 4)],
    "Skills": [("Close Combat", 2), ("Club", None, "Close Combat +1, damage 1")],
}


@seed(18)
@settings(max_examples=150)
@given(pasting.pasted(PASTED))
def test_decoration_makes_no_difference(text):
    clean = stats("Physique 4, Close Combat 2, Club (Close Combat +1, damage 1)")
    assert stats(text) == clean
    assert cast(f"Thug x2:\n{text}") == [(("Thug 1", "Thug 2"), clean)]


def cast(text):
    return [(role.names, role.line.stats) for role in stat_blocks.read(ENGLISH, text)]


VALUES = "Physique 4, Close Combat 2, Toughness 2/1, Club (Close Combat +1, damage 1)"


@pytest.mark.parametrize(
    "text",
    [
        f"Thug x2: {VALUES}\nThe Nix: Might 8",
        f"Thug x2: {VALUES}; The Nix: Might 8;",
        f"Thug x2: {VALUES} The Nix: Might 8",
        f"- **Thug ×2:** {VALUES}\r\n- **The Nix**: Might 8",
        f"1. 2x Thug: {VALUES}\n\n2. The Nix: Might: 8",
        f"Thug (2):\n{VALUES.replace(', ', chr(10), 3)}\nThe Nix:\nMight: 8",
        f"## Thug x2\n{VALUES}\n## The Nix\nMight 8",
        "Thug x2: Physique 4\nSkills: Close Combat 2\nToughness: 2/1\n"
        "Club (Close Combat +1; damage: 1)\nThe Nix: Might 8",
    ],
)
def test_ways_to_write_a_cast(text):
    assert cast(text) == [(("Thug 1", "Thug 2"), THUG), (("The Nix",), Stats({"might": 8}))]


@pytest.mark.parametrize(
    "name", ["Max 3", "Mrs. O'Hara", "Åke (the elder)", "Fear-monger", "Gear Master", "Guard 2"]
)
def test_a_name_stays_as_typed(name):
    assert cast(f"{name}: Logic 2") == [((name,), Stats({"logic": 2}))]

"""The reader of pasted values."""

import pytest
from hypothesis import given, seed, settings

from bot.reading import pasted
from rules.errors import Refusal
from tests.support import pasting

READER = pasted.PasteReader("unreadable", prose=("Stunt", "Stunts", "Aspect"))


def read(text):
    return "; ".join(
        " ".join(
            filter(None, [e.name, "/".join(map(str, e.numbers)), e.bracket and f"<{e.bracket}>"])
        )
        for e in READER.entries(text)
    )


@seed(18)
@settings(max_examples=200)
@given(
    pasting.pasted(
        {
            "Attributes": [("Close Combat", 2), ("Präzision", 1), ("Life", "9/12")],
            "Skills": [
                ("Swords", 4, "Close Combat"),
                ("Club", None, "Force +1, damage 1"),
                ("Hide", 3),
            ],
        }
    )
)
def test_decoration_changes_nothing(text):
    assert read(text) == (
        "Close Combat 2; Präzision 1; Life 9/12; Swords 4 <Close Combat>; "
        "Club <Force +1, damage 1>; Hide 3"
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Logic 2. Force 3.", "Logic 2; Force 3"),
        ("Logic: 1. Force: 3.", "Logic 1; Force 3"),
        ("Logic2Force3", "Logic 2; Force 3"),
        ("Logic 2 / Force 3", "Logic 2; Force 3"),
        ("Logic,2\nForce;3", "Logic 2; Force 3"),
        ("Logic\n2\nForce\n3", "Logic 2; Force 3"),
        ("Logic (2) Force [3]", "Logic 2; Force 3"),
        ("a) Logic 2 b) Force 3", "Logic 2; Force 3"),
        ("Logic\tForce\n2\t3", "Logic 2; Force 3"),
        ('{"Logic": 2, "Force": 3}', "Logic 2; Force 3"),
        ("🧠 Logic 2 💪 Force 3", "Logic 2; Force 3"),
        ("## Mind\nLogic 2\nBody:\nForce 3", "Logic 2; Force 3"),
        ("[Attributes] (Logic 2) (Force 3)", "Logic 2; Force 3"),
        ("| Skill | Value | Attribute |\n|---|:-:|---|\n| Bows | 3 | Might |", "Bows 3 <Might>"),
        ("Bows\tMight\t3", "Bows 3 <Might>"),
        ("Bows (Might) 3", "Bows 3 <Might>"),
        ("Lore (old) 3 (Wit)", "Lore (old) 3 <Wit>"),
        ("Konst. 3, Reﬂex 2", "Konst 3; Reflex 2"),
        (
            "K9 3, R2D2 1, 3D-Druck 2, C++ 4, Lesen/Schreiben 1",
            "K9 3; R2D2 1; 3D-Druck 2; C++ 4; Lesen/Schreiben 1",
        ),
        (
            "Enraged +1, Limping -1, Slow –2, Weak − 3, Gone",
            "Enraged 1; Limping -1; Slow -2; Weak -3; Gone",
        ),
        ("Stunt: Feint Aspect: Hot-headed (-)", "Feint; Hot-headed (-)"),
        ("Stunts: - Feint - Parry, Life 12", "Feint; Parry; Life 12"),
        ("Stunts - Feint, Parry", "Feint; Parry"),
        ('Stunts: "Feint", Parry, Lunge', "Feint; Parry; Lunge"),
        ("Stunts Feint Aspect Proud", "Feint; Proud"),
        ("1. Stunt: Feint 2. Aspect: Proud", "Feint; Proud"),
        ('Aspect: 3 years - no regrets, Stunt: The "Look"', '3 years - no regrets; The "Look"'),
        ('Stunt: "Feint". Aspect: Proud 😤', "Feint; Proud 😤"),
        ("Bows* 3, Axe**** 2, **_Hide_** 1, Run____4", "Bows 3; Axe**** 2; Hide 1; Run 4"),
        ("Stunt driving 3 (Wit)", "Stunt driving 3 <Wit>"),
        ("**Gunter** Logic 2", "Gunter; Logic 2"),
    ],
)
def test_what_is_read(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    "place", ["Logic 2.5", "Logic 2,5", "Logic 2 3", "Logic 2d6", "Logic 2 (Force", "Logic 2-3"]
)
def test_a_refusal_names_the_place(place):
    with pytest.raises(Refusal) as refused:
        READER.entries(f"Force 1, {place}, Stealth 2")
    assert refused.value.details == {"typed": place}


def test_labels_start_groups_even_without_line_breaks():
    text = "- **Thug x3**: Skills: Force 4, Club (damage 1) Guard 2: Logic: 2\nThe Nix:"
    groups = [(group.label, [e.name for e in group.entries]) for group in READER.groups(text)]
    assert groups == [("Thug x3", ["Force", "Club"]), ("Guard 2", ["Logic"]), ("The Nix", [])]


def test_rows_end_outside_brackets():
    assert pasted.rows("A: B (c; d); E\r\n\n--\nF") == ["A: B (c; d)", "E", "F"]


def test_an_abbreviation_has_three_letters():
    known = ["Physique", "Precision", "Präzision"]
    assert [pasted.abbreviated(short, known) for short in ("PHY", "Präz.", "Ph")] == [
        ["Physique"],
        ["Präzision"],
        [],
    ]

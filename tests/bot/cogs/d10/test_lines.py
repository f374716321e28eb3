"""Sheets as people type them."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.cogs.d10 import lines
from bot.cogs.d10.entries import Paste
from bot.text.typed import one_line
from rules.d10.life import Life
from rules.d10.sheet import Attribute, Sheet, Skill, Trait, TraitKind
from rules.names import fold
from tests.support import pasting
from tests.support.checks import refusal

GUNTER = Sheet((Attribute("Nahkampf", 2),), (Skill("Einhänder", 4, "Nahkampf"),), life=Life(12, 12))


def typed(text, sheet=None):
    sheet = sheet or Sheet()
    return lines.entered(sheet, lines.read_line(Paste(sheet, "Gunter"), text))


@pytest.mark.parametrize(
    "text",
    [
        "Nahkampf 2, Einhänder 4 (Nahkampf), Leben 12",
        "Einhänder: 4 (nahkampf); Nahkampf=2; LP: 12/12;",
        "Nahkampf2,Einhänder4(Nahkampf),life 12",
        "- Nahkampf +2\r\n- Einhänder (Nahkampf) 4\r\n\r\n• Liv\u00a012",
        "Attribute: Nahkampf 2 Fertigkeiten: Einhänder 4 (Nahkampf) Max life 12",
        "1. Nahkampf 2 2. Einhänder 4 (Nahkampf) 3. Hit points 12",
        "Name: Gunter, Nahkampf (NK) 2, Einhänder 4 (NK), Leben (max) 12",
        "Nahkampf 2, Einhänder 4 (Nahk.), Leben 12 von 12",
        "Nahkampf 2 (Einhänder 4), Max. Leben 12, aktuelles Leben 12",
        "**Nahkampf 2**: Einhänder 4, Lebenspunkte 12",
        "Nahkampf\t2\nFertigkeit\tWert\tAttribut\nEinhänder\t4\tNahkampf\nLP\t12",
        "Nahkampf 2\n  Einhänder 4\nHealth 12",
        "Attribute:\n- Nahkampf 2\n  - Einhänder 4 (Nahkampf)\n- Gesundheit 12/12",
        "- Nahkampf 2   - Einhänder 4 - Leben 12",
        "• Nahkampf 2 ◦ Einhänder 4 • Leben 12",
        "Nahkampf\t2 \tEinhänder\t4 Page 2 Hälsa\t12",
        "Nahkampf 2\n- Einhänder 4\nLeben 12",
        "Gunter Nahkampf 2 Einhänder 4 (Nahkampf) Leben 12",
        "# Gunter\nNahkampf 2\nEinhänder 4 (Nahkampf)\nLeben 12",
        "Nahkampf = 2, Nahkampf 2, Einhänder : 4 ( Nahkampf ), Leben 12 / 12",
    ],
)
def test_one_character_typed_in_many_ways(text):
    assert typed(text) == GUNTER


def test_a_known_skill_needs_no_attribute_and_keeps_its_spelling():
    assert typed("einhaender 5", GUNTER).skills == (Skill("Einhänder", 5, "Nahkampf"),)


def test_wounds_stunts_and_aspects():
    sheet = typed("Leben 9/12, Stunt: Finte, Aspekt: Jähzornig (-)")
    assert sheet.life == Life(12, 9)
    assert sheet.traits == (
        Trait("Finte", TraitKind.STUNT),
        Trait("Jähzornig", TraitKind.ASPECT, disadvantage=True),
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Nahkampf", "d10-unreadable"),
        (" , ", "d10-unreadable"),
        ("12", "d10-unreadable"),
        ("Nahkampf 2,5", "d10-unreadable"),
        ("Nahkampf 2.5", "d10-unreadable"),
        ("Nahkampf 2/3", "d10-unreadable"),
        ("Stunt: Finte Schwimmen 2", "d10-run-together"),
        ("Name: Gunter Schwimmen 2", "d10-run-together"),
        ("Ulf der Starke Nahkampf 2", "d10-title-or-name"),
        ("Gunter der Starke Nahkampf 2", "d10-title-or-name"),
        ("Skills: Bows 3", "d10-skill-needs-attribute"),
        ("Leben 2W6", "d10-unreadable"),
        ("a 1 " * 1500, "too-many-names"),
        ("Leben 0", "out-of-range"),
        ("Nahkampf " + "9" * 5000, "d10-unreadable"),
        ("Nahkampf -2", "out-of-range"),
        ("Nahkampf-2", "out-of-range"),
        ("Nahkampf 31", "out-of-range"),
        ("Leben 13/12", "out-of-range"),
        ("Nahkampf 2, nahkampf 3", "d10-entered-twice"),
        ("Einhänder 4 (Nahkampf)", "d10-attribute-missing"),
        ("x" * 61 + " 2", "name-too-long"),
    ],
    ids=lambda value: value[:30],
)
def test_nothing_is_guessed(text, code):
    with refusal(code):
        typed(text)


NAMES = st.text("ab ,;:()2/-*", min_size=1, max_size=8).map(one_line).filter(fold)


@given(st.lists(NAMES, min_size=3, max_size=3, unique_by=fold), st.booleans())
def test_a_form_sent_back_as_it_was_changes_nothing(names, disadvantage):
    attribute, skill, trait = names
    sheet = Sheet(
        (Attribute(attribute, 2),),
        (Skill(skill, 4, attribute),),
        (Trait(trait, TraitKind.ASPECT, disadvantage),),
        life=Life(12, 5),
    )
    entries = lines.read_form(Paste(sheet), lines.write_form(sheet))
    assert lines.entered(Sheet(life=sheet.life), entries) == sheet


@pytest.mark.parametrize(
    "text",
    [
        "Leben 12 Stunt: Finte Aspekt: Jähzornig (-)",
        "Stunt: Finte Aspekt: Jähzornig (-) Leben 12",
        "Aspekt: Jähzornig (-) Stunt: Finte Max Leben 12",
        "Stunts: • Finte Aspekte: • Jähzornig [–] • Leben 12",
    ],
)
def test_lost_line_breaks_around_stunts(text):
    assert set(typed(text).traits) == set(typed("Stunt: Finte, Aspekt: Jähzornig (-)").traits)
    assert (typed(text).life, typed(text).attributes) == (Life(12, 12), ())


@pytest.mark.parametrize(
    "text",
    [
        "Mut 1 - Witz 2 - Kraft 3",
        "Mut 1   Witz 2   Kraft 3",
        "Mut 1 • Witz 2, Kraft 3",
        "Mut 1\n Witz 2\nKraft 3",
        "Attribute:\n  Mut 1\n  Witz 2\n  Kraft 3",
        "Mut 1\n  Witz 2\n  Kraft 3\n  Leben 9",
    ],
)
def test_layout_alone_makes_no_skill(text):
    assert typed(text).attributes == typed("Mut 1, Witz 2, Kraft 3").attributes


def test_a_skill_may_be_indented_below_an_attribute_that_the_form_showed():
    shown = lines.write_form(GUNTER)
    sent = shown | {"attributes": "Nahkampf 2\n  Raufen 1\nMut 3"}
    assert lines.altered(Paste(GUNTER), shown, sent) == typed("Raufen 1 (Nahkampf), Mut 3", GUNTER)


def test_health_is_an_attribute_where_a_skill_stands_on_it():
    sheet = typed("Health 4", typed("Health 3, Swimming 2 (Health)"))
    assert (sheet.attributes, sheet.life) == ((Attribute("Health", 4),), Life())


@pytest.mark.parametrize(
    "text",
    [
        "Aspekte:\n- Hart, fair\n- Stolz\nLeben 12",
        "Aspekte:\n•\tHart, fair\n•\tStolz, Leben 12",
        "Aspekte: 1. Hart, fair 2. Stolz, Leben 12",
        'Aspekte: "Hart, fair", Stolz, Leben 12',
        "- Aspekte: Stolz, „Hart, fair“\n- Leben 12",
    ],
)
def test_a_comma_is_part_of_an_aspect_in_quotes_or_behind_a_bullet(text):
    assert {trait.name for trait in typed(text).traits} == {"Hart, fair", "Stolz"}
    assert typed(text).life == Life(12, 12)


def test_a_comma_before_a_conjunction_ends_no_aspect():
    sheet = typed("Aspekte: Hart, aber fair (-), stolz")
    assert [trait.name for trait in sheet.traits] == ["Hart, aber fair", "stolz"]


def test_a_stunt_may_hold_numbers():
    sheet = typed("Stunt: Plan 9, Aspekt: Veteran von 1870, Aspekt: 3 Jahre Haft")
    assert [trait.name for trait in sheet.traits] == ["Plan 9", "Veteran von 1870", "3 Jahre Haft"]


def test_abbreviations_name_what_the_sheet_has():
    sheet = typed("NAH 3, Einh. 5, KON 2", GUNTER)
    assert sheet == typed("Nahkampf 3, Einhänder 5, Konstitution 2", GUNTER)
    for text in "NAHKA 4", "Einh..... 4":
        assert typed(text, GUNTER).attributes[1].value == 4
    with refusal("d10-short-for-several"):
        typed("NAH 3", typed("Nahrung 1", GUNTER))


def test_a_skill_replaces_an_attribute_of_its_name_unless_one_stands_on_it():
    sheet = typed("Bows 3 (Strength)", typed("Strength 2, Bows 3"))
    assert (sheet.attributes, len(sheet.skills)) == ((Attribute("Strength", 2),), 1)
    assert typed("Nahkampf 1 (Nahkampf)", GUNTER).attributes == GUNTER.attributes


@seed(18)
@settings(max_examples=200)
@given(
    pasting.pasted(
        {
            "Attribute": [("Nahkampf", 2), ("Starker Wille", 1), ("Konstitution", 3)],
            "Fertigkeiten": [("Einhänder", 4, "Nahkampf"), ("Mut", 1, "Starker Wille")],
            "Werte": [("Leben", "9/12")],
        }
    )
)
def test_a_pasted_sheet_is_the_same_as_a_clean_line(text):
    assert typed(text) == typed(
        "Nahkampf 2, Starker Wille 1, Konstitution 3, Einhänder 4 (Nahkampf), "
        "Mut 1 (Starker Wille), Leben 9/12"
    )


def test_a_form_applies_only_what_was_altered_in_it():
    opened = typed("Stärke 1, Stunt: Finte", GUNTER)
    shown = lines.write_form(opened)
    meanwhile = typed("Nahkampf 5, Stärke 2, Leben 7/20, Reiten 1 (Nahkampf)", opened)
    sent = shown | {"attributes": "Nahkampf 2", "stunts": "Stunts:\n1. **Parade**"}
    assert lines.altered(Paste(meanwhile), shown, sent) == typed(
        "Nahkampf 5, Leben 7/20, Reiten 1 (Nahkampf), Stunt: Parade", GUNTER
    )

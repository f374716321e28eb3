"""One paste that holds a whole character."""

from dataclasses import replace

import pytest

from bot.cogs.vaesen import passages, value_list
from bot.play.sheets.notes import Aspect
from bot.text.words import Language, words_in
from rules.vaesen.sheet import Item, ItemType
from tests.support.checks import refusal
from tests.support.vaesen import BLANK

ENGLISH = words_in(Language.ENGLISH)
TALENT, GEAR = ItemType
OWL = Item("Night owl", TALENT, 2, ("vigilance",), description="Awake, at 3.", always=True)
HOOK = Item("Boat hook", GEAR, 1, ("close_combat",), 2)
ABOUT = {
    "archetype": "Academic",
    "age": "42",
    "motivation": "Find 3 sisters, at any age",
    "trauma": "At age 12, I drowned",
    "dark_secret": "I owe 500 crowns, and more",
    "memento": "A key",
}
ROWS = [
    ("Archetype", "Academic"),
    ("Age", "42"),
    ("Motivation", ABOUT["motivation"]),
    ("Trauma", ABOUT["trauma"]),
    ("Dark secret", ABOUT["dark_secret"]),
    ("Memento", "A key"),
]
REST = [
    "Physique 2, Logic 5, Learning 4",
    "Resources 4",
    "Talents: Night owl (+2 Vigilance, always): Awake, at 3.",
    "Gear: Boat hook (Close Combat +1, damage 2), Rope",
]


def read(text, asked=None):
    paste = passages.read(ENGLISH, text, BLANK, asked)
    line = value_list.of_entries(ENGLISH, paste.entries, BLANK)
    doubts = paste.doubts + line.doubts
    items = [*paste.items, *line.stats.items]
    return paste.about, line, items, doubts.unsure + doubts.left_out


@pytest.mark.parametrize("asked", [None, Aspect.ARCHETYPE, Aspect.TRAUMA, TALENT])
@pytest.mark.parametrize("values_first", [False, True])
@pytest.mark.parametrize(
    ("row", "end"),
    [
        *((row, "\n") for row in ("{}: {}", "{} {}", "- **{}:** {}", "**{}** {}", "{}\t{}")),
        *((row, "\n") for row in ("| {} | {} |", "## {}\n{}\n", "{} – {}")),
        *(("{}: {}", end) for end in (" ", ", ", "; ", "\r\n")),
        ("{} {}", ", "),
        ("**{}:** {}", " "),
    ],
)
def test_a_whole_character_however_it_is_laid_out(row, end, values_first, asked):
    rows = [row.format(*each) for each in ROWS]
    text = end.join([*REST[:2], *rows, *REST[2:]] if values_first else [*rows, *REST])
    about, line, items, doubts = read(text, asked)
    assert about == ABOUT
    assert line.stats.values == {"physique": 2, "logic": 5, "learning": 4}
    assert [(each.title, each.value) for each in line.counters] == [("Resources", 4)]
    assert sorted(items, key=repr) == [HOOK, OWL, Item("Rope", bonus=0)]
    assert not doubts


@pytest.mark.parametrize(
    "text",
    [
        "Archetype: Academic, Age 42",
        "Archetype Academic Age 42",
        "archetype academic, age 42",
        "1. Archetype: Academic 2. Age: 42",
        "Arketyp: Academic\nÅlder: 42",
        "Alter 42; Archetyp = Academic.",
        "Astrid\nArchetype: Academic (42)",
    ],
)
def test_an_archetype_and_an_age(text):
    about, line, _, doubts = read(text)
    assert (about["archetype"].title(), about["age"]) == ("Academic", "42")
    assert (line, doubts) == (value_list.Line(), [])


@pytest.mark.parametrize(
    ("text", "archetype", "age"),
    [
        ("Academic, 42", "Academic", "42"),
        ("Academic\n42", "Academic", "42"),
        ("Academic, age 42", "Academic", "42"),
        ("42, Doctor, retired", "Doctor, retired", "42"),
        ("Präst 61 år", "Präst", "61 år"),
        ("Hunter, Age: old", "Hunter", "old"),
        ("42", None, "42"),
        ("Hunter", "Hunter", None),
    ],
)
def test_the_first_field_needs_no_labels(text, archetype, age):
    about, _, items, doubts = read(text, Aspect.ARCHETYPE)
    assert (about.get("archetype"), about.get("age"), items, doubts) == (archetype, age, [], [])


@pytest.mark.parametrize("asked", [Aspect.MOTIVATION, Aspect.DARK_SECRET])
@pytest.mark.parametrize(
    "text",
    [
        "Age has made me bitter.",
        "To overcome my trauma: the fire, Age 12, Logic 4 -",
        "Ich will das Trauma meiner Mutter verstehen, im Alter von 12.",
        "Force 9 winds took him.\n\n- Memento of that night: none\nSkills are no help",
    ],
)
def test_prose_in_its_own_field_stays_whole(text, asked):
    assert read(text, asked) == ({asked: text}, value_list.Line(), [], [])


@pytest.mark.parametrize(
    "text",
    [
        "Motivation: Revenge\nDark secert: Zq",
        "Motivation: Revenge Truama: Zq",
        "Motivation: Revenge\nMy dark secret: Zq",
        "Motivation: Revenge\nSecret: Zq",
        "Motivation: Revenge\nDark secret killed Zq",
        "Motivation: Revenge Dark secret killed Zq",
        "Motivation: Revenge, trauma: Zq",
        "Motivation: Revenge\nTrauma (secret): Zq",
        "Gear: Rope Dark secret: Zq",
        "Talents: Owl **Trauma:** Zq (+1 Fear) - at night",
        "Gear: Rope\ndark secret killed Zq",
        "Talents:\nOwl: Awake. Dark secret: Zq",
        "Trauma: Fire\nIt took Zq, my sister.",
    ],
)
def test_a_secret_never_runs_into_what_is_public(text):
    about, line, items, _ = read(text)
    secrets = [about.pop(aspect, "") for aspect in (Aspect.TRAUMA, Aspect.DARK_SECRET)]
    assert "Zq" in str(secrets)
    assert "Zq" not in str([about, line, items])


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Trauma: The fire, Age 12", None),
        ("Trauma: A wolf. Weapons: useless against it", None),
        ("Relationships: Birger, Age 50", None),
        ("Motivation: To reach Logic 5", None),
        ("Motivation Das Trauma meiner Mutter", None),
        ("Motivation: Revenge Trauma the fire", None),
        ("Gear: Rope\nPlayer: Alice", None),
        ("I lie about it.\nAge: 60", Aspect.DARK_SECRET),
        ("Owl: gives +2 at night", TALENT),
        ("Cloak, grey", GEAR),
    ],
)
def test_what_could_be_read_in_two_ways_is_in_doubt(text, asked):
    assert read(text, asked)[3]


def test_relationships_and_a_memento_stay_whole_in_their_field():
    ties, key = "Birger: a friend, Age 50\nElsa (+1 Fear)", "Key (+1 Stealth)"
    about, *_ = read(f"Relationships: {ties}\nMemento: {key}", Aspect.RELATIONSHIPS)
    assert about == {"relationships": ties, "memento": key}


@pytest.mark.parametrize("bullet", "-•")
def test_a_list_that_has_lost_its_lines(bullet):
    text = "Talents: - Brave - Owl: Awake - Rich - Quick (+1 Agility) - Calm".replace("-", bullet)
    described = {item.name: item.description for item in read(text)[2]}
    assert described == {"Brave": "", "Owl": "Awake", "Rich": "", "Quick": "", "Calm": ""}


def test_two_ages_are_refused():
    with refusal("values-twice"):
        read("Age: 42\nAlter: 24")


@pytest.mark.parametrize(
    "line",
    [
        "Night owl (+2 Vigilance, always): Awake, at 3.",
        "- **Night owl** (Vigilance +2; alltid) – Awake, at 3.",
        "Night owl +2 (Vigilance, always) Awake, at 3.",
        "Night owl: +2 Vigilance, always. Awake, at 3.",
        "1. Night owl +2 Vigilance, always - Awake, at 3.",
        "Night owl - Awake, at 3. +2 Vigilance, always",
        "**Night owl** Awake, at 3. (+2 Vigilance, always)",
    ],
)
def test_ways_to_write_a_described_talent(line):
    assert read(line, TALENT)[2:] == ([OWL], [])


def test_a_list_takes_names_that_look_like_something_else():
    lines = "Trauma kit\nColt 1851\nRope (10 m)\nCandles (3)\nChalk, Ink\nAttack dog: Always hungry"
    plain = Item("", bonus=0)
    named = {"Trauma kit": "", "Colt 1851": "", "Rope": "10 m", "Candles": "3", "Chalk": ""}
    named |= {"Ink": "", "Attack dog": "Always hungry"}
    expected = [replace(plain, name=name, description=text) for name, text in named.items()]
    assert read(lines, GEAR)[2:] == (expected, [])


def test_a_misspelt_effect_never_becomes_a_description():
    with refusal("effect-unknown"):
        read("Night owl (+2 Vigilanse)", TALENT)

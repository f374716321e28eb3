"""Sheets as chats, PDFs, documents and spreadsheets hand them over."""

import pytest

from bot.cogs.d10 import entries
from bot.cogs.vaesen import passages, stat_blocks, value_list
from bot.text.words import Language, words_in
from rules.d10.sheet import Sheet
from rules.errors import Refusal

WORDS = words_in(Language.ENGLISH)


def d10(text):
    return entries.read(entries.Paste(Sheet()), text)


def vaesen(text):
    return value_list.of_entries(WORDS, passages.read_some(WORDS, text, value_list.NOBODY).entries)


def cast(text):
    return [(role.names, role.line) for role in stat_blocks.read(WORDS, text)]


@pytest.mark.parametrize("read", [d10, vaesen])
@pytest.mark.parametrize("line_break", ["\n", " "])
@pytest.mark.parametrize(
    "text",
    [
        "Physique 3 and Agility 2",
        "Physique 3, och Agility 2",
        "o Physique 3\no\tAgility 2",
        "a. Physique 3\nb. Agility 2",
        "I. Physique 3\nII. Agility 2",
        "i) Physique 3\nii) Agility 2",
        "Phy-\nsique 3\nPage 1 of 2\nAgility 2",
        "Physique 3\nPage 2\nAgility 2\nSeite 3/4",
        "| Name | Wert |\n|---|:-:|\n| Physique | 3 |\n| Agility | 2 |",
        "| Physique | Agility |\n| --- | --- |\n| 3 | 2 |",
        "|Stats|Value|\n|-|-|\n|Physique|3|\n\n|Name|Value|Level|\n|-|-|-|\n|Agility|2| |",
        "Alice — Today at 9:03 PM\nPhysique 3\nAgility 2 (edited)",
        "Alice — 24.12.2026 21:03\nPhysique 3\nAgility 2",
        "[21:03] Alice: Physique 3\nAgility 2",
        "<:arm:123456789012345678> Physique 3\n:runner: Agility 2",
        "Physique ~~2~~ 3\n~~Force 1~~\nAgility 2",
    ],
)
def test_clutter_is_no_part_of_a_name(read, text, line_break):
    assert read(text.replace("\n", line_break)) == read("Physique 3, Agility 2")


@pytest.mark.parametrize("name", ["Hieb- und Stichwaffen", "Sword and Board", "Plan B"])
def test_a_name_that_looks_like_clutter_is_kept(name):
    assert [each.name for each in d10(f"{name} 3")] == [name]


def test_a_skill_that_was_left_blank_is_no_gear():
    assert vaesen("Force (Physique) –\nStealth (PRE):\nAgility 2") == vaesen("Agility 2")


def test_capital_is_a_counter():
    assert [(c.title, c.value) for c in vaesen("Kapital 2").counters] == [("Kapital", 2)]


@pytest.mark.parametrize(
    ("read", "text", "place"),
    [
        (vaesen, "Equipment: Rope\nBackground: I lied", "Background"),
        (vaesen, "Equipment: Rope, Candles 3", "Candles 3"),
        (d10, "Stunts: Finte\nAusrüstung: Schwert, Schild", "Ausrüstung: Schwert"),
        (cast, "Olof\nAn old priest\nPhysique 2", "Olof"),
        (vaesen, "Körper 4", "Körper"),
        (cast, "Thug: KROPP 4", "KROPP"),
        (cast, "Thug\nGear:\nClub\nRope\nPhysique 3", "Rope"),
        (cast, "Thug: Gear: Knife Priest: Logic 4", "Knife Priest"),
        (cast, "Thug: Gear: Knife, club Old Priest: Logic 4", "club Old Priest"),
    ],
)
def test_what_has_no_place_is_refused_by_name(read, text, place):
    with pytest.raises(Refusal) as caught:
        read(text)
    assert place in caught.value.details["typed"]


@pytest.mark.parametrize(
    "text",
    [
        "Thug – Physique 3, Gear: Club, Rope\nPriest - Logic 4",
        "**Thug** Physique 3, Gear: Club, Rope\n**Priest** Logic 4",
        "Thug\tPhysique 3\tGear: Club, Rope\nPriest\tLogic 4",
        "NPCs:\nThug: Physique 3\nEquipment:\n- Club\n- Rope\nPriest: Logic 4",
        "# Cast\n## Thug\nGear\n• Club\n• Rope\nPhysique 3\n## Priest\nLogic 4",
        "Name\tPhysique\tLogic\tGear\nThug\t3\t\tClub, Rope\nPriest\t\t4",
        "\tPHY\tLOG\tGear\nThug\t3\t–\tClub, Rope\nPriest\t–\t4\t–",
        "|Name|Physique|Logic|Gear|\n|-|-|-|-|\n| Thug | 3 | | Club, Rope |\n| Priest | | 4 | |",
        "|Name|Physique|Logic|Gear| |-|-|-|-| | Thug | 3 | | Club, Rope | | Priest | | 4 | |",
        "|Name|Values|\n|-|-|\n| Thug | Physique 3, Gear: Club, Rope |\n| Priest | Logic 4 |",
        "Thug\n|Stats|Value|\n|-|-|\n|Physique|3|\nGear: Club, Rope\n|Name|Logic|\n|Priest|4|",
        "Name: Thug\nPhysique 3\nGear: Club, Rope\nName\tPriest\nLogic\t4",
        "Thug: Physique 3\nGear:\nClub\nRope\nPriest: Logic 4",
        "Thug\nPhysique 3\nGear:\nClub\nRope\n\nPriest\nLogic 4",
        "Thug\nPhysique 3\nGear:\n\nClub\nRope\n**Priest**\nLogic 4",
        "Thug\nPhysique 3\nGear:\n- Club\n- Rope\nPriest\nLogic 4",
    ],
)
def test_a_cast_is_read_however_it_is_laid_out(text):
    assert cast(text) == cast("Thug: Physique 3, Gear: Club, Rope; Priest: Logic 4")


def test_a_track_may_be_a_list_and_values_may_stand_below_their_names():
    text = "Troll\nMight\tMagic\tFear\n9\t7\t2\nTrack:\n☐ Angry +1\n☐ Gone"
    assert cast(text) == cast("Troll: Might 9, Magic 7, Fear 2, Track (Angry +1, Gone)")

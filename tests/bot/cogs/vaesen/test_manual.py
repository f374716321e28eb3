"""The files and lines that the manual shows for Vaesen are ones that the bot reads."""

import re
from pathlib import Path

from bot.cogs.vaesen import injury_file, passages, stat_blocks, value_list
from bot.reading.doubts import Doubts
from bot.text.words import Language, words_in

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = "".join(page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("vaesen*.md")))
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")
ENGLISH = words_in(Language.ENGLISH)


def examples(language, text=MANUAL):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_injury_tables():
    physical, mental = injury_file.read_text(examples("csv", FORMATS)[0], None).tables
    assert [entry.mark for entry in physical.entries] == ["defect", "insight"]
    assert [entry.name for entry in mental.entries] == ["Jumpy", "Clear sight"]


def test_the_cast():
    thugs, nix = stat_blocks.read(ENGLISH, examples("cast")[0])
    assert (len(thugs.names), nix.line.stats.fear) == (3, (2, 1))


def test_the_ways_to_write_a_value():
    table = FORMATS.partition("| Write | For |")[2].partition("\n\n")[0]
    written = set(re.findall("`(.*?)`", table)) - {"Bullets 3/6"}
    assert len(written) > 15
    for each in written:
        line = value_list.of_entries(
            ENGLISH, passages.read_some(ENGLISH, each, value_list.NOBODY).entries
        )
        assert line != value_list.Line()
        assert line.doubts == Doubts(), each


def test_the_whole_character():
    paste = passages.read(ENGLISH, examples("character")[0], value_list.NOBODY)
    line = value_list.of_entries(ENGLISH, paste.entries)
    assert list(paste.about) == ["archetype", "age", "motivation", "dark_secret"]
    assert [it.name for it in (*paste.items, *line.stats.items)] == [
        "Night owl",
        "Boat hook",
        "Lantern",
    ]
    assert paste.doubts + line.doubts == Doubts()

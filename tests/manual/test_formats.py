"""The bot reads the files and pastes that docs/formats.md shows."""

import json
import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def examples(heading, language="json"):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


def upload(document):
    return "example.json", json.dumps(document).encode()


def downloaded(seen):
    (content,) = seen.files.values()
    return json.loads(content)


async def test_the_character_is_exported_as_it_was_imported(alice):
    character = json.loads(examples("A character")[0])
    await alice.run("sheet import", file=upload(character))
    assert downloaded(await alice.run("sheet export")) == character


@pytest.mark.parametrize("place", [1, 2])
async def test_an_npc_is_exported_as_it_was_imported(gm, place):
    part = json.loads(examples("A character")[place])
    await gm.run(
        "sheet import", file=upload({"format": 1, "name": "Olof", "npc": True, "vaesen": part})
    )
    exported = downloaded(await gm.run("sheet export", character="Olof"))
    assert part.items() <= exported["vaesen"].items()


async def test_the_headquarters_is_imported(gm):
    (example,) = examples("A headquarters")
    assert "The Mill" in (await gm.run("sheet import", file=upload(json.loads(example)))).text


async def test_the_d10_values_are_stored(alice):
    table = PAGE.partition("| Type | For |")[2].partition("\n\n")[0]
    await alice.run("sheet create", name="Astrid")
    for cell in re.findall(r"^\| (`.*?`) \|", table, re.MULTILINE):
        for typed in re.findall("`(.*?)`", cell):
            await alice.run("d10 set", values=typed)

    sheet = downloaded(await alice.run("sheet export"))["d10"]
    assert (list(sheet["skills"]), sheet["life"]) == (["Einhänder", "Raufen"], 9)
    assert {name: trait["disadvantage"] for name, trait in sheet["traits"].items()} == {
        "Finte": False,
        "Parade": False,
        "Jähzornig": True,
        "Adlig": False,
        "Einäugig": True,
    }

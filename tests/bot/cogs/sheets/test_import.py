import contextlib
import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cogs.sheets import files
from bot.cogs.vaesen.feature import VAESEN
from bot.text.words import Language, words_in
from bot.wire.caller import Caller
from rules.errors import Refusal
from tests.bot.cogs.sheets.samples import OWN, actor, creature, file
from tests.support.checks import assert_refused, nothing_changes
from tests.support.conflicts import duel
from tests.support.logbook import only_file


async def upload(person, document, **options):
    return await person.run("sheet import", file=file(document), **options)


async def sheet(person, **options):
    return json.loads(only_file(await person.run("sheet export", **options)))


def fullest():
    names = [f"{'*' * 57}{number:03}" for number in range(100)]
    document = copy.deepcopy(OWN) | {"name": "_" * 60}
    document["vaesen"] |= {
        "items": [{"name": name, "bonus": 1, "skills": ["force"]} for name in names],
        "injuries": [{"name": name, "effect": "~" * 500} for name in names],
    }
    document["d10"] |= {
        "attributes": dict.fromkeys(names, 3),
        "skills": {name: {"value": 2, "attribute": name} for name in names},
        "statuses": {name: [name] for name in names},
        "traits": {name: {"kind": "aspect"} for name in names},
    }
    document["tarot"] |= {"weapon": 2, "skills": {name: {"value": 3} for name in names}}
    return document | {"macros": dict.fromkeys(names, "2d6+1")}


async def test_the_published_example_comes_in_whole(alice):
    report = await upload(alice, OWN)
    assert report.private
    for phrase in "Åsa was imported", "Close Combat 2", "Einhänder", "Nothing was left out":
        assert phrase in report.text
    assert [seen.private for seen in report.followups] == [False]
    back = await sheet(alice)
    for game in "vaesen", "d10", "tarot":
        assert OWN[game].items() <= back[game].items()


async def test_the_fullest_sheet_survives_the_trip_to_another_server_and_can_be_shown(stage, alice):
    await upload(alice, fullest())
    first = await sheet(alice)
    assert len(first["vaesen"]["items"]) == len(first["d10"]["skills"]) == 100
    abroad = stage.join(alice.user, stage.env.create_guild("Abroad").create_text_channel("table"))
    await upload(abroad, first)
    assert await sheet(abroad) == first
    shown = await abroad.run("sheet show")
    assert "Next" in shown.buttons
    assert not (await abroad.tap(shown, "Show the table")).private


async def test_how_the_file_was_saved_makes_no_difference(alice):
    await upload(alice, OWN)
    expected, text = await sheet(alice), file(OWN)[1].decode()
    for saved in (
        file(text, "utf-8-sig"),
        file(text, "utf-16"),
        file("\ufeff" + text, "utf-16-be"),
        file(text, "cp1252"),
        file(text.replace("\n", "\r\n")),
        file(re.sub(r": (\d+)", r': "\1"', text)),
    ):
        await alice.run("sheet delete")
        await alice.run("sheet import", file=saved)
        assert await sheet(alice) == expected


@pytest.mark.parametrize("text", ["Agility −1", "Å", "…", "🎲", "Größe ×2 → 4", "Привет"])
async def test_an_export_comes_back_letter_for_letter(alice, text):
    await alice.run("sheet create", name="Astrid")
    await alice.run("note set", title="A", text=text)
    exported = only_file(await alice.run("sheet export"))
    await alice.run("sheet import", file=("astrid.json", exported), name="Twin")
    assert (await sheet(alice, character="Twin"))["notes"]["A"]["text"] == text


async def test_a_wrong_file_is_refused_with_the_cause_and_changes_nothing(stage, alice):
    await upload(alice, OWN)
    too_many = actor(items=[{"name": "Rope", "type": "gear"}] * 101)
    async with nothing_changes(stage):
        for document, cause in (
            ("", "line 1, column 1"),
            ('{"format": 1,\n "name": }', "line 2, column 10"),
            ("[1, 2]", "not a character"),
            ("1" * 5000, "not a character"),
            ('{"format": 1, "name": "A", "name": "B"}', "name twice"),
            (" " * 2**21 + "{}", "2 MiB"),
            ("[" * 51 + "]" * 51, "50 levels"),
            ("[" * 100_000, "50 levels"),
            ({"format": 1, "events": []}, "a log"),
            (OWN | {"format": 2}, "newer format"),
            (OWN | {"name": " "}, "no name"),
            (OWN | {"name": "x" * 61}, "Shorten it to 60"),
            (OWN | {"npc": True}, "Only a GM"),
            (OWN | {"tarot": {"damage": 6}}, "tarot.damage"),
            (OWN | {"vaesen": {"items": [{"name": "x"}] * 101}}, "more than 100"),
            ('{"format": 1, "name": "\\ud800"}', "name"),
            (actor(type="vehicle"), "type vehicle"),
            (actor(system={"attribute": {"logic": {"value": "x"}}}), "system.attribute.logic"),
            (too_many, "more than 100"),
        ):
            assert_refused(await upload(alice, document), cause)
        assert_refused(
            await alice.run("sheet import", file=("a.png", b"\x89PNG\0\0")), "not valid JSON"
        )


async def test_keys_that_no_game_reads_are_named(alice):
    report = await upload(alice, {"format": 1, "name": "A", "dnd": {}, "vaesen": {"skils": {}}})
    assert "Keys that I do not know: dnd, vaesen.skils" in report.text


async def test_it_asks_before_it_overwrites_and_that_can_be_undone(stage, alice):
    await alice.run("sheet create", name="åsa")
    await alice.run("vaesen set", values="Logic 5")
    before = await sheet(alice)
    question = await upload(alice, OWN)
    assert question.private
    assert list(question.buttons) == ["Replace", "Keep both", "Cancel"]
    assert (await alice.tap(question, "Cancel")).dismissed
    assert await sheet(alice) == before

    question = (await upload(alice, OWN)).snapshot()
    await stage.restart()
    assert "replaced" in (await alice.tap(question, "Replace")).text
    assert (await sheet(alice))["vaesen"]["attributes"] == {"physique": 3}
    assert_refused(await alice.tap(question, "Keep both"), "no longer waiting")
    await alice.run("undo")
    assert await sheet(alice) == before


async def test_replacing_keeps_a_part_that_the_file_lacks_and_names_what_goes(alice):
    await upload(alice, {"format": 1, "name": "Åsa", "macros": {"Axe": "2d6"}})
    exported = await sheet(alice)
    await alice.run("macro save", name="Bow", expression="1d8")
    report = await alice.tap(await upload(alice, OWN), "Replace")
    assert "does not have them: macros." in report.text
    assert list((await sheet(alice))["macros"]) == ["Axe", "Bow"]

    question = await upload(alice, exported | {"vaesen": OWN["vaesen"]})
    assert "whole sheet" in question.text
    report = await alice.tap(question, "Replace")
    assert "No longer on the sheet: d10 values" in report.text
    assert "Bow. /undo" in report.text


async def test_someone_elses_character_can_only_be_kept(stage, alice, bob):
    await upload(alice, OWN)
    question = await upload(bob, OWN)
    assert list(question.buttons) == ["Keep both", "Cancel"]
    keep = question.buttons["Keep both"]["custom_id"]
    hers = await alice.run("sheet show")
    async with nothing_changes(stage):
        assert_refused(await bob.use(question, keep.replace("keep-both", "replace")), "not your")
        assert_refused(await alice.use(hers, keep), "no longer waiting")
    await bob.tap(question, "Keep both")
    assert await sheet(bob) == await sheet(alice) | {"name": "Åsa (2)"}


async def test_an_npcs_file_never_lands_on_a_public_sheet(gm, alice):
    await upload(alice, OWN, name="Troll")
    question = await upload(gm, OWN, name="Troll", npc=True)
    forged = question.buttons["Keep both"]["custom_id"].replace("keep-both", "replace")
    assert_refused(await gm.use(question, forged), "is an NPC")
    assert (await gm.tap(question, "Keep both")).followups == []


async def test_a_character_in_a_conflict_is_not_replaced(stage, alice, bob):
    await duel(alice, bob)
    question = await upload(alice, OWN, name="Piotr")
    async with nothing_changes(stage):
        assert_refused(await alice.tap(question, "Replace"), "in a conflict")


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@settings(max_examples=300)
@given(
    st.sampled_from([(make, path) for make in (actor, creature) for path in places(make())]),
    st.sampled_from([None, True, -1, 1e400, 2.5, "", "x", "\ud800", [], [[]], {}, {"value": {}}]),
)
def test_a_damaged_actor_is_read_or_refused(place, value):
    make, path = place
    parent = document = make()
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = value
    with contextlib.suppress(Refusal):
        upload, _ = files.read_upload(
            json.dumps(document), words_in(Language.ENGLISH), [VAESEN.section.file_hooks]
        )
        assert "Drowned" not in str(upload.parts)


async def test_a_file_is_checked_before_the_database_is_held(stage, alice, monkeypatch):
    actions, change = [], Caller.change

    async def noted(self, action, *args):
        actions.append(action)
        return await change(self, action, *args)

    monkeypatch.setattr(Caller, "change", noted)
    assert_refused(await upload(alice, OWN | {"macros": {"Axe": "d"}}), "macros.Axe")
    assert actions == []
    await upload(alice, OWN)
    assert len(actions) == 1


async def test_the_answer_counts_the_notes_and_counters_that_came(alice):
    notes, counters = {"A": {"text": "a"}, "B": {"text": "b"}}, {"Experience": {"value": 4}}
    answer = await upload(alice, {"format": 1, "name": "N", "notes": notes, "counters": counters})
    assert "Notes: 2" in answer.text
    assert "Counters: 1" in answer.text
    assert "gear" not in answer.text

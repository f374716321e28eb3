"""Making and changing characters leaves the channel to the story."""

import pytest

from tests.support.checks import logged
from tests.support.logbook import thread
from tests.support.vaesen import create

KEPT = [
    ("counter set", {"name": "Bullets", "value": 4, "maximum": 6}),
    ("note set", {"title": "Motivation", "text": "To find her brother."}),
    ("note set", {"title": "Dark secret", "text": "She set the fire.", "secret": True}),
    ("macro save", {"name": "Luck", "expression": "2d6"}),
]
STEPS = {
    "vaesen": [
        ("vaesen set", {"values": "Physique 2, Precision 3, Logic 4, Empathy 3"}),
        ("vaesen set", {"values": "Stealth 2, Investigation 3, Resources 4"}),
        ("vaesen item", {"name": "Revolver", "bonus": 2, "skills": "Ranged Combat", "damage": 2}),
        ("vaesen item", {"name": "Bookworm", "bonus": 2, "skills": "Learning", "kind": "talent"}),
    ],
    "d10": [
        ("d10 set", {"values": "Strength 2, Constitution 3, Life 12"}),
        ("d10 attribute", {"name": "Speed", "value": 3}),
        ("d10 skill", {"name": "Swords", "value": 4, "attribute": "Strength"}),
        ("d10 stunt", {"name": "Riposte"}),
        ("d10 aspect", {"name": "Vain", "disadvantage": True}),
    ],
    "tarot": [
        ("tarot skill", {"name": "Fencing", "value": 2, "knowledge": 1}),
        ("tarot skill", {"name": "Riding", "value": 1}),
        ("tarot equip", {"weapon": 1, "armour": 1}),
    ],
}


async def make(person, game):
    await person.run("sheet create", name="Astrid")
    for command, options in STEPS[game] + KEPT:
        assert (await person.run(command, **options)).private


def said(stage, since=0):
    return [message.text for message in stage.messages()[since:]]


async def start(stage, gm):
    await gm.run("session start")
    return len(stage.messages())


@pytest.mark.parametrize("game", STEPS)
@pytest.mark.parametrize("late", [False, True])
async def test_a_whole_character_leaves_one_public_message(stage, gm, alice, game, late):
    since = await start(stage, gm) if late else 0
    await stage.env.advance_time(60)
    await make(alice, game)

    [only] = said(stage, since)
    assert "Astrid joins the story" in only
    entries = [row for row in await logged(stage) if row.character_name == "Astrid"]
    assert len(entries) == 1 + len(STEPS[game] + KEPT)


@pytest.mark.parametrize(
    ("game", "command", "options", "line"),
    [
        ("vaesen", "vaesen set", {"values": "Logic 5, Force 1"}, "Logic 4 → 5, Force 1"),
        ("vaesen", "vaesen item", {"name": "Bookworm", "bonus": 3}, "Bookworm (Talent) +2 → +3"),
        ("vaesen", "counter add", {"name": "Bullets", "amount": -1}, "Bullets 4/6 → 3/6"),
        ("d10", "d10 attribute", {"name": "Speed", "value": 4}, "Speed 3 → 4"),
        ("d10", "d10 remove", {"name": "Swords"}, "Swords (Strength) 4"),
        ("tarot", "tarot skill", {"name": "Riding", "value": 2}, "Riding 1 → 2"),
        ("tarot", "tarot equip", {"weapon": 2}, "Weapon 1 → 2"),
    ],
)
async def test_in_a_game_session_a_number_is_told_in_a_line(
    stage, gm, alice, game, command, options, line
):
    await make(alice, game)
    since = await start(stage, gm)

    assert (await alice.run(command, **options)).private
    [told] = said(stage, since)
    assert sorted(told.removeprefix("Astrid · ").split(", ")) == sorted(line.split(", "))
    assert (await alice.run("undo")).private
    assert (await alice.run("redo")).private
    assert said(stage, since)[2:] == [told]

    await gm.run("session end")
    since = len(stage.messages())
    await alice.run("undo")
    assert said(stage, since) == []


async def test_secrets_npcs_and_words_are_never_told(stage, gm, alice):
    await make(alice, "vaesen")
    await gm.run("sheet create", name="Troll", npc=True)
    since = await start(stage, gm)
    await gm.run("dice", expression="d6", character="Troll", private=True)

    await gm.run("vaesen set", values="Physique 5", character="Troll")
    await gm.run("counter set", name="Hunger", value=2, character="Troll")
    await gm.run("counter set", name="Doom", value=2, table=True, secret=True)
    await alice.run("counter set", name="Guilt", value=1, secret=True)
    await alice.run("counter add", name="Guilt", amount=1)
    await alice.run("counter delete", name="Guilt")
    await alice.run("counter set", name="Bullets", value=1, secret=True)
    await alice.run("note set", title="Motivation", text="Revenge")
    await alice.run("macro save", name="Luck", expression="3d6")
    await alice.run("vaesen set", values="Logic 4")

    assert said(stage, since) == []


async def test_a_latecomer_is_told_of_once_they_overwrite_or_play(stage, gm, alice):
    await start(stage, gm)
    await stage.env.advance_time(60)
    await make(alice, "tarot")
    await alice.run("tarot skill", name="Riding", value=3)
    assert said(stage)[-1] == "Astrid · Riding 1 → 3"

    await alice.run("dice", expression="d6")
    await alice.run("tarot skill", name="Sailing", value=2)
    assert said(stage)[-1] == "Astrid · Sailing 2"


async def test_forms_taps_and_files_are_told_like_commands(stage, gm, alice):
    await make(alice, "vaesen")
    [file] = (await alice.run("sheet export")).files.values()
    since = await start(stage, gm)

    sheet = await alice.run("sheet show")
    await alice.submit(await alice.tap(sheet, "Edit values"), physique="Physique 5")
    await alice.tap(await alice.run("counter add", name="Bullets", amount=0), "+")
    asked = await alice.run("sheet import", file=("astrid.json", file))
    await alice.tap(asked, "Replace")

    assert said(stage, since) == [
        "Astrid · Physique 2 → 5",
        "Astrid · Bullets 4/6 → 5/6",
        "Astrid · Physique 5 → 2, Bullets 5/6 → 4/6",
    ]


async def test_many_changes_are_still_one_short_line(stage, gm, alice):
    await make(alice, "d10")
    since = await start(stage, gm)
    await alice.run("d10 set", values=", ".join(f"Craft{c} 2 (Speed)" for c in "abcdefghijklmnop"))

    [told] = said(stage, since)
    assert told.endswith(" more")
    assert len(told) < 200


async def test_a_clue_and_a_countdown_reach_the_table_with_a_tap(stage, gm, alice):
    clue = await gm.run("note set", title="Clue", text="Wax on the floor.", table=True)
    clock = await gm.run("counter set", name="Dawn", value=3, table=True)
    assert said(stage) == []

    await gm.tap(clue, "Show the table")
    await gm.tap(clock, "Show the table")
    shown, counter = stage.messages()
    assert "Wax on the floor." in shown.text
    assert list(counter.buttons) == ["−", "+"]

    since = await start(stage, gm)
    await gm.tap(counter, "−")
    assert said(stage, since) == []
    assert "Dawn: 1" in (await gm.run("counter add", name="Dawn", amount=-1)).text
    assert len(said(stage, since)) == 1


async def test_a_counter_that_has_become_secret_is_not_shown(stage, gm):
    clock = (await gm.run("counter set", name="Dawn", value=3, table=True)).snapshot()
    await gm.run("counter set", name="Dawn", value=3, table=True, secret=True)
    await gm.tap(clock, "Show the table")
    assert said(stage) == []


async def test_a_refusal_makes_way_when_its_form_is_tried_again(alice):
    await make(alice, "tarot")
    form = await alice.tap(await alice.run("sheet show"), "Add a tarot skill")
    refused = await alice.submit(form, name="Sailing", value="two")
    await alice.submit(await alice.tap(refused, "Try again"), name="Sailing", value="2")

    assert ("has Sailing 2" in refused.text, refused.buttons) == (True, {})


@pytest.mark.parametrize("where", ["another channel", "a private thread"])
async def test_a_change_made_out_of_sight_is_told_where_they_play(stage, gm, alice, where):
    await create(alice, "Astrid", "Logic 3")
    await gm.run("session start")
    aside = (
        stage.server.create_text_channel("bots")
        if where == "another channel"
        else thread(stage, alice, private=True)
    )
    await stage.env.settle()
    await alice.at(aside).run("vaesen set", values="Logic 5")
    assert stage.messages()[-1].text == "Astrid · Logic 3 → 5"
    assert not [each for each in stage.messages(aside) if not each.private]


async def test_a_new_character_is_still_being_made_after_a_renaming(stage, gm, alice):
    await gm.run("session start")
    await stage.env.advance_time(60)
    await alice.run("sheet create", name="Astird")
    await alice.run("sheet rename", name="Astrid")
    await alice.run("sheet use", character="Astrid")
    await alice.run("vaesen set", values="Logic 3")
    assert not [each for each in stage.messages() if "Logic" in each.text and not each.private]

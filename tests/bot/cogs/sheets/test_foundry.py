"""Foundry's players, NPCs and creatures come in whole, and what is left out is named."""

import json

import pytest

from tests.bot.cogs.sheets.samples import OWN, actor, creature, file
from tests.support.checks import assert_refused, stored_state
from tests.support.logbook import only_file

KEEP = "Keep them as secret notes"


async def upload(person, document, **options):
    return await person.run("sheet import", file=file(document), **options)


async def sheet(person, **options):
    return json.loads(only_file(await person.run("sheet export", **options)))


@pytest.mark.parametrize("key", ["system", "data"])
async def test_a_player(alice, key):
    report = await upload(alice, actor(key))
    back = await sheet(alice)
    part = back["vaesen"]
    assert part["attributes"] == {"physique": 3, "logic": 4}
    assert part["skills"] == {"close_combat": 2, "ranged_combat": 0}
    assert (part["conditions"], part["broken"]) == (["battered", "angry"], ["mental"])
    assert [tuple(item.values())[:6] for item in part["items"]] == [
        ("Crowbar", "gear", 1, ["force", "close_combat"], 0, 0),
        ("Crowbar (2)", "gear", 0, [], 0, 0),
        ("Bookworm", "talent", 2, ["learning"], 0, 0),
        ("Brawler", "talent", 0, ["close_combat"], 1, 0),
        ("Revolver", "gear", 2, ["ranged_combat"], 2, 0),
        ("Leather coat", "gear", -1, ["agility"], 0, 2),
        ("Brave", "talent", 1, ["fear"], 0, 0),
    ]
    keys = "name", "kind", "skill", "modifier", "fatal", "permanent", "effect"
    assert [tuple(injury[key] for key in keys) for injury in part["injuries"]] == [
        ("Nightmares", "mental", "vigilance", -2, False, False, ""),
        ("Clumsy", "mental", "agility", -1, True, True, "1d6 horas"),
    ]
    assert {title: it["value"] for title, it in back["counters"].items()} == {
        "Experience": 2,
        "Resources": 4,
    }
    assert back["notes"] == {
        "Age": {"text": "31", "secret": False},
        "Memento": {"text": "A dry rose\nFrom Elsa", "secret": False},
        "Relationships": {"text": "Birger: Owes me & knows it", "secret": False},
    }
    described = {it["name"]: it["description"] for it in part["items"] if it["description"]}
    assert described == {"Revolver": "Range: 0-1", "Brave": "Steady."}
    left_out = report.text.partition("Left out")[2]
    for name in (
        *("Library", "dice: Crowbar (2)\n", "healed: Old scar"),
        *("effect: Clumsy", "attribute.magic", "Dark secret, Trauma"),
    ):
        assert name in left_out


async def test_secrets_are_stored_only_when_their_owner_asks(stage, alice, bob):
    await upload(alice, actor())
    report = await alice.tap(await upload(alice, actor()), "Replace")
    assert "Drowned" not in report.text + str(await stored_state(stage))
    theirs = await bob.run("help")
    assert_refused(await bob.use(theirs, report.buttons[KEEP]["custom_id"]), "not your")

    assert (await alice.tap(report, KEEP)).private
    notes = (await sheet(alice))["notes"]
    assert notes["Dark secret"] == {"text": "Drowned her brother", "secret": True}
    assert "Memento" in notes
    assert_refused(await alice.tap(report, KEEP), "no longer have")


async def test_secrets_that_found_no_room_can_be_kept_later(alice, monkeypatch):
    report = await upload(alice, actor())
    with monkeypatch.context() as patch:
        patch.setattr("bot.play.sheets.keeping.MAX_ENTRIES", 0)
        await alice.tap(report, KEEP)
    assert "Dark secret" not in (await sheet(alice))["notes"]
    await alice.tap(report, KEEP)
    assert "Dark secret" in (await sheet(alice))["notes"]


async def test_an_npc_has_magic_and_is_broken_when_toughness_has_run_out(stage, gm):
    tracks = {"physical": {"value": 0, "max": "2"}, "mental": {"value": 0, "max": 0}}
    system = {"attribute": {"magic": {"value": 5}}, "condition": tracks, "note": "A spy"}
    report = await upload(gm, actor(type="npc", system=system, effects=[], items=[]))
    assert "Nothing was left out" in report.text
    back = await sheet(gm, character="Linnéa")
    part = back["vaesen"]
    assert part["toughness"] == {"physical": {"left": 0, "max": 2}}
    assert (back["npc"], part["magic"], part["broken"]) == (True, 5, ["physical"])
    assert back["notes"] == {"Notes": {"text": "A spy", "secret": True}}
    assert stage.messages() == []


async def test_a_creature(gm):
    assert "Claws (2/1 → 2)" in (await upload(gm, creature())).text
    back = await sheet(gm, character="The Nix")
    assert back["vaesen"]["creature"] == {
        "might": 8,
        "body_control": 6,
        "magic": 9,
        "manipulation": 5,
        "fear": [2, 1],
        "track": [
            {"name": "Enraged", "modifier": 1},
            {"name": "Limping", "modifier": -1},
            {"name": "Gone", "modifier": 0},
        ],
        "ticked": 1,
    }
    (claws,) = back["vaesen"]["items"]
    assert (claws["skills"], claws["damage"]) == (["body_control"], 2)
    assert back["notes"] == {
        "Ritual": {"text": "Throw steel in the pool", "secret": True},
        "Song": {"text": "Lures the lonely", "secret": True},
        "Track": {"text": "Gone: Sinks from sight", "secret": True},
    }


async def test_a_relationships_notes_come_in_and_a_quantity_is_named(alice):
    items = [
        {"name": "Elsa", "type": "relationship", "system": {"description": "Kin", "notes": "Lost"}},
        {"name": "Candle", "type": "gear", "system": {"quantity": "6"}},
    ]
    report = await upload(alice, actor() | {"items": items})
    assert "Candle × 6" in report.text
    assert (await sheet(alice))["notes"]["Relationships"]["text"] == "Elsa: Kin Lost"


async def test_an_injury_to_several_skills_is_not_given_to_the_first(alice):
    system = {"skill": ["agility", "force"], "bonus": -1}
    items = [{"name": "Limp", "type": "criticalInjury", "system": system}]
    assert "apply: Limp" in (await upload(alice, actor() | {"items": items})).text
    [limp] = (await sheet(alice))["vaesen"]["injuries"]
    assert (limp["skill"], limp["effect"]) == (None, "Agility, Force −1")


async def test_a_creatures_ritual_and_secret_are_read_where_its_sheet_writes_them(gm):
    nix = creature()
    nix["system"] |= {"known": "<p>Say his name</p>", "secret": "<p>He was a fiddler</p>"}
    report = await upload(gm, nix)
    assert "Fields that" not in report.text
    notes = (await sheet(gm, character="The Nix"))["notes"]
    assert notes["Ritual"] == {"text": "Say his name\nThrow steel in the pool", "secret": True}
    assert notes["Secret"] == {"text": "He was a fiddler", "secret": True}


async def test_each_talent_brings_its_effect_or_is_named(alice):
    effects = {
        "none": {},
        "skill": {"bonus": 2, "skills": ["force"]},
        "damage": {"damage": 2, "skills": ["force"]},
        "fear": {"bonus": 2, "skills": ["fear"]},
        "ignoreConditionSkill": {"ignores": ["force"]},
        "ignoreConditionPhysical": {"ignores": ["physical"]},
        "ignoreConditionMental": {"ignores": ["mental"]},
        "bonusPhysicalRecovery": {"bonus": 2, "skills": ["physical_recovery"]},
        "bonusMentalRecovery": {"bonus": 2, "skills": ["mental_recovery"]},
        "flight": {},
    }
    items = [
        {
            "name": kind,
            "type": "talent",
            "system": {"bonusType": kind, "bonus": 2, "skill": "force"},
        }
        for kind in effects
    ]
    assert "add no dice: flight\n" in (await upload(alice, actor(items=items))).text
    assert {
        it["name"]: {key: it[key] for key in ("bonus", "skills", "damage", "ignores") if it[key]}
        for it in (await sheet(alice))["vaesen"]["items"]
    } == effects


async def test_what_foundry_hides_from_other_players_stays_secret(alice, bob):
    hidden = '<p>Old</p><section id="secret-1" class="secret"><p>Stolen</p></section>'
    items = [
        {"name": name, "type": kind, "system": {"description": hidden}}
        for name, kind in {"Ring": "gear", "Scar": "criticalInjury", "Elsa": "relationship"}.items()
    ]
    await upload(alice, actor(items=items, system={"attribute": {}, "note": hidden}))
    back = await sheet(alice)
    secret = {"text": "Old\nStolen", "secret": True}
    assert back.pop("notes") == dict.fromkeys(["Notes", "Elsa", "Ring", "Scar"], secret)
    assert "Stolen" not in str(back)


async def test_a_long_description_is_whole_in_a_note_while_there_is_room(alice):
    text = "a < b" * 101
    items = [{"name": f"G{n}", "type": "gear", "system": {"effect": text}} for n in range(100)]
    report = await upload(alice, actor(items=items))
    assert "descriptions of: G96, G97, G98, G99" in report.text
    await alice.tap(report, KEEP)
    back = await sheet(alice)
    assert (len(back["notes"]), back["notes"]["G0"]["text"]) == (100, text)
    assert back["vaesen"]["items"][0]["description"].startswith(text[:490])


async def test_replacing_keeps_what_an_actor_cannot_hold(alice):
    mine = {
        "name": "Linnéa",
        "vaesen": {"items": [{"name": "Lantern"}]},
        "macros": {"Axe": "2d6"},
        "notes": {"Diary": {"text": "Rain"}, "memento": {"text": "Mine", "secret": True}},
        "counters": {"Erfahrung": {"maximum": 1, "secret": True}, "Bullets": {"value": 6}},
    }
    await upload(alice, OWN | mine)
    before = await sheet(alice)
    question = await upload(alice, actor())
    assert "leave the rest" in question.text
    report = await alice.tap(question, "Replace")
    after = await sheet(alice)
    assert after["vaesen"]["attributes"] == {"physique": 3, "logic": 4}
    assert all(after[key] == before[key] for key in ("d10", "tarot", "macros"))
    assert after["notes"]["Diary"] == before["notes"]["Diary"]
    assert after["notes"]["Memento"] == {"text": "A dry rose\nFrom Elsa", "secret": True}
    assert after["counters"] == {
        "Erfahrung": {"value": 2, "maximum": 2, "secret": True},
        "Bullets": before["counters"]["Bullets"],
        "Resources": {"value": 4, "maximum": None, "secret": False},
    }
    assert "them: d10 values, tarot values, macros, counters, notes." in report.text
    assert "No longer on the sheet: Lantern." in report.text
    await alice.run("undo")
    assert await sheet(alice) == before

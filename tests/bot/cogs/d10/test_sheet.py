"""The sheet: filling it in, rolling from it, and its largest size."""

from bot.documents import load
from bot.play.core.events import Event
from bot.text.words import Language, words_in
from tests.bot.cogs.d10.reading import exported
from tests.support.checks import assert_refused, logged, nothing_changes

MENU, BOOSTED, EDIT = "Roll a d10 skill", "Roll with a boost", "Edit d10"


def filled_in(opened):
    boxes = [label["component"] for label in opened.result.modal["components"]]
    return {box["custom_id"]: box.get("value", "") for box in boxes}


async def test_a_character_who_has_not_used_the_game_shows_none_of_it(alice):
    await alice.run("sheet create", name="Astrid")
    await alice.run("vaesen set", values="Logic 2")
    assert "d10" not in repr(await alice.run("sheet show"))


async def test_a_new_character_is_a_tap_from_the_form(alice):
    sheet = await alice.tap(await alice.run("sheet create", name="Gunter"), "Open sheet")
    await alice.submit(await alice.tap(sheet, "Fill in d10"), attributes="Nahkampf 2")
    assert "Nahkampf 2" in sheet.text

    refused = await alice.run("d10 roll", skill="Raufen")
    assert_refused(refused, "no d10 skills", "Raufen")
    form = await alice.tap(refused, "Fill in d10")
    await alice.submit(form, **filled_in(form) | {"skills": "Raufen 1 (Nahkampf)"})
    assert list(refused.choices(MENU)) == ["Raufen"]


async def test_one_value_at_a_time(alice):
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 attribute", name="Nahkampf", value=1)
    assert "Nahkampf 2" in (await alice.run("d10 attribute", name="NAHKAMPF", value=2)).text
    await alice.run("d10 skill", name="Einhänder", value=4, attribute="nahkampf")
    await alice.run("d10 life", maximum=12, current=9)
    await alice.run("d10 aspect", name="Jähzornig", disadvantage=True)
    await alice.run("d10 status", name="Müde", fits="einhänder")
    assert (
        "d10 game\n▰▰▰▰▰▰▱▱ Life 9/12\n●●○○○ Nahkampf 2\nEinhänder 4\n"
        "Stunts and aspects: Jähzornig (Aspect, disadvantage)\n"
        "Status Müde: disadvantage on Einhänder"
    ) in (await alice.run("sheet show")).text
    assert "Life 9/12 · Müde" in (await alice.run("party")).text
    for name in ("Müde", "Jähzornig", "Einhänder", "Nahkampf"):
        assert f"no longer has {name}" in (await alice.run("d10 remove", name=name.lower())).text


async def test_its_names_are_not_vaesens(gunter):
    await gunter.run("vaesen set", values="Nahkampf 5")
    assert (await exported(gunter))["attributes"]["Nahkampf"] == 2
    assert "Rolls and keeps Nahkampf 2" in (await gunter.run("d10 roll", skill="Nahkampf")).text


async def test_a_whole_character_in_a_form(alice):
    await alice.run("sheet create", name="Gunter")
    saved = await alice.submit(
        await alice.run("d10 set"),
        attributes="Nahkampf 2, Konstitution 3",
        skills="Einhänder 4 (Nahkampf)",
        life="12",
        stunts="Finte",
        aspects="Erst schlagen, dann fragen",
    )
    assert "Life 12/12\n●●○○○ Nahkampf 2\nEinhänder 4\n●●●○○ Konstitution 3" in saved.text
    roll = await alice.run("d10 roll", skill="Einhänder", using="erst schlagen, dann fragen")
    assert "Advantage: Aspect Erst schlagen, dann fragen" in roll.text


async def test_the_form_removes_a_deleted_row_but_nothing_that_it_never_showed(gunter):
    sheet = await gunter.run("sheet show")
    form = await gunter.tap(sheet, EDIT)
    await gunter.run("d10 damage", amount=3)
    await gunter.submit(form, **filled_in(form) | {"skills": "Einhänder 5"})
    assert "Life 9/12\n●●○○○ Nahkampf 2\nEinhänder 5\n" in sheet.text

    form = await gunter.tap(sheet, EDIT)
    await gunter.run("d10 skill", name="Werfen", value=2, attribute="Nahkampf")
    await gunter.submit(form, **filled_in(form))
    assert "Einhänder 5 · Werfen 2" in sheet.text


async def test_a_tap_on_the_sheet_rolls(stage, gunter, bob, dice):
    sheet = await gunter.run("sheet show")
    await stage.restart()
    dice.script(6, 2, 4, 3)
    [roll] = (await gunter.pick(sheet, MENU, "Einhänder")).followups
    assert not roll.private
    assert "Gunter · Einhänder: 10" in roll.text
    assert "1 boost" in sheet.text
    [roll] = (await gunter.pick(sheet, BOOSTED, "Einhänder")).followups
    assert "Advantage: Boost" in roll.text

    menu, edit = sheet.menus[MENU]["custom_id"], sheet.buttons[EDIT]["custom_id"]
    theirs = await bob.run("sheet show", character="Gunter")
    async with nothing_changes(stage):
        assert_refused(await gunter.use(sheet, menu, ["Fliegen"]), "Fliegen")
        assert_refused(await gunter.use(sheet, menu, []))
        assert_refused(await bob.use(theirs, menu, ["Einhänder"]), "not your")
        assert_refused(await bob.use(theirs, edit), "not your")


async def test_refusals_name_the_cause_and_change_nothing(stage, gunter):
    async with nothing_changes(stage):
        for command, options, cause in [
            ("skill", {"name": "Bogen", "value": 2, "attribute": "Fernkampf"}, "Fernkampf, which"),
            ("skill", {"name": "Bogen", "value": 31, "attribute": "Nahkampf"}, "0 to 30"),
            ("attribute", {"name": "Mut", "value": -1}, "Mut cannot be -1"),
            ("set", {"values": "Mut 2, Bogen"}, "“Bogen”"),
            ("status", {"name": "Müde", "fits": "Raufn"}, "Did you mean Raufen"),
            ("status", {"name": "Müde", "remove": True}, "Statuses"),
            ("remove", {"name": "Nahkampf"}, "Einhänder belongs to"),
            ("remove", {"name": "Nichts"}, "nothing called"),
        ]:
            assert_refused(await gunter.run(f"d10 {command}", **options), cause)


def long_name(letter, number):
    return f"{letter}{number:02}".ljust(60, "*")


async def test_the_largest_sheet_and_roll_fit(stage, dice):
    """A message that is too long logs an error, which fails the test."""
    player = stage.person("Dora", locale="de")
    await player.run("sheet create", name="*" * 60)
    attribute = long_name("A", 0)
    skills = [f"{long_name('F', n)} 30 ({attribute})" for n in range(100)]
    stunts = [long_name("S", n) for n in range(60)]
    aspects = [long_name("X", n) for n in range(40)]
    rows = [f"{attribute} 15", *skills, *(f"Stunt: {name}" for name in stunts)]
    rows += [f"Aspekt: {name} (-)" for name in aspects]
    for start in range(0, len(rows), 45):
        await player.run("d10 set", values=", ".join(rows[start : start + 45]))
    statuses = [long_name("Z", n) for n in range(7)]
    for name in statuses:
        await player.run("d10 status", name=name)
    assert_refused(await player.run("d10 stunt", name="Noch einer"), "100")

    sheet = await player.run("sheet show")
    assert "Fertigkeiten: 100" in sheet.text
    assert set(filled_in(await player.tap(sheet, "W10 bearbeiten")).values()) == {""}
    everything = await player.tap(sheet, "Alle W10-Fertigkeiten")
    offered = {name for menu in everything.menus for name in everything.choices(menu)}
    assert len(offered) == 100
    last = list(everything.menus)[3]
    [roll] = (await player.pick(everything, last, long_name("F", 99))).followups
    assert long_name("F", 99) in roll.text
    pages = ""
    while "Weiter" in sheet.buttons:
        pages += (await player.tap(sheet, "Weiter")).text
    assert all(name in pages for name in [*offered, *stunts, *aspects, *statuses])

    dice.script(*([10] * 30 + [10, 9] * 30) * 4)
    roll = await player.run(
        "d10 attack",
        skill=long_name("F", 0),
        second=True,
        target=500,
        using=", ".join(stunts),
        waive=", ".join(statuses),
        note="*" * 500,
    )
    assert "2. Angriff: 435" in roll.text


async def test_every_event_is_told_in_every_language(stage, gunter, ork):
    for person, command, options in [
        (gunter, "attribute", {"name": "Mut", "value": 1}),
        (gunter, "skill", {"name": "Drohen", "value": 1, "attribute": "Mut"}),
        (gunter, "stunt", {"name": "Finte"}),
        (gunter, "status", {"name": "Müde"}),
        (gunter, "remove", {"name": "Finte"}),
        (gunter, "roll", {"skill": "Raufen", "target": 3}),
        (gunter, "pool", {"dice": 2, "keep": 1}),
        (ork, "call", {"skill": "2 Fäuste"}),
        (ork, "roll", {"skill": "Keule", "character": "Ork"}),
        (gunter, "help", {"ally": "Ork"}),
        (gunter, "life", {"maximum": 9}),
        (gunter, "fall", {"metres": 0}),
        (gunter, "damage", {"amount": 9}),
        (ork, "time", {"minutes": 1}),
        (gunter, "stabilise", {}),
        (gunter, "rest", {"doctor": 1.5}),
        (gunter, "heal", {"amount": 1}),
    ]:
        await person.run(f"d10 {command}", **options)
    contest = await gunter.run("d10 oppose", skill="Raufen", opponent="Ork")
    await ork.submit(await ork.tap(contest, "Answer"), skill="Keule")
    attack = await ork.tap(await gunter.run("d10 attack", skill="Raufen", at="Ork"), "Take it")
    await gunter.submit(await gunter.tap(attack, "Damage"), damage="d6")
    await ork.tap(await ork.run("d10 state", state="dead", character="Ork"), "Yes, go on")
    rows = [row for row in await logged(stage) if row.type.startswith("d10.")]
    assert {row.type for row in rows} == {tag for tag in Event.family() if tag.startswith("d10.")}
    for row in rows:
        event = load(Event.family()[row.type], row.event)
        for language in Language:
            told = event.tell(words_in(language), row.character_name)
            assert (row.character_name or "2") in told

"""Values, talents and gear, and the sheet as a control panel."""

from tests.support.checks import assert_refused, nothing_changes
from tests.support.vaesen import PHYSICAL, exported

ITEMS = "Talents and gear"


async def test_set_reads_a_line_as_people_type_it(alice):
    await alice.run("sheet create", name="Astrid")
    answer = await alice.run("vaesen set", values="Physique 3, stealth=2; närkamp: 1")

    assert answer.text == "Astrid now has Physique 3, Stealth 2, Close Combat 1."
    assert (
        "Physique 3\nClose Combat 1\n○○○○○ Precision 0\nStealth 2"
        in (await alice.run("sheet show")).text
    )


async def test_a_half_valid_line_is_refused_whole(stage, astrid):
    async with nothing_changes(stage):
        for line, cause in {
            "Physique 4, Stelth 2": "Did you mean Stealth?",
            "Physique 4, Stealth 31": "Stealth cannot be 31",
            "Physique 4, Stealth -1": "Stealth cannot be -1",
            "Physique 4, Stealth": "cannot read “Stealth”",
            "Physique 4, Fysik 3": "two values",
        }.items():
            assert_refused(await astrid.run("vaesen set", values=line), cause)


async def test_a_newcomer_fills_in_the_sheet_and_rolls_without_a_command(stage, alice):
    sheet = await alice.tap(await alice.run("sheet create", name="Astrid"), "Open sheet")
    await alice.submit(await alice.tap(sheet, "Fill in Vaesen"))
    form = await alice.tap(sheet, "Next: values")
    await stage.restart()
    await alice.submit(form, logic="Logic 4\nLearning 2\nVigilance 0")
    assert "Astrid now has Logic 4, Learning 2." in sheet.text
    await alice.tap(sheet, "Open sheet")

    for _ in range(2):
        (roll,) = (await alice.pick(sheet, "Roll a skill", "Learning")).followups
        assert not roll.private
        assert "Logic 4 + Learning 2 = 6 dice" in roll.text


async def test_a_typo_in_the_form_loses_nothing_and_says_what_to_do(astrid):
    form = await astrid.tap(await astrid.run("sheet show"), "Edit values")
    refused = await astrid.submit(form, physique="Physique 4", logic="Logic 5\nVigilanse 1")
    assert_refused(refused, "“Vigilanse”, so nothing was set", "Did you mean Vigilance?")
    assert "list" not in refused.text

    again = await astrid.tap(refused, "Try again")
    assert "Vigilanse 1" in str(again.result.modal)
    await astrid.submit(again, physique="Physique 4", logic="Logic 5\nVigilance 1")
    sheet = await exported(astrid)
    assert (sheet["attributes"]["physique"], sheet["skills"]["vigilance"]) == (4, 1)


async def test_the_form_changes_only_what_its_user_altered(astrid, gm):
    form = await astrid.tap(await astrid.run("sheet show"), "Edit values")
    await gm.run("vaesen set", values="Logic 5", character="Astrid")
    (news,) = (
        await astrid.submit(form, logic="Logic 2\nLearning 3", empathy="Empathy 4")
    ).followups
    assert news.text == "Astrid now has Learning 3, Empathy 4.\nBefore: Empathy 2"
    assert (await exported(astrid))["attributes"]["logic"] == 5


async def test_set_takes_counters_and_gear_in_one_change(astrid):
    done = await astrid.run("vaesen set", values="Resources 4, Experience 2, Sabre (damage 2)")
    assert done.text == "Astrid now has Resources 4, Experience 2, Sabre (Gear; damage 2)."
    again = await astrid.run("vaesen set", values="erfarenhet 3")
    assert again.text == "Astrid now has Experience 3.\nBefore: Experience 2"


async def test_a_tap_asks_about_a_bonus_that_lists_no_skills(astrid):
    await astrid.run("vaesen set", values="Luck (bonus 2), Club (bonus 1, damage 1), Gear: Rope")
    page = await astrid.run("sheet show")
    (draft,) = (await astrid.pick(page, "Roll a skill", "Stealth")).followups
    assert list(draft.choices(ITEMS)) == ["Luck"]
    await astrid.pick(draft, ITEMS, "Luck")
    assert "+ Luck 2 = 5 dice" in draft.text


async def test_weapons_and_armour(astrid):
    await astrid.run("vaesen item", name="Sabre", skills="close combat", damage=2)
    coat = await astrid.run("vaesen item", name="Coat", protection=4, bonus=-1)
    assert coat.text == "Astrid now has Coat −1 (Gear: Agility; protection 4)."
    assert "Agility 0 − Coat 1 = 1 die" in (await astrid.run("roll", skill="agility")).text
    assert_refused(await astrid.run("vaesen item", name="Sabre", damage=-1), "from 0 to 30")


async def test_a_tap_ticks_or_heals_and_a_double_tap_never_breaks(astrid):
    sheet = await astrid.run("sheet show")
    blank = sheet.snapshot()
    for label in "Exhausted", "Battered", "Wounded":
        (news,) = (await astrid.tap(sheet, label)).followups
        assert (news.text, news.private) == (f"Astrid is now {label}.", False)
    assert not (await astrid.tap(blank, "Wounded")).followups
    assert (await exported(astrid))["conditions"] == PHYSICAL
    assert (await exported(astrid))["broken"] == []

    await astrid.tap(sheet, "✓ Battered")
    assert "Exhausted, Wounded (−2)" in sheet.text


async def test_altered_controls_are_refused(stage, astrid, birger, dice):
    sheet, theirs = await astrid.run("sheet show"), await birger.run("sheet show")
    menu = sheet.menus["Roll a skill"]["custom_id"]
    dice.script(1)
    await astrid.run("pool", dice=1)
    async with nothing_changes(stage):
        assert_refused(await birger.use(theirs, menu, ["force"]), "not your character")
        for label in "Angry", "Edit values":
            assert_refused(await birger.use(theirs, sheet.buttons[label]["custom_id"]), "not your")
        for values in [], ["flying"], ["force", "stealth"]:
            assert_refused(await astrid.use(sheet, menu, values), "no longer")
        for control in (
            "v-push:9:",
            "v-push:1:sad",
            "v-stand:1",
            "v-pay:1:danger:angry",
            "v-draft-roll:1:0",
        ):
            assert_refused(await astrid.use(sheet, control), "no longer")
        assert_refused(await astrid.use(sheet, "v-give:1:0", ["²"]), "no longer")


async def test_items_are_added_changed_and_removed(astrid):
    await astrid.run("vaesen item", name="Épée", skills="närkamp, force")
    changed = await astrid.run("vaesen item", name="epee", bonus=-2, kind="talent")
    assert changed.text == (
        "Astrid now has Épée −2 (Talent: Close Combat, Force).\n"
        "Before: Épée +1 (Gear: Close Combat, Force)"
    )
    assert_refused(await astrid.run("vaesen item", name="Épée", bonus=21), "from -20 to 20")
    assert_refused(await astrid.run("vaesen item", name="Épée", skills="force, fencing"), "fencing")

    await astrid.run("vaesen item", name="EPEE", remove=True)
    assert (await exported(astrid))["items"] == []


async def test_what_fits_is_suggested_and_several_count_term_by_term(astrid):
    await astrid.run("vaesen item", name="Cloak, grey", skills="stealth")
    await astrid.run("vaesen item", name="Cat's paw", bonus=2, skills="precision", kind="talent")
    await astrid.run("vaesen item", name="Crowbar", skills="force")
    await astrid.run("vaesen item", name="Luck", bonus=1)
    suggested = await astrid.suggestions("roll", "item", skill="stealth")
    assert suggested == ["Cloak, grey (+1)", "Cat's paw (+2)", "Luck (+1)"]
    assert await astrid.suggestions("roll", "item", "luck, ca", skill="stealth") == [
        "luck, Cat's paw (+2)"
    ]

    roll = await astrid.run(
        "roll", skill="stealth", item="cats paw + cloak, grey, luck, LUCK", helpers=4
    )
    assert "+ Cat's paw 2 + Cloak, grey 1 + Luck 1 + Help 3 = 10 dice" in roll.text
    assert_refused(
        await astrid.run("roll", skill="stealth", item="Crowbar"), "fits Force, not Stealth"
    )


async def test_a_tap_asks_which_fitting_items_count_and_rolls_once(stage, astrid):
    for name in "Cloak", "Soft shoes":
        await astrid.run("vaesen item", name=name, skills="stealth")
    (draft,) = (
        await astrid.pick(await astrid.run("sheet show"), "Roll a skill", "Stealth")
    ).followups
    assert draft.private
    await astrid.pick(draft, ITEMS, "Cloak", "Soft shoes")
    assert "+ Cloak 1 + Soft shoes 1 = 5 dice" in draft.text

    await stage.restart()
    chosen = draft.snapshot()
    (roll,) = (await astrid.tap(draft, "Roll with Advantage")).followups
    assert "+ Advantage 2 = 7 dice" in roll.text
    assert_refused(await astrid.tap(chosen, "Roll"), "rolled already")


async def test_suggestions_are_in_the_readers_language_and_find_any(stage):
    swede = stage.person("Sixten", locale="sv-SE")
    assert await swede.suggestions("roll", "skill", "kam") == ["Närkamp", "Skytte"]
    assert await swede.suggestions("push", "condition", "WÜT") == ["Arg"]
    assert await swede.suggestions("vaesen item", "skills", "Skytte, lonn") == ["Skytte, Lönndom"]


async def test_a_swedish_table_plays_in_swedish(stage, dice):
    swede = stage.person("Sixten", locale="sv-SE")
    await swede.run("sheet create", name="Åsa")
    await swede.run("vaesen set", values="fysik 2 kraftprov 3")
    dice.script(*[1] * 5)
    roll = await swede.run("roll", skill="force")
    assert "Fysik 2 + Kraftprov 3 = 5 tärningar" in roll.text
    assert "59,8 %" in roll.text
    assert "Pressa: Mörbultad" in roll.buttons


async def test_gear_is_added_changed_and_removed_from_the_sheet(stage, astrid, gm):
    page = await astrid.tap(await astrid.run("sheet show"), ITEMS)
    form = await astrid.tap(page, "Add a talent or gear")
    typed = {"name": "Sabre", "sort": "gear"}
    refused = await astrid.submit(form, **typed, effects="+2 Close Combat, damage two")
    assert_refused(refused, "“two” is no effect")
    added = await astrid.submit(
        await astrid.tap(refused, "Try again"), **typed, effects="+2 Close Combat, damage 2"
    )
    assert added.text == "Astrid now has Sabre +2 (Gear: Close Combat; damage 2)."

    form = await astrid.tap(page, "Edit Sabre")
    await gm.run("vaesen item", name="Sabre", bonus=1, character="Astrid")
    changed = await astrid.submit(form, name="Old sabre", effects="+2 Close Combat, damage 3")
    assert "now has Old sabre +1 (Gear: Close Combat; damage 3)" in changed.text

    old = page.snapshot()
    form = await astrid.tap(page, "Edit Old sabre")
    await astrid.submit(form, name="Old sabre", sort="removed")
    assert (await exported(astrid))["items"] == []
    assert_refused(await astrid.tap(old, "Edit Old sabre"), "Astrid no longer has")


async def test_a_player_cannot_import_their_way_out_of_broken_or_an_injury(stage, astrid, gm):
    (well,) = (await astrid.run("sheet export")).files.items()
    await gm.run("gm broken", character="Astrid", kind="mental")
    for cause in "Astrid is Broken", "critical injuries of Astrid":
        question = await astrid.run("sheet import", file=well)
        async with nothing_changes(stage):
            assert_refused(await astrid.tap(question, "Replace"), cause)
        await gm.run("gm heal", character="Astrid")
    await gm.tap(await gm.run("sheet import", file=well), "Replace")
    assert (await exported(astrid))["injuries"] == []


async def test_a_talent_or_gear_that_is_given_no_dice_has_none(astrid):
    await astrid.run("vaesen item", name="Absolution", kind="talent")
    await astrid.run("vaesen item", name="Ink")
    page = await astrid.tap(await astrid.run("sheet show"), "Talents and gear")
    await astrid.submit(await astrid.tap(page, "Add a talent or gear"), name="Rope", sort="gear")
    form = await astrid.tap(page, "Add a talent or gear")
    added = await astrid.submit(form, name="Fencer", sort="talent", effects="damage 1")
    assert "Fencer (Talent; damage +1)" in added.text
    assert [item["bonus"] for item in (await exported(astrid))["items"]] == [0, 0, 0, 0]

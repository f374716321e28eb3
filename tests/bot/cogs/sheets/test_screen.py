import pytest

from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.live import untrue
from tests.support.logbook import thread
from tests.support.screen import fields, fill, greyed, use

GAMES = "Another game's buttons…"
D10 = "Kraft 3, Klettern 2 (Kraft), Konstitution 2, Leben 10"


@pytest.fixture
async def panel(gm):
    return await gm.run("party", live=True)


@pytest.fixture
async def screen(gm, astrid, birger, panel):
    return await gm.tap(panel, "GM")


@pytest.fixture
async def d10_screen(gm, alice, bob, panel):
    for person, name in (alice, "Gunter"), (bob, "Kunz"):
        await person.run("sheet create", name=name)
        await person.run("d10 set", values=D10)
    return await gm.tap(panel, "GM")


async def test_it_is_for_gms_and_has_the_game_that_the_party_uses(gm, alice, panel, screen):
    assert screen.private
    assert_refused(await alice.tap(panel, "GM"), "Only a GM")
    assert {"Call", "Fear", "Harm", "Cast", "Clue", "Rest", "Start session"} <= set(screen.buttons)
    await gm.pick(screen, GAMES, "Tarot conflicts")
    assert ("Conflict" in screen.buttons, "Fear" in screen.buttons) == (True, False)
    await gm.run("table settings", games="d10")
    assert ("Call" in screen.buttons, "Fear" in screen.buttons, screen.menus) == (True, False, {})
    assert_refused(await gm.use(screen, "tool:::vaesen-fear"), "Things have changed")


async def test_it_follows_the_waits_of_every_channel(stage, gm, astrid, screen):
    assert "waiting for nobody" in screen.text
    cellar = stage.server.create_text_channel("cellar")
    await stage.env.settle()
    await gm.tap(screen, "Refresh")
    harm = await gm.at(cellar).run("gm harm", character="Astrid", amount=1)
    assert f"<#{cellar.id}>\nAstrid: choose conditions" in screen.text
    assert "Heal" in greyed(screen)
    await astrid.at(cellar).tap(harm, next(iter(harm.buttons)))
    assert "waiting for nobody" in screen.text
    assert "Heal" in screen.buttons
    assert not await untrue(stage, [gm.id])


async def test_a_long_list_of_waits_is_cut(gm, screen):
    await gm.run("sheet create", name="Thug", count=11)
    await gm.run("gm call", skill="force", who=", ".join(f"Thug {n}" for n in range(1, 12)))
    assert screen.text.count("roll for the call") == 8
    assert "And 3 more" in screen.text


async def test_a_tap_keeps_it_true_past_discords_quarter_of_an_hour(stage, gm, screen):
    await stage.env.advance_time(20 * 60)
    await stage.restart()
    await use(gm, screen, "Clue", title="Wax")
    await stage.env.advance_time(10 * 60)
    await use(gm, screen, "Clue", title="Soot")
    await stage.env.advance_time(10 * 60)
    await gm.run("gm fear", value=1, who="Astrid")
    assert "Astrid: roll for the call" in screen.text
    await stage.env.advance_time(20 * 60)
    await gm.run("gm fear", value=1, who="Birger")
    await gm.tap(screen, "Refresh")
    assert "Birger: roll for the call" in screen.text


@pytest.mark.parametrize(
    ("label", "given", "command", "options"),
    [
        (
            "Call",
            {
                "skill": "Agility",
                "rollers": ["Astrid"],
                "difficulty": "Hard (3 successes)",
                "extras": ["Failure costs a condition", "Everyone rolls at once, with no help"],
                "stakes": "The ice breaks",
            },
            "gm call",
            {
                "skill": "agility",
                "who": "Astrid",
                "difficulty": "hard",
                "risk": "condition",
                "together": True,
                "stakes": "The ice breaks",
            },
        ),
        ("Fear", {"fear": "2"}, "gm fear", {"value": 2}),
        (
            "Harm",
            {"who": "Astrid", "harm": "1 mental harm"},
            "gm harm",
            {"character": "Astrid", "amount": 1, "kind": "mental"},
        ),
    ],
)
async def test_a_form_says_what_its_command_says(stage, gm, screen, label, given, command, options):
    tapped = await use(gm, screen, label, **given)
    typed = await gm.run(command, **options)
    assert not tapped.private
    assert (repr(tapped), tapped.pinged) == (repr(typed), typed.pinged)
    assert screen.text.startswith("GM's screen")


async def test_harm_is_healed_and_undone(gm, screen):
    await use(gm, screen, "Harm", who="Astrid", harm="Angry")
    await use(gm, screen, "Harm", who="Astrid", harm="Wounded")
    assert list(fields(await gm.tap(screen, "Heal"))["who"]) == ["Astrid"]
    assert "Angry" in (await use(gm, screen, "Heal", ailment="Angry")).text
    asked = await use(gm, screen, "Undo")
    assert "Angry" not in (await gm.run("party")).text
    await gm.tap(asked, "Undo for Astrid")
    assert "Angry" in (await gm.run("party")).text
    await use(gm, screen, "Heal")
    assert "Heal" in greyed(screen)
    assert_refused(await gm.use(screen, "tool::vaesen:vaesen-heal"), "nothing to do")


async def test_a_rest_asks_about_what_is_open_and_the_screen_stays(stage, gm, screen):
    await use(gm, screen, "Harm", who="Astrid", harm="Angry")
    await use(gm, screen, "Fear", fear="1", rollers=["Astrid"])
    assert "End session" in screen.buttons
    async with nothing_changes(stage):
        asked = await use(gm, screen, "Rest")
    assert_refused(asked, "Astrid: roll for the call")
    await gm.tap(asked, "Settle and go on")
    assert "Astrid" in stage.messages()[-1].text
    assert "waiting for nobody" in screen.text


async def test_a_form_that_was_opened_by_a_gm_who_no_longer_is_one(stage, gm, bob, screen):
    opened = await gm.tap(screen, "Fear")
    await gm.run("table gm", user=bob.member)
    async with nothing_changes(stage):
        answer = await fill(gm, opened, fear="1")
    assert_refused([answer, *answer.followups][-1], "Only a GM")


async def test_odd_names_and_a_large_cast_can_be_picked(gm, alice, screen):
    odd = ["Olof, the elder + son", "🦉" * 60]
    for name in odd:
        await alice.run("sheet create", name=name)
    await gm.run("sheet create", name="Thug", count=30)
    called = await use(gm, screen, "Fear", fear="1", rollers=[odd[0], "🦉" * 49 + "…"])
    assert all(name in called.text for name in odd)
    who = list(fields(await gm.tap(screen, "Harm"))["who"])
    assert (len(who), "Astrid" in who, "Thug 30" in who) == (25, True, True)


async def test_clues_are_told_kept_back_or_given(stage, gm, astrid, birger, screen):
    told = await use(gm, screen, "Clue", title="Wax", text="On the floor.")
    assert (told.private, "On the floor." in told.text, told.buttons) == (False, True, {})
    later = "Nobody yet: keep it for later"
    assert (await use(gm, screen, "Clue", title="Key", text="Zqiron", finder=later)).private
    assert (await use(gm, screen, "Clue", title="Dream", text="Zq", finder="Only Astrid")).private
    assert not any("Zq" in each.text for each in stage.messages())
    assert "Zq" in (await astrid.run("note show", title="Dream")).text
    assert_refused(await birger.run("note show", title="Dream", character="Astrid"))

    async with nothing_changes(stage):
        assert_refused(await use(gm, screen, "Clue", prepared="Key", finder="Only Astrid"), "whole")
        assert_refused(await use(gm, screen, "Clue", text="No title"), "title")
        refused = await use(gm, screen, "Clue", title="wax", text="Long in the writing")
    assert "Long in the writing" in str((await gm.tap(refused, "Try again")).result.modal)
    asked = await use(gm, screen, "Clue", prepared="Key")
    await gm.tap(asked, next(iter(asked.buttons)))
    assert "Zqiron" in stage.messages()[-1].text
    await gm.tap(await use(gm, screen, "Undo"), "Undo it")
    assert_refused(await birger.run("note show", title="Key"))


async def test_a_second_tap_on_start_session_asks(stage, gm, screen):
    start = screen.buttons["Start session"]["custom_id"]
    await gm.use(screen, start)
    assert ("End session" in screen.buttons, "Start session" in screen.buttons) == (True, False)
    async with nothing_changes(stage):
        assert_refused(await gm.use(screen, start))


async def test_a_d10_party_rests_in_one_message(stage, gm, d10_screen):
    for name in "Gunter", "Kunz":
        await use(gm, d10_screen, "Harm", who=name, amount="8")
    async with nothing_changes(stage):
        assert_refused(await use(gm, d10_screen, "Rest", doctor="good"), "“good” is not a number")
        assert_refused(await use(gm, d10_screen, "Rest", doctor="nan"))
        assert_refused(await use(gm, d10_screen, "Heal", who="Kunz", amount="two"), "whole number")
    rested = await use(gm, d10_screen, "Rest", doctor="1,5")
    assert rested.text.count("6/10") == 2
    await gm.run("undo", character="Kunz")
    assert (await gm.run("party")).text.count("2/10") == 1


async def test_a_d10_rest_asks_about_each_open_attack(stage, gm, alice, bob, d10_screen):
    await gm.run("sheet create", name="Ork", npc=True, like="Kunz")
    for name in "Gunter", "Kunz":
        await gm.run("d10 attack", skill="Klettern", character="Ork", at=name)
    asked = await use(gm, d10_screen, "Rest")
    for _ in range(2):
        asked = await gm.tap(asked, next(iter(asked.buttons)))
    assert [entry.type for entry in await logged(stage)].count("d10.rest") == 2
    assert "waiting for nobody" in d10_screen.text


async def test_a_tarot_conflict_is_started_forced_and_ended(stage, gm, alice, panel):
    await gm.run("table settings", games="tarot")
    await alice.run("sheet create", name="Siv")
    screen = await gm.tap(panel, "GM")
    await use(gm, screen, "Cast", name="Baron")
    board = await use(gm, screen, "Conflict", intent="Keep the ship", who="Baron")
    assert (greyed(screen), "Force" in screen.buttons) == (["Conflict"], False)
    await alice.submit(await alice.tap(board, "Join"), intent="Take it")
    await gm.tap(board, "Begin")
    assert "Siv: lock in a play" in screen.text
    assert "Lock in" in (await use(gm, screen, "My hand")).buttons
    for label in "Force", "End conflict":
        asked = await use(gm, screen, label)
        await gm.tap(asked, next(iter(asked.buttons)))
    assert ("Conflict" in screen.buttons, "End conflict" in screen.buttons) == (True, False)
    assert not await untrue(stage, [gm.id])


@pytest.mark.parametrize("locale", ["en-US", "sv-SE", "de"])
async def test_every_form_opens_in_every_language(stage, astrid, troll, locale):
    reader = stage.person("Reader", manager=True, locale=locale)
    await reader.run("sheet create", name="Allrounder")
    await reader.run("vaesen set", values="Physique 2")
    await reader.run("d10 set", values=D10)
    await reader.run("d10 damage", amount=1)
    await reader.run("gm broken", character="Allrounder", kind="physical")
    await reader.run("gm heal", character="Allrounder")
    await astrid.run("condition take", condition="angry")
    panel, opened = await reader.run("party", live=True), set()
    for way_in in "screen-open", "party-more":
        screen = await reader.use(panel, way_in)
        for game in "vaesen", "d10", "tarot":
            await reader.use(screen, next(iter(screen.menus.values()))["custom_id"], [game])
            for label, button in screen.buttons.items():
                key = button["custom_id"].rpartition(":")[2]
                if "session" not in key and (
                    form := (await reader.tap(screen, label)).result.modal
                ):
                    assert "…" not in "".join(each["label"] for each in form["components"])
                    opened.add((way_in, key))
    assert len(opened) >= 28


async def test_it_keeps_what_waits_in_a_private_thread_to_itself(stage, gm, astrid, screen):
    aside = thread(stage, astrid, private=True)
    await stage.env.settle()
    await astrid.at(aside).run("oppose", skill="force", opponent="Birger")
    await gm.tap(screen, "Refresh")
    assert ("Something is open there" in screen.text, "Birger" in screen.text) == (True, False)


async def test_fear_leaves_out_a_character_of_another_game(stage, gm, screen):
    carl = stage.person("Carl")
    await carl.run("sheet create", name="Gunter")
    await carl.run("d10 set", values=D10)
    call = await use(gm, screen, "Fear", fear="1")
    assert ("Birger" in call.text, "Gunter" in call.text) == (True, False)


async def test_the_newest_clues_are_listed_and_one_that_is_undone_leaves_no_trace(
    stage, gm, screen
):
    for number in range(26):
        await gm.run("note set", title=f"Clue {number}", text="t", table=True, secret=True)
    assert next(iter(fields(await gm.tap(screen, "Clue"))["prepared"])) == "Clue 25"
    posted = await use(gm, screen, "Clue", title="Oops", text="The priest did it")
    await gm.run("undo")
    assert posted.deleted


async def test_picks_are_not_read_as_one_name(astrid, dice, panel):
    for name, bonus in ("Knife, silver", 1), ("Knife", 2), ("Silver", 3):
        await astrid.run("vaesen item", name=name, bonus=bonus)
    more = await astrid.tap(panel, "More")
    rolled = await use(
        astrid, more, "Roll with…", skill="Force", items=["Knife (+2)", "Silver (+3)"]
    )
    assert "Knife 2 + Silver 3" in rolled.text


async def test_the_broken_are_offered_no_roll(gm, astrid, panel):
    await gm.run("gm broken", character="Astrid", kind="mental")
    shown = await astrid.tap(panel, "Roll")
    assert ("The Broken cannot roll" in shown.text, shown.menus) == (True, {})


async def test_a_new_table_has_nothing_to_undo(gm, panel):
    assert "Undo" in greyed(await gm.tap(panel, "GM"))

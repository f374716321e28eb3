"""/dice, as players use it."""

from dataclasses import replace

import pytest

from bot.cogs.dice import render
from bot.cogs.dice.model import Rolled, RollView
from bot.documents import load
from bot.text.markup import size
from bot.text.words import Language, words_in
from bot.ui.notices import reason
from rules.errors import Refusal
from rules.notation.rolling import roll
from tests.support.checks import assert_refused, logged, nothing_changes
from tests.support.dice import Scripted


async def test_a_roll_needs_no_character_and_is_logged_with_its_faces(stage, alice, dice):
    dice.script(4, 5, 17)
    answer = await alice.run("dice", expression="2W6+3+t20 Schaden")
    assert not answer.private
    assert not answer.pinged
    assert answer.text == f"<@{alice.id}> · 2W6 + 3 + 1t20\nSchaden\n🎲 29\n[4, 5] + 3 + [17]"
    (entry,) = await logged(stage)
    event = load(Rolled, entry.event)
    assert (entry.type, entry.audience) == ("dice.roll", "table")
    assert list(event.thrown()) == [(6, 4), (6, 5), (20, 17)]
    told = event.tell(words_in(Language.ENGLISH), None)
    assert told == "A roll of `2W6 + 3 + 1t20`: **29** · Schaden"


@pytest.mark.parametrize(("locale", "typed"), [("de", "1w10"), ("sv-SE", "1t10"), ("de", "1d10")])
async def test_dice_are_echoed_with_the_letter_that_was_typed(stage, locale, typed):
    player = stage.person("Gunter", locale=locale)
    assert f"· {typed}\n" in (await player.run("dice", expression=typed)).text
    assert typed in (await player.run("log show")).text


@pytest.mark.parametrize("locale", ["en-US", "sv-SE", "de"])
async def test_another_bots_notation_is_refused_with_ours(stage, locale):
    player = stage.person("Gunter", locale=locale)
    for typed, ours in ("3 +d20", "3#1"), ("4d3 fudge", "4dF"), ("2d6/2 round up", "6+1)/2"):
        assert_refused(await player.run("dice", expression=typed), ours)
    assert await logged(stage) == []


async def test_it_names_the_active_character_but_not_an_npc_that_a_gm_has_ready(alice, gm):
    await alice.run("sheet create", name="Astrid")
    await gm.run("sheet create", name="Troll", npc=True)
    await gm.run("sheet use", character="Troll")
    assert (await alice.run("dice", expression="d6")).text.startswith("Astrid · 1d6")
    assert "Troll" not in (await gm.run("dice", expression="d6")).text
    assert_refused(await alice.run("dice", expression="d6", character="Troll"), "No character")


@pytest.mark.parametrize(
    ("expression", "faces", "shown"),
    [
        (
            "4d6r1k3",
            [1, 2, 3, 4, 6],
            ["[~~1~~→6, ~~2~~, 3, 4]", "Rerolls 1 once. Keeps the 3 highest."],
        ),
        ("2d6r2", [3, 4], ["Rerolls 2 or less once."]),
        ("2d6rr2", [3, 4], ["Rerolls 2 until something else"]),
        ("3d10!k2", [10, 5, 3, 7], ["[10!, 7, ~~5~~, ~~3~~]", "a die of its own (`!!` adds"]),
        ("3d10!!k2", [10, 5, 3, 7], ["🎲 22", "[10+7, 5, ~~3~~]", "adding to the same die"]),
        ("3d6 t6", [6, 1, 6], ["2 successes", "[**6**, 1, **6**]", "each die that shows 6"]),
        ("3d6<=10", [6, 5, 1], ["🎲 12 ✗ Failure", "The total must be 10 or less."]),
        ("d20+5>=15", [10], ["🎲 15 ✓ Success"]),
        ("3d10>=7f1", [7, 1, 9], ["1 success", "[**7**, __1__, **9**]", "takes a success away"]),
        ("2d6mi2", [1, 4], ["🎲 6", "[~~1~~→2, 4]", "2 at least"]),
        ("3d6sd", [1, 6, 4], ["[6, 4, 1]"]),
        ("2d6 [fire] + 1d4 [cold]", [1, 4, 3], ["🎲 8", "fire 5, cold 3"]),
        ("d66", [3, 5], ["[35]", "tens and units"]),
        ("4dF", [1, 1, 2, 3], ["🎲 −1", "[−, −, 0, +]"]),
        ("d20+d4 dis", [17, 3, 2], ["[3] ~~[17]~~ + [2]", "`1d20dis` Rolled twice, and the worse"]),
        ("3k2", [1, 1, 7], ["🎲 8 Botch!", "The d10 game: roll 3, keep 2."]),
        ("2#d6/2", [5, 6], ["**2** · [5] ÷ 2\n**3** · [6] ÷ 2", "rounds down"]),
    ],
)
def test_the_echo_says_how_it_was_read(expression, faces, shown):
    view = RollView(roll(expression, Scripted(*faces)), 1)
    markdown = "\n".join(render.rolled(words_in(Language.ENGLISH), view).blocks)
    for phrase in shown:
        assert phrase in markdown
    for language in Language.SWEDISH, Language.GERMAN:
        translated = "\n".join(render.rolled(words_in(language), view).blocks)
        assert translated.count("\n") == markdown.count("\n")


async def test_the_d10_game_follows_the_tables_setting(gm, dice):
    dice.script(4, 10, 5, 3, 2)
    assert "🎲 17" in (await gm.run("dice", expression="4k2")).text
    await gm.run("table settings", explosions="extra-die")
    dice.script(4, 10, 5, 3, 2)
    answer = await gm.run("dice", expression="4k2")
    assert "🎲 19" in answer.text
    assert "one more die" in answer.text


async def test_a_refusal_points_at_the_place_and_changes_nothing(stage, alice):
    await alice.run("dice", expression="d6")
    async with nothing_changes(stage):
        for expression, phrase in {
            "2d6+*3": "2d6+👉*3",
            "0d6": "👉0d6",
            "1d1!": "never end",
            "9999999d6": "1,000 dice",
            "999d2!": "past 1,000 dice",
            "(" * 21: "20 deep",
            "d6 " + "x" * 5000: "Shorten it to 300",
        }.items():
            assert_refused(await alice.run("dice", expression=expression), phrase)


async def test_a_comment_is_shown_as_typed_and_pings_nobody(alice, bob):
    comment = f"@everyone <@{bob.id}> <@&1> `x` **y** [a](https://example.com) # big"
    answer = await alice.run("dice", expression=f"d6 # {comment}")
    assert comment in answer.text
    assert not answer.pinged


async def test_a_private_roll_is_for_its_roller_and_gms(stage, alice):
    assert (await alice.run("dice", expression="d6", private=True)).private
    assert not stage.messages()
    assert [entry.audience for entry in await logged(stage)] == ["actor"]


async def test_it_works_in_a_dm_and_stores_nothing(stage, alice, dice):
    dice.script(6, 6)
    async with nothing_changes(stage):
        assert "🎲 12" in (await alice.run_in_dm("dice", expression="2d6")).text
        assert_refused(await alice.run_in_dm("dice", expression="d6", character="A"), "server")


async def test_a_thousand_dice_fit_one_message(alice):
    every = await alice.run("dice", expression="1000d6")
    assert every.text.count(",") == 999
    assert "Too many dice to show" in (await alice.run("dice", expression="1000d1000k1")).text


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    "expression",
    [
        "1000d1000000k1",
        "200#5d1000000k1",
        "200#3k1",
        "100#3k1*1000000>=15",
        ";".join(["10#9d1000000k1*1000000>5"] * 10),
        "50#d1000000*1000000*1000*-1",
        "66#d1000000*1000000*1000",
        "100#-5d1000000*1000000",
        "+".join(f"d{sides}r1!k1t2" for sides in range(10, 35)),
        "2#" + "+".join(f"{n}k{k}" for n in range(1, 8) for k in range(1, 8)),
    ],
)
def test_the_largest_rolls_fit_with_the_longest_names(language, expression):
    text = f"{expression} # ".ljust(300, "*")[:300]
    view = RollView(roll(text, Scripted()), 1, "*" * 60, "_" * 60)
    words = words_in(language)
    assert render.rolled(words, view).fits
    assert render.rolled(words, replace(view, masked=True)).fits
    totals = tuple(run.total for run in view.result.runs)
    event = Rolled(str(view.result.formula), totals, {}, True, view.macro, view.comment)
    assert size(event.tell(words, view.character)) < 1500


async def test_several_rolls_share_a_message_and_are_logged_apart(stage, alice, dice):
    dice.script(10, 4)
    answer = await alice.run("dice", expression="(Attack) 1d20+5; 1d8+3 axe")
    assert answer.text.split("\n")[1:] == [
        *["Attack", "🎲 15", "[10] + 5"],
        *["1d8 + 3", "axe", "🎲 7", "[4] + 3"],
    ]
    told = [(entry.event["expression"], entry.event["totals"]) for entry in await logged(stage)]
    assert told == [("1d20 + 5", [15]), ("1d8 + 3", [7])]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    ("expression", "notation"),
    [
        ("4d6 drop lowest", "dl1"),
        ("4d6 behåll 3", "k3"),
        ("4d6 reroll 1s", "rr1"),
        ("1d20+5 eadv", "kh1"),
        ("+d20+5", "adv"),
        ("1d20cs>19", "k3"),
    ],
)
def test_a_refusal_gives_the_notation(language, expression, notation):
    with pytest.raises(Refusal) as refused:
        roll(expression, Scripted())
    assert notation in reason(words_in(language), refused.value)


async def test_a_botch_is_in_the_recap(gm, dice):
    await gm.run("session start")
    dice.script(1, 1, 1, 5)
    await gm.run("dice", expression="4k2")
    assert "Botch" in (await gm.run("session end")).text


async def test_a_gm_who_rolls_for_a_player_is_named(alice, gm):
    await alice.run("sheet create", name="Astrid")
    answer = await gm.run("dice", expression="d6", character="Astrid")
    assert answer.text.startswith(f"Astrid (rolled by <@{gm.id}>)")


async def test_two_npcs_with_the_same_total_look_the_same(stage, gm, dice):
    await gm.run("sheet create", name="Troll", npc=True)
    for expression, faces in ("2d6[fire]+3", (1, 5)), ("3d8 dis", (3, 3, 3, 8, 8, 8)):
        dice.script(*faces)
        answer = await gm.run("dice", expression=expression, character="Troll")
        assert str(faces[1]) in answer.followups[0].text
    assert [seen.text for seen in stage.messages()] == ["Troll\n🎲 9"] * 2
    one, other = (entry.event for entry in await logged(stage) if entry.audience == "table")
    assert one == other
    await gm.run("table settings", npc_dice=True)
    dice.script(4)
    assert "[4]" in (await gm.run("dice", expression="d6+1", character="Troll")).text

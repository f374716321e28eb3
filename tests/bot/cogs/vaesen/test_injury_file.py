"""/gm injuries, and the CSV that it reads."""

import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest

from bot.cogs.vaesen.injury.actions import stand_in
from bot.cogs.vaesen.injury_file import read_text, read_workbook
from bot.play.core.asker import NOBODY
from bot.text.words import Language, words_in
from rules.vaesen.injuries import D66, TimeLimit, complete_table
from rules.vaesen.traits import Kind
from tests.support.checks import assert_refused, nothing_changes, refusal, stored_state

HEADER = "kind,roll,name,effect\n"
FULL = "kind,roll,name,skill,modifier,fatal,time limit\n"


def read(text, kind):
    return read_text(text, kind).tables


def rows(text, kind=None):
    return [
        (table.kind, entry.low, entry.high, entry.name, entry.effect)
        for table in read(text, kind)
        for entry in table.entries
    ]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + 'mental,11-65,Räv,"Slow, shy"\nmental,66,Owl,',
        "Our tables;;;\n;;;\nSort;T66;Namn;Effekt\nMentalt;11–65;Räv;Slow, shy\n;66;Owl;\n;;;\n",
        'sep=;\nWirkung;Name;Wurf (W66);Art;Seite\n"Slow,\nshy";Räv;11 bis 65;Geistig;7\n'
        ";Owl;66,0;geistig;8",
        "Mental injuries\nfrom\tto\tinjury\tdescription\n66\t\tOwl\n"
        "11\t65\tRäv\tSlow, shy\nSee page 7",
        "Page,7\n" + HEADER + 'mental, \'11-65, Räv, "Slow, shy"\nmental, 66.0, Owl',
        "mental;11 - 65;Räv;Slow, shy\nmental;66;Owl",
        "Mentala skador;;\n11;65;Räv;Slow, shy\n66;66;Owl",
    ],
)
def test_ways_that_spreadsheets_save_a_table(text):
    assert rows(text) == [("mental", 11, 65, "Räv", "Slow, shy"), ("mental", 66, 66, "Owl", "")]


def test_two_tables_under_titles_and_one_by_the_option():
    text = "Physical\nd66,name\n11-66,Limp\n\nMental\nd66,name\n11-66,Dread"
    assert [(kind, name) for kind, _, _, name, _ in rows(text)] == [
        ("physical", "Limp"),
        ("mental", "Dread"),
    ]
    assert rows("11-66,Limp", Kind.PHYSICAL) == [("physical", 11, 66, "Limp", "")]


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        (HEADER + "mental,11-16,A\n\nmental,22-66,B", "injuries-gap", 4),
        (HEADER + "mental,11-65,A", "injuries-gap", 2),
        (HEADER + "mental,11-21,A\nmental,21-66,B", "injuries-overlap", 3),
        (HEADER + "mental,Nov-16,A\nmental,21-66,B", "injuries-bad-roll", 2),
        (HEADER + "mental,11-17,A\nmental,21-66,B", "injuries-bad-roll", 2),
        (HEADER + "mental,66-11,A", "injuries-bad-roll", 2),
        (HEADER + "mental,11-66,,Nameless", "injuries-bad-text", 2),
        (HEADER + "mental,11-66," + "x" * 61, "injuries-bad-text", 2),
        (HEADER + "mental,11-66,A,Slow, shy", "injuries-extra-cell", 2),
        ("mental,11-66,A,Slow, shy", "injuries-no-header", 1),
        (FULL + "mental,11-66,A,Flying,-1,,", "injuries-bad-modifier", 2),
        (FULL + "mental,11-66,A,,-1,,", "injuries-bad-modifier", 2),
        (FULL + "mental,11-66,A,Force,-21,,", "injuries-bad-modifier", 2),
        (FULL + "mental,11-66,A,,,maybe,", "injuries-bad-fatal", 2),
        (FULL + "mental,11-66,A,,,yes,a while", "injuries-bad-limit", 2),
        (FULL + "mental,11-66,A,,,yes,1-6 days", "injuries-bad-limit", 2),
        ('{"formula": "1d20", "results": [{"range": [1, 20]}]}', "injuries-roll-table-dice", None),
        ('{"results": [', "injuries-not-a-roll-table", None),
        ('```json\n{"results": []}\n```', "injuries-not-a-roll-table", None),
        (HEADER + "social,11-66,A", "injuries-bad-sort", 2),
        ("roll,name\n11-66,A", "injuries-no-kind", 2),
        (HEADER, "injuries-empty", None),
        ("\n" * 2_000_000, "injuries-empty", None),
        ('{"format": 1}', "injuries-empty", None),
        ("x" * 200_000, "injuries-empty", None),
        ("mental,11,A\n" * 501, "injuries-too-long", None),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_bad_file_is_refused_with_its_row(text, code, row):
    with refusal(code) as caught:
        read(text, None)
    assert caught.value.details.get("row") == row


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("kind", Kind)
def test_the_stand_ins_are_complete(language, kind):
    table = stand_in(words_in(language), kind)
    assert complete_table(kind, table.entries).entries == table.entries


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
async def test_a_loaded_table_is_rolled_on(stage, astrid, gm, dice, encoding):
    text = (
        "Våra skador;;;\r\nT66;Namn;Typ;Effekt\r\n"
        "11–36;Halt;Defekt;Långsam\r\n41–66;Sjätte sinne;Insikt;\r\n"
    )
    loaded = await gm.run(
        "gm injuries", file=("skador.csv", text.encode(encoding)), kind="physical"
    )
    assert "Rows: 2, from “11–36 Halt” to “41–66 Sjätte sinne”" in loaded.text
    assert "Mental: the stand-in table" in loaded.text

    dice.script(4, 1)
    broke = await gm.run("gm broken", character="Astrid", kind="physical")
    assert broke.text.endswith("Sjätte sinne (Insight, D66 41)")


async def test_a_file_replaces_only_its_kinds_and_the_stand_ins_can_come_back(
    stage, astrid, gm, dice
):
    await gm.run("gm injuries", file=("a.csv", b"physical,11-66,Limp"))
    async with nothing_changes(stage):
        gap = b"physical,11-66,Bruise\nmental,12-66,Dread"
        assert_refused(await gm.run("gm injuries", file=("b.csv", gap)), "Row 2", "roll of 11")
    loaded = await gm.run("gm injuries", file=("c.csv", b"mental,11-66,Dread"))
    assert "Limp" in loaded.text
    assert "Dread" in loaded.text
    assert [record.user_id for record in (await stored_state(stage))["records"]] == [NOBODY]

    async with nothing_changes(stage):
        question = await gm.tap(loaded, "Go back to the stand-ins")
    assert "(Physical, Mental)" in question.text
    assert "Mental: the stand-in" in (await gm.tap(question, "Use the stand-ins")).text
    dice.script(1, 1)
    assert "Sleepless" in (await gm.run("gm broken", character="Astrid", kind="mental")).text


async def test_it_asks_before_a_file_takes_the_place_of_another(astrid, gm, dice):
    for _ in range(2):
        assert "Dread" in (await gm.run("gm injuries", file=("a.csv", b"mental,11-66,Dread"))).text
    question = await gm.run("gm injuries", file=("b.csv", b"mental,11-66,Gloom"))
    assert "your own table of injuries (Mental)" in question.text
    dice.script(1, 1)
    assert "Dread" in (await gm.run("gm broken", character="Astrid", kind="mental")).text
    assert "Gloom" in (await gm.tap(question, "Replace the table")).text


@pytest.mark.parametrize(
    "link",
    [
        {"type": "document", "name": "Limp", "documentUuid": "Compendium.world.hurts.Item.a1"},
        {"type": 2, "text": "Limp", "documentCollection": "world.hurts", "documentId": "a1"},
        {"type": 1, "text": "Limp", "collection": "Item", "resultId": "a1"},
        {"type": "text", "text": "<p>@UUID[Item.a1]{Limp}</p>", "documentId": None},
    ],
)
async def test_a_roll_table_that_links_to_items_says_what_is_missing(gm, link):
    results = [{"range": [11, 65], "text": "Cut: Force -1"}, {"range": [66, 66], **link}]
    data = json.dumps({"name": "Physical", "results": results}).encode()
    loaded = await gm.run("gm injuries", file=("a.json", data))
    assert "“66 Limp”" in loaded.text
    assert "effects, modifiers and time limits are missing: 2." in loaded.text


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("Agility,-1,no,", ("agility", -1, False, None)),
        ("skräck,−2,Ja,1T6 timmar", ("fear", -2, True, TimeLimit("hours"))),
        ("Close Combat,+3.0,TRUE,D6 rounds", ("close_combat", 3, True, TimeLimit("rounds"))),
        ("Kraft -1,,,2W6 Tage", ("force", -1, True, TimeLimit("days", 2))),
        ("-,0,x,minutes", (None, 0, True, TimeLimit("minutes"))),
        (",,yes,3 days", (None, 0, True, TimeLimit("days", 0, 3))),
        (",,yes,–", (None, 0, True, None)),
    ],
)
def test_the_columns_for_dice_and_time(cells, expected):
    ((entry,),) = (table.entries for table in read(f"{FULL}mental,11-66,A,{cells}", None))
    assert (entry.skill, entry.modifier, entry.fatal, entry.limit) == expected


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ("Defect: Fear of heights, Close Combat −1", ("close_combat", -1)),
        ("–2 på SKYTTE.", ("ranged_combat", -2)),
        ("Agility and Force -1", (None, 0)),
        ("-1 to Agility, Force", (None, 0)),
        ("Agility -1, Force -2", (None, 0)),
    ],
)
def test_an_effect_gives_a_modifier_only_if_it_plainly_has_one(effect, expected):
    ((entry,),) = (t.entries for t in read(f"roll;name;Effects\n11-66;A;{effect}", Kind.MENTAL))
    assert (entry.skill, entry.modifier, entry.effect) == (*expected, effect)


async def test_another_bots_table_is_loaded_and_explained(astrid, gm, dice):
    text = (
        "ref;injury;lethal;healMalus;timeLimit;timeLimitUnit;effect;healingTime\n"
        "11-36;Stammer;false;0;0;;Nobody listens;0\n"
        "41-65;Vertigo;true;0;1;hours;Insight: Light head, Agility +2;0\n"
        "66;Trance;true;0;1;shifts;Gone;0"
    )
    loaded = await gm.run("gm injuries", file=("crits-mental.en.csv", text.encode()))
    for phrase in (
        "“ref” → roll, “injury” → name, “lethal” → fatal",
        "Columns left out: “healMalus”, “healingTime”.",
        "taken as that many D6",
        "apply by themselves, in these rows: 3.",
        "noted in the effect, in these rows: 4.",
        "41–65 Vertigo · Insight: Light head, Agility +2 · Agility +2 · fatal · 1D6 hours",
    ):
        assert phrase in loaded.text
    dice.script(4, 1, 5)
    broke = await gm.run("gm broken", character="Astrid", kind="mental")
    assert "Vertigo (Insight, D66 41)" in broke.text
    assert "5 hours left" in broke.text


async def test_columns_with_no_header_are_said_to_be_guessed(gm):
    loaded = await gm.run("gm injuries", file=("a.csv", b"Roll,Ailment\nmental,11-66,Dread"))
    assert "by their order: column 1 → kind or type, column 2 → roll" in loaded.text
    assert "titles or notes: 1." in loaded.text


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


async def test_a_workbook_with_a_sheet_for_each_kind(gm):
    head = [None, "D66", "Name", "Skill", "Modifier", "Fatal"]
    file = workbook(
        About=[["Our tables"]],
        Prices=[["Rope", 1], ["Lantern", 2]],
        Physical=[[], head, [None, "11-65", "Limp", "Agility", -1, False], [None, 66, "Scar"]],
        Mental=[head, [None, "11-66", "Dread", None, None, True]],
    )
    loaded = await gm.run("gm injuries", file=("tables.xlsx", file))
    for phrase in "“11–65 Limp” to “66 Scar”", "Dread", "Agility −1", "no table: About, Prices":
        assert phrase in loaded.text


def test_a_workbook_that_is_damaged_or_too_large_is_refused():
    good, bomb = workbook(Mental=[["11-66", "Dread"]]), io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11 * 2**20))
    for data, code in (
        (good[:-200], "workbook-unreadable"),
        (bomb.getvalue(), "workbook-too-large"),
        (
            workbook(Mental=[["roll", "name", "skill", "bonus"], ["11-66", "A", "Force", "#REF!"]]),
            "injuries-bad-modifier",
        ),
        (workbook(Mental=[["roll", "name"], [date(2026, 11, 16), "A"]]), "injuries-bad-roll"),
    ):
        with refusal(code):
            read_workbook(data, None)


@pytest.mark.parametrize(
    "result",
    [
        lambda n: {"range": [n + 1] * 2, "name": f"Hurt {n}", "description": "<p>Force -1</p>"},
        lambda n: {"range": [D66[n]] * 2, "text": f"<b>Hurt {n}</b>: Force&nbsp;-1"},
    ],
)
def test_a_roll_table_from_foundry(result):
    text = json.dumps({"name": "Mental crits", "results": [*map(result, range(36))]}, indent=2)
    assert rows(text) == [("mental", r, r, f"Hurt {n}", "Force -1") for n, r in enumerate(D66)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
async def test_one_minus_sign_among_plain_letters_is_a_modifier(gm, encoding, end):
    data = f"roll;name;effect{end}11-66;Limp;Agility −1".encode(encoding)
    loaded = await gm.run("gm injuries", file=("physical.csv", data))
    assert "11–66 Limp · Agility −1 · Agility −1" in loaded.text


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("Skill,Penalty", "Agility,2", {"modifier": -2}),
        ("Skill,Malus", "Agility,+1", {"modifier": 1}),
        ("Skill,Modifier", "Agility,-1 die", {"modifier": -1}),
        ("Defect,Insight", ",Sight", {"mark": "insight", "effect": "Sight"}),
        ("Effect,Time limit", "Gone,Instant", {"fatal": True, "effect": "Gone (Instant)"}),
    ],
)
def test_a_cell_is_read_in_the_light_of_its_heading(headings, cells, expected):
    (table,) = read(f"Nr.,Injury,{headings}\n11-66,Cut,{cells}", Kind.PHYSICAL)
    assert {key: getattr(table.entries[0], key) for key in expected} == expected


@pytest.mark.parametrize(
    "effect",
    ["Agility, Force -1", "Agility and Force −1", "Force -1, Agility", "Force -1, Fear -2"],
)
def test_dice_for_several_skills_are_not_given_to_one(effect):
    reading = read_text(f'{HEADER}mental,11-65,A,"{effect}"\nmental,66,B,1D6+1 or 1 - 2 days', None)
    assert (reading.tables[0].entries[0].skill, reading.dice_unread) == (None, [2])
    with refusal("injuries-bad-modifier"):
        read(f'{FULL}mental,11-66,A,"{effect}",,,', None)


@pytest.mark.parametrize("total", ["Total,36", ",Summa:,100 %"])
def test_an_open_range_ends_the_table_and_a_total_is_left_out(total):
    reading = read_text(f"roll,name\n11-56,Total\n61+,B\n{total}", Kind.MENTAL)
    assert [entry.rolls for entry in reading.tables[0].entries] == ["11–56", "61–66"]
    assert reading.unused_rows == [4]

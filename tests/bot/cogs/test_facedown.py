"""/facedown, from the question to another round."""

import json
from random import Random

import discord
import pytest

from bot.demo.cast import ask_face_down, open_table
from tests.support.checks import assert_refused, logged, nothing_changes, stored_state
from tests.support.traces import forget, traces

HOUR = 3600
HANDS = "Rock, Paper, Scissors"


def mentions(*people):
    return " ".join(f"<@{person.id}>" for person in people)


def reveals(stage):
    return [seen for seen in stage.messages() if "Face up" in seen.text]


async def answer(person, question, *picks):
    form = await person.tap(question, "Choose")
    return await person.submit(form, **{f"pick-{n}": pick for n, pick in enumerate(picks, 1)})


def last(answer):
    """A message that is out of date is redrawn first, and the answer follows."""
    return [answer, *answer.followups][-1]


async def test_the_last_answer_reveals_a_tally_and_offers_another_round(stage, gm, alice, bob):
    everyone = mentions(alice, bob, gm)
    asked = await alice.run("facedown", question="Go!", choices=HANDS, players=everyone)
    assert set(asked.pinged) == {alice.id, bob.id, gm.id}
    own = await answer(alice, asked, "1")
    assert own.private
    await alice.submit(await alice.tap(own, "Change"), **{"pick-1": "2"})
    assert "Your answer: Scissors" in own.text
    await stage.restart()
    await answer(bob, asked, "0")
    assert f"Answered: <@{alice.id}>, <@{bob.id}>\nWaiting for: <@{gm.id}>" in asked.text
    await answer(gm, asked, "0")

    [reveal] = reveals(stage)
    assert f"Rock × 2 · <@{bob.id}>, <@{gm.id}>\nScissors × 1 · <@{alice.id}>" in reveal.text
    assert (asked.deleted, own.deleted) == (True, True)

    old = reveal.snapshot()
    await bob.tap(reveal, "Another round")
    assert_refused(last(await alice.tap(old, "Another round")), "has begun already")
    assert "Face down, round 2" in stage.messages()[-1].text
    assert "Answered" not in stage.messages()[-1].text
    assert reveal.buttons == {}


async def test_ordered_picks_stand_side_by_side(stage, alice, bob):
    terms = {"choices": "Attack/Defend/Feint", "picks": 3, "players": mentions(alice, bob)}
    asked = await alice.run("facedown", question="Script", **terms)
    await answer(alice, asked, "0", "0", "2")
    await answer(bob, asked, "1", "2", "0")
    a, b = mentions(alice), mentions(bob)
    rows = f"1: {a} Attack · {b} Defend\n2: {a} Attack · {b} Feint\n3: {a} Feint · {b} Attack"
    assert rows in reveals(stage)[0].text


async def test_sealed_bids_go_highest_first_when_the_asker_reveals(stage, gm, alice, bob):
    asked = await alice.run("facedown", question="Bid")
    for person, bid in (alice, "9"), (bob, "100"), (gm, "12,5"):
        await answer(person, asked, bid)
    assert_refused(await bob.tap(asked, "Reveal now"), "whoever asked")
    await alice.tap(asked, "Reveal now")
    assert f"<@{bob.id}>: 100\n<@{gm.id}>: 12,5\n<@{alice.id}>: 9" in reveals(stage)[0].text


async def bid(stage, gm, *bids):
    """The reveal's rows, with each bidder as a letter."""
    asked = await gm.run("facedown", question="Bid")
    people = {name: stage.person(name) for name in "ABCDE"[: len(bids)]}
    for person, typed in zip(people.values(), bids, strict=True):
        await answer(person, asked, typed)
    await gm.tap(asked, "Reveal now")
    text = reveals(stage)[0].text
    for name, person in people.items():
        text = text.replace(mentions(person), name)
    return text.splitlines()[2:]


@pytest.mark.parametrize(
    ("bids", "rows"),
    [
        (["900", "1,000", "900"], ["B: 1,000", "A, C (tie): 900"]),
        (["pass", "50", "120 gold", "pass", "75"], ["C: 120 gold", "E: 75", "B: 50", "A, D: pass"]),
        (["999", "1.000", "1 000 kr"], ["B (tie): 1.000", "C (tie): 1 000 kr", "A: 999"]),
        (["Room 3", "Mill", "mill"], ["Mill × 2 · B, C", "Room 3 × 1 · A"]),
    ],
)
async def test_bids_are_ranked_by_amount_and_votes_by_count(stage, gm, bids, rows):
    assert await bid(stage, gm, *bids) == rows


async def test_bids_that_cannot_be_compared_have_no_winner(stage, gm):
    doubt, *rows = await bid(stage, gm, "40 silver", "5 gold")
    assert ("no winner" in doubt, rows) == (True, ["B: 5 gold", "A: 40 silver"])


async def test_an_answer_keeps_its_lines(stage, gm, alice):
    asked = await gm.run("facedown", question="Orders?")
    own = await answer(alice, asked, "Bar the door\n\n\n-# then wait ")
    assert "Bar the door\\n\\n-# then wait" in json.dumps(
        (await alice.tap(own, "Change")).result.modal
    )
    await gm.tap(asked, "Reveal now")
    for seen in own, reveals(stage)[0], await gm.run("log show"):
        assert "> Bar the door\n> \n> \\-# then wait" in seen.markdown


async def test_numbers_and_a_servers_emoji_are_choices_as_they_were_meant(stage, alice):
    skull = "<:old_skull:123456789012345678>"
    choices = f"1,000, 2,000, {skull}"
    asked = await alice.run(
        "facedown", question=f"{skull}?", choices=choices, players=mentions(alice)
    )
    assert asked.text.startswith(":old_skull:?")
    assert f"1,000 · 2,000 · {skull}" in asked.markdown
    assert '"label": ":old_skull:"' in json.dumps((await alice.tap(asked, "Choose")).result.modal)
    await answer(alice, asked, "2")
    for seen in reveals(stage)[0], await alice.run("log show"):
        assert f"**{skull}**" in seen.markdown


async def test_a_mention_in_a_question_becomes_a_name_and_pings_nobody(stage, alice, bob):
    role = stage.server.create_role("Guards")
    question = f"Do {mentions(bob)} and <@&{role.id}> meet in <#{stage.channel.id}>, or <#12>?"
    asked = await alice.run("facedown", question=question)
    assert asked.text.startswith("Do @Bob and @Guards meet in #table, or #??")
    assert not asked.pinged


async def test_a_reveal_asks_first_and_names_who_is_missing(stage, gm, alice, bob):
    asked = await gm.run("facedown", question="Go?", players=mentions(alice, bob, gm))
    await answer(alice, asked, "yes")
    sure = await gm.tap(asked, "Reveal now")
    assert (sure.private, f"<@{bob.id}>, <@{gm.id}>" in sure.text) == (True, True)
    await answer(gm, asked, "no")
    again = last(await gm.tap(sure, "Reveal without them"))
    assert (f"from <@{bob.id}>." in again.text, reveals(stage)) == (True, [])

    await gm.tap(again, "Reveal without them")
    assert f"No answer from <@{bob.id}>" in reveals(stage)[0].text
    assert asked.deleted


async def test_a_reveal_before_the_deadline_asks_first(stage, gm, alice):
    asked = await gm.run("facedown", question="Go?", deadline="1d")
    await answer(alice, asked, "yes")
    sure = await gm.tap(asked, "Reveal now")
    assert ("The deadline is" in sure.text, reveals(stage)) == (True, [])
    await gm.tap(sure, "Reveal now")
    assert len(reveals(stage)) == 1


async def test_anyone_can_ask_for_another_round_of_an_open_vote(stage, gm, alice, bob):
    asked = await gm.run("facedown", question="Go?")
    await answer(alice, asked, "yes")
    await gm.tap(asked, "Reveal now")
    await bob.tap(reveals(stage)[0], "Another round")
    assert "Face down, round 2" in stage.messages()[-1].text


async def test_nobody_sees_an_answer_before_the_reveal(stage, gm, alice, bob):
    asked = await gm.run("facedown", question="Orders?")
    await answer(alice, asked, "Zqbetray")
    await answer(alice, asked, "Zqstay @everyone **loyal**")
    seen = [asked, await gm.run("log show"), await gm.run("log export"), await gm.run("stats")]
    seen += [await person.run("privacy export") for person in (gm, alice)]
    assert "Zq" not in "".join(f"{each!r} {each.files}" for each in seen)
    assert "Zq" not in json.dumps((await gm.tap(asked, "Choose")).result.modal)
    assert "Zq" not in repr(await logged(stage))

    await gm.tap(asked, "Reveal now")
    assert "Zqstay @everyone **loyal**" in reveals(stage)[0].text
    assert reveals(stage)[0].pinged == [alice.id]
    assert "answered Zqstay" in (await bob.run("log show")).text
    assert "Zqstay" in str((await alice.run("privacy export")).files)
    assert "Zqbetray" not in repr(await logged(stage))


async def test_it_is_revealed_once_whoever_races(stage, gm, alice, bob):
    asked = await alice.run("facedown", question="Go!", players=mentions(alice, bob))
    await answer(alice, asked, "left")
    form = await bob.tap(asked, "Choose")
    old = asked.snapshot()
    async with stage.all_at_once():
        await bob.submit(form, **{"pick-1": "right"})
        await gm.tap(old, "Reveal now")
        await alice.tap(old, "Reveal now")
    assert len(reveals(stage)) == 1
    async with nothing_changes(stage):
        assert_refused(last(await alice.tap(old, "Choose")), "revealed already")


async def test_a_deadline_reminds_once_reveals_and_keeps_the_session_open(stage, alice, bob):
    asked = await alice.run("facedown", question="Go?", players=mentions(alice, bob), deadline="1d")
    await answer(alice, asked, "yes")
    await stage.env.advance_time(13 * HOUR)
    reminder = stage.messages()[-1]
    assert (reminder.pinged, list(reminder.buttons)) == ([bob.id], ["Choose"])
    await stage.restart()
    await stage.env.advance_time(12 * HOUR)

    assert len(stage.messages()) == 1
    assert f"No answer from <@{bob.id}>" in reveals(stage)[0].text
    assert reminder.deleted
    assert len({row.session_id for row in await logged(stage)}) == 1
    state = await stored_state(stage)
    assert ([row.type for row in state["records"]], state["posts"]) == (["facedown"], [])


async def test_an_unanswered_question_can_be_called_off_until_someone_answers(stage, alice, bob):
    asked = await alice.run("facedown", question="Tpyo", deadline="1h")
    await alice.tap(await alice.tap(asked, "Reveal now"), "Call it off")
    assert asked.deleted
    assert (await stored_state(stage))["posts"] == []

    asked = await alice.run("facedown", question="Typo")
    sure = await alice.tap(asked, "Reveal now")
    await answer(bob, asked, "too late")
    assert_refused(await alice.tap(sure, "Call it off"), "Someone has answered")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"picks": 6}, "1 to 5 picks, not 6"),
        ({"picks": 0}, "not 0"),
        ({"choices": ", ".join(map(str, range(26)))}, "26 choices"),
        ({"choices": "1,000,2,000"}, "semicolons"),
        ({"choices": "<@12>, <@13>"}, "without @"),
        ({"choices": "yes, Yes"}, "fewer than two"),
        ({"choices": f"a, {'b' * 101}"}, "101 characters"),
        ({"players": " ".join(f"<@{n}>" for n in range(1, 27))}, "26 players"),
        ({"players": "<@1234567890123456789>"}, "<@1234567890123456789> is not a member"),
        ({"players": "<@9999999999999999999>"}, "not a member"),
        ({"players": "@Bob"}, "“@Bob” is not a mention"),
        ({"players": "<@&12>"}, "role"),
        ({"deadline": "soon"}, "“soon”"),
        ({"question": "\u200b"}, "empty"),
    ],
)
async def test_what_cannot_be_asked_is_refused_with_its_cause(stage, alice, options, cause):
    assert_refused(await alice.run("facedown", **{"question": "Go?", **options}), cause)
    assert (await stored_state(stage))["records"] == []


async def test_bots_outsiders_and_closed_channels_are_refused(stage, alice, bob):
    me = stage.client.user.id
    assert_refused(await alice.run("facedown", question="Go?", players=f"<@{me}>"), "is a bot")
    asked = await bob.run("facedown", question="Go?", players=f"<@!{alice.id}> and <@{alice.id}>")
    assert_refused(await bob.tap(asked, "Choose"), "not put to you")
    assert_refused(await answer(alice, asked, " "), "empty")

    muted = {stage.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = stage.server.create_text_channel("quiet", overwrites=muted)
    await stage.env.settle()
    assert_refused(await alice.at(quiet).run("facedown", question="Go?"), "Send Messages")


async def test_the_largest_question_loses_no_answer(stage, gm):
    asked = await gm.run("facedown", question="*" * 500, picks=5)
    people = [stage.person(f"Player {number}") for number in range(26)]
    for number, person in enumerate(people[:25]):
        await answer(person, asked, *(f"{number:02}/{pick}".ljust(300, "_") for pick in range(5)))
    assert_refused(await people[25].tap(asked, "Choose"), "25 people")
    await gm.tap(asked, "Reveal now")
    [reveal] = reveals(stage)
    read = reveal.text
    while "Next" in reveal.buttons:
        read += (await gm.tap(reveal, "Next")).text
    assert all(f"{n:02}/{pick}".ljust(300, "_") in read for n in range(25) for pick in range(5))
    assert "answered" in (await gm.run("log show")).text


async def test_the_longest_choices_fit(stage, alice):
    choices = ", ".join(f"{number:02}".ljust(100, "*") for number in range(25))
    asked = await alice.run("facedown", question="*" * 500, choices=choices, picks=5)
    own = await answer(alice, asked, *[["24"]] * 5)
    assert own.text.count("24".ljust(100, "*")) == 5


async def test_erasure_takes_a_users_answers_and_questions_and_stalls_nobody(stage, gm, alice, bob):
    done = await gm.run("facedown", question="First", players=mentions(alice, bob))
    await answer(alice, done, "Zqhers")
    await answer(bob, done, "his")
    waiting = await gm.run("facedown", question="Second", players=mentions(alice, bob))
    await answer(bob, waiting, "ready")
    hers = await alice.run("facedown", question="Zqasked", choices="Zqone, Zqtwo", deadline="1d")
    await answer(bob, hers, "0")

    await forget(alice)

    assert await traces(stage, alice.id, "Zq") == []
    first, second = reveals(stage)
    assert "Zq" not in first.text
    assert "his" in first.text
    assert "ready" in second.text
    assert hers.deleted


async def test_someone_who_has_only_answered_can_be_erased_from_a_dm(stage, gm, alice):
    await answer(alice, await gm.run("facedown", question="Orders?"), "Zqhers")
    await forget(alice, in_dm=True)
    assert await traces(stage, alice.id, "Zq") == []


async def test_one_answer_reveals_the_demos_question():
    async with open_table(Random(1)) as cast:
        parlour = await ask_face_down(cast)
        [asked] = cast.stage.messages(parlour)
        await answer(cast.alice, asked, "1", "1", "1")
        assert "Face up" in cast.stage.messages(parlour)[-1].text

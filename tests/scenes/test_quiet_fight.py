"""What a whole fight costs in taps and messages, at the table and by post."""

from collections import Counter

import pytest

from bot.demo.stage import Person
from bot.wire.admission import Admission
from tests.support.checks import is_refusal, logged
from tests.support.fights import board, boards, controls_of, deal, more, stored
from tests.support.live import all_messages, untrue
from tests.support.vaesen import create, exported

DAY = 24 * 3600
NAMES = "Astrid", "Birger", "Cecilia", "Dag"
VALUES = "Physique 4, Precision 3, Close Combat 1, Agility 1, Sabre (Close Combat +1, damage 1)"
CAST = (
    "Thug x4: Physique 3, Close Combat 1, Toughness 4, Club (Close Combat +1, damage 1); "
    "Captain: Physique 4, Close Combat 1, Toughness 6, Sabre (Close Combat +1, damage 1)"
)
D10 = "Strength 2, Swords 3 (Strength), Dodge 3 (Strength), Constitution 4, Life 30"
# What a player taps when asked, by the start of its label. They defend, and never push.
HABITS = "Dodge", "Take it", "Take: ", "Strike", "Deal", "Same damage", "Damage"


@pytest.fixture
def taps(monkeypatch):
    """By whose they are. A form counts one for sending it, and one for each thing put into it."""
    counts, use, submit = Counter(), Person.use, Person.submit

    async def counted_use(person, *args):
        person.stage.client.admission = Admission()  # This is faster than anyone may play.
        counts[person.id] += 1
        answer = await use(person, *args)
        assert answer.result.modal or not is_refusal(answer) or "Cancel" in answer.buttons, answer
        return answer

    async def counted_submit(person, form, **fields):
        counts[person.id] += 1 + sum(
            len(it) if isinstance(it, list) else 1 for it in fields.values()
        )
        return await submit(person, form, **fields)

    monkeypatch.setattr(Person, "use", counted_use)
    monkeypatch.setattr(Person, "submit", counted_submit)
    return counts


async def vaesen(stage, gm):
    party = [await create(stage.person(name), name, VALUES) for name in NAMES]
    await gm.run("gm cast", lines=CAST)
    return party


async def d10(stage, gm):
    party = [stage.person(name) for name in NAMES]
    npcs = [*(f"Thug {number}" for number in range(1, 5)), "Captain"]
    for person, name in [*zip(party, NAMES, strict=True), *((gm, name) for name in npcs)]:
        await person.run("sheet create", name=name, npc=person is gm)
        await person.run("d10 set", values=D10, character=name)
    return party


async def answer(stage, people):
    """Tap what the newest message asks of anyone, and tell whether it asked."""
    newest = stage.messages()[-1]
    for person in people if newest.message != board(stage).message else ():
        own = controls_of(person, newest)
        for label in (label for habit in HABITS for label in own if label.startswith(habit)):
            if (opened := await person.use(newest, own[label])).result.modal:
                await person.submit(opened, damage="1d6")
            return True
    return False


async def take_turn(stage, gm, party):
    """Players gang up on the first enemy who stands, and the thugs spread over the party."""
    shown = board(stage)
    assert shown.message == stage.messages()[-1].message
    person = next(each for each in (gm, *party) if f"<@{each.id}>" in shown.text)
    target = "Spread out" if "Spread out" in shown.buttons else next(iter(shown.buttons))
    if (opened := await person.tap(shown, target)).result.modal:
        await person.submit(opened, **{"with": "d10:Swords"})


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 6))]
)
# In the d10 game each attacker names their skill and their damage once.
@pytest.mark.parametrize(("game", "most_taps"), [(vaesen, 55), (d10, 75)])
async def test_three_rounds_of_four_against_five(stage, gm, dice, taps, game, most_taps, seed):
    party = await game(stage, gm)
    before = {seen.message.id for seen in all_messages(stage)}
    dice.seed(seed)
    await gm.run("fight start", npcs=", ".join([*NAMES, "Thug", "Captain"]))
    while (await stored(stage))[0].round <= 3:
        await take_turn(stage, gm, party)
        while await answer(stage, [gm, *party]):
            pass
        assert len(boards(stage)) == 1
    await gm.tap(await more(gm, "End"), "End the fight")

    rows = await logged(stage)
    attacks = sum(r.event.get("purpose") == "attack" or r.type == "d10.challenge" for r in rows)
    left = Counter(seen.private for seen in all_messages(stage) if seen.message.id not in before)
    assert (attacks >= 23, left[True]) == (True, 0)
    assert left[False] <= 24
    assert taps.total() <= most_taps
    assert taps[gm.id] <= 20


async def test_by_post_with_a_player_away_and_no_gm_through_a_restart(stage, gm, dice):
    astrid, birger, *_ = await vaesen(stage, gm)
    await gm.run("table settings", pace="1d")
    deal(dice, 1, 2, 3)
    await gm.run("fight start", npcs="Captain, Birger, Astrid")
    dice.script(6, 1, 1, 1, 1, 1)
    await gm.tap(board(stage), "Birger")  # The last that is heard of the GM, or of Birger.

    await stage.env.advance_time(DAY / 2 + 1)
    assert stage.messages()[-1].pinged == [birger.id]
    await stage.restart()
    dice.script(*[1] * 5)
    await stage.env.advance_time(DAY / 2)
    assert "Dodge · 0 successes" in stage.messages()[-1].text
    await stage.env.advance_time(DAY)
    assert (await exported(birger))["conditions"] == ["exhausted"]
    assert board(stage).pinged == [birger.id]
    await stage.restart()
    await stage.env.advance_time(DAY)
    assert ("Time ran out for Birger" in board(stage).text, board(stage).pinged) == (
        True,
        [astrid.id],
    )

    dice.script(*[6] * 6, *[1] * 5)
    blow = await astrid.tap(board(stage), "Captain")
    await astrid.tap(blow, "Strike")
    assert "Captain drops" in blow.text
    await stage.env.advance_time(6 * DAY)
    assert "paused" in board(stage).text
    assert not any("Time is up" in seen.text for seen in stage.messages())
    assert len({row.session_id for row in await logged(stage) if row.type[:5] == "fight"}) == 1
    assert await untrue(stage, [gm.id]) == []

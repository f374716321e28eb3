"""Random play in each game, and then an ending: no control from before it changes a sheet."""

from random import Random

import pytest

from bot.wire.admission import Admission
from tests.support.checks import is_refusal, stored_state
from tests.support.conflicts import duel
from tests.support.live import all_messages, parts, untrue
from tests.support.vaesen import create

STEPS = 30
NAMES = "Astrid", "Birger", "Thug"
# They are about a character as they are now, like the command that each stands for.
TIMELESS = "d10-stabilise", "d10-minute", "fight-target", "fight-attack", "confirm", "dismiss"
FORMS = {"d10-answered": {"skill": "Swords"}, "d10-strike": {"damage": "2"}}


async def vaesen(random, gm, alice, bob):
    for person, name in (alice, "Astrid"), (bob, "Birger"):
        await create(person, name, "Physique 4, Logic 2, Empathy 2, Force 2")
    await alice.run("vaesen item", name="Nimble", skills="Agility")
    await gm.run("gm cast", lines="Thug: Physique 6, Toughness 9")
    await gm.run("fight start", npcs=", ".join(NAMES))

    def commands(one, other):
        risk, shown = random.choice(["none", "condition"]), random.choice(["public", "gm", "blind"])
        return [
            ("roll", {"skill": "force", "character": one, "at": other, "bonus": 4}),
            ("roll", {"skill": "force", "character": other, "at": one}),
            ("roll", {"skill": "logic", "character": one, "risk": risk, "visibility": shown}),
            ("oppose", {"skill": "force", "character": one, "opponent": other}),
            ("gm call", {"skill": "agility", "risk": risk, "together": True}),
            ("gm fear", {"value": 2, "who": one}),
            ("gm harm", {"character": one, "amount": 1}),
            ("gm heal", {"character": one}),
        ]

    return commands


async def d10(random, gm, alice, bob):
    for person, name in zip((alice, bob, gm), NAMES, strict=True):
        await person.run("sheet create", name=name, npc=person is gm)
        values = "Strength 2, Swords 3 (Strength), Constitution 3, Life 30"
        await person.run("d10 set", values=values, character=name)
    await gm.run("fight start", npcs=", ".join(NAMES))
    return lambda one, other: [
        ("d10 attack", {"skill": "Swords", "character": one, "at": other}),
        ("d10 attack", {"skill": "Swords", "character": other, "at": one, "second": True}),
        ("d10 oppose", {"skill": "Swords", "character": one, "opponent": other}),
        ("d10 roll", {"skill": "Swords", "character": one}),
        ("d10 call", {"skill": "Swords", "who": one}),
    ]


async def tarot(random, gm, alice, bob):
    await duel(alice, bob, deadline="1h")
    return lambda one, other: [
        ("conflict hand", {}),
        ("conflict status", {}),
        ("conflict damage", {"character": "Piotr", "boxes": random.randint(1, 3)}),
    ]


async def use(random, person, seen, part):
    """To the end: through a form, and through a question. Tells whether it was taken."""
    values = [random.choice(part["options"])["value"]] if "options" in part else None
    answer = await person.use(seen, part["custom_id"], values)
    if form := answer.result.modal:
        fields = FORMS.get(form["custom_id"].partition(":")[0])
        return bool(fields) and not is_refusal(await person.submit(answer, **fields))
    answer = await agree(random, person, [answer, *answer.followups][-1])
    return not is_refusal(answer)


async def agree(random, person, answer):
    while is_refusal(answer) and "Cancel" in answer.buttons:
        answer = await person.tap(answer, random.choice([*answer.buttons][:-1]))
    return answer


def users_of(seen, people):
    own_dm = [each for each in people if each.user.dm_channel.id == seen.message.channel_id]
    return own_dm or [each for each in people if seen.message.visible_to(each.id)]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize(
    ("game", "ending"),
    [
        *((vaesen, each) for each in ("fight end", "gm rest", "session end")),
        *((d10, each) for each in ("fight end", "session end")),
        (tarot, "conflict end"),
    ],
)
async def test_no_old_control_changes_a_sheet(
    stage, gm, alice, bob, dice, game, ending, seed, monkeypatch
):
    monkeypatch.setattr("storage.messages.NEWEST_OF_A_TYPE", 100)  # Every message is checked.
    await gm.run("table settings", pictures=False)
    random, people = Random(f"{ending} {seed}"), [alice, bob, gm]
    dice.seed(seed)
    earlier = {seen.message.id for seen in all_messages(stage)}
    commands = await game(random, gm, alice, bob)
    if game is not tarot:  # A board goes on past a rest or a game session, and a sheet always.
        earlier = {seen.message.id for seen in all_messages(stage)}
    ever, taken = {}, 0

    def note_controls():
        found = {
            (seen.message.id, part["custom_id"]): (seen, part)
            for seen in all_messages(stage)
            for part in parts(seen.message.components)
            if "custom_id" in part
            and not part["custom_id"].startswith((*TIMELESS, "sheet", "tarot-leave"))
            if seen.message.id not in earlier and not part.get("disabled")
        }
        ever.update(found)
        return [*found.values()]

    for _ in range(STEPS):
        stage.client.admission = Admission()
        if (shown := note_controls()) and random.random() < 0.5:
            seen, part = random.choice(shown[-12:])
            for person in users_of(seen, people):
                if await use(random, person, seen, part):
                    taken += 1
                    break
        else:
            one, other = random.sample(NAMES, 2)
            name, options = random.choice(commands(one, other))
            own = {"Astrid": alice, "Birger": bob}.get(options.get("character"), gm)
            await (alice if name == "conflict hand" else gm if "gm " in name else own).run(
                name, **options
            )
    if game is vaesen:
        await gm.run("gm harm", character="Birger", amount=1)  # So that a rest has work to do.
    note_controls()
    assert not is_refusal(await agree(random, gm, await gm.run(ending)))
    assert await untrue(stage, [gm.id]) == []

    sheets = (await stored_state(stage))["characters"]
    for seen, part in ever.values():
        stage.client.admission = Admission()
        for person in users_of(seen, people):
            await use(random, person, seen, part)
        assert (await stored_state(stage))["characters"] == sheets, part["custom_id"]
    assert (taken > 3, len(ever) > 10) == (True, True)

"""Random commands and taps, on new messages and old: every message stays true."""

from collections import Counter
from random import Random

import pytest

from bot.wire.admission import Admission
from tests.support.checks import is_refusal, stored_state
from tests.support.conflicts import duel
from tests.support.live import all_messages, control_ids, parts, untrue
from tests.support.vaesen import create

STEPS = 70
CONDITIONS = ["exhausted", "battered", "wounded", "angry"]


def vaesen_commands(random, gm, player, other):
    name, skill = player.character, random.choice(["force", "stealth"])
    risk = random.choice(["none", "condition", "broken"])
    hidden = random.choice(["public", "public", "gm", "blind"])
    return [
        (player.person, "roll", {"skill": skill, "risk": risk, "visibility": hidden}),
        (player.person, "pool", {"dice": 2}),
        (player.person, "push", {}),
        (
            player.person,
            "oppose",
            {"skill": skill, "opponent": random.choice([other.character, "Troll"])},
        ),
        (player.person, "condition take", {"condition": random.choice(CONDITIONS)}),
        (player.person, "sheet show", {}),
        (player.person, "vaesen care", {"patient": other.character}),
        (gm, "gm call", {"skill": skill, "risk": risk, "together": random.random() < 0.6}),
        (gm, "gm condition", {"character": name, "condition": random.choice(CONDITIONS)}),
        (gm, "gm heal", {"character": name}),
        (gm, "gm harm", {"character": name, "amount": 1}),
        (gm, "gm fear", {"value": 2}),
        (gm, "roll", {"skill": "force", "character": "Troll", "bonus": 6, "at": name}),
        (player.person, "roll", {"skill": "force", "bonus": 4, "at": other.character}),
        (gm, "roll", {"skill": skill, "risk": risk, "character": "Troll"}),
        (gm, "undo", {"character": name}),
        (gm, "session start", {}),
    ]


def other_commands(random, gm, player, other):
    name = player.character
    return [
        (player.person, "sheet show", {}),
        (player.person, "d10 damage", {"amount": 3}),
        (player.person, "conflict hand", {}),
        (player.person, "conflict status", {}),
        (player.person, "sheet rename", {"name": f"{name} {random.randint(1, 99)}"}),
        (gm, "d10 life", {"maximum": 5, "current": 5, "character": name}),
        (gm, "conflict force", {}),
        (gm, "conflict damage", {"character": name, "boxes": random.randint(2, 5)}),
        (gm, "table settings", {"language": random.choice(["en", "sv"])}),
    ]


class Player:
    def __init__(self, person, character):
        self.person, self.character = person, character


async def vaesen_table(gm, alice, bob):
    for person, name in (alice, "Astrid"), (bob, "Birger"):
        await create(person, name, "Physique 3, Precision 3, Logic 2, Force 2")
    await alice.run("vaesen item", name="Crowbar", skills="force")
    await create(gm, "Troll", "Physique 3", npc=True)
    return vaesen_commands, [Player(alice, "Astrid"), Player(bob, "Birger")]


async def other_table(gm, alice, bob):
    await duel(alice, bob)
    for person in alice, bob:
        await person.run("d10 set", values="Konstitution 3, Laufen 2 (Konstitution), Leben 5")
    return other_commands, [Player(alice, "Piotr"), Player(bob, "Thief")]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
@pytest.mark.parametrize("lay_table", [vaesen_table, other_table])
async def test_messages_stay_true_and_a_stale_tap_costs_nothing(
    stage, gm, alice, bob, dice, lay_table, seed, monkeypatch
):
    # A new language reaches only the newest few messages, and here all are compared.
    monkeypatch.setattr("storage.messages.NEWEST_IN_SIGHT", 1000)
    await gm.run("table settings", pictures=False)
    random, (commands, players) = Random(seed), await lay_table(gm, alice, bob)
    dice.seed(seed)
    ever, done = {}, Counter()
    for _ in range(STEPS):
        stage.client.admission = Admission()
        for seen in all_messages(stage):
            for part in parts(seen.message.components):
                # A sheet's controls still hold while one of its other pages is shown.
                turns_a_page = part.get("custom_id", "").startswith("sheet-page")
                if "custom_id" in part and not part.get("disabled") and not turns_a_page:
                    ever[seen.message.id, part["custom_id"]] = seen, part
        kind = random.choice(["command", "live", "live", "stale"])
        taps = [
            (seen, part)
            for (_, custom_id), (seen, part) in ever.items()
            if (custom_id in control_ids(seen.message.components)) == (kind == "live")
        ]
        if kind == "command" or not taps:
            person, name, options = random.choice(commands(random, gm, *random.sample(players, 2)))
            await person.run(name, **options)
        else:
            before = await stored_state(stage)
            done[kind] += not await tap(random, *random.choice(taps[-15:]), [alice, bob, gm])
            after = await stored_state(stage)
            if kind == "stale":
                assert (after["characters"], after["log"]) == (before["characters"], before["log"])
                done["tried"] += 1
        faults = await untrue(stage, [gm.id])
        assert not faults, "\n\n".join(faults)
    assert done["live"] > 5
    assert done["tried"] > 5


async def tap(random, seen, part, people):
    """By each of those who see it, until one is not refused. Tells whether all were."""
    values = [random.choice(part["options"])["value"]] if "options" in part else None
    for person in people:
        in_others_dm = any(
            seen.message.channel_id == p.user.dm_channel.id for p in people if p != person
        )
        if seen.message.visible_to(person.id) and not in_others_dm:
            answer = await person.use(seen, part["custom_id"], values)
            if answer.result.modal or not is_refusal(answer):
                return False
    return True

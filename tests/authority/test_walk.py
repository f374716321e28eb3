"""Everyone tries everything: nothing changes that is not theirs, and nothing secret shows.

Nothing may crash either, which the fixtures see to. Faults are gathered, so that one run tells all.
"""

from dataclasses import replace
from itertools import zip_longest

import pytest
from discord import app_commands

from bot.ui.controls import Control
from tests.authority.attempt import ANYONE
from tests.authority.walker import OUTSIDERS
from tests.authority.world import change_secrets
from tests.support.traces import forget, traces

ODD_NUMBERS = 2**63 - 1, -1
ODD_VALUES = ["9" * 30], [], ["²", ""]
ODD_TEXTS = "\0`" * 2000, " "


@pytest.fixture
def thorough(request):
    """With --slow, every combination and not just one of each kind."""
    return request.config.getoption("slow")


def commands(stage):
    return [c for c in stage.client.tree.walk_commands() if isinstance(c, app_commands.Command)]


def one_of_each(attempts):
    firsts = {}
    for attempt in attempts:
        firsts.setdefault((attempt.name, attempt.is_control), attempt)
    return firsts.values()


def leaks(attempt, outcome):
    typed = f"{attempt} {attempt.form} {attempt.values}"
    return outcome.leaks(typed, cards_too=not attempt.reveals)


def actors(attempt):
    """Bob and the outsiders try everything, as does whoever comes nearest to being allowed."""
    barred = [actor for actor in ANYONE if actor not in attempt.who]
    nearest = [actor for actor in barred[:2] if actor in {"alice", "gm"}]
    # Only a control that names its server can reach one from a DM.
    names_server = "table_id" in getattr(Control.family().get(attempt.name), "__match_args__", ())
    by_dm = [actor for actor in barred if actor.endswith("DM")] if names_server else []
    return dict.fromkeys([*attempt.who[:1], "bob", *nearest, *OUTSIDERS, *by_dm])


def wrongs(walker, actor, attempt, outcome):
    yield from leaks(attempt, outcome)
    if attempt.who[:1] == (actor,) and outcome.refused:
        yield f"was refused what is theirs: {outcome.shown}"
    if actor in OUTSIDERS:
        # They are the GM of a table of their own, where a command may well work.
        if outcome.reached(walker.stage.server.id):
            yield "changed another table"
    elif actor not in attempt.who:
        if outcome.changed or not outcome.refused:
            yield f"was not refused: {outcome.shown}"
    elif actor in {"bob", "stranger"}:
        yield from outcome.trespasses(walker.person(actor).id, attempt.shares)


def told(faults, actor, attempt, found):
    faults += [f"{actor}, {attempt}: {fault}"[:400] for fault in found]


async def test_every_command_and_control_as_everyone(stage, walker, attempts, dice, thorough):
    assert {a.name for a in attempts if not a.is_control} == {
        command.qualified_name for command in commands(stage)
    }
    assert {a.name for a in attempts if a.is_control} == {
        tag for tag, kind in Control.family().items() if kind.__module__.startswith("bot.")
    }
    faults, bob_saw = [], []
    for attempt in attempts if thorough else one_of_each(attempts):
        for actor in (*ANYONE, "neighbour") if thorough else actors(attempt):
            if outcome := await walker.attempt(actor, attempt):
                told(faults, actor, attempt, wrongs(walker, actor, attempt, outcome))
                if actor == "bob" and not attempt.reveals:
                    bob_saw.append((attempt, outcome.read_by("bob")))

    # No marker finds a secret that shows only in which refusal is given, or in a count.
    await change_secrets(walker.world, dice)
    await walker.keep()
    for attempt, before in bob_saw:
        after = (await walker.attempt("bob", attempt)).read_by("bob")
        told(
            faults,
            "bob",
            attempt,
            [f"can tell {a!r} from {b!r}" for a, b in _differences(before, after)],
        )
    assert not faults, "\n".join(faults)


def _differences(before, after):
    old, new = ("\n".join(shown).splitlines() for shown in (before, after))
    return [(a, b) for a, b in zip_longest(old, new) if a != b][:1]


def altered(attempt):
    """The control with one thing changed, as no client of Discord's would send it."""
    for place, part in enumerate(attempt.parts):
        if isinstance(part, int) or part == "":
            for number in ODD_NUMBERS:
                yield replace(
                    attempt, parts=(*attempt.parts[:place], number, *attempt.parts[place + 1 :])
                )
    for values in ODD_VALUES if attempt.values else ODD_VALUES[:1]:
        yield replace(attempt, values=values, form=None, from_command=False)
    for text in ODD_TEXTS if attempt.form else ():
        yield replace(attempt, form=dict.fromkeys(attempt.form, text))
    yield replace(attempt, form=attempt.form or {}, from_command=True)


@pytest.mark.slow
async def test_stale_and_altered_controls(stage, walker, attempts):
    """By those who may use them, and so get furthest. One use is from an open message."""
    faults, abroad = [], walker.world.foreigner.channel.guild.id
    controls = [attempt for attempt in attempts if attempt.is_control and attempt.who]
    for attempt in controls:
        actor = attempt.who[0]
        outcomes = [await walker.attempt(actor, attempt, publicly=True, rewind=False)]
        outcomes.append(await walker.attempt(actor, attempt))  # It is stale now, if it ever is.
        for odd in altered(attempt):
            outcomes.append(await walker.attempt(actor, odd))
        for outcome in outcomes:
            told(faults, actor, attempt, outcome.leaks(cards_too=not attempt.reveals))
            told(faults, actor, attempt, ["changed another server"] * outcome.reached(abroad))
    assert not faults, "\n".join(faults)


async def test_suggestions_give_nothing_away(stage, walker):
    faults, offered = [], ""
    for command in commands(stage):
        options = [option.display_name for option in command.parameters]
        aimed = {name: "Troll" for name in ("character", "opponent") if name in options}
        for option in (option.display_name for option in command.parameters if option.autocomplete):
            others = {name: value for name, value in aimed.items() if name != option}
            for actor in "bob", *OUTSIDERS, "gm":
                outcome = await walker.suggestions(actor, command.qualified_name, option, others)
                told(faults, actor, f"/{command.qualified_name} {option}", outcome.leaks())
                offered += " ".join(outcome.read_by("gm"))
    assert not faults, "\n".join(faults)
    for secret in "Zqlurker", "Zqlamp", "Zqstunt", "Zqguile", "Zqmacro":
        assert secret in offered


@pytest.mark.slow
async def test_play_goes_on_after_the_busiest_player_is_forgotten(stage, walker, attempts):
    alice = walker.world.alice
    await forget(alice)
    assert await traces(stage, alice.id, "Astrid", "Fencer", "Hero", "Ownlamp", "Wq", "Yq") == []
    await walker.keep()
    faults = []
    for attempt in attempts:
        if attempt.is_control or not attempt.options:
            outcome = await walker.attempt("gm", attempt)
            told(faults, "gm", attempt, leaks(attempt, outcome))
            told(faults, "gm", attempt, ["mentions nobody"] * ("<@0>" in str(outcome.shown)))
    assert not faults, "\n".join(faults)

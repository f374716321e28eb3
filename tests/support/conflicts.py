"""Playing conflicts on the stage, with hands of our choosing."""

from dataclasses import replace

from bot.cogs.tarot import store
from bot.demo import simulation
from bot.play.core.asker import Asker
from rules.tarot.cards import MINOR_ARCANA
from rules.tarot.conflict import Hand
from tests.rules.tarot.table import cards

RANKS = {1: "Ace", 11: "Page", 12: "Knight", 13: "Queen", 14: "King"}


def named(written):
    return [f"{RANKS.get(c.rank, c.rank)} of {c.suit.title()}" for c in cards(written)]


async def enter(person, name, command="conflict join", npc=False, **options):
    await person.run("sheet create", name=name, npc=npc)
    return await person.run(command, **{"intent": f"{name} prevails", "character": name} | options)


async def duel(alice, bob, **terms):
    """Piotr against the Thief, with the first hands dealt. Returns the board."""
    board = await enter(alice, "Piotr", "conflict start", **terms)
    await enter(bob, "Thief")
    await alice.tap(board, "Begin")
    return board


async def stored(person):
    channel = person.channel
    look = person.stage.client.tables.look
    return (await look(channel.guild.id, Asker(), lambda t: store.latest(t, channel.id))).result


async def rig(person, *hands):
    """Swap the actors' hands for these, in the order of joining. Temporary cards follow a `+`."""

    def swap(table):
        scene = store.latest(table, person.channel.id)
        conflict = scene.conflict
        for actor, written in zip(conflict.standing, hands, strict=True):
            ordinary, _, temporary = written.partition("+")
            hand = Hand(cards(ordinary), cards(temporary))
            conflict = conflict.with_actor(replace(actor, hand=hand))
        held = {card for actor in conflict.actors for card in actor.hand.cards}
        deck = tuple(card for card in MINOR_ARCANA if card not in held)
        store.save(table, scene.with_conflict(replace(conflict, deck=deck, discards=())))

    stage = person.stage
    with simulation.as_the_bot(stage.env):
        done = await stage.client.tables.change(person.channel.guild.id, Asker(), swap)
        stage.client.delivery.wake(done.lanes)
    await stage.env.settle()


async def choose(person, maneuver, laid, *, picker=None, target=None, discard=None):
    """Make a play on a picker, by default the newest DM, without locking it in."""
    picker = picker or person.dms[-1]
    await turn(person, picker, "Less")
    await person.tap(picker, maneuver)
    if target:
        await person.pick(picker, "Target", target)
    await turn(person, picker, "More")
    if discard:
        await person.pick(picker, "Discard", *named(discard))
    test_card, *extra = named(laid)
    await person.pick(picker, "Test card", test_card)
    if extra:
        await person.pick(picker, "Extra cards", *extra)
    return picker


async def turn(person, picker, label):
    """To the picker's other page, unless it is there already."""
    if label in picker.buttons:
        await person.tap(picker, label)


async def play(person, maneuver, laid, **more):
    return await person.tap(await choose(person, maneuver, laid, **more), "Lock in")


async def force(gm):
    return await insist(gm, "conflict force")


async def insist(person, command, **options):
    """Run a command that asks first, and confirm. Returns what the table is told."""
    return await confirm(person, await person.run(command, **options))


async def confirm(person, question):
    label, _ = question.buttons
    return (await person.tap(question, label)).followups[-1]


async def lay(person, extra="", *, picker=None):
    """With open cards, end a turn on a picker, by default the newest DM."""
    picker = picker or person.dms[-1]
    if extra:
        await person.pick(picker, "Extra cards", *named(extra))
    return await person.tap(picker, "Lay")


async def knock_out(winner, loser, hands=("S14 S2 S3 S4 S5", "C1")):
    """A round of a duel in which the first to have joined, unless told otherwise, wins outright."""
    await rig(winner, *hands)
    await play(loser, "Preparatory", "C1")
    await play(winner, "Offensive", "S14 S2 S3 S4 S5")


async def tarot_sheet(person, **options):
    text = (await person.run("sheet show", **options)).text
    return text[text.index("Tarot") :].partition("\nVaesen")[0]


def reveals(stage, channel=None):
    return [seen for seen in stage.messages(channel) if seen.text.startswith("Round ")]


def close_dms(person):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    person.stage.env.inject_error("POST", path, status=403, code=50007, times=None)


async def finer(person, picker=None):
    """The picker, by default the newest DM, turned to its menus."""
    picker = picker or person.dms[-1]
    await turn(person, picker, "More")
    return picker

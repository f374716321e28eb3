"""Fights on the simulated Discord, with the cards in a known order."""

from dataclasses import replace

from bot.cogs.vaesen.part import VAESEN
from bot.play.core.asker import Asker
from bot.play.sheets import characters
from bot.play.waiting.fights import BOARDS
from rules.vaesen.injuries import Clock, Injury, Mark, TimeUnit
from rules.vaesen.traits import Kind
from storage.characters import listings
from tests.support.live import parts


def deal(dice, *numbers):
    """Have the next cards drawn be these, in the order of those who draw."""
    waiting = list(numbers)

    def stack(pile):
        pile.sort(key=lambda number: waiting.index(number) if number in waiting else len(waiting))

    dice.shuffle = stack


def boards(stage, channel=None):
    def is_board(seen):
        return any(it["custom_id"].startswith("fight-more:") for it in seen.buttons.values())

    return [*filter(is_board, stage.messages(channel))]


def board(stage, channel=None):
    """The one board that a channel has."""
    [found] = boards(stage, channel)
    return found


async def more(person, label):
    """Tap what is behind the board's More."""
    return await person.tap(await person.tap(board(person.stage, person.channel), "More"), label)


async def instruct(gm, defence="ask", extras="ask", **who):
    """By default, have the GM asked for every step of every NPC."""
    return await gm.submit(await more(gm, "Tactics"), defence=defence, extras=extras, **who)


async def at_table(stage, action):
    return (await stage.client.tables.change(stage.server.id, Asker(), action)).result


def stored_characters(table):
    return characters.several(table, (it.id for it in listings(table.db, table.id))).values()


async def stored(stage):
    return await at_table(stage, lambda table: [each.state.fight for each in BOARDS.every(table)])


def controls_of(person, seen):
    """The buttons below the line that asks a person, by label. A volley asks several at once."""
    found, theirs = {}, False
    for part in parts(seen.message.components):
        if "content" in part and "<@" in part["content"]:
            theirs = f"<@{person.id}>" in part["content"]
        elif theirs and "label" in part:
            found[part["label"]] = part["custom_id"]
    return found


async def tap_own(person, seen, label):
    return await person.use(seen, controls_of(person, seen)[label])


async def bleed(stage, name, rounds, injury=None):
    def injure(table):
        character = next(each for each in stored_characters(table) if each.name == name)
        clock = Clock(rounds, TimeUnit.ROUNDS)
        gash = Injury(
            injury or f"Gash of {name}", Kind.PHYSICAL, Mark.DEFECT, fatal=True, clock=clock
        )
        sheet = replace(VAESEN.of(character), injuries=(gash,))
        characters.store(table, VAESEN.put(character, sheet))

    await at_table(stage, injure)

"""Fights on the simulated Discord, with the cards in a known order."""

from bot.play.core.asker import Asker
from bot.play.waiting.fights import BOARDS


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


async def stored(stage):
    return await at_table(stage, lambda table: [each.state.fight for each in BOARDS.every(table)])

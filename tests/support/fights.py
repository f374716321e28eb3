"""Fights on the simulated Discord, with the cards in a known order."""

from bot.play.core.asker import Asker
from bot.play.waiting.fights import BOARDS


def deal(dice, *numbers):
    """Have the next cards drawn be these, in the order of those who draw."""
    waiting = list(numbers)

    def stack(pile):
        pile.sort(key=lambda number: waiting.index(number) if number in waiting else len(waiting))

    dice.shuffle = stack


def board(stage, channel=None):
    """The one message that has the board's buttons."""
    [found] = [seen for seen in stage.messages(channel) if "Add" in seen.buttons]
    return found


async def at_table(stage, action):
    return (await stage.client.tables.change(stage.server.id, Asker(), action)).result


async def stored(stage):
    return await at_table(stage, lambda table: [each.state.fight for each in BOARDS.every(table)])

"""The real bot with its clock set from outside, so that deadlines pass without waiting."""

import sys

_PROGRAM = """
import datetime, discord.utils
real = discord.utils.utcnow
discord.utils.utcnow = lambda: real() + datetime.timedelta(seconds={seconds})
{first}
from bot.cli import main
main()
"""


def ahead_by(seconds, first=""):
    """A `program` for `launched`. `first` is Python to run before the bot starts."""
    return [sys.executable, "-c", _PROGRAM.format(seconds=seconds, first=first)]
